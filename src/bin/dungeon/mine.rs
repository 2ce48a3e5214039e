//! `dungeon mine`: finding hunts.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dragon_island::dungeon::miner::{News, Series, Wish, mine};
use dragon_island::dungeon::{Difficulty, Extension, Idea, Map, series_beside_the_book};
use dragon_island::{fresh_seed, plain};
use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    wanted: Wanted,
    /// Add weeks of days to this file of the book, in place of printing hunts
    #[arg(long, value_name = "DAYS_FILE", conflicts_with = "Wanted")]
    extend: Option<PathBuf>,
    /// How many weeks --extend adds, up to 520
    #[arg(long, value_name = "N", default_value_t = 52, requires = "extend")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=520))]
    weeks: u16,
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// With one thread, the same seed gives the same hunts in this version [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
struct Wanted {
    /// The level, which sets whatever is not given below
    #[arg(long, visible_alias = "difficulty", value_name = "easy|normal|hard", default_value = "normal")]
    level: Difficulty,
    /// How many hunts, up to 10,000
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// How many twists, in place of the level's
    #[arg(long, value_name = "N|N-M", value_parser = number_or_range)]
    twists: Option<RangeInclusive<u32>>,
    /// Only hunts where a clue leaves fewer lairs than another could have
    #[arg(long)]
    long_shot: bool,
    /// The least depth, from 0 to 3
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Ideas that each must have: double-back, guarded-sword, lookout, patience, walk-away
    #[arg(long, value_name = "IDEA,...", value_delimiter = ',')]
    ideas: Vec<Idea>,
    /// Ideas that none may have
    #[arg(long, value_name = "IDEA,...", value_delimiter = ',')]
    without: Vec<Idea>,
    /// The fewest ideas
    #[arg(long, value_name = "N")]
    idea_count: Option<u32>,
    /// One sword or two [default: some of each]
    #[arg(long, value_name = "1|2")]
    swords: Option<usize>,
    /// How far the dragon is from the start [default: some of each]
    #[arg(long, value_name = "2|3|4")]
    first_clue: Option<u32>,
    /// The most rooms, from 6 to 16
    #[arg(long, value_name = "N")]
    rooms: Option<usize>,
    /// How many lairs, from 2 to 7
    #[arg(long, value_name = "N|N-M", value_parser = number_or_range)]
    lairs: Option<RangeInclusive<u32>>,
    /// The par
    #[arg(long, value_name = "N|N-M", value_parser = number_or_range)]
    par: Option<RangeInclusive<u32>>,
    /// The most one-way hallways
    #[arg(long, value_name = "N")]
    one_way: Option<u32>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> io::Result<u8> {
    match &arguments.extend {
        Some(file) => extend(arguments, file),
        None => print(arguments, out),
    }
    .map(|()| 0)
}

fn print(arguments: &Arguments, out: &mut dyn Write) -> io::Result<()> {
    let (wish, count) = (arguments.wanted.wish(), arguments.wanted.count);
    let mut series = series_beside_the_book();
    (0..count).try_for_each(|_| series.want(wish.clone())).map_err(io::Error::other)?;
    let mut separator = "";
    arguments.search(series, count.into(), |map| {
        write!(out, "{separator}{map}")?;
        separator = "\n";
        out.flush()
    })
}

/// Each week is added as soon as it is whole, so a search that is stopped keeps its work and leaves a sound file.
fn extend(arguments: &Arguments, path: &Path) -> io::Result<()> {
    let refused = |cause: &dyn Display| {
        io::Error::other(format!("cannot extend {}: {cause}", plain(&path.to_string_lossy())))
    };
    let mut file = File::options().read(true).append(true).open(path).map_err(|error| refused(&error))?;
    let text = io::read_to_string(&file).map_err(|error| refused(&error))?;
    let now = SystemTime::UNIX_EPOCH.elapsed().map_err(io::Error::other)?.as_millis() as f64;
    let weeks = usize::from(arguments.weeks);
    let Extension { repeats, series } = Extension::of(&text, weeks, now).map_err(|error| refused(&error))?;

    let (mut week, mut separator) = (Vec::new(), if text.is_empty() { "" } else { "\n" });
    let mut add = |map: &Map| {
        week.push(format!("{separator}{map}"));
        separator = "\n";
        if week.len() < Extension::WEEK {
            return Ok(());
        }
        file.write_all(std::mem::take(&mut week).concat().as_bytes()).map_err(|error| refused(&error))
    };
    repeats.iter().try_for_each(&mut add)?;
    arguments.search(series, (weeks * Extension::WEEK) as u64, add)
}

impl Arguments {
    /// Mines `count` hunts, with a progress bar if standard error is a terminal.
    fn search(
        &self,
        series: Series,
        count: u64,
        mut keep: impl FnMut(&Map) -> io::Result<()>,
    ) -> io::Result<()> {
        let seed = self.seed.map_or_else(fresh_seed, Ok).map_err(io::Error::other)?;
        let threads = self.threads.and_then(|threads| NonZero::new(threads.into()));
        let threads = threads.map_or_else(std::thread::available_parallelism, Ok)?;
        let style = ProgressStyle::with_template("{bar:30} {pos} of {len} hunts, {msg} climbs, {elapsed}");
        let bar = ProgressBar::new(count).with_style(style.map_err(io::Error::other)?);
        let mut climbs = 0;
        let outcome = mine(series, threads, seed, |news| match news {
            News::Climbed => {
                climbs += 1;
                bar.set_message(climbs.to_string());
                Ok(())
            }
            News::Found(map) => {
                bar.inc(1);
                bar.suspend(|| keep(&map))
            }
        });
        bar.finish_and_clear();
        outcome
    }
}

impl Wanted {
    fn wish(&self) -> Wish {
        let mut wish = Wish::of_level(self.level);
        if self.long_shot {
            wish = wish.for_a_long_shot();
        }
        wish.twists = self.twists.clone().unwrap_or(wish.twists);
        wish.depth = self.depth.unwrap_or(wish.depth);
        wish.idea_count = self.idea_count.unwrap_or(wish.idea_count);
        wish.rooms = self.rooms.unwrap_or(wish.rooms);
        wish.lairs = self.lairs.clone().unwrap_or(wish.lairs);
        wish.par = self.par.clone().unwrap_or(wish.par);
        wish.one_way = self.one_way.unwrap_or(wish.one_way);
        wish.with = self.ideas.clone();
        wish.without = self.without.clone();
        wish.swords = self.swords;
        wish.first_clue = self.first_clue;
        wish
    }
}

fn number_or_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("give a number, or the least and the most, like 4-5"),
    }
}
