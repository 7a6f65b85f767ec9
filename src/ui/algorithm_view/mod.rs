//! Watching a textbook algorithm run, one real step at a time.

mod bfs;
mod demo;
mod page;

pub use bfs::{BfsView, bfs_demo};
pub use demo::Demo;
pub use page::AlgorithmPage;
