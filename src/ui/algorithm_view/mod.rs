//! Watching a textbook algorithm run, one real step at a time, and then the solution.

mod bfs;
mod demo;
mod legend;
mod model_pane;
mod page;
mod replay;
mod schedule;
mod timeline;

pub use bfs::{BfsView, bfs_demo};
pub use demo::Demo;
pub use legend::LegendEntry;
pub use page::AlgorithmPage;
pub use replay::{Replay, ReplayView, move_replay, written_replay};
