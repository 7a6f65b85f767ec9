//! A program with all its children: starting it under limits, measuring it and killing it.

#[cfg(unix)]
mod process_list;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{ProcessTree, nameless_file};
#[cfg(windows)]
pub use windows::{ProcessTree, nameless_file, without_console};
