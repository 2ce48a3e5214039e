//! Playing many inputs at once.

use super::hint_check::HintCheck;
use super::play::Game;
use super::refusal::Refusal;
use crate::dungeon::terms::Input;

/// Takes a game's inputs at a cost that does not depend on the map, by putting off the count of what each new room's
/// doors show. The game cannot be read until [`Self::finish`] has made that count and handed it back.
pub(crate) struct Replay {
    game: Game,
    hints: HintCheck,
}

impl Replay {
    pub fn new(mut game: Game) -> Self {
        game.history.exploration.defer_doors();
        Self { game, hints: HintCheck::new() }
    }

    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        self.game.apply(input, &mut self.hints)
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn finish(self) -> Game {
        let mut game = self.game;
        game.history.exploration.resume_doors(&game.map);
        game.extend_log();
        game
    }
}
