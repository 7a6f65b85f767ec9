//! Finding pupils' programs among files, and what it takes to run each.

mod file_kinds;
mod finding;
mod languages;
mod program_files;
mod project;
mod source;
mod stand_ins;
mod submissions;
mod tokens;

pub use file_kinds::{Executable, is_archive, stem_of, why_not_source};
pub use finding::{is_named_as_program, looks_like_program, own_program_at};
pub use languages::{JAVA_OPTIONS, LANGUAGES, Language, PYTHON, PYTHON_COMMANDS, Toolchain, as_meant};
pub use program_files::ProgramFiles;
pub use project::{Project, Start};
pub use source::Source;
pub use stand_ins::{StandIn, rewritten};
pub use submissions::{Origin, Submission, Submissions};
