//! Marking the homework in folders, ZIPs and single files, and marking it again as more comes in.

use super::gradebook::Gradebook;
use super::hand_in::{Finding, Register};
use super::owners::Found;
use super::step_marking::StepMarker;
use crate::hash::fingerprint;
use crate::homework::key::{self, HomeworkKey};
use crate::homework::work::{self, WORK_LIMIT};
use crate::host::{FileKind, Job, Storage, Worker};
use crate::store::download::Unpacked;
use crate::store::files;
use crate::text::{Message, input};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How deep folders within the folder are searched.
pub const FOLDER_DEPTH: usize = 12;
/// Enough of a file to tell whether it is homework.
const OPENING_BYTES: usize = 4096;

/// A file's size and the time at which it was written.
type Stamp = (u64, u64);

fn stamp(storage: &dyn Storage, path: &Path) -> Option<Stamp> {
    Some((storage.stat(path).ok()?.bytes, storage.write_stamp(path)?))
}

/// What one marking has read, so that the next reads only the files that have changed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Remembered {
    key: Option<(u64, Option<Stamp>, Arc<HomeworkKey>)>,
    /// By a hash of the path, which need not be text.
    files: Arc<FxHashMap<u64, (Stamp, Finding)>>,
}

fn path_hash(path: &Path) -> u64 {
    fingerprint(path.as_os_str().as_encoded_bytes().iter().copied())
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MarkHandIns {
    /// Folders, ZIPs and files.
    pub sources: Vec<PathBuf>,
    pub key: PathBuf,
    /// From the last [`Marked`], or else the default.
    pub remembered: Remembered,
    /// Whether pupils' code may run where nothing confines it.
    pub may_run_unconfined: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marked {
    pub gradebook: Gradebook,
    pub remembered: Remembered,
}

impl Job for MarkHandIns {
    type Reply = Result<Marked, Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let Worker { storage, control, .. } = *worker;
        let key_path = path_hash(&self.key);
        let key_stamp = stamp(storage, &self.key);
        let (key, known) = match self.remembered.key {
            Some((path, stamp @ Some(_), key)) if (path, stamp) == (key_path, key_stamp) => {
                (key, self.remembered.files)
            }
            earlier => {
                let key = Arc::new(HomeworkKey::open(storage, &self.key)?);
                let is_same = earlier.is_some_and(|(.., earlier)| earlier == key);
                (key, if is_same { self.remembered.files } else { Arc::default() })
            }
        };
        let storage: &dyn Storage = &Unpacked::new(storage);
        let register = LazyCell::new(|| Register::new(&key));
        let marker = LazyCell::new(|| StepMarker::new(&key, self.may_run_unconfined, worker));
        let mut found = Vec::new();
        let mut stamped = FxHashMap::default();
        for source in &self.sources {
            let is_folder =
                storage.stat(source).map_err(|error| files::in_file(source, files::explain(&error)))?.kind
                    == FileKind::Folder;
            let (top, paths) = match is_folder {
                true => (source.as_path(), files::list(storage, source)?),
                false => (source.parent().unwrap_or(source), vec![source.clone()]),
            };
            // Each archive is read to its end before the next is opened.
            for (entry, done) in paths.iter().zip(0..) {
                // The paths are made first. Made between the reads, each would pin the unpacker's memory.
                let inside = |path: PathBuf| path.strip_prefix(top).unwrap_or(&path).to_owned();
                let places =
                    Vec::from_iter(files::files_at(storage, entry, FOLDER_DEPTH).into_iter().map(inside));
                for place in places {
                    control.poll(done, paths.len() as u64).map_err(|_| input::CANCELLED)?;
                    let path = top.join(&place);
                    let hash = path_hash(&path);
                    let stamp = stamp(storage, &path);
                    let mut finding = match known.get(&hash).filter(|(earlier, _)| Some(*earlier) == stamp) {
                        Some((_, finding)) => finding.clone(),
                        None => examine(&register, storage, &path),
                    };
                    if let Finding::HandIn(hand_in) = &mut finding
                        && !hand_in.programs.is_empty()
                        && let Some(marker) = marker.as_ref().map_err(Message::clone)?
                    {
                        marker.mark(Arc::make_mut(hand_in))?;
                    }
                    // What cannot be read just now is tried again the next time.
                    if !matches!(finding, Finding::Unreadable(_))
                        && let Some(stamp) = stamp
                    {
                        stamped.insert(hash, (stamp, finding.clone()));
                    }
                    found.push(Found { path: place, finding });
                }
            }
        }
        let gradebook = Gradebook::new(key.clone(), &found);
        let remembered =
            Remembered { key: Some((key_path, key_stamp, key.clone())), files: Arc::new(stamped) };
        Ok(Marked { gradebook, remembered })
    }
}

/// What is left of text that may have lost some of its bytes, or have zeros in their place.
fn salvage_text(bytes: Vec<u8>) -> String {
    files::decode(bytes.clone())
        .ok()
        .filter(|text| text.contains("task:") || text.contains("quadrille"))
        .unwrap_or_else(|| String::from_utf8_lossy(&bytes).replace(['\0', '\x1a'], "\n"))
}

fn is_homework(text: &str, path: &Path) -> bool {
    work::is_work(text)
        || !key::is_key(text)
            && !key::is_class_file(text)
            && (files::has_extension(path, work::EXTENSION) || text.contains("\npupil-id: "))
}

/// All of a homework file up to the limit, and only the opening of any other.
fn read_homework(storage: &dyn Storage, path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let stat = storage.stat(path)?;
    if stat.kind == FileKind::Folder && !stat.is_link {
        // It is among the files only if it could not be searched.
        storage.list(path, 1)?;
    } else if stat.kind == FileKind::File
        && (stat.bytes <= WORK_LIMIT as u64 || files::has_extension(path, work::EXTENSION))
    {
        let mut file = storage.open(path)?;
        file.by_ref().take(OPENING_BYTES as u64).read_to_end(&mut bytes)?;
        if bytes.len() == OPENING_BYTES && is_homework(&salvage_text(bytes.clone()), path) {
            file.take((WORK_LIMIT - OPENING_BYTES) as u64).read_to_end(&mut bytes)?;
        }
    }
    Ok(bytes)
}

fn examine(register: &Register, storage: &dyn Storage, path: &Path) -> Finding {
    let text = match read_homework(storage, path) {
        Ok(bytes) => salvage_text(bytes),
        Err(error) => return Finding::Unreadable(files::explain(&error)),
    };
    if is_homework(&text, path) {
        register.examine(&text, &files::name_of(path))
    } else if key::is_key(&text) {
        Finding::Ignored
    } else if key::is_class_file(&text) {
        Finding::ClassFile
    } else {
        Finding::Stray
    }
}
