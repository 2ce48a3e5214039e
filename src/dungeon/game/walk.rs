//! The way to a room that is not next door.

use super::lairs::Lairs;
use super::marks::Marks;
use super::refusal::Refusal;
use super::snapshot::Snapshot;
use crate::dungeon::map::{RoomId, RoomIndex};

pub(super) fn route(now: Snapshot, lairs: Option<&Lairs>, id: RoomId) -> Result<Vec<RoomId>, Refusal> {
    match lairs {
        None => route_through(now, id, |room| now.knowledge.is_visited(room), false)
            .ok_or(Refusal::NoKnownWay(id)),
        Some(lairs) => {
            route_through(now, id, |room| !lairs.is_lair(room), now.is_armed()).ok_or(Refusal::NoClearWay(id))
        }
    }
}

/// The way when the lairs are hidden, which must not depend on where they are.
pub(super) fn route_past_suspects(now: Snapshot, marks: &Marks, id: RoomId) -> Result<Vec<RoomId>, Refusal> {
    let is_safe = |room| now.knowledge.is_visited(room) || !marks.is_suspect(room);
    route_through(now, id, is_safe, now.is_armed()).ok_or(Refusal::NoWayPastSuspects(id))
}

/// The shortest way through safe rooms. It stops at the door of a goal that is not safe, unless it `may_end_anywhere`.
fn route_through(
    now: Snapshot,
    id: RoomId,
    is_safe: impl Fn(RoomIndex) -> bool,
    may_end_anywhere: bool,
) -> Option<Vec<RoomId>> {
    let plan = &now.map.plan;
    let routes = plan.exits.search(&[now.room()], |from, _| is_safe(from));
    let room = plan.ids.room(id).filter(|&room| routes.reached(room))?;
    let end = if may_end_anywhere || is_safe(room) { room } else { routes.parent(room) };
    Some(plan.ids_of(&routes.path_to(end)))
}
