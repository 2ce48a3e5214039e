//! Reading "warmer" and "colder", and matching them to the moves that they answer.

use std::collections::BTreeSet;
use std::ops::Range;

use super::phrases::{NO_WARMTH, USUAL_WARMTH, WARMTH, WARMTH_FILLERS, WarmthWords};
use crate::dungeon::Warmth;
use crate::grade::words::Line;

/// Finds the words that a program uses, in the `lines` of a game that has steps in both directions. If it only
/// ever says one direction, only the assignment's own words are trusted.
pub(super) fn words_used_in(lines: &[Line]) -> Option<WarmthWords> {
    let says = |phrases| lines.iter().any(|line| line.says(phrases));
    let with_both = WARMTH.iter().find(|words| says(words.warmer) && says(words.colder));
    with_both.or_else(|| USUAL_WARMTH.iter().find(|words| says(words.warmer) || says(words.colder))).copied()
}

/// A line that says warmer or colder.
pub(super) struct Said {
    line: usize,
    warmth: Warmth,
    /// Whether it says more than that, as "It is colder than a tomb" does. It may then be a clue to the distance.
    may_be_clue: bool,
}

pub(super) fn read(words: WarmthWords, lines: &[Line]) -> Vec<Said> {
    let warmth_of = |line: &Line| match (line.says(words.warmer), line.says(words.colder)) {
        _ if line.says(NO_WARMTH) => None,
        (true, false) => Some(Warmth::Warmer),
        (false, true) => Some(Warmth::Colder),
        _ => None,
    };
    let is_bare =
        |sentence: &Line| sentence.words().iter().filter(|word| !WARMTH_FILLERS.contains(word)).count() == 1;
    let said = |(nth, line): (usize, &Line)| {
        let bare: Vec<Warmth> = line.sentences().filter(is_bare).filter_map(|it| warmth_of(&it)).collect();
        let (warmth, may_be_clue) = match (warmth_of(line), &bare[..]) {
            (Some(warmth), _) => (warmth, bare.is_empty()),
            // The clue may share the line, as in "Warmer! It is colder than a tomb".
            (None, &[warmth]) => (warmth, true),
            (None, _) => return None,
        };
        Some(Said { line: nth, warmth, may_be_clue })
    };
    lines.iter().enumerate().filter_map(said).collect()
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
/// A program may give the warmth before the room or after it, and may give one for a move that needs none. What may
/// be a clue can be passed over. So several matchings can fit, and `used` holds how many entries of `said` each of
/// them has used up.
pub(super) fn first_mismatch(slots: &[Slot], said: &[Said]) -> Option<(usize, Option<Warmth>)> {
    let mut used = BTreeSet::from([
        said.partition_point(|it| slots.first().is_some_and(|slot| it.line < slot.lines.start))
    ]);
    for (nth, Slot { lines, wanted }) in slots.iter().enumerate() {
        let past_clues = |count: usize, end: usize| {
            count + said[count..].iter().take_while(|it| it.may_be_clue && it.line < end).count()
        };
        used = used
            .iter()
            .flat_map(|&count| past_clues(count, lines.start)..=past_clues(count, lines.end))
            .collect();
        let next = |count: usize| said.get(count).filter(|it| lines.contains(&it.line)).map(|it| it.warmth);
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
