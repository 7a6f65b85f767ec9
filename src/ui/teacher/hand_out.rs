//! What to do with homework that has just been set.

use super::form;
use super::gradebook::{GradebookPage, remember};
use crate::gfx::art::Icon;
use crate::gfx::font::ending;
use crate::gfx::palette::*;
use crate::gfx::{Font, TILE};
use crate::homework::Assigned;
use crate::host::Platform;
use crate::msg;
use crate::store::teacher_file::RecentHomework;
use crate::store::{Profile, files};
use crate::text::{Message, browser, teacher as text};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, Ui, draw_well};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Gradebook,
    Download,
    Done,
}

/// No button has the focus at first, so that an Enter too many does not take away where the files are.
pub struct HandOut {
    folder: PathBuf,
    homework: RecentHomework,
    /// In a browser, the download that holds the folder and the key.
    archive: Option<PathBuf>,
    pupils: usize,
    warnings: Vec<Message>,
}

impl HandOut {
    /// Work is expected in the lab's folder, or else in the very files that are handed out.
    pub fn new(assigned: Assigned, folder: PathBuf, key: PathBuf, cx: &mut PageContext) -> HandOut {
        let hand_in = cx.profile.lab().hand_in_folder.clone().unwrap_or_else(|| folder.clone());
        let homework = RecentHomework { title: assigned.key.title, key, folder: hand_in };
        cx.profile.change_teacher(|file| file.hand_out = folder.parent().map(PathBuf::from));
        let mut warnings = assigned.warnings;
        let archive = (cx.host.platform() == Platform::Browser).then(|| files::archive_of(&homework.key));
        if let Some(archive) = &archive {
            warnings.insert(0, msg!(browser::UNPACK, files::name_of(archive)));
        } else if !remember(&homework, cx.profile) {
            warnings.insert(0, text::SHARED_COMPUTER.into());
        }
        HandOut { folder, homework, archive, pupils: assigned.key.pupils.len(), warnings }
    }
}

impl Page for HandOut {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let mut inside = form::sheet(ui, text::READY, Action::Close);
        let foot = [
            Some(Button::new(Action::Gradebook, Icon::Trophy, text::GRADEBOOK)),
            self.archive.as_ref().map(|_| Button::new(Action::Download, Icon::Disk, browser::DOWNLOAD_AGAIN)),
            Some(Button::new(Action::Done, Icon::Tick, text::DONE).emphasis(Emphasis::Next)),
        ];
        ui.buttons(inside.cut_bottom(ROW), foot.into_iter().flatten());
        for (icon, step, path) in [
            (Icon::Folder, msg!(text::HAND_OUT_THIS, self.pupils), &self.folder),
            (Icon::File, text::KEEP_THIS.into(), &self.homework.key),
        ] {
            let mut block = inside.cut_top((ui.layout.body.h / 4).clamp(76, 92));
            ui.picture.sprite_centred(block.cut_left(2 * TILE + 8).cut_top(2 * TILE).centre(), icon, 2);
            ui.paragraph(block.cut_top(2 * Font::Normal.height() + 2), step, PAPER);
            let well = block.cut_top(2 * Font::Normal.height() + 6);
            let path = match &self.archive {
                Some(archive) => format!("{}/{}", files::name_of(archive), files::name_of(path)).into(),
                None => path.to_string_lossy(),
            };
            let (lines, columns) = (well.pad(5, 3), Font::Normal.columns(well.w - 10));
            draw_well(ui.picture, well, NIGHT);
            let shown: Vec<char> = ending(&path, 2 * columns).chars().collect();
            let parts = shown.chunks(columns);
            for (index, part) in parts.clone().enumerate() {
                ui.picture.label(
                    lines.cell(1, parts.len(), index),
                    &String::from_iter(part),
                    Font::Normal,
                    YELLOW,
                );
            }
        }
        for warning in &self.warnings {
            if inside.h >= 3 * Font::Small.height() {
                let mut block = inside.cut_top(3 * Font::Small.height() + 4);
                ui.picture.sprite_centred(
                    block.cut_left(2 * TILE + 8).cut_top(TILE).centre(),
                    Icon::Warning,
                    1,
                );
                ui.picture.paragraph(block, &ui.words(warning.clone()), Font::Small, PAPER);
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        if let Some(archive) = self.archive.as_ref().filter(|_| action == Action::Download) {
            return match files::read_bytes(cx.host.storage(), archive, usize::MAX) {
                Ok(bytes) => _ = cx.write(archive, &bytes),
                Err(cause) => cx.outbox.refuse(cause),
            };
        }
        cx.close();
        if action == Action::Gradebook {
            cx.push(GradebookPage::new(self.homework.key.clone(), Some(self.homework.folder.clone()), cx));
        }
    }

    fn status(&self) -> Message {
        text::READY_STATUS.into()
    }
}
