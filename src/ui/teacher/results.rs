//! How a class's programs did.

use super::export::CsvExport;
use super::form;
use super::grid::{Cell, Grid, Line, Response, Table, Turn};
use super::paths::{Chosen, folder_of, free_name};
use super::waiting::wait_for;
use crate::gfx::art::Icon;
use crate::gfx::font::{ending, legible_names};
use crate::judge::table::{check_names, csv_rows, first_problem, flags};
use crate::judge::{CheckResult, ClassResults, PupilResult, WriteFeedback};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::{Profile, files};
use crate::text::{Lang, Message, cli, judge, teacher as text};
use crate::ui::Input;
use crate::ui::answers::ChecksPage;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Turn(Turn),
    Export,
    Separator,
    Feedback,
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Action {
        Action::Turn(turn)
    }
}

pub struct Results {
    puzzle: PuzzleKind,
    /// What was judged.
    path: PathBuf,
    results: ClassResults,
    table: Table,
    grid: Grid,
    csv: CsvExport,
    feedback_place: Chosen,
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
        let (grid, csv, feedback_place) =
            (Grid::of_marks(first_fault.unwrap_or(0)), CsvExport::new(lang), Chosen::default());
        Results { puzzle, path, results, table, grid, csv, feedback_place }
    }

    /// The check under the cursor, with its fault. Only a passed one leaves room for the pupil's remark.
    fn detail(&self) -> Option<Message> {
        let (report, line) =
            (&self.results.pupils.get(self.grid.row)?.report, &self.table.lines[self.grid.row]);
        let Some(check) = report.checks.get(self.grid.column) else {
            return Some(Message::labelled(line.name.as_str(), line.remark.as_str()));
        };
        let heading = Message::labelled(line.name.as_str(), check.name.clone());
        Some(match check.is_passed {
            true => msg!(text::CHECK_PASSED, heading).then_line(line.remark.as_str()),
            false => Message::labelled(heading, check.detail.clone()),
        })
    }

    /// Into a new folder, so that no page of an earlier run is replaced.
    fn write_feedback(&self, place: &Path, cx: &mut PageContext) {
        let (place, lang) = (folder_of(place, cx.host), cx.frame.lang);
        let folder = place
            .join(free_name(text::FEEDBACK.get(lang), |name| cx.host.storage().may_exist(&place.join(name))));
        let written = msg!(text::FEEDBACK_WRITTEN, ending(&folder.to_string_lossy(), 70));
        let job = WriteFeedback { puzzle: self.puzzle, results: self.results.clone(), lang, folder };
        wait_for(cx, text::FEEDBACK, job, |(), cx| cx.outbox.say(written));
    }
}

impl Page for Results {
    type Action = Action;

    const IS_OPAQUE: bool = true;
    const GIVES_HELP: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let mut inside =
            form::sheet(ui, Message::labelled(self.puzzle.name(), files::name_of(&self.path)), Action::Close);
        self.grid.follow(ui.pointer);
        let (foot, detail) = (inside.cut_bottom(ROW), self.detail());
        self.grid.draw(ui, inside, &self.table, detail);
        let feedback = Button::new(Action::Feedback, Icon::File, text::FEEDBACK).tip(text::FEEDBACK_TIP);
        ui.buttons(foot, self.csv.buttons(Action::Export, Action::Separator).into_iter().chain([feedback]));
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Turn(turn) => self.grid.turn(turn),
            Action::Export => self.csv.save(&csv_rows(&self.results, cx.frame.lang), &self.path, cx),
            Action::Separator => self.csv.switch(),
            Action::Feedback => {
                self.feedback_place.ask_for_folder(cx, text::FEEDBACK_PLACE, self.path.parent())
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        match self.grid.input(input) {
            Response::Ignored => return false,
            Response::Moved => {}
            Response::RowClicked | Response::Chosen => {
                if let Some(pupil) = self.results.pupils.get(self.grid.row) {
                    cx.push(ChecksPage::of_pupil(pupil, cx.frame.lang));
                }
            }
        }
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        if let Some(place) = self.feedback_place.take() {
            self.write_feedback(&place, cx);
        }
    }

    fn status(&self) -> Message {
        let ClassResults { pupils, notes, .. } = &self.results;
        let sound = pupils.iter().filter(|pupil| pupil.report.is_sound()).count();
        notes.iter().cloned().fold(msg!(text::RESULTS_STATUS, sound, pupils.len()), Message::then)
    }
}
