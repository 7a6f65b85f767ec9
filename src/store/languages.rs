//! Finding the translation files that a teacher has dropped in.

use super::files;
use crate::host::Host;
use crate::text::{Languages, Message};

/// The languages, and what is wrong in their files. The user's own files override those beside the program.
pub fn load(host: &dyn Host) -> (Languages, Vec<Message>) {
    let mut languages = Languages::built_in();
    let mut faults = Vec::new();
    let storage = host.storage();
    let folders = host.folders();
    for folder in folders.program.iter().chain([&folders.config]) {
        for path in files::list(storage, &folder.join("locales")).unwrap_or_default() {
            let name = path.to_string_lossy();
            if Languages::is_translation(&name) && storage.is_file(&path) {
                faults.extend(match files::read_bytes(storage, &path, Languages::FILE_LIMIT) {
                    Ok(bytes) => languages.add_file(&name, &bytes),
                    Err(cause) => languages.add_unreadable(&name, cause.into()),
                });
            }
        }
    }
    (languages, faults)
}
