//! A mend, as a change to a map's text and the words that offer it.

use super::text::MapText;
use crate::dungeon::analysis::mend::Mend;
use crate::dungeon::analysis::next_step::Change;
use crate::dungeon::drawing::Drawing;
use crate::dungeon::map::{Floorplan, Item, RoomIndex};
use crate::dungeon::reader::Outline;
use crate::layout;

pub(crate) struct Mended {
    /// Such as "Move the sword to room 4".
    pub offer: String,
    pub text: String,
}

/// `outline` must be what the reader made of `text`.
pub(crate) fn mend(text: &str, outline: &Outline, change: &Change) -> Mended {
    let (mut text, plan) = (MapText::new(text, outline), &outline.plan);
    let offer = match change {
        Change::Join => {
            text.add_exits(plan, &joining_exits(plan));
            "Join the rooms".to_owned()
        }
        Change::TwoWay => {
            text.make_two_way(plan);
            "Make every hallway two-way".to_owned()
        }
        &Change::AddRoom(beside) => {
            let (new, beside) = (plan.ids.lowest_free(), plan.id(beside));
            text.add_exit(beside, new);
            text.add_exit(new, beside);
            "Add a room".to_owned()
        }
        Change::Mends(mends) => {
            make(&mut text, outline, mends);
            offer(outline, mends)
        }
    };
    Mended { offer, text: text.into_string() }
}

/// Both ways between each two rooms that are drawn next to each other, and are in different pieces of the map.
fn joining_exits(plan: &Floorplan) -> Vec<(RoomIndex, RoomIndex)> {
    let (Drawing { rooms, points, .. }, pieces) = (Drawing::of(plan, 0, &mut |_| {}), plan.exits.pieces());
    let mut exits = Vec::new();
    for (nth, &from) in rooms.iter().enumerate() {
        for (other, &to) in rooms.iter().enumerate() {
            if pieces[from as usize] != pieces[to as usize] && layout::are_adjacent(&points, nth, other) {
                exits.push((from, to));
            }
        }
    }
    exits
}

fn make(text: &mut MapText, outline: &Outline, mends: &[Mend]) {
    let plan = &outline.plan;
    let before = outline.meant_pair;
    let mut pair = before;
    for &mend in mends {
        match mend {
            Mend::Sword(room) => {
                let old = plan.swords().next();
                old.into_iter().for_each(|old| text.set_item(plan.id(old), None));
                let name = old.and_then(|old| plan.item_in(old)).map_or("sword", Item::name);
                text.set_item(plan.id(room), Some(name));
            }
            Mend::Hallway(from, to) => text.add_exit(plan.id(from), plan.id(to)),
            Mend::Start(room) => pair[0] = Some(room),
            Mend::Dragon(room) => pair[1] = Some(room),
        }
    }
    if let [Some(start), Some(dragon)] = pair
        && (pair != before || outline.pair.is_none())
    {
        text.set_pair(Some((plan.id(start), plan.id(dragon))));
    }
}

fn offer(Outline { plan, pair, .. }: &Outline, mends: &[Mend]) -> String {
    let has_sword = plan.swords().next().is_some();
    match *mends {
        [Mend::Sword(room)] if has_sword => format!("Move the sword to room {}", plan.id(room)),
        [Mend::Sword(room)] => format!("Put a sword in room {}", plan.id(room)),
        [Mend::Hallway(from, to)] => {
            format!("Add a hallway from room {} to room {}", plan.id(from), plan.id(to))
        }
        [Mend::Start(room)] if pair.is_some() => format!("Move the start to room {}", plan.id(room)),
        [Mend::Start(room)] => format!("Put the start in room {}", plan.id(room)),
        [Mend::Dragon(room)] => format!("Move the dragon to room {}", plan.id(room)),
        _ if pair.is_some() => "Move the sword, start and dragon".to_owned(),
        _ => "Place them for me".to_owned(),
    }
}
