//! The robot: its rules, its solvers and its generator.

mod campaign;
#[path = "../common/mod.rs"]
mod common;
mod features;
mod features_drawn;
mod features_solved;
mod free;
mod generator;
mod glide;
mod limits;
mod mazes;
mod quick;
mod rules;
