//! What the page's script and the game tell each other, as JSON. Places are in the screen's own pixels.

use crate::host::Millis;
use crate::ui::{Selection, Touch};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Setup {
    /// The user's languages, the most wanted first.
    pub locales: Vec<String>,
    /// The language that the address asks for.
    pub lang: Option<String>,
    /// Who played in this tab before it was reloaded.
    pub player: Option<String>,
    pub seed: u64,
    /// Whether a finger is the main way to point.
    pub is_touched: bool,
    pub is_storage_blocked: bool,
}

/// As the browser names it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct KeyEvent {
    pub key: String,
    pub code: String,
    /// Or the Command key.
    pub ctrl: bool,
    /// Not AltGr.
    pub alt: bool,
    pub shift: bool,
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u32);

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum OpeningFault {
    TooLarge,
    Unreadable,
    /// A folder with no file in it.
    Empty,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Event {
    /// With the side of a fingertip, if buttons are to be made for one.
    Resize {
        width: i32,
        height: i32,
        fingertip: Option<i32>,
    },
    Press(i32, i32),
    Drag(i32, i32),
    Release,
    Hover(i32, i32),
    Leave,
    Touch(Touch, i32, i32),
    /// Notches to the right and down.
    Wheel(i32, i32),
    Key(KeyEvent),
    Text {
        text: String,
        repeat: bool,
    },
    Paste(String),
    /// The paths under which the files and folders that were chosen or dropped now lie.
    Opened(Vec<PathBuf>),
    /// With the name of what was chosen or dropped.
    NotOpened(String, OpeningFault),
    /// The level in the page's address.
    Link {
        level: String,
        puzzle: Option<String>,
    },
    NotCopied,
    FullScreen(bool),
    /// The page goes out of sight, and may never come back.
    Hide,
    Tick,
    JobProgress(JobId, u32),
    /// With the files that it wrote. It has no reply if it panicked.
    JobEnded {
        id: JobId,
        reply: Option<String>,
        written: Vec<String>,
    },
    JobNotStarted(JobId),
    /// Asks for [`Effect::Screen`].
    Describe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    /// The key is the game's, so the browser is not to act on it.
    KeepKey,
    /// Closing the page now would lose work.
    Unsaved,
    Tab(Tab),
    Copy(String),
    CopyLink(String),
    Paste,
    /// Each note's hertz and milliseconds.
    Sound(&'static [(u32, u32)]),
    /// The keyboard on the screen is to come up, and to hide nothing above that line.
    Keyboard {
        field_bottom: i32,
    },
    Choose(Selection),
    /// The file at that path.
    Download(String),
    FullScreen(bool),
    StartJob {
        id: JobId,
        codec: usize,
        request: String,
    },
    CancelJob(JobId),
    /// Each line on the screen and the name of each control, with its left, top, width and height.
    Screen {
        texts: Vec<(String, [i32; 4])>,
        controls: Vec<(String, [i32; 4])>,
    },
}

/// What the browser's tab shows and remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tab {
    pub title: String,
    pub lang: &'static str,
    pub if_stopped: &'static str,
    pub player: String,
}

#[derive(Debug, Serialize)]
pub struct Answer {
    pub effects: Vec<Effect>,
    /// When a tick is next needed.
    pub deadline: Option<Millis>,
}
