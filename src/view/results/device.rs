//! For the tests: a browser that plays a hunt and keeps its stints.

use super::*;
use crate::dungeon::Map;
use crate::dungeon::terms::Origin;
use crate::results::keeping::{Arrival, Keeper};
use crate::results::ledger::Ledger;
use crate::results::merging::{MergedStint, merge};
use crate::results::stint::{Filed, Time};

pub const MS_A_MINUTE: f64 = 60_000.0;
pub const MS_A_DAY: f64 = 24.0 * 60.0 * MS_A_MINUTE;
pub const DAY: &str = "2026-12-25";
/// The lairs are 1, 5, 7 and 8, and the dragon is in 8.
pub const MAP: &str = include_str!("../../../tests/fixtures/cases/hunt/easy.txt");
pub const IN_PAR: &str = "2 1 11 3 6 10 0 7 4 8";
pub const TWO_OVER: &str = "2 9 2 1 11 3 6 10 0 7 4 8";

pub fn date(text: &str) -> Date {
    text.parse().unwrap()
}

pub fn hunt(origin: Origin) -> Game {
    Game::start(MAP.parse::<Map>().unwrap(), Mode::Hunt, origin).unwrap()
}

pub fn daily_hunt() -> Game {
    hunt(Origin::DailyHunt { date: date(DAY) })
}

/// The stints of a backup.
pub fn ledger_of(backup: &str) -> Ledger {
    let backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    let mut ledger = Ledger::default();
    for stored in backup["stints"].as_array().unwrap() {
        let text = |field: &str| stored[field].as_str().map(String::from);
        ledger.add(Filed {
            id: text("id").unwrap(),
            map: text("map").unwrap(),
            result_key: text("resultKey"),
            stint: serde_json::from_value(stored.clone()).unwrap(),
        });
    }
    ledger
}

/// A browser, which keeps stints as the page does.
#[derive(Clone)]
pub struct Device {
    pub stints: Vec<Stint>,
    current: Option<usize>,
    /// In milliseconds from the start of [`DAY`].
    pub clock: f64,
    pub seen_on: Vec<Date>,
    pub id: String,
    pub game: Game,
}

impl Device {
    pub fn with(id: &str, game: Game, clock: f64) -> Self {
        let mut device = Self { stints: vec![], current: None, clock, seen_on: vec![], id: id.into(), game };
        device.open(id, device.game.clone(), None);
        device
    }

    pub fn keeper(&self) -> Keeper<'_> {
        let attempts = Attempts { mode: self.game.mode(), stints: &self.stints };
        let midnight = Time((self.clock / MS_A_DAY).floor() * MS_A_DAY);
        Keeper { attempts, game: &self.id, clock: Time(self.clock), today: self.today(), midnight }
    }

    pub fn today(&self) -> Date {
        date("2026-12-01").plus_days((24.0 + self.clock / MS_A_DAY) as usize).unwrap()
    }

    pub fn at(&mut self, clock: f64) -> &mut Self {
        self.clock = clock;
        self
    }

    pub fn to_resume(&self, games: &[&str]) -> Option<String> {
        let games: Vec<_> = games.iter().map(|&game| game.to_owned()).collect();
        self.keeper().attempts.to_resume(&games, self.today())
    }

    pub fn medal_of(&self, game: &str) -> Option<Medal> {
        self.keeper().attempts.medal_of(game)
    }

    /// Leaves the stints as they were stored before wins had rulings.
    pub fn without_rulings(&mut self) -> &mut Self {
        self.stints.iter_mut().for_each(|stint| stint.ruling = None);
        self
    }

    fn filed(&self) -> Vec<Filed> {
        let file = |stint: &Stint| Filed {
            id: format!("{} {}", stint.game, stint.started_at.0),
            map: "map".into(),
            result_key: None,
            stint: stint.clone(),
        };
        self.stints.iter().map(file).collect()
    }

    pub fn standing(&self) -> Standing {
        let (seconds, seen_on) = (Some(self.clock as usize / 1_000), Some(self.seen_on.clone()));
        Standing { seconds, seen_on, ..standing_of(&self.game, false) }
    }

    pub fn open(&mut self, id: &str, game: Game, arrival: Option<Arrival>) -> &mut Self {
        (self.id, self.game, self.current) = (id.into(), game, None);
        self.stints.extend(self.keeper().on_opening(&self.standing(), arrival));
        self
    }

    pub fn restart(&mut self, id: &str) -> &mut Self {
        self.open(id, self.game.restarted(), None)
    }

    /// Typed moves, `undo` or `redo`, a second apart.
    pub fn play(&mut self, inputs: &str) -> &mut Self {
        for typed in inputs.split(' ') {
            let before = self.standing();
            let input = match typed {
                "undo" => Input::Undo(1),
                "redo" => Input::Redo,
                _ => Input::typed(typed).unwrap(),
            };
            self.game.play(input).unwrap();
            self.clock += 1_000.0;
            let current = self.current.map(|index| &self.stints[index]);
            let Some(stint) = self.keeper().after_input(&before, &self.standing(), current) else { continue };
            match self.current.filter(|&index| self.stints[index].started_at == stint.started_at) {
                Some(index) => self.stints[index] = stint,
                None => {
                    self.current = Some(self.stints.len());
                    self.stints.push(stint);
                }
            }
        }
        self
    }

    pub fn merge(&mut self, other: &Self) -> &mut Self {
        let (ours, theirs) = (self.filed(), other.filed());
        for MergedStint { index, ruling } in merge(&ours, &theirs) {
            let Filed { id, stint, .. } = ours.iter().chain(&theirs).nth(index).unwrap();
            let stint = Stint { ruling: ruling.or(stint.ruling), ..stint.clone() };
            match ours.iter().position(|own| own.id == *id) {
                Some(own) => self.stints[own] = stint,
                None => self.stints.push(stint),
            }
        }
        self
    }

    pub fn result(&self) -> ResultView {
        ResultView::of(&self.standing(), &self.id, &self.stints)
    }

    /// The share text's brackets, and the ending's medal.
    pub fn shared(&self) -> (String, String) {
        let ResultView { line, medal, .. } = self.result();
        let medal = medal.map(|MedalView { title, reason, .. }| format!("{title}: {reason}"));
        (line[line.find('(').unwrap_or(line.len())..].to_owned(), medal.unwrap_or_default())
    }

    pub fn habit(&self) -> HabitView {
        HabitView::of(std::slice::from_ref(&self.stints), self.today())
    }

    /// The medal, which every view must agree on, and the streak.
    pub fn medal_and_streak(&self) -> (Option<Medal>, usize) {
        let (habit, medal) = (self.habit(), ScoreView::best_of(&self.stints).and_then(|best| best.medal));
        assert_eq!(habit.days.first().and_then(|day| day.medal), medal);
        assert_eq!(habit.percent_in_par == 100, medal > Some(Medal::Bronze));
        assert!(self.result().medal.is_none_or(|shown| Some(shown.kind) == medal));
        (medal, habit.streak)
    }
}

pub fn played(inputs: &str) -> Device {
    let mut device = Device::with("first", daily_hunt(), 0.0);
    device.play(inputs);
    device
}

pub fn texts(brackets: &str, medal: &str) -> (String, String) {
    (brackets.to_owned(), medal.to_owned())
}
