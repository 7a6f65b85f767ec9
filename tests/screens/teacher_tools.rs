//! The teacher's page: judging programs and printing worksheets.

use crate::common::driver::Driver;
use crate::common::fake_runner::FakeRunner;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::homework::{drop_file, files_in};
use crate::teacher::{CLASS, F10, press};
use crate::{MAZE, window, window_on};
use quadrille::host::Storage;
use quadrille::puzzles::PuzzleKind;
use quadrille::text as phrases;
use quadrille::text::Lang;
use quadrille::ui::{Key, Options};
use std::io::Read;
use std::rc::Rc;

pub fn judging_window(disk: &MemoryDisk, is_sandboxed: bool, lang: Option<Lang>) -> Driver {
    let mut host = MemoryHost::new(disk);
    let mut runner = FakeRunner::default();
    runner.is_sandboxed = is_sandboxed;
    host.runner = runner;
    window_on(&Rc::new(host), Options { lang, ..Options::default() })
}

pub fn disk_with_programs() -> MemoryDisk {
    let disk = MemoryDisk::default();
    disk.put("work/pupil-a.py", "crash\nNameError: x");
    disk.put("work/pupil-b.py", "print\na1 b3 b4");
    disk
}

#[test]
fn a_folder_is_judged_after_one_question_and_its_results_are_saved() {
    let disk = disk_with_programs();
    let mut game = judging_window(&disk, true, None);
    press(game.key(Key::Function(PuzzleKind::Knight as u8 + 1)).key(F10), "Judge programs")
        .key(Key::Enter)
        .key(Key::Enter)
        .key(Key::Enter);
    game.sees("Run the programs in work? They run in a sandbox").wait(1000).press("Yes").sees("0 of 2");
    press(&mut game, "pupil-a.py").sees("Checks passed: 0").sees("What is wrong").key(Key::Escape);
    game.arrows("D")
        .key(Key::Enter)
        .sees("Checks passed")
        .lacks(phrases::judge::EXIT_STATUS)
        .key(Key::Escape);
    press(&mut game, "Export CSV").key(Key::Enter);
    let csv = disk.text("work.csv").unwrap();
    assert!(csv.starts_with("\u{feff}program,passed,total,") && csv.contains("\r\npupil-b.py,0,"), "{csv}");
    for folder in ["Feedback/", "Feedback-2/"] {
        press(&mut game, "Feedback").key(Key::Enter).sees("A page for each pupil");
        assert_eq!(files_in(&disk, folder).len(), 2);
    }
    assert!(disk.text("Feedback/pupil-a-py.html").unwrap().contains("NameError"));
}

#[test]
fn all_the_gymnasts_checks_are_in_view_with_room_for_the_problem() {
    let mut game = judging_window(&disk_with_programs(), true, None);
    drop_file(press(game.key(F10), "Judge programs"), "work").key(Key::Enter).wait(1000).press("Yes");
    game.sees("0 of 2").arrows(&"R".repeat(24));
    let texts: Vec<String> = game.app.picture().texts().map(|(_, text)| text.to_owned()).collect();
    assert!(texts.iter().any(|text| text == "25") && !texts.iter().any(|text| text == "24"), "{texts:?}");
    assert!(texts.iter().any(|text| text.starts_with("The game begins with")), "{texts:?}");
}

#[test]
fn the_question_says_that_there_is_no_sandbox_and_judging_can_be_refused_or_stopped() {
    let mut game = judging_window(&disk_with_programs(), false, None);
    drop_file(press(game.key(F10), "Judge programs"), "work").key(Key::Enter).sees("There is no sandbox");
    game.key(Key::Enter).wait(1000).lacks_text("pupil-a.py").key(Key::Enter).wait(1000).press("Yes");
    game.key(Key::Escape).wait(1000).lacks_text("pupil-a.py").sees("Judge them");
}

fn pages_of(disk: &MemoryDisk, file: &str) -> usize {
    let mut bytes = Vec::new();
    disk.open(&MemoryDisk::path(file)).unwrap().read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).matches("/Parent").count()
}

#[test]
fn worksheets_are_for_all_for_groups_or_for_each_pupil_and_their_answers_are_a_file_apart() {
    let save_key = |game: &mut Driver, name: &str| {
        game.sees(&format!("{name}.pdf"))
            .sees("have no answers")
            .wait(1000)
            .push(phrases::worksheet::SAVE_KEY);
        game.key(Key::Enter).sees(&format!("{name}-key.pdf"));
    };
    let disk = MemoryDisk::default();
    disk.put("work/class.csv", CLASS);
    disk.put("work/levels/1.txt", MAZE);
    let mut game = window(&disk);
    save_key(press(game.key(F10), "Print worksheets").enter("Sheet 1").key(Key::Enter), "Sheet-1");
    press(&mut game, "Trace a program");
    save_key(press(press(&mut game, "Groups"), "Save as PDF").enter("groups"), "groups");
    press(&mut game, "Garden").lacks(phrases::tracing::TRACE_PROGRAM);
    drop_file(&mut game, "work/class.csv").sees("Pupils: 3").key(Key::Enter).sees("3 pupils");
    save_key(game.key(Key::Enter).enter("each"), "each");
    press(&mut game, "Marking sheet").key(Key::Enter).sees("Marking-sheet-Snail.pdf");
    assert_eq!(pages_of(&disk, "work/Marking-sheet-Snail.pdf"), 1);
    press(press(press(&mut game, "Folder"), "levels"), "This folder");
    save_key(game.key(Key::Enter).enter("../own"), "own");
    let pages = |name| ["", "-key"].map(|side| pages_of(&disk, &format!("work/{name}{side}.pdf")));
    assert_eq!(["Sheet-1", "groups", "each", "own"].map(pages), [[1, 1], [2, 2], [3, 3], [3, 1]]);
}

#[test]
fn answers_that_were_put_off_can_still_be_saved() {
    let disk = MemoryDisk::default();
    disk.put("work/other.txt", "");
    let mut game = window(&disk);
    press(game.key(F10), "Print worksheets").key(Key::Enter).enter("sheet").sees("have no answers");
    press(game.key(Key::Escape).key(Key::Escape).sees("Leave without them?"), "No");
    press(&mut game, "Save the answers").key(Key::Enter).sees("sheet-key.pdf");
    game.lacks(phrases::worksheet::SAVE_KEY).key(Key::Escape).sees("Set homework");
    assert_eq!(pages_of(&disk, "work/sheet-key.pdf"), 1);
}
