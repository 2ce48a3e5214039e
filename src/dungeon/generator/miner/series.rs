//! A series of hunts that is being filled. Its places may be filled in any order, and are handed on in order.

use std::collections::HashSet;

use super::course::{Course, PLACES_APART};
use super::limits::{WishError, check, leaves_a_choice_of_ideas};
use super::shape::shape_of;
use super::titles::Titles;
use super::variety::{Company, Traits, brief_for};
use crate::dungeon::generator::search::bits::Set;
use crate::dungeon::generator::search::brief::Brief;
use crate::dungeon::generator::search::wish::Wish;
use crate::dungeon::map::Map;
use crate::dungeon::terms::Difficulty;
use crate::random::Random;

struct Place {
    wish: Wish,
    hunt: Option<Entry>,
    /// How many climbs have set out to fill it.
    climbs: usize,
}

/// A hunt, with what its neighbours are compared by.
struct Entry {
    map: Map,
    traits: Traits,
    course: Option<Course>,
}

impl Entry {
    fn of(map: Map) -> Self {
        Self { traits: Traits::of(&map), course: Course::of(&map), map }
    }
}

/// The hunts that are wanted, after any that the series already has. No two are one map renumbered, and two in a
/// row differ in their ideas unless their wishes leave no choice. Hunts of a plain level keep their courses apart.
#[derive(Default)]
pub struct Series {
    places: Vec<Place>,
    /// How many places have been handed on.
    done: usize,
    shapes: HashSet<u64>,
    titles: Titles,
}

impl Series {
    /// Keeps the new hunts and their titles from repeating `map`.
    pub fn avoid(&mut self, map: &Map) {
        self.shapes.insert(shape_of(map));
        self.titles.note(map.title().unwrap_or_default());
    }

    /// Adds a hunt that the series already has, and the wish that it met. Call it before [`Self::want`].
    pub(crate) fn begin_with(&mut self, wish: Wish, map: Map) {
        self.avoid(&map);
        self.places.push(Place { wish, hunt: Some(Entry::of(map)), climbs: 0 });
        self.done = self.places.len();
    }

    /// Adds a place for a new hunt.
    pub fn want(&mut self, wish: Wish) -> Result<(), WishError> {
        check(&wish)?;
        self.places.push(Place { wish, hunt: None, climbs: 0 });
        Ok(())
    }

    /// The first empty place's wish, and what to look for to fill it. `None` when all are filled.
    pub(super) fn next_brief(&mut self, random: &mut Random) -> Option<(Wish, Brief)> {
        let index = (self.done..self.places.len()).find(|&index| self.places[index].hunt.is_none())?;
        self.places[index].climbs += 1;
        let Place { wish, climbs, .. } = &self.places[index];
        let traits = |place: &Place| Some(place.hunt.as_ref()?.traits);
        let company = Company {
            all: self.places.iter().filter_map(traits).collect(),
            fellows: self.places.iter().filter(|place| place.wish == *wish).filter_map(traits).collect(),
            unlike: self.ideas_beside(index),
        };
        Some((wish.clone(), brief_for(wish, company, *climbs, random)))
    }

    /// Puts a hunt that meets `wish` in the first empty place that it suits, if there is one.
    pub(super) fn offer(&mut self, wish: &Wish, map: Map, random: &mut Random) {
        let mut hunt = Entry::of(map);
        let suits = |&index: &usize| {
            let place = &self.places[index];
            place.hunt.is_none()
                && place.wish == *wish
                && !self.ideas_beside(index).contains(&hunt.traits.ideas)
                && !self.courses_near(index).any(|near| Some(near) == hunt.course.as_ref())
        };
        if let Some(index) = (self.done..self.places.len()).find(suits)
            && self.shapes.insert(shape_of(&hunt.map))
        {
            hunt.map.plan.title = Some(self.titles.fresh(random));
            self.places[index].hunt = Some(hunt);
        }
    }

    /// The next hunt in order, if it has been found.
    pub(super) fn hand_on(&mut self) -> Option<Map> {
        let Entry { map, .. } = self.places.get(self.done)?.hunt.as_ref()?;
        self.done += 1;
        Some(map.clone())
    }

    /// The courses that the hunt in this place must not have. A narrower wish than a level's may allow too few.
    fn courses_near(&self, index: usize) -> impl Iterator<Item = &Course> {
        let (wish, levels) = (&self.places[index].wish, Difficulty::ALL.map(Wish::of_level));
        let is_plain = levels.contains(wish) || levels.map(Wish::for_a_long_shot).contains(wish);
        let reach = if is_plain { PLACES_APART - 1 } else { 0 };
        self.places
            .iter()
            .take(index + reach + 1)
            .skip(index.saturating_sub(reach))
            .filter_map(|place| place.hunt.as_ref()?.course.as_ref())
    }

    /// The sets of ideas that the hunt in this place must not have.
    fn ideas_beside(&self, index: usize) -> Vec<Set> {
        if !leaves_a_choice_of_ideas(&self.places[index].wish) {
            return Vec::new();
        }
        let beside =
            [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| self.places.get(index));
        beside.filter_map(|place| Some(place.hunt.as_ref()?.traits.ideas)).collect()
    }
}
