//! Positions as pictures, for the window and the command line alike. Nothing here takes input.

pub mod assignment;
mod board_geometry;
mod colour_mode;
pub mod drawing;
mod illustration;
mod mistake;
pub mod scenery;
pub mod sketch;
pub mod statement;
pub mod tracing;
pub mod worksheet;

puzzle_list!(puzzle_modules, (pub mod));

pub use board_geometry::BoardGeometry;
pub use colour_mode::ColourMode;
pub use illustration::{
    Illustrate, LatestMove, THUMBNAIL, illustrate, illustrate_answer, illustrate_verdict,
};
