//! Breadth-first search in which a slide of any length is one move.

use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::{Board, Cell};
use crate::puzzles::robot::solve::paged_vec::PagedVec;
use crate::puzzles::robot::solve::problem::BoardMove;

const UNSEEN: u32 = u32::MAX;

/// The nodes that one search has found, in order. It is reused, and clears in time proportional
/// to what it found rather than to the board.
pub struct SlideBfs {
    /// Each node's index in `found`.
    indices: Vec<u32>,
    /// A node, and the index of the one that led to it (its own, for a source).
    found: PagedVec<(u32, u32)>,
}

impl SlideBfs {
    pub fn new(nodes: usize, budget: &mut Budget) -> Budgeted<SlideBfs> {
        Ok(SlideBfs { indices: budget.filled(nodes, UNSEEN)?, found: PagedVec::new() })
    }

    pub fn clear(&mut self, budget: &mut Budget) -> Budgeted<()> {
        while let Some((node, _)) = self.found.pop() {
            self.indices[node as usize] = UNSEEN;
            budget.spend(2)?;
        }
        Ok(())
    }

    pub fn len(&self) -> u32 {
        self.found.len()
    }

    pub fn node(&self, index: u32) -> u32 {
        self.found[index].0
    }

    pub fn has(&self, node: u32) -> bool {
        self.indices[node as usize] != UNSEEN
    }

    /// Adds a node unless it is known.
    #[inline]
    pub fn add(&mut self, node: u32, parent: Option<u32>, budget: &mut Budget) -> Budgeted<()> {
        if self.has(node) {
            return Ok(());
        }
        self.indices[node as usize] = self.len();
        self.found.push((node, parent.unwrap_or(self.len())), budget)
    }

    /// Adds the stops of all slides from the node at `index`, nearest first. Nodes are numbered like
    /// the board's cells. A slide ends at any node before `layer_end`, whose own slides cover the
    /// rest of the line; that keeps the whole search linear.
    #[inline]
    pub fn slide(
        &mut self,
        board: &Board,
        index: u32,
        layer_end: u32,
        is_open: impl Fn(u32) -> bool,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let mut work = 10;
        for step in Direction::ALL.map(|direction| board.step(direction)) {
            let mut node = self.node(index).wrapping_add_signed(step);
            // `UNSEEN` is above every index, so one test passes new nodes and those of the next layer.
            while is_open(node) && self.indices[node as usize] >= layer_end {
                self.add(node, Some(index), budget)?;
                node = node.wrapping_add_signed(step);
                work += 3;
            }
        }
        budget.spend(work)
    }

    /// The nodes from a source to the one at `index`.
    pub fn path(&self, mut index: u32, budget: &mut Budget) -> Budgeted<Vec<u32>> {
        let mut path = Vec::new();
        loop {
            let (node, parent) = self.found[index];
            budget.push(&mut path, node)?;
            if parent == index {
                path.reverse();
                return Ok(path);
            }
            index = parent;
        }
    }

    /// Searches the free cells from `sources`, and returns the index of the first that `is_goal`.
    pub fn search(
        &mut self,
        board: &Board,
        sources: &[Cell],
        mut is_goal: impl FnMut(Cell) -> bool,
        budget: &mut Budget,
    ) -> Budgeted<Option<u32>> {
        self.clear(budget)?;
        sources.iter().try_for_each(|&source| self.add(source, None, budget))?;
        let mut judged = 0;
        let mut expanded = 0;
        let mut layer_end = 0;
        while expanded < self.len() {
            // Each node is judged once, in order of distance. Callers count and collect in `is_goal`.
            if let Some(goal) = (judged..self.len()).find(|&index| is_goal(self.node(index))) {
                return Ok(Some(goal));
            }
            judged = self.len();
            if expanded == layer_end {
                layer_end = self.len();
            }
            self.slide(board, expanded, layer_end, |cell| board.is_free(cell), budget)?;
            expanded += 1;
        }
        Ok(None)
    }

    /// Appends the fewest slides that take an empty-handed robot to `goal`, if it can get there.
    pub fn route(
        &mut self,
        board: &Board,
        (robot, goal): (Cell, Cell),
        moves: &mut Vec<BoardMove>,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if let Some(index) = self.search(board, &[robot], |cell| cell == goal, budget)? {
            let path = self.path(index, budget)?;
            for leg in path.windows(2) {
                let (direction, cells) = board.line(leg[0], leg[1]);
                budget.push(moves, BoardMove::Slide(direction, cells))?;
            }
            budget.free(path);
        }
        Ok(())
    }
}
