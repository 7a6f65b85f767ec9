//! The [`Host`](crate::host::Host) of a desktop computer, and its window. This is the only module
//! that touches files, threads, the environment, the clock or SDL.

mod allocator;
mod disk;
mod drives;
#[cfg(windows)]
mod file_types;
mod host;
pub mod interrupt;
pub mod process;
pub mod progress;
mod runner;
#[cfg(feature = "window")]
#[allow(unsafe_code, reason = "the SDL layer is the one place that may need it")]
pub mod sdl;
mod threads;

pub use allocator::keep_heap_small;
pub use disk::Disk;
pub use host::NativeHost;
pub use runner::{Mechanism, NativeRunner, wait_for_programs};
pub use threads::Waker;
