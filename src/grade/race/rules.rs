//! The rules that are reported on, and what has been seen of each.

use crate::grade::report::{Check, Evidence, Status};
use crate::rider::Piece;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Runs,
    TurnOrder,
    Finding,
    Equipment,
    Duplicates,
    SaddleNeedsBlanket,
    HarnessNeedsJacket,
    NothingToLose,
    DiscardList,
    BlanketStays,
    JacketStays,
    Numbers,
    Discard,
    Win,
    Die,
}

/// In the order of [`Rule`]: its name, what it asks, and the usual cause of its being broken.
const RULES: [[&str; 3]; 15] = [
    [
        "runs",
        "plays without crashing, hanging or flooding",
        "Check each array's bounds: riders are 0 to 5 inside the program, and a roll of 6 names no piece. Every loop must wait for input.",
    ],
    [
        "turn-order",
        "riders take turns in order, from 1",
        "After every turn, caught or not, go on to (rider + 1) % riders. Add 1 only when printing.",
    ],
    [
        "finding",
        "a new piece is gained",
        "When the roll is 0 to 5 and the piece is allowed, set riders[rider][roll] to 1.",
    ],
    [
        "equipment",
        "each rider keeps their own pieces",
        "Set the whole array to 0 at the start, and index it as riders[rider][piece] everywhere.",
    ],
    [
        "duplicates",
        "a piece that is held already changes nothing",
        "Before anything else, check whether the rider has that piece.",
    ],
    [
        "saddle-needs-blanket",
        "the saddle is gained with the blanket, and only with it",
        "Piece 1 is allowed when this rider has piece 0.",
    ],
    [
        "harness-needs-jacket",
        "the harness is gained with the jacket, and only with it",
        "Piece 3 is allowed when this rider has piece 2.",
    ],
    [
        "nothing-to-lose",
        "a rider caught with nothing is asked nothing",
        "Count the rider's pieces before asking which to lose.",
    ],
    [
        "discard-list",
        "a caught rider is offered each piece that may go",
        "List every piece that the rider holds, but for one that another rests on.",
    ],
    [
        "blanket-stays",
        "the blanket is not offered from under the saddle",
        "Leave piece 0 out of the list when the rider has piece 1.",
    ],
    [
        "jacket-stays",
        "the jacket is not offered from under the harness",
        "Leave piece 2 out of the list when the rider has piece 3.",
    ],
    [
        "numbers",
        "a list gives each piece its own number",
        "Print the piece's index, 0 to 5, and not a count of the lines so far.",
    ],
    [
        "discard",
        "the piece chosen is lost, and no other",
        "Set riders[rider][choice] to 0, with the number that was typed.",
    ],
    [
        "win",
        "the first to hold all six wins at once",
        "After each turn, count the six cells of this rider's row. At six, name the rider and leave every loop.",
    ],
    [
        "die",
        "the die shows every face from 0 to 6",
        "rand() % 7 gives 0 to 6. Call srand once, before the first turn.",
    ],
];

const NOT_SEEN: &str = "A broken rule kept this from coming up, or the lines that show it are missing. End every turn, \
    caught or not, with the list of what the rider has, and name the winner.";

/// The face that is no piece.
pub(super) const CAUGHT: u8 = 6;
/// A fair die misses a face in this many rolls about once in 1,500 times; and in the second number, once in a billion.
const ROLLS_TO_SUSPECT: usize = 60;
const ROLLS_TO_BE_SURE: usize = 150;

#[derive(Default)]
pub(super) struct Ledger {
    /// For each rule, whether each of its two sides has been seen kept. Most have only one.
    kept: [[bool; 2]; RULES.len()],
    broken: [Option<Evidence>; RULES.len()],
    races: Vec<Vec<u8>>,
    /// Those that are not a repeat of an earlier race's, as they are from the same seed.
    fresh_rolls: usize,
    pub turns: usize,
    /// What could not be understood, if that ended a race.
    pub puzzle: Option<Evidence>,
}

impl Ledger {
    pub fn keep(&mut self, rule: Rule) {
        self.kept[rule as usize] = [true; 2];
    }

    pub fn keep_side(&mut self, rule: Rule, side: bool) {
        self.kept[rule as usize][usize::from(side)] = true;
    }

    /// The first break of a rule is the one that is shown.
    pub fn break_rule(&mut self, rule: Rule, evidence: Evidence) {
        self.broken[rule as usize]
            .get_or_insert(Evidence { cause: RULES[rule as usize][2].to_owned(), ..evidence });
    }

    pub fn add_race(&mut self, rolls: Vec<u8>) {
        let shared = |earlier: &Vec<u8>| earlier.iter().zip(&rolls).take_while(|(a, b)| a == b).count();
        self.fresh_rolls += rolls.len() - self.races.iter().map(shared).max().unwrap_or(0);
        self.turns += rolls.len();
        self.races.push(rolls);
        self.judge_die(ROLLS_TO_BE_SURE);
    }

    fn judge_die(&mut self, enough: usize) {
        let name = |face: u8| {
            Piece::numbered(face.into()).map_or("6 (caught)".to_owned(), |piece| format!("{face} ({piece})"))
        };
        let missing: Vec<String> = (0..=CAUGHT)
            .filter(|face| !self.races.iter().any(|rolls| rolls.contains(face)))
            .map(name)
            .collect();
        if missing.is_empty() {
            self.broken[Rule::Die as usize] = None;
            self.keep(Rule::Die);
        } else if self.fresh_rolls >= enough {
            let found = format!("In {} rolls it never showed {}.", self.fresh_rolls, missing.join(", "));
            self.break_rule(
                Rule::Die,
                Evidence {
                    expected: "Each face about one time in seven.".to_owned(),
                    found,
                    ..Evidence::default()
                },
            );
        }
    }

    fn status(&self, rule: usize) -> Status {
        match (&self.broken[rule], self.kept[rule]) {
            (Some(_), _) => Status::Failed,
            (None, [true, true]) => Status::Passed,
            (None, _) => Status::Unknown,
        }
    }

    /// How many rules are kept or broken, of how many.
    pub fn progress(&self) -> (usize, usize) {
        ((0..RULES.len()).filter(|&rule| self.status(rule) != Status::Unknown).count(), RULES.len())
    }

    pub fn has_a_break(&self) -> bool {
        self.broken.iter().any(Option::is_some)
    }

    pub fn into_checks(mut self) -> Vec<Check> {
        self.judge_die(ROLLS_TO_SUSPECT);
        let check = |(rule, [name, aim, _]): (usize, [&'static str; 3])| {
            let status = self.status(rule);
            let unseen = || Evidence { cause: NOT_SEEN.to_owned(), ..Evidence::default() };
            let puzzle = (status == Status::Unknown).then(|| self.puzzle.clone().unwrap_or_else(unseen));
            Check {
                name: name.to_owned(),
                aim,
                status,
                evidence: self.broken[rule].clone().or(puzzle),
                follows_from: None,
            }
        };
        RULES.into_iter().enumerate().map(check).collect()
    }
}
