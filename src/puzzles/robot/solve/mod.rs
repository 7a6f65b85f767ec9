//! The robot's solver: a list of methods for each set of rules, tried until one has an answer.
//!
//! Under glide rules, an exact A* [`search`] proves the fewest moves or that there is no solution.
//! If it runs out of room, greedier searches and then [`stages`] look for any solution.
//!
//! Under free rules, the same exact search gets a moment, which settles tiny mazes. Otherwise
//! [`errands`] plans box by box. If that gets stuck, [`shortage`] may prove that boxes are lacking;
//! else a greedy search takes over. On half tiles it is exhaustive, and so can also prove that there
//! is no solution.
//!
//! A solution that is not optimal need not continue the one found a move earlier. Whoever follows
//! it move by move must keep it, or may be led in a circle.

mod board;
mod errands;
mod estimate;
mod frontier;
mod haul;
mod layout;
mod meter;
mod perimeter;
mod region;
mod search;
mod sheets;
mod shortage;
mod stages;
mod sweep;
mod task;
mod trail;

use super::{HalfTilePos, Move, Rules, Warehouse};
use crate::msg;
use crate::puzzles::{PuzzleState, SolveControl, Verdict};
use crate::text::{input, robot::solver as text};
use board::Pitch;
use errands::Plan;

use meter::{Limit, MILLISECOND, Meter, Metered};
use region::Region;
use search::{EXACT, search};
use task::{Step, Task};

/// One way to look for a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A* over whole positions. A `greed` of 1 proves the fewest moves; more is quicker.
    Search { greed: u8 },
    /// The same search with the robot stopping on whole tiles only, where the position allows.
    CoarseSearch { greed: u8 },
    /// Glide rules only: one pad at a time.
    Stages,
    /// Free rules only: one box at a time.
    Errands,
}

/// Each method with its share of work, in nominal milliseconds.
const GLIDE_METHODS: [(Method, u64); 4] = [
    (Method::Search { greed: 1 }, 11_000),
    (Method::Search { greed: 3 }, 2000),
    (Method::Stages, 6000),
    (Method::Search { greed: 12 }, 3000),
];
const FREE_METHODS: [(Method, u64); 4] = [
    (Method::Search { greed: 1 }, 20),
    (Method::Errands, 14_000),
    (Method::CoarseSearch { greed: 6 }, 2000),
    (Method::Search { greed: 6 }, 6000),
];

/// The best finish that can be found from any position.
pub fn solve(warehouse: &Warehouse, control: &SolveControl) -> Verdict<Move> {
    match warehouse.maze().rules() {
        Rules::Glide => solve_by(warehouse, &GLIDE_METHODS, control),
        Rules::Free => solve_by(warehouse, &FREE_METHODS, control),
    }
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
    let mut meter = Meter::new(control, work.saturating_mul(MILLISECOND));
    first_verdict(warehouse, methods, &mut meter).unwrap_or_else(|limit| {
        Verdict::Unknown(match limit {
            Limit::Memory if control.memory() < 1 << 20 => {
                msg!(text::OUT_OF_MEMORY, control.memory() >> 10, "KiB")
            }
            Limit::Memory => msg!(text::OUT_OF_MEMORY, control.memory() >> 20, "MiB"),
            Limit::Work => msg!(text::OUT_OF_WORK),
            Limit::Cancelled => msg!(input::CANCELLED),
        })
    })
}

fn first_verdict(
    warehouse: &Warehouse,
    methods: &[(Method, u64)],
    meter: &mut Meter,
) -> Metered<Verdict<Move>> {
    let region = Region::around_robot(warehouse, meter)?;
    if let Some(obstacle) = region.obstacle(warehouse) {
        return Ok(Verdict::Impossible(obstacle));
    }
    let solver = Solver { warehouse, region: &region, rules: warehouse.maze().rules() };
    let mut last_limit = Limit::Work;
    for &(method, share) in methods {
        match meter.attempt(share.saturating_mul(MILLISECOND), |meter| solver.run(method, meter)) {
            Ok(Some(verdict)) => return Ok(verdict),
            Ok(None) => {}
            Err(Limit::Cancelled) => return Err(Limit::Cancelled),
            Err(limit) => last_limit = limit,
        }
    }
    Err(last_limit)
}

struct Solver<'a> {
    warehouse: &'a Warehouse,
    region: &'a Region,
    rules: Rules,
}

impl Solver<'_> {
    fn run(&self, method: Method, meter: &mut Meter) -> Metered<Option<Verdict<Move>>> {
        let coarsest = Pitch::of(self.warehouse);
        // Gliding never leaves the whole tiles once everything is on them.
        let complete = if self.rules == Rules::Glide { coarsest } else { Pitch::HalfTile };
        let pitch = if matches!(method, Method::Search { .. }) { complete } else { coarsest };
        let task = Task::new(self.warehouse, self.region, pitch, meter)?;
        let solved = |steps: Vec<Step>, optimal, meter: &mut Meter| {
            Ok(Some(Verdict::Solved { moves: task.transcribe(steps, meter)?, optimal }))
        };
        match (method, self.rules) {
            (Method::Search { greed } | Method::CoarseSearch { greed }, rules) => {
                let greed = usize::from(greed).max(EXACT);
                match meter.attempt(u64::MAX, |meter| search(&task, rules, greed, meter))?.steps {
                    Some(steps) => solved(steps, greed == EXACT && pitch == complete, meter),
                    None => Ok((pitch == complete).then(|| Verdict::Impossible(msg!(text::NO_SOLUTION)))),
                }
            }
            (Method::Stages, Rules::Glide) => {
                let steps = meter.attempt(u64::MAX, |meter| stages::solve_in_stages(&task, meter))?;
                steps.map_or(Ok(None), |steps| solved(steps, false, meter))
            }
            (Method::Errands, Rules::Free) => {
                match meter.attempt(u64::MAX, |meter| errands::plan(&task, meter))? {
                    Plan::Done(steps) => solved(steps, false, meter),
                    Plan::Stuck(pad) => self.explain(task.board.place(pad), meter),
                }
            }
            (Method::Stages, Rules::Free) | (Method::Errands, Rules::Glide) => Ok(None),
        }
    }

    fn explain(&self, unfilled: HalfTilePos, meter: &mut Meter) -> Metered<Option<Verdict<Move>>> {
        let task = Task::new(self.warehouse, self.region, Pitch::HalfTile, meter)?;
        Ok(shortage::find_shortage(&task, task.board.cell(unfilled), meter)?.map(Verdict::Impossible))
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
/// Memory is no limit here, because its use depends on the platform.
pub fn rate(warehouse: &Warehouse, milliseconds: u64) -> Option<Rating> {
    let control = SolveControl::with_memory(usize::MAX);
    let meter = &mut Meter::new(&control, milliseconds.saturating_mul(MILLISECOND));
    let region = Region::around_robot(warehouse, meter).ok()?;
    let task = Task::new(warehouse, &region, Pitch::of(warehouse), meter).ok()?;
    if task.pads.is_empty() || region.obstacle(warehouse).is_some() {
        return None;
    }
    let outcome = search(&task, Rules::Glide, EXACT, meter).ok()?;
    Some(Rating { par: outcome.steps?.len(), positions: outcome.positions })
}
