//! The dungeon in a terminal.

mod check;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
#[path = "../shared/grading.rs"]
mod grading;
mod import;
mod mine;
mod play;
mod source;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use dragon_island::dungeon::{BookPart, Difficulty, book_hunt, book_map, generate, generate_hunt, write_dot};
use dragon_island::fresh_seed;
use source::Source;

/// The exit status for a bad map or bad usage.
const BAD_INPUT: u8 = 2;

/// Explore a map of rooms by warmer and colder clues, find the sword, and slay the dragon.
///
/// A map has a line for each room, like `1 (2,3) sword`, then `0 (0)`, then the player's and the
/// dragon's rooms, like `1,3`. A move is a room's number, 0 to pick up or drop, or ? for a hint.
#[derive(Parser)]
#[command(name = "dungeon", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The map, and any first moves [default: standard input]
    file: Option<PathBuf>,
    /// Print an answer key instead: room, distance, warmth, item held and outcome, a line a move
    #[arg(long)]
    trace: bool,
    /// Play as a hunt: the lairs left and the moves against par follow each room line
    #[arg(long, conflicts_with = "trace")]
    hunt: bool,
    #[command(flatten)]
    from_book: FromBook,
    /// Print the map of --day, --spare or --island, and do not play it
    #[arg(long, requires = "FromBook", conflicts_with_all = ["trace", "file"])]
    print: bool,
}

/// A hunt of the book, in place of a file.
#[derive(Args)]
#[group(multiple = false, conflicts_with = "file")]
struct FromBook {
    /// Play daily hunt No. N of the book; No. 1 is 2026-12-26
    #[arg(long, value_name = "N")]
    day: Option<usize>,
    /// Play spare hunt N of the book
    #[arg(long, value_name = "N")]
    spare: Option<usize>,
    /// Play hunt N of the island
    #[arg(long, value_name = "N")]
    island: Option<usize>,
}

impl FromBook {
    fn asked(&self) -> Option<(BookPart, usize)> {
        [(BookPart::Day, self.day), (BookPart::Spare, self.spare), (BookPart::Island, self.island)]
            .into_iter()
            .find_map(|(part, number)| Some((part, number?)))
    }
}

#[derive(Subcommand)]
enum Command {
    /// Report a map's problems, whether it can be won, and whether it is fair
    Check {
        /// The map [default: standard input]
        file: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Add the map's par and level as a hunt, which the JSON always has
        #[arg(long)]
        hunt: bool,
    },
    /// Print a fair map, or a hunt
    Generate {
        /// Print a hunt: a small map whose par takes thought
        #[arg(long, conflicts_with = "rooms")]
        hunt: bool,
        /// How many rooms, from 12 to 200
        #[arg(long, value_name = "N", default_value_t = 30)]
        rooms: usize,
        /// How much deduction it takes
        #[arg(long, value_name = "easy|normal|hard", default_value = "normal")]
        difficulty: Difficulty,
        /// The same seed gives the same map [default: a new one]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
    /// Search for hunts of a wanted level, depth and ideas, and print them
    Mine(mine::Arguments),
    /// Run a student's program on cases that each catch one mistake, and say what is wrong
    #[cfg(unix)]
    #[command(after_help = grading::AFTER_HELP, override_usage = "dungeon grade [OPTIONS] <SOURCE... | --class DOWNLOAD --out DIR | -- PROGRAM [ARGS]...>")]
    Grade(grade::Arguments),
    /// Print a map as Graphviz DOT, with the positions that the page draws it at
    Dot {
        /// The map [default: standard input]
        file: Option<PathBuf>,
    },
    /// Convert Graphviz DOT, or a table or list of edges, and print it as a map
    Import {
        /// The graph [default: standard input]
        file: Option<PathBuf>,
        /// Make every hallway two-way
        #[arg(long)]
        two_way: bool,
    },
}

fn main() -> ExitCode {
    #[cfg(unix)]
    dragon_island::grade::launch_if_asked();
    let mut out = BufWriter::new(io::stdout().lock());
    match run(Arguments::parse(), &mut out).and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => ExitCode::from(status),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            source::note(&format!("error: {error}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(arguments: Arguments, out: &mut dyn Write) -> io::Result<u8> {
    match arguments.command {
        None => match arguments.from_book.asked() {
            None => play::play(&Source::new(arguments.file), arguments.trace, arguments.hunt, out),
            Some((part, number)) if arguments.print => {
                write!(out, "{}", book_map(part, number).map_err(io::Error::other)?).map(|()| 0)
            }
            Some((part, number)) => {
                play::play_game(book_hunt(part, number).map_err(io::Error::other)?, arguments.trace, out)
            }
        },
        Some(Command::Check { file, json, hunt }) => check::check(&Source::new(file), json, hunt, out),
        Some(Command::Generate { hunt, rooms, difficulty, seed }) => {
            let seed = seed.map_or_else(fresh_seed, Ok).map_err(io::Error::other)?;
            let map = if hunt {
                generate_hunt(difficulty, seed)
            } else {
                generate(rooms, difficulty, seed).map_err(io::Error::other)?
            };
            write!(out, "{map}").map(|()| 0)
        }
        Some(Command::Mine(arguments)) => mine::run(&arguments, out),
        #[cfg(unix)]
        Some(Command::Grade(arguments)) => grade::grade(arguments, out),
        Some(Command::Import { file, two_way }) => import::import(&Source::new(file), two_way, out),
        Some(Command::Dot { file }) => {
            let source = Source::new(file);
            let (map, diagnostics) = source.read_all()?;
            source.report(&diagnostics);
            map.map_or(Ok(BAD_INPUT), |map| write_dot(&map, out).map(|()| 0))
        }
    }
}
