//! The review of a hunt. Each move is judged by what was known before it, never by how it turned out.

use crate::dungeon::analysis::hunt::Situation;
use crate::dungeon::game::Game;
use crate::dungeon::game::history::EARLY_MOVES;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::game::lairs::Lairs;
use crate::dungeon::hints::strategist::Strategist;
use crate::dungeon::map::RoomId;
use crate::dungeon::terms::Move;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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

impl Hunt<'_> {
    /// Every move so far, graded.
    pub fn review(self) -> Vec<GradedMove> {
        grade(self.game, self.lairs, usize::MAX)
    }

    /// The first moves, graded: enough to hold the one that lets par slip.
    pub(crate) fn early_review(self) -> Vec<GradedMove> {
        grade(self.game, self.lairs, EARLY_MOVES)
    }
}

/// Grades the game's first `most_moves` moves.
fn grade(game: &Game, lairs: &Lairs, most_moves: usize) -> Vec<GradedMove> {
    let id = |made: Move| made.room().map_or(0, |room| game.map.plan.id(room));
    let par = lairs.solutions.of_opening().and_then(|solution| solution.states[0].moves_to_win);
    let mut has_par_slipped = false;
    let mut strategist = Strategist::new();
    let mut situation = lairs.solutions.opening.clone();
    let mut cleared = lairs.cleared().into_iter().peekable();
    let mut graded = Vec::new();
    for moves_before in 0..most_moves.min(game.history.last_index()) {
        let (before, after) = (game.snapshot(moves_before), game.snapshot(moves_before + 1));
        let made = after.position.last_move();
        let weighed = weigh(&mut strategist, lairs, &situation, made, before.is_armed() && !after.is_armed());
        let is_guess = made.room().is_some_and(|room| situation.is_guess(room));
        let grade = if is_guess { Some(Grade::Guess) } else { weighed.map(Weighed::grade) };
        let misses_par = weighed.zip(par).is_some_and(|(weighed, par)| {
            weighed.by_this.is_none_or(|moves| moves_before + moves as usize > par as usize)
        });
        graded.push(GradedMove {
            from: game.map.plan.id(before.room()),
            was_armed: before.is_armed(),
            made: id(made),
            grade,
            better: weighed.filter(|_| grade != Some(Grade::Best)).map(|weighed| id(weighed.best)),
            lets_par_slip: misses_par && !has_par_slipped,
        });
        has_par_slipped |= misses_par;

        // Making the situation afresh would cost the whole map for each move.
        (situation.room, situation.is_armed) = (after.room(), after.is_armed());
        if made == Move::Swap {
            situation.swords = after.swords();
        }
        while let Some((_, lair)) = cleared.next_if(|&(by_move, _)| by_move <= after.moves) {
            situation.lairs.retain(|&other| other != lair);
        }
    }
    graded
}

/// A move beside the best one, in a situation where a win was sure.
#[derive(Clone, Copy)]
struct Weighed {
    best: Move,
    /// How many moves are sure to win by way of the best one.
    soonest: u32,
    /// The same by way of the move made. `None` if that gave up the sure win.
    by_this: Option<u32>,
}

impl Weighed {
    fn grade(self) -> Grade {
        match self.by_this {
            Some(moves) if moves == self.soonest => Grade::Best,
            Some(_) => Grade::Slower,
            None => Grade::Lost,
        }
    }
}

/// `None` where no sure win was known.
fn weigh(
    strategist: &mut Strategist,
    lairs: &Lairs,
    situation: &Situation,
    made: Move,
    drops_sword: bool,
) -> Option<Weighed> {
    let (solution, state) = strategist.solve(&lairs.solutions, situation)?;
    let (soonest, best) = (state.moves_to_win?, solution.best_choice(state)?.made);
    let by_this = match solution.choices(state).iter().find(|choice| choice.made == made) {
        Some(choice) => choice.moves_to_win,
        // Any other swap wastes itself, and a dropped sword is best picked straight up again.
        None if made == Move::Swap => Some(soonest + 1 + u32::from(drops_sword)),
        None => None,
    };
    Some(Weighed { soonest, best, by_this })
}
