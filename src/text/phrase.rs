//! One English wording.

use super::gettext::catalogue::entry_id;

/// Where a phrase is shown, and so how long it may be. The tests hold every wording to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// The name on a tab.
    Tab,
    /// Half a row of the side panel, beside an icon.
    Button,
    /// One row of a menu, or a heading.
    Label,
    /// The coach's single line.
    Coach,
    /// The two lines of the status bar.
    Status,
    /// Wrapped over a page, or printed on a terminal.
    Page,
}

impl Space {
    pub fn characters(self) -> usize {
        match self {
            Space::Tab => 10,
            Space::Button => 15,
            Space::Label => 32,
            Space::Coach => 58,
            Space::Status => 140,
            Space::Page => 700,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Phrase {
    id: u64,
    /// Its path under `text`, such as `ui::UNDO`: the `msgctxt` in translation files.
    pub key: &'static str,
    pub space: Space,
    pub english: &'static str,
    /// Which argument is the count, and the English for counts other than 1.
    pub plural: Option<(u8, &'static str)>,
}

impl Phrase {
    pub const fn new(key: &'static str, space: Space, english: &'static str) -> Phrase {
        Phrase { id: entry_id(key, english), key, space, english, plural: None }
    }

    pub const fn with_plural(self, count_argument: u8, english: &'static str) -> Phrase {
        Phrase { plural: Some((count_argument, english)), ..self }
    }

    pub(super) fn id(&self) -> u64 {
        self.id
    }
}
