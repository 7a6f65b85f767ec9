//! Files and answers as people really write them, and as nobody should.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod bitmaps;
mod fuzz;
mod fuzz_course;
mod lab;
mod mazes;
