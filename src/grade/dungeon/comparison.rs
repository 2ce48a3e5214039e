//! Lining a program's output up with the moments that the rules give.
//!
//! The output is not split into moves, as a program need not echo them. It is split into stays: runs of lines
//! that have the player in the same room. Every other fact is looked for between the stay before and the stay
//! after.

use std::ops::Range;

use super::phrasing::{Phrasing, Sighting};
use super::scenario::{Moment, Scenario};
use crate::grade::words::{Line, lines_of};

/// Consecutive moments that the player spends in one room.
pub(super) struct Stay {
    pub moments: Range<usize>,
    /// The lines that say that the player is there. The first room and the dragon's room may have none.
    pub sightings: Vec<Sighting>,
}

pub(super) struct Comparison<'a> {
    pub scenario: &'a Scenario,
    pub phrasing: &'a Phrasing,
    pub moments: Vec<Moment>,
    pub lines: Vec<Line>,
    /// The stays that the program got right, from the first until one that it did not.
    pub stays: Vec<Stay>,
    /// The next room that the program names after those stays, if it names any.
    pub unexpected: Option<Sighting>,
}

impl<'a> Comparison<'a> {
    pub fn of(scenario: &'a Scenario, phrasing: &'a Phrasing, output: &str) -> Self {
        let (moments, lines) = (scenario.moments(), lines_of(output));
        let sightings = phrasing.sightings(&lines);
        let mut seen = sightings.chunk_by(|a, b| a.room == b.room).peekable();
        let mut stays: Vec<Stay> = Vec::new();
        for stay in moments.chunk_by(|a, b| a.room == b.room) {
            let first = stays.last().map_or(0, |last| last.moments.end);
            let is_optional = stay[0].outcome.is_some() || first == 0 && phrasing.sightings_at_start == 0;
            let Some(sightings) =
                seen.next_if(|run| run[0].room == stay[0].room.into()).or(is_optional.then_some(&[]))
            else {
                break;
            };
            stays.push(Stay { moments: first..first + stay.len(), sightings: sightings.to_vec() });
        }
        let unexpected = seen.next().map(|run| run[0]);
        Self { scenario, phrasing, moments, lines, stays, unexpected }
    }

    pub fn moments_followed(&self) -> usize {
        self.stays.last().map_or(0, |stay| stay.moments.end)
    }

    /// Whether the rules end the game, and the program followed the player that far.
    pub fn has_reached_dragon(&self) -> bool {
        self.stays.last().is_some_and(|stay| self.moments[stay.moments.start].outcome.is_some())
    }

    pub fn last_stay_seen(&self) -> Option<&Stay> {
        self.stays.iter().rfind(|stay| !stay.sightings.is_empty())
    }

    /// The line in which the program first says where the player is. What comes before is no part of the play.
    pub fn opening(&self) -> usize {
        self.stays.iter().find_map(|stay| stay.sightings.first()).map_or(0, |at| at.line)
    }

    fn sightings_on_arrival(&self, stay: &Stay) -> usize {
        if stay.moments.start == 0 {
            self.phrasing.sightings_at_start
        } else {
            self.phrasing.sightings_a_step
        }
    }

    /// The most room lines that a stay's moves account for.
    fn sightings_due(&self, stay: &Stay) -> usize {
        let each = self.phrasing.sightings_a_step.max(self.phrasing.sightings_a_swap);
        self.sightings_on_arrival(stay) + each * (stay.moments.len() - 1)
    }

    /// The first room line of a stay that none of its moves accounts for.
    pub fn spare_sighting(&self, stay: &Stay) -> Option<Sighting> {
        stay.sightings.get(self.sightings_due(stay)).copied()
    }

    /// The first moment that got no answer, as far as the room lines tell.
    pub fn first_unanswered(&self) -> usize {
        let Some(stay) = self.last_stay_seen() else { return 0 };
        let later = stay.sightings.len().saturating_sub(self.sightings_on_arrival(stay));
        let answered = 1 + later / self.phrasing.sightings_a_swap.max(1);
        stay.moments.end.min(stay.moments.start + answered)
    }

    /// The lines in which a stay's facts may be found: from the first line of the stay before it, to the
    /// first line of the stay after it.
    pub fn window(&self, stay: usize) -> Range<usize> {
        let first_line =
            |stay: usize| self.stays.get(stay).and_then(|stay| stay.sightings.first()).map(|at| at.line);
        let end = first_line(stay + 1)
            .or(self.unexpected.map(|at| at.line))
            .map_or(self.lines.len(), |line| line + 1);
        stay.checked_sub(1).and_then(first_line).unwrap_or(0)..end
    }

    /// The lines that may tell the ending. They start at the last line that has the player outside the
    /// dragon's room, since that may be a prompt with the ending printed after it.
    pub fn ending_lines(&self) -> &[Line] {
        let before = self.stays.iter().rfind(|stay| self.moments[stay.moments.start].outcome.is_none());
        let due = before
            .and_then(|stay| stay.sightings[..stay.sightings.len().min(self.sightings_due(stay))].last());
        let start = due.map_or(0, |at| at.line);
        &self.lines[start..self.unexpected.map_or(self.lines.len(), |at| at.line.max(start))]
    }

    /// What was printed from the last room line before a moment, to a little past the first one after it.
    pub fn lines_around(&self, moment: usize) -> Range<usize> {
        const LINES_AFTER: usize = 2;
        let line_of = |stay: &Stay, moment: usize| {
            let nth = (moment - stay.moments.start).min(stay.sightings.len().checked_sub(1)?);
            Some(stay.sightings[nth].line)
        };
        let mut earlier = self.stays.iter().rev().filter(|stay| stay.moments.start < moment);
        let start = earlier.find_map(|stay| line_of(stay, moment - 1)).unwrap_or(0);
        let own = self.stays.iter().find(|stay| stay.moments.contains(&moment));
        let own = own.and_then(|stay| line_of(stay, moment)).filter(|&line| line > start || moment == 0);
        let spare = || self.spare_sighting(self.stays.last()?).filter(|at| at.line > start);
        let own = own.or(spare().or(self.unexpected).map(|at| at.line));
        start..own.map_or(self.lines.len(), |line| self.lines.len().min(line + LINES_AFTER))
    }
}
