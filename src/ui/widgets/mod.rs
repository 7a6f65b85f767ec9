//! Buttons, text fields and scrolling views.

mod camera;
mod controls;
mod field;
mod ui;

pub use camera::Camera;
pub use controls::{Controls, Reaction};
pub use field::TextField;
pub use ui::{Button, ROW, Ui, draw_progress, draw_stars, draw_well};
