//! Carrying out what screens and pages have asked for.

use super::opening::Opener;
use super::tabs::Tabs;
use super::{campaign, course, homework, players, programs};
use crate::judge::own_program_at;
use crate::puzzles::PuzzleKind;
use crate::puzzles::recognise::recognise;
use crate::store::files;
use crate::store::pack::QUICK_BYTES;
use crate::text::{self, Lang, Languages, browser};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::outbox::{AppAction, HostRequest, Leaving};
use crate::ui::page::{Layer, Shared};
use crate::ui::pages::{AssignmentPage, FileRequest, Menu, RulesPage, SettingsPage};
use crate::ui::teacher::{TeacherPage, shown_task};

/// The most bytes of a level in a link. Mail and chat programs cut longer links short.
const LINK_LIMIT: usize = 8000;

/// What the window's language comes from, besides the settings.
pub struct LanguageChoice {
    pub available: Languages,
    /// The command line's, the address's or the lab's. It holds until the player chooses one.
    pub imposed: Option<Lang>,
    pub system: Lang,
}

impl LanguageChoice {
    pub fn current(&self, setting: Option<&str>) -> Lang {
        self.imposed.or_else(|| self.available.find(setting?)).unwrap_or(self.system)
    }
}

pub fn execute(
    action: AppAction,
    opener: &mut Opener,
    languages: &mut LanguageChoice,
    tabs: &mut Tabs,
    shared: &mut Shared,
) {
    let profile = &mut shared.profile;
    match action {
        AppAction::Run(UiCommand::Players) if opener.awaits_player() => {}
        AppAction::Run(command) => {
            run(homework::meaning_in_task(command, tabs, shared), languages, tabs, shared)
        }
        AppAction::Open(load) => opener.load(load, tabs, shared),
        AppAction::OpenHomework(file, work) => homework::open(file, work, tabs, shared),
        AppAction::OpenClassHomework { file, class, pupil } => {
            match profile.homework.own_file(&file, &class, pupil) {
                Ok((file, work)) => homework::open(file, work, tabs, shared),
                Err(cause) => shared.outbox.refuse(cause),
            }
        }
        AppAction::CloseHomeworkAnyway => homework::close(tabs, shared),
        AppAction::SetLanguage(lang) => {
            languages.imposed = None;
            profile.settings.change(|settings| settings.language = lang.map(|lang| lang.code().to_owned()));
        }
        AppAction::SetSettings(settings) => profile.settings.set(settings),
        AppAction::SetTeacherFile(file) => profile.teacher.file.set(file),
        AppAction::RememberHomework(homework) => {
            profile.teacher.remember_unless_shared(homework, &profile.player)
        }
        AppAction::ForgetPack(path) => profile.packs.forget(&path),
        AppAction::NoteFolder(folder) => profile.chooser_folder = folder,
        AppAction::NoteWritten(path) => {
            if profile.packs.recent().first().is_some_and(|pack| path.parent() == Some(&pack.path)) {
                profile.packs.read_again(&*profile.host);
            }
        }
        AppAction::RegisterFileTypes => match profile.host.register_file_types() {
            Ok(()) => shared.outbox.say(text::homework::REGISTERED),
            Err(error) => shared.outbox.refuse(files::explain(&error)),
        },
        AppAction::BeginSitting if opener.awaits_player() => opener.begin_sitting(tabs, shared),
        AppAction::BeginSitting => {}
        // What lies under the first question is an earlier guest's.
        AppAction::ChoosePlayer(player) if opener.awaits_player() => {
            leave(Leaving::SwitchTo(player), opener, tabs, shared)
        }
        AppAction::ChoosePlayer(player) => players::choose(player, tabs, shared),
        AppAction::ChangePlayer(change) => match change.outcome_for(profile.player.name()) {
            Some(_) => players::ask_to_leave(Leaving::Change(change), tabs, shared),
            None => leave(Leaving::Change(change), opener, tabs, shared),
        },
        AppAction::Leave(leaving) => players::ask_to_leave(leaving, tabs, shared),
        AppAction::LeaveAnyway(leaving) => leave(leaving, opener, tabs, shared),
        AppAction::OfferProgram(path) => match own_program_at(profile.host.storage(), &path) {
            Some(program) => opener.offer_program(program, None, tabs, shared),
            None => shared.outbox.refuse(files::in_file(&path, text::own_program::NO_PROGRAM)),
        },
        AppAction::TrustProgram(puzzle, program) => programs::trust(puzzle, program, tabs, shared),
        AppAction::TrustCode => profile.trusts_code = true,
        AppAction::ChangeCode(place, change) => course::change_code(place, change, shared),
        AppAction::AddRecord(id, record) => profile.player.add_record(id, record),
    }
}

fn leave(leaving: Leaving, opener: &mut Opener, tabs: &mut Tabs, shared: &mut Shared) {
    match leaving {
        Leaving::Quit => {
            shared.profile.send_kept_work();
            shared.outbox.request(HostRequest::Quit);
        }
        Leaving::SwitchTo(player) => {
            players::switch_to(player, tabs, shared);
            opener.begin_sitting(tabs, shared);
        }
        Leaving::SwitchWithGuestGames(player) => {
            players::switch_with_guest_games(player, tabs, shared);
            opener.begin_sitting(tabs, shared);
        }
        Leaving::Change(change) => {
            if players::change(&change, tabs, shared) {
                opener.begin_sitting(tabs, shared);
            }
            players::show(opener.awaits_player(), tabs, shared);
        }
    }
}

fn run(command: UiCommand, languages: &LanguageChoice, tabs: &mut Tabs, shared: &mut Shared) {
    let kind = tabs.showing();
    let count = PuzzleKind::ALL.len();
    if command.replaces_dialogs() {
        tabs.pages().close_dialogs(shared);
    }
    match command {
        UiCommand::Show(kind) => tabs.show(kind, shared),
        UiCommand::Tab(kind) => homework::choose_tab(kind, tabs, shared),
        UiCommand::NextPuzzle => {
            homework::choose_tab(PuzzleKind::ALL[(kind as usize + 1) % count], tabs, shared)
        }
        UiCommand::PreviousPuzzle => {
            homework::choose_tab(PuzzleKind::ALL[(kind as usize + count - 1) % count], tabs, shared)
        }
        UiCommand::FullScreen => shared.profile.settings.change(|settings| settings.full_screen ^= true),
        UiCommand::Quit => players::ask_to_leave(Leaving::Quit, tabs, shared),
        UiCommand::Menu => shared.ask(Menu::main(), AppAction::Run),
        UiCommand::Help => shared.open(RulesPage::new(kind, tabs.shown().view.rules())),
        UiCommand::Assignment => shared.open(AssignmentPage::new(kind)),
        UiCommand::Teacher => {
            let shown = shown_task(kind, tabs.shown().view.level(), shared.frame.lang);
            let is_sandboxed = shared.profile.host.runner().is_sandboxed();
            shared.open(TeacherPage::new(kind, shown, is_sandboxed, shared.frame.ban));
        }
        UiCommand::Settings => shared.open(SettingsPage::new(&languages.available, languages.system)),
        UiCommand::Players => players::show(false, tabs, shared),
        UiCommand::Map if tabs.shown().pages.top().is_some_and(|page| page.layer() == Layer::Map) => {
            tabs.pages().close_dialogs_and_map(shared)
        }
        UiCommand::Map => campaign::show_map(tabs, shared),
        UiCommand::Levels => campaign::choose_level(kind, None, tabs, shared),
        UiCommand::LevelsOf(kind, chapter) => campaign::choose_level(kind, chapter, tabs, shared),
        UiCommand::NextLevel => campaign::next_level(tabs, shared),
        UiCommand::Course(kind) => course::show_built_in(Some(kind), tabs, shared),
        UiCommand::NextLadder => course::show_built_in(None, tabs, shared),
        UiCommand::Editor => open_editor(tabs, shared),
        UiCommand::Homework => homework::show_tasks(tabs, shared),
        UiCommand::Task(index) => tabs.show_task(index, shared),
        UiCommand::HandIn => homework::hand_in(tabs, shared),
        UiCommand::CloseHomework => homework::offer_to_hand_in(AppAction::CloseHomeworkAnyway, shared),
        UiCommand::Open => shared.open(FileRequest::to_load(kind)),
        UiCommand::OpenPack => shared.open(FileRequest::to_load_pack(kind)),
        UiCommand::Program(command) => programs::run(command, tabs, shared),
        UiCommand::Copy => {
            if shared.outbox.copy(shown_level(tabs)) {
                shared.outbox.say(text::ui::COPIED);
            }
        }
        UiCommand::CopyLink => copy_link(shown_level(tabs), shared),
        UiCommand::Paste => shared.outbox.request(HostRequest::Paste),
        UiCommand::Game(command) => command_game(command, tabs, shared),
    }
}

/// Under an editor, what is saved or pictured is the level on the screen.
fn command_game(command: GameCommand, tabs: &mut Tabs, shared: &mut Shared) {
    let draft = tabs.shown().pages.iter().find_map(|page| page.shown_level());
    if let (Some(level), GameCommand::Save | GameCommand::Picture(_)) = (draft, command) {
        return tabs.shown().view.export_level(&level, command, shared);
    }
    tabs.pages().close_all(shared);
    tabs.shown_mut().view.command(command, shared);
}

/// The shown puzzle's editor, or else the first that there is.
fn open_editor(tabs: &mut Tabs, shared: &mut Shared) {
    if let Some(ban) = shared.frame.ban {
        return shared.outbox.refuse(ban.explanation());
    }
    let mut kinds = [tabs.showing()].into_iter().chain(PuzzleKind::ALL);
    let Some(kind) = kinds.find(|&kind| tabs.own[kind as usize].view.has_editor()) else { return };
    tabs.show(kind, shared);
    tabs.pages().close_all(shared);
    tabs.shown_mut().view.open_editor(shared);
}

/// The level on the screen. Its text names its puzzle if it could be taken for another's, which a very
/// long line cannot.
fn shown_level(tabs: &Tabs) -> String {
    let kind = tabs.showing();
    let tab = tabs.shown();
    if let Some(draft) = tab.pages.iter().find_map(|page| page.shown_level()) {
        return draft;
    }
    let text = tab.view.level().to_text();
    let is_long_line = text.len() as u64 > QUICK_BYTES && tab.view.level().lines().len() == 1;
    if is_long_line || recognise(&text, None) == Ok(kind) {
        text
    } else {
        format!("puzzle: {}\n{text}", kind.id())
    }
}

fn copy_link(level: String, shared: &mut Shared) {
    if level.len() > LINK_LIMIT {
        return shared.outbox.refuse(browser::TOO_LARGE_FOR_LINK);
    }
    shared.outbox.request(HostRequest::CopyLink(level));
    shared.outbox.say(browser::LINK_COPIED);
}
