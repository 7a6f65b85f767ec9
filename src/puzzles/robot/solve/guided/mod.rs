//! A search for any solution under glide rules, for mazes that are too large for a proof of the shortest.
//!
//! Its step is a whole [`Haul`] of one box, and it is guided towards a set of cells (see [`explorer`]).
//! Going forwards towards the pads solves most mazes at once. What is hard is the end: the last boxes
//! have no others left to stop against. That part is easy backwards, where each box that leaves its pad
//! can serve the next. So each round has three searches, and is longer than the one before:
//!
//! 1. forwards towards the pads, which also counts how often a box gets to each cell;
//! 2. backwards from the goal, towards the cells that boxes get to most often;
//! 3. forwards towards the best arrangement of the second, until the two meet.
//!
//! If a search runs out of positions without having passed one over, there is no solution.
//!
//! | Job | Modules |
//! |---|---|
//! | The steps | `glides`, `hauls` |
//! | The positions seen, and those waiting | `tree`, `agenda` |
//! | One search | `explorer` |
//! | Taking the detours out of a solution | `shorten` |

mod agenda;
mod explorer;
mod glides;
mod hauls;
mod shorten;
mod tree;

use super::problem::{BoardMove, Problem};
use crate::puzzles::budget::{Budget, Budgeted, Stop};
use explorer::{Ending, Explorer, Guide};
use glides::Time;
use hauls::{Haul, Yard};

/// The work of each search in the first round.
const FIRST_ROUND_WORK: u64 = 2_000_000;

/// `None` if it is proven that there is no solution.
pub fn solve_by_hauls(problem: &Problem, budget: &mut Budget) -> Budgeted<Option<Vec<BoardMove>>> {
    let mut yard = Yard::new(problem, budget)?;
    let Some(mut hauls) = budget.scope(|budget| find_hauls(&mut yard, FIRST_ROUND_WORK, budget))? else {
        return Ok(None);
    };
    budget.memory.claim::<Haul>(hauls.capacity())?;
    shorten::shorten(&mut yard, &mut hauls, budget)?;
    yard.spell(&hauls, budget).map(Some)
}

fn find_hauls(yard: &mut Yard, mut work: u64, budget: &mut Budget) -> Budgeted<Option<Vec<Haul>>> {
    let problem = yard.problem;
    let guide = Guide::towards(&problem.pads, problem, budget)?;
    let mut forwards = Explorer::new(yard, Time::Forwards, guide, 0, budget)?;
    // A spare box may end anywhere, so there is no one goal to go back from. But it can stop all others.
    let has_one_goal = problem.box_count() == problem.pads.len();
    let mut round = 0;
    loop {
        round += 1;
        let mut ending = forwards.run(yard, None, work, budget)?;
        if matches!(ending, Ending::Paused | Ending::Spent) && has_one_goal {
            ending = budget.scope(|budget| meet_halfway(yard, &forwards, round, work, budget))?;
        }
        match ending {
            Ending::Solved(hauls) => return Ok(Some(hauls)),
            Ending::Impossible => return Ok(None),
            Ending::Spent if !has_one_goal => return Err(Stop::OutOfWork),
            Ending::Paused | Ending::Spent => work = work.saturating_add(work / 3),
        }
    }
}

/// The second and third search of a round.
fn meet_halfway(
    yard: &mut Yard,
    forwards: &Explorer,
    round: u64,
    work: u64,
    budget: &mut Budget,
) -> Budgeted<Ending> {
    let problem = yard.problem;
    let guide = Guide::towards_frequent(forwards.arrivals(), problem, budget)?;
    let mut backwards = Explorer::new(yard, Time::Backwards, guide, round, budget)?;
    let ending = backwards.run(yard, Some(forwards.tree()), work, budget)?;
    let (Ending::Paused | Ending::Spent, Some(halfway)) = (&ending, backwards.best_boxes()) else {
        return Ok(ending);
    };
    let guide = Guide::towards(halfway, problem, budget)?;
    Explorer::new(yard, Time::Forwards, guide, round, budget)?.run(yard, Some(backwards.tree()), work, budget)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::robot::solve::astar::{EXACT, search};
    use crate::puzzles::robot::solve::board::Pitch;
    use crate::puzzles::robot::solve::region::Region;
    use crate::puzzles::robot::{Move, Rules, Warehouse};
    use crate::puzzles::{Direction, PuzzleState, SeededRng};

    /// A small maze after a few moves, which may leave a box in hand or things on half tiles.
    fn random_position(rng: &mut SeededRng) -> Warehouse {
        let features = ["", "", "~~", "!", ">^", "_=", "!~<_="][rng.below(7)];
        let mut tiles = format!("+xxx{features}{}", "ko".repeat(rng.within(1..=2))).into_bytes();
        tiles.resize(25, b'.');
        rng.shuffle(&mut tiles);
        let rows = String::from_utf8(tiles.chunks(5).collect::<Vec<_>>().join(&b'\n')).unwrap();
        let mut free = Warehouse::parse(&format!("rules: free\n{rows}")).unwrap();
        let steps = [None, None, Some(1)][rng.below(3)];
        for _ in 0..rng.below(12) {
            let slide = Move::Slide { direction: Direction::ALL[rng.below(4)], steps };
            let moves: Vec<Move> = free.legal_moves().chain([slide]).collect();
            _ = free.play(*rng.pick(&moves).unwrap());
        }
        free
    }

    /// In rounds of their usual length, the first search would settle every maze that is small enough to check.
    #[test]
    fn the_searches_of_very_short_rounds_agree_with_the_exact_one() {
        let rng = &mut SeededRng::new(1);
        let mut solvable = 0;
        for _ in 0..400 {
            let mut position = random_position(rng);
            let budget = &mut Budget::of_bytes(1 << 28);
            let region = Region::around_robot(&position, budget).unwrap();
            if region.obstacle(&position).is_some() || position.is_solved() {
                continue;
            }
            let problem = Problem::new(&position, &region, Pitch::of(&position), budget).unwrap();
            let shortest = search(&problem, Rules::Glide, EXACT, budget).unwrap().moves;
            let yard = &mut Yard::new(&problem, budget).unwrap();
            let hauls = find_hauls(yard, 300, budget).unwrap();
            assert_eq!(hauls.is_some(), shortest.is_some(), "{}", position.to_grid());
            let Some(hauls) = hauls else { continue };
            for mv in problem.transcribe(yard.spell(&hauls, budget).unwrap(), budget).unwrap() {
                position.play(mv).unwrap();
            }
            assert!(position.is_solved());
            solvable += 1;
        }
        assert!((100..300).contains(&solvable), "{solvable}");
    }
}
