//! A question, such as before something is lost.

use crate::gfx::art::Icon;
use crate::host::Millis;
use crate::text::{Message, Phrase, ui};
use crate::ui::frame_info::{FrameInfo, SLIP_TIME};
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};

struct Answer<C> {
    /// None only closes the question.
    choice: Option<C>,
    icon: Icon,
    label: &'static Phrase,
}

pub struct Question<C> {
    title: &'static Phrase,
    words: Message,
    answers: Vec<Answer<C>>,
    focus: usize,
    /// Before this, no choice is taken.
    ready_at: Millis,
}

impl<C> Question<C> {
    pub fn new(title: &'static Phrase, words: impl Into<Message>) -> Self {
        Question { title, words: words.into(), answers: Vec::new(), focus: 0, ready_at: 0 }
    }

    /// Yes returns `choice`. No has the focus.
    pub fn confirm(words: impl Into<Message>, choice: C) -> Self {
        let answers = vec![
            Answer { choice: Some(choice), icon: Icon::Tick, label: ui::YES },
            Answer { choice: None, icon: Icon::Cross, label: ui::NO },
        ];
        Question { answers, focus: 1, ..Question::new(ui::ARE_YOU_SURE, words) }
    }

    /// With another answer, which comes first and has the focus.
    pub fn offering(mut self, choice: C, icon: Icon, label: &'static Phrase) -> Self {
        self.answers.insert(0, Answer { choice: Some(choice), icon, label });
        Question { focus: 0, ..self }
    }

    /// A hasty second click cannot say Yes, wherever the mouse has gone.
    pub fn unhurried(self, now: Millis) -> Self {
        Question { ready_at: now + SLIP_TIME, ..self }
    }
}

impl<C: 'static> Page for Question<C> {
    /// An answer's place.
    type Action = usize;
    type Choice = C;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, usize> {
        let answers = self
            .answers
            .iter()
            .enumerate()
            .map(|(index, answer)| Button::new(index, answer.icon, answer.label));
        dialog(self.title, 400, padded(0, 8, paragraph(self.words.clone())), answers)
    }

    fn act(&mut self, index: usize, cx: &mut Context<Self>) {
        let choice = &mut self.answers[index].choice;
        if choice.is_none() {
            cx.close();
        } else if cx.frame.now >= self.ready_at
            && let Some(choice) = choice.take()
        {
            cx.finish(choice);
        }
    }

    fn first_focus(&self) -> Option<usize> {
        Some(self.focus)
    }
}
