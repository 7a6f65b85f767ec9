//! A case whose answer is moves, of any puzzle.

use crate::game::Depth;
use crate::judge::assignment::Assignment;
use crate::judge::case::{Grade, replay_of};
use crate::judge::scene::Replay;
use crate::msg;
use crate::puzzles::answer::after;
use crate::puzzles::{SolveControl, Verdict};
use crate::text::{Message, step_checks};

pub trait MovesGoal: Send + Sync {
    fn is_impossible(&self) -> bool;
    fn grade(&self, output: &str) -> Grade;
    fn replay(&self, output: &str) -> Replay;
    /// With the first wrong move.
    fn count_moves(&self, output: &str) -> usize;
    /// The index of the first move that breaks a rule or loses the game. For one that loses, with why.
    fn first_bad_move(&self, output: &str) -> Option<(usize, Option<Message>)>;
}

struct LevelGoal<P> {
    level: String,
    start: P,
    is_impossible: bool,
    most_moves: Option<usize>,
}

/// With `shortest`, a solution may have no more moves than that one.
pub fn goal_of<P: Assignment>(level: String, shortest: Option<&str>) -> Result<Box<dyn MovesGoal>, Message> {
    let start = P::parse(&level)?;
    start.require_goal()?;
    let is_impossible =
        P::expected_if_impossible().is_some() && matches!(solve(&start), Verdict::Impossible(_));
    let length = |output| start.answer(output).map(|answer| answer.moves.len());
    let most_moves = shortest.map(length).transpose().map_err(|_| step_checks::NO_SHORTEST)?;
    Ok(Box::new(LevelGoal { level, start, is_impossible, most_moves }))
}

fn solve<P: Assignment>(position: &P) -> Verdict<P::Move> {
    position.solve(&Depth::Brief.control(&SolveControl::default()))
}

impl<P: Assignment> LevelGoal<P> {
    /// Only what a brief search can prove.
    fn why_lost(&self, moves: &[P::Move]) -> Option<Message> {
        match (solve(&after(&self.start, moves)), self.most_moves) {
            (Verdict::Impossible(reason), _) => Some(reason),
            (Verdict::Solved { moves: rest, optimal: true }, Some(most))
                if moves.len() + rest.len() > most =>
            {
                Some(step_checks::DETOUR.into())
            }
            _ => None,
        }
    }
}

impl<P: Assignment> MovesGoal for LevelGoal<P> {
    fn is_impossible(&self) -> bool {
        self.is_impossible
    }

    fn grade(&self, output: &str) -> Grade {
        if self.is_impossible {
            return self.start.fault_if_impossible(output).map_or(Grade::Right, Grade::Wrong);
        }
        match (self.start.grade(output), self.most_moves) {
            (Grade::Right, Some(most)) if self.count_moves(output) > most => {
                Grade::Wrong(msg!(step_checks::NOT_SHORTEST, self.count_moves(output), most))
            }
            (grade, _) => grade,
        }
    }

    fn replay(&self, output: &str) -> Replay {
        replay_of::<P>(self.level.clone(), &self.start.answer(output))
    }

    fn count_moves(&self, output: &str) -> usize {
        self.start.answer(output).map_or(0, |answer| answer.moves.len() + answer.wrong_move.iter().len())
    }

    fn first_bad_move(&self, output: &str) -> Option<(usize, Option<Message>)> {
        let answer = self.start.answer(output).ok()?;
        let moves = &answer.moves;
        if answer.wrong_move.is_some() {
            return Some((moves.len(), None));
        } else if self.is_impossible {
            return None;
        }
        self.why_lost(moves)?;
        // A game that is lost stays lost.
        let indices: Vec<usize> = (0..moves.len()).collect();
        let index = indices.partition_point(|&index| self.why_lost(&moves[..=index]).is_none());
        Some((index, Some(self.why_lost(moves.get(..=index)?)?)))
    }
}
