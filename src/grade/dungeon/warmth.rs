//! Reading "warmer" and "colder", and matching them to the moves that they answer.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::dungeon::Warmth;
use crate::grade::words::Line;

/// The phrases for warmer, and those for colder.
#[derive(Clone, Copy)]
pub(super) struct Thermometer([&'static str; 2]);

/// The most particular first, so that a clue such as "it is warmer than a sauna" is not taken for one.
const THERMOMETERS: [Thermometer; 5] = [
    Thermometer(["getting warmer|getting hotter", "getting colder|getting cooler"]),
    Thermometer(["warmer|hotter", "colder|cooler"]),
    Thermometer(["getting warm|getting hot", "getting cold|getting cool"]),
    Thermometer(["getting closer|getting nearer", "getting farther|getting further"]),
    Thermometer(["closer|nearer", "farther|further"]),
];

impl Thermometer {
    /// `lines` are of a game with steps of both kinds.
    pub fn for_words_in(lines: &[Line]) -> Option<Self> {
        let says = |phrases: &&str| lines.iter().any(|line| line.says(phrases));
        let with_both = THERMOMETERS.into_iter().find(|words| words.0.iter().all(says));
        with_both.or_else(|| THERMOMETERS[..2].iter().copied().find(|words| words.0.iter().any(says)))
    }

    /// Each line that says one or the other, and not both.
    pub fn read(self, lines: &[Line]) -> Vec<(usize, Warmth)> {
        let warmth = |line: &Line| match self.0.map(|phrases| line.says(phrases)) {
            _ if line.says("neither") => None,
            [true, false] => Some(Warmth::Warmer),
            [false, true] => Some(Warmth::Colder),
            _ => None,
        };
        lines.iter().enumerate().filter_map(|(nth, line)| Some((nth, warmth(line)?))).collect()
    }
}

/// The start or a move: the lines where its warmth may stand, and what that must be, unless anything will do.
pub(super) struct Slot {
    pub lines: Range<usize>,
    pub wanted: Option<Warmth>,
}

/// The first slot that cannot be filled, and what stands there instead.
///
/// A program may say it before the room or after, and may say something of a move that needs nothing. So this keeps
/// every count of the words used up that fits so far.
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
