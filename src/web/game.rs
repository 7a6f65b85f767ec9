//! The app in a page: events in, effects and pixels out.

use super::host::BrowserHost;
use super::protocol::{Answer, Effect, Event, OpeningFault, Setup, Tab};
use super::storage::{FileMap, KEPT};
use crate::game::records::Player;
use crate::gfx::damage::DamageTracker;
use crate::gfx::{Rect, pt};
use crate::host::{Host, JobFailure, Millis};
use crate::msg;
use crate::profile::load::Load;
use crate::puzzles::PuzzleKind;
use crate::store::files;
use crate::text::{Message, browser, files as file_text};
use crate::ui::{App, HostRequest, Input, MIN_HEIGHT, MIN_WIDTH, Options, Viewport};
use std::path::Path;
use std::rc::Rc;

/// The most that is opened at once, in mebibytes. `web/files.js` knows it too.
const OPENING_LIMIT: usize = 128;

pub struct Game {
    app: App,
    host: Rc<BrowserHost>,
    effects: Vec<Effect>,
    viewport: Viewport,
    canvas: DamageTracker,
    /// A canvas is cleared when it is resized.
    is_cleared: bool,
    is_full_screen: bool,
    /// As the page was last told.
    tab: Option<Tab>,
}

impl Game {
    pub fn new(setup: &Setup, files: Rc<dyn FileMap>) -> Game {
        let host = Rc::new(BrowserHost::new(setup, files));
        let is_first_visit = host.storage().list(Path::new(KEPT), 1).is_ok_and(|kept| kept.is_empty());
        let mut options =
            Options { player: setup.player.as_deref().map(Player::named), ..Options::default() };
        options.lang = setup.lang.as_deref().and_then(|code| options.languages.find(code));
        options
            .alerts
            .extend(setup.is_storage_blocked.then(|| msg!(file_text::CANNOT_SAVE, browser::STORAGE_BLOCKED)));
        let mut app = App::new(host.clone(), options);
        if is_first_visit && setup.is_touched {
            app.outbox().say(browser::HOW_TO_TOUCH);
        }
        // A page may fill the screen only in answer to a click.
        if app.settings().full_screen {
            app.note_full_screen(false);
        }
        Game {
            app,
            host,
            effects: Vec::new(),
            viewport: Viewport::new(MIN_WIDTH, MIN_HEIGHT),
            canvas: DamageTracker::default(),
            is_cleared: true,
            is_full_screen: false,
            tab: None,
        }
    }

    pub fn handle(&mut self, event: Event, now: Millis) -> Answer {
        for input in self.inputs(event) {
            self.app.handle(input, now);
        }
        while self.host.jobs.borrow_mut().take_ended_in_page() {
            self.app.handle(Input::Tick, now);
        }
        let mut effects = std::mem::take(&mut self.effects);
        effects.extend(self.app.take_requests().into_iter().filter_map(|request| self.effect_of(request)));
        effects.extend(self.host.jobs.borrow_mut().take_effects());
        effects.extend(self.host.storage.take_download().map(Effect::Download));
        if self.is_full_screen != self.app.settings().full_screen {
            self.is_full_screen = self.app.settings().full_screen;
            effects.push(Effect::FullScreen(self.is_full_screen));
        }
        let lang = self.app.lang();
        let tab = Tab {
            title: self.app.title(),
            lang: lang.code(),
            if_stopped: browser::STOPPED.get(lang),
            player: self.app.player().name().to_owned(),
        };
        if self.tab.as_ref() != Some(&tab) {
            effects.push(Effect::Tab(tab.clone()));
            self.tab = Some(tab);
        }
        Answer { effects, deadline: self.app.deadline() }
    }

    /// Does what is no input for the app, and returns the rest.
    fn inputs(&mut self, event: Event) -> Vec<Input> {
        let at = |x, y| self.viewport.to_canvas(pt(x, y));
        match event {
            Event::Press(x, y) => return vec![Input::Click(at(x, y))],
            Event::Drag(x, y) => return vec![Input::Drag(at(x, y))],
            Event::Release => return vec![Input::Release],
            Event::Hover(x, y) => return vec![Input::Hover(Some(at(x, y)))],
            Event::Leave => return vec![Input::Hover(None)],
            Event::Touch(touch, x, y) => return vec![Input::Touch(touch, at(x, y))],
            Event::Wheel(x, y) => return vec![Input::Wheel(pt(x.clamp(-20, 20), y.clamp(-20, 20)))],
            Event::Text { text, repeat } => {
                return text.chars().map(if repeat { Input::TextRepeat } else { Input::Text }).collect();
            }
            Event::Paste(text) => return vec![Input::Paste(text)],
            Event::Opened(paths) => return vec![Input::Dropped(paths)],
            Event::Resize { width, height, fingertip } => {
                self.viewport = Viewport::new(width, height);
                self.is_cleared = true;
                let fingertip = fingertip.map(|side| self.viewport.length_in_canvas(side));
                let canvas = self.viewport.canvas;
                return vec![Input::Resize { width: canvas.w, height: canvas.h, fingertip }];
            }
            Event::Key(key) => {
                self.effects.extend(key.press().map(|_| Effect::KeepKey));
                return Vec::from_iter(key.press().map(Input::Key));
            }
            Event::Describe => {
                let picture = self.app.picture();
                let placed = |(rect, text): (Rect, &str)| {
                    let Rect { x, y, w, h } = self.viewport.to_window(rect);
                    (text.to_owned(), [x, y, w, h])
                };
                let controls = picture.targets().iter().filter(|target| !target.shown.is_empty());
                self.effects.push(Effect::Screen {
                    texts: picture.texts().map(placed).collect(),
                    controls: controls.map(|target| placed((target.shown, &target.name))).collect(),
                });
                return Vec::new();
            }
            Event::JobProgress(id, permille) => {
                self.host.jobs.borrow().note_progress(id, permille);
                return Vec::new();
            }
            Event::JobEnded { id, reply, written } => {
                if self.host.jobs.borrow_mut().end(id, reply.ok_or(JobFailure::Panicked)) {
                    written.iter().for_each(|path| self.host.storage.note_written(Path::new(path)));
                }
            }
            Event::JobNotStarted(id) => _ = self.host.jobs.borrow_mut().end(id, Err(JobFailure::NotStarted)),
            Event::Link { level, puzzle } => self.open_link(level, puzzle.as_deref()),
            Event::NotOpened(name, fault) => {
                let cause = match fault {
                    OpeningFault::TooLarge => msg!(file_text::TOO_LARGE, OPENING_LIMIT),
                    OpeningFault::Unreadable => file_text::NOT_PERMITTED.into(),
                    OpeningFault::Empty => browser::EMPTY_FOLDER.into(),
                };
                self.app.outbox().refuse(files::in_file(Path::new(&name), cause));
            }
            Event::NotCopied => self.app.outbox().refuse(browser::NOT_COPIED),
            Event::FullScreen(is_on) => {
                self.is_full_screen = is_on;
                self.app.note_full_screen(is_on);
            }
            Event::Hide => self.effects.extend((!self.app.save_now()).then_some(Effect::Unsaved)),
            Event::Tick => {}
        }
        vec![Input::Tick]
    }

    /// A level that has been played before resumes, so that following a link twice loses nothing.
    fn open_link(&mut self, level: String, puzzle: Option<&str>) {
        let shown = PuzzleKind::ALL
            .into_iter()
            .find(|kind| puzzle.is_some_and(|name| name.eq_ignore_ascii_case(kind.id())));
        match (&*self.host as &dyn Host).run_now(Load::Text { text: level, shown }) {
            Ok(loaded) => self.app.start_with(loaded.resuming()),
            Err(cause) => self.app.outbox().refuse(Message::from(browser::BAD_LINK).then(cause)),
        }
    }

    /// Gives `put` each rectangle of the screen that has changed, as rows of red, green, blue and alpha.
    pub fn paint(&mut self, mut put: impl FnMut(Rect, &[u8])) {
        let viewport = self.viewport;
        let mut damaged: Vec<Rect> =
            self.canvas.show(self.app.picture()).into_iter().map(|rect| viewport.to_window(rect)).collect();
        if std::mem::take(&mut self.is_cleared) {
            damaged = vec![viewport.window];
        }
        damaged.dedup();
        for rect in damaged.into_iter().filter(|rect| !rect.is_empty()) {
            let mut pixels = Vec::with_capacity((4 * rect.w * rect.h) as usize);
            viewport.magnify(self.canvas.frame(), rect, |_, row| {
                pixels.extend(row.iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes()));
            });
            put(rect, &pixels);
        }
    }

    fn effect_of(&mut self, request: HostRequest) -> Option<Effect> {
        Some(match request {
            HostRequest::Copy(text) => Effect::Copy(text),
            HostRequest::CopyLink(level) => Effect::CopyLink(level),
            HostRequest::Paste => Effect::Paste,
            HostRequest::Sound(sound) => Effect::Sound(sound.notes()),
            HostRequest::Keyboard => {
                let field = self.app.picture().field().unwrap_or_default();
                Effect::Keyboard { field_bottom: self.viewport.to_window(field).bottom() }
            }
            HostRequest::Choose(selection) => Effect::Choose(selection),
            HostRequest::Quit => return None,
        })
    }
}
