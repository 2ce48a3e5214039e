//! What can be asked of a game that is a hunt.

use super::event::Outcome;
use super::lairs::Lairs;
use super::play::Game;
use crate::dungeon::analysis::hunt::{Budget, Impasse, Measure};
use crate::dungeon::hints::strategist::Strategist;
use crate::dungeon::map::{RoomId, RoomIndex};
use crate::dungeon::terms::{BookPart, Clue, Difficulty, Origin};
use crate::graph::reached;

/// A [`Game`] seen as a hunt. Nothing here depends on which lair really holds the dragon.
///
/// ```
/// use dragon_island::dungeon::{Game, Hunt, Input, Map};
///
/// let map: Map = "1 (2,3)\n2 (1,4) sword\n3 (1,5)\n4 (2)\n5 (3)\n1,5".parse()?;
/// let mut game = Game::hunt(map)?;
/// assert_eq!(Hunt::of(&game).map(Hunt::lairs), Some(vec![4, 5]));
///
/// game.play(Input::Go(2))?;
/// let hunt = Hunt::of(&game).ok_or("not a hunt")?;
/// assert_eq!((hunt.lairs(), hunt.par()), (vec![5], Some(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Hunt<'a> {
    pub(crate) game: &'a Game,
    pub(crate) lairs: &'a Lairs,
}

impl<'a> Hunt<'a> {
    /// `None` for a game under fog.
    pub fn of(game: &'a Game) -> Option<Self> {
        Some(Self { game, lairs: game.lairs.as_deref()? })
    }

    /// The rooms where the dragon would have given all that the player has been told, in order of id.
    pub fn lairs(self) -> Vec<RoomId> {
        self.game.map.plan.sorted_ids(&self.lairs.left())
    }

    /// `None` when it was not checked.
    pub fn par(self) -> Option<u32> {
        self.lairs.solutions.par()
    }

    /// Its level, if it is one of the book's days or spares or was generated. On a map that may not be exact, to have a
    /// level would tell something of where the dragon is.
    pub(crate) fn level(self) -> Option<Difficulty> {
        let is_known_to_be_exact = matches!(
            self.game.origin,
            Origin::Book { part: BookPart::Day | BookPart::Spare, .. }
                | Origin::DailyHunt { .. }
                | Origin::SeededHunt { .. }
        );
        let solution = self.lairs.solutions.of_opening().filter(|_| is_known_to_be_exact)?;
        Measure::of(solution, self.game.map.dragon, &mut Budget::full())?.level
    }

    /// Whether entering this room would be a guess.
    pub fn is_guess(self, id: RoomId) -> bool {
        self.game.map.plan.ids.room(id).is_some_and(|room| self.game.is_guess(room))
    }

    /// Why no sure win is left, once that is so. `None` too when the par was not checked.
    pub fn impasse(self) -> Option<Impasse> {
        if self.par().is_none() || self.game.outcome().is_some() {
            return None;
        }
        let mut strategist = Strategist::new();
        let (solution, state) =
            strategist.solve(&self.lairs.solutions, &self.lairs.situation(self.game.now()))?;
        state.moves_to_win.is_none().then(|| Impasse::of(&self.game.map.plan, solution, state))
    }

    /// The clue that each other room would give if the dragon were in this one, if the map has it.
    pub fn clues_if(self, dragon: RoomId) -> Option<Vec<(RoomId, Clue)>> {
        let plan = &self.game.map.plan;
        let dragon = plan.ids.room(dragon)?;
        let distances = plan.exits.reversed().distances_from(dragon);
        let others = plan.exits.nodes().filter(|&room| room != dragon);
        Some(others.map(|room| (plan.id(room), Clue::at(reached(distances[room as usize])))).collect())
    }

    /// The rooms whose clue would tell these two apart, in order of id. `None` unless the map has both.
    pub fn rooms_telling(self, one: RoomId, other: RoomId) -> Option<Vec<RoomId>> {
        let (plan, chart) = (&self.game.map.plan, &self.lairs.solutions.chart);
        let lairs = [plan.ids.room(one)?, plan.ids.room(other)?];
        let tells = |&room: &RoomIndex| matches!(lairs.map(|lair| chart.clue(room, lair)), [Some(one), Some(other)] if one != other);
        Some(plan.sorted_ids(&plan.exits.nodes().filter(tells).collect::<Vec<_>>()))
    }

    /// Whether the player is shown the lairs. The end of the game shows them to anyone.
    pub(crate) fn shows_lairs(self) -> bool {
        !self.game.hides_lairs() || self.game.outcome().is_some()
    }

    /// Whether any move that stands was a guess. It asks nothing of the solver.
    pub(crate) fn has_guessed(self) -> bool {
        self.game.outcome() == Some(Outcome::Dead) || self.lucky_guesses().next().is_some()
    }

    /// The numbers of the moves that entered a lair unarmed, and found it empty.
    pub(crate) fn lucky_guesses(self) -> impl Iterator<Item = usize> {
        let positions = self.game.history.positions();
        // A lair that is entered and found empty is cleared by that very move.
        let was_entered_unarmed = move |&(by_move, lair): &(usize, RoomIndex)| {
            positions.get(by_move).is_some_and(|position| position.room == lair && !position.is_armed)
        };
        self.lairs.cleared().into_iter().filter(was_entered_unarmed).map(|(by_move, _)| by_move)
    }
}
