//! A puzzle's rules and keys.

use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::puzzles::PuzzleKind;
use crate::text::{Message, Phrase, browser, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};
use crate::ui::{Input, Key};

pub struct RulesPage {
    kind: PuzzleKind,
    rules: &'static Phrase,
    keys: &'static Phrase,
}

impl RulesPage {
    pub fn new(kind: PuzzleKind, [rules, keys]: [&'static Phrase; 2]) -> RulesPage {
        RulesPage { kind, rules, keys }
    }
}

fn shortcuts<'a>(frame: &FrameInfo) -> View<'a, ()> {
    let listed = frame.words(&ui::SHARED_KEYS.into());
    let cells = listed.lines().filter_map(|line| line.split_once(' ')).map(|(key, meaning)| {
        let key = label(Message::text(key), Font::Small, YELLOW).width(7 * Font::Small.width());
        row![key, label(Message::text(meaning), Font::Small, PAPER).width(0).wide()].width(192)
    });
    well(NIGHT, pt(4, 4), row_of(0, cells))
}

impl Page for RulesPage {
    type Action = ();
    type Choice = ();
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), frame: &FrameInfo) -> View<'a, ()> {
        let paragraphs = |phrase: &Phrase, colour| {
            column_of(
                8,
                phrase.get(frame.lang).lines().map(|line| text(Message::text(line), Font::Normal, colour)),
            )
        };
        let controls = match frame.layout.is_touched() {
            true => vec![paragraphs(browser::HOW_TO_TOUCH, YELLOW)],
            false => vec![paragraphs(self.keys, YELLOW), shortcuts(frame)],
        };
        dialog(
            Message::labelled(ui::HELP, self.kind.name()),
            612,
            column![8 => paragraphs(self.rules, PAPER), controls],
            [],
        )
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        let closes =
            matches!(input, Input::Click(_)) || matches!(input.key(), Some(Key::Function(5) | Key::Enter));
        if closes && !cx.frame.input_is_repeat {
            cx.close();
        }
        closes
    }

    fn status(&self) -> Message {
        ui::HELP_STATUS.into()
    }
}
