//! Files and folders that are dropped on the window, or chosen in a browser: one, or several together.

use super::App;
use crate::host::Platform;
use crate::store::files::has_extension;
use crate::store::key;
use crate::store::load::{Load, Loaded};
use crate::store::work::Work;
use crate::text::homework as text;
use std::path::PathBuf;

impl App {
    pub(super) fn take_dropped(&mut self, mut paths: Vec<PathBuf>) {
        // A maze may come with its robot's pictures.
        if !paths.iter().all(|path| has_extension(path, "bmp")) {
            paths.retain(|path| !has_extension(path, "bmp"));
        }
        // A key opens its gradebook, whatever page is on top.
        if let Some(place) = paths.iter().position(|path| has_extension(path, key::EXTENSION)) {
            let key = paths.remove(place);
            return self.load(Load::Key { key, hand_ins: paths });
        }
        let count = paths.len();
        paths.retain(|path| {
            let (tab, mut cx) = self.tab_mut();
            let is_taken = tab.pages.last_mut().is_some_and(|page| page.take_dropped(path, &mut cx));
            self.update();
            !is_taken
        });
        let Some(last) = paths.last() else { return };
        let storage = self.shared.host.storage();
        let homework: Vec<(PathBuf, Work)> = match count {
            1 => Vec::new(),
            _ => paths
                .iter()
                .filter_map(|path| Some((storage.absolute(path), Work::open(storage, path).ok()?)))
                .collect(),
        };
        if homework.is_empty() {
            // The page puts what comes together into one folder, and levels make a pack there.
            let is_pack = count > 1 && self.shared.frame.platform == Platform::Browser;
            let path = last.parent().filter(|_| is_pack).unwrap_or(last).to_owned();
            self.load(Load::Path { path, shown: Some(self.showing) });
        } else if homework.iter().all(|(_, work)| work.is_copy_of(&homework[0].1)) {
            // Each takes over what the one before it has.
            for (path, work) in homework {
                self.open(Loaded::Homework(path, work));
                self.update();
            }
        } else {
            self.shared.outbox.refuse(text::SEVERAL_HOMEWORKS);
        }
    }
}
