//! Showing what somebody has answered: moves played on their board, and a program's checks.
//! Nothing here changes a game, a record or a star.

mod answer_page;
mod checks_page;
mod playback;

pub use answer_page::AnswerPage;
pub use checks_page::{ChecksPage, drawing_blocks, program_buttons};
pub use playback::{Control, Playback, title_well};
