//! What a key means, on any layout.

use crate::puzzles::Direction;
use crate::ui::{Input, Key, KeyPress};
use sdl2::keyboard::{Keycode, Mod, Scancode};

const IS_MAC: bool = cfg!(target_os = "macos");
const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD);
const GUI: Mod = Mod::LGUIMOD.union(Mod::RGUIMOD);
/// SDL does not tell a plain right Alt from AltGr.
const RIGHT_ALT: Mod = Mod::RALTMOD.union(Mod::MODEMOD);

/// A key going down. The text that it types comes in an event of its own, which has neither the
/// modifiers nor the repeat flag.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub code: Keycode,
    pub place: Option<Scancode>,
    pub modifiers: Mod,
    pub repeat: bool,
}

impl Stroke {
    pub fn press(self) -> Option<KeyPress> {
        let keypad = self.keypad_as_cursor_key();
        // With NumLock on, Shift only turns the digits back into cursor keys.
        let shift = self.has(SHIFT) && !(keypad.is_some() && self.has(Mod::NUMMOD));
        let key = self.key(keypad.unwrap_or(self.code), shift)?;
        Some(KeyPress { key, shift, repeat: self.repeat })
    }

    /// What becomes of a character that the system says this stroke has typed.
    pub fn typed(self, character: char) -> Option<Input> {
        let is_alt_gr = self.has(RIGHT_ALT) || self.has(Mod::LALTMOD) && (IS_MAC || self.has(CTRL));
        let is_typing = if is_alt_gr {
            // A key that still gives its own letter has nothing on AltGr.
            character.to_lowercase().next() != self.character()
        } else {
            !self.has(CTRL | GUI | Mod::LALTMOD) && self.keypad_as_cursor_key().is_none()
        };
        is_typing.then_some(if self.repeat { Input::TextRepeat(character) } else { Input::Text(character) })
    }

    fn has(self, modifiers: Mod) -> bool {
        self.modifiers.intersects(modifiers)
    }

    fn character(self) -> Option<char> {
        char::from_u32(self.code.into_i32() as u32)
    }

    /// SDL names the keypad's keys by their digits whatever NumLock says. A Mac has only the digits.
    fn keypad_as_cursor_key(self) -> Option<Keycode> {
        let types_digits = IS_MAC || self.has(Mod::NUMMOD) && !self.has(SHIFT);
        if types_digits {
            return None;
        }
        Some(match self.place? {
            Scancode::Kp0 => Keycode::INSERT,
            Scancode::Kp1 => Keycode::END,
            Scancode::Kp2 => Keycode::DOWN,
            Scancode::Kp3 => Keycode::PAGEDOWN,
            Scancode::Kp4 => Keycode::LEFT,
            Scancode::Kp6 => Keycode::RIGHT,
            Scancode::Kp7 => Keycode::HOME,
            Scancode::Kp8 => Keycode::UP,
            Scancode::Kp9 => Keycode::PAGEUP,
            Scancode::KpPeriod => Keycode::DELETE,
            _ => return None,
        })
    }

    /// Keycodes follow the layout, so Ctrl+Z is under the Z of a QWERTZ keyboard too. Keyboards for
    /// other alphabets, from Greek on, have the Latin letters printed in their QWERTY places.
    fn latin_letter(self) -> Option<char> {
        match self.character()? {
            letter @ 'a'..='z' => Some(letter),
            '\u{370}'.. => ('a'..='z').nth((self.place? as usize).checked_sub(Scancode::A as usize)?),
            _ => None,
        }
    }

    fn key(self, code: Keycode, shift: bool) -> Option<Key> {
        let alt = self.has(Mod::LALTMOD | RIGHT_ALT);
        let ctrl = self.has(CTRL) || IS_MAC && self.has(GUI);
        let number = code.into_i32() - Keycode::F1.into_i32() + 1;
        Some(match code {
            Keycode::RETURN | Keycode::KP_ENTER if alt => Key::Function(11),
            // Windows reports AltGr, which types characters, as Ctrl with Alt.
            _ if alt => return None,
            Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
            Keycode::UP => Key::Arrow(Direction::Up),
            Keycode::RIGHT => Key::Arrow(Direction::Right),
            Keycode::DOWN => Key::Arrow(Direction::Down),
            Keycode::LEFT => Key::Arrow(Direction::Left),
            Keycode::ESCAPE => Key::Escape,
            Keycode::TAB if ctrl => Key::CtrlTab,
            Keycode::TAB => Key::Tab,
            Keycode::BACKSPACE => Key::Backspace,
            Keycode::INSERT if shift => Key::Ctrl('v'),
            Keycode::DELETE => Key::Delete,
            Keycode::HOME => Key::Home,
            Keycode::END => Key::End,
            Keycode::PAGEUP => Key::PageUp,
            Keycode::PAGEDOWN => Key::PageDown,
            _ if (1..=12).contains(&number) => Key::Function(number as u8),
            _ if ctrl => Key::Ctrl(self.latin_letter()?),
            _ => return None,
        })
    }
}

#[cfg(all(test, not(target_os = "macos")))]
mod tests {
    use super::*;

    fn stroke(character: char, place: Scancode, modifiers: Mod) -> Stroke {
        let code = Keycode::from_i32(character as i32).unwrap();
        Stroke { code, place: Some(place), modifiers, repeat: false }
    }

    fn key_of(stroke: Stroke) -> Option<(Key, bool)> {
        stroke.press().map(|press| (press.key, press.shift))
    }

    #[test]
    fn the_keypad_moves_or_types_as_num_lock_says() {
        for (code, place, digit, key) in [
            (Keycode::KP_1, Scancode::Kp1, '1', Key::End),
            (Keycode::KP_2, Scancode::Kp2, '2', Key::Arrow(Direction::Down)),
            (Keycode::KP_3, Scancode::Kp3, '3', Key::PageDown),
            (Keycode::KP_4, Scancode::Kp4, '4', Key::Arrow(Direction::Left)),
            (Keycode::KP_6, Scancode::Kp6, '6', Key::Arrow(Direction::Right)),
            (Keycode::KP_7, Scancode::Kp7, '7', Key::Home),
            (Keycode::KP_8, Scancode::Kp8, '8', Key::Arrow(Direction::Up)),
            (Keycode::KP_9, Scancode::Kp9, '9', Key::PageUp),
            (Keycode::KP_PERIOD, Scancode::KpPeriod, ',', Key::Delete),
        ] {
            let with = |modifiers| Stroke { code, place: Some(place), modifiers, repeat: false };
            assert_eq!(key_of(with(Mod::NOMOD)), Some((key, false)));
            assert_eq!(key_of(with(Mod::LSHIFTMOD)), Some((key, true)));
            assert_eq!(with(Mod::LSHIFTMOD).typed(digit), None);
            assert_eq!(key_of(with(Mod::NUMMOD | Mod::LSHIFTMOD)), Some((key, false)));
            assert_eq!(key_of(with(Mod::NUMMOD)), None);
            assert_eq!(with(Mod::NUMMOD).typed(digit), Some(Input::Text(digit)));
        }
    }

    #[test]
    fn shortcuts_follow_latin_letters_and_otherwise_places() {
        let with_ctrl = |character, place| key_of(stroke(character, place, Mod::LCTRLMOD));
        for (character, place) in [('z', Scancode::Y), ('я', Scancode::Z), ('ζ', Scancode::Z)] {
            assert_eq!(with_ctrl(character, place), Some((Key::Ctrl('z'), false)), "{character}");
            assert_eq!(stroke(character, place, Mod::LCTRLMOD).typed(character), None);
        }
        for (character, place) in [(';', Scancode::Z), ('à', Scancode::Z), ('ж', Scancode::Semicolon)] {
            assert_eq!(with_ctrl(character, place), None, "{character}");
        }
    }

    #[test]
    fn alt_types_nothing_and_alt_gr_types_its_own_characters() {
        let h = |modifiers| stroke('h', Scancode::H, modifiers);
        for alt in [Mod::LALTMOD, Mod::RALTMOD, Mod::LGUIMOD, Mod::LCTRLMOD | Mod::LALTMOD] {
            assert_eq!((key_of(h(alt)), h(alt).typed('h'), h(alt | SHIFT).typed('H')), (None, None, None));
        }
        for alt_gr in [Mod::RALTMOD, Mod::MODEMOD, Mod::LCTRLMOD | Mod::RALTMOD, Mod::LCTRLMOD | Mod::LALTMOD]
        {
            assert_eq!((key_of(h(alt_gr)), h(alt_gr).typed('&')), (None, Some(Input::Text('&'))));
        }
    }
}
