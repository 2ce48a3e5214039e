//! Tiny hunts that each teach one idea by play.

use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::map::Map;
use crate::dungeon::terms::Origin;
use crate::dungeon::wording::phrase::{Phrase, lair, lairs, lit, one_of, phrase};

/// Each sentence fits three lines on a small phone, and leaves the news of a clue to the card under the map.
pub(crate) struct TutorialHunt {
    /// The map, whose title names the idea.
    pub text: &'static str,
    /// Said until the player has learnt something.
    opening: fn() -> Phrase,
    /// Said from then on, until they reach a sword.
    learnt: &'static str,
    /// Said after a win.
    moral: &'static str,
}

pub(crate) const TUTORIAL: [TutorialHunt; 5] = [
    TutorialHunt {
        text: include_str!("maps/tutorial-1.txt"),
        opening: || phrase!["Fetch the sword, then slay the dragon. Tap ", lit(&[2]), "."],
        learnt: "The number in a room is its clue. Fetch the sword before you meet the dragon.",
        moral: "The number in a room is its clue: how many rooms away the dragon is.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-2.txt"),
        opening: || {
            phrase![
                "A lair is a room where the dragon might be. Is it in ",
                one_of(&[4, 5]),
                "? Walk, and a clue will tell."
            ]
        },
        learnt: "Now you know where the dragon is. Go and fetch the sword.",
        moral: "Each clue rules out the lairs that do not fit it.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-3.txt"),
        opening: || {
            phrase![
                lairs(&[3, 7]),
                " block the way to the sword. Tap both, to find a room that tells them apart."
            ]
        },
        learnt: "A lair that is ruled out is safe to walk through.",
        moral: "The room that tells you most is often off the way.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-4.txt"),
        opening: || {
            phrase![
                "Arrows are one-way, for you and for the clues. So ",
                lair(4),
                " is farther than it looks."
            ]
        },
        learnt: "Follow the arrows to the sword.",
        moral: "Clues follow the arrows, just as you do.",
    },
    TutorialHunt {
        text: include_str!("maps/tutorial-5.txt"),
        opening: || {
            "Par is the fewest moves that are sure to win: here, 5. Which sword will you need?".into()
        },
        learnt: "Now choose the sword that is on your way to the dragon.",
        moral: "Let the clues choose your sword. From here on, par with no help wins gold.",
    },
];

/// In a lesson: what to do now, or after a win, what was learnt.
pub(crate) fn guidance(Hunt { game, lairs }: Hunt) -> Option<Phrase> {
    let Origin::Tutorial { number } = game.origin else { return None };
    // A stored game may be on the map that an earlier release gave this lesson, which the words would not fit.
    let lesson = tutorial_hunt(number).filter(|lesson| {
        lesson.text.parse::<Map>().is_ok_and(|map| map.fingerprint() == game.map.fingerprint())
    })?;
    let (now, is_one_left) = (game.now(), lairs.left().len() == 1);
    let words = match game.outcome() {
        Some(Outcome::Won) => lesson.moral,
        Some(Outcome::Dead) => return None,
        None if now.is_armed() && is_one_left => "You have the sword. Now walk in on the dragon.",
        None if now.is_armed() => "With the sword, you can safely enter any lair.",
        None if now.sword_lies_in(now.room()) => {
            "Press Pick up. That costs a move, but without a sword the dragon wins."
        }
        None if now.swords().iter().all(|&room| now.knowledge.is_visited(room)) => {
            "You left the sword behind. Go back to it, and press Pick up."
        }
        None if game.moves() == 0 || !is_one_left && lairs.cleared().is_empty() => {
            return Some((lesson.opening)());
        }
        None => lesson.learnt,
    };
    Some(words.into())
}

/// The tutorial's hunt of this number, counted from 1.
pub(crate) fn tutorial_hunt(number: usize) -> Option<&'static TutorialHunt> {
    TUTORIAL.get(number.checked_sub(1)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::terms::Mode;
    use crate::dungeon::{Game, Input};

    fn said(number: usize, map: &str, moves: &str) -> Option<String> {
        let mut game = Game::start(map.parse().unwrap(), Mode::Hunt, Origin::Tutorial { number }).unwrap();
        moves.split(' ').filter_map(Input::typed).for_each(|input| game.play(input).unwrap());
        guidance(Hunt::of(&game).unwrap()).map(|phrase| phrase.to_string())
    }

    #[test]
    fn an_opening_names_only_rooms_that_are_its_lairs() {
        for (number, named) in [(2, &[4, 5][..]), (3, &[3, 7]), (4, &[4])] {
            let game = Game::hunt(TUTORIAL[number - 1].text.parse::<Map>().unwrap()).unwrap();
            let letters: Vec<_> = Hunt::of(&game).unwrap().lairs().into_iter().zip('A'..).collect();
            let pieces = (TUTORIAL[number - 1].opening)().on_board(&letters);
            assert_eq!(pieces.iter().filter_map(|&(_, lair)| lair).collect::<Vec<_>>(), named);
        }
    }

    #[test]
    fn passing_one_of_two_swords_is_not_leaving_the_sword_behind() {
        let last = |moves| said(5, TUTORIAL[4].text, moves).unwrap();
        assert_eq!(last("2 4 2"), TUTORIAL[4].learnt);
        assert!(last("2 4 2 5 8").starts_with("You left the sword behind."));
        assert_eq!(last("2 5 0 8 9"), TUTORIAL[4].moral);
    }

    #[test]
    fn a_lesson_on_another_map_is_played_without_words() {
        assert_eq!(said(5, TUTORIAL[0].text, ""), None);
    }
}
