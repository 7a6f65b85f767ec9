//! Files, folders and text coming into the window, and going out.

use crate::common::driver::Driver;
use crate::common::memory_disk::{Call, MemoryDisk};
use crate::{MAZE, playing, window};
use quadrille::gfx::{FrameBuffer, pt};
use quadrille::puzzles::PuzzleKind;
use quadrille::text as phrases;
use quadrille::ui::{Input, Key};
use std::cell::Cell;
use std::rc::Rc;

fn bitmap(width: u32, height: u32) -> Vec<u8> {
    let mut image = bmp::Image::new(width, height);
    let mut bytes = Vec::new();
    image.coordinates().for_each(|(x, y)| image.set_pixel(x, y, bmp::Pixel::new(1, 2, 3)));
    image.to_writer(&mut bytes).unwrap();
    bytes
}

/// Counts how often a file of that name is opened from now on.
fn count_reads(disk: &MemoryDisk, name: &'static str) -> Rc<Cell<usize>> {
    let reads = Rc::new(Cell::new(0));
    let counter = reads.clone();
    disk.fail(move |_, call, path| {
        counter.set(counter.get() + usize::from(call == Call::Open && path.ends_with(name)));
        None
    });
    reads
}

fn long_save(moves: usize) -> String {
    let written = "3-4 4-3 ".repeat(moves / 2);
    format!("quadrille save 1\npuzzle: gymnasts\ngame: new\n| 4\nmoves: {written}\nat: {moves}\nend\n")
}

#[test]
fn bitmaps_beside_a_maze_replace_the_robot_and_resume_with_it() {
    let disk = MemoryDisk::default();
    disk.put("work/R3.BMP", bitmap(16, 16));
    disk.put("work/r1.bmp", bitmap(20, 16));
    let maze = disk.put("work/maze.txt", MAZE);
    let own_pixels = |game: &mut Driver| {
        let frame = FrameBuffer::of(game.sees("r1.bmp: The picture is 20x16").app.picture());
        (0..480).flat_map(|y| frame.row(y)).filter(|&&pixel| pixel == 0x010203).count()
    };
    assert_eq!(own_pixels(window(&disk).send(Input::Dropped(vec![maze]))), 48 * 48);
    assert_eq!(own_pixels(&mut window(&disk)), 48 * 48);
}

#[test]
fn a_picture_of_another_format_beside_a_maze_is_named() {
    for name in ["r1.png", "R1.JPG", "r1.bmp.png"] {
        let disk = MemoryDisk::default();
        disk.put(&format!("work/{name}"), "any picture");
        let maze = disk.put("work/maze.txt", MAZE);
        window(&disk)
            .send(Input::Dropped(vec![maze.clone()]))
            .sees(&format!("{name}: Only BMP is read. Save the picture as r1.bmp"));
        disk.put("work/r1.bmp", bitmap(16, 16));
        window(&disk).send(Input::Dropped(vec![maze])).lacks(phrases::files::ONLY_BMP);
    }
}

#[test]
fn a_game_is_handed_in_and_opened_and_a_bad_file_changes_nothing() {
    let pupil = MemoryDisk::default();
    let teacher = MemoryDisk::default();
    window(&pupil).write("34").ctrl('h').sees("Hint: ").ctrl('s').enter("mine").sees("Saved: mine.qsave");
    let handed_in = teacher.put("work/mine.qsave", pupil.text("work/mine.qsave").unwrap());
    teacher.put("work/bad.txt", "xxx\nx.x\nxxx\n");
    let mut game = window(&teacher);
    game.key(Key::Function(3))
        .send(Input::Dropped(vec![handed_in]))
        .has_played("3-4", 1)
        .sees("Hints used 1 ");
    game.ctrl('o').press("bad.txt").sees("no robot").key(Key::Escape).has_played("3-4", 1);
}

#[test]
fn a_folder_opens_as_a_pack_in_natural_order() {
    let disk = MemoryDisk::default();
    disk.put("work/10.txt", format!("Tenth\n{MAZE}"));
    disk.put("work/2.TXT", format!("Second\n{MAZE}").replace("x......x", "x.x....x"));
    disk.put("work/11.txt", "x?x\nxxx");
    let mut game = window(&disk);
    game.send(Input::Dropped(vec![MemoryDisk::path("work")])).press("11.txt").sees("11.txt: line 1");
    game.press("Second").ctrl('g').sees("Solved in").rest().press("Next level").place_of("Tenth");
}

#[test]
fn a_large_file_is_read_once_by_a_job_while_play_goes_on() {
    let disk = MemoryDisk::default();
    let save = disk.put("games/long.qsave", long_save(100_000));
    let mut game = window(&disk);
    let reads = count_reads(&disk, "long.qsave");
    game.send(Input::Dropped(vec![save])).sees("Opening").write("54").has_played("5-4", 1);
    assert_eq!(reads.get(), 0);
    assert_eq!((game.finish_jobs().moves().1, reads.get()), (100_000, 1));
}

#[test]
fn a_large_level_in_a_pack_is_read_only_when_it_is_chosen() {
    let disk = MemoryDisk::default();
    disk.put("levels/long.txt", "RU".repeat(200_000));
    let mut game = window(&disk);
    let reads = count_reads(&disk, "long.txt");
    game.send(Input::Dropped(vec![MemoryDisk::path("levels")])).rest().sees("long.txt").key(Key::Enter);
    assert_eq!(reads.get(), 0);

    game.sees("(200000,200000)");
    assert_eq!(reads.get(), 1);
}

#[test]
fn a_large_history_resumes_in_the_background_and_keeps_what_was_played_meanwhile() {
    let disk = MemoryDisk::default();
    disk.put("data/players/guest/gymnasts.qsave", long_save(600_000));
    assert_eq!(window(&disk).has_played("", 0).finish_jobs().moves().1, 600_000);
    // So long a game is beyond what a save keeps of earlier ones, unless it is the current one.
    disk.put(
        "data/players/guest/gymnasts.qsave",
        long_save(2).replace("| 4", &format!("| note: {}\n| 4", "n".repeat(3 << 20))),
    );
    window(&disk).write("54").wait(1000).has_played("5-4", 1);
    let mut game = window(&disk);
    game.finish_jobs().open(PuzzleKind::Gymnasts, "4").ctrl('z').has_played("3-4 4-3", 2);
}

#[test]
fn the_clipboard_says_when_it_cannot_carry_a_text() {
    let mut game = playing(PuzzleKind::Snail, &format!("par: 1\n{}", "RL".repeat(2_200_000)));
    assert!(game.ctrl('c').words().contains("too large for the clipboard") && game.clipboard.is_empty());
    game.ctrl('v').sees("No text came from the clipboard");
    game.send(Input::Paste("R".repeat(5 << 20))).sees("The limit is 4 MiB");
}

#[test]
fn the_file_chooser_clicks_its_way_to_a_stick() {
    let disk = MemoryDisk::default();
    disk.put("/media/STICK/homework.txt", format!("Homework\n{MAZE}"));
    let mut game = window(&disk);
    let path = game.ctrl('o').place_of("/home/work");
    game.click(pt(path.x - 24, path.centre().y)).press("/media/STICK").press("homework.txt").sees("Homework");
    // Going up from the top leads to the drives as well.
    game.ctrl('o').enter("/").enter("..").place_of("/media/STICK");
}

#[test]
fn a_save_is_refused_by_what_its_games_take_besides_the_largest() {
    let save = |games: usize| {
        let again = format!("game: again\nmoves: {}\n", "3-4 4-3 ".repeat(400_000));
        format!(
            "quadrille save 2\npuzzle: gymnasts\ngame: new\n| 4\nmoves:\nat: 0\n{}end\n",
            again.repeat(games)
        )
    };
    let fault =
        |games| quadrille::store::save::read::<quadrille::puzzles::gymnasts::Corridor>(&save(games)).err();
    assert_eq!(fault(3), None);
    assert!(quadrille::text::Message::from(fault(12).unwrap()).to_string().contains("32 MiB of memory"));
}

#[test]
fn a_chooser_lists_only_the_folder_that_it_starts_in_and_only_once() {
    use crate::common::memory_disk::HOME;
    let disk = MemoryDisk::default();
    disk.put("work/level.txt", "3");
    let mut game = window(&disk);
    let listed = Rc::new(std::cell::RefCell::new(Vec::new()));
    game.rest();
    let log = listed.clone();
    disk.fail(move |_, call, path| {
        log.borrow_mut().extend((call == Call::List).then(|| path.to_owned()));
        None
    });
    assert!(game.ctrl('o').words().contains("level.txt"));
    assert_eq!(listed.take(), [MemoryDisk::path("work")]);
    game.key(Key::Escape).key(Key::Function(10)).wait(500).press("Mark homework");
    assert_eq!(listed.take(), [std::path::Path::new(HOME)]);
}
