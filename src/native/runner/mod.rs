//! Compiling and running other people's programs, under limits and where possible in a sandbox.

mod command_line;
mod compiling;
mod copying;
mod ending;
mod launch;
mod native_runner;
#[allow(unsafe_code, reason = "the standard library can neither limit a process nor end its children")]
mod process_tree;
mod sandbox;
mod scratch;
mod tool_folders;
mod tools;
mod usage;
mod watch;

pub use native_runner::NativeRunner;
pub use sandbox::Mechanism;
pub use scratch::wait_for_programs;
