//! Titles for mined hunts. They are drawn at random, so they give nothing away.

use std::collections::HashMap;

use crate::random::Random;

const QUALITIES: &str = "Amber Barren Bitter Blind Brazen Brindled Broken Charred Cinder Cobalt Copper Crimson \
    Drowned Dusty Echoing Flinty Frosted Glassy Glimmering Gnarled Granite Hidden Hushed Iron Ivory Jagged Lantern \
    Lonely Marble Misty Moonless Mossy Narrow Obsidian Pale Quiet Restless Rusted Salted Shivering Silver Sleeping \
    Sooty Starless Sulphur Tangled Thorny Velvet Wandering Weeping Windy Winter";

const PLACES: &str = "Alcoves Arches Barrow Bastion Bellows Catacombs Causeway Chasm Chimneys Cistern Cloister Coves \
    Crossing Delve Dens Fissure Forge Furnace Grotto Gulch Hoard Hollows Keep Kiln Labyrinth Ledges Lode Maze \
    Narrows Nest Passage Pillars Quarry Ravine Rift Roost Sanctum Shafts Stair Steps Tombs Tunnels Undercroft Wells";

/// The titles that have been given, and how often.
#[derive(Default)]
pub(super) struct Titles(HashMap<String, usize>);

impl Titles {
    pub fn note(&mut self, title: &str) {
        *self.0.entry(title.to_owned()).or_default() += 1;
    }

    /// A title such as "The Mossy Cistern". None is given twice while another has not been given.
    pub fn fresh(&mut self, random: &mut Random) -> String {
        let with_places =
            |quality| PLACES.split_whitespace().map(move |place| format!("The {quality} {place}"));
        let mut titles: Vec<String> = QUALITIES.split_whitespace().flat_map(with_places).collect();
        random.shuffle(&mut titles);
        let title = titles.into_iter().min_by_key(|title| self.0.get(title)).expect("the lists have words");
        self.note(&title);
        title
    }
}
