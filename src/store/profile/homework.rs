//! The profile's open homework and unsolved exercises, and the help that they withhold.

use super::Profile;
use crate::game::help::{HelpRule, Unfinished, board_of_level};
use crate::host::Platform;
use crate::store::hand_in_folder;
use crate::store::open_homework::{HandInState, OpenHomework};
use crate::store::saver::FileNews;
use crate::store::work::Work;
use crate::text::Message;
use std::path::PathBuf;

impl Profile {
    /// Whatever could give an answer away asks this first.
    pub fn help(&self) -> HelpRule {
        HelpRule::new(self.lab.is_test_mode, self.is_homework_open(), self.unfinished())
    }

    /// In this window, or in another of this computer.
    pub fn is_homework_open(&self) -> bool {
        let stored = &self.unfinished().homework;
        self.homework.is_some() || stored.is_some() && *stored != self.passed_over
    }

    pub fn pass_over_homework(&mut self) {
        self.passed_over = self.unfinished().homework.clone();
    }

    pub fn unfinished(&self) -> &Unfinished {
        &self.unfinished.value
    }

    /// Nothing is written unless it changes.
    pub fn change_unfinished<T>(&mut self, change: impl FnOnce(&mut Unfinished) -> T) -> T {
        let mut changed = self.unfinished().clone();
        let result = change(&mut changed);
        if changed != *self.unfinished() {
            self.unfinished.change(|unfinished| *unfinished = changed);
        }
        result
    }

    /// Learns of the exercises and the homework that other windows have opened or closed.
    pub fn reread_unfinished(&mut self) {
        self.unfinished.file.read_again(&*self.host);
        self.unfinished.take_late_read();
        // What was closed in another window is still open while it is open here.
        if let Some(paths) = self.homework.as_ref().map(|homework| homework.paths().clone()) {
            self.change_unfinished(|unfinished| _ = unfinished.homework.get_or_insert(paths));
        }
    }

    pub fn homework(&self) -> Option<&OpenHomework> {
        self.homework.as_ref()
    }

    pub fn homework_mut(&mut self) -> Option<&mut OpenHomework> {
        self.homework.as_mut()
    }

    /// `stored` is what the file holds. Any other homework must have been closed.
    pub fn open_homework(&mut self, file: PathBuf, stored: Work) {
        let data = self.host.folders().data.clone();
        let mut homework = OpenHomework::open(file, stored, &data, &mut self.saver, &*self.host);
        self.unsaved_homework.iter().for_each(|work| homework.take_over(work));
        if let Some(folder) = self.hand_in_folder() {
            homework.look_for_hand_in(&folder, self.host.storage());
        }
        self.passed_over = None;
        self.change_unfinished(|unfinished| {
            unfinished.homework = Some(homework.paths().clone());
            for task in &homework.work().tasks {
                let board = board_of_level(task.puzzle(), task.level());
                if task.is_perfect() { unfinished.release(board) } else { unfinished.guard(board) }
            }
        });
        self.homework = Some(homework);
    }

    /// The lab's. A browser's holds a copy of each last download, to tell whether more has been done since.
    fn hand_in_folder(&self) -> Option<PathBuf> {
        match self.host.platform() {
            Platform::Desktop => self.lab.hand_in_folder.clone(),
            Platform::Browser => Some(self.host.folders().data.join("downloaded")),
        }
    }

    /// Whether the hand-in folder has the open homework, if there are both.
    pub fn hand_in_state(&self) -> Option<HandInState> {
        Some(self.homework.as_ref()?.hand_in_state(&self.hand_in_folder()?))
    }

    /// Copies the open homework into the hand-in folder, if there are both. Waits for the disk.
    pub fn hand_in(&mut self) -> Option<Result<PathBuf, Message>> {
        self.flush();
        let folder = self.hand_in_folder()?;
        Some(self.homework.as_mut()?.hand_in(&folder, &*self.host))
    }

    /// Hands in what could not be, while the folder was out of reach.
    pub(super) fn send_waiting_hand_ins(&self) {
        if let Some(folder) = &self.lab.hand_in_folder {
            hand_in_folder::send_waiting(folder, &*self.host);
        }
    }

    /// The file that was open when the program ended and what it holds, or why that cannot be had.
    pub fn take_last_homework(&mut self) -> Option<Result<(PathBuf, Work), Message>> {
        let paths = self.unfinished().homework.clone()?;
        let found = OpenHomework::find(&paths, self.host.storage());
        if found.is_err() {
            self.change_unfinished(|unfinished| unfinished.homework = None);
        }
        Some(found.map(|work| (paths.file, work)))
    }

    /// Waits for the disk. Returns the file that has the work, and the alerts that no longer hold.
    pub fn close_homework(&mut self) -> Option<(PathBuf, FileNews)> {
        self.homework.as_ref()?;
        self.flush();
        let (homework, mut news) = (self.homework.take()?, FileNews::default());
        self.change_unfinished(|unfinished| unfinished.homework.take_if(|paths| paths == homework.paths()));
        let place = homework.place().to_owned();
        self.unsaved_homework.extend((!homework.is_saved()).then(|| homework.work().clone()));
        homework.close(&mut news);
        Some((place, news))
    }
}
