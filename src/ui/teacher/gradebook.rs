//! The gradebook, which follows the hand-in folder for as long as it is on top.

use super::export::CsvExport;
use super::form;
use super::grid::{Cell, Grid, Line, Response, Table, Turn};
use super::paths::{Chosen, folder_of};
use crate::game::help::board_of_text;
use crate::gfx::art::Icon;
use crate::gfx::font::shorten;
use crate::gfx::palette::*;
use crate::homework::{Attempt, FULL_POINTS, Gradebook, MarkFolder, Marked, Remembered};
use crate::host::{Millis, Platform, RunningJob};
use crate::msg;
use crate::store::teacher_file::RecentHomework;
use crate::store::{Profile, files};
use crate::text::{Lang, Message, gradebook, teacher as text};
use crate::ui::Input;
use crate::ui::answers::AnswerPage;
use crate::ui::frame_info::FrameInfo;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, Ui};
use std::path::{Path, PathBuf};

/// From the end of one marking to the next, which reads only the files that have changed.
const MARKING_PAUSE: Millis = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Folder,
    Turn(Turn),
    Export,
    Separator,
    Remember,
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Action {
        Action::Turn(turn)
    }
}

/// Puts homework on the teacher's page, unless pupils share the account and it is not there already.
pub fn remember(homework: &RecentHomework, profile: &mut Profile) -> bool {
    let is_wanted = profile.teacher().homework_of(&homework.key).is_some() || !profile.is_shared();
    if is_wanted {
        profile.change_teacher(|file| file.remember(homework.clone()));
    }
    is_wanted
}

pub struct GradebookPage {
    key: PathBuf,
    folder: Option<PathBuf>,
    chosen: Chosen,
    marking: Option<RunningJob<Result<Marked, Message>>>,
    next_marking: Millis,
    remembered: Remembered,
    /// The last that could be made, with its table.
    book: Option<(Gradebook, Table)>,
    /// Why the last marking failed.
    fault: Option<Message>,
    grid: Grid,
    csv: CsvExport,
}

fn cell(attempt: &Option<Attempt>) -> Cell {
    let ground = |points| match points {
        0 => WINE,
        FULL_POINTS => FOREST,
        _ => BROWN,
    };
    let points = attempt.as_ref().map(|attempt| attempt.points);
    Cell {
        text: points.map_or("-".into(), |points| points.to_string()),
        icon: None,
        ground: points.map(ground),
    }
}

fn table_of(book: &Gradebook, lang: Lang) -> Table {
    let lines = book.key.pupils.iter().zip(&book.rows).map(|(pupil, row)| Line {
        name: pupil.name.clone(),
        cells: row.cells.iter().map(cell).collect(),
        total: row.total().to_string(),
        remark: book.remarks(row, lang),
    });
    Table {
        headings: [gradebook::COLUMN_PUPIL, gradebook::COLUMN_TOTAL, gradebook::COLUMN_FLAGS]
            .map(|heading| heading.get(lang)),
        cell_headings: (0..book.key.tasks.len()).map(|task| book.task_heading(task, lang)).collect(),
        lines: lines.collect(),
    }
}

impl GradebookPage {
    /// Looks for the work where it was last time, in the lab's folder, or in the key's namesake.
    pub fn of_key(key: PathBuf, cx: &PageContext) -> GradebookPage {
        let (file, name) = (cx.profile.teacher(), key.file_stem().unwrap_or_default());
        let places = key.parent().into_iter().chain(file.hand_out.as_deref());
        let namesake =
            || places.map(|place| place.join(name)).find(|folder| cx.host.storage().is_folder(folder));
        let last = file.homework_of(&key).map(|homework| homework.folder.clone());
        let folder = last.or_else(|| cx.profile.lab().hand_in_folder.clone()).or_else(namesake);
        GradebookPage::new(key, folder, cx)
    }

    pub(super) fn new(key: PathBuf, folder: Option<PathBuf>, cx: &PageContext) -> GradebookPage {
        GradebookPage {
            key,
            folder,
            chosen: Chosen::default(),
            marking: None,
            next_marking: 0,
            remembered: Remembered::default(),
            book: None,
            fault: None,
            grid: Grid::default(),
            csv: CsvExport::new(cx.frame.lang),
        }
    }

    fn turn_to(&mut self, path: &Path, cx: &PageContext) {
        *self = GradebookPage {
            csv: self.csv,
            ..GradebookPage::new(self.key.clone(), Some(folder_of(path, cx.host)), cx)
        };
    }

    fn homework(&self) -> Option<RecentHomework> {
        let title = self.book.as_ref()?.0.key.title.clone();
        Some(RecentHomework { title, key: self.key.clone(), folder: self.folder.clone()? })
    }

    fn show(&mut self, Marked { gradebook, remembered }: Marked, cx: &mut PageContext) {
        let (table, is_first) = (table_of(&gradebook, cx.frame.lang), self.book.is_none());
        (self.book, self.remembered) = (Some((gradebook, table)), remembered);
        if let Some(homework) = self.homework().filter(|_| is_first) {
            remember(&homework, cx.profile);
        }
    }

    /// The pupil and the attempt under the cursor, and all of the pupil's flags.
    fn detail(&self) -> Option<Message> {
        let ((book, table), Grid { row, column, .. }) = (self.book.as_ref()?, &self.grid);
        let (line, heading) = (table.lines.get(*row)?, table.cell_headings.get(*column)?);
        let outcome = match (&book.rows[*row].cells[*column], book.key.pupils[*row].levels[*column].par) {
            (None, _) => text::NOT_BEGUN.into(),
            (Some(Attempt { points: 0, length, .. }), _) => msg!(text::UNSOLVED, *length),
            (Some(attempt), Some(par)) => msg!(text::SOLVED_WITH_PAR, attempt.length, par),
            (Some(attempt), None) => msg!(text::SOLVED, attempt.length),
        };
        Some(Message::labelled(format!("{}, {heading}", line.name), outcome).then_line(line.remark.as_str()))
    }

    fn replay(&self, (book, table): &(Gradebook, Table), cx: &mut PageContext) {
        let Grid { row, column, .. } = self.grid;
        let Some(replay) = book.replay(row, column) else { return cx.outbox.refuse(text::NOTHING_TO_REPLAY) };
        let board = || board_of_text(replay.puzzle, &replay.level);
        if let Some(ban) = cx.profile.help().ban_on(board) {
            return cx.outbox.refuse(ban.explanation());
        }
        let [task, name] =
            [&table.cell_headings[column], &table.lines[row].name].map(|part| shorten(part, 16));
        AnswerPage::open(Message::text(name).then_line(task), &replay, None, cx);
    }
}

impl Page for GradebookPage {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let title =
            self.book.as_ref().map(|(book, _)| book.key.title.clone()).filter(|title| !title.is_empty());
        let title = Message::labelled(text::GRADEBOOK, title.unwrap_or_else(|| files::name_of(&self.key)));
        let mut inside = form::sheet(ui, title, Action::Close);
        let mut head = inside.cut_top(ROW);
        let count = head.cut_right(190).pad(6, 0);
        let emphasis =
            if self.folder.is_none() || self.fault.is_some() { Emphasis::Next } else { Emphasis::Plain };
        let folder = form::folder_button(Action::Folder, head, self.folder.as_deref());
        ui.button(head, folder.emphasis(emphasis).tip(text::HAND_IN_TIP));
        let Some((book, table)) = &self.book else {
            ui.paragraph(inside.pad(8, 16), self.status(), PAPER);
            return;
        };
        let begun = book.rows.iter().filter(|row| row.cells.iter().any(Option::is_some)).count();
        ui.label(count, msg!(text::BEGUN_OF, begun, book.rows.len()), PAPER);
        self.grid.follow(ui.pointer);
        let (foot, detail) = (inside.cut_bottom(ROW), self.detail());
        self.grid.draw(ui, inside, table, detail);
        let (icon, label) = match profile.teacher().homework_of(&self.key) {
            Some(_) => (Icon::Tick, text::REMEMBERED),
            None => (Icon::Plus, text::REMEMBER),
        };
        let remember = Button::new(Action::Remember, icon, label).tip(text::REMEMBER_TIP);
        let remember = (ui.platform == Platform::Desktop).then_some(remember);
        ui.buttons(foot, self.csv.buttons(Action::Export, Action::Separator).into_iter().chain(remember));
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match (action, &self.book) {
            (Action::Close, _) => cx.close(),
            (Action::Folder, _) => self.chosen.ask_for_folder(
                cx,
                text::HAND_IN_FOLDER,
                self.folder.as_deref().or(self.key.parent()),
            ),
            (Action::Turn(turn), _) => self.grid.turn(turn),
            (Action::Export, Some((book, _))) => self.csv.save(&book.table(cx.frame.lang), &self.key, cx),
            (Action::Export, None) => {}
            (Action::Separator, _) => self.csv.switch(),
            (Action::Remember, _) => cx.profile.change_teacher(|file| match self.homework() {
                Some(homework) if file.homework_of(&self.key).is_none() => file.remember(homework),
                _ => file.forget(&self.key),
            }),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        match (self.grid.input(input), &self.book) {
            (Response::Ignored, _) => return false,
            (Response::Chosen, Some(book)) => self.replay(book, cx),
            (Response::Chosen, None) if self.folder.is_none() || self.fault.is_some() => {
                self.act(Action::Folder, cx)
            }
            _ => {}
        }
        true
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        self.turn_to(path, cx);
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        if let Some(path) = self.chosen.take() {
            self.turn_to(&path, cx);
        }
        if let Some(outcome) = RunningJob::take(&mut self.marking) {
            self.next_marking = cx.frame.now + MARKING_PAUSE;
            self.fault = outcome
                .unwrap_or_else(|failure| Err(failure.into()))
                .map(|marked| self.show(marked, cx))
                .err();
        }
        if let Some(folder) =
            self.folder.as_ref().filter(|_| self.marking.is_none() && cx.frame.now >= self.next_marking)
        {
            let job = MarkFolder {
                folder: folder.clone(),
                key: self.key.clone(),
                remembered: self.remembered.clone(),
            };
            self.marking = Some(cx.host.start(job));
        }
    }

    fn deadline(&self, _: &FrameInfo) -> Option<Millis> {
        (self.folder.is_some() && self.marking.is_none()).then_some(self.next_marking)
    }

    fn status(&self) -> Message {
        match (&self.fault, &self.book, &self.folder) {
            (Some(fault), Some(_), _) => Message::from(text::OUT_OF_DATE).then(fault.clone()),
            (Some(fault), None, _) => fault.clone(),
            (None, Some((book, _)), _) => match &book.notes()[..] {
                [] => Message::from(text::REPLAY_HINT).then(msg!(text::ABOUT_POINTS, book.most_points())),
                [note] => Message::from(text::REPLAY_HINT).then(note.clone()),
                [first, rest @ ..] => {
                    rest.iter().fold(first.clone(), |all, note| all.then("/").then(note.clone()))
                }
            },
            (None, None, Some(_)) => text::MARKING.into(),
            (None, None, None) => text::WHICH_FOLDER.into(),
        }
    }
}
