//! The one file of a whole class: the pupil finds their name, and goes on with a file of their own.

use super::players::begins_words_of;
use crate::gfx::font::{legible_names, shorten};
use crate::gfx::palette::SILVER;
use crate::gfx::{Font, Rect};
use crate::host::Platform;
use crate::msg;
use crate::store::key::Key as HomeworkKey;
use crate::store::stored::Stored;
use crate::store::work::Work;
use crate::store::{Profile, spare_path};
use crate::text::{Message, homework as text, lab, ui as common};
use crate::ui::outbox::AppAction;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, TextField, Ui};
use crate::ui::{Input, Key};
use std::path::{Path, PathBuf};

const WIDTH: i32 = 608;
const COLUMNS: usize = 3;
const TYPED_LIMIT: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    /// By the pupil's place in the file.
    Choose(usize),
    Turn {
        forwards: bool,
    },
}

pub struct WhoAreYou {
    file: PathBuf,
    class: HomeworkKey,
    /// Each name, with what tells it from a namesake's.
    labels: Vec<String>,
    typed: TextField,
    page: usize,
}

impl WhoAreYou {
    pub fn new(file: PathBuf, class: HomeworkKey) -> WhoAreYou {
        let names = legible_names(class.pupils.iter().map(|pupil| pupil.name.clone()));
        let labels = names.into_iter().zip(&class.pupils).map(|(name, pupil)| match pupil.ids.concat() {
            hint if hint.is_empty() => name,
            hint => format!("{name} ({hint})"),
        });
        WhoAreYou { labels: labels.collect(), file, class, typed: TextField::new(TYPED_LIMIT), page: 0 }
    }

    fn shown(&self) -> Vec<usize> {
        let typed = self.typed.text();
        (0..self.labels.len()).filter(|&pupil| begins_words_of(&typed, &self.labels[pupil])).collect()
    }

    /// Beside the class's file, or else in the game's own folder. One that is there is gone on with.
    fn own_file(&self, work: Work, cx: &PageContext) -> (PathBuf, Work) {
        let (storage, spare) = (cx.host.storage(), spare_path(&cx.host.folders().data, &work));
        let beside = self.file.with_file_name(work.own_file_name());
        let open_or_make = |path: &Path| {
            if storage.may_exist(path) {
                return Work::open(storage, path).ok().filter(|stored| stored.is_copy_of(&work));
            }
            storage.write(path, work.to_text().as_bytes()).ok()?;
            storage.share(path);
            Some(work.clone())
        };
        if cx.host.platform() == Platform::Browser {
            (beside, work)
        } else if let Some(stored) = open_or_make(&beside) {
            (beside, stored)
        } else {
            let _ = spare.parent().map(|folder| storage.prepare_folder(folder));
            let stored = open_or_make(&spare).unwrap_or_else(|| work.clone());
            (spare, stored)
        }
    }
}

impl Page for WhoAreYou {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let room = (ui.dialog_room().1 - ROW - 6) / ROW;
        let rows = (self.labels.len().div_ceil(COLUMNS) as i32).min(room).max(2);
        let title = match self.class.title.as_str() {
            "" => text::WHO_ARE_YOU.into(),
            title => Message::labelled(shorten(title, 30), text::WHO_ARE_YOU),
        };
        let mut inside = ui.dialog((WIDTH, (rows + 1) * ROW + 6), title, Action::Close);
        let (shown, size) = (self.shown(), rows as usize * COLUMNS);
        let pages = shown.len().div_ceil(size).max(1);
        self.page = self.page.min(pages - 1);
        let mut top = inside.cut_top(ROW);
        if pages > 1 {
            let turns =
                Button::turns(|forwards| Action::Turn { forwards }, self.page > 0, self.page + 1 < pages);
            ui.buttons(top.cut_right(4 * ROW), turns);
        }
        self.typed.draw(ui.picture, top, common::YOUR_NAME.get(ui.lang), true);
        inside.cut_top(6);
        if shown.is_empty() {
            ui.label(Rect { h: ROW, ..inside }, lab::NO_SUCH_NAME, SILVER);
        }
        for (place, &pupil) in shown.iter().skip(self.page * size).take(size).enumerate() {
            let (cell, label) = (inside.cell(COLUMNS, rows as usize, place), &self.labels[pupil]);
            let emphasis = if shown.len() == 1 { Emphasis::Next } else { Emphasis::Plain };
            let short = Message::text(shorten(label, Font::Small.columns(cell.w - 10)));
            let button = Button::text(Action::Choose(pupil), short).emphasis(emphasis);
            ui.button(cell, button.tip(msg!(text::OPEN_HOMEWORK_OF, label.as_str())));
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Turn { forwards } => {
                self.page = self.page.saturating_add_signed(if forwards { 1 } else { -1 })
            }
            Action::Choose(pupil) => match self.class.work_of(&self.class.pupils[pupil]) {
                Ok(work) => {
                    let (file, work) = self.own_file(work, cx);
                    cx.close();
                    cx.outbox.ask(AppAction::OpenHomework(file, work));
                }
                Err(cause) => cx.outbox.refuse(cause),
            },
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        match (input, input.key()) {
            _ if *input == Input::press(Key::Enter) => match self.shown()[..] {
                [only] => self.act(Action::Choose(only), cx),
                _ => cx.outbox.refuse(self.status()),
            },
            (Input::Wheel(_) | Input::Swipe { .. }, _) => {
                self.act(Action::Turn { forwards: input.leads_onward() }, cx)
            }
            (_, Some(key @ (Key::PageDown | Key::PageUp))) => {
                self.act(Action::Turn { forwards: key == Key::PageDown }, cx)
            }
            _ => return self.typed.input(input, cx.outbox),
        }
        true
    }

    fn status(&self) -> Message {
        text::FIND_YOUR_NAME.into()
    }
}
