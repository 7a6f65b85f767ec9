//! The snail's screen: it shows a walk, sets it as a challenge, or has a program written.

mod action;
mod challenge_mode;
mod demo;
mod editor;
mod plot;
mod program_mode;
mod show_mode;
mod walk_editor;

use super::algorithm_view::Demo;
use super::editor::SetupEditor;
use super::frame_info::FRAME_TIME;
use super::frame_info::FrameInfo;
use super::kit::*;
use super::pages::NewGameForm;
use super::play::{PlayMut, PlayRef, PuzzleScreen};
use super::{Input, Key};
use crate::game::History;
use crate::gfx::Rect;
use crate::gfx::Sprite;
use crate::gfx::art::Icon;
use crate::host::JobVisitor;
use crate::host::Millis;
use crate::msg;
use crate::profile::load::Load;
use crate::puzzles::PuzzleKind;
use crate::puzzles::PuzzleState;
use crate::puzzles::snail::SnailGame;
use crate::puzzles::snail::program::Symbol;
use crate::render::snail::art;
use crate::store::Drafts;
use crate::text::{Message, Phrase, snail::program, snail::screen, ui};
use action::Action;
use challenge_mode::ChallengeMode;
use plot::Plotter;
use program_mode::{GenerateGarden, ProgramMode};
use show_mode::ShowMode;

pub struct SnailScreen {
    show_mode: ShowMode,
    challenge_mode: ChallengeMode,
    program_mode: ProgramMode,
    plotter: Plotter,
    /// A sketch may wait out of sight meanwhile.
    is_challenge: bool,
}

pub type Screen = SnailScreen;

impl PuzzleScreen for SnailScreen {
    type Puzzle = SnailGame;
    type Action = Action;

    const RULES: [&'static Phrase; 2] = [screen::RULES, screen::KEYS];
    const NO_CHALLENGE: Option<&'static Phrase> = Some(screen::LEGEND);
    const DRAFT_NAME: Option<&'static str> = Some("snail-draft");

    fn new(drafts: Drafts) -> Self {
        SnailScreen {
            show_mode: ShowMode::new(drafts),
            challenge_mode: ChallengeMode::default(),
            program_mode: ProgramMode::default(),
            plotter: Plotter::default(),
            is_challenge: false,
        }
    }

    fn editor() -> Option<(Box<dyn SetupEditor>, &'static str)> {
        Some((Box::new(editor::SnailEditor::default()), "snail-editor"))
    }

    fn icon() -> Sprite {
        art::icon()
    }

    fn reset(&mut self, play: &mut PlayMut<SnailGame>) {
        self.show_mode.reset(play.history(), play.frame.now);
        self.challenge_mode = ChallengeMode::new(play.history());
        self.program_mode.resume(play.history());
        self.plotter.forget();
        self.is_challenge = play.position().is_challenge();
    }

    fn input(&mut self, input: &Input, play: &mut PlayMut<SnailGame>) -> bool {
        match play.position() {
            SnailGame::Program(_) => self.program_mode.input(input, play),
            game if game.is_challenge() => self.challenge_mode.input(input, play),
            _ => self.show_mode.input(input, play),
        }
    }

    fn view<'a>(&'a mut self, play: PlayRef<'a, SnailGame>) -> View<'a, Action> {
        let SnailScreen { show_mode, challenge_mode, program_mode, plotter, .. } = self;
        match play.position() {
            SnailGame::Program(program) => program_mode.view(program, play),
            SnailGame::Walk(snail) if snail.is_challenge() => challenge_mode.view(snail, play, plotter),
            SnailGame::Walk(snail) => {
                canvas(move |ui, area| show_mode.draw(ui, area, snail.walk(), &play, plotter))
            }
        }
    }

    fn status(&self, play: &PlayRef<SnailGame>) -> Message {
        match play.position() {
            SnailGame::Program(program) => self.program_mode.status(program),
            SnailGame::Walk(snail) if snail.is_challenge() => self.challenge_mode.status(snail),
            SnailGame::Walk(_) => self.show_mode.status(self.plotter.plot()),
        }
    }

    fn describe_hint(&self, symbol: Symbol, game: &SnailGame) -> Message {
        match game.as_walk().zip(symbol.direction()) {
            Some((snail, _)) if self.challenge_mode.seeks_end(snail) => {
                msg!(screen::HINT_END, snail.walk().end().to_string())
            }
            Some((_, step)) => msg!(screen::HINT_STEP, ui::WAYS[step as usize]),
            None => msg!(program::HINT, symbol.to_char().to_string()),
        }
    }

    fn buttons(&self, play: &PlayRef<SnailGame>) -> Vec<Button<Action>> {
        let own = |action, icon, label, tip| Button::new(action, icon, label).tip(tip);
        if play.position().is_challenge() {
            let is_offered = play.allows_coach() && !play.frame.layout.is_cramped();
            return Vec::from_iter(is_offered.then(|| {
                own(Action::OwnWalk, Icon::Pencil, screen::OWN_WALK, screen::OWN_WALK_TIP).quiet()
            }));
        }
        vec![
            own(Action::Sketch, Icon::Pencil, screen::SKETCH, screen::SKETCH_TIP)
                .on(self.show_mode.is_sketching()),
            own(Action::Shortest, Icon::Right, screen::SHORTEST, screen::SHORTEST_TIP)
                .on(self.show_mode.shows_shortest),
            own(Action::TryIt, Icon::Trophy, screen::TRY_IT, screen::TRY_IT_TIP)
                .enabled(self.challenge_level(play.history()).is_some()),
        ]
    }

    fn press(&mut self, action: Action, play: &mut PlayMut<SnailGame>) {
        match action {
            Action::Go => self.show_mode.go(play.outbox),
            Action::Sketch => self.show_mode.toggle_sketch(play.outbox),
            Action::Shortest => self.show_mode.shows_shortest ^= true,
            Action::TryIt => {
                if let Some(level) = self.challenge_level(play.history()).map(|write| write()) {
                    play.outbox.open(Load::level(PuzzleKind::Snail, level));
                }
            }
            Action::Step(step) => self.challenge_mode.step(step, play),
            Action::ChooseRinged => self.challenge_mode.choose_ringed(play),
            Action::Write(symbol) => self.program_mode.write(symbol, play),
            Action::Erase => _ = self.program_mode.edit(&Input::press(Key::Backspace), play),
            Action::Run => self.program_mode.toggle_run(play),
            Action::OwnWalk => play.outbox.open(Load::level(PuzzleKind::Snail, show_mode::BLANK)),
        }
    }

    fn advance(&mut self, play: &mut PlayMut<SnailGame>) {
        if let Some(snail) = play.position().as_walk() {
            self.challenge_mode.note_progress(snail);
        }
        self.program_mode.advance(play);
        self.plotter.advance(play);
        self.show_mode.advance(self.plotter.plot(), play.frame.now, play.speed);
    }

    fn halt(&mut self, _: &mut PlayMut<SnailGame>) {
        self.show_mode.skip();
        self.program_mode.halt();
    }

    fn animate(&mut self, play: &mut PlayMut<SnailGame>) {
        self.program_mode.advance(play);
    }

    fn accept_own_start(&mut self) -> bool {
        self.program_mode.accept_own_start()
    }

    fn abort(&mut self) -> bool {
        self.can_abort() && self.show_mode.erase_step()
    }

    fn can_abort(&self) -> bool {
        !self.is_challenge && self.show_mode.is_sketching()
    }

    fn variant(game: &SnailGame) -> Option<&'static Phrase> {
        game.as_program().map(|_| program::VARIANT)
    }

    fn new_game(game: &SnailGame) -> NewGameForm {
        let mut form = NewGameForm::default();
        if game.as_program().is_some() {
            form.generator = Some(|jobs, seed, difficulty| jobs.start(GenerateGarden { seed, difficulty }));
        }
        form
    }

    /// A garden shares its room with the keys.
    fn can_shrink(play: &PlayRef<SnailGame>, _: Rect, _: Rect) -> bool {
        play.position().as_program().is_none() || !play.frame.layout.is_cramped()
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        (self.show_mode.is_animating() || self.program_mode.is_running() || self.plotter.is_due())
            .then(|| frame.next_beat(FRAME_TIME))
    }

    fn store_draft(&mut self) -> Option<&'static Phrase> {
        self.show_mode.keep().then_some(screen::DISCARD_WALK)
    }

    fn visit_jobs(visitor: &mut impl JobVisitor) {
        visitor.visit::<plot::PlotWalk>();
        visitor.visit::<GenerateGarden>();
    }

    fn challenge_level(&self, history: &History<SnailGame>) -> Option<impl FnOnce() -> String> {
        let walk = history.position().as_walk()?.walk();
        (self.show_mode.has_result() && walk.end() != Default::default())
            .then_some(|| format!("rules: trace\n{}", show_mode::walk_text(history.level())))
    }

    fn demo(game: &SnailGame) -> Result<Box<dyn Demo>, Message> {
        let snail = game.as_walk().ok_or(program::NO_ALGORITHM)?;
        Ok(Box::new(demo::SnailDemo::new(snail.walk())?))
    }
}
