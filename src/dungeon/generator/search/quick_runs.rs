//! What a draft's best runs are like. It follows the definitions of `analysis::hunt`, on sets of bits.

use std::cmp::Reverse;

use super::bits::{MOST_ROOMS, Set, holds, members, only, rings, set_of};
use super::quick_solver::{Cave, Table};
use crate::dungeon::analysis::hunt::{HuntingHabit, Idea};

/// With more best runs than this, too few of the player's choices matter.
const MOST_RUNS: u32 = 8;
/// With fewer lairs left, a player sees at a glance which way is shortest, even if no habit does.
const LAIRS_WHILE_EARLY: u32 = 3;

/// The figures that hold for all the best runs against the dragon.
#[derive(Clone, Copy, Default)]
pub(crate) struct RunFigures {
    /// For each habit, the fewest cruxes.
    pub cruxes: [u32; HuntingHabit::ALL.len()],
    pub ideas: Set,
    /// The fewest twists.
    pub twists: u32,
    /// Whether in each run some clue, heard unarmed, leaves fewer lairs than another clue could have.
    pub is_long_shot: bool,
    /// The most moves once one lair is left.
    pub tail: u32,
    /// The fewest early moves that no habit at all would make.
    pub surprises: u32,
    /// The fewest moves that clear a lair.
    pub clues: u32,
    /// The most moves in a row that bring no surprise, no clue, no sword and no dragon.
    pub longest_walk: u32,
}

impl RunFigures {
    /// `table` must hold its moves for [`Table::best`]. Gives `None` if there are too many runs.
    pub fn of(cave: &Cave, table: &Table) -> Option<Self> {
        let mut to_sword = [0; MOST_ROOMS];
        for (distance, ring) in rings(&cave.draft.entrances, cave.draft.swords, cave.draft.rooms).enumerate()
        {
            members(ring).for_each(|room| to_sword[room] = distance);
        }
        let mut walker = Walker { cave, table, to_sword, runs: 0, figures: None };
        walker.follow(Run {
            room: cave.draft.start,
            lairs: cave.all_lairs,
            is_armed: false,
            is_at_start: true,
            twisting: cave.rooms_of(cave.all_lairs) | only(cave.draft.start),
            way_back: 0,
            in_crux: 0,
            walk: 0,
            figures: Self::default(),
        });
        walker.figures.filter(|_| walker.runs <= MOST_RUNS)
    }

    pub fn depth(&self) -> u32 {
        self.cruxes.into_iter().fold(u32::MAX, u32::min)
    }

    fn with_run(self, run: Self) -> Self {
        Self {
            cruxes: std::array::from_fn(|habit| self.cruxes[habit].min(run.cruxes[habit])),
            ideas: self.ideas & run.ideas,
            twists: self.twists.min(run.twists),
            is_long_shot: self.is_long_shot && run.is_long_shot,
            tail: self.tail.max(run.tail),
            surprises: self.surprises.min(run.surprises),
            clues: self.clues.min(run.clues),
            longest_walk: self.longest_walk.max(run.longest_walk),
        }
    }
}

/// One best run, part of the way through.
#[derive(Clone, Copy)]
struct Run {
    room: usize,
    lairs: Set,
    is_armed: bool,
    is_at_start: bool,
    /// The rooms that it would be a twist to enter.
    twisting: Set,
    /// The room that the last move came from, if it was unarmed and cleared a lair.
    way_back: Set,
    /// The habits for which the present stage is already a crux.
    in_crux: Set,
    /// How many dull moves in a row led here.
    walk: u32,
    figures: RunFigures,
}

/// What the habits make of one position.
struct Temptations {
    /// For each habit, the exits that it allows.
    allowed: [Set; HuntingHabit::ALL.len()],
    is_sword_open: bool,
}

struct Walker<'a> {
    cave: &'a Cave<'a>,
    table: &'a Table,
    to_sword: [usize; MOST_ROOMS],
    runs: u32,
    figures: Option<RunFigures>,
}

impl Walker<'_> {
    fn follow(&mut self, run: Run) {
        if run.room == self.cave.draft.dragon {
            self.runs += 1;
            self.figures = Some(self.figures.map_or(run.figures, |all| all.with_run(run.figures)));
            return;
        }
        if self.runs > MOST_RUNS {
            return;
        }
        let (draft, left) = (self.cave.draft, self.table.with(run.lairs));
        let moves = if run.is_armed { &left.armed } else { &left.unarmed };
        if !run.is_armed && holds(draft.swords, run.room) && left.armed[run.room] + 1 == moves[run.room] {
            self.follow(self.after_sword(run));
        }
        let temptations = self.temptations(&run);
        for exit in members(draft.exits[run.room]).filter(|&exit| moves[exit] + 1 == moves[run.room]) {
            self.follow(self.after_step(run, exit, &temptations));
        }
    }

    fn after_sword(&self, run: Run) -> Run {
        let mut figures = run.figures;
        figures.tail += u32::from(run.lairs.is_power_of_two());
        figures.ideas |= Set::from(self.was_a_lair(run.room)) << Idea::GuardedSword as usize;
        Run { is_armed: true, is_at_start: false, way_back: 0, in_crux: 0, walk: 0, figures, ..run }
    }

    fn after_step(&self, run: Run, exit: usize, temptations: &Temptations) -> Run {
        let lairs = self.cave.alike(run.lairs, exit, self.cave.dragon);
        let is_win = exit == self.cave.draft.dragon;
        let clears_a_lair = lairs != run.lairs && !is_win;
        let broken =
            set_of((0..HuntingHabit::ALL.len()).filter(|&habit| !holds(temptations.allowed[habit], exit)));
        let is_surprise = broken.count_ones() as usize == HuntingHabit::ALL.len();
        let walk = if is_win || clears_a_lair || is_surprise { 0 } else { run.walk + 1 };

        let mut figures = run.figures;
        members(broken & !run.in_crux).for_each(|habit| figures.cruxes[habit] += 1);
        figures.tail += u32::from(run.lairs.is_power_of_two());
        figures.surprises += u32::from(is_surprise && run.lairs.count_ones() >= LAIRS_WHILE_EARLY);
        figures.clues += u32::from(clears_a_lair);
        figures.longest_walk = figures.longest_walk.max(walk);
        let plays = |idea: Idea| match idea {
            Idea::DoubleBack => holds(run.way_back, exit),
            Idea::GuardedSword => false,
            Idea::Lookout => clears_a_lair && self.was_a_lair(exit),
            Idea::Patience => temptations.is_sword_open && holds(broken, HuntingHabit::Nearest as usize),
            Idea::WalkAway => run.is_at_start && holds(broken, HuntingHabit::Headlong as usize),
        };
        if !run.is_armed {
            figures.twists += u32::from(holds(run.twisting, exit));
            figures.is_long_shot |=
                clears_a_lair && lairs.count_ones() < self.cave.most_alike(run.lairs, exit);
            figures.ideas |=
                set_of(Idea::ALL.into_iter().filter(|&idea| plays(idea)).map(|idea| idea as usize));
        }
        Run {
            room: exit,
            lairs,
            is_armed: run.is_armed,
            is_at_start: false,
            twisting: run.twisting | only(exit),
            way_back: if clears_a_lair { only(run.room) } else { 0 },
            in_crux: if clears_a_lair { 0 } else { run.in_crux | broken },
            walk,
            figures,
        }
    }

    fn was_a_lair(&self, room: usize) -> bool {
        holds(self.cave.rooms_of(self.cave.all_lairs), room)
    }

    fn temptations(&self, run: &Run) -> Temptations {
        let (draft, lair_rooms) = (self.cave.draft, self.cave.rooms_of(run.lairs));
        let safe = draft.rooms & !lair_rooms;
        let exits = draft.exits[run.room] & if run.is_armed { draft.rooms } else { safe };
        let head_for = |goals: Set, through: Set| {
            let mut closest = rings(&draft.entrances, goals, through).map(|ring| ring & exits);
            closest.find(|&closest| closest != 0).unwrap_or(exits)
        };
        if run.is_armed {
            return Temptations { allowed: [head_for(lair_rooms, draft.rooms); 4], is_sword_open: false };
        }
        if holds(draft.swords, run.room) {
            return Temptations { allowed: [0; 4], is_sword_open: true };
        }

        let (mut open, mut away) = (0, [0; MOST_ROOMS]);
        for (distance, ring) in rings(&draft.exits, only(run.room), safe).enumerate() {
            open |= ring;
            members(ring).for_each(|room| away[room] = distance);
        }
        let open_swords = open & draft.swords;
        let clues = |room| self.cave.clue_count(run.lairs, room);
        let telling = set_of(members(open).filter(|&room| clues(room) > 1));
        let allowed = HuntingHabit::ALL.map(|habit| match habit {
            HuntingHabit::Headlong => head_for(draft.swords, draft.rooms),
            _ if open_swords != 0 => head_for(open_swords, safe),
            HuntingHabit::Nearest => head_for(least(telling, |room| away[room]), safe),
            HuntingHabit::Keen => head_for(least(telling, |room| (Reverse(clues(room)), away[room])), safe),
            HuntingHabit::Thrifty => head_for(least(telling, |room| away[room] + self.to_sword[room]), safe),
        });
        Temptations { allowed, is_sword_open: open_swords != 0 }
    }
}

fn least<Rank: Ord>(rooms: Set, rank: impl Fn(usize) -> Rank) -> Set {
    let first = members(rooms).map(&rank).min();
    set_of(members(rooms).filter(|&room| Some(rank(room)) == first))
}
