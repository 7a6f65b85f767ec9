//! The one file of a whole class: the pupil finds their name.

use super::name_search::{begins_words_of, name_grid};
use crate::gfx::font::legible_names;
use crate::homework::key::HomeworkKey;
use crate::msg;
use crate::text::{Message, fit, homework, ui};
use crate::ui::Input;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};

const TYPED_LIMIT: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Choose(usize),
    Enter,
}

pub struct WhoAreYou {
    title: Message,
    /// Each name, with what tells it from a namesake's.
    labels: Vec<String>,
    typed: TextField,
    /// The places of those that suit what is typed.
    shown: Vec<usize>,
}

impl WhoAreYou {
    pub fn new(class: &HomeworkKey) -> WhoAreYou {
        let names = legible_names(class.pupils.iter().map(|pupil| pupil.name.clone()));
        let labels = names.into_iter().zip(&class.pupils).map(|(name, pupil)| match pupil.ids.concat() {
            hint if hint.is_empty() => name,
            hint => format!("{name} ({hint})"),
        });
        let title = match class.title.as_str() {
            "" => homework::WHO_ARE_YOU.into(),
            title => Message::labelled(fit::shorten(title, 24), homework::WHO_ARE_YOU),
        };
        WhoAreYou {
            title,
            labels: labels.collect(),
            typed: TextField::new(TYPED_LIMIT),
            shown: (0..class.pupils.len()).collect(),
        }
    }
}

impl Page for WhoAreYou {
    type Action = Action;
    /// The pupil's place in the file.
    type Choice = usize;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), frame: &FrameInfo) -> View<'a, Action> {
        let WhoAreYou { labels, shown, .. } = self;
        let labels = &*labels;
        let shown = &*shown;
        let names = name_grid(shown.len(), labels.len(), frame.layout.target, |index| {
            let name = labels[shown[index]].as_str();
            let button = Button::text(Action::Choose(shown[index]), Message::text(name));
            button.next_if(shown.len() == 1).tip(msg!(homework::OPEN_HOMEWORK_OF, name))
        });
        dialog(self.title.clone(), 608, column![6 => self.typed.view(ui::YOUR_NAME), names], [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, &self.shown[..]) {
            (Action::Choose(pupil), _) | (Action::Enter, &[pupil]) => cx.finish(pupil),
            (Action::Enter, _) => cx.outbox.refuse(self.status()),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        let is_taken = self.typed.input(input, cx.outbox);
        if is_taken {
            let typed = self.typed.text();
            self.shown = (0..self.labels.len())
                .filter(|&pupil| begins_words_of(&typed, &self.labels[pupil]))
                .collect();
        }
        is_taken
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Enter)
    }

    fn status(&self) -> Message {
        homework::FIND_YOUR_NAME.into()
    }
}
