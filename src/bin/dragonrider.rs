//! The dragon rider race in a terminal.

#[cfg(unix)]
#[path = "shared/grading.rs"]
mod grading;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use dragon_island::rider::{MOST_RIDERS, OPENING, Race, Seat, Setup, narrate_latest, parse_rolls, question};
use dragon_island::{fresh_seed, plain, read_lines};

/// One to six riders take turns to roll for six pieces of equipment. The first to hold them all wins.
#[derive(Parser)]
#[command(name = "dragonrider", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The riders' names, in order; seats past them are "Rider X"
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = Seat::named)]
    names: Vec<Seat>,
    /// Seed the dice, for a race that can be repeated
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Use these rolls, each 0 to 6, before any others
    #[arg(long, value_name = "0,1,6", value_parser = parse_rolls)]
    rolls: Option<Rolls>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Referee races with a student's program, and say which rules it keeps
    #[cfg(unix)]
    #[command(after_help = grading::AFTER_HELP, override_usage = "dragonrider grade [OPTIONS] <SOURCE... | --class DOWNLOAD --out DIR | -- PROGRAM [ARGS]...>")]
    Grade(Box<grading::Options>),
}

/// An alias, so that clap takes the list as one value.
type Rolls = Vec<u8>;

fn main() -> ExitCode {
    #[cfg(unix)]
    dragon_island::grade::launch_if_asked();
    let mut arguments = Arguments::parse();
    let status = match arguments.command.take() {
        None => run(arguments).map(|()| 0),
        #[cfg(unix)]
        Some(Command::Grade(options)) => options
            .run(dragon_island::grade::Assignment::Race)
            .map(|report| grading::exit_status(report.as_ref())),
    };
    match status {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            note(&format!("error: {error}"));
            ExitCode::from(2)
        }
        status => ExitCode::from(status.unwrap_or(0)),
    }
}

fn run(Arguments { names: mut seats, seed, rolls, .. }: Arguments) -> io::Result<()> {
    let seed = seed.map_or_else(fresh_seed, Ok).map_err(io::Error::other)?;
    if seats.len() > MOST_RIDERS {
        return Err(io::Error::other(format!("--names takes {MOST_RIDERS} names at most")));
    }
    let answers = &mut read_lines(io::stdin());
    let count = loop {
        let Some(answer) = ask(&[OPENING.to_owned()], answers)? else { return Ok(()) };
        match Setup::parse_count(&answer) {
            Ok(count) => break count,
            Err(error) => say(&[error.to_string()])?,
        }
    };
    if seats.len() > count {
        note(&format!("note: there are more names than riders, so only the first {count} will be used"));
    }
    seats.resize(count, Seat::default());
    let mut race = Race::new(Setup::new(seats, seed, rolls.unwrap_or_default()).map_err(io::Error::other)?);
    while race.winner().is_none()
        && let Some(answer) = ask(&question(&race), answers)?
    {
        if let Err(refusal) = race.answer(&answer) {
            say(&[refusal.to_string()])?;
            continue;
        }
        if race.script_just_ran_out() {
            note("note: the scripted rolls have run out; the dice roll on by themselves");
        }
        say(&narrate_latest(&race))?;
    }
    Ok(())
}

/// Asks a question and reads its answer. Gives `None` when the input has run out.
fn ask(
    question: &[String],
    answers: &mut impl Iterator<Item = io::Result<String>>,
) -> io::Result<Option<String>> {
    say(question)?;
    let Some(line) = answers.next().transpose()? else { return Ok(None) };
    let answer = line.trim().to_owned();
    if !io::stdin().is_terminal() {
        say(&[plain(&answer)])?;
    }
    Ok(Some(answer))
}

fn say(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
}

/// Unlike `eprintln!`, this does not panic when standard error is a closed pipe.
fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
