//! The three rules: no help in an exercise, none in a window with homework open, none in test mode.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::project_path;
use crate::homework::{F8, FILE, disk_with_homework, drop_file, opened};
use crate::{MAZE, playing, window};
use quadrille::homework::last_homework::LastHomework;
use quadrille::puzzles::PuzzleKind::{Gymnasts, Knight, Robot, Snail};
use quadrille::store::stored::Stored;
use quadrille::text::{Lang, Phrase, editor, homework, knight, snail, ui};
use quadrille::ui::{Input, Key};

const EXERCISE: &str = "title: Set\ncoach: off\n1x2";
const WALK: &str = "RURDLD";
/// What the screen says of it, where it may.
const WALKS_END: &str = "(1,-1)";

/// Asks in every way, and is told `why` not.
#[track_caller]
fn gets_no_help<'a>(game: &'a mut Driver, why: &Phrase) -> &'a mut Driver {
    let before = game.moves();
    for letter in ['h', 'g', 't', 'b'] {
        let words = game.ctrl(letter).rest().words();
        assert!(
            words.contains(why.get(Lang::ENGLISH)) && words.contains("Restart"),
            "Ctrl+{letter}: {words}"
        );
    }
    game.ctrl('m').ctrl('w').rest();
    game.lacks(ui::WINNABLE).lacks(ui::LOST).lacks(knight::screen::PLACE_WISELY).lacks(ui::ASK_COACH);
    assert_eq!(game.moves(), before);
    game
}

fn has_help(game: &mut Driver) -> &mut Driver {
    game.sees("Can still").ctrl('h').sees("Hint: ")
}

fn in_test_mode(disk: &MemoryDisk) -> Driver {
    disk.put("program/quadrille-lab.txt", "test mode: on\n");
    window(disk)
}

#[test]
fn what_is_withheld_below_is_shown_without_a_ban() {
    let mut game = playing(Snail, WALK);
    game.sees(WALKS_END).open(Knight, "4x3").sees("no tour starts from");
    game.open(Robot, MAZE).ctrl('e').sees("Solvable in 4 moves");
}

#[test]
fn homework_and_a_test_withhold_help_in_every_level_from_every_player() {
    type Begin = fn(&MemoryDisk) -> Driver;
    let cases: [(Begin, &Phrase); 2] = [(opened, homework::HOMEWORK_BAN), (in_test_mode, homework::TEST_BAN)];
    for (begin, why) in cases {
        let disk = disk_with_homework();
        let mut game = begin(&disk);
        gets_no_help(game.key(Key::Function(1)).ctrl('n').key(Key::Enter), why);
        for (kind, level) in
            [(Gymnasts, "_HSS"), (Robot, MAZE), (Knight, "4x3"), (Knight, "4x4"), (Snail, "title: t\nRUR")]
        {
            gets_no_help(game.open(kind, level), why).sees("Par (fewest) -");
        }
        for shown in [WALK.to_owned(), format!("coach: off\nrules: show\n{WALK}")] {
            game.open(Snail, &shown).rest().sees("This is hidden");
            game.lacks_text(WALKS_END).lacks(snail::SHORTER_IS).ctrl('p').lacks_text(".png");
        }
        game.open(Snail, "rules: show").enter(WALK).rest().lacks_text(WALKS_END);
        game.open(Robot, MAZE).ctrl('e').rest().lacks(editor::SOLVABLE);
        game.key(Key::Function(1)).menu(&[ui::PLAYERS]).enter("Desk 7");
        gets_no_help(game.open(Gymnasts, "3"), why);
        drop(game);
        gets_no_help(window(&disk).open(Gymnasts, "3"), why);
    }
}

#[test]
fn an_exercise_withholds_help_in_itself_and_nowhere_else() {
    let mut game = playing(Gymnasts, EXERCISE);
    gets_no_help(game.write("01"), ui::COACH_FORBIDDEN);
    has_help(game.open(Gymnasts, "3"));
    gets_no_help(game.choose(Gymnasts, EXERCISE), ui::COACH_FORBIDDEN);
}

#[test]
fn homework_closes_an_algorithm_view_in_another_tab() {
    let mut game = window(&disk_with_homework());
    game.open(Gymnasts, "3").ctrl('t').lacks(ui::RESTART).key(Key::Function(2));
    drop_file(&mut game, FILE).key(Key::Function(1)).place_of("Restart");
}

#[test]
fn closing_the_homework_brings_the_coach_back() {
    let mut game = opened(&disk_with_homework());
    has_help(game.press("Close homework").open(Robot, MAZE));
}

#[test]
fn homework_in_one_window_leaves_the_help_in_another() {
    let disk = disk_with_homework();
    let mut first = window(&disk);
    opened(&disk).wait(500);
    has_help(first.wait(1000).open(Robot, MAZE));
}

#[test]
fn the_teachers_page_starts_on_a_button_that_works() {
    in_test_mode(&MemoryDisk::default())
        .key(Key::Function(10))
        .wait(500)
        .key(Key::Enter)
        .sees("A name or a path");
}

#[test]
fn an_earlier_solution_is_not_shown_replayed_or_pictured() {
    let disk = disk_with_homework();
    let cards = |game: &mut Driver| {
        game.ctrl('l').key(Key::End).send(Input::Hover(None));
        let picture = quadrille::gfx::FrameBuffer::of(game.app.picture());
        game.key(Key::Escape);
        picture
    };
    let mut game = window(&disk);
    game.open(Knight, "title: Twin\n4x3").ctrl('g').sees("Solved in").rest();
    let with_solution = cards(&mut game);
    drop_file(&mut game, FILE).app.start_at(Knight);
    game.sees("This is hidden").lacks(ui::SOLVED_IN);
    assert!(cards(&mut game) != with_solution);
    assert_eq!(game.menu(&[ui::SAVE_AND_SHARE, ui::REPLAY]).moves().1, 12);
    game.ctrl('r').ctrl('z').sees("This is hidden");
    game.key(F8).press("Close homework").key(Key::Function(3)).lacks(homework::COVERED);
}

#[test]
fn the_homework_in_the_sample_of_unfinished_work_is_the_one_that_the_window_writes() {
    let sample =
        std::fs::read_to_string(project_path("tests/cases/formats/1/unfinished/unfinished.txt")).unwrap();
    let disk = disk_with_homework();
    drop_file(&mut window(&disk), FILE);
    let written = disk.text("config/unfinished.txt").unwrap().replace(r"\\", "/");
    assert_eq!(LastHomework::read(&sample).unwrap().to_text(), written);
    assert!(written.contains("Pupil A.qwork"));
}
