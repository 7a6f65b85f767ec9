//! A pupil's code for one step of the course, in their own file or in homework.
//!
//! `code` is a count of edits and a JSON string. Then come `earlier` for code that was replaced, `best` for the code
//! that passed most checks, `hints`, and `model: seen`. A step's stars are in the records.

use super::document::{DocumentBuilder, Entry};
use serde::{Deserialize, Serialize};

/// The most characters of a program.
pub const CODE_LIMIT: usize = 40_000;
const EARLIER_LIMIT: usize = 5;

/// The code that has passed the most checks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub text: String,
    pub passed: usize,
    pub total: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Code {
    /// `None` until the pupil has changed the starter.
    pub text: Option<String>,
    /// How often it has changed, which tells the later of two copies.
    edits: u64,
    /// What was replaced whole, by the pupil or by another window. The latest comes last.
    pub earlier: Vec<String>,
    pub best: Option<Best>,
    /// How many have been shown.
    pub hints: usize,
    pub has_seen_model: bool,
}

#[derive(Clone, Debug)]
pub enum CodeChange {
    Edited {
        before: String,
        after: String,
    },
    /// The code is about to be replaced.
    SetAside,
    Checked(Best),
    Hints(usize),
    SawModel,
}

/// As one line of JSON, since a document's lines lose the spaces at their ends.
pub fn quoted(text: &str) -> serde_json::Value {
    text.into()
}

pub fn unquoted(value: &str) -> Option<String> {
    serde_json::from_str(value).ok()
}

impl Code {
    pub fn is_passed(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.passed == best.total)
    }

    /// The latest code, and the best if that is another, which a later slip does not undo.
    pub fn to_mark(&self) -> impl Iterator<Item = &str> {
        let best = self.best.as_ref().map(|best| best.text.as_str());
        self.text.as_deref().into_iter().chain(best.filter(|&best| Some(best) != self.text.as_deref()))
    }

    fn set_aside(&mut self, text: Option<String>) {
        if let Some(text) = text.filter(|text| !self.earlier.contains(text)) {
            self.earlier.push(text);
            self.earlier.drain(..self.earlier.len().saturating_sub(EARLIER_LIMIT));
        }
    }

    fn passed(&self) -> Option<usize> {
        self.best.as_ref().map(|best| best.passed)
    }

    pub fn change(&mut self, change: CodeChange) {
        match change {
            CodeChange::Edited { before, after } => {
                // The editor has not seen code that was read late.
                let unseen = self.text.replace(after).filter(|stored| *stored != before);
                self.set_aside(unseen);
                self.edits = self.edits.saturating_add(1);
            }
            CodeChange::SetAside => self.set_aside(self.text.clone()),
            CodeChange::Checked(best) if Some(best.passed) >= self.passed() => self.best = Some(best),
            CodeChange::Checked(_) => {}
            CodeChange::Hints(shown) => self.hints = self.hints.max(shown),
            CodeChange::SawModel => self.has_seen_model = true,
        }
    }

    /// Whether it has an edit or a passed check that another copy lacks.
    pub fn has_more_than(&self, other: &Code) -> bool {
        self.passed() > other.passed() || self.text != other.text && self.edits >= other.edits
    }

    /// With all but the text of another copy.
    fn with_progress_of(mut self, other: &Code) -> Code {
        for text in &other.earlier {
            if self.earlier.len() < EARLIER_LIMIT && !self.earlier.contains(text) {
                self.earlier.insert(0, text.clone());
            }
        }
        if other.passed() > self.passed() {
            self.best.clone_from(&other.best);
        }
        self.edits = self.edits.max(other.edits);
        self.hints = self.hints.max(other.hints);
        self.has_seen_model |= other.has_seen_model;
        self
    }

    /// With another copy, where it is not known what the two once had in common. The later text stays.
    pub fn join(&self, other: &Code) -> Code {
        let (later, earlier) = if other.edits > self.edits { (other, self) } else { (self, other) };
        let mut joined = later.clone().with_progress_of(earlier);
        if earlier.text != later.text {
            joined.set_aside(earlier.text.clone());
        }
        joined
    }

    /// `theirs` with the changes that lead from `base` to this. If both have changed the text, this one stays.
    pub fn merge(&self, base: &Code, theirs: &Code) -> Code {
        if self.text == base.text {
            // Their file may have been replaced by an older copy.
            return if theirs.edits < base.edits {
                self.join(theirs)
            } else {
                theirs.clone().with_progress_of(self)
            };
        }
        let mut merged = self.clone().with_progress_of(theirs);
        if theirs.text != base.text && theirs.text != self.text {
            merged.set_aside(theirs.text.clone());
        }
        merged
    }

    pub fn write(&self, out: &mut DocumentBuilder) {
        if let Some(text) = &self.text {
            out.entry("code", format_args!("{} {}", self.edits, quoted(text)));
        }
        for text in &self.earlier {
            out.entry("earlier", quoted(text));
        }
        if let Some(Best { text, passed, total }) = &self.best {
            out.entry("best", format_args!("{passed}/{total} {}", quoted(text)));
        }
        if self.hints > 0 {
            out.entry("hints", self.hints);
        }
        if self.has_seen_model {
            out.entry("model", "seen");
        }
    }

    /// `None` if the entry is not one that [`Code::write`] makes.
    pub fn read_entry(&mut self, entry: Entry) -> Option<()> {
        match entry.key {
            "code" => {
                let (edits, text) = entry.value.split_once(' ')?;
                self.text = Some(unquoted(text)?);
                self.edits = edits.parse().ok()?;
            }
            "earlier" => self.set_aside(Some(unquoted(entry.value)?)),
            "best" => {
                let (score, text) = entry.value.split_once(' ')?;
                let (passed, total) = score.split_once('/')?;
                self.best = Some(Best {
                    text: unquoted(text)?,
                    passed: passed.parse().ok()?,
                    total: total.parse().ok()?,
                });
            }
            "hints" => self.hints = entry.value.parse().ok()?,
            "model" => self.has_seen_model = true,
            _ => return None,
        }
        Some(())
    }
}
