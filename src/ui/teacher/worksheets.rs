//! Choosing worksheets to print.

use super::class::{self, ClassPage};
use super::class_check;
use super::form::{self, TITLE_LIMIT, TeacherAndDisk, USUAL_DIFFICULTY};
use super::paths::is_level;
use super::waiting::Waiting;
use crate::gfx::art::Icon;
use crate::homework::{Copies, SheetLevels, Side, WriteWorksheets};
use crate::puzzles::tracing::Traced;
use crate::puzzles::{Difficulty, LevelKind, PuzzleKind};
use crate::render::assignment::marking_sheet_of;
use crate::store::files;
use crate::text::{Message, assignment, marking_sheet, teacher, tracing, ui, worksheet};
use crate::ui::Input;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::{FileRequest, Question};
use crate::ui::reading::Lent;
use std::path::{Path, PathBuf};

const PER_PAGE: [u8; 6] = [1, 2, 4, 6, 9, 12];
const USUAL_LEVELS: u8 = 6;
const USUAL_TRACINGS: u8 = 4;
const GROUPS: [u8; 5] = [2, 3, 4, 5, 6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    All,
    Groups,
    Pupils,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Kind(LevelKind),
    Task(Option<Traced>),
    Difficulty(Difficulty),
    AddFile,
    AddFolder,
    ClearOwn,
    Audience(Audience),
    Groups(u8),
    Class,
    PerPage(u8),
    Save,
    SaveKey,
    MarkingSheet,
}

pub struct WorksheetForm {
    kind: LevelKind,
    /// With none, the levels are to be solved.
    traced: Option<Traced>,
    difficulty: Difficulty,
    /// Files and folders of levels. While there are none, levels are generated.
    own: Vec<PathBuf>,
    audience: Audience,
    groups: u8,
    per_page: u8,
    title: TextField,
    /// What was filled in when it was last printed.
    printed: (String, Vec<PathBuf>),
    /// The last sheets, until their answers are saved. Nothing else knows their seed.
    without_key: Option<WriteWorksheets>,
}

impl WorksheetForm {
    pub fn new(puzzle: PuzzleKind) -> WorksheetForm {
        WorksheetForm {
            kind: puzzle.into(),
            traced: None,
            difficulty: USUAL_DIFFICULTY,
            own: Vec::new(),
            audience: Audience::All,
            groups: GROUPS[0],
            per_page: USUAL_LEVELS,
            title: TextField::new(TITLE_LIMIT),
            printed: Default::default(),
            without_key: None,
        }
    }

    fn add(&mut self, path: PathBuf) {
        if !self.own.contains(&path) {
            self.own.push(path);
        }
        self.traced = None;
    }

    fn filled_in(&self) -> (String, Vec<PathBuf>) {
        (self.title.text(), self.own.clone())
    }

    fn ask_where(&self, cx: &mut Context<Self>) {
        if self.audience == Audience::Pupils && cx.reads.0.file.class.pupils.is_empty() {
            return cx.open(ClassPage::new());
        }
        let mut name = files::slug(&self.title.text());
        if name.is_empty() {
            name = self
                .traced
                .map_or(self.kind.id().into(), |traced| format!("{}-{}", self.kind.id(), traced.id()));
        }
        cx.ask(FileRequest::save(&name, &["pdf"]), WorksheetForm::save);
    }

    fn save(&mut self, output: PathBuf, cx: &mut Context<Self>) {
        let copies = match self.audience {
            Audience::All => Copies::One,
            Audience::Groups => Copies::Groups(self.groups),
            Audience::Pupils => Copies::Pupils(cx.reads.0.file.class.names()),
        };
        let levels = match self.own.is_empty() {
            true => SheetLevels::Generated {
                kind: self.kind,
                traced: self.traced,
                difficulty: self.difficulty,
                seed: cx.jobs.short_seed(),
            },
            false => SheetLevels::Own { paths: self.own.clone(), puzzle: Some(self.kind.puzzle) },
        };
        let title = Some(self.title.text().trim().to_owned()).filter(|title| !title.is_empty());
        let job = WriteWorksheets {
            levels,
            copies,
            per_page: self.per_page.into(),
            side: Side::Pupils,
            title,
            lang: cx.frame.lang,
            output,
        };
        cx.ask(Waiting::start(teacher::WORKSHEETS, job.clone(), cx.jobs), |form, _, cx| {
            form.printed = form.filled_in();
            cx.outbox.say(FileRequest::written(&job.output, cx.frame.platform));
            form.without_key = Some(job);
            let question = Question::new(teacher::WORKSHEETS, worksheet::KEY_APART);
            cx.ask(question.offering((), Icon::Disk, worksheet::SAVE_KEY), |form, (), cx| form.save_key(cx));
        });
    }

    fn save_key(&self, cx: &mut Context<Self>) {
        let Some(job) = self.without_key.clone() else { return };
        let stem = job.output.file_stem().unwrap_or_default().to_string_lossy();
        let request = FileRequest::save(&format!("{stem}-key"), &["pdf"]).starting_in(job.output.parent());
        cx.ask(request, move |_, output, cx| {
            let written = FileRequest::written(&output, cx.frame.platform);
            let job = WriteWorksheets { side: Side::Keys, output, ..job };
            cx.ask(Waiting::start(teacher::WORKSHEETS, job, cx.jobs), |form, _, cx| {
                form.without_key = None;
                cx.outbox.say(written);
            });
        });
    }

    fn save_marking_sheet(&self, cx: &mut Context<Self>) {
        let puzzle = self.kind.puzzle;
        let lang = cx.frame.lang;
        let name = files::slug(&marking_sheet_of(puzzle).title.render(lang));
        cx.open(
            FileRequest::save(&name, &["pdf"]).writing(move |_| Ok(marking_sheet_of(puzzle).to_pdf(lang))),
        );
    }
}

impl Page for WorksheetForm {
    type Action = Action;
    type Choice = ();
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;
    /// A worksheet comes with its answers.
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, _: &FrameInfo) -> View<'a, Action> {
        let levels = match &self.own[..] {
            [] => form_row(
                teacher::DIFFICULTY,
                buttons(form::difficulty_buttons(Action::Difficulty, self.difficulty)),
            ),
            own => form_row(
                teacher::LEVELS,
                form::files_button(Action::ClearOwn, own).tip(teacher::CLEAR_OWN_TIP).view(),
            ),
        };
        let own = [
            Button::new(Action::AddFile, Icon::File, teacher::LEVEL_FILE),
            Button::new(Action::AddFolder, Icon::Folder, teacher::FOLDER),
        ];
        let per_page =
            PER_PAGE.map(|count| form::number_button(Action::PerPage(count), count, self.per_page));
        let audiences = [
            (Audience::All, teacher::SAME_FOR_ALL),
            (Audience::Groups, teacher::GROUPS),
            (Audience::Pupils, teacher::EACH_PUPIL),
        ];
        let audiences = audiences
            .map(|(each, label)| Button::text(Action::Audience(each), label).on(each == self.audience));
        let groups = GROUPS.map(|count| form::number_button(Action::Groups(count), count, self.groups));
        let who = match self.audience {
            Audience::All => None,
            Audience::Groups => Some(form_row(teacher::GROUPS, buttons(groups))),
            Audience::Pupils => Some(form_row(teacher::CLASS, class::button(Action::Class, teacher).view())),
        };
        let kinds =
            LevelKind::all().map(|kind| Button::text(Action::Kind(kind), kind.name()).on(kind == self.kind));
        let task = |each, label| Button::text(Action::Task(each), label).on(each == self.traced);
        let tracings = Traced::ALL.map(|each| task(Some(each), each.name()));
        let tasks = [task(None, tracing::SOLVE)].into_iter().chain(tracings);
        let can_trace = self.own.is_empty() && !self.kind.is_program;
        let form = column![2 =>
            form_row(teacher::TITLE, self.title.view(teacher::TITLE_HINT)),
            form_row(teacher::PUZZLE, buttons(kinds)),
            can_trace.then(|| form_row(tracing::TASK, buttons(tasks))),
            levels,
            form_row(teacher::OWN, buttons(own.map(|button| button.tip(teacher::OWN_TIP)))),
            form_row(teacher::PER_PAGE, buttons(per_page)),
            form_row(teacher::SHEETS, buttons(audiences)),
            who,
        ];
        let foot = [
            Button::new(Action::Save, Icon::Disk, assignment::SAVE_PDF).emphasis(Emphasis::Next),
            Button::new(Action::MarkingSheet, Icon::Tick, marking_sheet::TITLE).tip(marking_sheet::TIP),
        ];
        let key =
            self.without_key.is_some().then(|| Button::new(Action::SaveKey, Icon::Disk, worksheet::SAVE_KEY));
        sheet(teacher::WORKSHEETS, form, foot.into_iter().chain(key))
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Kind(kind) => {
                self.kind = kind;
                if kind.is_program {
                    self.traced = None;
                }
            }
            Action::Task(traced) => {
                self.traced = traced;
                self.per_page = if traced.is_some() { USUAL_TRACINGS } else { USUAL_LEVELS };
            }
            Action::MarkingSheet => self.save_marking_sheet(cx),
            Action::Difficulty(difficulty) => self.difficulty = difficulty,
            Action::AddFile => {
                cx.ask(FileRequest::file(teacher::LEVEL_FILE, &["txt"]), |form, path, _| form.add(path))
            }
            Action::AddFolder => cx.ask(FileRequest::folder(ui::OPEN_PACK), |form, path, _| form.add(path)),
            Action::ClearOwn => self.own.clear(),
            Action::Audience(audience) => self.audience = audience,
            Action::Groups(count) => self.groups = count,
            Action::Class => cx.open(ClassPage::new()),
            Action::PerPage(count) => self.per_page = count,
            Action::Save => self.ask_where(cx),
            Action::SaveKey => self.save_key(cx),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        if class_check::take_pasted(input, class::replace, cx) {
            self.audience = Audience::Pupils;
            return true;
        }
        self.title.input(input, cx.outbox)
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Save)
    }

    fn cancel(&mut self, cx: &mut Context<Self>) {
        if self.without_key.is_some() {
            return cx.ask(Question::confirm(worksheet::LEAVE_KEY, ()), |_, (), cx| cx.close());
        }
        form::leave(self.filled_in() != self.printed, cx);
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        if cx.reads.1.storage.is_folder(path) || is_level(path, cx.reads.1.storage) {
            self.add(path.to_owned());
        } else {
            self.audience = Audience::Pupils;
            class_check::read_file(path, class::replace, cx);
        }
        true
    }

    fn status(&self) -> Message {
        teacher::WORKSHEETS_STATUS.into()
    }
}
