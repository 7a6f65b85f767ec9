//! Finishing, building and counting knight's tours.
//!
//! | Question | Method | Module |
//! |---|---|---|
//! | Is it plainly lost, and why? | theorems, dead ends, colours | `rectangle`, `partial_tour` |
//! | Can it be finished? | branching on the edges of a `graph`, over a cycle cover | `search` |
//! | A tour of a huge rectangle | small blocks, spliced and repeated | `construct` |
//! | The moves that finish a tour | the three above, cheapest first | `finish` |
//! | Which squares begin a tour? | a few finishes, and their rotations | `starts` |
//! | How many tours? | dynamic programming over a frontier | `count` |

mod construct;
mod count;
mod finish;
mod graph;
mod limits;
mod partial_tour;
mod rectangle;
mod search;
mod starts;

pub use construct::{Stream, construct};
pub use count::{COUNT_LIMIT, count};
pub use finish::solve;
pub use limits::SEARCH_LIMIT;
pub use starts::{StartVerdict, starts};
