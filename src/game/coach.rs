//! The coach: what is known about the position on the screen, and only about that one.

use super::{History, Task, Waker};
use crate::puzzles::{PuzzleState, SolveControl, Verdict};
use crate::text::{Message, input};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice<'a, M> {
    /// Nobody has asked yet.
    Silent,
    Thinking {
        permille: u32,
    },
    Winnable {
        moves: &'a [M],
        optimal: bool,
    },
    Lost(&'a Message),
    Unknown(&'a Message),
}

/// How many of a game's moves can stay, or why it was never possible to win.
type Retreat = Result<usize, Message>;

#[derive(Debug)]
pub struct Coach<P: PuzzleState> {
    /// The history's revision, visit and number of moves that the fields below belong to.
    about: (u64, u64, usize),
    verdict: Option<Verdict<P::Move>>,
    /// How many moves of the verdict's solution have been played since.
    followed: usize,
    solving: Option<Task<Verdict<P::Move>>>,
    retreating: Option<Task<Retreat>>,
}

impl<P: PuzzleState> Default for Coach<P> {
    fn default() -> Self {
        Coach { about: (u64::MAX, u64::MAX, 0), verdict: None, followed: 0, solving: None, retreating: None }
    }
}

impl<P: PuzzleState> Coach<P> {
    /// Drops whatever was about another position. A solution that the player is following holds.
    pub fn follow(&mut self, history: &History<P>) {
        let (revision, visit, played) = self.about;
        self.about = (history.revision(), history.visit(), history.played().len());
        if revision == history.revision() {
            return;
        }
        self.rest();
        let is_next = self.about == (revision.wrapping_add(1), visit, played + 1);
        match &self.verdict {
            Some(Verdict::Solved { moves, .. })
                if is_next && moves.get(self.followed) == history.played().last() =>
            {
                self.followed += 1;
            }
            _ => (self.verdict, self.followed) = (None, 0),
        }
    }

    /// Starts solving, unless the verdict is known or on its way.
    pub fn ask(&mut self, history: &History<P>, waker: &Waker) {
        self.follow(history);
        if self.solving.is_some() {
            let finished = Task::poll(&mut self.solving);
            let lost = || self.solving.is_none().then(|| Verdict::Unknown(input::CANCELLED.into()));
            self.verdict = finished.or_else(lost);
        } else if self.verdict.is_none() {
            let position = history.position().clone();
            self.solving = Some(Task::spawn(waker, move |control| position.solve(control)));
        }
    }

    /// Cancels all work.
    pub fn rest(&mut self) {
        (self.solving, self.retreating) = (None, None);
    }

    pub fn advice(&self) -> Advice<'_, P::Move> {
        let progress =
            self.retreating.as_ref().map(Task::permille).or(self.solving.as_ref().map(Task::permille));
        match (progress, &self.verdict) {
            (Some(permille), _) => Advice::Thinking { permille },
            (_, Some(Verdict::Solved { moves, optimal })) => {
                Advice::Winnable { moves: &moves[self.followed..], optimal: *optimal }
            }
            (_, Some(Verdict::Impossible(reason))) => Advice::Lost(reason),
            (_, Some(Verdict::Unknown(reason))) => Advice::Unknown(reason),
            (None, None) => Advice::Silent,
        }
    }

    /// Starts looking for the last position of a lost game that could be won.
    pub fn seek_retreat(&mut self, history: &History<P>, waker: &Waker) {
        let (start, moves) = (history.start().clone(), history.played().to_vec());
        self.retreating = Some(Task::spawn(waker, move |control| last_winnable(&start, &moves, control)));
    }

    pub fn take_retreat(&mut self) -> Option<Retreat> {
        Task::poll(&mut self.retreating)
    }
}

/// Every position after a lost one is lost too, so the turning point can be found by halving.
fn last_winnable<P: PuzzleState>(start: &P, moves: &[P::Move], control: &SolveControl) -> Retreat {
    let (mut open, mut found) = (0..moves.len(), Err(input::CANCELLED.into()));
    while !open.is_empty() && !control.is_cancelled() {
        let kept = open.start.midpoint(open.end);
        let mut position = start.clone();
        moves[..kept].iter().try_for_each(|&mv| position.play(mv).map(drop)).map_err(Into::into)?;
        match position.solve(control) {
            Verdict::Solved { .. } => (open.start, found) = (kept + 1, Ok(kept)),
            Verdict::Impossible(reason) | Verdict::Unknown(reason) => {
                (open.end, found) = (kept, found.or(Err(reason)))
            }
        }
    }
    found
}
