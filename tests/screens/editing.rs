//! The maze editor.

use crate::common::lang;
use crate::common::memory_disk::MemoryDisk;
use crate::{MAZE, fresh_window, playing, window, window_with};
use quadrille::puzzles::robot::Warehouse;
use quadrille::puzzles::robot::draft::MazeDraft;
use quadrille::puzzles::{PuzzleKind, PuzzleState};
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, Options};

#[test]
fn painting_changes_the_verdict_and_is_undone() {
    let mut game = playing(PuzzleKind::Robot, &format!("rules: glide\n{MAZE}"));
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
        .sees("Par (fewest) 3 ")
        .sees("in 3 moves");
}

#[test]
fn a_plain_maze_is_saved_plain_and_no_file_is_replaced_unasked() {
    let disk = MemoryDisk::default();
    let mut game = fresh_window(&disk);
    game.open(PuzzleKind::Robot, "xxxxx\nx+..x\nxxxxx\n")
        .ctrl('e')
        .arrows("R")
        .write("k")
        .ctrl('s')
        .key(Key::Enter)
        .sees("Saved: maze.txt");
    game.arrows("R")
        .write("o")
        .press("Rules: free")
        .press("Title (optional)")
        .enter("Kút")
        .sees("Solvable in");
    game.ctrl('s').enter("maze").sees("exists already").key(Key::Enter);
    assert_eq!(disk.text("work/maze.txt").unwrap(), "xxxxx\nx+k.x\nxxxxx\n");
    game.key(Key::Enter).press("Yes");
    assert_eq!(
        disk.text("work/maze.txt").unwrap(),
        "title: Kút\nrules: glide\npar: 3\nxxxxx\nx+kox\nxxxxx\n"
    );
}

#[test]
fn unsaved_work_outlives_the_window_or_is_asked_about() {
    let disk = MemoryDisk::default();
    assert!(window(&disk).open(PuzzleKind::Robot, MAZE).ctrl('e').write("k").send(Input::Quit).has_quit);
    window(&disk)
        .ctrl('e')
        .sees("no robot")
        .press("New maze")
        .sees("is not saved")
        .press("No")
        .sees("no robot");
    let mut fresh = playing(PuzzleKind::Robot, MAZE);
    assert!(!fresh.ctrl('e').write("k").send(Input::Quit).has_quit);
    assert!(fresh.press("Yes").has_quit);
}

#[test]
fn resizing_keeps_the_outer_wall_outside() {
    let mut draft = MazeDraft::from_level(&Warehouse::parse_level("xxxx\nx+kx\nxxxx").unwrap()).unwrap();
    draft.resize(5, 4);
    assert_eq!(draft.to_level().to_text(), "xxxxx\nx+k.x\nx...x\nxxxxx\n");
    draft.resize(3, 3);
    assert_eq!(draft.to_level().to_text(), "xxx\nx+x\nxxx\n");
}

#[test]
fn an_unchanged_level_keeps_its_par_until_another_is_proven_and_a_changed_one_does_not() {
    for headers in [
        "title: Exercise\nrules: glide\npar: 4\ncoach: off\n",
        "title: Free\npar: 4\n",
        "rules: glide\npar: 9\n",
    ] {
        let disk = MemoryDisk::default();
        let level = format!("{headers}{MAZE}");
        let mut game = fresh_window(&disk);
        // The first is saved before the solver has answered, the second after a change is painted over.
        game.open(PuzzleKind::Robot, &level).ctrl('e').ctrl('s').enter("at once");
        game.arrows("D").write("x.").rest().ctrl('s').enter("same");
        game.write("k").ctrl('s').enter("changed");
        assert_eq!(
            [disk.text("work/at once.txt"), disk.text("work/same.txt")],
            [Some(level.clone()), Some(level.replace("par: 9", "par: 4"))]
        );
        assert!(!disk.text("work/changed.txt").unwrap().contains("par:"));
    }
}

#[test]
fn the_title_is_shown_in_the_players_language_and_its_translations_are_kept() {
    let disk = MemoryDisk::default();
    let level = format!("title: Well\ntitle.hu: Kút\n{MAZE}");
    let mut game = window_with(&disk, Options { lang: Some(lang("hu")), ..Options::default() });
    game.open(PuzzleKind::Robot, &level)
        .ctrl('e')
        .sees("Kút")
        .lacks(phrases::judge::WELL_DONE)
        .ctrl('s')
        .key(Key::Enter);
    assert_eq!(disk.text("work/Kút.txt"), Some(level));
}

#[test]
fn work_beside_a_draft_of_a_newer_version_is_asked_about() {
    let disk = MemoryDisk::default();
    let newer = "quadrille draft 99\nanything";
    disk.put("data/players/guest/draft.txt", newer);
    let mut game = window(&disk);
    assert!(
        !game
            .key(Key::Function(2))
            .ctrl('e')
            .write("k")
            .send(Input::Quit)
            .sees("Not all of your work is saved")
            .has_quit
    );
    assert!(game.press("Yes").has_quit);
    assert_eq!(disk.text("data/players/guest/draft.txt").unwrap(), newer);
}

#[test]
fn a_walk_that_was_not_run_outlives_the_window_or_is_asked_about() {
    let disk = MemoryDisk::default();
    assert!(window(&disk).key(Key::Function(4)).ctrl('d').arrows("UURD").send(Input::Quit).has_quit);
    // It waits while a challenge is played, too.
    window(&disk).sees("U2RD").arrows("D").open(PuzzleKind::Snail, "par: 1\nUDU");
    window(&disk).press("Type a walk").sees("U2RD2").key(Key::Enter).sees("(1,0)").rest().write("LL?");
    window(&disk).sees("LL?").key(Key::Backspace).key(Key::Enter).sees("(-2,0)");
    assert!(!disk.text("data/players/guest/snail-draft.txt").unwrap().contains('|'));
    let mut fresh = fresh_window(&disk);
    assert!(
        !fresh.key(Key::Function(4)).ctrl('d').arrows("U").key(Key::Function(1)).send(Input::Quit).has_quit
    );
    assert!(fresh.sees("Your walk has not been run").press("Yes").has_quit);
}
