//! One race as the rules would have it, turn by turn, against what the program says.
//!
//! After each turn it takes the program's own word for what the rider holds, so that one mistake breaks one rule. A
//! discard that goes wrong may show only later, so the pieces that one could have touched are in doubt until they are seen.

use super::ledger::{CAUGHT, Ledger};
use super::numbering;
use super::phrases::{CANNOT_OBTAIN, FOUND_A, NOW_HAVE, SELECTED};
use super::reply::{self, Claim, Listed, is_caught, is_win, pieces_in, rider_in};
use super::rules::Rule;
use super::stacks::{STACKS, Stack, difference, with_stacks};
use super::talk::{Transcript, Turn};
use crate::grade::report::Evidence;
use crate::grade::words::{Line, quoted};
use crate::rider::{Gear, Piece};

/// How to tell whose turn it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seating {
    /// The riders go in order, whatever the prompts say.
    InOrder,
    /// The prompts say who plays.
    AsPrompted,
}

pub(super) struct Table<'a> {
    ledger: &'a mut Ledger,
    riders: usize,
    seating: Seating,
    /// Whether the program numbers the pieces that it lists.
    has_numbered_lists: bool,
    /// What the prompts have called the riders, in the order first seen: a number, or else the prompt's words.
    labels: Vec<String>,
    /// The index in `labels` of the latest prompt's rider, and the number that it gave them, if any.
    prompted: usize,
    number: Option<i128>,
    /// What each rider holds.
    gear: Vec<Gear>,
    /// For each rider, the pieces that are in doubt.
    doubts: Vec<Gear>,
    /// The index in `gear` of the rider whose turn it is.
    seat: usize,
    turn: usize,
    held_before: Gear,
    doubted_before: Gear,
    pub rolls: Vec<u8>,
}

fn named(gear: Gear) -> String {
    let names: Vec<String> = gear.pieces().map(|piece| piece.to_string()).collect();
    if names.is_empty() { "nothing".to_owned() } else { names.join(", ") }
}

fn gear_of(list: &[Listed]) -> Gear {
    list.iter().map(|listed| listed.piece).collect()
}

impl<'a> Table<'a> {
    pub fn new(race: &Transcript, seating: Seating, ledger: &'a mut Ledger) -> Self {
        Self {
            ledger,
            riders: race.riders,
            seating,
            has_numbered_lists: race.turns.iter().any(|turn| reply::has_numbered_list(turn.last_answer())),
            labels: Vec::new(),
            prompted: 0,
            number: None,
            gear: Vec::new(),
            doubts: Vec::new(),
            seat: 0,
            turn: 0,
            held_before: Gear::default(),
            doubted_before: Gear::default(),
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

    fn evidence(&self, expected: &str, found: &str, lines: &[Line]) -> Evidence {
        let (expected, found, printed) = (expected.to_owned(), found.to_owned(), quoted(lines));
        Evidence { step: Some(self.turn), when: self.when(), expected, found, printed, ..Evidence::default() }
    }

    fn break_rule(&mut self, rule: Rule, expected: &str, found: &str, lines: &[Line]) {
        self.ledger.break_rule(rule, self.evidence(expected, found, lines));
    }

    /// Breaks a rule, unless the break rests on one of these `pieces` that is in doubt.
    fn break_or_doubt(&mut self, rule: Rule, pieces: Gear, expected: &str, found: &str, lines: &[Line]) {
        if self.is_in_doubt(pieces) {
            self.ledger.doubt_rule(rule, self.evidence(expected, found, lines));
        } else {
            self.break_rule(rule, expected, found, lines);
        }
    }

    fn is_in_doubt(&self, pieces: Gear) -> bool {
        pieces.pieces().any(|piece| self.doubted_before.holds(piece))
    }

    pub fn begin_turn(&mut self, prompt: &Line) {
        let due = if self.turn == 0 { 0 } else { (self.seat + 1) % self.riders };
        self.turn += 1;
        self.number = rider_in(prompt);
        let label = self.number.map_or_else(|| prompt.words().join(" "), |number| number.to_string());
        self.prompted = self.labels.iter().position(|known| *known == label).unwrap_or(self.labels.len());
        if self.prompted == self.labels.len() {
            self.labels.push(label);
        }
        self.seat = if self.seating == Seating::InOrder { due } else { self.prompted };
        self.gear.resize(self.gear.len().max(self.seat + 1), Gear::default());
        self.doubts.resize(self.gear.len(), Gear::default());
        (self.held_before, self.doubted_before) = (self.gear[self.seat], self.doubts[self.seat]);

        if self.prompted != due || self.number.is_some_and(|number| number != due as i128 + 1) {
            let (expected, shown) = (format!("Rider {}'s turn.", due + 1), std::slice::from_ref(prompt));
            let evidence = match self.seating {
                Seating::AsPrompted => self.evidence(&expected, "The wrong rider takes a turn.", shown),
                Seating::InOrder => Evidence {
                    cause: "The riders do play in order. In the prompt, print this rider's index plus 1."
                        .to_owned(),
                    ..self.evidence(&expected, "The prompt names the wrong rider.", shown)
                },
            };
            self.ledger.break_rule(Rule::TurnOrder, evidence);
        } else if self.riders > 1 && self.turn > self.riders {
            self.ledger.keep(Rule::TurnOrder);
        }
    }

    /// Judges what came of the turn that has begun. Returns whether it could be read.
    pub fn judge_turn(&mut self, turn: &Turn) -> bool {
        let Some((choice, answer)) = &turn.discard else { return self.judge_roll(&turn.roll) };
        self.judge_offer(&turn.roll);
        self.judge_discard(*choice, answer);
        true
    }

    /// Where lists are numbered, a piece with no number is only spoken of, as in "Now look for a saddle!".
    fn split_off_holdings<'b>(&self, lines: &'b [Line]) -> (&'b [Line], Option<Vec<Listed>>) {
        let (told, mut holdings) = reply::split_off_holdings(lines);
        if let Some(list) = holdings.as_mut().filter(|_| self.has_numbered_lists) {
            list.retain(|listed| listed.number.is_some());
        }
        (told, holdings)
    }

    fn judge_roll(&mut self, lines: &[Line]) -> bool {
        let (told, holdings) = self.split_off_holdings(lines);
        if told.iter().any(is_caught) {
            self.rolls.push(CAUGHT);
            if self.held_before == Gear::default() {
                self.ledger.keep(Rule::NothingToLose);
                self.judge_holdings(self.held_before, None, holdings, lines);
            } else {
                let found = "A caught rider is given no choice of what to lose.";
                let expected = "The rider is asked which piece to lose.";
                self.break_or_doubt(Rule::DiscardList, self.held_before, expected, found, lines);
                self.gear[self.seat] = holdings.as_deref().map_or(self.held_before, gear_of);
            }
            return true;
        }
        let Some(Listed { piece, .. }) = told.iter().flat_map(pieces_in).next() else {
            let is_garbled = told.iter().any(|line| line.says(FOUND_A));
            if is_garbled {
                self.break_rule(
                    Rule::Finding,
                    "One of the six pieces is found.",
                    "Something is found that is no piece, as when the roll is past 6.",
                    lines,
                );
            }
            return is_garbled;
        };
        self.rolls.push(piece as u8);
        self.judge_find(piece, reply::claim_in(told), holdings, lines);
        self.judge_names(piece, told, lines);
        true
    }

    /// Judges which rider and which piece the lines about a find name.
    fn judge_names(&mut self, piece: Piece, told: &[Line], lines: &[Line]) {
        let finder = told.iter().find(|line| !pieces_in(line).is_empty()).and_then(reply::finder_in);
        if let Some((own, other)) = self.number.zip(finder).filter(|(own, finder)| own != finder) {
            let found = format!("Rider {own}'s find is said to be rider {other}'s.");
            let cause = "In the line for a find, print the same number as in the prompt.".to_owned();
            let evidence = self.evidence(&format!("Rider {own} finds the {piece}."), &found, lines);
            self.ledger.break_rule(Rule::TurnOrder, Evidence { cause, ..evidence });
        }
        let phrases = match self.held_before.lacks_for(piece) {
            _ if self.held_before.holds(piece) => return,
            Some(_) => CANNOT_OBTAIN,
            None => NOW_HAVE,
        };
        if let Some(other) = reply::misnamed_piece(told, phrases, piece) {
            let found = format!("The {piece} is found, but the {other} is named.");
            let cause = "In each line about a find, print ITEMS[roll].".to_owned();
            let evidence = self.evidence(&format!("Each line names the {piece}."), &found, lines);
            self.ledger.break_rule(Rule::Finding, Evidence { cause, ..evidence });
        }
    }

    fn judge_find(
        &mut self,
        piece: Piece,
        said: Option<Claim>,
        holdings: Option<Vec<Listed>>,
        lines: &[Line],
    ) {
        let (before, after) = (self.held_before, self.held_before.after_finding(piece));
        let on_top = STACKS.iter().find(|stack| stack.top == piece).map(|stack| stack.gaining);
        let (rule, due, expected) = match before.lacks_for(piece) {
            _ if before.holds(piece) => {
                (Rule::Duplicates, Claim::AlreadyHeld, format!("The rider has the {piece} already."))
            }
            Some(under) => (
                on_top.unwrap_or(Rule::Finding),
                Claim::Blocked,
                format!("The {piece} is not gained without the {under}."),
            ),
            None => (on_top.unwrap_or(Rule::Finding), Claim::Gained, format!("The {piece} is gained.")),
        };
        let times_listed =
            holdings.as_ref().map(|list| list.iter().filter(|listed| listed.piece == piece).count());
        // "Sorry, you have that" reads as a refusal, but is a fair way to report a duplicate.
        let is_missaid =
            said.is_some_and(|said| said != due && (said, due) != (Claim::Blocked, Claim::AlreadyHeld));
        let found = match (times_listed, said) {
            (Some(0), _) if after.holds(piece) => Some("is not among the rider's pieces after it is found"),
            (Some(1..), _) if !after.holds(piece) => Some("is gained without the piece that goes under it"),
            (Some(2..), _) => Some("is listed twice"),
            (_, Some(Claim::Gained)) if is_missaid => Some("is wrongly said to be gained"),
            (_, Some(Claim::AlreadyHeld)) if is_missaid => Some("is wrongly said to be held already"),
            (_, Some(Claim::Blocked)) if is_missaid => Some("is wrongly refused"),
            _ => None,
        };
        match found {
            Some(found) => {
                let pieces = with_stacks([piece].into_iter());
                self.break_or_doubt(rule, pieces, &expected, &format!("The {piece} {found}."), lines);
            }
            None if times_listed.is_none() && said.is_none() => {}
            None if Some(rule) == on_top => self.ledger.keep_side(rule, due == Claim::Gained),
            None => self.ledger.keep(rule),
        }
        let has_list = holdings.is_some();
        self.judge_holdings(after, Some(piece), holdings, lines);
        if let Some(said) = said.filter(|_| !has_list) {
            // A refusal may be of a duplicate, and so says only that nothing has changed.
            self.gear[self.seat] =
                if said == Claim::Blocked { before } else { before.pieces().chain([piece]).collect() };
            if said != Claim::Blocked {
                self.doubts[self.seat] = self.doubts[self.seat].without(piece);
            }
        }
    }

    /// Judges the list of what the rider holds. The piece `in_play` is left out, since another rule covers
    /// it.
    fn judge_holdings(
        &mut self,
        due: Gear,
        in_play: Option<Piece>,
        holdings: Option<Vec<Listed>>,
        lines: &[Line],
    ) {
        let Some(list) = self.judge_list(due, holdings, lines) else { return };
        let others = |gear: Gear| in_play.map_or(gear, |piece| gear.without(piece));
        if others(gear_of(&list)) != others(due) {
            let found = format!("A rider's pieces change by themselves, to {}.", named(gear_of(&list)));
            let (changed, expected) =
                (difference(gear_of(&list), due), format!("The rider holds {}.", named(due)));
            self.break_or_doubt(Rule::Equipment, changed, &expected, &found, lines);
        } else if self.riders > 1 && others(due) != Gear::default() {
            self.ledger.keep(Rule::Equipment);
        }
    }

    /// Judges the form of the list that ends a turn, and takes its word for what the rider now holds.
    fn judge_list(
        &mut self,
        due: Gear,
        holdings: Option<Vec<Listed>>,
        lines: &[Line],
    ) -> Option<Vec<Listed>> {
        self.gear[self.seat] = holdings.as_deref().map_or(due, gear_of);
        let Some(list) = holdings else {
            // Nothing needs no list, and nor does a winner.
            if due != Gear::default() && !due.is_complete() {
                let expected = format!("A list of {}.", named(due));
                self.break_rule(Rule::List, &expected, "The list of the rider's pieces is missing.", lines);
            }
            return None;
        };
        self.ledger.keep(Rule::List);
        self.doubts[self.seat] = Gear::default();
        let headed = lines.iter().rfind(|line| reply::is_heading(line)).and_then(rider_in);
        if let Some((own, other)) = self.number.zip(headed).filter(|(own, headed)| own != headed) {
            let found = format!("Rider {own}'s list is said to be rider {other}'s.");
            let cause = "In the list's heading, print the same number as in the prompt.".to_owned();
            let evidence = self.evidence(&format!("The list is rider {own}'s."), &found, lines);
            self.ledger.break_rule(Rule::TurnOrder, Evidence { cause, ..evidence });
        }
        self.judge_numbers(&list, lines);
        Some(list)
    }

    fn judge_numbers(&mut self, list: &[Listed], lines: &[Line]) {
        if let Some(numbering::Mistake { piece, found, cause }) = numbering::mistake_in(list) {
            let evidence = self.evidence(&format!("The {piece} is number {}.", piece as u8), &found, lines);
            self.ledger.break_rule(Rule::Numbers, Evidence { cause: cause.to_owned(), ..evidence });
        } else if numbering::is_plainly_right(list) {
            self.ledger.keep(Rule::Numbers);
        }
    }

    /// Judges what a caught rider is offered.
    fn judge_offer(&mut self, lines: &[Line]) {
        self.rolls.push(CAUGHT);
        let (list, held) = (reply::offer_in(lines), self.held_before);
        let (offered, due) = (gear_of(&list), held.discards().collect::<Gear>());
        let expected = format!("The choice is {}.", named(due));
        let mut rest = offered;
        for Stack { under, top, keeping, .. } in
            STACKS.into_iter().filter(|it| held.holds(it.under) && held.holds(it.top))
        {
            if offered.holds(under) {
                self.break_or_doubt(
                    keeping,
                    [top].into_iter().filter(|&top| !offered.holds(top)).collect(),
                    &expected,
                    &format!("The {under} is offered from under the {top}."),
                    lines,
                );
            } else {
                self.ledger.keep(keeping);
            }
            rest = rest.without(under);
        }
        if held == Gear::default() {
            let found = "A rider with nothing is asked which piece to lose.";
            self.break_or_doubt(Rule::NothingToLose, self.doubted_before, "The turn ends.", found, lines);
        } else if rest != due {
            let found = format!("A caught rider is offered the wrong pieces: {}.", named(offered));
            self.break_or_doubt(Rule::DiscardList, difference(rest, due), &expected, &found, lines);
        } else {
            // The rule must be seen both with and without a blanket or a jacket that nothing rests on.
            self.ledger.keep_side(Rule::DiscardList, STACKS.iter().any(|stack| due.holds(stack.under)));
        }
        self.judge_numbers(&list, lines);
    }

    fn judge_discard(&mut self, choice: Option<Listed>, lines: &[Line]) {
        let (told, holdings) = self.split_off_holdings(lines);
        let due = choice.map_or(self.held_before, |listed| self.held_before.without(listed.piece));
        self.ledger.has_discarded = true;
        for (seat, (doubts, gear)) in self.doubts.iter_mut().zip(&self.gear).enumerate() {
            let is_touched = |&piece: &Piece| seat == self.seat || choice.is_some_and(|it| it.piece == piece);
            *doubts = doubts.pieces().chain(gear.pieces().filter(is_touched)).collect();
        }
        let listed = self.judge_list(due, holdings, lines).as_deref().map(gear_of);
        let Some(Listed { piece, number }) = choice else { return };
        let is_named = told.iter().flat_map(pieces_in).any(|said| said.piece == piece);
        let selected = told.iter().filter(|line| line.says(SELECTED)).flat_map(pieces_in).next();
        let found = match (selected, listed) {
            (Some(said), _) if !is_named => {
                Some(format!("The {piece} is chosen, but the {} is named.", said.piece))
            }
            (_, Some(left)) if left != due => {
                Some(format!("After the {piece} is chosen, the rider has {}.", named(left)))
            }
            _ => None,
        };
        // If the piece is listed under a wrong number, that is why another goes. But the right one may go too.
        let is_misnumbered = number.is_some_and(|number| number != piece as i128);
        if let Some(found) = found {
            let evidence =
                self.evidence(&format!("The {piece} is lost, which leaves {}.", named(due)), &found, lines);
            if !is_misnumbered {
                self.ledger.break_rule(Rule::Discard, evidence);
            } else if is_named && listed.is_some_and(|left| left.holds(piece)) {
                self.ledger.doubt_rule(Rule::Discard, evidence);
            } else {
                self.ledger.do_numbers_mislead = true;
            }
            if selected.is_none() && !is_named {
                self.miss_discard_line(piece, told, lines);
            }
            return;
        }
        // Losing piece 0 proves nothing, since a program that ignores the choice may lose that one too.
        if listed.is_some() && piece != Piece::Blanket {
            self.ledger.keep(Rule::Discard);
        }
        if is_named {
            self.ledger.keep(Rule::DiscardLine);
        } else {
            self.miss_discard_line(piece, told, lines);
        }
    }

    /// A line that names another piece is the discard's fault, and is not missing.
    fn miss_discard_line(&mut self, piece: Piece, told: &[Line], lines: &[Line]) {
        if told.iter().flat_map(pieces_in).next().is_none() {
            let expected = format!("A line that says that the {piece} is discarded.");
            self.break_rule(Rule::DiscardLine, &expected, "The line for a discard is missing.", lines);
        }
    }

    /// Judges whether the race should have ended with this turn. Returns whether it is over by the rules or by the
    /// program's word.
    pub fn judge_win(&mut self, lines: &[Line], goes_on: bool) -> bool {
        let held = self.gear[self.seat];
        // A line that speaks of winning does not name a winner if another prompt follows it.
        let win = lines.iter().rfind(|line| is_win(line)).filter(|_| !goes_on);
        let found = match (held.is_complete(), win) {
            (true, _) if goes_on => "The race goes on after a rider has all six pieces.",
            (false, Some(_)) => "The program names a winner too soon.",
            (true, Some(line)) if self.names_another(line) => "The program names the wrong winner.",
            (true, Some(_)) => {
                self.ledger.keep_side(Rule::Win, self.seat > 0);
                return true;
            }
            (is_complete, None) => return is_complete,
        };
        let expected = if held.is_complete() {
            "This rider wins, and the race ends.".to_owned()
        } else {
            format!("The race goes on, as the rider holds only {}.", named(held))
        };
        let lines = &lines[lines.len().saturating_sub(10)..];
        let is_misnamed = held.is_complete() && !goes_on;
        let is_doubted = |piece| self.doubts[self.seat].holds(piece) && held.holds(piece) == goes_on;
        if is_misnamed || !Piece::ALL.into_iter().any(is_doubted) {
            self.break_rule(Rule::Win, &expected, found, lines);
        } else {
            self.ledger.doubt_rule(Rule::Win, self.evidence(&expected, found, lines));
            self.ledger.keep_side(Rule::Win, self.seat > 0);
        }
        true
    }

    fn names_another(&self, line: &Line) -> bool {
        let own: Vec<&str> = self.labels[self.prompted].split(' ').collect();
        let mut others =
            self.labels.iter().flat_map(|label| label.split(' ')).filter(|word| !own.contains(word));
        match self.number {
            Some(number) => {
                rider_in(line).is_some_and(|named| named != number && named != self.seat as i128 + 1)
            }
            None => others.any(|name| line.names(name)),
        }
    }
}
