//! Finding the answer in what a program has printed.
//!
//! The text is cleaned and split into tokens (`output`), and lines that belong together are gathered
//! (`series`). Each puzzle offers the runs that may be answers, each with the ways to read it
//! (`run`). Every reading is replayed through the rules (`replay`), and one rule gives the verdict
//! (`choice`).

mod answer;
mod choice;
mod clean;
mod columns;
pub mod letters;
mod output;
mod own_lines;
mod read;
mod replay;
mod row;
mod run;
mod series;

pub use answer::{Answer, Place, Summary};
pub use clean::push_visible;
pub use columns::{is_counter, join_kinds, with_interleaved};
pub use output::{Line, Output, Span, Token, TokenKind};
pub use own_lines::offer_own_lines;
pub use read::{count_numbers, has_attempt, read, read_own_notation, read_strictly, summarise};
pub use row::{Lexer, Row, Value, number_at};
pub use run::{Fit, Form, Offer, Reading, Run, Unfit};
pub use series::{Series, ValueKind};
