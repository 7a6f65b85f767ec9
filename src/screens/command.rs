//! What buttons, menus and shortcuts ask for.

use super::{Input, Key};
use crate::gfx::export::Format;
use crate::puzzles::PuzzleKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(PuzzleKind),
    NextPuzzle,
    PreviousPuzzle,
    FullScreen,
    Quit,
    Menu,
    Help,
    Settings,
    Players,
    Levels,
    Editor,
    Open,
    OpenPack,
    Copy,
    Paste,
    Game(GameCommand),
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
    Retreat,
    Replay,
    NewGame,
    NextLevel,
    Watch,
    Save,
    Picture(Format),
    /// One of the screen's own buttons.
    Own(u8),
}

impl From<GameCommand> for Command {
    fn from(command: GameCommand) -> Command {
        Command::Game(command)
    }
}

impl Command {
    /// The shortcut that works on every page.
    pub fn anywhere(input: &Input) -> Option<Command> {
        let Input::Key(press) = input else { return None };
        match press.key {
            Key::Function(11) if !press.repeat => Some(Command::FullScreen),
            Key::Function(number) => {
                PuzzleKind::ALL.get(usize::from(number).wrapping_sub(1)).copied().map(Command::Show)
            }
            Key::CtrlTab if press.shift => Some(Command::PreviousPuzzle),
            Key::CtrlTab => Some(Command::NextPuzzle),
            Key::Ctrl('q') => Some(Command::Quit),
            Key::Ctrl('v') => Some(Command::Paste),
            _ => None,
        }
    }

    /// The shortcut during play. The commonest letters work without Ctrl where nothing is typed.
    pub fn in_play(input: &Input) -> Option<Command> {
        let letter = match *input {
            Input::Key(press) => match press.key {
                Key::Ctrl('z') if press.shift => 'y',
                Key::Ctrl(letter @ ('z' | 'y')) => letter,
                Key::Backspace => 'z',
                _ if press.repeat => return None,
                Key::Ctrl(letter) => letter,
                Key::Escape => return Some(Command::Menu),
                Key::Function(5) => return Some(Command::Help),
                _ => return None,
            },
            Input::Text('?') => return Some(Command::Help),
            Input::Text(c) if "hgblnte".contains(c.to_ascii_lowercase()) => c.to_ascii_lowercase(),
            _ => return None,
        };
        Some(match letter {
            'z' => GameCommand::Undo.into(),
            'y' => GameCommand::Redo.into(),
            'r' => GameCommand::Restart.into(),
            'h' => GameCommand::Hint.into(),
            'g' => GameCommand::Solve.into(),
            'b' => GameCommand::Retreat.into(),
            'n' => GameCommand::NewGame.into(),
            't' => GameCommand::Watch.into(),
            's' => GameCommand::Save.into(),
            'p' => GameCommand::Picture(Format::Png).into(),
            'l' => Command::Levels,
            'e' => Command::Editor,
            'o' => Command::Open,
            'c' => Command::Copy,
            _ => return None,
        })
    }
}
