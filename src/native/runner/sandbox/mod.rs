//! Keeping a command from the user's files, the network and other processes.

mod bubblewrap;
mod choice;
#[cfg(has_landlock)]
#[allow(unsafe_code, reason = "a forked process confines itself, with bare system calls")]
mod landlock;
#[cfg(has_landlock)]
mod system_calls;
mod view;

pub use choice::{Mechanism, Sandbox};
pub use view::{Confined, View, is_system_path};
