//! The algorithm views run the real algorithms.

use crate::common::case_rows;
use crate::{MAZE, playing};
use quadrille::puzzles::bfs::{Progress, SteppedBfs};
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::knight::TurtleTour;
use quadrille::puzzles::knight::watch::{Backtracker, MoveOrdering};
use quadrille::puzzles::snail::{self, watch::LoopCutter};
use quadrille::puzzles::{PuzzleKind, PuzzleState};

#[test]
fn breadth_first_search_finds_the_fewest_moves() {
    for row in case_rows("gymnasts.tsv").iter().step_by(7) {
        let mut flood = SteppedBfs::new(Corridor::parse(&row[0]).unwrap());
        while !flood.is_finished() {
            flood.step();
        }
        assert_eq!((flood.progress(), flood.depth().to_string()), (Progress::Found, row[1].clone()));
    }
}

#[test]
fn warnsdorffs_rule_does_less_work_and_both_orders_know_when_to_give_up() {
    let run = |board: &str, order| {
        let mut search = Backtracker::new(TurtleTour::parse(board).unwrap(), order);
        while !search.is_finished() {
            search.step();
        }
        (search.tour.is_solved(), search.placements)
    };
    assert_eq!(run("5x5", MoveOrdering::FewestOnward), (true, 25));
    assert!(matches!(run("5x5", MoveOrdering::Clockwise), (true, 26..)));
    assert_eq!(run("4x4", MoveOrdering::Clockwise), run("4x4", MoveOrdering::FewestOnward));
    assert!(!run("4x4", MoveOrdering::Clockwise).0);
}

#[test]
fn cutting_loops_leaves_the_shorter_walk() {
    for row in case_rows("snail.tsv") {
        let mut cutter = LoopCutter::new(snail::read_walk(&row[0], 100).unwrap());
        while cutter.progress != snail::watch::Progress::Done {
            cutter.step();
        }
        assert_eq!(snail::spell(&cutter.shorter()), row[2]);
    }
}

#[test]
fn each_view_steps_runs_and_leaves_the_game_alone() {
    let views = [
        (PuzzleKind::Gymnasts, "2", "Took a position of layer 0", "The goal is in layer 8"),
        (PuzzleKind::Robot, MAZE, "Took a position of layer 0", "The goal is in layer 4"),
        (PuzzleKind::Knight, "3x4", "Warnsdorff: leaps to a1", "Plain order: has found a tour."),
        (PuzzleKind::Snail, "RLURD", "(1,0) is new", "are the shorter walk: R"),
    ];
    for (kind, level, first, last) in views {
        let mut game = playing(kind, level);
        game.ctrl('t')
            .press("One step")
            .sees(first)
            .press("Run")
            .sees(last)
            .rest()
            .press("Back to game")
            .has_played("", 0);
    }
}
