//! The snail's screen: it shows a walk, or sets it as a challenge.

mod action;
mod challenge_mode;
mod demo;
mod plot;
mod show_mode;

use super::Input;
use super::algorithm_view::Demo;
use super::frame_info::FRAME_TIME;
use super::frame_info::FrameInfo;
use super::play::{PanelAction, PlayMut, PlayRef, PuzzleScreen};
use super::widgets::{Button, Ui};
use crate::game::History;
use crate::gfx::Rect;
use crate::gfx::Sprite;
use crate::gfx::art::Icon;
use crate::host::JobVisitor;
use crate::host::Millis;
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::puzzles::snail::Snail;
use crate::puzzles::{Direction, PuzzleKind};
use crate::render::snail::art;
use crate::store::Drafts;
use crate::store::load::Load;
use crate::text::{Message, Phrase, snail::screen as text, ui};
use action::Action;
use challenge_mode::ChallengeMode;
use plot::Plotter;
use show_mode::ShowMode;

pub struct SnailScreen {
    show_mode: ShowMode,
    challenge_mode: ChallengeMode,
    plotter: Plotter,
}

pub type Screen = SnailScreen;

impl PuzzleScreen for SnailScreen {
    type Puzzle = Snail;
    type Action = Action;

    const HELP: [&'static Phrase; 2] = [text::RULES, text::KEYS];
    const NO_CHALLENGE: Option<&'static Phrase> = Some(text::LEGEND);
    const DRAFT_NAME: Option<&'static str> = Some("snail-draft");

    fn new(drafts: Drafts) -> Self {
        SnailScreen {
            show_mode: ShowMode::new(drafts),
            challenge_mode: ChallengeMode::default(),
            plotter: Plotter::default(),
        }
    }

    fn icon() -> Sprite {
        art::icon()
    }

    fn reset(&mut self, play: &mut PlayMut<Snail>) {
        self.show_mode.reset(play.history(), play.frame.now);
        self.challenge_mode = ChallengeMode::new(play.history());
        self.plotter.forget();
    }

    fn input(&mut self, input: &Input, play: &mut PlayMut<Snail>) -> bool {
        if play.position().is_challenge() {
            self.challenge_mode.input(input, play)
        } else {
            self.show_mode.input(input, play)
        }
    }

    fn draw(&mut self, ui: &mut Ui<PanelAction<Action>>, area: Rect, play: &PlayRef<Snail>) {
        if play.position().is_challenge() {
            self.challenge_mode.draw(ui, area, play, &mut self.plotter);
        } else {
            self.show_mode.draw(ui, area, play, &mut self.plotter);
        }
    }

    fn status(&self, play: &PlayRef<Snail>) -> Message {
        if play.position().is_challenge() {
            self.challenge_mode.status(play.position())
        } else {
            self.show_mode.status(self.plotter.plot())
        }
    }

    fn describe_hint(&self, step: Direction, snail: &Snail) -> Message {
        if self.challenge_mode.seeks_end(snail) {
            msg!(text::HINT_END, snail.walk().end().to_string())
        } else {
            msg!(text::HINT_STEP, ui::WAYS[step as usize])
        }
    }

    fn buttons(&self, play: &PlayRef<Snail>) -> Vec<Button<PanelAction<Action>>> {
        let own = |action, icon, label, tip| Button::new(PanelAction::Own(action), icon, label).tip(tip);
        if play.position().is_challenge() {
            return vec![own(Action::OwnWalk, Icon::Pencil, text::OWN_WALK, text::OWN_WALK_TIP)];
        }
        vec![
            own(Action::Sketch, Icon::Pencil, text::SKETCH, text::SKETCH_TIP)
                .on(self.show_mode.is_sketching()),
            own(Action::Shortest, Icon::Right, text::SHORTEST, text::SHORTEST_TIP)
                .on(self.show_mode.shows_shortest),
            own(Action::TryIt, Icon::Trophy, text::TRY_IT, text::TRY_IT_TIP)
                .enabled(self.challenge_level(play.history()).is_some()),
        ]
    }

    fn press(&mut self, action: Action, play: &mut PlayMut<Snail>) {
        match action {
            Action::Go => self.show_mode.go(play.outbox),
            Action::Sketch => self.show_mode.toggle_sketch(play.outbox),
            Action::Shortest => self.show_mode.shows_shortest ^= true,
            Action::TryIt => {
                if let Some(level) = self.challenge_level(play.history()).map(|write| write()) {
                    play.outbox.open(Load::level(PuzzleKind::Snail, level));
                }
            }
            Action::OwnWalk => play.outbox.open(Load::level(PuzzleKind::Snail, show_mode::BLANK)),
        }
    }

    fn advance(&mut self, play: &mut PlayMut<Snail>) {
        self.challenge_mode.note_progress(play.position());
        self.plotter.advance(play);
        self.show_mode.advance(self.plotter.plot(), play.frame.now, play.speed);
    }

    fn halt(&mut self, _: &mut PlayMut<Snail>) {
        self.show_mode.skip();
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        (self.show_mode.is_animating() || self.plotter.is_due()).then(|| frame.next_beat(FRAME_TIME))
    }

    fn keep_unfinished_work(&mut self) -> Option<&'static Phrase> {
        self.show_mode.keep().then_some(text::DISCARD_WALK)
    }

    fn visit_jobs(visitor: &mut impl JobVisitor) {
        visitor.visit::<plot::PlotWalk>();
    }

    fn challenge_level(&self, history: &History<Snail>) -> Option<impl FnOnce() -> String> {
        let walk = history.position().walk();
        (self.show_mode.has_result() && walk.end() != Default::default())
            .then_some(|| format!("rules: trace\n{}", show_mode::walk_text(history.level())))
    }

    fn demo(snail: &Snail) -> Result<Box<dyn Demo>, Message> {
        Ok(Box::new(demo::SnailDemo::new(snail.walk())?))
    }
}
