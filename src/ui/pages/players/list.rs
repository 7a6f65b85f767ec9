//! The list of names.

use super::rename::Rename;
use super::search::{begins_words_of, same_name};
use crate::game::records::Player;
use crate::gfx::art::Icon;
use crate::gfx::font::{legible_names, shorten};
use crate::gfx::palette::SILVER;
use crate::gfx::{Font, Rect};
use crate::msg;
use crate::store::{PlayerChange, PlayerList, Profile, plain_words};
use crate::text::{Message, lab as text, ui as common};
use crate::ui::outbox::AppAction;
use crate::ui::page::{Page, PageContext};
use crate::ui::pages::Confirm;
use crate::ui::widgets::{Button, Emphasis, ROW, TextField, Ui};
use crate::ui::{Input, Key};
use std::rc::Rc;

const WIDTH: i32 = 608;
const COLUMNS: usize = 3;
const LEAST_ROWS: usize = 4;
const GAP: i32 = 6;
const PAGE_BUTTON_WIDTH: i32 = 32;

/// What choosing a name does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Play,
    Rename,
    Remove,
    Restore,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Enter,
    Guest,
    /// By its place among the names that are shown, on all pages.
    Choose(usize),
    Page(usize),
    Turn {
        forwards: bool,
    },
    Toggle(Mode),
}

pub struct Players {
    list: PlayerList,
    /// The lab's names, which only its file can change.
    listed: Vec<Player>,
    /// Set if this is the question at the start.
    asking: Option<Rc<()>>,
    mode: Mode,
    typed: TextField,
    /// The names that suit the mode and what is typed.
    shown: Vec<Player>,
    page: usize,
    /// As last drawn.
    page_size: usize,
}

impl Players {
    pub fn new(profile: &Profile, asking: Option<Rc<()>>) -> Players {
        let mut list = profile.players();
        for players in [&mut list.present, &mut list.removed] {
            players.sort_by_cached_key(|player| plain_words(player.name()));
        }
        Players {
            shown: list.present.clone(),
            list,
            listed: profile.lab().names.clone(),
            asking,
            mode: Mode::Play,
            typed: TextField::new(Player::NAME_LIMIT),
            page: 0,
            page_size: COLUMNS * LEAST_ROWS,
        }
    }

    fn filter(&mut self) {
        let all = if self.mode == Mode::Restore { &self.list.removed } else { &self.list.present };
        let typed = self.typed.text();
        let suits = |player: &&Player| {
            (self.mode == Mode::Play || !self.listed.contains(player))
                && begins_words_of(&typed, player.name())
        };
        (self.shown, self.page) = (all.iter().filter(suits).cloned().collect(), 0);
    }

    fn pages(&self) -> usize {
        self.shown.len().div_ceil(self.page_size).max(1)
    }

    /// Whom Enter chooses. Without a lab's list, a part of a name is somebody's new name.
    fn meant(&self) -> Option<&Player> {
        let typed = Player::named(&self.typed.text());
        let completes = self.mode != Mode::Play || !self.listed.is_empty();
        let removed = self.list.removed.iter().filter(|_| self.mode == Mode::Play);
        let only = self.shown.first().filter(|_| self.shown.len() == 1 && completes && !typed.is_guest());
        same_name(self.shown.iter().chain(removed), &typed).or(only)
    }

    fn choose(&self, player: Player, cx: &mut PageContext) {
        match self.mode {
            Mode::Play => cx.outbox.ask(AppAction::ChoosePlayer(player)),
            Mode::Rename => cx.push(Rename::new(player)),
            Mode::Remove => {
                let question = msg!(text::REMOVE_QUESTION, player.name());
                let remove = AppAction::ChangePlayer(PlayerChange::Remove(player));
                cx.push(Confirm::new(question, |cx| cx.outbox.ask(remove)).unhurried(cx.frame.now));
            }
            Mode::Restore => cx.outbox.ask(AppAction::ChangePlayer(PlayerChange::Restore(player))),
        }
    }

    fn enter(&self, cx: &mut PageContext) {
        let typed = Player::named(&self.typed.text());
        match self.meant() {
            Some(player) => self.choose(player.clone(), cx),
            None if typed.is_guest() || self.mode != Mode::Play => cx.outbox.refuse(self.status()),
            None if self.listed.is_empty() => self.choose(typed, cx),
            None if !self.shown.is_empty() => cx.outbox.refuse(text::SEVERAL_NAMES),
            None => cx.push(Confirm::new(msg!(text::NEW_NAME_QUESTION, typed.name()), |cx| {
                cx.outbox.ask(AppAction::ChoosePlayer(typed))
            })),
        }
    }

    fn draw_names(&self, ui: &mut Ui<Action>, area: Rect, profile: &Profile) {
        if self.shown.is_empty() && !self.typed.text().is_empty() {
            ui.label(Rect { h: ROW, ..area }, text::NO_SUCH_NAME, SILVER);
        }
        let meant = self.meant();
        let so_far = self.shown.iter().take((self.page + 1) * self.page_size);
        let labels = legible_names(so_far.map(|player| player.name().to_owned()));
        let names = self.shown.iter().enumerate().skip(self.page * self.page_size).take(self.page_size);
        for (place, (index, player)) in names.enumerate() {
            let (cell, name) = (area.cell(COLUMNS, self.page_size / COLUMNS, place), player.name());
            let label = Message::text(shorten(&labels[index], Font::Small.columns(cell.w - 10)));
            let tip = if self.mode == Mode::Play {
                msg!(common::PLAY_AS, name)
            } else {
                Message::labelled(name, self.status())
            };
            let emphasis = if meant == Some(player) { Emphasis::Next } else { Emphasis::Plain };
            let is_playing = player == profile.player() && meant != Some(player);
            ui.button(
                cell,
                Button::text(Action::Choose(index), label).emphasis(emphasis).on(is_playing).tip(tip),
            );
        }
    }

    /// Each page's button shows how its first name begins.
    fn draw_pages(&self, ui: &mut Ui<Action>, mut row: Rect) {
        let turn = |forwards, icon, tip| Button::icon(Action::Turn { forwards }, icon, tip);
        ui.button(row.cut_left(ROW), turn(false, Icon::Left, common::PREVIOUS_PAGE));
        let next = row.cut_right(ROW);
        let count = self.pages().min((row.w / PAGE_BUTTON_WIDTH) as usize);
        let first = self.page.saturating_sub(count / 2).min(self.pages() - count);
        let button = |page: usize| {
            let names = &self.shown[page * self.page_size..self.shown.len().min((page + 1) * self.page_size)];
            let start: String = names[0].name().chars().take(2).collect();
            let range = format!("{} - {}", names[0].name(), names[names.len() - 1].name());
            let button = Button::text(Action::Page(page), Message::text(start)).emphasis(Emphasis::Quiet);
            button.on(page == self.page).tip(Message::text(range))
        };
        ui.buttons(row, (first..first + count).map(button));
        ui.button(next, turn(true, Icon::Right, common::NEXT_PAGE));
    }

    fn draw_foot(&self, ui: &mut Ui<Action>, row: Rect, profile: &Profile) {
        let has_own = self.list.present.len() > self.listed.len();
        let tool = |mode, icon, label, tip, is_enabled| {
            let button = Button::new(Action::Toggle(mode), icon, label).emphasis(Emphasis::Quiet);
            button.on(self.mode == mode).enabled(is_enabled).tip(tip)
        };
        let guest = Button::new(Action::Guest, Icon::Player, common::GUEST).tip(text::GUEST_TIP);
        ui.buttons(
            row,
            [
                guest.on(profile.player().is_guest() && self.asking.is_none()),
                tool(Mode::Rename, Icon::Pencil, text::RENAME, text::CHOOSE_TO_RENAME, has_own),
                tool(Mode::Remove, Icon::Eraser, text::REMOVE, text::CHOOSE_TO_REMOVE, has_own),
                tool(
                    Mode::Restore,
                    Icon::Undo,
                    text::RESTORE,
                    text::CHOOSE_TO_RESTORE,
                    !self.list.removed.is_empty(),
                ),
            ],
        );
    }
}

impl Page for Players {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        // The size follows the whole list, so that nothing jumps while a name is typed.
        let wanted = self.list.present.len().max(self.list.removed.len()).div_ceil(COLUMNS).max(LEAST_ROWS);
        let room = ((ui.dialog_room().1 - 2 * (ROW + GAP)) / ROW) as usize;
        let (rows, page_rows) = if wanted > room { (room - 1, 1) } else { (wanted, 0) };
        self.page_size = rows * COLUMNS;
        self.page = self.page.min(self.pages() - 1);
        let title = if self.asking.is_some() { text::WHO_IS_PLAYING } else { common::PLAYERS };
        let mut inside =
            ui.dialog((WIDTH, (rows + page_rows + 2) as i32 * ROW + 2 * GAP), title, Action::Close);
        let (mut top, foot) = (inside.cut_top(ROW), inside.cut_bottom(ROW));
        if self.mode == Mode::Play {
            ui.button(top.cut_right(top.w / 3), Button::new(Action::Enter, Icon::Play, common::ADD_PLAYER));
        }
        self.typed.draw(ui.picture, top, common::YOUR_NAME.get(ui.lang), true);
        let mut middle = inside.pad(0, GAP);
        self.draw_names(ui, middle.cut_top(rows as i32 * ROW), profile);
        if self.pages() > 1 {
            self.draw_pages(ui, middle);
        }
        self.draw_foot(ui, foot, profile);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Enter => self.enter(cx),
            Action::Guest => cx.outbox.ask(AppAction::ChoosePlayer(Player::default())),
            Action::Choose(index) => {
                self.shown.get(index).into_iter().for_each(|player| self.choose(player.clone(), cx))
            }
            Action::Page(page) => self.page = page,
            Action::Turn { forwards } => {
                self.page = (self.page + if forwards { 1 } else { self.pages() - 1 }) % self.pages()
            }
            Action::Toggle(mode) => {
                self.mode = if self.mode == mode { Mode::Play } else { mode };
                self.typed.set("");
                self.filter();
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let before = self.typed.text();
        match input.key() {
            _ if *input == Input::press(Key::Enter) => self.enter(cx),
            Some(key @ (Key::PageDown | Key::PageUp)) => {
                self.act(Action::Turn { forwards: key == Key::PageDown }, cx)
            }
            Some(Key::Escape) if self.mode != Mode::Play => self.act(Action::Toggle(self.mode), cx),
            _ if !self.typed.input(input, cx.outbox) => return false,
            _ if self.typed.text() != before => self.filter(),
            _ => {}
        }
        true
    }

    fn status(&self) -> Message {
        match self.mode {
            Mode::Play => common::PLAYERS_STATUS.into(),
            Mode::Rename => text::CHOOSE_TO_RENAME.into(),
            Mode::Remove => text::CHOOSE_TO_REMOVE.into(),
            Mode::Restore => text::CHOOSE_TO_RESTORE.into(),
        }
    }
}
