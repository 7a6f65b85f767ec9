//! Proofs that a maze has no solution, from easier games that allow all of its moves and more.
//!
//! A maze that was drawn without care is mostly lost for a local reason: a pad behind a corner that no
//! box can turn, or one in a corridor from which the stopper cannot be fetched. A search over whole
//! positions would have to try every arrangement of the other boxes to see that.
//!
//! | Module | The easier game |
//! |---|---|
//! | `pairing` | each box is alone in the maze, and the robot stops where it likes |
//! | `zone` | only a few cells are watched; elsewhere there is a box wherever one would help |

mod pairing;
mod zone;

pub use pairing::find_unpaired_pads;
pub use zone::has_lost_zone;
