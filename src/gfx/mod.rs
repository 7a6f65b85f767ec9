//! The display list, and the back ends that turn it into pixels, SVG and PDF.

pub mod art;
pub mod bitmap;
pub mod damage;
pub mod export;
pub mod font;
mod frame;
mod geometry;
pub mod palette;
pub mod pdf;
mod picture;
mod scale;
pub mod svg;
mod theme;
mod trace;

pub use bitmap::Bitmap;
pub use font::Font;
pub use frame::{FrameBuffer, Pixels};
pub use geometry::{Pt, Rect, TILE, pt};
pub use palette::Colour;
pub use picture::{Picture, Sprite, Target};
pub use scale::Scale;
pub use theme::Theme;
pub use trace::Trace;
