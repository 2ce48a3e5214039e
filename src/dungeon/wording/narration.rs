//! The dungeon's sentences, for the terminal and the page alike.

use super::{advice, clue};
use crate::dungeon::game::Game;
use crate::dungeon::game::event::{Entry, Event, Outcome};
use crate::dungeon::map::{Item, Map, RoomId};
use crate::dungeon::terms::Input;
use crate::dungeon::terms::WELCOME;
use crate::text::Plain;

impl Game {
    /// The whole log, exactly as the terminal program prints it when its input is piped.
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for entry in self.read_log().all() {
            for line in prompt_line(&entry).into_iter().chain(narrate(self, &entry)) {
                text.push_str(&line);
                text.push('\n');
            }
        }
        text
    }
}

/// What a game says for one entry of its log, a line each.
pub fn narrate(game: &Game, entry: &Entry) -> Vec<String> {
    lines(&game.map, entry, usize::MAX)
}

/// An entry's prompt and its answer as a screen shows them, such as `> 4`. The opening has none.
pub fn prompt_line(entry: &Entry) -> Option<String> {
    typed(entry).map(|typed| format!("> {typed}"))
}

/// About how many bytes the transcript has, without making it. In a room of many exits, a short input has a long answer.
pub(crate) fn transcript_size(game: &Game) -> u64 {
    const BYTES_AN_ENTRY: u64 = 64;
    let mut sizes = vec![0u32; game.map.rooms().len()];
    let size_of = |room| {
        let size = &mut sizes[room as usize];
        if *size == 0 {
            *size = room_line(&game.map, game.map.plan.id(room), None, usize::MAX).len() as u32;
        }
        u64::from(*size)
    };
    let log = game.read_log();
    log.rooms_described().map(size_of).sum::<u64>() + log.len() as u64 * BYTES_AN_ENTRY
}

/// What a player would type for an entry's input.
pub(crate) fn typed(entry: &Entry) -> Option<String> {
    match entry.input.as_ref()? {
        Input::Go(id) => Some(id.to_string()),
        Input::Swap => Some("0".to_owned()),
        Input::Hint => Some("?".to_owned()),
        Input::Text(text) => Some(Plain(text).to_string()),
        Input::Undo(_) | Input::Redo | Input::Mark(..) | Input::Reveal(_) | Input::Assist(_) => None,
    }
}

/// The lines of one entry. A room line names at most `most_exits` and counts the rest.
pub(crate) fn lines(map: &Map, entry: &Entry, most_exits: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for event in &entry.events {
        match event {
            Event::Welcome => lines.push(WELCOME.to_owned()),
            Event::Warmth(change) => lines.push(clue::warmth(*change).to_owned()),
            Event::Clue(felt) => lines.push(clue::sentence(*felt).to_owned()),
            Event::Room(id, item) => lines.push(room_line(map, *id, item.as_ref(), most_exits)),
            Event::Dropped(item) => lines.push(format!("You drop the {item}.")),
            Event::PickedUp(item) => lines.push(format!("You pick up the {item}.")),
            Event::NothingToPickUp => lines.push("There is nothing here to pick up.".to_owned()),
            Event::NoSuchExit(id) => lines.push(format!("You can't get to room {id} from here.")),
            Event::NotANumber => {
                lines.push("Enter a room number, or 0 to pick up or drop an item.".to_owned())
            }
            Event::Hint(hint) => lines.push(format!("Hint: {}", advice::hint(hint))),
            Event::Dragon(outcome, held) => lines.extend(meeting(*outcome, held.as_ref())),
        }
    }
    lines
}

fn room_line(map: &Map, id: RoomId, item: Option<&Item>, most_exits: usize) -> String {
    let mut line = format!("You are in room {id}");
    if let Some(item) = item {
        let has_vowel_first = item.name().starts_with(|first| "aeiouAEIOU".contains(first));
        line += &format!(", on the ground is {} {item}", if has_vowel_first { "an" } else { "a" });
    }
    let exits = map.plan.ids.room(id).map_or(&[][..], |room| map.exits(room));
    line += match exits.len() {
        0 => ". There is no way out",
        1 => ". Nearby is room ",
        _ => ". Nearby are rooms ",
    };
    // All the ids are looked up before any is written, which is much faster for a room with a million exits.
    for (nth, id) in map.plan.ids_of(&exits[..exits.len().min(most_exits)]).into_iter().enumerate() {
        if nth > 0 {
            line.push(',');
        }
        line += itoa::Buffer::new().format(id);
    }
    if exits.len() > most_exits {
        line += &format!(" and {} more", exits.len() - most_exits);
    }
    line + "."
}

fn meeting(outcome: Outcome, held: Option<&Item>) -> Vec<String> {
    let useless = match held {
        Some(item) => format!("The {item} is useless against the mighty dragon."),
        None => "Your bare hands are useless against the mighty dragon.".to_owned(),
    };
    let entrance = [
        "You enter a cavernous room containing piles of gold and other riches.",
        "A large red dragon swoops down upon you from above.",
    ];
    let fight: &[&str] = match outcome {
        Outcome::Won => {
            &["You instinctively slash out with the sword, and mortally wound the beast!", "You win!"]
        }
        Outcome::Dead => &[
            &useless,
            "You are burned to a crisp by its flaming breath.",
            "(On the bright side, I hear burning alive is only like the second or third worst way to die).",
            "You are dead.",
        ],
    };
    entrance.iter().chain(fight).map(|&line| line.to_owned()).collect()
}
