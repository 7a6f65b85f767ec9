//! The page with a puzzle's programming assignment.

use crate::common::memory_disk::MemoryDisk;
use crate::window;
use quadrille::gfx::pt;
use quadrille::puzzles::PuzzleKind;
use quadrille::text as phrases;
use quadrille::ui::{Input, Key};

#[test]
fn it_scrolls_to_its_end_and_back() {
    let mut game = window(&MemoryDisk::default());
    game.open(PuzzleKind::Snail, "UU")
        .key(Key::Function(7))
        .sees("Programming task: Snail")
        .lacks(phrases::assignment::YOUR_PROGRAM_TEXT);
    game.key(Key::End).sees("drop the file on Quadrille").lacks(phrases::snail::assignment::STORY);
    game.send(Input::Wheel(pt(0, -99))).sees("likes to wander");
    game.arrows(&"D".repeat(40)).sees("Your program").key(Key::Function(7)).lacks(phrases::assignment::TITLE);
}

#[test]
fn the_level_chooser_opens_it_and_it_starts_the_assignments_puzzle() {
    let mut game = window(&MemoryDisk::default());
    game.open(PuzzleKind::Knight, "3x4").ctrl('l').press("The assignment").sees("Programming task: Knight");
    game.press("Play it").lacks(phrases::assignment::TITLE).sees("Five by seven");
}

#[test]
fn it_is_saved_as_a_pdf() {
    let disk = MemoryDisk::default();
    disk.put("work/other.txt", "");
    window(&disk)
        .open(PuzzleKind::Knight, "3x4")
        .key(Key::Function(7))
        .ctrl('s')
        .key(Key::Enter)
        .sees("Saved");
    assert!(disk.files().iter().any(|file| file == "work/Programming-task-Knight.pdf"));
}
