//! Grading a dungeon: learn how the program talks, play each case, and charge each distinct fault once.
//!
//! Only facts are judged. The order of lines, prompts, echo, colours and the exit status fail nothing. Nor does the
//! warmth of a step that is neither, of a pick-up, or with no path to the dragon, or what follows a wrong move, so long
//! as the player goes nowhere. The assignment leaves some inputs open, and they are never tried: `Sword`, a room with
//! no exits, and an exit to a room with no line.

mod blame;
mod case;
mod cases;
mod charges;
mod comparison;
mod ending;
mod exits;
mod explain;
mod fault;
mod inquiry;
mod items;
mod judge;
mod lesson;
mod memory;
mod misreading;
mod movement;
mod phrases;
mod phrasing;
mod random;
mod scenario;
mod shrink;
mod trial;
mod warmth;

use std::io;

pub use case::Case;
pub(super) use cases::TOPICS;
pub use cases::cases;

use super::Progress;
use super::report::{Results, Terms};
use super::run::Program;
use charges::Charges;
use judge::Judge;
use lesson::{Lesson, SCRIPTS};
use phrasing::Phrasing;

pub(super) const TERMS: Terms = Terms {
    checks: "cases",
    passed: "passed",
    failed: "failed",
    unknown: "could not tell",
    not_judged: "style, the header comment, or the use of dynamic memory",
};

/// Runs `program` on each case. `sanitized` is the same program, built with the sanitizers.
pub(super) fn grade(
    program: &Program,
    sanitized: Option<&Program>,
    cases: &[Case],
    on_progress: Progress,
) -> io::Result<Results> {
    let mut lessons = vec![Lesson::play(program, &SCRIPTS[0])?];
    if !phrasing::is_enough(&lessons[0]) {
        lessons.push(Lesson::play(program, &SCRIPTS[1])?);
    }
    if let Some((phrasing, lesson)) = Phrasing::learn(program, &lessons)? {
        let judge = Judge::new(program, phrasing, lesson);
        let played: Vec<&Case> = cases.iter().filter(|case| !case.needs_source()).collect();
        let faults = trial::play_all(&judge, &played, on_progress)?;
        Charges::new(cases, sanitized).charge_all(&judge, &faults)
    } else {
        // Without the program's wording no case can pass, so none is played.
        let (fault, evidence) = inquiry::explain_lessons(program, sanitized, &lessons)?;
        Ok(Charges::new(cases, sanitized).fail_all(&fault, &evidence))
    }
}
