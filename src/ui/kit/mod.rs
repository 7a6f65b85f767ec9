//! What every screen is made of. A page says what it holds, as a [`View`], and the kit measures it, wraps
//! it, scrolls it and moves the focus, for a mouse or a finger and a window of any shape.
//!
//! A view's `A` is what its buttons do. Only the thin outside knows that type, so that the kit is in the
//! program once and not once for each page.

#[macro_use]
mod boxes;

mod awards;
mod button;
mod controls;
mod document;
mod field;
mod frames;
mod list;
mod long_search;
mod scroller;
mod text;
mod ui;
mod view;

pub use awards::{award_row, draw_confetti, draw_level_bars, draw_stars, star_count, stars};
pub use boxes::{column_of, grounded, padded, panel, row_of, well};
pub use button::{Button, Emphasis, buttons, toolbar};
pub use controls::{Controls, Reaction};
pub use document::document;
pub use field::TextField;
pub use frames::{
    card, coach_line, dialog, form_row, framed_board, list_item, note, sheet, stage, wide_stage,
};
pub use list::{grid, list, mark_of, marked, scroll, scroll_of};
pub use long_search::{long_search, long_search_offer};
pub use scroller::Scroller;
pub use text::{centred_label, label, paragraph, small_print, text};
pub use ui::Ui;
pub use view::{Content, View, canvas, icon, overlaid, progress_bar, space, with_area};
