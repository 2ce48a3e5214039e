//! A way through a hunt, a move at a time: the player's own, or the soonest sure win against any lair.

use crate::dungeon::analysis::hunt::Situation;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Move;

/// No one steps through more of their own moves than this, unless par is longer still.
const MOST_MOVES_REPLAYED: usize = 200;

pub(crate) struct Run {
    pub dragon: RoomIndex,
    /// The start, and then the position after each move.
    pub moments: Vec<Moment>,
    /// The moves that came after the last moment.
    pub moves_left_out: usize,
}

pub(crate) struct Moment {
    /// `None` at the start.
    pub made: Option<Move>,
    pub after: Situation,
    /// The lairs that the move ruled out.
    pub ruled_out: Vec<RoomIndex>,
}

impl Run {
    pub fn own(hunt @ Hunt { game, lairs }: Hunt) -> Self {
        let moves = game.moves().min(MOST_MOVES_REPLAYED.max(hunt.par().unwrap_or(0) as usize));
        let mut run = Self::start(hunt, game.map.dragon);
        for then in (1..=moves).map(|index| game.snapshot(index)) {
            run.add(then.position.last_move(), lairs.situation(then));
        }
        Self { moves_left_out: game.moves() - moves, ..run }
    }

    /// The soonest sure win, as it would go with the dragon in this lair. `None` if it was no lair at the start, or the
    /// hunt has no par.
    pub fn against(hunt: Hunt, dragon: RoomIndex) -> Option<Self> {
        let solutions = &hunt.lairs.solutions;
        hunt.par().filter(|_| solutions.opening.lairs.contains(&dragon))?;
        let solution = solutions.of_opening()?;
        let (mut run, mut now) = (Self::start(hunt, dragon), solutions.opening.clone());
        for (_, choice) in solution.run(&solution.states[0], dragon) {
            match choice.made {
                Move::Enter(room) => now.room = room,
                Move::Swap => {
                    now.is_armed = true;
                    now.swords.retain(|&sword| sword != now.room);
                }
            }
            let next = solution.outcome(choice, dragon).map(|next| &solution.states[next]);
            now.lairs = next.map_or(vec![dragon], |next| solution.lairs(next).to_vec());
            run.add(choice.made, now.clone());
        }
        Some(run)
    }

    /// The way on from a clue, as far as the next one that rules anything out, if it crosses a lair that this clue has
    /// just made safe. Otherwise it is empty.
    pub fn way_opened_at(&self, index: usize) -> Vec<RoomIndex> {
        let (mut way, mut is_opened) = (Vec::new(), false);
        for Moment { made, after, ruled_out } in &self.moments[index + 1..] {
            way.extend(made.and_then(Move::room));
            is_opened |= !after.is_armed && self.moments[index].ruled_out.contains(&after.room);
            if !ruled_out.is_empty() {
                break;
            }
        }
        if is_opened { way } else { Vec::new() }
    }

    fn start(hunt: Hunt, dragon: RoomIndex) -> Self {
        let start = Moment { made: None, after: hunt.lairs.solutions.opening.clone(), ruled_out: Vec::new() };
        Self { dragon, moments: vec![start], moves_left_out: 0 }
    }

    fn add(&mut self, made: Move, after: Situation) {
        let before = self.moments.last().into_iter().flat_map(|last| &last.after.lairs);
        let ruled_out = before.copied().filter(|lair| after.lairs.binary_search(lair).is_err()).collect();
        self.moments.push(Moment { made: Some(made), after, ruled_out });
    }
}
