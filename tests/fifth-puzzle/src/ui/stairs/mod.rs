//! The stairs in the window.

use super::Input;
use super::algorithm_view::Demo;
use super::play::{PanelAction, PlayMut, PlayRef, PuzzleScreen};
use super::widgets::Ui;
use crate::gfx::art::Icon;
use crate::gfx::{Rect, Sprite};
use crate::puzzles::stairs::State;
use crate::render::{ColourMode, Illustrate};
use crate::store::Drafts;
use crate::text::{Message, Phrase, stairs as text};

pub struct Screen;

impl PuzzleScreen for Screen {
    type Puzzle = State;
    type Action = ();

    const HELP: [&'static Phrase; 2] = [text::RULES, text::KEYS];

    fn new(_: Drafts) -> Self {
        Screen
    }

    fn icon() -> Sprite {
        Icon::Up.into()
    }

    fn reset(&mut self, _: &mut PlayMut<State>) {}

    fn input(&mut self, input: &Input, play: &mut PlayMut<State>) -> bool {
        match input {
            Input::Text('1') => play.make(1),
            Input::Text('2') => play.make(2),
            _ => false,
        }
    }

    fn draw(&mut self, ui: &mut Ui<PanelAction<()>>, area: Rect, play: &PlayRef<State>) {
        play.position().draw_position(ui.picture, area, ColourMode::Colour);
    }

    fn status(&self, _: &PlayRef<State>) -> Message {
        text::RULES.into()
    }

    fn describe_hint(&self, stairs: u32, _: &State) -> Message {
        Message::text(stairs)
    }

    fn demo(_: &State) -> Result<Box<dyn Demo>, Message> {
        Err(text::NO_ALGORITHM.into())
    }
}
