//! The arrangement that is being expanded, put on a board, and the keys of those next to it.

use super::packed_moves::Node;
use super::visited::{ArrangementId, Contents, VisitedSet, known_bounds};
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::{Board, Cell, Grip};
use crate::puzzles::robot::solve::problem::Problem;

/// A tag and the loose boxes, sorted so that boxes are interchangeable. The buffer is reused.
pub struct ArrangementKey(Vec<u32>);

impl ArrangementKey {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Budgeted<ArrangementKey> {
        budget.with_capacity(problem.box_count() + 1).map(ArrangementKey)
    }

    #[inline]
    pub fn of(&mut self, tag: u32, boxes: &[Cell]) -> &[u32] {
        self.without(tag, boxes, Cell::MAX)
    }

    #[inline]
    pub fn without(&mut self, tag: u32, boxes: &[Cell], grabbed: Cell) -> &[u32] {
        self.0.clear();
        self.0.push(tag);
        self.0.extend(boxes.iter().filter(|&&cell| cell != grabbed));
        &self.0
    }

    #[inline]
    pub fn with(&mut self, tag: u32, boxes: &[Cell], dropped: Cell) -> &[u32] {
        self.0.clear();
        self.0.push(tag);
        // An insertion in order, without a branch to mispredict.
        let mut largest = dropped;
        for &cell in boxes {
            self.0.push(cell.min(largest));
            largest = cell.max(largest);
        }
        self.0.push(largest);
        &self.0
    }
}

/// A copy of one record's contents, which stays readable while the visited set grows.
pub struct OpenArrangement {
    id: Option<ArrangementId>,
    pub grip: Option<Grip>,
    pub boxes: Vec<Cell>,
    pub cached_bounds: Vec<u32>,
    /// With the loose boxes on it.
    pub board: Board,
}

impl OpenArrangement {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Budgeted<OpenArrangement> {
        let boxes = budget.with_capacity(problem.box_count())?;
        let board = problem.board.copy(budget)?;
        Ok(OpenArrangement { id: None, grip: None, boxes, cached_bounds: Vec::new(), board })
    }

    #[inline]
    pub fn switch_to(
        &mut self,
        visited: &VisitedSet,
        id: ArrangementId,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if self.id.replace(id) == Some(id) {
            return Ok(());
        }
        let Contents { grip, boxes, cached_bounds } = visited.contents(id);
        self.grip = grip;
        self.boxes.iter().for_each(|&cell| self.board.lift(cell));
        self.boxes.clear();
        for &cell in boxes {
            self.board.put(cell);
            self.boxes.push(cell);
        }
        self.cached_bounds.clear();
        self.cached_bounds.extend(cached_bounds);
        budget.spend(32 + self.boxes.len() * self.board.grips().len() / 2)
    }

    /// The record for the robot after sliding from a cell of the open one to `robot`.
    #[inline]
    pub fn arrangement_after_slide(
        &self,
        from: Node,
        robot: Cell,
        visited: &mut VisitedSet,
        key: &mut ArrangementKey,
        budget: &mut Budget,
    ) -> Budgeted<ArrangementId> {
        if visited.share_strip(from.robot, robot) {
            return Ok(from.arrangement);
        }
        // Another strip of the same boxes and grip, so the bounds are the same.
        visited.find_or_add(
            key.of(visited.tag(robot, self.grip), &self.boxes),
            budget,
            known_bounds(&self.cached_bounds),
        )
    }

    /// The offset from the robot to its box, or 0.
    #[inline]
    pub fn reach(&self) -> i32 {
        self.grip.map_or(0, |grip| self.board.grips()[grip])
    }
}
