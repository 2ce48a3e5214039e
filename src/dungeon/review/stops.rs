//! The moves of a hunt that are worth looking back on: its cruxes, and the player's mistakes.

use super::explainer::{Explainer, slowness};
use super::explanation::{Flaw, Lure, Stop, StopKind, Temptation};
use super::grades::{Grade, Turn};
use crate::dungeon::analysis::hunt::{Choice, HuntingHabit, Situation};
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::hints::strategy::Strategy;
use crate::dungeon::map::RoomIndex;

/// No one steps through the review of a longer game.
pub(crate) const MOST_MOVES_REVIEWED: usize = 200;

/// The stops among a game's first turns, with the cruxes that go against `habit`.
pub(super) fn among(hunt: Hunt, turns: &[Turn], habit: HuntingHabit) -> Vec<Stop> {
    let mut stops: Vec<Stop> = Vec::new();
    // A stage lasts until a lair is cleared or the sword is picked up. One stop is enough to make its point.
    let (mut stage, mut stage_has_stop) = (None, false);
    for turn in turns.iter().take(MOST_MOVES_REVIEWED) {
        let this_stage = Some((turn.before.lairs.len(), turn.before.is_armed));
        stage_has_stop &= std::mem::replace(&mut stage, this_stage) == this_stage;
        let stop = if turn.grade() == Some(Grade::Best) && !stage_has_stop {
            explainer(hunt, turn).zip(turn.choice_made()).and_then(|(at, made)| crux(at, made, habit))
        } else {
            mistake(hunt, turn)
        };
        let Some(stop) = stop else { continue };
        stage_has_stop = true;
        match stops.last_mut() {
            Some(last) if goes_on_with(hunt, turns, last, &stop) => last.last_index = turn.index,
            _ => stops.push(stop),
        }
    }
    stops
}

/// The stop for a turn that was a mistake.
pub(super) fn mistake(hunt: Hunt, turn: &Turn) -> Option<Stop> {
    let explainer = explainer(hunt, turn);
    let (kind, temptation) = match (turn.grade()?, turn.choice_made()) {
        (Grade::Best, _) => return None,
        (Grade::Guess, _) => {
            let room = turn.made.room()?;
            let kind = if room == hunt.game.map.dragon { StopKind::FatalGuess } else { StopKind::LuckyGuess };
            (kind, guess(hunt, &turn.before, room))
        }
        (Grade::Lost, made) => (StopKind::Lost, explainer?.temptation(made?)?),
        (Grade::Slower, Some(made)) => (StopKind::Slower, explainer?.temptation(made)?),
        (Grade::Slower, None) => {
            let flaw = if turn.drops_sword { Flaw::DropsSword } else { Flaw::IdleSwap };
            (StopKind::Slower, Temptation { way: Vec::new(), lure: None, flaw, wins_by: None })
        }
    };
    let gain = explainer.and_then(|at| at.gain(turn.best_choice()?));
    Some(Stop { index: turn.index, last_index: turn.index, kind, temptation, gain })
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
fn explainer<'a>(hunt: Hunt<'a>, turn: &'a Turn) -> Option<Explainer<'a>> {
    let (solution, state) = turn.sure_win()?;
    let strategy = Strategy { floorplan: &hunt.game.map.plan, chart: &hunt.lairs.solutions.chart, solution };
    Some(Explainer { strategy, state, moves_made: turn.index, dragon: hunt.game.map.dragon })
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
fn goes_on_with(hunt: Hunt, turns: &[Turn], stop: &Stop, next: &Stop) -> bool {
    let entered = |turn: &Turn| turn.made.room().map(|room| hunt.game.map.plan.id(room));
    let (way, walked) = (stop.temptation.way.iter().copied().map(Some), &turns[stop.index..=next.index]);
    [stop.kind, next.kind] == [StopKind::Slower; 2] && way.take(walked.len()).eq(walked.iter().map(entered))
}
