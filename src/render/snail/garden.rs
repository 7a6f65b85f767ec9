//! A program level's garden, and the picture that a working program draws in it.

use super::art;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::puzzles::Direction;
use crate::puzzles::snail::program::{Cell, Garden, Program, Run};
use crate::render::{BoardGeometry, ColourMode, THUMBNAIL};
use rustc_hash::FxHashSet;

const LARGEST_SQUARE: i32 = 96;
const NATURAL_SQUARE: i32 = 48;
const RAINBOW: [Colour; 7] = [RED, ORANGE, YELLOW, LIME, SKY, BLUE, PURPLE];
const PETALS: [Colour; 3] = [WHITE, PINK, SKY];

/// A garden, scaled to fit.
#[derive(Clone, Copy, Debug, Default)]
pub struct GardenView(BoardGeometry);

impl GardenView {
    pub fn fit(garden: &Garden, area: Rect) -> GardenView {
        let columns = garden.columns as i32;
        let rows = garden.rows as i32;
        let margin = if area.h > THUMBNAIL { 4 } else { 1 };
        let size = BoardGeometry::fitting_size(area.inset(margin), columns, rows).clamp(1, LARGEST_SQUARE);
        GardenView(BoardGeometry::centred(area, size, columns, rows))
    }

    pub fn cell_at(&self, at: Pt) -> Option<Cell> {
        self.0.cell_at(at).map(|at| Cell::at(at.x as usize, at.y as usize))
    }

    pub fn square(&self, cell: Cell) -> Rect {
        self.0.rect(pt(cell.column(), cell.row()))
    }

    fn place(&self, cell: Cell) -> Pt {
        self.square(cell).centre()
    }

    /// The place `share` of a step away from a square, which may lie outside the garden.
    fn place_towards(&self, cell: Cell, step: Direction, share: f32) -> Pt {
        let here = self.place(cell);
        let (across, down) = step.offset();
        here.towards(here + pt(across * self.0.size, down * self.0.size), share)
    }

    fn zoom(&self) -> i32 {
        ((self.0.size + 2) / TILE).max(1)
    }

    fn has_room_for_sprites(&self) -> bool {
        self.0.size >= TILE - 3
    }

    fn draw_ground(&self, picture: &mut Picture, garden: &Garden) {
        picture.fill(self.0.view, FOREST);
        picture.fill(self.0.bounds().inset(-3), BROWN);
        picture.fill(self.0.bounds(), TAN);
        for cell in garden.cells() {
            let square = self.square(cell);
            let is_salt = garden.salt.contains(cell);
            let line = i32::from(self.0.size >= 8);
            let inside = Rect { w: square.w - line, h: square.h - line, ..square };
            if is_salt {
                // White salt needs its dark ground in every theme.
                picture.as_art(|picture| picture.fill(inside, SLATE));
            } else {
                picture.fill(inside, PAPER);
            }
            if is_salt && self.has_room_for_sprites() {
                picture.sprite_centred(square.centre(), art::Garden::Salt, self.zoom());
            } else if is_salt {
                picture.disc(square.centre(), self.0.size / 5, WHITE);
            }
        }
    }

    /// Lettuces, and a flower for each that Pepe has eaten in so many steps.
    fn draw_plants(&self, picture: &mut Picture, garden: &Garden, run: &Run, steps: usize) {
        let eaten = run.visited(steps);
        let size = self.0.size;
        for cell in garden.cells().filter(|&cell| garden.lettuces.contains(cell)) {
            let centre = self.place(cell);
            if eaten.contains(cell) {
                self.draw_flower(picture, cell);
            } else if self.has_room_for_sprites() {
                picture.sprite_centred(centre, art::Garden::Lettuce, self.zoom());
            } else {
                picture.disc(centre, (size * 2 / 5).max(1), GREEN);
            }
        }
    }

    fn draw_flower(&self, picture: &mut Picture, cell: Cell) {
        let centre = self.place(cell);
        let size = self.0.size;
        let colour = PETALS[(cell.column() + cell.row()) as usize % PETALS.len()];
        if size < 12 {
            return picture.disc(centre, size / 6, WHITE);
        }
        let reach = size as f32 / 6.5;
        let petal = (size / 10).max(1);
        for (radius, colour) in [(petal + 1, NIGHT), (petal, colour)] {
            (0..5).for_each(|index| picture.disc(centre.polar(reach, 72.0 * index as f32), radius, colour));
        }
        picture.disc(centre, petal, YELLOW);
    }

    /// The first `shown` steps, going through the rainbow from home to the run's end.
    fn draw_trail(&self, picture: &mut Picture, run: &Run, shown: f32, mode: ColourMode) {
        let width = (self.0.size / 4).max(2);
        for index in first_passes(run).take_while(|&index| (index as f32) < shown) {
            let colour = RAINBOW[index * RAINBOW.len() / run.steps.len()];
            let from = run.cells[index];
            let step = run.steps[index].direction;
            let to = self.place_towards(from, step, (shown - index as f32).min(1.0));
            picture.line(self.place(from), to, width, if mode == ColourMode::Print { BLACK } else { colour });
        }
    }

    fn draw_pepe(&self, picture: &mut Picture, at: Pt, pose: art::Garden, step: Option<Direction>) {
        if self.has_room_for_sprites() {
            picture.sprite_centred(
                at,
                Sprite::from(pose).mirrored(step == Some(Direction::Left)),
                self.zoom(),
            );
        } else {
            picture.disc(at, (self.0.size / 2).max(2), ORANGE);
        }
    }

    /// A cross where the run was stopped by salt or by the garden's edge.
    fn draw_crash(&self, picture: &mut Picture, run: &Run) {
        let Some(step) = run.fault.and_then(|fault| fault.step()) else { return };
        let centre = self.place_towards(run.end(), step.direction, 0.5);
        let arm = (self.0.size / 5).max(3);
        for (width, colour) in [(arm / 2 + 3, WHITE), (arm / 2 + 1, RED)] {
            for corner in [pt(arm, arm), pt(arm, -arm)] {
                picture.line(centre - corner, centre + corner, width, colour);
            }
        }
    }

    /// Pepe at home, and a thin line where the program would take him.
    pub fn draw_plan(&self, picture: &mut Picture, garden: &Garden, run: &Run) {
        self.draw_ground(picture, garden);
        self.draw_plants(picture, garden, run, 0);
        let width = (self.0.size / 12).max(2);
        for index in first_passes(run) {
            picture.line(self.place(run.cells[index]), self.place(run.cells[index + 1]), width, BLUE);
        }
        self.draw_pepe(picture, self.place(garden.home), art::Garden::Crawl, None);
        if let [.., from, to] = run.cells[..] {
            let from = self.place(from);
            let to = self.place(to);
            picture.arrowhead(to, (from, to), 2 * width + 4, WHITE);
            picture.arrowhead(to, (from, to), 2 * width + 2, BLUE);
        }
        self.draw_crash(picture, run);
    }

    /// Pepe on his way, after `shown` steps.
    pub fn draw_run(&self, picture: &mut Picture, garden: &Garden, run: &Run, shown: f32) {
        let whole = (shown as usize).min(run.steps.len());
        self.draw_ground(picture, garden);
        self.draw_trail(picture, run, shown, ColourMode::Colour);
        self.draw_plants(picture, garden, run, whole);
        let step = run.steps.get(whole).map(|step| step.direction);
        let at = step
            .map_or(self.place(run.end()), |step| self.place_towards(run.cells[whole], step, shown.fract()));
        let pose =
            if step.is_some() && shown.fract() < 0.5 { art::Garden::Stretch } else { art::Garden::Crawl };
        self.draw_pepe(picture, at, pose, step);
        if step.is_none() {
            self.draw_crash(picture, run);
        }
    }

    /// What a working program leaves behind: its trail and its flowers, on a night sky.
    pub fn draw_finished(&self, picture: &mut Picture, garden: &Garden, run: &Run) {
        picture.fill(self.0.view, NIGHT);
        for cell in garden.cells().filter(|&cell| garden.salt.contains(cell)) {
            picture.disc(self.place(cell), self.0.size / 16, SLATE);
        }
        self.draw_trail(picture, run, f32::MAX, ColourMode::Colour);
        self.draw_plants(picture, garden, run, usize::MAX);
        if self.has_room_for_sprites() {
            let step = run.steps.last().map(|step| step.direction);
            self.draw_pepe(picture, self.place(run.end()), art::Garden::Happy, step);
        }
    }

    /// Line art: a ring for a lettuce, a cross for salt and a dot for Pepe.
    fn draw_print(&self, picture: &mut Picture, garden: &Garden, run: &Run) {
        picture.fill(self.0.view, WHITE);
        self.draw_trail(picture, run, f32::MAX, ColourMode::Print);
        let radius = self.0.size / 3;
        for cell in garden.cells() {
            let centre = self.place(cell);
            picture.outline(self.square(cell), 1, BLACK);
            if garden.salt.contains(cell) {
                for corner in [pt(radius, radius), pt(radius, -radius)] {
                    picture.line(centre - corner, centre + corner, 2, BLACK);
                }
            } else if garden.lettuces.contains(cell) || cell == garden.home {
                picture.disc(centre, radius, BLACK);
                picture.disc(centre, radius - 2, if cell == garden.home { BLACK } else { WHITE });
            }
        }
    }
}

/// The steps that go over new ground, so that a long run costs no more to draw than its garden.
fn first_passes(run: &Run) -> impl Iterator<Item = usize> {
    let mut seen = FxHashSet::default();
    (0..run.steps.len()).filter(move |&index| {
        let from = run.cells[index];
        let to = run.cells[index + 1];
        seen.insert((from.column() + to.column(), from.row() + to.row()))
    })
}

fn caption_height() -> i32 {
    2 * Font::Normal.height()
}

pub fn natural_size(program: &Program) -> (i32, i32) {
    let garden = program.garden();
    let side = |squares: usize| (squares as i32 + 1) * NATURAL_SQUARE;
    (side(garden.columns).max(320), side(garden.rows) + caption_height())
}

/// A program that works is shown as its picture, and any other as its garden. Where there is room,
/// its text stands below.
pub fn draw_program(program: &Program, picture: &mut Picture, mut area: Rect, mode: ColourMode) {
    let garden = program.garden();
    let run = program.run();
    let is_print = mode == ColourMode::Print;
    if area.h > THUMBNAIL && !program.text().is_empty() {
        let caption = area.cut_bottom(caption_height());
        picture.fill(caption, if is_print { WHITE } else { NIGHT });
        picture.label_centred(caption, program.text(), Font::Normal, if is_print { BLACK } else { PAPER });
    }
    let view = GardenView::fit(garden, area);
    picture.clipped(area, |picture| match (is_print, run.succeeds(garden)) {
        (true, _) => view.draw_print(picture, garden, &run),
        (_, true) => view.draw_finished(picture, garden, &run),
        _ => view.draw_plan(picture, garden, &run),
    });
}
