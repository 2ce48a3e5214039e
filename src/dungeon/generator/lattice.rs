//! The hexagonal lattice that caves are dug in. Hallways join neighbouring cells only, so a cave
//! can always be drawn without crossings.

use crate::random::Random;

/// Axial coordinates.
pub(super) type Cell = (i32, i32);

pub(super) const CENTRE: Cell = (0, 0);

/// In order around the cell.
pub(super) fn neighbours((q, r): Cell) -> [Cell; 6] {
    [(q + 1, r), (q + 1, r - 1), (q, r - 1), (q - 1, r), (q - 1, r + 1), (q, r + 1)]
}

pub(super) fn shuffled_neighbours(cell: Cell, random: &mut Random) -> [Cell; 6] {
    let mut cells = neighbours(cell);
    random.shuffle(&mut cells);
    cells
}

/// The cells of a winding tunnel between `from` and `to`, two at least, that avoids `taken`.
pub(super) fn tunnel(from: Cell, to: Cell, taken: &[Cell], random: &mut Random) -> Option<Vec<Cell>> {
    const FARTHEST: i32 = 4;
    const SOLID_ROCK_PERCENT: usize = 25;
    let mut tried = taken.to_vec();
    // Each cell, with the index of the one it was reached from.
    let mut reached = vec![(from, 0)];
    for index in 0.. {
        let &(cell, parent) = reached.get(index)?;
        if parent != 0 && neighbours(cell).contains(&to) {
            let way_back =
                std::iter::successors(Some(index), |&at| Some(reached[at].1).filter(|&up| up != 0));
            let mut cells: Vec<Cell> = way_back.map(|at| reached[at].0).collect();
            cells.reverse();
            return Some(cells);
        }
        for next @ (q, r) in shuffled_neighbours(cell, random) {
            if q.abs().max(r.abs()).max((q + r).abs()) <= FARTHEST && !tried.contains(&next) {
                tried.push(next);
                if !random.percent(SOLID_ROCK_PERCENT) {
                    reached.push((next, index));
                }
            }
        }
    }
    None
}

/// A compact patch of cells, each of which touches two others at least.
pub(super) fn patch(size: usize, random: &mut Random) -> Vec<Cell> {
    const FARTHEST: i32 = 3;
    let mut cells = vec![CENTRE, neighbours(CENTRE)[0]];
    while cells.len() < size {
        let cell @ (q, r) = neighbours(cells[random.below(cells.len())])[random.below(6)];
        let touching = neighbours(cell).iter().filter(|beside| cells.contains(beside)).count();
        if touching >= 2 && q.abs().max(r.abs()).max((q + r).abs()) <= FARTHEST && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}
