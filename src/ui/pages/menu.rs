//! The main menu.

use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::export::Format;
use crate::gfx::palette::SILVER;
use crate::host::Platform;
use crate::store::Profile;
use crate::text::{Message, Phrase, ui as text};
use crate::text::{browser, campaign, homework, own_program};
use crate::ui::command::{GameCommand, ProgramCommand, UiCommand};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui};

type Item = (UiCommand, Icon, &'static Phrase, &'static str);

const ITEMS: &[Item] = &[
    (UiCommand::Game(GameCommand::Save), Icon::Disk, text::SAVE_GAME, "Ctrl+S"),
    (UiCommand::Open, Icon::File, text::OPEN_FILE, "Ctrl+O"),
    (UiCommand::OpenPack, Icon::Folder, text::OPEN_PACK, ""),
    (UiCommand::Editor, Icon::Pencil, crate::text::editor::EDITOR, "Ctrl+E"),
    (UiCommand::Game(GameCommand::Replay), Icon::Replay, text::REPLAY, ""),
    (UiCommand::Copy, Icon::Copy, text::COPY, "Ctrl+C"),
    (UiCommand::CopyLink, Icon::Copy, browser::COPY_LINK, ""),
    (UiCommand::Paste, Icon::Paste, text::PASTE, "Ctrl+V"),
    (UiCommand::Game(GameCommand::Picture(Format::Png)), Icon::Camera, text::SAVE_PNG, "Ctrl+P"),
    (UiCommand::Game(GameCommand::Picture(Format::Svg)), Icon::Camera, text::SAVE_SVG, ""),
    (UiCommand::Map, Icon::Levels, campaign::MAP, "F6"),
    (UiCommand::Assignment, Icon::File, text::ASSIGNMENT, "F7"),
    (UiCommand::Homework, Icon::Pencil, homework::HOMEWORK, "F8"),
    (UiCommand::Program(ProgramCommand::Run), Icon::Solve, own_program::RUN_MINE, "F9"),
    (UiCommand::Program(ProgramCommand::Check), Icon::Tick, own_program::CHECK_MINE, "Ctrl+K"),
    (UiCommand::Teacher, Icon::Coach, crate::text::teacher::TEACHERS_PAGE, "F10"),
    (UiCommand::Players, Icon::Player, text::PLAYERS, ""),
    (UiCommand::Settings, Icon::Settings, text::SETTINGS, ""),
    (UiCommand::Help, Icon::Help, text::HELP, "F5"),
    (UiCommand::Quit, Icon::Cross, text::QUIT, "Ctrl+Q"),
];

const COLUMN_WIDTH: i32 = 320;

pub struct Menu {
    pub can_run_programs: bool,
}

impl Page for Menu {
    /// `None` closes it.
    type Action = Option<UiCommand>;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, _: &Profile) {
        let is_offered = |item: &&Item| match item.0 {
            UiCommand::Program(_) => self.can_run_programs,
            UiCommand::Quit => ui.platform == Platform::Desktop,
            UiCommand::CopyLink => ui.platform == Platform::Browser,
            _ => true,
        };
        let items: Vec<&Item> = ITEMS.iter().filter(is_offered).collect();
        let rows = items.len().div_ceil(2);
        let inside = ui.dialog((2 * COLUMN_WIDTH, rows as i32 * ROW), text::MENU, None);
        let font = if inside.w >= 600 { Font::Normal } else { Font::Small };
        for (index, &&(command, icon, label, key)) in items.iter().enumerate() {
            let mut row = inside.cell(2, rows, index % rows * 2 + index / rows);
            ui.picture.label_centred(
                row.cut_right(font.measure("Ctrl+S") + font.width() / 2),
                key,
                font,
                SILVER,
            );
            ui.button(row, Button::new(Some(command), icon, label));
        }
    }

    fn act(&mut self, command: Self::Action, cx: &mut PageContext) {
        cx.close();
        if let Some(command) = command {
            cx.outbox.run(command);
        }
    }

    fn status(&self) -> Message {
        text::CHOOSE.into()
    }

    fn first_focus(&self) -> Option<Self::Action> {
        Some(Some(ITEMS[0].0))
    }
}
