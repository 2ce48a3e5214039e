//! Playing one race with the program: typing to it, and splitting its output into turns.

use std::io;
use std::time::{Duration, Instant};

use super::phrases::{COUNT, INTRODUCTION};
use super::reply::{self, Listed, are_alike, asks_for_name, is_offer, is_pause, is_prompt, tells_of_turn};
use crate::grade::run::{Child, Halt, Limits, Mishap, Program, Sign, sanitizer, text_of};
use crate::grade::words::{Line, lines_of};
use crate::random::Random;
use crate::rider::Gear;

/// A race of six takes about 90 turns. This limit ends a race that cannot be won.
const MOST_TURNS: usize = 400;
/// No answer is longer than this, and any more of one is not read.
const MOST_BYTES: usize = 1 << 14;
/// How many times running a program may ask for Enter.
const MOST_PAUSES: usize = 10;
const NAMES: [&str; 6] = ["Astrid", "Bram", "Cora", "Dag", "Elin", "Finn"];

/// All that was said in one race.
pub(super) struct Transcript {
    pub riders: usize,
    pub turns: Vec<Turn>,
    /// What the program printed last.
    pub last_lines: Vec<Line>,
    /// How the race stopped, or `None` if the grader left it at a prompt.
    pub stop: Option<Halt>,
    pub time_used: Duration,
    /// All of the output, for a sanitizer's report to be looked for in.
    pub output: String,
}

impl Transcript {
    pub fn mishap(&self) -> Option<Mishap> {
        self.stop?.mishap()
    }
}

pub(super) struct Turn {
    pub prompt: Line,
    /// The answer to `0`.
    pub roll: Vec<Line>,
    /// If that asked for a piece: the one chosen, if any was listed, and the answer to it.
    pub discard: Option<(Option<Listed>, Vec<Line>)>,
}

impl Turn {
    pub fn last_answer(&self) -> &[Line] {
        self.discard.as_ref().map_or(&self.roll, |(_, answer)| answer)
    }
}

/// How long the races may go on.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// The processor time for one race.
    pub time: Duration,
    pub deadline: Instant,
}

pub(super) fn play(
    program: &Program,
    riders: usize,
    seed: u64,
    allowance: Allowance,
) -> io::Result<Transcript> {
    let child = program.with_dice(seed).start_on_terminal(Limits::full(program.timeout))?;
    let (mut talk, mut random) = (Talk { child, taken: 0 }, Random::new(seed));
    let (mut heard, mut turns) = (talk.open(riders)?, Vec::new());
    while turns.len() < MOST_TURNS
        && talk.child.time_used() < allowance.time
        && Instant::now() < allowance.deadline
        && let Some(prompt) = heard.prompt.take()
    {
        heard = talk.say("0", &prompt)?;
        let (roll, mut discard) = (heard.lines.clone(), None);
        if heard.is_another_question() && is_offer(&roll) {
            let choice = choose(&reply::offer_in(&roll), &mut random);
            let own_number = choice.map_or(0, |listed| listed.piece as i128);
            let listed_number = choice.and_then(|listed| listed.number).unwrap_or(own_number);
            heard = talk.say(&listed_number.to_string(), &prompt)?;
            // A program whose list has the wrong numbers may take only the right ones.
            if heard.is_another_question() && listed_number != own_number {
                heard = talk.say(&own_number.to_string(), &prompt)?;
            }
            discard = Some((choice, heard.lines.clone()));
        }
        turns.push(Turn { prompt, roll, discard });
    }
    Ok(Transcript {
        riders,
        turns,
        stop: heard.prompt.is_none().then_some(heard.stop),
        last_lines: heard.lines,
        time_used: talk.child.time_used(),
        output: text_of(talk.child.output()),
    })
}

/// Chooses among the pieces offered, but never one that another of them rests on.
fn choose(offer: &[Listed], random: &mut Random) -> Option<Listed> {
    let free: Gear = offer.iter().map(|listed| listed.piece).collect::<Gear>().discards().collect();
    random.pick(&offer.iter().copied().filter(|listed| free.holds(listed.piece)).collect::<Vec<_>>())
}

/// What was printed up to the next turn's prompt, or else until the program stopped.
struct Heard {
    lines: Vec<Line>,
    prompt: Option<Line>,
    stop: Halt,
}

impl Heard {
    fn is_another_question(&self) -> bool {
        self.prompt.is_none() && self.stop == Halt::WantsInput
    }
}

struct Talk {
    child: Child,
    /// How much of the output has been dealt with.
    taken: usize,
}

impl Talk {
    /// Gives the number of riders, and their names if it asks.
    fn open(&mut self, riders: usize) -> io::Result<Heard> {
        let is_question = |line: &Line| line.says(COUNT) || asks_for_name(line);
        let has_question = |lines: &[Line]| lines.iter().any(is_question);
        let mut heard = self.hear(&|_| None, &has_question)?;
        let (mut names, mut count) = (NAMES.into_iter(), Some(riders.to_string()));
        while heard.is_another_question() {
            let wants_name = heard.lines.iter().rfind(|line| is_question(line)).is_some_and(asks_for_name);
            let Some(answer) = (if wants_name { names.next().map(str::to_owned) } else { count.take() })
            else {
                break;
            };
            self.child.type_line(&answer);
            let find_prompt =
                |lines: &[Line]| lines.iter().position(|line| is_prompt(line) && !line.says(INTRODUCTION));
            heard = self.hear(&find_prompt, &has_question)?;
        }
        Ok(heard)
    }

    fn say(&mut self, answer: &str, last_prompt: &Line) -> io::Result<Heard> {
        self.child.type_line(answer);
        let find_prompt = |lines: &[Line]| {
            // With no line that tells of the turn, the answer may be the next prompt alone.
            let after = lines.iter().position(tells_of_turn).map_or(0, |told| told + 1);
            (after..lines.len()).find(|&nth| is_prompt(&lines[nth]) && are_alike(&lines[nth], last_prompt))
        };
        self.hear(&find_prompt, &|lines| is_offer(lines) && !reply::offer_in(lines).is_empty())
    }

    /// Waits until the program stops, and presses Enter whenever it asks for that. `has_question` tells whether
    /// some lines ask for anything but a turn.
    fn hear(
        &mut self,
        find_prompt: &dyn Fn(&[Line]) -> Option<usize>,
        has_question: &dyn Fn(&[Line]) -> bool,
    ) -> io::Result<Heard> {
        let (mut lines, mut pauses) = (Vec::new(), 0);
        loop {
            let taken = self.taken;
            let fresh = |output: &[u8]| {
                lines_of(sanitizer::before_leaks(&text_of(
                    &output[taken..output.len().min(taken + MOST_BYTES)],
                )))
            };
            let stop = self.child.wait(&|output| {
                let new = fresh(output);
                let all = [&lines[..], &new].concat();
                new.last().is_some_and(is_pause) || find_prompt(&all).is_some() || has_question(&all)
            })?;
            let new = fresh(self.child.output());
            self.taken = self.child.output().len();
            let asks_for_enter = new.last().is_some_and(is_pause);
            lines.extend(new);
            let wants_any_key = Sign::waits_for_key(self.child.output()) && !has_question(&lines);
            let wants_enter = (asks_for_enter || wants_any_key) && pauses < MOST_PAUSES;
            if stop != Halt::WantsInput {
                return Ok(Heard { lines, prompt: None, stop });
            }
            let prompt = find_prompt(&lines).and_then(|nth| lines.drain(nth..).next());
            if prompt.is_some() || !wants_enter {
                return Ok(Heard { lines, prompt, stop });
            }
            self.child.type_line("");
            pauses += 1;
        }
    }
}
