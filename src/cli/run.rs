//! From the arguments to the command that they name, and on to the exit status.

use super::args::{Cli, Command};
use super::context::{CommandResult, Failure, Status, Terminal};
use super::hooks::PuzzleCommands;
use super::lab;
use super::options::require_option;
use super::window::{self, Start};
use super::{
    assign, assignment, check, console, draw, generate, help, judge, mark, source, steps, worksheet,
};
use crate::host::Host;
use crate::msg;
use crate::native::NativeHost;
use crate::native::process::{self, ExitCode};
use crate::store::lab::Lab;
use crate::store::{files, languages};
use crate::text::cli;
use crate::ui::Options;

use std::io::{self, Write};
use std::path::Path;

pub fn main() -> ExitCode {
    let host: &dyn Host = &NativeHost::of_user();
    let arguments = process::arguments();
    let (languages, language_faults) = languages::load(host);
    let exists = |path: &Path| host.storage().may_exist(path);
    let parsed = help::parse(&arguments, &languages, languages.first_of(host.locales()), exists);
    // They may be why `--lang` is refused.
    let asked = parsed.as_ref().ok().and_then(|cli| cli.lang).unwrap_or(languages.english());
    for fault in &language_faults {
        let _ = writeln!(io::stderr(), "quadrille: {}", fault.render(asked));
    }
    let cli = parsed.unwrap_or_else(|error| error.exit());
    let is_console = matches!(cli.command, Some(Command::Console { .. }));
    // The window reads the lab's settings itself, and the other commands are the same everywhere.
    let is_ruled_by_lab = is_console || cli.command.as_ref().is_some_and(Command::heeds_lab);
    let lab = if is_ruled_by_lab { Lab::load(host, &languages) } else { Lab::default() };
    let usual = if is_console { lab.language.or(languages.find("hu")) } else { None };
    let lang = cli.lang.or(usual).unwrap_or(languages.english());
    for fault in &lab.faults {
        let _ = writeln!(io::stderr(), "quadrille: {}", fault.render(lang));
    }
    let is_ephemeral = cli.fresh || matches!(cli.command, Some(Command::Play { fresh: true, .. }));
    let options = Options { is_ephemeral, player: None, lang: cli.lang, languages, alerts: language_faults };
    let mut out = Terminal { host, stream: io::BufWriter::new(io::stdout().lock()), lang };
    let (status, cause) = match run(cli, options, &lab, &mut out)
        .and_then(|status| Ok(out.stream.flush().map(|()| status)?))
    {
        Ok(status) => return ExitCode::from(status as u8),
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (Status::BadInput, msg!(cli::CANNOT_PRINT, files::explain(&error))),
        Err(Failure::Said(status, cause)) => (status, cause),
    };
    let _ = writeln!(io::stderr(), "quadrille: {}", cause.render(lang));
    ExitCode::from(status as u8)
}

fn run(cli: Cli, options: Options, lab: &Lab, out: &mut Terminal) -> CommandResult {
    let command = match (cli.command, &cli.file) {
        (None, None) => return window::open(Start::Resume, options),
        (None, Some(path)) => return window::open_file(path, options, out),
        (Some(_), Some(path)) => return Err(files::in_file(path, cli::FILE_AND_COMMAND).into()),
        (Some(command), None) => command,
    };
    if command.gives_answers() {
        lab::refuse_in_test_mode(lab)?;
    }
    match command {
        Command::Play { puzzle, setup: None, .. } => window::open(Start::Puzzle(puzzle), options),
        Command::Play { puzzle, setup: Some(setup), .. } => {
            let start = match Start::program(std::path::Path::new(&setup), Some(puzzle), out) {
                Some(start) => start,
                None => Start::Loaded(source::loaded(puzzle, &setup, out.host)?),
            };
            window::open(start, options)
        }
        Command::Console { setup } => console::play(setup.as_deref(), lab, out),
        Command::Lab { settings } => lab::show(settings.as_deref(), &options.languages, out),
        Command::Solve(args) => {
            let kind = args.position_args.puzzle_args.puzzle;
            for (is_given, flag) in [(args.grid, "--grid"), (args.shortest, "--shortest")] {
                if is_given {
                    require_option(kind, flag)?;
                }
            }
            with_puzzle!(kind, headless P => P::solve_command(&args, out))
        }
        Command::Judge(args) => judge::judge(&args, lab, out),
        Command::Check { puzzle_args, moves, json, strict } => {
            check::check(&puzzle_args, &moves, json, strict, lab, out)
        }
        Command::Count(args) => {
            with_puzzle!(args.puzzle_args.puzzle, headless P => P::count_command(&args, out))
        }
        Command::Generate { generator, program, output } => {
            generate::generate(&generator, program, output.as_deref(), out)
        }
        Command::Draw { position_args, solution, output } => {
            draw::draw(&position_args, solution, &output, lab, out)
        }
        Command::Worksheet(args) => worksheet::write(args, out),
        Command::Assign(args) => assign::assign(args, out),
        Command::Assignment(args) => assignment::write(&args, out),
        Command::Steps { puzzle, json } => steps::list(puzzle, json, out),
        Command::Mark(args) => mark::mark(&args, lab, out),
    }
}
