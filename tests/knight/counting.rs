//! Counting tours.

use crate::common::case_rows;
use crate::rectangle;
use quadrille::puzzles::Effort;
use quadrille::puzzles::knight::solve::count;
use quadrille::text::knight_solver as text;

#[test]
fn counts_match_the_table() {
    for case in case_rows("knight-counts.tsv") {
        let board = rectangle(case[0].parse().unwrap(), case[1].parse().unwrap());
        for (closed, expected) in [(false, &case[2]), (true, &case[3])] {
            assert_eq!(
                count(&board, &[], closed, &Effort::default()),
                Ok(expected.parse().unwrap()),
                "{case:?}"
            );
        }
    }
}

#[test]
fn the_largest_board_is_counted_within_the_memory_budget() {
    let (board, effort) = (rectangle(6, 7), Effort::default());
    let usage =
        allocation_counter::measure(|| assert_eq!(count(&board, &[], false, &effort), Ok(779_938_932)));
    assert!(usage.bytes_max <= effort.memory() as u64);
    assert_eq!(count(&rectangle(7, 6), &[], true, &effort), Ok(1_067_638));
}

#[test]
fn limits_are_named_unless_there_is_plainly_no_tour() {
    let effort = Effort::default();
    assert!(count(&rectangle(8, 8), &[], false, &effort).unwrap_err().says(text::COUNT_LIMIT));
    assert!(
        count(&rectangle(6, 6), &[], false, &Effort::with_memory(1000)).unwrap_err().says(text::MEMORY_LIMIT)
    );
    assert_eq!(count(&rectangle(2, 1_000_000), &[], false, &effort), Ok(0));
    assert_eq!(count(&rectangle(999, 999), &[], true, &effort), Ok(0));
}

#[test]
fn little_memory_costs_time_but_not_exactness() {
    let effort = Effort::with_memory(1 << 20);
    let usage = allocation_counter::measure(|| {
        assert_eq!(count(&rectangle(5, 8), &[], false, &effort), Ok(36_122_108))
    });
    assert!(usage.bytes_max <= effort.memory() as u64, "{usage:?}");
}
