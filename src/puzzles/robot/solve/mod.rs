//! The robot's solver: a list of methods for each set of rules, tried until one has an answer.
//!
//! Under glide rules, an exact search by [`astar`] proves the fewest moves or that there is no
//! solution. If it runs out of work or memory, weighted searches and a search for one pad at a time
//! look for any solution. The last resorts are a [`disproof`] and the [`guided`] search, which settle
//! nearly every maze quickly but prove no length. Where any solution will do, the exact search gets only a
//! moment and they come next. A brief search then spends what is left on the proof.
//! [`schedule`](mod@schedule) has the lists.
//!
//! Under free rules, the same exact search gets a moment, which settles tiny mazes. Otherwise the
//! [`planner`] goes box by box. If that gets stuck, it may prove that boxes are lacking; else weighted
//! searches take over. The one on half tiles is exhaustive, and so can also prove that there is no
//! solution.
//!
//! The planner relies on undoing moves, and going pad by pad on boxes that can be walls. Neither holds
//! among a maze's features (see [`terrain`]), so such a maze gets the other methods alone.
//!
//! A solution that is not optimal need not continue the one found a move earlier. Whoever follows
//! it move by move must keep it, or may be led in a circle.

mod astar;
mod board;
mod disproof;
mod guided;
mod limits;
mod paged_vec;
mod planner;
mod problem;
mod region;
mod schedule;
mod terrain;

use super::{HalfTilePos, Move, Rules, Warehouse};
use crate::msg;
use crate::puzzles::budget::{Budget, Budgeted, Stop};
use crate::puzzles::{PuzzleState, SolveControl, Verdict};
use crate::text::robot::solver;
use astar::{EXACT, search, solve_pad_by_pad};
use board::Pitch;
use disproof::{find_unpaired_pads, has_lost_zone};
use guided::solve_by_hauls;
use limits::{WORK_PER_NOMINAL_MS, budget_for, stop_message};
use planner::{Plan, find_shortage, plan};
use problem::{BoardMove, Problem};
use region::Region;
pub use schedule::Method;
use schedule::schedule;

/// The finish that the control asks for, from any position.
pub fn solve(warehouse: &Warehouse, control: &SolveControl) -> Verdict<Move> {
    solve_by(warehouse, schedule(warehouse.maze().rules(), control.aim(), control.effort()), control)
}

/// Tries each method in turn, for about so many milliseconds' worth of work.
pub fn solve_by(warehouse: &Warehouse, methods: &[(Method, u64)], control: &SolveControl) -> Verdict<Move> {
    if let Err(no_goal) = warehouse.require_goal() {
        return Verdict::Impossible(no_goal);
    }
    if warehouse.is_solved() {
        return Verdict::Solved { moves: Vec::new(), optimal: true };
    }
    // The extra share is for finding the region.
    let work = methods.iter().map(|&(_, share)| share).fold(100, u64::saturating_add);
    best_verdict(warehouse, methods, &mut budget_for(control, work))
        .unwrap_or_else(|stop| Verdict::Unknown(stop_message(stop, control)))
}

fn best_verdict(
    warehouse: &Warehouse,
    methods: &[(Method, u64)],
    budget: &mut Budget,
) -> Budgeted<Verdict<Move>> {
    let region = Region::around_robot(warehouse, budget)?;
    if let Some(obstacle) = region.obstacle(warehouse) {
        return Ok(Verdict::Impossible(obstacle));
    }
    let solver = Solver { warehouse, region: &region, rules: warehouse.maze().rules() };
    let mut found = None;
    let mut last_stop = Stop::OutOfWork;
    for &(method, share) in methods {
        let work = match method {
            Method::Proof => budget.work_left(),
            _ if found.is_some() => continue,
            _ => share.saturating_mul(WORK_PER_NOMINAL_MS),
        };
        match budget.with_limit(work, |budget| solver.run(method, budget)) {
            Ok(Some(unproven @ Verdict::Solved { optimal: false, .. })) => found = Some(unproven),
            Ok(Some(verdict)) => return Ok(verdict),
            Ok(None) => {}
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
            Err(stop) => last_stop = stop,
        }
    }
    found.ok_or(last_stop)
}

struct Solver<'a> {
    warehouse: &'a Warehouse,
    region: &'a Region,
    rules: Rules,
}

impl Solver<'_> {
    fn run(&self, method: Method, budget: &mut Budget) -> Budgeted<Option<Verdict<Move>>> {
        let features = self.warehouse.maze().features();
        if !features.is_empty() && matches!(method, Method::PadByPad | Method::BoxByBox) {
            return Ok(None);
        }
        let no_solution = match (features.flags(), self.warehouse.maze().pads()) {
            ([], _) => solver::NO_SOLUTION,
            (_, []) => solver::NO_WAY_TO_FLAG,
            _ => solver::NO_WAY_TO_PADS_AND_FLAG,
        };
        let coarsest = Pitch::of(self.warehouse);
        // Gliding never leaves the whole tiles once everything is on them.
        let complete = if self.rules == Rules::Glide { coarsest } else { Pitch::HalfTile };
        let pitch =
            if matches!(method, Method::Search { .. } | Method::Pairing) { complete } else { coarsest };
        let problem = Problem::new(self.warehouse, self.region, pitch, budget)?;
        // Whole tiles leave moves out under free rules, so only the `complete` pitch proves anything.
        let solved = |moves: Vec<BoardMove>, optimal, budget: &mut Budget| {
            Ok(Some(Verdict::Solved { moves: problem.transcribe(moves, budget)?, optimal }))
        };
        match (method, self.rules) {
            (Method::Search { weight } | Method::CoarseSearch { weight }, rules) => {
                let weight = usize::from(weight).max(EXACT);
                match budget.scope(|budget| search(&problem, rules, weight, budget))?.moves {
                    Some(moves) => solved(moves, weight == EXACT && pitch == complete, budget),
                    None => Ok((pitch == complete).then(|| Verdict::Impossible(msg!(no_solution)))),
                }
            }
            (Method::PadByPad, Rules::Glide) => {
                let moves = budget.scope(|budget| solve_pad_by_pad(&problem, budget))?;
                moves.map_or(Ok(None), |moves| solved(moves, false, budget))
            }
            (Method::Guided, Rules::Glide) => {
                match budget.scope(|budget| solve_by_hauls(&problem, budget))? {
                    Some(moves) => solved(moves, false, budget),
                    None => Ok(Some(Verdict::Impossible(msg!(no_solution)))),
                }
            }
            (Method::BoxByBox, Rules::Free) => match budget.scope(|budget| plan(&problem, budget))? {
                Plan::Done(moves) => solved(moves, false, budget),
                Plan::Stuck(pad) => self.explain(problem.board.place(pad), budget),
            },
            (Method::Proof, _) => self.run(Method::Search { weight: 1 }, budget),
            (Method::Pairing, _) => Ok(find_unpaired_pads(&problem, budget)?.map(Verdict::Impossible)),
            (Method::Zones, Rules::Glide) => {
                Ok(has_lost_zone(&problem, budget)?.then(|| Verdict::Impossible(msg!(no_solution))))
            }
            (Method::PadByPad | Method::Guided | Method::Zones, Rules::Free)
            | (Method::BoxByBox, Rules::Glide) => Ok(None),
        }
    }

    /// Why the planner got stuck at this pad, if it is because no solution exists.
    fn explain(&self, unfilled: HalfTilePos, budget: &mut Budget) -> Budgeted<Option<Verdict<Move>>> {
        let problem = Problem::new(self.warehouse, self.region, Pitch::HalfTile, budget)?;
        Ok(find_shortage(&problem, problem.board.cell(unfilled), budget)?.map(Verdict::Impossible))
    }
}

/// What it takes to solve a glide level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The fewest moves.
    pub par: usize,
    /// How many positions the proof of that expands.
    pub positions: u64,
}

/// Rates a glide level that can be solved within about so many milliseconds' worth of work.
/// Memory is no limit here: its use depends on the size of a pointer, and a seed's level must not.
pub fn rate(warehouse: &Warehouse, milliseconds: u64) -> Option<Rating> {
    let control = SolveControl::with_memory(usize::MAX);
    let budget = &mut budget_for(&control, milliseconds);
    let region = Region::around_robot(warehouse, budget).ok()?;
    let problem = Problem::new(warehouse, &region, Pitch::of(warehouse), budget).ok()?;
    if !warehouse.maze().has_goal() || region.obstacle(warehouse).is_some() {
        return None;
    }
    let outcome = search(&problem, Rules::Glide, EXACT, budget).ok()?;
    Some(Rating { par: outcome.moves?.len(), positions: outcome.positions })
}
