//! How a program words its facts, learnt from a lesson: a game whose facts are known.
//!
//! A room is not found by looking for "room". Whatever stands before the ids of the walk, and before no other number,
//! is how this program says where the player is.

use std::collections::{HashMap, HashSet};
use std::io;

use super::lesson::{self, Lesson, WRONG_MOVES};
use super::phrases::{EXITS, EXITS_OF, USUAL_CUE, WarmthWords};
use super::warmth;
use crate::grade::run::{Limits, Program};
use crate::grade::words::{Line, Token};

const LONGEST_CUE: usize = 4;

/// A line that says which room the player is in.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub line: usize,
    pub token: usize,
    pub room: i128,
}

pub(super) struct Phrasing {
    /// The tokens that come before the id of the player's room, nearest first.
    cue: Vec<Token>,
    /// The tokens around an id that follows the cue but is not the player's room, as in "There is no way to
    /// room 3".
    not_rooms: HashSet<Vec<Token>>,
    /// The words of the lines that turn a move down.
    refusals: HashSet<String>,
    /// How many times the program names the player's room at the start, after a step, and after a pick-up.
    pub sightings_at_start: usize,
    pub sightings_a_step: usize,
    pub sightings_a_swap: usize,
    pub warmth_words: Option<WarmthWords>,
    /// Whether it names an item that the player only walks past.
    pub shows_ground: bool,
    /// Whether it names an item that the player picks up.
    pub names_items: bool,
    /// Whether the line that names the room names what lies there, and nothing that is held.
    pub has_ground_on_room_line: bool,
}

impl Phrasing {
    /// Also gives the lesson that it was learnt from. `None` if the program cannot be seen to say where the player is.
    pub fn learn<'a>(program: &Program, lessons: &'a [Lesson]) -> io::Result<Option<(Self, &'a Lesson)>> {
        let Some(cue) = best_cue(lessons) else { return Ok(None) };
        let sightings_in = |lines| after_cue(lines, &cue).collect::<Vec<Sighting>>();
        let followed = |lesson: &&Lesson| lesson.reach(&rooms_after(&lesson.lines, &cue));
        let lesson = lessons.iter().max_by_key(followed).expect("a cue comes from a lesson");
        let (lines, seen) = (&lesson.lines, sightings_in(&lesson.lines));
        let Some(first) = seen.first() else { return Ok(None) };

        let refused = lesson.play_with_wrong_moves(program, Limits::full(program.timeout))?;
        let usual: HashSet<_> = seen.iter().map(|at| surroundings(lines, at)).collect();
        let wrong = after_cue(&refused, &cue).filter(|at| WRONG_MOVES.map(i128::from).contains(&at.room));
        let not_rooms =
            wrong.map(|at| surroundings(&refused, &at)).filter(|it| !usual.contains(it)).collect();
        let known: HashSet<String> = lines.iter().map(|line| line.words().join(" ")).collect();
        let refusals = refused.iter().filter(|line| line.is_negative()).map(|line| line.words().join(" "));

        let played = &lines[first.line..];
        let first_stay_in = |room| seen.chunk_by(|a, b| a.room == b.room).find(|stay| stay[0].room == room);
        let times_in = |room| first_stay_in(room).map(<[_]>::len);
        let room_line_names = |room, item| first_stay_in(room).map(|stay| lines[stay[0].line].names(item));
        let [start, passed, taken, later] = lesson.landmarks;
        let sightings_a_step = times_in(passed).unwrap_or(1);
        let phrasing = Self {
            refusals: refusals.filter(|words| !known.contains(words)).collect(),
            not_rooms,
            sightings_at_start: if first.room == start { times_in(start).unwrap_or(1) } else { 0 },
            sightings_a_step,
            sightings_a_swap: times_in(later)
                .and(times_in(taken))
                .map_or(sightings_a_step, |times| times.saturating_sub(sightings_a_step)),
            warmth_words: warmth::words_used_in(played),
            shows_ground: played.iter().any(|line| line.names(lesson::PASSED_ITEM)),
            names_items: played.iter().any(|line| line.names(lesson.taken_item)),
            has_ground_on_room_line: room_line_names(passed, lesson::PASSED_ITEM) == Some(true)
                && room_line_names(later, lesson.taken_item) == Some(false),
            cue,
        };
        Ok(Some((phrasing, lesson)))
    }

    pub fn sightings(&self, lines: &[Line]) -> Vec<Sighting> {
        after_cue(lines, &self.cue).filter(|at| !self.not_rooms.contains(&surroundings(lines, at))).collect()
    }

    pub fn is_refusal(&self, line: &Line) -> bool {
        self.refusals.contains(&line.words().join(" "))
    }
}

/// Stands for any boundary: the start or end of a line, or the end of a prompt or a sentence.
const BREAK: Token = Token::Sign('\n');

/// A token as cues see it: every number becomes 0, and every boundary becomes [`BREAK`].
fn shape_at(line: &Line, token: Option<usize>) -> Token {
    match token.and_then(|token| line.tokens.get(token)) {
        Some(Token::Number(_)) => Token::Number(0),
        None | Some(Token::Sign('>' | ':' | '.' | '!' | '?')) => BREAK,
        Some(other) => other.clone(),
    }
}

/// The shapes of the `length` tokens before `token`, nearest first. Whatever comes before the sentence, such
/// as a prompt, is replaced by [`BREAK`].
fn before(line: &Line, token: usize, length: usize) -> Vec<Token> {
    let mut shapes: Vec<Token> = Vec::new();
    for back in 1..=length {
        let has_ended = shapes.last() == Some(&BREAK) && shapes.iter().any(|shape| shape.word().is_some());
        shapes.push(if has_ended { BREAK } else { shape_at(line, token.checked_sub(back)) });
    }
    shapes
}

fn surroundings(lines: &[Line], at: &Sighting) -> Vec<Token> {
    let line = &lines[at.line];
    [before(line, at.token, 2), vec![shape_at(line, Some(at.token + 1))]].concat()
}

fn numbers(lines: &[Line]) -> impl Iterator<Item = Sighting> {
    lines.iter().enumerate().flat_map(|(line, Line { tokens, .. })| {
        tokens
            .iter()
            .enumerate()
            .filter_map(move |(token, found)| Some(Sighting { line, token, room: found.number()? }))
    })
}

fn after_cue(lines: &[Line], cue: &[Token]) -> impl Iterator<Item = Sighting> {
    numbers(lines).filter(move |at| before(&lines[at.line], at.token, cue.len()) == cue)
}

/// Whether the sentence says that the player is not in the room at `token`. The rooms of the walk are also named by
/// "You cannot go to room 4" and by "Nearby is room 4".
fn is_elsewhere(line: &Line, token: usize) -> bool {
    let last_break = (0..token).rfind(|&nth| shape_at(line, Some(nth)) == BREAK);
    let sentence = line.part(last_break.unwrap_or(0)..token);
    let is_exit = sentence.says(EXITS) && !line.part(token.saturating_sub(2)..token).says(EXITS_OF);
    sentence.is_negative() || is_exit
}

fn rooms_after(lines: &[Line], cue: &[Token]) -> Vec<i128> {
    after_cue(lines, cue).map(|at| at.room).collect()
}

/// Whether one cue is enough to follow the player to the end of this lesson.
pub(super) fn is_enough(lesson: &Lesson) -> bool {
    let cue = best_cue(std::slice::from_ref(lesson));
    cue.is_some_and(|cue| lesson.is_whole(&rooms_after(&lesson.lines, &cue)))
}

/// Picks the cue whose numbers follow the walks farthest. Ties go to the one seen most often, then to the longest,
/// and then to the one seen last.
fn best_cue(lessons: &[Lesson]) -> Option<Vec<Token>> {
    /// Only this many numbers are looked at. A program that floods has shown its wording long before.
    const MOST_NUMBERS: usize = 2_000;
    // Each cue has the order in which it was first seen, and the numbers that follow it in each lesson.
    let mut cues: HashMap<Vec<Token>, (usize, Vec<Vec<i128>>)> = HashMap::new();
    for (nth, Lesson { lines, .. }) in lessons.iter().enumerate() {
        for at in numbers(lines).take(MOST_NUMBERS).filter(|at| !is_elsewhere(&lines[at.line], at.token)) {
            for cue in (1..=LONGEST_CUE).map(|length| before(&lines[at.line], at.token, length)) {
                let unseen = (cues.len(), vec![Vec::new(); lessons.len()]);
                cues.entry(cue).or_insert(unseen).1[nth].push(at.room);
            }
        }
    }
    let ranked = cues.into_iter().filter_map(|(cue, (order, rooms))| {
        let reaches = || lessons.iter().zip(&rooms).map(|(lesson, rooms)| lesson.reach(rooms));
        // A program that loses its way at once can still be read, if it starts each lesson in the right room or
        // talks as the assignment does.
        let is_sure = reaches().sum::<usize>() >= 3 || reaches().filter(|&reach| reach > 0).count() > 1;
        let is_usual = cue.iter().map(Token::word).eq(USUAL_CUE.iter().copied().map(Some));
        let reach = if is_sure { reaches().sum() } else { usize::from(is_usual) };
        (reach > 0).then(|| ((reach, rooms.concat().len(), cue.len(), order), cue))
    });
    ranked.max_by_key(|&(rank, _)| rank).map(|(_, cue)| cue)
}
