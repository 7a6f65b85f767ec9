//! A table of a class: a row for each pupil, with narrow cells between the name and the total.

use crate::gfx::art::Icon;
use crate::gfx::font::legible;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, TILE, pt};
use crate::text::{Message, fit, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::{Input, Key};
use std::ops::Range;

const LINE: i32 = 20;
/// What the page's edges and the scroll bar take.
const MARGINS: i32 = 26;
const TOTAL_WIDTH: i32 = 56;
const CELL_WIDTHS: (i32, i32) = (24, 36);
/// Cells are as wide as their headings only if that leaves this much for the remarks.
const REMARK_WIDTH: i32 = 200;
const LEAST_MARK_WIDTH: i32 = 6;

pub struct Cell {
    pub text: String,
    pub icon: Option<Icon>,
    pub ground: Option<Colour>,
}

pub struct Line {
    pub name: String,
    pub cells: Vec<Cell>,
    pub total: String,
    /// What to look at, if anything.
    pub remark: String,
}

#[derive(Default)]
pub struct Table {
    /// Of the name, the total and the remark.
    pub headings: [&'static str; 3],
    pub cell_headings: Vec<String>,
    pub lines: Vec<Line>,
}

pub enum Response {
    Ignored,
    Moved,
    RowClicked,
    /// The cell under the cursor.
    Chosen,
}

/// Where a table's columns lie, from its left edge.
#[derive(Default)]
struct Columns {
    name_width: i32,
    cell_width: i32,
    /// The cells that are in view.
    shown: Range<usize>,
}

/// A table's cursor, and the part of it that is in view.
#[derive(Default)]
pub struct TableView {
    pub row: usize,
    pub column: usize,
    /// Whether cells are mere marks, which shrink so that all are in view.
    has_marks: bool,
    first_column: usize,
    /// The row that the keys have moved to last.
    followed: Option<usize>,
    /// Where the pointer was at the last drawing.
    pointer: Option<Pt>,
    /// The rest is of the last drawing too.
    row_count: usize,
    column_count: usize,
    columns: Columns,
    line_height: i32,
    /// All rows, and the part of them that shows.
    rows: Rect,
    view: Rect,
}

impl TableView {
    pub fn of_marks(column: usize) -> TableView {
        TableView { column, has_marks: true, ..TableView::default() }
    }

    /// Scrolls sideways by as many columns as are in view.
    pub fn turn(&mut self, forwards: bool) {
        let count = self.columns.shown.len() as isize;
        self.first_column = self.first_column.saturating_add_signed(if forwards { count } else { -count });
    }

    fn step(&mut self, rows: isize, columns: isize) -> Response {
        self.row = self.row.saturating_add_signed(rows).min(self.row_count.saturating_sub(1));
        self.column = self.column.saturating_add_signed(columns).min(self.column_count.saturating_sub(1));
        self.followed = Some(self.row);
        let least = (self.column + 1).saturating_sub(self.columns.shown.len().max(1));
        self.first_column = self.first_column.clamp(least, self.column);
        Response::Moved
    }

    /// Beside a row's cells, the cursor only goes to that row.
    fn point_at(&mut self, at: Pt) -> Response {
        if !self.view.contains(at) {
            return Response::Ignored;
        }
        self.row = ((at.y - self.rows.y) / self.line_height) as usize;
        let place = (at.x - self.rows.x - self.columns.name_width).div_euclid(self.columns.cell_width);
        match usize::try_from(place).ok().and_then(|place| self.columns.shown.clone().nth(place)) {
            Some(column) => {
                self.column = column;
                Response::Chosen
            }
            None => Response::RowClicked,
        }
    }

    pub fn input(&mut self, input: &Input) -> Response {
        let page = (self.view.h / self.line_height.max(1)) as isize;
        match (input, input.key()) {
            (Input::Click(at), _) => self.point_at(*at),
            (_, Some(Key::Arrow(direction))) => {
                self.step(direction.offset().1 as isize, direction.offset().0 as isize)
            }
            (_, Some(Key::PageUp)) => self.step(-page, 0),
            (_, Some(Key::PageDown)) => self.step(page, 0),
            (_, Some(Key::Home)) => self.step(isize::MIN, 0),
            (_, Some(Key::End)) => self.step(isize::MAX, 0),
            _ if input.confirms() => Response::Chosen,
            _ => Response::Ignored,
        }
    }

    /// To be called before drawing: the cursor follows a pointer that moves.
    pub fn follow(&mut self, pointer: Option<Pt>) {
        if let Some(at) = pointer.filter(|&at| Some(at) != self.pointer) {
            self.point_at(at);
        }
        self.pointer = pointer;
    }

    fn fit_columns(&mut self, table: &Table, width: i32) {
        self.row_count = table.lines.len();
        self.column_count = table.cell_headings.len();
        let longest_name =
            table.lines.iter().map(|line| Font::Normal.measure(&line.name) + 8).max().unwrap_or(0);
        let name_width = (width / 4 + 10).min(if self.has_marks { longest_name.max(104) } else { width });
        let rest = width - name_width - TOTAL_WIDTH;
        let widest =
            table.cell_headings.iter().map(|heading| Font::Small.measure(heading) + 8).max().unwrap_or(0);
        let share = (rest - REMARK_WIDTH) / self.column_count.max(1) as i32;
        let least = if self.has_marks { LEAST_MARK_WIDTH } else { CELL_WIDTHS.0 };
        let cell_width = if widest <= share { widest } else { share.min(CELL_WIDTHS.1) }.max(least);
        let count = self.column_count.min((rest * 3 / 4 / cell_width).max(1) as usize);
        self.first_column = self.first_column.min(self.column_count - count);
        self.columns =
            Columns { name_width, cell_width, shown: self.first_column..self.first_column + count };
    }

    fn head<'a, A: PartialEq + 'static>(&self, table: &Table, turn: fn(bool) -> A) -> View<'a, A> {
        let Columns { name_width, cell_width, ref shown } = self.columns;
        let [name, total, remark] =
            table.headings.map(|heading| padded(3, 0, label(Message::text(heading), Font::Small, SILVER)));
        let turns = [
            Button::icon(turn(false), Icon::Left, ui::PREVIOUS_PAGE).enabled(shown.start > 0),
            Button::icon(turn(true), Icon::Right, ui::NEXT_PAGE).enabled(shown.end < self.column_count),
        ];
        let corner = if shown.len() < self.column_count { buttons(turns) } else { name };
        let fits = |heading: &String| Font::Small.measure(heading) + 2 <= cell_width;
        let has_names = self.has_marks || table.cell_headings.iter().all(fits);
        let heading = |column: usize| {
            let name = &table.cell_headings[column];
            let words = if has_names && fits(name) { name.clone() } else { (column + 1).to_string() };
            let is_current = column == self.column;
            let draw = move |ui: &mut Ui, place: Rect| {
                if cell_width >= TILE || is_current {
                    ui.picture.text_centred(
                        place.centre(),
                        &words,
                        Font::Small,
                        if is_current { YELLOW } else { SILVER },
                    );
                }
            };
            canvas(draw).width(cell_width).height(LINE)
        };
        row![
            corner.width(name_width),
            Vec::from_iter(shown.clone().map(heading)),
            total.width(TOTAL_WIDTH),
            remark.width(0).wide()
        ]
    }

    fn line<'a>(&self, line: &'a Line, cursor: Option<usize>) -> View<'a, ()> {
        let words = |words: &str, font, colour| padded(3, 0, label(Message::text(words), font, colour));
        // Only its beginning: all of it is under the table.
        let remark = |ui: &mut Ui, place: Rect| {
            let beginning = fit::shorten(&legible(&line.remark), Font::Small.columns(place.w));
            ui.picture.label(place, &beginning, Font::Small, PAPER);
        };
        let cell = |column: usize| {
            canvas(move |ui, place| draw_cell(ui.picture, place, &line.cells[column], cursor == Some(column)))
                .width(self.columns.cell_width)
        };
        row![
            words(&line.name, Font::Normal, PAPER).width(self.columns.name_width),
            Vec::from_iter(self.columns.shown.clone().map(cell)),
            words(&line.total, Font::Normal, YELLOW).width(TOTAL_WIDTH),
            (!line.remark.is_empty()).then(|| icon(Icon::Warning, 1).width(TILE)),
            padded(3, 0, canvas(remark)).width(0).wide(),
        ]
    }

    fn draw_rows(&mut self, ui: &mut Ui, rows: Rect, table: &Table) {
        self.rows = rows;
        self.view = rows.intersect(ui.picture.clip());
        let place =
            |row: usize| Rect { y: rows.y + row as i32 * self.line_height, h: self.line_height, ..rows };
        if let Some(row) = self.followed {
            ui.mark(row, place(row));
        }
        let first = ((self.view.y - rows.y) / self.line_height) as usize;
        for (row, line) in table
            .lines
            .iter()
            .enumerate()
            .skip(first)
            .take_while(|(row, _)| place(*row).y < self.view.bottom())
        {
            if row == self.row || row % 2 == 1 {
                ui.picture.fill(place(row), if row == self.row { SLATE } else { DUSK });
            }
            self.line(line, (row == self.row && !ui.has_focus()).then_some(self.column)).draw(ui, place(row));
        }
    }

    /// `detail` goes under the table, and tells about the place of the cursor. `turn` is told whether it leads on.
    pub fn view<'a, A: PartialEq + 'static>(
        &'a mut self,
        table: &'a Table,
        detail: Option<Message>,
        turn: fn(bool) -> A,
        frame: &FrameInfo,
    ) -> View<'a, A> {
        self.fit_columns(table, frame.layout.body.w - MARGINS);
        self.line_height = if frame.layout.is_touched() { frame.layout.target } else { LINE };
        let head = self.head(table, turn);
        let height = table.lines.len() as i32 * self.line_height;
        let rows = column![canvas(|ui, rows| self.draw_rows(ui, rows, table)).height(height)];
        let detail_lines = if frame.layout.body.w < 560 { 3 } else { 2 };
        let detail = well(NIGHT, pt(5, 2), small_print(detail.unwrap_or(Message::text(""))))
            .height(detail_lines * Font::Small.height() + 4);
        column![2 => head, well(NIGHT, pt(1, 1), scroll(rows)), detail]
    }
}

fn draw_cell(picture: &mut Picture, place: Rect, cell: &Cell, is_cursor: bool) {
    if place.w < TILE {
        // Too narrow for an icon. The heights differ too, for those who cannot tell the colours apart.
        let (height, colour) = match cell.icon {
            Some(Icon::Tick) => (4, GREEN),
            Some(_) => (LINE - 4, RED),
            None => (LINE / 2, SILVER),
        };
        picture.fill(Rect::around(place.centre(), place.w - 2, height), colour);
    } else if let Some(icon) = cell.icon {
        picture.sprite_centred(place.centre(), icon, 1);
    } else if let Some(ground) = cell.ground {
        picture.as_art(|picture| {
            picture.fill(place.inset(1), ground);
            picture.label_centred(place, &cell.text, Font::Normal, WHITE);
        });
    } else {
        picture.label_centred(place, &cell.text, Font::Normal, SILVER);
    }
    if is_cursor {
        // Two colours show on every ground, in both themes.
        picture.as_art(|picture| {
            picture.outline(place, if place.w < TILE { 2 } else { 3 }, YELLOW);
            picture.outline(place, 1, INK);
        });
    }
}
