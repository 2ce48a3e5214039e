//! What is kept only to save working it out again.

/// Follows from the rest of its owner, so it makes no difference to whether two owners are equal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derived<T>(pub T);

impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Derived<T> {}
