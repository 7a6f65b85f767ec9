//! SDL's events as the screens' inputs.

use super::keyboard::Stroke;
use crate::gfx::{Pt, pt};
use crate::ui::Input;
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;

/// Joins the events that SDL makes of one action.
#[derive(Default)]
pub struct Translator {
    /// The key that has just gone down, and whose text may follow.
    stroke: Option<Stroke>,
    /// X11 delivers dropped text one line at a time.
    dropped_lines: Vec<String>,
}

impl Translator {
    pub fn translate(&mut self, event: Event, to_canvas: impl Fn(i32, i32) -> Pt) -> Vec<Input> {
        match event {
            Event::KeyDown { keycode, scancode: place, keymod: modifiers, repeat, .. } => {
                self.stroke = keycode.map(|code| Stroke { code, place, modifiers, repeat });
                return Vec::from_iter(self.stroke.and_then(Stroke::press).map(Input::Key));
            }
            Event::KeyUp { .. } => self.stroke = None,
            // Typing comes as text, because on Slovak and Hungarian keyboards the digits are elsewhere.
            Event::TextInput { text, .. } => {
                let stroke = self.stroke.take();
                let typed = |c| stroke.map_or(Some(Input::Text(c)), |stroke| stroke.typed(c));
                return text.chars().filter_map(typed).collect();
            }
            Event::DropText { filename: line, .. } => self.dropped_lines.push(line),
            Event::DropComplete { .. } if !self.dropped_lines.is_empty() => {
                return vec![Input::Paste(std::mem::take(&mut self.dropped_lines).join("\n"))];
            }
            _ => return Vec::from_iter(translate_alone(event, to_canvas)),
        }
        Vec::new()
    }
}

fn translate_alone(event: Event, to_canvas: impl Fn(i32, i32) -> Pt) -> Option<Input> {
    match event {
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
        Event::Window { win_event: WindowEvent::FocusGained | WindowEvent::Enter, .. } => Some(Input::Tick),
        Event::MouseWheel { x, y, .. } if (x, y) != (0, 0) => {
            Some(Input::Wheel(pt(x.clamp(-20, 20), -y.clamp(-20, 20))))
        }
        Event::User { .. } => Some(Input::Tick),
        Event::Quit { .. } => Some(Input::Quit),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sdl2::keyboard::{Keycode, Mod, Scancode};

    fn translate(events: impl IntoIterator<Item = Event>) -> Vec<Input> {
        let mut translator = Translator::default();
        events.into_iter().flat_map(|event| translator.translate(event, pt)).collect()
    }

    #[test]
    fn only_the_text_of_a_held_key_is_a_repeat() {
        let timestamp = 0;
        let window_id = 0;
        let keymod = Mod::NOMOD;
        let keycode = Some(Keycode::H);
        let scancode = Some(Scancode::H);
        let down = |repeat| Event::KeyDown { timestamp, window_id, keycode, scancode, keymod, repeat };
        let up = Event::KeyUp { timestamp, window_id, keycode, scancode, keymod, repeat: false };
        let text = |text: &str| Event::TextInput { timestamp, window_id, text: text.to_owned() };
        // An input method sends text with no key before it.
        assert_eq!(
            translate([down(false), text("h"), down(true), text("h"), text("ő"), down(true), up, text("ű")]),
            [Input::Text('h'), Input::TextRepeat('h'), Input::Text('ő'), Input::Text('ű')]
        );
    }

    #[test]
    fn each_dropped_text_arrives_whole() {
        let line = |text: &str| Event::DropText { timestamp: 0, window_id: 0, filename: text.to_owned() };
        let end = || Event::DropComplete { timestamp: 0, window_id: 0 };
        assert_eq!(
            translate([line("xxx"), line("x+x"), end(), end(), line("5x5"), end()]),
            ["xxx\nx+x", "5x5"].map(|text| Input::Paste(text.to_owned()))
        );
    }
}
