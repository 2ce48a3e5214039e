//! Which runs of moves came of one tap, so that each is undone and redone whole. A record has only the moves.

/// Walks older than this many are forgotten, and are then taken back a move at a time.
const MOST_KEPT: usize = 100;

/// Each walk is the count of moves before it, and after.
#[derive(Default)]
pub(crate) struct Walks(pub Vec<[usize; 2]>);

impl Walks {
    /// A new move or walk has been made, so the walks that were taken back are gone.
    pub(super) fn note_moves(&mut self, before: usize, after: usize) {
        self.0.retain(|&[_, end]| end <= before);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
        if after > before + 1 {
            self.0.push([before, after]);
        }
    }

    /// The moves of the walk that ends here, or else one.
    pub(super) fn length_to(&self, moves: usize) -> usize {
        length(self.0.iter().find(|&&[_, end]| end == moves))
    }

    /// The moves of the walk that starts here, or else one.
    pub(super) fn length_from(&self, moves: usize) -> usize {
        length(self.0.iter().find(|&&[start, _]| start == moves))
    }
}

fn length(walk: Option<&[usize; 2]>) -> usize {
    walk.map_or(1, |&[start, end]| end.saturating_sub(start).max(1))
}
