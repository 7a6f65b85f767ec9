//! Hand-ins as a school's platform delivers them: in ZIPs, under its own names, and in versions.

mod archive;
pub mod platforms;
mod unpacked;

pub use unpacked::{Unpacked, is_zip};
