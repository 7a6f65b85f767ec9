//! Setting homework: the class, the tasks, a title, and where the files go.

use super::class::{self, ClassPage};
use super::form::{self, TITLE_LIMIT};
use super::gradebook::GradebookPage;
use super::hand_out::{HandOut, OpenGradebook};
use super::paths::{Chosen, folder_of, free_name};
use super::tasks::{Edit, Tasks, is_level};
use super::waiting::wait_for;
use crate::gfx::Font;
use crate::gfx::palette::PAPER;
use crate::homework::{Assign, Assigned, Places, TaskSource};
use crate::host::Platform;
use crate::store::teacher_file::RecentHomework;
use crate::store::{Profile, files, key};
use crate::text::{Message, browser, homework, teacher as text};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, TextField, Ui};
use crate::ui::{Input, Key};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Class,
    OneFile,
    Task(Edit),
    HandOutPlace,
    KeyPlace,
    Create,
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Action {
        Action::Task(edit)
    }
}

/// The folder in which something new is to be made.
struct Place {
    folder: PathBuf,
    chosen: Chosen,
}

pub struct HomeworkForm {
    title: TextField,
    tasks: Tasks,
    is_one_file: bool,
    hand_out: Place,
    key: Place,
}

impl HomeworkForm {
    /// The places are the last homework's, or else the teacher's home folder.
    pub fn new(shown: TaskSource, cx: &mut PageContext) -> HomeworkForm {
        class::assume_lab_names(cx);
        let (last, folders) = (cx.profile.teacher(), cx.host.folders());
        let place = |last: Option<&Path>| {
            let known = last
                .filter(|_| cx.host.platform() == Platform::Desktop)
                .into_iter()
                .chain(folders.home.as_deref())
                .find(|path| cx.host.storage().is_folder(path));
            Place { folder: known.unwrap_or(&folders.working).to_owned(), chosen: Chosen::default() }
        };
        HomeworkForm {
            title: TextField::new(TITLE_LIMIT),
            tasks: Tasks::new(shown),
            is_one_file: false,
            hand_out: place(last.hand_out.as_deref()),
            key: place(last.recent().first().and_then(|homework| homework.key.parent())),
        }
    }

    /// The pupils' folder is a new one, so the key never lies in it.
    fn create(&self, cx: &mut PageContext) {
        let (title, storage) = (self.title.text(), cx.host.storage());
        let paths = |name: &str| {
            [self.hand_out.folder.join(name), self.key.folder.join(format!("{name}.{}", key::EXTENSION))]
        };
        let name =
            if files::slug(&title).is_empty() { homework::HOMEWORK.get(cx.frame.lang) } else { &title };
        let [folder, key] =
            paths(&free_name(name, |name| paths(name).iter().any(|path| storage.may_exist(path))));
        let (class, tasks) = (cx.profile.teacher().class.clone(), self.tasks.list.clone());
        let places = Places { key, folder, is_one_file: self.is_one_file };
        let job = Assign { class, tasks, title, seed: cx.host.seed(), places: places.clone() };
        wait_for(cx, text::SET_HOMEWORK, job, |assigned: Assigned, cx| {
            cx.close();
            // Work is expected in the lab's folder, or else in the very files that are handed out.
            let folder = cx.profile.lab().hand_in_folder.clone().unwrap_or_else(|| places.folder.clone());
            let homework =
                RecentHomework { title: assigned.key.title.clone(), key: places.key.clone(), folder };
            cx.profile.change_teacher(|file| file.hand_out = places.folder.parent().map(PathBuf::from));
            let is_remembered = cx.profile.remember_homework(&homework);
            let open: OpenGradebook = Box::new(move |cx| {
                cx.push(GradebookPage::new(homework.key.clone(), vec![homework.folder.clone()], cx))
            });
            let mut page = HandOut::new(assigned, places, Some(open), cx);
            if !is_remembered && cx.host.platform() == Platform::Desktop {
                page.warn(text::SHARED_COMPUTER.into());
            }
            cx.push(page);
        });
    }
}

impl Page for HomeworkForm {
    type Action = Action;

    const IS_OPAQUE: bool = true;
    /// It says whether a level can be solved, and in how many moves.
    const GIVES_HELP: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut inside = form::sheet(ui, text::SET_HOMEWORK, Action::Close);
        let mut class = form::row(ui, &mut inside, text::CLASS);
        let files = if self.is_one_file { text::ONE_FILE } else { text::FILE_EACH };
        let one_file = class.cut_right(140);
        class::button(ui, class, Action::Class, profile);
        ui.button(
            one_file,
            Button::text(Action::OneFile, files).on(self.is_one_file).tip(text::ONE_FILE_TIP),
        );
        let title = form::row(ui, &mut inside, text::TITLE);
        form::field(ui, title, &mut self.title, text::TITLE_HINT);
        let mut foot = inside.cut_bottom(2 * ROW + 2);
        inside.cut_bottom(4);
        self.tasks.draw(ui, inside);
        let create = foot.cut_right(140);
        foot.cut_right(4);
        for (name, action, place, tip) in [
            (text::FILES_IN, Action::HandOutPlace, &self.hand_out, text::FILES_IN_TIP),
            (text::KEY_IN, Action::KeyPlace, &self.key, text::KEY_IN_TIP),
        ] {
            if ui.platform == Platform::Desktop {
                let row = form::row(ui, &mut foot, name);
                ui.button(row, form::folder_button(action, row, Some(&place.folder)).tip(tip));
            }
        }
        if ui.platform == Platform::Browser {
            ui.picture.paragraph(foot.pad(0, 4), browser::SET_AS_ARCHIVE.get(ui.lang), Font::Small, PAPER);
        }
        let emphasis =
            if profile.teacher().class.pupils.is_empty() { Emphasis::Plain } else { Emphasis::Next };
        ui.button(
            create,
            Button::text(Action::Create, text::CREATE).emphasis(emphasis).tip(text::CREATE_TIP),
        );
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => form::leave(self.tasks.is_changed() || !self.title.text().is_empty(), cx),
            Action::OneFile => self.is_one_file ^= true,
            Action::Task(edit) => self.tasks.edit(edit, cx),
            Action::HandOutPlace => {
                self.hand_out.chosen.ask_for_folder(cx, text::HAND_OUT_PLACE, Some(&self.hand_out.folder))
            }
            Action::KeyPlace => self.key.chosen.ask_for_folder(cx, text::KEY_PLACE, Some(&self.key.folder)),
            Action::Create if !cx.profile.teacher().class.pupils.is_empty() => self.create(cx),
            Action::Class | Action::Create => cx.push(ClassPage::new()),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if input.key() == Some(Key::Escape) {
            self.act(Action::Close, cx);
            return true;
        } else if form::is_enter(input) {
            self.act(Action::Create, cx);
            return true;
        }
        class::take_pasted(input, cx)
            || self.title.input(input, cx.outbox)
            || self.tasks.scroll.bar.input(input)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        if cx.host.storage().is_folder(path) {
            if cx.host.platform() == Platform::Desktop {
                self.hand_out.folder = folder_of(path, cx.host);
            }
        } else if is_level(path, cx) {
            self.tasks.add(TaskSource::File(path.to_owned()), cx);
        } else {
            class::read_file(path, cx);
        }
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        self.tasks.update(cx);
        for place in [&mut self.hand_out, &mut self.key] {
            if let Some(path) = place.chosen.take() {
                place.folder = folder_of(&path, cx.host);
            }
        }
    }

    fn status(&self) -> Message {
        text::HOMEWORK_STATUS.into()
    }
}
