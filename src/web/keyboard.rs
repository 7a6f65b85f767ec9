//! Which keys are the game's. The others are left to the browser, which also does the typing.

use super::protocol::KeyEvent;
use crate::puzzles::Direction;
use crate::ui::{Key, KeyPress, key_names};

/// Paste has to come as the browser's own event, which needs no permission. A page cannot quit.
const BROWSERS_LETTERS: [char; 2] = ['v', 'q'];
/// F11 and F12 are the browser's full screen and its tools.
const LAST_FUNCTION_KEY: u8 = 10;

impl KeyEvent {
    pub(super) fn press(&self) -> Option<KeyPress> {
        Some(KeyPress { key: self.game_key()?, shift: self.shift, repeat: self.repeat })
    }

    fn game_key(&self) -> Option<Key> {
        Some(match (&*self.key, self.ctrl, self.alt) {
            // Windows may report AltGr, which types characters, as Ctrl with Alt.
            (_, true, true) => return None,
            ("Enter", _, true) => Key::Function(11),
            (_, _, true) => key_names::with_alt(self.latin_letter()?)?,
            ("Enter", ..) => Key::Enter,
            ("ArrowUp", ..) => Key::Arrow(Direction::Up),
            ("ArrowRight", ..) => Key::Arrow(Direction::Right),
            ("ArrowDown", ..) => Key::Arrow(Direction::Down),
            ("ArrowLeft", ..) => Key::Arrow(Direction::Left),
            ("Escape", ..) => Key::Escape,
            ("Backspace", ..) => Key::Backspace,
            ("Delete", ..) => Key::Delete,
            ("Home", ..) => Key::Home,
            ("End", ..) => Key::End,
            (_, true, _) => {
                let is_ours =
                    |letter: &char| !BROWSERS_LETTERS.contains(letter) && (!self.shift || *letter == 'z');
                Key::Ctrl(self.latin_letter().filter(is_ours)?)
            }
            ("Tab", ..) => Key::Tab,
            ("PageUp", ..) => Key::PageUp,
            ("PageDown", ..) => Key::PageDown,
            (name, ..) => Key::Function(
                name.strip_prefix('F')?.parse().ok().filter(|&number| number <= LAST_FUNCTION_KEY)?,
            ),
        })
    }

    /// The letter that the layout gives, so that Ctrl+Z is under the Z of a QWERTZ keyboard too. Other
    /// alphabets, and a Mac's Option key, give none: there the key's place on a QWERTY keyboard counts.
    fn latin_letter(&self) -> Option<char> {
        let letter = |name: &str| name.parse::<char>().ok().filter(char::is_ascii_alphabetic);
        let is_other_script = self.key.starts_with(|c| c >= '\u{370}');
        let by_place =
            || if is_other_script || self.alt { letter(self.code.strip_prefix("Key")?) } else { None };
        letter(&self.key).or_else(by_place).map(|letter| letter.to_ascii_lowercase())
    }
}
