//! The island: its six regions, and where on its road a player stands.

use super::book::ISLAND_HUNTS;
use crate::dungeon::terms::{BookPart, Origin};

pub(crate) struct Region {
    pub name: &'static str,
    /// The idea that its hunts turn on, in one sentence.
    pub opening: &'static str,
}

/// In the order of the road.
pub(crate) const REGIONS: [Region; 6] = [
    Region {
        name: "Open Caves",
        opening: "Every hallway runs both ways, but the straight way is not always safe.",
    },
    Region { name: "The Lookouts", opening: "Clear one lair, then stand in it to spy on the rest." },
    Region { name: "Switchback Gorge", opening: "One step in for the clue, and one step straight back." },
    Region { name: "Patient Ruins", opening: "The sword can wait, if a clue comes cheaper on the way." },
    Region { name: "Twin Blades", opening: "There are two swords, and the better one lies in a lair." },
    Region { name: "The Summit", opening: "Up here no one trick is enough, and every habit fails." },
];

pub(crate) const HUNTS_A_REGION: usize = ISLAND_HUNTS / REGIONS.len();

pub(crate) fn hunt(number: usize) -> Origin {
    Origin::Book { part: BookPart::Island, number }
}

/// The hunts that a release had on the island and that have since been replaced, each by its number and its map's
/// fingerprint. A stop keeps the medal that was won there.
const REPLACED: [(usize, u64); 9] = [
    (4, 0xfe6f_c093_a5c2_931b),
    (10, 0x045a_9d09_63bc_0024),
    (12, 0xfda6_ecd6_5e76_6eeb),
    (31, 0x702c_ee38_9a68_747c),
    (32, 0x44ce_80f1_b78d_28d7),
    (33, 0x5d04_af8f_957c_f4e9),
    (34, 0x8035_0b3d_97bd_b5d0),
    (35, 0x364d_ab4d_2b52_c2c0),
    (36, 0x4302_d90d_5ecb_00af),
];

/// The fingerprints of the hunts that a stop once had.
pub(crate) fn replaced_at(number: usize) -> impl Iterator<Item = u64> {
    REPLACED.into_iter().filter(move |&(stop, _)| stop == number).map(|(_, fingerprint)| fingerprint)
}

/// The region that a hunt of the island lies in, and its place there, counted from 1.
pub(crate) fn place_of(origin: Origin) -> Option<(&'static Region, usize)> {
    let Origin::Book { part: BookPart::Island, number } = origin else { return None };
    let index = number.checked_sub(1)?;
    Some((REGIONS.get(index / HUNTS_A_REGION)?, index % HUNTS_A_REGION + 1))
}

/// Where a hunt's region is in [`REGIONS`].
pub(crate) fn region_index(origin: Origin) -> Option<usize> {
    let (region, _) = place_of(origin)?;
    REGIONS.iter().position(|other| other.name == region.name)
}

/// The number of the hunt to play next, given when each was first won. `None` once all are won.
///
/// Nothing is locked, so the player walks on from the newest win, and comes back for what they skipped at the end.
pub(crate) fn next_hunt(won_at: &[Option<f64>]) -> Option<usize> {
    let wins = won_at.iter().enumerate().filter_map(|(index, time)| Some((index, (*time)?)));
    let start = wins.max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index);
    (start..won_at.len()).chain(0..start).find(|&index| won_at[index].is_none()).map(|index| index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_player_walks_on_from_the_newest_win_and_then_returns_for_the_skipped() {
        assert_eq!(next_hunt(&[None, None, None, None]), Some(1));
        assert_eq!(next_hunt(&[Some(1.0), None, Some(2.0), None]), Some(4));
        assert_eq!(next_hunt(&[Some(2.0), None, Some(1.0), None]), Some(2));
        assert_eq!(next_hunt(&[Some(3.0), Some(1.0), None, None]), Some(3));
        assert_eq!(next_hunt(&[Some(1.0), None, Some(2.0), Some(3.0)]), Some(2));
        assert_eq!(next_hunt(&[Some(1.0), Some(4.0), Some(2.0), Some(3.0)]), None);
    }

    #[test]
    fn each_region_has_six_hunts() {
        let place = |number| place_of(hunt(number)).map(|(region, place)| (region.name, place));
        assert_eq!(place(1), Some(("Open Caves", 1)));
        assert_eq!(place(6), Some(("Open Caves", 6)));
        assert_eq!(place(7), Some(("The Lookouts", 1)));
        assert_eq!(place(36), Some(("The Summit", 6)));
        assert_eq!((place(0), place(37)), (None, None));
    }
}
