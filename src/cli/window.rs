//! Opening the window.

use super::context::{Outcome, Terminal};
use crate::native::process;
use crate::puzzles::PuzzleKind;
use crate::store::load::{Load, Loaded};

use crate::ui::Options;
use std::path::Path;

#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window reads it"))]
pub enum Start {
    Resume,
    Puzzle(PuzzleKind),
    Loaded(Loaded),
}

/// A bad file ends the program with its error. If nobody would see that, the window shows it first.
pub fn open_file(path: &Path, mut options: Options, out: &Terminal) -> Outcome {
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
pub fn open(start: Start, options: Options) -> Outcome {
    use crate::host::Host;
    use crate::native::{NativeHost, sdl};
    sdl::run(|waker| {
        let host = NativeHost::new(NativeHost::of_user().folders().clone(), waker);
        let mut app = crate::ui::App::new(std::rc::Rc::new(host), options);
        match start {
            Start::Resume => {}
            Start::Puzzle(kind) => app.start_at(kind),
            Start::Loaded(loaded) => app.start_with(loaded),
        }
        app
    })?;
    Ok(super::context::Status::Yes)
}

#[cfg(not(feature = "window"))]
pub fn open(_: Start, _: Options) -> Outcome {
    Err(crate::msg!(crate::text::cli::BUILT_WITHOUT_WINDOW).into())
}
