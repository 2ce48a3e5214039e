//! What lies in rooms.

use std::fmt::{self, Display};
use std::sync::Arc;

use crate::text::Plain;

/// Something that can be carried. It displays with any control characters made visible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item(Arc<str>);

impl Item {
    pub(crate) fn new(name: &str) -> Self {
        Self(name.into())
    }

    /// The name exactly as the map gives it.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Whether this slays the dragon.
    pub fn is_sword(&self) -> bool {
        Self::slays(&self.0)
    }

    pub(crate) fn slays(name: &str) -> bool {
        name.eq_ignore_ascii_case("sword")
    }
}

impl Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Plain(&self.0).fmt(out)
    }
}
