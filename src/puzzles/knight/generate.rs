//! Seeded levels: random boards, kept if the solver proves them fit for their difficulty.
//!
//! Only the solver's verdicts are used, never the tours that it happens to find, so a change to its
//! search does not change any level.

use super::solve::{count, solve};
use super::{Board, Cell, CompactTour, write_board};
use crate::puzzles::variety::widened;
use crate::puzzles::{Difficulty, GeneratedTitle, PuzzleState, SeededRng, SolveControl, Verdict};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LevelType {
    Open,
    /// The tour is begun, and has exactly one ending.
    Finish,
    Closed,
    /// Closed, and Warnsdorff's rule does not find it from any square.
    Stubborn,
}

#[derive(Clone)]
struct Recipe {
    level_type: LevelType,
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    holes: RangeInclusive<usize>,
    moves: RangeInclusive<usize>,
    /// The part of that which a class gets.
    class_moves: RangeInclusive<usize>,
}

#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe { level_type: LevelType::Open, rows: 3..=4, columns: 4..=5, holes: 1..=7,
             moves: 10..=14, class_moves: 12..=13 },
    Recipe { level_type: LevelType::Open, rows: 4..=5, columns: 5..=6, holes: 2..=6,
             moves: 18..=24, class_moves: 22..=23 },
    Recipe { level_type: LevelType::Finish, rows: 6..=7, columns: 7..=8, holes: 0..=0,
             moves: 25..=32, class_moves: 27..=32 },
    Recipe { level_type: LevelType::Closed, rows: 6..=7, columns: 6..=8, holes: 2..=8,
             moves: 34..=46, class_moves: 38..=40 },
    Recipe { level_type: LevelType::Stubborn, rows: 8..=9, columns: 9..=10, holes: 8..=16,
             moves: 60..=80, class_moves: 68..=70 },
];

const TITLES: [GeneratedTitle; 5] = [
    GeneratedTitle(["Warm-up", "Bemelegítés", "Rozcvička", "Ogrevanje"]),
    GeneratedTitle(["Mind the holes", "Vigyázz, lyuk!", "Pozor na diery", "Pazi na luknje"]),
    GeneratedTitle(["Only one ending", "Egyetlen befejezés", "Jediný koniec", "Edini konec"]),
    GeneratedTitle(["Round trip", "Körutazás", "Okružná cesta", "Krožna pot"]),
    GeneratedTitle(["Grand tour", "Nagy körút", "Veľký okruh", "Veliki obhod"]),
];

/// The text of a level that can be solved.
pub fn generate(seed: u64, difficulty: Difficulty) -> String {
    by_recipe(&RECIPES[difficulty.index()], seed, difficulty)
}

pub fn for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
    let recipe = &RECIPES[difficulty.index()];
    let moves = widened(&recipe.class_moves, leeway, &recipe.moves);
    by_recipe(&Recipe { moves, ..recipe.clone() }, seed, difficulty)
}

fn by_recipe(recipe: &Recipe, seed: u64, difficulty: Difficulty) -> String {
    let mut rng = SeededRng::for_level(seed, difficulty);
    let tour = loop {
        if let Some(tour) = attempt(recipe, &mut rng) {
            break tour;
        }
    };
    let mut level = format!("puzzle: knight\n{}", TITLES[difficulty.index()].lines());
    if tour.must_close() {
        level += "rules: closed\n";
    }
    if tour.knight().is_some() {
        level += &format!("given: {}\n", CompactTour::write_moves(&tour.path()));
    }
    level + &format!("par: {}\n{}", tour.squares_left(), write_board(tour.board()))
}

fn attempt(recipe: &Recipe, rng: &mut SeededRng) -> Option<CompactTour> {
    let closed = matches!(recipe.level_type, LevelType::Closed | LevelType::Stubborn);
    let mut tour = CompactTour::new(random_board(recipe, closed, rng)?, closed).ok()?;
    if recipe.level_type == LevelType::Finish {
        play_until_one_ending(&mut tour, *recipe.moves.end(), rng)?;
    }
    let is_fit = recipe.moves.contains(&tour.squares_left())
        && can_finish(&tour)
        && !(recipe.level_type == LevelType::Stubborn && yields_to_warnsdorff(&tour));
    is_fit.then_some(tour)
}

/// Symmetric holes make a large board look designed; small boards would have too few shapes.
fn random_board(recipe: &Recipe, is_symmetric: bool, rng: &mut SeededRng) -> Option<Board> {
    let rows = rng.within(recipe.rows.clone()) as u32;
    let columns = rng.within(recipe.columns.clone()) as u32;
    let mut holes: Vec<Cell> = Board::rectangle(rows, columns).ok()?.cells().collect();
    rng.shuffle(&mut holes);
    holes.truncate(rng.within(recipe.holes.clone()));
    if is_symmetric {
        let is_turned = rng.below(2) == 0;
        let image = |hole: Cell| Cell {
            column: columns - 1 - hole.column,
            row: if is_turned { rows - 1 - hole.row } else { hole.row },
        };
        holes = holes[..holes.len() / 2].iter().flat_map(|&hole| [hole, image(hole)]).collect();
    }
    let board = Board::with_holes(rows, columns, holes).ok()?;
    let fills_frame = (0..rows).all(|row| board.cells().any(|cell| cell.row == row))
        && (0..columns).all(|column| board.cells().any(|cell| cell.column == column));
    fills_frame.then_some(board)
}

fn can_finish(tour: &CompactTour) -> bool {
    matches!(
        solve(tour.board(), &tour.path(), tour.must_close(), &SolveControl::default()),
        Verdict::Solved { .. }
    )
}

/// Makes random moves that do not lose, until at most `most_left` squares have one ending.
fn play_until_one_ending(tour: &mut CompactTour, most_left: usize, rng: &mut SeededRng) -> Option<()> {
    let mut options: Vec<Cell> = tour.board().cells().collect();
    while tour.squares_left() > most_left
        || count(tour.board(), &tour.path(), false, &SolveControl::default()) != Ok(1)
    {
        rng.shuffle(&mut options);
        let mut trials = options.iter().filter_map(|&cell| {
            let mut trial = tour.clone();
            trial.leap(cell).ok().map(|()| trial)
        });
        *tour = trials.find(can_finish)?;
        options = tour.onward(tour.knight()?).collect();
    }
    Some(())
}

/// Whether always going to the square with the fewest onward moves wins from some first square.
fn yields_to_warnsdorff(empty: &CompactTour) -> bool {
    empty.board().cells().any(|first| {
        let mut tour = empty.clone();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| tour.leap(cell).is_ok()) {
            next = tour.onward(cell).min_by_key(|&onward| tour.onward(onward).count());
        }
        tour.is_solved()
    })
}
