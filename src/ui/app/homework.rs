//! Getting about in the homework: opening it, its tasks, handing it in and closing it.
//!
//! A task has a tab of its own, so that the player's own games stay as they are.

use super::App;
use super::tabs::Tab;
use crate::gfx::art::Icon;
use crate::host::Platform;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::HandInState;
use crate::store::work::Work;
use crate::text::{Message, browser, homework as text};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::outbox::AppAction;
use crate::ui::pages::{Confirm, HandInPage, TaskList};
use std::path::PathBuf;

impl App {
    fn work(&self) -> Option<&Work> {
        self.shared.profile.homework().map(|homework| homework.work())
    }

    pub(super) fn open_homework(&mut self, file: PathBuf, work: Work) {
        self.leave_task();
        self.renew_hand_in();
        let open = self.work().cloned();
        self.put_homework_away();
        self.shared.profile.open_homework(file, work);
        // It may be the same file again, read before the latest moves reached it, or another copy.
        if let Some((homework, open)) = self.shared.profile.homework_mut().zip(open) {
            homework.take_over(&open);
        }
        self.show_tasks();
    }

    /// Somebody new may have sat down, so it begins at the list, which says whose it is.
    pub(super) fn resume_homework(&mut self) {
        if self.question.is_some() {
            return;
        } else if self.work().is_some() {
            return self.show_tasks();
        }
        self.open_last_homework(false);
    }

    /// Unless the player has asked for it, another listed pupil's homework waits for that pupil.
    fn open_last_homework(&mut self, is_asked_for: bool) {
        let profile = &mut self.shared.profile;
        match profile.take_last_homework() {
            Some(Ok((_, work))) if !is_asked_for && profile.is_somebody_else(&work.pupil) => {
                profile.pass_over_homework()
            }
            Some(Ok((file, work))) => self.open_homework(file, work),
            Some(Err(cause)) => self.shared.outbox.alert(Message::from(text::NOT_RESUMED).then(cause)),
            None => {}
        }
    }

    /// In a task, the ways to other levels and to a saved game lead on in the homework.
    pub(super) fn meaning_in_task(&self, command: UiCommand) -> UiCommand {
        let Some(work) = self.work().filter(|_| self.task.is_some()) else { return command };
        match command {
            UiCommand::Levels | UiCommand::Game(GameCommand::NewGame) if !self.is_at_map() => {
                UiCommand::Homework
            }
            UiCommand::NextLevel => {
                work.unsolved_from(work.open + 1).map_or(UiCommand::HandIn, UiCommand::Task)
            }
            UiCommand::Game(GameCommand::Save) => UiCommand::HandIn,
            other => other,
        }
    }

    /// While homework is open, a tab leads to the puzzle's task, if there is one.
    pub(super) fn choose_tab(&mut self, kind: PuzzleKind) {
        match self.work().map(|work| work.task_of(kind)) {
            Some(Some(index)) => _ = self.show_task(index),
            Some(None) => {
                self.show(kind);
                self.shared.outbox.say(text::NO_SUCH_TASK);
            }
            None => self.show(kind),
        }
    }

    /// Back to the player's own tab.
    pub(super) fn leave_task(&mut self) {
        if let Some(mut task) = self.task.take() {
            task.view.suspend(&mut self.shared.context());
            self.showing = self.shared.profile.last_shown();
        }
    }

    /// Says whether there is such a task to show.
    pub(super) fn show_task(&mut self, index: usize) -> bool {
        self.leave_task();
        let Some(task) = self.work().and_then(|work| work.tasks.get(index)).cloned() else { return false };
        let (own, mut cx) = self.tab_mut();
        own.view.suspend(&mut cx);
        own.close_dialogs_and_map();
        // A new player's map may be on its way.
        cx.stack_changes.clear();
        match Tab::of_task(index, &task, &cx) {
            Ok(tab) => {
                cx.profile.homework_mut().into_iter().for_each(|homework| homework.turn_to(index));
                (self.task, self.showing) = (Some(tab), task.puzzle());
            }
            Err(cause) => cx.outbox.refuse(cause),
        }
        self.task.is_some()
    }

    /// The list lies over the task that resumes.
    pub(super) fn show_tasks(&mut self) {
        let Some(open) = self.work().map(|work| work.open) else {
            self.tab_mut().0.close_dialogs();
            // The window that opened it may be gone by now.
            if self.shared.profile.is_homework_open() && self.question.is_none() {
                return self.open_last_homework(true);
            }
            self.shared.outbox.say(text::CHOOSE_FILE);
            return self.choose_file(false);
        };
        if self.shared.frame.platform == Platform::Browser {
            self.take_over_from_other_tabs();
        }
        if self.show_task(open)
            && let Some(page) = self.work().map(|work| TaskList::new(work, &*self.shared.host))
        {
            self.shared.context().push(page);
        }
    }

    fn take_over_from_other_tabs(&mut self) {
        self.leave_task();
        if let Some(homework) = self.shared.profile.homework_mut() {
            homework.take_over(&homework.latest(self.shared.host.storage()));
        }
    }

    pub(super) fn hand_in(&mut self) {
        if self.work().is_some() {
            self.show_tasks();
            let mut cx = self.shared.context();
            HandInPage::attempt(&mut cx).into_iter().for_each(|page| cx.push(page));
        }
    }

    /// What has been handed in once is brought up to date unasked. A download cannot be.
    fn renew_hand_in(&mut self) {
        if self.shared.frame.platform == Platform::Desktop
            && self.shared.profile.hand_in_state() == Some(HandInState::Outdated)
            && let Some(Err(cause)) = self.shared.profile.hand_in()
        {
            self.shared.outbox.alert(Message::from(text::NOT_HANDED_IN).then(cause));
        }
    }

    /// The question to ask before leaving the homework, if the hand-in folder would lack some of the work.
    pub(super) fn offer_to_hand_in(&mut self, anyway: AppAction) -> Option<Confirm> {
        self.renew_hand_in();
        let is_left_out =
            self.shared.profile.hand_in_state()? != HandInState::Current && self.work()?.is_begun();
        is_left_out.then(|| {
            let question = match self.shared.frame.platform {
                Platform::Desktop => text::LEAVE_NOT_HANDED_IN.into(),
                Platform::Browser => Message::from(browser::ONLY_COPY).then(text::LEAVE_NOT_HANDED_IN),
            };
            let question = Confirm::new(question, |cx| cx.outbox.ask(anyway));
            question.offering(UiCommand::HandIn, Icon::Disk, text::HAND_IN)
        })
    }

    pub(super) fn ask_to_close_homework(&mut self) {
        match self.offer_to_hand_in(AppAction::CloseHomeworkAnyway) {
            Some(question) => self.shared.context().push(question),
            None => self.close_homework(),
        }
    }

    pub(super) fn close_homework(&mut self) {
        self.leave_task();
        if let Some(place) = self.put_homework_away()
            && self.shared.profile.unsaved().is_none()
        {
            self.shared.outbox.say(match self.shared.frame.platform {
                Platform::Desktop => msg!(text::CLOSED, place.to_string_lossy().into_owned()),
                Platform::Browser => browser::HOMEWORK_CLOSED.into(),
            });
        }
    }

    /// Returns the file that has the work.
    fn put_homework_away(&mut self) -> Option<PathBuf> {
        let (place, news) = self.shared.profile.close_homework()?;
        self.shared.outbox.tell(news);
        Some(place)
    }
}
