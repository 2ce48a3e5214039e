//! Reading how a game ended.

use crate::dungeon::Outcome;
use crate::grade::words::Line;

/// Words that may stand between a subject and what befalls it.
const FILLERS: &str = "are|re|is|was|were|have|ve|has|been|get|got|now|just|quickly|instantly|lies|the|a";

/// Phrases without their fillers. An ending is read by the first pair that settles it.
const WINS_AND_DEATHS: [[&str; 2]; 3] = [
    [
        "you win|you won|you wins|player wins|you victorious|you winner",
        "you lose|you loose|you lost|you die|you died|you dead|player dies|player loses|you perish|you perished",
    ],
    [
        "victory|congratulations|congrats|winner|triumph|you kill|you slay|you slew|you slain dragon|you killed dragon|\
         you defeat|you defeated dragon|you vanquish|mortally wound|dragon dead|dragon dies|dragon died|dragon slain|dragon killed|\
         dragon defeated|dragon falls",
        "eaten|devoured|burned|burnt|roasted|toast|incinerated|you killed by|you slain by|eats you|ate you|kills you|killed you|\
         devours you|burns you|roasts you|useless|defeat",
    ],
    ["win|won|slain", "dead|died|death|rip"],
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
