//! Positions, which the wasm tests compare with the same checksums.

use crate::fixtures;

#[test]
fn rooms_are_placed_the_same_on_every_target() {
    for (map, checksum) in fixtures::layouts() {
        assert_eq!(fixtures::dot_checksum(&map), checksum);
    }
}
