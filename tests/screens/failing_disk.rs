//! Whatever the screen has shown as done is stored; or the player is told, and asked before quitting.

use crate::common::driver::Driver;
use crate::common::memory_disk::{Call, MemoryDisk};
use crate::common::memory_host::MemoryHost;
use crate::common::rounds;
use crate::course::open_step;
use crate::homework::{F8, FILE, disk_with_homework, drop_file, files_in, opened, solve, solved_in};
use crate::launch;
use crate::{MAZE, window, window_on};
use quadrille::host::JobFailure;
use quadrille::puzzles::{PuzzleKind, SeededRng};
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, Options};
use std::io::ErrorKind;
use std::rc::Rc;

const KINDS: [ErrorKind; 3] = [ErrorKind::PermissionDenied, ErrorKind::StorageFull, ErrorKind::TimedOut];

/// Part of a file's name, and a text that such a file must hold.
type Trace = (&'static str, &'static str);

/// What earlier lessons left, none of which this one touches.
const EARLIER: [Trace; 6] = [
    ("Desk-7-", "moves: 1-2 3-1\n"),
    ("Desk-7-", "moves: a1 b3\n"),
    ("guest/gymnasts", "moves: 5-4\n"),
    ("guest/draft", "| xk...k.x\n"),
    ("records", "player:\n"),
    ("settings", "full-screen: on\n"),
];

/// Each step of the lesson, with what it leaves in the files.
type Step = (fn(&mut Driver) -> &mut Driver, &'static [Trace]);
const LESSON: [Step; 11] = [
    (choose_desk_7, &[("settings", "player: Desk 7\n")]),
    (|game| game.open(PuzzleKind::Gymnasts, "3").write("2342"), &[("Desk-7-", "moves: 2-3 4-2\n")]),
    (|game| game.ctrl('h').rest(), &[("records", "best - stars 0 hints 1\n")]),
    (|game| game.open(PuzzleKind::Gymnasts, "1x2").write("0120322012"), &[]),
    (
        |game| game.open(PuzzleKind::Robot, MAZE).arrows("R").rest().arrows("RD").rest().key(Key::Enter),
        &[("Desk-7-", "moves: RrD.\n"), ("records", "best 4 stars 3")],
    ),
    (|game| game.ctrl('e').arrows("D").write("k"), &[("Desk-7-", "| xk.....x\n")]),
    (|game| game.key(Key::Function(4)).ctrl('d').arrows("UURD"), &[("Desk-7-", "| U2RD\n")]),
    (
        |game| game.open(PuzzleKind::Knight, "6x6").key(Key::Enter).key(Key::Enter),
        &[("Desk-7-", "moves: a1\n")],
    ),
    (|game| open_step(game, PuzzleKind::Snail, "first-steps").write("# mine"), &[("course.txt", "# mine")]),
    (|game| game.write(" too").key(Key::Function(3)), &[("course.txt", "# mine too")]),
    (
        |game| game.key(Key::Escape).press("Settings").press("5").key(Key::Escape),
        &[("settings", "speed: 5\n")],
    ),
];

/// The guest's game is offered only if it could be read.
fn choose_desk_7(game: &mut Driver) -> &mut Driver {
    let is_offered = game.key(Key::Escape).press("Players").enter("Desk 7").words().contains("Keep them");
    if is_offered { game.press("No") } else { game }
}

fn lab_disk() -> MemoryDisk {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.key(Key::Escape).press("Players").enter("Desk 7").open(PuzzleKind::Gymnasts, "2").write("1231");
    game.key(Key::Function(3))
        .key(Key::Enter)
        .key(Key::Enter)
        .arrows("UUR")
        .key(Key::Enter)
        .key(Key::Function(1));
    game.key(Key::Escape)
        .press("Players")
        .press("Guest")
        .key(Key::Function(1))
        .write("54")
        .ctrl('h')
        .sees("Hint: ")
        .ctrl('z')
        .ctrl('h')
        .rest();
    game.key(Key::Function(11)).open(PuzzleKind::Robot, MAZE).ctrl('e').write("k").key(Key::Function(1));
    disk
}

fn missing<'a>(disk: &MemoryDisk, traces: impl IntoIterator<Item = &'a Trace>) -> Vec<&'a Trace> {
    let files = disk.files();
    let is_stored = |(name, text): &Trace| {
        files.iter().any(|file| file.contains(name) && disk.text(file).unwrap().contains(text))
    };
    traces.into_iter().filter(|trace| !is_stored(trace)).collect()
}

/// Plays the lesson on a disk that may fail, and holds the window to its promise after every step.
/// Returns whether the player had to be asked.
fn play_lesson(disk: &MemoryDisk, case: &str) -> bool {
    let mut game = window(disk);
    let mut shown = EARLIER.to_vec();
    for (step, traces) in LESSON {
        step(&mut game).wait(500);
        shown.extend(traces);
        let lost = missing(disk, &shown);
        let words = game.words();
        assert!(
            lost.is_empty() || words.contains("Not saved"),
            "{case}: {lost:?} is lost in silence: {words}"
        );
        assert_eq!(missing(disk, &EARLIER), [] as [&Trace; 0], "{case}");
    }
    let is_asked = !game.send(Input::Quit).has_quit;
    if is_asked {
        game.sees("Not all of your work is saved").press("No");
        disk.mend();
        assert!(game.send(Input::Quit).has_quit, "{case}: the disk works again");
    }
    assert_eq!(missing(disk, &shown), [] as [&Trace; 0], "{case}");
    assert!(!disk.files().iter().any(|file| file.contains("damaged")), "{case}");
    is_asked
}

#[test]
fn every_storage_call_of_a_lesson_fails_in_turn() {
    let lab = lab_disk();
    let sound = lab.copy();
    assert!(!play_lesson(&sound, "no fault"));
    let mut asked = 0;
    for (first, lasts) in (0..sound.calls()).flat_map(|first| [(first, false), (first, true)]) {
        let disk = lab.copy();
        disk.fail(move |call, _, _| {
            (call == first || lasts && call > first).then_some(KINDS[first % KINDS.len()])
        });
        asked += usize::from(play_lesson(&disk, &format!("call {first} fails, for good: {lasts}")));
    }
    println!(
        "{} calls, each failing once and for good; {asked} lessons ended with a question",
        sound.calls()
    );
    assert!(asked > sound.calls() / 2 && asked < 3 * sound.calls() / 2);
}

/// `QUADRILLE_FAULTS` sets how many lessons.
#[test]
fn calls_fail_at_random() {
    let lab = lab_disk();
    for seed in 0..rounds("QUADRILLE_FAULTS", 100) {
        let disk = lab.copy();
        let rarity = [3, 10, 40][seed as usize % 3];
        disk.fail(move |call, _, _| {
            let mut rng = SeededRng::new(seed << 32 | call as u64);
            (rng.below(rarity) == 0).then(|| KINDS[rng.below(KINDS.len())])
        });
        play_lesson(&disk, &format!("seed {seed}"));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone_and_comes_back() {
    let disk = MemoryDisk::default();
    window(&disk).open(PuzzleKind::Gymnasts, "par: 3\n1").write("012012").rest();
    let before = disk.files().into_iter().map(|file| disk.text(&file)).collect::<Vec<_>>();
    disk.fail(|_, call, _| (call == Call::Open).then_some(ErrorKind::PermissionDenied));
    let mut game = window(&disk);
    game.sees("cannot be read just now").has_played("", 0).wait(10_000);
    assert_eq!(disk.files().into_iter().map(|file| disk.text(&file)).collect::<Vec<_>>(), before);
    disk.mend();
    assert_eq!(game.sees("Your best 3 ").has_played("0-1 2-0 1-2", 3).wait(1000).app.deadline(), None);
}

#[test]
fn what_is_played_beside_an_unreadable_file_joins_it_later() {
    let disk = MemoryDisk::default();
    window(&disk).write("3453").ctrl('h').sees("Hint: ");
    disk.fail(|_, call, _| (call == Call::Read).then_some(ErrorKind::TimedOut));
    let mut game = window(&disk);
    game.write("54").ctrl('h').sees("Not saved").sees("Hints used 1 ");
    disk.mend();
    game.sees("Hints used 2 ")
        .wait(3000)
        .lacks(phrases::saving::NOT_SAVED)
        .has_played("5-4", 1)
        .ctrl('z')
        .ctrl('z')
        .has_played("3-4 5-3", 2);
}

#[test]
fn every_failure_to_save_is_told_not_only_the_first() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    for (moves, played) in [("34", 1), ("53", 2)] {
        disk.fill();
        game.write(moves)
            .sees("cannot be saved")
            .sees("The disk is full")
            .wait(5000)
            .ctrl('y')
            .lacks(phrases::files::CANNOT_SAVE)
            .sees("Not saved");
        assert!(!game.send(Input::Quit).has_quit);
        game.press("No");
        disk.mend();
        game.sees("Saving works again").lacks(phrases::saving::NOT_SAVED);
        assert_eq!(window(&disk.copy()).moves().1, played);
    }
}

#[test]
fn a_saver_that_cannot_start_is_told_and_quitting_saves_without_it() {
    let disk = MemoryDisk::default();
    let host = Rc::new(MemoryHost::new(&disk));
    host.job_failure.set(Some(JobFailure::NotStarted));
    let mut game = window_on(&host, Options::default());
    assert!(game.write("34").sees("cannot be saved").send(Input::Quit).has_quit);
    window(&disk.copy()).has_played("3-4", 1);
}

#[test]
fn a_player_who_leaves_unsaved_work_is_asked_and_it_is_saved_later() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    disk.fill();
    game.write("34")
        .key(Key::Escape)
        .press("Players")
        .enter("Desk 7")
        .press("No")
        .sees("Leave anyway?")
        .press("Yes")
        .has_played("", 0);
    disk.mend();
    game.wait(3000).key(Key::Escape).press("Players").press("Guest").has_played("3-4", 1);
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_not_written_over() {
    let disk = MemoryDisk::default();
    let save = "data/players/guest/gymnasts.qsave";
    disk.put(save, "quadrille save 1\ncut sh");
    disk.fail(|_, call, _| (call == Call::Rename).then_some(ErrorKind::PermissionDenied));
    assert!(!window(&disk).write("34").sees("Not saved").send(Input::Quit).has_quit);
    assert_eq!(disk.text(save).unwrap(), "quadrille save 1\ncut sh");
}

fn pull_stick(disk: &MemoryDisk) {
    disk.fail(|_, _, path| path.starts_with(MemoryDisk::path("stick")).then_some(ErrorKind::NotFound));
}

#[test]
fn homework_is_kept_while_its_stick_is_out_and_goes_back_when_it_is_in() {
    let disk = disk_with_homework();
    let mut game = opened(&disk);
    solve(&mut game, 0).wait(500);
    pull_stick(&disk);
    solve(&mut game, 2)
        .sees("Your work is kept in")
        .sees("data/homework/Pupil-A-")
        .lacks(phrases::saving::NOT_SAVED);
    assert_eq!(solved_in(&disk, &files_in(&disk, "data/homework")[0]), [1, 3]);
    disk.mend();
    assert_eq!(game.sees("can be written again").wait(500).app.deadline(), None);
    assert_eq!((solved_in(&disk, FILE), files_in(&disk, "data/homework")), (vec![1, 3], vec![]));
}

#[test]
fn kept_homework_resumes_without_its_file_and_joins_what_another_desk_has_added() {
    let disk = disk_with_homework();
    let mut game = opened(&disk);
    pull_stick(&disk);
    assert!(game.key(Key::Enter).write("0120321321").send(Input::Quit).has_quit);
    drop(game);
    let mut game = launch(&Rc::new(MemoryHost::new(&disk)), Options::default());
    solve(game.sees("1 of 5 done"), 2).wait(500).press("Close homework").sees("data/homework/Pupil-A-");
    let desk = disk_with_homework();
    solve(&mut opened(&desk), 3);
    disk.mend();
    disk.put(FILE, desk.text(FILE).unwrap());
    drop_file(&mut game, FILE).sees("3 of 5 done").wait(500);
    assert_eq!((solved_in(&disk, FILE), files_in(&disk, "data/homework")), (vec![1, 3, 4], vec![]));
}

#[test]
fn homework_that_can_be_written_nowhere_is_asked_about_even_once_it_is_closed() {
    let disk = disk_with_homework();
    let mut game = opened(&disk);
    disk.fill();
    solve(&mut game, 0).sees("Not saved").press("Hand in").sees("Your latest work is not saved");
    assert!(!game.press("Close homework").lacks(phrases::homework::CLOSED).send(Input::Quit).has_quit);
    disk.mend();
    drop_file(game.press("No").wait(3000), FILE).sees("1 of 5 done");
}

#[test]
fn every_storage_call_of_homework_fails_in_turn() {
    let play = |disk: &MemoryDisk, case: &str| {
        let mut game = opened(disk);
        if !game.words().contains(phrases::homework::CLOSE.get(Default::default())) {
            assert!(case != "no fault" && game.words().contains("Pupil A.qwork"), "{case}: {}", game.words());
            return;
        }
        solve(&mut game, 0).wait(500).press("3. Knight").write("a3c2").wait(500).key(F8);
        if !game.send(Input::Quit).has_quit {
            game.sees("Not all of your work is saved").press("No");
            disk.mend();
            assert!(game.send(Input::Quit).has_quit, "{case}");
        }
        // The copy is taken before the window's last try, as a kill would leave it.
        let left = disk.copy();
        opened(&left).wait(500);
        assert!(
            solved_in(&left, FILE) == [1] && left.text(FILE).unwrap().contains("moves: a3 c2\n"),
            "{case}"
        );
        assert_eq!(files_in(&left, "stick"), [FILE], "{case}");
    };
    let sound = disk_with_homework();
    play(&sound, "no fault");
    for (first, lasts) in (0..sound.calls()).flat_map(|first| [(first, false), (first, true)]) {
        let disk = disk_with_homework();
        disk.fail(move |call, _, _| {
            (call == first || lasts && call > first).then_some(KINDS[first % KINDS.len()])
        });
        play(&disk, &format!("call {first} fails, for good: {lasts}"));
    }
}
