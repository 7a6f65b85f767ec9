//! The herd of turtles as a picture.

pub mod art;
mod assignment;
mod thumbnail;
mod turtle;

pub use assignment::EXAMPLE;

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, TILE, Theme, pt};
use crate::puzzles::PuzzleState;
use crate::puzzles::answer::after;
use crate::puzzles::knight::turtle::{Shape, Turtle, TurtlePoint};
use crate::puzzles::knight::{Board, Cell, Refusal, SQUARE_SIZE, Square, TurtleTour, column_name};
use crate::render::BoardGeometry;
use crate::render::mistake::draw_wrong_way;
use crate::render::sketch::{Progress, Sketch, Value};
use crate::render::statement::{Block, Criteria};
use crate::render::{ColourMode, Illustrate, LatestMove, THUMBNAIL};
use crate::text::{Message, Phrase, worksheet};
use turtle::{LARGE, draw_turtle};

/// Room for the names of rows, and for those of columns.
pub const MARGIN: Pt = pt(22, 16);
/// A board whose squares would be smaller than this is drawn as a thumbnail.
const LEAST_SIZE: i32 = 8;
/// In the window, squares shrink to this size, and then the board scrolls.
pub const LEAST_PLAYED_SIZE: i32 = 20;
const MOST_PIXELS: i32 = 4096;

/// Something on the board that can be drawn there.
pub trait Drawn {
    fn draw(&self, picture: &mut Picture, board_view: &BoardView);
}

/// Where a board lies on the canvas, and how it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct BoardView {
    pub geometry: BoardGeometry,
    pub mode: ColourMode,
}

impl Drawn for Turtle {
    fn draw(&self, picture: &mut Picture, board_view: &BoardView) {
        draw_turtle(
            picture,
            self,
            board_view.place(self.position),
            board_view.geometry.size,
            board_view.mode,
        );
    }
}

impl BoardView {
    /// The whole board in `area`, with room for the names of its rows and columns if that is spare.
    pub fn fitted(board: &Board, area: Rect, mode: ColourMode) -> BoardView {
        let columns = board.columns() as i32;
        let rows = board.rows() as i32;
        let inner = BoardView::inside_margins(area);
        let view = if BoardGeometry::fitting_size(inner, columns, rows) >= TILE && area.h > THUMBNAIL {
            inner
        } else {
            area
        };
        BoardView {
            geometry: BoardGeometry::centred(
                view,
                BoardGeometry::fitting_size(view, columns, rows).max(1),
                columns,
                rows,
            ),
            mode,
        }
    }

    pub fn inside_margins(area: Rect) -> Rect {
        Rect::new(area.x + MARGIN.x, area.y + 4, area.w - MARGIN.x - 6, area.h - MARGIN.y - 6)
    }

    fn place(&self, position: TurtlePoint) -> Pt {
        let BoardGeometry { origin, size, rows, .. } = self.geometry;
        origin + pt(position.x * size / SQUARE_SIZE, rows * size - position.y * size / SQUARE_SIZE)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        self.geometry.rect(pt(cell.column as i32, self.geometry.rows - 1 - cell.row as i32))
    }

    fn cell(&self, place: Pt) -> Cell {
        Cell { column: place.x as u32, row: (self.geometry.rows - 1 - place.y) as u32 }
    }

    pub fn cell_at(&self, point: Pt) -> Option<Cell> {
        self.geometry.cell_at(point).map(|place| self.cell(place))
    }

    /// The squares in view, and those whose lines can reach into it.
    pub fn squares<'a>(&self, tour: &'a TurtleTour) -> impl Iterator<Item = &'a Square> + Clone + use<'a> {
        let board_view = *self;
        let squares = self
            .geometry
            .visible_cells(2)
            .map(move |place| &tour.herd().members()[tour.board().index(board_view.cell(place))]);
        squares.filter(|square| square.turtle.shape != Shape::Hidden)
    }

    /// Draws the board with its tour, but not the knight, who may be in the air.
    pub fn draw_board(&self, picture: &mut Picture, tour: &TurtleTour) {
        let size = self.geometry.size;
        let is_print = self.mode == ColourMode::Print;
        let seen = self
            .squares(tour)
            .filter(|square| !self.square(square.cell).intersect(self.geometry.view).is_empty());
        if !is_print && size >= 8 {
            for square in seen.clone() {
                picture.fill(
                    self.square(square.cell),
                    if (square.cell.column + square.cell.row) % 2 == 0 {
                        NIGHT
                    } else if size < LARGE {
                        DUSK
                    } else {
                        SLATE
                    },
                );
            }
        }
        seen.clone().for_each(|square| square.turtle.draw(picture, self));
        let centre = |cell| self.square(cell).centre();
        let closing = if tour.must_close() && tour.squares_left() == 0 && tour.can_close() {
            tour.first().zip(tour.knight())
        } else {
            None
        };
        let drawn = self.squares(tour).filter_map(|square| {
            Some((self.place(square.turtle.pen.line_to?), self.place(square.turtle.position)))
        });
        let lines = drawn.chain(closing.map(|(first, last)| (centre(last), centre(first))));
        let width = (size / 18).max(1) + i32::from(size >= 20);
        if size >= LARGE && !is_print {
            lines.clone().for_each(|(from, to)| picture.line(from, to, width + 2, FOREST));
        }
        let pen = if size < LARGE && picture.theme() == Theme::Light { FOREST } else { LIME };
        if !is_print {
            lines.for_each(|(from, to)| picture.line(from, to, width, pen));
        }
        for square in seen.filter(|square| is_print || size >= TILE && Some(square.cell) != tour.knight()) {
            if let Some(visit) = square.visit {
                self.draw_number(picture, centre(square.cell), visit);
            }
        }
    }

    /// A number that does not fit leaves a dot, so that a visit never shows by colour alone.
    fn draw_number(&self, picture: &mut Picture, centre: Pt, number: u32) {
        let text = number.to_string();
        let size = self.geometry.size;
        let font = [Font::Large, Font::Normal]
            .into_iter()
            .find(|font| 2 * font.measure(&text).max(font.height()) <= size + 4)
            .unwrap_or(Font::Small);
        match self.mode {
            ColourMode::Print => picture.text_centred(centre + pt(0, 1), &text, font, BLACK),
            _ if font.measure(&text) >= size => picture.disc(centre, 2, WHITE),
            _ => {
                picture.fill(Rect::around(centre, font.measure(&text) + 3, font.height() - 2), FOREST);
                picture.text_centred(centre, &text, font, WHITE);
            }
        }
    }

    /// Marks a square that the knight can leap to. Light lies on dark, so that it shows without colour.
    pub fn draw_legal_move(&self, picture: &mut Picture, cell: Cell) {
        let square = self.square(cell);
        let size = self.geometry.size;
        let reach = (size / 6).max(6);
        for (x, inwards) in [(square.x, reach), (square.right(), -reach)] {
            for (y, downwards) in [(square.y, reach), (square.bottom(), -reach)] {
                picture.polygon([pt(x, y), pt(x + inwards, y), pt(x, y + downwards)], YELLOW);
            }
        }
        picture.disc(square.centre(), size / 12 + 5, INK);
        picture.disc(square.centre(), size / 12 + 3, YELLOW);
    }

    /// Where the knight is when that share of a leap is done.
    pub fn leaping(&self, from: Pt, to: Pt, share: f32) -> Pt {
        from.towards(to, share) - pt(0, (2.0 * share * (1.0 - share) * self.geometry.size as f32) as i32)
    }

    pub fn draw_knight(&self, picture: &mut Picture, centre: Pt, is_ghost: bool) {
        if self.geometry.size >= TILE && self.mode == ColourMode::Colour {
            picture.sprite_centred(centre, art::horse().ghostly(is_ghost), (self.geometry.size + 4) / 32);
        }
    }

    /// The letters under the columns and the numbers beside the rows. `bar` is the height of a
    /// scroll bar between the board and the letters.
    pub fn draw_names(&self, picture: &mut Picture, bar: i32) {
        let (columns, rows) = self.geometry.visible(0);
        let size = self.geometry.size;
        let shown = self.geometry.bounds().intersect(self.geometry.view);
        let colour = if self.mode == ColourMode::Print { BLACK } else { SILVER };
        let font = if size >= 40 && self.geometry.rows < 100 { Font::Normal } else { Font::Small };
        if size >= TILE {
            for x in columns {
                let at = pt(self.geometry.rect(pt(x, 0)).centre().x, shown.bottom() + bar + MARGIN.y / 2);
                if (shown.x..shown.right()).contains(&at.x) {
                    picture.text_centred(at, &column_name(x as u32), font, colour);
                }
            }
        }
        if size >= TILE {
            for y in rows {
                let at = pt(shown.x - MARGIN.x / 2, self.geometry.rect(pt(0, y)).centre().y);
                if (shown.y..shown.bottom()).contains(&at.y) {
                    picture.text_centred(at, &(self.geometry.rows - y).to_string(), font, colour);
                }
            }
        }
    }

    /// The board, its names and the knight at rest.
    pub fn draw_all(&self, picture: &mut Picture, tour: &TurtleTour, area: Rect) {
        self.draw_board(picture, tour);
        if let Some(cell) = tour.knight() {
            self.draw_knight(picture, self.square(cell).centre(), false);
        }
        if self.geometry.view != area {
            self.draw_names(picture, 0);
        }
    }
}

impl Illustrate for TurtleTour {
    const INSTRUCTIONS: &'static Phrase = worksheet::KNIGHT;
    const CRITERIA: Criteria = assignment::CRITERIA;
    const WRITING_LINES: i32 = 0;

    fn assignment() -> Vec<Block> {
        assignment::blocks()
    }

    fn remark(&self, moves: usize) -> Message {
        crate::msg!(if self.must_close() { worksheet::CLOSED_TOUR } else { worksheet::OPEN_TOUR }, moves)
    }

    fn natural_size(&self) -> (i32, i32) {
        let columns = self.board().columns() as i32;
        let rows = self.board().rows() as i32;
        let size =
            (MOST_PIXELS / columns.max(rows)).min(if columns * rows > 2500 { 20 } else { SQUARE_SIZE });
        (columns * size + MARGIN.x + 6, (rows * size + MARGIN.y + 6).max(THUMBNAIL + 1))
    }

    fn draw_position(&self, picture: &mut Picture, area: Rect, mode: ColourMode) {
        let board_view = BoardView::fitted(self.board(), area, mode);
        let size = board_view.geometry.size;
        // Cards grow with the window. A picture file can be as small, but has squares of full size.
        let is_card = area.h <= 2 * THUMBNAIL && area.w <= 3 * THUMBNAIL && size < SQUARE_SIZE;
        if mode == ColourMode::Colour && (area.h <= THUMBNAIL || is_card || size < LEAST_SIZE) {
            thumbnail::draw_thumbnail(picture, self, area);
        } else {
            board_view.draw_all(picture, self, area);
        }
    }

    /// A square off the board is marked at the nearest edge.
    fn draw_mistake(&self, moves: &[Cell], wrong: Cell, picture: &mut Picture, area: Rect) {
        let tour = after(self, moves);
        let board = self.board();
        let board_view = BoardView::fitted(board, area, ColourMode::Colour);
        board_view.draw_all(picture, &tour, area);
        let near = |coordinate: u32, count: u32| (coordinate as i32).clamp(-1, count as i32) as u32;
        let nearest =
            Cell { column: near(wrong.column, board.columns()), row: near(wrong.row, board.rows()) };
        let size = board_view.geometry.size;
        let centre = board_view.square(nearest).centre();
        let bounds = board_view.geometry.bounds().inset(size / 8);
        // A visited square keeps its number in sight.
        let aside = if tour.check(wrong) == Err(Refusal::Visited) { size / 3 } else { 0 };
        let to = pt(
            (centre.x + aside).clamp(bounds.x, bounds.right()),
            (centre.y - aside).clamp(bounds.y, bounds.bottom()),
        );
        let from = tour.knight().map_or(to, |knight| board_view.square(knight).centre());
        draw_wrong_way(picture, from, to, size / 4);
    }

    /// It begins with the rows and the columns.
    fn level_of_input(input: &str) -> String {
        input.split_whitespace().take(2).collect::<Vec<_>>().join("x")
    }

    fn locate(&self, place: &Value, area: Rect) -> Option<Rect> {
        let cell = match place {
            &Value::Point(row, column) => Cell { row: row.try_into().ok()?, column: column.try_into().ok()? },
            Value::Square(name) => self.read_moves(name).next()?.ok()?,
            _ => return None,
        };
        let board_view = BoardView::fitted(self.board(), area, ColourMode::Colour);
        self.board().spans(cell).then(|| board_view.square(cell))
    }

    /// The knight has been to the squares that follow in the input, as far as it can leap to them.
    fn draw_sketch(sketch: &Sketch, progress: Progress, picture: &mut Picture, area: Rect) {
        let Ok(board) = Self::parse(&Self::level_of_input(&sketch.input)) else { return };
        let mut tour = board.clone();
        let mut given =
            sketch.input.split_whitespace().skip(2).filter_map(|name| board.read_moves(name).next()?.ok());
        let refused = given.find(|&cell| tour.play(cell).is_err());
        tour.draw_playing(refused.map_or(LatestMove::Done, LatestMove::Refused), picture, area);
        sketch.draw_marks(progress, &|place| board.locate(place, area), picture);
    }

    fn draw_playing(&self, latest: LatestMove<Self>, picture: &mut Picture, area: Rect) {
        let board_view = BoardView::fitted(self.board(), area, ColourMode::Colour);
        match latest {
            LatestMove::Refused(wrong) => self.draw_mistake(&[], wrong, picture, area),
            _ if board_view.geometry.size < LEAST_SIZE => thumbnail::draw_thumbnail(picture, self, area),
            LatestMove::Done => board_view.draw_all(picture, self, area),
            LatestMove::Underway { mv, share, .. } => {
                let landing = board_view.square(mv).centre();
                let pen = &self.herd().members()[self.board().index(mv)].turtle.pen;
                let from = pen.line_to.map_or(landing, |from| board_view.place(from));
                board_view.draw_board(picture, self);
                board_view.draw_knight(picture, board_view.leaping(from, landing, share), false);
                if board_view.geometry.view != area {
                    board_view.draw_names(picture, 0);
                }
            }
        }
    }
}
