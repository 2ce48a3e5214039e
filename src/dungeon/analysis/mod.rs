//! What can be proved of a map.

pub(crate) mod appraisal;
pub(crate) mod fairness;
pub(crate) mod hunt;
pub(crate) mod mend;
pub(crate) mod next_step;
pub(crate) mod pair;
mod placing;
pub(crate) mod survey;
mod trials;
pub(crate) mod verdict;

use fairness::Fairness;
use survey::Survey;
use verdict::Verdict;

use super::map::Map;

/// [`Verdict::of`] and [`Fairness::of`] together, for little more than the cost of one.
pub fn judge(map: &Map) -> (Verdict, Fairness) {
    let survey = Survey::of(map);
    let verdict = Verdict::from_survey(&survey);
    let fairness = if verdict.shortest_win.is_ok() {
        Fairness::of_winnable(&survey, fairness::BUDGET)
    } else {
        Fairness::Unwinnable
    };
    (verdict, fairness)
}
