//! A map judged as a hunt, for its author.

use super::rooms::hallways_along;
use super::strings;
use crate::dungeon::analysis::appraisal::Appraisal;
use crate::dungeon::wording::appraisal as wording;
use crate::dungeon::{HuntError, Map};

views! {
    /// A map judged as a hunt.
    #[derive(Default)]
    pub struct HuntReport {
        pub sentence: String,
        /// Whether `DungeonGame.hunt` takes it.
        pub is_playable: bool,
        pub par: Option<u32>,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty | undefined"))]
        pub difficulty: Option<String>,
        /// In how many stages of a best run the player must go against habit.
        pub depth: Option<u32>,
        /// The ideas that every best run shows, such as "lookout". Undefined when `depth` is.
        pub ideas: Option<Vec<String>>,
        /// The rooms where the dragon would give the first clue.
        pub lairs: Vec<String>,
        /// The hallways that sound play takes, each as its two ends.
        pub par_path: Vec<Vec<String>>,
        /// The lairs, the par run, the depth and the ideas, in plain words.
        pub details: Vec<String>,
        /// Defined if luck can beat par. It leads up to `exactLairs`.
        pub luck: Option<String>,
        /// The lairs that the dragon could move to, so that luck could not beat par.
        pub exact_lairs: Vec<ExactLairView>,
    }

    pub struct ExactLairView {
        pub room: String,
        /// The level that the hunt would have.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty"))]
        pub difficulty: String,
    }
}

impl HuntReport {
    pub(crate) fn of(map: &Map) -> Self {
        let appraisal = match Appraisal::of(map) {
            Ok(appraisal) => appraisal,
            Err(error) => {
                let is_playable = error == HuntError::NotChecked;
                return Self { sentence: error.to_string(), is_playable, ..Self::default() };
            }
        };
        let Appraisal { verdict, par_run, exact_lairs } = &appraisal;
        Self {
            sentence: verdict.to_string(),
            is_playable: verdict.par.is_ok(),
            par: verdict.par.ok(),
            difficulty: verdict.difficulty.map(|level| level.to_string()),
            depth: verdict.depth,
            ideas: verdict.ideas.as_ref().map(|ideas| ideas.iter().map(ToString::to_string).collect()),
            lairs: strings(verdict.lairs.iter().copied()),
            par_path: hallways_along(&map.plan, map.start, par_run, |_| true),
            details: wording::details(&appraisal),
            luck: wording::luck(&appraisal).map(str::to_owned),
            exact_lairs: exact_lairs
                .iter()
                .map(|&(room, level)| ExactLairView { room: room.to_string(), difficulty: level.to_string() })
                .collect(),
        }
    }
}
