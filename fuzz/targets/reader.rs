//! Any bytes give a map or an error, read or imported. A map prints as itself, can be judged, and plays its moves in both modes.

#![no_main]

use dragon_island::dungeon::{Game, Map, Reader, Reading, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Reader::new(bytes).import(Default::default());
    let Reading { map, moves, diagnostics, .. } = Reader::new(bytes).read_all();
    assert_eq!(map.is_none(), diagnostics.has_errors());
    assert!(diagnostics.listed().iter().all(|found| found.excerpt.get(found.excerpt_span.clone()).is_some()));
    let Some(map) = map else { return };
    assert_eq!(map.to_string().parse::<Map>().as_ref(), Ok(&map));
    Verdict::of(&map).sentences();
    for mut game in [Game::hunt(map.clone()).ok(), Some(Game::new(map))].into_iter().flatten() {
        let _ = moves.iter().try_for_each(|input| game.play(input.clone()));
        game.transcript();
    }
});
