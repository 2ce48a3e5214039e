//! The moves of a hunt that are worth looking back on: its cruxes, and the player's mistakes.

use super::explainer::{Explainer, slowness};
use super::explanation::{Flaw, Lure, Stop, StopKind, Temptation};
use crate::dungeon::analysis::hunt::{Choice, HuntingHabit, Situation};
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::hints::strategist::Strategist;
use crate::dungeon::hints::strategy::Strategy;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Move;

/// No one steps through the review of a longer game.
pub(crate) const MOST_MOVES_REVIEWED: usize = 200;

/// The stops among the game's first moves, with the cruxes that go against `habit`.
pub(super) fn of_game(hunt: Hunt, habit: HuntingHabit) -> Vec<Stop> {
    let mut strategist = Strategist::new();
    let mut stops: Vec<Stop> = Vec::new();
    // A stage lasts until a lair is cleared or the sword is picked up. One stop is enough to make its point.
    let (mut stage, mut stage_has_stop) = (None, false);
    for index in 0..MOST_MOVES_REVIEWED.min(hunt.game.history.last_index()) {
        let situation = hunt.lairs.situation(hunt.game.snapshot(index));
        let this_stage = Some((situation.lairs.len(), situation.is_armed));
        stage_has_stop &= std::mem::replace(&mut stage, this_stage) == this_stage;
        let explainer = explainer(hunt, &mut strategist, &situation, index);
        let stop = mistake(hunt, explainer, &situation, index).or_else(|| {
            let explainer = explainer.filter(|_| !stage_has_stop)?;
            crux(explainer, choice_made(hunt, explainer)?, habit)
        });
        let Some(stop) = stop else { continue };
        stage_has_stop = true;
        match stops.last_mut() {
            Some(last) if goes_on_with(hunt, last, &stop) => last.last_index = index,
            _ => stops.push(stop),
        }
    }
    stops
}

/// The mistake that the game's move after `index` others was, if it was one.
pub(super) fn mistake_at(hunt: Hunt, index: usize) -> Option<Stop> {
    let situation = hunt.lairs.situation(hunt.game.snapshot(index));
    mistake(hunt, explainer(hunt, &mut Strategist::new(), &situation, index), &situation, index)
}

/// The stop for a best move, if every move that `habit` allows there is worse.
pub(super) fn crux<'a>(explainer: Explainer<'a>, made: &'a Choice, habit: HuntingHabit) -> Option<Stop> {
    let Explainer { strategy, state, moves_made: index, .. } = explainer;
    let choices = strategy.solution.choices(state);
    let is_worse = |choice: &&Choice| choice.moves_to_win != state.moves_to_win;
    // Asking the habit costs a search, which is not worth making where nothing can go wrong.
    let allowed =
        choices.iter().find(is_worse).map(|_| habit.allowed(strategy.chart, strategy.solution, state))?;
    let habitual = choices.iter().filter(|choice| allowed.contains(&choice.made));
    let tempting = habitual.min_by_key(|choice| slowness(choice.moves_to_win)).filter(is_worse)?;
    let temptation = explainer.temptation(tempting).filter(|temptation| temptation.lure.is_some())?;
    Some(Stop { index, last_index: index, kind: StopKind::Crux, temptation, gain: explainer.gain(made) })
}

/// `None` where no sure win is known.
fn explainer<'a>(
    hunt: Hunt<'a>,
    strategist: &'a mut Strategist,
    situation: &Situation,
    moves_made: usize,
) -> Option<Explainer<'a>> {
    let (solution, state) = strategist.solve(&hunt.lairs.solutions, situation)?;
    let strategy = Strategy { floorplan: &hunt.game.map.plan, chart: &hunt.lairs.solutions.chart, solution };
    state.moves_to_win.map(|_| Explainer { strategy, state, moves_made, dragon: hunt.game.map.dragon })
}

fn move_after(hunt: Hunt, index: usize) -> Move {
    hunt.game.history.positions()[index + 1].last_move()
}

/// `None` for a guess, and for a swap that takes no sword into an unarmed hand.
fn choice_made<'a>(hunt: Hunt, explainer: Explainer<'a>) -> Option<&'a Choice> {
    let made = move_after(hunt, explainer.moves_made);
    explainer.strategy.solution.choices(explainer.state).iter().find(|choice| choice.made == made)
}

fn mistake(hunt: Hunt, explainer: Option<Explainer>, situation: &Situation, index: usize) -> Option<Stop> {
    let (kind, temptation) = match move_after(hunt, index) {
        Move::Enter(room) if situation.is_guess(room) => {
            let kind = if room == hunt.game.map.dragon { StopKind::FatalGuess } else { StopKind::LuckyGuess };
            (kind, guess(hunt, situation, room))
        }
        Move::Enter(_) | Move::Swap => {
            let explainer = explainer?;
            match choice_made(hunt, explainer) {
                Some(made) if made.moves_to_win == explainer.state.moves_to_win => return None,
                Some(made) if made.moves_to_win.is_none() => (StopKind::Lost, explainer.temptation(made)?),
                Some(made) => (StopKind::Slower, explainer.temptation(made)?),
                None => {
                    let is_drop = situation.is_armed && !hunt.game.snapshot(index + 1).is_armed();
                    let flaw = if is_drop { Flaw::DropsSword } else { Flaw::IdleSwap };
                    (StopKind::Slower, Temptation { way: Vec::new(), lure: None, flaw, wins_by: None })
                }
            }
        }
    };
    let gain = explainer.and_then(|at| at.gain(at.strategy.solution.best_choice(at.state)?));
    Some(Stop { index, last_index: index, kind, temptation, gain })
}

/// A guess needs no solution to explain it, so it is explained on any map.
fn guess(hunt: Hunt, situation: &Situation, room: RoomIndex) -> Temptation {
    let (floorplan, chart) = (&hunt.game.map.plan, &hunt.lairs.solutions.chart);
    let [before, after] = [situation.room, room].map(|from| chart.distances_from(from));
    let nearer = situation.swords.iter().filter(|&&sword| after[sword as usize] < before[sword as usize]);
    let sword = nearer.min_by_key(|&&sword| after[sword as usize]);
    Temptation {
        way: vec![floorplan.id(room)],
        lure: sword.map(|&sword| Lure::ShortWay(floorplan.id(sword))),
        flaw: Flaw::Guess { lairs: situation.lairs.len(), holds_sword: sword == Some(&room) },
        wins_by: None,
    }
}

/// Whether `next` only goes on along the way that `stop` has already explained.
fn goes_on_with(hunt: Hunt, stop: &Stop, next: &Stop) -> bool {
    let entered = |index| move_after(hunt, index).room().map(|room| hunt.game.map.plan.id(room));
    let way = stop.temptation.way.iter().copied().map(Some);
    [stop.kind, next.kind] == [StopKind::Slower; 2]
        && way.take(next.index + 1 - stop.index).eq((stop.index..=next.index).map(entered))
}
