//! A window's place for one homework: opening, resuming, handing in and closing it.

use super::hand_in_folder;
use super::key::HomeworkKey;
use super::last_homework::LastHomework;
use super::level_task::LevelTask;
use super::open_homework::{HandInState, OpenHomework, spare_path};
use super::task::Task;
use super::work::Work;
use crate::host::{Host, Platform};
use crate::store::code::{Code, CodeChange};
use crate::store::stored::Stored;
use crate::store::{AutoSaved, FileNews, Saver};
use crate::text::Message;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub struct HomeworkSlot {
    host: Rc<dyn Host>,
    /// The lab's. A browser's holds a copy of each last download, to tell whether more has been done since.
    hand_in_folder: Option<PathBuf>,
    /// It stays open whoever plays.
    open: Option<OpenHomework>,
    last: AutoSaved<LastHomework>,
    /// What was closed while it could not be written. Opening its file again brings it back.
    unsaved: Vec<Work>,
}

impl HomeworkSlot {
    pub fn new(host: Rc<dyn Host>, labs_folder: Option<PathBuf>) -> HomeworkSlot {
        let hand_in_folder = match host.platform() {
            Platform::Desktop => labs_folder,
            Platform::Browser => Some(host.folders().data.join("downloaded")),
        };
        HomeworkSlot { host, hand_in_folder, open: None, last: AutoSaved::default(), unsaved: Vec::new() }
    }

    /// From now on, what is left open resumes at the next start.
    pub fn start_remembering(&mut self, saver: &mut Saver) {
        self.last = AutoSaved::open(saver, Some(self.host.folders().config.join("unfinished.txt")));
        self.remember_open();
    }

    fn remember_open(&mut self) {
        if let Some(open) = &self.open {
            self.last.set(LastHomework(Some(open.paths().clone())));
        }
    }

    pub fn get(&self) -> Option<&OpenHomework> {
        self.open.as_ref()
    }

    pub fn work(&self) -> Option<&Work> {
        self.get().map(OpenHomework::work)
    }

    /// With what other windows and desks have saved meanwhile.
    pub fn latest(&self) -> Option<Work> {
        self.get().map(|open| open.latest(self.host.storage()))
    }

    /// The file that was open when the program ended and what it holds, or why that cannot be had.
    pub fn find_last(&mut self) -> Option<Result<(PathBuf, Work), Message>> {
        let paths = self.last.0.clone()?;
        let found = OpenHomework::find(&paths, self.host.storage());
        if found.is_err() {
            self.last.set(LastHomework(None));
        }
        Some(found.map(|work| (paths.file, work)))
    }

    /// The file in which a pupil goes on with the one file of a whole class: beside that, or else in the
    /// game's own folder. One that is there already is taken up.
    pub fn own_file(
        &self,
        class_file: &Path,
        class: &HomeworkKey,
        pupil: usize,
    ) -> Result<(PathBuf, Work), Message> {
        let work = class.work_of(&class.pupils[pupil])?;
        let storage = self.host.storage();
        let beside = class_file.with_file_name(work.own_file_name());
        let open_or_make = |path: &Path| {
            if storage.may_exist(path) {
                return Work::open(storage, path).ok().filter(|stored| stored.is_copy_of(&work));
            }
            storage.write(path, work.to_text().as_bytes()).ok()?;
            storage.share(path);
            Some(work.clone())
        };
        if self.host.platform() == Platform::Browser {
            return Ok((beside, work));
        }
        if let Some(stored) = open_or_make(&beside) {
            return Ok((beside, stored));
        }
        let spare = spare_path(&self.host.folders().data, &work);
        if let Some(folder) = spare.parent() {
            // If that fails, saving says so.
            let _ = storage.prepare_folder(folder);
        }
        let stored = open_or_make(&spare).unwrap_or(work);
        Ok((spare, stored))
    }

    /// Takes the place of any other homework. `stored` is what the file holds.
    pub fn open(&mut self, file: PathBuf, stored: Work, saver: &mut Saver) -> FileNews {
        // It may be the same file again, read before the latest moves reached it, or another copy.
        let earlier = self.work().cloned();
        let news = self.close(saver).map(|(_, news)| news).unwrap_or_default();
        let mut open = OpenHomework::open(file, stored, saver, &*self.host);
        for work in self.unsaved.iter().chain(&earlier) {
            open.take_over(work);
        }
        if let Some(folder) = &self.hand_in_folder {
            open.look_for_hand_in(folder, self.host.storage());
        }
        self.open = Some(open);
        self.remember_open();
        news
    }

    /// Adds what a browser's other tabs have done.
    pub fn take_over_latest(&mut self) {
        if let Some(open) = &mut self.open {
            open.take_over(&open.latest(self.host.storage()));
        }
    }

    pub fn set_task(&mut self, index: usize, task: LevelTask) {
        if let Some(open) = &mut self.open {
            open.set_task(index, Task::Level(task));
        }
    }

    pub fn change_code(&mut self, index: usize, change: CodeChange) {
        if let Some(open) = &mut self.open
            && let Some(Task::Step(task)) = open.work().tasks.get(index)
        {
            let mut code = Code::clone(&task.code);
            code.change(change);
            open.set_task(index, Task::Step(task.with_code(code)));
        }
    }

    /// Makes it the task that resumes.
    pub fn turn_to(&mut self, index: usize) {
        if let Some(open) = &mut self.open {
            open.turn_to(index);
        }
    }

    /// Whether the hand-in folder has the open homework, if there are both.
    pub fn hand_in_state(&self) -> Option<HandInState> {
        Some(self.get()?.hand_in_state(self.hand_in_folder.as_ref()?))
    }

    /// Whether leaving now would keep some of the work from the teacher.
    pub fn is_hand_in_due(&self) -> bool {
        self.hand_in_state().is_some_and(|state| state != HandInState::Current)
            && self.work().is_some_and(Work::is_begun)
    }

    /// Copies the open homework into the hand-in folder, if there are both. Waits for the disk.
    pub fn hand_in(&mut self, saver: &mut Saver) -> Option<Result<PathBuf, Message>> {
        self.flush(saver);
        Some(self.open.as_mut()?.hand_in(self.hand_in_folder.as_ref()?, &*self.host))
    }

    /// What has been handed in once is brought up to date unasked. A download cannot be.
    pub fn renew_hand_in(&mut self, saver: &mut Saver) -> Result<(), Message> {
        if self.host.platform() == Platform::Desktop && self.hand_in_state() == Some(HandInState::Outdated) {
            self.hand_in(saver).transpose()?;
        }
        Ok(())
    }

    /// Hands in what could not be, while the lab's folder was out of reach.
    pub fn send_waiting(&self) {
        if let (Some(folder), Platform::Desktop) = (&self.hand_in_folder, self.host.platform()) {
            hand_in_folder::send_waiting(folder, &*self.host);
        }
    }

    /// Waits for the disk. Returns the file that has the work, and the alerts that no longer hold.
    pub fn close(&mut self, saver: &mut Saver) -> Option<(PathBuf, FileNews)> {
        self.get()?;
        self.flush(saver);
        let open = self.open.take()?;
        if self.last.0.as_ref() == Some(open.paths()) {
            self.last.set(LastHomework(None));
        }
        if !open.is_saved() {
            self.unsaved.push(open.work().clone());
        }
        Some((open.place().to_owned(), open.close()))
    }

    pub fn update(&mut self, news: &mut FileNews) {
        self.last.take_late_read();
        if let Some(open) = &mut self.open {
            open.update_spare(self.host.storage());
            open.tell(news);
        }
    }

    /// Tries once more to write everything, the spare copy too if that turns out to be needed.
    pub fn flush(&mut self, saver: &mut Saver) {
        saver.flush();
        if let Some(open) = &mut self.open {
            open.update_spare(self.host.storage());
            saver.flush();
        }
    }
}
