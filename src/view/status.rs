//! Where the player stands, and what they can do there.

use super::ending::EndingView;
use super::hunt::HuntView;
use super::marks::MarksView;
use super::rooms::{ItemView, heat};
use super::sentence::Sentence;
use super::strings;
use crate::dungeon::hints::hint::{Advice, HuntAdvice};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::wording::{advice, clue, hunt, hunt_hint};
use crate::dungeon::{Clue, Game, Hint, Hunt, Item};

/// The most exits listed at once, so that a move stays quick in a room with a million.
pub(super) const MOST_EXITS: usize = 100;

views! {
    pub struct StatusView {
        pub room: String,
        pub clue: Option<ClueView>,
        pub held: Option<ItemView>,
        pub ground: Option<ItemView>,
        /// What the move 0 would do. A hunt offers it only to take a sword into an unarmed hand.
        pub swap: Option<SwapView>,
        /// The legal moves besides 0: the first 100 of `exitCount`.
        pub exits: Vec<String>,
        pub exit_count: usize,
        pub moves: usize,
        pub explored: usize,
        /// How many of the rooms seen may hold the dragon.
        pub suspect_count: usize,
        /// The suspects that the player has marked, without the assist's.
        pub marked_suspect: Vec<String>,
        pub can_undo: bool,
        pub can_redo: bool,
        pub is_revealed: bool,
        pub hint: Option<HintView>,
        pub ending: Option<EndingView>,
        /// Undefined under fog.
        pub hunt: Option<HuntView>,
    }

    pub struct ClueView {
        pub heat: u8,
        pub warmth: Option<String>,
        pub text: String,
        pub meaning: String,
    }

    pub enum SwapView {
        PickUp,
        Drop,
        Swap,
    }

    pub struct HintView {
        pub text: String,
        /// The room that the hint sends the player towards.
        pub goal: Option<String>,
        /// The visited rooms that the reasoning draws on.
        pub evidence: Vec<String>,
        /// The rooms that it says may hold the dragon.
        pub suspects: Vec<String>,
        /// In a hunt: which of the three steps this is, from 1.
        pub step: Option<usize>,
        /// In a hunt: `text`, as the board says it.
        pub said: Option<Sentence>,
    }
}

impl StatusView {
    pub(super) fn of(
        game: &Game,
        hint: Option<&Hint>,
        sees_all: bool,
        is_drawn: impl Fn(RoomIndex) -> bool,
    ) -> Self {
        let (map, now) = (&game.map, game.now());
        let is_on = game.outcome().is_none();
        let ground = now.item_in(now.room());
        let exits = game.open_exits();
        Self {
            room: game.room().to_string(),
            clue: is_on.then(|| clue_view(game)),
            held: game.held().map(ItemView::from),
            ground: ground.map(ItemView::from),
            swap: is_on.then(|| swap_view(game, ground)).flatten(),
            exits: strings(exits.iter().take(MOST_EXITS).map(|&exit| map.plan.id(exit))),
            exit_count: exits.len(),
            moves: game.moves(),
            explored: now.knowledge.visited().len(),
            suspect_count: now.knowledge.suspects(map).len(),
            marked_suspect: MarksView::without_assist(game).suspect,
            can_undo: game.moves() > 0,
            can_redo: game.history.undone().len() > 0,
            is_revealed: game.is_revealed,
            hint: hint.map(|hint| hint_view(game, hint)),
            ending: EndingView::of(game, sees_all, is_drawn),
            hunt: Hunt::of(game).map(HuntView::of),
        }
    }
}

fn swap_view(game: &Game, ground: Option<&Item>) -> Option<SwapView> {
    if Hunt::of(game).is_some() {
        return (!game.now().is_armed() && ground.is_some_and(Item::is_sword)).then_some(SwapView::PickUp);
    }
    match (game.held(), ground) {
        (Some(_), Some(_)) => Some(SwapView::Swap),
        (Some(_), None) => Some(SwapView::Drop),
        (None, Some(_)) => Some(SwapView::PickUp),
        (None, None) => None,
    }
}

fn clue_view(game: &Game) -> ClueView {
    let position = game.history.position();
    let clue = Clue::of(&game.map, position.room);
    ClueView {
        heat: heat(clue),
        warmth: position.warmth.map(|warmth| clue::warmth(warmth).to_owned()),
        text: clue::sentence(clue).to_owned(),
        meaning: match Hunt::of(game) {
            Some(hunting) => format!("{}.", hunt::meaning(hunting)),
            None => clue::meaning_under_fog(clue),
        },
    }
}

fn hint_view(game: &Game, hint: &Hint) -> HintView {
    let said = match (Hunt::of(game), &*hint.advice) {
        (Some(hunt), Advice::Hunt { advice, has_par_slipped }) => {
            Some(Sentence::of(hunt, hunt_hint::hint(advice, *has_par_slipped)))
        }
        _ => None,
    };
    let (evidence, suspects) = hint.rooms_named();
    HintView {
        text: advice::hint(hint),
        goal: hint.goal().map(|goal| goal.to_string()),
        step: hint.for_hunt().and_then(HuntAdvice::step),
        said,
        evidence: strings(evidence.iter().copied()),
        suspects: strings(suspects.iter().copied().take(MOST_EXITS)),
    }
}
