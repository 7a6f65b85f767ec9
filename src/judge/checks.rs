//! What every assignment's checks offer.

use super::report::CheckResult;
use super::subject::Subject;
use crate::host::RunInput;

/// All the checks of one assignment.
pub trait Checks: Sync {
    /// What a sound program is run on.
    fn inputs(&self) -> Vec<RunInput>;

    /// Runs the program. The checks are the same whatever it does.
    fn results(&self, subject: &mut Subject) -> Vec<CheckResult>;
}
