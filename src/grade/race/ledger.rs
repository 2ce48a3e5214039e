//! What all the races so far have shown of each rule.

use super::rules::{Description, RULES, Rule};
use crate::grade::report::{Check, Evidence, Status};
use crate::rider::Piece;

/// The face of the die that finds no piece.
pub(super) const CAUGHT: u8 = 6;
/// A fair die misses a face in this many rolls about once in 1,500 times.
const ROLLS_TO_SUSPECT: usize = 60;
/// A fair die misses a face in this many rolls about once in a billion times.
const ROLLS_TO_BE_SURE: usize = 150;
/// A fair die's [`Ledger::oddest_face`] is this odd in about one grading of ten, which then plays on.
const ODD_ENOUGH_TO_SUSPECT: f64 = 3.0;
/// It is this odd less than once in a billion times.
const ODD_ENOUGH_TO_BE_SURE: f64 = 25.0;

/// Some rules pass only when they are seen kept both with a condition and without it. The saddle, for one, must
/// be gained with the blanket, and refused without it.
#[derive(Clone, Copy, Default)]
struct Kept {
    with_condition: bool,
    without_condition: bool,
}

#[derive(Default)]
pub(super) struct Ledger {
    kept: [Kept; RULES.len()],
    broken: [Option<Evidence>; RULES.len()],
    /// Breaks that would be none if an earlier discard had taken the wrong piece, or the wrong rider's.
    doubtful: [Option<Evidence>; RULES.len()],
    /// Whether a piece that was listed under a wrong number has been seen to take another's place.
    pub do_numbers_mislead: bool,
    /// Whether a discard has been played to its end, and whether the program has stopped anywhere but on the way there.
    pub has_discarded: bool,
    pub has_stopped_elsewhere: bool,
    /// The rolls of each race.
    pub races: Vec<Vec<u8>>,
    /// How many rolls did not just repeat the start of an earlier race, as they do when the program reuses a
    /// seed.
    pub fresh_rolls: usize,
    /// How often each face came up in those rolls.
    faces: [usize; CAUGHT as usize + 1],
    /// Whether the grader supplies the dice. Other dice may repeat in ways that look like a bias.
    has_fair_dice: bool,
    /// What could not be understood, if that ended a race.
    unreadable: Option<Evidence>,
}

impl Ledger {
    pub fn new(has_fair_dice: bool) -> Self {
        Self { has_fair_dice, ..Self::default() }
    }

    pub fn keep(&mut self, rule: Rule) {
        self.kept[rule as usize] = Kept { with_condition: true, without_condition: true };
    }

    /// Notes that a rule with two sides was kept, on the side that `condition` names. See [`Kept`].
    pub fn keep_side(&mut self, rule: Rule, condition: bool) {
        let kept = &mut self.kept[rule as usize];
        kept.with_condition |= condition;
        kept.without_condition |= !condition;
    }

    /// The first break of a rule is the one that is shown. Evidence with no cause is given the rule's usual one.
    pub fn break_rule(&mut self, rule: Rule, mut evidence: Evidence) {
        if evidence.cause.is_empty() {
            RULES[rule as usize].cause.clone_into(&mut evidence.cause);
        }
        self.broken[rule as usize].get_or_insert(evidence);
    }

    /// Notes a break that may be a discard's doing. Whose it is can be told only when all the races are in.
    pub fn doubt_rule(&mut self, rule: Rule, evidence: Evidence) {
        self.doubtful[rule as usize].get_or_insert(evidence);
    }

    /// The rules whose every break may be a discard's doing.
    fn doubts(&self) -> impl Iterator<Item = (Rule, &Evidence)> {
        let unbroken = RULES.iter().map(|it| it.rule).filter(|&rule| !self.is_broken(rule));
        unbroken.filter_map(|rule| Some((rule, self.doubtful[rule as usize].as_ref()?)))
    }

    /// How many rules have been broken, surely or not.
    pub fn count_broken(&self) -> usize {
        self.broken.iter().flatten().count() + self.doubts().count()
    }

    pub fn has_doubts(&self) -> bool {
        self.doubts().next().is_some()
    }

    fn settle_doubts(&mut self) {
        /// With no lists, this many broken rules are more likely one mistake in keeping the pieces.
        const RULES_OF_ONE_MISTAKE: usize = 3;
        if let Some(evidence) =
            self.doubtful[Rule::Discard as usize].take().filter(|_| !self.do_numbers_mislead)
        {
            self.break_rule(Rule::Discard, evidence);
        }
        let doubts: Vec<(Rule, Evidence)> =
            self.doubts().map(|(rule, evidence)| (rule, evidence.clone())).collect();
        let has_lists = !self.is_broken(Rule::List);
        for (rule, evidence) in doubts {
            if !has_lists {
                let found =
                    format!("After a discard, the riders do not hold what they should. {}", evidence.found);
                self.break_rule(Rule::Discard, Evidence { found, ..evidence });
            } else if !self.is_broken(Rule::Discard) {
                self.break_rule(rule, evidence);
            }
        }
        let upset = RULES.iter().filter(|it| it.rule.rests_on_holdings());
        let upset: Vec<&Evidence> = upset.filter_map(|it| self.broken[it.rule as usize].as_ref()).collect();
        if !has_lists && upset.len() >= RULES_OF_ONE_MISTAKE {
            let found = format!("The riders' pieces seem to change by themselves. {}", upset[0].found);
            self.break_rule(Rule::Equipment, Evidence { found, cause: String::new(), ..upset[0].clone() });
        }
    }

    /// The first break of a rule that is whole in `other`. The die needs more rolls, and a crash has its own account.
    pub fn break_beyond(&self, other: &Self) -> Option<&Evidence> {
        let rules = RULES.iter().map(|it| it.rule).filter(|rule| ![Rule::Die, Rule::Runs].contains(rule));
        let whole = rules
            .map(|rule| rule as usize)
            .filter(|&nth| other.broken[nth].is_none() && other.doubtful[nth].is_none());
        whole.filter_map(|nth| self.broken[nth].as_ref()).min_by_key(|evidence| evidence.step)
    }

    /// Whether the program stops at every discard, and nowhere else.
    pub fn stops_at_every_discard(&self) -> bool {
        self.is_broken(Rule::Runs) && !self.has_discarded && !self.has_stopped_elsewhere
    }

    pub fn note_unreadable(&mut self, evidence: Evidence) {
        self.unreadable.get_or_insert(evidence);
    }

    pub fn is_broken(&self, rule: Rule) -> bool {
        self.broken[rule as usize].is_some()
    }

    /// Returns whether the race had dice of its own, and did not begin as an earlier one did.
    pub fn add_race(&mut self, rolls: Vec<u8>) -> bool {
        /// Two races share this many rolls by chance about once in 100,000 times.
        const ROLLS_OF_ONE_SEED: usize = 6;
        let shared = |earlier: &Vec<u8>| earlier.iter().zip(&rolls).take_while(|(a, b)| a == b).count();
        let (repeated, all) = (self.races.iter().map(shared).max().unwrap_or(0), rolls.len());
        self.fresh_rolls += all - repeated;
        rolls[repeated..].iter().for_each(|&face| self.faces[usize::from(face)] += 1);
        self.races.push(rolls);
        self.judge_die(ROLLS_TO_BE_SURE);
        repeated < all.min(ROLLS_OF_ONE_SEED)
    }

    /// The face that is farthest from one roll in seven, if it is at least this odd. By Chernoff's bound, a fair die
    /// strays so far with a chance below e to the minus `least`.
    fn oddest_face(&self, least: f64) -> Option<u8> {
        let all = self.fresh_rolls as f64;
        let term = |seen: f64, share: f64| if seen > 0.0 { seen * (seen / (all * share)).ln() } else { 0.0 };
        let oddness = |face: u8| {
            let seen = self.faces[usize::from(face)] as f64;
            term(seen, 1.0 / 7.0) + term(all - seen, 6.0 / 7.0)
        };
        let oddest = (0..=CAUGHT).max_by(|&a, &b| oddness(a).total_cmp(&oddness(b)));
        oddest.filter(|&face| self.has_fair_dice && oddness(face) >= least)
    }

    /// Whether more rolls are needed to tell if the die is biased.
    pub fn suspects_die(&self) -> bool {
        !self.is_broken(Rule::Die) && self.oddest_face(ODD_ENOUGH_TO_SUSPECT).is_some()
    }

    fn judge_die(&mut self, enough: usize) {
        let name = |face: u8| {
            Piece::numbered(face.into()).map_or("6 (caught)".to_owned(), |piece| format!("{face} ({piece})"))
        };
        let is_missing = |face: &u8| !self.races.iter().any(|rolls| rolls.contains(face));
        let missing: Vec<String> = (0..=CAUGHT).filter(is_missing).map(name).collect();
        let rolls = self.fresh_rolls;
        let found = if missing.is_empty() {
            self.oddest_face(ODD_ENOUGH_TO_BE_SURE).map(|face| {
                let times = self.faces[usize::from(face)];
                format!(
                    "In {rolls} rolls the die showed {} {times} times, not about {}.",
                    name(face),
                    rolls / 7
                )
            })
        } else {
            (rolls >= enough)
                .then(|| format!("In {rolls} rolls the die never showed {}.", missing.join(", ")))
        };
        self.broken[Rule::Die as usize] = None;
        // A face that crashes the program is never seen, though the die shows it.
        if let Some(found) = found.filter(|_| !self.is_broken(Rule::Runs)) {
            let expected = "Each face about one time in seven.".to_owned();
            self.break_rule(Rule::Die, Evidence { expected, found, ..Evidence::default() });
        }
        if missing.is_empty() {
            self.keep(Rule::Die);
        }
    }

    fn status(&self, rule: Rule) -> Status {
        match self.kept[rule as usize] {
            _ if self.is_broken(rule) => Status::Failed,
            _ if rule == Rule::Runs && self.unreadable.is_some() => Status::Unknown,
            Kept { with_condition: true, without_condition: true } => Status::Passed,
            _ => Status::Unknown,
        }
    }

    /// The broken rule that is why `rule` was not seen, or seemed to be broken.
    fn reason_for(&self, rule: Rule) -> Option<Rule> {
        let mut broken = RULES.iter().map(|it| it.rule).filter(|&other| self.is_broken(other));
        match self.status(rule) {
            Status::Failed => broken.find(|other| other.upsets(rule)),
            Status::Unknown if rule != Rule::Runs => {
                broken.find(|other| other.hides(rule)).map(|other| self.reason_for(other).unwrap_or(other))
            }
            Status::Unknown | Status::Passed | Status::Skipped => None,
        }
    }

    /// The rules that have not come up, though more races could show them.
    fn unseen(&self) -> impl Iterator<Item = Rule> {
        let is_unseen = |&rule: &Rule| self.status(rule) == Status::Unknown && rule != Rule::Runs;
        RULES.iter().map(|it| it.rule).filter(is_unseen)
    }

    pub fn count_unseen(&self) -> usize {
        self.unseen().count()
    }

    pub fn is_every_gap_explained(&self) -> bool {
        self.unseen().all(|rule| self.reason_for(rule).is_some())
    }

    pub fn into_checks(mut self) -> Vec<Check> {
        self.judge_die(ROLLS_TO_SUSPECT);
        self.settle_doubts();
        // With dice that never change, the same rider may win every race. That is no reason to doubt the program.
        let Kept { with_condition, without_condition } = self.kept[Rule::Win as usize];
        if with_condition || without_condition {
            self.keep(Rule::Win);
        }
        let unseen = self.unreadable.clone().unwrap_or_else(|| Evidence {
            found: "Some rules never came up.".to_owned(),
            cause: "Not known. The lines that show them may be missing, or worded unlike the assignment's."
                .to_owned(),
            ..Evidence::default()
        });
        // The rules that were not seen for no known reason are told of once, under the first of them.
        let is_unexplained = |rule| self.status(rule) == Status::Unknown && self.reason_for(rule).is_none();
        let first_unexplained = RULES.iter().map(|it| it.rule).find(|&rule| is_unexplained(rule));
        let check = |&Description { rule, name, topic, aim, .. }: &Description| {
            let status = self.status(rule);
            let told_under = first_unexplained.filter(|&first| first != rule && is_unexplained(rule));
            let is_own_fault = self.reason_for(rule).is_none();
            // One fault must not make another dearer, by hiding the rest of that one's topic.
            let is_dearer_together =
                self.reason_for(rule).is_some_and(|it| RULES[it as usize].topic != topic)
                    && RULES.iter().any(|it| {
                        it.topic == topic && self.is_broken(it.rule) && self.reason_for(it.rule).is_none()
                    });
            Check {
                status,
                is_paid_for: is_dearer_together,
                is_basic: rule.is_basic() && is_own_fault,
                least_loss: if is_own_fault { rule.least_loss() } else { 0.0 },
                evidence: self.broken[rule as usize]
                    .clone()
                    .or((status == Status::Unknown).then(|| unseen.clone())),
                follows_from: self.reason_for(rule).or(told_under).map(|other| other as usize),
                ..Check::passed(name, aim, Some(topic))
            }
        };
        RULES.iter().map(check).collect()
    }
}
