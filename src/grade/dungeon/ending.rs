//! Reading how a game ended.

use crate::dungeon::Outcome;
use crate::grade::words::Line;

/// Words that may stand between a subject and what befalls it.
const FILLERS: &str = "are|re|is|was|were|have|ve|has|been|get|got|now|just|quickly|instantly|lies|the|a";

/// Phrases without their fillers. An ending is read by the first pair that settles it.
const WINS_AND_DEATHS: [[&str; 2]; 3] = [
    [
        "you win|you won|you wins|player wins|you victorious|you winner",
        "you lose|you loose|you lost|you die|you died|you dead|player dies|player loses|you perish|you perished|\
         slain you|slays you|slew you|defeated you|defeats you|killed you|kills you|eats you|ate you|eaten you|dragon wins|dragon won|\
         you didnt win|you not win|you did not win",
    ],
    [
        "victory|congratulations|congrats|winner|triumph|you kill|you slay|you slew|you slain dragon|you killed dragon|\
         you defeat|you defeated dragon|you vanquish|mortally wound|dragon dead|dragon dies|dragon died|dragon slain|dragon killed|\
         dragon defeated|dragon falls",
        "eaten|devoured|burned|burnt|roasted|toast|incinerated|you killed by|you slain by|\
         devours you|burns you|roasts you|useless|defeat|needed sword",
    ],
    ["slain|you survived|you survive", "dead|died|death|rip"],
];

/// Where both are said in the same terms, the later line counts.
pub(super) fn read(lines: &[Line]) -> Option<Outcome> {
    let bare: Vec<Line> = lines.iter().map(without_fillers).collect();
    WINS_AND_DEATHS.iter().find_map(|&[win, death]| {
        bare.iter().rev().find_map(|line| match (line.says(win), line.says(death)) {
            (true, false) => Some(Outcome::Won),
            (false, true) => Some(Outcome::Dead),
            _ => None,
        })
    })
}

fn without_fillers(line: &Line) -> Line {
    let words = line.words().into_iter().filter(|word| !FILLERS.split('|').any(|filler| filler == *word));
    let words = words.map(|word| if ["youre", "youve", "your", "u"].contains(&word) { "you" } else { word });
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
        ];
        let deaths = [
            "The dragon has slain you!",
            "The dragon killed you.",
            "The dragon wins!",
            "You didn't win.",
            "You needed the sword to win.",
            "You were slain by the dragon",
        ];
        assert_eq!(wins.map(|text| read(&lines_of(text))), [Some(Outcome::Won); 5]);
        assert_eq!(deaths.map(|text| read(&lines_of(text))), [Some(Outcome::Dead); 6]);
        assert_eq!(read(&lines_of("Game over.")), None);
    }
}
