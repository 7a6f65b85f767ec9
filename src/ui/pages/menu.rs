//! The menu: what a player reaches for first, and the rest in groups.

use crate::gfx::art::Icon;
use crate::gfx::export::Format;
use crate::host::Platform;
use crate::text::{Phrase, browser, course, editor, homework, own_program, teacher, ui};
use crate::ui::command::{GameCommand, ProgramCommand, UiCommand};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Main,
    ThisGame,
    Opening,
    Programming,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run(UiCommand),
    Open(Group),
}

type Item = (Action, Icon, &'static Phrase, &'static str);

const fn game(command: GameCommand) -> Action {
    Action::Run(UiCommand::Game(command))
}

/// In the main menu, those from here on are for fewer players and stand apart.
const FIRST_QUIET: usize = 6;
const MAIN: &[Item] = &[
    (game(GameCommand::NewGame), Icon::Dice, ui::NEW_GAME, "Ctrl+N"),
    (Action::Run(UiCommand::Homework), Icon::File, homework::HOMEWORK, "F8"),
    (Action::Run(UiCommand::Players), Icon::Player, ui::PLAYERS, ""),
    (Action::Run(UiCommand::Settings), Icon::Settings, ui::SETTINGS, ""),
    (Action::Run(UiCommand::Help), Icon::Help, ui::HELP, "F5"),
    (Action::Run(UiCommand::Editor), Icon::Pencil, editor::EDITOR, "Ctrl+E"),
    (Action::Open(Group::ThisGame), Icon::Disk, ui::SAVE_AND_SHARE, ""),
    (Action::Open(Group::Opening), Icon::Folder, ui::OPEN_OR_PASTE, ""),
    (Action::Open(Group::Programming), Icon::Solve, ui::PROGRAMMING, ""),
    (Action::Run(UiCommand::Teacher), Icon::Coach, teacher::TEACHERS_PAGE, "F10"),
    (Action::Run(UiCommand::Quit), Icon::Cross, ui::QUIT, "Ctrl+Q"),
];
const THIS_GAME: &[Item] = &[
    (game(GameCommand::Save), Icon::Disk, ui::SAVE_GAME, "Ctrl+S"),
    (game(GameCommand::Replay), Icon::Replay, ui::REPLAY, ""),
    (Action::Run(UiCommand::Copy), Icon::Copy, ui::COPY, "Ctrl+C"),
    (Action::Run(UiCommand::CopyLink), Icon::Copy, browser::COPY_LINK, ""),
    (game(GameCommand::Picture(Format::Png)), Icon::Camera, ui::SAVE_PNG, "Ctrl+P"),
    (game(GameCommand::Picture(Format::Svg)), Icon::Camera, ui::SAVE_SVG, ""),
];
const OPENING: &[Item] = &[
    (Action::Run(UiCommand::Open), Icon::File, ui::OPEN_FILE, "Ctrl+O"),
    (Action::Run(UiCommand::OpenPack), Icon::Folder, ui::OPEN_PACK, ""),
    (Action::Run(UiCommand::Paste), Icon::Paste, ui::PASTE, "Ctrl+V"),
];
const PROGRAMMING: &[Item] = &[
    (Action::Run(UiCommand::NextLadder), Icon::Pencil, course::COURSE, ""),
    (Action::Run(UiCommand::Assignment), Icon::File, ui::ASSIGNMENT, "F7"),
    (Action::Run(UiCommand::Program(ProgramCommand::Run)), Icon::Solve, own_program::RUN_MINE, "F9"),
    (Action::Run(UiCommand::Program(ProgramCommand::Check)), Icon::Tick, own_program::CHECK_MINE, "Ctrl+K"),
];

pub struct Menu(Group);

impl Menu {
    pub fn main() -> Menu {
        Menu(Group::Main)
    }

    fn contents(&self) -> (&'static Phrase, &'static [Item]) {
        match self.0 {
            Group::Main => (ui::MENU, MAIN),
            Group::ThisGame => (ui::SAVE_AND_SHARE, THIS_GAME),
            Group::Opening => (ui::OPEN_OR_PASTE, OPENING),
            Group::Programming => (ui::PROGRAMMING, PROGRAMMING),
        }
    }
}

fn is_offered(action: Action, frame: &FrameInfo) -> bool {
    match action {
        Action::Run(UiCommand::Quit) => frame.platform == Platform::Desktop,
        Action::Run(UiCommand::CopyLink) => frame.platform == Platform::Browser,
        Action::Run(UiCommand::Editor) => frame.ban.is_none(),
        _ => true,
    }
}

impl Page for Menu {
    type Action = Action;
    type Choice = UiCommand;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), frame: &FrameInfo) -> View<'a, Action> {
        let (title, items) = self.contents();
        let tiles = |items: &[Item], emphasis, width| {
            let offered = items.iter().filter(|item| is_offered(item.0, frame));
            let tile = |&(action, icon, name, keys): &Item| {
                Button::new(action, icon, name).shortcut(keys).emphasis(emphasis).view().width(width).wide()
            };
            row_of(0, offered.map(tile))
        };
        if self.0 != Group::Main {
            return dialog(title, 330, tiles(items, Emphasis::Plain, 330), []);
        }
        let (first, rest) = items.split_at(FIRST_QUIET);
        dialog(
            title,
            480,
            column![8 => tiles(first, Emphasis::Plain, 164), tiles(rest, Emphasis::Quiet, 164)],
            [],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Run(command) => cx.finish(command),
            Action::Open(group) => cx.ask(Menu(group), |_, command, cx| cx.finish(command)),
        }
    }

    fn first_focus(&self) -> Option<Action> {
        self.contents().1.first().map(|item| item.0)
    }
}
