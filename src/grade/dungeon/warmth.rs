//! Reading "warmer" and "colder", and matching them to the moves that they answer.

use std::collections::BTreeSet;
use std::ops::Range;

use super::phrases::{NO_WARMTH, USUAL_WARMTH, WARMTH, WarmthWords};
use crate::dungeon::Warmth;
use crate::grade::words::Line;

/// Finds the words that a program uses, in the `lines` of a game that has steps in both directions. If it only
/// ever says one direction, only the assignment's own words are trusted.
pub(super) fn words_used_in(lines: &[Line]) -> Option<WarmthWords> {
    let says = |phrases| lines.iter().any(|line| line.says(phrases));
    let with_both = WARMTH.iter().find(|words| says(words.warmer) && says(words.colder));
    with_both.or_else(|| USUAL_WARMTH.iter().find(|words| says(words.warmer) || says(words.colder))).copied()
}

/// The index of each line that says warmer or colder but not both, and which it says.
pub(super) fn read(words: WarmthWords, lines: &[Line]) -> Vec<(usize, Warmth)> {
    let warmth = |line: &Line| match (line.says(words.warmer), line.says(words.colder)) {
        _ if line.says(NO_WARMTH) => None,
        (true, false) => Some(Warmth::Warmer),
        (false, true) => Some(Warmth::Colder),
        _ => None,
    };
    lines.iter().enumerate().filter_map(|(nth, line)| Some((nth, warmth(line)?))).collect()
}

/// The warmth that is expected of the start, or of one move.
pub(super) struct Slot {
    /// The lines in which it may be said.
    pub lines: Range<usize>,
    /// `None` if anything will do, including silence.
    pub wanted: Option<Warmth>,
}

/// The first slot that cannot be filled, and what stands there instead.
///
/// A program may give the warmth before the room or after it, and may give one for a move that needs none. So
/// several matchings can fit, and `used` holds how many entries of `said` each of them has used up.
pub(super) fn first_mismatch(slots: &[Slot], said: &[(usize, Warmth)]) -> Option<(usize, Option<Warmth>)> {
    let mut used = BTreeSet::from([
        said.partition_point(|&(line, _)| slots.first().is_some_and(|slot| line < slot.lines.start))
    ]);
    for (nth, Slot { lines, wanted }) in slots.iter().enumerate() {
        let next = |count: usize| {
            said.get(count).filter(|(line, _)| lines.contains(line)).map(|&(_, warmth)| warmth)
        };
        let mut after = if wanted.is_none() { used.clone() } else { BTreeSet::new() };
        for &count in &used {
            let first = next(count).filter(|&first| wanted.is_none_or(|wanted| wanted == first));
            // One move's warmth may be said twice over.
            after.extend(
                (count..)
                    .take_while(|&more| first.is_some() && next(more) == first)
                    .take(2)
                    .map(|more| more + 1),
            );
        }
        if after.is_empty() {
            return Some((nth, used.iter().rev().find_map(|&count| next(count))));
        }
        used = after;
    }
    None
}
