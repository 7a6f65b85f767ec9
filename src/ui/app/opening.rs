//! Levels, games, homework and programs coming into the window.

use super::tabs::Tabs;
use super::{campaign, course, homework, programs};
use crate::course::folder;
use crate::host::{Platform, Program, RunningJob};
use crate::judge::own_program_at;
use crate::profile::load::{Load, Loaded};
use crate::puzzles::PuzzleKind;
use crate::store::pack::PackFile;
use crate::text::{self, Message};
use crate::ui::outbox::AppAction;
use crate::ui::page::Shared;
use crate::ui::pages::{LevelsStart, WhoAreYou};
use crate::ui::reading::{Disk, Part};
use crate::ui::teacher::GradebookPage;

/// What waits for the answer to the question of who is playing.
#[derive(Default)]
struct Deferred {
    puzzle: Option<PuzzleKind>,
    loaded: Option<Loaded>,
    program: Option<Program>,
}

pub struct Opener {
    /// A large file on its way.
    loading: Option<RunningJob<Result<Loaded, Message>>>,
    deferred: Option<Deferred>,
}

impl Opener {
    /// If it `awaits_player`, it opens nothing until [`Opener::begin_sitting`].
    pub fn new(awaits_player: bool) -> Opener {
        Opener { loading: None, deferred: awaits_player.then(Deferred::default) }
    }

    pub fn awaits_player(&self) -> bool {
        self.deferred.is_some()
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// It is known who plays, so their homework resumes and what has waited opens.
    pub fn begin_sitting(&mut self, tabs: &mut Tabs, shared: &mut Shared) {
        let Deferred { puzzle, loaded, program } = self.deferred.take().unwrap_or_default();
        self.loading = None;
        if !matches!(loaded, Some(Loaded::Homework(..) | Loaded::ClassHomework(..))) {
            homework::resume(tabs, shared);
        }
        if let Some(kind) = puzzle {
            tabs.show(kind, shared);
        }
        if let Some(loaded) = loaded {
            self.open(loaded, tabs, shared);
        }
        if let Some(program) = program {
            programs::offer(program, puzzle, tabs, shared);
        }
    }

    pub fn show(&mut self, kind: PuzzleKind, tabs: &mut Tabs, shared: &mut Shared) {
        match &mut self.deferred {
            Some(deferred) => deferred.puzzle = Some(kind),
            None => tabs.show(kind, shared),
        }
    }

    pub fn offer_program(
        &mut self,
        program: Program,
        puzzle: Option<PuzzleKind>,
        tabs: &mut Tabs,
        shared: &mut Shared,
    ) {
        match &mut self.deferred {
            Some(deferred) => {
                deferred.program = Some(program);
                deferred.puzzle = puzzle.or(deferred.puzzle);
            }
            None => programs::offer(program, puzzle, tabs, shared),
        }
    }

    /// If it cannot be read, the game in progress stays, and so does the page that asked.
    pub fn load(&mut self, load: Load, tabs: &mut Tabs, shared: &mut Shared) {
        let host = shared.profile.host.clone();
        if let Load::Path { path, .. } = &load
            && folder::folders_at(host.storage(), path).is_empty()
            && let Some(program) = own_program_at(host.storage(), path)
        {
            return self.offer_program(program, None, tabs, shared);
        }
        self.loading = None;
        if !load.is_quick(host.storage()) {
            self.loading = Some(host.start(load));
            return;
        }
        match host.run_now(load) {
            Ok(loaded) => self.open(loaded, tabs, shared),
            Err(cause) => shared.outbox.refuse(cause),
        }
    }

    pub fn update(&mut self, tabs: &mut Tabs, shared: &mut Shared) {
        match RunningJob::take_flat(&mut self.loading) {
            Some(Ok(loaded)) => self.open(loaded, tabs, shared),
            Some(Err(cause)) => shared.outbox.refuse(cause),
            None => {}
        }
    }

    pub fn open(&mut self, loaded: Loaded, tabs: &mut Tabs, shared: &mut Shared) {
        let Some(deferred) = &mut self.deferred else { return open_now(loaded, tabs, shared) };
        // Homework says whose it is, so it answers the question itself.
        if let Loaded::Homework(_, work) = &loaded {
            let owner = shared.profile.lab.listed(&work.pupil).cloned();
            shared.outbox.ask(AppAction::ChoosePlayer(owner.unwrap_or_default()));
        }
        deferred.loaded = Some(loaded);
    }
}

fn open_now(loaded: Loaded, tabs: &mut Tabs, shared: &mut Shared) {
    match loaded {
        Loaded::Game(game, reopening) => {
            tabs.show(game.kind(), shared);
            tabs.pages().close_all(shared);
            tabs.shown_mut().view.open(game, reopening, shared);
        }
        Loaded::Homework(file, work) => homework::open(file, work, tabs, shared),
        Loaded::PastedHomework(work) if shared.frame.platform == Platform::Browser => {
            homework::open(work.own_file_name().into(), work, tabs, shared)
        }
        Loaded::PastedHomework(_) => shared.outbox.refuse(text::homework::PASTED),
        Loaded::ClassHomework(file, class) => {
            tabs.pages().close_dialogs(shared);
            shared.ask(WhoAreYou::new(&class), |pupil| AppAction::OpenClassHomework { file, class, pupil });
        }
        Loaded::Key(key, hand_ins) => {
            tabs.pages().close_dialogs(shared);
            let reads = (&shared.profile.teacher, Disk::lend(&shared.profile));
            shared.open(GradebookPage::of_key(key, hand_ins, reads, shared.frame.lang));
        }
        Loaded::Steps(ladder) => course::show(ladder, tabs, shared),
        Loaded::Pack(pack) => {
            tabs.show(pack.files.iter().find_map(PackFile::kind).unwrap_or(tabs.showing()), shared);
            tabs.pages().close_all(shared);
            shared.profile.packs.open(pack);
            campaign::show_levels(tabs.showing(), LevelsStart::Pack, tabs, shared);
        }
    }
}
