//! One English wording, and finding its translation.

use super::gettext::catalogue::entry_id;
use super::lang::Lang;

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

    /// The wording as it stands: for phrases without arguments.
    pub fn get(&self, lang: Lang) -> &'static str {
        self.for_count(lang, None)
    }

    /// The wording, in the plural form that goes with `count`.
    pub(super) fn for_count(&self, lang: Lang, count: Option<u64>) -> &'static str {
        // A mouse's wording in the player's language is more use than a finger's in English.
        if lang.is_by_touch()
            && let Some(wording) = super::touch::wording_for(self)
            && (wording.translation(lang).is_some() || self.translation(lang).is_none())
        {
            return wording.for_count(lang, count);
        }
        let translated = lang.catalogues().iter().find_map(|catalogue| catalogue.get(self.id, count));
        translated.unwrap_or(match self.plural {
            Some((_, plural)) if count.is_some_and(|count| count != 1) => plural,
            _ => self.english,
        })
    }

    /// The wording that `lang` itself has, not counting what it takes from English.
    pub fn translation(&self, lang: Lang) -> Option<&'static str> {
        lang.own_catalogues().find_map(|catalogue| catalogue.get(self.id, None))
    }

    /// Whether a dropped-in file words this otherwise than the built-in translation does.
    pub fn is_corrected(&self, lang: Lang) -> bool {
        let built_in = lang.own_catalogues().filter(|catalogue| catalogue.is_built_in);
        let shipped = built_in.filter_map(|catalogue| catalogue.get(self.id, None)).next();
        shipped.is_some() && shipped != self.translation(lang)
    }
}
