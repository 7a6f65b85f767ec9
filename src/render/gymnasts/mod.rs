//! The gym corridor as a picture.

pub mod art;
mod assignment;

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::puzzles::PuzzleState;
use crate::puzzles::built_in::default_level;
use crate::puzzles::gymnasts::{Corridor, Move, Team, read_fields};
use crate::render::mistake::draw_wrong_way;
use crate::render::sketch::{Progress, Sketch, Value};
use crate::render::statement::{Block, Criteria};
use crate::render::{ColourMode, Illustrate, LatestMove};
use crate::text::{Phrase, worksheet};
use art::{Gym, Pose};
use std::ops::Range;

const MAT_HEIGHT: i32 = 5;
/// A solution's picture shows at most this many positions.
const MOST_ROWS: usize = 400;
const MOST_WIDTH: i32 = 4096;

/// The narrowest field, before zooming. Neighbours' heads overlap a little there.
const LEAST_PITCH: i32 = 11;
/// Room at each end of a row for the arrow that says that the corridor goes on.
const ROW_MARGIN: i32 = 8;
/// Room under the rows for the sign that shows the aim, and the width of a field on that sign.
const SIGN: Pt = pt(18, 40);

/// Where the corridor stands on the canvas. A long one is broken into rows, like a line of text.
#[derive(Clone, Copy, Debug, Default)]
pub struct CorridorView {
    pub view: Rect,
    /// The left edge of field 0.
    pub left: i32,
    /// The width of a field.
    pub pitch: i32,
    pub zoom: i32,
    pub fields: usize,
    /// The number of fields in a row.
    pub columns: usize,
}

impl CorridorView {
    /// The largest gymnasts that fit in one row, if they are large enough, and otherwise the fewest
    /// rows of the largest that fit. A corridor that is too long even for that is one row to scroll.
    pub fn fit(view: Rect, fields: usize) -> CorridorView {
        let arranged = |rows: usize, zoom: i32| {
            let columns = fields.div_ceil(rows);
            let room = (view.w - if rows > 1 { 2 * ROW_MARGIN } else { 0 }) / columns as i32;
            let pitch = room.min(TILE * zoom + 8 * zoom.min(2));
            CorridorView { view, left: 0, pitch, zoom, fields, columns }
        };
        let tallest = (view.h / (6 * TILE)).max(1);
        let large_enough = (view.h / (12 * TILE)).max(2).min(tallest);
        let largest = (view.w / (TILE * fields as i32)).clamp(large_enough, tallest);
        // With an odd number of rows, equal teams meet in the middle of a row and not at a break.
        let mut choices = (1..=largest).rev().flat_map(|zoom| {
            let rows = (1..=fields).step_by(2).map(move |rows| arranged(rows, zoom));
            rows.take_while(|choice| choice.rows() == 1 || choice.rows_height() <= view.h)
        });
        let scrolled = CorridorView { pitch: TILE * large_enough, ..arranged(1, large_enough) };
        choices
            .find(|choice| choice.pitch >= (LEAST_PITCH * choice.zoom).max(TILE))
            .unwrap_or(scrolled)
            .centred()
    }

    fn centred(self) -> CorridorView {
        CorridorView { left: self.view.centre().x - self.width() / 2, ..self }
    }

    /// The width of a row.
    pub fn width(&self) -> i32 {
        self.pitch * self.columns as i32
    }

    fn rows(&self) -> i32 {
        self.fields.div_ceil(self.columns.max(1)) as i32
    }

    /// The height of a number's plate, and how far its centre is under the mat.
    fn plate_height_and_drop(&self) -> (i32, i32) {
        match (self.rows(), self.zoom) {
            (1, _) => (20, 18),
            (_, 1) => (12, 8),
            _ => (16, 11),
        }
    }

    fn row_height(&self) -> i32 {
        let (height, drop) = self.plate_height_and_drop();
        (2 * TILE + MAT_HEIGHT - 1) * self.zoom + drop + height / 2 + 2
    }

    fn rows_height(&self) -> i32 {
        self.rows() * self.row_height() + if SIGN.x * self.fields as i32 <= self.view.w { SIGN.y } else { 0 }
    }

    /// The top of the floor, where the first row's mats lie.
    fn floor(&self) -> i32 {
        let lowest = self.view.bottom() - self.rows_height() + (2 * TILE + MAT_HEIGHT - 1) * self.zoom;
        if self.rows() > 1 { lowest } else { self.view.y + self.view.h * 7 / 10 }
    }

    fn feet(&self, field: usize) -> Pt {
        let column = (field % self.columns) as i32;
        let row = (field / self.columns) as i32;
        pt(
            self.left + self.pitch * column + self.pitch / 2,
            self.floor() + row * self.row_height() - (MAT_HEIGHT - 1) * self.zoom,
        )
    }

    /// The place of a field's gymnast.
    pub fn body(&self, field: usize) -> Rect {
        let feet = self.feet(field);
        Rect::new(feet.x - self.pitch / 2, feet.y - 2 * TILE * self.zoom, self.pitch, 2 * TILE * self.zoom)
    }

    /// The plate with a field's number.
    pub fn plate(&self, field: usize) -> Rect {
        let (height, drop) = self.plate_height_and_drop();
        let centre = self.feet(field) + pt(0, (MAT_HEIGHT - 1) * self.zoom + drop);
        let plate = Rect::around(centre, (self.pitch - 2).min(30), height);
        // In a low view it lies over the mat.
        Rect { y: plate.y.min(self.view.bottom() - height), ..plate }
    }

    /// The wall above the first row belongs to that row, and the floor under the last to the last.
    pub fn field_at(&self, point: Pt) -> Option<usize> {
        if !self.view.contains(point) {
            return None;
        }
        let column = usize::try_from((point.x - self.left).div_euclid(self.pitch.max(1))).ok()?;
        let row = ((point.y - self.body(0).y) / self.row_height()).clamp(0, self.rows() - 1);
        Some(row as usize * self.columns + column)
            .filter(|&field| column < self.columns && field < self.fields)
    }

    pub fn visible(&self) -> Range<usize> {
        let field = |x: i32| (((x - self.left) / self.pitch.max(1)).max(0) as usize).min(self.fields);
        match self.rows() {
            1 => field(self.view.x - self.pitch)..field(self.view.right() + self.pitch),
            _ => 0..self.fields,
        }
    }

    pub fn draw_gym(&self, picture: &mut Picture) {
        let view = self.view;
        let floor = self.floor();
        let heads = self.body(0).y;
        // The bunting and the windows take three tiles, and grow to fill the wall above the heads.
        let zoom = ((heads - view.y) / (3 * TILE)).clamp(self.zoom, self.zoom + 1 + self.zoom / 3);
        let size = TILE * zoom;
        let middle = view.centre().x - size / 2;
        let reach = view.w / size / 2 + 1;
        let mut put = |column: i32, y: i32, tile: Gym| {
            picture.sprite(pt(middle + column * size, y), Sprite::from(tile).zoom(zoom))
        };
        for column in -reach..=reach {
            (2..=(floor - view.y) / size + 1).for_each(|row| put(column, floor - row * size, Gym::Wall));
            put(column, floor - size, Gym::Panelling);
            (floor..view.bottom()).step_by(size as usize).for_each(|y| put(column, y, Gym::Floor));
            if heads >= view.y + size || self.rows() == 1 {
                put(column, view.y, Gym::Bunting);
            }
        }
        let high = (view.y + size / 2).midpoint(heads) - size;
        let has_room = high >= view.y + size / 2;
        if has_room {
            for column in -reach..=reach {
                match column.abs() % 6 {
                    0 if column == 0 => put(column, high, Gym::Clock),
                    3 => [Gym::WindowTop, Gym::WindowBottom]
                        .into_iter()
                        .zip(0..)
                        .for_each(|(tile, row)| put(column, high + row * size, tile)),
                    0 => {
                        (1..=(floor - high) / size).for_each(|row| put(column, floor - row * size, Gym::Bars))
                    }
                    _ => {}
                }
            }
        }
        if has_room {
            for (side, flag) in [(-1, Gym::HungarianFlag), (1, Gym::SwedishFlag)] {
                picture.sprite(pt(middle + side * size * 3 / 2, high), Sprite::from(flag).zoom(zoom));
            }
        }
        for field in self.visible() {
            let mat = self.feet(field) - pt(TILE * self.zoom / 2, 0);
            picture.sprite(mat, Sprite::from(Gym::Mat).zoom(self.zoom));
        }
        for first in (self.columns..self.fields).step_by(self.columns) {
            for (field, side) in [(first - 1, 1), (first, -1)] {
                let at = self.body(field).centre() + pt(side * (self.pitch + ROW_MARGIN) / 2 - 1, 0);
                picture.arrowhead(at, (at, at + pt(1, 0)), ROW_MARGIN * 2 / 3, INK);
            }
        }
    }

    /// A number that is wider than its field takes the next field's room too.
    pub fn draw_numbers(&self, picture: &mut Picture) {
        let fits = Font::Normal.measure(&(self.fields - 1).to_string()) + 4 <= self.pitch;
        let font = if fits && self.plate(0).h >= Font::Normal.height() { Font::Normal } else { Font::Small };
        for field in self.visible() {
            let number = field.to_string();
            let plate = self.plate(field);
            if font.measure(&number) < self.pitch || field % 2 == 0 {
                picture.fill(
                    Rect::around(plate.centre(), plate.w.max(font.measure(&number) + 1), plate.h),
                    NIGHT,
                );
                picture.text_centred(plate.centre(), &number, font, PAPER);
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
        // Half the way is measured from each end, so a move across a break leaves one row and enters the next.
        let way = pt((mv.to as i32 - mv.from as i32) * self.pitch, 0);
        let leftwards = mv.to < mv.from;
        let start = if share < 0.5 { self.feet(mv.from) } else { self.feet(mv.to) - way };
        let feet = start.towards(start + way, share);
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

/// For teams that cannot be drawn one by one: an even sample of them, and their sizes.
fn draw_summary(picture: &mut Picture, corridor: &Corridor, area: Rect) {
    let fields = corridor.fields();
    let shown = (area.w / LEAST_PITCH - 1).max(2) as usize;
    let sample = (0..shown).map(|place| fields[place * (fields.len() - 1) / (shown - 1)]);
    let gap = corridor.gap() * (shown + 1) / fields.len();
    let sample = Corridor::new(sample.flatten(), gap);
    let fields = sample.fields().len();
    let view =
        CorridorView { view: area, left: 0, pitch: LEAST_PITCH, zoom: 1, fields, columns: fields }.centred();
    view.draw_gym(picture);
    view.draw_gymnasts(picture, &sample, None);
    let sizes = format!("{} + {}", corridor.count(Team::Hungarian), corridor.count(Team::Swedish));
    let centre = pt(area.centre().x, view.floor().midpoint(area.bottom()));
    picture.fill(Rect::around(centre, Font::Small.measure(&sizes) + 6, Font::Small.height() + 2), NIGHT);
    picture.text_centred(centre, &sizes, Font::Small, PAPER);
}

/// In a solution: the room for a move's name, and for a wrong move under the last row.
const LABEL_WIDTH: i32 = 180;
const MISTAKE_HEIGHT: i32 = 28;

/// A line such as `HH_SS`, `HH SS` or `|H|H| |S|S|`.
fn corridor_in(value: &Value) -> Option<Corridor> {
    let Value::Line(line) = value else { return None };
    let fields = line.find('|').map_or(&line[..], |first| &line[first..]);
    read_fields(&fields.replace('|', "").replace(' ', "_"))
        .ok()
        .filter(|corridor| corridor.fields().len() > 1)
}

impl Illustrate for Corridor {
    const INSTRUCTIONS: &'static Phrase = worksheet::GYMNASTS;
    const CRITERIA: Criteria = assignment::CRITERIA;
    const WRITING_LINES: i32 = 4;

    fn assignment() -> Vec<Block> {
        assignment::blocks()
    }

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
            let pitch = area.w / count as i32;
            if pitch < LEAST_PITCH / 2 {
                return draw_summary(picture, self, area);
            }
            corridor_view = CorridorView { pitch, zoom: 1, ..corridor_view }.centred();
        }
        corridor_view.draw_gym(picture);
        corridor_view.draw_gymnasts(picture, self, None);
        if area.h >= 8 * TILE && corridor_view.pitch >= TILE {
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
        let mut corridor = self.clone();
        let mut played = 0;
        let rows = (moves.len() + 1).min(MOST_ROWS);
        for row in 0..rows {
            let wanted = row * moves.len() / (rows - 1).max(1);
            corridor = crate::puzzles::answer::after(
                &corridor,
                &moves[std::mem::replace(&mut played, wanted)..wanted],
            );
            let mut line = area.inset(8).cell(1, rows, row).pad(0, 2);
            let label =
                wanted.checked_sub(1).map_or(String::new(), |last| format!("{wanted}. {}", moves[last]));
            picture.label(line.cut_left(LABEL_WIDTH), &label, Font::Normal, PAPER);
            draw_strip(picture, &corridor, line, mode);
        }
    }

    fn mistake_size(&self, moves: &[Move]) -> (i32, i32) {
        let (width, height) = self.solution_size(moves);
        (width, height + MISTAKE_HEIGHT)
    }

    /// Under the last position, a line leads from the field that the move leaves to the one that it names.
    fn draw_mistake(&self, moves: &[Move], wrong: Move, picture: &mut Picture, mut area: Rect) {
        let mut below = area.cut_bottom(MISTAKE_HEIGHT).pad(8, 0);
        self.draw_solution(moves, picture, area, ColourMode::Colour);
        picture.label(
            below.cut_left(LABEL_WIDTH),
            &format!("{}. {wrong}", moves.len() + 1),
            Font::Normal,
            PINK,
        );
        let count = self.fields().len();
        let strip =
            Rect::around(below.centre(), (below.w / count as i32).clamp(1, 20) * count as i32, below.h);
        let [from, to] =
            [wrong.from, wrong.to].map(|field| strip.cell(count, 1, field.min(count - 1)).centre());
        for end in [from, to] {
            picture.line(pt(end.x, below.y - 8), end, 3, WHITE);
        }
        draw_wrong_way(picture, from, to, 8);
    }

    /// Its first line is a corridor, or the sizes of the teams. Any other input is for the usual start.
    fn level_of_input(input: &str) -> String {
        let first = input.lines().next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join("x");
        let is_corridor = first.contains(['x', '_']) && Corridor::parse(&first).is_ok();
        if is_corridor { first } else { default_level(Self::KIND).to_owned() }
    }

    fn locate(&self, place: &Value, area: Rect) -> Option<Rect> {
        let &Value::Number(field) = place else { return None };
        let field = usize::try_from(field).ok().filter(|&field| field < self.fields().len())?;
        let body = CorridorView::fit(area, self.fields().len()).body(field);
        let side = body.w.min(2 * TILE);
        Some(Rect::new(body.centre().x - side / 2, body.y - side, side, side))
    }

    /// It shows the corridor that is in the watched variable, or else was printed last, or else is given.
    fn draw_sketch(sketch: &Sketch, progress: Progress, picture: &mut Picture, area: Rect) {
        let watched = progress.watched.places.iter().map(|(value, _)| value);
        let latest = sketch.shown(progress).iter().chain(watched).rev().find_map(corridor_in);
        let Some(corridor) = latest.or_else(|| Self::parse(&Self::level_of_input(&sketch.input)).ok()) else {
            return;
        };
        corridor.draw_playing(LatestMove::Done, picture, area);
        sketch.draw_marks(progress, &|place| corridor.locate(place, area), picture);
    }

    fn draw_playing(&self, latest: LatestMove<Self>, picture: &mut Picture, area: Rect) {
        let count = self.fields().len();
        let corridor_view = CorridorView::fit(area, count);
        if corridor_view.left < area.x {
            return match latest {
                LatestMove::Refused(wrong) => {
                    self.draw_mistake(&[], wrong, picture, area.pad(0, (area.h - 90).max(0) / 2))
                }
                _ => self.draw_position(picture, area, ColourMode::Colour),
            };
        }
        corridor_view.draw_gym(picture);
        corridor_view.draw_numbers(picture);
        let moving =
            if let LatestMove::Underway { mv, share, .. } = latest { Some((mv, share)) } else { None };
        corridor_view.draw_gymnasts(picture, self, moving);
        if let LatestMove::Refused(wrong) = latest {
            let [from, to] =
                [wrong.from, wrong.to].map(|field| corridor_view.body(field.min(count - 1)).centre());
            draw_wrong_way(picture, from, to, corridor_view.pitch / 4);
        }
    }
}
