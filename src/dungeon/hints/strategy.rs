//! The strategy that is sure to win soonest, read off a solution. It sees the chart and the lairs, never the dragon.

use crate::dungeon::analysis::hunt::{Chart, Choice, Solution, State};
use crate::dungeon::map::{Floorplan, RoomId, RoomIndex};
use crate::dungeon::terms::Move;

#[derive(Clone, Copy)]
pub(crate) struct Strategy<'a> {
    pub floorplan: &'a Floorplan,
    pub chart: &'a Chart,
    pub solution: &'a Solution,
}

/// A move, and the state that it is made in.
pub(crate) type Step<'a> = (&'a State, &'a Choice);

impl<'a> Strategy<'a> {
    pub fn id(self, room: RoomIndex) -> RoomId {
        self.floorplan.id(room)
    }

    pub fn lairs(self, state: &State) -> &'a [RoomIndex] {
        self.solution.lairs(state)
    }

    pub fn lair_ids(self, state: &State) -> Vec<RoomId> {
        self.floorplan.sorted_ids(self.lairs(state))
    }

    /// The states that a move can lead to.
    pub fn outcomes(self, choice: &Choice) -> impl Iterator<Item = &'a State> + use<'a> {
        self.solution.outcomes(choice).iter().map(move |&next| &self.solution.states[next as usize])
    }

    /// Whether a move can tell more than one thing.
    pub fn tells_apart(self, choice: &Choice) -> bool {
        self.solution.outcomes(choice).len() > 1
    }

    /// The lairs that each thing a move can tell would leave.
    pub fn groups(self, choice: &Choice) -> Vec<Vec<RoomId>> {
        self.outcomes(choice).map(|next| self.lair_ids(next)).collect()
    }

    /// Whether a move takes the sword, enters a lair or tells lairs apart. Any other only leads somewhere.
    pub fn is_news(self, (state, choice): Step) -> bool {
        choice.made.room().is_none_or(|room| self.lairs(state).contains(&room)) || self.tells_apart(choice)
    }

    /// `first`, which must be sure to win, and then the strategy's moves up to the first that is news.
    pub fn up_to_news(self, first: Step<'a>) -> Vec<Step<'a>> {
        let next = |&step: &Step<'a>| {
            let state = self.outcomes(step.1).next().filter(|_| !self.is_news(step))?;
            Some((state, self.solution.best_choice(state)?))
        };
        std::iter::successors(Some(first), next).collect()
    }

    /// Every move that the strategy may make, whatever it is told, from an unarmed `state` until it picks up a sword.
    /// Each comes with the number of moves before it.
    pub fn steps_to_a_sword(self, state: &'a State) -> Vec<(u32, Step<'a>)> {
        let (mut steps, mut to_follow) = (Vec::new(), vec![(0, state)]);
        while let Some((moves, state)) = to_follow.pop() {
            let Some(choice) = self.solution.best_choice(state) else { continue };
            steps.push((moves, (state, choice)));
            if choice.made != Move::Swap {
                to_follow.extend(self.outcomes(choice).map(|next| (moves + 1, next)));
            }
        }
        steps
    }

    /// The distance from `state` to each room, keeping out of lairs.
    pub fn safe_distances(self, state: &State) -> Vec<u32> {
        self.chart.exits.distances_around(&[state.room], self.lairs(state))
    }
}
