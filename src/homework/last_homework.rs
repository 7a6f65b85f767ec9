//! Which homework is to be resumed: the file `unfinished.txt`.
//!
//! It lies beside the settings and not in the data folder, which a whole lab may share.

use crate::store::document::{self, DocumentBuilder, LoadError};
use crate::store::stored::Stored;
use std::path::PathBuf;

const KIND: &str = "unfinished";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HomeworkPaths {
    /// The pupil's own file.
    pub file: PathBuf,
    /// Where the work is kept while that file will not do.
    pub spare: PathBuf,
}

/// What was opened last on this computer and not closed, whoever was playing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastHomework(pub Option<HomeworkPaths>);

impl Stored for LastHomework {
    type Loaded = LastHomework;

    const IS_WORK: bool = false;

    fn read(text: &str) -> Result<LastHomework, LoadError> {
        let mut last = None;
        for entry in document::read(text, KIND)? {
            match entry.key {
                "homework" => {
                    let (file, spare) = serde_json::from_str(entry.value).map_err(|_| entry.unexpected())?;
                    last = Some(HomeworkPaths { file, spare });
                }
                // Stored files may list levels without help. No rule asks about those.
                "board" | "player" | "exercise" => {}
                _ => return Err(entry.unexpected()),
            }
        }
        Ok(LastHomework(last))
    }

    fn of(loaded: &LastHomework) -> LastHomework {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        if let Some(HomeworkPaths { file, spare }) = &self.0 {
            out.entry("homework", serde_json::Value::from([file.to_string_lossy(), spare.to_string_lossy()]));
        }
        out.finish()
    }

    fn merge(&self, base: &LastHomework, theirs: LastHomework) -> Option<LastHomework> {
        Some(if self == base { theirs } else { self.clone() })
    }
}
