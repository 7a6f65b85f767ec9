//! A new game: by numbers, or from the generator.

use crate::game::Task;
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::msg;
use crate::puzzles::{Difficulty, PuzzleKind, PuzzleState};
use crate::screens::Opening;
use crate::screens::desk::Desk;
use crate::screens::page::Page;
use crate::screens::widgets::{Button, ROW, Ui, draw_well};
use crate::text::{Message, Phrase, input, ui as text};
use std::ops::RangeInclusive;

/// A number that the player sets. One that runs from 0 to 1 is a switch.
pub struct Dial {
    pub name: &'static Phrase,
    pub value: u32,
    pub range: RangeInclusive<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Turn { dial: usize, by: i32 },
    Start,
    Generate(Difficulty),
}

pub struct NewGame {
    kind: PuzzleKind,
    dials: Vec<Dial>,
    dialled_level: fn(&[u32]) -> String,
    generate: fn(u64, Difficulty) -> String,
    generating: Option<Task<String>>,
    focus: Option<Action>,
}

impl NewGame {
    pub fn new<P: PuzzleState>(dials: Vec<Dial>, dialled_level: fn(&[u32]) -> String) -> NewGame {
        let focus = Some(if dials.is_empty() { Action::Generate(Difficulty::ALL[0]) } else { Action::Start });
        NewGame { kind: P::KIND, dials, dialled_level, generate: P::generate, generating: None, focus }
    }
}

impl Page for NewGame {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, desk: &Desk) {
        let own_height =
            if self.dials.is_empty() { 0 } else { (self.dials.len() as i32 + 1) * (ROW + 4) + 8 };
        let mut inside =
            ui.dialog(desk.layout.body, (420, own_height + 2 * ROW + 8), text::NEW_GAME, Action::Close);
        for (dial, Dial { name, value, range }) in self.dials.iter().enumerate() {
            let mut row = inside.cut_top(ROW + 4).pad(0, 2);
            ui.label(row.cut_left(170), *name, PAPER);
            let turn = |by: i32, label: Message| Button::text(Action::Turn { dial, by }, label);
            if *range == (0..=1) {
                ui.buttons(
                    row,
                    [turn(1, text::ON.into()).on(*value == 1), turn(-1, text::OFF.into()).on(*value == 0)],
                );
                continue;
            }
            for (place, by) in row.columns::<5>().into_iter().zip([-10, -1, 0, 1, 10]) {
                if by == 0 {
                    draw_well(ui.picture, place.inset(1), NIGHT);
                    ui.picture.label_centred(place, &value.to_string(), Font::Normal, YELLOW);
                } else {
                    ui.button(place, turn(by, msg!(input::VERBATIM, format!("{by:+}"))).repeating());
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
                msg!(input::VERBATIM, u32::from(difficulty.number())),
            )
        };
        ui.buttons(inside.cut_bottom(ROW), Difficulty::ALL.map(difficulty));
        let heading = if self.generating.is_some() { text::GENERATING } else { text::RANDOM_LEVEL };
        ui.label(inside.cut_bottom(ROW), heading, YELLOW);
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Close => desk.close(),
            Action::Turn { dial, by } => {
                let Dial { value, range, .. } = &mut self.dials[dial];
                *value = value.saturating_add_signed(by).clamp(*range.start(), *range.end());
            }
            Action::Start => {
                let values: Vec<u32> = self.dials.iter().map(|dial| dial.value).collect();
                desk.open(Opening::level(self.kind, (self.dialled_level)(&values), None));
            }
            Action::Generate(difficulty) => {
                let (generate, seed) = (self.generate, desk.rng.below(1_000_000) as u64);
                self.generating = Some(Task::spawn(&desk.waker, move |_| generate(seed, difficulty)));
            }
        }
    }

    fn update(&mut self, desk: &mut Desk) {
        if let Some(level) = Task::poll(&mut self.generating) {
            desk.open(Opening::level(self.kind, level, None));
        }
    }

    fn status(&self, _: &Desk) -> Message {
        text::CHOOSE.into()
    }

    fn take_focus(&mut self) -> Option<Action> {
        self.focus.take()
    }
}
