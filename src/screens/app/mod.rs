//! The whole window: four tables, the pages over them, and the way from an input to each.

mod chrome;
mod opening;
mod players;

pub use opening::Opening;

use super::command::Command;
use super::desk::{Desk, Millis, Order, Request};
use super::layout::{Layout, MIN_HEIGHT, MIN_WIDTH};
use super::page::AnyPage;
use super::pages::{FileChooser, Help, Levels, Menu, Players, SettingsPage};
use super::robot::{Editor, Workshop};
use super::table::AnyTable;
use super::widgets::{Controls, Reaction};
use super::{Input, KeyPress};
use crate::game::Waker;
use crate::game::records::Player;
use crate::gfx::palette::NIGHT;
use crate::gfx::{Picture, Pt};
use crate::puzzles::{PuzzleKind, SeededRng};
use crate::store::settings::Settings;
use crate::store::{Folders, Session, Vault};
use crate::text::{Lang, Languages, Message, ui as text};

/// How long a button is held before it repeats, and then between repeats.
const HOLD_TIMES: (Millis, Millis) = (400, 60);

const DOUBLE_CLICK: Millis = 350;

/// One puzzle's tab.
struct Tab {
    table: Box<dyn AnyTable>,
    pages: Vec<Box<dyn AnyPage>>,
}

pub struct App {
    desk: Desk,
    tabs: Vec<Tab>,
    session: Session,
    chrome: Controls<Command>,
    /// Where the button is held on a control that repeats, and when it next does.
    hold: Option<(Pt, Millis)>,
    /// The last click, if it closed a page. The second half of a double click is not for the board.
    closing_click: Option<(Pt, Millis)>,
    /// Controls know their places from the last drawing, so this is renewed before it is used.
    picture: Option<Picture>,
}

impl App {
    /// `lang` overrides the settings, which override the locale. `seed` feeds the box colours
    /// and the random levels.
    pub fn new(
        folders: Folders,
        is_fresh: bool,
        lang: Option<Lang>,
        (languages, system_lang): (Languages, Lang),
        seed: u64,
        waker: Waker,
    ) -> App {
        let vault = Vault::open(folders, is_fresh, waker.clone());
        let settings = vault.load_settings();
        let desk = Desk {
            now: 0,
            layout: Layout::new(MIN_WIDTH, MIN_HEIGHT),
            pointer: None,
            lang: lang.or_else(|| languages.find(settings.language.as_deref()?)).unwrap_or(system_lang),
            languages,
            system_lang,
            player: if is_fresh { Player::default() } else { settings.player.clone() },
            records: Default::default(),
            folder: vault.folders.working.clone(),
            settings,
            vault,
            waker,
            rng: SeededRng::new(seed),
            pack: None,
            workshop: Workshop::default(),
            notice: None,
            alerts: Default::default(),
            repeats: false,
            is_repeat: false,
            orders: Default::default(),
            requests: Vec::new(),
        };
        let session = Session::default();
        let mut app = App {
            desk,
            tabs: Vec::new(),
            session,
            chrome: Controls::default(),
            hold: None,
            closing_click: None,
            picture: None,
        };
        app.seat_player();
        app
    }

    pub fn alert(&mut self, message: Message) {
        self.desk.alert(message);
    }

    pub fn showing(&self) -> PuzzleKind {
        self.session.showing
    }

    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    pub fn title(&self) -> String {
        format!("Quadrille - {}", self.showing().name().get(self.desk.lang))
    }

    /// Tells the player of a fault in the window system.
    pub fn report(&mut self, message: Message) {
        self.desk.refuse(message);
        self.picture = None;
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.desk.requests)
    }

    /// A puzzle's whole history, as it would be saved.
    pub fn save_of(&self, kind: PuzzleKind) -> String {
        self.tabs[kind as usize].table.to_save(&self.desk)
    }

    /// When an [`Input::Tick`] is next needed. With none, the window can sleep.
    pub fn deadline(&self) -> Option<Millis> {
        let tab = &self.tabs[self.showing() as usize];
        let own =
            tab.pages.last().map_or_else(|| tab.table.deadline(&self.desk), |page| page.deadline(&self.desk));
        own.into_iter().chain(self.hold.map(|(_, due)| due)).min()
    }

    pub fn picture(&mut self) -> &Picture {
        let picture = self.picture.take().unwrap_or_else(|| self.draw());
        self.picture.insert(picture)
    }

    fn draw(&mut self) -> Picture {
        let canvas = self.desk.layout.canvas();
        let mut picture = Picture::new(canvas.w, canvas.h, NIGHT);
        let Tab { table, pages } = &mut self.tabs[self.session.showing as usize];
        let (count, backdrop) = (pages.len(), pages.iter().rposition(|page| page.is_opaque()));
        picture.clipped(self.desk.layout.body, |picture| {
            if backdrop.is_none() {
                table.draw(picture, &self.desk, count == 0);
            }
            for (index, page) in pages.iter_mut().enumerate().skip(backdrop.unwrap_or(0)) {
                page.draw(picture, &self.desk, index + 1 == count);
            }
        });
        self.draw_tabs(&mut picture);
        self.draw_status(&mut picture);
        picture
    }

    pub fn handle(&mut self, input: Input, now: Millis) {
        self.desk.now = self.desk.now.max(now);
        self.update();
        if input.is_deliberate() {
            self.desk.clear_notices();
            self.picture();
        }
        self.desk.is_repeat = matches!(input, Input::Tick | Input::Key(KeyPress { repeat: true, .. }));
        if matches!(input, Input::Key(_) | Input::Text(_)) {
            // A resting pointer's tip would hide the status line from someone at the keys.
            self.desk.pointer = None;
        }
        let pages = self.tabs[self.showing() as usize].pages.len();
        let is_echo = |(place, time): (Pt, Millis)| input == Input::Click(place) && now < time + DOUBLE_CLICK;
        match input {
            _ if self.closing_click.is_some_and(is_echo) => self.closing_click = None,
            Input::Resize(width, height) => self.desk.layout = Layout::new(width, height),
            Input::Hover(pointer) => self.desk.pointer = pointer,
            Input::Quit => self.desk.run(Command::Quit),
            Input::Dropped(ref path) => self.desk.open(Opening::file(path, self.showing())),
            Input::Tick => {
                if let Some((at, _)) = self.hold.take_if(|(_, due)| *due <= now) {
                    self.picture();
                    self.press(&Input::Held(at), at, HOLD_TIMES.1);
                }
            }
            Input::Click(at) => self.press(&input, at, HOLD_TIMES.0),
            Input::Drag(at) => {
                self.desk.pointer = Some(at);
                self.hold = self.hold.map(|(_, due)| (at, due));
                self.dispatch(&input);
            }
            _ => {
                self.hold = self.hold.filter(|_| input != Input::Release);
                self.dispatch(&input);
            }
        }
        self.update();
        if let Input::Click(at) = input {
            self.closing_click =
                (self.tabs[self.showing() as usize].pages.len() < pages).then_some((at, now));
        }
        self.picture = None;
    }

    fn press(&mut self, input: &Input, at: Pt, delay: Millis) {
        (self.desk.pointer, self.desk.repeats) = (Some(at), false);
        match self.chrome.input(input, &mut self.desk) {
            Reaction::Chosen(command) => {
                self.desk.pointer = None;
                self.desk.run(command);
            }
            _ => self.dispatch(input),
        }
        self.hold = self.desk.repeats.then_some((at, self.desk.now + delay));
    }

    fn dispatch(&mut self, input: &Input) {
        let (Tab { table, pages }, desk) = (&mut self.tabs[self.session.showing as usize], &mut self.desk);
        if let Input::Paste(pasted) = input
            && pasted.len() > opening::PASTE_LIMIT
        {
            return desk.refuse(crate::msg!(crate::text::files::TOO_LARGE, opening::PASTE_LIMIT >> 20));
        }
        let is_taken = match pages.last_mut() {
            Some(page) => page.input(input, desk),
            None => table.input(input, desk),
        };
        let shortcut =
            Command::anywhere(input).or_else(|| Command::in_play(input).filter(|_| pages.is_empty()));
        match (input, shortcut) {
            _ if is_taken => {}
            (_, Some(command)) => desk.run(command),
            (Input::Paste(pasted), _) => desk.open(Opening::text(pasted.clone(), None, self.session.showing)),
            _ => {}
        }
    }

    /// Carries out orders, and lets what is shown catch up with the clock and the other threads.
    fn update(&mut self) {
        loop {
            while let Some(order) = self.desk.orders.pop_front() {
                self.obey(order);
            }
            let Tab { table, pages } = &mut self.tabs[self.session.showing as usize];
            match pages.last_mut() {
                Some(page) => page.update(&mut self.desk),
                None => table.update(&mut self.desk),
            }
            if self.desk.orders.is_empty() {
                break;
            }
        }
        for notice in self.desk.vault.take_notices() {
            self.desk.alert(notice);
        }
    }

    fn obey(&mut self, order: Order) {
        let Tab { table, pages } = &mut self.tabs[self.session.showing as usize];
        match order {
            Order::Push(page) => {
                table.suspend(&mut self.desk);
                pages.push(page);
            }
            Order::Close => drop(pages.pop()),
            Order::Run(command) => self.run(command),
            Order::Open(opening) => self.open(opening),
            Order::SwitchTo(player) => self.switch_to(player),
            Order::Quit => {
                table.suspend(&mut self.desk);
                self.desk.requests.push(Request::Quit);
            }
        }
        self.picture = None;
    }

    fn close_dialogs(&mut self) {
        self.tabs[self.session.showing as usize].pages.retain(|page| !page.is_dialog());
    }

    fn show(&mut self, kind: PuzzleKind) {
        self.close_dialogs();
        if kind != self.showing() {
            self.tabs[self.session.showing as usize].table.suspend(&mut self.desk);
            self.session.showing = kind;
            self.desk.vault.store_session(self.session.clone());
        }
    }

    fn run(&mut self, command: Command) {
        let (kind, count) = (self.showing(), PuzzleKind::ALL.len());
        if matches!(
            command,
            Command::Menu | Command::Help | Command::Settings | Command::Players | Command::Quit
        ) {
            self.close_dialogs();
        }
        let (Tab { table, pages }, desk) = (&mut self.tabs[kind as usize], &mut self.desk);
        match command {
            Command::Show(kind) => self.show(kind),
            Command::NextPuzzle => self.show(PuzzleKind::ALL[(kind as usize + 1) % count]),
            Command::PreviousPuzzle => self.show(PuzzleKind::ALL[(kind as usize + count - 1) % count]),
            Command::FullScreen => desk.change_settings(|settings| settings.full_screen ^= true),
            Command::Quit => desk.leave(Order::Quit),
            Command::Menu => desk.push(Menu::default()),
            Command::Help => desk.push(Help::new(kind, table.help())),
            Command::Settings => desk.push(SettingsPage::default()),
            Command::Players => desk.push(Players::new(desk)),
            Command::Levels => desk.push(Levels::new(kind, table.setup(), desk)),
            Command::Editor => {
                self.show(PuzzleKind::Robot);
                let Tab { table, pages } = &mut self.tabs[PuzzleKind::Robot as usize];
                pages.clear();
                let editor = Editor::new(table.setup(), &mut self.desk);
                self.desk.push(editor);
            }
            Command::Open | Command::OpenPack => {
                let chooser = FileChooser::open(desk, command == Command::OpenPack, move |path, desk| {
                    let opening = Opening::file(path, kind);
                    let is_open = opening.is_ok();
                    desk.open(opening);
                    is_open
                });
                desk.push(chooser);
            }
            Command::Copy => {
                desk.requests.push(Request::Copy(opening::shareable_text(kind, &table.setup().level)));
                desk.say(text::COPIED);
            }
            Command::Paste => desk.requests.push(Request::Paste),
            Command::Game(command) => {
                pages.clear();
                table.command(command, desk);
            }
        }
    }
}
