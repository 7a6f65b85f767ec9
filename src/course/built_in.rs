//! The steps under `course/`. They stay compressed until one is opened.

use super::step::{Step, StepFiles};
use crate::puzzles::PuzzleKind;

static STEPS: &[BuiltInStep] = include!(concat!(env!("OUT_DIR"), "/steps.rs"));

pub struct BuiltInStep {
    puzzle: &'static str,
    pub id: &'static str,
    /// Its description, starter and model answer, with a zero between them.
    deflated: &'static [u8],
}

impl BuiltInStep {
    /// The course is part of the program, and the tests read all of it.
    pub fn read(&self) -> Step {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec(self.deflated).expect("the build script's own output");
        let text = String::from_utf8_lossy(&bytes);
        let mut files = text.split('\0').map(str::to_owned);
        let mut next = || files.next().unwrap_or_default();
        let files = StepFiles { id: self.id.to_owned(), description: next(), starter: next(), model: next() };
        Step::read(files).unwrap_or_else(|cause| panic!("course/{}/{}: {cause}", self.puzzle, self.id))
    }
}

/// Those that have steps, with the easiest ladder first.
pub fn puzzles() -> impl Iterator<Item = PuzzleKind> + Clone {
    include_str!("../../course/order.txt").lines().filter_map(PuzzleKind::from_id)
}

/// A puzzle's ladder, in order.
pub fn steps(kind: PuzzleKind) -> impl Iterator<Item = &'static BuiltInStep> + Clone {
    STEPS.iter().filter(move |step| step.puzzle == kind.id())
}

pub fn find(kind: PuzzleKind, id: &str) -> Option<&'static BuiltInStep> {
    steps(kind).find(|step| step.id.eq_ignore_ascii_case(id))
}
