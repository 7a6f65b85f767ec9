//! Writing a key, and the files of the pupils who are new in it.

use super::work;
use crate::homework::key::{HomeworkKey, KeyPupil};
use crate::host::Storage;
use crate::msg;
use crate::store::class::Pupil;
use crate::store::stored::{STORED_LIMIT, Stored};
use crate::store::{files, plain_words, tidy};
use crate::text::{Message, gradebook};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::path::{Component, Path, PathBuf};

/// How much of an ID classmates may see.
const ID_ENDING: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Places {
    pub key: PathBuf,
    /// Where the pupils' files go.
    pub folder: PathBuf,
    /// Whether all get the same file, in which each finds their name.
    pub is_one_file: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assigned {
    pub key: HomeworkKey,
    /// How many of the key's pupils, the last ones, are new.
    pub new_pupils: usize,
    /// The one file for all of them, if there is one.
    pub class_file: Option<PathBuf>,
    /// What the teacher should know before handing out.
    pub warnings: Vec<Message>,
}

impl Assigned {
    pub fn new_names(&self) -> impl Iterator<Item = &str> {
        self.key.pupils[self.key.pupils.len() - self.new_pupils..].iter().map(|pupil| pupil.name.as_str())
    }
}

impl Places {
    /// `listed` are the key's last pupils, as their list has them. All files are written or none, and only
    /// a key that has had pupils before is replaced.
    pub(super) fn write(
        &self,
        storage: &dyn Storage,
        key: HomeworkKey,
        listed: &[Pupil],
    ) -> Result<Assigned, Message> {
        if storage.is_file(&self.folder) {
            return Err(files::in_file(&self.folder, crate::text::files::NOT_A_FOLDER));
        }
        let (earlier, new) = key.pupils.split_at(key.pupils.len() - listed.len());
        let class_file = self.is_one_file.then(|| self.class_file(&key, new));
        let mut contents = vec![(self.key.clone(), key.to_text())];
        if contents[0].1.len() > STORED_LIMIT {
            return Err(files::in_file(&self.key, msg!(crate::text::files::TOO_LARGE, STORED_LIMIT >> 20)));
        }
        match &class_file {
            Some(path) => contents.push((path.clone(), for_pupils(&key, new, listed).to_class_file())),
            None => {
                for pupil in new {
                    contents.push((self.folder.join(&pupil.file), key.work_of(pupil)?.to_text()));
                }
            }
        }
        let replaced = if earlier.is_empty() { None } else { Some(contents.remove(0)) };
        write_all_or_none(storage, &contents, replaced.as_ref())?;
        let mut warnings = Vec::new();
        if resolved(storage, &self.key).starts_with(resolved(storage, &self.folder)) {
            warnings.push(msg!(gradebook::KEY_IN_FOLDER));
        }
        for (listed, pupil) in
            listed.iter().zip(new).filter(|(listed, pupil)| tidy(&listed.name) != pupil.name)
        {
            let id = pupil.ids.iter().find(|id| !id.is_empty());
            let called = id.map_or(pupil.name.clone(), |id| format!("{} ({id})", pupil.name));
            let file = class_file.as_deref().map_or(pupil.file.clone(), files::name_of);
            warnings.push(msg!(gradebook::NAMESAKE, tidy(&listed.name), called, file));
        }
        Ok(Assigned { new_pupils: listed.len(), class_file, warnings, key })
    }

    /// That of late pupils is named after the first of them too.
    fn class_file(&self, key: &HomeworkKey, new: &[KeyPupil]) -> PathBuf {
        let stem = self.key.file_stem().unwrap_or_default().to_string_lossy();
        let title = if files::slug(&key.title).is_empty() { &*stem } else { &key.title };
        let name =
            if new.len() == key.pupils.len() { title.to_owned() } else { format!("{} {title}", new[0].name) };
        self.folder.join(files::unique_name(&name, work::EXTENSION, &mut Default::default()))
    }
}

/// The key as classmates may see it. Only pupils whose names read alike get a hint of their IDs.
fn for_pupils(key: &HomeworkKey, new: &[KeyPupil], listed: &[Pupil]) -> HomeworkKey {
    let mut counts = FxHashMap::<Vec<String>, usize>::default();
    listed.iter().for_each(|pupil| *counts.entry(plain_words(&pupil.name)).or_default() += 1);
    let hint = |pupil: &Pupil| {
        let address = pupil.ids.iter().find_map(|id| Some(format!("{}@", id.split_once('@')?.0)));
        let ending = |id: &String| {
            let start = id.chars().count().saturating_sub(ID_ENDING);
            format!("..{}", id.chars().skip(start).collect::<String>())
        };
        let hint = address.or_else(|| pupil.ids.iter().find(|id| !id.is_empty()).map(ending));
        if counts[&plain_words(&pupil.name)] > 1 { hint.unwrap_or_default() } else { String::new() }
    };
    let pupils =
        new.iter().zip(listed).map(|(pupil, listed)| KeyPupil { ids: vec![hint(listed)], ..pupil.clone() });
    HomeworkKey { seed: 0, id_headings: vec!["hint".to_owned()], pupils: pupils.collect(), ..key.clone() }
}

/// An absolute path without `..` in it.
fn resolved(storage: &dyn Storage, path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in storage.absolute(path).components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            part => resolved.push(part),
        }
    }
    resolved
}

/// A file that is there already with the same contents stays, so that the same command can be repeated.
/// `replaced` is written last, since it cannot be taken back.
fn write_all_or_none(
    storage: &dyn Storage,
    contents: &[(PathBuf, String)],
    replaced: Option<&(PathBuf, String)>,
) -> Result<(), Message> {
    let mut new = Vec::new();
    for file @ (path, text) in contents {
        if !storage.may_exist(path) {
            new.push(file);
        } else if !storage.is_file(path)
            || files::read_bytes(storage, path, text.len()).ok().as_deref() != Some(text.as_bytes())
        {
            return Err(files::in_file(path, gradebook::ALREADY_THERE));
        }
    }
    let mut prepared = None;
    for (index, (path, text)) in new.iter().copied().chain(replaced).enumerate() {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let unprepared = if folder == prepared { None } else { folder };
        prepared = folder;
        let written = unprepared.map_or(Ok(()), |folder| storage.prepare_folder(folder));
        if let Err(error) = written.and_then(|()| storage.write(path, text.as_bytes())) {
            new[..index].iter().for_each(|(path, _)| _ = storage.remove(path));
            return Err(files::in_file(path, files::explain(&error)));
        }
    }
    Ok(())
}
