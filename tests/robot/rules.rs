use crate::common::seeded;
use crate::mazes::{all_moves, maze, pieces, scatter};
use proptest::prelude::*;
use quadrille::puzzles::robot::{HalfTilePos, Refusal, Warehouse};
use quadrille::puzzles::{PuzzleState, SeededRng, answer};

fn played(rules: &str, rows: &str, moves: &str) -> Warehouse {
    let mut warehouse = maze(rules, rows);
    answer::play_all(&mut warehouse, moves).unwrap();
    warehouse
}

/// The robot and then the boxes, in half tiles.
fn places(warehouse: &Warehouse) -> Vec<(i32, i32)> {
    let places = [warehouse.robot().at].into_iter().chain(warehouse.boxes().iter().map(|load| load.at));
    places.map(|HalfTilePos { x, y }| (x, y)).collect()
}

fn refusal(warehouse: &Warehouse, written: &str) -> Refusal {
    let mv = warehouse.read_moves(written).next().unwrap().unwrap();
    let mut tried = warehouse.clone();
    let refusal = tried.play(mv).unwrap_err();
    assert_eq!(&tried, warehouse);
    refusal
}

#[test]
fn a_slide_ends_at_a_wall_a_box_or_the_edge() {
    let rows = "..x.. ..... k.+.. .....";
    for (slide, end) in [("U", (4, 2)), ("L", (2, 4)), ("R", (8, 4)), ("D", (4, 6))] {
        let warehouse = played("glide", rows, slide);
        assert_eq!(places(&warehouse), [end, (0, 4)]);
        assert_eq!(refusal(&warehouse, slide), Refusal::Blocked);
    }
}

#[test]
fn only_free_rules_allow_stopping_early() {
    assert_eq!(places(&played("free", "+...", "R3")), [(3, 0)]);
    assert_eq!(places(&played("free", "+...", "R99")), [(6, 0)]);
    assert_eq!(refusal(&maze("glide", "+..."), "R3"), Refusal::MustGlide);
}

#[test]
fn a_robot_on_half_tiles_collides_in_both_lanes() {
    assert_eq!(places(&played("free", "+... ...x", "D1R")), [(4, 1)]);
    assert_eq!(places(&played("free", "+.k. ....", "D1R")), [(2, 1), (4, 0)]);
    assert_eq!(refusal(&played("free", "+.. x.x ...", "R1"), "D"), Refusal::Blocked);
}

#[test]
fn a_grab_needs_half_an_edge_of_contact() {
    assert_eq!(places(&played("free", "+k.. ....", "D1rR")), [(4, 1), (6, 0)]);
    assert_eq!(refusal(&played("free", "+k ..", "D"), "r"), Refusal::NoBoxThere);
    assert_eq!(refusal(&played("free", "+.k", "R1"), "r"), Refusal::NoBoxThere);
}

#[test]
fn of_two_boxes_on_one_side_the_second_is_the_lower_or_right_one() {
    assert_eq!(places(&played("free", ".+k ..k", "D1rL")), [(0, 1), (2, 0), (4, 2)]);
    assert_eq!(places(&played("free", ".+k ..k", "D1r2L")), [(0, 1), (4, 0), (2, 2)]);
    assert_eq!(places(&played("free", ".. +. kk", "R1d2U")), [(1, 0), (0, 4), (2, 2)]);
    assert_eq!(refusal(&maze("free", "+k"), "r2"), Refusal::NoBoxThere);
}

#[test]
fn a_held_box_stays_on_its_side_and_collides() {
    let rows = "+k... ..... .x...";
    assert_eq!(places(&played("glide", rows, "rR")), [(6, 0), (8, 0)]);
    let lowered = played("glide", rows, "rD");
    assert_eq!(places(&lowered), [(0, 2), (2, 2)]);
    assert_eq!(refusal(&lowered, "D"), Refusal::LoadBlocked);
    assert_eq!(refusal(&lowered, "L"), Refusal::Blocked);
    assert_eq!(places(&played("glide", rows, "rD.D")), [(0, 4), (2, 2)]);
    assert_eq!(places(&played("glide", "+k..k", "rR")), [(4, 0), (6, 0), (8, 0)]);
}

#[test]
fn hands_hold_one_box() {
    assert_eq!(refusal(&played("glide", "k+k", "r"), "l"), Refusal::HandsFull);
    assert_eq!(refusal(&maze("glide", "k+k"), "."), Refusal::HandsEmpty);
}

#[test]
fn winning_takes_a_loose_box_exactly_on_every_pad() {
    assert!(played("free", "+k.o. k....", "rR4.").is_solved());
    assert!(!played("free", "+k.o.", "rR4").is_solved());
    assert!(!played("free", "+k.o.", "rR3.").is_solved());
    assert!(!played("free", "+k.o. k...o", "rR4.").is_solved());
    assert!(!played("free", "+* k.", "d").is_solved());
    assert!(!maze("free", "+k.").is_solved());
}

fn assert_nothing_overlaps(warehouse: &Warehouse) {
    let squares = places(warehouse);
    for (index, &(x, y)) in squares.iter().enumerate() {
        assert!(x >= 0 && y >= 0);
        for (dx, dy) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            assert!(!warehouse.maze().is_wall((x + dx) as usize / 2, (y + dy) as usize / 2));
        }
        assert!(squares[..index].iter().all(|other| (other.0 - x).abs() >= 2 || (other.1 - y).abs() >= 2));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_ever_overlaps_and_take_back_restores(seed: u64, glides: bool) {
        let rng = &mut SeededRng::new(seed);
        let rules = if glides { "glide" } else { "free" };
        let mut warehouse = maze(rules, &scatter((6, 5), &pieces(4, 5, 3), rng));
        let mut history = Vec::new();
        for _ in 0..80 {
            let Some(&mv) = rng.pick(&all_moves(&warehouse)) else { break };
            history.push((warehouse.clone(), warehouse.play(mv).unwrap()));
            assert_nothing_overlaps(&warehouse);
            let is_bare = |&&pad: &&HalfTilePos| warehouse.loose_box_at(pad).is_none();
            prop_assert_eq!(warehouse.bare_pads(), warehouse.maze().pads().iter().filter(is_bare).count());
        }
        for (before, undo) in history.into_iter().rev() {
            warehouse.take_back(undo);
            prop_assert_eq!(&warehouse, &before);
        }
    }
}
