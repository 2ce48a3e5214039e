//! The page's wasm module: the library's handles, and nothing else.
//!
//! Trunk builds this program. The library is no `cdylib`, as Cargo does not optimise one at link time while it
//! is also an `rlib`.

use dragon_island as _;

fn main() {}
