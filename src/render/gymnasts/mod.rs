//! The gym corridor as a picture.

pub mod art;

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::puzzles::PuzzleState;
use crate::puzzles::gymnasts::{Corridor, Move, Team};
use crate::render::{ColourMode, Illustrate};
use crate::text::{Phrase, worksheet};
use art::{Gym, Pose};
use std::ops::Range;

const MAT_HEIGHT: i32 = 5;
/// A solution's picture shows at most this many positions.
const MOST_ROWS: usize = 400;
const MOST_WIDTH: i32 = 4096;

/// Where the corridor stands on the canvas.
#[derive(Clone, Copy, Debug, Default)]
pub struct CorridorView {
    pub view: Rect,
    /// The left edge of field 0.
    pub left: i32,
    /// The width of a field.
    pub pitch: i32,
    pub zoom: i32,
    pub fields: usize,
}

impl CorridorView {
    /// The largest gymnasts that fit, and never less than a tile for a field.
    pub fn fit(view: Rect, fields: usize) -> CorridorView {
        let zoom = (view.w / (TILE * fields as i32)).min(view.h / (6 * TILE)).max(1);
        let pitch = (view.w / fields as i32).clamp(TILE * zoom, TILE * zoom + 8 * zoom.min(2));
        CorridorView { view, left: view.centre().x - pitch * fields as i32 / 2, pitch, zoom, fields }
    }

    /// The top of the floor.
    pub fn floor(&self) -> i32 {
        self.view.y + self.view.h * 7 / 10
    }

    fn feet(&self, field: usize) -> Pt {
        pt(
            self.left + self.pitch * field as i32 + self.pitch / 2,
            self.floor() - (MAT_HEIGHT - 1) * self.zoom,
        )
    }

    /// The place of a field's gymnast.
    pub fn body(&self, field: usize) -> Rect {
        let feet = self.feet(field);
        Rect::new(feet.x - self.pitch / 2, feet.y - 2 * TILE * self.zoom, self.pitch, 2 * TILE * self.zoom)
    }

    /// The plate with a field's number.
    pub fn plate(&self, field: usize) -> Rect {
        Rect::around(pt(self.feet(field).x, self.floor() + 18), (self.pitch - 2).min(30), 20)
    }

    pub fn field_at(&self, point: Pt) -> Option<usize> {
        let field = usize::try_from((point.x - self.left).div_euclid(self.pitch.max(1))).ok()?;
        (self.view.contains(point) && field < self.fields).then_some(field)
    }

    pub fn visible(&self) -> Range<usize> {
        let field = |x: i32| (((x - self.left) / self.pitch.max(1)).max(0) as usize).min(self.fields);
        field(self.view.x - self.pitch)..field(self.view.right() + self.pitch)
    }

    pub fn draw_gym(&self, picture: &mut Picture) {
        let (view, zoom) = (self.view, self.zoom.max(self.view.h / (10 * TILE)).max(1));
        let (size, floor) = (TILE * zoom, self.floor());
        let (middle, reach) = (view.centre().x - size / 2, view.w / size / 2 + 1);
        let mut put = |column: i32, y: i32, tile: Gym| {
            picture.sprite(pt(middle + column * size, y), Sprite::from(tile).zoom(zoom))
        };
        for column in -reach..=reach {
            (2..=(floor - view.y) / size + 1).for_each(|row| put(column, floor - row * size, Gym::Wall));
            put(column, floor - size, Gym::Panelling);
            (floor..view.bottom()).step_by(size as usize).for_each(|y| put(column, y, Gym::Floor));
            put(column, view.y, Gym::Bunting);
        }
        let high = (floor - (2 * TILE + MAT_HEIGHT) * self.zoom - 2 * size - 4).max(view.y + size / 2);
        for column in (-reach..=reach).filter(|_| floor - high >= 4 * size) {
            match column.abs() % 6 {
                0 if column == 0 => put(column, high, Gym::Clock),
                3 => [Gym::WindowTop, Gym::WindowBottom]
                    .into_iter()
                    .zip(0..)
                    .for_each(|(tile, row)| put(column, high + row * size, tile)),
                0 => (1..=(floor - high) / size).for_each(|row| put(column, floor - row * size, Gym::Bars)),
                _ => {}
            }
        }
        for (side, flag) in
            [(-1, Gym::HungarianFlag), (1, Gym::SwedishFlag)].into_iter().filter(|_| floor - high >= 4 * size)
        {
            picture.sprite(pt(middle + side * size * 3 / 2, high), Sprite::from(flag).zoom(zoom));
        }
        for field in self.visible() {
            let mat = pt(self.feet(field).x - TILE * self.zoom / 2, floor - (MAT_HEIGHT - 1) * self.zoom);
            picture.sprite(mat, Sprite::from(Gym::Mat).zoom(self.zoom));
        }
    }

    pub fn draw_numbers(&self, picture: &mut Picture) {
        let font = if Font::Normal.measure(&(self.fields - 1).to_string()) + 4 <= self.pitch {
            Font::Normal
        } else {
            Font::Small
        };
        for field in self.visible() {
            let number = field.to_string();
            // Where there is room for two digits only, every tenth field gives the whole number.
            let is_whole = font.measure(&number) < self.pitch;
            picture.fill(self.plate(field), NIGHT);
            picture.text_centred(
                self.plate(field).centre(),
                if is_whole { &number } else { &number[number.len() - 1..] },
                font,
                PAPER,
            );
            if !is_whole && field % 10 == 0 {
                picture.text_centred(self.plate(field).centre() + pt(0, 18), &number, font, INK);
            }
        }
    }

    /// Draws the corridor, with `moving` that share of the way through the move that led to it.
    pub fn draw_gymnasts(&self, picture: &mut Picture, corridor: &Corridor, moving: Option<(Move, f32)>) {
        let rest = if corridor.is_solved() && moving.is_none() { Pose::Cheer } else { Pose::Stand };
        for field in self.visible().filter(|&field| moving.is_none_or(|(mv, _)| mv.to != field)) {
            let is_jumped = moving.is_some_and(|(mv, _)| mv.is_jump() && mv.from.midpoint(mv.to) == field);
            if let Some(team) = corridor.fields()[field] {
                self.stand(
                    picture,
                    self.feet(field),
                    figure(team, if is_jumped { Pose::Duck } else { rest }),
                );
            }
        }
        let Some((mv, share, team)) =
            moving.and_then(|(mv, share)| Some((mv, share, corridor.fields()[mv.to]?)))
        else {
            return;
        };
        let (feet, leftwards) = (self.feet(mv.from).towards(self.feet(mv.to), share), mv.to < mv.from);
        if mv.is_jump() {
            let lift = (4.0 * share * (1.0 - share) * 36.0) as i32 * self.zoom;
            let ball = figure(team, Pose::Tuck).mirrored(leftwards).turned((share * 8.0) as u8);
            picture.sprite_centred(feet - pt(0, lift + TILE * self.zoom * 3 / 4), ball, self.zoom);
        } else {
            let pose = [Pose::Stride, Pose::Pass][(share * 4.0) as usize % 2];
            self.stand(picture, feet, figure(team, pose).mirrored(leftwards));
        }
    }

    fn stand(&self, picture: &mut Picture, feet: Pt, figure: Sprite) {
        picture.sprite_centred(feet - pt(0, TILE * self.zoom), figure, self.zoom);
    }

    /// Shows where a move would take its gymnast.
    pub fn draw_ghost(&self, picture: &mut Picture, corridor: &Corridor, mv: Move) {
        if let Some(team) = corridor.fields()[mv.from] {
            self.stand(picture, self.feet(mv.to), figure(team, Pose::Stand).ghostly(true));
        }
    }
}

/// A gymnast who faces the side that the team is making for.
fn figure(team: Team, pose: Pose) -> Sprite {
    match team {
        Team::Hungarian => art::hungarian(pose),
        Team::Swedish => art::swede(pose).mirrored(true),
    }
}

/// The corridor as a row of lettered squares, centred in `area`.
pub fn draw_strip(picture: &mut Picture, corridor: &Corridor, area: Rect, mode: ColourMode) -> Rect {
    let count = corridor.fields().len() as i32;
    let side = (area.w / count).min(area.h).max(1);
    let strip = Rect::around(area.centre(), side * count, side.max(area.h.min(12)));
    for (field, index) in corridor.fields().iter().zip(0..) {
        let square = Rect::new(strip.x + index * side, strip.y, side, strip.h);
        let (face, letter) = match (field, mode) {
            (Some(Team::Hungarian), ColourMode::Colour) => (RED, WHITE),
            (Some(Team::Swedish), ColourMode::Colour) => (BLUE, YELLOW),
            (None, ColourMode::Colour) => (PAPER, INK),
            (Some(Team::Hungarian), ColourMode::Print) => (BLACK, WHITE),
            (_, ColourMode::Print) => (WHITE, BLACK),
        };
        picture.fill(square, face);
        if side >= 10 {
            picture.outline(
                Rect { w: side + 1, ..square },
                1,
                if mode == ColourMode::Print { BLACK } else { INK },
            );
            let font = [Font::Large, Font::Normal]
                .into_iter()
                .find(|font| font.height() <= side)
                .unwrap_or(Font::Small);
            picture.text_centred(square.centre(), &field.map_or(' ', Team::letter).to_string(), font, letter);
        }
    }
    strip
}

impl Illustrate for Corridor {
    const INSTRUCTIONS: &'static Phrase = worksheet::GYMNASTS;
    const WRITING_LINES: i32 = 4;

    fn natural_size(&self) -> (i32, i32) {
        let fields = self.fields().len() as i32;
        let zoom = (MOST_WIDTH / TILE / fields).clamp(1, 3);
        ((fields + 1) * TILE * zoom, 7 * TILE * zoom.max(2))
    }

    fn draw_position(&self, picture: &mut Picture, area: Rect, mode: ColourMode) {
        let count = self.fields().len();
        if mode == ColourMode::Print {
            let strip = draw_strip(
                picture,
                self,
                Rect::around(area.centre() - pt(0, 10), area.w - 24, area.h.min(48)),
                mode,
            );
            for field in 0..count {
                let below = strip.cell(count, 1, field).centre() + pt(0, strip.h / 2 + 12);
                picture.text_centred(
                    below,
                    &field.to_string(),
                    if strip.h < 20 { Font::Small } else { Font::Normal },
                    BLACK,
                );
            }
            return;
        }
        let mut corridor_view = CorridorView::fit(area, count);
        if corridor_view.left < area.x {
            corridor_view.pitch = (area.w / count as i32).max(4);
            corridor_view.left = area.centre().x - corridor_view.pitch * count as i32 / 2;
        }
        corridor_view.draw_gym(picture);
        corridor_view.draw_gymnasts(picture, self, None);
        if area.h >= 8 * TILE {
            corridor_view.draw_numbers(picture);
        }
    }

    fn solution_size(&self, moves: &[Move]) -> (i32, i32) {
        (
            (self.fields().len() as i32 * 20).min(MOST_WIDTH) + 200,
            (moves.len() + 1).min(MOST_ROWS) as i32 * 24 + 16,
        )
    }

    /// A row for each position, evenly picked if there are too many; in print, the moves as text.
    fn draw_solution(&self, moves: &[Move], picture: &mut Picture, mut area: Rect, mode: ColourMode) {
        if mode == ColourMode::Print {
            self.draw_position(picture, area.cut_top(90), mode);
            picture.paragraph(area, &Corridor::write_moves(moves), Font::Normal, BLACK);
            return;
        }
        let (mut corridor, mut played, rows) = (self.clone(), 0, (moves.len() + 1).min(MOST_ROWS));
        for row in 0..rows {
            let wanted = row * moves.len() / (rows - 1).max(1);
            corridor = crate::puzzles::answer::after(
                &corridor,
                &moves[std::mem::replace(&mut played, wanted)..wanted],
            );
            let mut line = area.inset(8).cell(1, rows, row).pad(0, 2);
            let label =
                wanted.checked_sub(1).map_or(String::new(), |last| format!("{wanted}. {}", moves[last]));
            picture.label(line.cut_left(180), &label, Font::Normal, PAPER);
            draw_strip(picture, &corridor, line, mode);
        }
    }
}
