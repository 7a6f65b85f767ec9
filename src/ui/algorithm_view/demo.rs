//! What a puzzle brings to the algorithm view.

use super::{LegendEntry, Replay};
use crate::game::LevelId;
use crate::gfx::{Picture, Rect};
use crate::msg;
use crate::text::{Lang, Message, Phrase, watch};

/// A running algorithm and its picture.
pub trait Demo {
    fn name(&self) -> &'static Phrase;
    fn step(&mut self);
    /// Exactly reverses the latest step.
    fn step_back(&mut self);
    fn is_finished(&self) -> bool;
    /// How many steps take about a millisecond. It sets the top speed, and how long the search may get.
    fn steps_per_frame(&self) -> u64;
    /// One line about the latest step.
    fn explanation(&self) -> Message;
    fn counters(&self) -> Vec<(&'static Phrase, u64)>;
    fn legend(&self) -> &'static [LegendEntry];
    fn draw(&mut self, picture: &mut Picture, area: Rect, lang: Lang);
    /// The step of the course whose model answer is this algorithm.
    fn model_step(&self) -> &'static str;
    /// A part of the line there that does what the latest step has done.
    fn model_line(&self) -> &'static str;
    /// The name of its queue or stack, and at most so many entries, beginning with the next to be taken.
    fn store(&self, most: usize) -> (&'static Phrase, Vec<String>);

    /// Whether it draws two boards side by side.
    fn is_wide(&self) -> bool {
        false
    }

    /// The solution that it has found, if any.
    fn replay(&self) -> Option<Box<dyn Replay>>;

    /// The solver's solution, from its written moves. An algorithm that always succeeds needs none.
    fn replay_written(&self, _moves: &str) -> Option<Box<dyn Replay>> {
        None
    }

    /// What to say when it is stopped unfinished after that many steps.
    fn stop_explanation(&self, steps: u64) -> Message {
        msg!(watch::SEARCH_STOPPED, steps)
    }

    /// Tells it the level, for a picture that is to look as it does in play.
    fn set_level(&mut self, _level: LevelId) {}
}
