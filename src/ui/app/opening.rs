//! Levels and games coming into the window, and a level going out as text.

use super::App;
use crate::host::{Platform, RunningJob};
use crate::puzzles::PuzzleKind;
use crate::puzzles::recognise::recognise;
use crate::store::load::{Load, Loaded};
use crate::store::pack::{PackFile, QUICK_BYTES};
use crate::text::{browser, homework, ui as text};
use crate::ui::pages::{FileRequest, Levels, WhoAreYou};
use crate::ui::teacher::GradebookPage;
use crate::ui::{HostRequest, Input};

/// The most bytes of a level in a link. Mail and chat programs cut longer links short.
const LINK_LIMIT: usize = 8000;

impl App {
    /// Turns to the puzzle that the command line has named.
    pub fn start_at(&mut self, kind: PuzzleKind) {
        match &mut self.question {
            Some(question) => question.puzzle = Some(kind),
            None => self.show(kind),
        }
        self.handle(Input::Tick, self.shared.frame.now);
    }

    /// Turns to what the command line or a link has given.
    pub fn start_with(&mut self, loaded: Loaded) {
        self.shared.outbox.clear_notices(self.shared.frame.now);
        self.open(loaded);
        self.handle(Input::Tick, self.shared.frame.now);
    }

    /// If it cannot be read, the game in progress stays, and so does the page that asked.
    pub(super) fn load(&mut self, load: Load) {
        if matches!(&load, Load::Path { path, .. } if self.open_program(path)) {
            return;
        }
        let host = self.shared.host.clone();
        self.loading = None;
        if !load.is_quick(host.storage()) {
            self.loading = Some(host.start(load));
            return;
        }
        match host.run_now(load) {
            Ok(loaded) => self.open(loaded),
            Err(cause) => self.shared.outbox.refuse(cause),
        }
    }

    pub(super) fn finish_loading(&mut self) {
        match RunningJob::take(&mut self.loading) {
            Some(Ok(Ok(loaded))) => self.open(loaded),
            Some(Ok(Err(cause))) => self.shared.outbox.refuse(cause),
            Some(Err(failure)) => self.shared.outbox.refuse(failure),
            None => {}
        }
    }

    pub(super) fn open(&mut self, loaded: Loaded) {
        if self.question.is_some() {
            return self.open_after_question(loaded);
        }
        self.picture = None;
        self.shared.profile.reread_unfinished();
        match loaded {
            Loaded::Game(game, reopening) => {
                self.show(game.kind());
                let (tab, mut cx) = self.tab_mut();
                tab.pages.clear();
                tab.view.open(game, reopening, &mut cx);
            }
            Loaded::Homework(file, work) => self.open_homework(file, work),
            Loaded::PastedHomework(work) if self.shared.frame.platform == Platform::Browser => {
                self.open_homework(work.own_file_name().into(), work)
            }
            Loaded::PastedHomework(_) => self.shared.outbox.refuse(homework::PASTED),
            Loaded::ClassHomework(file, class) => {
                let (tab, mut cx) = self.tab_mut();
                tab.close_dialogs();
                cx.push(WhoAreYou::new(file, class));
            }
            Loaded::Key(key, hand_ins) => {
                let (tab, mut cx) = self.tab_mut();
                tab.close_dialogs();
                cx.push(GradebookPage::of_key(key, hand_ins, &cx));
            }
            Loaded::Pack(pack) => {
                self.show(pack.files.iter().find_map(PackFile::kind).unwrap_or(self.showing));
                self.shared.profile.open_pack(pack);
                let mut levels = Levels::new(self.catalogue(self.showing), self.solved_pictures());
                let (tab, mut cx) = self.tab_mut();
                tab.pages.clear();
                levels.open_at_pack(&cx);
                cx.push(levels);
            }
        }
    }

    pub(super) fn choose_file(&mut self, folders_only: bool) {
        let (shown, mut cx) = (Some(self.showing), self.shared.context());
        // The chooser goes when the file has opened.
        let request = FileRequest::open(folders_only, move |path, cx| {
            cx.outbox.open(Load::Path { path: path.to_owned(), shown });
            false
        });
        (if folders_only { request } else { request.with_programs(&cx) }).ask(&mut cx);
    }

    /// The text names its puzzle if it could be taken for another's. A very long line cannot.
    fn level_text(&self) -> String {
        let (kind, level) = (self.showing, self.tab().view.level());
        let text = level.to_text();
        let is_clear =
            text.len() as u64 > QUICK_BYTES && level.lines().len() == 1 || recognise(&text, None) == Ok(kind);
        if is_clear { text } else { format!("puzzle: {}\n{text}", kind.id()) }
    }

    pub(super) fn copy_level(&mut self) {
        if self.shared.outbox.copy(self.level_text()) {
            self.shared.outbox.say(text::COPIED);
        }
    }

    pub(super) fn copy_link(&mut self) {
        let (level, outbox) = (self.level_text(), &mut self.shared.outbox);
        if level.len() > LINK_LIMIT {
            return outbox.refuse(browser::TOO_LARGE_FOR_LINK);
        }
        outbox.request(HostRequest::CopyLink(level));
        outbox.say(browser::LINK_COPIED);
    }
}
