//! Setting homework: the class, the tasks, a title, and where the files go.

use super::class::{self, ClassPage};
use super::class_check;
use super::form::{self, TITLE_LIMIT, TeacherAndDisk, USUAL_DIFFICULTY};
use super::paths::{folder_of, free_name, is_level};
use super::waiting::Waiting;
use crate::course::{Step, folder};
use crate::gfx::art::Icon;
use crate::gfx::palette::{NIGHT, PAPER, SILVER};
use crate::gfx::{Font, pt};
use crate::homework::work::TASK_LIMIT;
use crate::homework::{Assign, Assigned, Places, TaskSource, key};
use crate::host::Platform;
use crate::msg;
use crate::puzzles::{Difficulty, Level, LevelKind, PuzzleKind};
use crate::store::files;
use crate::text::{Lang, Message, browser, gradebook, homework, teacher};
use crate::ui::Input;
use crate::ui::course::StepChooser;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use crate::ui::reading::Lent;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Class,
    OneFile,
    Add(LevelKind),
    AddFile,
    AddShown,
    AddStep,
    Difficulty(usize, Difficulty),
    Remove(usize),
    HandOutPlace,
    KeyPlace,
    Create,
}

pub struct HomeworkForm {
    title: TextField,
    tasks: Vec<TaskSource>,
    /// The one that was added last.
    newest: Option<usize>,
    shown: TaskSource,
    is_one_file: bool,
    /// The folders in which the pupils' folder and the key are to be made.
    hand_out_place: PathBuf,
    key_place: PathBuf,
}

/// The level in play, as a task for all.
pub fn shown_task(puzzle: PuzzleKind, level: &Level, lang: Lang) -> TaskSource {
    let title =
        level.localised("title", lang).map_or_else(|| puzzle.name().get(lang).to_owned(), String::from);
    TaskSource::Text { puzzle, level: level.to_text(), title }
}

/// One of each puzzle.
fn usual_tasks() -> Vec<TaskSource> {
    PuzzleKind::ALL.map(|puzzle| TaskSource::Generated(puzzle.into(), USUAL_DIFFICULTY)).into()
}

fn task_line<'a>(index: usize, task: &TaskSource) -> View<'a, Action> {
    let same_for_all = || label(teacher::SAME_FOR_ALL, Font::Small, SILVER);
    let (name, detail) = match task {
        &TaskSource::Generated(kind, difficulty) => {
            let choices = form::difficulty_buttons(|each| Action::Difficulty(index, each), difficulty);
            (kind.name().into(), row_of(0, choices.map(Button::view)))
        }
        TaskSource::File(path) => (Message::text(files::name_of(path)), same_for_all()),
        TaskSource::Text { title, .. } => (Message::text(&**title), same_for_all()),
        TaskSource::Step(files) => {
            (Step::read(files.clone()).map_or_else(|cause| cause, |step| step.title), same_for_all())
        }
    };
    let name = label(Message::text(format!("{}.", index + 1)).then(name), Font::Normal, PAPER);
    let remove = Button::icon(Action::Remove(index), Icon::Minus, teacher::REMOVE_TIP).quiet();
    row![padded(4, 0, name).width(0).wide(), row![4 => detail, remove]]
}

impl HomeworkForm {
    /// The places are the last homework's, or else the teacher's home folder.
    pub fn new(shown: TaskSource, (teacher, disk): Lent<TeacherAndDisk>, platform: Platform) -> HomeworkForm {
        let place = |last: Option<&Path>| {
            let last = if platform == Platform::Desktop { last } else { None };
            let known = last
                .into_iter()
                .chain(disk.folders.home.as_deref())
                .find(|path| disk.storage.is_folder(path));
            known.unwrap_or(&disk.folders.working).to_owned()
        };
        HomeworkForm {
            title: TextField::new(TITLE_LIMIT),
            tasks: usual_tasks(),
            newest: None,
            shown,
            is_one_file: false,
            hand_out_place: place(teacher.file.hand_out.as_deref()),
            key_place: place(teacher.file.recent().first().and_then(|homework| homework.key.parent())),
        }
    }

    fn add(&mut self, task: TaskSource, cx: &mut Context<Self>) {
        if self.tasks.len() == TASK_LIMIT {
            return cx.outbox.refuse(msg!(gradebook::TOO_MANY_TASKS, TASK_LIMIT));
        }
        self.newest = Some(self.tasks.len());
        self.tasks.push(task);
    }

    /// The pupils' folder is a new one, so the key never lies in it.
    fn create(&self, cx: &mut Context<Self>) {
        let title = self.title.text();
        let (teacher, disk) = cx.reads;
        let paths = |name: &str| {
            [self.hand_out_place.join(name), self.key_place.join(format!("{name}.{}", key::EXTENSION))]
        };
        let name =
            if files::slug(&title).is_empty() { homework::HOMEWORK.get(cx.frame.lang) } else { &title };
        let [folder, key] =
            paths(&free_name(name, |name| paths(name).iter().any(|path| disk.storage.may_exist(path))));
        let places = Places { key, folder, is_one_file: self.is_one_file };
        let class = teacher.file.class.clone();
        let tasks = self.tasks.clone();
        let job = Assign { class, tasks, title, seed: cx.jobs.seed(), places: places.clone() };
        cx.ask(Waiting::start(teacher::SET_HOMEWORK, job, cx.jobs), |_, assigned, cx| {
            cx.finish((assigned, places))
        });
    }
}

impl Page for HomeworkForm {
    type Action = Action;
    type Choice = (Assigned, Places);
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;
    /// It says whether a level can be solved, and in how many moves.
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, frame: &FrameInfo) -> View<'a, Action> {
        let files = if self.is_one_file { teacher::ONE_FILE } else { teacher::FILE_EACH };
        let one_file = Button::text(Action::OneFile, files).on(self.is_one_file).tip(teacher::ONE_FILE_TIP);
        let generated =
            |kind: LevelKind| Button::text(Action::Add(kind), kind.name()).tip(teacher::GENERATED_TIP);
        let own = [
            Button::text(Action::AddFile, teacher::LEVEL_FILE).tip(teacher::LEVEL_FILE_TIP),
            Button::text(Action::AddShown, teacher::SHOWN_LEVEL).tip(teacher::SHOWN_LEVEL_TIP),
            Button::text(Action::AddStep, teacher::STEP).tip(teacher::STEP_TIP),
        ];
        let tasks = &self.tasks;
        let lines = list(tasks.len(), self.newest, |index| task_line(index, &tasks[index]));
        let place = |name, action, folder: &Path, tip| {
            form_row(name, form::folder_button(action, Some(folder)).tip(tip).view())
        };
        let places = match frame.platform {
            Platform::Desktop => vec![
                place(teacher::FILES_IN, Action::HandOutPlace, &self.hand_out_place, teacher::FILES_IN_TIP),
                place(teacher::KEY_IN, Action::KeyPlace, &self.key_place, teacher::KEY_IN_TIP),
            ],
            Platform::Browser => vec![small_print(browser::SET_AS_ARCHIVE)],
        };
        let form = column![2 =>
            form_row(teacher::CLASS, row![class::button(Action::Class, teacher), one_file]),
            form_row(teacher::TITLE, self.title.view(teacher::TITLE_HINT)),
            form_row(teacher::ADD_TASK, column![buttons(LevelKind::all().map(generated)), buttons(own)]),
            well(NIGHT, pt(1, 1), lines),
            places,
        ];
        let create = Button::text(Action::Create, teacher::CREATE).tip(teacher::CREATE_TIP);
        sheet(teacher::SET_HOMEWORK, form, [create.next_if(!teacher.file.class.pupils.is_empty())])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::OneFile => self.is_one_file ^= true,
            Action::Add(kind) => self.add(TaskSource::Generated(kind, USUAL_DIFFICULTY), cx),
            Action::AddFile => cx.ask(FileRequest::file(teacher::LEVEL_FILE, &["txt"]), |form, path, cx| {
                form.add(TaskSource::File(path), cx)
            }),
            Action::AddShown => self.add(self.shown.clone(), cx),
            Action::AddStep => {
                cx.ask(StepChooser::new(None), |form, step, cx| form.add(TaskSource::Step(step.files), cx))
            }
            Action::Difficulty(index, chosen) => {
                if let TaskSource::Generated(_, difficulty) = &mut self.tasks[index] {
                    *difficulty = chosen;
                }
            }
            Action::Remove(index) => _ = self.tasks.remove(index),
            Action::HandOutPlace => {
                let request =
                    FileRequest::folder(teacher::HAND_OUT_PLACE).starting_in(Some(&self.hand_out_place));
                cx.ask(request, |form, path, cx| form.hand_out_place = folder_of(&path, cx.reads.1.storage));
            }
            Action::KeyPlace => {
                let request = FileRequest::folder(teacher::KEY_PLACE).starting_in(Some(&self.key_place));
                cx.ask(request, |form, path, cx| form.key_place = folder_of(&path, cx.reads.1.storage));
            }
            Action::Create if !cx.reads.0.file.class.pupils.is_empty() => self.create(cx),
            Action::Class | Action::Create => cx.open(ClassPage::new()),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        class_check::take_pasted(input, class::replace, cx) || self.title.input(input, cx.outbox)
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Create)
    }

    fn cancel(&mut self, cx: &mut Context<Self>) {
        form::leave(self.tasks != usual_tasks() || !self.title.text().is_empty(), cx);
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        let storage = cx.reads.1.storage;
        if !folder::folders_at(storage, path).is_empty() {
            match folder::ladder_at(storage, path) {
                Ok(ladder) => {
                    ladder.steps.iter().for_each(|step| self.add(TaskSource::Step(step.files.clone()), cx))
                }
                Err(cause) => cx.outbox.refuse(cause),
            }
        } else if storage.is_folder(path) {
            if cx.frame.platform == Platform::Desktop {
                self.hand_out_place = folder_of(path, storage);
            }
        } else if is_level(path, storage) {
            self.add(TaskSource::File(path.to_owned()), cx);
        } else {
            class_check::read_file(path, class::replace, cx);
        }
        true
    }

    fn status(&self) -> Message {
        teacher::HOMEWORK_STATUS.into()
    }
}
