//! The real screens, driven without a display, on a host in memory.

#[path = "../common/mod.rs"]
mod common;

mod assignment;
mod boards;
mod browser;
mod classes;
mod coaching;
mod course;
mod editing;
mod editing_floors;
mod editing_puzzles;
mod failing_disk;
mod fast_input;
mod handing_in;
mod homework;
mod inspection;
mod keeping;
mod lab;
mod languages;
mod monkey;
mod opening;
mod own_program;
mod packs;
mod players;
mod playing;
mod programming;
mod progress;
mod scaling;
mod session;
mod slips;
mod stars;
mod teacher;
mod teacher_tools;
mod thinking;
mod touch;
mod two_windows;
mod walking;
mod watching;
mod watching_to_the_end;
mod withholding;

use common::driver::Driver;
use common::memory_disk::MemoryDisk;
use common::memory_host::MemoryHost;
use quadrille::puzzles::PuzzleKind;
use quadrille::ui::Options;
use std::rc::Rc;

/// Solved by `RrD.` under either rules.
const MAZE: &str = "xxxxxxxx\nx+...k.x\nx......x\nx....o.x\nxxxxxxxx\n";

fn launch(host: &Rc<MemoryHost>, options: Options) -> Driver {
    let jobs = host.clone();
    Driver::on(host.clone(), options, move || jobs.run_jobs())
}

/// A window at a game, even where a new player would begin at the map.
fn window_on(host: &Rc<MemoryHost>, options: Options) -> Driver {
    let mut driver = launch(host, options);
    driver.app.start_at(driver.app.showing());
    driver
}

fn window_with(disk: &MemoryDisk, options: Options) -> Driver {
    window_on(&Rc::new(MemoryHost::new(disk)), options)
}

fn window(disk: &MemoryDisk) -> Driver {
    window_with(disk, Options::default())
}

/// As `--fresh` opens it.
fn fresh_window(disk: &MemoryDisk) -> Driver {
    window_with(disk, Options { is_ephemeral: true, ..Options::default() })
}

/// A window with nothing saved, open at a level.
fn playing(kind: PuzzleKind, level: &str) -> Driver {
    let mut driver = fresh_window(&MemoryDisk::default());
    driver.open(kind, level);
    driver
}
