//! The `DungeonGame` handle.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::progress::Progress;
use super::{JsResult, arguments, decoded, error, maps, records, typed};
use crate::dungeon::catalog;
use crate::dungeon::game::other_mode::in_mode;
use crate::dungeon::game::refusal::MOST_INPUTS;
use crate::dungeon::game::replay::Replay;
use crate::dungeon::terms::{Mode, Origin};
use crate::dungeon::{Diagnostics, Game, Hunt, Input, Map, Mark, Reader};
use crate::random::Seed;
use crate::results::standing::Standing;
use crate::save::Saved;
use crate::save::journal::Journal;
use crate::view::dungeon::{DungeonView, Viewer};
use crate::view::earlier::EarlierView;
use crate::view::editor::ProblemsView;
use crate::view::hunt::SupposedClue;
use crate::view::info::GameInfo;
use crate::view::marks::MarksView;
use crate::view::replay::ReplayView;
use crate::view::rooms::Positions;
use crate::view::{JournalPage, strings};

const TOO_MANY_MOVES: &str = "The text has more than 3,000,000 moves, which is the most that a game here takes. The terminal program plays them all.";

/// One game of the dungeon. Each action returns a view of what it changed, or throws and changes nothing.
#[wasm_bindgen]
pub struct DungeonGame {
    viewer: Viewer,
    warnings: Diagnostics,
    journal: Option<Journal>,
}

#[wasm_bindgen]
impl DungeonGame {
    /// Reads a map to explore under fog, and plays any moves after it. A broken map throws a `MapError`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] map: &JsValue,
        #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnProgress")]
        on_progress: JsValue,
    ) -> JsResult<DungeonGame> {
        Self::read(map, &on_progress, |map| Ok(Game::new(map)))
    }

    /// Reads a map as a hunt. Throws too if it has over 500 rooms, or is known to have no sure win.
    pub fn hunt(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] map: &JsValue,
        #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnProgress")]
        on_progress: JsValue,
    ) -> JsResult<DungeonGame> {
        Self::read(map, &on_progress, |map| Game::hunt(map).map_err(error))
    }

    /// A new game on the built-in or seeded map that an origin names. Any day of the book opens, even one to come.
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "Origin")] origin: &JsValue,
        #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnDigging")]
        on_progress: JsValue,
    ) -> JsResult<DungeonGame> {
        Self::of_origin(arguments::origin(origin)?, &on_progress)
    }

    /// A hunt whose par cannot be beaten without a guess. Without a seed, a new one. Another release may give
    /// another hunt for a seed, so share its `link`.
    #[wasm_bindgen(js_name = generateHunt)]
    pub fn generate_hunt(
        #[wasm_bindgen(unchecked_param_type = "Difficulty | (string & {})")] difficulty: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] seed: JsValue,
        #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnDigging")]
        on_progress: JsValue,
    ) -> JsResult<DungeonGame> {
        let difficulty = arguments::text(difficulty, "The difficulty")?.parse().map_err(error)?;
        Self::of_origin(Origin::SeededHunt { difficulty, seed: Seed(arguments::seed(&seed)?) }, &on_progress)
    }

    /// The book's hunt for a date like "2027-01-04". Throws for a date before No. 1.
    #[wasm_bindgen(js_name = dailyHunt)]
    pub fn daily_hunt(
        #[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue,
        #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnDigging")]
        on_progress: JsValue,
    ) -> JsResult<DungeonGame> {
        let date = arguments::text(date, "The date")?.parse().map_err(error)?;
        Self::of_origin(Origin::DailyHunt { date }, &on_progress)
    }

    /// A hunt of the tutorial, counted from 1.
    pub fn tutorial(
        #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
    ) -> JsResult<DungeonGame> {
        let number = arguments::whole(number, "The hunt's number")?;
        Self::of_origin(Origin::Tutorial { number }, &JsValue::UNDEFINED)
    }

    /// A fair map of 12 to 200 rooms. Without a seed, a new one.
    pub fn generate(
        #[wasm_bindgen(unchecked_param_type = "number")] rooms: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Difficulty | (string & {})")] difficulty: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] seed: JsValue,
    ) -> JsResult<DungeonGame> {
        let rooms = arguments::whole(rooms, "The number of rooms")?;
        let difficulty = arguments::text(difficulty, "The difficulty")?.parse().map_err(error)?;
        Ok(catalog::generate(rooms, difficulty, Seed(arguments::seed(&seed)?)).map_err(error)?.into())
    }

    /// A map of the campaign, counted from 1.
    pub fn campaign(
        #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
    ) -> JsResult<DungeonGame> {
        let number = arguments::whole(number, "The map's number")?;
        Self::of_origin(Origin::Campaign { number }, &JsValue::UNDEFINED)
    }

    /// Replays a record.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] record: &JsValue,
    ) -> JsResult<DungeonGame> {
        match records::open(record)? {
            Saved::Dungeon(game) => Ok((*game).into()),
            Saved::Race(_) => Err(error("This is a saved race, not a dungeon.")),
        }
    }

    /// A new game on the same map.
    pub fn restart(&self) -> DungeonGame {
        self.viewer.game.restarted().into()
    }

    /// A new game on the same map, as a hunt or under fog. Throws why not, if this one has been played or the map is
    /// one of the game's own.
    #[wasm_bindgen(js_name = playedAs)]
    pub fn played_as(
        &self,
        #[wasm_bindgen(unchecked_param_type = r#""explore" | "hunt""#)] mode: &JsValue,
    ) -> JsResult<DungeonGame> {
        let mode = Mode::named(&arguments::text(mode, "The mode")?);
        let mode = mode.ok_or_else(|| error("The mode is \"explore\" or \"hunt\"."))?;
        Ok(in_mode(&self.viewer.game, mode).map_err(error)?.into())
    }

    /// All that the player has seen.
    pub fn view(&self) -> JsResult<Ts<DungeonView>> {
        typed(&self.viewer.view())
    }

    /// What stays the same for the whole game.
    pub fn info(&self) -> JsResult<Ts<GameInfo>> {
        typed(&self.viewer.info())
    }

    /// The marks to draw: the player's own, and the assist's.
    pub fn marks(&self) -> JsResult<Ts<MarksView>> {
        typed(&self.viewer.marks())
    }

    /// The same for the same map in the same mode, whatever its title or the order of its lines. It depends on
    /// where the dragon is, so it is no part of a view.
    #[wasm_bindgen(js_name = mapKey)]
    pub fn map_key(&self) -> String {
        self.viewer.map_key()
    }

    /// What this game adds to its player's history; see `Stint`.
    pub fn standing(&self) -> JsResult<Ts<Standing>> {
        typed(&self.viewer.standing())
    }

    /// What the reader had to say about the map's text.
    pub fn warnings(&self) -> JsResult<Ts<ProblemsView>> {
        typed(&ProblemsView::from(&self.warnings))
    }

    /// Where to draw the rooms. They never move, unless the map is too large to be drawn whole.
    pub fn positions(
        &mut self,
        #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnProgress")]
        on_progress: JsValue,
    ) -> JsResult<Ts<Positions>> {
        let progress = Progress::new(&on_progress);
        typed(&self.viewer.positions(&mut |fraction| progress.report("drawing", fraction)))
    }

    /// Plays a line as the terminal would: a room's id, "0", or "?" for a hint.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] line: &JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        let input = Input::typed(&arguments::text(line, "A move")?);
        typed(&self.viewer.play(input.into_iter().collect()).map_err(error)?)
    }

    /// Takes an exit, or walks through visited rooms: to a visited room, or to the door of a new one.
    /// In a hunt it walks through any rooms but lairs, and throws rather than guess.
    #[wasm_bindgen(js_name = walkTo)]
    pub fn walk_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] room: &JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        typed(&self.viewer.walk_to(arguments::room(room)?).map_err(error)?)
    }

    /// The rooms that `walkTo` would enter.
    #[wasm_bindgen(js_name = routeTo)]
    pub fn route_to(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] room: &JsValue,
    ) -> JsResult<Vec<String>> {
        Ok(strings(self.viewer.game.route_to(arguments::room(room)?).map_err(error)?))
    }

    /// In a hunt: the clue that each other room would give if the dragon were in this one.
    #[wasm_bindgen(js_name = cluesIf)]
    pub fn clues_if(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] room: &JsValue,
    ) -> JsResult<Vec<Ts<SupposedClue>>> {
        let hunt = Hunt::of(&self.viewer.game).ok_or_else(|| error("Only a hunt shows its chart."))?;
        let room = arguments::room(room)?;
        SupposedClue::all(hunt, room)
            .ok_or_else(|| error(format!("This map has no room {room}.")))?
            .iter()
            .map(typed)
            .collect()
    }

    /// In a hunt: the rooms whose clue would tell these two lairs apart.
    #[wasm_bindgen(js_name = roomsTelling)]
    pub fn rooms_telling(
        &self,
        #[wasm_bindgen(js_name = lairA, unchecked_param_type = "string")] one: &JsValue,
        #[wasm_bindgen(js_name = lairB, unchecked_param_type = "string")] other: &JsValue,
    ) -> JsResult<Vec<String>> {
        let hunt = Hunt::of(&self.viewer.game).ok_or_else(|| error("Only a hunt shows its chart."))?;
        let (one, other) = (arguments::room(one)?, arguments::room(other)?);
        let missing = if self.viewer.game.map.plan.ids.room(one).is_none() { one } else { other };
        let rooms = hunt.rooms_telling(one, other);
        Ok(strings(rooms.ok_or_else(|| error(format!("This map has no room {missing}.")))?))
    }

    /// In a hunt: what the player knew after this many of their moves.
    #[wasm_bindgen(js_name = afterMoves)]
    pub fn after_moves(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> JsResult<Ts<EarlierView>> {
        let earlier = self.viewer.after_moves(arguments::whole(moves, "The number of moves")?);
        typed(&earlier.ok_or_else(|| error("This is no hunt, or it has not had that many moves."))?)
    }

    /// A finished hunt, a step at a time: the player's own run, or the soonest sure win if the dragon had been in
    /// this lair. It changes nothing.
    pub fn replay(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] lair: JsValue,
    ) -> JsResult<Ts<ReplayView>> {
        let lair = if arguments::is_absent(&lair) { None } else { Some(arguments::room(&lair)?) };
        typed(&self.viewer.replay(lair).map_err(error)?)
    }

    /// The hallways of the last 30 moves, oldest first, each as its two ends.
    #[wasm_bindgen(unchecked_return_type = "string[][]")]
    pub fn trail(&self) -> JsResult<JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.viewer.trail())?)
    }

    /// From now on, if the map has too many hallways to read, only the player's room lists its exits in a view.
    #[wasm_bindgen(js_name = thinIfDense)]
    pub fn thin_if_dense(&mut self) {
        self.viewer.thin_if_dense();
    }

    /// After a death under fog: shows the whole map. A retry then counts the fog as lifted.
    #[wasm_bindgen(js_name = showMap)]
    pub fn show_map(&mut self) -> JsResult<Ts<DungeonView>> {
        self.viewer.show_map();
        self.view()
    }

    /// Takes back one move, or as many as are given.
    pub fn undo(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] moves: JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        let moves =
            if arguments::is_absent(&moves) { 1 } else { arguments::whole(&moves, "The number of moves")? };
        self.input(Input::Undo(moves))
    }

    /// Makes again the last move taken back.
    pub fn redo(&mut self) -> JsResult<Ts<DungeonView>> {
        self.input(Input::Redo)
    }

    /// Takes back the last move, or the whole walk that it ended.
    #[wasm_bindgen(js_name = undoWalk)]
    pub fn undo_walk(&mut self) -> JsResult<Ts<DungeonView>> {
        typed(&self.viewer.undo_walk().map_err(error)?)
    }

    /// Makes again the last move taken back, or the whole walk that it began.
    #[wasm_bindgen(js_name = redoWalk)]
    pub fn redo_walk(&mut self) -> JsResult<Ts<DungeonView>> {
        typed(&self.viewer.redo_walk().map_err(error)?)
    }

    /// Tells a restored game of its walks, as `journal` last gave them.
    #[wasm_bindgen(js_name = restoreWalks)]
    pub fn restore_walks(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "[number, number][]")] walks: &JsValue,
    ) -> JsResult<()> {
        self.viewer.walks.0 = decoded(walks, "The walks")?;
        Ok(())
    }

    /// Marks a room that has been seen but not entered. A hunt shows its marks only while the lairs are hidden.
    pub fn mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] room: &JsValue,
        #[wasm_bindgen(unchecked_param_type = r#""suspect" | "safe" | "none""#)] mark: &JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        let mark = read_mark(mark)?;
        self.input(Input::Mark(arguments::room(room)?, mark))
    }

    /// In a hunt: leaves the lairs for the player to work out, or shows them again. While they are hidden, a walk
    /// avoids only pencilled suspects. A hint shows them for good. This is no input, and `restore` forgets it.
    #[wasm_bindgen(js_name = hideLairs)]
    pub fn hide_lairs(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        self.viewer.game.wants_lairs_hidden = arguments::flag(on, "The argument")?;
        typed(&self.viewer.play(Vec::new()).map_err(error)?)
    }

    /// The same as `mark`, by its name in a hunt.
    pub fn pencil(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] room: &JsValue,
        #[wasm_bindgen(unchecked_param_type = r#""suspect" | "safe" | "none""#)] mark: &JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        self.mark(room, mark)
    }

    /// Lifts the fog, or lets it fall again.
    pub fn reveal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        self.input(Input::Reveal(arguments::flag(on, "The argument")?))
    }

    /// Records that the player has seen the whole map elsewhere, such as in an editor. The fog stays.
    #[wasm_bindgen(js_name = noteMapSeen)]
    pub fn note_map_seen(&mut self) -> JsResult<Ts<DungeonView>> {
        typed(&self.viewer.note_map_seen())
    }

    /// Records whether the player wants suspects marked for them.
    pub fn assist(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) -> JsResult<Ts<DungeonView>> {
        self.input(Input::Assist(arguments::flag(on, "The argument")?))
    }

    /// The first 100 exits whose ids start with `prefix`.
    #[wasm_bindgen(js_name = exitsMatching)]
    pub fn exits_matching(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] prefix: &JsValue,
    ) -> JsResult<Vec<String>> {
        Ok(self.viewer.exits_matching(&arguments::text(prefix, "The prefix")?))
    }

    /// The game as the terminal program prints it.
    pub fn transcript(&self) -> String {
        self.viewer.game.transcript()
    }

    /// About how many bytes `transcript` would give. A short record can make gigabytes of it.
    #[wasm_bindgen(js_name = transcriptSize)]
    pub fn transcript_size(&self) -> f64 {
        self.viewer.transcript_size() as f64
    }

    /// The map as clean text.
    #[wasm_bindgen(js_name = mapText)]
    pub fn map_text(&self) -> String {
        self.viewer.game.map.to_string()
    }

    /// The whole record, for `restore`.
    pub fn record(&self) -> String {
        self.viewer.game.record()
    }

    /// The record of the same map with no moves, to play fresh.
    #[wasm_bindgen(js_name = freshRecord)]
    pub fn fresh_record(&self) -> String {
        Journal::whole_record(&self.viewer.game, false)
    }

    /// The part of the record that is new since the last call.
    pub fn journal(&mut self) -> JsResult<Ts<JournalPage>> {
        let walks = Some(self.viewer.walks.0.clone()).filter(|walks| !walks.is_empty());
        typed(&JournalPage { walks, ..records::next_page(&mut self.journal, &self.viewer.game) })
    }

    /// The record packed for a URL, with the moves so far or without. Throws if it is too long.
    pub fn link(
        &self,
        #[wasm_bindgen(js_name = withInputs, unchecked_param_type = "boolean")] with_inputs: &JsValue,
    ) -> JsResult<String> {
        records::link(&self.viewer.game, with_inputs)
    }
}

impl DungeonGame {
    fn of_origin(origin: Origin, on_progress: &JsValue) -> JsResult<Self> {
        let progress = Progress::new(on_progress);
        Ok(catalog::open(origin, &mut |share| progress.report("digging", share)).map_err(error)?.into())
    }

    fn read(map: &JsValue, on_progress: &JsValue, start: fn(Map) -> JsResult<Game>) -> JsResult<Self> {
        maps::with_reader(map, &Progress::new(on_progress), |mut reader| {
            let game = match reader.read_map().map(start) {
                Some(Ok(game)) => Some(Ok(play_moves(game, &mut reader)?)),
                not_started => not_started,
            };
            // The rest of the text may still hold errors, which matter more than why a hunt was refused.
            while reader.next_move().is_some() {}
            let warnings = reader.take_diagnostics();
            match game {
                Some(game) if !warnings.has_errors() => Ok(Self { warnings, ..game?.into() }),
                Some(_) | None => Err(maps::map_error(warnings)),
            }
        })?
    }

    fn input(&mut self, input: Input) -> JsResult<Ts<DungeonView>> {
        typed(&self.viewer.play(vec![input]).map_err(error)?)
    }
}

fn read_mark(mark: &JsValue) -> JsResult<Option<Mark>> {
    match arguments::text(mark, "A mark")?.as_str() {
        "none" => Ok(None),
        name => {
            Mark::named(name).map(Some).ok_or_else(|| error("A mark is \"suspect\", \"safe\" or \"none\"."))
        }
    }
}

/// Plays the moves that follow a map in its text. As in the terminal, those after the game's end are passed over.
fn play_moves(game: Game, reader: &mut Reader) -> JsResult<Game> {
    let mut replay = Replay::new(game);
    let mut played = 0;
    while !replay.is_over()
        && let Some(input) = reader.next_move()
    {
        if played == MOST_INPUTS {
            return Err(error(TOO_MANY_MOVES));
        }
        replay.play(input).map_err(error)?;
        played += 1;
    }
    Ok(replay.finish())
}

impl From<Game> for DungeonGame {
    fn from(game: Game) -> Self {
        Self { viewer: Viewer::new(game), warnings: Diagnostics::default(), journal: None }
    }
}
