//! Pepe's walks as pictures.

pub mod art;
mod assignment;
pub mod garden;
mod paper;
mod sketch;

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pt};
use crate::puzzles::Direction;
use crate::puzzles::PuzzleState;
use crate::puzzles::answer::after;
use crate::puzzles::snail::program::Symbol;
use crate::puzzles::snail::{Bounds, Snail, SnailGame, Walk, abbreviate, spell, unbreakable_pieces};
use crate::render::mistake::draw_wrong_way;
use crate::render::sketch::{Progress, Sketch, Value};
use crate::render::statement::{Block, Criteria};
use crate::render::{ColourMode, Illustrate, LatestMove, THUMBNAIL};
use crate::text::Message;
use crate::text::fit::{shorten, wrap};
use crate::text::{Phrase, worksheet};
use art::Garden;

pub use paper::{LONG, Line, Pen, WalkView};

/// A walk's text, as far as it could ever be shown.
pub fn excerpt(walk: &Walk) -> String {
    shorten(&abbreviate(&walk.steps()[..walk.steps().len().min(20_000)]), 400)
}

/// A walk's text in at most `rows` lines, with no count parted from its letter or bracket. Dots end
/// a text that does not fit.
pub fn wrap_walk(text: &str, columns: usize, rows: usize) -> String {
    let mut lines = vec![String::new()];
    for piece in unbreakable_pieces(text) {
        let last = lines.len() - 1;
        if lines[last].is_empty() || lines[last].chars().count() + piece.chars().count() <= columns {
            lines[last] += piece;
        } else if lines.len() < rows {
            lines.push(piece.to_owned());
        } else {
            while let Some(piece) = unbreakable_pieces(&lines[last]).last()
                && lines[last].chars().count() + 2 > columns
            {
                let kept = lines[last].len() - piece.len();
                lines[last].truncate(kept);
            }
            lines[last] += "..";
            break;
        }
    }
    lines.join("\n")
}

/// Room for that many lines above the paper, which keeps at least half of the area.
fn cut_heading(area: &mut Rect, lines: usize) -> Rect {
    let most = (area.h / 2 / Font::Normal.height()).max(1);
    area.cut_top(lines.min(most as usize) as i32 * Font::Normal.height() + 4)
}

fn draw_walk(walk: &Walk, red: &[Direction], picture: &mut Picture, area: Rect, mode: ColourMode) {
    let walk_view = WalkView::fit(walk.bounds(), area);
    walk_view.draw_grid(picture, mode);
    walk_view.draw_home(picture, mode);
    walk_view.draw_all(picture, walk.steps(), Pen::Whole, mode);
    if red != walk.steps() || mode == ColourMode::Print {
        walk_view.draw_all(picture, red, Pen::Shorter, mode);
    }
    if mode == ColourMode::Colour {
        walk_view.stand(picture, walk_view.place(walk.end()), Garden::Happy);
    }
}

impl Illustrate for Snail {
    const INSTRUCTIONS: &'static Phrase = worksheet::SNAIL;
    const WRITING_LINES: i32 = 2;

    fn natural_size(&self) -> (i32, i32) {
        let Bounds { min, max } = self.walk().bounds();
        let across = f64::from(max.x - min.x + 2);
        let down = f64::from(max.y - min.y + 2);
        let scale = (1600.0 / across.max(down)).min(56.0);
        (((across * scale) as i32 + 34).max(320), ((down * scale) as i32 + 26).max(200))
    }

    /// A challenge that has not been begun shows the walk's text and blank paper, not its answer.
    fn draw_position(&self, picture: &mut Picture, mut area: Rect, mode: ColourMode) {
        let walk = self.walk();
        match (self.traced(), self.is_challenge()) {
            ([], true) => {
                let is_small = area.h <= THUMBNAIL;
                let is_print = mode == ColourMode::Print;
                picture.fill(area, if is_print { WHITE } else { PAPER });
                let font = if is_small { Font::Small } else { Font::Normal };
                let columns = font.columns(area.w - 6);
                // On paper the text is all that a pupil has of the walk.
                let text = match mode {
                    ColourMode::Print => wrap_walk(&abbreviate(walk.steps()), columns, usize::MAX),
                    ColourMode::Colour => wrap_walk(&excerpt(walk), columns, 2),
                };
                let heading =
                    if is_small { area } else { cut_heading(&mut area, text.lines().count().max(2)) };
                if !is_small {
                    let walk_view = WalkView::fit(walk.bounds(), area);
                    walk_view.draw_grid(picture, mode);
                    walk_view.draw_home(picture, mode);
                } else if !is_print {
                    picture.sprite_centred(pt(area.centre().x, area.bottom() - 18), Garden::Crawl, 2);
                }
                picture.paragraph(heading.pad(3, 2), &text, font, BLACK);
            }
            ([], false) => draw_walk(walk, walk.shorter(), picture, area, mode),
            (traced, _) => draw_walk(walk, traced, picture, area, mode),
        }
    }

    fn draw_solution(&self, moves: &[Direction], picture: &mut Picture, mut area: Rect, mode: ColourMode) {
        let route = [self.traced(), moves].concat();
        let shown = if mode == ColourMode::Print { &route } else { &route[..route.len().min(400)] };
        let answer = format!("{} {}", self.walk().end(), spell(shown));
        let lines = if mode == ColourMode::Print {
            wrap(&answer, Font::Normal.columns(area.w - 6)).count()
        } else {
            1
        };
        picture.paragraph(
            cut_heading(&mut area, lines).pad(3, 2),
            &answer,
            Font::Normal,
            if mode == ColourMode::Print { BLACK } else { PAPER },
        );
        draw_walk(self.walk(), &route, picture, area, mode);
    }

    fn draw_mistake(&self, moves: &[Direction], wrong: Direction, picture: &mut Picture, area: Rect) {
        let snail = after(self, moves);
        draw_walk(self.walk(), snail.traced(), picture, area, ColourMode::Colour);
        let walk_view = WalkView::fit(self.walk().bounds(), area);
        let [from, to] = [snail.at(), snail.at().step(wrong)].map(|point| walk_view.place(point));
        draw_wrong_way(picture, from, from.towards(to, 0.75), walk_view.ring_radius() + 3);
    }
}

impl Illustrate for SnailGame {
    const INSTRUCTIONS: &'static Phrase = Snail::INSTRUCTIONS;
    const CRITERIA: Criteria = assignment::CRITERIA;
    const WRITING_LINES: i32 = Snail::WRITING_LINES;
    const HAS_PAPER: bool = true;

    fn instructions(&self) -> Message {
        if self.as_program().is_some() { worksheet::GARDEN } else { Self::INSTRUCTIONS }.into()
    }

    fn assignment() -> Vec<Block> {
        assignment::blocks()
    }

    fn natural_size(&self) -> (i32, i32) {
        match self {
            SnailGame::Walk(snail) => snail.natural_size(),
            SnailGame::Program(program) => garden::natural_size(program),
        }
    }

    fn draw_position(&self, picture: &mut Picture, area: Rect, mode: ColourMode) {
        match self {
            SnailGame::Walk(snail) => snail.draw_position(picture, area, mode),
            SnailGame::Program(program) => garden::draw_program(program, picture, area, mode),
        }
    }

    fn draw_solution(&self, moves: &[Symbol], picture: &mut Picture, area: Rect, mode: ColourMode) {
        let Some(snail) = self.as_walk() else {
            return after(self, moves).draw_position(picture, area, mode);
        };
        let steps: Vec<Direction> = moves.iter().filter_map(|symbol| symbol.direction()).collect();
        snail.draw_solution(&steps, picture, area, mode);
    }

    /// A garden marks by itself where its program goes wrong.
    fn draw_mistake(&self, moves: &[Symbol], wrong: Symbol, picture: &mut Picture, area: Rect) {
        let steps: Vec<Direction> = moves.iter().filter_map(|symbol| symbol.direction()).collect();
        match self.as_walk().zip(wrong.direction()) {
            Some((snail, wrong)) => snail.draw_mistake(&steps, wrong, picture, area),
            None => self.draw_solution(&[moves, &[wrong]].concat(), picture, area, ColourMode::Colour),
        }
    }

    fn level_of_input(input: &str) -> String {
        format!("rules: show\n{input}")
    }

    fn locate(&self, place: &Value, area: Rect) -> Option<Rect> {
        sketch::locate(&WalkView::fit(self.as_walk()?.walk().bounds(), area), place)
    }

    fn draw_sketch(sketch: &Sketch, progress: Progress, picture: &mut Picture, area: Rect) {
        sketch::draw(sketch, progress, picture, area);
    }

    fn draw_playing(&self, latest: LatestMove<Self>, picture: &mut Picture, area: Rect) {
        let (snail, share) = match (self.as_walk(), latest) {
            (_, LatestMove::Refused(wrong)) => return self.draw_mistake(&[], wrong, picture, area),
            (None, _) => return self.draw_position(picture, area, ColourMode::Colour),
            (Some(snail), LatestMove::Underway { share, .. }) => (snail, share),
            (Some(snail), LatestMove::Done) => (snail, 1.0),
        };
        let walk_view = WalkView::fit(snail.walk().bounds(), area);
        let mode = ColourMode::Colour;
        let traced = snail.traced();
        walk_view.draw_grid(picture, mode);
        walk_view.draw_home(picture, mode);
        walk_view.draw_all(picture, snail.walk().steps(), Pen::Whole, mode);
        walk_view.draw_all(
            picture,
            &traced[..traced.len().saturating_sub(usize::from(share < 1.0))],
            Pen::Shorter,
            mode,
        );
        let left = traced.last().map_or(snail.at(), |step| snail.at().step(step.opposite()));
        let pepe = walk_view.place(left).towards(walk_view.place(snail.at()), share);
        walk_view.stand(
            picture,
            pepe,
            if share >= 1.0 && snail.is_solved() { Garden::Happy } else { Garden::Crawl },
        );
    }
}
