//! What a seed's hunt must be like, and how far a draft is from that.
//!
//! Every number here is part of what a seed means, so none can change once released.

use std::ops::{Range, RangeInclusive};

use super::draft::{Draft, Hallways};
use crate::dungeon::analysis::hunt::{BestRuns, Budget, Chart, Situation, Solution, Trick, detours_for};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::{Difficulty, Move};
use crate::graph::UNREACHED;
use crate::random::Random;

const LAIRS: RangeInclusive<u32> = 4..=6;
const LONGEST_TAIL: u32 = 4;
/// A dead end can be drawn across a hallway, and six hallways leave a room no wall.
const HALLWAYS_A_ROOM: RangeInclusive<u32> = 2..=5;
/// The most moves in a row that offer no choice.
const LONGEST_FORCED_RUN: usize = 2;

const CLIMBS_FOR_OWN_TRICK: usize = 2;
const CLIMBS_FOR_TWIST: usize = 4;
const CLIMBS_WITHOUT_TELLS: usize = 10;

/// Flaws are ranked by stage: any draft with a par is better than one without, and so on.
const MISSHAPEN: u32 = 1000;
const NO_PAR: u32 = 500;

/// Detours are the hardest thing to come by, so the climb gives up other things for them.
const FLAWS_A_DETOUR: u32 = 3;

/// Left alone, the climb favours the lair with the fewest hallways, the fewest ways in or the fewest ways out, and
/// on small maps the one farthest from the sword. So each of those may be the dragon's in only a share of
/// hunts, which is set to bring it down to chance.
const fn tells_allowed_percent(difficulty: Difficulty) -> [usize; 4] {
    match difficulty {
        Difficulty::Easy => [90, 65, 85, 42],
        Difficulty::Normal => [90, 80, 80, 100],
        Difficulty::Hard => [100, 90, 80, 100],
    }
}

/// Left alone, the climb settles on one pattern: a first clue of 2, and a loop that every clue opens further.
#[derive(Clone, Copy, PartialEq)]
enum Twist {
    /// The first clue is a 3.
    FarDragon,
    /// A clue sends the player back the way they came.
    Retreat,
}

const TWISTS: [Option<Twist>; 3] = [None, Some(Twist::FarDragon), Some(Twist::Retreat)];

pub(super) struct Brief {
    pub rooms: usize,
    par: RangeInclusive<u32>,
    detours: RangeInclusive<u32>,
    one_way: RangeInclusive<u32>,
    /// Without one, any trick will do.
    trick: Option<Trick>,
    twist: Option<Twist>,
    allows_tell: [bool; 4],
}

#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    /// 0 for a finished hunt.
    pub flaws: u32,
    pub dragon: RoomIndex,
}

impl Brief {
    pub fn new(difficulty: Difficulty, trick: Trick, random: &mut Random) -> Self {
        let (rooms, par, one_way): (Range<usize>, _, _) = match difficulty {
            Difficulty::Easy => (10..13, 7..=10, 0..=4),
            Difficulty::Normal => (13..16, 9..=13, 3..=11),
            Difficulty::Hard => (16..19, 11..=16, 4..=16),
        };
        let allows_tell = tells_allowed_percent(difficulty).map(|share| random.percent(share));
        Self {
            rooms: random.within(rooms),
            par,
            detours: detours_for(difficulty),
            one_way,
            trick: Some(trick),
            twist: TWISTS[random.below(TWISTS.len())],
            allows_tell,
        }
    }

    /// A few briefs are very hard to meet. Giving up their wishes one by one bounds the wait.
    pub fn relax(&mut self, failed_climbs: usize) {
        match failed_climbs {
            CLIMBS_FOR_OWN_TRICK => self.trick = None,
            CLIMBS_FOR_TWIST => self.twist = None,
            CLIMBS_WITHOUT_TELLS => self.allows_tell = [true; 4],
            _ => {}
        }
    }

    /// `None` as soon as the draft is seen to have more than `most_flaws`.
    pub fn appraise(&self, draft: &Draft, most_flaws: u32) -> Option<Appraisal> {
        let unfinished = |flaws| (flaws <= most_flaws).then_some(Appraisal { flaws, dragon: 0 });
        let Hallways { meeting: hallways, ways_in, ways_out, one_way } = draft.hallways();
        let mut misshapen = outside(one_way as u32, &self.one_way) + u32::from(draft.sword == draft.start);
        misshapen +=
            u32::from(self.twist == Some(Twist::FarDragon) && draft.first_clue.distance() != Some(3));
        for &meeting in &hallways {
            misshapen += outside(meeting, &HALLWAYS_A_ROOM);
        }
        if misshapen > 0 {
            unfinished(MISSHAPEN + misshapen)?;
        }
        let chart = Chart::new(draft.exits());
        let lairs = chart.lairs(draft.start, draft.first_clue);
        misshapen += outside(lairs.len() as u32, &LAIRS) + u32::from(lairs.contains(&draft.sword));
        for distances in
            [chart.distances_from(draft.start), &chart.exits.reversed().distances_from(draft.start)]
        {
            misshapen += u32::from(distances.contains(&UNREACHED));
        }
        if misshapen > 0 {
            return unfinished(MISSHAPEN + misshapen);
        }

        let opening = Situation { room: draft.start, is_armed: false, lairs, swords: vec![draft.sword] };
        let solution = Solution::of(&chart, &opening, &mut Budget::full())?;
        let Some(par) = solution.states[0].moves_to_win else { return unfinished(NO_PAR) };
        let shared = outside(par, &self.par) + u32::from(solution.choices(&solution.states[0]).len() < 2);
        let nearness: Vec<u32> =
            chart.distances_from(draft.sword).iter().map(|away| u32::MAX - away).collect();
        let mut found = None;
        let mut most_flaws = most_flaws;
        for &dragon in &opening.lairs {
            let flaws =
                shared + self.tells(&opening.lairs, [&hallways, &ways_in, &ways_out, &nearness], dragon);
            if flaws > most_flaws {
                continue;
            }
            let best = BestRuns::of(&chart, &solution, dragon)?;
            let flaws = flaws + self.flaws_in_play(&chart, &solution, &best, par);
            if flaws <= most_flaws {
                most_flaws = flaws;
                found = Some(Appraisal { flaws, dragon });
            }
        }
        found
    }

    fn flaws_in_play(&self, chart: &Chart, solution: &Solution, best: &BestRuns, par: u32) -> u32 {
        let forced_runs = best.run.split(|(state, _)| solution.choices(state).len() > 1);
        let longest_forced = forced_runs.map(<[_]>::len).max().unwrap_or(0);
        let is_played = |trick: Trick| {
            self.trick.is_none_or(|wanted| wanted == trick) && trick.find(chart, solution, best).is_some()
        };
        (par - best.run.len() as u32)
            + FLAWS_A_DETOUR * outside(best.detours, &self.detours)
            + best.tail.saturating_sub(LONGEST_TAIL)
            + longest_forced.saturating_sub(LONGEST_FORCED_RUN) as u32
            + u32::from(!Trick::ALL.into_iter().any(is_played))
            + u32::from(self.twist == Some(Twist::Retreat) && !retreats(solution, best))
    }

    /// How many of the `measures` that must not single out `dragon` are lowest there.
    fn tells(&self, lairs: &[RoomIndex], measures: [&[u32]; 4], dragon: RoomIndex) -> u32 {
        let singles_out = |measure: &[u32]| {
            let mut all = lairs.iter().map(|&lair| measure[lair as usize]);
            let own = measure[dragon as usize];
            all.clone().all(|other| own <= other) && all.any(|other| own < other)
        };
        measures
            .into_iter()
            .zip(self.allows_tell)
            .filter(|&(measure, is_allowed)| !is_allowed && singles_out(measure))
            .count() as u32
    }
}

fn retreats(solution: &Solution, best: &BestRuns) -> bool {
    best.run.windows(2).any(|moves| {
        let [(from, probe), (_, next)] = [moves[0], moves[1]];
        !from.is_armed && solution.outcomes(probe).len() > 1 && next.made == Move::Enter(from.room)
    })
}

fn outside(value: u32, range: &RangeInclusive<u32>) -> u32 {
    range.start().saturating_sub(value) + value.saturating_sub(*range.end())
}
