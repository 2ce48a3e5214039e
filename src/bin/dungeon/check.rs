//! `dungeon check`: a map's problems and its verdict.

use std::io::{self, Write};

use dragon_island::dungeon::{Diagnostic, Diagnostics, Fairness, HuntVerdict, Idea, RoomId, Verdict, judge};
use serde_json::{Value, json};

use crate::BAD_INPUT;
use crate::source::Source;

const UNWINNABLE: u8 = 1;

pub fn check(source: &Source, wants_json: bool, wants_hunt: bool, out: &mut dyn Write) -> io::Result<u8> {
    let (map, diagnostics) = source.read_all()?;
    let judged = map.as_ref().map(judge);
    let hunt = map.as_ref().filter(|_| wants_json || wants_hunt).map(HuntVerdict::of);
    if wants_json {
        writeln!(out, "{:#}", to_json(judged.as_ref(), hunt.and_then(Result::ok), &diagnostics))?;
    } else {
        source.report(&diagnostics);
        if let Some((verdict, fairness)) = &judged {
            writeln!(out, "{}", verdict.sentences().join("\n"))?;
            if *fairness != Fairness::Unwinnable {
                writeln!(out, "{fairness}")?;
            }
            match hunt {
                Some(Ok(hunt)) => {
                    if let Some(depth) = hunt.depth_sentence() {
                        writeln!(out, "{depth}")?;
                    }
                    writeln!(out, "{hunt}")?;
                }
                Some(Err(error)) => writeln!(out, "{error}")?,
                None => {}
            }
        }
    }
    Ok(judged.map_or(BAD_INPUT, |(verdict, _)| if verdict.shortest_win.is_ok() { 0 } else { UNWINNABLE }))
}

/// Ids are strings, as many JSON readers cannot hold a 64-bit integer.
fn to_json(
    judged: Option<&(Verdict, Fairness)>,
    hunt: Option<HuntVerdict>,
    diagnostics: &Diagnostics,
) -> Value {
    let strings = |ids: &[RoomId]| ids.iter().map(RoomId::to_string).collect::<Vec<_>>();
    let (verdict, fairness) = judged.map(|(verdict, fairness)| (verdict, fairness)).unzip();
    let win = verdict.map(|verdict| verdict.shortest_win.as_deref());
    let difficulty = if let Some(Fairness::Fair(difficulty)) = fairness { Some(difficulty) } else { None };
    let is_decided = fairness.is_some_and(|fairness| *fairness != Fairness::NotChecked);
    json!({
        "valid": verdict.is_some(),
        "rooms": verdict.map(|verdict| verdict.rooms),
        "hallways": verdict.map(|verdict| verdict.hallways),
        "one_way": verdict.map(|verdict| verdict.one_way),
        "winnable": matches!(win, Some(Ok(_))),
        "shortest_win": win.and_then(Result::ok).map(strings),
        "obstacle": win.and_then(Result::err).map(ToString::to_string),
        "unreachable": verdict.map(|verdict| strings(&verdict.unreachable)),
        "traps": verdict.map(|verdict| strings(&verdict.traps)),
        "fair": is_decided.then_some(difficulty.is_some()),
        "difficulty": difficulty.map(ToString::to_string),
        "fairness": fairness.map(ToString::to_string),
        "hunt": hunt.map(|hunt| json!({
            "lairs": strings(&hunt.lairs),
            "par": hunt.par.ok(),
            "best": hunt.best,
            "twists": hunt.twists,
            "difficulty": hunt.difficulty.map(|difficulty| difficulty.to_string()),
            "depth": hunt.depth,
            "ideas": hunt.ideas.map(|ideas| ideas.iter().map(Idea::to_string).collect::<Vec<_>>()),
        })),
        "diagnostics": diagnostics.listed().iter().map(diagnostic_json).collect::<Vec<_>>(),
        "more_diagnostics": diagnostics.unlisted(),
    })
}

fn diagnostic_json(Diagnostic { severity, line, column, message, .. }: &Diagnostic) -> Value {
    json!({ "severity": severity.to_string(), "line": line, "column": column, "message": message })
}
