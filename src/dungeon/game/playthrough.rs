//! A game that is only played forwards.

use super::event::Entry;
use super::play::Game;
use super::refusal::Refusal;
use crate::dungeon::terms::Input;

/// A game with no undo, as in a terminal. It keeps no history, so its memory does not grow with its length.
#[derive(Debug)]
pub struct Playthrough(Game);

impl Playthrough {
    /// Carries on from where `game` stands.
    pub fn new(game: Game) -> Self {
        Self(game)
    }

    /// Plays a move, a hint or other text. Anything else is refused.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        if !matches!(input, Input::Go(_) | Input::Swap | Input::Hint | Input::Text(_)) {
            return Err(Refusal::NotTyped);
        }
        self.0.play(input)?;
        self.0.forget_past();
        Ok(())
    }

    /// The latest input, or the opening, and what came of it.
    pub fn latest_entry(&mut self) -> Entry {
        self.0.read_log().latest(1).next().expect("a log always has its opening")
    }

    /// The game as it stands. Its log, its inputs and its record lack what has been forgotten.
    pub fn game(&self) -> &Game {
        &self.0
    }
}
