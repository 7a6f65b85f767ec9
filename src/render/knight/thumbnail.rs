//! A board in a small space: its outline, its free squares, and the tour as a line drawing.

use super::turtle::draw_turtle;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Rect, pt};
use crate::puzzles::knight::{Cell, Square, TurtleTour};
use crate::render::{BoardGeometry, ColourMode};

/// On smaller squares the leaps run into one another.
const LEAST_SIZE: i32 = 3;
/// The side of a dot, in a picture of a board whose squares are too small to draw.
const DOT: i32 = 2;
/// Dots show the order of visits by these shades.
const STAGES: [Colour; 4] = [FOREST, TEAL, GREEN, LIME];

pub fn draw_thumbnail(picture: &mut Picture, tour: &TurtleTour, area: Rect) {
    let columns = tour.board().columns() as i32;
    let rows = tour.board().rows() as i32;
    match BoardGeometry::fitting_size(area, columns, rows) {
        size @ LEAST_SIZE.. => draw_squares(picture, tour, BoardGeometry::centred(area, size, columns, rows)),
        _ => draw_dots(picture, tour, area),
    }
}

/// The square in that column, and that row from the top, unless it is a hole.
fn square_at(tour: &TurtleTour, x: i32, y: i32) -> Option<&Square> {
    let board = tour.board();
    let cell = Cell { column: x as u32, row: tour.board().rows() - 1 - y as u32 };
    board.has_square(cell).then(|| &tour.herd().members()[board.index(cell)])
}

/// Fills the cells that have a colour, with one rectangle for each run in a row.
fn fill_runs(picture: &mut Picture, grid: BoardGeometry, colour_at: impl Fn(i32, i32) -> Option<Colour>) {
    let mut row = Vec::new();
    for y in 0..grid.rows {
        row.clear();
        row.extend((0..grid.columns).map(|x| colour_at(x, y)));
        let mut rest = Rect { w: grid.columns * grid.size, ..grid.rect(pt(0, y)) };
        for run in row.chunk_by(PartialEq::eq) {
            let rect = rest.cut_left(run.len() as i32 * grid.size);
            if let Some(colour) = run[0] {
                picture.fill(rect, colour);
            }
        }
    }
}

fn draw_squares(picture: &mut Picture, tour: &TurtleTour, grid: BoardGeometry) {
    let size = grid.size;
    let ground = if tour.squares_left() == 0 { INK } else { DUSK };
    let rect = |cell: Cell| grid.rect(pt(cell.column as i32, grid.rows - 1 - cell.row as i32));
    fill_runs(picture, grid, |x, y| square_at(tour, x, y).map(|_| ground));
    for square in tour.herd().members().iter().filter(|square| tour.board().has_square(square.cell)) {
        let rect = rect(square.cell);
        match square.visit {
            Some(_) => {}
            None if size < 8 => picture.fill(Rect { w: size - 1, h: size - 1, ..rect }, GREY),
            None => draw_turtle(picture, &square.turtle, rect.centre(), size, ColourMode::Colour),
        }
    }
    let stops: Vec<_> = tour.path().into_iter().map(|cell| rect(cell).centre()).collect();
    let (Some(&first), Some(&last)) = (stops.first(), stops.last()) else { return };
    let closing = (tour.must_close() && tour.squares_left() == 0 && tour.can_close()).then_some(&first);
    let width = 1 + size / 14;
    let colour = if tour.squares_left() == 0 { LIME } else { GREEN };
    for (&from, &to) in stops.iter().zip(stops[1..].iter().chain(closing)) {
        picture.line(from, to, width, colour);
    }
    picture.disc(first, (size / 6).max(1), WHITE);
    picture.disc(last, (size / 5).max(1), RED);
}

/// Looks at one square for each dot, so that the cost does not grow with the board.
fn draw_dots(picture: &mut Picture, tour: &TurtleTour, mut area: Rect) {
    let columns = tour.board().columns() as i32;
    let rows = tour.board().rows() as i32;
    let caption = area.cut_bottom(Font::Small.height());
    picture.text_centred(caption.centre(), &format!("{rows}x{columns}"), Font::Small, SILVER);
    let across = area.w / DOT;
    let down = area.h / DOT;
    let (across, down) = (across.min(down * columns / rows).max(2), down.min(across * rows / columns).max(2));
    fill_runs(picture, BoardGeometry::centred(area, DOT, across, down), |x, y| {
        let middle = |dot: i32, dots: i32, squares: i32| (2 * dot + 1) * squares / (2 * dots);
        let square = square_at(tour, middle(x, across, columns), middle(y, down, rows))?;
        Some(match square.visit {
            Some(visit) => STAGES[(visit as usize - 1) * STAGES.len() / tour.board().squares()],
            None => [GREY, DARK_GREY][(x / 4 + y / 4) as usize % 2],
        })
    });
}
