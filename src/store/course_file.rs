//! A player's code for each step of the course: the file `course.txt`.

use super::code::{Code, CodeChange};
use super::document::{self, DocumentBuilder, LoadError};
use super::stored::Stored;
use std::collections::BTreeMap;
use std::sync::Arc;

pub const COURSE_FILE: &str = "course.txt";
const KIND: &str = "course";

/// By the steps' keys. A copy is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CourseFile(BTreeMap<String, Arc<Code>>);

impl CourseFile {
    pub fn get(&self, step: &str) -> Option<&Code> {
        self.0.get(step).map(Arc::as_ref)
    }

    pub fn change(&mut self, step: &str, change: CodeChange) {
        Arc::make_mut(self.0.entry(step.to_owned()).or_default()).change(change);
    }

    pub fn has_code(&self) -> bool {
        self.0.values().any(|code| code.text.is_some())
    }

    /// Takes in another player's code.
    pub fn join(&mut self, other: &CourseFile) {
        for (step, code) in &other.0 {
            let own = self.0.entry(step.clone()).or_default();
            *own = Arc::new(own.join(code));
        }
    }
}

impl Stored for CourseFile {
    type Loaded = CourseFile;

    fn read(text: &str) -> Result<CourseFile, LoadError> {
        let mut steps: Vec<(String, Code)> = Vec::new();
        for entry in document::read(text, KIND)? {
            match steps.last_mut() {
                _ if entry.key == "step" => steps.push((entry.value.to_owned(), Code::default())),
                last => {
                    last.and_then(|(_, code)| code.read_entry(entry)).ok_or_else(|| entry.unexpected())?
                }
            }
        }
        Ok(CourseFile(steps.into_iter().map(|(step, code)| (step, Arc::new(code))).collect()))
    }

    fn of(loaded: &CourseFile) -> CourseFile {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        for (step, code) in &self.0 {
            code.write(out.entry("step", step));
        }
        out.finish()
    }

    fn merge(&self, base: &CourseFile, mut theirs: CourseFile) -> Option<CourseFile> {
        let none = Code::default();
        for (step, mine) in &self.0 {
            let stored = theirs.0.entry(step.clone()).or_default();
            *stored = Arc::new(mine.merge(base.get(step).unwrap_or(&none), stored));
        }
        // What has been moved to another player goes, unless another window has changed it.
        theirs.0.retain(|step, stored| self.0.contains_key(step) || base.0.get(step) != Some(stored));
        Some(theirs)
    }
}
