//! The map, each level's own game, the stars that are earned, and the chapters' endings.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::{MAZE, launch, playing, window};
use quadrille::game::campaign::{self, CampaignLevel};
use quadrille::game::records::{Player, Record, Records};
use quadrille::gfx::FrameBuffer;
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot};
use quadrille::text as phrases;

use quadrille::store::stored::Stored;
use quadrille::ui::{Key, Options};
use std::rc::Rc;

const TOUR: &str = "a1 b3 c1 a2 b4 c2 a3 c4 b2 a4 c3 b1";

fn first_launch(disk: &MemoryDisk) -> Driver {
    launch(&Rc::new(MemoryHost::new(disk)), Options::default())
}

/// The guest's stored record of the only level that has one.
fn record(game: &mut Driver, disk: &MemoryDisk) -> Record {
    game.rest().wait(1000);
    let records = Records::read(&disk.text("data/records.txt").unwrap()).unwrap();
    let [(player, _, record)] = records.iter().collect::<Vec<_>>()[..] else { panic!("{records:?}") };
    assert_eq!(*player, Player::default());
    record
}

#[test]
fn a_first_launch_opens_the_map_and_enter_starts_a_short_level() {
    let disk = MemoryDisk::default();
    let mut game = first_launch(&disk);
    assert_eq!((game.app.title().as_str(), game.rest().app.deadline()), ("Quadrille - Map", None));
    game.key(Key::Enter).sees("for a win in 1 move").wait(1000);
    let title = game.app.title();
    assert_eq!(first_launch(&disk).app.title(), title);
}

#[test]
fn the_function_keys_go_from_the_map_to_the_assignments() {
    for (key, title) in [(1, "Four and four"), (3, "Five by seven")] {
        first_launch(&MemoryDisk::default()).key(Key::Function(key)).sees(title).lacks_text("Quadrille");
    }
}

#[test]
fn the_map_stays_under_a_dialog_and_a_new_name_begins_there() {
    let mut game = first_launch(&MemoryDisk::default());
    game.key(Key::Function(5)).key(Key::Escape).sees("Quadrille");
    game.key(Key::Function(1))
        .write("34")
        .key(Key::Escape)
        .press("Players")
        .enter("Desk 2")
        .press("No")
        .sees("Quadrille");
}

#[test]
fn each_level_resumes_its_own_game_and_undo_stays_in_it() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.choose(Gymnasts, "2").write("1231").ctrl('z');
    game.choose(Gymnasts, "3").write("23").ctrl('z').ctrl('z').ctrl('z').has_played("2-3", 0).wait(1000);
    let mut later = window(&disk);
    later.choose(Gymnasts, "2").has_played("1-2 3-1", 1).ctrl('y').has_played("1-2 3-1", 2);
    // A level that is set up anew starts over, with its earlier game one undo away.
    later.open(Gymnasts, "2").has_played("", 0).ctrl('z').has_played("1-2 3-1", 2);
}

#[test]
fn an_exercise_does_not_take_over_the_coachs_game() {
    let mut game = playing(Gymnasts, "1");
    game.ctrl('g').sees("Solved in");
    game.choose(Gymnasts, "coach: off\n1").has_played("", 0).ctrl('z').has_played("", 0);
}

#[test]
fn a_level_that_was_typed_is_found_again_among_the_other_games() {
    let mut game = playing(Gymnasts, "title: Mine\nHSH_SHS");
    game.write("43").open(Gymnasts, "4").ctrl('l');
    while !game.words().contains("Your other games") {
        game.key(Key::PageDown);
    }
    game.press("Mine").has_played("4-3", 1);
}

#[test]
fn every_kind_of_help_gives_a_tick_and_a_replay_alone_gives_the_stars() {
    let helps: [fn(&mut Driver); 4] = [
        |game| _ = game.ctrl('h').sees("Hint: ").write("012012"),
        |game| _ = game.ctrl('g'),
        |game| _ = game.write("0120a"),
        |game| _ = game.ctrl('t').key(Key::Escape).write("012012"),
    ];
    for help in helps {
        let disk = MemoryDisk::default();
        let mut game = window(&disk);
        help(game.open(Gymnasts, "1"));
        assert!(record(game.sees("gets a tick"), &disk).is_ticked());
        // Neither a new window nor making the last move again forgets the help.
        let mut game = window(&disk);
        assert!(record(game.ctrl('z').write("12").ctrl('z').write("10").sees("Helped"), &disk).is_ticked());
        let earned = record(game.ctrl('r').write("0110012012").sees("Solved in 5"), &disk);
        assert_eq!((earned.stars, earned.best), (1, Some(5)));
        assert_eq!(record(game.ctrl('r').write("012012"), &disk).stars, 3);
        assert_eq!(record(game.ctrl('r').ctrl('g').sees("gets a tick"), &disk).stars, 3);
    }
}

#[test]
fn a_tour_is_rated_by_its_corrections() {
    for (corrections, stars) in [(0, 3), (1, 2), (3, 2), (4, 1)] {
        let disk = MemoryDisk::default();
        let mut game = window(&disk);
        game.open(Knight, "4x3");
        for square in ["b1", "b2", "c2", "c3"].into_iter().take(corrections) {
            game.write(square).rest().ctrl('z');
        }
        // Undoing and then making the same move is no correction.
        game.write("a1").rest().ctrl('z').wait(1000);
        let mut game = window(&disk);
        game.write(TOUR);
        assert_eq!(record(game.sees("Solved in"), &disk).stars, stars, "{corrections}");
    }
}

#[test]
fn a_playground_shows_nothing_to_win() {
    playing(Robot, &MAZE.replace('o', "."))
        .sees("Free play")
        .lacks(phrases::campaign::GOAL_PAR)
        .lacks(phrases::ui::PAR);
}

#[test]
fn the_coach_keeps_its_reason_until_it_is_asked() {
    let reason = "A 4x4 board has no tour";
    let mut game = playing(Knight, "4x4");
    game.key(Key::Escape).press("Settings").press("Asks why").key(Key::Escape);
    game.sees("Can you see why?").lacks_text(reason).press("Why?").sees(reason);
}

fn solve<'a>(game: &'a mut Driver, level: &CampaignLevel) -> &'a mut Driver {
    game.choose(level.kind, level.text).ctrl('g').sees("Solved in").rest()
}

#[test]
fn a_chapter_ends_when_its_last_unsolved_level_is_won() {
    for kind in PuzzleKind::ALL {
        let mut game = playing(Gymnasts, "1");
        let chapter = &campaign::chapters(kind)[0];
        let levels: Vec<_> = chapter.challenges().collect();
        levels[1..].iter().for_each(|level| {
            _ = solve(&mut game, level).key(Key::Enter).lacks(phrases::campaign::CHAPTER_FINISHED)
        });
        // A second Enter that follows too soon does not end it.
        solve(&mut game, levels[0]).key(Key::Enter).key(Key::Enter).rest().sees("finished!");
        game.sees(&format!("0/{}", 3 * levels.len()))
            .key(Key::Enter)
            .lacks(phrases::campaign::CHAPTER_FINISHED);
    }
}

#[test]
fn a_solution_stays_on_its_card_when_the_level_is_played_again() {
    let disk = MemoryDisk::default();
    let cards = |game: &mut Driver| {
        let frame = FrameBuffer::of(game.ctrl('l').app.picture());
        game.key(Key::Escape);
        (120..400).flat_map(|y| frame.row(y).to_vec()).collect::<Vec<_>>()
    };
    let level = &campaign::chapters(Knight)[0].levels[0];
    let mut game = window(&disk);
    let solved = cards(solve(&mut game, level));
    game.wait(1000);
    let records_alone = MemoryDisk::default();
    records_alone.put("data/records.txt", disk.text("data/records.txt").unwrap());
    assert!(cards(window(&records_alone).choose(Knight, level.text)) != solved);
    game.ctrl('z').ctrl('z').ctrl('r').wait(1000);
    assert!(cards(&mut window(&disk)) == solved);
}

#[test]
fn enter_after_a_working_program_lets_it_run_and_be_celebrated() {
    let level = campaign::chapters(PuzzleKind::Snail)[0]
        .levels
        .iter()
        .find(|level| level.text.contains("Spiral"))
        .unwrap();
    let mut game = playing(level.kind, level.text);
    game.write("r6u4l6d2r3")
        .wait(1000)
        .key(Key::Enter)
        .wait(100)
        .sees("Spiral")
        .sees("Next level")
        .lacks(phrases::ui::SOLVED_IN);
    game.key(Key::Enter).key(Key::Enter).sees("Solved in 10").rest().key(Key::Enter).lacks_text("Spiral");
}

#[test]
fn a_double_click_on_the_map_does_not_choose_a_card_as_well() {
    let mut game = first_launch(&MemoryDisk::default());
    let button = game.place_of("Levels").centre();
    game.click(button).wait(150).click(button).sees("Levels: Snail");
}
