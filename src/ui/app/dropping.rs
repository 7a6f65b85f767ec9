//! Files and folders that are dropped on the window, or chosen in a browser: one, or several together.

use crate::homework::key;
use crate::homework::work::Work;
use crate::host::{Host, Platform};
use crate::profile::load::Load;
use crate::puzzles::PuzzleKind;
use crate::store::files::has_extension;
use crate::text::{Message, homework};
use crate::ui::outbox::AppAction;
use std::path::PathBuf;

/// A maze may come with its robot's pictures.
pub fn without_pictures(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    if !paths.iter().all(|path| has_extension(path, "bmp")) {
        paths.retain(|path| !has_extension(path, "bmp"));
    }
    paths
}

/// A key opens its gradebook, whatever page is on top. What comes with it is to be marked.
pub fn gradebook_of(paths: &[PathBuf]) -> Option<Load> {
    let key = paths.iter().find(|path| has_extension(path, key::EXTENSION))?;
    Some(Load::Key {
        key: key.clone(),
        hand_ins: paths.iter().filter(|path| *path != key).cloned().collect(),
    })
}

/// What to do with those that no page has had a use for.
pub fn actions_for(paths: &[PathBuf], shown: PuzzleKind, host: &dyn Host) -> Result<Vec<AppAction>, Message> {
    let open = |path: PathBuf| Ok(vec![AppAction::Open(Load::Path { path, shown: Some(shown) })]);
    let last = match paths {
        [] => return Ok(Vec::new()),
        [only] => return open(only.clone()),
        [.., last] => last,
    };
    let read = |path: &PathBuf| Some((host.storage().absolute(path), Work::open(host.storage(), path).ok()?));
    let homework: Vec<(PathBuf, Work)> = paths.iter().filter_map(read).collect();
    match (homework.first(), last.parent()) {
        // The page puts what comes together into one folder, and levels make a pack there.
        (None, Some(folder)) if host.platform() == Platform::Browser => open(folder.to_owned()),
        (None, _) => open(last.clone()),
        // Each takes over what the one before it has.
        (Some((_, first)), _) if homework.iter().all(|(_, work)| work.is_copy_of(first)) => {
            Ok(homework.into_iter().map(|(path, work)| AppAction::OpenHomework(path, work)).collect())
        }
        _ => Err(homework::SEVERAL_HOMEWORKS.into()),
    }
}
