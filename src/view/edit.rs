//! A map's text after the editor has changed it.

use super::editor::PictureView;
use crate::dungeon::editing::{self, Edit, EditError, Edited, Shown};
use crate::dungeon::{Import, Reader};

views! {
    pub struct EditView {
        /// The whole text afterwards. Only the lines concerned differ.
        pub text: String,
        /// What was done, such as "Added room 4."
        pub said: String,
        /// The room that was added or moved.
        pub room: Option<String>,
        /// The new picture, if the rooms have places and so need no layout.
        pub picture: Option<PictureView>,
    }

    /// A graph as a map's text.
    pub struct ImportView {
        pub text: String,
        /// How the graph was read, in sentences. The first says which way the hallways go.
        pub notes: Vec<String>,
        /// Whether some hallway is one-way, so that `twoWay` would give another map.
        pub may_be_two_way: bool,
    }
}

impl EditView {
    pub(crate) fn of(text: &str, edit: &Edit, shown: &Shown) -> Result<Self, EditError> {
        let Edited { text, said, room } = editing::apply(text, edit, shown)?;
        let outline = Reader::of_text(&text).read_outline().filter(|outline| outline.plan.is_placed());
        let picture = outline.map(|outline| PictureView::of(outline, true, &mut |_| {}).0);
        Ok(Self { text, said, room: room.map(|id| id.to_string()), picture })
    }
}

impl From<Import> for ImportView {
    fn from(Import { text, notes, may_be_two_way, .. }: Import) -> Self {
        Self { text, notes, may_be_two_way }
    }
}
