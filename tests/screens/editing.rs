//! The maze editor.

use crate::common::driver::{Driver, working_folder};
use crate::{MAZE, home, playing};
use quadrille::puzzles::PuzzleKind;
use quadrille::puzzles::robot::draft::Draft;
use quadrille::screens::{Input, Key};
use std::fs::read_to_string;

#[test]
fn painting_changes_the_verdict_and_is_undone() {
    let (mut game, _home) = playing(PuzzleKind::Robot, &format!("rules: glide\n{MAZE}"));
    game.ctrl('e')
        .sees("Solvable in 4 moves.")
        .write("x")
        .sees("no robot")
        .ctrl('z')
        .sees("Solvable in 4 moves.");
    game.arrows("RRR")
        .write("+")
        .sees("Solvable in 3 moves.")
        .press("Play it")
        .sees("3 Par")
        .sees("in 3 moves");
}

#[test]
fn a_plain_maze_is_saved_plain_and_no_file_is_replaced_unasked() {
    let (mut game, home) = playing(PuzzleKind::Robot, "xxxxx\nx+..x\nxxxxx\n");
    let path = working_folder(home.path()).join("maze.txt");
    game.ctrl('e').arrows("R").write("k").ctrl('s').key(Key::Enter).sees("Saved: maze.txt");
    game.arrows("R")
        .write("o")
        .press("Rules: free")
        .press("Title (optional)")
        .enter("Kút")
        .sees("Solvable in");
    game.ctrl('s').enter("maze").sees("exists already").key(Key::Enter);
    assert_eq!(read_to_string(&path).unwrap(), "xxxxx\nx+k.x\nxxxxx\n");
    game.key(Key::Enter).press("Yes");
    assert_eq!(read_to_string(&path).unwrap(), "title: Kút\nrules: glide\npar: 3\nxxxxx\nx+kox\nxxxxx\n");
}

#[test]
fn unsaved_work_outlives_the_window_or_is_asked_about() {
    let home = home();
    assert!(
        Driver::new(home.path())
            .open(PuzzleKind::Robot, MAZE)
            .ctrl('e')
            .write("k")
            .send(Input::Quit)
            .has_quit
    );
    Driver::new(home.path())
        .ctrl('e')
        .sees("no robot")
        .press("New maze")
        .sees("is not saved")
        .press("No")
        .sees("no robot");
    let (mut fresh, _home) = playing(PuzzleKind::Robot, MAZE);
    assert!(!fresh.ctrl('e').write("k").send(Input::Quit).has_quit);
    assert!(fresh.press("Yes").has_quit);
}

#[test]
fn resizing_keeps_the_outer_wall_outside() {
    let mut draft = Draft::read("xxxx\nx+kx\nxxxx").unwrap();
    draft.resize(5, 4);
    assert_eq!(draft.to_text(None), "xxxxx\nx+k.x\nx...x\nxxxxx\n");
    draft.resize(3, 3);
    assert_eq!(draft.to_text(None), "xxx\nx+x\nxxx\n");
}
