//! Pages: menus, dialogs and whole views that stack up over a game.
//!
//! To add one, implement [`Page`] and give it to `Desk::push`. Clicks, hovering, keyboard focus
//! and Escape then work by themselves.

use super::desk::{Desk, Millis};
use super::widgets::{Controls, Reaction, Ui};
use super::{Input, Key};
use crate::gfx::Picture;
use crate::text::Message;

pub trait Page: 'static {
    type Action: Copy + PartialEq;

    /// A dialog floats over the dimmed game, and closes when another puzzle is shown.
    const IS_DIALOG: bool = true;
    /// Whether it hides everything under it, which then need not be drawn.
    const IS_OPAQUE: bool = !Self::IS_DIALOG;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, desk: &Desk);

    fn act(&mut self, action: Self::Action, desk: &mut Desk);

    /// What can be done next.
    fn status(&self, desk: &Desk) -> Message;

    /// Takes input that no control has taken, and says whether it meant anything.
    fn input(&mut self, _input: &Input, _desk: &mut Desk) -> bool {
        false
    }

    /// Called after every event.
    fn update(&mut self, _desk: &mut Desk) {}

    /// When the page next changes by itself.
    fn deadline(&self, _desk: &Desk) -> Option<Millis> {
        None
    }

    /// Whether a text field has been opened, and needs the keys that a focused control would take.
    fn wants_keys(&self) -> bool {
        false
    }

    /// Where the keyboard focus is to go now.
    fn take_focus(&mut self) -> Option<Self::Action> {
        None
    }
}

pub trait AnyPage {
    fn is_dialog(&self) -> bool;
    fn is_opaque(&self) -> bool;
    fn draw(&mut self, picture: &mut Picture, desk: &Desk, is_on_top: bool);
    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool;
    fn update(&mut self, desk: &mut Desk);
    fn deadline(&self, desk: &Desk) -> Option<Millis>;
    fn tip(&self, desk: &Desk) -> Option<Message>;
    fn status(&self, desk: &Desk) -> Message;
}

/// A page with its controls.
pub struct Sheet<P: Page> {
    page: P,
    controls: Controls<P::Action>,
}

impl<P: Page> Sheet<P> {
    pub fn new(page: P) -> Self {
        Sheet { page, controls: Controls::default() }
    }
}

impl<P: Page> AnyPage for Sheet<P> {
    fn is_dialog(&self) -> bool {
        P::IS_DIALOG
    }

    fn is_opaque(&self) -> bool {
        P::IS_OPAQUE
    }

    fn draw(&mut self, picture: &mut Picture, desk: &Desk, is_on_top: bool) {
        if let Some(action) = self.page.take_focus() {
            self.controls.focus(Some(action));
        }
        self.page.draw(&mut self.controls.ui(picture, desk, is_on_top), desk);
    }

    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool {
        match self.controls.input(input, desk) {
            Reaction::Chosen(action) => {
                self.page.act(action, desk);
                if self.page.wants_keys() {
                    self.controls.focus(None);
                }
            }
            Reaction::Handled => {}
            Reaction::Ignored if self.page.input(input, desk) => {
                if input.is_deliberate() {
                    self.controls.focus(None);
                }
            }
            Reaction::Ignored => match input.key() {
                Some(Key::Escape) if !P::IS_DIALOG && self.controls.has_focus() => self.controls.focus(None),
                Some(Key::Escape) => desk.close(),
                Some(Key::Arrow(_)) => self.controls.focus_next(false),
                _ => return false,
            },
        }
        true
    }

    fn update(&mut self, desk: &mut Desk) {
        self.page.update(desk);
    }

    fn deadline(&self, desk: &Desk) -> Option<Millis> {
        self.page.deadline(desk)
    }

    fn tip(&self, desk: &Desk) -> Option<Message> {
        self.controls.tip(desk.pointer)
    }

    fn status(&self, desk: &Desk) -> Message {
        self.page.status(desk)
    }
}
