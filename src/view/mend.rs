//! The smallest mend of an unfair map, as a change to its text.

use crate::dungeon::analysis::mend::Mend;
use crate::dungeon::editing::MapText;
use crate::dungeon::map::{Item, RoomIndex};
use crate::dungeon::{Fairness, Map, Reader};

views! {
    pub struct MendView {
        /// Such as "Move the sword to room 4".
        pub change: String,
        /// Whether the map is then fair. If not, this is a step towards that.
        pub is_fair: bool,
        /// The whole text afterwards. Only the lines concerned differ.
        pub text: String,
    }
}

impl MendView {
    pub(crate) fn of(text: &str) -> Option<Self> {
        let mut reader = Reader::of_text(text);
        let outline = reader.read_outline()?;
        while reader.next_move().is_some() {}
        let (start, dragon) = outline.pair.filter(|_| reader.error_count() == 0)?;
        let map = Map::new(outline.plan.clone(), start, dragon);
        let (mend, fairness) = Mend::smallest(&map, outline.room_lines.len() as RoomIndex)?;

        let (mut text, id) = (MapText::new(text, &outline), |room| map.plan.id(room));
        let change = match mend {
            Mend::Sword(room) => {
                let old = map.plan.swords().next();
                old.into_iter().for_each(|old| text.set_item(id(old), None));
                text.set_item(
                    id(room),
                    Some(old.and_then(|old| map.plan.item_in(old)).map_or("sword", Item::name)),
                );
                format!(
                    "{} room {}",
                    if old.is_some() { "Move the sword to" } else { "Put a sword in" },
                    id(room)
                )
            }
            Mend::Hallway(from, to) => {
                text.add_exit(id(from), id(to));
                format!("Add a hallway from room {} to room {}", id(from), id(to))
            }
            Mend::Start(room) => {
                text.set_pair(Some((id(room), id(dragon))));
                format!("Start in room {}", id(room))
            }
            Mend::Dragon(room) => {
                text.set_pair(Some((id(start), id(room))));
                format!("Move the dragon to room {}", id(room))
            }
        };
        Some(Self { change, is_fair: matches!(fairness, Fairness::Fair(_)), text: text.into_string() })
    }
}
