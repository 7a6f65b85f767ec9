//! Asking for one line of text.

use crate::gfx::art::Icon;
use crate::text::{Message, Phrase, ui};
use crate::ui::Input;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::HostRequest;
use crate::ui::page::{Context, Page};

pub struct Prompt {
    title: &'static Phrase,
    status: &'static Phrase,
    field: TextField,
    /// Whether closing it keeps what was typed, as Enter does.
    is_always_kept: bool,
    has_asked_for_keys: bool,
}

impl Prompt {
    /// Typing replaces `text`.
    pub fn new(title: &'static Phrase, status: &'static Phrase, text: &str, limit: usize) -> Prompt {
        let mut field = TextField::new(limit);
        field.set(text);
        field.select_all();
        Prompt { title, status, field, is_always_kept: false, has_asked_for_keys: false }
    }

    /// For a change that can be undone.
    pub fn always_kept(self) -> Prompt {
        Prompt { is_always_kept: true, ..self }
    }
}

impl Page for Prompt {
    type Action = ();
    type Choice = String;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, ()> {
        let done = Button::new((), Icon::Tick, ui::DONE).emphasis(Emphasis::Next);
        dialog(self.title, 560, row![self.field.view(self.title), done], [])
    }

    fn act(&mut self, (): (), cx: &mut Context<Self>) {
        cx.finish(self.field.text());
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        self.field.input(input, cx.outbox)
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        if !self.has_asked_for_keys {
            self.has_asked_for_keys = true;
            cx.outbox.request(HostRequest::Keyboard);
        }
    }

    fn default_action(&self) -> Option<()> {
        Some(())
    }

    fn default_choice(&self) -> Option<String> {
        self.is_always_kept.then(|| self.field.text())
    }

    fn status(&self) -> Message {
        self.status.into()
    }
}
