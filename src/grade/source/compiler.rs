//! Compiling a submission: as the assignment says, then with its warnings allowed, and then with the sanitizers.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::submission::Submission;
use super::units::Units;
use crate::grade::run::{Limits, Mishap, Program, Run, sanitizer};
use crate::grade::words::excerpt;
use crate::text::plain;

/// Compilers differ in their default. The teacher's flags come later, and so may choose another.
const STANDARD: &str = "-std=gnu17";
/// The second flag is for GCC 14 and later, which make errors of what used to be warnings.
const WITHOUT_WARNINGS: [&str; 2] = ["-w", "-fpermissive"];
/// The processor time for one compilation, unless ten timeouts are longer.
const MOST_TIME: Duration = Duration::from_secs(30);

/// A C compiler that is known to work, and its flags.
pub struct Compiler {
    name: String,
    flags: Vec<String>,
    timeout: Duration,
    /// It holds `clock.o`.
    folder: TempDir,
    has_sanitizers: bool,
}

pub(in crate::grade) enum Build {
    Built(Box<Built>),
    /// The compiler's message.
    Failed(String),
}

pub(in crate::grade) struct Built {
    pub program: Program,
    pub sanitized: Option<Program>,
    /// What the student should know, if only warnings stood in the way.
    pub note: Option<String>,
    _folder: TempDir,
}

impl Compiler {
    /// Tries the compiler and its flags at once, so that no student is blamed for either.
    pub(in crate::grade) fn new(name: &str, flags: &str, timeout: Duration) -> io::Result<Self> {
        let flags =
            shlex::split(flags).ok_or_else(|| io::Error::other("--cflags has a quote that is not closed"))?;
        let mut compiler = Self {
            name: name.to_owned(),
            flags,
            timeout,
            folder: tempfile::tempdir()?,
            has_sanitizers: false,
        };
        let folder = compiler.folder.path();
        std::fs::write(folder.join("clock.c"), include_str!("clock.c"))?;
        std::fs::write(folder.join("empty.c"), "int main(void) { return 0; }\n")?;
        let empty = ["empty.c".into()];
        let mut run = compiler.run(folder, ["-w", "-fno-builtin", "-c", "clock.c"].map(OsString::from))?;
        if run.has_succeeded {
            run = compiler.link(folder, &empty, &[], "empty")?;
        }
        if !run.has_succeeded {
            let message = excerpt(run.errors.lines(), 5).join("\n");
            return Err(io::Error::other(format!(
                "{} cannot build even an empty program:\n{message}",
                plain(name)
            )));
        }
        let sanitized = compiler.build_sanitized(folder, &empty)?;
        let trial = sanitized.map(|program| program.run("", Limits::full(MOST_TIME))).transpose()?;
        compiler.has_sanitizers = trial.is_some_and(|run| run.has_succeeded);
        Ok(compiler)
    }

    pub(in crate::grade) fn build(&self, submission: &Submission, units: &Units) -> io::Result<Build> {
        /// How many lines of warnings a note shows.
        const MOST_WARNING_LINES: usize = 8;
        let folder = tempfile::tempdir()?;
        let source_folder = folder.path().join("source");
        submission.write_to(&source_folder)?;
        let inputs = units.arguments(Path::new(""));
        let strict = self.link(&source_folder, &inputs, &[], "../program")?;
        let mut note = None;
        if !strict.has_succeeded {
            let lenient = self.link(&source_folder, &inputs, &WITHOUT_WARNINGS, "../program")?;
            // A compiler that had to be stopped, but for too many errors, has not said that the program is wrong.
            if lenient.mishap.is_some_and(|mishap| mishap != Mishap::Flood) {
                return Err(io::Error::other("the compiler crashed, or ran out of time or memory"));
            }
            if !lenient.has_succeeded {
                return Ok(Build::Failed(lenient.errors));
            }
            note = Some(format!(
                "It compiles only with warnings allowed, and was graded so.\n  With `{}` the compiler says:\n    {}",
                plain(&self.flags.join(" ")),
                excerpt(strict.errors.lines(), MOST_WARNING_LINES).join("\n    ")
            ));
        }
        // In a sanitizer's report, a whole path is what tells the student's code from the C library's.
        let inputs = units.arguments(&source_folder);
        let sanitized =
            if self.has_sanitizers { self.build_sanitized(&source_folder, &inputs)? } else { None };
        let program = Program::compiled(&folder.path().join("program"), self.timeout);
        Ok(Build::Built(Box::new(Built { program, sanitized, note, _folder: folder })))
    }

    fn build_sanitized(&self, folder: &Path, inputs: &[OsString]) -> io::Result<Option<Program>> {
        // No file of a submission can have this name, as only sources are kept.
        const OUTPUT: &str = ".sanitized";
        let run = self.link(folder, inputs, &[&WITHOUT_WARNINGS[..], &sanitizer::FLAGS].concat(), OUTPUT)?;
        Ok(run
            .has_succeeded
            .then(|| sanitizer::set_up(Program::compiled(&folder.join(OUTPUT), self.timeout))))
    }

    fn link(&self, folder: &Path, inputs: &[OsString], more_flags: &[&str], output: &str) -> io::Result<Run> {
        let clock = self.folder.path().join("clock.o");
        // The teacher's flags follow the files, as any library among them must.
        let flags = self.flags.iter().map(String::as_str).chain(more_flags.iter().copied());
        let files = ["-x", "c"].map(OsString::from).into_iter().chain(inputs.iter().cloned());
        let files = files.chain(["-x".into(), "none".into(), clock.into()]);
        self.run(
            folder,
            files.chain([STANDARD].into_iter().chain(flags).chain(["-lm", "-o", output]).map(OsString::from)),
        )
    }

    fn run(&self, folder: &Path, arguments: impl IntoIterator<Item = OsString>) -> io::Result<Run> {
        let time = MOST_TIME.max(self.timeout * 10);
        // Its own temporary files then go with the folder, even if it is killed.
        let compiler = Program::new(&self.name, &Vec::from_iter(arguments), time).in_folder(folder);
        compiler.with_variable("TMPDIR", folder).with_variable("LC_ALL", "C").run("", Limits::full(time))
    }
}
