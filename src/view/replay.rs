//! A finished hunt, played again a step at a time.

use super::rooms::heat;
use super::sentence::Sentence;
use super::strings;
use crate::dungeon::review::run::{Moment, Run};
use crate::dungeon::review::slip::Slip;
use crate::dungeon::wording::phrase::Phrase;
use crate::dungeon::wording::replay::{self as wording, Teller};
use crate::dungeon::{Hunt, RoomId};

views! {
    /// The player's own run, or the soonest sure win against one lair. `afterMoves(0)` has the chart.
    pub struct ReplayView {
        /// Where the dragon is in this run.
        pub dragon: String,
        /// The lairs that can be asked for, in the order of their letters. Empty if the hunt has no par.
        pub lairs: Vec<String>,
        /// In the player's own run: the step before the move that let par slip, or was a guess.
        pub slip: Option<usize>,
        /// The start, and then the position after each move. The player's own run stops at move 200, or at par if that
        /// is later.
        pub steps: Vec<ReplayStep>,
    }

    pub struct ReplayStep {
        pub room: String,
        /// The room's clue. Undefined in the dragon's.
        pub heat: Option<u8>,
        pub is_armed: bool,
        /// The rooms where a sword lies now.
        pub swords: Vec<String>,
        /// The lairs that this step rules out.
        pub cleared: Vec<String>,
        pub said: Sentence,
        /// The rooms of a way on from here: at the slip a better one, and in a lair's run one that the clue has opened.
        pub better: Vec<String>,
    }
}

/// Why there is no replay.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum NoReplay {
    #[error("Only a hunt that is over has a replay.")]
    NotOver,
    #[error("This hunt has no par, so only your own run can be replayed.")]
    NoPar,
    #[error("Room {0} was not one of this hunt's lairs.")]
    NoLair(RoomId),
}

impl ReplayView {
    pub(super) fn own(hunt: Hunt) -> Self {
        let (run, slip) = (Run::own(hunt), Slip::of(hunt));
        let is_within_par = hunt.par().is_some_and(|par| hunt.game.moves() <= par as usize);
        let sound_moves = match &slip {
            Some(slip) if hunt.par().is_some() => slip.moves_before,
            None if is_within_par => hunt.game.moves(),
            _ => 0,
        };
        let teller = Teller { hunt, run: &run, sound_moves };
        // The last step of a run that is cut short is kept for saying so.
        let slip = slip.filter(|slip| slip.moves_before + 1 < run.moments.len());
        let told = |index| match slip.as_ref().filter(|slip| slip.moves_before == index) {
            Some(slip) => {
                (wording::slip(slip), slip.better.iter().flat_map(|way| way.rooms.clone()).collect())
            }
            None => (teller.moment(index, &[]), Vec::new()),
        };
        Self { slip: slip.as_ref().map(|slip| slip.moves_before), ..Self::of(hunt, &run, &told) }
    }

    pub(super) fn against(hunt: Hunt, lair: RoomId) -> Result<Self, NoReplay> {
        let plan = &hunt.game.map.plan;
        hunt.par().ok_or(NoReplay::NoPar)?;
        let run =
            plan.ids.room(lair).and_then(|room| Run::against(hunt, room)).ok_or(NoReplay::NoLair(lair))?;
        let teller = Teller { hunt, run: &run, sound_moves: run.moments.len() };
        let told = |index| {
            if index == 0 {
                return (wording::other_run(lair), Vec::new());
            }
            let opened = plan.ids_of(&run.way_opened_at(index));
            (teller.moment(index, &opened), opened)
        };
        Ok(Self::of(hunt, &run, &told))
    }

    /// `told` gives each step's sentence, and the way that it speaks of.
    fn of(hunt: Hunt, run: &Run, told: &dyn Fn(usize) -> (Phrase, Vec<RoomId>)) -> Self {
        let (plan, solutions) = (&hunt.game.map.plan, &hunt.lairs.solutions);
        let ids = |rooms| strings(plan.sorted_ids(rooms));
        let steps = run.moments.iter().enumerate().map(|(index, Moment { after, ruled_out, .. })| {
            let (said, way) = told(index);
            ReplayStep {
                room: plan.id(after.room).to_string(),
                heat: solutions.chart.clue(after.room, run.dragon).map(heat),
                is_armed: after.is_armed,
                swords: ids(&after.swords),
                cleared: ids(ruled_out),
                said: Sentence::of(hunt, said),
                better: strings(way),
            }
        });
        Self {
            dragon: plan.id(run.dragon).to_string(),
            lairs: hunt.par().map(|_| ids(&solutions.opening.lairs)).unwrap_or_default(),
            slip: None,
            steps: steps.collect(),
        }
    }
}
