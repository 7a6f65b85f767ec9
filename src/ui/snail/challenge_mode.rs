//! A challenge: read the walk, point at its end, then trace the shorter walk.

use super::action::{Action, arrow_icon};
use super::plot::Plotter;
use super::show_mode::walk_text;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, Sprite, pt};
use crate::msg;
use crate::puzzles::snail::{Point, Snail, SnailGame};
use crate::puzzles::{Direction, PuzzleState};
use crate::render::ColourMode;
use crate::render::snail::art::Garden;
use crate::render::snail::{Pen, WalkView, wrap_walk};
use crate::text::fit::shorten;
use crate::text::{Message, snail::screen, ui};
use crate::ui::kit::{Button, Ui, View, buttons, canvas, panel, scroll, space, with_area};
use crate::ui::outbox::Sound;
use crate::ui::play::{PlayMut, PlayRef};
use crate::ui::{Input, Key};

/// The largest count that is followed when it is typed.
const TYPED_LIMIT: u32 = 999;
/// Two lines of the walk's text.
const HEADING_HEIGHT: i32 = 40;

#[derive(Default)]
pub struct ChallengeMode {
    walk_view: WalkView,
    /// The start of the walk's text.
    written: String,
    has_found_end: bool,
    cursor: Option<Point>,
    /// Where a drag along the walk has come to.
    dragged: Option<Point>,
    /// The last wrong guess.
    miss: Option<Point>,
    /// The latest step from the keys, and its count so far, which is 0 before the first digit.
    typed: Option<(Direction, u32)>,
}

impl ChallengeMode {
    pub fn new(history: &crate::game::History<SnailGame>) -> ChallengeMode {
        ChallengeMode { written: shorten(&walk_text(history.level()), 1000), ..ChallengeMode::default() }
    }

    /// Whether the first half of the challenge is still open.
    pub fn seeks_end(&self, snail: &Snail) -> bool {
        !self.has_found_end && snail.traced().is_empty() && !snail.is_solved()
    }

    pub fn note_progress(&mut self, snail: &Snail) {
        self.has_found_end |= !snail.traced().is_empty();
    }

    fn choose(&mut self, point: Point, play: &mut PlayMut<SnailGame>) {
        let Some(snail) = play.position().as_walk() else { return };
        let at = snail.at();
        if !self.seeks_end(snail) {
            if point.x != at.x && point.y != at.y {
                return play.outbox.refuse(screen::NOT_IN_LINE);
            }
            for step in at.steps_to(point) {
                if play.position().is_solved() || !play.make(step.into()) {
                    break;
                }
            }
        } else if point == snail.walk().end() {
            self.has_found_end = true;
            self.miss = None;
            self.cursor = None;
            play.outbox.say(msg!(screen::FOUND_END, point.to_string()));
            play.outbox.sound(Sound::Hint);
        } else {
            self.miss = Some(point);
            self.cursor = Some(point);
            play.outbox.refuse(msg!(screen::NOT_THE_END, point.to_string()));
        }
    }

    pub fn choose_ringed(&mut self, play: &mut PlayMut<SnailGame>) {
        self.choose(self.cursor.unwrap_or_default(), play);
    }

    /// Pepe follows where he can. A finger that cuts a corner or strays is no wrong answer.
    fn drag_to(&mut self, at: Pt, play: &mut PlayMut<SnailGame>) {
        let (Some(point), Some(snail)) = (self.walk_view.point_at(at), play.position().as_walk()) else {
            return;
        };
        if self.dragged.replace(point) == Some(point) {
            return;
        }
        let is_open = |way: &Vec<Direction>| {
            let mut tried = play.position().clone();
            way.iter().all(|&step| tried.play(step.into()).is_ok())
        };
        let way: Vec<Direction> = snail.at().steps_to(point).collect();
        let ways = [way.iter().rev().copied().collect(), way];
        for step in ways.into_iter().rfind(is_open).unwrap_or_default() {
            if play.position().is_solved() || !play.make(step.into()) {
                break;
            }
        }
    }

    /// Moves the cursor while the end is sought, and after that Pepe.
    pub fn step(&mut self, step: Direction, play: &mut PlayMut<SnailGame>) {
        let Some(snail) = play.position().as_walk() else { return };
        if self.seeks_end(snail) {
            let cursor = self.cursor.unwrap_or_default();
            self.cursor =
                Some(if self.walk_view.contains(cursor.step(step)) { cursor.step(step) } else { cursor });
        } else {
            self.choose(snail.at().step(step), play);
        }
    }

    /// Letters and counts may be typed in place of arrows. Says whether `c` was one.
    fn type_in(&mut self, c: char, play: &mut PlayMut<SnailGame>) -> bool {
        let (step, taken, count) = match (Direction::from_letter(c), self.typed.zip(c.to_digit(10))) {
            (Some(step), _) => (step, 0, 0),
            (_, Some(((step, count), digit))) => (step, count.max(1), (10 * count + digit).min(TYPED_LIMIT)),
            _ => return false,
        };
        self.typed = Some((step, count));
        for _ in taken..count.max(1) {
            self.step(step, play);
        }
        true
    }

    pub fn input(&mut self, input: &Input, play: &mut PlayMut<SnailGame>) -> bool {
        let seeks_end = play.position().as_walk().is_some_and(|snail| self.seeks_end(snail));
        match (input, input.key()) {
            (Input::Click(at), _) => {
                let point = self.walk_view.point_at(*at);
                self.dragged = if seeks_end { None } else { point };
                if let Some(point) = point {
                    self.choose(point, play);
                }
            }
            (Input::Swipe { from, .. }, _) if !seeks_end => self.dragged = self.walk_view.point_at(*from),
            (Input::Drag(at), _) if self.dragged.is_some() => self.drag_to(*at, play),
            (Input::Release, _) => self.dragged = None,
            (Input::Hover(Some(at)), _)
                if self.walk_view.view.contains(*at) && !play.frame.layout.is_touched() =>
            {
                self.cursor = None
            }
            (_, Some(Key::Arrow(step))) => _ = self.type_in(step.letter(), play),
            _ if input.confirms() && seeks_end => self.choose_ringed(play),
            (Input::Text(c), _) => return self.type_in(*c, play),
            _ => return false,
        }
        true
    }

    fn ring(&self, picture: &mut Picture, point: Point, colour: Colour) {
        let side = 2 * self.walk_view.ring_radius() + 13;
        picture.outline(Rect::around(self.walk_view.place(point), side, side), 3, colour);
    }

    /// Where the points are too close for a finger, there are buttons too.
    pub fn view<'a>(
        &'a mut self,
        snail: &'a Snail,
        play: PlayRef<'a, SnailGame>,
        plotter: &'a mut Plotter,
    ) -> View<'a, Action> {
        let layout = &play.frame.layout;
        let choose = Button::icon(Action::ChooseRinged, Icon::Tick, screen::CHOOSE_RINGED);
        let choose = choose.enabled(self.seeks_end(snail));
        let arrow = |step: Direction| {
            let button = Button::icon(Action::Step(step), arrow_icon(step), ui::WAYS[step as usize]);
            button.enabled(!snail.is_solved())
        };
        let [up, right, down, left] =
            [Direction::Up, Direction::Right, Direction::Down, Direction::Left].map(arrow);
        with_area(move |area| {
            let paper = Rect { h: area.h - HEADING_HEIGHT, ..area };
            let spacing = WalkView::fit(snail.walk().bounds(), paper).spacing();
            let has_buttons = layout.is_touched() && spacing < layout.target;
            if has_buttons && self.seeks_end(snail) {
                self.cursor.get_or_insert_default();
            }
            let board = canvas(move |ui, area| self.draw(ui, area, snail, &play, plotter));
            if !has_buttons {
                board
            } else if layout.is_upright() {
                column![board, panel(pt(2, 2), buttons([left, up, down, right, choose]))]
            } else {
                let keys = column![space(), up, buttons([left, right]), down, choose, space()];
                row![board, panel(pt(2, 2), scroll(keys)).width(2 * layout.target + 16)]
            }
        })
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        snail: &Snail,
        play: &PlayRef<SnailGame>,
        plotter: &mut Plotter,
    ) {
        let walk = snail.walk();
        let heading = area.cut_top(HEADING_HEIGHT);
        ui.picture.fill(heading, DUSK);
        let fits = |font: &Font| {
            let rows = (2 * Font::Normal.height() / font.height()) as usize;
            !wrap_walk(&self.written, font.columns(heading.w - 12), rows).ends_with('.')
        };
        let font = [Font::Large, Font::Normal].into_iter().find(fits).unwrap_or(Font::Small);
        ui.picture.paragraph(
            heading.pad(6, 4),
            &wrap_walk(&self.written, font.columns(heading.w - 12), 2),
            font,
            WHITE,
        );
        self.walk_view = WalkView::fit(walk.bounds(), area);
        plotter.want(walk, self.walk_view);
        let walk_view = self.walk_view;
        let pointed = self.cursor.or(ui.pointer.and_then(|at| self.walk_view.point_at(at)));
        ui.picture.clipped(area, |picture| {
            walk_view.draw_grid(picture, ColourMode::Colour);
            walk_view.draw_home(picture, ColourMode::Colour);
            if self.seeks_end(snail) {
                if let Some(miss) = self.miss {
                    picture.sprite_centred(walk_view.place(miss), Icon::Cross, 1);
                }
            } else if let Some(plot) = plotter.plot() {
                plot.draw(picture, Pen::Whole, f64::MAX);
                walk_view.draw_all(picture, snail.traced(), Pen::Shorter, ColourMode::Colour);
                if !snail.is_solved() {
                    picture.disc(walk_view.place(walk.end()), walk_view.ring_radius(), GREEN);
                    walk_view.stand_aside(picture, walk.end(), Garden::Lettuce);
                }
            }
            let pose = if snail.is_solved() {
                Garden::Happy
            } else {
                [Garden::Crawl, Garden::Stretch][snail.traced().len() % 2]
            };
            walk_view.stand(
                picture,
                walk_view.place(snail.at()),
                Sprite::from(pose).mirrored(snail.traced().last() == Some(&Direction::Left)),
            );
            if !snail.is_solved()
                && let Some(point) = pointed
            {
                self.ring(picture, point, BLUE);
            }
            if let Some(step) = play.hint().and_then(|symbol| symbol.direction()) {
                self.ring(
                    picture,
                    if self.seeks_end(snail) { walk.end() } else { snail.at().step(step) },
                    ORANGE,
                );
            }
        });
    }

    pub fn status(&self, snail: &Snail) -> Message {
        match (snail.is_solved(), self.seeks_end(snail)) {
            (true, _) => msg!(screen::ARRIVED),
            (_, true) => msg!(screen::FIND_END),
            _ => msg!(screen::TRACE),
        }
    }
}
