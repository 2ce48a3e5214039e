//! The comment that says where the rooms are drawn, such as `# @places 1:0,0 2:90,-40`.
//!
//! Whatever is wrong with it is only a warning, and costs only the rooms concerned their places.

use super::diagnostic::Diagnostics;
use super::problem::Problem;
use crate::dungeon::map::{Ids, MOST_ROOMS_PLACED, PLACES_MARK, Place, RoomId};
use crate::lines::Line;
use crate::scan::{self, Scanner};

/// Each entry is compared with all the places so far, so a line of any length must not be read to its end.
const MOST_ENTRIES: usize = 5 * MOST_ROOMS_PLACED;

/// Each room's place, or nothing if none has one.
pub(super) fn read(line: Line, ids: &Ids, diagnostics: &mut Diagnostics) -> Vec<Option<Place>> {
    let rooms = ids.as_slice().len();
    if rooms > MOST_ROOMS_PLACED {
        diagnostics.add(line, Scanner::new(line.text).rest_span(), Problem::TooManyToPlace);
        return Vec::new();
    }
    let mut places = vec![None; rooms];
    let mut first_problem = None;
    let mut at = line.text.find(PLACES_MARK).map_or(0, |mark| mark + PLACES_MARK.len());
    for piece in line.text[at..].split_inclusive(scan::is_blank).take(MOST_ENTRIES) {
        let entry = scan::trim(piece);
        if !entry.is_empty()
            && let Err(problem) = take_entry(entry, ids, &mut places)
        {
            first_problem.get_or_insert((at..at + entry.len(), problem));
        }
        at += piece.len();
    }
    if let Some((span, problem)) = first_problem {
        diagnostics.add(line, span, problem);
    }
    if places.iter().any(Option::is_some) { places } else { Vec::new() }
}

fn take_entry(entry: &str, ids: &Ids, places: &mut [Option<Place>]) -> Result<(), Problem> {
    let (id, place) = parse(entry).ok_or(Problem::NotAPlace)?;
    // Deleting a room's line leaves its place behind, which does no harm.
    let Some(room) = ids.room(id) else { return Ok(()) };
    if places[room as usize].is_some() || places.iter().flatten().any(|other| other.overlaps(place)) {
        return Err(Problem::PlaceClashes(id));
    }
    places[room as usize] = Some(place);
    Ok(())
}

fn parse(entry: &str) -> Option<(RoomId, Place)> {
    let (id, place) = entry.split_once(':')?;
    let (x, y) = place.split_once(',')?;
    Some((scan::whole_number(id)?, Place::new(scan::whole_number(x)?, scan::whole_number(y)?)?))
}
