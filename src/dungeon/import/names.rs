//! The nodes' names, and the room ids that they become.

use std::collections::HashMap;
use std::hash::BuildHasher;

use smol_str::SmolStr;

use crate::dungeon::map::{Ids, RoomId};
use crate::graph::Node;
use crate::scan;

enum Name {
    /// Plain digits, as most names of a large graph are.
    Small(u32),
    Other(SmolStr),
}

pub(super) struct Names {
    /// In the order that they first appear.
    by_node: Vec<Name>,
    /// For each small number, its node plus one, or 0. Such a table still fits in the cache long after a hash map of
    /// strings has outgrown it.
    small: Vec<Node>,
    /// Only a number below this counts as small.
    most_small: usize,
    /// A hash table of the other names, at most half full. It is our own so that [`Self::prefetch`] can reach into it.
    others: Vec<Slot>,
    hasher: foldhash::fast::RandomState,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    /// The node plus one, or 0 if the slot is free.
    node: Node,
}

impl Names {
    /// The table of small numbers is kept in proportion to the `bytes` of the graph's text.
    pub fn new(bytes: usize) -> Self {
        let others = vec![Slot::default(); 16];
        Self { by_node: Vec::new(), small: Vec::new(), most_small: bytes, others, hasher: Default::default() }
    }

    pub fn len(&self) -> usize {
        self.by_node.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_node.is_empty()
    }

    /// Whether a name is a node's, or is a number and so could be.
    pub fn could_be_room(&self, name: &str) -> bool {
        self.others[self.place_of(name, self.hash(name))].node > 0 || scan::whole_number(name).is_some()
    }

    /// The node of this name, added if it is new.
    pub fn node(&mut self, name: &str) -> Node {
        let next = self.by_node.len() as Node;
        let number = name.parse::<u32>().ok().filter(|_| !name.starts_with(['0', '+']));
        if let Some(number) = number.filter(|&number| (number as usize) < self.most_small) {
            self.small.resize(self.small.len().max(number as usize + 1), 0);
            let slot = &mut self.small[number as usize];
            if *slot == 0 {
                *slot = next + 1;
                self.by_node.push(Name::Small(number));
            }
            return *slot - 1;
        }
        if 2 * self.len() >= self.others.len() {
            self.grow();
        }
        let hash = self.hash(name);
        let place = self.place_of(name, hash);
        if self.others[place].node == 0 {
            self.others[place] = Slot { hash, node: next + 1 };
            self.by_node.push(Name::Other(name.into()));
        }
        self.others[place].node - 1
    }

    /// Brings into the cache what [`Self::node`] will read for these names. In a large graph each look-up misses it
    /// twice. Here no miss waits for another, so they overlap.
    pub fn prefetch(&self, names: &[SmolStr]) {
        let places: Vec<usize> = names.iter().map(|name| self.first_place(self.hash(name))).collect();
        let nodes: Vec<usize> =
            places.iter().map(|&place| self.others[place].node.saturating_sub(1) as usize).collect();
        let is_small = |&&node: &&usize| matches!(self.by_node.get(node), Some(Name::Small(_)));
        std::hint::black_box(nodes.iter().filter(is_small).count());
    }

    fn hash(&self, name: &str) -> u32 {
        self.hasher.hash_one(name) as u32
    }

    fn first_place(&self, hash: u32) -> usize {
        hash as usize & (self.others.len() - 1)
    }

    /// The slot that has this name, or else the free one where it belongs.
    fn place_of(&self, name: &str, hash: u32) -> usize {
        let mut place = self.first_place(hash);
        loop {
            let slot = self.others[place];
            let has_name =
                || matches!(&self.by_node[slot.node as usize - 1], Name::Other(own) if own == name);
            if slot.node == 0 || slot.hash == hash && has_name() {
                return place;
            }
            place = self.first_place(place as u32 + 1);
        }
    }

    fn grow(&mut self) {
        let larger = vec![Slot::default(); (2 * self.len() + 1).next_power_of_two()];
        for slot in std::mem::replace(&mut self.others, larger).into_iter().filter(|slot| slot.node > 0) {
            let mut place = self.first_place(slot.hash);
            while self.others[place].node > 0 {
                place = self.first_place(place as u32 + 1);
            }
            self.others[place] = slot;
        }
    }

    /// A name that is a valid id keeps it, unless another name spells that id first or more plainly. The rest get the
    /// lowest ids left.
    pub fn ids(&self) -> Ids {
        let is_small =
            |id| usize::try_from(id).is_ok_and(|id| self.small.get(id).is_some_and(|&slot| slot > 0));
        let number = |name: &Name| match name {
            Name::Small(number) => Some(RoomId::from(*number)),
            Name::Other(name) => scan::whole_number(name).filter(|&id| id != 0 && !is_small(id)),
        };
        let mut kept: Vec<Option<RoomId>> = self.by_node.iter().map(number).collect();
        let table = self.small.len().max(2 * self.len());
        let sparse = kept.iter().flatten().filter(|id| !(0..table as RoomId).contains(id)).count();
        let new_index = || Ids::with_space(self.len(), table, sparse);
        let mut taken = new_index();
        for id in &mut kept {
            let next = taken.as_slice().len() as Node;
            *id = id.filter(|&id| taken.intern(id) == next);
        }
        if taken.as_slice().len() == self.len() {
            return taken;
        }
        let mut free = (1..).filter(|&id| taken.room(id).is_none());
        let mut ids = new_index();
        for id in kept.into_iter().filter_map(|kept| kept.or_else(|| free.next())) {
            ids.intern(id);
        }
        ids
    }

    /// Two names that may be one, mistyped: they differ only in letter case, spacing or the punctuation around them.
    pub fn lookalikes(&self) -> Option<[&str; 2]> {
        /// A larger graph is not typed by hand.
        const MOST_COMPARED: usize = 10_000;
        let mut seen = HashMap::new();
        self.by_node.iter().take(MOST_COMPARED).find_map(|name| {
            let Name::Other(name) = name else { return None };
            let key =
                name.trim_matches(['.', ',', ';', '*', '"', '\'']).to_lowercase().replace(scan::is_blank, "");
            seen.insert(key, &**name).map(|earlier| [earlier, name])
        })
    }

    /// Each name that is not its room's id, with that id.
    pub fn renamed<'a>(&'a self, ids: &'a Ids) -> impl Iterator<Item = (&'a str, RoomId)> {
        self.by_node.iter().zip(ids.as_slice()).filter_map(|(name, &id)| match name {
            Name::Other(name) if scan::whole_number(name) != Some(id) => Some((&**name, id)),
            Name::Small(_) | Name::Other(_) => None,
        })
    }
}
