//! What the settings page sets.

use super::document::{self, DocumentBuilder, LoadError};
use super::stored::Stored;
use crate::game::records::Player;

const KIND: &str = "settings";

/// From 1, the slowest, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(u8);

impl Speed {
    pub const ALL: [Speed; 5] = [Speed(1), Speed(2), Speed(3), Speed(4), Speed(5)];

    pub fn number(self) -> u8 {
        self.0
    }

    /// This speed's entry in a list that starts with the slowest.
    pub fn pick<T: Copy>(self, choices: [T; 5]) -> T {
        choices[usize::from(self.0 - 1)]
    }
}

/// How large text and buttons are, for the size of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    Normal,
    Large,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A code. `None` follows the locale, as does a language whose file is not there.
    pub language: Option<String>,
    pub speed: Speed,
    pub coach: bool,
    /// Whether the coach says why a position is lost only when it is asked.
    pub keeps_reason: bool,
    pub sound: bool,
    pub full_screen: bool,
    pub text_size: TextSize,
    pub light_theme: bool,
    /// Who played last.
    pub player: Player,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            language: None,
            speed: Speed(3),
            coach: true,
            keeps_reason: false,
            sound: false,
            full_screen: false,
            text_size: TextSize::Normal,
            light_theme: false,
            player: Player::default(),
        }
    }
}

impl Stored for Settings {
    type Loaded = Settings;

    fn read(text: &str) -> Result<Settings, LoadError> {
        let mut settings = Settings::default();
        for entry in document::read(text, KIND)? {
            match (entry.key, entry.value) {
                ("language", "auto") => settings.language = None,
                ("language", code) => settings.language = Some(code.to_owned()),
                ("speed", number) => {
                    let speed = Speed::ALL.into_iter().find(|speed| number.parse() == Ok(speed.0));
                    settings.speed = speed.ok_or_else(|| entry.unexpected())?;
                }
                ("coach", "on" | "off") => settings.coach = entry.value == "on",
                ("keeps-reason", "on" | "off") => settings.keeps_reason = entry.value == "on",
                ("sound", "on" | "off") => settings.sound = entry.value == "on",
                ("full-screen", "on" | "off") => settings.full_screen = entry.value == "on",
                ("text-size", "normal") => settings.text_size = TextSize::Normal,
                ("text-size", "large") => settings.text_size = TextSize::Large,
                ("theme", "dark" | "light") => settings.light_theme = entry.value == "light",
                ("player", name) => settings.player = Player::named(name),
                _ => return Err(entry.unexpected()),
            }
        }
        Ok(settings)
    }

    fn of(loaded: &Settings) -> Settings {
        loaded.clone()
    }

    fn merge(&self, base: &Settings, theirs: Settings) -> Option<Settings> {
        fn latest<T: Clone + PartialEq>(mine: &T, base: &T, theirs: T) -> T {
            if mine == base { theirs } else { mine.clone() }
        }
        Some(Settings {
            language: latest(&self.language, &base.language, theirs.language),
            speed: latest(&self.speed, &base.speed, theirs.speed),
            coach: latest(&self.coach, &base.coach, theirs.coach),
            keeps_reason: latest(&self.keeps_reason, &base.keeps_reason, theirs.keeps_reason),
            sound: latest(&self.sound, &base.sound, theirs.sound),
            full_screen: latest(&self.full_screen, &base.full_screen, theirs.full_screen),
            text_size: latest(&self.text_size, &base.text_size, theirs.text_size),
            light_theme: latest(&self.light_theme, &base.light_theme, theirs.light_theme),
            player: latest(&self.player, &base.player, theirs.player),
        })
    }

    fn to_text(&self) -> String {
        let switch = |on| if on { "on" } else { "off" };
        DocumentBuilder::new(KIND)
            .entry("language", self.language.as_deref().unwrap_or("auto"))
            .entry("speed", self.speed.0)
            .entry("coach", switch(self.coach))
            .entry("keeps-reason", switch(self.keeps_reason))
            .entry("sound", switch(self.sound))
            .entry("full-screen", switch(self.full_screen))
            .entry("text-size", if self.text_size == TextSize::Large { "large" } else { "normal" })
            .entry("theme", if self.light_theme { "light" } else { "dark" })
            .entry("player", self.player.name())
            .finish()
    }
}
