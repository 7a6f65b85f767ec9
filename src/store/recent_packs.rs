//! The packs that were opened last, in the file `packs.txt`.

use super::document::{self, DocumentBuilder, Entry, LoadError};
use super::pack::PackFolder;
use super::stored::Stored;
use crate::puzzles::PuzzleKind;
use std::path::Path;

const KIND: &str = "packs";
const REMEMBERED: usize = 6;

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentPacks(Vec<PackFolder>);

impl RecentPacks {
    pub fn folders(&self) -> &[PackFolder] {
        &self.0
    }

    pub fn add(&mut self, folder: PackFolder) {
        self.forget(&folder.path);
        self.0.insert(0, folder);
        self.0.truncate(REMEMBERED);
    }

    pub fn forget(&mut self, path: &Path) {
        self.0.retain(|folder| folder.path != path);
    }
}

fn read_folder(entry: &Entry) -> Option<PackFolder> {
    if entry.key != "pack" {
        return None;
    }
    let (usual, path) = entry.value.split_once(' ')?;
    Some(PackFolder {
        path: serde_json::from_str::<String>(path).ok()?.into(),
        usual: PuzzleKind::from_id(usual)?,
    })
}

impl Stored for RecentPacks {
    type Loaded = RecentPacks;

    const IS_WORK: bool = false;

    fn read(text: &str) -> Result<RecentPacks, LoadError> {
        let folders =
            document::read(text, KIND)?.map(|entry| read_folder(&entry).ok_or_else(|| entry.unexpected()));
        folders.take(REMEMBERED).collect::<Result<_, _>>().map(RecentPacks)
    }

    fn of(loaded: &RecentPacks) -> RecentPacks {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        for PackFolder { path, usual } in &self.0 {
            out.entry(
                "pack",
                format_args!("{} {}", usual.id(), serde_json::Value::from(path.to_string_lossy())),
            );
        }
        out.finish()
    }

    fn merge(&self, base: &RecentPacks, mut theirs: RecentPacks) -> Option<RecentPacks> {
        base.0
            .iter()
            .filter(|folder| !self.0.contains(folder))
            .for_each(|folder| theirs.forget(&folder.path));
        let opened =
            self.0.iter().filter(|&folder| !base.0.contains(folder) || Some(folder) == self.0.first());
        opened.rev().for_each(|folder| theirs.add(folder.clone()));
        Some(theirs)
    }
}
