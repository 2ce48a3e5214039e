//! Every English phrase that the dungeon's grader looks for.

use crate::grade::words::Phrases;

/// The phrases that a program uses for each direction.
#[derive(Clone, Copy)]
pub(super) struct WarmthWords {
    pub warmer: Phrases,
    pub colder: Phrases,
}

/// Longer phrases come first, so that a clue such as "it is warmer than a sauna" is not taken for a step's warmth.
pub(super) const WARMTH: [WarmthWords; 5] = [
    WarmthWords {
        warmer: &["getting warmer", "getting hotter"],
        colder: &["getting colder", "getting cooler"],
    },
    WarmthWords { warmer: &["warmer", "hotter"], colder: &["colder", "cooler"] },
    WarmthWords { warmer: &["getting warm", "getting hot"], colder: &["getting cold", "getting cool"] },
    WarmthWords {
        warmer: &["getting closer", "getting nearer"],
        colder: &["getting farther", "getting further"],
    },
    WarmthWords { warmer: &["closer", "nearer"], colder: &["farther", "further"] },
];
/// Those that use the assignment's own words.
pub(super) const USUAL_WARMTH: &[WarmthWords] = WARMTH.split_at(2).0;
pub(super) const NO_WARMTH: Phrases = &["neither"];
/// A sentence with only these beside its word for warmth tells of the step, and is no clue to the distance.
pub(super) const WARMTH_FILLERS: Phrases = &["you", "youre", "your", "are", "getting"];

/// What stands before the id in the assignment's own room line, nearest first.
pub(super) const USUAL_CUE: Phrases = &["room", "in"];
pub(super) const SWAPPING: Phrases =
    &["pick", "picked", "take", "took", "drop", "dropped", "hold", "holding"];
pub(super) const EXITS: Phrases =
    &["nearby", "exits", "doors", "adjacent", "adjoining", "connected", "neighbors", "neighbours"];
/// After one of these, a sentence about exits names the player's own room, as in "Exits from room 4".
pub(super) const EXITS_OF: Phrases = &["in", "of", "from", "to", "for"];
/// Words that may stand between the numbers of a list.
pub(super) const LIST_JOINERS: Phrases = &["and", "or"];

/// Words that may stand between a subject and what befalls it.
#[rustfmt::skip]
pub(super) const FILLERS: Phrases = &[
    "are", "re", "is", "was", "were", "have", "ve", "has", "been", "get", "got", "now", "just", "quickly",
    "instantly", "lies", "the", "a",
];
pub(super) const PLAYER: Phrases = &["youre", "youve", "u", "player", "hero", "adventurer"];
pub(super) const DRAGON: Phrases = &["beast", "monster"];

/// Phrases that tell how a game ended. They have no fillers, and call the two sides "you" and "dragon".
pub(super) struct EndingWords {
    pub win: Phrases,
    pub death: Phrases,
}

/// These state the outcome outright.
#[rustfmt::skip]
pub(super) const VERDICTS: EndingWords = EndingWords {
    win: &["you win", "you won", "you wins", "you victorious", "you winner"],
    death: &[
        "you lose", "you loses", "you loose", "you lost", "you die", "you dies", "you died", "you dead", "your dead",
        "you perish", "you perished", "dragon wins", "dragon won", "you didnt win", "you not win", "you did not win",
    ],
};
/// These strongly suggest it.
#[rustfmt::skip]
pub(super) const STRONG_SIGNS: EndingWords = EndingWords {
    win: &[
        "victory", "winner", "triumph", "mortally wound", "dragon dead", "dragon dies", "dragon died", "dragon falls",
    ],
    death: &[
        "eaten", "devoured", "burned", "burnt", "roasted", "toast", "incinerated", "useless", "needed sword",
        "dragon food", "dinner", "lunch", "snack", "meal",
    ],
};
/// These count only when nothing else does, since a program may congratulate a player who has died.
pub(super) const WEAK_SIGNS: EndingWords = EndingWords {
    win: &["congratulations", "congrats", "slain", "you survived", "you survive"],
    death: &["dead", "died", "death", "defeat", "rip"],
};

/// Verbs for what the player or the dragon does to the other, without their `s` or `ed`.
#[rustfmt::skip]
pub(super) const HARMS: Phrases = &[
    "kill", "slay", "slew", "slain", "defeat", "beat", "beaten", "vanquish", "conquer", "destroy", "behead", "crush",
    "eat", "ate", "eaten", "swallow", "devour", "burn", "burnt", "roast", "scorch", "torch", "incinerate",
];
/// A harm that closely follows one of these words has not happened, as in "you try to slay".
#[rustfmt::skip]
pub(super) const DOUBTS: Phrases = &[
    "to", "not", "cant", "cannot", "couldnt", "didnt", "never", "can", "could", "would", "will", "may", "might", "must",
];
/// What follows one of these is not the object of the verb before it.
pub(super) const OBJECT_ENDS: Phrases = &["by", "and", "with", "in", "as"];
