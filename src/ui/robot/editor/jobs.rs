//! What the editor has done in the background.

use crate::host::{Job, JobVisitor, Worker};
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::robot::Move;
use crate::puzzles::robot::draft::Draft;
use crate::puzzles::{PuzzleState, Verdict};
use crate::store::files;
use crate::text::{Message, ui};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

pub fn visit_jobs(visitor: &mut impl JobVisitor) {
    visitor.visit::<JudgeDraft>();
    visitor.visit::<ReadDraft>();
}

/// The solver's verdict on a maze, or why there is none to ask for.
pub type DraftVerdict = Result<Verdict<Move>, Message>;

#[derive(Serialize, Deserialize)]
pub struct JudgeDraft(pub Draft);

impl Job for JudgeDraft {
    type Reply = DraftVerdict;

    fn run(self, worker: &Worker) -> DraftVerdict {
        let warehouse = self.0.to_warehouse()?;
        if !self.0.allows_coach() {
            return Err(ui::EXERCISE.into());
        }
        warehouse.require_goal().map(|()| warehouse.solve(worker.control))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadDraft(pub PathBuf);

impl Job for ReadDraft {
    type Reply = Result<(Draft, PathBuf), Message>;

    const USES_STORAGE: bool = true;

    fn run(self, worker: &Worker) -> Self::Reply {
        let text = files::read_plain_file(worker.storage, &self.0, LEVEL_LIMIT).map_err(Message::from);
        let draft =
            text.and_then(|text| Draft::read(&text)).map_err(|cause| files::in_file(&self.0, cause))?;
        Ok((draft, self.0))
    }
}
