//! The snail's screen: it shows a walk, or sets it as a challenge.

mod plot;
mod showing;
mod tracing;
mod view;
mod watch;

use super::command::{Command, GameCommand};
use super::desk::{Desk, FRAME_TIME, Millis};
use super::pages::Demo;
use super::table::{Play, Scene, Screen};
use super::widgets::{Button, Ui};
use super::{Input, Opening};
use crate::game::History;
use crate::gfx::Rect;
use crate::gfx::art::Icon;
use crate::msg;
use crate::puzzles::snail::Snail;
use crate::puzzles::{Direction, PuzzleKind};
use crate::text::{Message, Phrase, snail::screen as text, ui};
use plot::Plotter;
use showing::Showing;
use tracing::Tracing;

const GO: u8 = 0;
const SKETCH: u8 = 1;
const SHORTEST: u8 = 2;
const TRY_IT: u8 = 3;
const OWN_WALK: u8 = 4;

#[derive(Default)]
pub struct SnailScreen {
    showing: Showing,
    tracing: Tracing,
    plotter: Plotter,
}

impl Screen for SnailScreen {
    type Puzzle = Snail;

    const ICON: Icon = Icon::Snail;
    const HELP: [&'static Phrase; 2] = [text::RULES, text::KEYS];

    fn reset(&mut self, history: &History<Snail>, desk: &mut Desk) {
        self.showing.reset(history, history.is_newly_begun() && !history.position().is_challenge(), desk);
        self.tracing = Tracing::new(history);
        self.plotter.forget();
    }

    fn input(&mut self, input: &Input, play: &mut Play<Snail>) -> bool {
        if play.position().is_challenge() {
            self.tracing.input(input, play)
        } else {
            self.showing.input(input, play)
        }
    }

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, scene: &Scene<Snail>) {
        match scene.position().is_challenge() {
            true => self.tracing.draw(ui, area, scene, &mut self.plotter),
            false => self.showing.draw(ui, area, scene, &mut self.plotter),
        }
    }

    fn status(&self, scene: &Scene<Snail>) -> Message {
        if scene.position().is_challenge() {
            self.tracing.status(scene.position())
        } else {
            self.showing.status(self.plotter.plot())
        }
    }

    fn describe_hint(&self, step: Direction, snail: &Snail) -> Message {
        match self.tracing.seeks_end(snail) {
            true => msg!(text::HINT_END, snail.walk().end().to_string()),
            false => msg!(text::HINT_STEP, ui::WAYS[step as usize]),
        }
    }

    fn buttons(&self, scene: &Scene<Snail>) -> Vec<Button<Command>> {
        let own =
            |number: u8, icon, label, tip| Button::new(GameCommand::Own(number).into(), icon, label).tip(tip);
        if scene.position().is_challenge() {
            return vec![own(OWN_WALK, Icon::Pencil, text::OWN_WALK, text::OWN_WALK_TIP)];
        }
        vec![
            own(SKETCH, Icon::Pencil, text::SKETCH, text::SKETCH_TIP).on(self.showing.is_sketching()),
            own(SHORTEST, Icon::Right, text::SHORTEST, text::SHORTEST_TIP).on(self.showing.shows_shortest),
            own(TRY_IT, Icon::Trophy, text::TRY_IT, text::TRY_IT_TIP)
                .enabled(self.contest_of(scene.history).is_some()),
        ]
    }

    fn press(&mut self, button: u8, play: &mut Play<Snail>) {
        let mut begin = |text: String| play.desk.open(Opening::level(PuzzleKind::Snail, text, None));
        match button {
            TRY_IT => self.contest_of(play.history).into_iter().for_each(|level| begin(level())),
            OWN_WALK => begin(showing::BLANK.to_owned()),
            SKETCH => self.showing.toggle_sketch(play.desk),
            SHORTEST => self.showing.shows_shortest ^= true,
            _ => self.showing.go(play.desk),
        }
    }

    /// A traced step is simply there.
    fn animate(&mut self, _: &mut Play<Snail>) {}

    fn advance(&mut self, play: &mut Play<Snail>) {
        self.tracing.note_progress(play.position());
        self.showing.advance(self.plotter.plot(), play.desk);
    }

    fn halt(&mut self, _: &mut Play<Snail>) {
        self.showing.skip();
    }

    fn deadline(&self, desk: &Desk) -> Option<Millis> {
        self.showing.is_animating().then(|| desk.next_beat(FRAME_TIME))
    }

    fn contest(snail: &Snail) -> Result<(), Message> {
        if snail.is_challenge() { Ok(()) } else { Err(text::LEGEND.into()) }
    }

    fn contest_of(&self, history: &History<Snail>) -> Option<impl FnOnce() -> String> {
        let walk = history.position().walk();
        (self.showing.has_result() && walk.end() != Default::default())
            .then_some(|| format!("rules: trace\n{}", showing::walk_text(history, history.current())))
    }

    fn demo(snail: &Snail) -> Result<Box<dyn Demo>, Message> {
        Ok(Box::new(watch::Cutting::new(snail.walk())?))
    }
}
