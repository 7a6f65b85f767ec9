//! Finding pupils' programs among files, and what it takes to run each.

mod file_kinds;
mod finding;
mod hand_in;
mod languages;
mod source;
mod stand_ins;

pub use file_kinds::{Executable, is_archive, is_document, stem_of};
pub use finding::{find_programs, is_named_as_program, looks_like_program, own_program_at};
pub use hand_in::{HandIn, Start, read_source};
pub use languages::{JAVA_OPTIONS, LANGUAGES, Language, Toolchain};
pub use source::Source;
pub use stand_ins::{StandIn, rewritten};
