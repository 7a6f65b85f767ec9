//! The gradebook, which follows the hand-in folder for as long as it is on top.

use super::export::CsvExport;
use super::form;
use super::grid::{Cell, Grid, Line, Response, Table, Turn};
use super::late_pupils::LatePupils;
use super::paths::{Chosen, folder_of};
use crate::game::help::board_of_text;
use crate::gfx::art::Icon;
use crate::gfx::font::{legible_names, shorten};
use crate::gfx::palette::*;
use crate::homework::{Attempt, FULL_POINTS, Gradebook, MarkHandIns, Marked, PupilRow, Remembered};
use crate::host::{Millis, Platform, RunningJob};
use crate::msg;
use crate::store::download::is_zip;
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
    AddPupils,
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Action {
        Action::Turn(turn)
    }
}

pub struct GradebookPage {
    key: PathBuf,
    /// The folders, ZIPs and files that are marked.
    sources: Vec<PathBuf>,
    /// Whether the only source is where the work was expected, and not the teacher's choice just now.
    is_expected: bool,
    chosen: Chosen,
    marking: Option<RunningJob<Result<Marked, Message>>>,
    next_marking: Option<Millis>,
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
    let names = legible_names(book.key.pupils.iter().map(|pupil| pupil.name.clone()));
    let lines = names.into_iter().zip(&book.rows).map(|(name, row)| Line {
        name,
        cells: row.cells.iter().map(cell).collect(),
        total: format!("{}/{}", row.total(), book.most_points()),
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
    /// Without `hand_ins`, it looks where the work was last time, in the lab's folder, or in the key's namesake.
    pub fn of_key(key: PathBuf, hand_ins: Vec<PathBuf>, cx: &PageContext) -> GradebookPage {
        if !hand_ins.is_empty() {
            let sources = hand_ins.iter().map(|path| cx.host.storage().absolute(path)).collect();
            return GradebookPage { is_expected: false, ..GradebookPage::new(key, sources, cx) };
        }
        let (file, name) = (cx.profile.teacher(), key.file_stem().unwrap_or_default());
        let places = key.parent().into_iter().chain(file.hand_out.as_deref());
        let namesake =
            || places.map(|place| place.join(name)).find(|folder| cx.host.storage().is_folder(folder));
        let last = file.homework_of(&key).map(|homework| homework.folder.clone());
        let folder = last.or_else(|| cx.profile.lab().hand_in_folder.clone()).or_else(namesake);
        GradebookPage::new(key, Vec::from_iter(folder), cx)
    }

    pub(super) fn new(key: PathBuf, sources: Vec<PathBuf>, cx: &PageContext) -> GradebookPage {
        GradebookPage {
            key,
            sources,
            is_expected: true,
            chosen: Chosen::default(),
            marking: None,
            next_marking: Some(0),
            remembered: Remembered::default(),
            book: None,
            fault: None,
            grid: Grid::default(),
            csv: CsvExport::new(cx.frame.lang),
        }
    }

    fn turn_to(&mut self, source: PathBuf, cx: &PageContext) {
        *self = GradebookPage {
            csv: self.csv,
            is_expected: false,
            ..GradebookPage::new(self.key.clone(), vec![source], cx)
        };
    }

    /// A folder that was only expected to have the work makes way, if it has none. It holds the files as they
    /// were handed out, which would hide who is missing.
    fn add(&mut self, source: PathBuf, cx: &PageContext) {
        let is_begun = self.book.as_ref().is_some_and(|(book, _)| book.rows.iter().any(PupilRow::is_begun));
        if self.is_expected && !is_begun || self.fault.is_some() && self.sources.len() == 1 {
            self.turn_to(source, cx);
        } else if !self.sources.contains(&source) {
            self.sources.push(source);
            (self.marking, self.next_marking, self.is_expected) = (None, Some(0), false);
        }
    }

    fn homework(&self) -> Option<RecentHomework> {
        let title = self.book.as_ref()?.0.key.title.clone();
        Some(RecentHomework { title, key: self.key.clone(), folder: self.sources.first()?.clone() })
    }

    fn show(&mut self, Marked { gradebook, remembered }: Marked, cx: &mut PageContext) {
        let (table, is_first) = (table_of(&gradebook, cx.frame.lang), self.book.is_none());
        (self.book, self.remembered) = (Some((gradebook, table)), remembered);
        if let Some(homework) = self.homework().filter(|_| is_first) {
            cx.profile.remember_homework(&homework);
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
            if self.sources.is_empty() || self.fault.is_some() { Emphasis::Next } else { Emphasis::Plain };
        let shown = self.sources.first().map(|first| match self.sources.len() - 1 {
            0 => first.clone(),
            more => format!("{} (+{more})", first.display()).into(),
        });
        let folder = form::folder_button(Action::Folder, head, shown.as_deref());
        ui.button(head, folder.emphasis(emphasis).tip(text::HAND_IN_TIP));
        let Some((book, table)) = &self.book else {
            ui.paragraph(inside.pad(8, 16), self.status(), PAPER);
            return;
        };
        let begun = book.rows.iter().filter(|row| row.is_begun()).count();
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
        let add = Button::new(Action::AddPupils, Icon::Player, text::ADD_PUPILS).tip(text::ADD_PUPILS_TIP);
        ui.buttons(
            foot,
            self.csv.buttons(Action::Export, Action::Separator).into_iter().chain([add]).chain(remember),
        );
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match (action, &self.book) {
            (Action::Close, _) => cx.close(),
            (Action::Folder, _) => self.chosen.ask_for_folder(
                cx,
                text::HAND_IN_FOLDER,
                self.sources.first().map(PathBuf::as_path).or(self.key.parent()),
            ),
            (Action::Turn(turn), _) => self.grid.turn(turn),
            (Action::Export, Some((book, _))) => self.csv.save(&book.table(cx.frame.lang), &self.key, cx),
            (Action::AddPupils, Some((book, _))) => {
                cx.push(LatePupils::new(book.key.clone(), self.key.clone(), cx));
                self.next_marking = Some(0);
                self.marking = None;
            }
            (Action::Export | Action::AddPupils, None) => {}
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
            (Response::Chosen, None) if self.sources.is_empty() || self.fault.is_some() => {
                self.act(Action::Folder, cx)
            }
            _ => {}
        }
        true
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        self.add(cx.host.storage().absolute(path), cx);
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        if let Some(path) = self.chosen.take() {
            self.turn_to(
                if is_zip(&path) { cx.host.storage().absolute(&path) } else { folder_of(&path, cx.host) },
                cx,
            );
        }
        if let Some(outcome) = RunningJob::take(&mut self.marking) {
            // A page's copies never change by themselves.
            self.next_marking =
                (cx.host.platform() == Platform::Desktop).then_some(cx.frame.now + MARKING_PAUSE);
            self.fault = outcome
                .unwrap_or_else(|failure| Err(failure.into()))
                .map(|marked| self.show(marked, cx))
                .err();
        }
        if self.deadline(cx.frame).is_some_and(|due| cx.frame.now >= due) {
            let job = MarkHandIns {
                sources: self.sources.clone(),
                key: self.key.clone(),
                remembered: self.remembered.clone(),
            };
            self.marking = Some(cx.host.start(job));
        }
    }

    fn deadline(&self, _: &FrameInfo) -> Option<Millis> {
        self.next_marking.filter(|_| !self.sources.is_empty() && self.marking.is_none())
    }

    fn status(&self) -> Message {
        match (&self.fault, &self.book, self.sources.first()) {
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
