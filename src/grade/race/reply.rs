//! The facts in what a race program prints.

use super::phrases::{
    ALREADY_HELD, ARTICLES, BLOCKED, CAUGHT, GAINED, HEADING, HEADING_ENDS, HOW_MANY, LOOKING, NAME,
    NOT_CAUGHT, NOT_HELD, PAUSE, PIECE_ADJECTIVES, RIDER, STILL_NEEDED, TURN, TURN_OVER, TURN_RESULT, TYPING,
    WHICH_PIECE, WHO, WIN,
};
use crate::grade::words::{Line, Phrases, Token, is_like};
use crate::rider::Piece;

/// A piece that a line names, and the number that stands just before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Listed {
    pub piece: Piece,
    pub number: Option<i128>,
}

/// What a program says came of finding a piece.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Gained,
    AlreadyHeld,
    Blocked,
}

pub(super) fn pieces_in(line: &Line) -> Vec<Listed> {
    let names = Piece::ALL.map(|piece| (piece, piece.to_string().to_lowercase()));
    let tokens: Vec<&Token> = line.tokens.iter().filter(|token| !matches!(token, Token::Sign(_))).collect();
    let listed = tokens.iter().enumerate().filter_map(|(nth, token)| {
        let &(piece, _) = names.iter().find(|(_, name)| {
            token.word().is_some_and(|word| is_like(word, name) || name.strip_suffix('s') == Some(word))
        })?;
        let mut earlier = tokens[..nth]
            .iter()
            .rev()
            .skip_while(|token| token.word().is_some_and(|word| PIECE_ADJECTIVES.contains(&word)));
        let number = earlier.next().and_then(|token| token.number());
        let is_riders =
            earlier.next().and_then(|token| token.word()).is_some_and(|word| RIDER.contains(&word));
        Some(Listed { piece, number: number.filter(|_| !is_riders) })
    });
    listed.collect()
}

/// The number in "Rider 2" or "player #2".
pub(super) fn rider_in(line: &Line) -> Option<i128> {
    let tokens: Vec<&Token> = line.tokens.iter().filter(|token| **token != Token::Sign('#')).collect();
    tokens.windows(2).find_map(|pair| {
        pair[1].number().filter(|_| pair[0].word().is_some_and(|word| RIDER.contains(&word)))
    })
}

pub(super) fn is_prompt(line: &Line) -> bool {
    let asks_for_zero = line.names("0") && line.says(TYPING) && line.says(LOOKING);
    let counts_turns = rider_in(line).is_none()
        && line.tokens.windows(2).any(|pair| {
            pair[0].word().is_some_and(|word| TURN.contains(&word)) && pair[1].number().is_some()
        });
    (line.says(TURN) && !line.says(TURN_OVER) && !counts_turns || asks_for_zero)
        && pieces_in(line).is_empty()
        && !is_heading(line)
}

/// Whether two lines share half their words. Two riders' prompts do, but a prompt and "Better luck next
/// turn!" do not.
pub(super) fn are_alike(a: &Line, b: &Line) -> bool {
    let (a, b) = (a.words(), b.words());
    2 * a.iter().filter(|word| b.contains(word)).count() >= a.len().max(b.len())
}

pub(super) fn is_pause(line: &Line) -> bool {
    line.says(PAUSE) && !line.names("0")
}

pub(super) fn asks_for_name(line: &Line) -> bool {
    line.says(NAME) && !line.says(HOW_MANY) || line.says(WHO) && rider_in(line).is_some()
}

pub(super) fn is_caught(line: &Line) -> bool {
    line.says(CAUGHT) && !line.says(NOT_CAUGHT)
}

fn asks_for_discard(line: &Line) -> bool {
    line.says(WHICH_PIECE)
}

pub(super) fn is_win(line: &Line) -> bool {
    line.says(WIN)
}

pub(super) fn is_heading(line: &Line) -> bool {
    let heads = line.says(HEADING) || HEADING_ENDS.iter().any(|end| line.text.ends_with(end));
    heads && !is_about_missing_pieces(line)
}

fn is_about_missing_pieces(line: &Line) -> bool {
    line.says(STILL_NEEDED)
}

/// Whether a line starts with a numbered piece, or is nothing but pieces.
fn is_list_entry(line: &Line) -> bool {
    let listed = pieces_in(line);
    let words = line.words().into_iter().filter(|word| !PIECE_ADJECTIVES.contains(word));
    listed.first().is_some_and(|first| first.number.is_some() || listed.len() == words.count())
}

/// Whether the program is asking which piece to lose. Two of these three signs are enough: it says that the
/// rider is caught, it asks a question, and it lists pieces.
pub(super) fn is_offer(lines: &[Line]) -> bool {
    let signs =
        [lines.iter().any(is_caught), lines.iter().any(asks_for_discard), !offer_in(lines).is_empty()];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}

/// Whether a line tells what happened in a turn. A prompt that follows such a line belongs to the next turn.
pub(super) fn tells_of_turn(line: &Line) -> bool {
    is_caught(line) || is_heading(line) || line.says(TURN_RESULT) || !pieces_in(line).is_empty()
}

/// The lines before the list of what the rider holds, and that list, if one was seen.
pub(super) fn split_off_holdings(lines: &[Line]) -> (&[Line], Option<Vec<Listed>>) {
    let first_told = lines.iter().position(tells_of_turn).unwrap_or(0);
    let heading = lines.iter().rposition(is_heading).filter(|&heading| heading >= first_told);
    let Some(start) = heading.or_else(|| (first_told..lines.len()).find(|&nth| is_list_entry(&lines[nth])))
    else {
        return (lines, None);
    };
    // The pieces that the rider lacks may follow under a heading of their own, or be marked as missing within
    // the list.
    let list = lines[start..]
        .iter()
        .take_while(|line| !is_win(line) && (is_list_entry(line) || !is_about_missing_pieces(line)));
    let held = list
        .filter(|line| !(is_about_missing_pieces(line) || line.says(NOT_HELD) || line.text.contains("[ ]")));
    (&lines[..start], Some(held.flat_map(entries_in).collect()))
}

/// Whether these lines end in a list that numbers several pieces. One number may be chance, as in "1 helmet to go".
pub(super) fn has_numbered_list(lines: &[Line]) -> bool {
    split_off_holdings(lines).1.is_some_and(|list| list.iter().filter(|it| it.number.is_some()).count() > 1)
}

/// The pieces in a line of a list. If the line is only a piece and a number, they may come in either order. A number
/// that heads the line is its first piece's, as in "0. A warm blanket".
fn entries_in(line: &Line) -> Vec<Listed> {
    let mut listed = pieces_in(line);
    if let [only @ Listed { number: None, .. }] = &mut listed[..]
        && line.words().len() <= 2
    {
        only.number = line.numbers().next();
    }
    if let Some(first @ Listed { number: None, .. }) = listed.first_mut()
        && let [Token::Number(number), Token::Sign(_), ..] = line.tokens[..]
    {
        first.number = Some(number);
    }
    listed
}

/// The pieces that a caught rider is offered: those with numbers, or else those in a list without any.
pub(super) fn offer_in(lines: &[Line]) -> Vec<Listed> {
    let question = lines.iter().position(asks_for_discard);
    let from_question = &lines[question.unwrap_or(0)..];
    let numbered =
        |lines: &[Line]| lines.iter().flat_map(entries_in).filter(|it| it.number.is_some()).collect();
    let bare = from_question.iter().filter(|line| is_list_entry(line)).flat_map(entries_in).collect();
    let in_question = question.map(|nth| entries_in(&lines[nth])).unwrap_or_default();
    let lists: [Vec<Listed>; 4] = [numbered(from_question), numbered(lines), bare, in_question];
    lists.into_iter().find(|list| !list.is_empty()).unwrap_or_default()
}

/// The piece that is named in place of the one `found`, straight after one of `phrases`. Elsewhere in a line another
/// piece may be rightly named, as in "You can't obtain that without a blanket".
pub(super) fn misnamed_piece(lines: &[Line], phrases: Phrases, found: Piece) -> Option<Piece> {
    let mut saying = lines.iter().filter(|line| line.says(phrases));
    if saying.clone().flat_map(pieces_in).any(|it| it.piece == found) {
        return None;
    }
    saying.find_map(|line| {
        let end = (0..=line.tokens.len()).find(|&end| line.part(0..end).says(phrases))?;
        let is_filler = |word| ARTICLES.contains(&word) || PIECE_ADJECTIVES.contains(&word);
        let object = (end..line.tokens.len()).find(|&nth| !line.tokens[nth].word().is_some_and(is_filler))?;
        Some(pieces_in(&line.part(object..object + 1)).first()?.piece)
    })
}

/// The number in a line that begins like "Rider 2, you found".
pub(super) fn finder_in(line: &Line) -> Option<i128> {
    let is_find = matches!(line.words()[..], [_, "found", ..] | [_, "you", "found", ..]);
    rider_in(line).filter(|_| is_find && RIDER.contains(&line.words()[0]))
}

pub(super) fn claim_in(lines: &[Line]) -> Option<Claim> {
    let says = |phrases| lines.iter().any(|line| line.says(phrases) && !is_win(line));
    let claims = [(Claim::AlreadyHeld, ALREADY_HELD), (Claim::Blocked, BLOCKED), (Claim::Gained, GAINED)];
    claims.into_iter().find(|(_, phrases)| says(phrases)).map(|(claim, _)| claim)
}
