//! The inputs that a game answers without a move: wrong numbers, other text, and hints.
//!
//! With the positions, they are all that the log is made from. Each is filed under the index of the position that it
//! was given in.

use crate::dungeon::terms::Input;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct NonMove {
    pub input: Input,
    /// How many steps of a hint have been given in this position, this input included.
    pub hint_step: u8,
}

#[derive(Clone, Debug, PartialEq)]
struct Run {
    position: usize,
    inputs: Vec<NonMove>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct NonMoves {
    /// In order of position. Undo and redo hand a run over whole, so its length costs them nothing.
    runs: Vec<Run>,
    len: usize,
}

impl NonMoves {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn at(&self, position: usize) -> &[NonMove] {
        let found = self.runs.binary_search_by_key(&position, |run| run.position);
        found.map_or(&[], |run| &self.runs[run].inputs)
    }

    /// Returns whether `input` asked for a step of the hint that had not been given yet.
    pub fn push(&mut self, present: usize, input: Input, hint_steps: u8) -> bool {
        let mut inputs = self.take(present);
        let given = inputs.last().map_or(0, |last| last.hint_step);
        let is_new_hint = input == Input::Hint && given < hint_steps;
        // Most runs stay at one input, and a first push would make space for four.
        if inputs.is_empty() {
            inputs.reserve_exact(1);
        }
        inputs.push(NonMove { input, hint_step: given + u8::from(is_new_hint) });
        self.put_back(present, inputs);
        is_new_hint
    }

    pub fn take(&mut self, present: usize) -> Vec<NonMove> {
        let inputs =
            self.runs.pop_if(|run| run.position == present).map(|run| run.inputs).unwrap_or_default();
        self.len -= inputs.len();
        inputs
    }

    pub fn put_back(&mut self, present: usize, inputs: Vec<NonMove>) {
        self.len += inputs.len();
        if !inputs.is_empty() {
            self.runs.push(Run { position: present, inputs });
        }
    }

    /// The latest input of the present position is kept, as it says how many hints have been given there.
    pub fn forget_all_but_latest(&mut self, present: usize) {
        let latest = self.take(present).pop();
        *self = Self::default();
        self.put_back(present, latest.into_iter().collect());
    }
}
