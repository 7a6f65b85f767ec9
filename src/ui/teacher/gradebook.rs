//! The gradebook, which follows the hand-in folder for as long as it is on top.

use super::export::CsvExport;
use super::form::{self, TeacherAndDisk, change_file};
use super::hand_out::HandOut;
use super::late_pupils::LatePupils;
use super::paths::folder_of;
use super::table::{Cell, Line, Response, Table, TableView};
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::font::legible_names;
use crate::gfx::palette::*;
use crate::homework::{
    Attempt, FULL_POINTS, Gradebook, MarkHandIns, Marked, PupilRow, Remembered, unconfined,
};
use crate::host::{Millis, Platform, RunningJob};
use crate::judge::{ProgramReport, feedback};
use crate::msg;
use crate::store::download::is_zip;
use crate::store::files;
use crate::store::teacher_file::RecentHomework;
use crate::text::{Lang, Message, fit, gradebook, teacher};
use crate::ui::Input;
use crate::ui::answers::{AnswerPage, ChecksPage};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::AppAction;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use crate::ui::reading::Lent;
use std::path::{Path, PathBuf};

/// From the end of one marking to the next, which reads only the files that have changed.
const MARKING_PAUSE: Millis = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Folder,
    /// Whether to the later columns.
    Turn(bool),
    Export,
    Separator,
    Remember,
    AddPupils,
    RunUnconfined,
}

pub struct GradebookPage {
    key: PathBuf,
    /// The folders, ZIPs and files that are marked.
    sources: Vec<PathBuf>,
    /// Whether the only source is where the work was expected, and not the teacher's choice just now.
    is_expected: bool,
    marking: Option<RunningJob<Result<Marked, Message>>>,
    next_marking: Option<Millis>,
    remembered: Remembered,
    /// The last that could be made, with its table.
    book: Option<(Gradebook, Table)>,
    /// Why the last marking failed.
    fault: Option<Message>,
    may_run_unconfined: bool,
    cursor: TableView,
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
    pub fn of_key(
        key: PathBuf,
        hand_ins: Vec<PathBuf>,
        (teacher, disk): Lent<TeacherAndDisk>,
        lang: Lang,
    ) -> GradebookPage {
        if !hand_ins.is_empty() {
            let sources = hand_ins.iter().map(|path| disk.storage.absolute(path)).collect();
            return GradebookPage { is_expected: false, ..GradebookPage::new(key, sources, lang) };
        }
        let name = key.file_stem().unwrap_or_default();
        let places = key.parent().into_iter().chain(teacher.file.hand_out.as_deref());
        let namesake = || places.map(|place| place.join(name)).find(|folder| disk.storage.is_folder(folder));
        let last = teacher.file.homework_of(&key).map(|homework| homework.folder.clone());
        let folder = last.or_else(|| teacher.hand_in_folder.clone()).or_else(namesake);
        GradebookPage::new(key, Vec::from_iter(folder), lang)
    }

    pub(super) fn new(key: PathBuf, sources: Vec<PathBuf>, lang: Lang) -> GradebookPage {
        GradebookPage {
            key,
            sources,
            is_expected: true,
            marking: None,
            next_marking: Some(0),
            remembered: Remembered::default(),
            book: None,
            fault: None,
            may_run_unconfined: false,
            cursor: TableView::default(),
            csv: CsvExport::new(lang),
        }
    }

    fn turn_to(&mut self, source: PathBuf, lang: Lang) {
        *self = GradebookPage {
            csv: self.csv,
            is_expected: false,
            ..GradebookPage::new(self.key.clone(), vec![source], lang)
        };
    }

    fn mark_again(&mut self) {
        self.marking = None;
        self.next_marking = Some(0);
    }

    fn needs_folder(&self) -> bool {
        self.sources.is_empty() || self.fault.is_some()
    }

    fn ask_for_folder(&self, cx: &mut Context<Self>) {
        let start = self.sources.first().map(PathBuf::as_path).or(self.key.parent());
        cx.ask(FileRequest::folder(teacher::HAND_IN_FOLDER).starting_in(start), |page, path, cx| {
            let storage = cx.reads.1.storage;
            page.turn_to(
                if is_zip(&path) { storage.absolute(&path) } else { folder_of(&path, storage) },
                cx.frame.lang,
            );
        });
    }

    /// A folder that was only expected to have the work makes way, if it has none. It holds the files as they
    /// were handed out, which would hide who is missing.
    fn add(&mut self, source: PathBuf, lang: Lang) {
        let is_begun = self.book.as_ref().is_some_and(|(book, _)| book.rows.iter().any(PupilRow::is_begun));
        if self.is_expected && !is_begun || self.fault.is_some() && self.sources.len() == 1 {
            self.turn_to(source, lang);
        } else if !self.sources.contains(&source) {
            self.sources.push(source);
            self.is_expected = false;
            self.mark_again();
        }
    }

    fn homework(&self) -> Option<RecentHomework> {
        let title = self.book.as_ref()?.0.key.title.clone();
        Some(RecentHomework { title, key: self.key.clone(), folder: self.sources.first()?.clone() })
    }

    fn show(&mut self, Marked { gradebook, remembered }: Marked, cx: &mut Context<Self>) {
        let table = table_of(&gradebook, cx.frame.lang);
        let is_first = self.book.replace((gradebook, table)).is_none();
        self.remembered = remembered;
        self.fault = None;
        if is_first && let Some(homework) = self.homework() {
            cx.outbox.ask(AppAction::RememberHomework(homework));
        }
    }

    /// The pupil and the attempt under the cursor, and all of the pupil's flags.
    fn detail(&self) -> Option<Message> {
        let (book, table) = self.book.as_ref()?;
        let TableView { row, column, .. } = &self.cursor;
        let line = table.lines.get(*row)?;
        let heading = table.cell_headings.get(*column)?;
        let outcome = match (&book.rows[*row].cells[*column], book.key.pupils[*row].levels[*column].par) {
            (None, _) => teacher::NOT_BEGUN.into(),
            (Some(Attempt { report: Some(report), hints, .. }), _) => {
                feedback::score(report).then(msg!(teacher::HINTS_TAKEN, *hints))
            }
            (Some(Attempt { points: 0, length, .. }), _) => msg!(teacher::UNSOLVED, *length),
            (Some(attempt), Some(par)) => msg!(teacher::SOLVED_WITH_PAR, attempt.length, par),
            (Some(attempt), None) => msg!(teacher::SOLVED, attempt.length),
        };
        Some(Message::labelled(format!("{}, {heading}", line.name), outcome).then_line(line.remark.as_str()))
    }

    fn replay(&self, (book, table): &(Gradebook, Table), cx: &mut Context<Self>) {
        let TableView { row, column, .. } = self.cursor;
        let attempt = book.rows.get(row).and_then(|row| row.cells.get(column)?.as_ref());
        if let Some(Attempt { report: Some(report), moves: code, .. }) = attempt {
            let report =
                ProgramReport { program: table.lines[row].name.clone(), ..ProgramReport::clone(report) };
            return cx.open(ChecksPage::new(report, cx.frame.lang).with_code(code));
        }
        let Some(replay) = book.replay(row, column) else {
            return cx.outbox.refuse(teacher::NOTHING_TO_REPLAY);
        };
        let [task, name] =
            [&table.cell_headings[column], &table.lines[row].name].map(|part| fit::shorten(part, 16));
        AnswerPage::open(Message::text(name).then_line(task), &replay, None, cx);
    }
}

impl Page for GradebookPage {
    type Action = Action;
    type Choice = ();
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, frame: &FrameInfo) -> View<'a, Action> {
        self.cursor.follow(frame.pointer);
        let title =
            self.book.as_ref().map(|(book, _)| book.key.title.clone()).filter(|title| !title.is_empty());
        let title = Message::labelled(teacher::GRADEBOOK, title.unwrap_or_else(|| files::name_of(&self.key)));
        let shown = self.sources.first().map(|first| match self.sources.len() - 1 {
            0 => first.clone(),
            more => format!("{} (+{more})", first.display()).into(),
        });
        let folder = form::folder_button(Action::Folder, shown.as_deref())
            .next_if(self.needs_folder())
            .tip(teacher::HAND_IN_TIP);
        let detail = self.detail();
        let is_refused = self.fault == Some(unconfined());
        let Some((book, table)) = self.book.as_ref().filter(|_| !is_refused) else {
            let run = is_refused
                .then(|| Button::new(Action::RunUnconfined, Icon::Warning, teacher::RUN_UNCONFINED));
            return sheet(title, column![16 => folder, paragraph(self.status())], run);
        };
        let begun = book.rows.iter().filter(|row| row.is_begun()).count();
        let head =
            row![6 => folder, label(msg!(teacher::BEGUN_OF, begun, book.rows.len()), Font::Normal, PAPER)];
        let remember = match teacher.file.homework_of(&self.key) {
            Some(_) => Button::new(Action::Remember, Icon::Tick, teacher::REMEMBERED),
            None => Button::new(Action::Remember, Icon::Plus, teacher::REMEMBER),
        };
        let remember = (frame.platform == Platform::Desktop).then(|| remember.tip(teacher::REMEMBER_TIP));
        let add =
            Button::new(Action::AddPupils, Icon::Player, teacher::ADD_PUPILS).tip(teacher::ADD_PUPILS_TIP);
        let foot = toolbar(
            self.csv.buttons(Action::Export, Action::Separator).into_iter().chain([add]).chain(remember),
        );
        sheet(title, column![2 => head, self.cursor.view(table, detail, Action::Turn, frame), foot], [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, &self.book) {
            (Action::Folder, _) => self.ask_for_folder(cx),
            (Action::Turn(forwards), _) => self.cursor.turn(forwards),
            (Action::Export, Some((book, _))) => {
                cx.open(self.csv.request(book.table(cx.frame.lang), &self.key))
            }
            (Action::AddPupils, Some((book, _))) => {
                let form = LatePupils::new(book.key.clone(), self.key.clone(), cx.reads, cx.frame.platform);
                cx.ask(form, |page, (added, places), cx| {
                    page.mark_again();
                    cx.open(HandOut::new(added, places, cx.frame.platform));
                });
            }
            (Action::Export | Action::AddPupils, None) => {}
            (Action::RunUnconfined, _) => {
                self.may_run_unconfined = true;
                self.mark_again();
            }
            (Action::Separator, _) => self.csv.switch(),
            (Action::Remember, _) => change_file(cx.reads.0, cx.outbox, |file| match self.homework() {
                Some(homework) if file.homework_of(&self.key).is_none() => file.remember(homework),
                _ => file.forget(&self.key),
            }),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        match (self.cursor.input(input), &self.book) {
            (Response::Ignored, _) => return false,
            (Response::Chosen, Some(book)) => self.replay(book, cx),
            (Response::Chosen, None) if self.needs_folder() => self.ask_for_folder(cx),
            _ => {}
        }
        true
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        self.add(cx.reads.1.storage.absolute(path), cx.frame.lang);
        true
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        if let Some(marked) = RunningJob::take_flat(&mut self.marking) {
            // A page's copies never change by themselves.
            self.next_marking =
                (cx.frame.platform == Platform::Desktop).then_some(cx.frame.now + MARKING_PAUSE);
            match marked {
                Ok(marked) => self.show(marked, cx),
                Err(cause) => self.fault = Some(cause),
            }
        }
        if self.deadline(cx.frame).is_some_and(|due| cx.frame.now >= due) {
            let job = MarkHandIns {
                sources: self.sources.clone(),
                key: self.key.clone(),
                remembered: self.remembered.clone(),
                may_run_unconfined: self.may_run_unconfined,
            };
            self.marking = Some(cx.jobs.start(job));
        }
    }

    fn deadline(&self, _: &FrameInfo) -> Option<Millis> {
        if self.sources.is_empty() || self.marking.is_some() { None } else { self.next_marking }
    }

    fn status(&self) -> Message {
        match (&self.fault, &self.book, self.sources.first()) {
            (Some(fault), Some(_), _) => Message::from(teacher::OUT_OF_DATE).then(fault.clone()),
            (Some(fault), None, _) => fault.clone(),
            (None, Some((book, _)), _) => match &book.notes()[..] {
                [] => {
                    Message::from(teacher::REPLAY_HINT).then(msg!(teacher::ABOUT_POINTS, book.most_points()))
                }
                [note] => Message::from(teacher::REPLAY_HINT).then(note.clone()),
                [first, rest @ ..] => {
                    rest.iter().fold(first.clone(), |all, note| all.then("/").then(note.clone()))
                }
            },
            (None, None, Some(_)) => teacher::MARKING.into(),
            (None, None, None) => teacher::WHICH_FOLDER.into(),
        }
    }
}
