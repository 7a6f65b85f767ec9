//! A question before something is lost.

use crate::gfx::art::Icon;
use crate::gfx::palette::PAPER;
use crate::screens::desk::Desk;
use crate::screens::page::Page;
use crate::screens::widgets::{Button, ROW, Ui};
use crate::text::{Message, ui as text};

type Deed = Box<dyn FnOnce(&mut Desk)>;

pub struct Confirm {
    question: Message,
    deed: Option<Deed>,
    focus: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Close,
}

impl Confirm {
    pub fn new(question: impl Into<Message>, deed: impl FnOnce(&mut Desk) + 'static) -> Confirm {
        Confirm { question: question.into(), deed: Some(Box::new(deed)), focus: Some(Answer::No) }
    }
}

impl Page for Confirm {
    type Action = Answer;

    fn draw(&mut self, ui: &mut Ui<Answer>, desk: &Desk) {
        let mut inside = ui.dialog(desk.layout.body, (380, 96), text::ARE_YOU_SURE, Answer::Close);
        let answers =
            [Button::new(Answer::Yes, Icon::Tick, text::YES), Button::new(Answer::No, Icon::Cross, text::NO)];
        ui.buttons(inside.cut_bottom(ROW), answers);
        ui.paragraph(inside, self.question.clone(), PAPER);
    }

    fn act(&mut self, answer: Answer, desk: &mut Desk) {
        desk.close();
        if let Some(deed) = self.deed.take().filter(|_| answer == Answer::Yes) {
            deed(desk);
        }
    }

    fn status(&self, _: &Desk) -> Message {
        text::CHOOSE.into()
    }

    fn take_focus(&mut self) -> Option<Answer> {
        self.focus.take()
    }
}
