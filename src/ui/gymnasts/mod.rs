//! The gymnasts' screen.

mod demo;
mod editor;

use super::algorithm_view::Demo;
use super::algorithm_view::bfs_demo;
use super::command::{GameCommand, HelpKind};
use super::digits::typed_digit;
use super::editor::SetupEditor;
use super::frame_info::FRAME_TIME;
use super::frame_info::FrameInfo;
use super::kit::*;
use super::move_queue::MoveQueue;
use super::pages::{NewGameForm, NumberOption};
use super::play::{PlayMut, PlayRef, PuzzleScreen};
use super::{Input, Key};
use crate::gfx::Sprite;
use crate::host::Millis;
use crate::render::ColourMode;
use crate::render::gymnasts::{CorridorView, art, draw_strip};
use crate::store::Drafts;

use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pt};
use crate::msg;
use crate::puzzles::gymnasts::{Corridor, Move, TEAM_LIMIT, Team};
use crate::puzzles::{Direction, PuzzleState};
use crate::text::{Message, Phrase, gymnasts::screen, ui};

/// Its only button is a shared command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {}

#[derive(Default)]
pub struct GymnastsScreen {
    scroller: Scroller,
    corridor_view: CorridorView,
    moves: MoveQueue<Corridor>,
    /// The gap that a click has just filled. Clicking it too is optional, and must not move back.
    just_filled: Option<usize>,
    cursor: Option<usize>,
    typed_from: Option<usize>,
    /// A field number that may get another digit.
    typing: Option<usize>,
}

impl GymnastsScreen {
    fn try_move(&mut self, mv: Move, play: &mut PlayMut<Corridor>) -> bool {
        let is_made = !play.position().is_solved() && play.make(mv);
        if is_made {
            self.animate(play);
        }
        is_made
    }

    fn choose(&mut self, field: usize, play: &mut PlayMut<Corridor>) -> Option<usize> {
        let typed_from = self.typed_from.take();
        let gap = play.position().gap();
        self.typing = None;
        let from = if field == gap { typed_from.unwrap_or(field) } else { field };
        self.try_move(Move { from, to: gap }, play).then_some(gap)
    }

    fn click(&mut self, field: usize, play: &mut PlayMut<Corridor>) {
        self.cursor = None;
        if self.just_filled.take() != Some(field) {
            self.just_filled = self.choose(field, play);
        }
    }

    fn type_digit(&mut self, digit: usize, play: &mut PlayMut<Corridor>) {
        let number = self.typing.unwrap_or(0) * 10 + digit;
        self.typing = Some(number);
        self.cursor = None;
        if number == 0 || number * 10 >= play.position().fields().len() {
            self.end_number(play);
        }
    }

    /// As in the console game, both fields are read before either is checked.
    fn end_number(&mut self, play: &mut PlayMut<Corridor>) {
        match (self.typing.take(), self.typed_from) {
            (Some(to), Some(from)) => {
                self.typed_from = None;
                self.try_move(Move { from, to }, play);
            }
            (typed, from) => self.typed_from = typed.or(from),
        }
    }

    fn is_typing(&self) -> bool {
        self.typing.or(self.typed_from).is_some()
    }

    /// The field that a click or Enter would choose.
    fn pointed(&self, frame: &FrameInfo) -> Option<usize> {
        let hovered = frame
            .pointer
            .and_then(|at| self.corridor_view.field_at(at))
            .filter(|&field| Some(field) != self.just_filled);
        self.typed_from.or(self.cursor).or(hovered).filter(|&field| field < self.corridor_view.fields)
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, play: &PlayRef<Corridor>) {
        let corridor = self.moves.position(play.history());
        let corridor_view = CorridorView::fit(area, corridor.fields().len());
        let focus = Rect::new(
            corridor_view.pitch * (self.cursor.unwrap_or(corridor.gap()) % corridor_view.columns) as i32,
            0,
            corridor_view.pitch,
            1,
        );
        let (origin, view) = self.scroller.follow(area, pt(corridor_view.width(), 1), focus);
        self.corridor_view = CorridorView { view, left: origin.x, ..corridor_view };
        let moving = self.moves.moving(play.frame.now).map(|moving| (moving.mv, moving.share));
        ui.picture.clipped(view, |picture| {
            self.corridor_view.draw_gym(picture);
            self.corridor_view.draw_numbers(picture);
            self.draw_aim(picture, corridor, screen::AIM.get(play.frame.lang));
            self.draw_marks(picture, play);
            self.corridor_view.draw_gymnasts(picture, corridor, moving);
        });
        self.scroller.draw_bars(ui.picture);
    }

    fn draw_marks(&self, picture: &mut Picture, play: &PlayRef<Corridor>) {
        let corridor_view = &self.corridor_view;
        let corridor = play.position();
        let above = |field: usize| {
            pt(
                corridor_view.body(field).centre().x,
                corridor_view.body(field).y - 10 * corridor_view.zoom.min(2) - 2,
            )
        };
        if let Some(from) = self
            .pointed(play.frame)
            .filter(|&from| !corridor.is_solved() && (from != corridor.gap() || self.cursor.is_some()))
        {
            let mv = Move { from, to: corridor.gap() };
            let is_legal = corridor.check(mv).is_ok();
            picture.outline(corridor_view.plate(from).inset(-2), 2, if is_legal { LIME } else { WHITE });
            picture.sprite_centred(above(from), if is_legal { Icon::Down } else { Icon::Cross }, 1);
            if is_legal && self.moves.is_empty() {
                corridor_view.draw_ghost(picture, corridor, mv);
            }
        }
        if let Some(mv) = play.hint() {
            picture.outline(
                corridor_view.body(mv.from).union(corridor_view.plate(mv.from).inset(-3)),
                2,
                ORANGE,
            );
            picture.sprite_centred(above(mv.from), Icon::Hint, corridor_view.zoom.min(2));
            corridor_view.draw_ghost(picture, corridor, mv);
        }
    }

    fn draw_aim(&self, picture: &mut Picture, corridor: &Corridor, name: &str) {
        let hungarians = corridor.count(Team::Hungarian);
        let swedes = corridor.count(Team::Swedish);
        let aim =
            Corridor::new([vec![Team::Swedish; swedes], vec![Team::Hungarian; hungarians]].concat(), swedes);
        let view = self.corridor_view.view;
        let label = Font::Normal.measure(name) + 8;
        let mut sign = Rect::around(
            pt(view.centre().x, view.bottom() - 24),
            label + 18 * aim.fields().len() as i32 + 12,
            28,
        );
        if sign.w <= view.w && sign.y >= self.corridor_view.plate(corridor.fields().len() - 1).bottom() {
            picture.fill(sign, NIGHT);
            picture.bevel(sign, 2, SLATE, INK);
            sign = sign.pad(6, 5);
            picture.label(sign.cut_left(label), name, Font::Normal, PAPER);
            draw_strip(picture, &aim, sign, ColourMode::Colour);
        }
    }
}

pub type Screen = GymnastsScreen;

impl PuzzleScreen for GymnastsScreen {
    type Puzzle = Corridor;
    type Action = Action;

    const RULES: [&'static Phrase; 2] = [screen::RULES, screen::KEYS];

    fn new(_: Drafts) -> Self {
        GymnastsScreen::default()
    }

    fn editor() -> Option<(Box<dyn SetupEditor>, &'static str)> {
        Some((Box::new(editor::CorridorEditor::default()), "gymnasts-editor"))
    }

    fn icon() -> Sprite {
        art::icon()
    }

    fn reset(&mut self, _: &mut PlayMut<Corridor>) {
        *self = GymnastsScreen::default();
    }

    fn input(&mut self, input: &Input, play: &mut PlayMut<Corridor>) -> bool {
        let gap = play.position().gap();
        let last = play.position().fields().len() - 1;
        if let Input::Text(c) = *input
            && let Some(digit) = typed_digit(c)
        {
            self.type_digit(digit as usize, play);
            return true;
        }
        match (input, input.key()) {
            _ if self.scroller.input(input) => {}
            (Input::Click(at), _) => {
                if let Some(field) = self.corridor_view.field_at(*at) {
                    self.click(field, play);
                }
            }
            (Input::Text('a' | 'A'), _) => play.outbox.run(GameCommand::Help(HelpKind::Auto)),

            (Input::Text(' ' | '-' | ','), _) | (_, Some(Key::Enter)) if self.is_typing() => {
                self.end_number(play)
            }
            (_, Some(Key::Backspace | Key::Escape)) if self.is_typing() => {
                self.typing = None;
                self.typed_from = None;
            }
            (_, Some(Key::Arrow(Direction::Left))) => {
                self.cursor = Some(self.cursor.unwrap_or(gap).saturating_sub(1))
            }
            (_, Some(Key::Arrow(Direction::Right))) => {
                self.cursor = Some(last.min(self.cursor.unwrap_or(gap) + 1))
            }
            _ if input.confirms() => _ = self.cursor.and_then(|field| self.choose(field, play)),
            _ => return false,
        }
        true
    }

    fn view<'a>(&'a mut self, play: PlayRef<'a, Corridor>) -> View<'a, Action> {
        canvas(move |ui, area| self.draw(ui, area, &play))
    }

    fn status(&self, play: &PlayRef<Corridor>) -> Message {
        match (self.typed_from, self.typing) {
            _ if play.position().is_solved() => msg!(screen::SWAPPED),
            (Some(from), typing) => {
                msg!(screen::TYPE_TO, from, typing.map(|to| to.to_string()).unwrap_or_default())
            }
            (None, Some(typing)) => msg!(screen::TYPE_FROM, typing),
            (None, None) if !play.allows_coach() || play.frame.layout.is_touched() => msg!(screen::STATUS),
            (None, None) => Message::from(screen::STATUS).then(screen::AUTO_KEY),
        }
    }

    fn describe_hint(&self, mv: Move, _: &Corridor) -> Message {
        msg!(if mv.is_jump() { screen::HINT_JUMP } else { screen::HINT_STEP }, mv.from, mv.to)
    }

    /// Until the game has had help, it is on the coach's page.
    fn buttons(&self, play: &PlayRef<Corridor>) -> Vec<Button<Action>> {
        let is_offered =
            play.allows_coach() && play.history().game().is_helped && !play.position().is_solved();
        let auto = Button::command(GameCommand::Help(HelpKind::Auto), Icon::Step, ui::AUTO).tip(ui::AUTO_TIP);
        Vec::from_iter(is_offered.then(|| auto.quiet()))
    }

    fn animate(&mut self, play: &mut PlayMut<Corridor>) {
        let step_time = play.speed.pick([700, 440, 280, 180, 80]);
        let is_jump = play.history().latest().is_some_and(|(mv, _)| mv.is_jump());
        self.moves.push(play.history(), if is_jump { step_time * 7 / 4 } else { step_time }, play.frame.now);
        self.just_filled = None;
    }

    fn advance(&mut self, play: &mut PlayMut<Corridor>) {
        self.moves.advance(play.frame.now);
    }

    fn halt(&mut self, _: &mut PlayMut<Corridor>) {
        self.moves.clear();
        self.just_filled = None;
        self.typed_from = None;
        self.typing = None;
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.moves.deadline(frame, FRAME_TIME)
    }

    fn new_game(corridor: &Corridor) -> NewGameForm {
        let option = |name, team| NumberOption {
            name,
            value: corridor.count(team) as u32,
            range: 1..=TEAM_LIMIT as u32,
        };
        NewGameForm {
            options: vec![option(screen::HUNGARIANS, Team::Hungarian), option(screen::SWEDES, Team::Swedish)],
            level: |teams| format!("title: {0} + {1}\n{0}x{1}\n", teams[0], teams[1]),
            generator: None,
        }
    }

    fn demo(corridor: &Corridor) -> Result<Box<dyn Demo>, Message> {
        Ok(bfs_demo(corridor.clone(), demo::GymnastsDemo))
    }
}
