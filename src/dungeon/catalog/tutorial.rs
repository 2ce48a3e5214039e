//! Tiny hunts that each teach one idea by play.

use crate::dungeon::game::hunt::Hunt;

pub(crate) struct TutorialHunt {
    /// The map, whose title names the idea.
    pub text: &'static str,
    /// Said at the start.
    opening: &'static str,
    /// Said once the player has learnt something.
    learnt: &'static str,
    /// Said after a win.
    pub moral: &'static str,
}

pub(crate) const TUTORIAL: [TutorialHunt; 5] = [
    TutorialHunt {
        text: include_str!("maps/tutorial-1.txt"),
        opening: "The big 3 says the dragon is three rooms away. A small number is only a room's name. Tap a room ringed in gold, and fetch the sword.",
        learnt: "The clue changes as you walk. Fetch the sword before you meet the dragon.",
        moral: "Every room's clue is its distance from the dragon.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-2.txt"),
        opening: "Two rooms are 2 away, so either could be the dragon's lair. Walk, and let the next clue decide.",
        learnt: "That clue fits only one lair, so the other is struck out. Now for the sword.",
        moral: "Each clue strikes out the lairs that do not fit it.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-3.txt"),
        opening: "Both ways to the sword pass a lair, and room 5 would say 1 for either. Which room would tell them apart?",
        learnt: "Room 3 is cleared, so it is safe to walk through.",
        moral: "The room that tells you most is often off the way.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-4.txt"),
        opening: "You can only walk the way the arrows point. Clues count that way too, so from room 1, room 4 is 3 away.",
        learnt: "One lair is left. Follow the arrows to the sword.",
        moral: "Distance follows the arrows, just as you do.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-5.txt"),
        opening: "Par is the fewest moves that are sure to win: here, 7. Tap a lair to see what each room would say if the dragon were there.",
        learnt: "A cleared lair is safe, and a good place to test the rest from.",
        moral: "Only a guess can beat par, so matching it without one is a perfect game.",
    },
];

impl TutorialHunt {
    pub fn guidance(&self, Hunt { game, lairs }: Hunt) -> &'static str {
        let now = game.now();
        if now.is_armed() && lairs.left().len() == 1 {
            "You have the sword. Now walk into the dragon's room."
        } else if now.is_armed() {
            "With the sword, you can safely enter any lair."
        } else if now.sword_lies_in(now.room()) {
            "Press Pick up to take the sword. That costs a move, but without it the dragon wins."
        } else if now.swords().iter().any(|&room| now.knowledge.is_visited(room)) {
            "You left the sword behind. Go back to it, and press Pick up."
        } else if game.moves() == 0 || lairs.left().len() > 1 && lairs.cleared().is_empty() {
            self.opening
        } else {
            self.learnt
        }
    }
}

/// The tutorial's hunt of this number, counted from 1.
pub(crate) fn tutorial_hunt(number: usize) -> Option<&'static TutorialHunt> {
    TUTORIAL.get(number.checked_sub(1)?)
}
