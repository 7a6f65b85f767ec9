//! A* over whole positions, and the method that runs it one pad at a time.
//!
//! | Job | Modules |
//! |---|---|
//! | The search, from the start and from the goal | `search`, `perimeter` |
//! | A lower bound on the moves left | `estimate` |
//! | The positions seen | `visited`, `arrangement` |
//! | The positions waiting, and the moves to them | `bucket_queue`, `packed_moves` |
//! | Many small searches in place of one large | `pad_by_pad` |

mod arrangement;
mod bucket_queue;
mod estimate;
mod packed_moves;
mod pad_by_pad;
mod perimeter;
mod search;
mod visited;

pub use arrangement::ArrangementKey;
pub use bucket_queue::BucketQueue;
pub use packed_moves::ALL_THE_WAY;
pub use pad_by_pad::solve_pad_by_pad;
pub use search::{EXACT, search};
pub use visited::{ArrangementId, VisitedSet, known_bounds};
