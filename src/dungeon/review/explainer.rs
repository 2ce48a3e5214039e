//! Works out what tempts in a worse move, what goes wrong with it, and what a best move gains.
//!
//! It follows the move towards whatever it heads for, and supposes the worst answer to each clue on the way.

use super::explanation::{Aim, DeadEnd, Flaw, Gain, Lure, Temptation, Told};
use crate::dungeon::analysis::hunt::{Choice, State};
use crate::dungeon::hints::strategy::{Step, Strategy};
use crate::dungeon::map::{RoomId, RoomIndex};
use crate::dungeon::terms::{Clue, Move};
use crate::graph::{UNREACHED, reached};

/// Explains the moves of one state, which must be sure to be won.
#[derive(Clone, Copy)]
pub(super) struct Explainer<'a> {
    pub strategy: Strategy<'a>,
    pub state: &'a State,
    pub moves_made: usize,
    pub dragon: RoomIndex,
}

/// Some moves, and the state that they lead to at worst.
struct Line<'a> {
    steps: Vec<Step<'a>>,
    end: &'a State,
}

/// For sorting, with no sure win last.
pub(super) fn slowness(moves_to_win: Option<u32>) -> u32 {
    moves_to_win.unwrap_or(u32::MAX)
}

impl<'a> Explainer<'a> {
    /// `choice` must be a best move.
    pub fn gain(self, choice: &'a Choice) -> Option<Gain> {
        let strategy = self.strategy;
        let steps = strategy.up_to_news((self.state, choice));
        let news @ (state, last) = *steps.last()?;
        let aim = match last.made {
            Move::Swap => Aim::Sword {
                moves: last.moves_to_win? - 1,
                is_dragon_known: strategy.lairs(state).len() == 1,
            },
            Move::Enter(room) if strategy.lairs(state) == [room] => Aim::Dragon,
            Move::Enter(room) if strategy.lairs(state).contains(&room) => Aim::Lair,
            Move::Enter(room) => Aim::Clue {
                answers: strategy.answers(news),
                opens: self.sword_opened_by(last),
                has_sword: !state.is_armed && strategy.solution.swords.contains(&room),
            },
        };
        Some(Gain { way: strategy.rooms_entered(&steps), aim, wins_by: self.wins_by(choice)? })
    }

    /// `choice` must be worse than the best.
    pub fn temptation(self, choice: &'a Choice) -> Option<Temptation> {
        let room = choice.made.room()?;
        let (lure, line, flaw) =
            if !self.state.is_armed && self.strategy.solution.swords.contains(&self.state.room) {
                (None, self.first_step(choice)?, Flaw::LeavesSword)
            } else if let Some(found) = self.towards_a_sword(choice, room) {
                found
            } else if let Some((lure, line)) = self.towards_news(choice, room) {
                let (told, lairs) = (self.told(&line)?, self.strategy.lair_ids(line.end));
                let flaw = Flaw::BadNews { told, lairs, moves: line.end.moves_to_win };
                (Some(lure), line, flaw)
            } else {
                let line = self.first_step(choice)?;
                let flaw = self.tells_nothing(&line).unwrap_or(Flaw::OffTheWay);
                (None, line, flaw)
            };
        let (line, flaw) =
            if choice.moves_to_win.is_some() { (line, flaw) } else { self.trap(choice, room)? };
        Some(Temptation {
            way: self.strategy.rooms_entered(&line.steps),
            lure,
            flaw,
            wins_by: self.wins_by(choice),
        })
    }

    fn wins_by(self, choice: &Choice) -> Option<usize> {
        Some(self.moves_made + choice.moves_to_win? as usize)
    }

    /// A sword that has no safe way to it now, and that the strategy walks to after the answer that this move really gets.
    fn sword_opened_by(self, choice: &Choice) -> Option<RoomId> {
        let strategy = self.strategy;
        let before = (!self.state.is_armed).then(|| strategy.safe_distances(self.state))?;
        let next = &strategy.solution.states[strategy.solution.outcome(choice, self.dragon)?];
        let (at, _) =
            strategy.solution.run(next, self.dragon).find(|(_, choice)| choice.made == Move::Swap)?;
        let sword = at.room as usize;
        (before[sword] == UNREACHED && strategy.safe_distances(next)[sword] != UNREACHED)
            .then(|| strategy.id(at.room))
    }

    fn worst_outcome(self, choice: &Choice) -> Option<&'a State> {
        self.strategy
            .outcomes(choice)
            .max_by_key(|next| (slowness(next.moves_to_win), self.strategy.lairs(next).len()))
    }

    fn first_step(self, choice: &'a Choice) -> Option<Line<'a>> {
        Some(Line { steps: vec![(self.state, choice)], end: self.worst_outcome(choice)? })
    }

    /// Makes `first`, and goes on by the best moves that lessen `distances`, until there is none or one `is_last`.
    fn follow(
        self,
        first: &'a Choice,
        distances: &[u32],
        is_last: impl Fn(Step<'a>) -> bool,
    ) -> Option<Line<'a>> {
        let mut line = self.first_step(first)?;
        while !is_last(*line.steps.last()?) {
            let left = distances[line.end.room as usize];
            let is_nearer =
                |choice: &&Choice| choice.made.room().is_some_and(|exit| distances[exit as usize] < left);
            let onward = self.strategy.solution.choices(line.end).iter().filter(is_nearer);
            let Some(choice) = onward.min_by_key(|choice| slowness(choice.moves_to_win)) else { break };
            line.steps.push((line.end, choice));
            line.end = self.worst_outcome(choice)?;
        }
        Some(line)
    }

    /// The nearest of `goals` that a step into `room` brings nearer, and each room's distance to it. The distances
    /// keep out of `closed`.
    fn goal_beyond(
        self,
        room: RoomIndex,
        goals: impl Iterator<Item = RoomIndex>,
        closed: &[RoomIndex],
    ) -> Option<(RoomIndex, Vec<u32>)> {
        let chart = self.strategy.chart;
        let [before, after] =
            [self.state.room, room].map(|from| chart.exits.distances_around(&[from], closed));
        let goal = goals
            .filter(|&goal| after[goal as usize] < before[goal as usize])
            .min_by_key(|&goal| after[goal as usize])?;
        Some((goal, chart.entrances().distances_around(&[goal], closed)))
    }

    fn towards_a_sword(self, choice: &'a Choice, room: RoomIndex) -> Option<(Option<Lure>, Line<'a>, Flaw)> {
        let (strategy, lairs) = (self.strategy, self.strategy.lairs(self.state));
        // No one is tempted by a sword that is known to lie with the dragon.
        let swords = || {
            strategy.solution.swords.iter().copied().filter(|&sword| !self.state.is_armed && lairs != [sword])
        };
        let (lure, (sword, distances)): (fn(RoomId) -> Lure, _) =
            match self.goal_beyond(room, swords(), lairs) {
                Some(open) => (Lure::OpenSword, open),
                None => (Lure::ShortWay, self.goal_beyond(room, swords(), &[])?),
            };
        let lure = Some(lure(strategy.id(sword)));
        let line = self.follow(choice, &distances, |_| false)?;
        if line.end.room == sword {
            let flaw = self.flaw_of_fetching(&line)?;
            return Some((lure, line, flaw));
        }
        let first = self.first_step(choice)?;
        if let Some(flaw @ Flaw::TellsNothing { must_come_back: true, .. }) = self.tells_nothing(&first) {
            return Some((lure, first, flaw));
        }
        let is_nearer = |&&exit: &&RoomIndex| distances[exit as usize] < distances[line.end.room as usize];
        let lair = strategy.id(*strategy.chart.exits.neighbours(line.end.room).iter().find(is_nearer)?);
        let may_clear = line.steps.iter().any(|(_, choice)| strategy.tells_apart(choice));
        Some((lure, line, Flaw::Blocked { lair, may_clear, is_dragon: lairs.len() == 1 }))
    }

    /// What is wrong with a line that ends where a sword lies.
    fn flaw_of_fetching(self, line: &Line<'a>) -> Option<Flaw> {
        let strategy = self.strategy;
        let takes_it_sooner = |&lair: &RoomIndex| {
            let mut sooner = strategy.solution.run(self.state, lair).take(line.steps.len());
            sooner.any(|(at, choice)| choice.made == Move::Swap && at.room == line.end.room)
        };
        if strategy.lairs(line.end).iter().all(takes_it_sooner) {
            return Some(Flaw::LongWayRound(line.steps.len()));
        }
        let (lairs, from_sword) = (strategy.lairs(line.end), strategy.chart.distances_from(line.end.room));
        let farthest = *lairs.iter().max_by_key(|&&lair| from_sword[lair as usize])?;
        // The pick-up is a move too.
        let spare = self.state.moves_to_win?.saturating_sub(line.steps.len() as u32 + 1);
        if let Some(rooms) = reached(from_sword[farthest as usize]).filter(|&rooms| rooms > spare) {
            let lair = (strategy.lairs(self.state).len() > 1).then(|| strategy.id(farthest));
            return Some(Flaw::FarSword { lair, rooms });
        }
        let pick_up = strategy.solution.choices(line.end).iter().find(|choice| choice.made == Move::Swap)?;
        Some(Flaw::LongSearch { lairs: lairs.len(), moves: pick_up.moves_to_win.map(|moves| moves - 1) })
    }

    /// The line of a move that heads for a nearest lair, if armed, or else for a room that tells lairs apart.
    fn towards_news(self, choice: &'a Choice, room: RoomIndex) -> Option<(Lure, Line<'a>)> {
        let (strategy, state) = (self.strategy, self.state);
        let lairs = Some(strategy.lairs(state)).filter(|lairs| lairs.len() > 1)?;
        let follow = |distances: &[u32]| self.follow(choice, distances, |step| strategy.is_news(step));
        let least = strategy.chart.distance_to_nearest(state.room, lairs);
        let is_nearest =
            |&lair: &RoomIndex| strategy.chart.distances_from(state.room)[lair as usize] == least;
        if state.is_armed
            && let Some((lair, distances)) =
                self.goal_beyond(room, lairs.iter().copied().filter(is_nearest), &[])
        {
            return Some((Lure::Lair(strategy.id(lair)), follow(&distances)?));
        }
        let line = if strategy.is_news((state, choice)) {
            self.first_step(choice)?
        } else {
            let is_telling = |&room: &RoomIndex| {
                let clue =
                    |&lair: &RoomIndex| Clue::at(reached(strategy.chart.distances_from(room)[lair as usize]));
                lairs.iter().any(|lair| clue(lair) != clue(&lairs[0]))
            };
            follow(&self.goal_beyond(room, strategy.chart.exits.nodes().filter(is_telling), lairs)?.1)?
        };
        Some((Lure::Clue(strategy.id(line.end.room)), line))
    }

    /// What the last move of a line tells.
    fn told(self, line: &Line) -> Option<Told> {
        let (strategy, &(from, choice)) = (self.strategy, line.steps.last()?);
        let sign = strategy.sign(from, line.end)?;
        if strategy.lairs(from) == strategy.lairs(line.end) {
            return Some(Told::Always { clue: sign.clue, lairs: strategy.lairs(from).len() });
        }
        let signs = strategy.outcomes(choice).filter_map(|next| strategy.sign(from, next));
        Some(Told::Perhaps { sign, needs_warmth: signs.filter(|other| other.clue == sign.clue).count() > 1 })
    }

    /// `None` if the one move of `line` tells something, or there is nothing left to tell.
    fn tells_nothing(self, line: &Line) -> Option<Flaw> {
        let Told::Always { clue, lairs: lairs @ 2.. } = self.told(line)? else { return None };
        let choices = self.strategy.solution.choices(line.end).iter();
        let mut best = choices.filter(|choice| choice.moves_to_win == line.end.moves_to_win);
        let must_come_back = best.all(|choice| choice.made == Move::Enter(self.state.room));
        Some(Flaw::TellsNothing { clue, lairs, must_come_back })
    }

    /// Why no win is sure after a step into `room`.
    fn trap(self, choice: &'a Choice, room: RoomIndex) -> Option<(Line<'a>, Flaw)> {
        let (strategy, line) = (self.strategy, self.first_step(choice)?);
        let from_there = strategy.chart.distances_from(room);
        if let Some(&lair) =
            strategy.lairs(self.state).iter().find(|&&lair| from_there[lair as usize] == UNREACHED)
        {
            return Some((line, Flaw::CutsOff(strategy.id(lair))));
        }
        let safe = strategy.safe_distances(line.end);
        let has_sword =
            line.end.is_armed || strategy.solution.swords.iter().any(|&at| safe[at as usize] != UNREACHED);
        let dead_end = match strategy.solution.choices(line.end) {
            [] if !line.end.is_armed => DeadEnd::EveryExitIsALair,
            _ if has_sword => DeadEnd::NoPlanForAll,
            _ => DeadEnd::NoOpenSword,
        };
        let flaw = Flaw::Trap { told: self.told(&line)?, dead_end };
        Some((line, flaw))
    }
}
