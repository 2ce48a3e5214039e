//! All that a finished hunt has to teach. It gives the answer away, so a game that is still on has none.

use super::death::last_sure_move;
use super::explainer::Explainer;
use super::explanation::{Aim, Stop, StopKind};
use super::grades::{GradedMove, Turn, graded_moves};
use super::stops::{self, MOST_MOVES_REVIEWED};
use crate::dungeon::analysis::hunt::{Budget, HuntingHabit, Idea, Insight, State};
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::history::EARLY_MOVES;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::hints::strategy::{Step, Strategy};
use crate::dungeon::map::{RoomId, RoomIndex};
use crate::dungeon::terms::{Clue, Move};

pub(crate) struct Debrief<'a> {
    hunt: Hunt<'a>,
    /// The game's first turns.
    turns: Vec<Turn>,
    /// `None` when par was not checked.
    strategy: Option<Strategy<'a>>,
    insight: Option<Insight<'a>>,
}

pub(crate) struct Death {
    pub guess: Stop,
    /// The earlier move that gave up the sure win, if there was none left to keep.
    pub cause: Option<Stop>,
}

/// One move of the par run.
pub(crate) struct ParMove {
    /// Where it leaves the player.
    pub room: RoomId,
    pub clue: Clue,
    pub result: ParResult,
    /// The lairs that it clears.
    pub cleared: Vec<RoomId>,
    pub crux: Option<Stop>,
    /// The hunt's ideas that it is the first to play.
    pub ideas: Vec<Idea>,
}

pub(crate) enum ParResult {
    /// The room only lies on the way to this aim, in that room.
    OnTheWay(Aim, RoomId),
    /// The room's clue clears some lairs. `dragon` is the lair that it leaves, if it leaves only one.
    Clears {
        dragon: Option<RoomId>,
    },
    TakesSword,
    Slays,
}

impl<'a> Debrief<'a> {
    pub fn of(hunt: Hunt<'a>) -> Option<Self> {
        hunt.game.outcome()?;
        let (map, chart) = (&hunt.game.map, &hunt.lairs.solutions.chart);
        let solution = hunt.lairs.solutions.of_opening().filter(|_| map.start != map.dragon);
        Some(Self {
            hunt,
            turns: Turn::all(hunt).take(EARLY_MOVES).collect(),
            strategy: solution.map(|solution| Strategy { floorplan: &map.plan, chart, solution }),
            insight: solution
                .and_then(|solution| Insight::of(chart, solution, map.dragon, &mut Budget::full())),
        })
    }

    /// The cruxes that the player found, and their mistakes, in order.
    pub fn stops(&self) -> Vec<Stop> {
        self.by_habit(|habit| stops::among(self.hunt, &self.turns, habit))
    }

    /// The first moves, graded: enough to hold the one that lets par slip.
    pub fn grades(&self) -> Vec<GradedMove> {
        graded_moves(self.hunt, self.turns.iter())
    }

    /// The mistake that one of [`Self::grades`] was, if it was one.
    pub fn mistake_at(&self, index: usize) -> Option<Stop> {
        stops::mistake(self.hunt, self.turns.get(index)?)
    }

    /// The game must have its whole history.
    pub fn death(&self) -> Option<Death> {
        let game = self.hunt.game;
        let last =
            game.history.last_index().checked_sub(1).filter(|_| game.outcome() == Some(Outcome::Dead))?;
        // A death can come later than any turn that is kept.
        let mistake_at = |index| stops::mistake(self.hunt, &Turn::at(self.hunt, index));
        let guess = mistake_at(last)?;
        let cause = last_sure_move(self.hunt).filter(|&index| index < last).and_then(mistake_at);
        Some(Death { guess, cause: cause.filter(|stop| stop.gain.is_some()) })
    }

    /// The hunt's ideas in the order played, each with its room. That is the player's own room if they won in the best
    /// time with no guess, and otherwise the par run's.
    pub fn ideas(&self) -> Vec<(Idea, RoomId)> {
        let (Some(strategy), Some(insight)) = (self.strategy, &self.insight) else { return Vec::new() };
        let is_best = |run: &Vec<Step>| run.len() == insight.run.len();
        let own = (self.hunt.game.moves() == insight.run.len()).then(|| self.own_run(strategy)).flatten();
        let run = own.or_else(|| Some(self.par_steps(strategy)).filter(is_best));
        let run = run.as_ref().unwrap_or(&insight.run);
        let room = |(state, choice): Step| strategy.id(choice.made.room().unwrap_or(state.room));
        self.ideas_in(strategy, run).into_iter().map(|(index, idea)| (idea, room(run[index]))).collect()
    }

    /// Sound play against the real dragon. Empty if there is no par.
    pub fn par_run(&self) -> Vec<ParMove> {
        let Some(strategy) = self.strategy else { return Vec::new() };
        let (steps, dragon) = (self.par_steps(strategy), self.hunt.game.map.dragon);
        let mut cruxes =
            self.by_habit(|habit| cruxes_of(strategy, &steps, habit, dragon)).into_iter().peekable();
        let ideas = self.ideas_in(strategy, &steps);
        let mut moves = Vec::new();
        for leg in steps.split_inclusive(|&step| strategy.is_news(step)) {
            let Some(&(last_state, last)) = leg.last() else { continue };
            let gain = Explainer { strategy, state: last_state, moves_made: 0, dragon }.gain(last);
            let goal = strategy.id(last.made.room().unwrap_or(last_state.room));
            for &(state, choice) in leg {
                let index = moves.len();
                let next = steps.get(index + 1).map(|&(next, _)| next);
                let left = next.map_or(strategy.lairs(state), |next| strategy.lairs(next));
                let mut cleared = strategy.lairs(state).to_vec();
                cleared.retain(|lair| left.binary_search(lair).is_err());
                let room = choice.made.room().unwrap_or(state.room);
                let result = match (choice.made, &gain) {
                    _ if next.is_none() => ParResult::Slays,
                    (Move::Swap, _) => ParResult::TakesSword,
                    (_, Some(gain)) if cleared.is_empty() => ParResult::OnTheWay(gain.aim.clone(), goal),
                    _ => ParResult::Clears { dragon: (left.len() == 1).then(|| strategy.id(left[0])) },
                };
                moves.push(ParMove {
                    room: strategy.id(room),
                    clue: Clue::of(&self.hunt.game.map, room),
                    result,
                    cleared: strategy.floorplan.sorted_ids(&cleared),
                    crux: cruxes.next_if(|crux| crux.index == index),
                    ideas: ideas.iter().filter(|&&(at, _)| at == index).map(|&(_, idea)| idea).collect(),
                });
            }
        }
        moves
    }

    /// The stops for the habit that comes closest to winning. If it finds no crux, a plainer habit may.
    fn by_habit(&self, stops_for: impl Fn(HuntingHabit) -> Vec<Stop>) -> Vec<Stop> {
        let closest = self.insight.as_ref().map(|insight| insight.habit);
        let plainer = [HuntingHabit::Headlong, HuntingHabit::Nearest]
            .into_iter()
            .filter(|&habit| Some(habit) != closest);
        let mut stops = Vec::new();
        for habit in closest.into_iter().chain(plainer) {
            stops = stops_for(habit);
            if stops.iter().any(|stop| stop.kind == StopKind::Crux) {
                break;
            }
        }
        stops
    }

    /// The hunt's ideas in the order that `run` plays them, each after the index of its move.
    fn ideas_in(&self, strategy: Strategy, run: &[Step]) -> Vec<(usize, Idea)> {
        let played = |&idea: &Idea| Some((idea.played_at(strategy.chart, strategy.solution, run)?, idea));
        let mut ideas: Vec<_> =
            self.insight.iter().flat_map(|insight| &insight.ideas).filter_map(played).collect();
        ideas.sort_unstable();
        ideas
    }

    fn par_steps(&self, strategy: Strategy<'a>) -> Vec<Step<'a>> {
        strategy.solution.run(&strategy.solution.states[0], self.hunt.game.map.dragon).collect()
    }

    /// The player's moves, unless one is a guess or a swap that the solver never makes.
    fn own_run(&self, strategy: Strategy<'a>) -> Option<Vec<Step<'a>>> {
        let mut at: Option<&State> = strategy.solution.states.first();
        let steps = self.hunt.game.history.positions()[1..].iter().map(|position| {
            let state = at?;
            let choice =
                strategy.solution.choices(state).iter().find(|choice| choice.made == position.last_move())?;
            at = strategy
                .solution
                .outcome(choice, self.hunt.game.map.dragon)
                .map(|next| &strategy.solution.states[next]);
            Some((state, choice))
        });
        steps.collect()
    }
}

/// The first crux of each stage of a run of best moves.
fn cruxes_of<'a>(
    strategy: Strategy<'a>,
    steps: &[Step<'a>],
    habit: HuntingHabit,
    dragon: RoomIndex,
) -> Vec<Stop> {
    let numbered: Vec<(usize, &Step)> = steps.iter().take(MOST_MOVES_REVIEWED).enumerate().collect();
    let crux = |&(moves_made, &(state, choice)): &(usize, &Step<'a>)| {
        stops::crux(Explainer { strategy, state, moves_made, dragon }, choice, habit)
    };
    let stages = numbered.split_inclusive(|&(_, &step)| strategy.is_news(step));
    stages.filter_map(|stage| stage.iter().find_map(crux)).collect()
}
