//! Two classic C-course games, as a library: a [`dungeon`] crawl and a dragon [`rider`] race. The
//! terminal programs and the browser game are both thin shells around it.
//!
//! # The dungeon
//!
//! ```
//! use dragon_island::dungeon::{Game, Input, Map, Outcome};
//!
//! let map: Map = "1 (2) sword\n2 (1)\n0 (0)\n1,2".parse()?;
//! let mut game = Game::new(map);
//! game.play(Input::Swap)?;
//! game.play(Input::Go(2))?;
//!
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! assert!(game.transcript().ends_with("You win!\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The race
//!
//! ```
//! use dragon_island::rider::{Race, Seat, Setup};
//!
//! let seats = vec![Seat::named("Astrid")?, Seat::default()];
//! let mut race = Race::new(Setup::new(seats, 7, vec![])?);
//! while race.winner().is_none() {
//!     race.play(race.best_input())?;
//! }
//!
//! assert!(race.transcript().ends_with("you are the first dragon rider!\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod derived;
pub mod dungeon;
/// The graders, public for the terminal programs. Their command lines are what is kept stable.
#[cfg(all(feature = "cli", unix))]
#[doc(hidden)]
pub mod grade;
mod graph;
mod layout;
mod lines;
mod random;
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only the page keeps results"))]
mod results;
pub mod rider;
pub mod save;
mod scan;
mod text;
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the handles ask for views"))]
mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use lines::read_lines;
pub use random::{NoRandomness, fresh_seed};
pub use text::plain;
/// The JavaScript handles, public so that the browser tests can drive them. Rust programs have no use for them.
#[cfg(target_arch = "wasm32")]
pub use wasm::{DungeonGame, RiderGame, catalog, check_hunt, check_map};
