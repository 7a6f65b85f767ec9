//! What holds while one input is handled or one frame is drawn.

use super::key_names;
use super::layout::Layout;
use crate::game::HelpBan;
use crate::gfx::Pt;
use crate::host::{Millis, Platform};
use crate::text::{Lang, Message};

/// The time between two frames of a smooth animation.
pub const FRAME_TIME: Millis = 20;
/// The time between two looks at a job's progress.
pub const PROGRESS_TIME: Millis = 150;
/// No step of a playback is further than this from the next. A longer gap was spent out of sight, and is
/// not made up.
pub const LONGEST_GAP: Millis = 1000;
/// How long after a celebration or a grave question appears a key or click is taken for a slip.
pub const SLIP_TIME: Millis = 700;
/// The most time between the two clicks of a double click.
pub const DOUBLE_CLICK: Millis = 450;

#[derive(Clone, Copy, Debug)]
pub struct FrameInfo {
    pub now: Millis,
    pub layout: Layout,
    pub pointer: Option<Pt>,
    pub lang: Lang,
    pub platform: Platform,
    /// Why no level of this window gets help.
    pub ban: Option<HelpBan>,
    /// Whether the input at hand comes from a key or button that is being held.
    pub input_is_repeat: bool,
}

impl FrameInfo {
    /// The next multiple of `period`. It does not move when other events come in between.
    pub fn next_beat(&self, period: Millis) -> Millis {
        (self.now / period + 1) * period
    }

    /// In the player's language, and naming only keys that they have.
    pub fn words(&self, message: &Message) -> String {
        let words = message.render(self.lang);
        match self.platform {
            _ if self.layout.is_touched() => key_names::without_shortcuts(&words),
            Platform::Browser => key_names::for_browser(words),
            Platform::Desktop => words,
        }
    }
}
