//! The mark out of 100. Each topic has a weight, which its checks share equally.
//!
//! A check that is only cut off by a known fault costs nothing, unless its topic does not work at all.

use std::io;

use super::check::{Check, Status, Topic};
use crate::text::plain;

/// An assignment's topics, each with the weight that the teacher wants.
#[derive(Clone)]
pub(in crate::grade) struct Weights(pub Vec<Topic>);

impl Weights {
    /// Each of `changes` is like `maps=30`.
    pub fn new(usual: &[Topic], changes: &[String]) -> io::Result<Self> {
        let mut topics = usual.to_vec();
        for change in changes {
            let (name, weight) = change.split_once('=').unwrap_or((change, ""));
            let weight = weight.trim().trim_end_matches('%').parse().ok().filter(|n| (0.0..=1e6).contains(n));
            let topic = topics.iter_mut().find(|topic| topic.name.eq_ignore_ascii_case(name.trim()));
            let Some((topic, weight)) = topic.zip(weight) else {
                let usual: Vec<String> =
                    usual.iter().map(|it| format!("{}={}", it.name, it.weight)).collect();
                return Err(io::Error::other(format!(
                    "`{}` is not a topic and a weight of 0 or more. The usual ones are {}",
                    plain(change),
                    usual.join(",")
                )));
            };
            topic.weight = weight;
        }
        if topics.iter().all(|topic| topic.weight == 0.0) {
            return Err(io::Error::other("every weight is 0, so there is nothing to mark"));
        }
        Ok(Self(topics))
    }
}

#[derive(serde::Serialize)]
pub(in crate::grade) struct TopicMark {
    pub name: &'static str,
    pub mark: f64,
    pub out_of: f64,
    /// How much more a person might give, for what the grader could not tell.
    pub unsure: f64,
}

pub(in crate::grade) struct Marks {
    pub mark: f64,
    pub unsure: f64,
    /// The topics that were checked. Their weights are scaled to make 100.
    pub topics: Vec<TopicMark>,
    /// What each check lost.
    pub losses: Vec<f64>,
}

impl Marks {
    pub fn of(checks: &[Check], weights: &Weights) -> Self {
        let members_of = |topic: &Topic| -> Vec<usize> {
            let counts = |check: &Check| {
                check.status != Status::Skipped && check.topic.is_some_and(|own| own.name == topic.name)
            };
            (0..checks.len()).filter(|&nth| counts(&checks[nth])).collect()
        };
        let checked = || weights.0.iter().filter(|topic| topic.weight > 0.0 && !members_of(topic).is_empty());
        let whole: f64 = checked().map(|topic| topic.weight).sum();
        let (mut losses, mut topics) = (vec![0.0; checks.len()], Vec::new());
        for topic in checked() {
            let (members, out_of) = (members_of(topic), 100.0 * topic.weight / whole);
            let is_sound = is_sound(members.iter().map(|&nth| &checks[nth]));
            for &nth in &members {
                let is_known = checks[nth].follows_from.is_some_and(|it| checks[it].status == Status::Failed);
                let is_excused = is_known && (is_sound || checks[nth].is_paid_for);
                if checks[nth].status != Status::Passed && !is_excused {
                    losses[nth] = out_of / members.len() as f64;
                }
            }
            let failed = members.iter().filter(|&&nth| checks[nth].status == Status::Failed);
            if let Some(&worst) =
                failed.max_by(|&&a, &&b| checks[a].least_loss.total_cmp(&checks[b].least_loss))
            {
                losses[worst] +=
                    (checks[worst].least_loss * out_of - total(members.iter(), &losses)).max(0.0);
            }
            let lost = |status| total(members.iter().filter(|&&nth| checks[nth].status == status), &losses);
            let (failed, unsure) = (lost(Status::Failed), lost(Status::Unknown));
            let [mark, out_of, unsure] = [out_of - failed - unsure, out_of, unsure].map(rounded);
            topics.push(TopicMark { name: topic.name, mark, out_of, unsure });
        }
        // With no topic, as when the program does not compile, the first check that did not pass takes all.
        let first_fault =
            checks.iter().position(|check| matches!(check.status, Status::Failed | Status::Unknown));
        if let Some(nth) = first_fault.filter(|_| topics.is_empty()) {
            losses[nth] = 100.0;
        }
        let lost: f64 = losses.iter().sum();
        let unsure = checks.iter().zip(&losses).filter(|(check, _)| check.status == Status::Unknown);
        Self {
            mark: if lost > 0.0 { rounded(100.0 - lost).min(99.9) } else { 100.0 },
            unsure: rounded(unsure.map(|(_, loss)| loss).sum()),
            topics,
            losses,
        }
    }
}

/// Whether enough of a topic works for its checks to be excused when they only trip over a known fault. Without
/// this, a program that crashes at once would be excused everything.
fn is_sound<'a>(mut checks: impl Iterator<Item = &'a Check> + Clone) -> bool {
    checks.clone().any(|check| check.status == Status::Passed)
        && !checks.any(|check| check.is_basic && check.status == Status::Failed)
}

pub(super) fn total<'a>(checks: impl Iterator<Item = &'a usize>, losses: &[f64]) -> f64 {
    checks.map(|&nth| losses[nth]).sum()
}

/// To one decimal place, and never the minus zero that an empty sum gives.
pub(super) fn rounded(marks: f64) -> f64 {
    (marks * 10.0).round().abs() / 10.0
}
