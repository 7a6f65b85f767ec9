//! SDL's events as the screens' inputs.

use crate::gfx::{Pt, pt};
use crate::puzzles::Direction;
use crate::ui::{Input, Key, KeyPress};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::MouseButton;
use std::collections::VecDeque;

pub fn translate(event: Event, to_canvas: impl Fn(i32, i32) -> Pt) -> VecDeque<Input> {
    let input = match event {
        // Typing comes as text, because on Slovak and Hungarian keyboards the digits are elsewhere.
        Event::TextInput { text, .. } => return text.chars().map(Input::Text).collect(),
        Event::KeyDown { keycode: Some(code), keymod, repeat, .. } => {
            let shift = keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
            key(code, keymod).map(|key| Input::Key(KeyPress { key, shift, repeat }))
        }
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
            Some(Input::Click(to_canvas(x, y)))
        }
        Event::MouseButtonUp { mouse_btn: MouseButton::Left, .. }
        | Event::Window { win_event: WindowEvent::FocusLost, .. } => Some(Input::Release),
        Event::MouseMotion { mousestate, x, y, .. } if mousestate.left() => {
            Some(Input::Drag(to_canvas(x, y)))
        }
        Event::MouseMotion { x, y, .. } => Some(Input::Hover(Some(to_canvas(x, y)))),
        Event::Window { win_event: WindowEvent::Leave, .. } => Some(Input::Hover(None)),
        Event::MouseWheel { x, y, .. } if (x, y) != (0, 0) => {
            Some(Input::Wheel(pt(x.clamp(-20, 20), -y.clamp(-20, 20))))
        }
        Event::DropFile { filename, .. } => Some(Input::Dropped(filename.into())),
        Event::DropText { filename: text, .. } => Some(Input::Paste(text)),
        Event::User { .. } => Some(Input::Tick),
        Event::Quit { .. } => Some(Input::Quit),
        _ => None,
    };
    input.into_iter().collect()
}

fn key(code: Keycode, modifiers: Mod) -> Option<Key> {
    let alt = modifiers.intersects(Mod::LALTMOD | Mod::RALTMOD | Mod::MODEMOD);
    let command = if cfg!(target_os = "macos") { Mod::LGUIMOD | Mod::RGUIMOD } else { Mod::NOMOD };
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    let ctrl = modifiers.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | command) && !alt;
    let number = code.into_i32() - Keycode::F1.into_i32() + 1;
    Some(match code {
        Keycode::RETURN | Keycode::KP_ENTER if alt => Key::Function(11),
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
        Keycode::INSERT if modifiers.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD) => Key::Ctrl('v'),
        Keycode::DELETE => Key::Delete,
        Keycode::HOME => Key::Home,
        Keycode::END => Key::End,
        Keycode::PAGEUP => Key::PageUp,
        Keycode::PAGEDOWN => Key::PageDown,
        _ if (1..=12).contains(&number) => Key::Function(number as u8),
        // Keycodes follow the layout, so Ctrl+Z is under the Z of a QWERTZ keyboard too.
        _ => Key::Ctrl(
            char::from_u32(code.into_i32() as u32).filter(|letter| ctrl && letter.is_ascii_lowercase())?,
        ),
    })
}
