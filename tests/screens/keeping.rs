//! Nothing is lost: resuming, damaged and newer files, records, players and handing in.

use crate::common::driver::{Driver, working_folder};
use crate::common::project_path;
use crate::{MAZE, home};
use quadrille::gfx::FrameBuffer;
use quadrille::puzzles::PuzzleKind;
use quadrille::screens::{Input, Key};
use quadrille::text::Lang;
use std::fs;
use std::path::{Path, PathBuf};

fn guest_file(home: &Path, name: &str) -> PathBuf {
    home.join("data/players/guest").join(name)
}

fn saves(game: &Driver) -> [String; 4] {
    PuzzleKind::ALL.map(|kind| game.app.save_of(kind))
}

#[test]
fn all_four_games_resume_with_their_histories() {
    let home = home();
    let mut game = Driver::new(home.path());
    game.write("3453")
        .ctrl('z')
        .open(PuzzleKind::Robot, MAZE)
        .arrows("R")
        .wait(160)
        .open(PuzzleKind::Snail, "LU2LDR3");
    let before = saves(
        game.open(PuzzleKind::Knight, "6x6")
            .ctrl('g')
            .until("at move 5", |game| game.moves().1 == 5)
            .send(Input::Quit),
    );
    drop(game);
    let mut game = Driver::new(home.path());
    assert_eq!((game.app.showing(), saves(&game)), (PuzzleKind::Knight, before));
    game.key(Key::Function(2)).has_played("R3", 1).key(Key::Function(1)).ctrl('y').has_played("3-4 5-3", 2);
}

#[test]
fn files_of_format_1_open_whole() {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for path in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
            let target = to.join(path.file_name().unwrap());
            if path.is_dir() { copy(&path, &target) } else { _ = fs::copy(&path, target).unwrap() }
        }
    }
    let home = home();
    copy(&project_path("tests/cases/formats/1"), home.path());
    let mut game = Driver::new(home.path());
    assert_eq!((game.app.showing(), game.app.settings().speed.number()), (PuzzleKind::Knight, 4));
    game.sees("Lab desk 7").has_played("a1 b3 c5", 2);
    game.key(Key::Function(1))
        .has_played("", 0)
        .sees("24 Your best")
        .sees("2 Hints used")
        .ctrl('z')
        .has_played("3-4 5-3", 2);
    game.key(Key::Function(4))
        .has_played("LU", 2)
        .key(Key::Function(2))
        .has_played("R3Rr", 3)
        .ctrl('e')
        .sees("Unfinished")
        .sees("not saved yet");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_other_games_go_on() {
    let damages: [fn(String) -> String; 4] = [
        |_| String::new(),
        |text| text.replace("end\n", ""),
        |text| text.replace("3-4", "0-4"),
        |_| "\0".repeat(99),
    ];
    for damage in damages {
        let home = home();
        Driver::new(home.path()).open(PuzzleKind::Knight, "6x6").key(Key::Function(1)).write("34");
        let path = guest_file(home.path(), "gymnasts.qsave");
        let damaged = damage(fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
        let mut game = Driver::new(home.path());
        game.sees("set aside as gymnasts.qsave.damaged-1").write("54").has_played("5-4", 1);
        assert!(game.app.save_of(PuzzleKind::Knight).contains("6x6"));
        assert_eq!(fs::read_to_string(guest_file(home.path(), "gymnasts.qsave.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn files_from_a_newer_version_are_never_overwritten() {
    let home = home();
    let files = [
        (guest_file(home.path(), "gymnasts.qsave"), "save"),
        (home.path().join("data/records.txt"), "records"),
        (home.path().join("config/settings.txt"), "settings"),
    ];
    for (path, kind) in &files {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("quadrille {kind} 2\nanything")).unwrap();
    }
    Driver::new(home.path()).sees("newer Quadrille").ctrl('g').sees("Solved in").key(Key::Function(11));
    for (path, kind) in &files {
        assert_eq!(fs::read_to_string(path).unwrap(), format!("quadrille {kind} 2\nanything"));
    }
}

#[test]
fn a_disk_that_takes_nothing_gives_one_notice() {
    let home = home();
    fs::write(home.path().join("data"), "a file where the folder should be").unwrap();
    let mut game = Driver::new(home.path());
    game.write("34").sees("cannot be saved").wait(5000).write("53");
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert!(!game.wait(100).has_played("3-4 5-3", 2).words().contains("cannot be saved"));
}

#[test]
fn two_windows_keep_each_others_records() {
    let home = home();
    let mut windows = [Driver::new(home.path()), Driver::new(home.path())];
    for teams in 1..=4 {
        windows[teams % 2].open(PuzzleKind::Gymnasts, &format!("1x{teams}")).ctrl('g').sees("Solved in");
    }
    drop(windows);
    let mut game = Driver::new(home.path());
    for teams in 1..=4 {
        game.open(PuzzleKind::Gymnasts, &format!("1x{teams}"))
            .sees(&format!("{0} Your best {0} Hints used", 2 * teams + 1));
    }
}

#[test]
fn players_have_their_own_games_and_their_names_are_no_paths() {
    let home = home();
    let mut game = Driver::new(home.path());
    game.write("34").key(Key::Escape).press("Players").enter("../../Ľavý stôl").has_played("", 0).write("54");
    game.key(Key::Escape).press("Players").press("Guest").has_played("3-4", 1);
    game.key(Key::Escape).press("Players").press("../../Ľavý stôl").has_played("5-4", 1);
    drop(game);
    assert_eq!(fs::read_dir(home.path().join("data/players")).unwrap().count(), 2);
    Driver::new(home.path()).sees("../../Ľavý").has_played("5-4", 1);
}

#[test]
fn a_fresh_start_neither_resumes_nor_harms() {
    let home = home();
    Driver::new(home.path()).write("34");
    Driver::start(home.path(), true, Lang::ENGLISH).has_played("", 0).write("54").key(Key::Function(3));
    Driver::new(home.path()).has_played("3-4", 1);
}

#[test]
fn robot_txt_goes_before_the_saved_game_only_when_it_is_new_or_changed() {
    let home = home();
    let own = working_folder(home.path()).join("ROBOT.TXT");
    fs::write(&own, MAZE).unwrap();
    Driver::new(home.path()).key(Key::Function(2)).arrows("R").rest();
    Driver::new(home.path()).has_played("R", 1);
    fs::write(&own, format!("title: Changed\n{MAZE}")).unwrap();
    Driver::new(home.path()).sees("Changed").has_played("", 0).arrows("D").rest();
    fs::write(&own, "x+q\nxxx").unwrap();
    Driver::new(home.path()).sees("ROBOT.TXT: line 1: Unknown tile 'q'").has_played("D", 1);
}

#[test]
fn bitmaps_beside_a_maze_replace_the_robot_and_resume_with_it() {
    let home = home();
    let (folder, mut own) = (working_folder(home.path()), bmp::Image::new(16, 16));
    own.coordinates().for_each(|(x, y)| own.set_pixel(x, y, bmp::Pixel::new(1, 2, 3)));
    own.save(folder.join("R3.BMP")).unwrap();
    bmp::Image::new(20, 16).save(folder.join("r1.bmp")).unwrap();
    fs::write(folder.join("maze.txt"), MAZE).unwrap();
    let own_pixels = |game: &mut Driver| {
        let frame = FrameBuffer::of(game.sees("r1.bmp: The picture is 20x16").app.picture());
        (0..480).flat_map(|y| frame.row(y)).filter(|&&pixel| pixel == 0x010203).count()
    };
    assert_eq!(own_pixels(Driver::new(home.path()).send(Input::Dropped(folder.join("maze.txt")))), 48 * 48);
    assert_eq!(own_pixels(&mut Driver::new(home.path())), 48 * 48);
}

#[test]
fn a_game_is_handed_in_and_opened_and_a_bad_file_changes_nothing() {
    let (pupil, teacher) = (home(), home());
    Driver::new(pupil.path())
        .write("34")
        .ctrl('h')
        .sees("Hint: ")
        .ctrl('s')
        .enter("mine")
        .sees("Saved: mine.qsave");
    let (handed_in, bad) =
        (working_folder(pupil.path()).join("mine.qsave"), working_folder(teacher.path()).join("bad.txt"));
    fs::write(&bad, "xxx\nx.x\nxxx\n").unwrap();
    let mut game = Driver::new(teacher.path());
    game.key(Key::Function(3)).send(Input::Dropped(handed_in)).has_played("3-4", 1).sees("1 Hints used");
    game.ctrl('o').press("bad.txt").sees("no robot").key(Key::Escape).has_played("3-4", 1);
}

#[test]
fn a_folder_opens_as_a_pack_in_natural_order() {
    let home = home();
    let folder = working_folder(home.path());
    for (name, text) in [
        ("10.txt", format!("Tenth\n{MAZE}")),
        ("2.TXT", format!("Second\n{MAZE}").replace("x......x", "x.x....x")),
        ("11.txt", "x?x\nxxx".to_owned()),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let mut game = Driver::new(home.path());
    game.send(Input::Dropped(folder))
        .press("11.txt")
        .sees("11.txt: line 1")
        .press("Second")
        .ctrl('g')
        .sees("Solved in");
    game.press("Next level").place_of("Tenth");
}
