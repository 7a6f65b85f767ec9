//! What to do with homework that has just been set, or given to late pupils.

use super::form::TeacherAndDisk;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::homework::{Assigned, Places, key, work};
use crate::host::Platform;
use crate::msg;
use crate::store::files;
use crate::store::table::first_few;
use crate::text::{Message, browser, teacher, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use crate::ui::reading::Lent;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Gradebook,
    DownloadFiles,
    DownloadKey,
    Done,
}

pub struct OpenGradebook;

/// No button has the focus at first, so that an Enter too many does not take away where the files are.
pub struct HandOut {
    /// What to do with the folder or the one file.
    step: Message,
    handed_out: PathBuf,
    key: PathBuf,
    /// Whether it has just been set, and its gradebook is not open under this page.
    is_new: bool,
    platform: Platform,
    /// A browser has downloaded only the key so far, and the page stays until the pupils' files have followed.
    is_download_due: bool,
    warnings: Vec<Message>,
}

impl HandOut {
    pub fn new(assigned: Assigned, places: Places, platform: Platform) -> HandOut {
        let count = assigned.new_pupils;
        let is_new = count == assigned.key.pupils.len();
        let step = match &assigned.class_file {
            Some(_) => msg!(teacher::HAND_OUT_ONE, count),
            None if is_new => msg!(teacher::HAND_OUT_THIS, count),
            None => msg!(teacher::HAND_OUT_LATE, first_few(assigned.new_names(), count, 2)),
        };
        let is_download_due = platform == Platform::Browser;
        let all_files = if is_download_due { files::archive_of(&places.key) } else { places.folder };
        HandOut {
            step,
            handed_out: assigned.class_file.unwrap_or(all_files),
            key: places.key,
            is_new,
            platform,
            is_download_due,
            warnings: assigned.warnings,
        }
    }

    fn instruction<'a>(&self, badge: Icon, step: Message, path: &Path) -> View<'a, Action> {
        let shown = match self.platform {
            Platform::Browser => files::name_of(path),
            Platform::Desktop => path.to_string_lossy().into_owned(),
        };
        let place = well(NIGHT, pt(5, 4), text(Message::text(shown), Font::Normal, YELLOW));
        row![2 => column![icon(badge, 2)], column![4 => paragraph(step), place]]
    }
}

fn download(path: &Path, cx: &mut Context<HandOut>) {
    let bytes = files::read_bytes(cx.reads.1.storage, path, usize::MAX).map_err(Message::from);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension =
        [key::EXTENSION, work::EXTENSION].into_iter().find(|each| files::has_extension(path, each));
    cx.open(FileRequest::save(&stem, &[extension.unwrap_or("zip")]).writing(move |_| bytes.clone()));
}

impl Page for HandOut {
    type Action = Action;
    type Choice = OpenGradebook;
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, _: &FrameInfo) -> View<'a, Action> {
        let is_browser = self.platform == Platform::Browser;
        let is_forgotten = self.is_new && !is_browser && teacher.file.homework_of(&self.key).is_none();
        let warnings =
            is_forgotten.then(|| teacher::SHARED_COMPUTER.into()).into_iter().chain(self.warnings.clone());
        let contents = column![10 =>
            self.instruction(Icon::Folder, self.step.clone(), &self.handed_out),
            self.instruction(Icon::File, teacher::KEEP_THIS.into(), &self.key),
            Vec::from_iter(warnings.map(|warning| row![icon(Icon::Warning, 1).width(40), small_print(warning)])),
        ];
        let is_done = !self.is_download_due;
        let files = Button::new(Action::DownloadFiles, Icon::Disk, browser::DOWNLOAD_FILES);
        let foot = [
            is_browser.then(|| if is_done { files } else { files.emphasis(Emphasis::Next) }),
            is_browser.then(|| Button::new(Action::DownloadKey, Icon::Disk, browser::KEY_AGAIN)),
            (self.is_new && is_done)
                .then(|| Button::new(Action::Gradebook, Icon::Trophy, teacher::GRADEBOOK)),
            is_done.then(|| Button::new(Action::Done, Icon::Tick, ui::DONE).emphasis(Emphasis::Next)),
        ];
        sheet(teacher::READY, contents, foot.into_iter().flatten())
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Gradebook => cx.finish(OpenGradebook),
            Action::DownloadFiles => {
                self.is_download_due = false;
                download(&self.handed_out, cx);
            }
            Action::DownloadKey => download(&self.key, cx),
            Action::Done => cx.close(),
        }
    }

    fn cancel(&mut self, cx: &mut Context<Self>) {
        self.act(if self.is_download_due { Action::DownloadFiles } else { Action::Done }, cx);
    }

    fn status(&self) -> Message {
        if self.is_download_due { browser::KEY_DOWNLOADED } else { teacher::READY_STATUS }.into()
    }
}
