//! No way leads to help during an exercise, homework or a test.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::project_path;
use crate::homework::{F8, FILE, disk_with_homework, drop_file, opened, solve};
use crate::{MAZE, playing, window};
use quadrille::game::help::Unfinished;
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::puzzles::PuzzleState;
use quadrille::store::stored::Stored;
use quadrille::ui::{Input, Key};
use quadrille::with_puzzle;

const EXERCISE: &str = "title: Set\ncoach: off\n1x2";
const WALK: &str = "RURDLD";

/// Asks in every way, and is told `why` not.
#[track_caller]
fn gets_no_help<'a>(game: &'a mut Driver, why: &str) -> &'a mut Driver {
    let before = game.moves();
    for letter in ['h', 'g', 't', 'b'] {
        let words = game.ctrl(letter).rest().words();
        assert!(words.contains(why) && words.contains("Restart"), "Ctrl+{letter}: {words}");
    }
    game.ctrl('m')
        .ctrl('w')
        .rest()
        .lacks("Can still")
        .lacks("no longer")
        .lacks("Hint: ")
        .lacks("start no tour");
    assert_eq!(game.moves(), before);
    game
}

fn has_help(game: &mut Driver) -> &mut Driver {
    game.sees("Can still").ctrl('h').sees("Hint: ")
}

#[test]
fn an_exercise_homework_and_a_test_withhold_help_in_every_level() {
    type Begin = fn(&MemoryDisk) -> Driver;
    let cases: [(Begin, &str); 3] = [
        (
            |disk| {
                let mut game = window(disk);
                game.open(Gymnasts, EXERCISE);
                game
            },
            "exercise 'Set' is solved",
        ),
        (opened, "while homework is open"),
        (
            |disk| {
                disk.put("program/quadrille-lab.txt", "test mode: on\n");
                window(disk)
            },
            "test mode",
        ),
    ];
    for (begin, why) in cases {
        let disk = disk_with_homework();
        let mut game = begin(&disk);
        gets_no_help(game.key(Key::Function(1)).ctrl('n').key(Key::Enter), why);
        for (kind, level) in
            [(Gymnasts, "_HSS"), (Robot, MAZE), (Knight, "4x3"), (Knight, "4x4"), (Snail, "title: t\nRUR")]
        {
            gets_no_help(game.open(kind, level), why).sees("- Par");
        }
        for shown in [WALK.to_owned(), format!("coach: off\nrules: show\n{WALK}")] {
            game.open(Snail, &shown)
                .rest()
                .sees("This is hidden")
                .lacks("(1, -1)")
                .lacks("ends at")
                .ctrl('p')
                .lacks(".png");
        }
        game.open(Snail, "rules: show").enter(WALK).rest().lacks(WALK);
        game.open(Robot, MAZE).ctrl('e').rest().lacks("4 moves");
        game.key(Key::Function(1)).key(Key::Escape).press("Players").enter("Desk 7");
        gets_no_help(game.open(Gymnasts, "3"), why);
        drop(game);
        gets_no_help(window(&disk).open(Gymnasts, "3"), why);
    }
}

#[test]
fn an_algorithm_view_in_another_tab_closes() {
    let mut game = playing(Gymnasts, "3");
    game.ctrl('t').lacks("Restart").open(Knight, "coach: off\n3x4").key(Key::Function(1)).place_of("Restart");
}

#[test]
fn solving_the_exercise_brings_the_coach_back() {
    let disk = MemoryDisk::default();
    window(&disk).open(Gymnasts, EXERCISE).write("0120321321").ctrl('r');
    has_help(window(&disk).open(Gymnasts, "1x2"));
}

#[test]
fn giving_an_exercise_up_brings_the_coach_back_and_counts_as_a_hint_in_it() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.open(Gymnasts, EXERCISE).write("01").open(Gymnasts, "3").press("Give it up").press("No");
    has_help(gets_no_help(&mut game, "given up").press("Give it up").sees("counts as a hint").press("Yes"));
    drop(game);
    window(&disk).choose(Gymnasts, EXERCISE).sees("1 Hints used").sees("Helped").ctrl('s').enter("mine");
    assert!(disk.text("work/mine.qsave").unwrap().contains("helped: yes"));
}

#[test]
fn the_next_player_gets_the_coach_back_at_no_cost_to_the_exercise_and_not_for_its_board() {
    let mut game = window(&MemoryDisk::default());
    game.open(Gymnasts, EXERCISE).key(Key::Escape).press("Players").enter("Desk 7").open(Gymnasts, "3");
    has_help(game.press("Give it up").sees("Another player").press("Yes"));
    gets_no_help(game.open(Gymnasts, "2x1"), "same board");
    game.key(Key::Escape).press("Players").press("Guest").sees("An exercise").sees("0 Hints used");
}

#[test]
fn closed_homework_leaves_only_the_boards_of_its_unsolved_tasks_without_help() {
    let mut game = opened(&disk_with_homework());
    solve(&mut game, 0).press("Close homework");
    let mirrored: String =
        MAZE.lines().map(|row| row.chars().rev().chain(['\n']).collect::<String>()).collect();
    for (kind, level) in [(Robot, &*mirrored), (Robot, &MAZE.replace("+.", ".+")), (Knight, "given: a1\n4x3")]
    {
        gets_no_help(game.open(kind, level), "same board");
    }
    game.open(Snail, "ULURDR").rest().sees("This is hidden").press("Type a walk").enter("LLU").sees("(-2,1)");
    has_help(game.open(Gymnasts, "1x2"));
    has_help(game.open(Knight, "5x5"));
    // Whoever wins such a board alone needs no secret kept.
    has_help(game.open(Knight, "3x4").write("a3c2a1b3d2b1c3d1b2d3c1a2").sees("Solved in").ctrl('r'));
}

#[test]
fn a_window_that_was_open_already_learns_of_the_tasks() {
    let disk = disk_with_homework();
    let mut first = window(&disk);
    opened(&disk).wait(500);
    gets_no_help(first.open(Robot, MAZE), "while homework is open");
    // The other window has gone, so this one closes the homework.
    first.key(F8).sees("Pupil A").press("Close homework");
    gets_no_help(first.open(Robot, MAZE), "same board");
}

#[test]
fn help_goes_and_comes_back_with_the_homework_of_another_window() {
    let disk = disk_with_homework();
    let [mut coached, mut watching, mut editing, mut unfocused] = [(); 4].map(|()| window(&disk));
    has_help(coached.open(Gymnasts, "3"));
    watching.open(Gymnasts, "3").ctrl('t').lacks("Restart");
    editing.open(Robot, MAZE).ctrl('e').sees("4 moves");
    unfocused.open(Gymnasts, "3").wait(1000);
    let mut second = opened(&disk);
    second.wait(500);
    for game in [&mut coached, &mut watching, &mut editing] {
        game.wait(1000).send(Input::Focus).lacks("Can still").lacks("4 moves").place_of("Restart");
        assert_eq!(game.wait(5000).app.deadline(), None);
    }
    gets_no_help(&mut unfocused, "while homework is open");
    second.press("Close homework").wait(500);
    has_help(coached.send(Input::Focus));
}

#[test]
fn the_teachers_page_offers_to_give_an_exercise_up() {
    let mut game = window(&MemoryDisk::default());
    game.open(Gymnasts, EXERCISE).key(Key::Function(10)).press("Give it up").wait(500).press("Yes");
    game.wait(500).lacks("There is no help").press("Set homework").sees("Make the files");
}

#[test]
fn the_teachers_page_starts_on_a_button_that_works() {
    let mut game = window(&MemoryDisk::default());
    game.open(Gymnasts, EXERCISE).key(Key::Function(10)).wait(500).key(Key::Enter).sees("A name or a path");
}

#[test]
fn an_earlier_solution_is_not_shown_replayed_or_pictured() {
    let disk = disk_with_homework();
    let cards = |game: &mut Driver| {
        let picture = quadrille::gfx::FrameBuffer::of(
            game.ctrl('l').key(Key::PageUp).send(Input::Hover(None)).app.picture(),
        );
        game.key(Key::Escape);
        picture
    };
    let mut game = window(&disk);
    game.open(Knight, "title: Twin\n4x3").ctrl('g').sees("Solved in").rest();
    let with_solution = cards(&mut game);
    drop_file(&mut game, FILE).app.start_at(Knight);
    game.sees("This is hidden").lacks("Solved in");
    assert!(cards(&mut game) != with_solution);
    assert_eq!(
        game.key(Key::Escape).press(quadrille::text::ui::REPLAY.get(Default::default())).moves().1,
        12
    );
    game.ctrl('r')
        .sees("This is hidden")
        .key(F8)
        .press("Close homework")
        .key(Key::Function(3))
        .sees("This is hidden");
}

#[test]
fn a_board_is_known_however_it_is_turned_and_from_no_other() {
    let id =
        |kind: PuzzleKind, level: &str| with_puzzle!(kind, P => P::parse(level).unwrap().board_id().unwrap());
    assert_eq!(id(Gymnasts, "HHS_HS"), id(Gymnasts, "H_SHSS"));
    assert_eq!(id(Snail, "rules: program\n+o.\n..o"), id(Snail, "rules: program\n.+\n.o\no."));
    let mut ids = vec![
        id(Knight, "3x4"),
        id(Knight, "2x6"),
        id(Gymnasts, "3"),
        id(Gymnasts, "2x4"),
        id(Snail, WALK),
        id(Snail, "RURDLL"),
    ];
    ids.extend([MAZE, &MAZE.replace(".o.", "o..")].map(|maze| id(Robot, maze)));
    assert!(ids.iter().enumerate().all(|(index, id)| !ids[..index].contains(id)));
}

/// The sample also pins how boards are identified.
#[test]
fn the_sample_of_unfinished_work_is_what_the_window_writes_and_is_read_whole() {
    let sample =
        std::fs::read_to_string(project_path("tests/cases/formats/1/unfinished/unfinished.txt")).unwrap();
    let disk = disk_with_homework();
    drop_file(window(&disk).open(Gymnasts, EXERCISE), FILE);
    assert_eq!(disk.text("config/unfinished.txt").unwrap().replace(r"\\", "/"), sample);
    assert_eq!(Unfinished::read(&sample).unwrap().to_text(), sample);
}
