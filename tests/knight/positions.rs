//! Random positions and plain backtracking, for the tests and the benchmark.
#![allow(dead_code, reason = "each program uses only some of this")]

use quadrille::puzzles::knight::{Board, Cell, CompactTour};
use quadrille::puzzles::{PuzzleState, SeededRng};

pub fn game(board: &Board, played: &[Cell], closed: bool) -> CompactTour {
    let mut game = CompactTour::new(board.clone(), closed).unwrap();
    played.iter().for_each(|&cell| game.play(cell).unwrap());
    game
}

/// Tries every sequence of moves, and counts those that finish, up to `enough`. `None` if that
/// takes more than `moves_allowed`.
pub fn backtrack(game: &mut CompactTour, enough: u64, moves_allowed: &mut u64) -> Option<u64> {
    let options: Vec<Cell> = match game.knight() {
        Some(knight) => game.onward(knight).collect(),
        None => game.board().cells().collect(),
    };
    let mut finishes = u64::from(game.is_solved());
    for cell in options {
        if finishes < enough {
            *moves_allowed = moves_allowed.checked_sub(1)?;
            game.play(cell).unwrap();
            finishes += backtrack(game, enough - finishes, moves_allowed)?;
            game.take_back(());
        }
    }
    Some(finishes)
}

/// A random position that is seldom lost in a way that shows. The player takes no move that leaves
/// a square without a way in and out, keeps the rule of boards four wide, and follows Warnsdorff's
/// rule for a share of the moves that is itself random.
pub fn careful_walk(board: &Board, closed: bool, rng: &mut SeededRng) -> Vec<Cell> {
    let is_four_wide = board.rows() == 4 && !board.has_holes();
    let is_inner = |cell: Cell| is_four_wide && matches!(cell.row, 1 | 2);
    let has_corner_colour = |cell: Cell| (cell.row + cell.column).is_multiple_of(2);
    let may_start = |&cell: &Cell| {
        board.has_holes() || !is_inner(cell) && (board.area().is_multiple_of(2) || has_corner_colour(cell))
    };
    let first = *rng.pick(&board.cells().filter(may_start).collect::<Vec<_>>()).unwrap();
    let mut game = game(board, &[first], closed);
    let length = rng.within(1..=board.squares());
    let tidiness = rng.below(101);
    let mut knight = first;
    let mut last_square = closed.then_some(first);
    for visited in 1..length {
        let ways = |cell: Cell| game.onward(cell).count() + usize::from(closed && cell.is_leap_from(first));
        let mut options: Vec<Cell> = game.onward(knight).collect();
        rng.shuffle(&mut options);
        let mut urgent: Vec<Cell> =
            options.iter().copied().filter(|&cell| ways(cell) < 2 && Some(cell) != last_square).collect();
        let can_end = |cell: &mut Cell| {
            (has_corner_colour(*cell) == has_corner_colour(first)) == (board.squares() % 2 == 1)
        };
        if last_square.is_none() && (urgent.len() > 1 || rng.below(4) == 0) {
            last_square = urgent.pop_if(can_end);
        }
        options.retain(|&cell| {
            let keeps_rule = !is_inner(knight) || is_inner(cell) == (2 * visited == board.area());
            keeps_rule && game.onward(cell).next().is_some() && Some(cell) != last_square
        });
        if rng.below(100) < tidiness {
            options.sort_by_key(|&cell| ways(cell));
        }
        match options.into_iter().find(|cell| urgent.iter().all(|other| other == cell)) {
            Some(cell) => knight = cell,
            None => break,
        }
        game.play(knight).unwrap();
    }
    game.path()
}

/// A rectangle with up to `holes` random holes, and at least one square.
pub fn holed(rows: u32, columns: u32, holes: usize, rng: &mut SeededRng) -> Board {
    let mut cells: Vec<Cell> = Board::rectangle(rows, columns).unwrap().cells().collect();
    rng.shuffle(&mut cells);
    Board::with_holes(rows, columns, cells.into_iter().skip(1).take(holes)).unwrap()
}

/// Plays a whole tour at random, but takes back every move that loses, as a player with the coach
/// would. Such a player soon uses up all slack, so the positions shown to `is_won` are the hardest
/// kind: just won, or just lost.
pub fn play_on_the_brink(
    board: &Board,
    rng: &mut SeededRng,
    mut is_won: impl FnMut(&[Cell]) -> bool,
) -> Vec<Cell> {
    let mut game = game(board, &[], false);
    let mut options: Vec<Cell> = board.cells().collect();
    loop {
        let played = game.path();
        rng.shuffle(&mut options);
        let Some(&cell) = options.iter().find(|&&cell| is_won(&[&played[..], &[cell]].concat())) else {
            return played;
        };
        game.play(cell).unwrap();
        options = game.onward(cell).collect();
    }
}
