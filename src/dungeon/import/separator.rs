//! Which separator a table uses.

use super::heading;
use super::rows::{Rows, SampleRow, Separator, shared_names};

/// The likeliest comes last. A comma is often inside a cell, as in `1,5`, and a space more often still.
const CANDIDATES: [Separator; 5] =
    [Separator::Spaces, Separator::Bar, Separator::Comma, Separator::Semicolon, Separator::Tab];

/// How well a separator fits. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Split at its spaces, `a | b` would have a room called `|`.
    leaves_no_lone_marks: bool,
    gives_known_heading: bool,
    splits_most_rows: bool,
    /// In a graph, one edge ends where another begins. Pieces of names seldom match like that.
    shared_names: usize,
}

pub(super) fn of(text: &str) -> Separator {
    let sample = |separator| Rows::new(text, separator).sample();
    let best = CANDIDATES.into_iter().max_by_key(|&separator| fit(&sample(separator), separator));
    match best {
        Some(Separator::Spaces) | None => {
            let has_gaps = !is_even(&sample(Separator::Spaces)) && is_even(&sample(Separator::Space));
            if has_gaps { Separator::Space } else { Separator::Spaces }
        }
        Some(best) => best,
    }
}

fn fit(sample: &[SampleRow], separator: Separator) -> Fit {
    let split = sample.iter().filter(|row| row.filled().count() > 1).count();
    let has_lone_mark = |row: &&SampleRow| row.filled().any(|cell| ["|", ",", ";"].contains(&cell));
    Fit {
        leaves_no_lone_marks: !separator.is_blank()
            || 2 * sample.iter().filter(has_lone_mark).count() <= sample.len(),
        gives_known_heading: heading::find_known(sample, separator).is_some(),
        splits_most_rows: split > 0 && 2 * split >= sample.len(),
        shared_names: shared_names(sample, 0).max(shared_names(sample, 1)),
    }
}

/// Whether the rows are all as long, but for the first, which may be a heading.
fn is_even(sample: &[SampleRow]) -> bool {
    sample.windows(2).skip(1).all(|pair| pair[0].cells.len() == pair[1].cells.len())
}
