//! The knight's solvers and generator.

#[path = "../common/mod.rs"]
mod common;
mod constructing;
mod counting;
mod generating;
mod positions;
mod solving;

use quadrille::puzzles::knight::{Board, Cell, CompactTour};
use quadrille::puzzles::{PuzzleState, SolveControl, Verdict};

fn rectangle(rows: u32, columns: u32) -> Board {
    Board::rectangle(rows, columns).unwrap()
}

/// Plays a whole tour by the game's own rules.
fn assert_tour(board: &Board, closed: bool, tour: impl IntoIterator<Item = Cell>) {
    let mut game = CompactTour::new(board.clone(), closed).unwrap();
    let size = (board.rows(), board.columns());
    for cell in tour {
        assert_eq!(game.play(cell), Ok(()), "{size:?} from {:?} at {cell}", game.first());
    }
    assert!(game.is_solved(), "{size:?} from {:?}", game.first());
}

/// Whether the position can be finished. A finish is replayed, and no verdict is a failure.
fn can_finish(board: &Board, played: &[Cell], closed: bool) -> bool {
    match quadrille::puzzles::knight::solve::solve(board, played, closed, &SolveControl::default()) {
        Verdict::Solved { moves, optimal } => {
            assert!(optimal);
            assert_tour(board, closed, played.iter().copied().chain(moves));
            true
        }
        Verdict::Impossible(_) => false,
        Verdict::Unknown(limit) => {
            panic!("{}x{} after {}: {limit}", board.rows(), board.columns(), CompactTour::write_moves(played))
        }
    }
}
