//! A new game: by numbers, or from the generator.

use crate::game::jobs::Generate;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::host::{Jobs, RunningJob};
use crate::profile::load::Load;
use crate::puzzles::{Difficulty, PuzzleKind};
use crate::text::{Message, Phrase, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};
use std::ops::RangeInclusive;

/// Starts making the level of a seed and a difficulty.
type Generator = fn(Jobs, u64, Difficulty) -> RunningJob<String>;

/// A number that the player sets. One that runs from 0 to 1 is a switch.
pub struct NumberOption {
    pub name: &'static Phrase,
    pub value: u32,
    pub range: RangeInclusive<u32>,
}

pub struct NewGameForm {
    pub options: Vec<NumberOption>,
    /// The level for the options' values.
    pub level: fn(&[u32]) -> String,
    /// In place of the puzzle's usual one.
    pub generator: Option<Generator>,
}

impl Default for NewGameForm {
    fn default() -> NewGameForm {
        NewGameForm { options: Vec::new(), level: |_| String::new(), generator: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Adjust { option: usize, by: i32 },
    Start,
    Generate(Difficulty),
}

pub struct NewGame {
    kind: PuzzleKind,
    form: NewGameForm,
    generating: Option<RunningJob<String>>,
}

impl NewGame {
    pub fn new(kind: PuzzleKind, form: NewGameForm) -> NewGame {
        NewGame { kind, form, generating: None }
    }
}

fn option_row<'a>((option, NumberOption { name, value, range }): (usize, &NumberOption)) -> View<'a, Action> {
    let adjust = |by: i32, label: Message| Button::text(Action::Adjust { option, by }, label);
    if *range == (0..=1) {
        return form_row(
            name,
            buttons([adjust(1, ui::ON.into()).on(*value == 1), adjust(-1, ui::OFF.into()).on(*value == 0)]),
        );
    }
    let step = |by: i32| adjust(by, Message::text(format!("{by:+}"))).repeating().view().wide();
    let shown = well(NIGHT, pt(0, 0), centred_label(Message::text(*value), Font::Normal, YELLOW));
    form_row(name, row![step(-10), step(-1), shown, step(1), step(10)])
}

impl Page for NewGame {
    type Action = Action;
    type Choice = ();
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, Action> {
        let options: Vec<_> = self.form.options.iter().enumerate().map(option_row).collect();
        let start = (!options.is_empty()).then(|| Button::new(Action::Start, Icon::Play, ui::START));
        let heading = text(
            if self.generating.is_some() { ui::GENERATING } else { ui::RANDOM_LEVEL },
            Font::Normal,
            YELLOW,
        );
        let random = |each: Difficulty| {
            Button::new(Action::Generate(each), Icon::Dice, Message::text(u32::from(each.number())))
        };
        let form = column![4 => options, start, padded(0, 4, heading), buttons(Difficulty::ALL.map(random))];
        dialog(ui::NEW_GAME, 420, form, [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Adjust { option, by } => {
                let NumberOption { value, range, .. } = &mut self.form.options[option];
                *value = value.saturating_add_signed(by).clamp(*range.start(), *range.end());
            }
            Action::Start => {
                let values: Vec<u32> = self.form.options.iter().map(|option| option.value).collect();
                cx.outbox.open(Load::level(self.kind, (self.form.level)(&values)));
            }
            Action::Generate(difficulty) => {
                let seed = cx.jobs.short_seed();
                self.generating = Some(match self.form.generator {
                    Some(start) => start(cx.jobs, seed, difficulty),
                    None => cx.jobs.start(Generate { kind: self.kind, seed, difficulty }),
                });
            }
        }
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        match RunningJob::take(&mut self.generating) {
            Some(Ok(level)) => cx.outbox.open(Load::level(self.kind, level)),
            Some(Err(failure)) => cx.outbox.refuse(failure),
            None => {}
        }
    }

    fn first_focus(&self) -> Option<Action> {
        Some(if self.form.options.is_empty() { Action::Generate(Difficulty::ALL[0]) } else { Action::Start })
    }
}
