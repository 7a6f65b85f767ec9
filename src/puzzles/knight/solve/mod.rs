//! Finishing, building and counting knight's tours.
//!
//! | Question | Method | Modules |
//! |---|---|---|
//! | Is it plainly lost, and why? | theorems, dead ends, colours | `rectangle`, `position` |
//! | Can it be finished? | branching on edges over a cycle cover | `graph`, `search` and its parts |
//! | A tour of a huge rectangle | small blocks, spliced and repeated | `blocks`, `stretch` |
//! | How many tours? | dynamic programming over a frontier | `frontier`, `sweep`, `tally` |

mod blocks;
mod choices;
mod cover;
mod cycles;
mod frontier;
mod graph;
mod meter;
mod position;
mod rectangle;
mod rigid;
mod search;
mod starts;
mod stretch;
mod sweep;
mod tally;

pub use starts::{StartVerdict, starts};

use super::{Board, Cell, Refusal};
use crate::msg;
use crate::puzzles::{SolveControl, Verdict};
use crate::text::{Message, knight::solver as text};
use meter::{Meter, Stop, WORK_LIMIT};
use position::Position;
use stretch::Walk;

/// The most unvisited squares for which tours are counted.
pub const COUNT_LIMIT: usize = 42;
/// The most unvisited squares that are searched, where no construction applies.
pub const SEARCH_LIMIT: usize = 250_000;
/// What the search allocates for a square, at most.
const BYTES_PER_SQUARE: usize = 512;
/// On larger rectangles, a core around the squares played is tried before the whole board.
const SPLICE_ABOVE: usize = 400;

/// A whole tour, one square at a time.
pub type Stream = Box<dyn Iterator<Item = Cell> + Send>;

/// The moves that finish the tour. There is no work limit on boards up to 12x12 or 64 squares.
pub fn solve(board: &Board, played: &[Cell], closed: bool, control: &SolveControl) -> Verdict<Cell> {
    let mut meter = Meter::new(control, work_limit(board));
    finish(board, played, closed, &mut meter).unwrap_or_else(|stop| Verdict::Unknown(stop.into()))
}

fn work_limit(board: &Board) -> u64 {
    let is_small = board.squares() <= 64 || (!board.has_holes() && board.rows().max(board.columns()) <= 12);
    if is_small { u64::MAX } else { WORK_LIMIT }
}

fn finish(board: &Board, played: &[Cell], closed: bool, meter: &mut Meter) -> Result<Verdict<Cell>, Stop> {
    let solved = |moves| Verdict::Solved { moves, optimal: true };
    let position = match Position::new(board, played, closed, meter)? {
        Ok(position) => position,
        Err(reason) => return Ok(Verdict::Impossible(reason)),
    };
    let (left, memory) = (position.squares_left(), meter.control.memory());
    let out_of_memory = || Ok(Verdict::Unknown(msg!(text::MEMORY_LIMIT, memory >> 20)));
    if left == 0 || board.squares() == 1 {
        return Ok(solved(board.cells().take(left).collect()));
    } else if left * size_of::<Cell>() > memory {
        return out_of_memory();
    }
    if let Some(walk) = constructed_finish(&position, meter)? {
        let mut moves = Vec::with_capacity(left);
        for cell in walk {
            meter.spend(1)?;
            moves.push(cell);
        }
        return Ok(solved(moves));
    }
    if left > SEARCH_LIMIT {
        return Ok(Verdict::Unknown(msg!(text::SEARCH_LIMIT, SEARCH_LIMIT)));
    } else if left * BYTES_PER_SQUARE > memory {
        return out_of_memory();
    }
    let graph = position.graph(meter)?;
    if let Some(reason) = position.obstacle(&graph) {
        return Ok(Verdict::Impossible(reason));
    }
    Ok(match (search::find_path(&graph, &[], meter)?, played) {
        (Some(path), _) => solved(position.moves(path)),
        (None, [first]) if !closed => Verdict::Impossible(msg!(text::NO_TOUR_FROM, first.to_string())),
        (None, [] | [_]) if closed => Verdict::Impossible(msg!(text::NO_CLOSED_TOUR_ON_SHAPE)),
        (None, []) => Verdict::Impossible(msg!(text::NO_TOUR_ON_SHAPE)),
        (None, _) => Verdict::Impossible(msg!(text::ALL_TRIED)),
    })
}

/// The rest of a spliced tour that begins with the squares played, if one is found quickly.
fn constructed_finish(position: &Position, meter: &mut Meter) -> Result<Option<Walk>, Stop> {
    let &Position { board, played, closed, .. } = position;
    if board.has_holes() || (played.len() > 1 && board.area() <= SPLICE_ABOVE) {
        return Ok(None);
    }
    let rest = |mut walk: Walk| walk.by_ref().take(played.len()).eq(played.iter().copied()).then_some(walk);
    // Whoever follows the hints from the first square stays on one tour.
    if let Some(walk) = whole_tour(board, played.first().copied(), closed, meter)?.and_then(rest) {
        return Ok(Some(walk));
    }
    let spliced = meter.ration(WORK_LIMIT / 8, |meter| blocks::splice(board, played, closed, meter))?;
    Ok(spliced.flatten().and_then(rest))
}

fn whole_tour(
    board: &Board,
    start: Option<Cell>,
    closed: bool,
    meter: &mut Meter,
) -> Result<Option<Walk>, Stop> {
    let can_close = closed || rectangle::board_obstacle(board, true).is_none();
    blocks::splice(board, start.as_slice(), can_close, meter)
}

/// A whole tour of a rectangle, its first square included, in constant time and memory for each
/// square; or why there is none. `None` for a board with holes.
pub fn construct(board: &Board, start: Option<Cell>, closed: bool) -> Option<Result<Stream, Message>> {
    if board.has_holes() {
        return None;
    } else if start.is_some_and(|start| !board.spans(start)) {
        return Some(Err(Refusal::OffBoard.into()));
    } else if let Some(reason) = rectangle::obstacle(board, start.as_slice(), closed) {
        return Some(Err(reason));
    } else if board.area() == 1 {
        return Some(Ok(Box::new(std::iter::once(board.cell(0)))));
    }
    let walk =
        whole_tour(board, start, closed, &mut Meter::new(&SolveControl::default(), u64::MAX)).ok()??;
    Some(Ok(Box::new(walk)))
}

/// The number of ways to finish. Open tours count in both directions. A closed tour counts once,
/// whichever its first square and, until a second square is played, whichever its direction.
pub fn count(board: &Board, played: &[Cell], closed: bool, control: &SolveControl) -> Result<u64, Message> {
    let meter = &mut Meter::new(control, u64::MAX);
    let Ok(position) = Position::new(board, played, closed, meter)? else { return Ok(0) };
    let left = position.squares_left();
    let too_many = || Err(msg!(text::COUNT_LIMIT, COUNT_LIMIT, left));
    if left == 0 || board.squares() == 1 {
        return Ok(1);
    } else if left > SEARCH_LIMIT.min(control.memory() / BYTES_PER_SQUARE).max(COUNT_LIMIT) {
        return too_many();
    }
    let graph = position.graph(meter)?;
    // The search is far quicker than counting at showing that there is nothing to count.
    if position.obstacle(&graph).is_some()
        || meter.ration(WORK_LIMIT / 16, |meter| search::find_path(&graph, &[], meter))? == Some(None)
    {
        return Ok(0);
    } else if left > COUNT_LIMIT {
        return too_many();
    }
    let directions = if played.is_empty() && !closed { 2 } else { 1 };
    Ok(directions * tally::count_cycles(&graph, control)?)
}
