//! A step's code as a `.py` file, which the pupil's own editor can work on.

use super::workbench::{LinkedFile, Workbench};
use crate::host::{Platform, Storage};
use crate::msg;
use crate::store::code::CODE_LIMIT;
use crate::store::files;
use crate::text::course;
use crate::ui::outbox::Outbox;
use crate::ui::pages::FileRequest;
use std::path::{Path, PathBuf};

pub const EXTENSION: &str = "py";
/// Room for the longest code in any encoding.
const FILE_LIMIT: usize = 4 * CODE_LIMIT;

impl Workbench {
    pub(super) fn save_request(&self) -> FileRequest {
        let text = self.editor.text();
        let folder = self.file.as_ref().and_then(|file| file.path.parent());
        // Python would take turtle.py for its own module.
        let name = format!("{}_{}", self.step.puzzle.id(), self.step.files.id.replace('-', "_"));
        FileRequest::save(&name, &[EXTENSION])
            .starting_in(folder)
            .writing(move |_| Ok(text.clone().into_bytes()))
    }

    /// A browser has only a copy of the file.
    pub(super) fn link(&mut self, path: PathBuf, text: String, platform: Platform, outbox: &mut Outbox) {
        if platform == Platform::Desktop {
            outbox.say(msg!(course::LINKED, files::name_of(&path)));
            self.file = Some(LinkedFile { path, text });
        }
    }

    pub(super) fn open_file(
        &mut self,
        path: &Path,
        storage: &dyn Storage,
        platform: Platform,
        outbox: &mut Outbox,
    ) {
        match files::read_plain_file(storage, path, FILE_LIMIT) {
            Ok(text) if self.replace_code(&text, outbox) => {
                self.link(storage.absolute(path), text, platform, outbox)
            }
            Ok(_) => {}
            Err(cause) => outbox.refuse(files::in_file(path, cause)),
        }
    }

    /// Takes up what another editor has saved since the file was last looked at.
    pub(super) fn follow_file(&mut self, storage: &dyn Storage, outbox: &mut Outbox) {
        let Some(LinkedFile { path, text }) = self.file.take() else { return };
        match files::read_plain_file(storage, &path, FILE_LIMIT) {
            Ok(now) => {
                if now != text && self.replace_code(&now, outbox) {
                    outbox.say(msg!(course::READ_AGAIN, files::name_of(&path)));
                }
                self.file = Some(LinkedFile { path, text: now });
            }
            Err(cause) => outbox.refuse(files::in_file(&path, cause)),
        }
    }
}
