//! What to do with homework that has just been set, or given to late pupils.

use super::form::TeacherAndDisk;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::homework::{Assigned, Places};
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
    Download,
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
    /// In a browser, the download that holds the folder and the key.
    archive: Option<PathBuf>,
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
        let archive = (platform == Platform::Browser).then(|| files::archive_of(&places.key));
        let unpack = archive.iter().map(|archive| msg!(browser::UNPACK, files::name_of(archive)));
        let warnings = unpack.chain(assigned.warnings).collect();
        HandOut {
            step,
            handed_out: assigned.class_file.unwrap_or(places.folder),
            key: places.key,
            is_new,
            archive,
            warnings,
        }
    }

    fn instruction<'a>(&self, badge: Icon, step: Message, path: &Path) -> View<'a, Action> {
        let shown = match &self.archive {
            Some(archive) => {
                let inside = archive.parent().and_then(|downloads| path.strip_prefix(downloads).ok());
                format!("{}/{}", files::name_of(archive), inside.unwrap_or(path).display())
            }
            None => path.to_string_lossy().into_owned(),
        };
        let place = well(NIGHT, pt(5, 4), text(Message::text(shown), Font::Normal, YELLOW));
        row![2 => column![icon(badge, 2)], column![4 => paragraph(step), place]]
    }
}

impl Page for HandOut {
    type Action = Action;
    type Choice = OpenGradebook;
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, _: &FrameInfo) -> View<'a, Action> {
        let is_forgotten =
            self.is_new && self.archive.is_none() && teacher.file.homework_of(&self.key).is_none();
        let warnings =
            is_forgotten.then(|| teacher::SHARED_COMPUTER.into()).into_iter().chain(self.warnings.clone());
        let contents = column![10 =>
            self.instruction(Icon::Folder, self.step.clone(), &self.handed_out),
            self.instruction(Icon::File, teacher::KEEP_THIS.into(), &self.key),
            Vec::from_iter(warnings.map(|warning| row![icon(Icon::Warning, 1).width(40), small_print(warning)])),
        ];
        let foot = [
            self.is_new.then(|| Button::new(Action::Gradebook, Icon::Trophy, teacher::GRADEBOOK)),
            self.archive.as_ref().map(|_| Button::new(Action::Download, Icon::Disk, browser::DOWNLOAD_AGAIN)),
            Some(Button::new(Action::Done, Icon::Tick, ui::DONE).emphasis(Emphasis::Next)),
        ];
        sheet(teacher::READY, contents, foot.into_iter().flatten())
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, &self.archive) {
            (Action::Gradebook, _) => cx.finish(OpenGradebook),
            (Action::Download, Some(archive)) => {
                let bytes = files::read_bytes(cx.reads.1.storage, archive, usize::MAX).map_err(Message::from);
                let stem = archive.file_stem().unwrap_or_default().to_string_lossy();
                cx.open(FileRequest::save(&stem, &["zip"]).writing(move |_| bytes.clone()));
            }
            _ => cx.close(),
        }
    }

    fn status(&self) -> Message {
        teacher::READY_STATUS.into()
    }
}
