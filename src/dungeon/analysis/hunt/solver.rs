//! Finds every state that can arise without a guess, and how soon each is sure to be won.
//!
//! A state is the room, whether the player is armed, and the lairs left. The search goes forward to list
//! them, then back in layers: a state is won in n moves when some move leads, whichever lair holds the
//! dragon, to a win or to a state won in fewer.
//!
//! With many lairs there are too many states to list them all plainly, so there are two shortcuts. Of twin lairs that
//! an armed player could enter, only the first is followed, as the others mirror it. And a step that told nothing of
//! some lairs is known to tell nothing of fewer.

use std::collections::HashMap;
use std::ops::Range;

use super::budget::Budget;
use super::chart::{Chart, Situation};
use super::room_set::RoomSet;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::{Move, Sign};
use crate::graph::{Graph, UNREACHED};

const NONE: u32 = u32::MAX;

/// The work of storing a state or a move, where looking at one lair or one hallway counts as 1.
const WORK_TO_STORE: usize = 16;

/// With no more lairs than this, the shortcuts would cost more than they save.
const FEW_LAIRS: usize = 8;

#[derive(Debug)]
pub(crate) struct State {
    pub room: RoomIndex,
    pub is_armed: bool,
    lair_set: u32,
    /// Whether the search goes on from here. If not, the state has no choices.
    is_followed: bool,
    choices: Range<usize>,
    /// The fewest moves that are sure to win from here.
    pub moves_to_win: Option<u32>,
}

impl State {
    /// Whether a player who is here after `moves_made` moves is sure to win within `par`.
    pub fn is_won_by(&self, par: u32, moves_made: usize) -> bool {
        self.moves_to_win.is_some_and(|moves| moves_made + moves as usize <= par as usize)
    }
}

/// A move that is not a guess.
#[derive(Debug)]
pub(crate) struct Choice {
    pub made: Move,
    from: u32,
    outcomes: Range<usize>,
    /// The fewest moves that are sure to win when this is the first.
    pub moves_to_win: Option<u32>,
}

/// A move into a lair whose twin an earlier choice enters. Both are indices of choices.
struct Mirror {
    choice: usize,
    original: usize,
}

/// What is needed only while the states are being listed.
#[derive(Default)]
struct Search {
    /// Where the choices just listed lead, mirrors aside.
    found: Vec<u32>,
    groups: LairGroups,
    mirrors: Vec<Mirror>,
    /// For a hallway and a sign, the lairs that are known to give that sign there.
    alike: HashMap<(RoomIndex, RoomIndex, Option<Sign>), RoomSet, foldhash::fast::RandomState>,
}

/// Every state that can follow a situation. State 0 is that situation itself.
#[derive(Debug, Default)]
pub(crate) struct Solution {
    pub swords: Vec<RoomIndex>,
    pub states: Vec<State>,
    choices: Vec<Choice>,
    outcomes: Vec<u32>,
    /// Most steps clear no lair, so each set is kept once and passed on by its index.
    lair_sets: Vec<Vec<RoomIndex>>,
    /// The same sets, as bits.
    lair_bits: Vec<RoomSet>,
    set_indices: HashMap<Vec<RoomIndex>, u32, foldhash::fast::RandomState>,
    /// The index of each state, or [`NONE`] if it has not been reached, at the place that [`Self::slot`]
    /// gives.
    state_indices: Vec<u32>,
    rooms: usize,
}

impl Solution {
    /// Solves `start`. Gives `None` when the budget runs out.
    pub fn of(chart: &Chart, start: &Situation, budget: &mut Budget) -> Option<Self> {
        budget.spend(chart.work_for_all_distances())?;
        let mut solution = Self { swords: start.swords.clone(), rooms: chart.exits.len(), ..Self::default() };
        let lair_set = solution.intern(&start.lairs, budget)?;
        solution.reach(start.room, start.is_armed, lair_set);
        // With no sword to be had nothing wins, so the first state is the only one worth listing.
        let can_arm = start.is_armed || chart.distance_to_nearest(start.room, &start.swords) != UNREACHED;
        let mut search = Search::default();
        let mut to_list = vec![0];
        solution.states[0].is_followed = true;
        let mut next = 0;
        while let Some(&index) = to_list.get(next) {
            solution.list_choices(index as usize, chart, &mut search, budget)?;
            for found in search.found.drain(..) {
                let state = &mut solution.states[found as usize];
                if can_arm && !state.is_followed {
                    state.is_followed = true;
                    to_list.push(found);
                }
            }
            next += 1;
        }
        solution.work_back();
        search.mirrors.iter().for_each(|mirror| solution.copy_to(mirror));
        Some(solution)
    }

    /// `None` for a situation that does not arise, or that the search did not follow.
    pub fn find(&self, situation: &Situation) -> Option<&State> {
        let lair_set = *self.set_indices.get(&situation.lairs)?;
        let state = self
            .states
            .get(self.state_indices[self.slot(situation.room, situation.is_armed, lair_set)] as usize)?;
        (state.is_followed && (situation.is_armed || situation.swords == self.swords)).then_some(state)
    }

    #[inline(always)]
    pub fn lairs(&self, state: &State) -> &[RoomIndex] {
        &self.lair_sets[state.lair_set as usize]
    }

    /// The moves that are not guesses. Picking up the sword comes first, and then the exits in the map's
    /// order.
    pub fn choices(&self, state: &State) -> &[Choice] {
        &self.choices[state.choices.clone()]
    }

    /// The first move that is sure to win soonest.
    pub fn best_choice(&self, state: &State) -> Option<&Choice> {
        let is_best =
            |choice: &&Choice| choice.moves_to_win.is_some() && choice.moves_to_win == state.moves_to_win;
        self.choices(state).iter().find(is_best)
    }

    /// Sound play from `state` to the win, if the dragon is in `lair`. It is empty if no win is sure.
    pub fn run<'a>(
        &'a self,
        state: &'a State,
        lair: RoomIndex,
    ) -> impl Iterator<Item = (&'a State, &'a Choice)> {
        let step_from = move |state: &'a State| Some((state, self.best_choice(state)?));
        std::iter::successors(step_from(state), move |&(_, choice)| {
            step_from(&self.states[self.outcome(choice, lair)?])
        })
    }

    /// The states that a move can lead to, one for each thing that it can tell.
    #[inline(always)]
    pub fn outcomes(&self, choice: &Choice) -> &[u32] {
        &self.outcomes[choice.outcomes.clone()]
    }

    /// The state that a move leads to with the dragon in `lair`. `None` when the move slays it. The lair must
    /// be one of those left.
    pub fn outcome(&self, choice: &Choice, lair: RoomIndex) -> Option<usize> {
        let outcomes = self.outcomes(choice);
        if outcomes.len() == 1 && choice.made != Move::Enter(lair) {
            return Some(outcomes[0] as usize);
        }
        for &next in outcomes {
            if self.lairs(&self.states[next as usize]).contains(&lair) {
                return Some(next as usize);
            }
        }
        None
    }

    fn list_choices(
        &mut self,
        index: usize,
        chart: &Chart,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Option<()> {
        let State { room, is_armed, lair_set, .. } = self.states[index];
        let first_choice = self.choices.len();
        if !is_armed && self.swords.binary_search(&room).is_ok() {
            let armed = self.reach(room, true, lair_set);
            self.outcomes.push(armed);
            search.found.push(armed);
            self.add_choice(index, Move::Swap);
        }
        let has_many_lairs = self.lair_sets[lair_set as usize].len() > FEW_LAIRS;
        // The lairs that a choice of this state enters and follows, each with the index of that choice.
        let mut entered: Vec<(RoomIndex, usize)> = Vec::new();
        for &exit in chart.exits.neighbours(room) {
            budget.spend(WORK_TO_STORE)?;
            let is_lair = self.lair_bits[lair_set as usize].holds(exit);
            if is_lair && !is_armed {
                continue;
            }
            let (choice, first_outcome) = (self.choices.len(), self.outcomes.len());
            self.push_outcomes(index, exit, chart, search, budget)?;
            self.add_choice(index, Move::Enter(exit));
            if is_lair && has_many_lairs {
                if let Some(&(_, original)) = entered.iter().find(|&&(lair, _)| chart.are_twins(lair, exit)) {
                    search.mirrors.push(Mirror { choice, original });
                    continue;
                }
                entered.push((exit, choice));
            }
            search.found.extend_from_slice(&self.outcomes[first_outcome..]);
        }
        self.states[index].choices = first_choice..self.choices.len();
        Some(())
    }

    /// Pushes the states that a step from the state at `index` can lead to.
    fn push_outcomes(
        &mut self,
        index: usize,
        exit: RoomIndex,
        chart: &Chart,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Option<()> {
        let State { room, is_armed, lair_set, .. } = self.states[index];
        let (lairs, bits) = (&self.lair_sets[lair_set as usize][..], &self.lair_bits[lair_set as usize]);
        let lair_count = lairs.len();
        let (before, after) = (chart.distances_from(room), chart.distances_from(exit));
        let first = lairs[0] as usize;
        let step = || (room, exit, Sign::of_step(before[first], after[first]));
        let tells_nothing = match *lairs {
            // Most states have one lair left, and nothing to sort.
            [lair] => lair != exit,
            _ => {
                lair_count > FEW_LAIRS && search.alike.get(&step()).is_some_and(|alike| bits.is_within(alike))
            }
        };
        if tells_nothing {
            let next = self.reach(exit, is_armed, lair_set);
            self.outcomes.push(next);
            return Some(());
        }
        budget.spend(lair_count)?;
        search.groups.fill(lairs, before, after);
        while let Some(alike) = search.groups.next_group() {
            let next_set = if alike.len() == lair_count { lair_set } else { self.intern(alike, budget)? };
            if next_set == lair_set && lair_count > FEW_LAIRS {
                search.alike.entry(step()).or_default().add_all(&self.lair_bits[lair_set as usize], |_| {});
            }
            let next = self.reach(exit, is_armed, next_set);
            self.outcomes.push(next);
        }
        Some(())
    }

    /// Gives a mirror, and the states that it leads to, the figures of its original.
    fn copy_to(&mut self, &Mirror { choice, original }: &Mirror) {
        self.choices[choice].moves_to_win = self.choices[original].moves_to_win;
        let (choice, original) = (&self.choices[choice], &self.choices[original]);
        for &next in &self.outcomes[choice.outcomes.clone()] {
            let lair = self.lairs(&self.states[next as usize])[0];
            // The mirror swaps the two twins, and leaves every other lair where it is.
            let mirrored = choice.made.room().filter(|_| original.made == Move::Enter(lair)).unwrap_or(lair);
            let twin_state = self.outcome(original, mirrored);
            self.states[next as usize].moves_to_win =
                twin_state.and_then(|twin| self.states[twin].moves_to_win);
        }
    }

    /// Adds a choice, whose outcomes are all that have been pushed since the last choice was added.
    #[inline(always)]
    fn add_choice(&mut self, from: usize, made: Move) {
        let outcomes = self.choices.last().map_or(0, |last| last.outcomes.end)..self.outcomes.len();
        self.choices.push(Choice { made, from: from as u32, outcomes, moves_to_win: None });
    }

    /// The index of a set of lairs, which is added if it is new.
    fn intern(&mut self, lairs: &[RoomIndex], budget: &mut Budget) -> Option<u32> {
        budget.spend(lairs.len() + WORK_TO_STORE)?;
        if let Some(&known) = self.set_indices.get(lairs) {
            return Some(known);
        }
        budget.spend(4 * self.rooms)?;
        let index = self.lair_sets.len() as u32;
        self.lair_sets.push(lairs.to_vec());
        self.lair_bits.push(lairs.iter().copied().collect());
        self.set_indices.insert(lairs.to_vec(), index);
        self.state_indices.resize(self.state_indices.len() + 2 * self.rooms, NONE);
        Some(index)
    }

    #[inline(always)]
    fn slot(&self, room: RoomIndex, is_armed: bool, lair_set: u32) -> usize {
        2 * (lair_set as usize * self.rooms + room as usize) + usize::from(is_armed)
    }

    /// The index of a state, which is added if it is new.
    #[inline(always)]
    fn reach(&mut self, room: RoomIndex, is_armed: bool, lair_set: u32) -> u32 {
        let slot = self.slot(room, is_armed, lair_set);
        let index = &mut self.state_indices[slot];
        if *index == NONE {
            *index = self.states.len() as u32;
            self.states.push(State {
                room,
                is_armed,
                lair_set,
                is_followed: false,
                choices: 0..0,
                moves_to_win: None,
            });
        }
        *index
    }

    /// Fills in `moves_to_win`, working back from the moves that win at once. A choice is sure to win when
    /// all of its outcomes are, so each keeps a count of the outcomes that it is still waiting for.
    fn work_back(&mut self) {
        let (states, choices) = (&mut self.states[..], &mut self.choices[..]);
        let (mut waiting_for, mut choice_of) = (Vec::new(), Vec::new());
        // The choices that are sure to win, soonest first.
        let mut sure = Vec::new();
        for (index, choice) in choices.iter_mut().enumerate() {
            waiting_for.push(choice.outcomes.len());
            choice_of.resize(choice.outcomes.end, index as u32);
            if choice.outcomes.is_empty() {
                choice.moves_to_win = Some(1);
                sure.push(index);
            }
        }
        let leading_to = Graph::grouped(states.len(), &self.outcomes, &choice_of);
        let mut next = 0;
        while let Some(&index) = sure.get(next) {
            next += 1;
            let Choice { from, moves_to_win, .. } = choices[index];
            if states[from as usize].moves_to_win.is_some() {
                continue;
            }
            states[from as usize].moves_to_win = moves_to_win;
            for &earlier in leading_to.neighbours(from) {
                let waiting = &mut waiting_for[earlier as usize];
                *waiting -= 1;
                if *waiting == 0 {
                    choices[earlier as usize].moves_to_win = moves_to_win.map(|moves| moves + 1);
                    sure.push(earlier as usize);
                }
            }
        }
    }
}

/// Groups lairs by what one step would tell, in buffers that the whole search shares.
#[derive(Default)]
struct LairGroups {
    ungrouped: Vec<(Sign, RoomIndex)>,
    alike: Vec<RoomIndex>,
}

impl LairGroups {
    /// Notes what the step would tell for each lair. A lair that the step enters is left out, since the game
    /// is over if the dragon is there.
    fn fill(&mut self, lairs: &[RoomIndex], before: &[u32], after: &[u32]) {
        for &lair in lairs {
            if let Some(sign) = Sign::of_step(before[lair as usize], after[lair as usize]) {
                self.ungrouped.push((sign, lair));
            }
        }
    }

    /// Takes out the next group of lairs for which the step tells the same.
    fn next_group(&mut self) -> Option<&[RoomIndex]> {
        let (wanted, _) = *self.ungrouped.first()?;
        self.alike.clear();
        self.ungrouped.retain(|&(sign, lair)| {
            if sign == wanted {
                self.alike.push(lair);
            }
            sign != wanted
        });
        Some(&self.alike)
    }
}
