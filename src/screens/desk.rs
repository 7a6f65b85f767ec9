//! What every screen can reach: the clock, settings, records, and ways to ask for things.

use super::Opening;
use super::command::Command;
use super::layout::Layout;
use super::page::{AnyPage, Page, Sheet};
use super::pages::Confirm;
use super::robot::Workshop;
use crate::game::records::{Player, Record, Records};
use crate::game::{LevelId, Waker};
use crate::gfx::Pt;
use crate::puzzles::SeededRng;
use crate::store::levels::Chapter;
use crate::store::settings::Settings;
use crate::store::{Vault, files};
use crate::text::{self, Lang, Languages, Message};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// Milliseconds since the start.
pub type Millis = u64;

/// The time between two frames of a smooth animation.
pub const FRAME_TIME: Millis = 20;
/// The time between two looks at a long task's progress.
pub const PROGRESS_TIME: Millis = 150;
/// How long an alert stays, however fast the player goes on.
const ALERT_TIME: Millis = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Move,
    Refuse,
    Hint,
    Win,
}

/// What only the window system can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    /// Answer with an `Input::Paste`.
    Paste,
    Sound(Effect),
    Quit,
}

/// What only the app can do.
pub enum Order {
    Push(Box<dyn AnyPage>),
    /// Closes the top page.
    Close,
    Run(Command),
    Open(Opening),
    SwitchTo(Player),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub message: Message,
    pub is_warning: bool,
}

pub struct Desk {
    pub now: Millis,
    pub layout: Layout,
    pub pointer: Option<Pt>,
    pub lang: Lang,
    pub languages: Languages,
    pub system_lang: Lang,
    pub settings: Settings,
    pub player: Player,
    pub records: Records,
    pub vault: Vault,
    pub waker: Waker,
    pub rng: SeededRng,
    /// The folder of levels that was opened last.
    pub pack: Option<Chapter>,
    /// Where the file chooser was last.
    pub folder: PathBuf,
    /// The editor's maze, which outlives its page.
    pub workshop: Workshop,
    /// The answer to the player's last action.
    pub notice: Option<Notice>,
    /// News about files, oldest first, and when the first of them went up.
    pub alerts: (VecDeque<Message>, Millis),
    /// Set by a control that repeats while the button stays down.
    pub repeats: bool,
    /// Whether the input at hand comes from a key or button that is being held.
    pub is_repeat: bool,
    pub orders: VecDeque<Order>,
    pub requests: Vec<Request>,
}

impl Desk {
    pub fn say(&mut self, message: impl Into<Message>) {
        self.notice = Some(Notice { message: message.into(), is_warning: false });
    }

    pub fn refuse(&mut self, message: impl Into<Message>) {
        self.notice = Some(Notice { message: message.into(), is_warning: true });
        self.sound(Effect::Refuse);
    }

    pub fn alert(&mut self, message: Message) {
        if self.alerts.0.is_empty() {
            self.alerts.1 = self.now;
        }
        if !self.alerts.0.contains(&message) {
            self.alerts.0.push_back(message);
        }
    }

    /// The player has moved on, so what was said can go.
    pub fn clear_notices(&mut self) {
        self.notice = None;
        if self.now >= self.alerts.1 + ALERT_TIME {
            self.alerts.0.pop_front();
            self.alerts.1 = self.now;
        }
    }

    pub fn sound(&mut self, effect: Effect) {
        if self.settings.sound {
            self.requests.push(Request::Sound(effect));
        }
    }

    pub fn push(&mut self, page: impl Page) {
        self.orders.push_back(Order::Push(Box::new(Sheet::new(page))));
    }

    pub fn close(&mut self) {
        self.orders.push_back(Order::Close);
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        self.orders.push_back(Order::Run(command.into()));
    }

    /// Gives an order that ends this player's turn. The editor's unsaved work waits for their next
    /// one; where it cannot be kept, they are asked first.
    pub fn leave(&mut self, order: Order) {
        match self.workshop.is_unsaved() && !self.vault.can_keep() {
            true => self.push(Confirm::new(text::editor::DISCARD, |desk| desk.orders.push_back(order))),
            false => self.orders.push_back(order),
        }
    }

    /// Opens what could be read, or says why it could not.
    pub fn open(&mut self, opening: Result<Opening, Message>) {
        match opening {
            Ok(opening) => self.orders.push_back(Order::Open(opening)),
            Err(cause) => self.refuse(cause),
        }
    }

    /// Writes a file that the player has named, and says how it went.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> bool {
        let written = files::write_named(path, bytes);
        match &written {
            Ok(()) => self.say(crate::msg!(text::files::WRITTEN, files::name_of(path))),
            Err(cause) => self.refuse(cause.clone()),
        }
        written.is_ok()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.vault.store_settings(self.settings.clone());
    }

    pub fn record(&self, level: LevelId) -> Record {
        self.records.get(&self.player, level)
    }

    pub fn add_record(&mut self, level: LevelId, record: Record) {
        let mut news = Records::default();
        news.add(&self.player, level, record);
        self.records.merge(&news);
        self.vault.add_records(news);
    }

    /// The next multiple of `period`. It does not move when other events come in between.
    pub fn next_beat(&self, period: Millis) -> Millis {
        (self.now / period + 1) * period
    }
}
