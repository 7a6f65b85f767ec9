//! Breadth-first search, and a program that makes moves, to follow on paper.

use super::{Corridor, Move, Team};
use crate::puzzles::answer::after;
use crate::puzzles::bfs_tracing::trace_search;
use crate::puzzles::tracing::{Tracing, row_count};
use crate::puzzles::{Difficulty, SeededRng};
use crate::text::tracing;

/// Three a side, which is short enough to copy by hand.
fn mixed_corridor(rng: &mut SeededRng) -> Corridor {
    let mut gymnasts: Vec<Team> = Corridor::facing(3, 3).fields().iter().flatten().copied().collect();
    rng.shuffle(&mut gymnasts);
    let gap = rng.within(0..=gymnasts.len());
    Corridor::new(gymnasts, gap)
}

pub fn algorithm(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    let start = mixed_corridor(rng);
    let name = |moves: &[Move]| after(&start, moves).to_string();
    trace_search::<Corridor>(tracing::GYMNASTS, start.to_string(), difficulty, name)
}

pub fn program(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    let start = mixed_corridor(rng);
    let mut corridor = start.clone();
    let mut moves: Vec<Move> = Vec::new();
    let mut rows = Vec::new();
    while rows.len() < row_count(difficulty) {
        let is_way_back = |mv: &Move| moves.last().is_some_and(|last| last.to == mv.from);
        let onward: Vec<Move> = corridor.legal_moves().filter(|mv| !is_way_back(mv)).collect();
        let mv = *rng.pick(&onward)?;
        corridor.make(mv).ok()?;
        moves.push(mv);
        rows.push(vec![mv.from.to_string(), mv.to.to_string(), corridor.to_string()]);
    }
    let fields: Vec<usize> = moves.iter().map(|mv| mv.from).collect();
    let code = format!(
        r#"fields = list("{start}")
for field in {fields:?}:
    gap = fields.index("_")
    fields[gap] = fields[field]
    fields[field] = "_"
    print("".join(fields))"#
    );
    Some(Tracing::of_program(code, &["field", "gap"], rows))
}
