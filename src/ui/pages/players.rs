//! Choosing who plays.

use crate::game::records::Player;
use crate::gfx::art::Icon;
use crate::gfx::font::shorten;
use crate::gfx::{Font, TILE};
use crate::msg;
use crate::store::Profile;
use crate::text::{Message, ui as text};
use crate::ui::outbox::{AppAction, Leaving};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, TextField, Ui};
use crate::ui::{Input, Key};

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
    pub fn new(profile: &Profile) -> Players {
        let mut known = [vec![Player::default(), profile.player().clone()], profile.named_players()].concat();
        known.sort_by_cached_key(|player| (player.name().to_lowercase(), player.clone()));
        known.dedup();
        Players { known, name: TextField::new(Player::NAME_LIMIT), page: 0 }
    }

    fn pages(&self) -> usize {
        self.known.len().div_ceil(COLUMNS * ROWS)
    }
}

fn switch_to(player: Player, cx: &mut PageContext) {
    cx.outbox.ask(AppAction::Leave(Leaving::SwitchTo(player)));
}

impl Page for Players {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut inside = ui.dialog((558, (ROWS as i32 + 2) * ROW + 8), text::PLAYERS, Action::Close);
        let mut top = inside.cut_top(ROW);
        ui.button(top.cut_right(186), Button::new(Action::Add, Icon::Plus, text::ADD_PLAYER));
        self.name.draw(ui.picture, top, text::YOUR_NAME.get(ui.lang), true);
        inside.cut_top(8);
        let foot = inside.cut_bottom(ROW);
        let shown = self.known.iter().enumerate().skip(self.page * COLUMNS * ROWS).take(COLUMNS * ROWS);
        for (place, (index, player)) in shown.enumerate() {
            let name = if player.is_guest() { text::GUEST.get(ui.lang) } else { player.name() };
            let cell = inside.cell(COLUMNS, ROWS, place);
            let label = Message::text(shorten(name, Font::Normal.columns(cell.w - TILE - 10)));
            let button = Button::new(Action::Choose(index), Icon::Player, label);
            ui.button(cell, button.on(player == profile.player()).tip(msg!(text::PLAY_AS, name)));
        }
        if self.pages() > 1 {
            let turn = |forwards, icon, tip| Button::icon(Action::Turn { forwards }, icon, tip);
            ui.buttons(
                foot,
                [turn(false, Icon::Left, text::PREVIOUS_PAGE), turn(true, Icon::Right, text::NEXT_PAGE)],
            );
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Choose(index) => switch_to(self.known[index].clone(), cx),
            Action::Turn { forwards } => {
                self.page = (self.page + if forwards { 1 } else { self.pages() - 1 }) % self.pages()
            }
            Action::Add => {
                let typed = Player::named(&self.name.text());
                let same = self
                    .known
                    .iter()
                    .find(|known| known.name().to_lowercase() == typed.name().to_lowercase());
                if typed.is_guest() {
                    cx.outbox.refuse(text::PLAYERS_STATUS);
                } else {
                    switch_to(same.cloned().unwrap_or(typed), cx);
                }
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let is_entered = *input == Input::press(Key::Enter);
        if is_entered {
            self.act(Action::Add, cx);
        }
        is_entered || self.name.input(input, cx.outbox)
    }

    fn status(&self) -> Message {
        text::PLAYERS_STATUS.into()
    }
}
