//! The game in a browser: a [`Host`](crate::host::Host) and a canvas, driven by the scripts in `web/`.
//!
//! The page sends an [`Event`] and gets an [`Answer`]. Workers run the same program, and are sent jobs as
//! text. Only `exports` needs a browser, so the rest is tested like any other code.

#[cfg(any(target_family = "wasm", clippy))]
#[allow(unsafe_code, reason = "it is the border with JavaScript")]
mod exports;
mod game;
mod host;
mod jobs;
mod keyboard;
mod protocol;
mod runner;
mod storage;
mod zip;

pub use game::Game;
pub use jobs::answer_job;
pub use protocol::{Answer, Effect, Event, JobId, KeyEvent, Setup};
pub use runner::BrowserRunner;
pub use storage::{FileMap, WriteFailure};
