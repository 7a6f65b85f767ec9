//! What the editor has done in the background.

use crate::game::Depth;
use crate::host::{Job, JobVisitor, Worker};
use crate::puzzles::level::{LEVEL_LIMIT, without_line};
use crate::puzzles::{Level, PuzzleKind, PuzzleState, Verdict};
use crate::store::{document, files};
use crate::text::{Message, editor};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

pub fn visit_jobs(visitor: &mut impl JobVisitor) {
    visitor.visit::<SolveDraft>();
}

/// The solver's verdict on a setup, without its moves.
#[derive(Clone, Serialize, Deserialize)]
pub enum DraftVerdict {
    Solvable {
        moves: usize,
        is_fewest: bool,
        /// The search that could prove the fewest.
        deeper: Option<Depth>,
    },
    Impossible(Message),
    /// A brief search has not told, and a long one has not been tried.
    Unsettled,
    /// The setup is unfinished, or the solver has stopped at a limit.
    Unknown(Message),
}

impl DraftVerdict {
    /// The search that could tell more.
    pub fn deeper(&self) -> Option<Depth> {
        match self {
            DraftVerdict::Solvable { deeper, .. } => *deeper,
            DraftVerdict::Unsettled => Depth::Brief.after_unknown(),
            _ => None,
        }
    }

    /// What is known after a deeper search, which may have found less than this one.
    pub fn then(self, later: DraftVerdict) -> DraftVerdict {
        match (self, later) {
            (DraftVerdict::Solvable { moves: known, .. }, later @ DraftVerdict::Solvable { moves, .. })
                if moves <= known =>
            {
                later
            }
            (DraftVerdict::Solvable { moves, is_fewest, .. }, _) => {
                DraftVerdict::Solvable { moves, is_fewest, deeper: None }
            }
            (_, later) => later,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SolveDraft {
    pub kind: PuzzleKind,
    pub setup: Level,
    pub depth: Depth,
}

impl Job for SolveDraft {
    type Reply = DraftVerdict;

    fn run(self, worker: &Worker) -> DraftVerdict {
        with_puzzle!(self.kind, headless P => {
            let start = P::from_level(&self.setup).and_then(|start| start.require_goal().map(|()| start));
            let deeper = self.depth.after_unproven(start.as_ref().is_ok_and(P::may_prove_more));
            match start.map(|start| start.solve(&self.depth.control(worker.control))) {
                Ok(Verdict::Solved { moves, optimal }) => {
                    let deeper = if optimal { None } else { deeper };
                    DraftVerdict::Solvable { moves: moves.len(), is_fewest: optimal, deeper }
                }
                Ok(Verdict::Impossible(reason)) => DraftVerdict::Impossible(reason),
                Ok(Verdict::Unknown(_)) if self.depth == Depth::Brief => DraftVerdict::Unsettled,
                Ok(Verdict::Unknown(reason)) | Err(reason) => DraftVerdict::Unknown(without_line(reason)),
            }
        })
    }
}

pub struct ReadDraft {
    pub kind: PuzzleKind,
    pub path: PathBuf,
}

impl Job for ReadDraft {
    type Reply = (PathBuf, Result<Level, Message>);

    const USES_STORAGE: bool = true;

    fn run(self, worker: &Worker) -> Self::Reply {
        let text = files::read_plain_file(worker.storage, &self.path, LEVEL_LIMIT).map_err(Message::from);
        (self.path, text.and_then(|text| parse_level(self.kind, &text)))
    }
}

/// A saved game must not pass for a level with a great many keys.
pub fn parse_level(kind: PuzzleKind, text: &str) -> Result<Level, Message> {
    if document::heading(text).is_some() {
        return Err(editor::NOT_A_LEVEL.into());
    }
    with_puzzle!(kind, P => P::parse_level(text))
}
