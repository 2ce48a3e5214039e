//! Sorting short lists.

use std::collections::BinaryHeap;

/// By the library's heap. Its `sort` is a little faster, but adds 1.5 KB to the page for each type that it is used on.
pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
