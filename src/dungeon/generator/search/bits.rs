//! Small sets as the bits of a number. The miner judges millions of drafts, so it allocates nothing for one.

use crate::dungeon::analysis::hunt::Idea;

pub(crate) const MOST_ROOMS: usize = 16;
pub(crate) const MOST_LAIRS: usize = 7;

/// A set of rooms, or of lairs by their place in a list, or of ideas.
pub(crate) type Set = u16;

#[inline]
pub(crate) fn only(member: usize) -> Set {
    1 << member
}

#[inline]
pub(crate) fn holds(set: Set, member: usize) -> bool {
    set & only(member) != 0
}

#[inline]
pub(crate) fn first(set: Set) -> usize {
    set.trailing_zeros() as usize
}

#[inline]
pub(crate) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| first(set));
        set &= set.wrapping_sub(1);
        member
    })
}

#[inline]
pub(crate) fn set_of(members: impl Iterator<Item = usize>) -> Set {
    members.fold(0, |set, member| set | only(member))
}

#[inline]
pub(crate) fn set_of_ideas(ideas: &[Idea]) -> Set {
    set_of(ideas.iter().map(|&idea| idea as usize))
}

/// For each room, the rooms that one hallway leads to.
pub(crate) type Hallways = [Set; MOST_ROOMS];

#[inline]
pub(crate) fn neighbours(hallways: &Hallways, rooms: Set) -> Set {
    members(rooms).fold(0, |next, room| next | hallways[room])
}

/// `sources`, then the rooms one hallway farther, and so on. Only the rooms in `through` are entered.
#[inline]
pub(crate) fn rings(hallways: &Hallways, sources: Set, through: Set) -> impl Iterator<Item = Set> {
    let mut unseen = through & !sources;
    let next_ring = move |&ring: &Set| {
        let next = neighbours(hallways, ring) & unseen;
        unseen &= !next;
        (next != 0).then_some(next)
    };
    std::iter::successors(Some(sources), next_ring)
}
