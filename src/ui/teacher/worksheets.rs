//! Choosing worksheets to print.

use super::class::{self, ClassPage};
use super::class_check;
use super::form::{self, TITLE_LIMIT, TeacherAndDisk, USUAL_DIFFICULTY};
use super::paths::is_level;
use super::waiting::Waiting;
use crate::gfx::art::Icon;
use crate::homework::{Copies, SheetLevels, WriteWorksheets};
use crate::puzzles::{Difficulty, PuzzleKind};
use crate::store::files;
use crate::text::{Message, assignment, teacher, ui};
use crate::ui::Input;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use crate::ui::reading::Lent;
use std::path::{Path, PathBuf};

const PER_PAGE: [u8; 6] = [1, 2, 4, 6, 9, 12];
const GROUPS: [u8; 5] = [2, 3, 4, 5, 6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    All,
    Groups,
    Pupils,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Puzzle(PuzzleKind),
    Difficulty(Difficulty),
    AddFile,
    AddFolder,
    ClearOwn,
    Audience(Audience),
    Groups(u8),
    Class,
    PerPage(u8),
    Save,
}

pub struct WorksheetForm {
    puzzle: PuzzleKind,
    difficulty: Difficulty,
    /// Files and folders of levels. While there are none, levels are generated.
    own: Vec<PathBuf>,
    audience: Audience,
    groups: u8,
    per_page: u8,
    title: TextField,
    /// What was filled in when it was last printed.
    printed: (String, Vec<PathBuf>),
}

impl WorksheetForm {
    pub fn new(puzzle: PuzzleKind) -> WorksheetForm {
        WorksheetForm {
            puzzle,
            difficulty: USUAL_DIFFICULTY,
            own: Vec::new(),
            audience: Audience::All,
            groups: GROUPS[0],
            per_page: 6,
            title: TextField::new(TITLE_LIMIT),
            printed: Default::default(),
        }
    }

    fn add(&mut self, path: PathBuf) {
        if !self.own.contains(&path) {
            self.own.push(path);
        }
    }

    fn filled_in(&self) -> (String, Vec<PathBuf>) {
        (self.title.text(), self.own.clone())
    }

    fn ask_where(&self, cx: &mut Context<Self>) {
        if self.audience == Audience::Pupils && cx.reads.0.file.class.pupils.is_empty() {
            return cx.open(ClassPage::new());
        }
        let name = files::slug(&self.title.text());
        cx.ask(
            FileRequest::save(if name.is_empty() { self.puzzle.id() } else { &name }, &["pdf"]),
            WorksheetForm::save,
        );
    }

    fn save(&mut self, output: PathBuf, cx: &mut Context<Self>) {
        let copies = match self.audience {
            Audience::All => Copies::One,
            Audience::Groups => Copies::Groups(self.groups),
            Audience::Pupils => Copies::Pupils(cx.reads.0.file.class.names()),
        };
        let levels = match self.own.is_empty() {
            true => SheetLevels::Generated {
                puzzle: self.puzzle,
                difficulty: self.difficulty,
                seed: cx.jobs.short_seed(),
            },
            false => SheetLevels::Own { paths: self.own.clone(), puzzle: Some(self.puzzle) },
        };
        let title = Some(self.title.text().trim().to_owned()).filter(|title| !title.is_empty());
        let written = FileRequest::written(&output, cx.frame.platform).then_line(teacher::KEYS_LAST);
        let job = WriteWorksheets {
            levels,
            copies,
            per_page: self.per_page.into(),
            title,
            lang: cx.frame.lang,
            output,
        };
        cx.ask(Waiting::start(teacher::WORKSHEETS, job, cx.jobs), |form, _, cx| {
            form.printed = form.filled_in();
            cx.outbox.say(written);
        });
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
        let form = column![2 =>
            form_row(teacher::TITLE, self.title.view(teacher::TITLE_HINT)),
            form_row(teacher::PUZZLE, form::puzzle_buttons(Action::Puzzle, self.puzzle)),
            levels,
            form_row(teacher::OWN, buttons(own.map(|button| button.tip(teacher::OWN_TIP)))),
            form_row(teacher::PER_PAGE, buttons(per_page)),
            form_row(teacher::SHEETS, buttons(audiences)),
            who,
        ];
        sheet(
            teacher::WORKSHEETS,
            form,
            [Button::new(Action::Save, Icon::Disk, assignment::SAVE_PDF).emphasis(Emphasis::Next)],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Puzzle(puzzle) => self.puzzle = puzzle,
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
