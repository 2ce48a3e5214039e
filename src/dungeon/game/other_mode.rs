//! Playing a map that was sent for one mode in the other.

use super::play::Game;
use crate::dungeon::analysis::hunt::HuntError;
use crate::dungeon::terms::Mode;

/// Why a game stays in the mode that it came in.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum StaysAsSent {
    #[error("This game has moves in it already, so it is played only as it was sent.")]
    Played,
    /// A day's hunt that could be explored first would give its answer away.
    #[error("This is one of the game's own maps, so it is played only as it was sent.")]
    OwnMap,
    #[error("{0}")]
    NoHunt(HuntError),
}

pub(crate) fn in_mode(game: &Game, mode: Mode) -> Result<Game, StaysAsSent> {
    match mode {
        _ if mode == game.mode() => Ok(game.clone()),
        _ if game.origin.mode().is_some() => Err(StaysAsSent::OwnMap),
        _ if !game.inputs().is_empty() => Err(StaysAsSent::Played),
        Mode::Explore => Ok(Game::new(game.map.clone())),
        Mode::Hunt => Game::hunt(game.map.clone()).map_err(StaysAsSent::NoHunt),
    }
}

#[cfg(test)]
mod tests {
    use super::{Game, Mode, StaysAsSent, in_mode};
    use crate::dungeon::{Input, Map, daily_hunt};

    #[test]
    fn only_an_unplayed_map_of_ones_own_changes_its_mode() {
        let fogged = |text: &str| Game::new(text.parse::<Map>().unwrap());
        let mut game = fogged("# Mine\n1 (2) sword\n2 (1)\n1,2");
        let hunt = in_mode(&game, Mode::Hunt).unwrap();
        assert_eq!((hunt.mode(), in_mode(&hunt, Mode::Explore).as_ref()), (Mode::Hunt, Ok(&game)));

        game.play(Input::Swap).unwrap();
        assert_eq!(
            [Mode::Hunt, Mode::Explore].map(|mode| in_mode(&game, mode)),
            [Err(StaysAsSent::Played), Ok(game)]
        );
        assert_eq!(in_mode(&daily_hunt("2026-12-28").unwrap(), Mode::Explore), Err(StaysAsSent::OwnMap));
        assert!(matches!(in_mode(&fogged("1 (2)\n2 (1)\n1,2"), Mode::Hunt), Err(StaysAsSent::NoHunt(_))));
    }
}
