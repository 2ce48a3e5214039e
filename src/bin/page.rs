//! The page's wasm module: the library's handles, and nothing else.
//!
//! It is a program only so that Cargo optimises it at link time, which it will not do for a target that is
//! also a Rust library.

use dragon_island as _;

fn main() {}
