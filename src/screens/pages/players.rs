//! Choosing who plays.

use crate::game::records::Player;
use crate::gfx::art::Icon;
use crate::gfx::font::shorten;
use crate::msg;
use crate::screens::desk::{Desk, Order};
use crate::screens::page::Page;
use crate::screens::widgets::{Button, ROW, TextField, Ui};
use crate::screens::{Input, Key};
use crate::text::{Message, input, ui as text};

const COLUMNS: usize = 3;
const ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Add,
    Choose(usize),
    Turn { forwards: bool },
}

pub struct Players {
    /// The guest comes first.
    known: Vec<Player>,
    name: TextField,
    page: usize,
}

impl Players {
    pub fn new(desk: &Desk) -> Players {
        let mut known = [vec![Player::default(), desk.player.clone()], desk.vault.players()].concat();
        known.sort_by_cached_key(|player| (player.name().to_lowercase(), player.clone()));
        known.dedup();
        Players { known, name: TextField::new(Player::NAME_LIMIT), page: 0 }
    }

    fn pages(&self) -> usize {
        self.known.len().div_ceil(COLUMNS * ROWS)
    }
}

impl Page for Players {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, desk: &Desk) {
        let mut inside =
            ui.dialog(desk.layout.body, (558, (ROWS as i32 + 2) * ROW + 8), text::PLAYERS, Action::Close);
        let mut top = inside.cut_top(ROW);
        ui.button(top.cut_right(186), Button::new(Action::Add, Icon::Plus, text::ADD_PLAYER));
        self.name.draw(ui.picture, top, text::YOUR_NAME.get(ui.lang), true);
        inside.cut_top(8);
        let foot = inside.cut_bottom(ROW);
        let shown = self.known.iter().enumerate().skip(self.page * COLUMNS * ROWS).take(COLUMNS * ROWS);
        for (place, (index, player)) in shown.enumerate() {
            let name = if player.is_guest() { text::GUEST.get(ui.lang) } else { player.name() };
            let button =
                Button::new(Action::Choose(index), Icon::Player, msg!(input::VERBATIM, shorten(name, 19)));
            ui.button(
                inside.cell(COLUMNS, ROWS, place),
                button.on(*player == desk.player).tip(msg!(text::PLAY_AS, name)),
            );
        }
        if self.pages() > 1 {
            let turn = |forwards, icon, tip| Button::icon(Action::Turn { forwards }, icon, tip);
            ui.buttons(
                foot,
                [turn(false, Icon::Left, text::PREVIOUS_PAGE), turn(true, Icon::Right, text::NEXT_PAGE)],
            );
        }
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Close => desk.close(),
            Action::Choose(index) => desk.leave(Order::SwitchTo(self.known[index].clone())),
            Action::Turn { forwards } => {
                self.page = (self.page + if forwards { 1 } else { self.pages() - 1 }) % self.pages()
            }
            Action::Add => {
                let typed = Player::named(&self.name.text());
                let same = self
                    .known
                    .iter()
                    .find(|known| known.name().to_lowercase() == typed.name().to_lowercase());
                match typed.is_guest() {
                    true => desk.refuse(text::PLAYERS_STATUS),
                    false => desk.leave(Order::SwitchTo(same.cloned().unwrap_or(typed))),
                }
            }
        }
    }

    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool {
        let is_entered = *input == Input::press(Key::Enter);
        if is_entered {
            self.act(Action::Add, desk);
        }
        is_entered || self.name.input(input, desk)
    }

    fn status(&self, _: &Desk) -> Message {
        text::PLAYERS_STATUS.into()
    }
}
