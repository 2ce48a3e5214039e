//! Any text, as a record or as a link, gives a game or an error. A game saves as a record that opens again.

#![no_main]

use dragon_island::dungeon::{Hunt, hunt_status};
use dragon_island::save::{Saved, link_to_record, open};

fn reopen(record: &str) -> Option<(String, String)> {
    match open(record).ok()? {
        Saved::Dungeon(game) => {
            let status = Hunt::of(&game).map(hunt_status).unwrap_or_default();
            Some((game.record(), game.transcript() + &status.concat()))
        }
        Saved::Race(race) => Some((race.record(), race.transcript())),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A fuzzer cannot guess a checksum, so the text is also tried with a true one.
    let body = text.rsplit_once("end ").map_or(text, |(body, _)| body).replace('\r', "");
    let sealed = format!("{body}end {:08x}\n", adler2::adler32_slice(body.as_bytes()));
    for record in [text, &sealed, &link_to_record(text).unwrap_or_default()] {
        if let Some(saved) = reopen(record) {
            assert_eq!(reopen(&saved.0).as_ref(), Some(&saved));
        }
    }
});
