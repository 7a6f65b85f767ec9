//! The snail's walks and programs: rules, notation, solvers, generators and levels.

#[path = "../common/mod.rs"]
mod common;

mod groups;
mod levels;
mod programs;
mod walks;
