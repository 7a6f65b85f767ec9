//! What a solver knows about a position.

use crate::text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict<M> {
    /// These moves finish it; `optimal` only if no shorter finish exists, and that is proven.
    Solved { moves: Vec<M>, optimal: bool },
    /// Proven: no finish exists. The message says why.
    Impossible(Message),
    /// The solver stopped at the limit that the message names.
    Unknown(Message),
}
