//! A hunt's hints, read off the strategy that is sure to win soonest.

use super::hint::{Advice, HuntAdvice, WayToSword};
use super::strategist::{Solutions, Strategist};
use super::strategy::{Step, Strategy};
use crate::dungeon::analysis::hunt::{Impasse, Situation, State};
use crate::dungeon::map::{Floorplan, RoomIndex};
use crate::dungeon::terms::Move;

/// One of the three steps of the hint, counted from 1, after this many `moves`.
pub(crate) fn advise(
    strategist: &mut Strategist,
    floorplan: &Floorplan,
    solutions: &Solutions,
    situation: &Situation,
    moves: usize,
    step: u8,
) -> Advice {
    let Some((solution, state)) = strategist.solve(solutions, situation) else {
        return Advice::Hunt { advice: HuntAdvice::NotChecked, has_par_slipped: false };
    };
    let strategy = Strategy { floorplan, chart: &solutions.chart, solution };
    Advice::Hunt {
        advice: advise_in(strategy, state, step),
        has_par_slipped: solutions.par().is_some_and(|par| !state.is_won_by(par, moves)),
    }
}

fn advise_in<'a>(strategy: Strategy<'a>, state: &'a State, step: u8) -> HuntAdvice {
    let (Some(choice), Some(moves_to_win)) = (strategy.solution.best_choice(state), state.moves_to_win)
    else {
        let impasse = Impasse::of(strategy.floorplan, strategy.solution, state);
        return HuntAdvice::NoSureWin { impasse, lairs_left: strategy.lairs(state).len() };
    };
    match step {
        1 if state.is_armed => HuntAdvice::Armed { lairs: strategy.lair_ids(state) },
        1 => which_sword(strategy, state),
        2 => next_news(strategy, (state, choice)),
        _ => HuntAdvice::Move { exit: choice.made.room().map(|exit| strategy.id(exit)), moves_to_win },
    }
}

/// The swords that the strategy may take, and if that is always the same one, what lies between.
fn which_sword<'a>(strategy: Strategy<'a>, state: &'a State) -> HuntAdvice {
    let steps = strategy.steps_to_a_sword(state);
    let mut swords: Vec<RoomIndex> = pick_ups(&steps).map(|(_, at)| at.room).collect();
    swords.sort_unstable();
    swords.dedup();
    let [sword] = swords[..] else {
        return HuntAdvice::EitherSword { swords: strategy.floorplan.sorted_ids(&swords) };
    };
    HuntAdvice::OneSword { sword: strategy.id(sword), way: way_to(strategy, state, sword, &steps) }
}

/// The states in which the strategy picks up a sword, each with the number of moves that it takes to get there.
fn pick_ups<'a>(steps: &[(u32, Step<'a>)]) -> impl Iterator<Item = (u32, &'a State)> {
    steps
        .iter()
        .filter(|(_, (_, choice))| choice.made == Move::Swap)
        .map(|&(moves, (state, _))| (moves, state))
}

fn way_to(strategy: Strategy, state: &State, sword: RoomIndex, steps: &[(u32, Step)]) -> WayToSword {
    let from_here = strategy.chart.distances_from(state.room);
    let shortest = from_here[sword as usize];
    if shortest == 0 {
        return WayToSword::Here;
    }
    if strategy.safe_distances(state)[sword as usize] == shortest {
        let goes_straight = pick_ups(steps).any(|(moves, _)| moves == shortest);
        return if goes_straight { WayToSword::Open } else { WayToSword::ClueFirst };
    }
    let is_on_the_way = |lair: RoomIndex| {
        from_here[lair as usize].saturating_add(strategy.chart.distances_from(lair)[sword as usize])
            == shortest
    };
    // A lair is worth naming if the strategy clears it whenever it is empty, and may then walk through it.
    let mut is_worth_naming = vec![false; from_here.len()];
    for (_, (at, _)) in steps {
        is_worth_naming[at.room as usize] = true;
    }
    for left in pick_ups(steps).map(|(_, at)| strategy.lairs(at)).filter(|left| left.len() > 1) {
        left.iter().for_each(|&lair| is_worth_naming[lair as usize] = false);
    }
    let mut lairs = strategy.lairs(state).to_vec();
    lairs.retain(|&lair| is_worth_naming[lair as usize] && is_on_the_way(lair));
    match strategy.lairs(state) {
        [_] => WayToSword::RoundTheDragon,
        _ if lairs.is_empty() => WayToSword::RoundLairs,
        _ => WayToSword::Through(strategy.floorplan.sorted_ids(&lairs)),
    }
}

fn next_news<'a>(strategy: Strategy<'a>, first: Step<'a>) -> HuntAdvice {
    let (state, choice) = strategy.up_to_news(first).pop().unwrap_or(first);
    let lairs = strategy.lairs(state);
    match choice.made {
        Move::Swap => HuntAdvice::SwordFirst { room: strategy.id(state.room) },
        Move::Enter(room) if lairs.contains(&room) => {
            HuntAdvice::TryLair { room: strategy.id(room), is_last: lairs.len() == 1 }
        }
        Move::Enter(room) => {
            HuntAdvice::TellsApart { room: strategy.id(room), groups: strategy.groups(choice) }
        }
    }
}
