//! Copying homework into the lab's hand-in folder, at once or when the folder is back.

use super::work::{self, Work};
use crate::host::Host;
use crate::store::files;
use crate::store::stored::Stored;
use crate::text::Message;
use std::path::{Path, PathBuf};

/// Copies the work into a folder that may be write-only, and returns the copy's path. A file there is
/// replaced only if it is seen to be an earlier copy, and then nothing of that is lost.
pub fn copy(work: &Work, path: PathBuf, host: &dyn Host) -> Result<PathBuf, Message> {
    let storage = host.storage();
    let folder = path.parent().unwrap_or(&path);
    let failed = |error| files::in_file(folder, files::explain(&error));
    files::require_mounted(storage, folder).map_err(failed)?;
    let write = |path: &Path, work: &Work| {
        storage.write(path, work.to_text().as_bytes()).map_err(failed)?;
        storage.let_others_read(path);
        Ok(path.to_owned())
    };
    if !storage.may_exist(&path) {
        return write(&path, work);
    }
    let joined = Work::open(storage, &path).ok().and_then(|earlier| work.join(&earlier));
    if let Some(Ok(copy)) = joined.map(|joined| write(&path, &joined)) {
        return Ok(copy);
    }
    let name = Path::new(&work.own_file_name()).with_extension("");
    write(&folder.join(format!("{}-{:08x}.{}", name.display(), host.seed() as u32, work::EXTENSION)), work)
}

fn waiting_folder(host: &dyn Host) -> PathBuf {
    host.folders().data.join("to-hand-in")
}

/// Keeps what could not be handed in for [`send_waiting`]. Says whether it is kept.
pub fn keep_waiting(work: &Work, host: &dyn Host) -> bool {
    let folder = waiting_folder(host);
    host.storage().prepare_folder(&folder).is_ok()
        && copy(work, folder.join(work.own_file_name()), host).is_ok()
}

pub fn send_waiting(folder: &Path, host: &dyn Host) {
    for path in files::list(host.storage(), &waiting_folder(host)).unwrap_or_default() {
        let Ok(work) = Work::open(host.storage(), &path) else { continue };
        if copy(&work, folder.join(work.own_file_name()), host).is_ok() {
            // If it stays, it is only sent again.
            let _ = host.storage().remove(&path);
        }
    }
}
