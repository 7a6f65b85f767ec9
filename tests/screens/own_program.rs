//! A pupil's own program in the window.

use crate::common::driver::Driver;
use crate::common::fake_runner::FakeRunner;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::homework::handed_out;
use crate::{MAZE, window_on};
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::store::stored::Stored;
use quadrille::text as phrases;
use quadrille::text::{Languages, own_program};
use quadrille::ui::{Input, Key, KeyPress, MIN_HEIGHT, MIN_WIDTH, Options};
use std::collections::BTreeSet;
use std::rc::Rc;

const F9: Key = Key::Function(9);
const TOUR: &str = "print\na1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2";

pub fn host_with_runner(disk: &MemoryDisk) -> Rc<MemoryHost> {
    let mut host = MemoryHost::new(disk);
    host.runner = FakeRunner::default();
    Rc::new(host)
}

fn drop_program<'a>(game: &'a mut Driver, disk: &MemoryDisk, source: &str) -> &'a mut Driver {
    game.send(Input::Dropped(vec![disk.put("work/mine.py", source)]))
}

/// The program has been allowed to run on that level, and has not ended.
fn running(kind: PuzzleKind, level: &str, source: &str) -> (Driver, MemoryDisk) {
    let disk = MemoryDisk::default();
    let mut game = window_on(&host_with_runner(&disk), Options::default());
    drop_program(game.open(kind, level), &disk, source).wait(800).key(Key::Enter);
    (game, disk)
}

fn glide() -> String {
    format!("rules: glide\n{MAZE}")
}

#[test]
fn it_asks_once_says_what_the_program_may_do_and_ignores_a_slip() {
    for (is_sandboxed, rights) in [(true, "It runs in a sandbox"), (false, "with your rights")] {
        let disk = MemoryDisk::default();
        let mut host = MemoryHost::new(&disk);
        host.runner.is_sandboxed = is_sandboxed;
        let mut game = window_on(&Rc::new(host), Options::default());
        drop_program(game.open(Robot, &glide()), &disk, "print\nRrD.").key(Key::Enter).press("Run it");
        game.wait(2000).key(Key::Tab).send(Input::Key(KeyPress {
            key: Key::Tab,
            shift: true,
            repeat: false,
        }));
        game.send(Input::Key(KeyPress { key: Key::Enter, shift: false, repeat: true })).rest().sees(rights);
        game.press("Do not run").key(F9).sees("Choose my program").wait(800).press("mine.py").wait(800);
        game.press("Run it").sees("The answer is right").key(Key::Escape).key(F9).lacks_text(rights);
    }
}

#[test]
fn a_right_answer_changes_no_game_and_earns_nothing() {
    let levels = [(Robot, &*glide(), "print\nRrD."), (Snail, "RULDUR", "print\n(1,1)\nRU")];
    for (kind, level, source) in &levels {
        let (mut game, disk) = running(*kind, level, source);
        let stored = |game: &mut Driver| {
            let files: Vec<_> = disk.files().iter().map(|file| disk.text(file)).collect();
            (game.app.save_of(*kind), files)
        };
        let before = stored(game.key(Key::Escape).wait(60_000));
        game.key(F9)
            .finish_jobs()
            .lacks(phrases::own_program::RIGHT)
            .sees("The answer is right")
            .rest()
            .key(Key::Escape);
        assert!(before == stored(game.wait(60_000)), "{kind:?}");
    }
}

#[test]
fn the_board_stops_at_the_first_wrong_move_and_can_be_stepped() {
    let (mut game, _) = running(Knight, "3x4", "print\nMy tour:\na1\nc2\na3\nb2\nd1\n");
    game.rest().sees("Move 3 of 3").sees("line 5: 'b2'");
    game.arrows("LL").sees("Move 1 of 3").lacks_text("line 5").key(Key::End).sees("line 5");
    game.key(Key::Home).write(" ").rest().sees("Move 0 of 3").press("Its output").sees("My tour:");
}

#[test]
fn f9_runs_the_edited_file_on_the_level_then_shown_and_each_puzzle_has_its_own() {
    let (mut game, disk) = running(Knight, "3x4", "print\na1 c2");
    game.rest().sees("Move 2 of 2");
    disk.put("work/mine.py", TOUR);
    game.key(F9).sees("Move 12 of 12").sees("The answer is right");
    game.open(Knight, "5x5").key(F9).rest().lacks(phrases::own_program::RIGHT);
    game.key(Key::Function(2)).key(F9).sees("Choose my program");
}

#[test]
fn what_went_wrong_is_shown_with_what_the_program_said() {
    let long = format!("crash\n{}\u{1b}[2J\0{}\nNameError: tour", "frame\n".repeat(9000), "é".repeat(9000));
    let faults = [
        ("reject\nmine.py:3: expected ';'", ["It does not compile", "expected ';'"]),
        (&long, ["That name is not known", "NameError: tour"]),
        ("hang\na1 c2", ["time limit of 5 s", "Watch it"]),
        ("print\nHello, world!", ["Cannot tell what line 1 means", "Hello, world!"]),
        ("print\n", ["printed nothing", "(nothing)"]),
    ];
    for (source, [cause, said]) in faults {
        let (mut game, _) = running(Knight, "3x4", source);
        let words = game.rest().sees(cause).words() + &game.key(Key::PageDown).words();
        assert!(words.contains(said), "{words}");
    }
}

#[test]
fn no_tour_is_the_right_answer_where_there_is_none() {
    running(Knight, "4x4", "print\nNo tour.").0.sees("Right: this level has no solution");
    running(Knight, "3x4", "print\nNo tour.").0.rest().sees("but this board has one");
    running(Knight, "4x4", "crash\nIndexError").0.rest().lacks_text("Right");
}

#[test]
fn a_level_that_no_program_can_be_given_leads_to_one_of_the_assignment() {
    let levels = [
        (Robot, MAZE, "rules: glide"),
        (Robot, "rules: glide\n+.!", "no flags"),
        (Robot, "rules: glide\n+k~o", "no flags"),
        (Knight, "given: a1\n3x4", "no holes"),
        (Snail, "rules: program\n+.o", "a walk"),
        (Snail, "rules: show", "a walk"),
        (Gymnasts, "2", "HHHH_SSSS"),
    ];
    for (kind, level, reason) in levels {
        let (mut game, _) = running(kind, level, "crash\nIt has run");
        game.rest().sees("got the task's example").sees("It has run").key(Key::End).sees(reason);
    }
}

#[test]
fn the_example_is_the_one_in_the_statement() {
    let (mut game, _) = running(Robot, "rules: glide\n+.!", "print\nRrD.");
    game.sees("got the task's example").key(Key::End).sees("The answer is right");
}

#[test]
fn a_first_run_works_on_every_puzzle() {
    for kind in PuzzleKind::ALL {
        let disk = MemoryDisk::default();
        let mut game = window_on(&host_with_runner(&disk), Options::default());
        drop_program(game.key(Key::Function(kind as u8 + 1)), &disk, "crash\nIt has run");
        game.wait(800).key(Key::Enter).rest().sees("It has run");
    }
}

#[test]
fn a_run_that_is_stopped_left_or_repeated_brings_no_late_result() {
    let (mut game, disk) = running(Knight, "3x4", TOUR);
    game.sees("Your program is running").press("Stop").rest().sees("You have stopped").lacks_text("Move 12");
    game.key(F9).key(Key::Function(1)).rest().key(Key::Function(3)).rest().lacks_text("mine.py");
    game.key(F9).key(F9).ctrl('k').key(F9);
    disk.put("work/mine.py", "print\na1");
    game.rest().sees("Move 1 of 1").key(Key::Escape).lacks_text("mine.py");
}

#[test]
fn all_the_checks_open_at_the_first_failure_whose_answer_can_be_watched() {
    let (mut game, _) = running(Knight, "3x4", TOUR);
    game.send(Input::Key(KeyPress { key: F9, shift: true, repeat: false })).sees("Checks passed: 1 of 8");
    game.sees("What is wrong").key(Key::End).sees("Your program printed");
    game.key(Key::Enter).rest().sees("Watch again").key(Key::Escape).arrows("DDDDDD").sees("Passed");
    game.press("Run again").sees("The answer is right").wait(800).press("Run all checks").sees("1 of 8");
}

#[test]
fn no_program_runs_while_homework_is_open() {
    let (mut game, disk) = running(Knight, "3x4", TOUR);
    game.rest().key(Key::Escape);
    game.send(Input::Dropped(vec![disk.put("work/a.qwork", handed_out("Pupil A", 1).to_text())]));
    for key in [F9, Key::Ctrl('k')] {
        game.key(Key::Function(3)).key(key).rest().lacks_text("mine.py");
    }
    drop_program(&mut game, &disk, TOUR)
        .rest()
        .lacks(phrases::own_program::RUN_IT)
        .key(F9)
        .lacks(phrases::own_program::CHOOSE_MINE);
}

#[test]
fn the_usual_chooser_lists_programs_and_a_pack_with_one_in_it_stays_a_pack() {
    let disk = MemoryDisk::default();
    disk.put("work/knight.c", TOUR);
    disk.put("work/maze.txt", MAZE);
    let mut game = window_on(&host_with_runner(&disk), Options::default());
    game.key(F9).sees("knight.c").lacks_text("maze.txt").key(Key::Escape);
    game.ctrl('o').press("knight.c").wait(800).sees("this puzzle: Knight").key(Key::Escape);
    game.send(Input::Dropped(vec![MemoryDisk::path("work")])).rest().lacks(phrases::own_program::RUN_IT);
    game.send(Input::Dropped(vec![MemoryDisk::path("work/gone.py")]))
        .sees("gone.py")
        .lacks(phrases::own_program::RUN_IT);
}

#[test]
fn no_text_is_cut_short() {
    let mut cut = BTreeSet::new();
    for lang in Languages::built_in().iter() {
        let disk = MemoryDisk::default();
        let mut game =
            window_on(&host_with_runner(&disk), Options { lang: Some(lang), ..Options::default() });
        let mut tour = |game: &mut Driver| {
            (0..20).for_each(|_| cut.extend(game.key(Key::Tab).app.picture().shortened().iter().cloned()))
        };
        tour(game.send(Input::resize(MIN_WIDTH, MIN_HEIGHT)).key(Key::Escape));
        tour(game.key(Key::Function(7)));
        let levels = [(Gymnasts, "2"), (Robot, MAZE), (Knight, "given: a1\n3x4"), (Snail, "rules: show")];
        for ((kind, level), printed) in levels.into_iter().zip(["a3\na5\na0\na4", "RUU", "a1 a2", "(1,1) RR"])
        {
            tour(drop_program(game.open(kind, level), &disk, &format!("print\n{printed}")).wait(800));
            tour(game.press(own_program::RUN_IT.get(lang)));
            tour(game.rest());
            tour(game.ctrl('k').rest().key(Key::End));
            tour(game.ctrl('k').rest().arrows(&"D".repeat(25)));
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn the_next_player_does_not_inherit_the_program() {
    let (mut game, _) = running(Knight, "3x4", TOUR);
    game.rest().key(Key::Escape).key(Key::Escape).press("Players").enter("Pupil B");
    game.wait(800).key(Key::Enter);
    game.key(Key::Function(3)).sees("Pupil B").key(F9).sees("Choose my program");
}
