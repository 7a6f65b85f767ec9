//! The editor's draft, with its verdict, its own undo, and the care that it is never lost.

use super::jobs::{DraftVerdict, ReadDraft, SolveDraft, parse_level};
use super::{SetupEditor, Tool};
use crate::game::Depth;
use crate::game::HelpBan;
use crate::hash::fingerprint;
use crate::host::{Job, Jobs, RunningJob};
use crate::puzzles::draft::{Caption, Draft};
use crate::puzzles::{Level, PuzzleKind};
use crate::store::Drafts;
use crate::text::{Lang, Message, ui};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

/// Undo forgets its oldest steps beyond this many bytes of setups in all.
const UNDO_BYTES: usize = 16 << 20;
/// What a step of undo is taken to need besides its setup.
const STEP_BYTES: usize = 1 << 10;
/// The most setups whose verdicts are remembered.
const VERDICTS_KEPT: usize = 1024;

/// In a stored draft, what follows this line is the setup of the other kind. No level has such a line.
const ASIDE: &str = "\n== aside ==\n";

/// It outlives the editor's page.
pub type SharedEditorState = Rc<RefCell<EditorState>>;

pub struct EditorState {
    pub kind: PuzzleKind,
    /// It holds the draft's setup. After changing that, call [`EditorState::take_setup`].
    pub(super) board: Box<dyn SetupEditor>,
    draft: Draft,
    /// Where it was last saved or opened.
    pub(super) file: Option<PathBuf>,
    /// What was last saved or opened. `None` means that the draft exists nowhere else.
    kept: Option<Draft>,
    /// Whether the editor has been opened.
    is_in_use: bool,
    past: VecDeque<Draft>,
    future: Vec<Draft>,
    /// Whether the next change belongs to the latest step of undo, as the rest of a stroke does.
    is_step_open: bool,
    drafts: Drafts,
    pub(super) verdict: Option<DraftVerdict>,
    pub(super) solving: Option<RunningJob<DraftVerdict>>,
    /// By [`EditorState::setup_key`], with the latest first.
    known_verdicts: VecDeque<(u64, DraftVerdict)>,
    /// Whether the setup has changes of its own, besides being of another kind than was opened.
    is_setup_changed: bool,
    /// The text of such a setup of the other kind, which waits in the board.
    aside: Option<String>,
    /// A large file on its way.
    pub(super) reading: Option<RunningJob<<ReadDraft as Job>::Reply>>,
}

impl EditorState {
    pub fn new(kind: PuzzleKind, board: Box<dyn SetupEditor>, drafts: Drafts) -> SharedEditorState {
        Rc::new(RefCell::new(EditorState {
            kind,
            board,
            draft: Draft::default(),
            file: None,
            kept: None,
            is_in_use: false,
            past: VecDeque::new(),
            future: Vec::new(),
            is_step_open: false,
            drafts,
            verdict: None,
            solving: None,
            known_verdicts: VecDeque::new(),
            is_setup_changed: false,
            aside: None,
            reading: None,
        }))
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether there is unsaved work to go on with: this window's, or what was left at an earlier visit.
    pub(super) fn resume(&mut self) -> bool {
        if self.is_unsaved() {
            return true;
        }
        let kind = self.kind;
        let board = &mut *self.board;
        let read_stored = |text: &str| {
            let (main, aside) =
                text.split_once(ASIDE).map_or((text, None), |(main, aside)| (main, Some(aside)));
            if let Some(aside) = aside {
                board.load(&parse_level(kind, aside).ok()?).ok()?;
            }
            Some((read(&parse_level(kind, main).ok()?, board).ok()?, aside.map(str::to_owned)))
        };
        let Some((draft, aside)) = self.drafts.resume(read_stored) else { return false };
        self.turn_to(draft, None);
        self.kept = None;
        self.is_setup_changed = true;
        self.aside = aside;
        true
    }

    /// Whether its draft has that level's setup.
    pub fn holds(&self, level: &Level) -> bool {
        let own = self.draft.setup.lines().iter().map(|line| &line.text);
        self.is_in_use && own.eq(level.lines().iter().map(|line| &line.text))
    }

    /// Whether the title is still that under which the draft was last saved or opened.
    pub(super) fn has_kept_title(&self, lang: Lang) -> bool {
        self.kept.as_ref().is_some_and(|kept| {
            kept.caption(Caption::Title, lang) == self.draft.caption(Caption::Title, lang)
        })
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.is_in_use && (self.kept.as_ref() != Some(&self.draft) || self.aside.is_some())
    }

    /// Turns to a level that is stored elsewhere. A refusal changes nothing.
    pub(super) fn load(&mut self, level: &Level, file: Option<PathBuf>) -> Result<(), Message> {
        let draft = read(level, &mut *self.board)?;
        self.turn_to(draft, file);
        self.store();
        Ok(())
    }

    pub(super) fn begin_new(&mut self) {
        self.board.reset();
        self.turn_to(Draft::new(self.board.setup(), self.board.setup()), None);
        self.store();
    }

    fn turn_to(&mut self, draft: Draft, file: Option<PathBuf>) {
        self.file = file;
        self.kept = Some(draft.clone());
        self.is_step_open = false;
        self.is_setup_changed = false;
        self.aside = None;
        let earlier = self.replace(draft);
        if std::mem::replace(&mut self.is_in_use, true) && earlier != self.draft {
            self.remember(earlier);
        }
    }

    /// Returns the draft that it replaces.
    fn replace(&mut self, draft: Draft) -> Draft {
        if draft.setup != self.draft.setup {
            self.verdict = None;
            self.solving = None;
        }
        std::mem::replace(&mut self.draft, draft)
    }

    fn remember(&mut self, earlier: Draft) {
        let bytes_of = |draft: &Draft| {
            STEP_BYTES + draft.setup.lines().iter().map(|line| line.text.len()).sum::<usize>()
        };
        self.past.push_back(earlier);
        self.future.clear();
        let mut bytes: usize = self.past.iter().map(bytes_of).sum();
        while bytes > UNDO_BYTES {
            bytes -= self.past.pop_front().map_or(bytes, |draft| bytes_of(&draft));
        }
    }

    /// The next change is undone by itself.
    pub(super) fn end_step(&mut self) {
        self.is_step_open = false;
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft != self.draft {
            let earlier = self.replace(draft);
            if !std::mem::replace(&mut self.is_step_open, true) {
                self.remember(earlier);
            }
            self.store();
        }
    }

    /// Makes the board's setup the draft's.
    pub(super) fn take_setup(&mut self) {
        let setup = Arc::new(self.board.setup());
        self.is_setup_changed |= setup != self.draft.setup;
        self.edit(|draft| draft.setup = setup);
    }

    pub(super) fn apply(&mut self, tool: Tool) -> Result<(), Message> {
        self.board.apply(tool)?;
        if tool != Tool::SwitchKind {
            self.take_setup();
            return Ok(());
        }
        let leaving = self.is_setup_changed.then(|| self.to_text());
        self.is_setup_changed = std::mem::replace(&mut self.aside, leaving).is_some();
        let setup = Arc::new(self.board.setup());
        self.edit(|draft| draft.setup = setup);
        Ok(())
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) {
        let later = self.past.pop_back().map(|earlier| self.return_to(earlier));
        self.future.extend(later);
    }

    pub(super) fn redo(&mut self) {
        let earlier = self.future.pop().map(|later| self.return_to(later));
        self.past.extend(earlier);
    }

    fn return_to(&mut self, draft: Draft) -> Draft {
        let loaded = self.board.load(&draft.setup);
        debug_assert_eq!(loaded, Ok(()), "a board reads what it has written");
        let left = self.replace(draft);
        self.store();
        left
    }

    /// Whether the solver may not be asked: an exercise that has only been opened is somebody else's.
    pub(super) fn is_withheld(&self) -> bool {
        self.draft.is_given_exercise() && self.kept.is_some()
    }

    /// Takes the solver's answer, if it has come.
    pub(super) fn take_verdict(&mut self) {
        let Some(outcome) = RunningJob::take(&mut self.solving) else { return };
        let is_answered = outcome.is_ok();
        let found = outcome.unwrap_or_else(|failure| DraftVerdict::Unknown(failure.into()));
        let verdict = self.verdict.take().unwrap_or(DraftVerdict::Unsettled).then(found);
        if is_answered {
            self.known_verdicts.truncate(VERDICTS_KEPT - 1);
            self.known_verdicts.push_front((self.setup_key(), verdict.clone()));
        }
        self.verdict = Some(verdict);
    }

    /// Takes the solver's answer, or asks for one.
    pub(super) fn update_verdict(&mut self, jobs: Jobs) {
        if self.is_withheld() {
            self.solving = None;
            return;
        }
        self.take_verdict();
        if self.verdict.is_none() && self.solving.is_none() {
            let key = self.setup_key();
            self.verdict =
                self.known_verdicts.iter().find(|known| known.0 == key).map(|known| known.1.clone());
            if self.verdict.is_none() {
                self.solve(Depth::Brief, jobs);
            }
        }
    }

    fn setup_key(&self) -> u64 {
        fingerprint(self.draft.setup.to_text().bytes())
    }

    fn solve(&mut self, depth: Depth, jobs: Jobs) {
        let setup = Level::clone(&self.draft.setup);
        self.solving = Some(jobs.start(SolveDraft { kind: self.kind, setup, depth }));
    }

    /// Only a long search runs while there is a verdict.
    pub(super) fn is_thinking_hard(&self) -> bool {
        self.verdict.is_some() && self.solving.is_some()
    }

    /// Starts the search that could tell more than the verdict does.
    pub(super) fn think_harder(&mut self, jobs: Jobs) -> Result<(), Message> {
        match self.verdict.as_ref().map(DraftVerdict::deeper) {
            _ if self.is_withheld() => return Err(HelpBan::Exercise.explanation().into()),
            Some(None) => return Err(ui::NO_MORE_TO_FIND.into()),
            Some(Some(depth)) => self.solve(depth, jobs),
            None => {}
        }
        Ok(())
    }

    pub(super) fn stop_thinking_hard(&mut self) {
        if self.is_thinking_hard() {
            self.solving = None;
        }
    }

    /// Only a proven minimum becomes a new par.
    pub(super) fn par(&self) -> Option<usize> {
        self.draft.par(match self.verdict {
            Some(DraftVerdict::Solvable { moves: moves @ 1.., is_fewest: true, .. })
                if self.board.has_par() =>
            {
                Some(moves)
            }
            _ => None,
        })
    }

    /// The draft as a level file.
    pub(super) fn to_text(&self) -> String {
        self.draft.to_text(self.kind, self.board.is_unmistakable(), self.par())
    }

    pub(super) fn mark_saved(&mut self, file: &Path) {
        self.file = Some(file.to_owned());
        self.kept = Some(self.draft.clone());
        self.is_setup_changed = false;
        self.store();
    }

    /// Keeps unsaved work for the next start.
    fn store(&mut self) {
        let aside = self.aside.as_ref().map(|aside| format!("{ASIDE}{aside}")).unwrap_or_default();
        self.drafts.store(if self.is_unsaved() { self.to_text() + &aside } else { String::new() });
    }

    /// For when the player leaves. Says whether there is unsaved work.
    pub fn keep(&self) -> bool {
        self.drafts.store_again();
        self.is_unsaved()
    }
}

/// Puts the level's setup on the board.
fn read(level: &Level, board: &mut dyn SetupEditor) -> Result<Draft, Message> {
    Draft::check_keys(level)?;
    board.load(level)?;
    Ok(Draft::new(level.clone(), board.setup()))
}
