//! Compiling a submission: as the assignment says, else with its warnings allowed, else as for Windows. Then once more,
//! with the sanitizers.

use std::ffi::OsString;
use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::supplied::{self, System};
use super::units::Units;
use crate::grade::run::{Conditions, Limits, Mishap, Program, Run, Signs, installed_under, sanitizer};
use crate::grade::words::excerpt;
use crate::text::plain;

/// Compilers differ in their default. The teacher's flags come later, and so may choose another.
const STANDARD: &str = "-std=gnu17";
/// The second flag is for GCC 14 and later, which make errors of what used to be warnings.
const WITHOUT_WARNINGS: [&str; 2] = ["-w", "-fpermissive"];
/// A variable that is never set holds 0 in the plain build, and rubbish in the sanitized one. The program then plays
/// the same on any machine, and a difference between the builds shows the mistake.
const UNSET_IS_ZERO: &str = "-ftrivial-auto-var-init=zero";
const UNSET_IS_RUBBISH: &str = "-ftrivial-auto-var-init=pattern";
/// The processor time for one compilation, unless ten timeouts are longer.
const MOST_TIME: Duration = Duration::from_secs(30);

/// A C compiler that is known to work, and its flags.
pub struct Compiler {
    name: String,
    flags: Vec<String>,
    conditions: Conditions,
    /// It holds what the grader supplies.
    folder: TempDir,
    /// What it and its programs may read, besides the system's folders and a student's own.
    readable: Vec<PathBuf>,
    can_set_variables: bool,
    has_sanitizers: bool,
}

pub(in crate::grade) enum Build {
    Built(Box<Built>),
    Failed {
        message: String,
        /// A file that it tried to include, and that is not the student's.
        stranger: Option<String>,
    },
}

pub(in crate::grade) struct Built {
    pub program: Program,
    pub sanitized: Option<Program>,
    /// What the student should know, if it did not compile as the assignment says.
    pub note: Option<String>,
    _folder: TempDir,
}

/// One way to compile some files.
#[derive(Clone, Copy)]
struct Job<'a> {
    /// Where the compiler works, and leaves the program.
    folder: &'a Path,
    files: &'a [OsString],
    system: System,
    signs: &'a Signs,
}

impl Compiler {
    /// Tries the compiler and its flags at once, so that no student is blamed for either.
    pub(in crate::grade) fn new(name: &str, flags: &str, conditions: Conditions) -> io::Result<Self> {
        let flags =
            shlex::split(flags).ok_or_else(|| io::Error::other("--cflags has a quote that is not closed"))?;
        let folder = tempfile::tempdir()?;
        supplied::write_to(folder.path())?;
        std::fs::write(folder.path().join("empty.c"), "int main(void) { return 0; }\n")?;
        let readable = [installation_of(name), paths_in(&flags), vec![folder.path().to_owned()]].concat();
        let (name, can_set_variables, has_sanitizers) = (name.to_owned(), true, false);
        let mut compiler =
            Self { name, flags, conditions, folder, readable, can_set_variables, has_sanitizers };

        let (folder, signs) = (compiler.folder.path().to_owned(), Signs::default());
        let job = Job { folder: &folder, files: &["empty.c".into()], system: System::Linux, signs: &signs };
        let mut run = compiler.run(job, supplied::TO_OBJECTS.map(OsString::from).into())?;
        if run.has_succeeded && !compiler.link(job, &[], UNSET_IS_ZERO, "empty")?.has_succeeded {
            compiler.can_set_variables = false;
            run = compiler.link(job, &[], UNSET_IS_ZERO, "empty")?;
        }
        if !run.has_succeeded {
            let message = excerpt(run.errors.lines(), 5).join("\n");
            let advice = if signs.refusal().is_some() {
                "\nIf it must read outside the system's folders, add --unconfined."
            } else {
                ""
            };
            let name = plain(&compiler.name);
            return Err(io::Error::other(format!(
                "{name} cannot build even an empty program:\n{message}{advice}"
            )));
        }
        let trial = compiler.build_sanitized(job)?.map(|program| program.run("", Limits::full(MOST_TIME)));
        compiler.has_sanitizers = trial.transpose()?.is_some_and(|run| run.has_succeeded);
        Ok(compiler)
    }

    /// What the compiler and the program show of themselves is added to `signs`.
    pub(in crate::grade) fn build(&self, units: &Units, signs: &Signs) -> io::Result<Build> {
        /// How many lines of warnings a note shows.
        const MOST_WARNING_LINES: usize = 8;
        // No file of a submission can have this name, as hidden ones are not kept.
        const OUTPUT: &str = ".program";
        let folder = tempfile::tempdir()?;
        units.write_to(folder.path())?;
        let files = &units.arguments(Path::new(""));
        let mut job = Job { folder: folder.path(), files, system: System::Linux, signs };
        let strict = self.link(job, &[], UNSET_IS_ZERO, OUTPUT)?;
        let note = if strict.has_succeeded {
            None
        } else if self.link(job, &WITHOUT_WARNINGS, UNSET_IS_ZERO, OUTPUT)?.has_succeeded {
            Some(format!(
                "It compiles only with warnings allowed, and was graded so.\n  With `{}` the compiler says:\n    {}",
                plain(&self.flags.join(" ")),
                excerpt(strict.errors.lines(), MOST_WARNING_LINES).join("\n    ")
            ))
        } else {
            job.system = System::Windows;
            let Run { has_succeeded, errors, .. } =
                self.link(job, &WITHOUT_WARNINGS, UNSET_IS_ZERO, OUTPUT)?;
            if !has_succeeded {
                let is_missed = |name: &&String| errors.contains(&format!("error: {name}:"));
                return Ok(Build::Failed {
                    stranger: units.strangers.iter().find(is_missed).cloned(),
                    message: errors,
                });
            }
            Some("It compiles only as a program for Windows, and was graded so.".to_owned())
        };
        // In a sanitizer's report, a whole path is what tells the student's code from the C library's.
        let whole_paths = Job { files: &units.arguments(folder.path()), ..job };
        let sanitized = if self.has_sanitizers { self.build_sanitized(whole_paths)? } else { None };
        let program = self.program(job, OUTPUT)?;
        Ok(Build::Built(Box::new(Built { program, sanitized, note, _folder: folder })))
    }

    fn build_sanitized(&self, job: Job) -> io::Result<Option<Program>> {
        const OUTPUT: &str = ".sanitized";
        let run =
            self.link(job, &[&WITHOUT_WARNINGS[..], &sanitizer::FLAGS].concat(), UNSET_IS_RUBBISH, OUTPUT)?;
        run.has_succeeded.then(|| self.program(job, OUTPUT).map(sanitizer::set_up)).transpose()
    }

    fn program(&self, job: Job, output: &str) -> io::Result<Program> {
        let path = job.folder.join(output);
        // A confined linker cannot do this itself.
        std::fs::set_permissions(&path, Permissions::from_mode(0o700))?;
        let readable = [&self.readable[..], &[job.folder.to_owned()]].concat();
        Ok(Program::compiled(&path, &readable, self.conditions).with_signs(job.signs))
    }

    fn link(&self, job: Job, more_flags: &[&str], unset_variables: &str, output: &str) -> io::Result<Run> {
        let words = |words: &[&str]| words.iter().map(OsString::from).collect::<Vec<_>>();
        let arguments = [
            words(&["-x", "c"]),
            job.files.to_vec(),
            words(&["-x", "none", STANDARD]),
            supplied::arguments(self.folder.path(), job.system),
            words(self.can_set_variables.then_some(unset_variables).as_slice()),
            // The teacher's flags follow the files, as any library among them must.
            self.flags.iter().map(OsString::from).collect(),
            words(more_flags),
            words(&["-lm", "-o", output]),
        ];
        self.run(job, arguments.concat())
    }

    fn run(&self, job: Job, arguments: Vec<OsString>) -> io::Result<Run> {
        let timeout = MOST_TIME.max(self.conditions.timeout * 10);
        let compiler = Program::command(&self.name, &arguments, Conditions { timeout, ..self.conditions });
        let compiler = compiler.compiling_in(job.folder, &self.readable).with_signs(job.signs);
        let run = compiler.with_variable("LC_ALL", "C").run("", Limits::full(timeout))?;
        // A compiler that had to be stopped, but for too many errors, has not said that the program is wrong.
        if run.mishap.is_some_and(|mishap| mishap != Mishap::Flood) {
            return Err(io::Error::other("the compiler crashed, or ran out of time or memory"));
        }
        Ok(run)
    }
}

/// The compiler's own files, which may be outside the system's folders, as conda's are.
fn installation_of(name: &str) -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let on_path = std::env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file());
    let Some(file) = on_path.and_then(|file| file.canonicalize().ok()) else { return Vec::new() };
    let prefix = file.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let targets = prefix.and_then(|prefix| prefix.read_dir().ok()).into_iter().flatten().flatten();
    let targets = targets.filter(|entry| entry.file_name().to_string_lossy().contains("-linux-"));
    let folders = prefix.into_iter().flat_map(installed_under).chain(targets.map(|entry| entry.path()));
    folders.chain([file.clone()]).collect()
}

/// The files and folders that the teacher's flags name, as in `-I/home/me/course`.
fn paths_in(flags: &[String]) -> Vec<PathBuf> {
    let options = ["", "-I", "-L", "-isystem", "-iquote", "-Wl,-rpath,"];
    let values =
        flags.iter().flat_map(|flag| options.into_iter().filter_map(|option| flag.strip_prefix(option)));
    values.map(PathBuf::from).filter(|path| path.is_absolute()).collect()
}
