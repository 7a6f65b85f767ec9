//! A class list before it is used: the names, the rows that are left out, and what each column holds.

use super::waiting::Waiting;
use crate::gfx::art::Icon;
use crate::gfx::font::legible_names;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, pt};
use crate::homework::{Class, ClassList, ReadClass};
use crate::msg;
use crate::store::class::{ColumnUse, RowUse, column_letter};
use crate::text::{Message, class, teacher, ui};
use crate::ui::Input;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use rustc_hash::FxHashMap;
use std::path::Path;

pub const EXTENSIONS: [&str; 6] = ["csv", "txt", "tsv", "xlsx", "xls", "ods"];
const COLUMN_WIDTH: i32 = 92;

/// What the asking page does with the class, once the teacher has checked it.
pub type UseClass<P> = fn(&mut P, Class, &mut Context<P>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Column(usize),
    Turn { forwards: bool },
    Row(usize),
    Use,
}

pub struct ClassCheck {
    list: ClassList,
    /// The teacher's own word on rows, which outlasts a change of the columns.
    ticks: FxHashMap<usize, RowUse>,
    /// The name that each row gives.
    names: Vec<String>,
    first_column: usize,
}

fn reading<P: Page>(path: &Path, cx: &Context<P>) -> Waiting<ClassList> {
    Waiting::start(teacher::CLASS_LIST, ReadClass { path: path.to_owned(), columns: Vec::new() }, cx.jobs)
}

pub fn ask_for_file<P: Page>(then: UseClass<P>, cx: &mut Context<P>) {
    cx.ask(FileRequest::file(teacher::CLASS_LIST, &EXTENSIONS), move |_, path, cx| {
        read_file(&path, then, cx)
    });
}

pub fn read_file<P: Page>(path: &Path, then: UseClass<P>, cx: &mut Context<P>) {
    cx.ask(reading(path, cx), move |_, list, cx| cx.ask(ClassCheck::new(list), then));
}

/// Takes a pasted text of several lines for a class list. Says whether the input is one.
pub fn take_pasted<P: Page>(input: &Input, then: UseClass<P>, cx: &mut Context<P>) -> bool {
    let Input::Paste(pasted) = input else { return false };
    // Mail programs copy all addresses onto one line.
    if !pasted.trim().contains(['\n', '\r']) && pasted.matches('@').count() < 2 {
        return false;
    }
    match ClassList::read(pasted.clone().into_bytes(), &[]) {
        Ok(list) => cx.ask(ClassCheck::new(list), then),
        Err(cause) => cx.outbox.refuse(cause),
    }
    true
}

impl ClassCheck {
    fn new(list: ClassList) -> ClassCheck {
        let first_column = list.columns().iter().position(|used| *used == ColumnUse::Name).unwrap_or(0);
        let mut page = ClassCheck { list, ticks: FxHashMap::default(), names: Vec::new(), first_column };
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

    fn heading<'a>(&self, column: usize) -> View<'a, Action> {
        let used = self.list.columns()[column];
        let word = match used {
            ColumnUse::Name => class::NAME,
            ColumnUse::Id => class::ID,
            ColumnUse::Unused => class::UNUSED,
        };
        let button = Button::text(Action::Column(column), Message::labelled(column_letter(column), word));
        button.on(used == ColumnUse::Name).tip(class::COLUMN_TIP).view().width(0).wide()
    }

    fn line<'a>(&self, row: usize, name_width: i32, columns: std::ops::Range<usize>) -> View<'a, Action> {
        let name = Message::text(&*self.names[row]);
        let (badge, shown) = match self.list.row_uses[row] {
            RowUse::Pupil => (Icon::Tick, label(name.clone(), Font::Normal, PAPER)),
            RowUse::Doubtful => (Icon::Warning, label(name.clone(), Font::Normal, YELLOW)),
            RowUse::LeftOut => (Icon::Cross, label(class::LEFT_OUT, Font::Small, SILVER)),
        };
        let cell = |column| {
            let words = self.list.rows()[row].get(column).map_or("", String::as_str);
            padded(4, 0, label(Message::text(words), Font::Small, SILVER)).width(0).wide()
        };
        let ground = move |picture: &mut Picture, rect, is_lit| {
            if is_lit || row % 2 == 1 {
                picture.fill(rect, if is_lit { SLATE } else { DUSK });
            }
        };
        let cells = row![
            row![icon(badge, 1), shown.width(0).wide()].width(name_width),
            Vec::from_iter(columns.map(cell))
        ];
        Button::text(Action::Row(row), name).around(ground, cells)
    }
}

impl Page for ClassCheck {
    type Action = Action;
    type Choice = Class;
    type Reads = ();

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, _: (), frame: &FrameInfo) -> View<'a, Action> {
        let all = self.list.columns().len();
        let name_width = frame.layout.body.w * 2 / 5;
        let count = all.min(((frame.layout.body.w - name_width - 24) / COLUMN_WIDTH).max(1) as usize);
        self.first_column = self.first_column.min(all - count);
        let page = &*self;
        let columns = self.first_column..self.first_column + count;
        let turns = vec![
            Button::icon(Action::Turn { forwards: false }, Icon::Left, ui::PREVIOUS_PAGE)
                .enabled(columns.start > 0),
            Button::icon(Action::Turn { forwards: true }, Icon::Right, ui::NEXT_PAGE)
                .enabled(columns.end < all),
        ];
        let corner = row![space(), (count < all).then_some(turns)].width(name_width).height(0);
        let head = row![corner, Vec::from_iter(columns.clone().map(|column| page.heading(column)))];
        let rows = page.list.rows().len();
        let pupils = page.list.pupil_rows().count();
        let lines = list(rows, None, move |row| page.line(row, name_width, columns.clone()));
        let take = Button::new(Action::Use, Icon::Tick, class::USE_NAMES).next_if(page.list.doubt.is_none());
        let foot = row![paragraph(msg!(class::COUNTS, pupils, rows - pupils)), take];
        sheet(class::CHECK_NAMES, column![3 => head, well(NIGHT, pt(1, 1), scroll(lines)), foot], [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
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
            Action::Row(row) if self.list.name_in(row).is_empty() => cx.outbox.refuse(class::ROW_HAS_NO_NAME),
            Action::Row(row) => {
                let is_left_out = self.list.row_uses[row] == RowUse::LeftOut;
                self.ticks.insert(row, if is_left_out { RowUse::Pupil } else { RowUse::LeftOut });
                self.renew();
            }
            Action::Use => match self.list.class() {
                Ok(class) => cx.finish(class),
                Err(cause) => cx.outbox.refuse(cause),
            },
        }
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Use)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        cx.ask(reading(path, cx), |page, list, _| *page = ClassCheck::new(list));
        true
    }

    fn status(&self) -> Message {
        match &self.list.doubt {
            Some(doubt) => doubt.clone().then(class::SETTLE_IT),
            None if self.list.row_uses.contains(&RowUse::Doubtful) => class::DOUBTFUL_STATUS.into(),
            None => self.list.sheet_note.clone().unwrap_or(class::CHECK_STATUS.into()),
        }
    }
}
