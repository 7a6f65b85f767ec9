//! What a puzzle brings to the algorithm view.

use crate::gfx::{Picture, Rect};
use crate::text::{Lang, Message, Phrase};

/// A running algorithm and its picture.
pub trait Demo {
    fn name(&self) -> &'static Phrase;
    fn step(&mut self);
    fn is_finished(&self) -> bool;
    /// One line about the latest step.
    fn explanation(&self) -> Message;
    fn counters(&self) -> Vec<(&'static Phrase, u64)>;
    fn draw(&mut self, picture: &mut Picture, area: Rect, lang: Lang);
}
