//! One race as the rules would have it, turn by turn, against what the program says.
//!
//! After each turn it takes the program's own word for what the rider holds, so that one mistake breaks one rule.

use super::reply::{self, Listed, Said, is_caught, is_win, pieces_in, rider_in};
use super::rules::{CAUGHT, Ledger, Rule};
use crate::grade::child::Mishap;
use crate::grade::report::Evidence;
use crate::grade::words::{Line, excerpt};
use crate::random::Random;
use crate::rider::{Gear, Piece};

/// The piece underneath, the one on top, and the rules for finding that and for keeping this.
const PAIRS: [(Piece, Piece, Rule, Rule); 2] = [
    (Piece::Blanket, Piece::Saddle, Rule::SaddleNeedsBlanket, Rule::BlanketStays),
    (Piece::Jacket, Piece::Harness, Rule::HarnessNeedsJacket, Rule::JacketStays),
];

pub(super) struct Table<'a> {
    ledger: &'a mut Ledger,
    riders: usize,
    /// Each rider's prompt or number, in the order first seen, and what they hold.
    seats: Vec<(String, Gear)>,
    seat: usize,
    number: Option<i128>,
    pub turn: usize,
    held_before: Gear,
    chosen: Option<Piece>,
    rolls: Vec<u8>,
}

fn named(gear: Gear) -> String {
    let names: Vec<String> = gear.pieces().map(|piece| piece.to_string()).collect();
    if names.is_empty() { "nothing".to_owned() } else { names.join(", ") }
}

fn gear_of(list: &[Listed]) -> Gear {
    list.iter().map(|listed| listed.piece).collect()
}

impl<'a> Table<'a> {
    pub fn new(riders: usize, ledger: &'a mut Ledger) -> Self {
        Self {
            ledger,
            riders,
            seats: Vec::new(),
            seat: 0,
            number: None,
            turn: 0,
            held_before: Gear::default(),
            chosen: None,
            rolls: Vec::new(),
        }
    }

    pub fn when(&self) -> String {
        let race = format!("a race of {}", self.riders);
        if self.turn == 0 {
            format!("At the start of {race}.")
        } else {
            format!("Turn {} of {race}, begun holding {}.", self.turn, named(self.held_before))
        }
    }

    pub fn discards(&self) -> Vec<Piece> {
        self.held_before.discards().collect()
    }

    /// Hands the race's rolls to the ledger.
    pub fn finish(&mut self) {
        self.ledger.add_race(std::mem::take(&mut self.rolls));
    }

    fn break_rule(&mut self, rule: Rule, expected: String, found: String, lines: &[Line]) {
        let printed = excerpt(lines.iter().map(|line| line.text.as_str()));
        self.ledger.break_rule(
            rule,
            Evidence {
                step: Some(self.turn),
                when: self.when(),
                expected,
                found,
                printed,
                ..Evidence::default()
            },
        );
    }

    pub fn begin_turn(&mut self, prompt: &Line) {
        let due = if self.turn == 0 { 0 } else { (self.seat + 1) % self.riders };
        self.turn += 1;
        self.number = rider_in(prompt);
        let label = self.number.map_or_else(|| prompt.words().join(" "), |number| number.to_string());
        self.seat = self.seats.iter().position(|(known, _)| *known == label).unwrap_or(self.seats.len());
        if self.seat == self.seats.len() {
            self.seats.push((label, Gear::default()));
        }
        self.held_before = self.seats[self.seat].1;
        if self.seat != due || self.number.is_some_and(|number| number != due as i128 + 1) {
            let found = self
                .number
                .map_or("It is another rider's.".to_owned(), |number| format!("It is rider {number}'s."));
            self.break_rule(
                Rule::TurnOrder,
                format!("Rider {}'s turn.", due + 1),
                found,
                std::slice::from_ref(prompt),
            );
        } else if self.riders > 1 && self.turn > self.riders {
            self.ledger.keep(Rule::TurnOrder);
        }
    }

    /// A turn in which nothing was asked. Returns whether it could be read.
    pub fn judge_roll(&mut self, lines: &[Line]) -> bool {
        let (news, holdings) = reply::split_off_holdings(lines);
        if news.iter().any(is_caught) {
            self.rolls.push(CAUGHT);
            if self.held_before == Gear::default() {
                self.ledger.keep(Rule::NothingToLose);
                self.judge_holdings(self.held_before, None, holdings, lines);
            } else {
                self.break_rule(
                    Rule::DiscardList,
                    "The rider is asked which piece to lose.".to_owned(),
                    "No choice is given.".to_owned(),
                    lines,
                );
                self.seats[self.seat].1 = holdings.as_deref().map_or(self.held_before, gear_of);
            }
            return true;
        }
        let Some(Listed { piece, .. }) = news.iter().flat_map(pieces_in).next() else {
            let is_garbled = news.iter().any(|line| line.says("found a"));
            if is_garbled {
                self.break_rule(
                    Rule::Finding,
                    "One of the six pieces is found.".to_owned(),
                    "No piece is named, as when the roll is past 6.".to_owned(),
                    lines,
                );
            }
            return is_garbled;
        };
        self.rolls.push(piece as u8);
        self.judge_find(piece, reply::said_in(news), holdings, lines);
        true
    }

    fn judge_find(
        &mut self,
        piece: Piece,
        said: Option<Said>,
        holdings: Option<Vec<Listed>>,
        lines: &[Line],
    ) {
        let (before, after) = (self.held_before, self.held_before.after_finding(piece));
        let on_top = PAIRS.into_iter().find(|&(_, top, ..)| top == piece).map(|(.., rule, _)| rule);
        let (rule, due, expected) = match before.lacks_for(piece) {
            _ if before.holds(piece) => {
                (Rule::Duplicates, Said::AlreadyHeld, format!("The rider has the {piece} already."))
            }
            Some(under) => (
                on_top.unwrap_or(Rule::Finding),
                Said::Blocked,
                format!("The {piece} is not gained without the {under}."),
            ),
            None => (on_top.unwrap_or(Rule::Finding), Said::Gained, format!("The {piece} is gained.")),
        };
        let times_listed =
            holdings.as_ref().map(|list| list.iter().filter(|listed| listed.piece == piece).count());
        // "Sorry, you have that" is as good a word for a duplicate as any.
        let is_missaid =
            said.is_some_and(|said| said != due && (said, due) != (Said::Blocked, Said::AlreadyHeld));
        let found = match (times_listed, said) {
            (Some(0), _) if after.holds(piece) => Some("It is not among the rider's pieces afterwards."),
            (Some(1..), _) if !after.holds(piece) => Some("It is among the rider's pieces afterwards."),
            (Some(2..), _) => Some("It is listed twice."),
            (_, Some(Said::Gained)) if is_missaid => Some("The program says that it is gained."),
            (_, Some(Said::AlreadyHeld)) if is_missaid => Some("The program says that it is held already."),
            (_, Some(Said::Blocked)) if is_missaid => Some("The program says that it cannot be had."),
            _ => None,
        };
        match found {
            Some(found) => self.break_rule(rule, expected, found.to_owned(), lines),
            None if times_listed.is_none() && said.is_none() => {}
            None if Some(rule) == on_top => self.ledger.keep_side(rule, due == Said::Gained),
            None => self.ledger.keep(rule),
        }
        self.judge_holdings(after, Some(piece), holdings, lines);
    }

    /// All but `in_play`, which another rule answers for.
    fn judge_holdings(
        &mut self,
        due: Gear,
        in_play: Option<Piece>,
        holdings: Option<Vec<Listed>>,
        lines: &[Line],
    ) {
        self.seats[self.seat].1 = holdings.as_deref().map_or(due, gear_of);
        let Some(list) = holdings else { return };
        let headed = lines.iter().rfind(|line| reply::is_heading(line)).and_then(rider_in);
        if let Some((own, other)) = self.number.zip(headed).filter(|(own, headed)| own != headed) {
            self.break_rule(
                Rule::TurnOrder,
                format!("The list is rider {own}'s."),
                format!("It is said to be rider {other}'s."),
                lines,
            );
        }
        let others = |gear: Gear| in_play.map_or(gear, |piece| gear.without(piece));
        if others(gear_of(&list)) != others(due) {
            self.break_rule(
                Rule::Equipment,
                format!("The rider holds {}.", named(due)),
                format!("The list has {}.", named(gear_of(&list))),
                lines,
            );
        } else if self.riders > 1 && others(due) != Gear::default() {
            self.ledger.keep(Rule::Equipment);
        }
        self.are_numbers_right(&list, lines);
    }

    fn are_numbers_right(&mut self, list: &[Listed], lines: &[Line]) -> bool {
        let wrong = list.iter().find_map(|listed| {
            Some((listed.piece, listed.number.filter(|&number| number != listed.piece as i128)?))
        });
        if let Some((piece, number)) = wrong {
            self.break_rule(
                Rule::Numbers,
                format!("The {piece} is number {}.", piece as u8),
                format!("It is listed as {number}."),
                lines,
            );
        }
        wrong.is_none()
    }

    /// Judges what a caught rider is offered, and gives the number to type.
    pub fn judge_offer(&mut self, lines: &[Line], random: &mut Random) -> i128 {
        self.rolls.push(CAUGHT);
        let (list, held) = (reply::offer_in(lines), self.held_before);
        let (offered, due) = (gear_of(&list), held.discards().collect::<Gear>());
        let (expected, found) =
            (format!("The choice is {}.", named(due)), format!("The list has {}.", named(offered)));
        let mut rest = offered;
        for (under, _, _, rule) in
            PAIRS.into_iter().filter(|&(under, top, ..)| held.holds(under) && held.holds(top))
        {
            if offered.holds(under) {
                self.break_rule(rule, expected.clone(), found.clone(), lines)
            } else {
                self.ledger.keep(rule)
            }
            rest = rest.without(under);
        }
        if held == Gear::default() {
            self.break_rule(
                Rule::NothingToLose,
                "The turn ends.".to_owned(),
                "The rider is asked which piece to lose.".to_owned(),
                lines,
            );
        } else if rest != due {
            self.break_rule(Rule::DiscardList, expected, found, lines);
        } else {
            // A piece that goes underneath may go while nothing rests on it.
            self.ledger.keep_side(Rule::DiscardList, PAIRS.iter().any(|&(under, ..)| due.holds(under)));
        }
        if self.are_numbers_right(&list, lines)
            && list.iter().zip(0..).any(|(listed, nth)| listed.number > Some(nth + 1))
        {
            self.ledger.keep(Rule::Numbers);
        }
        let legal: Vec<Listed> = list.iter().copied().filter(|listed| due.holds(listed.piece)).collect();
        let choice = random.pick(&legal).or(list.first().copied());
        // Under a wrong number, it is not known which piece the program will take.
        self.chosen =
            choice.filter(|listed| listed.number == Some(listed.piece as i128)).map(|listed| listed.piece);
        choice.and_then(|listed| listed.number).unwrap_or(0)
    }

    pub fn judge_discard(&mut self, lines: &[Line]) {
        let (news, holdings) = reply::split_off_holdings(lines);
        let said = news.iter().filter(|line| line.says("selected")).flat_map(pieces_in).next();
        if let Some((piece, said)) = self.chosen.zip(said).filter(|(piece, said)| *piece != said.piece) {
            self.break_rule(
                Rule::Discard,
                format!("The {piece} is lost."),
                format!("The program names the {}.", said.piece),
                lines,
            );
        }
        let due = self.chosen.map_or(self.held_before, |piece| self.held_before.without(piece));
        let listed = holdings.as_deref().map(gear_of);
        self.seats[self.seat].1 = listed.unwrap_or(due);
        match self.chosen.zip(listed) {
            Some((piece, listed)) if listed != due => {
                self.break_rule(
                    Rule::Discard,
                    format!("The {piece} is lost, which leaves {}.", named(due)),
                    format!("The list has {}.", named(listed)),
                    lines,
                );
            }
            Some((piece, _)) if piece != Piece::Blanket => self.ledger.keep(Rule::Discard),
            Some(_) | None => {}
        }
    }

    /// Returns whether the race is over.
    pub fn judge_win(&mut self, lines: &[Line], next_prompt: Option<&Line>, has_exited: bool) -> bool {
        let held = self.seats[self.seat].1;
        // If the race goes on, it was only talk of winning.
        let win = lines.iter().rfind(|line| is_win(line)).filter(|_| next_prompt.is_none());
        let shown: Vec<Line> = lines.iter().chain(next_prompt).cloned().collect();
        let found = match (held.is_complete(), win) {
            (true, _) if next_prompt.is_some() => "The race goes on.".to_owned(),
            (false, Some(_)) => "The program names a winner.".to_owned(),
            (true, Some(line)) if self.names_another(line) => "The program names another rider.".to_owned(),
            (true, Some(_)) => {
                self.ledger.keep_side(Rule::Win, self.seat > 0);
                return true;
            }
            (is_complete, None) => return is_complete && has_exited,
        };
        let expected = if held.is_complete() {
            "This rider wins, and the race ends.".to_owned()
        } else {
            format!("The race goes on, as the rider holds only {}.", named(held))
        };
        self.break_rule(Rule::Win, expected, found, &shown[shown.len().saturating_sub(10)..]);
        true
    }

    fn names_another(&self, line: &Line) -> bool {
        let own: Vec<&str> = self.seats[self.seat].0.split(' ').collect();
        let mut others =
            self.seats.iter().flat_map(|(label, _)| label.split(' ')).filter(|word| !own.contains(word));
        match self.number {
            Some(number) => rider_in(line).is_some_and(|named| named != number),
            None => others.any(|name| line.names(name)),
        }
    }

    pub fn judge_end(&mut self, mishap: Option<&Mishap>, lines: &[Line]) {
        match mishap {
            Some(mishap) => {
                self.break_rule(Rule::Runs, "The program ends.".to_owned(), mishap.describe(), lines)
            }
            None => self.ledger.keep(Rule::Runs),
        }
        self.finish();
    }
}
