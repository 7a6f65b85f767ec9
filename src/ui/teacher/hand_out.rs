//! What to do with homework that has just been set, or given to late pupils.

use super::form;
use crate::gfx::art::Icon;
use crate::gfx::font::ending;
use crate::gfx::palette::*;
use crate::gfx::{Font, TILE};
use crate::homework::{Assigned, Places};
use crate::host::Platform;
use crate::msg;
use crate::store::table::first_few;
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

pub type OpenGradebook = Box<dyn Fn(&mut PageContext)>;

/// No button has the focus at first, so that an Enter too many does not take away where the files are.
pub struct HandOut {
    /// The folder or the one file, with what to do with it.
    handed_out: (Message, PathBuf),
    key: PathBuf,
    open_gradebook: Option<OpenGradebook>,
    /// In a browser, the download that holds the folder and the key.
    archive: Option<PathBuf>,
    warnings: Vec<Message>,
}

impl HandOut {
    pub fn new(
        assigned: Assigned,
        places: Places,
        open_gradebook: Option<OpenGradebook>,
        cx: &PageContext,
    ) -> HandOut {
        let count = assigned.new_pupils;
        let handed_out = match &assigned.class_file {
            Some(file) => (msg!(text::HAND_OUT_ONE, count), file.clone()),
            None if count == assigned.key.pupils.len() => (msg!(text::HAND_OUT_THIS, count), places.folder),
            None => (msg!(text::HAND_OUT_LATE, first_few(assigned.new_names(), count, 2)), places.folder),
        };
        let archive = (cx.host.platform() == Platform::Browser).then(|| files::archive_of(&places.key));
        let unpack = archive.iter().map(|archive| msg!(browser::UNPACK, files::name_of(archive)));
        HandOut {
            handed_out,
            key: places.key,
            open_gradebook,
            warnings: unpack.chain(assigned.warnings).collect(),
            archive,
        }
    }

    pub fn warn(&mut self, warning: Message) {
        self.warnings.insert(0, warning);
    }
}

impl Page for HandOut {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let mut inside = form::sheet(ui, text::READY, Action::Close);
        let foot = [
            self.open_gradebook
                .as_ref()
                .map(|_| Button::new(Action::Gradebook, Icon::Trophy, text::GRADEBOOK)),
            self.archive.as_ref().map(|_| Button::new(Action::Download, Icon::Disk, browser::DOWNLOAD_AGAIN)),
            Some(Button::new(Action::Done, Icon::Tick, text::DONE).emphasis(Emphasis::Next)),
        ];
        ui.buttons(inside.cut_bottom(ROW), foot.into_iter().flatten());
        for (icon, step, path) in [
            (Icon::Folder, self.handed_out.0.clone(), &self.handed_out.1),
            (Icon::File, text::KEEP_THIS.into(), &self.key),
        ] {
            let mut block = inside.cut_top((ui.layout.body.h / 4).clamp(76, 92));
            ui.picture.sprite_centred(block.cut_left(2 * TILE + 8).cut_top(2 * TILE).centre(), icon, 2);
            ui.paragraph(block.cut_top(2 * Font::Normal.height() + 2), step, PAPER);
            let well = block.cut_top(2 * Font::Normal.height() + 6);
            let path = match &self.archive {
                Some(archive) => {
                    let inside = archive.parent().and_then(|downloads| path.strip_prefix(downloads).ok());
                    format!("{}/{}", files::name_of(archive), inside.unwrap_or(path).display()).into()
                }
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
        if let Some(open) = self.open_gradebook.as_ref().filter(|_| action == Action::Gradebook) {
            open(cx);
        }
    }

    fn status(&self) -> Message {
        text::READY_STATUS.into()
    }
}
