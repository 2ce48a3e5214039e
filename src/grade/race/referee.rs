//! Judging a whole race from its transcript.

use super::ledger::Ledger;
use super::reply::{is_caught, is_win};
use super::rules::Rule;
use super::table::{Seating, Table};
use super::talk::Transcript;
use crate::grade::report::Evidence;
use crate::grade::run::{Halt, Mishap, sanitizer};
use crate::grade::words::{Line, quoted};

/// Enters a race in the ledger. Returns whether it had dice of its own.
pub(super) fn judge(race: &Transcript, ledger: &mut Ledger) -> bool {
    // Wrong prompts may come of a wrong order of play, or only of a wrong number. Whichever breaks fewer rules is so.
    let breaks_if = |&seating: &Seating| {
        let mut trial = Ledger::default();
        judge_as(race, seating, &mut trial);
        trial.count_broken()
    };
    let seating = [Seating::InOrder, Seating::AsPrompted].into_iter().min_by_key(breaks_if);
    judge_as(race, seating.unwrap_or(Seating::InOrder), ledger)
}

fn judge_as(race: &Transcript, seating: Seating, ledger: &mut Ledger) -> bool {
    let mut table = Table::new(race, seating, ledger);
    let (mut is_over, mut unread) = (false, None);
    for (nth, turn) in race.turns.iter().enumerate() {
        table.begin_turn(&turn.prompt);
        let goes_on = nth + 1 < race.turns.len() || race.stop.is_none();
        let has_winner = turn.last_answer().iter().any(is_win);
        // A turn that was cut short has only part of its lines.
        if !goes_on && race.stop != Some(Halt::Ended) && !has_winner {
            break;
        }
        if !table.judge_turn(turn) {
            unread = Some(&turn.roll[..]);
            break;
        }
        is_over = table.judge_win(turn.last_answer(), goes_on);
        if is_over {
            break;
        }
    }
    let (when, rolls) = (table.when(), table.rolls);
    judge_stop(race, &when, is_over, unread, ledger);
    ledger.add_race(rolls)
}

/// Judges how the race stopped. `unread` is the answer that could not be read, if one could not.
fn judge_stop(race: &Transcript, when: &str, is_over: bool, unread: Option<&[Line]>, ledger: &mut Ledger) {
    let mishap = race.mishap();
    let expected =
        if is_over { "The program ends." } else { "What comes of the turn, and then the next prompt." };
    let evidence = |found: &str, cause: &str, lines: &[Line]| Evidence {
        when: when.to_owned(),
        expected: expected.to_owned(),
        found: found.to_owned(),
        printed: quoted(lines),
        cause: cause.to_owned(),
        ..Evidence::default()
    };
    let unreadable = |lines| {
        let cause = "Use the assignment's words, as in `Rider 1, it is your turn.` and `Rider 1, you found a HELMET.`";
        evidence("What the program printed could not be read.", cause, lines)
    };

    let last_lines = &race.last_lines[..];
    // A program whose wait cannot be seen into may be stuck only at a question that was not understood.
    let is_waiting = race.stop == Some(Halt::WantsInput) || matches!(mishap, Some(Mishap::Stuck(_)));
    match (mishap, unread) {
        (Some(mishap), _) if !is_waiting || last_lines.is_empty() => {
            let diagnosis = sanitizer::diagnoses(&race.output).pop().map(|diagnosis| diagnosis.cause());
            let found = mishap.describe(phrase_for_stop(race, is_over));
            ledger.has_stopped_elsewhere |=
                !race.turns.last().is_some_and(|turn| turn.roll.iter().any(is_caught));
            ledger.break_rule(
                Rule::Runs,
                evidence(&found, diagnosis.as_deref().unwrap_or(mishap.cause()), last_lines),
            );
        }
        // The assignment does not say that one rider makes a race.
        _ if race.riders == 1 && race.turns.is_empty() => {}
        _ if is_waiting && last_lines.is_empty() => {
            let cause = "Its output may be held back: call fflush(stdout) after each prompt. Or a scanf format ends \
                in a space or \\n, which waits for one more answer.";
            ledger.has_stopped_elsewhere = true;
            ledger.break_rule(
                Rule::Runs,
                evidence("The program waits for input, but no prompt has arrived.", cause, &[]),
            );
        }
        (_, Some(lines)) => ledger.note_unreadable(unreadable(lines)),
        // After a win it may ask whether to play again.
        _ if is_over || race.stop.is_none() => ledger.keep(Rule::Runs),
        _ if is_waiting || race.turns.is_empty() => ledger.note_unreadable(unreadable(last_lines)),
        _ => {
            ledger.keep(Rule::Runs);
            ledger.break_rule(Rule::Win, evidence("The program ends with no winner.", "", last_lines));
        }
    }
}

fn phrase_for_stop(race: &Transcript, is_over: bool) -> &'static str {
    match race.turns.last() {
        None => "before the first turn",
        Some(_) if is_over => "after the race's end",
        Some(turn) if turn.discard.is_some() => "on a discard",
        Some(turn) if turn.roll.iter().any(is_caught) => "when a rider was caught",
        Some(_) => "during a turn",
    }
}
