//! A new game: by numbers, or from the generator.

use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::puzzles::{Difficulty, PuzzleKind};

use crate::game::jobs::Generate;
use crate::host::{Host, RunningJob};
use crate::store::Profile;
use crate::store::load::Load;
use crate::text::{Message, Phrase, ui as text};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui, draw_well};
use std::ops::RangeInclusive;

/// Starts making the level of a seed and a difficulty.
pub type Generator = fn(&dyn Host, u64, Difficulty) -> RunningJob<String>;

/// A number that the player sets. One that runs from 0 to 1 is a switch.
pub struct NumberOption {
    pub name: &'static Phrase,
    pub value: u32,
    pub range: RangeInclusive<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Adjust { option: usize, by: i32 },
    Start,
    Generate(Difficulty),
}

pub struct NewGame {
    kind: PuzzleKind,
    options: Vec<NumberOption>,
    level_from_options: fn(&[u32]) -> String,
    generator: Option<Generator>,
    generating: Option<RunningJob<String>>,
    focus: Option<Action>,
}

impl NewGame {
    pub fn new(
        kind: PuzzleKind,
        options: Vec<NumberOption>,
        level_from_options: fn(&[u32]) -> String,
    ) -> NewGame {
        let focus =
            Some(if options.is_empty() { Action::Generate(Difficulty::ALL[0]) } else { Action::Start });
        NewGame { kind, options, level_from_options, generator: None, generating: None, focus }
    }

    /// Takes the place of the puzzle's usual generator.
    pub fn with_generator(self, generator: Option<Generator>) -> NewGame {
        NewGame { generator, ..self }
    }
}

impl Page for NewGame {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let own_height =
            if self.options.is_empty() { 0 } else { (self.options.len() as i32 + 1) * (ROW + 4) + 8 };
        let mut inside = ui.dialog((420, own_height + 2 * ROW + 8), text::NEW_GAME, Action::Close);
        for (option, NumberOption { name, value, range }) in self.options.iter().enumerate() {
            let mut row = inside.cut_top(ROW + 4).pad(0, 2);
            ui.label(row.cut_left(170), *name, PAPER);
            let adjust = |by: i32, label: Message| Button::text(Action::Adjust { option, by }, label);
            if *range == (0..=1) {
                ui.buttons(
                    row,
                    [
                        adjust(1, text::ON.into()).on(*value == 1),
                        adjust(-1, text::OFF.into()).on(*value == 0),
                    ],
                );
                continue;
            }
            for (place, by) in row.columns::<5>().into_iter().zip([-10, -1, 0, 1, 10]) {
                if by == 0 {
                    draw_well(ui.picture, place.inset(1), NIGHT);
                    ui.picture.label_centred(place, &value.to_string(), Font::Normal, YELLOW);
                } else {
                    ui.button(place, adjust(by, Message::text(format!("{by:+}"))).repeating());
                }
            }
        }
        if own_height > 0 {
            ui.button(
                inside.cut_top(ROW + 4).pad(0, 2).cut_right(250),
                Button::new(Action::Start, Icon::Play, text::START),
            );
        }
        let difficulty = |difficulty: Difficulty| {
            Button::new(
                Action::Generate(difficulty),
                Icon::Dice,
                Message::text(u32::from(difficulty.number())),
            )
        };
        ui.buttons(inside.cut_bottom(ROW), Difficulty::ALL.map(difficulty));
        let heading = if self.generating.is_some() { text::GENERATING } else { text::RANDOM_LEVEL };
        ui.label(inside.cut_bottom(ROW), heading, YELLOW);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Adjust { option, by } => {
                let NumberOption { value, range, .. } = &mut self.options[option];
                *value = value.saturating_add_signed(by).clamp(*range.start(), *range.end());
            }
            Action::Start => {
                let values: Vec<u32> = self.options.iter().map(|option| option.value).collect();
                cx.outbox.open(Load::level(self.kind, (self.level_from_options)(&values)));
            }
            Action::Generate(difficulty) => {
                // The seed goes into the title, and is short enough to be typed again.
                let seed = cx.host.seed() % 1_000_000;
                self.generating = Some(match self.generator {
                    Some(start) => start(cx.host, seed, difficulty),
                    None => cx.host.start(Generate { kind: self.kind, seed, difficulty }),
                });
            }
        }
    }

    fn update(&mut self, cx: &mut PageContext) {
        match RunningJob::take(&mut self.generating) {
            Some(Ok(level)) => cx.outbox.open(Load::level(self.kind, level)),
            Some(Err(failure)) => cx.outbox.refuse(failure),
            None => {}
        }
    }

    fn status(&self) -> Message {
        text::CHOOSE.into()
    }

    fn take_focus(&mut self) -> Option<Action> {
        self.focus.take()
    }
}
