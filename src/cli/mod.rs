//! The subcommands and the console game.

mod args;
mod check;
mod console;
mod draw;
pub mod help;
mod mark;
mod progress;
mod solve;
mod source;
mod worksheet;

use crate::msg;
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::screens::Opening;
use crate::store::files;
use crate::text::{Lang, Languages, Message, cli as text};
use args::{Cli, Command, Recipe};
use rand::TryRng;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
    GaveUp = 3,
}

/// Why a command has no answer to print.
#[derive(Debug)]
enum Failure {
    Said(Status, Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Failure {
        Failure::Said(Status::BadInput, cause)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

type Outcome = Result<Status, Failure>;

/// Standard output, and the language to write to it in.
struct Output {
    stream: io::BufWriter<io::StdoutLock<'static>>,
    lang: Lang,
}

impl Output {
    fn say(&mut self, message: impl Into<Message>) -> io::Result<()> {
        writeln!(self.stream, "{}", message.into().render(self.lang))
    }
}

pub fn main() -> ExitCode {
    let (languages, faults) = load_languages();
    let system = languages.first_of(sys_locale::get_locales());
    let arguments: Vec<_> = std::env::args_os().collect();
    let (code, others) = help::split_lang(&arguments);
    let asked = code.and_then(|code| languages.find(&code));
    for fault in &faults {
        let _ = writeln!(io::stderr(), "quadrille: {}", fault.render(asked.unwrap_or(languages.english())));
    }
    let cli = help::parse(&arguments, &languages, system).unwrap_or_else(|error| {
        // A misspelt command is taken for FILE. Without FILE in the grammar, clap says what was meant.
        let is_misspelt = std::env::args_os().nth(1).is_some_and(|first| !Path::new(&first).exists());
        let retried = help::grammar(&languages)
            .mut_arg("file", |file| file.long("file").hide(true))
            .try_get_matches_from(others)
            .err();
        retried
            .filter(|other| is_misspelt && other.kind() == clap::error::ErrorKind::InvalidSubcommand)
            .unwrap_or(error)
            .exit()
    });
    let is_console = matches!(cli.command, Some(Command::Console { .. }));
    let lang = cli.lang.or(languages.find("hu").filter(|_| is_console)).unwrap_or(languages.english());
    let mut out = Output { stream: io::BufWriter::new(io::stdout().lock()), lang };
    let (status, cause) = match run(cli, (languages, system), faults, &mut out)
        .and_then(|status| Ok(out.stream.flush().map(|()| status)?))
    {
        Ok(status) => return ExitCode::from(status as u8),
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (Status::BadInput, msg!(text::CANNOT_PRINT, files::explain(&error))),
        Err(Failure::Said(status, cause)) => (status, cause),
    };
    let _ = writeln!(io::stderr(), "quadrille: {}", cause.render(lang));
    ExitCode::from(status as u8)
}

/// The user's own files come last, and so override those beside the program.
fn load_languages() -> (Languages, Vec<Message>) {
    let (mut languages, mut faults) = (Languages::built_in(), Vec::new());
    let beside = std::env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    for folder in beside.into_iter().chain([crate::store::Folders::of_user().config]) {
        for path in files::list(&folder.join("locales")).unwrap_or_default() {
            let name = path.to_string_lossy();
            if Languages::is_translation(&name) && path.is_file() {
                faults.extend(match files::read_bytes(&path, Languages::FILE_LIMIT) {
                    Ok(bytes) => languages.add_file(&name, &bytes),
                    Err(cause) => languages.add_unreadable(&name, cause),
                });
            }
        }
    }
    (languages, faults)
}

fn run(cli: Cli, languages: (Languages, Lang), faults: Vec<Message>, out: &mut Output) -> Outcome {
    let is_fresh = cli.fresh || matches!(cli.command, Some(Command::Play { fresh: true, .. }));
    let window = |opening| open_window(opening, is_fresh, cli.lang, languages, faults);
    match (cli.command, &cli.file) {
        (None, None) => window(None),
        (None, Some(path)) if !path.exists() && path.extension().is_none() => {
            Err(files::in_file(path, text::NO_SUCH_COMMAND).into())
        }
        (None, Some(path)) => window(Some(Opening::file(path, PuzzleKind::Robot)?)),
        (Some(_), Some(path)) => Err(files::in_file(path, text::FILE_AND_COMMAND).into()),
        (Some(Command::Play { puzzle, setup, .. }), _) => {
            window(Some(setup.map_or(Ok(Opening::Puzzle(puzzle)), |setup| source::opening(puzzle, &setup))?))
        }
        (Some(Command::Console { setup }), _) => console::play(setup.as_deref(), out),
        (Some(Command::Solve(args)), _) => solve::solve(&args, out),
        (Some(Command::Check { problem, moves, json }), _) => check::check(&problem, &moves, json, out),
        (Some(Command::Count(situation)), _) => solve::count(&situation, out),
        (Some(Command::Generate(recipe)), _) => generate(&recipe, out),
        (Some(Command::Draw { situation, solution, output }), _) => {
            draw::draw(&situation, solution, &output, out.lang)
        }
        (Some(Command::Worksheet(args)), _) => worksheet::write(&args, out),
        (Some(Command::Mark(args)), _) => mark::mark(&args, out),
        (Some(Command::Manuals { folder }), _) => write_manuals(&folder),
    }
}

/// From the system, or else from the clock.
fn random_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_nanos() as u64);
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock())
}

impl Recipe {
    /// A seed that was not given is short enough to be typed again.
    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| random_seed() % 1_000_000)
    }
}

fn generate(recipe: &Recipe, out: &mut Output) -> Outcome {
    let level = crate::with_puzzle!(recipe.puzzle, P => P::generate(recipe.seed(), recipe.difficulty));
    out.stream.write_all(level.as_bytes())?;
    Ok(Status::Yes)
}

#[cfg(feature = "window")]
fn open_window(
    opening: Option<Opening>,
    is_fresh: bool,
    lang: Option<Lang>,
    languages: (Languages, Lang),
    faults: Vec<Message>,
) -> Outcome {
    crate::sdl::run(|waker| {
        let mut app = crate::screens::App::new(
            crate::store::Folders::of_user(),
            is_fresh,
            lang,
            languages,
            random_seed(),
            waker,
        );
        faults.into_iter().for_each(|fault| app.alert(fault));
        opening.into_iter().for_each(|opening| app.start_with(opening));
        app
    })?;
    Ok(Status::Yes)
}

#[cfg(not(feature = "window"))]
fn open_window(
    _: Option<Opening>,
    _: bool,
    _: Option<Lang>,
    _: (Languages, Lang),
    _: Vec<Message>,
) -> Outcome {
    Err(msg!(text::BUILT_WITHOUT_WINDOW).into())
}

fn write_manuals(folder: &Path) -> Outcome {
    use clap_complete::Shell;
    std::fs::create_dir_all(folder)?;
    let command = || help::command(Lang::ENGLISH, &Languages::built_in());
    clap_mangen::generate_to(command(), folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut command(), "quadrille", folder)?;
    }
    Ok(Status::Yes)
}
