//! What judging a program has found.

use super::scene::Scene;
use crate::host::RunInput;
use crate::render::drawing::Drawing;
use crate::text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckResult {
    pub name: Message,
    /// Whether a program has to pass it.
    pub is_required: bool,
    pub is_passed: bool,
    /// For a failure, the rule that was broken.
    pub detail: Message,
    /// The run that shows a failure. A check that was not run has none.
    pub evidence: Option<Evidence>,
}

impl CheckResult {
    pub(super) fn passed(name: Message) -> CheckResult {
        CheckResult { name, is_required: true, is_passed: true, detail: Message::text(""), evidence: None }
    }

    pub(super) fn failed(name: Message, detail: Message, evidence: Option<Evidence>) -> CheckResult {
        CheckResult { name, is_required: true, is_passed: false, detail, evidence }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub input: RunInput,
    pub expected: Message,
    /// What the program printed, without the middle of a long text.
    pub output: String,
    /// The same for its standard error.
    pub errors: String,
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramReport {
    pub program: String,
    /// The same checks, in the same order, for every program. None for one that is marked by hand.
    pub checks: Vec<CheckResult>,
    /// What the compiler printed, if it refused the program.
    pub compiler_output: String,
    pub drawing: Option<Drawing>,
    /// Why it is marked by hand, unless that is for its window.
    pub not_run: Option<Message>,
}

impl ProgramReport {
    fn required(&self) -> impl Iterator<Item = &CheckResult> {
        self.checks.iter().filter(|check| check.is_required)
    }

    /// Whether it has no score.
    pub fn is_by_hand(&self) -> bool {
        self.checks.is_empty()
    }

    /// Whether it has passed all the required checks.
    pub fn is_sound(&self) -> bool {
        !self.is_by_hand() && self.first_failure().is_none()
    }

    /// How many of the required checks it has passed.
    pub fn passed(&self) -> usize {
        self.required().filter(|check| check.is_passed).count()
    }

    /// How many checks are required.
    pub fn total(&self) -> usize {
        self.required().count()
    }

    /// How many required checks it has passed, and of how many. None if it is marked by hand.
    pub fn score(&self) -> Option<(usize, usize)> {
        (!self.is_by_hand()).then(|| (self.passed(), self.total()))
    }

    /// The failure to mend first: one that a run has shown, if there is any.
    pub fn first_failure(&self) -> Option<&CheckResult> {
        self.required().filter(|check| !check.is_passed).min_by_key(|check| check.evidence.is_none())
    }
}
