//! The best runs against a dragon in one lair: the shortest that make no guess. They are what a lucky player
//! could do, and can be shorter than par.

use std::ops::Range;

use super::solver::{Choice, Solution, State};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Move;

/// There can be very many best runs, so they are kept as the states that they pass through and the steps between.
pub(crate) struct BestRuns<'a> {
    pub(super) solution: &'a Solution,
    /// The states on any best run. Each comes after all those that it leads to, so the first state comes last.
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) steps: Vec<Step<'a>>,
    /// How many moves each run makes.
    pub moves: u32,
}

pub(super) struct Node<'a> {
    pub state: &'a State,
    /// The steps that keep to a best run from here.
    pub steps: Range<usize>,
}

pub(super) struct Step<'a> {
    pub choice: &'a Choice,
    /// The index of the node that it leads to. `None` if it slays the dragon.
    pub to: Option<usize>,
    /// Whether it clears a lair, picks up the sword or wins.
    pub ends_stage: bool,
}

impl<'a> BestRuns<'a> {
    /// The runs from the solution's first state. Gives `None` when every win takes a guess.
    pub fn of(solution: &'a Solution, dragon: RoomIndex) -> Option<Self> {
        let layers = layers_up_to_a_win(solution, dragon)?;
        let mut runs = Self { solution, nodes: Vec::new(), steps: Vec::new(), moves: layers.len() as u32 };
        let mut node_of = vec![None; solution.states.len()];
        for layer in layers.iter().rev() {
            // No move reaches past the next layer, so any node of a later layer that it reaches is one move on.
            let later_nodes = runs.nodes.len();
            for &index in layer {
                let (state, first_step) = (&solution.states[index], runs.steps.len());
                for choice in solution.choices(state) {
                    let Some(next) = solution.outcome(choice, dragon) else {
                        runs.steps.push(Step { choice, to: None, ends_stage: true });
                        continue;
                    };
                    if let Some(to) = node_of[next].filter(|&node| node < later_nodes) {
                        let clears_a_lair =
                            solution.lairs(&solution.states[next]).len() < solution.lairs(state).len();
                        let ends_stage = clears_a_lair || choice.made == Move::Swap;
                        runs.steps.push(Step { choice, to: Some(to), ends_stage });
                    }
                }
                if runs.steps.len() > first_step {
                    node_of[index] = Some(runs.nodes.len());
                    runs.nodes.push(Node { state, steps: first_step..runs.steps.len() });
                }
            }
        }
        Some(runs)
    }

    /// The index of the node where every run begins.
    pub(super) fn start(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(super) fn steps_from(&self, node: &Node) -> &[Step<'a>] {
        &self.steps[node.steps.clone()]
    }

    /// The most moves that any of them makes once only one lair is left.
    pub fn tail(&self) -> u32 {
        let mut tails: Vec<u32> = Vec::new();
        for node in &self.nodes {
            let later = self.steps_from(node).iter().filter_map(|step| Some(tails[step.to?])).max();
            tails.push(later.unwrap_or(0) + u32::from(self.solution.lairs(node.state).len() == 1));
        }
        tails[self.start()]
    }

    /// The states of one of them.
    #[cfg(feature = "cli")]
    pub fn first(&self) -> impl Iterator<Item = &'a State> {
        let next = |&at: &usize| self.steps_from(&self.nodes[at])[0].to;
        std::iter::successors(Some(self.start()), next).map(|at| self.nodes[at].state)
    }
}

/// The indices of the states that take 0 moves to reach, then 1, and so on, up to the first that can slay the dragon.
fn layers_up_to_a_win(solution: &Solution, dragon: RoomIndex) -> Option<Vec<Vec<usize>>> {
    let mut is_seen = vec![false; solution.states.len()];
    is_seen[0] = true;
    let (mut layers, mut layer) = (Vec::new(), vec![0]);
    while !layer.is_empty() {
        let (mut next_layer, mut is_won) = (Vec::new(), false);
        for choice in layer.iter().flat_map(|&index| solution.choices(&solution.states[index])) {
            match solution.outcome(choice, dragon) {
                None => is_won = true,
                Some(next) if is_seen[next] => {}
                Some(next) => {
                    is_seen[next] = true;
                    next_layer.push(next);
                }
            }
        }
        layers.push(std::mem::replace(&mut layer, next_layer));
        if is_won {
            return Some(layers);
        }
    }
    None
}
