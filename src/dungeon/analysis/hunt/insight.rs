//! What it takes to win a hunt in the best time: how often a habit must be broken, and which ideas must be played.
//!
//! A *stage* of a run lasts until a clue clears a lair or the sword is picked up. A *crux* is a stage in which the run
//! makes a move that a habit does not allow.

use super::budget::Budget;
use super::chart::Chart;
use super::habit::HuntingHabit;
use super::idea::{Idea, MoveInRun};
use super::runs::{BestRuns, Node, Step};
use super::solver::{Choice, Solution, State};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Move;

pub(crate) struct Insight<'a> {
    /// The fewest cruxes, over all best runs and all habits, with one habit for the whole run.
    pub depth: u32,
    /// The ideas that every best run shows, in order.
    pub ideas: Vec<Idea>,
    /// The habit that needs the fewest cruxes.
    pub habit: HuntingHabit,
    /// A best run with that few, as each state and the move that is made in it.
    pub run: Vec<(&'a State, &'a Choice)>,
}

impl<'a> Insight<'a> {
    /// Gives `None` when every win takes a guess, or the budget runs out.
    pub fn of(chart: &Chart, solution: &'a Solution, dragon: RoomIndex, budget: &mut Budget) -> Option<Self> {
        let runs = BestRuns::of(solution, dragon)?;
        budget.spend(runs.work(chart))?;
        let (habit, (run, cruxes)) = HuntingHabit::ALL
            .into_iter()
            .map(|habit| (habit, runs.with_fewest_cruxes(chart, habit)))
            .min_by_key(|(_, (_, cruxes))| cruxes.len())?;
        let ideas = Idea::ALL.into_iter().filter(|&idea| !runs.can_avoid(chart, idea)).collect();
        Some(Self { depth: cruxes.len() as u32, ideas, habit, run })
    }
}

/// The best way on from one node, for one habit.
#[derive(Clone, Copy)]
struct WayOn {
    cruxes: u32,
    step: usize,
    is_allowed: bool,
}

impl<'a> BestRuns<'a> {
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

    /// A best run with the fewest cruxes for `habit`, and where in it each crux is.
    fn with_fewest_cruxes(
        &self,
        chart: &Chart,
        habit: HuntingHabit,
    ) -> (Vec<(&'a State, &'a Choice)>, Vec<usize>) {
        // A stage is a crux only once, so each node has two ways on: before its stage has become one, and after.
        let mut ways_on: Vec<[WayOn; 2]> = Vec::new();
        for node in &self.nodes {
            let allowed = habit.allowed(chart, self.solution, node.state);
            let best_way = |is_in_crux: bool| {
                let way_by = |step: usize| {
                    let Step { choice, to, ends_stage } = self.steps[step];
                    let is_allowed = allowed.contains(&choice.made);
                    let stays_in_crux = (is_in_crux || !is_allowed) && !ends_stage;
                    let later = to.map_or(0, |to| ways_on[to][usize::from(stays_in_crux)].cruxes);
                    WayOn { cruxes: later + u32::from(!is_allowed && !is_in_crux), step, is_allowed }
                };
                node.steps.clone().map(way_by).min_by_key(|way| way.cruxes).expect("every node has a step")
            };
            ways_on.push([best_way(false), best_way(true)]);
        }

        let (mut run, mut cruxes) = (Vec::new(), Vec::new());
        let (mut at, mut is_in_crux) = (Some(self.start()), false);
        while let Some(node) = at {
            let way = ways_on[node][usize::from(is_in_crux)];
            let Step { choice, to, ends_stage } = self.steps[way.step];
            if !way.is_allowed && !is_in_crux {
                cruxes.push(run.len());
            }
            run.push((self.nodes[node].state, choice));
            (at, is_in_crux) = (to, (is_in_crux || !way.is_allowed) && !ends_stage);
        }
        (run, cruxes)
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
