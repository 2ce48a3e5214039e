//! A race in progress: turns, rolls and discards.

use super::gear::{Gear, Piece, SIDES};
use super::odds;
use super::setup::{MOST_RIDERS, Setup, typed_number};
use crate::random::Random;

/// One input to a race. A race is its set-up plus its inputs, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Look for an item.
    Roll,
    /// Give up this piece, after being caught.
    Discard(Piece),
}

/// One thing that happened to the rider whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Found this piece, and took it.
    Gained(Piece),
    /// Found this piece, and had it already.
    AlreadyHeld(Piece),
    /// Found this piece, but lacks the one that goes under it.
    Blocked(Piece),
    /// Rolled a 6.
    Caught,
    /// Had nothing to give up.
    NothingToLose,
    /// Gave up this piece.
    Discarded(Piece),
    /// Ended the turn holding this.
    TurnEnded(Gear),
    /// Holds all six pieces.
    Won,
}

/// Why an input had no effect. It displays as a line that says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Someone has won.
    #[error("The race is over.")]
    RaceOver,
    /// The rider must roll.
    #[error("Only 0 looks for an item, so enter 0.")]
    MustRoll,
    /// The rider must give up one of these.
    #[error("Enter the number of a piece you can lose: {}.", numbers(.0))]
    MustDiscard(Vec<Piece>),
}

fn numbers(pieces: &[Piece]) -> String {
    pieces.iter().map(|&piece| (piece as u8).to_string()).collect::<Vec<_>>().join(", ")
}

/// An input that was played, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub rider: usize,
    /// The turn, counted from 1. A discard belongs to the turn of its roll.
    pub turn: usize,
    pub input: Input,
    pub roll: Option<u8>,
    pub events: Vec<Event>,
}

/// One race.
#[derive(Clone, Debug)]
pub struct Race {
    pub(crate) setup: Setup,
    pub(crate) names: Vec<String>,
    pub(crate) log: Vec<Entry>,
    /// `equipment[rider][piece]` is whether that rider holds that piece.
    equipment: [[bool; 6]; MOST_RIDERS],
    dice: Dice,
    rider: usize,
    is_caught: bool,
}

impl Race {
    /// Starts a race, with the first seat to roll.
    pub fn new(setup: Setup) -> Self {
        Self {
            names: setup.names(),
            dice: Dice::new(setup.seed),
            setup,
            log: Vec::new(),
            equipment: Default::default(),
            rider: 0,
            is_caught: false,
        }
    }

    /// Plays one input and adds it to the record. A refusal changes nothing.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        let gear = self.gear_of(self.rider);
        let (roll, after, mut events) = match input {
            Input::Roll if !self.is_caught && self.winner().is_none() => {
                let roll = self.dice.roll(&self.setup.script);
                let (after, events) = search_shed(gear, roll);
                (Some(roll), after, events)
            }
            Input::Discard(piece) if self.discards().contains(&piece) => {
                (None, gear.without(piece), vec![Event::Discarded(piece)])
            }
            Input::Roll | Input::Discard(_) => return Err(self.refusal()),
        };
        let rider = self.rider;
        self.equipment[rider] = after.0;
        self.is_caught = events == [Event::Caught];
        if !self.is_caught {
            events.push(Event::TurnEnded(after));
            if after.is_complete() {
                events.push(Event::Won);
            } else {
                self.rider = self.next_rider();
            }
        }
        self.log.push(Entry { rider, turn: self.dice.rolled(), input, roll, events });
        Ok(())
    }

    /// Plays a typed answer to the current question.
    pub fn answer(&mut self, answer: &str) -> Result<(), Refusal> {
        let input = match typed_number(answer) {
            Some(number) if self.is_caught => Piece::numbered(number).map(Input::Discard),
            Some(0) => Some(Input::Roll),
            _ => None,
        };
        self.play(input.ok_or_else(|| self.refusal())?)
    }

    /// What the latest input led to.
    pub fn latest_events(&self) -> &[Event] {
        self.log.last().map_or(&[], |entry| &entry.events)
    }

    /// Each rider's equipment.
    pub fn gear(&self) -> Vec<Gear> {
        (0..self.names.len()).map(|rider| self.gear_of(rider)).collect()
    }

    /// Whose turn it is, counted from 0.
    pub fn rider(&self) -> usize {
        self.rider
    }

    /// The pieces that the rider must now choose among. Empty unless they have just been caught.
    pub fn discards(&self) -> Vec<Piece> {
        self.gear_of(self.rider).discards().filter(|_| self.is_caught).collect()
    }

    /// Who has won, counted from 0.
    pub fn winner(&self) -> Option<usize> {
        self.gear_of(self.rider).is_complete().then_some(self.rider)
    }

    /// The piece that would win the race on this rider's next roll. One who is caught must first lose another.
    pub(crate) fn winning_piece(&self, rider: usize) -> Option<Piece> {
        let can_win = self.winner().is_none() && !(self.is_caught && rider == self.rider);
        Piece::ALL
            .into_iter()
            .find(|&piece| can_win && self.gear_of(rider).after_finding(piece).is_complete())
    }

    /// Whether the latest roll was the first one past the end of the scripted rolls.
    pub fn script_just_ran_out(&self) -> bool {
        self.log.last().is_some_and(|entry| self.ends_script(entry))
    }

    pub(crate) fn ends_script(&self, entry: &Entry) -> bool {
        let scripted = self.setup.script.len();
        scripted > 0 && entry.roll.is_some() && entry.turn == scripted + 1
    }

    /// How a bot plays: it rolls, or makes the discard that lets it finish soonest on average.
    pub fn best_input(&self) -> Input {
        let discard = odds::best_discard(self.gear_of(self.rider)).filter(|_| self.is_caught);
        discard.map_or(Input::Roll, Input::Discard)
    }

    /// Each rider's exact chance to win, if everyone plays as [`Self::best_input`] does.
    pub fn chances(&self) -> Vec<f64> {
        match self.best_input() {
            Input::Discard(piece) => self.chances_after_discarding(piece),
            Input::Roll => odds::chances(&self.gear(), self.rider),
        }
    }

    pub(crate) fn chances_after_discarding(&self, piece: Piece) -> Vec<f64> {
        let mut gear = self.gear();
        gear[self.rider] = gear[self.rider].without(piece);
        odds::chances(&gear, self.next_rider())
    }

    /// Plays for everyone until a person has two or more pieces to choose from, or the race ends.
    pub fn skip_to_choice(&mut self) {
        let is_real_choice = |race: &Self| !race.setup.seats[race.rider].is_bot && race.discards().len() > 1;
        while !is_real_choice(self) && self.play(self.best_input()).is_ok() {}
    }

    /// Plays the bots' turns, until it is a person's or the race ends.
    pub fn skip_bots(&mut self) {
        while self.setup.seats[self.rider].is_bot && self.play(self.best_input()).is_ok() {}
    }

    /// The same table with new dice, and this race's win added to its tally.
    pub fn rematch(&self, seed: u64) -> Self {
        let mut seats = self.setup.seats.clone();
        seats.iter_mut().enumerate().for_each(|(rider, seat)| seat.wins = self.wins(rider));
        Self::new(Setup { seats, seed, script: Vec::new() })
    }

    /// The races that `rider` has won at this table, this one included.
    pub(crate) fn wins(&self, rider: usize) -> usize {
        self.setup.seats[rider].wins.saturating_add(usize::from(self.winner() == Some(rider)))
    }

    pub(crate) fn turns(&self) -> usize {
        self.dice.rolled()
    }

    fn gear_of(&self, rider: usize) -> Gear {
        Gear(self.equipment[rider])
    }

    fn next_rider(&self) -> usize {
        (self.rider + 1) % self.names.len()
    }

    fn refusal(&self) -> Refusal {
        match self.winner() {
            Some(_) => Refusal::RaceOver,
            None if self.is_caught => Refusal::MustDiscard(self.discards()),
            None => Refusal::MustRoll,
        }
    }
}

fn search_shed(gear: Gear, roll: u8) -> (Gear, Vec<Event>) {
    match Piece::numbered(roll.into()) {
        Some(piece) if gear.holds(piece) => (gear, vec![Event::AlreadyHeld(piece)]),
        Some(piece) if gear.lacks_for(piece).is_some() => (gear, vec![Event::Blocked(piece)]),
        Some(piece) => (gear.after_finding(piece), vec![Event::Gained(piece)]),
        None if gear == Gear::default() => (gear, vec![Event::Caught, Event::NothingToLose]),
        None => (gear, vec![Event::Caught]),
    }
}

/// The die: scripted rolls first, then seeded ones.
#[derive(Clone, Debug)]
struct Dice {
    random: Random,
    rolled: usize,
}

impl Dice {
    fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), rolled: 0 }
    }

    fn rolled(&self) -> usize {
        self.rolled
    }

    fn roll(&mut self, script: &[u8]) -> u8 {
        self.rolled += 1;
        script.get(self.rolled - 1).copied().unwrap_or_else(|| self.random.below(SIDES) as u8)
    }
}
