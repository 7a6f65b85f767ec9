//! A session with its screen: keeping the screen, the player and the disk up to date with what happens.

use super::celebration::Celebration;
use super::{PlayMut, PlayRef, PuzzleScreen};
use crate::game::records::Record;
use crate::game::{Event, History, LevelId, Pace, Session};
use crate::homework::LevelTask;
use crate::host::Millis;
use crate::msg;
use crate::profile::Profile;
use crate::puzzles::PuzzleState;
use crate::store::{Drafts, Snapshot, StoredFile};
use crate::text::{Message, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::outbox::Sound;
use crate::ui::page::Shared;

/// Where the moves go.
pub(super) enum Keeping<P: PuzzleState> {
    Own(StoredFile<Snapshot<P>>),
    /// Into the homework's task with that index, and into no file or record of the player's.
    Task(usize),
}

pub(super) struct LiveGame<S: PuzzleScreen> {
    pub session: Session<S::Puzzle>,
    pub screen: S,
    pub keeping: Keeping<S::Puzzle>,
    /// The history's game epoch and revision that the screen has been brought up to.
    shown: Option<(u64, u64)>,
    pub changed_at: Millis,
    pub celebration: Celebration,
    /// The level that was solved for the first time, or was on the screen as won at the start.
    pub fresh_win: Option<LevelId>,
    /// The history's revision at which the coach was last asked for its reason.
    pub why_asked_at: Option<u64>,
}

impl<S: PuzzleScreen> LiveGame<S> {
    pub fn new(
        history: History<S::Puzzle>,
        keeping: Keeping<S::Puzzle>,
        drafts: Drafts,
        now: Millis,
    ) -> Self {
        LiveGame {
            fresh_win: history.is_won().then(|| history.level().id),
            session: Session::new(history),
            screen: S::new(drafts),
            keeping,
            shown: None,
            changed_at: now,
            celebration: Celebration::None,
            why_asked_at: None,
        }
    }

    pub fn history(&self) -> &History<S::Puzzle> {
        self.session.history()
    }

    pub fn task(&self) -> Option<usize> {
        match self.keeping {
            Keeping::Task(index) => Some(index),
            Keeping::Own(_) => None,
        }
    }

    /// The player's record of the level. Of a task, only its own best win is known.
    pub fn record(&self, profile: &Profile) -> Record {
        match profile.homework.work().zip(self.task()) {
            Some((work, index)) => {
                Record { best: work.tasks[index].as_level().and_then(LevelTask::best), ..Record::default() }
            }
            None => profile.player.record(self.history().level().id),
        }
    }

    /// Whether the board is hidden, because it would give an answer away while the window bans help.
    pub fn is_covered(&self, frame: &FrameInfo) -> bool {
        let history = self.history();
        let is_coachs_game =
            history.game().is_helped && !history.game().moves.is_empty() && history.level().allows_coach();
        frame.ban.is_some() && (history.position().shows_answer() || is_coachs_game)
    }

    pub fn is_at_rest(&self, frame: &FrameInfo) -> bool {
        self.screen.deadline(frame).is_none()
    }

    pub fn play_ref<'a>(&'a self, shared: &'a Shared) -> PlayRef<'a, S::Puzzle> {
        PlayRef::new(&self.session, shared)
    }

    pub fn with_screen<T>(
        &mut self,
        shared: &mut Shared,
        act: impl FnOnce(&mut S, &mut PlayMut<S::Puzzle>) -> T,
    ) -> T {
        act(&mut self.screen, &mut PlayMut::new(&mut self.session, shared))
    }

    /// Ends any motion on the board, which may make the move that was under way.
    pub fn halt(&mut self, shared: &mut Shared) {
        self.with_screen(shared, S::halt);
        self.sync(shared);
    }

    /// Stops autoplay and any motion, before the history is changed from outside.
    pub fn interrupt(&mut self, shared: &mut Shared) {
        self.session.stop();
        self.halt(shared);
    }

    /// Called after every change.
    pub fn sync(&mut self, shared: &mut Shared) {
        let epoch = self.history().game_epoch();
        let revision = self.history().revision();
        let before = self.shown.replace((epoch, revision));
        if before.is_none_or(|(before, _)| before != epoch) {
            self.with_screen(shared, S::reset);
        }
        if before.is_some_and(|(_, before)| before != revision) {
            self.changed_at = shared.frame.now;
            self.celebration = Celebration::None;
        }
        self.report_events(shared);
        if self.is_covered(&shared.frame) {
            self.with_screen(shared, S::halt);
        }
    }

    fn report_events(&mut self, shared: &mut Shared) {
        self.session.set_help_ban(shared.frame.ban);
        for event in self.session.take_events() {
            match event {
                Event::Moved => shared.outbox.sound(Sound::Move),
                Event::Won => self.celebration = Celebration::Due,
                Event::HintGiven => shared.outbox.sound(Sound::Hint),
                Event::WentBack { moves, is_winnable } => {
                    self.with_screen(shared, S::halt);
                    shared
                        .outbox
                        .say(msg!(if is_winnable { ui::WENT_BACK } else { ui::WENT_BACK_UNKNOWN }, moves));
                }
                Event::NoWayBack(reason) => shared.outbox.refuse(Message::from(ui::NO_WAY_BACK).then(reason)),
                Event::Refused(reason) => shared.outbox.refuse(reason),
                Event::Record(..) if self.task().is_some() => {}
                Event::Record(level, news) => {
                    if news.is_solved() && !shared.profile.player.record(level).is_solved() {
                        self.fresh_win = Some(level);
                    }
                    shared.profile.player.add_record(level, news);
                }
                Event::NeedsSaving => self.store(shared),
            }
        }
    }

    pub fn store(&self, shared: &mut Shared) {
        match self.keeping {
            Keeping::Own(ref file) => {
                file.store(Snapshot::whole(self.history(), shared.profile.player.name()))
            }
            Keeping::Task(index) => match LevelTask::of(self.history().open_level()) {
                Ok(task) => shared.profile.homework.set_task(index, task),
                Err(cause) => shared.outbox.alert(cause),
            },
        }
    }

    /// Lets time pass on the board, and the coach work.
    pub fn update(&mut self, shared: &mut Shared) {
        if self.is_at_rest(&shared.frame) && !self.session.is_autoplaying() {
            self.update_hidden(shared);
        }
        self.sync(shared);
        self.with_screen(shared, S::advance);
        loop {
            let settings = &shared.profile.settings;
            let pace = Pace {
                now: shared.frame.now,
                pause: settings.speed.pick([600, 320, 160, 60, 1]),
                board_is_moving: !self.is_at_rest(&shared.frame),
                coach_is_on: settings.coach,
            };
            self.session.rate_wins();
            let has_moved = self.session.advance(pace, &*shared.profile.host);
            if self.task().is_none() {
                self.session.rate_earlier_win(self.record(&shared.profile));
            }
            self.sync(shared);
            if !has_moved {
                break;
            }
            self.with_screen(shared, S::animate);
        }
        if self.celebration == Celebration::Due && self.is_at_rest(&shared.frame) {
            self.celebration = Celebration::Since(shared.frame.now);
            shared.outbox.sound(Sound::Win);
        }
    }

    pub fn update_hidden(&mut self, shared: &mut Shared) {
        self.session.rate_wins();
        self.report_events(shared);
        // Games that are read late would cancel what the coach has been asked for, so they wait for it.
        if (!self.session.has_request() || self.session.hint().is_some())
            && let Keeping::Own(file) = &self.keeping
            && let Some(saved) = file.take_loaded()
        {
            self.session.resume(saved.history);
        }
    }
}
