//! The main menu.

use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::export::Format;
use crate::gfx::palette::SILVER;
use crate::screens::command::{Command, GameCommand};
use crate::screens::desk::Desk;
use crate::screens::page::Page;
use crate::screens::widgets::{Button, ROW, Ui};
use crate::text::{Message, Phrase, ui as text};

const ITEMS: [(Command, Icon, &Phrase, &str); 12] = [
    (Command::Game(GameCommand::Save), Icon::Disk, text::SAVE_GAME, "Ctrl+S"),
    (Command::Open, Icon::File, text::OPEN_FILE, "Ctrl+O"),
    (Command::OpenPack, Icon::Folder, text::OPEN_PACK, ""),
    (Command::Game(GameCommand::Replay), Icon::Replay, text::REPLAY, ""),
    (Command::Copy, Icon::Copy, text::COPY, "Ctrl+C"),
    (Command::Paste, Icon::Paste, text::PASTE, "Ctrl+V"),
    (Command::Game(GameCommand::Picture(Format::Png)), Icon::Camera, text::SAVE_PNG, "Ctrl+P"),
    (Command::Game(GameCommand::Picture(Format::Svg)), Icon::Camera, text::SAVE_SVG, ""),
    (Command::Players, Icon::Player, text::PLAYERS, ""),
    (Command::Settings, Icon::Settings, text::SETTINGS, ""),
    (Command::Help, Icon::Help, text::HELP, "F5"),
    (Command::Quit, Icon::Cross, text::QUIT, "Ctrl+Q"),
];

#[derive(Default)]
pub struct Menu {
    has_focused: bool,
}

impl Page for Menu {
    /// `None` closes it.
    type Action = Option<Command>;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, desk: &Desk) {
        let mut inside = ui.dialog(desk.layout.body, (350, ITEMS.len() as i32 * ROW), text::MENU, None);
        for (command, icon, label, key) in ITEMS {
            let mut row = inside.cut_top(ROW);
            ui.picture.label_centred(row.cut_right(56), key, Font::Normal, SILVER);
            ui.button(row, Button::new(Some(command), icon, label));
        }
    }

    fn act(&mut self, command: Self::Action, desk: &mut Desk) {
        desk.close();
        command.into_iter().for_each(|command| desk.run(command));
    }

    fn status(&self, _: &Desk) -> Message {
        text::CHOOSE.into()
    }

    fn take_focus(&mut self) -> Option<Self::Action> {
        (!std::mem::replace(&mut self.has_focused, true)).then_some(Some(ITEMS[0].0))
    }
}
