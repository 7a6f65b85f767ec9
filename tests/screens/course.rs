//! The programming course in the window, with the real Python.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::homework::drop_file;
use crate::{fresh_window, launch, window, window_on};
use quadrille::course::built_in;
use quadrille::msg;
use quadrille::puzzles::PuzzleKind::{self, *};
use quadrille::store::course_file::CourseFile;
use quadrille::store::stored::Stored;
use quadrille::text::{course, homework, lab, teacher, ui};
use quadrille::ui::{Input, Key, KeyPress, Options};
use std::rc::Rc;

pub const F9: Key = Key::Function(9);

pub fn model(puzzle: PuzzleKind, id: &str) -> String {
    built_in::find(puzzle, id).unwrap().read().files.model
}

pub fn open_ladder(game: &mut Driver, puzzle: PuzzleKind) -> &mut Driver {
    let name = msg!(course::LADDER_OF, puzzle.name()).render(game.app.lang());
    game.wait(500).key(Key::Function(2)).key(Key::Function(6)).wait(500).press(&name).wait(500)
}

pub fn open_step<'a>(game: &'a mut Driver, puzzle: PuzzleKind, id: &str) -> &'a mut Driver {
    let lang = game.app.lang();
    let title = built_in::find(puzzle, id).unwrap().read().title.render(lang);
    open_ladder(game, puzzle);
    game.wait(500).press(&title).wait(500)
}

pub fn put_code<'a>(game: &'a mut Driver, code: &str) -> &'a mut Driver {
    game.ctrl('a').send(Input::Paste(code.to_owned()))
}

fn code_of(game: &mut Driver) -> String {
    std::mem::take(&mut game.ctrl('a').ctrl('c').clipboard)
}

fn shifted(key: Key) -> Input {
    Input::Key(KeyPress { key, shift: true, repeat: false })
}

fn at_first_step(disk: &MemoryDisk) -> Driver {
    let mut game = window(disk);
    open_step(&mut game, Snail, "first-steps");
    game
}

#[test]
fn a_beginner_gets_from_the_map_to_stars_and_finds_the_code_again() {
    let disk = MemoryDisk::default();
    let mut game = launch(&Rc::new(MemoryHost::new(&disk)), Options::default());
    game.push(course::COURSE)
        .key(Key::Enter)
        .sees("Pepe crawls")
        .key(F9)
        .rest()
        .sees("Now add a second line");
    game.write("print(U)").key(F9).rest().sees("NameError").sees("needs quotation marks");
    game.key(Key::Backspace).key(Key::Backspace).write("\"U\")").key(F9).rest().sees("passes all the checks");
    game.push(course::NEXT).sees("Again and again").key(Key::Escape).sees("3/45 stars");
    drop(game);
    launch(&Rc::new(MemoryHost::new(&disk)), Options::default()).sees("3/45");
    let mut game = at_first_step(&disk);
    assert_eq!(code_of(&mut game), "print(\"R\")\nprint(\"U\")");
    game.key(Key::Function(6)).sees("3/45");
}

#[test]
fn a_player_who_never_opens_it_has_no_file_read_or_written_for_it() {
    let disk = MemoryDisk::default();
    disk.fail(|_, _, path| path.ends_with("course.txt").then(|| panic!("{path:?}")));
    let mut game = window(&disk);
    game.open(Gymnasts, "1").write("01").key(Key::Function(6)).rest().sees("Python").wait(1000);
    assert_eq!(game.app.deadline(), None);
}

#[test]
fn the_editor_indents_selects_and_undoes() {
    let mut game = at_first_step(&MemoryDisk::default());
    game.ctrl('a').enter("for č in 'ab':").enter("if č:").enter("x = 1").key(Key::Backspace).write("y");
    assert_eq!(code_of(&mut game), "for č in 'ab':\n    if č:\n        x = 1\n    y");
    game.key(Key::Tab);
    assert_eq!(code_of(&mut game), "    for č in 'ab':\n        if č:\n            x = 1\n        y");
    game.send(shifted(Key::Tab))
        .arrows("L")
        .send(shifted(Key::End))
        .ctrl('x')
        .key(Key::Delete)
        .key(Key::Home);
    game.key(Key::Home)
        .send(shifted(Key::Tab))
        .arrows("D")
        .key(Key::End)
        .send(Input::Paste("\r\n\tz\u{30c}\u{a0}\u{200b}".into()));
    assert_eq!(code_of(&mut game), "if č:\n        x = 1\n    ž \n    y");
    for _ in 0..20 {
        game.ctrl('z');
    }
    assert_eq!(code_of(&mut game), "print(\"R\")\n");
    assert_eq!(code_of(game.ctrl('y')), "for č in 'ab':");
    game.send(Input::Paste("x".repeat(50_000))).sees("40000");
    assert_eq!(code_of(game.write("\u{201e}a\u{201c}")), "\"a\"");
}

#[test]
fn a_failed_check_is_put_on_the_board_and_can_be_stepped_through() {
    let mut game = window(&MemoryDisk::default());
    let code = "walk = input()\nseen = [(0, 0)]\nx = walk.count('R')\nseen.append((x, 0))\nprint(x, walk.count('U'))";
    put_code(open_step(&mut game, Snail, "end-point"), code).key(F9).rest();
    game.sees("Checks passed: 1 of 4").sees("but the answer is (-2,1)").sees("Expected: (-2,1)");
    game.ctrl('b').rest().sees("seen = [(0, 0), (0, 0)]").ctrl('b').sees("seen = [(0, 0)]").sees("x = 0");
    game.press("seen").ctrl('b').lacks_text("x = 0").ctrl('f').sees("x = 0");
    game.press("1 of 4").sees("What is wrong").ctrl('k').sees("Run");
    put_code(&mut game, &model(Snail, "end-point")).ctrl('k').rest().sees("passes all the checks");
    game.sees("(3,2)").lacks_text("LLU");
    game.push(course::NEXT).sees("goes on from your own program");
    assert_eq!(code_of(&mut game), model(Snail, "end-point"));
}

#[test]
fn the_pupil_plays_their_own_game_and_nothing_typed_ahead_is_lost() {
    let mut game = window(&MemoryDisk::default());
    put_code(open_step(&mut game, Gymnasts, "play"), &model(Gymnasts, "play")).key(F9).rest();
    game.sees("waits for input")
        .enter("3")
        .enter("4")
        .enter("5")
        .enter("3")
        .rest()
        .sees("|H|H|H|S|H| |S|S|S|");
    game.enter("-1").rest().sees("Your program has ended").ctrl('k').rest().sees("passes all the checks");
    assert_eq!(code_of(&mut game), model(Gymnasts, "play"));
}

#[test]
fn hints_and_the_model_cost_stars_only_after_a_question() {
    let mut game = at_first_step(&MemoryDisk::default());
    game.ctrl('h').sees("Hint 1 of 2").ctrl('h').sees("two stars").push(ui::YES).sees("Hint 2 of 2");
    game.write("print('U')")
        .key(F9)
        .rest()
        .ctrl('n')
        .write("mine")
        .push(course::MORE)
        .wait(500)
        .push(course::MODEL);
    game.sees("one star").wait(500).push(ui::YES).wait(500).push(course::USE_MODEL).key(F9).rest();
    assert!(code_of(game.sees("passes all the checks").ctrl('z')).ends_with("mine"));
    game.key(Key::Escape).sees("3/45 stars");
}

#[test]
fn a_file_from_the_pupils_own_editor_is_read_again_at_f9() {
    let disk = MemoryDisk::default();
    let mut game = at_first_step(&disk);
    game.ctrl('s').key(Key::Enter).sees("Your code is in snail_first_steps.py");
    assert_eq!(disk.text("work/snail_first_steps.py").unwrap(), "print(\"R\")\n");
    game.write("# typed here").key(F9).rest().sees("Now add a second line");
    disk.put("work/snail_first_steps.py", "\u{feff}print('RU')\r\n");
    game.key(F9).sees("was read again").rest().sees("passes all the checks");
    assert!(code_of(game.ctrl('z')).ends_with("# typed here"));
}

#[test]
fn code_is_never_lost_to_another_window_a_full_disk_or_a_new_name() {
    let disk = MemoryDisk::default();
    let mut first = at_first_step(&disk);
    let mut second = at_first_step(&disk);
    first.write("first").wait(1000);
    disk.fill();
    second.write("second").wait(3000).ctrl('q').sees("Not all of your work is saved").push(ui::NO);
    disk.mend();
    second.wait(3000);
    drop((first, second));
    let mut game = at_first_step(&disk);
    assert_eq!(code_of(&mut game), "print(\"R\")\nsecond");
    assert_eq!(code_of(game.ctrl('z')), "print(\"R\")\nfirst");
    game.menu(&[ui::PLAYERS]).enter("Pupil A").wait(500).push(lab::KEEP).rest();
    assert!(code_of(open_step(&mut game, Snail, "first-steps")).ends_with("first"));
    let files = disk.files().into_iter().filter(|file| file.ends_with("course.txt"));
    let has_code = |file: &String| CourseFile::read(&disk.text(file).unwrap()).unwrap().has_code();
    assert_eq!(files.filter(has_code).count(), 1);
    let mut fresh = fresh_window(&disk);
    open_step(&mut fresh, Snail, "first-steps").write("x").ctrl('q').sees("is not kept in this window");
}

#[test]
fn without_a_python_or_a_sandbox_the_pupil_is_told_first() {
    let mut host = MemoryHost::new(&MemoryDisk::default());
    host.runner.lacks_python = true;
    open_step(&mut window_on(&Rc::new(host), Options::default()), Snail, "repeat").sees("quadrille.html");
    let mut host = MemoryHost::new(&MemoryDisk::default());
    host.runner.is_sandboxed = false;
    let mut game = window_on(&Rc::new(host), Options::default());
    open_step(&mut game, Snail, "first-steps").key(F9).sees("with your rights").wait(800).push(ui::YES);
    game.rest().sees("Now add").key(F9).lacks_text("with your rights");
}

#[test]
fn a_step_is_set_written_handed_in_and_marked_in_the_window() {
    let disk = MemoryDisk::default();
    disk.put(
        "steps/2-up/step.txt",
        "puzzle: snail\ntitle: Go up\nanswer: letters\nhint: U.\ncheck: Up\noutput: U\n",
    );
    let mut game = window(&disk);
    drop_file(&mut game, "steps").sees("Go up").sees("0/3 stars").key(Key::Escape);
    game.key(Key::Function(10)).push(teacher::SET_HOMEWORK).send(Input::Paste("Pupil A\nPupil B".into()));
    drop_file(game.key(Key::Enter), "steps").write("Week").wait(500).push(teacher::CREATE).rest();
    let mut pupil = window_on(&Rc::new(MemoryHost::at_desk(&disk, 1)), Options::default());
    drop_file(&mut pupil, "Week/Pupil-A.qwork")
        .wait(500)
        .press("5. Python")
        .write("print('U')")
        .ctrl('h')
        .key(F9)
        .rest();
    pupil
        .sees("passes all the checks")
        .push(course::MORE)
        .lacks(course::MODEL)
        .key(Key::Escape)
        .key(Key::Escape);
    open_ladder(pupil.sees("1 of 5"), Snail).find_phrase(homework::HOMEWORK_BAN);
    drop(pupil);
    let mut host = MemoryHost::new(&disk);
    host.runner.is_sandboxed = false;
    let mut game = window_on(&Rc::new(host), Options::default());
    game.send(Input::Dropped(["Week.qkey", "Week"].map(MemoryDisk::path).into()))
        .wait(500)
        .sees("quadrille.html");
    game.push(teacher::RUN_UNCONFINED)
        .wait(500)
        .sees("2/10")
        .key(Key::Home)
        .arrows("RRRR")
        .sees("Checks passed: 1 of 1. Hints taken: 1.");
    game.key(Key::Enter).wait(500).press("The code").sees("print('U')");
}

#[test]
fn homework_has_hints_and_advice_and_a_test_has_neither() {
    let disk = MemoryDisk::default();
    disk.put(
        "steps/echo/step.txt",
        "puzzle: snail\ntitle: Echo\nanswer: letters\nhint: A secret hint.\n\
         check: Up\ninput: U\noutput: U\nwrong: D\nadvice: A secret remedy.\n\
         check: Left\nadvice: A secret remedy.\ninput: L\noutput: L\n",
    );
    let mut game = window(&disk);
    game.key(Key::Function(10)).push(teacher::SET_HOMEWORK).send(Input::Paste("Pupil A\nPupil B".into()));
    drop_file(game.key(Key::Enter), "steps").write("Week").wait(500).push(teacher::CREATE).rest();
    for (desk, (mode, file)) in
        [("off", "Week/Pupil-A.qwork"), ("on", "Week/Pupil-B.qwork")].into_iter().enumerate()
    {
        disk.put("program/quadrille-lab.txt", format!("test mode: {mode}\n"));
        let mut pupil = window_on(&Rc::new(MemoryHost::at_desk(&disk, desk + 1)), Options::default());
        drop_file(&mut pupil, file).wait(500).press("5. Python");
        for (code, verdict) in [("print('D')", "the answer is U"), ("print('U')", "the answer is L")] {
            let words = put_code(&mut pupil, code).key(F9).rest().sees(verdict).words();
            assert_eq!(words.contains("secret remedy"), mode == "off", "{words}");
        }
        assert_eq!(pupil.ctrl('h').words().contains("secret hint"), mode == "off");
    }
}

#[test]
fn an_examples_lines_are_not_wrapped_in_the_narrow_pane() {
    let mut game = window(&MemoryDisk::default());
    let step = built_in::steps(Gymnasts).next().unwrap();
    open_step(&mut game, Gymnasts, step.id);
    for line in step.read().example().output.lines() {
        game.place_of(line);
    }
}

#[test]
fn each_algorithm_lights_lines_of_its_model_and_shows_its_store() {
    for (puzzle, level, store, lines) in [
        (Gymnasts, "2", "Queue", ["queue.append(", "== AIM:"]),
        (Robot, crate::MAZE, "Queue", ["queue.append(", "pads <= boxes"]),
        (Knight, "3x4", "Stack", ["tour.pop()", "if len(tour) == rows * columns:"]),
        (Snail, "LU2LDR3", "First arrivals", ["came_by[point] = letter", "shorter.append(letter)"]),
    ] {
        let mut game = crate::playing(puzzle, level);
        game.ctrl('t').sees(store);
        for line in lines {
            let wanted: String = line.split_whitespace().collect();
            let is_shown =
                |game: &mut Driver| game.words().split_whitespace().collect::<String>().contains(&wanted);
            assert!((0..3000).any(|_| is_shown(game.arrows("R"))), "{line}");
        }
    }
}
