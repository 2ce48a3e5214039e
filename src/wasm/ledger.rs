//! The handle that holds all of a player's stints.

use std::cell::Cell;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::choice::read_date;
use super::results::read_filed;
use super::{JsResult, decoded, typed};
use crate::dungeon::terms::Date;
use crate::results::ledger;
use crate::results::streak::Days;
use crate::view::island::IslandView;
use crate::view::results::{HabitView, ScoreView};

/// All of a player's stints. It knows which of them count towards each result.
#[wasm_bindgen]
#[derive(Default)]
pub struct Ledger {
    stints: ledger::Ledger,
    /// The streak as last worked out, and for which day. After years of play that takes a frame.
    streak: Cell<Option<(Date, usize)>>,
}

#[wasm_bindgen]
impl Ledger {
    /// One with no stints.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Each stint replaces any that has its id.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "FiledStint[]")] stints: &JsValue,
    ) -> JsResult<()> {
        for filed in read_filed(stints)? {
            self.stints.add(filed);
            self.streak.set(None);
        }
        Ok(())
    }

    /// Every stint that counts towards the result of an origin's key.
    #[wasm_bindgen(js_name = stintsOn, unchecked_return_type = "Stint[]")]
    pub fn stints_on(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] key: &JsValue,
    ) -> JsResult<JsValue> {
        let key: Option<String> = decoded(key, "The key")?;
        Ok(serde_wasm_bindgen::to_value(&self.stints.stints_on(None, key.as_deref()))?)
    }

    /// The result of a date: that of the hunt with the best medal, among those played as its daily.
    #[wasm_bindgen(js_name = bestOfDay)]
    pub fn best_of_day(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue,
    ) -> JsResult<Option<Ts<ScoreView>>> {
        let hunts = self.stints.daily_hunts_of(read_date(date)?);
        ScoreView::best_of_day(&hunts).map(|score| typed(&score)).transpose()
    }

    /// The streak and the rest.
    pub fn habit(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] today: &JsValue,
    ) -> JsResult<Ts<HabitView>> {
        typed(&HabitView::of(&self.stints.daily_hunts(), read_date(today)?))
    }

    /// `habit(today).streak`, without the cost of listing every day.
    pub fn streak(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] today: &JsValue,
    ) -> JsResult<usize> {
        let today = read_date(today)?;
        let streak = match self.streak.get() {
            Some((day, streak)) if day == today => streak,
            _ => Days::of(&self.stints.daily_hunts(), today).streak(),
        };
        self.streak.set(Some((today, streak)));
        Ok(streak)
    }

    /// Whether a date's hunt was won too early for the streak, and a win today would count.
    #[wasm_bindgen(js_name = isDue)]
    pub fn is_due(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] today: &JsValue,
    ) -> JsResult<bool> {
        let habit = HabitView::of(&self.stints.daily_hunts_of(read_date(date)?), read_date(today)?);
        Ok(habit.days.iter().any(|day| day.is_due))
    }

    /// The island's regions, hunts and medals, and where the player stands.
    pub fn island(&self) -> JsResult<Ts<IslandView>> {
        typed(&IslandView::of(&|map, key| JsResult::Ok(self.stints.stints_on(Some(map), key.as_deref())))?)
    }

    /// The keys of the maps that have been played, or watched.
    #[wasm_bindgen(js_name = playedKeys)]
    pub fn played_keys(&self) -> Vec<String> {
        self.stints.keys().cloned().collect()
    }

    /// The medal that each game has earned, by its id.
    #[wasm_bindgen(js_name = medalsByGame, unchecked_return_type = "Map<string, Medal>")]
    pub fn medals_by_game(&self) -> JsResult<JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.stints.medals_by_game())?)
    }
}
