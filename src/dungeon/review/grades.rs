//! A hunt's moves, each graded by what was known before it, never by how it turned out.

use std::borrow::Borrow;
use std::sync::Arc;

use crate::dungeon::analysis::hunt::{Choice, Situation, Solution, State};
use crate::dungeon::game::history::EARLY_MOVES;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::hints::strategist::Strategist;
use crate::dungeon::map::RoomId;
use crate::dungeon::terms::Move;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It kept the soonest sure win.
    Best,
    /// A win was still sure, but later.
    Slower,
    /// A win was sure before it, and not after.
    Lost,
    /// It entered a lair unarmed.
    Guess,
}

/// One move of a hunt, looked back on. Moves are room ids, with 0 to pick up or drop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradedMove {
    /// Where it was made.
    pub from: RoomId,
    /// Whether the player held a sword before it.
    pub was_armed: bool,
    /// The move.
    pub made: RoomId,
    /// `None` for a move that was no guess, where no sure win was known.
    pub grade: Option<Grade>,
    /// A best move, where this was not one.
    pub better: Option<RoomId>,
    /// Whether this is the first move after which par was no longer sure.
    pub lets_par_slip: bool,
}

/// Every move of a hunt so far, graded.
pub fn hunt_grades(hunt: Hunt) -> Vec<GradedMove> {
    graded_moves(hunt, Turn::all(hunt))
}

/// The first moves, graded: enough to hold the one that lets par slip.
pub(crate) fn early_grades(hunt: Hunt) -> Vec<GradedMove> {
    graded_moves(hunt, Turn::all(hunt).take(EARLY_MOVES))
}

pub(super) fn graded_moves(hunt: Hunt, turns: impl Iterator<Item = impl Borrow<Turn>>) -> Vec<GradedMove> {
    let plan = &hunt.game.map.plan;
    let id = |made: Move| made.room().map_or(0, |room| plan.id(room));
    let (par, mut has_par_slipped) = (hunt.par(), false);
    let graded = turns.map(|turn| {
        let turn: &Turn = turn.borrow();
        let (grade, best) = (turn.grade(), turn.best_choice());
        let is_in_par =
            |par| turn.moves_to_win().is_some_and(|moves| turn.index + moves as usize <= par as usize);
        let misses_par = best.is_some() && par.is_some_and(|par| !is_in_par(par));
        let lets_par_slip = misses_par && !has_par_slipped;
        has_par_slipped |= misses_par;
        GradedMove {
            from: plan.id(turn.before.room),
            was_armed: turn.before.is_armed,
            made: id(turn.made),
            grade,
            better: best.filter(|_| grade != Some(Grade::Best)).map(|best| id(best.made)),
            lets_par_slip,
        }
    });
    graded.collect()
}

/// A move that was made, with what was known and solved before it. Grades and stops are both read off this.
pub(super) struct Turn {
    /// How many moves came before it.
    pub index: usize,
    pub before: Situation,
    pub made: Move,
    pub drops_sword: bool,
    solution: Option<Arc<Solution>>,
}

impl Turn {
    /// The game's turns in order. They share one budget.
    pub fn all(hunt @ Hunt { game, lairs }: Hunt) -> impl Iterator<Item = Self> {
        let mut strategist = Strategist::new();
        let mut situation = lairs.solutions.opening.clone();
        let mut cleared = lairs.cleared().into_iter().peekable();
        (0..game.history.last_index()).map(move |index| {
            let turn = Self::new(hunt, index, situation.clone(), &mut strategist);

            // Making the situation afresh would cost the whole map for each move.
            let after = game.snapshot(index + 1);
            (situation.room, situation.is_armed) = (after.room(), after.is_armed());
            if turn.made == Move::Swap {
                situation.swords = after.swords();
            }
            while let Some((_, lair)) = cleared.next_if(|&(by_move, _)| by_move <= after.moves) {
                situation.lairs.retain(|&other| other != lair);
            }
            turn
        })
    }

    /// One turn by itself, however late in the game.
    pub fn at(hunt: Hunt, index: usize) -> Self {
        Self::new(hunt, index, hunt.lairs.situation(hunt.game.snapshot(index)), &mut Strategist::new())
    }

    fn new(hunt: Hunt, index: usize, before: Situation, strategist: &mut Strategist) -> Self {
        let after = hunt.game.history.positions()[index + 1];
        Self {
            index,
            made: after.last_move(),
            drops_sword: before.is_armed && !after.is_armed,
            solution: strategist.solution_for(&hunt.lairs.solutions, &before),
            before,
        }
    }

    /// `None` for a move that was no guess, where no sure win was known.
    pub fn grade(&self) -> Option<Grade> {
        if self.made.room().is_some_and(|room| self.before.is_guess(room)) {
            return Some(Grade::Guess);
        }
        let soonest = self.best_choice()?.moves_to_win;
        Some(match self.moves_to_win() {
            None => Grade::Lost,
            moves if moves == soonest => Grade::Best,
            Some(_) => Grade::Slower,
        })
    }

    /// The solution and its state before the move. `None` where no sure win was known.
    pub fn sure_win(&self) -> Option<(&Solution, &State)> {
        let solution = self.solution.as_deref()?;
        Some((solution, solution.find(&self.before).filter(|state| state.moves_to_win.is_some())?))
    }

    /// `None` too for a guess, and for a swap that takes no sword into an unarmed hand.
    pub fn choice_made(&self) -> Option<&Choice> {
        let (solution, state) = self.sure_win()?;
        solution.choices(state).iter().find(|choice| choice.made == self.made)
    }

    pub fn best_choice(&self) -> Option<&Choice> {
        let (solution, state) = self.sure_win()?;
        solution.best_choice(state)
    }

    /// How many moves are sure to win by way of this one.
    fn moves_to_win(&self) -> Option<u32> {
        match self.choice_made() {
            Some(choice) => choice.moves_to_win,
            // Any other swap wastes itself, and a dropped sword is best picked straight up again.
            None if self.made == Move::Swap => {
                Some(self.best_choice()?.moves_to_win? + 1 + u32::from(self.drops_sword))
            }
            None => None,
        }
    }
}
