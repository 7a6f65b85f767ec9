//! The editor's maze, its own undo, and the care that it is never lost.

use crate::puzzles::robot::draft::Draft;
use crate::screens::desk::Desk;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// Undo forgets its oldest steps beyond this many tiles in all.
const UNDO_TILES: usize = 16 << 20;

#[derive(Debug, Default)]
pub struct Workshop {
    pub draft: Draft,
    /// Where it was last saved or opened.
    pub file: Option<PathBuf>,
    /// What was last saved or opened. `None` means that the draft exists nowhere else.
    kept: Option<Draft>,
    /// Whether the draft has ever been the player's own.
    is_in_use: bool,
    past: VecDeque<Draft>,
    future: Vec<Draft>,
}

impl Workshop {
    /// Picks up the work that was unsaved when the player last left.
    pub fn resume(desk: &Desk) -> Workshop {
        let unsaved = desk.vault.load_draft(&desk.player).and_then(|text| Draft::read(&text).ok());
        Workshop { is_in_use: unsaved.is_some(), draft: unsaved.unwrap_or_default(), ..Workshop::default() }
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
    pub fn store(desk: &Desk) {
        let unsaved = desk.workshop.is_unsaved().then(|| desk.workshop.draft.to_text(None));
        desk.vault.store_draft(&desk.player, unsaved.unwrap_or_default());
    }
}
