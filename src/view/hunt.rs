//! What a hunt adds to the dungeon's views.

use super::rooms::heat;
use super::sentence::Sentence;
use super::strings;
use crate::dungeon::catalog::tutorial;
use crate::dungeon::wording::phrase::letters;
use crate::dungeon::wording::{hunt as wording, replay, result};
use crate::dungeon::{Hunt, Mark, Outcome, RoomId};

views! {
    #[derive(Default)]
    pub struct HuntView {
        /// The lairs left, in order of id.
        pub lairs: Vec<String>,
        /// The lairs that have been cleared, in that order.
        pub cleared: Vec<String>,
        /// The exits that would be a guess.
        pub guesses: Vec<String>,
        /// The rooms where a sword lies.
        pub swords: Vec<String>,
        /// The lairs at the start, in order. Undefined with more than 8, and while they are hidden.
        pub letters: Option<Vec<LairLetter>>,
        /// Which lairs the last move ruled out, if any.
        pub news: Option<Sentence>,
        /// What the room's clue comes to. Undefined once the game is over.
        pub meaning: Option<Sentence>,
        /// Why no sure win is left, once that is so.
        pub impasse: Option<Sentence>,
        /// True once a move that told something has been taken back. Any other move than that one then makes the undo help.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub has_taken_back_news: Option<bool>,
        /// In the tutorial: what to do now, or after a win, what was learnt.
        pub guidance: Option<Sentence>,
        /// True while the player marks the lairs. Then only `swords` and `meaning` say anything.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub are_lairs_hidden: Option<bool>,
    }

    pub struct LairLetter {
        pub lair: String,
        pub letter: String,
    }

    pub struct HuntEndingView {
        /// After a win with no guess: such as "in par" or "2 over par".
        pub against_par: Option<String>,
        /// After a death: why the last move was fatal.
        pub death: Option<Sentence>,
        /// Undefined if no pencil mark was made.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub pencil: Option<PencilView>,
    }

    /// How the pencil marks fitted the clues.
    pub struct PencilView {
        pub text: String,
        /// The rooms that were wrongly marked when a move was made.
        pub wrong: Vec<String>,
    }

    /// The clue that a room would give, on the scale of `RoomView.heat`.
    pub struct SupposedClue {
        pub room: String,
        pub heat: u8,
    }
}

impl HuntView {
    pub(super) fn of(hunt @ Hunt { game, lairs }: Hunt) -> Self {
        let plan = &game.map.plan;
        let swords = strings(plan.sorted_ids(&game.now().swords()));
        let (is_on, said) = (game.outcome().is_none(), |phrase| Sentence::of(hunt, phrase));
        let meaning = is_on.then(|| said(wording::meaning(hunt)));
        if !hunt.shows_lairs() {
            return Self { swords, meaning, are_lairs_hidden: Some(true), ..Self::default() };
        }
        let lettered =
            |(lair, letter): (RoomId, char)| LairLetter { lair: lair.to_string(), letter: letter.into() };
        Self {
            lairs: strings(hunt.lairs()),
            cleared: strings(lairs.cleared().iter().map(|&(_, lair)| plan.id(lair))),
            guesses: strings(game.exits().into_iter().filter(|&exit| hunt.is_guess(exit))),
            swords,
            letters: letters(hunt).map(|letters| letters.into_iter().map(lettered).collect()),
            news: is_on.then(|| wording::news(hunt)).flatten().map(said),
            meaning,
            impasse: wording::impasse(hunt).map(said),
            guidance: tutorial::guidance(hunt).map(said),
            has_taken_back_news: game.has_taken_back_news().then_some(true),
            are_lairs_hidden: None,
        }
    }
}

impl HuntEndingView {
    /// `None` while the game is on. It is part of every view from then on, so it solves nothing.
    pub(super) fn of(hunt: Hunt) -> Option<Self> {
        let is_dead = hunt.game.outcome()? == Outcome::Dead;
        Some(Self {
            against_par: result::against_par(hunt.game),
            death: is_dead.then(|| Sentence::of(hunt, replay::death(hunt))),
            pencil: hunt.game.marks.were_used().then(|| PencilView::of(hunt)),
        })
    }
}

impl PencilView {
    fn of(Hunt { game, .. }: Hunt) -> Self {
        let wrongly = |mark| game.map.plan.sorted_ids(&game.marks.wrongly(mark));
        let (cleared, suspected) = (wrongly(Mark::Safe), wrongly(Mark::Suspect));
        Self {
            text: wording::pencil_verdict(&cleared, &suspected),
            wrong: strings([cleared, suspected].concat()),
        }
    }
}

impl SupposedClue {
    pub(crate) fn all(hunt: Hunt, dragon: RoomId) -> Option<Vec<Self>> {
        let clues = hunt.clues_if(dragon)?.into_iter();
        Some(clues.map(|(room, clue)| Self { room: room.to_string(), heat: heat(clue) }).collect())
    }
}
