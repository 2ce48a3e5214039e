//! A report as a student reads it.

use super::Report;
use super::check::{Evidence, Status};
use crate::grade::words::cut_to;
use crate::text::plain;

/// How much of an input and of a program's output is shown.
#[derive(Clone, Copy)]
struct Room {
    /// Lines from each end of a long input.
    input_ends: usize,
    /// The last lines that were printed.
    printed: usize,
    width: usize,
}

/// With this, a report of one fault fits on a screen.
const BRIEF: Room = Room { input_ends: 4, printed: 4, width: 100 };
const FULL: Room = Room { input_ends: 14, printed: usize::MAX, width: 320 };

impl Report {
    /// A `heading` that says whose it is, the distinct faults, and then the mark. If `is_verbose`, every check is
    /// listed, and less is cut short.
    pub fn to_text(&self, heading: &str, is_verbose: bool) -> String {
        let mut parts = vec![plain(heading) + "\n"];
        for (finding, number) in self.findings().iter().zip(1..) {
            let (cost, is_fault) = (finding.cost, finding.check.status == Status::Failed);
            let heading = if is_fault { format!("Fault {number}") } else { "Could not tell".to_owned() };
            let names = match &finding.names[..] {
                [first, rest @ ..] if !is_verbose && rest.len() > 1 => {
                    format!("{first} and {} more", rest.len())
                }
                names => names.join(", "),
            };
            parts.push(format!(
                "== {heading}: {}\nSeen in:  {names}. {} {cost} of the marks.\n{}",
                finding.evidence.found,
                if is_fault { "It costs" } else { "A person should judge" },
                details(finding.evidence, if is_verbose { FULL } else { BRIEF })
            ));
        }
        parts.extend(self.notes().iter().map(|note| format!("Note: {note}\n")));
        if is_verbose {
            parts.push(self.table());
        }
        let more = if is_verbose || self.is_clean() { "" } else { " --verbose shows more." };
        let unsure = (self.marks.unsure > 0.0).then(|| "The grader could not tell everything.".to_owned());
        let flags: String =
            self.flags().iter().chain(&unsure).map(|flag| format!("CHECK BY HAND: {flag}\n")).collect();
        let not_judged = format!("The mark does not judge {}.", self.terms.not_judged);
        parts.push(format!("{}{more}\n{not_judged}\n{flags}{}\n", self.summary(), self.mark_in_words()));
        parts.join("\n")
    }

    fn table(&self) -> String {
        let checks = &self.results.checks;
        let status_width = checks.iter().map(|check| self.word_for(check.status).len()).max().unwrap_or(0);
        let name_width = checks.iter().map(|check| check.name.len()).max().unwrap_or(0);
        let rows = checks.iter().map(|check| {
            format!(
                "{:status_width$}  {:name_width$}  {}\n",
                self.word_for(check.status),
                check.name,
                check.aim
            )
        });
        let topics = self.marks.topics.iter();
        let topics = topics.map(|topic| format!("{:10}{:>5} of {}\n", topic.name, topic.mark, topic.out_of));
        rows.chain(["\n".to_owned()]).chain(topics).collect()
    }

    fn summary(&self) -> String {
        let had = [Status::Passed, Status::Failed, Status::Unknown, Status::Skipped].into_iter();
        let had = had.filter(|&status| status == Status::Passed || self.count(status) > 0);
        let counts: Vec<String> =
            had.map(|status| format!("{} {}", self.count(status), self.word_for(status))).collect();
        format!("{}, {}.", counts.join(", "), self.results.method)
    }

    fn mark_in_words(&self) -> String {
        let (mark, unsure) = (self.marks.mark, self.marks.unsure);
        if unsure > 0.0 {
            format!("Mark: {mark} of 100 so far. A person should look, and may give up to {unsure} more.")
        } else {
            format!("Mark: {mark} of 100.")
        }
    }
}

/// All of the evidence but what was found, which is its heading.
fn details(evidence: &Evidence, room: Room) -> String {
    let mut lines = Vec::new();
    let quoted = |line: &str| format!("    {}", cut_to(line, room.width));
    if let Some(input) = &evidence.input {
        let mut input: Vec<String> = input.lines().map(quoted).collect();
        let left_out = room.input_ends..input.len().saturating_sub(room.input_ends);
        if left_out.len() > 2 {
            let gap =
                format!("    … ({} more lines: --case with --write-input saves them all)", left_out.len());
            input.splice(left_out, [gap]);
        }
        lines.push("Input:".to_owned());
        lines.extend(input);
    }
    let labelled = |label: &str, text: &str| (!text.is_empty()).then(|| format!("{label} {text}"));
    lines.extend(labelled("When:    ", &evidence.when));
    lines.extend(labelled("Expected:", &evidence.expected));
    let printed = &evidence.printed;
    if evidence.when.is_empty() {
        // This is no game's output but a message, such as the compiler's, and all of it matters.
        lines.extend(printed.iter().map(|line| format!("    {line}")));
    } else {
        lines.push(if printed.is_empty() { "Printed:  nothing" } else { "Printed:" }.to_owned());
        lines.extend(printed[printed.len().saturating_sub(room.printed)..].iter().map(|line| quoted(line)));
    }
    lines.extend(labelled("Likely cause:", &evidence.cause));
    lines.into_iter().map(|line| line + "\n").collect()
}
