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
    Resize(i32, i32),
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
    /// A touch screen is held upright, and is narrow.
    Upright,
    FullScreen(bool),
    Focus,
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
    /// Asks for [`Effect::Texts`].
    Describe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    /// The key is the game's, so the browser is not to act on it.
    KeepKey,
    /// Closing the page now would lose work.
    Unsaved,
    Title {
        title: String,
        lang: String,
        if_stopped: String,
    },
    Copy(String),
    CopyLink(String),
    Paste,
    /// Each note's hertz and milliseconds.
    Sound(&'static [(u32, u32)]),
    Keyboard,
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
    /// Each line on the screen, with its left, top, width and height.
    Texts(Vec<(String, [i32; 4])>),
}

#[derive(Debug, Serialize)]
pub struct Answer {
    pub effects: Vec<Effect>,
    /// When a tick is next needed.
    pub deadline: Option<Millis>,
}
