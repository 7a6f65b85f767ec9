//! The tasks of a homework that is being set.

use super::form::{self, USUAL_DIFFICULTY};
use super::paths::Chosen;
use super::scroll::Scroll;
use crate::gfx::art::Icon;
use crate::gfx::palette::{PAPER, SILVER};
use crate::gfx::{Font, Rect};
use crate::homework::TaskSource;
use crate::msg;
use crate::puzzles::{Difficulty, Level, LevelKind, PuzzleKind};
use crate::store::files;
use crate::store::load::Loaded;
use crate::store::pack::QUICK_BYTES;
use crate::store::work::TASK_LIMIT;
use crate::text::{Lang, gradebook, teacher as text};
use crate::ui::page::PageContext;
use crate::ui::widgets::{Button, Emphasis, ROW, Ui};
use std::path::Path;

/// The level in play, as a task for all.
pub fn shown_task(puzzle: PuzzleKind, level: &Level, lang: Lang) -> TaskSource {
    let title =
        level.localised("title", lang).map_or_else(|| puzzle.name().get(lang).to_owned(), String::from);
    TaskSource::Text { puzzle, level: level.to_text(), title }
}

/// Whether some puzzle can read the file.
pub fn is_level(path: &Path, cx: &PageContext) -> bool {
    let text = files::read_plain_file(cx.host.storage(), path, QUICK_BYTES as usize).unwrap_or_default();
    PuzzleKind::ALL.into_iter().any(|kind| Loaded::level(kind, &text, None).is_ok())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Add(LevelKind),
    AddFile,
    AddShown,
    Difficulty(usize, Difficulty),
    Remove(usize),
    Scroll(bool),
}

pub struct Tasks {
    pub list: Vec<TaskSource>,
    pub scroll: Scroll,
    shown: TaskSource,
    file: Chosen,
}

/// One of each puzzle.
fn usual_tasks() -> Vec<TaskSource> {
    PuzzleKind::ALL.map(|puzzle| TaskSource::Generated(puzzle.into(), USUAL_DIFFICULTY)).into()
}

impl Tasks {
    pub fn new(shown: TaskSource) -> Tasks {
        Tasks { list: usual_tasks(), scroll: Scroll::default(), shown, file: Chosen::default() }
    }

    pub fn is_changed(&self) -> bool {
        self.list != usual_tasks()
    }

    pub fn add(&mut self, task: TaskSource, cx: &mut PageContext) {
        if self.list.len() == TASK_LIMIT {
            return cx.outbox.refuse(msg!(gradebook::TOO_MANY_TASKS, TASK_LIMIT));
        }
        self.scroll.reveal(self.list.len());
        self.list.push(task);
    }

    pub fn edit(&mut self, edit: Edit, cx: &mut PageContext) {
        match edit {
            Edit::Add(kind) => self.add(TaskSource::Generated(kind, USUAL_DIFFICULTY), cx),
            Edit::AddFile => self.file.ask_for_file(cx, text::LEVEL_FILE, &["txt"]),
            Edit::AddShown => self.add(self.shown.clone(), cx),
            Edit::Difficulty(index, chosen) => {
                if let Some(TaskSource::Generated(_, difficulty)) = self.list.get_mut(index) {
                    *difficulty = chosen;
                }
            }
            Edit::Remove(index) if index < self.list.len() => _ = self.list.remove(index),
            Edit::Remove(_) => {}
            Edit::Scroll(down) => self.scroll.bar.step(down),
        }
    }

    pub fn update(&mut self, cx: &mut PageContext) {
        if let Some(path) = self.file.take() {
            self.add(TaskSource::File(path), cx);
        }
    }

    pub fn draw<A: Copy + PartialEq + From<Edit>>(&mut self, ui: &mut Ui<A>, mut area: Rect) {
        let own = [
            Button::text(Edit::AddFile.into(), text::LEVEL_FILE).tip(text::LEVEL_FILE_TIP),
            Button::text(Edit::AddShown.into(), text::SHOWN_LEVEL).tip(text::SHOWN_LEVEL_TIP),
        ];
        let generated =
            |kind: LevelKind| Button::text(Edit::Add(kind).into(), kind.name()).tip(text::GENERATED_TIP);
        let adding = form::row(ui, &mut area, text::ADD_TASK);
        ui.buttons(adding, LevelKind::all().map(generated));
        ui.buttons(Rect { y: area.cut_top(ROW + 2).y, ..adding }, own);
        let rows = self.scroll.rows(ui, area, (self.list.len(), ROW - 2), |down| Edit::Scroll(down).into());
        for (index, mut row) in rows {
            let remove = row.cut_right(ROW + 2);
            let mut detail = row.cut_right(250);
            let name = match &self.list[index] {
                &TaskSource::Generated(kind, difficulty) => {
                    let choices =
                        form::difficulty_buttons(|each| Edit::Difficulty(index, each).into(), difficulty);
                    ui.buttons(detail.cut_right(5 * (ROW + 4) + 8).pad(4, 0), choices);
                    ui.label(detail, text::DIFFICULTY, SILVER);
                    kind.name().get(ui.lang).to_owned()
                }
                TaskSource::File(path) => files::name_of(path),
                TaskSource::Text { title, .. } => title.clone(),
            };
            if !matches!(self.list[index], TaskSource::Generated(..)) {
                ui.label(detail, text::SAME_FOR_ALL, SILVER);
            }
            form::user_text(ui, row.pad(5, 0), &format!("{}. {name}", index + 1), Font::Normal, PAPER);
            let button = Button::icon(Edit::Remove(index).into(), Icon::Minus, text::REMOVE_TIP);
            ui.button(remove, button.emphasis(Emphasis::Quiet));
        }
    }
}
