//! A report as other programs read it.

use serde_json::{Value, json};

use super::Report;
use super::check::{Check, Status};
use super::text::{FULL, details};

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
            "needs_review": self.marks.unsure > 0.0,
            "topics": self.marks.topics,
            "faults": faults.collect::<Vec<_>>(),
            "notes": self.notes(),
        })
    }

    /// Gradescope's `results.json`, with a point for each check.
    pub fn to_gradescope(&self) -> Value {
        let test = |check: &Check| {
            let evidence = self.explanation(check);
            let evidence =
                evidence.map(|it| format!("{}\n{}", it.found, details(&it, FULL))).unwrap_or_default();
            let (score, most) = (check.status == Status::Passed, check.status != Status::Skipped);
            let output = format!("{}\n{evidence}", self.word_for(check.status));
            gradescope_test(
                &format!("{}: {}", check.name, check.aim),
                u8::from(score),
                u8::from(most),
                &output,
            )
        };
        let output = [self.summary(), self.mark_in_words(), self.notes().join("\n")].join("\n");
        let tests = self.results.checks.iter().map(test).collect();
        self.gradescope_results(self.count(Status::Passed).into(), output.trim_end(), tests)
    }

    /// Gradescope's `results.json`, scored by the mark, with a test for each topic.
    pub fn to_gradescope_by_mark(&self) -> Value {
        let tests = self.marks.topics.iter().map(|topic| {
            let output = if topic.unsure > 0.0 { "A person should look at this." } else { "" };
            gradescope_test(topic.name, topic.mark, topic.out_of, output)
        });
        self.gradescope_results(self.marks.mark.into(), &self.to_text(false), tests.collect())
    }

    fn gradescope_results(&self, score: Value, output: &str, tests: Vec<Value>) -> Value {
        json!({
            "score": score,
            "mark": self.marks.mark,
            "output": output,
            "output_format": "text",
            "tests": tests,
            // This is the field that Gradescope stores with the submission.
            "extra_data": { "mark": self.marks.mark, "needs_review": self.marks.unsure > 0.0 },
        })
    }
}

fn gradescope_test<Score: serde::Serialize + PartialEq>(
    name: &str,
    score: Score,
    most: Score,
    output: &str,
) -> Value {
    json!({
        "name": name,
        "score": score,
        "max_score": most,
        "status": if score == most { "passed" } else { "failed" },
        "output": output,
        "output_format": "text",
    })
}
