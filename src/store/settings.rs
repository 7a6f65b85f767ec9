//! What the settings page sets.

use super::document::{self, Fault, Writer};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A language's code. `None`, or a code that no language has now, follows the system.
    pub language: Option<String>,
    pub speed: Speed,
    pub coach: bool,
    pub sound: bool,
    pub full_screen: bool,
    /// Who played last.
    pub player: Player,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            language: None,
            speed: Speed(3),
            coach: true,
            sound: false,
            full_screen: false,
            player: Player::default(),
        }
    }
}

impl Settings {
    pub fn read(text: &str) -> Result<Settings, Fault> {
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
                ("sound", "on" | "off") => settings.sound = entry.value == "on",
                ("full-screen", "on" | "off") => settings.full_screen = entry.value == "on",
                ("player", name) => settings.player = Player::named(name),
                _ => return Err(entry.unexpected()),
            }
        }
        Ok(settings)
    }

    pub fn to_text(&self) -> String {
        let switch = |on| if on { "on" } else { "off" };
        Writer::new(KIND)
            .entry("language", self.language.as_deref().unwrap_or("auto"))
            .entry("speed", self.speed.0)
            .entry("coach", switch(self.coach))
            .entry("sound", switch(self.sound))
            .entry("full-screen", switch(self.full_screen))
            .entry("player", self.player.name())
            .finish()
    }
}
