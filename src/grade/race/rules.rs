//! The rules that are reported on, and how they bear on each other.

use crate::grade::report::{MEMORY, Topic};

const TURNS: Topic = Topic { name: "turns", weight: 20.0 };
const FINDING: Topic = Topic { name: "finding", weight: 25.0 };
const CAUGHT: Topic = Topic { name: "caught", weight: 25.0 };
const LISTS: Topic = Topic { name: "lists", weight: 10.0 };
const WINNING: Topic = Topic { name: "winning", weight: 10.0 };
pub(in crate::grade) const TOPICS: [Topic; 6] = [TURNS, FINDING, CAUGHT, LISTS, WINNING, MEMORY];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Runs,
    TurnOrder,
    Finding,
    Equipment,
    Duplicates,
    SaddleNeedsBlanket,
    HarnessNeedsJacket,
    NothingToLose,
    DiscardList,
    BlanketStays,
    JacketStays,
    Numbers,
    Discard,
    Win,
    Die,
    List,
    DiscardLine,
}

impl Rule {
    /// Whether the rest of its topic means little if it is broken.
    pub fn is_basic(self) -> bool {
        [Self::Finding, Self::Equipment, Self::DiscardList].contains(&self)
    }

    /// The least part of its topic that breaking it costs. A fault must cost as much as any that it can hide, or else
    /// mending it could lower the mark.
    pub fn least_loss(self) -> f64 {
        [(Self::Equipment, 1.0), (Self::Discard, 0.6)]
            .iter()
            .find(|(rule, _)| *rule == self)
            .map_or(0.0, |it| it.1)
    }

    /// Whether it is judged by what the rider holds.
    pub fn rests_on_holdings(self) -> bool {
        let stand_alone = [
            Self::Equipment,
            Self::Runs,
            Self::TurnOrder,
            Self::Die,
            Self::Numbers,
            Self::DiscardLine,
            Self::List,
        ];
        !stand_alone.contains(&self)
    }

    /// Whether breaking this rule can keep `other` from ever coming up.
    pub fn hides(self, other: Self) -> bool {
        let hidden: &[Self] = match self {
            Self::Runs | Self::Finding | Self::Equipment | Self::Die => return true,
            Self::TurnOrder => &[Self::Equipment, Self::Win],
            Self::SaddleNeedsBlanket => &[Self::BlanketStays, Self::Win],
            Self::HarnessNeedsJacket => &[Self::JacketStays, Self::Win],
            Self::DiscardList => {
                &[Self::BlanketStays, Self::JacketStays, Self::Numbers, Self::Discard, Self::DiscardLine]
            }
            Self::Numbers => &[Self::Discard, Self::DiscardLine],
            Self::List => &[Self::Equipment, Self::Discard],
            Self::Discard => &[Self::DiscardLine, Self::Equipment],
            Self::Duplicates | Self::NothingToLose | Self::BlanketStays | Self::JacketStays => &[],
            Self::Win | Self::DiscardLine => &[],
        };
        hidden.contains(&other)
    }

    /// Whether a program that breaks this rule will seem to break `other` too.
    pub fn upsets(self, other: Self) -> bool {
        self == Self::Equipment && other.rests_on_holdings()
    }
}

/// What a report says of a rule.
pub(super) struct Description {
    pub rule: Rule,
    pub name: &'static str,
    pub topic: Topic,
    /// What a right program does.
    pub aim: &'static str,
    /// The usual reason that the rule is broken, for when the evidence points to no other.
    pub cause: &'static str,
}

/// A description of each [`Rule`], in the order of its variants.
pub(super) const RULES: [Description; 17] = [
    Description {
        rule: Rule::Runs,
        name: "runs",
        topic: TURNS,
        aim: "plays without crashing, hanging or flooding",
        cause: "Not known.",
    },
    Description {
        rule: Rule::TurnOrder,
        name: "turn-order",
        topic: TURNS,
        aim: "riders take turns in order, from 1",
        cause: "After every turn, caught or not, go on to (rider + 1) % riders. Add 1 only when printing.",
    },
    Description {
        rule: Rule::Finding,
        name: "finding",
        topic: FINDING,
        aim: "a new piece is gained",
        cause: "When the roll is 0 to 5 and the piece is allowed, set riders[rider][roll] to 1.",
    },
    Description {
        rule: Rule::Equipment,
        name: "equipment",
        topic: FINDING,
        aim: "each rider keeps their own pieces",
        cause: "Set the whole array to 0 at the start, and index it as riders[rider][piece] everywhere.",
    },
    Description {
        rule: Rule::Duplicates,
        name: "duplicates",
        topic: FINDING,
        aim: "a piece that is held already changes nothing",
        cause: "Before anything else, check whether the rider has that piece.",
    },
    Description {
        rule: Rule::SaddleNeedsBlanket,
        name: "saddle-needs-blanket",
        topic: FINDING,
        aim: "the saddle is gained with the blanket, and only with it",
        cause: "Piece 1 is allowed when this rider has piece 0.",
    },
    Description {
        rule: Rule::HarnessNeedsJacket,
        name: "harness-needs-jacket",
        topic: FINDING,
        aim: "the harness is gained with the jacket, and only with it",
        cause: "Piece 3 is allowed when this rider has piece 2.",
    },
    Description {
        rule: Rule::NothingToLose,
        name: "nothing-to-lose",
        topic: CAUGHT,
        aim: "a rider caught with nothing is asked nothing",
        cause: "Count the rider's pieces before asking which to lose.",
    },
    Description {
        rule: Rule::DiscardList,
        name: "discard-list",
        topic: CAUGHT,
        aim: "a caught rider is offered each piece that may go",
        cause: "List every piece that the rider holds, but for one that another rests on.",
    },
    Description {
        rule: Rule::BlanketStays,
        name: "blanket-stays",
        topic: CAUGHT,
        aim: "the blanket is not offered from under the saddle",
        cause: "Leave piece 0 out of the list when the rider has piece 1.",
    },
    Description {
        rule: Rule::JacketStays,
        name: "jacket-stays",
        topic: CAUGHT,
        aim: "the jacket is not offered from under the harness",
        cause: "Leave piece 2 out of the list when the rider has piece 3.",
    },
    Description {
        rule: Rule::Numbers,
        name: "numbers",
        topic: LISTS,
        aim: "a list gives each piece its own number",
        cause: "Before each piece, print its index, 0 to 5, as in `3. HARNESS`.",
    },
    Description {
        rule: Rule::Discard,
        name: "discard",
        topic: CAUGHT,
        aim: "the piece chosen is lost, and no other",
        cause: "Set riders[rider][choice] to 0, with the number that was typed.",
    },
    Description {
        rule: Rule::Win,
        name: "win",
        topic: WINNING,
        aim: "the first to hold all six wins at once",
        cause: "After each turn, count the six cells of this rider's row. At six, name the rider and leave every loop.",
    },
    Description {
        rule: Rule::Die,
        name: "die",
        topic: TURNS,
        aim: "the die shows every face from 0 to 6, about equally often",
        cause: "rand() % 7 gives 0 to 6. Call srand once, before the first turn.",
    },
    Description {
        rule: Rule::List,
        name: "list",
        topic: LISTS,
        aim: "each turn ends with a list of the rider's pieces",
        cause: "After every turn, caught or not, print `Rider X, here is what you currently have:` and then the pieces.",
    },
    Description {
        rule: Rule::DiscardLine,
        name: "discard-line",
        topic: LISTS,
        aim: "a line names the piece that is discarded",
        cause: "Once the choice is read, print a line like `You have selected the HELMET to discard.`",
    },
];
