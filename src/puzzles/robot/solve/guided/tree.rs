//! The positions that a search over hauls has expanded, and the way to each.

use super::glides::Time;
use super::hauls::{Haul, Yard};
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::astar::{ArrangementId, ArrangementKey, VisitedSet, known_bounds};
use crate::puzzles::robot::solve::board::Cell;
use crate::puzzles::robot::solve::paged_vec::PagedVec;

/// An index into a tree's nodes.
pub type NodeId = u32;

const NO_PARENT: NodeId = NodeId::MAX;

/// A position that is one haul on from a node. Most are never expanded, so its boxes are not written out.
#[derive(Clone, Copy)]
pub struct Step {
    pub parent: NodeId,
    pub haul: Haul,
}

impl Step {
    pub fn root(robot: Cell) -> Step {
        Step { parent: NO_PARENT, haul: Haul::none(robot) }
    }
}

pub struct Tree {
    pub time: Time,
    /// The boxes of every root.
    root: Vec<Cell>,
    nodes: PagedVec<(Step, ArrangementId)>,
    visited: VisitedSet,
    key: ArrangementKey,
}

impl Tree {
    /// A tree that grows from the arrangement in the yard.
    pub fn new(yard: &Yard, time: Time, budget: &mut Budget) -> Budgeted<Tree> {
        let visited = VisitedSet::new(yard.board.len(), yard.problem.box_count(), [0, 0], budget)?;
        let mut root = budget.with_capacity(yard.boxes().len())?;
        root.extend_from_slice(yard.boxes());
        Ok(Tree {
            time,
            root,
            nodes: PagedVec::new(),
            visited,
            key: ArrangementKey::new(yard.problem, budget)?,
        })
    }

    pub fn boxes(&self, node: NodeId) -> &[Cell] {
        self.visited.contents(self.nodes[node].1).boxes
    }

    /// Sets the position up in the yard, walks from it, and makes it a node; unless it is marked.
    pub fn open(&mut self, step: Step, yard: &mut Yard, budget: &mut Budget) -> Budgeted<Option<NodeId>> {
        yard.arrange(if step.parent == NO_PARENT { &self.root } else { self.boxes(step.parent) });
        yard.play(step.haul);
        budget.spend(40 + 2 * yard.boxes().len())?;
        let robot = step.haul.robot;
        let arrangement = self.record(yard.boxes(), robot, budget)?;
        if self.visited.is_marked(arrangement, robot) {
            return Ok(None);
        }
        self.visited.mark(arrangement, robot);
        self.nodes.push((step, arrangement), budget)?;
        yard.walk(robot, self.time, budget)?;
        Ok(Some(self.nodes.len() - 1))
    }

    fn record(&mut self, boxes: &[Cell], robot: Cell, budget: &mut Budget) -> Budgeted<ArrangementId> {
        let key = self.key.of(self.visited.tag(robot, None), boxes);
        self.visited.find_or_add(key, budget, known_bounds(&[]))
    }

    /// Marks every cell of the open node's walk, since none leads anywhere that the node does not. The
    /// walk forgets those that were marked before: their hauls have been offered.
    pub fn mark_walk(&mut self, node: NodeId, yard: &mut Yard, budget: &mut Budget) -> Budgeted<()> {
        let (step, own) = self.nodes[node];
        for index in 1..yard.walks.visits().len() {
            let robot = yard.walks.visits()[index].robot;
            let arrangement = match self.visited.share_strip(step.haul.robot, robot) {
                true => own,
                false => self.record(yard.boxes(), robot, budget)?,
            };
            if self.visited.is_marked(arrangement, robot) {
                yard.walks.forget(robot);
            }
            self.visited.mark(arrangement, robot);
        }
        Ok(())
    }

    /// The node of `other` that has a position in common with the walk in the yard. If there is one, the
    /// walk is lost.
    pub fn meet(&mut self, other: &Tree, yard: &mut Yard, budget: &mut Budget) -> Budgeted<Option<NodeId>> {
        let mut latest_tag = None;
        let mut record = None;
        let common = yard.walks.visits().iter().map(|visit| visit.robot).find(|&robot| {
            let tag = other.visited.tag(robot, None);
            if latest_tag.replace(tag) != Some(tag) {
                record = other.visited.find(self.key.of(tag, yard.boxes())).ok();
            }
            record.is_some_and(|record| other.visited.is_marked(record, robot))
        });
        budget.spend(40)?;
        let Some(common) = common else { return Ok(None) };
        // A meeting ends the search, so one scan is cheaper than an index.
        for node in 0..other.nodes.len() {
            if other.boxes(node) == yard.boxes() {
                yard.walk(other.nodes[node].0.haul.robot, other.time, budget)?;
                if yard.walks.visit_to(common).is_some() {
                    return Ok(Some(node));
                }
            }
        }
        unreachable!("only the walk of a node marks a position")
    }

    /// Appends the hauls between the root and a node, as they are played.
    pub fn push_hauls(&self, node: NodeId, hauls: &mut Vec<Haul>, budget: &mut Budget) -> Budgeted<()> {
        let first = hauls.len();
        let mut step = self.nodes[node].0;
        while step.parent != NO_PARENT {
            budget.push(hauls, if self.time == Time::Forwards { step.haul } else { step.haul.reversed() })?;
            step = self.nodes[step.parent].0;
        }
        if self.time == Time::Forwards {
            hauls[first..].reverse();
        }
        Ok(())
    }
}
