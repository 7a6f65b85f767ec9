//! Breadth-first search as an exercise on paper.

use super::Difficulty;
use super::bfs::{Searchable, SteppedBfs};
use super::tracing::{Given, Tracing, listed, row_count};
use crate::text::{Phrase, tracing};

/// The first steps of breadth-first search, unless it ends before the table does. `name` names the
/// position that some moves lead to.
pub fn trace_search<P: Searchable>(
    instructions: &'static Phrase,
    level: String,
    difficulty: Difficulty,
    name: impl Fn(&[P::Move]) -> String,
) -> Option<Tracing> {
    let mut search = SteppedBfs::new(P::parse(&level).ok()?);
    let mut rows = Vec::new();
    while rows.len() < row_count(difficulty) {
        search.step();
        if search.is_finished() {
            return None;
        }
        let new = search.tried().iter().filter(|(_, is_new)| *is_new);
        let joining = new.map(|&(mv, _)| name(&[search.route(), &[mv]].concat()));
        rows.push(vec![name(search.route()), listed(joining)]);
    }
    let headings = vec![tracing::TAKEN_OUT.into(), tracing::JOINING.into()];
    Some(Tracing { instructions, given: Given::Level { task: level.clone(), key: level }, headings, rows })
}
