//! Reading how a game ended.

use super::phrases::{
    DOUBTS, DRAGON, EndingWords, FILLERS, HARMS, OBJECT_ENDS, PLAYER, STRONG_SIGNS, VERDICTS, WEAK_SIGNS,
};
use crate::dungeon::Outcome;
use crate::grade::words::{Line, Phrases, Token, is_like};

/// Reads the outcome from the surest kind of words that the lines have. If they tell of both a win and a
/// death in words of the same kind, the later counts.
pub(super) fn read(lines: &[Line]) -> Option<Outcome> {
    let bare: Vec<Line> = lines.iter().map(|line| without_fillers(&line.tokens)).collect();
    let by_phrases = |EndingWords { win, death }| {
        bare.iter().rev().find_map(|line| match (line.says(win), line.says(death)) {
            (true, false) => Some(Outcome::Won),
            (false, true) => Some(Outcome::Dead),
            _ => None,
        })
    };
    let clauses = lines.iter().flat_map(|line| {
        line.tokens.split(|token| matches!(token, Token::Sign('.' | '!' | '?' | ',' | ';' | ':' | '>')))
    });
    by_phrases(VERDICTS)
        .or_else(|| clauses.rev().find_map(|clause| by_victim(&without_fillers(clause).words())))
        .or_else(|| by_phrases(STRONG_SIGNS))
        .or_else(|| by_phrases(WEAK_SIGNS))
}

/// The outcome that follows from the last harm that a clause says was done.
fn by_victim(words: &[&str]) -> Option<Outcome> {
    (0..words.len()).rev().find_map(|at| by_harm_at(words, at))
}

/// The outcome that follows if the word at `at` is a harm, as in "you slay dragon", "you slain by dragon" or
/// "dragon slain".
fn by_harm_at(words: &[&str], at: usize) -> Option<Outcome> {
    /// How many words after the verb its object may be, as in "you slay mighty red dragon".
    const FARTHEST_OBJECT: usize = 3;
    let is_harm = |word: &str| {
        let stems = ["", "s", "d", "ed", "es"].into_iter().filter_map(|ending| word.strip_suffix(ending));
        stems.into_iter().any(|stem| is_among(stem, HARMS))
    };
    let (before, after) = (&words[..at], &words[at + 1..]);
    if !is_harm(words[at]) || before.iter().rev().take(2).any(|word| is_among(word, DOUBTS)) {
        return None;
    }
    let if_victim = |&word: &&str| match word {
        "you" => Some(Outcome::Dead),
        "dragon" => Some(Outcome::Won),
        _ => None,
    };
    let subject = before.iter().rev().find_map(if_victim);
    let mut objects = after.iter().take(FARTHEST_OBJECT).take_while(|word| !is_among(word, OBJECT_ENDS));
    match objects.find_map(|word| if *word == "it" { Some(Outcome::Won) } else { if_victim(word) }) {
        None if ["ed", "n", "nt"].iter().any(|ending| words[at].ends_with(ending)) => subject,
        object => object,
    }
}

fn is_among(word: &str, list: Phrases) -> bool {
    list.iter().any(|listed| is_like(word, listed))
}

/// The words of `tokens` without fillers. Every name for the player becomes "you", and every name for the
/// dragon "dragon".
fn without_fillers(tokens: &[Token]) -> Line {
    let words = tokens.iter().filter_map(Token::word).filter(|word| !FILLERS.contains(word));
    let words = words.map(|word| match word {
        _ if is_among(word, PLAYER) => "you",
        _ if is_among(word, DRAGON) || is_like(word, "dragon") && word != "dragons" => "dragon",
        _ => word,
    });
    Line::of(&words.collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::words::lines_of;

    #[test]
    fn it_matters_who_slays_whom() {
        let wins = [
            "You have slain the dragon!",
            "The dragon is dead. Game over.",
            "You survived!",
            "YOU WON",
            "The dragon has been defeated.",
            "Dragon killed. Player wins.",
            "You slayed the dragon! GAME OVER",
            "You beat the mighty red dragon!",
            "The dragon is slain with your sword.",
            "The dragon tries to eat you, but you kill it.",
            "The dragon was killed by you",
            "You instinctively slash out with the sword, and mortally wound the beast!",
            "Congratulations!",
            "Enter a room (0 to pick up): You slayed the dragon!",
        ];
        let deaths = [
            "The dragon has slain you!",
            "The dragon killed you.",
            "The dragon wins!",
            "You didn't win.",
            "You needed the sword to win.",
            "You were slain by the dragon",
            "Player was killed by the dragon.",
            "The dragon swallows you whole. Better luck next time.",
            "You were defeated by the dragon.",
            "Congratulations, you are dragon food.",
            "You try to kill the dragon with the axe. It eats you.",
            "You are burned to a crisp by its flaming breath.",
            "your dead",
            "The dragon eats you because you had no sword to kill it",
            "You try to slay the dragon but it eats you",
        ];
        let neither = [
            "Game over.",
            "Only a sword can kill the dragon.",
            "You did not slay the dragon.",
            "You stab the dragon with the rock.",
        ];
        for (texts, outcome) in
            [(&wins[..], Some(Outcome::Won)), (&deaths, Some(Outcome::Dead)), (&neither, None)]
        {
            for text in texts {
                assert_eq!(read(&lines_of(text)), outcome, "{text}");
            }
        }
    }
}
