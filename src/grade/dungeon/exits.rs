//! Judging a program's lists of exits. The assignment only suggests them, so a program may print none.

use super::comparison::Comparison;
use super::fault::Kind;
use super::phrases::{EXITS, LIST_JOINERS};
use crate::grade::words::{Line, Token};

/// The first room whose list lacks an exit, or has a number that is none.
pub(super) fn wrong_list(game: &Comparison) -> Option<(usize, Kind)> {
    // The player's own rooms are named for other reasons, so only an exit that is never taken shows a list.
    let is_side_room = |id: &i128| {
        game.scenario.rooms.iter().any(|room| i128::from(room.id) == *id)
            && game.moments.iter().all(|moment| i128::from(moment.room) != *id)
    };
    let is_named_list = |line: &Line| line.says(EXITS) && lists_in(line).iter().any(|list| list.len() > 1);
    let played = &game.lines[game.opening()..];
    if !played.iter().any(|line| is_named_list(line) || line.numbers().any(|id| is_side_room(&id))) {
        return None;
    }
    game.stays.iter().enumerate().skip(1).find_map(|(nth, stay)| {
        let (moment, at) = (&game.moments[stay.moments.start], stay.sightings.first()?);
        let room =
            game.scenario.rooms.iter().find(|room| room.id == moment.room && moment.outcome.is_none())?;
        let exits: Vec<i128> = room.exits.iter().copied().map(i128::from).collect();
        let lines = &game.lines[game.window(nth)];
        let is_own = |list: &Vec<i128>| list.iter().any(|id| exits.contains(id) && is_side_room(id));
        let own: Vec<Vec<i128>> = lines.iter().flat_map(lists_in).filter(is_own).collect();
        // If the exits are listed apart, as with one a line, any mention of each will do.
        let is_apart = own.iter().all(|list| list.len() == 1);
        let listed: Vec<i128> =
            if is_apart { lines.iter().flat_map(Line::numbers).collect() } else { own.concat() };
        let is_listed = |id| listed.contains(id);
        let has_stranger = own.iter().flatten().any(|id| !exits.contains(id) && *id != at.room);
        (has_stranger || !exits.iter().all(is_listed))
            .then(|| (stay.moments.start, Kind::WrongExits(exits.clone())))
    })
}

/// The runs of numbers in a line. A last 0 that words follow, as in "4, 5 or 0 to pick up", is left out.
fn lists_in(line: &Line) -> Vec<Vec<i128>> {
    let is_in_list = |token: &Token| match token {
        Token::Word(word) => LIST_JOINERS.contains(&word.as_str()),
        Token::Number(_) => true,
        Token::Sign(sign) => *sign == ',',
    };
    let runs = line.tokens.split_inclusive(|token| !is_in_list(token)).map(|run| match run {
        [list @ .., Token::Number(0), Token::Word(_) | Token::Sign('(' | '=')] => list,
        list => list,
    });
    runs.map(|run| run.iter().filter_map(Token::number).collect()).collect()
}
