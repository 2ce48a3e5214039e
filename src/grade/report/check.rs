//! One case or rule, and how a program did on it.

use crate::grade::run::sanitizer::Diagnosis;

/// A part of the mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::grade) struct Topic {
    pub name: &'static str,
    /// Its share of the mark, unless the teacher gives another.
    pub weight: f64,
}

/// Both assignments have this topic when the grader compiles the program.
pub(in crate::grade) const MEMORY: Topic = Topic { name: "memory", weight: 10.0 };
pub(in crate::grade) const MEMORY_AIM: &str =
    "misuses no memory, by the address and undefined-behaviour sanitizers";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::grade) enum Status {
    Passed,
    Failed,
    /// The grader could not tell. This is no pass, and a person should look.
    Unknown,
    /// This machine cannot run the check, so it is left out of the mark.
    Skipped,
}

#[derive(Clone, Debug)]
pub(in crate::grade) struct Check {
    pub name: String,
    pub aim: &'static str,
    /// `None` if it has no share of the mark.
    pub topic: Option<Topic>,
    /// Whether its topic rests on it. If it fails, the topic earns only what was seen to work.
    pub is_basic: bool,
    /// If it fails, its topic loses at least this part of its marks, from 0 to 1.
    pub least_loss: f64,
    /// Whether it costs nothing if it follows from a fault, even though nothing of its topic was seen to work.
    pub is_paid_for: bool,
    pub status: Status,
    pub evidence: Option<Evidence>,
    /// The index of the check whose fault this one only trips over.
    pub follows_from: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub(in crate::grade) struct Evidence {
    /// The smallest input on which the program was found to go wrong.
    pub input: Option<String>,
    /// The number of the move or the turn, counted from 1. The start of the game is 0.
    #[serde(rename = "move")]
    pub step: Option<usize>,
    pub when: String,
    pub expected: String,
    /// What is wrong, in a sentence that can stand alone as the fault's heading.
    pub found: String,
    pub printed: Vec<String>,
    pub cause: String,
}

impl Check {
    /// A check that has passed, to be changed where it has not.
    pub fn passed(name: &str, aim: &'static str, topic: Option<Topic>) -> Self {
        let (name, status) = (name.to_owned(), Status::Passed);
        Self {
            name,
            aim,
            topic,
            is_basic: false,
            least_loss: 0.0,
            is_paid_for: false,
            status,
            evidence: None,
            follows_from: None,
        }
    }
}

impl Evidence {
    /// This is what went wrong in the sanitized build alone, where a variable starts as rubbish and not as 0.
    pub fn of_unset_variable(self, advice: &str) -> Self {
        let cause = format!(
            "It plays rightly only if that happens to be 0. With other values: {} {advice}",
            self.found
        );
        Self { found: "The program uses a variable that it never sets.".to_owned(), cause, ..self }
    }

    pub fn of_memory(diagnosis: &Diagnosis) -> Self {
        let found = format!("The program has a memory fault{}.", diagnosis.at());
        Self { found, cause: diagnosis.cause(), ..Self::default() }
    }
}
