//! A language, as the catalogues to look in.

use super::gettext::catalogue::Catalogue;
use std::fmt;

/// Its own catalogues, the latest first, and then those that it falls back on. Languages with the
/// same code are equal.
#[derive(Clone, Copy, Default)]
pub struct Lang {
    catalogues: &'static [Catalogue],
    /// Whether it speaks of taps, and not of the mouse and keys.
    is_by_touch: bool,
}

impl Lang {
    /// English as the tables have it. `Languages::english` includes a teacher's corrections.
    pub const ENGLISH: Lang = Lang::new(&[]);

    pub(super) const fn new(catalogues: &'static [Catalogue]) -> Lang {
        Lang { catalogues, is_by_touch: false }
    }

    pub fn by_touch(self, is_by_touch: bool) -> Lang {
        Lang { is_by_touch, ..self }
    }

    pub(super) fn is_by_touch(self) -> bool {
        self.is_by_touch
    }

    /// Such as `sk` or `pt_BR`.
    pub fn code(self) -> &'static str {
        self.catalogues.first().map_or("en", |catalogue| catalogue.code)
    }

    /// The code without its region: `pt` for `pt_BR`.
    pub fn base_code(self) -> &'static str {
        base_of(self.code())
    }

    pub(super) fn catalogues(self) -> &'static [Catalogue] {
        self.catalogues
    }

    /// Without the corrections of English that every other language falls back on.
    pub(super) fn own_catalogues(self) -> impl Iterator<Item = &'static Catalogue> {
        self.catalogues.iter().filter(move |catalogue| base_of(catalogue.code) == self.base_code())
    }
}

pub(super) fn base_of(code: &str) -> &str {
    code.split(['_', '@']).next().unwrap_or(code)
}

impl PartialEq for Lang {
    fn eq(&self, other: &Lang) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Lang {}

impl fmt::Debug for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
