//! The island, with all that the player has won on it.

use super::results::MedalCounts;
use crate::dungeon::catalog::book::ISLAND_HUNTS;
use crate::dungeon::catalog::island::{self, HUNTS_A_REGION, REGIONS};
use crate::dungeon::catalog::tutorial::TUTORIAL;
use crate::dungeon::catalog::{self, CAMPAIGN};
use crate::dungeon::terms::{BookPart, Mode, Origin};
use crate::dungeon::{Hunt, Map, book_hunt, book_map};
use crate::results::attempts::Attempts;
use crate::results::medal::Medal;
use crate::results::stint::Stint;

views! {
    pub struct IslandView {
        /// In the order of the road.
        pub regions: Vec<RegionView>,
        /// Where the player stands. Undefined once every hunt is won.
        pub next: Option<NextHuntView>,
        pub hunts: Progress,
        pub medals: MedalCounts,
        /// Whether the last hunt is won. Others may be left.
        pub is_summit_won: bool,
        pub tutorial: Progress,
        pub campaign: Progress,
    }

    pub struct RegionView {
        pub name: String,
        /// Its idea, in one sentence.
        pub opening: String,
        pub hunts: Vec<IslandHuntView>,
    }

    pub struct IslandHuntView {
        /// Along the whole road, from 1.
        pub number: usize,
        pub title: String,
        pub(crate) medal: Option<Medal>,
    }

    pub struct NextHuntView {
        pub number: usize,
        pub title: String,
        pub par: Option<u32>,
        /// The name and the opening of its region.
        pub region: String,
        pub opening: String,
    }

    /// How far the player is through a series of maps.
    pub struct Progress {
        pub won: usize,
        pub total: usize,
        /// The number of the first that is not won.
        pub first_left: Option<usize>,
    }
}

/// Gives every stint on a map, from its map key and the key of its results, if it has one.
pub(crate) type StintsOn<'a, E> = &'a dyn Fn(&str, Option<String>) -> Result<Vec<Stint>, E>;

/// A map, and what the player has made of it.
struct Played {
    title: String,
    medal: Option<Medal>,
    first_won_at: Option<f64>,
}

impl Played {
    fn of<E>(origin: Origin, map: &Map, stints_on: StintsOn<E>) -> Result<Self, E> {
        let mode = origin.mode().unwrap_or(Mode::Explore);
        let stints = stints_on(&super::map_key(map.fingerprint(), mode), catalog::key_of(origin))?;
        let attempts = Attempts { mode, stints: &stints };
        Ok(Self {
            title: map.title().unwrap_or_default().to_owned(),
            medal: attempts.medal(),
            first_won_at: attempts.first_win().map(|stint| stint.ended_at.0),
        })
    }

    /// Takes in the stints on a hunt that this one has replaced.
    fn with_former(self, stints: &[Stint]) -> Self {
        let attempts = Attempts { mode: Mode::Hunt, stints };
        let won_at = attempts.first_win().map(|stint| stint.ended_at.0);
        let first_won_at = self.first_won_at.into_iter().chain(won_at).reduce(f64::min);
        Self { medal: self.medal.max(attempts.medal()), first_won_at, ..self }
    }
}

impl IslandView {
    pub(crate) fn of<E>(stints_on: StintsOn<E>) -> Result<Self, E> {
        let road = (1..=ISLAND_HUNTS).map(|number| {
            let map = book_map(BookPart::Island, number).expect("the book has every hunt of the island");
            let played = Played::of(island::hunt(number), &map, stints_on)?;
            island::replaced_at(number).try_fold(played, |played, fingerprint| {
                let key = catalog::key_on(island::hunt(number), || Some(fingerprint));
                Ok(played.with_former(&stints_on(&super::map_key(fingerprint, Mode::Hunt), key)?))
            })
        });
        let road = road.collect::<Result<Vec<_>, E>>()?;
        let won_at: Vec<_> = road.iter().map(|hunt| hunt.first_won_at).collect();
        let hunts: Vec<_> = (1..)
            .zip(road)
            .map(|(number, Played { title, medal, .. })| IslandHuntView { number, title, medal })
            .collect();
        let regions = REGIONS.iter().zip(hunts.chunks(HUNTS_A_REGION)).map(|(region, hunts)| RegionView {
            name: region.name.to_owned(),
            opening: region.opening.to_owned(),
            hunts: hunts.to_vec(),
        });
        let (lessons, maps) = (TUTORIAL.map(|hunt| hunt.text), CAMPAIGN.map(|map| map.text));
        Ok(Self {
            regions: regions.collect(),
            next: island::next_hunt(&won_at).and_then(NextHuntView::of),
            hunts: Progress::of(&won_at),
            medals: MedalCounts::of(hunts.iter().filter_map(|hunt| hunt.medal)),
            is_summit_won: won_at.last().is_some_and(Option::is_some),
            tutorial: Progress::through(&lessons, |number| Origin::Tutorial { number }, stints_on)?,
            campaign: Progress::through(&maps, |number| Origin::Campaign { number }, stints_on)?,
        })
    }
}

impl NextHuntView {
    fn of(number: usize) -> Option<Self> {
        let game = book_hunt(BookPart::Island, number).ok()?;
        let (region, _) = island::place_of(game.origin)?;
        Some(Self {
            number,
            title: game.map.title().unwrap_or_default().to_owned(),
            par: Hunt::of(&game).and_then(Hunt::par),
            region: region.name.to_owned(),
            opening: region.opening.to_owned(),
        })
    }
}

impl Progress {
    fn of(won_at: &[Option<f64>]) -> Self {
        Self {
            won: won_at.iter().flatten().count(),
            total: won_at.len(),
            first_left: won_at.iter().position(Option::is_none).map(|index| index + 1),
        }
    }

    fn through<E>(maps: &[&str], origin: fn(usize) -> Origin, stints_on: StintsOn<E>) -> Result<Self, E> {
        let won_at = (1..).zip(maps).map(|(number, text)| {
            Ok(Played::of(origin(number), &catalog::built_in(text), stints_on)?.first_won_at)
        });
        Ok(Self::of(&won_at.collect::<Result<Vec<_>, E>>()?))
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::results::stint::{Time, Win};
    use crate::view::dungeon::Viewer;

    /// The island after these wins, in order. Each is an origin, and its moves against a par of 8.
    fn after(wins: &[(Origin, usize)]) -> IslandView {
        let stints_on = |map_key: &str, _| {
            let stints = (1..).zip(wins).filter_map(|(time, &(origin, moves))| {
                let game = catalog::open(origin, &mut |_| {}).unwrap();
                (crate::view::map_key(game.map.fingerprint(), game.mode()) == map_key).then(|| Stint {
                    game: time.to_string(),
                    started_at: Time(time.into()),
                    ended_at: Time(time.into()),
                    win: Some(Win { moves, par: Some(8), has_guess: Some(false), day: None }),
                    ..Stint::default()
                })
            });
            Ok::<_, Infallible>(stints.collect())
        };
        IslandView::of(&stints_on).unwrap()
    }

    #[test]
    fn a_newcomer_stands_at_the_first_hunt() {
        let view = after(&[]);
        let next = view.next.unwrap();
        assert_eq!((next.number, &*next.region), (1, "Open Caves"));
        assert!(next.par.is_some());
        assert_eq!(view.hunts, Progress { won: 0, total: 36, first_left: Some(1) });
        assert_eq!(view.regions[5].hunts[5].number, 36);
    }

    #[test]
    fn a_second_win_can_raise_a_medal_but_does_not_move_the_player() {
        let view =
            after(&[(island::hunt(1), 9), (island::hunt(2), 9), (island::hunt(6), 8), (island::hunt(1), 8)]);
        let medals: Vec<_> = view.regions[0].hunts.iter().map(|hunt| hunt.medal).collect();
        assert_eq!(medals, [Some(Medal::Silver), Some(Medal::Bronze), None, None, None, Some(Medal::Gold)]);
        assert_eq!(view.medals, MedalCounts { gold: 1, silver: 1, bronze: 1 });
        assert_eq!(view.next.map(|next| (next.number, next.region)), Some((7, "The Lookouts".to_owned())));
        assert!(!view.is_summit_won);
    }

    #[test]
    fn a_region_opens_with_its_sentence_and_only_the_last_of_a_series_has_a_finale() {
        let info = |origin| Viewer::new(catalog::open(origin, &mut |_| {}).unwrap()).info();
        assert_eq!(info(island::hunt(7)).guidance.as_deref(), Some(REGIONS[1].opening));
        assert_eq!(info(island::hunt(8)).guidance, None);
        let finale = |origin| info(origin).from.finale.map(|finale| finale.heading);
        assert_eq!(finale(island::hunt(36)).as_deref(), Some("The Summit is yours"));
        assert_eq!(finale(Origin::Campaign { number: 8 }).as_deref(), Some("The fog lifts"));
        assert_eq!((finale(island::hunt(35)), finale(Origin::Campaign { number: 7 })), (None, None));
    }

    #[test]
    fn the_summit_the_tutorial_and_the_campaign_each_count_their_own_wins() {
        let lesson = |number| (Origin::Tutorial { number }, 8);
        let view =
            after(&[lesson(1), lesson(3), (Origin::Campaign { number: 8 }, 20), (island::hunt(36), 8)]);
        assert_eq!(view.tutorial, Progress { won: 2, total: 5, first_left: Some(2) });
        assert_eq!(view.campaign, Progress { won: 1, total: 8, first_left: Some(1) });
        assert!(view.is_summit_won);
        assert_eq!(view.next.map(|next| next.number), Some(1));
    }
}
