//! What the player does, in the canvas's coordinates.

use crate::gfx::Pt;
use crate::puzzles::Direction;
use serde::Deserialize;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
    /// Ctrl with the key that has this lower-case letter on it, wherever the layout puts it.
    Ctrl(char),
    CtrlTab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    pub shift: bool,
    /// The key is being held down.
    pub repeat: bool,
}

/// What one finger does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The system has taken it for a gesture of its own.
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyPress),
    /// A typed character, the space included.
    Text(char),
    /// The character again, because its key is held. It types, but gives no command.
    TextRepeat(char),
    Click(Pt),
    /// The button is still down on a control that repeats.
    Held(Pt),
    Drag(Pt),
    Release,
    /// The app makes other inputs of these, and no screen gets one.
    Touch(Touch, Pt),
    /// A finger has begun to move. Whatever takes this gets `Drag` and `Release` from then on.
    Swipe {
        from: Pt,
        towards: Direction,
    },
    Hover(Option<Pt>),
    /// Notches to the right and down.
    Wheel(Pt),
    Paste(String),
    /// Files and folders that have come together.
    Dropped(Vec<PathBuf>),
    /// The canvas's new size, and the side of a fingertip on it if that is what points.
    Resize {
        width: i32,
        height: i32,
        fingertip: Option<i32>,
    },
    /// Time has passed, or another thread has news.
    Tick,
    Quit,
}

impl Input {
    pub fn press(key: Key) -> Input {
        Input::Key(KeyPress { key, shift: false, repeat: false })
    }

    /// For a window that is used with a mouse.
    pub fn resize(width: i32, height: i32) -> Input {
        Input::Resize { width, height, fingertip: None }
    }

    /// The same input, with the pointer's place in other coordinates.
    pub fn map_place(self, map: impl Fn(Pt) -> Pt) -> Input {
        match self {
            Input::Click(at) => Input::Click(map(at)),
            Input::Held(at) => Input::Held(map(at)),
            Input::Drag(at) => Input::Drag(map(at)),
            Input::Touch(touch, at) => Input::Touch(touch, map(at)),
            Input::Swipe { from, towards } => Input::Swipe { from: map(from), towards },
            Input::Hover(at) => Input::Hover(at.map(map)),
            other => other,
        }
    }

    pub fn key(&self) -> Option<Key> {
        match self {
            Input::Key(press) => Some(press.key),
            _ => None,
        }
    }

    /// Enter or the space bar.
    pub fn confirms(&self) -> bool {
        matches!(self, Input::Text(' ') | Input::Key(KeyPress { key: Key::Enter, repeat: false, .. }))
    }

    /// Whether the player means something by it, unlike by moving the mouse. A shortcut that is
    /// held too long must not clear its own answer, or stop what it has started.
    pub fn is_deliberate(&self) -> bool {
        match self {
            Input::Key(KeyPress { key: Key::Ctrl(letter), repeat: true, .. }) => matches!(letter, 'z' | 'y'),
            Input::Key(_) | Input::Text(_) | Input::Paste(_) | Input::Dropped(_) => true,
            Input::Click(_) | Input::Swipe { .. } => true,
            _ => false,
        }
    }
}
