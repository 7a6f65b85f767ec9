//! Getting about in the homework: opening it, its tasks, handing it in and closing it.

use super::tabs::Tabs;
use crate::gfx::art::Icon;
use crate::homework::work::Work;
use crate::host::Platform;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::text::{Message, browser, homework};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::outbox::AppAction;
use crate::ui::page::Shared;
use crate::ui::pages::{FileRequest, HandInPage, Question, TaskList};
use std::path::PathBuf;

pub fn open(file: PathBuf, work: Work, tabs: &mut Tabs, shared: &mut Shared) {
    tabs.leave_task(shared);
    renew_hand_in(shared);
    let news = shared.profile.homework.open(file, work, &mut shared.profile.saver);
    shared.outbox.tell(news);
    show_tasks(tabs, shared);
}

/// Somebody new may have sat down, so it begins at the list, which says whose it is. Another listed
/// pupil's homework waits for that pupil.
pub fn resume(tabs: &mut Tabs, shared: &mut Shared) {
    let profile = &mut shared.profile;
    if profile.homework.get().is_some() {
        return show_tasks(tabs, shared);
    }
    let player = profile.player.name();
    let is_anothers = |work: &Work| {
        !player.is_guest() && profile.lab.listed(&work.pupil).is_some_and(|owner| owner != player)
    };
    match profile.homework.find_last() {
        Some(Ok((file, work))) if !is_anothers(&work) => open(file, work, tabs, shared),
        Some(Err(cause)) => shared.outbox.alert(Message::from(homework::NOT_RESUMED).then(cause)),
        _ => {}
    }
}

/// In a task, the ways to other levels and to a saved game lead on in the homework.
pub fn meaning_in_task(command: UiCommand, tabs: &Tabs, shared: &Shared) -> UiCommand {
    let Some(work) = shared.profile.homework.work() else { return command };
    match command {
        _ if !tabs.is_at_task() => command,
        UiCommand::Levels | UiCommand::Game(GameCommand::NewGame) if !tabs.is_at_map() => UiCommand::Homework,
        UiCommand::NextLevel => work.unsolved_from(work.open + 1).map_or(UiCommand::HandIn, UiCommand::Task),
        UiCommand::Game(GameCommand::Save) => UiCommand::HandIn,
        UiCommand::Game(_) if work.tasks[work.open].as_level().is_none() => UiCommand::Homework,
        other => other,
    }
}

/// While homework is open, a tab leads to the puzzle's task, if there is one.
pub fn choose_tab(kind: PuzzleKind, tabs: &mut Tabs, shared: &mut Shared) {
    match shared.profile.homework.work().map(|work| work.task_of(kind)) {
        Some(Some(index)) => tabs.show_task(index, shared),
        Some(None) => {
            tabs.show(kind, shared);
            shared.outbox.say(homework::NO_SUCH_TASK);
        }
        None => tabs.show(kind, shared),
    }
}

/// The list lies over the task that resumes. With no homework open, the file is asked for.
pub fn show_tasks(tabs: &mut Tabs, shared: &mut Shared) {
    let Some(open) = shared.profile.homework.work().map(|work| work.open) else {
        tabs.pages().close_dialogs(shared);
        shared.outbox.say(homework::CHOOSE_FILE);
        return shared.open(FileRequest::to_load_homework(tabs.showing()));
    };
    if shared.frame.platform == Platform::Browser {
        tabs.leave_task(shared);
        shared.profile.homework.take_over_latest();
    }
    tabs.show_task(open, shared);
    if let (true, Some(work)) = (tabs.is_at_task(), shared.profile.homework.work()) {
        shared.open(TaskList::new(work, shared.profile.host.can_register_file_types()));
    }
}

pub fn hand_in(tabs: &mut Tabs, shared: &mut Shared) {
    if shared.profile.homework.get().is_some() {
        show_tasks(tabs, shared);
        let copy = shared.profile.homework.hand_in(&mut shared.profile.saver);
        if let Some(page) = HandInPage::new(copy, &shared.profile.homework, &shared.frame) {
            shared.open(page);
        }
    }
}

fn renew_hand_in(shared: &mut Shared) {
    if let Err(cause) = shared.profile.homework.renew_hand_in(&mut shared.profile.saver) {
        shared.outbox.alert(Message::from(homework::NOT_HANDED_IN).then(cause));
    }
}

/// Does `leave`, after a question if the hand-in folder would lack some of the work.
pub fn offer_to_hand_in(leave: AppAction, shared: &mut Shared) {
    renew_hand_in(shared);
    if !shared.profile.homework.is_hand_in_due() {
        return shared.outbox.ask(leave);
    }
    let words = match shared.frame.platform {
        Platform::Desktop => homework::LEAVE_NOT_HANDED_IN.into(),
        Platform::Browser => Message::from(browser::ONLY_COPY).then(homework::LEAVE_NOT_HANDED_IN),
    };
    let question = Question::confirm(words, leave).offering(
        AppAction::Run(UiCommand::HandIn),
        Icon::Disk,
        homework::HAND_IN,
    );
    shared.ask(question, |action| action);
}

pub fn close(tabs: &mut Tabs, shared: &mut Shared) {
    tabs.leave_task(shared);
    let Some((place, news)) = shared.profile.homework.close(&mut shared.profile.saver) else { return };
    shared.outbox.tell(news);
    if shared.profile.saver.unsaved().is_none() {
        shared.outbox.say(match shared.frame.platform {
            Platform::Desktop => msg!(homework::CLOSED, place.to_string_lossy().into_owned()),
            Platform::Browser => browser::HOMEWORK_CLOSED.into(),
        });
    }
}
