//! The editor's maze, its own undo, and the care that it is never lost.

use super::jobs::ReadDraft;
use crate::host::{Job, RunningJob};
use crate::puzzles::robot::draft::Draft;
use crate::store::Drafts;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// Undo forgets its oldest steps beyond this many tiles in all.
const UNDO_TILES: usize = 16 << 20;

#[derive(Default)]
pub struct EditorState {
    pub draft: Draft,
    /// Where it was last saved or opened.
    pub file: Option<PathBuf>,
    /// What was last saved or opened. `None` means that the draft exists nowhere else.
    kept: Option<Draft>,
    /// Whether the draft has ever been the player's own.
    is_in_use: bool,
    past: VecDeque<Draft>,
    future: Vec<Draft>,
    drafts: Drafts,
    /// A large file on its way.
    pub reading: Option<RunningJob<<ReadDraft as Job>::Reply>>,
}

impl EditorState {
    pub fn new(drafts: Drafts) -> EditorState {
        EditorState { drafts, ..EditorState::default() }
    }

    /// Whether there is unsaved work to go on with: this window's, or what was left at an earlier visit.
    pub fn resume(&mut self) -> bool {
        if !self.is_unsaved()
            && let Some(draft) = self.drafts.resume(|text| Draft::read(text).ok())
        {
            self.load(draft, None);
            self.kept = None;
        }
        self.is_unsaved()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_in_use && self.kept.as_ref() != Some(&self.draft)
    }

    /// Begins a step that can be undone.
    pub fn remember(&mut self) {
        self.past.push_back(self.draft.clone());
        self.future.clear();
        self.is_in_use = true;
        let mut tiles: usize = self.past.iter().map(|draft| draft.width() * draft.height()).sum();
        while tiles > UNDO_TILES {
            tiles -= self.past.pop_front().map_or(tiles, |draft| draft.width() * draft.height());
        }
    }

    /// Turns to a maze that is stored elsewhere.
    pub fn load(&mut self, draft: Draft, file: Option<PathBuf>) {
        self.file = file;
        if self.is_in_use && draft != self.draft {
            self.remember();
        }
        (self.kept, self.draft, self.is_in_use) = (Some(draft.clone()), draft, true);
    }

    pub fn mark_saved(&mut self, file: &Path) {
        self.file = Some(file.to_owned());
        self.kept = Some(self.draft.clone());
        self.store();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop_back().map(|earlier| std::mem::replace(&mut self.draft, earlier)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.draft, later)));
    }

    /// Keeps unsaved work for the next start.
    pub fn store(&mut self) {
        self.drafts.store(if self.is_unsaved() { self.draft.to_text(None) } else { String::new() });
    }

    /// For when the player leaves. Says whether there is unsaved work.
    pub fn keep(&mut self) -> bool {
        self.drafts.store_again();
        self.is_unsaved()
    }
}
