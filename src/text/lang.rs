//! The four languages and their plural rules.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    English,
    Hungarian,
    Slovak,
    Slovenian,
}

impl Lang {
    pub const ALL: [Lang; 4] = [Lang::English, Lang::Hungarian, Lang::Slovak, Lang::Slovenian];

    pub fn code(self) -> &'static str {
        ["en", "hu", "sk", "sl"][self as usize]
    }

    /// The name that its own speakers look for in a menu.
    pub fn own_name(self) -> &'static str {
        ["English", "Magyar", "Slovenčina", "Slovenščina"][self as usize]
    }

    /// Reads a code or a locale name such as `sk_SK.UTF-8` or `sl-SI`.
    pub fn from_locale(locale: &str) -> Option<Lang> {
        let code = locale.trim().split(['_', '-', '.', '@']).next()?;
        Lang::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The locale's language if it is one of ours, or else English.
    pub fn of_system() -> Lang {
        sys_locale::get_locale().and_then(|locale| Lang::from_locale(&locale)).unwrap_or_default()
    }

    /// How many plural forms a wording lists.
    pub fn plural_forms(self) -> usize {
        [2, 1, 3, 4][self as usize]
    }

    pub(super) fn plural_form(self, number: u64) -> usize {
        match (self, number, number % 100) {
            (Lang::English | Lang::Slovak, 1, _) | (Lang::Slovenian, _, 1) => 0,
            (Lang::Slovak, 2..=4, _) | (Lang::Slovenian, _, 2) => 1,
            (Lang::Slovenian, _, 3..=4) => 2,
            _ => self.plural_forms() - 1,
        }
    }
}
