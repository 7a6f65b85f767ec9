//! Folders of levels.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::{MAZE, fresh_window, playing, window};
use quadrille::puzzles::PuzzleKind;
use quadrille::ui::{Input, Key};
use std::cell::Cell;
use std::io::ErrorKind;
use std::rc::Rc;

fn mixed() -> MemoryDisk {
    let disk = MemoryDisk::default();
    disk.put("stick/week/1.txt", "title: Pair\n1");
    disk.put("stick/week/2.txt", "title: Ring\n...\n.x.\n...");
    disk.put("stick/week/3 broken.txt", "x?x\nxxx");
    disk.put("stick/week/4 knight.txt", "title: Small\n3x4");
    disk.put(
        "stick/week/5.qsave",
        playing(PuzzleKind::Gymnasts, "3").write("23").app.save_of(PuzzleKind::Gymnasts),
    );
    disk.put("stick/week/6.txt", format!("title: Box\n{MAZE}"));
    disk.put("stick/week/7.txt", "title: Lunch\nrules: program\n+.o");
    disk
}

fn open<'a>(game: &'a mut Driver, folder: &str) -> &'a mut Driver {
    game.send(Input::Dropped(vec![MemoryDisk::path(folder)]))
}

#[test]
fn next_level_goes_through_every_puzzle_and_progress_shows() {
    let mut game = window(&mixed());
    open(&mut game, "stick/week").sees("Solved: 0/5").key(Key::Enter);
    let levels = [
        ("Pair", PuzzleKind::Gymnasts),
        ("Ring", PuzzleKind::Knight),
        ("Small", PuzzleKind::Knight),
        ("Box", PuzzleKind::Robot),
        ("Lunch", PuzzleKind::Snail),
    ];
    for (title, kind) in levels {
        assert_eq!(game.sees(title).app.showing(), kind);
        game.ctrl('g').rest().wait(500).press("Next level");
    }
    game.sees("Solved: 5/5");
}

#[test]
fn a_saved_game_opens_and_what_is_no_level_is_named() {
    let disk = mixed();
    for name in ["marks.xlsx", "old/1.txt", "r1.bmp", "Thumbs.db"] {
        disk.put(&format!("stick/week/{name}"), "4");
    }
    disk.put("stick/week/cut.qsave", "quadrille save 2\npuzzle: rob");
    let mut game = window(&disk);
    open(&mut game, "stick/week")
        .sees("left out (2): marks.xlsx, old/")
        .press("cut.qsave")
        .sees("cut.qsave: ");
    game.press("5.qsave").has_played("2-3", 1);
    disk.put("stick/letters/a.docx", "");
    open(&mut game, "stick/letters").sees("no level files").sees("a.docx");
}

#[test]
fn a_pack_is_remembered_and_next_level_goes_on_in_it() {
    let disk = mixed();
    open(&mut window(&disk), "stick/week").press("Pair").ctrl('g').rest();
    let mut game = window(&disk);
    game.rest().press("Next level").sees("Ring").ctrl('l').sees("Solved: 1/5");
    fresh_window(&disk).rest().ctrl('l').key(Key::PageUp).lacks_text("Ring");
}

#[test]
fn a_missing_stick_is_not_waited_for_or_reported_or_forgotten() {
    let disk = mixed();
    open(&mut window(&disk), "stick/week");
    let calls = Rc::new(Cell::new(0));
    let is_missing = Rc::new(Cell::new(true));
    let counter = calls.clone();
    let fails = is_missing.clone();
    disk.fail(move |_, _, path| {
        let is_on_stick = path.starts_with(MemoryDisk::path("stick"));
        counter.set(counter.get() + usize::from(is_on_stick));
        (is_on_stick && fails.get()).then_some(ErrorKind::NotFound)
    });
    let mut game = window(&disk);
    assert_eq!(calls.get(), 0);
    game.rest()
        .lacks_text("week")
        .ctrl('l')
        .rest()
        .press("Own levels")
        .wait(500)
        .press("week")
        .sees("week: ");
    drop(game);
    let mut game = window(&disk);
    game.rest();
    is_missing.set(false);
    game.ctrl('l').wait(500).press("Pair").sees("Pair").lacks_text("Ring");
}

#[test]
fn the_packs_of_two_windows_are_all_remembered_until_they_are_taken_off_the_list() {
    let disk = mixed();
    disk.put("work/extra/1.txt", "title: Trio\n3");
    let mut first = window(&disk);
    let mut second = window(&disk);
    open(&mut first, "stick/week").wait(200);
    open(&mut second, "work/extra").wait(200);
    let mut game = window(&disk);
    game.ctrl('l').press("Own levels").sees("extra").arrows("D").key(Key::Enter).sees("Ring");
    game.wait(500).press("Own levels").arrows("DR").key(Key::Enter).lacks_text("extra");
    drop(game);
    let stored = disk.text("config/packs.txt").unwrap();
    assert!(stored.contains("week") && !stored.contains("extra"), "{stored}");
}

#[test]
fn a_level_that_is_saved_into_the_pack_is_part_of_it_at_once() {
    let mut game = window(&mixed());
    open(&mut game, "stick/week")
        .press("Lunch")
        .ctrl('e')
        .arrows("R")
        .write("o")
        .press("Lunch")
        .enter("Dinner");
    game.ctrl('s').enter("8").finish_jobs().key(Key::Escape).ctrl('g').rest().press("Next level");
    game.sees("Dinner").ctrl('l').sees("Solved: 1/6");
    // A level with no file yet is offered the pack's folder.
    let mut game = window(&mixed());
    open(&mut game, "stick/week").key(Key::Escape).ctrl('e').ctrl('n').ctrl('s').enter("0");
    game.key(Key::Escape).ctrl('l').rest().place_of("Solved: 0/6");
}

#[test]
fn a_crowded_folder_is_read_in_the_background() {
    let disk = MemoryDisk::default();
    (1..=150).for_each(|size| _ = disk.put(&format!("work/{size}.txt"), size.to_string()));
    let mut game = window(&disk);
    assert!(open(&mut game, "work").words().contains("Opening"));
    game.sees("Solved: 0/150");
}
