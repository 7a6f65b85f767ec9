//! The gymnasts' screen.

mod view;
mod watch;

use super::command::{Command, GameCommand};
use super::desk::{Desk, FRAME_TIME, Millis};
use super::pages::{Demo, Dial, flood_demo};
use super::portrait::Ink;
use super::table::{Play, Scene, Screen};
use super::widgets::{Button, Camera, Ui};
use super::{Input, Key};
use crate::game::History;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pt};
use crate::msg;
use crate::puzzles::gymnasts::{Corridor, Move, TEAM_LIMIT, Team};
use crate::puzzles::{Direction, PuzzleState};
use crate::text::{Message, Phrase, gymnasts::screen as text};
use view::Stage;

/// What the number row of a Slovak keyboard types without Shift, from 0 to 9.
const SLOVAK_DIGITS: &str = "é+ľščťžýáí";

#[derive(Default)]
pub struct Gymnasium {
    camera: Camera,
    stage: Stage,
    /// The move being shown, with its start and its length in time.
    moving: Option<(Move, Millis, Millis)>,
    /// The gap that a click has just filled. Clicking it too is optional, and must not move back.
    just_filled: Option<usize>,
    cursor: Option<usize>,
    typed_from: Option<usize>,
    /// A field number that may get another digit.
    typing: Option<usize>,
}

impl Gymnasium {
    fn try_move(&mut self, mv: Move, play: &mut Play<Corridor>) -> bool {
        let is_made = !play.position().is_solved() && play.make(mv);
        if is_made {
            self.animate(play);
        }
        is_made
    }

    fn choose(&mut self, field: usize, play: &mut Play<Corridor>) -> Option<usize> {
        let (typed_from, gap) = (self.typed_from.take(), play.position().gap());
        self.typing = None;
        self.try_move(Move { from: typed_from.filter(|_| field == gap).unwrap_or(field), to: gap }, play)
            .then_some(gap)
    }

    fn click(&mut self, field: usize, play: &mut Play<Corridor>) {
        self.cursor = None;
        if self.just_filled.take() != Some(field) {
            self.just_filled = self.choose(field, play);
        }
    }

    fn type_digit(&mut self, digit: usize, play: &mut Play<Corridor>) {
        let number = self.typing.unwrap_or(0) * 10 + digit;
        self.typing = Some(number);
        if number == 0 || number * 10 >= play.position().fields().len() {
            self.end_number(play);
        }
    }

    /// As in the console game, both fields are read before either is checked.
    fn end_number(&mut self, play: &mut Play<Corridor>) {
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
    fn pointed(&self, desk: &Desk) -> Option<usize> {
        let hovered = desk
            .pointer
            .and_then(|at| self.stage.field_at(at))
            .filter(|&field| Some(field) != self.just_filled);
        self.typed_from.or(self.cursor).or(hovered).filter(|&field| field < self.stage.fields)
    }

    fn draw_marks(&self, picture: &mut Picture, scene: &Scene<Corridor>) {
        let (stage, corridor) = (&self.stage, scene.position());
        let above =
            |field: usize| pt(stage.body(field).centre().x, stage.body(field).y - 10 * stage.zoom.min(2) - 2);
        if let Some(from) = self
            .pointed(scene.desk)
            .filter(|&from| !corridor.is_solved() && (from != corridor.gap() || self.cursor.is_some()))
        {
            let mv = Move { from, to: corridor.gap() };
            let is_legal = corridor.check(mv).is_ok();
            picture.outline(stage.plate(from).inset(-2), 2, if is_legal { LIME } else { WHITE });
            picture.sprite_centred(above(from), if is_legal { Icon::Down } else { Icon::Cross }, 1);
            if is_legal && self.moving.is_none() {
                stage.draw_ghost(picture, corridor, mv);
            }
        }
        if let Some(mv) = scene.hint {
            picture.outline(stage.body(mv.from).union(stage.plate(mv.from).inset(-3)), 2, ORANGE);
            picture.sprite_centred(above(mv.from), Icon::Hint, stage.zoom.min(2));
            stage.draw_ghost(picture, corridor, mv);
        }
    }

    fn draw_aim(&self, picture: &mut Picture, corridor: &Corridor, name: &str) {
        let (hungarians, swedes) = (corridor.count(Team::Hungarian), corridor.count(Team::Swedish));
        let aim =
            Corridor::new([vec![Team::Swedish; swedes], vec![Team::Hungarian; hungarians]].concat(), swedes);
        let (view, label) = (self.stage.view, Font::Normal.measure(name) + 8);
        let mut sign = Rect::around(
            pt(view.centre().x, view.bottom() - 24),
            label + 18 * aim.fields().len() as i32 + 12,
            28,
        );
        if sign.w <= view.w {
            picture.fill(sign, NIGHT);
            picture.bevel(sign, 2, SLATE, INK);
            sign = sign.pad(6, 5);
            picture.label(sign.cut_left(label), name, Font::Normal, PAPER);
            view::draw_strip(picture, &aim, sign, Ink::Colour);
        }
    }
}

impl Screen for Gymnasium {
    type Puzzle = Corridor;

    const ICON: Icon = Icon::Gymnast;
    const HELP: [&'static Phrase; 2] = [text::RULES, text::KEYS];

    fn reset(&mut self, _: &History<Corridor>, _: &mut Desk) {
        *self = Gymnasium::default();
    }

    fn input(&mut self, input: &Input, play: &mut Play<Corridor>) -> bool {
        let (gap, last) = (play.position().gap(), play.position().fields().len() - 1);
        let digit = |c: char| {
            c.to_digit(10).map(|digit| digit as usize).or(SLOVAK_DIGITS.chars().position(|own| own == c))
        };
        match (input, input.key()) {
            _ if self.camera.input(input) => {}
            (Input::Click(at), _) => {
                self.stage.field_at(*at).into_iter().for_each(|field| self.click(field, play))
            }
            (Input::Text('a' | 'A'), _) => play.desk.run(GameCommand::Auto),
            (Input::Text(c), _) if digit(*c).is_some() => {
                digit(*c).into_iter().for_each(|digit| self.type_digit(digit, play))
            }
            (Input::Text(' ' | '-' | ','), _) | (_, Some(Key::Enter)) if self.is_typing() => {
                self.end_number(play)
            }
            (_, Some(Key::Backspace | Key::Escape)) if self.is_typing() => {
                (self.typing, self.typed_from) = (None, None)
            }
            (_, Some(Key::Arrow(Direction::Left))) => {
                self.cursor = Some(self.cursor.unwrap_or(gap).saturating_sub(1))
            }
            (_, Some(Key::Arrow(Direction::Right))) => {
                self.cursor = Some(last.min(self.cursor.unwrap_or(gap) + 1))
            }
            _ if input.confirms() => self.cursor.into_iter().for_each(|field| _ = self.choose(field, play)),
            _ => return false,
        }
        true
    }

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, scene: &Scene<Corridor>) {
        let corridor = scene.position();
        let stage = Stage::fit(area, corridor.fields().len());
        let focus = Rect::new(stage.pitch * self.cursor.unwrap_or(corridor.gap()) as i32, 0, stage.pitch, 1);
        let (origin, view) = self.camera.frame(area, pt(stage.pitch * stage.fields as i32, 1), focus);
        self.stage = Stage { view, left: origin.x, ..stage };
        let moving =
            self.moving.map(|(mv, start, length)| (mv, (scene.desk.now - start) as f32 / length as f32));
        ui.picture.clipped(view, |picture| {
            self.stage.draw_gym(picture);
            self.stage.draw_numbers(picture);
            self.draw_aim(picture, corridor, text::AIM.get(scene.desk.lang));
            self.draw_marks(picture, scene);
            self.stage.draw_gymnasts(picture, corridor, moving);
        });
        self.camera.draw_bars(ui.picture);
    }

    fn status(&self, scene: &Scene<Corridor>) -> Message {
        match (self.typed_from, self.typing) {
            _ if scene.position().is_solved() => msg!(text::SWAPPED),
            (Some(from), typing) => {
                msg!(text::TYPE_TO, from, typing.map(|to| to.to_string()).unwrap_or_default())
            }
            (None, Some(typing)) => msg!(text::TYPE_FROM, typing),
            (None, None) if !scene.history.setup().level.allows_coach() => msg!(text::STATUS),
            (None, None) => msg!(crate::text::input::TWO_SENTENCES, text::STATUS, text::AUTO_KEY),
        }
    }

    fn describe_hint(&self, mv: Move, _: &Corridor) -> Message {
        msg!(if mv.is_jump() { text::HINT_JUMP } else { text::HINT_STEP }, mv.from, mv.to)
    }

    fn buttons(&self, scene: &Scene<Corridor>) -> Vec<Button<Command>> {
        let is_enabled = scene.history.setup().level.allows_coach() && !scene.position().is_solved();
        vec![
            Button::new(GameCommand::Auto.into(), Icon::Step, text::AUTO)
                .tip(text::AUTO_TIP)
                .enabled(is_enabled),
        ]
    }

    fn animate(&mut self, play: &mut Play<Corridor>) {
        let step_time = play.desk.settings.speed.pick([700, 440, 280, 180, 80]);
        let length = |mv: Move| if mv.is_jump() { step_time * 7 / 4 } else { step_time };
        self.moving = play.history.latest().map(|(mv, _)| (mv, play.desk.now, length(mv)));
        self.just_filled = None;
    }

    fn advance(&mut self, play: &mut Play<Corridor>) {
        self.moving = self.moving.filter(|(_, start, length)| play.desk.now < start + length);
    }

    fn halt(&mut self, _: &mut Play<Corridor>) {
        (self.moving, self.just_filled, self.typed_from, self.typing) = (None, None, None, None);
    }

    fn deadline(&self, desk: &Desk) -> Option<Millis> {
        self.moving.map(|_| desk.next_beat(FRAME_TIME))
    }

    fn dials(corridor: &Corridor) -> Vec<Dial> {
        let dial =
            |name, team| Dial { name, value: corridor.count(team) as u32, range: 1..=TEAM_LIMIT as u32 };
        vec![dial(text::HUNGARIANS, Team::Hungarian), dial(text::SWEDES, Team::Swedish)]
    }

    fn dialled_level(teams: &[u32]) -> String {
        let (hungarians, swedes) = (teams[0], teams[1]);
        format!("title: {hungarians} + {swedes}\n{hungarians}x{swedes}\n")
    }

    fn demo(corridor: &Corridor) -> Result<Box<dyn Demo>, Message> {
        Ok(flood_demo(corridor.clone(), watch::Neighbours))
    }
}
