//! A computer lab's settings: the file `quadrille-lab.txt`, which a teacher writes and the game only reads.

mod folder;
mod reader;
mod settings;

pub use reader::switch;
pub use settings::{FILE_NAME, Lab};
