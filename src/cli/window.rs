//! Opening the window.

use super::context::{CommandResult, Terminal};
use crate::host::Program;
use crate::judge::own_program_at;
use crate::native::process;
use crate::profile::load::{Load, Loaded};
use crate::puzzles::PuzzleKind;

use crate::ui::Options;
use std::path::Path;

#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window reads it"))]
pub enum Start {
    Resume,
    Puzzle(PuzzleKind),
    Loaded(Loaded),
    /// With its puzzle, if that is named.
    Program(Program, Option<PuzzleKind>),
}

impl Start {
    /// `None` unless the path is a program's.
    pub fn program(path: &Path, puzzle: Option<PuzzleKind>, out: &Terminal) -> Option<Start> {
        own_program_at(out.storage(), path).map(|program| Start::Program(program, puzzle))
    }
}

/// A bad file ends the program with its error. If nobody would see that, the window shows it first.
pub fn open_file(path: &Path, mut options: Options, out: &Terminal) -> CommandResult {
    if let Some(start) = Start::program(path, None, out) {
        return open(start, options);
    }
    match out.host.run_now(Load::Path { path: path.to_owned(), shown: None }) {
        Ok(loaded) => open(Start::Loaded(loaded), options),
        Err(cause) => {
            if process::is_started_from_desktop() {
                // Without a display, the file's fault is still the one to name.
                options.alerts.insert(0, cause.clone());
                let _ = open(Start::Resume, options);
            }
            Err(cause.into())
        }
    }
}

#[cfg(feature = "window")]
pub fn open(start: Start, options: Options) -> CommandResult {
    use crate::host::Host;
    use crate::native::{NativeHost, sdl};
    let ended = sdl::run(|waker| {
        let host = NativeHost::new(NativeHost::of_user().folders().clone(), waker);
        let mut app = crate::ui::App::new(std::rc::Rc::new(host), options);
        match start {
            Start::Resume => {}
            Start::Puzzle(kind) => app.start_at(kind),
            Start::Loaded(loaded) => app.start_with(loaded),
            Start::Program(program, puzzle) => app.start_with_program(program, puzzle),
        }
        app
    });
    crate::native::wait_for_programs();
    ended?;
    Ok(super::context::Status::Yes)
}

#[cfg(not(feature = "window"))]
pub fn open(_: Start, _: Options) -> CommandResult {
    Err(crate::msg!(crate::text::cli::BUILT_WITHOUT_WINDOW).into())
}
