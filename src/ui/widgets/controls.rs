//! The controls that were last drawn, and which of them the mouse or the keyboard chooses.

use crate::gfx::{Pt, Rect};
use crate::puzzles::Direction;
use crate::text::Message;
use crate::ui::outbox::Outbox;
use crate::ui::{Input, Key};

pub(super) struct Control<A> {
    pub rect: Rect,
    pub action: A,
    pub tip: Option<Message>,
    pub is_enabled: bool,
    pub repeats: bool,
}

pub enum Reaction<A> {
    Ignored,
    Handled,
    Chosen(A),
}

pub struct Controls<A> {
    pub(super) drawn: Vec<Control<A>>,
    pub(super) focused: Option<A>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Controls { drawn: Vec::new(), focused: None }
    }
}

impl<A: Copy + PartialEq> Controls<A> {
    pub fn focus(&mut self, action: Option<A>) {
        self.focused = action;
    }

    pub fn has_focus(&self) -> bool {
        self.focused_index().is_some()
    }

    fn focused_index(&self) -> Option<usize> {
        self.drawn.iter().position(|control| Some(control.action) == self.focused)
    }

    fn at(&self, point: Pt) -> Option<&Control<A>> {
        self.drawn.iter().rfind(|control| control.rect.contains(point))
    }

    /// What the control under the pointer, or else the focused one, would do.
    pub fn tip(&self, pointer: Option<Pt>) -> Option<Message> {
        let focused = self.focused_index().map(|index| &self.drawn[index]);
        pointer
            .and_then(|pointer| self.at(pointer))
            .or(focused)
            .filter(|control| control.is_enabled)?
            .tip
            .clone()
    }

    /// Past either end the focus leaves the controls, for the board or a text field.
    pub fn focus_next(&mut self, backwards: bool) {
        let next = match (self.focused_index(), backwards) {
            (None, false) => 0,
            (None, true) => self.drawn.len().wrapping_sub(1),
            (Some(index), false) => index + 1,
            (Some(index), true) => index.wrapping_sub(1),
        };
        self.focused = self.drawn.get(next).map(|control| control.action);
    }

    fn focus_towards(&mut self, from: Rect, direction: Direction) {
        let (dx, dy) = direction.offset();
        let distance = |control: &Control<A>| {
            let (rect, offset) = (control.rect, control.rect.centre() - from.centre());
            let (ahead, aside) = (offset.x * dx + offset.y * dy, (offset.x * dy + offset.y * dx).abs());
            let (length, breadth) =
                if dx == 0 { (rect.h + from.h, rect.w + from.w) } else { (rect.w + from.w, rect.h + from.h) };
            let is_in_line = 2 * aside < breadth;
            (2 * ahead >= length - 2 && (is_in_line || dx == 0)).then_some((ahead, aside))
        };
        let nearest = self.drawn.iter().filter_map(|control| Some((distance(control)?, control.action)));
        self.focused =
            nearest.min_by_key(|(distance, _)| *distance).map(|(_, action)| action).or(self.focused);
    }

    pub fn input(&mut self, input: &Input, outbox: &mut Outbox) -> Reaction<A> {
        let chosen = match (input, self.focused_index()) {
            (Input::Click(at), _) => {
                self.focused = None;
                self.at(*at)
            }
            // Otherwise two controls would be lit, and Enter would not choose the one pointed at.
            (Input::Hover(Some(at)), Some(_)) => {
                self.focused = self.at(*at).map(|control| control.action).or(self.focused);
                None
            }
            (Input::Held(at), _) => self.at(*at).filter(|control| control.repeats),
            (Input::Key(press), _) if press.key == Key::Tab => {
                self.focus_next(press.shift);
                return Reaction::Handled;
            }
            (Input::Key(press), Some(index)) => match press.key {
                Key::Arrow(direction) => {
                    self.focus_towards(self.drawn[index].rect, direction);
                    return Reaction::Handled;
                }
                Key::Enter if press.repeat && !self.drawn[index].repeats => return Reaction::Handled,
                Key::Enter => self.drawn.get(index),
                _ => None,
            },
            (Input::Text(' '), Some(index)) => self.drawn.get(index),
            _ => None,
        };
        match chosen {
            Some(control) if control.is_enabled => {
                outbox.set_auto_repeat(control.repeats);
                Reaction::Chosen(control.action)
            }
            Some(_) => Reaction::Handled,
            None => Reaction::Ignored,
        }
    }
}
