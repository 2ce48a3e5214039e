//! Two mistakes in one program: each is charged once, and mending either never lowers the mark.

use super::grade_source;

/// `worse_together` are two that make a new symptom between them, and so may cost more than their sum.
fn check_pairs(name: &str, switches: &[&str], worse_together: [&str; 2]) {
    let grade = |switches: &str| {
        let graded = grade_source(name, switches, "");
        (100.0 - graded.mark(), graded.charged().len())
    };
    let alone: Vec<_> = switches.iter().map(|switch| grade(switch)).collect();
    for second in 0..switches.len() {
        for first in 0..second {
            let pair = [switches[first], switches[second]];
            let ((cost, faults), (a, b)) = (grade(&pair.join(" ")), (alone[first], alone[second]));
            // Each mark is rounded to a tenth.
            let is_charged_once = cost <= a.0 + b.0 + 0.15 && faults <= a.1 + b.1;
            assert!(cost >= a.0.max(b.0), "mending one of {pair:?} lowers the mark: {cost}, {a:?}, {b:?}");
            assert!(
                is_charged_once || pair == worse_together,
                "{pair:?} cost {cost} in {faults} faults: {a:?}, {b:?}"
            );
        }
    }
}

#[test]
fn pairs_of_mistakes_in_a_race() {
    check_pairs("riders", &["NO_AMP", "WRONG_ROW", "NO_LIST", "UNINIT", "DIE6", "SRAND_LOOP"], ["", ""]);
}

#[test]
fn pairs_of_mistakes_in_a_races_lists() {
    check_pairs("shed", &["PROMPT_NUMBER", "FIRST=1", "SILENT_DISCARD", "NO_LIST"], ["", ""]);
}

#[test]
fn pairs_of_mistakes_in_a_dungeon() {
    let switches = ["LOST_EXITS", "QUIT", "NO_DISTANCE", "BY_ID", "CHASE", "NULL_HAND"];
    check_pairs("maze", &switches, ["LOST_EXITS", "QUIT"]);
}
