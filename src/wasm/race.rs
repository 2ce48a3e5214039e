//! The `RiderGame` handle.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{JsResult, arguments, error, race_setup, records, typed};
use crate::dungeon::game::refusal::{MOST_INPUTS, Refusal};
use crate::fresh_seed;
use crate::rider::{Input, Piece, Race, write_rolls};
use crate::save::Saved;
use crate::save::journal::Journal;
use crate::view::JournalPage;
use crate::view::race::RaceView;

/// One rider race. Each action returns the view, with the log entries it added, or throws and changes nothing.
#[wasm_bindgen]
pub struct RiderGame {
    race: Race,
    journal: Option<Journal>,
}

#[wasm_bindgen]
impl RiderGame {
    /// Starts a race.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "RaceSetup")] setup: &JsValue) -> JsResult<RiderGame> {
        Ok(Race::new(race_setup::read(setup)?).into())
    }

    /// Replays a record.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] record: &JsValue,
    ) -> JsResult<RiderGame> {
        match records::open(record)? {
            Saved::Race(race) => Ok((*race).into()),
            Saved::Dungeon(_) => Err(error("This is a saved dungeon, not a race.")),
        }
    }

    /// A new race at the same table, which keeps the tally of wins.
    pub fn rematch(&self) -> JsResult<RiderGame> {
        Ok(self.race.rematch(fresh_seed().map_err(error)?).into())
    }

    /// The race as it stands.
    pub fn view(&self) -> JsResult<Ts<RaceView>> {
        typed(&RaceView::since(&self.race, 0))
    }

    /// Looks for an item.
    pub fn roll(&mut self) -> JsResult<Ts<RaceView>> {
        self.input(Input::Roll)
    }

    /// Gives up a piece, by its number, after being caught.
    pub fn discard(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] piece: &JsValue,
    ) -> JsResult<Ts<RaceView>> {
        let piece = Piece::numbered(arguments::whole(piece, "A piece")?);
        self.input(Input::Discard(piece.ok_or_else(|| error("A piece is a number from 0 to 5."))?))
    }

    /// Rolls or discards as a bot would.
    #[wasm_bindgen(js_name = playBest)]
    pub fn play_best(&mut self) -> JsResult<Ts<RaceView>> {
        self.input(self.race.best_input())
    }

    /// Plays for everyone until a person has a real discard to choose, or the race ends.
    pub fn skip(&mut self) -> JsResult<Ts<RaceView>> {
        self.play_on(Race::skip_to_choice)
    }

    /// Plays the bots' turns, until it is a person's or the race ends.
    #[wasm_bindgen(js_name = skipBots)]
    pub fn skip_bots(&mut self) -> JsResult<Ts<RaceView>> {
        self.play_on(Race::skip_bots)
    }

    /// Every roll so far, like "0,1,6".
    pub fn rolls(&self) -> String {
        write_rolls(self.race.log.iter().filter_map(|entry| entry.roll))
    }

    /// The rolls that the set-up scripted, whether or not they have been used yet.
    pub fn script(&self) -> String {
        write_rolls(self.race.setup.script.iter().copied())
    }

    /// The race as the terminal program prints it.
    pub fn transcript(&self) -> String {
        self.race.transcript()
    }

    /// The whole record, for `restore`.
    pub fn record(&self) -> String {
        self.race.record()
    }

    /// The part of the record that is new since the last call.
    pub fn journal(&mut self) -> JsResult<Ts<JournalPage>> {
        typed(&records::next_page(&mut self.journal, &self.race))
    }

    /// The record packed for a URL, with the turns so far or without. Throws if it is too long.
    pub fn link(
        &self,
        #[wasm_bindgen(js_name = withInputs, unchecked_param_type = "boolean")] with_inputs: &JsValue,
    ) -> JsResult<String> {
        records::link(&self.race, with_inputs)
    }
}

impl RiderGame {
    fn check_input_limit(&self) -> JsResult<()> {
        if self.race.log.len() < MOST_INPUTS { Ok(()) } else { Err(error(Refusal::TooManyInputs)) }
    }

    fn play_on(&mut self, play: fn(&mut Race)) -> JsResult<Ts<RaceView>> {
        self.check_input_limit()?;
        let entries = self.race.log.len();
        play(&mut self.race);
        typed(&RaceView::since(&self.race, entries))
    }

    fn input(&mut self, input: Input) -> JsResult<Ts<RaceView>> {
        self.check_input_limit()?;
        self.race.play(input).map_err(error)?;
        typed(&RaceView::since(&self.race, self.race.log.len() - 1))
    }
}

impl From<Race> for RiderGame {
    fn from(race: Race) -> Self {
        Self { race, journal: None }
    }
}
