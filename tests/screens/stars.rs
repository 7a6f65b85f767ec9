//! Stars are true, whatever par a file states.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::{window, window_on};
use quadrille::game::records::{Record, Records};
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Robot, Snail};
use quadrille::puzzles::{Difficulty, PuzzleState};
use quadrille::store::stored::Stored;
use quadrille::text::{campaign, ui};
use quadrille::ui::{Key, Options};
use std::rc::Rc;

/// `HH_SS` in the fewest moves, which are 8.
const SHORTEST: &str = "1231432402103123";

fn only_record(game: &mut Driver, disk: &MemoryDisk) -> Record {
    game.rest().wait(1000);
    let records = Records::read(&disk.text("data/records.txt").unwrap()).unwrap();
    let [(.., record)] = records.iter().collect::<Vec<_>>()[..] else { panic!("{records:?}") };
    record
}

/// A free maze too large for a proof, with a box beside the robot and its pad two rows down.
fn large_maze() -> String {
    let mut rows = vec![".".repeat(60); 40];
    rows[37].replace_range(..2, "+k");
    rows[39].replace_range(1..2, "o");
    rows[5].replace_range(30..33, "x.k");
    rows.join("\n")
}

#[test]
fn a_stated_par_is_checked() {
    let detour = "1221".repeat(4);
    for headers in ["", "par: 5\n", "par: 30\n", "par: 5\ncoach: off\n", "par: 30\ncoach: off\n"] {
        for (moves, stars) in [(SHORTEST.to_owned(), 3), (format!("{detour}{SHORTEST}"), 1)] {
            let disk = MemoryDisk::default();
            let mut game = window(&disk);
            game.open(Gymnasts, &format!("{headers}HH_SS")).write(&moves).sees("Solved in");
            assert_eq!(only_record(&mut game, &disk).stars, stars, "{headers}{moves}");
            game.sees("Par (fewest) 8 ");
        }
    }
}

#[test]
fn a_false_par_is_put_right_before_the_first_move() {
    for headers in ["par: 5\n", "par: 30\ncoach: off\n"] {
        window(&MemoryDisk::default())
            .open(Gymnasts, &format!("{headers}HH_SS"))
            .sees("for a win in 8 moves");
    }
}

#[test]
fn a_win_in_a_maze_without_a_proof_is_rated_against_the_best_solution_known() {
    for (detours, stars) in [(0, 3), (20, 1)] {
        let disk = MemoryDisk::default();
        let mut game = window(&disk);
        let level = large_maze();
        let save = format!(
            "quadrille save 2\npuzzle: robot\ngame: new\n{}moves: {}rD.\nat: {}\nend\n",
            level.lines().map(|row| format!("| {row}\n")).collect::<String>(),
            "U2D2".repeat(detours),
            2 * detours + 2,
        );
        game.send(quadrille::ui::Input::Paste(save)).rest().key(Key::Enter).sees("Solved in");
        assert_eq!(only_record(&mut game, &disk).stars, stars);
    }
}

#[test]
fn a_win_has_no_rating_while_a_longer_search_could_change_it_even_after_a_restart() {
    let host = Rc::new(MemoryHost::new(&MemoryDisk::default()));
    host.starves_brief_searches.set(true);
    let mut game = window_on(&host, Options::default());
    game.open(Robot, &format!("par: 30\nrules: glide\n{}", crate::MAZE));
    game.arrows("R")
        .rest()
        .arrows("RD")
        .rest()
        .key(Key::Enter)
        .sees("Par is not known yet")
        .lacks(campaign::MORE_STARS);
    assert_eq!(only_record(&mut game, &host.disk), Record::of_win(4, None));
    drop(game);
    let mut game = window_on(&host, Options::default());
    game.rest().sees("Par is not known yet").ctrl('f').sees("Par (fewest) 4 ");
    assert_eq!(only_record(&mut game, &host.disk), Record::of_win(4, Some(3)));
    drop(game);
    window_on(&host, Options::default()).rest().sees("Solved in").lacks(ui::UNRATED);
}

#[test]
fn the_par_of_every_generated_level_is_confirmed_unasked() {
    for (kind, difficulty) in
        PuzzleKind::ALL.into_iter().flat_map(|kind| Difficulty::ALL.map(|each| (kind, each)))
    {
        for seed in 0..3 {
            let level = quadrille::with_puzzle!(kind, P => P::generate(seed, difficulty));
            let mut game = window(&MemoryDisk::default());
            game.open(kind, &level).rest().lacks(ui::WINNABLE_WITHIN).lacks(ui::UNSETTLED);
        }
    }
    window(&MemoryDisk::default()).open(Snail, "par: 1\nRURD").sees("Par (fewest) 4 ");
}
