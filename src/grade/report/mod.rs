//! What a grader found: each check, the distinct faults, and the mark.

mod check;
mod json;
mod marks;
mod text;

pub(super) use check::{Check, Evidence, MEMORY, MEMORY_AIM, Status, Topic};
pub use json::ungraded_for_gradescope;
pub(super) use marks::{Marks, Weights};

use super::words::excerpt;

/// What an assignment calls its checks and their results.
pub(super) struct Terms {
    pub checks: &'static str,
    pub passed: &'static str,
    pub failed: &'static str,
    pub unknown: &'static str,
    /// What the assignment asks for that no run can show, as in "style".
    pub not_judged: &'static str,
}

/// What came of trying a program.
#[derive(Default)]
pub(super) struct Results {
    /// In the order of the cases or of the rules.
    pub checks: Vec<Check>,
    /// The end of the summary, which says how the program was tried, as in "of 40 cases".
    pub method: String,
    /// What is worth knowing and costs nothing. The first line of each can stand alone.
    pub notes: Vec<String>,
    /// Each reason for a person to look, as a sentence.
    pub flags: Vec<String>,
}

impl Results {
    /// The results of a submission that never ran. `detail` is shown as it is, such as a compiler's message.
    pub fn of_no_program(status: Status, found: &str, detail: &str) -> Self {
        const MOST_LINES: usize = 40;
        let printed = excerpt(detail.lines(), MOST_LINES);
        let evidence = Some(Evidence { found: found.to_owned(), printed, ..Evidence::default() });
        let check =
            Check { status, evidence, ..Check::passed("compiles", "is a C program that compiles", None) };
        Self { checks: vec![check], method: "and nothing was run".to_owned(), ..Self::default() }
    }
}

/// Every check of one program, and its mark.
pub struct Report {
    terms: &'static Terms,
    results: Results,
    pub(super) marks: Marks,
}

/// One distinct fault, or one thing that could not be told.
pub(super) struct Finding<'a> {
    /// The check that it is charged to.
    pub check: &'a Check,
    pub evidence: &'a Evidence,
    /// The names of all the checks that show it.
    names: Vec<&'a str>,
    cost: f64,
}

impl Report {
    pub(super) fn new(terms: &'static Terms, mut results: Results, weights: &Weights) -> Self {
        /// One fault that costs this much may have been misjudged, or have hidden work that deserves marks.
        const CHEAPEST_FLAGGED: f64 = 25.0;
        if results.checks.iter().any(|check| check.status == Status::Skipped) {
            let flag = "The memory check was skipped, as this machine's compiler lacks working sanitizers.";
            results.flags.push(flag.to_owned());
        }
        let mut report = Self { terms, marks: Marks::of(&results.checks, weights), results };
        let dearest =
            report.findings().first().filter(|it| it.check.status == Status::Failed).map(|it| it.cost);
        if let Some(cost) =
            dearest.filter(|&cost| cost >= CHEAPEST_FLAGGED && !report.marks.topics.is_empty())
        {
            report
                .results
                .flags
                .push(format!("One fault costs {cost} marks, and may hide work that deserves some."));
        }
        // A flag casts doubt on every mark that was lost, so no smaller bound can be promised.
        if report.marks.unsure > 0.0 && !report.results.flags.is_empty() {
            report.marks.unsure = marks::rounded(100.0 - report.marks.mark);
        }
        report
    }

    /// Whether a person should look before the mark is given.
    pub(super) fn needs_review(&self) -> bool {
        self.marks.unsure > 0.0 || !self.results.flags.is_empty()
    }

    pub(super) fn flags(&self) -> &[String] {
        &self.results.flags
    }

    pub(super) fn add_note(&mut self, note: &str) {
        self.results.notes.push(note.to_owned());
    }

    /// Whether every check that was run passed.
    pub fn is_clean(&self) -> bool {
        self.count(Status::Failed) + self.count(Status::Unknown) == 0
    }

    /// The smallest input on which the program went wrong in the first check, if it did.
    pub fn failing_input(&self) -> Option<&str> {
        self.results.checks.first()?.evidence.as_ref()?.input.as_deref()
    }

    pub(super) fn notes(&self) -> &[String] {
        &self.results.notes
    }

    /// The dearest come first, and the faults before what could not be told.
    pub(super) fn findings(&self) -> Vec<Finding<'_>> {
        let checks = &self.results.checks;
        let finding = |own: usize| {
            let (check, followers) =
                (&checks[own], (0..checks.len()).filter(|&nth| checks[nth].follows_from == Some(own)));
            let all: Vec<usize> = [own].into_iter().chain(followers).collect();
            Some(Finding {
                check,
                evidence: check.evidence.as_ref().filter(|_| check.follows_from.is_none())?,
                names: all.iter().map(|&nth| checks[nth].name.as_str()).collect(),
                cost: marks::rounded(marks::total(all.iter(), &self.marks.losses)),
            })
        };
        let mut findings: Vec<Finding> = (0..checks.len()).filter_map(finding).collect();
        findings.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        findings.sort_by_key(|finding| finding.check.status != Status::Failed);
        findings
    }

    /// A check's evidence. If it only trips over another's fault, its cause says so.
    fn explanation(&self, check: &Check) -> Option<Evidence> {
        let mut evidence = check.evidence.clone()?;
        if let Some(first) = check.follows_from.map(|nth| &self.results.checks[nth])
            && first.status == Status::Failed
        {
            evidence.cause = format!("Mend `{}` first, as it looks like the same mistake.", first.name);
        }
        Some(evidence)
    }

    fn count(&self, status: Status) -> usize {
        self.results.checks.iter().filter(|check| check.status == status).count()
    }

    fn word_for(&self, status: Status) -> &'static str {
        match status {
            Status::Passed => self.terms.passed,
            Status::Failed => self.terms.failed,
            Status::Unknown => self.terms.unknown,
            Status::Skipped => "skipped",
        }
    }
}
