//! What one window keeps: the settings, the player, the homework, the packs and the teacher's things.

mod catalogue;
pub mod load;
mod packs;
mod parts;
mod player;
mod teacher;

pub use catalogue::Catalogue;
pub use packs::Packs;
pub use parts::Profile;
pub use player::CurrentPlayer;
pub use teacher::Teacher;
