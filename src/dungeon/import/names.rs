//! The nodes' names, and the room ids that they become.

use std::collections::HashMap;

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
    /// A short name lies in the map itself, which saves a cache miss on each look-up.
    others: HashMap<SmolStr, Node, foldhash::fast::RandomState>,
}

impl Names {
    /// The table of small numbers is kept in proportion to the `bytes` of the graph's text.
    pub fn new(bytes: usize) -> Self {
        Self { by_node: Vec::new(), small: Vec::new(), most_small: bytes, others: HashMap::default() }
    }

    pub fn len(&self) -> usize {
        self.by_node.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_node.is_empty()
    }

    /// Whether a name is a node's, or is a number and so could be.
    pub fn could_be_room(&self, name: &str) -> bool {
        self.others.contains_key(name) || scan::whole_number(name).is_some()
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
        if let Some(&node) = self.others.get(name) {
            return node;
        }
        let name = SmolStr::new(name);
        self.by_node.push(Name::Other(name.clone()));
        self.others.insert(name, next);
        next
    }

    /// A name that is a valid id keeps it, unless another name spells that id first or more plainly. The rest get the
    /// lowest ids left.
    pub fn ids(&self) -> Ids {
        let new_index = || Ids::with_space(self.len(), self.small.len().max(2 * self.len()), 0);
        let is_small =
            |id| usize::try_from(id).is_ok_and(|id| self.small.get(id).is_some_and(|&slot| slot > 0));
        let mut others = new_index();
        let mut keep = |name: &Name| match name {
            Name::Small(number) => Some(RoomId::from(*number)),
            Name::Other(name) => {
                let id = scan::whole_number(name)
                    .filter(|&id| id != 0 && !is_small(id) && others.room(id).is_none())?;
                others.intern(id);
                Some(id)
            }
        };
        let kept: Vec<Option<RoomId>> = self.by_node.iter().map(&mut keep).collect();
        let mut free = (1..).filter(|&id| !is_small(id) && others.room(id).is_none());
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
