//! What buttons, menus and shortcuts ask for.

use super::{Input, Key};
use crate::gfx::export::Format;
use crate::puzzles::PuzzleKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiCommand {
    /// The player's own game.
    Show(PuzzleKind),
    /// The same, or else the puzzle's task in the open homework.
    Tab(PuzzleKind),
    NextPuzzle,
    PreviousPuzzle,
    FullScreen,
    Quit,
    Menu,
    Help,
    Assignment,
    Teacher,
    Settings,
    Players,
    Map,
    Levels,
    /// The levels of a puzzle that need not be the shown one, at a chapter if one is given.
    LevelsOf(PuzzleKind, Option<usize>),
    NextLevel,
    Editor,
    Open,
    OpenPack,
    Copy,
    /// Only in a browser.
    CopyLink,
    Paste,
    /// Has the coach back, at the cost of the exercises that are pending.
    GiveUp,
    /// The open homework's list of tasks, or else the chooser to open one.
    Homework,
    /// The homework's task with that index.
    Task(usize),
    HandIn,
    CloseHomework,
    Program(ProgramCommand),
    Game(GameCommand),
}

/// A command for the player's own program. With none chosen yet, each asks for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramCommand {
    Choose,
    /// On the level that is shown.
    Run,
    /// On all the assignment's checks.
    Check,
}

impl From<ProgramCommand> for UiCommand {
    fn from(command: ProgramCommand) -> UiCommand {
        UiCommand::Program(command)
    }
}

/// A command for the game that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Undo,
    Redo,
    Restart,
    Hint,
    /// Makes the coach's next move.
    Auto,
    Solve,
    /// Goes back to the last position that could be won.
    GoBack,
    /// Has the coach say why the position is lost.
    Why,
    /// Starts a long search, or stops it.
    ThinkHarder,
    Replay,
    NewGame,

    Watch,
    Save,
    Picture(Format),
}

impl From<GameCommand> for UiCommand {
    fn from(command: GameCommand) -> UiCommand {
        UiCommand::Game(command)
    }
}

impl UiCommand {
    /// Whether it is worth first reading what other windows have opened, for [`crate::game::help`].
    pub fn may_give_help(self) -> bool {
        !matches!(self, UiCommand::Quit | UiCommand::Game(GameCommand::Undo | GameCommand::Redo))
    }

    /// The shortcut that works on every page.
    pub fn anywhere(input: &Input) -> Option<UiCommand> {
        let Input::Key(press) = input else { return None };
        match press.key {
            Key::Function(11) if !press.repeat => Some(UiCommand::FullScreen),
            Key::Function(6) if !press.repeat => Some(UiCommand::Map),
            Key::Function(8) if !press.repeat => Some(UiCommand::Homework),
            Key::Function(7) if !press.repeat => Some(UiCommand::Assignment),
            Key::Function(9) if !press.repeat && !press.shift => Some(ProgramCommand::Run.into()),
            Key::Function(9) | Key::Ctrl('k') if !press.repeat => Some(ProgramCommand::Check.into()),
            Key::Function(10) if !press.repeat => Some(UiCommand::Teacher),
            Key::Function(number) => {
                PuzzleKind::ALL.get(usize::from(number).wrapping_sub(1)).copied().map(UiCommand::Tab)
            }
            Key::CtrlTab if press.shift => Some(UiCommand::PreviousPuzzle),
            Key::CtrlTab => Some(UiCommand::NextPuzzle),

            Key::Ctrl('q') if !press.repeat => Some(UiCommand::Quit),
            Key::Ctrl('v') if !press.repeat => Some(UiCommand::Paste),
            _ => None,
        }
    }

    /// The shortcut during play. The commonest letters work without Ctrl where nothing is typed.
    pub fn in_play(input: &Input) -> Option<UiCommand> {
        let letter = match *input {
            Input::Key(press) => match press.key {
                Key::Ctrl('z') if press.shift => 'y',
                Key::Ctrl(letter @ ('z' | 'y')) => letter,
                Key::Backspace => 'z',
                _ if press.repeat => return None,
                Key::Ctrl(letter) => letter,
                Key::Escape => return Some(UiCommand::Menu),
                Key::Function(5) => return Some(UiCommand::Help),
                _ => return None,
            },
            Input::Text('?') => return Some(UiCommand::Help),
            Input::Text(c) if "hgblnte".contains(c.to_ascii_lowercase()) => c.to_ascii_lowercase(),
            _ => return None,
        };
        Some(match letter {
            'z' => GameCommand::Undo.into(),
            'y' => GameCommand::Redo.into(),
            'r' => GameCommand::Restart.into(),
            'h' => GameCommand::Hint.into(),
            'g' => GameCommand::Solve.into(),
            'f' => GameCommand::ThinkHarder.into(),
            'b' => GameCommand::GoBack.into(),
            'w' => GameCommand::Why.into(),
            'n' => GameCommand::NewGame.into(),
            't' => GameCommand::Watch.into(),
            's' => GameCommand::Save.into(),
            'p' => GameCommand::Picture(Format::Png).into(),
            'l' => UiCommand::Levels,
            'e' => UiCommand::Editor,
            'o' => UiCommand::Open,
            'c' => UiCommand::Copy,
            _ => return None,
        })
    }
}
