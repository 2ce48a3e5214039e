//! Telling how a list's numbers are wrong.

use super::reply::Listed;
use crate::rider::Piece;

pub(super) struct Mistake {
    /// The first piece whose number is wrong.
    pub piece: Piece,
    pub found: String,
    pub cause: &'static str,
}

/// Gives `None` for a right list, and for one too short to show which mistake it makes.
pub(super) fn mistake_in(list: &[Listed]) -> Option<Mistake> {
    let &Listed { piece, number } = list.iter().find(|listed| listed.number != Some(listed.piece as i128))?;
    let is_from_one = list.iter().all(|listed| listed.number == Some(listed.piece as i128 + 1));
    let (found, cause) = match (number, is_from_one, counts_lines(list)) {
        (None, ..) => (
            "A list of pieces has no numbers.".to_owned(),
            "Before each piece, print its number, as in `3. HARNESS`.",
        ),
        (_, true, true) => return None,
        (_, true, false) => (
            "Lists are numbered from 1.".to_owned(),
            "The assignment numbers the pieces from 0, so print the index as it is.",
        ),
        (_, false, true) => (
            "Lists number their lines, not their pieces.".to_owned(),
            "Print the piece's index, 0 to 5, and not a count of the lines so far.",
        ),
        (Some(number), false, false) => (
            format!("The {piece} is listed as {number}."),
            "Not known. Each piece's number is its index, 0 to 5.",
        ),
    };
    Some(Mistake { piece, found, cause })
}

/// Whether the numbers are right, and a count of the lines would not have given them too.
pub(super) fn is_plainly_right(list: &[Listed]) -> bool {
    list.iter().all(|listed| listed.number == Some(listed.piece as i128)) && !counts_lines(list)
}

fn counts_lines(list: &[Listed]) -> bool {
    [0, 1].into_iter().any(|first| list.iter().zip(first..).all(|(listed, nth)| listed.number == Some(nth)))
}
