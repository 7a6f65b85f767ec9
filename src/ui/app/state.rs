//! The window as a front end sees it: inputs in, and pictures and requests out.

use super::actions::{self, LanguageChoice};
use super::chrome::Chrome;
use super::opening::Opener;
use super::tabs::Tabs;
use super::{campaign, dropping, players};
use crate::game::records::Player;
use crate::gfx::palette::NIGHT;
use crate::gfx::{Picture, Rect, Theme};
use crate::host::{Host, Millis, Program};
use crate::msg;
use crate::profile::Profile;
use crate::profile::load::{Load, Loaded};
use crate::puzzles::PuzzleKind;
use crate::store::lab::Lab;
use crate::store::settings::Settings;
use crate::text::{self, Lang, Languages, Message, files, saving, ui};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::layout::{Display, Layout, USUAL_SIZE};
use crate::ui::outbox::{CLIPBOARD_LIMIT, HostRequest, Outbox};
use crate::ui::page::{Shared, StackChange};
use crate::ui::pointer::Pointer;
use crate::ui::{Input, KeyPress};
use std::path::PathBuf;
use std::rc::Rc;

/// Scrolling to a list's item can bring the focused control into reach, and that may be scrolled to in turn.
const MOST_DRAWINGS: usize = 3;

/// How the window is to start.
#[derive(Clone)]
pub struct Options {
    /// Nobody's games or records are read or written, until a player is chosen.
    pub is_ephemeral: bool,
    /// In place of whoever played last.
    pub player: Option<Player>,
    /// It goes before the lab's language, the settings and the system's language, in that order.
    pub lang: Option<Lang>,
    pub languages: Languages,
    /// What went wrong before there was a window to say it in.
    pub alerts: Vec<Message>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            is_ephemeral: false,
            player: None,
            lang: None,
            languages: Languages::built_in(),
            alerts: Vec::new(),
        }
    }
}

pub struct App {
    shared: Shared,
    tabs: Tabs,
    opener: Opener,
    languages: LanguageChoice,
    chrome: Chrome,
    pointer: Pointer,
    /// Whether a write of some work has failed, and not succeeded since.
    has_unsaved: bool,
    /// Controls know their places from the last drawing, so this is renewed before it is used.
    picture: Option<Picture>,
}

impl App {
    pub fn new(host: Rc<dyn Host>, options: Options) -> App {
        let lab = Lab::load(&*host, &options.languages);
        host.runner().use_tools_in(lab.tools_folder.as_deref());
        let languages = LanguageChoice {
            system: lab.language.unwrap_or_else(|| options.languages.first_of(host.locales())),
            imposed: options.lang.or(lab.language),
            available: options.languages,
        };
        let mut outbox = Outbox::default();
        options.alerts.into_iter().chain(lab.faults.clone()).for_each(|alert| outbox.alert(alert));
        let opener = Opener::new(lab.asks_for_name && !options.is_ephemeral);
        let profile = Profile::open(host.clone(), lab, options.is_ephemeral, options.player);
        let frame = FrameInfo {
            now: 0,
            layout: Layout::new(Display::of_size(USUAL_SIZE.0, USUAL_SIZE.1)),
            pointer: None,
            lang: languages.system,
            platform: host.platform(),
            ban: profile.help_ban(),
            input_is_repeat: false,
        };
        let mut shared = Shared { frame, outbox, profile, stack_changes: Vec::new() };
        let tabs = Tabs::open(&mut shared);
        let chrome = Chrome::default();
        let pointer = Pointer::default();
        let mut app =
            App { shared, tabs, opener, languages, chrome, pointer, has_unsaved: false, picture: None };
        campaign::welcome(&mut app.tabs, &mut app.shared);
        match app.opener.awaits_player() {
            true => players::show(true, &mut app.tabs, &mut app.shared),
            false => app.opener.begin_sitting(&mut app.tabs, &mut app.shared),
        }
        app.update();
        app
    }

    /// Turns to the puzzle that the command line has named.
    pub fn start_at(&mut self, kind: PuzzleKind) {
        self.opener.show(kind, &mut self.tabs, &mut self.shared);
        self.update();
    }

    /// Turns to what the command line or a link has given.
    pub fn start_with(&mut self, loaded: Loaded) {
        self.shared.outbox.clear_notices(self.shared.frame.now);
        self.opener.open(loaded, &mut self.tabs, &mut self.shared);
        self.update();
    }

    /// Asks whether to run what the command line has named.
    pub fn start_with_program(&mut self, program: Program, puzzle: Option<PuzzleKind>) {
        self.opener.offer_program(program, puzzle, &mut self.tabs, &mut self.shared);
        self.update();
    }

    /// Places are in the canvas's pixels, as those of [`App::picture`] are.
    pub fn handle(&mut self, input: Input, now: Millis) {
        let is_overdue = self.next_frame_at().is_some_and(|due| due <= now);
        self.shared.frame.now = self.shared.frame.now.max(now);
        if is_overdue && input != Input::Tick {
            // The input is meant for the board as it is by now.
            self.update();
        }
        let scale = self.shared.frame.layout.scale;
        for input in self.pointer.translate(input.map_place(|at| scale.undo_point(at)), now) {
            let pages = self.tabs.shown().pages.len();
            self.take(&input);
            let has_changed_page = !self.shared.stack_changes.is_empty();
            self.update();
            let has_changed_page = has_changed_page || pages != self.tabs.shown().pages.len();
            self.pointer.note_result(&input, self.shared.outbox.take_auto_repeat(), has_changed_page, now);
        }
    }

    fn take(&mut self, input: &Input) {
        if input.is_deliberate() {
            self.shared.outbox.clear_notices(self.shared.frame.now);
        }
        if input.is_deliberate() || matches!(input, Input::Held(_)) {
            self.picture();
        }
        let Shared { frame, outbox, .. } = &mut self.shared;
        frame.input_is_repeat = matches!(input, Input::Held(_) | Input::Key(KeyPress { repeat: true, .. }));
        match *input {
            // A resting pointer's tip would hide the status line from someone at the keys.
            Input::Key(_) | Input::Text(_) => frame.pointer = None,
            Input::Click(at) | Input::Drag(at) if !frame.layout.is_touched() => frame.pointer = Some(at),
            Input::Swipe { .. } => frame.pointer = None,
            Input::Hover(pointer) => frame.pointer = pointer,
            _ => {}
        }
        match input {
            Input::Tick => {}
            Input::Resize { width, height, fingertip } => {
                frame.layout.display.canvas = Rect::new(0, 0, *width, *height);
                frame.layout.display.fingertip = *fingertip;
            }
            Input::Quit => outbox.run(UiCommand::Quit),
            Input::Dropped(paths) => self.take_dropped(dropping::without_pictures(paths.clone())),
            Input::Paste(text) if text.is_empty() => outbox.refuse(ui::NOTHING_PASTED),
            Input::Paste(text) if text.len() > CLIPBOARD_LIMIT => {
                outbox.refuse(msg!(files::TOO_LARGE, CLIPBOARD_LIMIT >> 20))
            }
            _ => self.dispatch(input),
        }
    }

    fn dispatch(&mut self, input: &Input) {
        let shared = &mut self.shared;
        if self.chrome.input(input, shared) {
            shared.frame.pointer = None;
            return;
        }
        let shown = Some(self.tabs.showing());
        let tab = self.tabs.shown_mut();
        let (is_taken, shortcut) = match tab.pages.top_mut() {
            Some(page) => (page.input(input, shared), UiCommand::anywhere(input)),
            None => (tab.view.input(input, shared), UiCommand::anywhere(input).or(UiCommand::in_play(input))),
        };
        match (input, shortcut) {
            _ if is_taken => {}
            (_, Some(command)) => shared.outbox.run(command),
            (Input::Paste(text), _) => shared.outbox.open(Load::Text { text: text.clone(), shown }),
            _ => {}
        }
    }

    /// The top page is offered each of them first.
    fn take_dropped(&mut self, mut paths: Vec<PathBuf>) {
        if let Some(gradebook) = dropping::gradebook_of(&paths) {
            return self.shared.outbox.open(gradebook);
        }
        paths.retain(|path| {
            let is_taken =
                self.tabs.pages().top_mut().is_some_and(|page| page.take_dropped(path, &mut self.shared));
            self.update();
            !is_taken
        });
        match dropping::actions_for(&paths, self.tabs.showing(), &*self.shared.profile.host) {
            Ok(actions) => actions.into_iter().for_each(|action| self.shared.outbox.ask(action)),
            Err(cause) => self.shared.outbox.refuse(cause),
        }
    }

    /// Carries out what is asked for, and lets every tab catch up with the clock and with its jobs.
    fn update(&mut self) {
        self.picture = None;
        self.update_files();
        self.opener.update(&mut self.tabs, &mut self.shared);
        self.execute_all();
        loop {
            self.tabs.update(&mut self.shared);
            if !self.execute_all() {
                break;
            }
        }
        self.update_files();
        self.shared.outbox.note_time(self.shared.frame.now);
    }

    fn update_files(&mut self) {
        let Shared { frame, outbox, profile, .. } = &mut self.shared;
        outbox.tell(profile.update(frame.now));
        let has_unsaved = profile.saver.unsaved().is_some();
        if self.has_unsaved && !has_unsaved {
            outbox.say(saving::SAVED_AGAIN);
        }
        self.has_unsaved = has_unsaved;
        frame.layout = Layout::new(Display { text_size: profile.settings.text_size, ..frame.layout.display });
        frame.lang =
            self.languages.current(profile.settings.language.as_deref()).by_touch(frame.layout.is_touched());
    }

    /// Says whether there was anything to do.
    fn execute_all(&mut self) -> bool {
        let App { shared, tabs, opener, languages, .. } = self;
        let mut has_worked = false;
        loop {
            shared.frame.ban = shared.profile.help_ban();
            if !shared.stack_changes.is_empty() {
                let change = shared.stack_changes.remove(0);
                if matches!(change, StackChange::Open(..)) {
                    tabs.shown_mut().view.suspend(shared);
                }
                tabs.pages().change(change, shared);
            } else if let Some(action) = shared.outbox.take_action() {
                actions::execute(action, opener, languages, tabs, shared);
            } else {
                return has_worked;
            }
            has_worked = true;
        }
    }

    pub fn picture(&mut self) -> &Picture {
        let picture = self.picture.take().unwrap_or_else(|| self.draw(MOST_DRAWINGS));
        self.picture.insert(picture)
    }

    fn draw(&mut self, drawings_left: usize) -> Picture {
        let shared = &self.shared;
        let Layout { display, scale, body, .. } = shared.frame.layout;
        let theme = if shared.profile.settings.light_theme { Theme::Light } else { Theme::Dark };
        let mut picture = Picture::styled(display.canvas.w, display.canvas.h, NIGHT, scale, theme);
        let tab = self.tabs.shown_mut();
        let is_outdated = picture.clipped(body, |picture| {
            let is_game_outdated =
                tab.pages.are_all_dialogs() && tab.view.draw(picture, shared, tab.pages.is_empty());
            tab.pages.draw(picture, shared) || is_game_outdated
        });
        if is_outdated && drawings_left > 1 {
            return self.draw(drawings_left - 1);
        }
        let status = match tab.pages.top() {
            _ if self.opener.is_loading() => ui::OPENING.into(),
            Some(page) => page.status(&shared.frame),
            None => tab.view.status(shared),
        };
        self.chrome.draw(&mut picture, &self.tabs, status, shared);
        picture
    }

    /// For a front end that may be closed without warning. Says whether nothing would be lost.
    pub fn save_now(&mut self) -> bool {
        self.picture = None;
        players::save_everything(&mut self.tabs, &mut self.shared).is_none()
    }

    pub fn showing(&self) -> PuzzleKind {
        self.tabs.showing()
    }

    pub fn player(&self) -> &Player {
        self.shared.profile.player.name()
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.profile.settings
    }

    /// For a front end that knows better.
    pub fn note_full_screen(&mut self, is_on: bool) {
        self.shared.profile.settings.change(|settings| settings.full_screen = is_on);
        self.update();
    }

    pub fn lang(&self) -> Lang {
        self.shared.frame.lang
    }

    pub fn title(&self) -> String {
        let name = if self.tabs.is_at_map() { text::campaign::MAP } else { self.showing().name() };
        format!("Quadrille - {}", name.get(self.lang()))
    }

    /// For what the front end has to tell the player.
    pub fn outbox(&mut self) -> &mut Outbox {
        self.picture = None;
        &mut self.shared.outbox
    }

    pub fn take_requests(&mut self) -> Vec<HostRequest> {
        let mut requests = self.shared.outbox.take_requests();
        requests.retain(|request| self.settings().sound || !matches!(request, HostRequest::Sound(_)));
        requests
    }

    /// A puzzle's whole history, as it would be saved.
    pub fn save_of(&self, kind: PuzzleKind) -> String {
        self.tabs.own[kind as usize].view.to_save(self.player())
    }

    /// When the picture next changes by itself.
    pub fn next_frame_at(&self) -> Option<Millis> {
        let tab = self.tabs.shown();
        let frame = &self.shared.frame;
        let own = tab.pages.top().map_or_else(|| tab.view.deadline(frame), |page| page.deadline(frame));
        own.into_iter().chain(self.pointer.deadline()).min()
    }

    /// When a tick is next needed, for the picture or for saving. With none, the window can sleep.
    pub fn deadline(&self) -> Option<Millis> {
        self.next_frame_at().into_iter().chain(self.shared.profile.saver.deadline()).min()
    }
}
