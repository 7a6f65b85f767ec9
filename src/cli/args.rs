//! The command line's grammar. Its help is in `help.rs`, where it can be translated.

use crate::puzzles::tracing::Traced;
use crate::puzzles::{Difficulty, LevelKind, PuzzleKind};
use crate::store::class::column_index;
use crate::text::{Lang, Languages, class, cli};
use clap::builder::{ArgPredicate, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

#[derive(Debug, Parser)]
#[command(name = "quadrille", version, max_term_width = 100)]
pub struct Cli {
    #[arg(value_hint = ValueHint::AnyPath)]
    pub file: Option<PathBuf>,

    #[arg(long, global = true, ignore_case = true, value_parser = LangParser(Languages::built_in()))]
    pub lang: Option<Lang>,

    #[arg(long)]
    pub fresh: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

/// Reads the code of one of these languages.
#[derive(Clone)]
pub struct LangParser(pub Languages);

impl TypedValueParser for LangParser {
    type Value = Lang;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        code: &OsStr,
    ) -> Result<Lang, clap::Error> {
        match self.0.find(&code.to_string_lossy()) {
            Some(lang) => Ok(lang),
            // This fails, with clap's usual list of what would do.
            None => PossibleValuesParser::new(self.0.iter().map(Lang::code))
                .parse_ref(command, arg, code)
                .map(|_| Lang::ENGLISH),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|lang| lang.code().into())))
    }
}

fn puzzle() -> impl TypedValueParser<Value = PuzzleKind> {
    PossibleValuesParser::new(PuzzleKind::ALL.map(PuzzleKind::id))
        .map(|id| PuzzleKind::from_id(&id).unwrap_or_default())
}

fn level_kind() -> impl TypedValueParser<Value = LevelKind> {
    PossibleValuesParser::new(LevelKind::all().map(LevelKind::id))
        .map(|id| LevelKind::from_id(&id).unwrap_or(PuzzleKind::default().into()))
}

fn traced() -> impl TypedValueParser<Value = Traced> {
    PossibleValuesParser::new(Traced::ALL.map(Traced::id))
        .map(|id| if id == Traced::Program.id() { Traced::Program } else { Traced::Algorithm })
}

fn difficulty(number: &str) -> Result<Difficulty, &'static str> {
    number.parse().ok().and_then(Difficulty::new).ok_or(cli::BAD_DIFFICULTY.get(Lang::ENGLISH))
}

fn column(letters: &str) -> Result<usize, &'static str> {
    column_index(letters).ok_or(class::BAD_COLUMN.get(Lang::ENGLISH))
}

/// Goes with an argument `class`.
#[derive(Debug, Args)]
pub struct ClassColumns {
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = column, requires = "class")]
    pub columns: Vec<usize>,
}

/// A puzzle and how it is set up.
#[derive(Debug, Args)]
pub struct PuzzleArgs {
    #[arg(ignore_case = true, value_parser = puzzle())]
    pub puzzle: PuzzleKind,

    #[arg(value_hint = ValueHint::FilePath)]
    pub setup: OsString,

    #[arg(long)]
    pub closed: bool,
}

/// A position some moves into a puzzle.
#[derive(Debug, Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub puzzle_args: PuzzleArgs,

    #[arg(long, value_name = "MOVES")]
    pub after: Option<OsString>,
}

#[derive(Debug, Args)]
pub struct GeneratorArgs {
    #[arg(ignore_case = true, value_parser = puzzle())]
    pub puzzle: PuzzleKind,

    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    #[arg(long, value_name = "1..5", default_value = "2", value_parser = difficulty)]
    pub difficulty: Difficulty,
}

#[derive(Debug, Args)]
pub struct Solve {
    #[command(flatten)]
    pub position_args: PositionArgs,

    #[arg(long)]
    pub json: bool,

    #[arg(long, conflicts_with = "json")]
    pub grid: bool,

    #[arg(long)]
    pub shortest: bool,

    #[arg(long, conflicts_with = "shortest")]
    pub quick: bool,
}

#[derive(Debug, Args)]
pub struct Worksheet {
    #[arg(ignore_case = true, value_parser = level_kind(), required_unless_present = "levels")]
    pub puzzle: Option<LevelKind>,

    #[arg(long, value_name = "algorithm|program", value_parser = traced(), hide_possible_values = true)]
    #[arg(conflicts_with = "levels")]
    pub trace: Option<Traced>,

    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    #[arg(long, value_name = "1..5", default_value = "2", value_parser = difficulty)]
    pub difficulty: Difficulty,

    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["seed", "difficulty"])]
    pub levels: Vec<PathBuf>,

    #[arg(long, value_name = "1..26", value_parser = clap::value_parser!(u8).range(1..=26))]
    pub groups: Option<u8>,

    #[arg(long, value_name = "CLASS", conflicts_with = "groups", value_hint = ValueHint::FilePath)]
    pub class: Option<PathBuf>,

    #[command(flatten)]
    pub class_columns: ClassColumns,

    #[arg(short = 'n', long, value_name = "1..12", default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=12))]
    #[arg(default_value_if("trace", ArgPredicate::IsPresent, "4"))]
    pub count: u8,

    #[arg(long)]
    pub title: Option<String>,

    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Debug, Args)]
pub struct Assign {
    #[arg(value_hint = ValueHint::FilePath)]
    pub class: PathBuf,

    #[command(flatten)]
    pub class_columns: ClassColumns,

    #[arg(long = "task", value_name = "TASK", required_unless_present = "add", num_args = 1..)]
    pub tasks: Vec<PathBuf>,

    #[arg(long)]
    pub one_file: bool,

    #[arg(long, conflicts_with_all = ["tasks", "seed", "title"])]
    pub add: bool,

    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    #[arg(long)]
    pub title: Option<String>,

    #[arg(long, value_name = "FILE")]
    pub key: PathBuf,

    #[arg(short, long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub output: PathBuf,
}

#[derive(Debug, Args)]
pub struct Mark {
    #[arg(value_hint = ValueHint::AnyPath)]
    pub folder: PathBuf,

    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,

    #[arg(long)]
    pub csv: bool,

    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    #[arg(long)]
    pub semicolons: bool,
}

#[derive(Debug, Args)]
pub struct Judge {
    #[arg(ignore_case = true, value_parser = puzzle())]
    pub puzzle: PuzzleKind,

    #[arg(value_hint = ValueHint::AnyPath)]
    pub path: PathBuf,

    #[arg(long, value_name = "CLASS", value_hint = ValueHint::FilePath)]
    pub class: Option<PathBuf>,

    #[command(flatten)]
    pub class_columns: ClassColumns,

    #[arg(long = "starter", value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub starters: Vec<PathBuf>,

    #[arg(long = "setup", value_name = "SETUP", value_hint = ValueHint::FilePath)]
    pub setups: Vec<OsString>,

    #[arg(long, value_name = "ID", conflicts_with = "setups", value_hint = ValueHint::DirPath)]
    pub step: Option<PathBuf>,

    #[arg(long, value_name = "COMMAND")]
    pub run: Option<String>,

    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=3600))]
    pub time_limit: Option<u32>,

    #[arg(long)]
    pub json: bool,

    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    #[arg(long)]
    pub semicolons: bool,

    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Assignment {
    #[arg(ignore_case = true, value_parser = puzzle())]
    pub puzzle: PuzzleKind,

    #[arg(long, value_name = "ID", value_hint = ValueHint::DirPath)]
    pub step: Option<PathBuf>,

    #[arg(long, requires = "step")]
    pub starter: bool,

    #[arg(long, requires = "step", conflicts_with = "starter")]
    pub model: bool,

    #[arg(long, conflicts_with = "step")]
    pub marking_sheet: bool,

    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    Play {
        #[arg(ignore_case = true, value_parser = puzzle())]
        puzzle: PuzzleKind,
        #[arg(value_hint = ValueHint::FilePath)]
        setup: Option<OsString>,
        #[arg(long)]
        fresh: bool,
    },

    Console {
        setup: Option<OsString>,
    },

    Solve(Solve),

    Check {
        #[command(flatten)]
        puzzle_args: PuzzleArgs,
        moves: OsString,
        #[arg(long)]
        json: bool,
        #[arg(long)]
        strict: bool,
    },

    Judge(Judge),

    Count(PositionArgs),

    Generate {
        #[command(flatten)]
        generator: GeneratorArgs,
        #[arg(long)]
        program: bool,
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },

    Draw {
        #[command(flatten)]
        position_args: PositionArgs,
        #[arg(long)]
        solution: bool,
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },

    Worksheet(Worksheet),

    Assign(Assign),

    Assignment(Assignment),

    Steps {
        #[arg(ignore_case = true, value_parser = puzzle())]
        puzzle: Option<PuzzleKind>,
        #[arg(long)]
        json: bool,
    },

    Mark(Mark),

    Lab {
        #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
        settings: Option<PathBuf>,
    },
}
