//! How a class's programs did.

use super::export::CsvExport;
use super::paths::{folder_of, free_name};
use super::table::{Cell, Line, Response, Table, TableView};
use super::waiting::Waiting;
use crate::gfx::art::Icon;
use crate::gfx::font::legible_names;
use crate::judge::table::{check_names, csv_rows, first_problem, flags};
use crate::judge::{CheckResult, ClassResults, PupilResult, WriteFeedback};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::files;
use crate::text::{Lang, Message, cli, fit, judge, teacher};
use crate::ui::Input;
use crate::ui::answers::ChecksPage;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use crate::ui::reading::Disk;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Whether to the later columns.
    Turn(bool),
    Export,
    Separator,
    Feedback,
}

pub struct Results {
    puzzle: PuzzleKind,
    /// What was judged.
    path: PathBuf,
    results: ClassResults,
    table: Table,
    cursor: TableView,
    csv: CsvExport,
}

fn cell(check: Option<&CheckResult>) -> Cell {
    let (text, icon) = match check.map(|check| (check.is_passed, check.is_required)) {
        Some((true, _)) => ("", Some(Icon::Tick)),
        Some((false, true)) => ("", Some(Icon::Cross)),
        Some((false, false)) => ("-", None),
        None => ("", None),
    };
    Cell { text: text.into(), icon, ground: None }
}

impl Results {
    pub fn new(puzzle: PuzzleKind, path: PathBuf, results: ClassResults, lang: Lang) -> Results {
        let cell_headings = check_names(&results, lang);
        let names = legible_names(results.pupils.iter().map(|pupil| pupil.report.program.clone()));
        let line = |(name, pupil @ PupilResult { report, .. }): (String, &PupilResult)| Line {
            name,
            cells: (0..cell_headings.len()).map(|index| cell(report.checks.get(index))).collect(),
            total: report.score().map(|(passed, total)| format!("{passed}/{total}")).unwrap_or_default(),
            remark: match (flags(pupil, lang), first_problem(report, lang)) {
                (flags, problem) if flags.is_empty() || problem.is_empty() => flags + &problem,
                (flags, problem) => format!("{flags} / {problem}"),
            },
        };
        let table = Table {
            headings: [judge::COLUMN_PROGRAM, judge::COLUMN_PASSED, cli::COLUMN_PROBLEM]
                .map(|heading| heading.get(lang)),
            lines: names.into_iter().zip(&results.pupils).map(line).collect(),
            cell_headings,
        };
        let first_fault = results
            .pupils
            .first()
            .and_then(|first| first.report.checks.iter().position(|check| !check.is_passed));
        let cursor = TableView::of_marks(first_fault.unwrap_or(0));
        Results { puzzle, path, results, table, cursor, csv: CsvExport::new(lang) }
    }

    /// The check under the cursor, with its fault. Only a passed one leaves room for the pupil's remark.
    fn detail(&self) -> Option<Message> {
        let report = &self.results.pupils.get(self.cursor.row)?.report;
        let line = &self.table.lines[self.cursor.row];
        let Some(check) = report.checks.get(self.cursor.column) else {
            return Some(Message::labelled(line.name.as_str(), line.remark.as_str()));
        };
        let heading = Message::labelled(line.name.as_str(), check.name.clone());
        Some(match check.is_passed {
            true => msg!(teacher::CHECK_PASSED, heading).then_line(line.remark.as_str()),
            false => Message::labelled(heading, check.detail.clone()),
        })
    }

    /// Into a new folder, so that no page of an earlier run is replaced.
    fn write_feedback(&mut self, place: PathBuf, cx: &mut Context<Self>) {
        let place = folder_of(&place, cx.reads.storage);
        let lang = cx.frame.lang;
        let folder = place.join(free_name(teacher::FEEDBACK.get(lang), |name| {
            cx.reads.storage.may_exist(&place.join(name))
        }));
        let written = msg!(teacher::FEEDBACK_WRITTEN, fit::ending(&folder.to_string_lossy(), 70));
        let job = WriteFeedback { puzzle: self.puzzle, results: self.results.clone(), lang, folder };
        cx.ask(Waiting::start(teacher::FEEDBACK, job, cx.jobs), |_, (), cx| cx.outbox.say(written));
    }
}

impl Page for Results {
    type Action = Action;
    type Choice = ();
    type Reads = Disk<'static>;

    const LAYER: Layer = Layer::Sheet;
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: Disk, frame: &FrameInfo) -> View<'a, Action> {
        self.cursor.follow(frame.pointer);
        let detail = self.detail();
        let feedback =
            Button::new(Action::Feedback, Icon::File, teacher::FEEDBACK).tip(teacher::FEEDBACK_TIP);
        let foot = self.csv.buttons(Action::Export, Action::Separator).into_iter().chain([feedback]);
        let title = Message::labelled(self.puzzle.name(), files::name_of(&self.path));
        sheet(title, self.cursor.view(&self.table, detail, Action::Turn, frame), foot)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Turn(forwards) => self.cursor.turn(forwards),
            Action::Export => cx.open(self.csv.request(csv_rows(&self.results, cx.frame.lang), &self.path)),
            Action::Separator => self.csv.switch(),
            Action::Feedback => cx.ask(
                FileRequest::folder(teacher::FEEDBACK_PLACE).starting_in(self.path.parent()),
                Results::write_feedback,
            ),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        match self.cursor.input(input) {
            Response::Ignored => return false,
            Response::Moved => {}
            Response::RowClicked | Response::Chosen => {
                if let Some(pupil) = self.results.pupils.get(self.cursor.row) {
                    cx.open(ChecksPage::of_pupil(pupil, cx.frame.lang));
                }
            }
        }
        true
    }

    fn status(&self) -> Message {
        let ClassResults { pupils, notes, .. } = &self.results;
        let sound = pupils.iter().filter(|pupil| pupil.report.is_sound()).count();
        notes.iter().cloned().fold(msg!(teacher::RESULTS_STATUS, sound, pupils.len()), Message::then)
    }
}
