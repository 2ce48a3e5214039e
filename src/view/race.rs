//! A race as the page shows it.

use std::collections::HashMap;

use super::LOG_WINDOW;
use crate::rider::commentary::Commentary;
use crate::rider::narration::{headlines, question};
use crate::rider::{Event, Gear, Piece, Race};

views! {
    pub struct RaceView {
        pub pieces: Vec<String>,
        pub riders: Vec<RiderView>,
        /// Whose turn it is, as an index into `riders`.
        pub rider: usize,
        pub round: usize,
        /// The first line of the question put to the rider whose turn it is.
        pub question: Option<String>,
        /// Such as "Pip's turn".
        pub whose_turn: String,
        /// Such as "Pip needs only the saddle.", while anyone could win with their next roll.
        pub match_point: Option<String>,
        /// The legal discards. Empty unless the rider has just been caught.
        pub discards: Vec<DiscardView>,
        /// The log's latest entries: all that are new, up to 200.
        pub log: Vec<TurnView>,
        pub log_length: usize,
        pub seed: String,
        /// How many rolls have been made.
        pub turns: usize,
        /// Whether the scripted rolls ran out during the entries that are new.
        pub script_ran_out: bool,
        pub ending: Option<FinishView>,
    }

    pub struct RiderView {
        pub name: String,
        /// What the page calls the rider: "You" for a lone person with no name, and a name of its own for a bot.
        pub nickname: String,
        /// The name as it was given, which may be empty.
        pub given_name: String,
        pub is_bot: bool,
        pub colour: usize,
        /// Races won at this table, this one included.
        pub wins: usize,
        /// This rider's row of the equipment array.
        pub holds: Vec<bool>,
        /// For each piece that is locked, the piece it needs.
        pub needs: Vec<Option<usize>>,
        /// The piece that would win on this rider's next roll.
        pub winning_piece: Option<usize>,
        pub chance: f64,
        pub expected_turns: f64,
    }

    pub struct DiscardView {
        pub piece: usize,
        /// The rider's chance to win after this discard.
        pub chance: f64,
    }

    pub struct TurnView {
        pub rider: usize,
        pub turn: usize,
        /// Undefined for a discard.
        pub roll: Option<u8>,
        pub gained: Option<usize>,
        pub lost: Option<usize>,
        /// Whether the guard caught the rider: on a roll of 6, and on the discard that follows one.
        pub is_caught: bool,
        pub lines: Vec<String>,
        /// What it meant, such as "Goggles for you!"
        pub headline: String,
        /// Why it did nothing, or what it costs.
        pub detail: Option<String>,
    }

    pub struct FinishView {
        pub winner: usize,
        /// Each rider's place, from 1. Riders who hold as many pieces as each other share one.
        pub places: Vec<usize>,
        /// Every rider's chance at the start, and after each turn.
        pub history: Vec<Vec<f64>>,
        /// The turn that raised the winner's chance the most, the winning roll aside.
        pub swing: Option<TurnView>,
    }
}

impl RaceView {
    /// The race, with its log after the first `entries`.
    pub(crate) fn since(race: &Race, entries: usize) -> Self {
        let (gear, chances) = (race.gear(), race.chances());
        let commentary = Commentary::on(race);
        let discard = |piece| DiscardView {
            piece: piece as usize,
            chance: race.chances_after_discarding(piece)[race.rider()],
        };
        let turns_finished =
            race.turns() - usize::from(race.winner().is_some() || !race.discards().is_empty());
        let first_entry = entries.max(race.log.len().saturating_sub(LOG_WINDOW));
        Self {
            pieces: Piece::ALL.iter().map(Piece::to_string).collect(),
            riders: (0..gear.len())
                .map(|rider| rider_view(race, &commentary, rider, gear[rider], chances[rider]))
                .collect(),
            rider: race.rider(),
            round: turns_finished / gear.len() + 1,
            question: question(race).into_iter().next(),
            whose_turn: commentary.whose_turn(),
            match_point: commentary.match_point(),
            discards: race.discards().into_iter().map(discard).collect(),
            log: (first_entry..race.log.len()).map(|entry| turn_view(race, &commentary, entry)).collect(),
            log_length: race.log.len(),
            seed: race.setup.seed.to_string(),
            turns: race.turns(),
            script_ran_out: race.log[entries..].iter().any(|entry| race.ends_script(entry)),
            ending: race.winner().map(|winner| finish_view(race, &commentary, winner)),
        }
    }
}

fn rider_view(race: &Race, commentary: &Commentary, rider: usize, gear: Gear, chance: f64) -> RiderView {
    let seat = &race.setup.seats[rider];
    RiderView {
        name: race.names[rider].clone(),
        nickname: commentary.nicknames[rider].clone(),
        given_name: seat.name.clone(),
        is_bot: seat.is_bot,
        colour: race.setup.colour_of(rider),
        wins: race.wins(rider),
        holds: Piece::ALL.iter().map(|&piece| gear.holds(piece)).collect(),
        needs: Piece::ALL.iter().map(|&piece| gear.lacks_for(piece).map(|under| under as usize)).collect(),
        winning_piece: race.winning_piece(rider).map(|piece| piece as usize),
        chance,
        expected_turns: gear.expected_turns(),
    }
}

fn turn_view(race: &Race, commentary: &Commentary, entry: usize) -> TurnView {
    let entry = &race.log[entry];
    let (gained, lost) = match entry.events[0] {
        Event::Gained(piece) => (Some(piece as usize), None),
        Event::Discarded(piece) => (None, Some(piece as usize)),
        Event::AlreadyHeld(_)
        | Event::Blocked(_)
        | Event::Caught
        | Event::NothingToLose
        | Event::TurnEnded(_)
        | Event::Won => (None, None),
    };
    TurnView {
        rider: entry.rider,
        turn: entry.turn,
        roll: entry.roll,
        gained,
        lost,
        is_caught: matches!(entry.events[0], Event::Caught | Event::Discarded(_)),
        lines: headlines(race, entry),
        headline: commentary.headline(entry),
        detail: commentary.detail(entry),
    }
}

fn finish_view(race: &Race, commentary: &Commentary, winner: usize) -> FinishView {
    let mut replay = Race::new(race.setup.clone());
    let mut history = vec![replay.chances()];
    // Scripted rolls can go round the same few positions for a very long time.
    let mut known = HashMap::<Vec<u32>, usize, foldhash::fast::RandomState>::default();
    for entry in &race.log {
        if replay.play(entry.input).is_ok() && replay.discards().is_empty() {
            let held =
                replay.gear().into_iter().map(|gear| gear.pieces().map(|piece| 1 << piece as u32).sum());
            let first = *known.entry(held.chain([replay.rider() as u32]).collect()).or_insert(history.len());
            history.push(history.get(first).cloned().unwrap_or_else(|| replay.chances()));
        }
    }
    let rise = |turn: usize| history[turn][winner] - history[turn - 1][winner];
    let before_the_win = (1..race.turns()).filter(|_| race.names.len() > 1);
    let swing = before_the_win.reduce(|best, turn| if rise(turn) > rise(best) { turn } else { best });
    let entry = swing.and_then(|turn| race.log.iter().rposition(|entry| entry.turn == turn));
    let held: Vec<usize> = race.gear().into_iter().map(|gear| gear.pieces().count()).collect();
    let places = held.iter().map(|own| 1 + held.iter().filter(|&other| other > own).count()).collect();
    FinishView { winner, places, swing: entry.map(|entry| turn_view(race, commentary, entry)), history }
}
