//! Merging two devices' stints, so that each win keeps what it was shown to be worth.

use std::collections::BTreeMap;

use serde::Serialize;

use super::attempts::Attempts;
use super::medal::Score;
use super::ruling::Ruling;
use super::stint::{Filed, Stint};

/// A stint to store, in place of any that has its id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct MergedStint {
    /// Its place among our stints followed by theirs.
    pub index: usize,
    /// To store with it, as the merged stints would give its win another.
    pub ruling: Option<Ruling>,
}

/// What changes in `ours` when `theirs` are merged in.
///
/// The oldest wins have no ruling stored, and each device works one out from the stints that it has. Where the merge
/// would change that, the better of the two devices' rulings is stored.
pub(crate) fn merge(ours: &[Filed], theirs: &[Filed]) -> Vec<MergedStint> {
    let mut latest = BTreeMap::<&str, (usize, &Filed)>::new();
    for (index, filed) in ours.iter().chain(theirs).enumerate() {
        let known = latest.entry(&filed.id).or_insert((index, filed));
        if filed.stint.supersedes(&known.1.stint) {
            *known = (index, filed);
        }
    }
    let mut shown = scores_by_id(ours.iter());
    for (id, score) in scores_by_id(theirs.iter()) {
        let known = shown.entry(id).or_insert(score);
        if score.rank() > known.rank() {
            *known = score;
        }
    }
    let merged = scores_by_id(latest.values().map(|&(_, filed)| filed));
    let change = |(id, (index, _))| {
        let ruling = shown.get(id).filter(|&shown| merged.get(id) != Some(shown)).map(|shown| shown.ruling);
        (index >= ours.len() || ruling.is_some()).then_some(MergedStint { index, ruling })
    };
    latest.into_iter().filter_map(change).collect()
}

fn scores_by_id<'a>(all: impl Iterator<Item = &'a Filed>) -> BTreeMap<&'a str, Score> {
    let mut by_map = BTreeMap::<&str, (Vec<&str>, Vec<Stint>)>::new();
    for filed in all {
        let (ids, stints) = by_map.entry(&filed.map).or_default();
        ids.push(&filed.id);
        stints.push(filed.stint.clone());
    }
    let mut scores = BTreeMap::new();
    for (ids, stints) in by_map.values() {
        let attempts = Attempts::of_either_mode(stints);
        scores.extend(ids.iter().zip(stints).filter_map(|(&id, stint)| Some((id, attempts.score(stint)?))));
    }
    scores
}
