//! A table of a class: a row for each pupil, with narrow cells between the name and the total.

use super::form::user_text;
use super::scroll::Scroll;
use crate::gfx::art::Icon;
use crate::gfx::font::wrap;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Pt, Rect, TILE};
use crate::text::Message;
use crate::ui::widgets::{Button, ROW, Ui, draw_well};
use crate::ui::{Input, Key};

const LINE: i32 = 20;
const TOTAL_WIDTH: i32 = 56;
const CELL_WIDTHS: (i32, i32) = (24, 36);
/// Cells are as wide as their headings only if that leaves this much for the remarks.
const REMARK_WIDTH: i32 = 200;
const LEAST_MARK_WIDTH: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Rows { down: bool },
    Cells { forwards: bool },
}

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

#[derive(Default)]
pub struct Grid {
    pub row: usize,
    pub column: usize,
    /// Whether cells are mere marks, which shrink so that all are in view.
    has_marks: bool,
    rows: Scroll,
    first_column: usize,
    /// Where the pointer was at the last drawing.
    pointer: Option<Pt>,
    size: (usize, usize),
    /// The rows and the columns that were last drawn.
    row_places: Vec<(usize, Rect)>,
    column_places: Vec<(usize, Rect)>,
}

impl Grid {
    pub fn of_marks(column: usize) -> Grid {
        Grid { column, has_marks: true, ..Grid::default() }
    }

    pub fn turn(&mut self, turn: Turn) {
        match turn {
            Turn::Rows { down } => self.rows.bar.step(down),
            Turn::Cells { forwards } => {
                self.shift(self.column_places.len() as isize * if forwards { 1 } else { -1 })
            }
        }
    }

    fn step(&mut self, rows: isize, columns: isize) -> Response {
        self.row = self.row.saturating_add_signed(rows).min(self.size.0.saturating_sub(1));
        self.column = self.column.saturating_add_signed(columns).min(self.size.1.saturating_sub(1));
        self.rows.reveal(self.row);
        let least = (self.column + 1).saturating_sub(self.column_places.len().max(1));
        self.first_column = self.first_column.clamp(least, self.column);
        Response::Moved
    }

    fn shift(&mut self, columns: isize) {
        self.first_column = self.first_column.saturating_add_signed(columns);
    }

    /// Beside a row's cells, the cursor only goes to that row.
    fn point_at(&mut self, at: Pt) -> Response {
        let Some((row, _)) = self.row_places.iter().find(|(_, place)| place.contains(at)) else {
            return Response::Ignored;
        };
        let cell = self.column_places.iter().find(|(_, place)| (place.x..place.right()).contains(&at.x));
        (self.row, self.column) = (*row, cell.map_or(self.column, |(column, _)| *column));
        if cell.is_some() { Response::Chosen } else { Response::RowClicked }
    }

    pub fn input(&mut self, input: &Input) -> Response {
        let page = self.row_places.len() as isize;
        match (input, input.key()) {
            _ if self.rows.bar.drag(input) => Response::Moved,
            (Input::Click(at), _) => self.point_at(*at),
            (Input::Wheel(by), _) => {
                self.shift(by.x as isize);
                self.rows.bar.input(input);
                Response::Moved
            }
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
        if std::mem::replace(&mut self.pointer, pointer) != pointer
            && let Some(at) = pointer
        {
            self.point_at(at);
        }
    }

    /// `detail` goes under the table, and tells about the place of the cursor.
    pub fn draw<A: Copy + PartialEq + From<Turn>>(
        &mut self,
        ui: &mut Ui<A>,
        mut area: Rect,
        table: &Table,
        detail: Option<Message>,
    ) {
        let note = area.cut_bottom(2 * Font::Small.height() + 8).pad(0, 2);
        draw_well(ui.picture, note, NIGHT);
        let (detail, lines) = (detail.map(|detail| ui.words(detail)).unwrap_or_default(), note.pad(5, 2));
        let mut wrapped = wrap(&detail, Font::Small.columns(lines.w)).map(str::to_owned);
        let parts = [wrapped.next().unwrap_or_default(), wrapped.collect::<Vec<_>>().join(" ")];
        for (index, part) in parts.iter().enumerate() {
            user_text(ui, lines.cell(1, 2, index), part, Font::Small, PAPER);
        }

        self.size = (table.lines.len(), table.cell_headings.len());
        let head = area.cut_top(LINE);
        self.row_places = self.rows.rows(ui, area, (self.size.0, LINE), |down| Turn::Rows { down }.into());
        let mut rest = self.row_places.first().map_or(area, |(_, place)| *place);
        let longest_name = table.lines.iter().map(|line| Font::Normal.measure(&line.name) + 8).max();
        let name_width = longest_name.filter(|_| self.has_marks).map_or(rest.w, |width| width.max(4 * ROW));
        let (name, least_remark) = (rest.cut_left(name_width.min(rest.w / 4 + 10)), rest.w / 5);
        let room = rest.w - TOTAL_WIDTH - least_remark;
        let widest =
            table.cell_headings.iter().map(|heading| Font::Small.measure(heading) + 8).max().unwrap_or(0);
        let share = (rest.w - TOTAL_WIDTH - REMARK_WIDTH) / self.size.1.max(1) as i32;
        let least = if self.has_marks { LEAST_MARK_WIDTH } else { CELL_WIDTHS.0 };
        let width = if widest <= share { widest } else { share.min(CELL_WIDTHS.1) }.max(least);
        let count = self.size.1.min((room / width) as usize);
        self.first_column = self.first_column.min(self.size.1 - count);
        self.column_places =
            (self.first_column..).take(count).map(|column| (column, rest.cut_left(width))).collect();
        let (total, remark) = (rest.cut_left(TOTAL_WIDTH), rest);

        let within = |column: Rect, row: Rect| Rect { y: row.y, h: row.h, ..column };
        let mut first_heading = within(name, head);
        if count < self.size.1 {
            let turn = |forwards| Turn::Cells { forwards }.into();
            let turns = Button::turns(turn, self.first_column > 0, self.first_column + count < self.size.1);
            ui.buttons(first_heading.cut_right(2 * ROW), turns);
        }
        let heading_places = [first_heading, within(total, head), within(remark, head)];
        for (place, heading) in heading_places.into_iter().zip(table.headings) {
            user_text(ui, place.pad(3, 0), heading, Font::Small, SILVER);
        }
        for &(column, place) in &self.column_places {
            let (heading, number) = (&table.cell_headings[column], (column + 1).to_string());
            let colour = if column == self.column { YELLOW } else { SILVER };
            if width >= TILE {
                let fits = widest <= width || self.has_marks && Font::Small.measure(heading) + 2 <= width;
                let heading = if fits { heading } else { &number };
                ui.picture.label_centred(within(place, head), heading, Font::Small, colour);
            } else if column == self.column {
                ui.picture.text_centred(within(place, head).centre(), &number, Font::Small, colour);
            }
        }
        for &(row, rect) in &self.row_places {
            let line = &table.lines[row];
            if row == self.row || row % 2 == 1 {
                ui.picture.fill(rect, if row == self.row { SLATE } else { DUSK });
            }
            let font =
                if Font::Normal.measure(&line.name) <= name.w - 6 { Font::Normal } else { Font::Small };
            user_text(ui, within(name, rect).pad(3, 0), &line.name, font, PAPER);
            for &(column, place) in &self.column_places {
                let (place, is_cursor) = (within(place, rect), (row, column) == (self.row, self.column));
                draw_cell(ui, place, &line.cells[column]);
                if is_cursor && ui.focused().is_none() {
                    // Two colours show on every ground, in both themes.
                    ui.picture.as_art(|picture| {
                        picture.outline(place, if width < TILE { 2 } else { 3 }, YELLOW);
                        picture.outline(place, 1, INK);
                    });
                }
            }
            let place = within(total, rect).pad(6, 0);
            let font = if Font::Normal.measure(&line.total) <= place.w { Font::Normal } else { Font::Small };
            user_text(ui, place, &line.total, font, YELLOW);
            if !line.remark.is_empty() {
                let mut place = within(remark, rect);
                ui.picture.sprite_centred(place.cut_left(TILE + 2).centre(), Icon::Warning, 1);
                user_text(ui, place, &line.remark, Font::Small, PAPER);
            }
        }
    }
}

fn draw_cell<A>(ui: &mut Ui<A>, place: Rect, cell: &Cell) {
    if place.w < TILE {
        // Too narrow for an icon. The heights differ too, for those who cannot tell the colours apart.
        let (height, colour) = match cell.icon {
            Some(Icon::Tick) => (4, GREEN),
            Some(_) => (LINE - 4, RED),
            None => (LINE / 2, SILVER),
        };
        return ui.picture.fill(Rect::around(place.centre(), place.w - 2, height), colour);
    }
    match cell.ground {
        Some(ground) => ui.picture.as_art(|picture| {
            picture.fill(place.inset(1), ground);
            picture.label_centred(place, &cell.text, Font::Normal, WHITE);
        }),
        None => ui.picture.label_centred(place, &cell.text, Font::Normal, SILVER),
    }
    if let Some(icon) = cell.icon {
        ui.picture.sprite_centred(place.centre(), icon, 1);
    }
}
