//! The stairs in the window.

use super::Input;
use super::algorithm_view::Demo;
use super::kit::*;
use super::play::{PlayMut, PlayRef, PuzzleScreen};
use crate::gfx::Sprite;
use crate::gfx::art::Icon;
use crate::puzzles::stairs::State;
use crate::render::{ColourMode, Illustrate};
use crate::store::Drafts;
use crate::text::{Message, Phrase, stairs};

pub struct Screen;

impl PuzzleScreen for Screen {
    type Puzzle = State;
    type Action = ();

    const RULES: [&'static Phrase; 2] = [stairs::RULES, stairs::KEYS];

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

    fn view<'a>(&'a mut self, play: PlayRef<'a, State>) -> View<'a, ()> {
        canvas(move |ui, area| play.position().draw_position(ui.picture, area, ColourMode::Colour))
    }

    fn status(&self, _: &PlayRef<State>) -> Message {
        stairs::RULES.into()
    }

    fn describe_hint(&self, stairs: u32, _: &State) -> Message {
        Message::text(stairs)
    }

    fn demo(_: &State) -> Result<Box<dyn Demo>, Message> {
        Err(stairs::NO_ALGORITHM.into())
    }
}
