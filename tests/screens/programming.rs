//! Writing and running the snail's programs. No time passes between inputs unless a test waits.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::{playing, window};
use quadrille::gfx::pt;
use quadrille::puzzles::{Direction, PuzzleKind, built_in};
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, KeyPress};

const STAIRS: &str = "rules: program\npar: 5\nx..o\n..oo\n.oo.\n+o.x\n";

fn stairs() -> Driver {
    playing(PuzzleKind::Snail, STAIRS)
}

#[test]
fn the_first_level_is_won_by_one_key_or_one_click() {
    let first = built_in::chapters(PuzzleKind::Snail).next().unwrap().levels[0].text;
    playing(PuzzleKind::Snail, first).arrows("RR").has_played("R", 1).sees("Solved in 1 move!");
    playing(PuzzleKind::Snail, first).press("R").sees("Solved in 1 move!");
}

#[test]
fn a_program_is_written_by_mouse_alone_and_runs_before_it_is_celebrated() {
    let mut game = stairs();
    for label in ["(", "R", "U", ")", "3"] {
        game.press(label);
    }
    game.has_played("(RU)3", 5).lacks(phrases::ui::SOLVED_IN).sees("Solved in 5 moves!");
}

#[test]
fn an_edit_in_the_middle_counts_only_what_is_left_and_is_undone_whole() {
    let mut game = stairs();
    let back = Input::Key(KeyPress { key: Key::Arrow(Direction::Left), shift: true, repeat: false });
    game.write("rdu").send(back).key(Key::Backspace).has_played("RU", 2);
    game.ctrl('z').has_played("RDU", 3).key(Key::Home).key(Key::Delete).key(Key::Delete);
    game.write("(").arrows("R").key(Key::End).write(")3").has_played("(RU)3", 5).sees("Solved in 5 moves!");
}

#[test]
fn running_a_bad_program_says_why_it_fails() {
    let mut game = stairs();
    game.enter("R3").lacks(phrases::snail::program::INTO_SALT).sees("Symbol 2 sends Pepe into the salt.");
    game.key(Key::Backspace).enter("U").sees("Lettuces still to eat: 4.");
    game.write("g").sees("A program is made of").has_played("RU", 2);
}

#[test]
fn keys_typed_during_a_run_are_kept() {
    stairs().enter("RU").enter("RU").arrows("RU").has_played("RURURU", 6).sees("Solved in 6 moves!");
    let mut game = playing(PuzzleKind::Snail, "rules: show");
    game.enter("R9").enter("(RU)12").sees("(12,12)");
    let mut game = playing(PuzzleKind::Snail, "par: 13\nR12U2D");
    game.enter("r12u").write("r12").arrows("U").sees("Solved in 13 moves!");
}

#[test]
fn the_coach_hints_goes_back_and_solves() {
    let mut game = stairs();
    game.ctrl('h').sees("Hint: add ( at the end.").write("(R3").sees("no longer possible");
    game.ctrl('b').sees("in 3 moves").ctrl('g').sees("Solved in 5 moves!");
}

#[test]
fn an_unfinished_program_is_saved() {
    let disk = MemoryDisk::default();
    window(&disk).open(PuzzleKind::Snail, STAIRS).write("1) (R").key(Key::Home).write("U").rest();
    window(&disk).key(Key::Function(4)).has_played("U1)(R", 5).place_of("U1)(R");
}

#[test]
fn a_new_game_from_a_garden_is_a_garden_and_a_click_in_it_writes_the_way() {
    stairs().ctrl('n').key(Key::Enter).sees("Garden 1-");
    let mut game = playing(PuzzleKind::Snail, "rules: program\n+.o.o\n");
    let middle = game.app.picture().area().centre() - pt(70, 40);
    game.click(middle).has_played("R2", 2);
}
