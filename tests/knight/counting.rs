//! Counting tours.

use crate::common::case_rows;
use crate::common::says::Says;
use crate::rectangle;
use quadrille::puzzles::SolveControl;
use quadrille::puzzles::knight::solve::count;
use quadrille::text::knight::solver;

#[test]
fn counts_match_the_table() {
    for case in case_rows("knight-counts.tsv") {
        let board = rectangle(case[0].parse().unwrap(), case[1].parse().unwrap());
        for (closed, expected) in [(false, &case[2]), (true, &case[3])] {
            assert_eq!(
                count(&board, &[], closed, &SolveControl::default()),
                Ok(expected.parse().unwrap()),
                "{case:?}"
            );
        }
    }
}

#[test]
fn the_largest_board_is_counted_within_the_memory_budget() {
    let board = rectangle(6, 7);
    let control = SolveControl::default();
    let usage =
        allocation_counter::measure(|| assert_eq!(count(&board, &[], false, &control), Ok(779_938_932)));
    assert!(usage.bytes_max <= control.memory() as u64);
    assert_eq!(count(&rectangle(7, 6), &[], true, &control), Ok(1_067_638));
}

#[test]
fn limits_are_named_unless_there_is_plainly_no_tour() {
    let control = SolveControl::default();
    assert!(count(&rectangle(8, 8), &[], false, &control).unwrap_err().says(solver::COUNT_LIMIT));
    assert!(
        count(&rectangle(6, 6), &[], false, &SolveControl::with_memory(1000))
            .unwrap_err()
            .says(solver::MEMORY_LIMIT)
    );
    assert_eq!(count(&rectangle(2, 1_000_000), &[], false, &control), Ok(0));
    assert_eq!(count(&rectangle(999, 999), &[], true, &control), Ok(0));
}

#[test]
fn little_memory_costs_time_but_not_exactness() {
    for kibibytes in [1024, 1280, 1536] {
        let control = SolveControl::with_memory(kibibytes << 10);
        let usage = allocation_counter::measure(|| {
            assert_eq!(count(&rectangle(5, 8), &[], false, &control), Ok(36_122_108))
        });
        assert!(usage.bytes_max <= control.memory() as u64, "{usage:?}");
    }
}
