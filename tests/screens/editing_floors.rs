//! Flags, sand, arrows, plates and doors, in the editor and in play.

use crate::common::memory_disk::MemoryDisk;
use crate::{fresh_window, playing};
use quadrille::gfx::pt;
use quadrille::puzzles::PuzzleKind;
use quadrille::ui::Key;

#[test]
fn each_floor_is_typed_and_judged_and_the_maze_can_be_played() {
    let mut game = playing(PuzzleKind::Robot, "rules: glide\nxxxxxxxx\nx+.....x\nxxxxxxxx");
    game.ctrl('e').arrows("RRRRR").write("!").sees("Solvable in 1 move.");
    game.arrows("LL").write("~").sees("Solvable in 2 moves.");
    game.write("<").sees("Not solvable.").write("V").sees("Solvable in 1 move.");
    game.write("=").sees("needs a plate").arrows("L").write("_").sees("Not solvable.");
    game.press("Play it").arrows("R").rest().arrows("R").sees("The door is shut.");
}

#[test]
fn a_maze_of_15_by_12_is_edited_at_double_size() {
    let disk = MemoryDisk::default();
    let row = format!("{}\n", ".".repeat(15));
    let maze = row.repeat(12).replacen('.', "+", 1);
    let mut game = fresh_window(&disk);
    game.open(PuzzleKind::Robot, &maze).ctrl('e').write("~").ctrl('z');
    // The middle of the last tile, if tiles are 32 pixels wide and start at the board's corner.
    game.click(pt(2 + 14 * 32 + 16, 32 + 11 * 32 + 16)).ctrl('s').key(Key::Enter);
    assert_eq!(disk.text("work/maze.txt").unwrap(), format!("{}~\n", &maze[..maze.len() - 2]));
}
