//! Finding a phrase's wording in a language.

use super::lang::Lang;
use super::phrase::Phrase;
use super::touch;

impl Phrase {
    /// The wording as it stands: for phrases without arguments.
    pub fn get(&self, lang: Lang) -> &'static str {
        self.for_count(lang, None)
    }

    /// The wording, in the plural form that goes with `count`.
    pub(super) fn for_count(&self, lang: Lang, count: Option<u64>) -> &'static str {
        // A mouse's wording in the player's language is more use than a finger's in English.
        if lang.is_by_touch()
            && let Some(wording) = touch::wording_for(self)
            && (wording.translation(lang).is_some() || self.translation(lang).is_none())
        {
            return wording.for_count(lang, count);
        }
        let translated = lang.catalogues().iter().find_map(|catalogue| catalogue.get(self.id(), count));
        translated.unwrap_or(match self.plural {
            Some((_, plural)) if count.is_some_and(|count| count != 1) => plural,
            _ => self.english,
        })
    }

    /// The wording that `lang` itself has, not counting what it takes from English.
    pub fn translation(&self, lang: Lang) -> Option<&'static str> {
        lang.own_catalogues().find_map(|catalogue| catalogue.get(self.id(), None))
    }

    /// Whether a dropped-in file words this otherwise than the built-in translation does.
    pub fn is_corrected(&self, lang: Lang) -> bool {
        let built_in = lang.own_catalogues().filter(|catalogue| catalogue.is_built_in);
        let shipped = built_in.filter_map(|catalogue| catalogue.get(self.id(), None)).next();
        shipped.is_some() && shipped != self.translation(lang)
    }
}
