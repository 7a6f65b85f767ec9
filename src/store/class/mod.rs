//! A class, and reading it from a list as a person, a spreadsheet or a school's register writes it.
//!
//! [`sheets`] makes cells of the bytes. [`ClassList`] then finds the header, the columns of the name and
//! the pupils' rows. Words alone never decide that a row is no pupil's, since any word can be a name.

mod cell;
mod columns;
mod header;
mod headings;
mod list;
mod pupils;
mod recipients;
mod roster;
mod rows;
mod sheets;

pub use columns::{ColumnUse, column_index, column_letter};
pub use list::{ClassList, ReadClass};
pub use pupils::{Class, NAME_LIMIT, PUPIL_LIMIT, Pupil, told_apart};
pub use roster::{Likeness, Roster};
pub use rows::RowUse;
