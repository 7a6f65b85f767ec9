//! Takes the detours out of a solution, because a pupil who asks for hints has to play all of it.
//!
//! A stretch of the solution is searched again for the fewest moves, but only among the arrangements
//! that differ by one box from one that the stretch passes through. That drops needless hauls, joins two
//! into one, and reorders them. Short stretches are cheap and come first, so most is gained early.

use super::glides::Time;
use super::hauls::{Haul, Yard};
use super::tree::{Step, Tree};
use crate::puzzles::budget::{Budget, Budgeted, Stop};
use crate::puzzles::robot::solve::astar::BucketQueue;
use crate::puzzles::robot::solve::board::Cell;
use crate::puzzles::robot::solve::limits::WORK_PER_NOMINAL_MS;
use std::ops::Range;

/// A bit for the arrangement before a stretch, and one for that after each of its hauls.
type Stages = u64;

/// In hauls.
const SHORTEST_STRETCH: usize = 10;
const LONGEST_STRETCH: usize = Stages::BITS as usize - 1;
const MOST_WORK: u64 = 800 * WORK_PER_NOMINAL_MS;

/// Stops while there is still work left for writing the moves out.
pub fn shorten(yard: &mut Yard, hauls: &mut Vec<Haul>, budget: &mut Budget) -> Budgeted<()> {
    let work = MOST_WORK.min(budget.work_left() / 8 * 7);
    match budget.with_limit(work, |budget| shorten_stretches(yard, hauls, budget)) {
        Err(Stop::Cancelled) => Err(Stop::Cancelled),
        Ok(()) | Err(Stop::OutOfWork | Stop::OutOfMemory) => Ok(()),
    }
}

/// Leaves a solution in `hauls` wherever it is stopped.
fn shorten_stretches(yard: &mut Yard, hauls: &mut Vec<Haul>, budget: &mut Budget) -> Budgeted<()> {
    let mut length = budget.scope(|budget| yard.spell(hauls, budget))?.len();
    let mut size = SHORTEST_STRETCH;
    loop {
        let before = length;
        let mut first = 0;
        loop {
            let end = hauls.len().min(first + size);
            let is_last = end == hauls.len();
            budget.scope(|budget| {
                let other = with_stretch_redone(yard, hauls, first..end, budget)?;
                let moves = yard.spell(&other, budget)?.len();
                // It must fit the memory that is counted for the solution.
                if moves < length && other.len() <= hauls.capacity() {
                    hauls.clone_from(&other);
                    length = moves;
                }
                Ok(())
            })?;
            if is_last {
                break;
            }
            first = hauls.len().min(first + size / 2);
        }
        // A shorter solution has new arrangements near it, so the widest search is repeated while it gains.
        let is_widest = first == 0 || size == LONGEST_STRETCH;
        if is_widest && length == before {
            return Ok(());
        }
        size = LONGEST_STRETCH.min(size * 5 / 2);
    }
}

fn with_stretch_redone(
    yard: &mut Yard,
    hauls: &[Haul],
    stretch: Range<usize>,
    budget: &mut Budget,
) -> Budgeted<Vec<Haul>> {
    let before = &hauls[..stretch.start];
    let after = &hauls[stretch.end..];
    yard.arrange_start();
    before.iter().for_each(|&haul| yard.play(haul));
    let mut tree = Tree::new(yard, Time::Forwards, budget)?;
    let stages_at = stages_by_cell(yard, &hauls[stretch.clone()], budget)?;
    let mut queue = BucketQueue::new();
    queue.push(0, Step::root(before.last().map_or(yard.problem.robot, |haul| haul.robot)), budget)?;
    let mut best = None;
    let mut fewest = usize::MAX;
    while let Some((moves, step)) = queue.pop(fewest, budget) {
        let Some(node) = tree.open(step, yard, budget)? else { continue };
        let [same, _] = near_stages(yard.boxes(), None, &stages_at);
        let exit = match after.first() {
            Some(_) if same >> stretch.len() == 0 => None,
            Some(next) => yard.walks.visit_to(next.holder()),
            None => yard.finish(),
        };
        if let Some(total) = exit.map(|exit| moves + exit.glides as usize).filter(|&total| total < fewest) {
            best = Some(node);
            fewest = total;
        }
        for index in 0..yard.boxes().len() {
            let from = yard.boxes()[index];
            budget.spend(yard.boxes().len())?;
            // If the others are all in place, this box may stray. If one is not, it must go to a place.
            let [same, near] = near_stages(yard.boxes(), Some(from), &stages_at);
            if near == 0 {
                continue;
            }
            let places = if same == 0 { near } else { Stages::MAX };
            yard.offer_hauls((from, step.haul), Time::Forwards, budget, |haul, more, _, budget| {
                if stages_at[haul.to as usize] & places != 0 {
                    queue.push(moves + more as usize, Step { parent: node, haul }, budget)?;
                }
                budget.spend(2)
            })?;
        }
    }
    let mut redone = Vec::new();
    before.iter().try_for_each(|&haul| budget.push(&mut redone, haul))?;
    // The stretch itself is among the ways searched, so there always is a best one.
    tree.push_hauls(best.ok_or(Stop::OutOfWork)?, &mut redone, budget)?;
    after.iter().try_for_each(|&haul| budget.push(&mut redone, haul))?;
    Ok(redone)
}

/// For each cell, the stages at which it has a box. The first is the one in the yard.
fn stages_by_cell(yard: &mut Yard, hauls: &[Haul], budget: &mut Budget) -> Budgeted<Vec<Stages>> {
    let mut stages_at = budget.filled(yard.board.len(), 0)?;
    for (stage, &haul) in [Haul::none(0)].iter().chain(hauls).enumerate() {
        budget.spend(yard.boxes().len())?;
        yard.play(haul);
        yard.boxes().iter().for_each(|&cell| stages_at[cell as usize] |= 1 << stage);
    }
    Ok(stages_at)
}

/// The stages that have all of the boxes but the `lifted` one, and those that lack at most one more.
fn near_stages(boxes: &[Cell], lifted: Option<Cell>, stages_at: &[Stages]) -> [Stages; 2] {
    boxes.iter().filter(|&&cell| Some(cell) != lifted).fold([Stages::MAX; 2], |[same, near], &cell| {
        let in_place = stages_at[cell as usize];
        [same & in_place, near & in_place | same]
    })
}
