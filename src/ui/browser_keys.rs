//! The shortcuts that a browser keeps for itself, and those that stand in for them there.

use super::Key;
use crate::host::Platform;

/// Each key, its name in the phrases, and the letter that gives it with Alt. Of two names that begin
/// alike, the longer comes first.
const STAND_INS: [(Key, &str, char); 4] = [
    (Key::CtrlTab, "Ctrl+Tab", 'p'),
    (Key::Ctrl('t'), "Ctrl+T", 't'),
    (Key::Ctrl('n'), "Ctrl+N", 'n'),
    (Key::Ctrl('w'), "Ctrl+W", 'w'),
];

/// The key that Alt gives with this lower-case letter.
pub fn with_alt(letter: char) -> Option<Key> {
    STAND_INS.into_iter().find(|&(.., own)| own == letter).map(|(key, ..)| key)
}

/// A tip or a list of keys, naming those that work on the platform.
pub fn rename(text: String, platform: Platform) -> String {
    if platform == Platform::Desktop {
        return text;
    }
    STAND_INS.into_iter().fold(text, |text, (_, name, letter)| {
        text.replace(name, &format!("Alt+{}", letter.to_ascii_uppercase()))
    })
}
