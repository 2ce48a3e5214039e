//! Results across attempts and days, from the stints that a page has kept.

use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::catalog::local_date;
use super::{JsResult, arguments, decoded, error, typed};
use crate::results::attempts::Attempts;
use crate::results::keeping::Keeper;
use crate::results::merging::{self, MergedStint};
use crate::results::standing::Standing;
use crate::results::stint::{Filed, Stint, Time};
use crate::results::viewing::Viewing;
use crate::view::island::IslandView;
use crate::view::results::{HabitView, ResultView, ScoreView};

#[wasm_bindgen(typescript_custom_section)]
const FILED_STINT: &str =
    "/** A stint with an id of its own, its game's `mapKey()`, and its `info().from.key`. */
export type FiledStint = Stint & { id: string; map: string; resultKey?: string };";

/// The result of `game`, given every stint on its map.
#[wasm_bindgen(js_name = resultOf)]
pub fn result_of(
    #[wasm_bindgen(unchecked_param_type = "Standing")] standing: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Stint[]")] stints: &JsValue,
) -> JsResult<Ts<ResultView>> {
    typed(&ResultView::of(
        &read_standing(standing)?,
        &arguments::text(game, "A game")?,
        &read_stints(stints)?,
    ))
}

/// The best win among every stint on one map, with a hunt's medal. On a daily map, it is a first win.
#[wasm_bindgen(js_name = bestOf)]
pub fn best_of(
    #[wasm_bindgen(unchecked_param_type = "Stint[]")] stints: &JsValue,
) -> JsResult<Option<Ts<ScoreView>>> {
    ScoreView::best_of(&read_stints(stints)?).map(|score| typed(&score)).transpose()
}

/// The result of a date, given the stints of each of its hunts: the one with the better medal.
#[wasm_bindgen(js_name = bestOfDay)]
pub fn best_of_day(
    #[wasm_bindgen(unchecked_param_type = "Stint[][]")] hunts: &JsValue,
) -> JsResult<Option<Ts<ScoreView>>> {
    let hunts: Vec<Vec<Stint>> = decoded(hunts, "The stints")?;
    ScoreView::best_of_day(&hunts).map(|score| typed(&score)).transpose()
}

/// The streak and the rest, given the stints of each daily hunt that was played.
#[wasm_bindgen(js_name = habitOf)]
pub fn habit_of(
    #[wasm_bindgen(unchecked_param_type = "Stint[][]")] hunts: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] today: &JsValue,
) -> JsResult<Ts<HabitView>> {
    let hunts: Vec<Vec<Stint>> = decoded(hunts, "The stints")?;
    typed(&HabitView::of(&hunts, arguments::text(today, "A date")?.parse().map_err(error)?))
}

/// The island's regions, hunts and medals, and where the player stands. `stintsOn` gives every stint on one map. It is
/// told the map's key, and the key of its results if it has one.
#[wasm_bindgen(js_name = islandOf)]
pub fn island_of(
    #[wasm_bindgen(js_name = stintsOn, unchecked_param_type = "(mapKey: string, key?: string) => Stint[]")]
    stints_on: &JsValue,
) -> JsResult<Ts<IslandView>> {
    let stints_on: &js_sys::Function =
        stints_on.dyn_ref().ok_or_else(|| error("`stintsOn` must be a function."))?;
    typed(&IslandView::of(&|map_key, key| {
        read_stints(&stints_on.call2(&JsValue::UNDEFINED, &map_key.into(), &key.into())?)
    })?)
}

/// The stint to keep for a game that has just been opened, if it brought any play with it.
#[wasm_bindgen(js_name = stintOnOpening)]
pub fn stint_on_opening(
    #[wasm_bindgen(unchecked_param_type = "Standing")] standing: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Stint[]")] stints: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Arrival")] arrival: JsValue,
) -> JsResult<Option<Ts<Stint>>> {
    let (standing, arrival) = (read_standing(standing)?, decoded(&arrival, "The arrival")?);
    keep(&standing, game, stints, |keeper| keeper.on_opening(&standing, arrival))
}

/// The stint to keep after an input, if it was play. If that has the `startedAt` of `current`, it replaces it.
#[wasm_bindgen(js_name = stintAfterInput)]
pub fn stint_after_input(
    #[wasm_bindgen(unchecked_param_type = "Standing")] before: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Standing")] after: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Stint[]")] stints: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Stint")] current: JsValue,
) -> JsResult<Option<Ts<Stint>>> {
    let (before, after) = (read_standing(before)?, read_standing(after)?);
    let current: Option<Stint> = decoded(&current, "The current stint")?;
    keep(&after, game, stints, |keeper| keeper.after_input(&before, &after, current.as_ref()))
}

/// What has been seen of a hunt, given what was before and the game that is open. Keep it until the hunt is won, and
/// add its fields to the standings given to `stintAfterInput`.
#[wasm_bindgen(js_name = viewingAfter)]
pub fn viewing_after(
    #[wasm_bindgen(unchecked_param_type = "Viewing[]")] earlier: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Standing")] standing: &JsValue,
    #[wasm_bindgen(js_name = isOnScreen, unchecked_param_type = "boolean")] is_on_screen: &JsValue,
) -> JsResult<Ts<Viewing>> {
    let earlier: Vec<Viewing> = decoded(earlier, "The viewings")?;
    let seen_on = arguments::flag(is_on_screen, "isOnScreen")?.then(local_date).transpose()?;
    typed(&Viewing::after(&earlier, read_standing(standing)?.is_unmarked, seen_on))
}

/// What to store so that `theirs` are merged into `ours`, and no win loses its medal.
#[wasm_bindgen(js_name = mergeStints)]
pub fn merge_stints(
    #[wasm_bindgen(unchecked_param_type = "FiledStint[]")] ours: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "FiledStint[]")] theirs: &JsValue,
) -> JsResult<Vec<Ts<MergedStint>>> {
    merging::merge(&read_filed(ours)?, &read_filed(theirs)?).iter().map(typed).collect()
}

/// Which of the stored `games` on one map to carry on with, if any. List the newest first.
#[wasm_bindgen(js_name = gameToResume)]
pub fn game_to_resume(
    #[wasm_bindgen(unchecked_param_type = "string[]")] games: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Stint[]")] stints: &JsValue,
) -> JsResult<Option<String>> {
    let games: Vec<String> = decoded(games, "The games")?;
    Ok(Attempts::of_either_mode(&read_stints(stints)?).to_resume(&games, local_date()?))
}

/// Whether another's game would give away a day's hunt that the player can still win in time.
#[wasm_bindgen(js_name = wouldSpoil)]
pub fn would_spoil(
    #[wasm_bindgen(unchecked_param_type = "Standing")] standing: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Stint[]")] stints: &JsValue,
) -> JsResult<bool> {
    let (standing, stints) = (read_standing(standing)?, read_stints(stints)?);
    Ok(Attempts { mode: standing.mode(), stints: &stints }.is_spoilt_by(&standing, local_date()?))
}

/// The milliseconds until the next daily hunt, at local midnight. A day may have 23 hours, or 25.
#[wasm_bindgen(js_name = timeToNextHunt)]
pub fn time_to_next_hunt() -> f64 {
    midnight_after(1).0 - js_sys::Date::now()
}

/// The start of the local day that is `days` after today.
fn midnight_after(days: i32) -> Time {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as i32, now.get_date() as i32 + days);
    Time(js_sys::Date::new_with_year_month_day(now.get_full_year(), month, day).get_time())
}

fn read_standing(standing: &JsValue) -> JsResult<Standing> {
    decoded(standing, "The standing")
}

fn read_stints(stints: &JsValue) -> JsResult<Vec<Stint>> {
    decoded(stints, "The stints")
}

pub(super) fn read_filed(stints: &JsValue) -> JsResult<Vec<Filed>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Names {
        id: String,
        map: String,
        result_key: Option<String>,
    }
    let names: Vec<Names> = decoded(stints, "The stints")?;
    let filed = |(Names { id, map, result_key }, stint)| Filed { id, map, result_key, stint };
    Ok(names.into_iter().zip(read_stints(stints)?).map(filed).collect())
}

fn keep(
    standing: &Standing,
    game: &JsValue,
    stints: &JsValue,
    stint_to_keep: impl FnOnce(Keeper) -> Option<Stint>,
) -> JsResult<Option<Ts<Stint>>> {
    let keeper = Keeper {
        attempts: Attempts { mode: standing.mode(), stints: &read_stints(stints)? },
        game: &arguments::text(game, "A game")?,
        clock: Time(js_sys::Date::now()),
        today: local_date()?,
        midnight: midnight_after(0),
    };
    stint_to_keep(keeper).map(|stint| typed(&stint)).transpose()
}
