//! Steps in order, and what a player has won on them.

use super::built_in::{self, BuiltInStep};
use super::step::Step;
use crate::game::LevelId;
use crate::game::campaign::Progress;
use crate::game::records::{MOST_STARS, Record};
use crate::hash::fingerprint;
use crate::puzzles::PuzzleKind;
use crate::store::code::Code;
use std::sync::Arc;

/// So many hints cost no star.
pub const FREE_HINTS: usize = 1;

/// What a player's code and stars of a step are stored under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepKey(String);

impl StepKey {
    fn built_in(puzzle: PuzzleKind, id: &str) -> StepKey {
        StepKey(format!("{}/{id}", puzzle.id()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn record_id(&self) -> LevelId {
        LevelId::of_name(&format!("step {}", self.0))
    }
}

/// A copy is cheap.
#[derive(Clone, Debug)]
pub struct Ladder {
    /// Never empty.
    pub steps: Arc<[Step]>,
    /// The folder of a teacher's own steps.
    pub folder_name: Option<String>,
}

impl Ladder {
    /// `None` if the puzzle has no steps.
    pub fn built_in(puzzle: PuzzleKind) -> Option<Ladder> {
        let steps: Arc<[Step]> = built_in::steps(puzzle).map(BuiltInStep::read).collect();
        (!steps.is_empty()).then_some(Ladder { steps, folder_name: None })
    }

    /// Two teachers may give their folders the same name, so there the title counts too.
    pub fn key(&self, index: usize) -> StepKey {
        let step = &self.steps[index];
        match self.folder_name {
            None => StepKey::built_in(step.puzzle, &step.files.id),
            Some(_) => StepKey(format!(
                "own/{}/{:08x}",
                step.files.id,
                fingerprint(step.title.to_string().bytes()) as u32
            )),
        }
    }

    /// The step whose code that one goes on with.
    pub fn foundation_of(&self, index: usize) -> Option<usize> {
        let id = self.steps[index].builds_on.as_ref()?;
        self.steps.iter().position(|step| step.files.id.eq_ignore_ascii_case(id))
    }
}

/// Of each of a puzzle's built-in steps, none of which is read for that.
pub fn record_ids(puzzle: PuzzleKind) -> impl Iterator<Item = LevelId> {
    built_in::steps(puzzle).map(move |step| StepKey::built_in(puzzle, step.id).record_id())
}

pub fn progress_of(
    puzzles: impl IntoIterator<Item = PuzzleKind>,
    record: impl Fn(LevelId) -> Record,
) -> Progress {
    Progress::of_records(puzzles.into_iter().flat_map(record_ids).map(record))
}

/// For code that passes all its checks.
pub fn stars_for(code: &Code) -> u8 {
    match code {
        Code { has_seen_model: true, .. } => 1,
        Code { hints: ..=FREE_HINTS, .. } => MOST_STARS,
        _ => 2,
    }
}
