//! What the board says in a hunt.
