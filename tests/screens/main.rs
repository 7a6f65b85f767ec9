//! The real screens, driven without a display.

#[path = "../common/mod.rs"]
mod common;

mod coaching;
mod editing;
mod keeping;
mod languages;
mod monkey;
mod playing;
mod watching;

use common::driver::Driver;
use quadrille::puzzles::PuzzleKind;

/// Solved by `RrD.` under either rules.
const MAZE: &str = "xxxxxxxx\nx+...k.x\nx......x\nx....o.x\nxxxxxxxx\n";

fn home() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// A window with nothing saved, open at a level.
fn playing(kind: PuzzleKind, level: &str) -> (Driver, tempfile::TempDir) {
    let home = home();
    let mut driver = Driver::start(home.path(), true, quadrille::text::Lang::ENGLISH);
    driver.open(kind, level);
    (driver, home)
}
