//! When the window gives no help: no coach, hint, algorithm view, verdict or answer.

use crate::text::{Phrase, homework, ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpBan {
    /// The level says `coach: off`. The other two hold in every level.
    Exercise,
    /// This window has homework open.
    Homework,
    TestMode,
}

impl HelpBan {
    /// For the coach's line.
    pub fn headline(self) -> &'static Phrase {
        match self {
            HelpBan::Exercise => ui::EXERCISE,
            HelpBan::Homework => homework::HOMEWORK_LINE,
            HelpBan::TestMode => homework::TEST_LINE,
        }
    }

    /// The answer to a request for help.
    pub fn explanation(self) -> &'static Phrase {
        match self {
            HelpBan::Exercise => ui::COACH_FORBIDDEN,
            HelpBan::Homework => homework::HOMEWORK_BAN,
            HelpBan::TestMode => homework::TEST_BAN,
        }
    }
}
