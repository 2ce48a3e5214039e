//! Where a finished hunt went wrong: the last place at which par was sure and no guess had been made.

use crate::dungeon::analysis::hunt::{Situation, State};
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::history::EARLY_MOVES;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::hints::strategist::Strategist;
use crate::dungeon::hints::strategy::Strategy;
use crate::dungeon::map::RoomId;
use crate::dungeon::terms::Move;

pub(crate) struct Slip {
    pub moves_before: usize,
    /// Where the player stood.
    pub room: RoomId,
    pub blunder: Blunder,
    /// `None` for a wasted swap, and for a guess where no sure win was known.
    pub better: Option<BetterWay>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blunder {
    /// The move entered this lair unarmed.
    Guess(RoomId),
    /// It left no sure win.
    Trap,
    /// It left a sure win, but none within par.
    Slower,
    DropsSword,
    /// It picked up or dropped something, to no purpose.
    IdleSwap,
}

/// The start of the soonest sure win, up to the first move that does more than lead somewhere.
pub(crate) struct BetterWay {
    /// Empty if the sword lay at the player's feet.
    pub rooms: Vec<RoomId>,
    pub aim: Aim,
}

pub(crate) enum Aim {
    Sword,
    /// A clue that sorts the lairs into these groups.
    Clue(Vec<Vec<RoomId>>),
    /// One of several lairs, with the sword in hand.
    Lair(RoomId),
    Dragon(RoomId),
}

impl Slip {
    /// `None` for a win within par with no guess, and where the solver cannot say. The game must be over.
    pub fn of(hunt: Hunt) -> Option<Self> {
        Self::from_par(hunt).or_else(|| {
            let moves_before = moves_before_guess(hunt).filter(|&moves| moves < EARLY_MOVES)?;
            let [room, lair] = [0, 1].map(|later| room_after(hunt, moves_before + later));
            Some(Self { moves_before, room, blunder: Blunder::Guess(lair), better: None })
        })
    }

    fn from_par(hunt @ Hunt { game, lairs }: Hunt) -> Option<Self> {
        let par = hunt.par().filter(|&par| hunt.has_guessed() || game.moves() > par as usize)?;
        let (solutions, mut strategist) = (&lairs.solutions, Strategist::new());
        let (moves_before, before) = candidates(hunt, par).find(|(moves, situation)| {
            strategist.solve(solutions, situation).is_some_and(|(_, state)| state.is_won_by(par, *moves))
        })?;
        let (solution, state) = strategist.solve(solutions, &before)?;
        let strategy = Strategy { floorplan: &game.map.plan, chart: &solutions.chart, solution };

        let after = game.snapshot(moves_before + 1);
        let made = after.position.last_move();
        let (blunder, moves_to_win) = match solution.choices(state).iter().find(|choice| choice.made == made)
        {
            Some(choice) => {
                let moves = solution.states[solution.outcome(choice, game.map.dragon)?].moves_to_win;
                (if moves.is_some() { Blunder::Slower } else { Blunder::Trap }, moves)
            }
            None if made != Move::Swap => (Blunder::Guess(strategy.id(after.room())), None),
            None if before.is_armed && !after.is_armed() => {
                (Blunder::DropsSword, Some(state.moves_to_win? + 1))
            }
            None => (Blunder::IdleSwap, state.moves_to_win),
        };
        // The slip came later, at a position that cost too much to solve.
        if moves_to_win.is_some_and(|moves| after.moves + moves as usize <= par as usize) {
            return None;
        }
        let wastes_a_swap = matches!(blunder, Blunder::DropsSword | Blunder::IdleSwap);
        let better = better_way(strategy, state).filter(|_| !wastes_a_swap);
        Some(Self { moves_before, room: strategy.id(before.room), blunder, better })
    }
}

/// The number of moves after which par was last in reach. It only looks in the solution that gave the par, so a hunt
/// in which a sword was put down may go back farther than it need. `None` if the hunt has no par.
pub(crate) fn last_within_par(hunt: Hunt) -> Option<usize> {
    let (par, solution) = (hunt.par()?, hunt.lairs.solutions.of_opening()?);
    let is_within = |(moves, situation): &(usize, Situation)| {
        solution.find(situation).is_some_and(|state| state.is_won_by(par, *moves))
    };
    candidates(hunt, par).find(is_within).map(|(moves, _)| moves)
}

/// The positions that could be within par, latest first, each after its number of moves. A lucky clue can bring par back
/// after a slow move, and it is the slip that was never made good that counts.
fn candidates(hunt @ Hunt { game, lairs }: Hunt, par: u32) -> impl Iterator<Item = (usize, Situation)> {
    let end = moves_before_guess(hunt).map_or(usize::MAX, |moves| moves + 1);
    let end = end.min(game.history.last_index()).min(par as usize);
    (0..end).rev().map(move |moves| (moves, lairs.situation(game.snapshot(moves))))
}

fn moves_before_guess(hunt: Hunt) -> Option<usize> {
    let fatal = (hunt.game.outcome() == Some(Outcome::Dead)).then(|| hunt.game.moves());
    hunt.lucky_guesses().next().or(fatal)?.checked_sub(1)
}

fn room_after(Hunt { game, .. }: Hunt, moves: usize) -> RoomId {
    game.map.plan.id(game.snapshot(moves).room())
}

fn better_way<'a>(strategy: Strategy<'a>, state: &'a State) -> Option<BetterWay> {
    let steps = strategy.up_to_news((state, strategy.solution.best_choice(state)?));
    let &(state, last) = steps.last()?;
    let aim = match last.made {
        Move::Swap => Aim::Sword,
        Move::Enter(room) if strategy.lairs(state) == [room] => Aim::Dragon(strategy.id(room)),
        Move::Enter(room) if strategy.lairs(state).contains(&room) => Aim::Lair(strategy.id(room)),
        Move::Enter(_) => Aim::Clue(strategy.groups(last)),
    };
    let rooms = steps.iter().filter_map(|(_, choice)| choice.made.room()).map(|room| strategy.id(room));
    Some(BetterWay { rooms: rooms.collect(), aim })
}
