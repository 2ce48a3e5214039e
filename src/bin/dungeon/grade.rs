//! `dungeon grade`: choosing cases, and running a student's program on them.

use std::io::{self, Write};
use std::path::PathBuf;

use dragon_island::grade::{Assignment, Case, Report, cases};
use dragon_island::plain;

use crate::grading::{self, Options};

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only these cases. `random`, `warmth`, `item` and `die` each stand for all that begin so
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    case: Vec<String>,
    /// Leave these cases out
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    skip: Vec<String>,
    /// List the cases, and run nothing
    #[arg(long, conflicts_with = "json")]
    list: bool,
    /// Write one case's input to this file: the smallest that the program fails on, or else the whole
    #[arg(long, value_name = "FILE", conflicts_with_all = ["class", "autograder"])]
    write_input: Option<PathBuf>,
    /// Decides the random games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    options: Options,
}

pub fn grade(
    Arguments { case, skip, list, write_input, seed, options }: Arguments,
    out: &mut dyn Write,
) -> io::Result<u8> {
    let mut cases = chosen(cases(seed), &case, &skip)?;
    cases.retain(|case| options.has_source() || !case.needs_source());
    if cases.is_empty() {
        return Err(io::Error::other("no case is left to run. The memory case needs a source file"));
    }
    if list {
        return cases.iter().try_for_each(|case| writeln!(out, "{:20}{}", case.name, case.aim)).map(|()| 0);
    }
    if let Some(path) = &write_input {
        let [only] = &cases[..] else {
            return Err(io::Error::other("--write-input needs one case: choose it with --case"));
        };
        grading::write_file(path, only.input())?;
        if !options.has_program() {
            return Ok(0);
        }
    }
    let report = options.run(Assignment::Dungeon(cases))?;
    if let Some((path, input)) = write_input.zip(report.as_ref().and_then(Report::failing_input)) {
        grading::write_file(&path, input)?;
    }
    Ok(grading::exit_status(report.as_ref()))
}

fn chosen(all: Vec<Case>, only: &[String], skipped: &[String]) -> io::Result<Vec<Case>> {
    let names: Vec<String> = all.iter().map(|case| case.name.clone()).collect();
    // A name selects the case of that name, or else every case whose name starts with it and a hyphen.
    let selects = |asked: &String, name: &String| {
        if names.contains(asked) { name == asked } else { name.starts_with(&format!("{asked}-")) }
    };
    if let Some(unknown) =
        only.iter().chain(skipped).find(|asked| !names.iter().any(|name| selects(asked, name)))
    {
        return Err(io::Error::other(format!(
            "there is no case `{}`. The cases are {}",
            plain(unknown),
            names.join(", ")
        )));
    }
    let is_among = |list: &[String], case: &Case| list.iter().any(|asked| selects(asked, &case.name));
    let cases: Vec<Case> = all
        .into_iter()
        .filter(|case| (only.is_empty() || is_among(only, case)) && !is_among(skipped, case))
        .collect();
    if cases.is_empty() { Err(io::Error::other("no case is left to run")) } else { Ok(cases) }
}
