//! A hunt, described for its author.

use crate::dungeon::analysis::appraisal::Appraisal;
use crate::dungeon::analysis::hunt::Idea;
use crate::dungeon::map::RoomId;
use crate::text::{count, name_rooms};

const MOST_MOVES_LISTED: usize = 60;

/// The lairs, the par run, the depth and the ideas, a sentence or two each.
pub(crate) fn details(Appraisal { verdict, par_run, .. }: &Appraisal) -> Vec<String> {
    let mut lines = vec![format!(
        "Lairs, where the first clue allows the dragon to be: {}.",
        name_rooms(&verdict.lairs, "and")
    )];
    lines.extend((!par_run.is_empty()).then(|| sound_play(par_run)));
    if verdict.par.is_ok_and(|par| par as usize > par_run.len()) {
        lines.push("Par is more, as it must allow for every lair.".to_owned());
    }
    if verdict.par.is_err() {
        lines.push("For a hunt, move the sword or the start, or add a way round the lairs.".to_owned());
    } else {
        lines.extend(verdict.depth.map(|depth| match depth {
            0 => "The obvious moves are the best. For more of a puzzle, put a lair on the short way to the sword.".to_owned(),
            1 => "At one stage, the obvious move is the wrong one.".to_owned(),
            _ => format!("At {depth} stages, the obvious move is the wrong one."),
        }));
        lines.extend(verdict.ideas.iter().flatten().copied().map(idea_played));
    }
    lines
}

fn sound_play(run: &[RoomId]) -> String {
    let word = |&id: &RoomId| if id == 0 { "pick up the sword".to_owned() } else { id.to_string() };
    let listed: Vec<String> = run.iter().take(MOST_MOVES_LISTED).map(word).collect();
    let rest = if run.len() > listed.len() { " and so on" } else { "" };
    format!(
        "The par run takes {} against this dragon: {}{rest}.",
        count(run.len(), "move"),
        listed.join(", ")
    )
}

/// What to do about it, if luck can beat par.
pub(crate) fn luck(Appraisal { verdict, exact_lairs, .. }: &Appraisal) -> Option<&'static str> {
    (verdict.best? < verdict.par.ok()?).then_some(if exact_lairs.is_empty() {
        "No lair was found that makes par exact. Try moving the sword or the start."
    } else {
        "To make par exact, move the dragon to:"
    })
}

fn idea_played(idea: Idea) -> String {
    let words = match idea {
        Idea::DoubleBack => "Double back: take a clue, and step back.",
        Idea::GuardedSword => "Guarded sword: clear its lair, then take it.",
        Idea::Lookout => "Lookout: test the rest from a cleared lair.",
        Idea::Patience => "Patience: turn from the nearest safe sword.",
        Idea::WalkAway => "Walk away: shun the short way to a sword.",
    };
    words.to_owned()
}
