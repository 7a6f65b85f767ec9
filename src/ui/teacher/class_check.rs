//! A class list before it is used: the names, the rows that are left out, and what each column holds.

use super::form;
use super::scroll::Scroll;
use super::waiting::wait_for;
use crate::gfx::art::Icon;
use crate::gfx::font::legible_names;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE};
use crate::homework::{Class, ClassList, ReadClass};
use crate::msg;
use crate::store::Profile;
use crate::store::class::{ColumnUse, RowUse, column_letter};
use crate::text::{Message, class as text, teacher};
use crate::ui::Input;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, Ui};
use rustc_hash::FxHashMap;
use std::path::Path;
use std::rc::Rc;

pub const EXTENSIONS: [&str; 6] = ["csv", "txt", "tsv", "xlsx", "xls", "ods"];
const LINE: i32 = 20;
const COLUMN_WIDTH: i32 = 84;

pub type OnChecked = Rc<dyn Fn(Class, &mut PageContext)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Column(usize),
    Turn { forwards: bool },
    Row(usize),
    Scroll(bool),
    Use,
}

pub struct ClassCheck {
    list: ClassList,
    /// The teacher's own word on rows, which outlasts a change of the columns.
    ticks: FxHashMap<usize, RowUse>,
    /// The name that each row gives.
    names: Vec<String>,
    first_column: usize,
    scroll: Scroll,
    on_checked: OnChecked,
}

pub fn read_file(path: &Path, on_checked: OnChecked, cx: &mut PageContext) {
    let job = ReadClass { path: path.to_owned(), columns: Vec::new() };
    wait_for(cx, teacher::CLASS_LIST, job, |list, cx| cx.push(ClassCheck::new(list, on_checked)));
}

/// Takes a pasted text of several lines for a class list.
pub fn take_pasted(input: &Input, on_checked: OnChecked, cx: &mut PageContext) -> bool {
    let Input::Paste(pasted) = input else { return false };
    // Mail programs copy all addresses onto one line.
    if !pasted.trim().contains(['\n', '\r']) && pasted.matches('@').count() < 2 {
        return false;
    }
    match ClassList::read(pasted.clone().into_bytes(), &[]) {
        Ok(list) => cx.push(ClassCheck::new(list, on_checked)),
        Err(cause) => cx.outbox.refuse(cause),
    }
    true
}

impl ClassCheck {
    fn new(list: ClassList, on_checked: OnChecked) -> ClassCheck {
        let first_name = list.columns().iter().position(|used| *used == ColumnUse::Name);
        let mut page = ClassCheck {
            first_column: first_name.unwrap_or(0),
            list,
            ticks: FxHashMap::default(),
            names: Vec::new(),
            scroll: Scroll::default(),
            on_checked,
        };
        page.renew();
        page
    }

    fn renew(&mut self) {
        self.ticks.iter().for_each(|(&row, &used)| self.list.row_uses[row] = used);
        self.names = (0..self.list.rows().len()).map(|row| self.list.name_in(row)).collect();
        for (row, name) in self.list.pupil_rows().zip(legible_names(self.list.names())) {
            self.names[row] = name;
        }
    }

    /// Returns the columns in view, with their places.
    fn draw_columns(&mut self, ui: &mut Ui<Action>, mut head: Rect) -> Vec<(usize, Rect)> {
        let all = self.list.columns().len();
        let mut name = head.cut_left(head.w * 2 / 5);
        let count = all.min((head.w / COLUMN_WIDTH).max(1) as usize);
        self.first_column = self.first_column.min(all - count);
        if count < all {
            let turn = |forwards| Action::Turn { forwards };
            let turns = Button::turns(turn, self.first_column > 0, self.first_column + count < all);
            ui.buttons(name.cut_right(2 * ROW + 4).pad(2, 0), turns);
        }
        let mut places = Vec::new();
        for column in self.first_column..self.first_column + count {
            let (place, used) = (head.cell(count, 1, places.len()), self.list.columns()[column]);
            let word = match used {
                ColumnUse::Name => text::NAME,
                ColumnUse::Id => text::ID,
                ColumnUse::Unused => text::UNUSED,
            };
            let button = Button::text(Action::Column(column), Message::labelled(column_letter(column), word));
            ui.button(place, button.on(used == ColumnUse::Name).tip(text::COLUMN_TIP));
            places.push((column, place));
        }
        places
    }

    fn draw_row(&self, ui: &mut Ui<Action>, row: usize, rect: Rect, columns: &[(usize, Rect)]) {
        let used = self.list.row_uses[row];
        ui.control(rect, Button::area(Action::Row(row)), |picture, is_lit| {
            if is_lit || row % 2 == 1 {
                picture.fill(rect, if is_lit { SLATE } else { DUSK });
            }
        });
        let (icon, colour) = match used {
            RowUse::Pupil => (Icon::Tick, PAPER),
            RowUse::Doubtful => (Icon::Warning, YELLOW),
            RowUse::LeftOut => (Icon::Cross, SILVER),
        };
        let mut name = Rect { w: columns.first().map_or(rect.w, |(_, place)| place.x - rect.x), ..rect };
        ui.picture.sprite_centred(name.cut_left(TILE + 8).centre(), icon, 1);
        let shown = if used == RowUse::LeftOut { text::LEFT_OUT.get(ui.lang) } else { &self.names[row] };
        let is_roomy = used != RowUse::LeftOut && Font::Normal.measure(shown) <= name.w;
        form::user_text(ui, name, shown, if is_roomy { Font::Normal } else { Font::Small }, colour);
        for &(column, place) in columns {
            let cell = self.list.rows()[row].get(column).map_or("", String::as_str);
            let place = Rect { y: rect.y, h: rect.h, ..place }.intersect(rect).pad(4, 0);
            form::user_text(ui, place, cell, Font::Small, SILVER);
        }
    }
}

impl Page for ClassCheck {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let mut inside = form::sheet(ui, text::CHECK_NAMES, Action::Close);
        let mut foot = inside.cut_bottom(ROW);
        let columns = self.draw_columns(ui, inside.cut_top(ROW));
        let rows = self.list.rows().len();
        for (row, rect) in self.scroll.rows(ui, inside.pad(0, 3), (rows, LINE), Action::Scroll) {
            self.draw_row(ui, row, rect, &columns);
        }
        let emphasis = if self.list.doubt.is_some() { Emphasis::Plain } else { Emphasis::Next };
        ui.button(
            foot.cut_right(170),
            Button::new(Action::Use, Icon::Tick, text::USE_NAMES).emphasis(emphasis),
        );
        let pupils = self.list.pupil_rows().count();
        ui.label(foot, msg!(text::COUNTS, pupils, rows - pupils), PAPER);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Column(column) => {
                let next = match self.list.columns()[column] {
                    ColumnUse::Unused => ColumnUse::Name,
                    ColumnUse::Name => ColumnUse::Id,
                    ColumnUse::Id => ColumnUse::Unused,
                };
                self.list.use_column(column, next);
                self.renew();
            }
            Action::Turn { forwards } => {
                self.first_column = self.first_column.saturating_add_signed(if forwards { 1 } else { -1 })
            }
            Action::Row(row) if self.list.name_in(row).is_empty() => cx.outbox.refuse(text::ROW_HAS_NO_NAME),
            Action::Row(row) => {
                let is_left_out = self.list.row_uses[row] == RowUse::LeftOut;
                self.ticks.insert(row, if is_left_out { RowUse::Pupil } else { RowUse::LeftOut });
                self.renew();
            }
            Action::Scroll(down) => self.scroll.bar.step(down),
            Action::Use => match self.list.class() {
                Ok(class) => {
                    cx.close();
                    (self.on_checked)(class, cx);
                }
                Err(cause) => cx.outbox.refuse(cause),
            },
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if form::is_enter(input) {
            self.act(Action::Use, cx);
            return true;
        }
        self.scroll.bar.input(input)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        cx.close();
        read_file(path, self.on_checked.clone(), cx);
        true
    }

    fn status(&self) -> Message {
        match &self.list.doubt {
            Some(doubt) => doubt.clone().then(text::SETTLE_IT),
            None if self.list.row_uses.contains(&RowUse::Doubtful) => text::DOUBTFUL_STATUS.into(),
            None => self.list.sheet_note.clone().unwrap_or(text::CHECK_STATUS.into()),
        }
    }
}
