//! A* over whole positions, under either rules. It is complete: an empty queue proves that there is no
//! solution.
//!
//! Positions wait in a [`BucketQueue`], ranked by the moves made plus the [`Estimate`] of those left,
//! and are marked in a [`VisitedSet`]. A weight above 1 multiplies the estimate, which gives up the
//! proof of fewest moves for a much smaller search.
//!
//! An exact glide search that grows large also works from the other end. The depth of a
//! [`Perimeter`] around the goal is then the least value of every estimate. Within one rank, the
//! positions at that value have all made the same number of moves, and they are deferred. Unless
//! one is in the perimeter's outer layer, no solution has the length of this rank, and the next rank
//! is reached by the cheaper of two ways: expanding them, or growing the perimeter towards them.

use super::arrangement::{ArrangementKey, OpenArrangement};
use super::bucket_queue::BucketQueue;
use super::estimate::{Estimate, UNSOLVABLE};
use super::packed_moves::{ALL_THE_WAY, MoveArchive, Node, PackedMoves};
use super::perimeter::Perimeter;
use super::visited::{ArrangementId, VisitedSet, known_bounds};
use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::Rules;
use crate::puzzles::robot::solve::board::{Cell, Grip, Pitch};
use crate::puzzles::robot::solve::paged_vec::PagedVec;
use crate::puzzles::robot::solve::problem::{BoardMove, Problem};

/// The weight that finds the fewest moves.
pub const EXACT: usize = 1;
/// Smaller searches are over before a perimeter would pay.
const POSITIONS_BEFORE_PERIMETER: u64 = 500;

pub struct SearchResult {
    /// `None` if there is no solution.
    pub moves: Option<Vec<BoardMove>>,
    /// How many positions were expanded, from either end.
    pub positions: u64,
}

struct Search<'a, 'e> {
    budget: &'a mut Budget<'e>,
    problem: &'a Problem,
    rules: Rules,
    weight: usize,
    estimate: Estimate,
    visited: VisitedSet,
    /// After a drop, a node's arrangement is still the one before it: many drops are never expanded, and
    /// so need no record of their own.
    queue: BucketQueue<Node>,
    archive: MoveArchive,
    open: OpenArrangement,
    key: ArrangementKey,
    perimeter: Option<Perimeter>,
    /// 0 until there is a perimeter. A position outside it needs more moves than this.
    perimeter_depth: u32,
    /// The positions of the present rank whose estimate is no more than the perimeter's depth.
    deferred: PagedVec<Node>,
    positions: u64,
}

pub fn search(problem: &Problem, rules: Rules, weight: usize, budget: &mut Budget) -> Budgeted<SearchResult> {
    let estimate = Estimate::new(problem, budget)?;
    let mut search = Search {
        problem,
        rules,
        weight,
        visited: VisitedSet::new(
            problem.board.len(),
            problem.box_count(),
            [1, estimate.summary_length()],
            budget,
        )?,
        estimate,
        queue: BucketQueue::new(),
        archive: MoveArchive::new(rules == Rules::Glide && problem.board.pitch() == Pitch::Tile),
        open: OpenArrangement::new(problem, budget)?,
        key: ArrangementKey::new(problem, budget)?,
        perimeter: None,
        perimeter_depth: 0,
        deferred: PagedVec::new(),
        positions: 0,
        budget,
    };
    search.start()?;
    Ok(SearchResult { moves: search.run()?, positions: search.positions })
}

impl Search<'_, '_> {
    fn start(&mut self) -> Budgeted<()> {
        let Problem { robot, grip, ref boxes, .. } = *self.problem;
        self.budget.spend(self.estimate.summary_work(boxes.len()))?;
        let mut cached_bounds = Vec::new();
        self.estimate.summarise(boxes, &mut cached_bounds);
        // With empty hands, only the bound for all pads is cached.
        cached_bounds.truncate(if grip.is_some() { cached_bounds.len() } else { 1 });
        let key = self.key.of(self.visited.tag(robot, grip), boxes);
        let arrangement = self.visited.find_or_add(key, self.budget, known_bounds(&cached_bounds))?;
        self.open.switch_to(&self.visited, arrangement, self.budget)?;
        self.offer(0, Node { arrangement, robot, moves: PackedMoves::default() }, self.bound(robot))
    }

    fn run(&mut self) -> Budgeted<Option<Vec<BoardMove>>> {
        let is_two_sided =
            self.rules == Rules::Glide && self.weight == EXACT && Perimeter::suits(self.problem);
        let mut rank = self.queue.lowest_rank();
        while !self.queue.is_empty() || self.deferred.len() > 0 {
            let positions_before = self.positions;
            if let Some(moves) = self.drain(rank)? {
                return Ok(Some(moves));
            }
            if is_two_sided && self.perimeter.is_none() && self.positions >= POSITIONS_BEFORE_PERIMETER {
                self.perimeter = Some(Perimeter::new(self.problem, self.budget)?);
            }
            let breadth = self.positions - positions_before + u64::from(self.deferred.len());
            match &mut self.perimeter {
                // The perimeter has all positions that can be solved, and the search has met none.
                Some(perimeter) if perimeter.outer_layer_len() == 0 => return Ok(None),
                Some(perimeter) if u64::from(perimeter.outer_layer_len()) < breadth => {
                    self.positions += u64::from(perimeter.outer_layer_len());
                    perimeter.grow(self.budget)?;
                    self.perimeter_depth = perimeter.depth();
                    // The deferred positions stay deferred: one more in depth is one more in rank.
                    for index in 0..self.deferred.len() {
                        if let Some(moves) = self.finish(self.deferred[index])? {
                            return Ok(Some(moves));
                        }
                    }
                }
                _ => {
                    while let Some(node) = self.deferred.pop() {
                        self.open.switch_to(&self.visited, node.arrangement, self.budget)?;
                        self.expand(rank - self.perimeter_depth as usize, node, None)?;
                    }
                }
            }
            rank += 1;
        }
        Ok(None)
    }

    /// Expands or defers every position up to this rank.
    fn drain(&mut self, last_rank: usize) -> Budgeted<Option<Vec<BoardMove>>> {
        while let Some((rank, mut node)) = self.queue.pop(last_rank, self.budget) {
            self.budget.spend(16)?;
            let mut let_go = None;
            if self.archive.ends_with(node.moves, BoardMove::Drop) {
                (node.arrangement, let_go) = self.arrangement_after_drop(node)?;
            }
            // An exact search marks a position when it leaves the queue: the estimate is consistent,
            // so no shorter way to it can follow. A weighted one has marked it in `offer`, unless it
            // follows a drop and had no arrangement then.
            if let_go.is_some() || self.weight == EXACT {
                if self.visited.is_marked(node.arrangement, node.robot) {
                    continue;
                }
                self.visited.mark(node.arrangement, node.robot);
            }
            self.open.switch_to(&self.visited, node.arrangement, self.budget)?;
            let bound = self.bound(node.robot);
            if bound == 0 {
                return self.archive.unpack(node.moves, self.budget).map(Some);
            } else if bound > self.perimeter_depth {
                // A node stores no cost. Its rank is the cost plus the weighted bound, as in `enqueue`.
                self.expand(rank - self.weight * bound as usize, node, let_go)?;
            } else if let Some(moves) = self.finish(node)? {
                return Ok(Some(moves));
            } else {
                self.deferred.push(node, self.budget)?;
            }
        }
        Ok(None)
    }

    /// The whole solution, if the node is in the perimeter's outer layer.
    #[inline]
    fn finish(&mut self, node: Node) -> Budgeted<Option<Vec<BoardMove>>> {
        let Some(perimeter) = &self.perimeter else { return Ok(None) };
        let Some(rest) = perimeter.finish(self.visited.key(node.arrangement), node.robot, self.budget)?
        else {
            return Ok(None);
        };
        let mut moves = self.archive.unpack(node.moves, self.budget)?;
        rest.into_iter().try_for_each(|mv| self.budget.push(&mut moves, mv))?;
        Ok(Some(moves))
    }

    /// Offers the positions one move on from a node of the open arrangement, which took `cost` moves
    /// to reach.
    fn expand(&mut self, cost: usize, mut node: Node, let_go: Option<Grip>) -> Budgeted<()> {
        self.positions += 1;
        let arrival = node.moves;
        node.moves = self.archive.make_room(node.moves, self.budget)?;
        match self.open.grip {
            None => self.offer_grabs(cost + 1, node, let_go)?,
            // Dropping a box just grabbed, like grabbing one just `let_go`, only leads back.
            Some(grip) if self.archive.ends_with(arrival, BoardMove::Grab(grip as u8)) => {}
            Some(grip) => {
                let bound =
                    self.estimate.dropped(&self.open.cached_bounds, self.open.board.load(node.robot, grip));
                // It must equal `self.bound` after the drop, from which the cost is recovered.
                let bound = bound.max(self.open.board.misses_flag(node.robot).into());
                self.enqueue(
                    cost + 1,
                    Node { moves: self.archive.extend(node.moves, BoardMove::Drop), ..node },
                    bound,
                )?;
            }
        }
        self.offer_slides(cost + 1, node)
    }

    /// At least how many moves are left, with the robot at this cell of the open arrangement.
    #[inline]
    fn bound(&self, robot: Cell) -> u32 {
        let OpenArrangement { board, cached_bounds, grip, .. } = &self.open;
        match *grip {
            Some(grip) => self.estimate.holding(cached_bounds, board.load(robot, grip), grip),
            None if cached_bounds[0] == 0 => board.misses_flag(robot).into(),
            None => {
                // The cached bound begins with a grab, which needs a slide first if no box is near.
                let touch = |any, &offset| any | board.has_box(robot.wrapping_add_signed(offset));
                cached_bounds[0] + u32::from(!board.grips().iter().fold(false, touch))
            }
        }
    }

    /// Queues a position whose arrangement is known.
    #[inline]
    fn offer(&mut self, cost: usize, node: Node, bound: u32) -> Budgeted<()> {
        if self.weight != EXACT {
            // Without a proof to keep, the first way to a position is good enough.
            self.visited.mark(node.arrangement, node.robot);
        }
        self.enqueue(cost, node, bound)
    }

    #[inline]
    fn enqueue(&mut self, cost: usize, node: Node, bound: u32) -> Budgeted<()> {
        if bound >= UNSOLVABLE {
            return Ok(());
        }
        self.queue.push(cost + self.weight * bound.max(self.perimeter_depth) as usize, node, self.budget)
    }

    #[inline]
    fn offer_slides(&mut self, cost: usize, node: Node) -> Budgeted<()> {
        let reach = self.open.reach();
        let mut work = 16;
        for direction in Direction::ALL {
            let step = self.open.board.step(direction);
            let room = self.open.board.room(node.robot, reach, direction);
            // A glide has one length, and none if there is no room: the range is then empty.
            let shortest = if self.rules == Rules::Glide { room.max(1) } else { 1 };
            work += usize::from(room) + 12 * usize::from(room + 1 - shortest);
            for cells in shortest..room + 1 {
                let robot = node.robot.wrapping_add_signed(step * i32::from(cells));
                let arrangement = self.open.arrangement_after_slide(
                    node,
                    robot,
                    &mut self.visited,
                    &mut self.key,
                    self.budget,
                )?;
                if !self.visited.is_marked(arrangement, robot) {
                    let slide = BoardMove::Slide(direction, if cells == room { ALL_THE_WAY } else { cells });
                    let moves = self.archive.extend(node.moves, slide);
                    self.offer(cost, Node { arrangement, robot, moves }, self.bound(robot))?;
                }
            }
        }
        self.budget.spend(work)
    }

    #[inline]
    fn offer_grabs(&mut self, cost: usize, node: Node, let_go: Option<Grip>) -> Budgeted<()> {
        for grip in 0..self.open.board.grips().len() {
            let load = self.open.board.load(node.robot, grip);
            if !self.open.board.has_box(load) || let_go == Some(grip) {
                continue;
            }
            let key = self.key.without(self.visited.tag(node.robot, Some(grip)), &self.open.boxes, load);
            let arrangement = self.visited.find_or_add(key, self.budget, |cached_bounds, budget| {
                self.estimate.summarise(&key[1..], cached_bounds);
                budget.spend(self.estimate.summary_work(key.len()))
            })?;
            if !self.visited.is_marked(arrangement, node.robot) {
                let bound =
                    self.estimate.holding(self.visited.contents(arrangement).cached_bounds, load, grip);
                let moves = self.archive.extend(node.moves, BoardMove::Grab(grip as u8));
                self.offer(cost, Node { arrangement, moves, ..node }, bound)?;
            }
        }
        Ok(())
    }

    /// Also returns the grip that was let go.
    #[inline]
    fn arrangement_after_drop(&mut self, node: Node) -> Budgeted<(ArrangementId, Option<Grip>)> {
        let before = self.visited.contents(node.arrangement);
        let Some(grip) = before.grip else { return Ok((node.arrangement, None)) };
        let load = self.open.board.load(node.robot, grip);
        let bound = self.estimate.dropped(before.cached_bounds, load);
        let key = self.key.with(self.visited.tag(node.robot, None), before.boxes, load);
        Ok((self.visited.find_or_add(key, self.budget, known_bounds(&[bound]))?, Some(grip)))
    }
}
