//! Verdicts on tours in progress.

use crate::common::says::Says;
use crate::common::{after, case_rows, solve_and_replay};
use crate::positions::{backtrack, careful_walk, game, holed, play_on_the_brink};
use crate::{can_finish, rectangle};
use quadrille::puzzles::knight::solve::{StartVerdict, count, solve, starts};
use quadrille::puzzles::knight::{Board, Cell, CompactTour, TurtleTour};
use quadrille::puzzles::{SeededRng, SolveControl, Verdict};
use quadrille::text::{input, knight::solver};

#[test]
fn verdicts_match_the_table() {
    for case in case_rows("knight-positions.tsv") {
        match solve_and_replay(&after::<TurtleTour>(&case[0], &case[1])) {
            Verdict::Solved { .. } => assert_eq!(case[2], "yes", "{case:?}"),
            Verdict::Impossible(_) => assert_eq!(case[2], "no", "{case:?}"),
            Verdict::Unknown(limit) => panic!("{case:?}: {limit}"),
        }
    }
}

/// Returns the number of finishes, unless backtracking is too slow to find it.
fn compare_with_backtracking(board: &Board, played: &[Cell], closed: bool) -> Option<u64> {
    let finishes = backtrack(&mut game(board, played, closed), u64::MAX, &mut 50_000)?;
    // Backtracking meets a closed tour once for each first square and direction left to choose.
    let directions = if board.squares() > 2 { 2 } else { 1 };
    let repeats = match played {
        [] if closed => directions * board.squares() as u64,
        [_] if closed => directions,
        _ => 1,
    };
    let case = format!("{board:?} {played:?} {closed}");
    assert_eq!(can_finish(board, played, closed), finishes > 0, "{case}");
    assert_eq!(count(board, played, closed, &SolveControl::default()), Ok(finishes / repeats), "{case}");
    Some(finishes)
}

#[test]
fn verdicts_and_counts_match_backtracking() {
    let mut rng = SeededRng::new(1);
    let mut won = [0; 2];
    for round in 0..12_000 {
        let closed = round % 2 == 1;
        let board =
            holed(rng.within(3..=6) as u32, rng.within(4..=7) as u32, rng.below(3) * rng.below(3), &mut rng);
        let played = careful_walk(&board, closed, &mut rng);
        if board.squares() - played.len() <= 24 {
            let finishes = compare_with_backtracking(&board, &played, closed);
            won[usize::from(closed)] += usize::from(finishes.is_some_and(|finishes| finishes > 0));
        }
    }
    assert!(won.iter().all(|&won| won > 50), "{won:?}");
}

#[test]
fn every_shape_in_a_small_frame_matches_backtracking() {
    let frame = rectangle(3, 4);
    for holes in 0..(1 << frame.area()) - 1 {
        let board =
            Board::with_holes(3, 4, frame.cells().filter(|&cell| holes >> frame.index(cell) & 1 == 1))
                .unwrap();
        for closed in [false, true] {
            compare_with_backtracking(&board, &[], closed).unwrap();
            let known = starts(&board, closed, &SolveControl::default());
            for cell in board.cells() {
                let finishes = compare_with_backtracking(&board, &[cell], closed).unwrap();
                assert_eq!(known[board.index(cell)] == StartVerdict::Yes, finishes > 0);
            }
            assert!(!known.contains(&StartVerdict::Unknown));
        }
    }
}

#[test]
fn a_position_is_won_exactly_if_one_of_its_moves_wins() {
    let mut rng = SeededRng::new(2);
    for round in 0..3000 {
        let closed = round % 2 == 1;
        let board = holed(rng.within(3..=12) as u32, rng.within(8..=12) as u32, round % 3, &mut rng);
        let played = careful_walk(&board, closed, &mut rng);
        let position = game(&board, &played, closed);
        let mut options = position.onward(position.knight().unwrap());
        let has_winner = options.any(|cell| can_finish(&board, &[&played[..], &[cell]].concat(), closed));
        assert_eq!(can_finish(&board, &played, closed), has_winner, "{board:?} {played:?} {closed}");
    }
}

#[test]
fn every_beginning_of_a_tour_can_be_finished() {
    let mut rng = SeededRng::new(3);
    for (rows, columns, closed) in
        [(12, 12, true), (11, 11, false), (4, 12, false), (3, 40, true), (4, 40, false), (24, 24, false)]
    {
        let board = rectangle(rows, columns);
        for _ in 0..20 {
            let played = careful_walk(&board, closed, &mut rng);
            if let Verdict::Solved { moves, .. } = solve(&board, &played, closed, &SolveControl::default()) {
                let tour: Vec<Cell> = played.into_iter().chain(moves).rev().collect();
                assert!((0..=tour.len()).step_by(7).all(|length| can_finish(
                    &board,
                    &tour[..length],
                    closed
                )));
            }
        }
    }
}

#[test]
fn large_boards_get_verdicts_in_mid_tour() {
    let mut rng = SeededRng::new(4);
    for (rows, columns, closed) in [
        (20, 20, true),
        (51, 49, false),
        (100, 100, false),
        (100, 100, true),
        (3, 100, false),
        (100, 3, true),
        (4, 100, false),
    ] {
        let board = rectangle(rows, columns);
        let won = (0..(200_000 / board.area()).max(80))
            .filter(|_| can_finish(&board, &careful_walk(&board, closed, &mut rng), closed));
        assert!(won.count() > 0, "{rows}x{columns}");
    }
    let opening = after::<CompactTour>("1000x1001", "ba500 bb502 bd503 bc501");
    assert!(can_finish(opening.board(), &opening.path(), true));
}

#[test]
fn first_squares_of_shaped_boards_agree_with_the_solver() {
    let mut rng = SeededRng::new(5);
    for round in 0..120 {
        let board = holed(rng.within(4..=8) as u32, 7, rng.within(1..=6), &mut rng);
        let closed = round % 4 == 0;
        let known = starts(&board, closed, &SolveControl::default());
        assert!(!known.contains(&StartVerdict::Unknown));
        for cell in board.cells() {
            assert_eq!(known[board.index(cell)] == StartVerdict::Yes, can_finish(&board, &[cell], closed));
        }
    }
}

#[test]
fn every_square_of_the_rarer_colour_is_refused_for_its_colour() {
    // The first board has 16 dark squares and 17 light ones, the second 16 and 15.
    let cell = |(column, row)| Cell { column, row };
    for (holes, rarer) in [(vec![(0, 0), (6, 4)], 0), (vec![(0, 0), (6, 4), (1, 0), (5, 4)], 1)] {
        let board = Board::with_holes(5, 7, holes.into_iter().map(cell)).unwrap();
        let known = starts(&board, false, &SolveControl::default());
        assert!(known.contains(&StartVerdict::Yes));
        for cell in board.cells() {
            let is_refused =
                matches!(&known[board.index(cell)], StartVerdict::No(why) if why.says(solver::WRONG_COLOUR));
            assert_eq!(is_refused, (cell.row + cell.column) % 2 == rarer, "{cell}");
        }
    }
}

#[test]
fn lost_positions_say_why() {
    for (setup, moves, phrase) in [
        ("5x7", "a2", solver::WRONG_COLOUR),
        ("rules: closed\n5x7", "", solver::ODD_BOARD),
        ("2x9", "", solver::TOO_NARROW),
        ("4x4", "", solver::NO_TOUR),
        ("rules: closed\n3x8", "", solver::NO_CLOSED_TOUR),
        ("rules: closed\n4x9", "", solver::FOUR_WIDE_CLOSED),
        ("4x9", "c2", solver::FOUR_WIDE_START),
        ("4x9", "a1 b3 d2", solver::FOUR_WIDE_CROSSING),
        ("3x7", "d2", solver::NO_TOUR_FROM),
        ("8x8", "b3 d4 c2 a1", solver::STUCK),
        ("8x8", "b3 d4 c2 e3", solver::UNREACHABLE),
        ("8x8", "b3 d4 f3 e5 g6 e7", solver::TWO_DEAD_ENDS),
        ("8x8", "d4 b3 c5", solver::DEAD_END_COLOUR),
        ("rules: closed\n8x8", "d4 b3 c5", solver::DEAD_END_CLOSED),
        ("rules: closed\n8x8", "a1 b3 d4 c2 e3", solver::NO_WAY_BACK),
        ("x.....\n......\n......\n......\n......\n.....x", "", solver::COLOUR_COUNT),
        ("...\n...\n..x", "", solver::SPLIT_BOARD),
    ] {
        let verdict = solve_and_replay(&after::<CompactTour>(setup, moves));
        assert!(
            matches!(&verdict, Verdict::Impossible(reason) if reason.says(phrase)),
            "{setup} {moves}: {verdict:?}"
        );
    }
}

#[test]
fn illegal_moves_are_lost_positions() {
    let board = rectangle(8, 8);
    let corner = Cell { column: 0, row: 0 };
    for second in [corner, Cell { column: 1, row: 1 }, Cell { column: u32::MAX, row: 2 }] {
        assert!(!can_finish(&board, &[corner, second], false));
        assert_eq!(count(&board, &[corner, second], false, &SolveControl::default()), Ok(0));
    }
}

#[test]
fn limits_and_cancelling_give_no_verdict() {
    let shaped = |side| Board::with_holes(side, side, [Cell { column: 0, row: 0 }]).unwrap();
    let cancelled = SolveControl::default();
    cancelled.cancel();
    for (board, control, phrase) in [
        (shaped(9), &cancelled, input::CANCELLED),
        (shaped(99), &SolveControl::with_memory(1 << 20), solver::MEMORY_LIMIT),
        (shaped(999), &SolveControl::default(), solver::SEARCH_LIMIT),
    ] {
        assert!(matches!(solve(&board, &[], false, control), Verdict::Unknown(limit) if limit.says(phrase)));
    }
    assert!(count(&rectangle(6, 6), &[], false, &cancelled).unwrap_err().says(input::CANCELLED));
    assert!(starts(&shaped(8), false, &cancelled).contains(&StartVerdict::Unknown));
}

/// A wrong "impossible" would sooner or later leave this player without a move.
#[test]
fn a_player_who_heeds_the_verdicts_always_finishes() {
    let mut rng = SeededRng::new(6);
    for (rows, columns, closed) in
        [(8, 8, true), (12, 12, false), (12, 12, true), (4, 12, false), (3, 30, true)]
    {
        let board = rectangle(rows, columns);
        for _ in 0..10 {
            let tour = play_on_the_brink(&board, &mut rng, |played| can_finish(&board, played, closed));
            crate::assert_tour(&board, closed, tour);
        }
    }
}
