//! Everything the editor shows about a text.

use super::rooms::{ItemView, Positions, RoomView, hallways_along, heat};
use super::strings;
use crate::dungeon::analysis::pair;
use crate::dungeon::drawing::Drawing;
use crate::dungeon::map::{MOST_ROOMS_PLACED, RoomIndex};
use crate::dungeon::reader::Outline;
use crate::dungeon::{Clue, Diagnostic, Diagnostics, Fairness, Map, Reader, Severity, judge};
use crate::text::plain;

const MOST_FLAGGED: usize = 200;

views! {
    pub struct MapReport {
        pub problems: ProblemsView,
        /// Present whenever the rooms are sound, even with no start pair.
        pub picture: Option<PictureView>,
        pub start_pair: Option<StartPairView>,
        /// Present when the map can be played.
        pub verdict: Option<VerdictView>,
        /// Whether the text has no rooms and no mistakes yet, so that `editMap` can add the first room.
        pub is_blank: bool,
        /// Whether the text is a graph that `importGraph` takes.
        pub is_graph: bool,
        /// Whether the one error is that the start pair has not been written yet.
        pub lacks_only_pair: bool,
    }

    pub struct DecodedText {
        /// Its lines end in LF, and it has no byte order mark.
        pub text: String,
        /// How the file's first line ended.
        pub line_end: String,
        pub had_byte_order_mark: bool,
    }

    pub struct ProblemsView {
        pub listed: Vec<ProblemView>,
        pub unlisted: usize,
        /// How many errors there are, listed or not.
        pub errors: usize,
        /// Whether the one error is that the text is a graph, which `importGraph` takes.
        pub is_graph: bool,
    }

    pub struct ProblemView {
        pub is_error: bool,
        pub line: usize,
        /// Counted from 1. Like `length`, it is in Unicode scalar values.
        pub column: usize,
        pub length: usize,
        pub message: String,
    }

    pub struct PictureView {
        pub title: Option<String>,
        pub rooms: Vec<RoomView>,
        /// The line of each of `rooms`, or 0 for a room that has none.
        pub lines: Vec<u32>,
        pub positions: Positions,
        pub player: Option<String>,
        /// False past 5,000 rooms, where only the start's surroundings are drawn.
        pub is_drawn_whole: bool,
        /// Whether only the start room lists its exits; see `previewMap`.
        pub is_thinned: bool,
        /// Whether it has few enough rooms for `editMap` to place them: 200.
        pub can_be_drawn_on: bool,
    }

    /// The start pair that the text has, or seems to mean, or else a suggested one: fair if a bounded search finds one, and winnable if any is.
    pub struct StartPairView {
        pub player: String,
        pub dragon: String,
        pub is_suggestion: bool,
    }

    pub struct VerdictView {
        pub winnable: bool,
        pub sentences: Vec<String>,
        pub shortest_path: Vec<Vec<String>>,
        pub fairness: Option<String>,
        /// Undefined when not checked.
        pub is_fair: Option<bool>,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty | undefined"))]
        pub difficulty: Option<String>,
        /// The rooms to point out: the suspects of a forced guess, or the traps.
        pub flagged: Vec<String>,
        /// How many moves follow the start pair.
        pub moves: usize,
    }
}

impl From<&Diagnostics> for ProblemsView {
    fn from(diagnostics: &Diagnostics) -> Self {
        let view =
            |&Diagnostic { severity, line, column, length, ref message, .. }: &Diagnostic| ProblemView {
                is_error: severity == Severity::Error,
                line,
                column,
                length,
                message: message.clone(),
            };
        Self {
            listed: diagnostics.listed().iter().map(view).collect(),
            unlisted: diagnostics.unlisted(),
            errors: diagnostics.error_count(),
            is_graph: diagnostics.is_of_graph(),
        }
    }
}

impl MapReport {
    pub(crate) fn of(mut reader: Reader, may_thin: bool, layout_progress: &mut dyn FnMut(f32)) -> Self {
        let outline = reader.read_outline();
        let errors_in_map = reader.error_count();
        let moves = std::iter::from_fn(|| reader.next_move()).count();
        let has_later_error = reader.error_count() != errors_in_map;
        let problems = ProblemsView::from(&reader.take_diagnostics());
        let (is_blank, is_graph) = (reader.was_blank(), problems.is_graph);
        let mut report = Self {
            problems,
            picture: None,
            start_pair: None,
            verdict: None,
            is_blank,
            is_graph,
            lacks_only_pair: false,
        };
        // The reader's buffer is as large as the text's longest line, so it is freed before the layout begins.
        drop(reader);
        let Some(outline) = outline.filter(|outline| outline.is_sound && !has_later_error) else {
            return report;
        };
        report.start_pair = Some(start_pair(&outline));
        report.lacks_only_pair = errors_in_map == 1 && outline.pair_line.is_none();
        let (picture, drawing, map) = PictureView::of(outline, may_thin, layout_progress);
        report.picture = Some(picture);
        report.verdict = map.map(|map| verdict_view(&map, &drawing, moves));
        report
    }
}

impl PictureView {
    /// The picture of sound rooms, its drawing, and their map if they have a start pair.
    pub(super) fn of(
        Outline { plan, room_lines, pair, .. }: Outline,
        may_thin: bool,
        layout_progress: &mut dyn FnMut(f32),
    ) -> (Self, Drawing, Option<Map>) {
        let centre = pair.map_or(0, |(player, _)| player);
        let drawing = Drawing::of(&plan, centre, layout_progress);
        let is_thinned = may_thin && Drawing::is_dense(&plan);
        let view = |&room: &RoomIndex| RoomView {
            visited: true,
            item: plan.item_in(room).map(ItemView::from),
            ..if is_thinned {
                RoomView::thinned(&plan, room, centre, |_| true)
            } else {
                RoomView::with_exits(&plan, room, |exit| drawing.contains(exit))
            }
        };
        let line_of = |&room: &RoomIndex| room_lines.get(room as usize).copied().unwrap_or(0);
        let mut picture = Self {
            title: plan.title.as_deref().map(plain),
            rooms: drawing.rooms.iter().map(view).collect(),
            lines: drawing.rooms.iter().map(line_of).collect(),
            positions: Positions::of(&plan, &drawing),
            player: pair.map(|(player, _)| plan.id(player).to_string()),
            is_drawn_whole: Drawing::fits_whole(&plan),
            is_thinned,
            can_be_drawn_on: plan.exits.len() <= MOST_ROOMS_PLACED,
        };
        let map = pair.map(|(player, dragon)| Map::new(plan, player, dragon));
        if let Some(map) = &map {
            for (view, &room) in picture.rooms.iter_mut().zip(&drawing.rooms) {
                view.has_dragon = room == map.dragon;
                view.heat = (room != map.dragon).then(|| heat(Clue::of(map, room)));
            }
        }
        (picture, drawing, map)
    }
}

fn start_pair(
    Outline { plan, room_lines, pair, meant_pair: [start, dragon], .. }: &Outline,
) -> StartPairView {
    let rooms = room_lines.len() as RoomIndex;
    let suggested = || pair::suggest(plan, rooms).unwrap_or((0, rooms.saturating_sub(1)));
    let (player, dragon) = start.zip(*dragon).unwrap_or_else(suggested);
    StartPairView {
        player: plan.id(player).to_string(),
        dragon: plan.id(dragon).to_string(),
        is_suggestion: pair.is_none(),
    }
}

fn verdict_view(map: &Map, drawing: &Drawing, moves: usize) -> VerdictView {
    let (verdict, fairness) = judge(map);
    let shortest_win = verdict.shortest_win.as_deref().unwrap_or_default();
    let flagged = match &fairness {
        Fairness::Guess(suspects) => suspects,
        Fairness::Trap(room) => std::slice::from_ref(room),
        Fairness::Fair(_) | Fairness::Unwinnable | Fairness::NotChecked => &verdict.traps,
    };
    VerdictView {
        winnable: verdict.shortest_win.is_ok(),
        sentences: verdict.sentences(),
        shortest_path: hallways_along(&map.plan, map.start, shortest_win, |room| drawing.contains(room)),
        fairness: (fairness != Fairness::Unwinnable).then(|| fairness.to_string()),
        is_fair: (fairness != Fairness::NotChecked).then(|| fairness.difficulty().is_some()),
        difficulty: fairness.difficulty().map(|difficulty| difficulty.to_string()),
        flagged: strings(flagged.iter().copied().take(MOST_FLAGGED)),
        moves,
    }
}
