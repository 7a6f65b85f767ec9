//! Buttons, text fields and scrolling views.

mod awards;
mod camera;
mod controls;
mod document;
mod field;
mod long_search;
mod ui;

pub use awards::{award_icons, draw_confetti, draw_level_bars, draw_star_count, draw_stars};
pub use camera::Camera;
pub use controls::{Controls, Reaction};
pub use document::{Document, ScrollBar};
pub use field::TextField;
pub use long_search::{draw_long_search, offer_long_search};
pub use ui::{Button, Emphasis, ROW, Ui, draw_progress, draw_well};
