use crate::common::solve_and_replay;
use crate::mazes::{brute_force, is_answer, is_proof};
use quadrille::puzzles::robot::solve::{Rating, rate};
use quadrille::puzzles::robot::{Rules, Warehouse};
use quadrille::puzzles::{Difficulty, PuzzleState};

/// Checks all that a generated level promises, and rates it.
fn checked(seed: u64, difficulty: Difficulty) -> Rating {
    let (level, warehouse) = Warehouse::read_level(&Warehouse::generate(seed, difficulty)).unwrap();
    let maze = warehouse.maze();
    assert_eq!((level.get("puzzle"), maze.rules()), (Some("robot"), Rules::Glide));
    assert!(level.get("title").is_some() && level.par() > Some(0));
    let verdict = solve_and_replay(&warehouse);
    assert!(is_answer(&verdict, level.par(), &warehouse) && is_proof(&verdict));
    if difficulty.number() <= 3 {
        assert_eq!(brute_force(&warehouse), level.par());
    }

    let last_column = maze.width() - 1;
    let last_row = maze.height() - 1;
    assert!(maze.width() <= 15 && maze.height() <= 12);
    let tiles = || (0..=last_column).flat_map(|x| (0..=last_row).map(move |y| (x, y)));
    assert!(tiles().all(|(x, y)| maze.is_wall(x, y) || (x % last_column != 0 && y % last_row != 0)));
    let is_mirrored = tiles().all(|(x, y)| maze.is_wall(x, y) == maze.is_wall(last_column - x, y));
    let is_turned = tiles().all(|(x, y)| maze.is_wall(x, y) == maze.is_wall(last_column - x, last_row - y));
    assert!(is_mirrored || is_turned);
    let mut floor: Vec<(usize, usize)> = tiles().filter(|&(x, y)| !maze.is_wall(x, y)).collect();
    let mut reached = floor.split_off(floor.len() - 1);
    while let Some((x, y)) = reached.pop() {
        reached.extend(floor.extract_if(.., |tile| tile.0.abs_diff(x) + tile.1.abs_diff(y) == 1));
    }
    assert_eq!(floor, [], "a sealed pocket");
    rate(&warehouse, 5000).unwrap()
}

#[test]
fn every_level_is_harder_than_all_of_the_grade_below() {
    let difficulties = Difficulty::ALL.map(|difficulty| {
        (0..11).chain([u64::MAX]).map(|seed| checked(seed, difficulty)).collect::<Vec<_>>()
    });
    for pair in difficulties.windows(2) {
        for (easy, hard) in pair[0].iter().flat_map(|easy| pair[1].iter().map(move |hard| (easy, hard))) {
            assert!(easy.par < hard.par && easy.positions < hard.positions, "{easy:?} and {hard:?}");
        }
    }
}

/// A seed must give the same level for ever. That also pins how the solver counts its work.
#[test]
fn seeded_levels_are_pinned() {
    let levels = Difficulty::ALL.map(|difficulty| Warehouse::generate(1, difficulty));
    assert_eq!(levels.join("\n"), include_str!("generated.txt"));
}
