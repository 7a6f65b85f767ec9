//! Choosing a folder of programs to judge.

use super::class::{self, ClassPage};
use super::class_check::{self, EXTENSIONS};
use super::form::{self, TeacherAndDisk};
use super::results::Results;
use super::waiting::Waiting;
use crate::course::Step;
use crate::gfx::art::Icon;
use crate::judge::JudgePath;
use crate::judge::programs::Language;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::files;
use crate::text::{Message, judge, teacher};
use crate::ui::course::StepChooser;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::{FileRequest, Question};
use crate::ui::reading::Lent;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Puzzle(PuzzleKind),
    Step,
    Folder,
    Class,
    UseClass,
    Starter,
    Judge,
}

pub struct JudgingForm {
    puzzle: PuzzleKind,
    /// In place of the whole assignment.
    step: Option<Step>,
    is_sandboxed: bool,
    path: Option<PathBuf>,
    uses_class: bool,
    /// Code that the pupils were given.
    starters: Vec<PathBuf>,
}

impl JudgingForm {
    pub fn new(puzzle: PuzzleKind, is_sandboxed: bool) -> JudgingForm {
        JudgingForm { puzzle, step: None, is_sandboxed, path: None, uses_class: false, starters: Vec::new() }
    }

    /// Nothing runs before the teacher has read whether there is a sandbox.
    fn ask_to_judge(&self, path: PathBuf, cx: &mut Context<Self>) {
        let rights = if self.is_sandboxed { teacher::SANDBOXED } else { judge::NO_SANDBOX };
        let words = msg!(teacher::RUN_THEM, files::name_of(&path)).then(rights);
        cx.ask(Question::confirm(words, path).unhurried(cx.frame.now), JudgingForm::judge);
    }

    fn judge(&mut self, path: PathBuf, cx: &mut Context<Self>) {
        let class = self.uses_class.then(|| cx.reads.0.file.class.clone());
        let job = JudgePath {
            puzzle: self.puzzle,
            step: self.step.as_ref().map(|step| step.files.clone()),
            path: path.clone(),
            class,
            handed_out: self.starters.clone(),
        };
        cx.ask(Waiting::start(teacher::JUDGE_PROGRAMS, job, cx.jobs), |form, results, cx| {
            cx.open(Results::new(form.puzzle, path, results, cx.frame.lang))
        });
    }
}

impl Page for JudgingForm {
    type Action = Action;
    type Choice = ();
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;
    /// A failed check shows a solution.
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, _: &FrameInfo) -> View<'a, Action> {
        let folder = form::folder_button(Action::Folder, self.path.as_deref()).next_if(self.path.is_none());
        let switch = Button::text(
            Action::UseClass,
            if self.uses_class { teacher::WITH_CLASS } else { teacher::WITHOUT_CLASS },
        );
        let class = self.uses_class.then(|| class::button(Action::Class, teacher));
        let starter = match &self.starters[..] {
            [] => Button::new(Action::Starter, Icon::File, teacher::CHOOSE_STARTER),
            starters => form::files_button(Action::Starter, starters),
        };
        let task = self.step.as_ref().map_or(teacher::WHOLE_ASSIGNMENT.into(), |step| step.title.clone());
        let form = column![2 =>
            form_row(teacher::PUZZLE, form::puzzle_buttons(Action::Puzzle, self.puzzle)),
            form_row(teacher::TASK, Button::text(Action::Step, task).tip(teacher::JUDGE_STEP_TIP).view()),
            form_row(teacher::FOLDER, folder.view()),
            form_row(teacher::CLASS, row![switch.on(self.uses_class).tip(teacher::WITH_CLASS_TIP), class]),
            form_row(teacher::STARTER, starter.tip(teacher::STARTER_TIP).view()),
            padded(0, 8, paragraph(teacher::ABOUT_JUDGING)),
        ];
        sheet(
            teacher::JUDGE_PROGRAMS,
            form,
            [Button::new(Action::Judge, Icon::Play, teacher::JUDGE).next_if(self.path.is_some())],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let lacks_class = self.uses_class && cx.reads.0.file.class.pupils.is_empty();
        match (action, self.path.clone()) {
            (Action::Puzzle(puzzle), _) => {
                self.puzzle = puzzle;
                self.step = None;
            }
            (Action::Step, _) => cx.ask(StepChooser::new(Some(self.puzzle)), |form, step, _| {
                form.puzzle = step.puzzle;
                form.step = Some(step);
            }),
            (Action::UseClass, _) => self.uses_class ^= true,
            (Action::Class, _) => cx.open(ClassPage::new()),
            (Action::Starter, _) if self.starters.is_empty() => {
                cx.ask(FileRequest::folder(teacher::CHOOSE_STARTER), |form, path, _| form.starters.push(path))
            }
            (Action::Starter, _) => self.starters.clear(),
            (Action::Judge, Some(_)) if lacks_class => cx.open(ClassPage::new()),
            (Action::Judge, Some(path)) => self.ask_to_judge(path, cx),
            (Action::Folder | Action::Judge, path) => {
                let request = FileRequest::folder(teacher::PROGRAMS_FOLDER).starting_in(path.as_deref());
                cx.ask(request, |form, path, _| form.path = Some(path));
            }
        }
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Judge)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        if EXTENSIONS.iter().any(|extension| files::has_extension(path, extension))
            && Language::of(path).is_none()
        {
            self.uses_class = true;
            class_check::read_file(path, class::replace, cx);
        } else {
            self.path = Some(cx.reads.1.storage.absolute(path));
        }
        true
    }

    fn status(&self) -> Message {
        teacher::JUDGING_STATUS.into()
    }
}
