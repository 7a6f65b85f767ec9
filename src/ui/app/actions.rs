//! Carrying out what screens and pages have asked for.

use super::App;
use crate::ui::teacher::{TeacherPage, shown_task};

use crate::puzzles::PuzzleKind;

use crate::text::{Message, saving};
use crate::ui::command::UiCommand;
use crate::ui::outbox::{AppAction, HostRequest, Leaving};
use crate::ui::page::StackChange;
use crate::ui::pages::{AssignmentPage, Confirm, Help, Menu, SettingsPage};

impl App {
    /// Carries out what is asked for, and lets every tab catch up with the clock and with its jobs.
    pub(super) fn update(&mut self) {
        self.update_files();
        self.finish_loading();
        while self.execute_next() {}
        loop {
            self.close_helping_pages();
            for (kind, tab) in PuzzleKind::ALL.into_iter().zip(&mut self.tabs) {
                tab.update(kind == self.showing && self.task.is_none(), &mut self.shared.context());
            }
            if let Some(task) = &mut self.task {
                task.update(true, &mut self.shared.context());
            }
            if !self.execute_next() {
                break;
            }
            while self.execute_next() {}
        }
        self.update_files();
        self.shared.outbox.note_time(self.shared.frame.now);
    }

    fn update_files(&mut self) {
        let (profile, outbox) = (&mut self.shared.profile, &mut self.shared.outbox);
        let news = profile.update(self.shared.frame.now);
        outbox.tell(news);
        if std::mem::replace(&mut self.has_unsaved, profile.unsaved().is_some()) && !self.has_unsaved {
            outbox.say(saving::SAVED_AGAIN);
        }
        self.shared.frame.layout = self.shared.frame.layout.with_text_size(profile.settings().text_size);
        let chosen =
            || profile.settings().language.as_deref().and_then(|code| self.options.languages.find(code));
        self.shared.frame.lang = self.options.lang.or_else(chosen).unwrap_or(self.system_language);
    }

    /// Says whether there was anything to do.
    fn execute_next(&mut self) -> bool {
        if !self.shared.stack_changes.is_empty() {
            for change in std::mem::take(&mut self.shared.stack_changes) {
                let (tab, mut cx) = self.tab_mut();
                match change {
                    StackChange::Push(page) => match cx.profile.help().ban().filter(|_| page.gives_help()) {
                        Some(ban) => cx.outbox.refuse(ban.explanation()),
                        None => {
                            tab.view.suspend(&mut cx);
                            tab.pages.push(page);
                        }
                    },
                    StackChange::Close => drop(tab.pages.pop()),
                }
            }
        } else if let Some(action) = self.shared.outbox.take_action() {
            self.execute(action);
        } else if !self.finish_question() {
            return false;
        }
        self.picture = None;
        true
    }

    fn execute(&mut self, action: AppAction) {
        match action {
            AppAction::Run(command) => self.run(command),
            AppAction::Open(load) => self.load(load),
            AppAction::OpenHomework(file, work) => self.open_homework(file, work),
            AppAction::SetLanguage(lang) => {
                self.options.lang = None;
                self.shared
                    .profile
                    .change_settings(|settings| settings.language = lang.map(|lang| lang.code().to_owned()));
            }
            AppAction::Leave(leaving) => self.ask_to_leave(leaving),
            AppAction::LeaveAnyway(leaving) => self.leave(leaving),
            AppAction::OfferProgram(program) => self.offer_program(program, None),
            AppAction::TrustProgram(puzzle, program) => self.trust_program(puzzle, program),
            AppAction::GiveUpExercises => self.give_up_exercises(),
            AppAction::CloseHomeworkAnyway => self.close_homework(),
            AppAction::ChoosePlayer(player) => self.choose_player(player),
            AppAction::ChangePlayer(change) => self.ask_for_change(change),
        }
    }

    fn ask_to_leave(&mut self, leaving: Leaving) {
        let (unsaved, anyway) = (self.save_everything(), AppAction::LeaveAnyway(leaving.clone()));
        let offer = (leaving == Leaving::Quit).then(|| self.offer_to_hand_in(anyway.clone())).flatten();
        match unsaved.map(|question| Confirm::new(question, |cx| cx.outbox.ask(anyway))).or(offer) {
            Some(question) => self.shared.context().push(question),
            None => self.leave(leaving),
        }
    }

    /// For a front end that may be closed without warning. Says whether nothing would be lost.
    pub fn save_now(&mut self) -> bool {
        let is_saved = self.save_everything().is_none();
        self.picture = None;
        is_saved
    }

    /// Waits for the disk. Returns the question to ask if leaving now would lose work.
    fn save_everything(&mut self) -> Option<Message> {
        let (tab, mut cx) = self.tab_mut();
        tab.view.suspend(&mut cx);
        let unfinished: Vec<_> =
            self.tabs.iter_mut().filter_map(|tab| tab.view.keep_unfinished_work()).collect();
        let profile = &mut self.shared.profile;
        profile.flush();
        let never_stored =
            unfinished.first().filter(|_| profile.is_ephemeral()).map(|&question| question.into());
        never_stored.or(profile.unsaved().map(|why| Message::from(saving::LEAVE_UNSAVED).then(why)))
    }

    fn leave(&mut self, leaving: Leaving) {
        match leaving {
            Leaving::Quit => {
                self.shared.profile.send_kept_work();
                self.shared.outbox.request(HostRequest::Quit);
            }
            Leaving::SwitchTo(player) => self.switch_to(player),
            Leaving::SwitchWithGuestGames(player) => self.switch_with_guest_games(player),
            Leaving::Change(change) => self.change_player(change),
        }
    }

    pub(super) fn show(&mut self, kind: PuzzleKind) {
        self.leave_task();
        let (is_other, (tab, mut cx)) = (kind != self.showing, self.tab_mut());
        tab.close_dialogs_and_map();
        if is_other {
            tab.view.suspend(&mut cx);
            cx.profile.note_shown(kind);
            self.showing = kind;
        }
    }

    /// The shown puzzle's editor, or else the first that there is.
    fn open_editor(&mut self) {
        let mut kinds = [self.showing].into_iter().chain(PuzzleKind::ALL);
        let Some(kind) = kinds.find(|&kind| self.tabs[kind as usize].view.has_editor()) else { return };
        self.show(kind);
        let (tab, mut cx) = self.tab_mut();
        tab.pages.clear();
        tab.view.open_editor(&mut cx);
    }

    fn run(&mut self, command: UiCommand) {
        if command.may_give_help() {
            self.shared.profile.reread_unfinished();
        }
        let command = self.meaning_in_task(command);
        let (kind, count) = (self.showing, PuzzleKind::ALL.len());
        let (tab, mut cx) = self.tab_mut();
        if matches!(
            command,
            UiCommand::Menu
                | UiCommand::Assignment
                | UiCommand::Teacher
                | UiCommand::Help
                | UiCommand::Settings
                | UiCommand::Players
                | UiCommand::Quit
        ) {
            tab.close_dialogs();
        }
        match command {
            UiCommand::Show(kind) => self.show(kind),
            UiCommand::Tab(kind) => self.choose_tab(kind),
            UiCommand::NextPuzzle => self.choose_tab(PuzzleKind::ALL[(kind as usize + 1) % count]),
            UiCommand::PreviousPuzzle => {
                self.choose_tab(PuzzleKind::ALL[(kind as usize + count - 1) % count])
            }
            UiCommand::FullScreen => cx.profile.change_settings(|settings| settings.full_screen ^= true),
            UiCommand::Quit => cx.outbox.ask(AppAction::Leave(Leaving::Quit)),
            UiCommand::Menu => cx.push(Menu { can_run_programs: cx.host.runner().is_some() }),
            UiCommand::Help => cx.push(Help::new(kind, tab.view.help())),
            UiCommand::Assignment => cx.push(AssignmentPage::new(kind, cx.host.runner().is_some())),
            UiCommand::Teacher => {
                let shown = shown_task(kind, tab.view.level(), cx.frame.lang);
                cx.push(TeacherPage::new(kind, shown, &cx));
            }
            UiCommand::Settings => {
                let page = SettingsPage::new(self.options.languages.clone(), self.system_language);
                self.shared.context().push(page);
            }
            UiCommand::Players => self.show_players(),
            UiCommand::Map => self.show_map(),
            UiCommand::Levels => self.choose_level(kind, None),
            UiCommand::LevelsOf(kind, chapter) => self.choose_level(kind, chapter),
            UiCommand::NextLevel => self.next_level(),
            UiCommand::Editor => {
                if self.require_editing() {
                    self.open_editor()
                }
            }
            UiCommand::GiveUp => self.ask_to_give_up(),
            UiCommand::Homework => self.show_tasks(),
            UiCommand::Task(index) => _ = self.show_task(index),
            UiCommand::HandIn => self.hand_in(),
            UiCommand::CloseHomework => self.ask_to_close_homework(),
            UiCommand::Open | UiCommand::OpenPack => self.choose_file(command == UiCommand::OpenPack),
            UiCommand::Program(command) => self.command_program(command),
            UiCommand::Copy => self.copy_level(),
            UiCommand::CopyLink => self.copy_link(),
            UiCommand::Paste => cx.outbox.request(HostRequest::Paste),
            UiCommand::Game(command) => {
                tab.pages.clear();
                tab.view.command(command, &mut cx);
            }
        }
    }
}
