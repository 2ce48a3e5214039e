//! A report as other programs read it.

use serde_json::{Value, json};

use super::Report;
use super::check::{Check, Status};

impl Report {
    /// The whole report as JSON.
    pub fn to_json(&self) -> Value {
        let checks = &self.results.checks;
        let check = |check: &Check| {
            json!({
                "name": check.name,
                "aim": check.aim,
                "status": self.word_for(check.status),
                "evidence": self.explanation(check),
                "topic": check.topic.map(|topic| topic.name),
                "follows_from": check.follows_from.map(|nth| &checks[nth].name),
            })
        };
        let faults = self.findings().into_iter().filter(|finding| finding.check.status == Status::Failed);
        let faults = faults
            .map(|fault| json!({ "checks": fault.names, "cost": fault.cost, "evidence": fault.evidence }));
        json!({
            "passed": self.count(Status::Passed),
            "failed": self.count(Status::Failed),
            "unknown": self.count(Status::Unknown),
            "skipped": self.count(Status::Skipped),
            self.terms.checks: checks.iter().map(check).collect::<Vec<_>>(),
            "mark": self.marks.mark,
            "unsure": self.marks.unsure,
            "needs_review": self.needs_review(),
            "flags": self.flags(),
            "topics": self.marks.topics,
            "faults": faults.collect::<Vec<_>>(),
            "notes": self.notes(),
        })
    }

    /// Gradescope's `results.json`, with a test for each topic. The score is the mark.
    pub fn to_gradescope(&self, heading: &str) -> Value {
        let tests = self.marks.topics.iter().map(|topic| {
            json!({
                "name": topic.name,
                "score": topic.mark,
                "max_score": topic.out_of,
                "status": if topic.mark == topic.out_of { "passed" } else { "failed" },
                "output": if topic.unsure > 0.0 { "A person should look at this." } else { "" },
                "output_format": "text",
            })
        });
        gradescope_results(
            self.marks.mark,
            self.needs_review(),
            &self.to_text(heading, false),
            tests.collect(),
        )
    }
}

/// Gradescope's `results.json` where there is no mark. It insists on a score.
pub fn ungraded_for_gradescope(reason: &str) -> Value {
    gradescope_results(0.0, true, &format!("CHECK BY HAND: {reason}"), Vec::new())
}

fn gradescope_results(mark: f64, needs_review: bool, output: &str, tests: Vec<Value>) -> Value {
    json!({
        "score": mark,
        "mark": mark,
        "output": output,
        "output_format": "text",
        "tests": tests,
        // This is the field that Gradescope stores with the submission.
        "extra_data": { "mark": mark, "needs_review": needs_review },
    })
}
