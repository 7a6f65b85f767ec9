//! The command line's grammar and its help.

use crate::puzzles::{Difficulty, PuzzleKind};
use crate::text::{Lang, cli as text};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use std::ffi::OsString;
use std::path::PathBuf;

macro_rules! notation {
    () => {
        "Notation:
  PUZZLE    SETUP                             MOVES
  gymnasts  4, 3x5 or HHSH_SSHS               3-4 5-3
  robot     a maze file                       UDLR slide, udlr grab, . drop
  knight    5x7 (rows x columns)              a1 b3, or a grid of move numbers
  snail     a walk, LU2LDR3                   a shorter walk, LURR
SETUP may also be a level file, and MOVES a file. - reads standard input.
A level file has key: value lines (title, rules, par, coach), then the setup. In a maze,
x is a wall, + the robot, k a box, . floor, o a pad, * and @ a box and the robot on a pad.

Exit status: 0 solved or right, 1 impossible or wrong, 2 bad input, 3 gave up at a limit."
    };
}

/// Four classic programming puzzles in one window, with a coach that knows the truth
#[derive(Debug, Parser)]
#[command(name = "quadrille", version, max_term_width = 100, after_help = concat!("Examples:
  quadrille                      open the window
  quadrille maze.txt             open it at a maze or a saved game
  quadrille solve knight 8x8     print a knight's tour
  quadrille help solve           explain a command

", notation!()))]
pub struct Cli {
    /// A level, a saved game or a folder of levels to open the window at
    #[arg(value_hint = ValueHint::AnyPath)]
    pub file: Option<PathBuf>,

    /// The language: English, Hungarian, Slovak or Slovenian
    #[arg(long, global = true, ignore_case = true, value_parser = PossibleValuesParser::new(Lang::ALL.map(Lang::code)).map(|code| Lang::from_locale(&code).unwrap_or_default()))]
    pub lang: Option<Lang>,

    /// Open the window without resuming or changing anyone's games and records
    #[arg(long)]
    pub fresh: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

fn puzzle() -> impl TypedValueParser<Value = PuzzleKind> {
    PossibleValuesParser::new(PuzzleKind::ALL.map(PuzzleKind::id))
        .map(|id| PuzzleKind::from_id(&id).unwrap_or_default())
}

fn difficulty(number: &str) -> Result<Difficulty, &'static str> {
    number.parse().ok().and_then(Difficulty::new).ok_or(text::BAD_DIFFICULTY.get(Lang::English))
}

/// A puzzle and how it is set up.
#[derive(Debug, Args)]
pub struct PuzzleArgs {
    #[arg(ignore_case = true, value_parser = puzzle())]
    pub puzzle: PuzzleKind,

    /// The setup itself, a level file, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub setup: OsString,

    /// The knight must end a knight's move from its start
    #[arg(long)]
    pub closed: bool,
}

/// A position some moves into a puzzle.
#[derive(Debug, Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub puzzle_args: PuzzleArgs,

    /// Moves that have been made already
    #[arg(long, value_name = "MOVES")]
    pub after: Option<OsString>,
}

#[derive(Debug, Args)]
pub struct GeneratorArgs {
    #[arg(ignore_case = true, value_parser = puzzle())]
    pub puzzle: PuzzleKind,

    /// The same seed gives the same result [default: a random one, named in the result]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// From 1, easy, to 5, hard
    #[arg(long, value_name = "1..5", default_value = "2", value_parser = difficulty)]
    pub difficulty: Difficulty,
}

#[derive(Debug, Args)]
pub struct Solve {
    #[command(flatten)]
    pub position_args: PositionArgs,

    /// Print one JSON object: status, moves, length, optimal
    #[arg(long)]
    pub json: bool,

    /// Print a knight's tour as a grid of move numbers
    #[arg(long, conflicts_with = "json")]
    pub grid: bool,

    /// Give the snail's shortest walk, as well as the shorter one by first arrivals
    #[arg(long)]
    pub shortest: bool,
}

#[derive(Debug, Args)]
pub struct Worksheet {
    #[command(flatten)]
    pub generator: GeneratorArgs,

    /// How many puzzles
    #[arg(short = 'n', long, value_name = "1..12", default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=12))]
    pub count: u8,

    /// A heading for the page
    #[arg(long)]
    pub title: Option<String>,

    /// A .pdf with both pages; or a .svg or .png, with the key beside it as NAME-key
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Debug, Args)]
pub struct Mark {
    /// A folder of saved games, which may be in folders of their own
    #[arg(value_hint = ValueHint::DirPath)]
    pub folder: PathBuf,

    /// Print CSV for a spreadsheet
    #[arg(long)]
    pub csv: bool,

    /// Write the CSV to a file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Separate the CSV's cells with ; as spreadsheets expect where decimals have a comma
    #[arg(long)]
    pub semicolons: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open the window at a puzzle
    #[command(after_help = "Examples:\n  quadrille play knight\n  quadrille play gymnasts 3x5 --lang hu")]
    Play {
        #[arg(ignore_case = true, value_parser = puzzle())]
        puzzle: PuzzleKind,
        /// The setup itself, a level file, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        setup: Option<OsString>,
        /// Do not resume or change anyone's games and records
        #[arg(long)]
        fresh: bool,
    },

    /// Play the gymnasts in the terminal, in Hungarian unless --lang says otherwise
    #[command(after_help = "Examples:\n  quadrille console\n  quadrille console 3x5 --lang en")]
    Console {
        /// Team sizes or a position [default: 4]
        setup: Option<OsString>,
    },

    /// Solve a puzzle, from the start or from any position
    #[command(after_help = concat!("Examples:
  quadrille solve gymnasts 4 --after '5-4 3-5'
  quadrille solve robot maze.txt --json
  quadrille solve knight 6x6 --closed --grid
  quadrille solve snail LU2LDR3

", notation!()))]
    Solve(Solve),

    /// Judge an answer, and name its first wrong move
    #[command(after_help = concat!("Examples:
  quadrille check snail LU2LDR3 LURR
  quadrille check gymnasts 1 '0->1, 2->0, 1->2'
  ./pupils-program | quadrille check knight 5x5 -

", notation!()))]
    Check {
        #[command(flatten)]
        puzzle_args: PuzzleArgs,
        /// The answer itself, a file, or - for standard input
        moves: OsString,
        /// Print one JSON object: status, length, best, wrong_move, reason
        #[arg(long)]
        json: bool,
    },

    /// Count knight's tours: directed ones, or undirected closed ones
    #[command(
        after_help = "Examples:\n  quadrille count knight 5x7\n  quadrille count knight 6x6 --closed\n  quadrille count knight 5x5 --after 'a1 b3'"
    )]
    Count(PositionArgs),

    /// Print a new, solvable level
    #[command(after_help = "Example:\n  quadrille generate robot --seed 7 --difficulty 3 -o level.txt")]
    Generate {
        #[command(flatten)]
        generator: GeneratorArgs,
        /// Write the level to a file
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },

    /// Write a picture of a position or a solution
    #[command(
        after_help = "Examples:\n  quadrille draw robot maze.txt --after RDr -o maze.png\n  quadrille draw knight 200x200 --closed --solution -o tour.svg"
    )]
    Draw {
        #[command(flatten)]
        position_args: PositionArgs,
        /// Solve the position, and draw the solution
        #[arg(long, alias = "solve")]
        solution: bool,
        /// A .png or .svg file
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },

    /// Write an A4 page of puzzles to print, and its answer key
    #[command(after_help = "Example:\n  quadrille worksheet snail --seed 1 --count 6 --lang sl -o sheet.pdf")]
    Worksheet(Worksheet),

    /// Replay a class's saved games, and print their results
    #[command(after_help = "Examples:\n  quadrille mark handed-in\n  quadrille mark handed-in -o marks.csv")]
    Mark(Mark),
}
