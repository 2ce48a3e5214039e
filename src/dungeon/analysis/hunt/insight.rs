//! What it takes to win a hunt in the best time: how often a habit must be broken, and which ideas must be played.
//!
//! A *stage* of a run lasts until a clue clears a lair or the sword is picked up. A *crux* is a stage in which the run
//! makes a move that a habit does not allow.

use super::budget::Budget;
use super::chart::Chart;
use super::habit::HuntingHabit;
use super::idea::{Idea, MoveInRun};
use super::runs::{BestRuns, Node, Step};
use super::solver::Solution;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Move;

pub(super) struct Insight {
    /// The fewest cruxes, over all best runs and all habits, with one habit for the whole run.
    pub depth: u32,
    /// The ideas that every best run shows, in order.
    pub ideas: Vec<Idea>,
}

impl Insight {
    /// Gives `None` when every win takes a guess, or the budget runs out.
    pub fn of(chart: &Chart, solution: &Solution, dragon: RoomIndex, budget: &mut Budget) -> Option<Self> {
        let runs = BestRuns::of(solution, dragon)?;
        budget.spend(runs.work(chart))?;
        let depth = HuntingHabit::ALL.into_iter().map(|habit| runs.fewest_cruxes(chart, habit)).min()?;
        let ideas = Idea::ALL.into_iter().filter(|&idea| !runs.can_avoid(chart, idea)).collect();
        Some(Self { depth, ideas })
    }
}

impl BestRuns<'_> {
    /// What judging them will cost. Only a habit that looks for an open room has to search the map.
    fn work(&self, chart: &Chart) -> usize {
        let (rooms, hallways) = (chart.exits.len(), chart.exits.edge_count());
        let at = |node: &Node| {
            let lairs = self.solution.lairs(node.state).len();
            if node.state.is_armed {
                lairs * self.solution.choices(node.state).len()
            } else {
                rooms * lairs + hallways
            }
        };
        self.nodes.iter().map(at).fold(0, usize::saturating_add)
    }

    /// The fewest cruxes that any of them has for `habit`.
    fn fewest_cruxes(&self, chart: &Chart, habit: HuntingHabit) -> u32 {
        // A stage is a crux only once, so each node has two counts: before its stage has become one, and after.
        let mut cruxes_from: Vec<[u32; 2]> = Vec::new();
        for node in &self.nodes {
            let allowed = habit.allowed(chart, self.solution, node.state);
            let fewest = |is_in_crux: bool| {
                let by = |&Step { choice, to, ends_stage }: &Step| {
                    let is_allowed = allowed.contains(&choice.made);
                    let stays_in_crux = (is_in_crux || !is_allowed) && !ends_stage;
                    let later = to.map_or(0, |to| cruxes_from[to][usize::from(stays_in_crux)]);
                    later + u32::from(!is_allowed && !is_in_crux)
                };
                self.steps_from(node).iter().map(by).min().expect("every node has a step")
            };
            cruxes_from.push([fewest(false), fewest(true)]);
        }
        cruxes_from[self.start()][0]
    }

    /// Whether some best run never plays `idea`.
    fn can_avoid(&self, chart: &Chart, idea: Idea) -> bool {
        // For each step so far: whether a run can take it, and go on to the win, without the idea.
        let mut avoids: Vec<bool> = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let is_first = index == self.start();
            for step in self.steps_from(node) {
                let is_free_before = |next: Option<Move>| {
                    let played = MoveInRun { state: node.state, choice: step.choice, is_first, next };
                    !idea.is_played_by(chart, self.solution, played)
                };
                avoids.push(match step.to {
                    None => is_free_before(None),
                    // A node has one step back at most, so two of the ways on are enough to try.
                    Some(to) => (self.nodes[to].steps.clone().filter(|&next| avoids[next]).take(2))
                        .any(|next| is_free_before(Some(self.steps[next].choice.made))),
                });
            }
        }
        self.nodes.last().is_some_and(|first| avoids[first.steps.clone()].contains(&true))
    }
}
