//! A challenge: read the walk, point at its end, then trace the shorter walk.

use super::plot::Plotter;
use super::showing::{steps_between, walk_text};
use super::view::{Paper, Pen};
use crate::gfx::art::{Garden, Icon};
use crate::gfx::font::shorten;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Rect, Sprite};
use crate::msg;
use crate::puzzles::snail::{Point, Snail};
use crate::puzzles::{Direction, PuzzleState};
use crate::screens::command::Command;
use crate::screens::desk::Effect;
use crate::screens::portrait::Ink;
use crate::screens::table::{Play, Scene};
use crate::screens::widgets::Ui;
use crate::screens::{Input, Key};
use crate::text::{Message, snail::screen as text};

#[derive(Default)]
pub struct Tracing {
    paper: Paper,
    /// The start of the walk's text.
    written: String,
    has_found_end: bool,
    cursor: Option<Point>,
    /// The last wrong guess.
    miss: Option<Point>,
}

impl Tracing {
    pub fn new(history: &crate::game::History<Snail>) -> Tracing {
        Tracing { written: shorten(&walk_text(history, history.current()), 1000), ..Tracing::default() }
    }

    /// Whether the first half of the challenge is still open.
    pub fn seeks_end(&self, snail: &Snail) -> bool {
        !self.has_found_end && snail.traced().is_empty() && !snail.is_solved()
    }

    pub fn note_progress(&mut self, snail: &Snail) {
        self.has_found_end |= !snail.traced().is_empty();
    }

    fn choose(&mut self, point: Point, play: &mut Play<Snail>) {
        let (snail, at) = (play.history.position(), play.history.position().at());
        if !self.seeks_end(snail) {
            if point.x != at.x && point.y != at.y {
                return play.desk.refuse(text::NOT_IN_LINE);
            }
            // It stops at the first step that is refused.
            steps_between(at, point).all(|step| !play.position().is_solved() && play.make(step));
        } else if point == snail.walk().end() {
            (self.has_found_end, self.miss, self.cursor) = (true, None, None);
            play.desk.say(msg!(text::FOUND_END, point.to_string()));
            play.desk.sound(Effect::Hint);
        } else {
            self.miss = Some(point);
            play.desk.refuse(msg!(text::NOT_THE_END, point.to_string()));
        }
    }

    pub fn input(&mut self, input: &Input, play: &mut Play<Snail>) -> bool {
        let (seeks_end, cursor) = (self.seeks_end(play.position()), self.cursor.unwrap_or_default());
        match (input, input.key()) {
            (Input::Click(at), _) => {
                self.paper.point_at(*at).into_iter().for_each(|point| self.choose(point, play))
            }
            (Input::Hover(Some(at)), _) if self.paper.view.contains(*at) => self.cursor = None,
            (_, Some(Key::Arrow(step))) if seeks_end => {
                self.cursor =
                    Some(if self.paper.contains(cursor.step(step)) { cursor.step(step) } else { cursor });
            }
            (_, Some(Key::Arrow(step))) => self.choose(play.position().at().step(step), play),
            _ if input.confirms() && seeks_end => self.choose(cursor, play),
            _ => return false,
        }
        true
    }

    fn ring(&self, picture: &mut Picture, point: Point, colour: Colour) {
        let side = 2 * self.paper.ring_radius() + 13;
        picture.outline(Rect::around(self.paper.place(point), side, side), 3, colour);
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui<Command>,
        mut area: Rect,
        scene: &Scene<Snail>,
        plotter: &mut Plotter,
    ) {
        let (snail, walk) = (scene.position(), scene.position().walk());
        let heading = area.cut_top(2 * Font::Normal.height() + 8);
        ui.picture.fill(heading, DUSK);
        let font =
            if Font::Large.measure(&self.written) < heading.w - 12 { Font::Large } else { Font::Normal };
        ui.picture.paragraph(heading.pad(6, 4), &self.written, font, WHITE);
        self.paper = Paper::fit(walk.bounds(), area);
        plotter.update(walk, self.paper, &scene.desk.waker);
        let (paper, pointed) =
            (self.paper, self.cursor.or(ui.pointer.and_then(|at| self.paper.point_at(at))));
        ui.picture.clipped(area, |picture| {
            paper.draw_grid(picture, Ink::Colour);
            paper.draw_home(picture, Ink::Colour);
            if self.seeks_end(snail) {
                self.miss
                    .into_iter()
                    .for_each(|miss| picture.sprite_centred(paper.place(miss), Icon::Cross, 1));
            } else if let Some(plot) = plotter.plot() {
                plot.draw(picture, Pen::Whole, f64::MAX);
                paper.draw_all(picture, snail.traced(), Pen::Shorter, Ink::Colour);
                if !snail.is_solved() {
                    paper.stand(picture, paper.place(walk.end()), Garden::Lettuce);
                }
            }
            let pose = if snail.is_solved() {
                Garden::Happy
            } else {
                [Garden::Crawl, Garden::Stretch][snail.traced().len() % 2]
            };
            paper.stand(
                picture,
                paper.place(snail.at()),
                Sprite::from(pose).mirrored(snail.traced().last() == Some(&Direction::Left)),
            );
            pointed
                .filter(|_| !snail.is_solved())
                .into_iter()
                .for_each(|point| self.ring(picture, point, BLUE));
            if let Some(step) = scene.hint {
                self.ring(
                    picture,
                    if self.seeks_end(snail) { walk.end() } else { snail.at().step(step) },
                    ORANGE,
                );
            }
        });
    }

    pub fn status(&self, snail: &Snail) -> Message {
        match snail.is_solved() {
            true => msg!(text::ARRIVED),
            false => msg!(if self.seeks_end(snail) { text::FIND_END } else { text::TRACE }),
        }
    }
}
