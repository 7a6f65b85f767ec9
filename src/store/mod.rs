//! Saves, settings, records and level files on disk.

pub mod document;
pub mod files;
pub mod levels;
mod records_file;
pub mod save;
pub mod settings;
mod vault;
mod writer;

pub use vault::{Folders, Session, Vault};
