//! Every glide position within some number of moves of the goal, found by playing backwards.
//!
//! The estimate knows nothing of where a glide can stop, so in long levels it is far too low. The
//! perimeter makes up for that: a position outside it needs more moves than its depth, and one in
//! its outer layer needs exactly that many. If it stops growing before it is met, the level is lost.

use super::arrangement::{ArrangementKey, OpenArrangement};
use super::packed_moves::{ALL_THE_WAY, MoveArchive, Node, PackedMoves};
use super::visited::{VisitedSet, WIDEST_STRIP, known_bounds};
use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::{Cell, Pitch, SQUARE_GRIPS};
use crate::puzzles::robot::solve::paged_vec::PagedVec;
use crate::puzzles::robot::solve::problem::{BoardMove, Problem};

pub struct Perimeter {
    visited: VisitedSet,
    archive: MoveArchive,
    open: OpenArrangement,
    key: ArrangementKey,
    /// The positions that need exactly `depth` moves. Their moves are listed from the goal backwards.
    outer_layer: PagedVec<Node>,
    depth: u32,
}

impl Perimeter {
    /// A spare box may end anywhere, which soon makes too many goals to list.
    pub fn suits(problem: &Problem) -> bool {
        let board = &problem.board;
        let spares = usize::from(board.len() <= WIDEST_STRIP);
        board.pitch() == Pitch::Tile && problem.box_count() <= problem.pads.len() + spares
    }

    /// The perimeter of depth 0.
    pub fn new(problem: &Problem, budget: &mut Budget) -> Budgeted<Perimeter> {
        let board = &problem.board;
        let mut perimeter = Perimeter {
            visited: VisitedSet::new(board.len(), problem.box_count(), [0, 0], budget)?,
            archive: MoveArchive::new(true),
            open: OpenArrangement::new(problem, budget)?,
            key: ArrangementKey::new(problem, budget)?,
            outer_layer: PagedVec::new(),
            depth: 0,
        };
        if problem.box_count() == problem.pads.len() {
            perimeter.add_goals(problem, None, budget)?;
            return Ok(perimeter);
        }
        for spare in (0..board.len() as Cell).filter(|&cell| board.is_free(cell) && !problem.is_pad(cell)) {
            perimeter.add_goals(problem, Some(spare), budget)?;
        }
        Ok(perimeter)
    }

    /// A solution ends on a flag if there are any, and else with a drop, so next to a box.
    fn add_goals(&mut self, problem: &Problem, spare: Option<Cell>, budget: &mut Budget) -> Budgeted<()> {
        let board = &problem.board;
        if board.has_flags() {
            budget.spend(board.len())?;
            let mut flags = (0..board.len() as Cell).filter(|&cell| !board.misses_flag(cell));
            return flags.try_for_each(|robot| self.add_goal(problem, robot, spare, budget));
        }
        for load in problem.pads.iter().copied().chain(spare) {
            for robot in (0..SQUARE_GRIPS).map(|grip| board.holder(load, grip)) {
                self.add_goal(problem, robot, spare, budget)?;
            }
        }
        Ok(())
    }

    fn add_goal(
        &mut self,
        problem: &Problem,
        robot: Cell,
        spare: Option<Cell>,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if !problem.board.is_free(robot) || problem.is_pad(robot) || spare == Some(robot) {
            return Ok(());
        }
        let tag = self.visited.tag(robot, None);
        let key = match spare {
            Some(spare) => self.key.with(tag, &problem.pads, spare),
            None => self.key.of(tag, &problem.pads),
        };
        let arrangement = self.visited.find_or_add(key, budget, known_bounds(&[]))?;
        self.add(Node { arrangement, robot, moves: PackedMoves::default() }, budget)
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    pub fn outer_layer_len(&self) -> u32 {
        self.outer_layer.len()
    }

    #[inline]
    fn add(&mut self, node: Node, budget: &mut Budget) -> Budgeted<()> {
        if self.visited.is_marked(node.arrangement, node.robot) {
            return Ok(());
        }
        self.visited.mark(node.arrangement, node.robot);
        self.outer_layer.push(node, budget)
    }

    /// Adds the positions that need one move more.
    pub fn grow(&mut self, budget: &mut Budget) -> Budgeted<()> {
        let mut inner = std::mem::replace(&mut self.outer_layer, PagedVec::new());
        while let Some(mut node) = inner.pop() {
            self.open.switch_to(&self.visited, node.arrangement, budget)?;
            node.moves = self.archive.make_room(node.moves, budget)?;
            self.undo_slides(node, budget)?;
            self.undo_grab_or_drop(node, budget)?;
        }
        inner.free(budget);
        self.depth += 1;
        Ok(())
    }

    #[inline]
    fn undo_slides(&mut self, node: Node, budget: &mut Budget) -> Budgeted<()> {
        let reach = self.open.reach();
        let steps = Direction::ALL.map(|direction| self.open.board.step(direction));
        let mut work = 32;
        for (direction, step) in Direction::ALL.into_iter().zip(steps) {
            // A glide may have begun anywhere on the line behind, as far back as the nearest sand.
            if !self.open.board.ends_glide(node.robot, reach, direction) {
                continue;
            }
            let moves = self.archive.extend(node.moves, BoardMove::Slide(direction, ALL_THE_WAY));
            let mut robot = node.robot.wrapping_add_signed(-step);
            while self.open.board.has_room(robot, reach)
                && !self.open.board.is_barred(robot, reach, direction)
            {
                // On plain floor, no move leaves an empty-handed robot in the open.
                let is_free = |all, &step| all & self.open.board.is_free(robot.wrapping_add_signed(step));
                if reach != 0 || self.open.board.has_features() || !steps.iter().fold(true, is_free) {
                    let arrangement = self.open.arrangement_after_slide(
                        node,
                        robot,
                        &mut self.visited,
                        &mut self.key,
                        budget,
                    )?;
                    self.add(Node { arrangement, robot, moves }, budget)?;
                }
                if self.open.board.is_on_sand(robot, reach) {
                    break;
                }
                robot = robot.wrapping_add_signed(-step);
                work += 8;
            }
        }
        budget.spend(work)
    }

    #[inline]
    fn undo_grab_or_drop(&mut self, node: Node, budget: &mut Budget) -> Budgeted<()> {
        for grip in 0..SQUARE_GRIPS {
            let OpenArrangement { board, boxes, .. } = &self.open;
            let load = board.load(node.robot, grip);
            let (key, mv) = if self.open.grip == Some(grip) {
                (self.key.with(self.visited.tag(node.robot, None), boxes, load), BoardMove::Grab(grip as u8))
            } else if self.open.grip.is_none() && board.has_box(load) {
                (self.key.without(self.visited.tag(node.robot, Some(grip)), boxes, load), BoardMove::Drop)
            } else {
                continue;
            };
            let arrangement = self.visited.find_or_add(key, budget, known_bounds(&[]))?;
            self.add(Node { arrangement, moves: self.archive.extend(node.moves, mv), ..node }, budget)?;
        }
        Ok(())
    }

    /// The moves from a position to the goal, if it is in the outer layer.
    #[inline]
    pub fn finish(&self, key: &[u32], robot: Cell, budget: &mut Budget) -> Budgeted<Option<Vec<BoardMove>>> {
        budget.spend(32)?;
        let Ok(arrangement) = self.visited.find(key) else { return Ok(None) };
        if !self.visited.is_marked(arrangement, robot) {
            return Ok(None);
        }
        // A hit ends the search, so one scan is cheaper than an index of the layer.
        for index in 0..self.outer_layer.len() {
            budget.spend(1)?;
            let node = self.outer_layer[index];
            if (node.arrangement, node.robot) == (arrangement, robot) {
                let mut moves = self.archive.unpack(node.moves, budget)?;
                moves.reverse();
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }
}
