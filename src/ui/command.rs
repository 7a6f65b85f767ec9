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
    /// That puzzle's steps.
    Course(PuzzleKind),
    /// The first ladder that is not finished.
    NextLadder,
    Editor,
    Open,
    OpenPack,
    Copy,
    /// Only in a browser.
    CopyLink,
    Paste,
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

/// What makes a win a helped one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpKind {
    Hint,
    /// Makes the coach's next move.
    Auto,
    Solve,
    Watch,
}

/// A command for the game that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Undo,
    Redo,
    Restart,
    Help(HelpKind),
    /// Shows the ways to be helped. One that is named is given at once, if it costs no more stars.
    OfferHelp(Option<HelpKind>),
    /// Goes back to the last position that could be won.
    GoBack,
    /// Has the coach say why the position is lost.
    Why,
    /// Starts a long search, or stops it.
    ThinkHarder,
    Replay,
    NewGame,

    Save,
    Picture(Format),
}

impl From<GameCommand> for UiCommand {
    fn from(command: GameCommand) -> UiCommand {
        UiCommand::Game(command)
    }
}

impl UiCommand {
    /// Whether it may come while a dialog is open, and then takes that one's place.
    pub fn replaces_dialogs(self) -> bool {
        use UiCommand::*;
        matches!(self, Menu | Assignment | Teacher | Help | Settings | Quit)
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

    /// The shortcut during play. The commonest letters work without Ctrl where nothing is typed,
    /// but a stray one must not cost the stars.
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
        let help = |kind| match input {
            Input::Text(_) => GameCommand::OfferHelp(Some(kind)).into(),
            _ => GameCommand::Help(kind).into(),
        };
        Some(match letter {
            'z' => GameCommand::Undo.into(),
            'y' => GameCommand::Redo.into(),
            'r' => GameCommand::Restart.into(),
            'h' => help(HelpKind::Hint),
            'g' => help(HelpKind::Solve),
            'f' => GameCommand::ThinkHarder.into(),
            'b' => GameCommand::GoBack.into(),
            'w' => GameCommand::Why.into(),
            'n' => GameCommand::NewGame.into(),
            't' => help(HelpKind::Watch),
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
