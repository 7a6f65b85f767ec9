//! Breadth-first search in which a slide of any length is one move.

use super::board::{Board, Cell};
use super::meter::{Meter, Metered, Pile};
use super::task::Step;
use crate::puzzles::Direction;

const UNSEEN: u32 = u32::MAX;

/// The nodes that one search has found, in order. It is reused, and clears in time proportional
/// to what it found rather than to the board.
pub struct Sweep {
    /// Each node's index in `found`.
    indices: Vec<u32>,
    /// A node, and the index of the one that led to it (its own, for a source).
    found: Pile<(u32, u32)>,
}

impl Sweep {
    pub fn new(nodes: usize, meter: &mut Meter) -> Metered<Sweep> {
        Ok(Sweep { indices: meter.filled(nodes, UNSEEN)?, found: Pile::new() })
    }

    pub fn clear(&mut self, meter: &mut Meter) -> Metered<()> {
        while let Some((node, _)) = self.found.pop() {
            self.indices[node as usize] = UNSEEN;
            meter.spend(2)?;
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
    pub fn add(&mut self, node: u32, parent: Option<u32>, meter: &mut Meter) -> Metered<()> {
        if self.has(node) {
            return Ok(());
        }
        self.indices[node as usize] = self.len();
        self.found.push((node, parent.unwrap_or(self.len())), meter)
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
        meter: &mut Meter,
    ) -> Metered<()> {
        let mut work = 10;
        for step in Direction::ALL.map(|direction| board.step(direction)) {
            let mut node = self.node(index).wrapping_add_signed(step);
            while is_open(node) && self.indices[node as usize] >= layer_end {
                self.add(node, Some(index), meter)?;
                node = node.wrapping_add_signed(step);
                work += 3;
            }
        }
        meter.spend(work)
    }

    /// The nodes from a source to the one at `index`.
    pub fn path(&self, mut index: u32, meter: &mut Meter) -> Metered<Vec<u32>> {
        let mut path = Vec::new();
        loop {
            let (node, parent) = self.found[index];
            meter.push(&mut path, node)?;
            if parent == index {
                path.reverse();
                return Ok(path);
            }
            index = parent;
        }
    }

    /// Searches the free cells from `sources`, and returns the index of the first that `is_goal`.
    pub fn walk(
        &mut self,
        board: &Board,
        sources: &[Cell],
        mut is_goal: impl FnMut(Cell) -> bool,
        meter: &mut Meter,
    ) -> Metered<Option<u32>> {
        self.clear(meter)?;
        sources.iter().try_for_each(|&source| self.add(source, None, meter))?;
        let (mut judged, mut expanded, mut layer_end) = (0, 0, 0);
        while expanded < self.len() {
            if let Some(goal) = (judged..self.len()).find(|&index| is_goal(self.node(index))) {
                return Ok(Some(goal));
            }
            judged = self.len();
            if expanded == layer_end {
                layer_end = self.len();
            }
            self.slide(board, expanded, layer_end, |cell| board.is_free(cell), meter)?;
            expanded += 1;
        }
        Ok(None)
    }

    /// Appends the fewest slides that take an empty-handed robot to `goal`, if it can get there.
    pub fn route(
        &mut self,
        board: &Board,
        (robot, goal): (Cell, Cell),
        steps: &mut Vec<Step>,
        meter: &mut Meter,
    ) -> Metered<()> {
        if let Some(index) = self.walk(board, &[robot], |cell| cell == goal, meter)? {
            let path = self.path(index, meter)?;
            for leg in path.windows(2) {
                let (direction, cells) = board.line(leg[0], leg[1]);
                meter.push(steps, Step::Slide(direction, cells))?;
            }
            meter.free(path);
        }
        Ok(())
    }
}
