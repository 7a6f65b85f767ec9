//! What programs are checked on.

use super::report::CheckResult;
use super::run::Run;
use super::scene::Replay;
use crate::host::RunInput;
use crate::msg;
use crate::puzzles::answer::Judgement;
use crate::puzzles::reading::Answer;
use crate::puzzles::{Level, PuzzleState};
use crate::text::{Message, cli, judge};

/// A level that programs are to be checked on.
#[derive(Clone, Debug)]
pub struct Setup {
    /// What the user calls it.
    pub name: Message,
    pub level: Level,
}

/// What a run has printed, however it has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    Wrong(Message),
    /// It says that there is no solution, where there is one.
    Denied(Message),
    Unanswered(Message),
}

/// One input for a program.
pub trait Case: Sync {
    /// Whether its questions are part of what is checked.
    const IS_DIALOGUE: bool = false;
    /// Whether it is of a step of the course. There the statement lays the input down, the answer is a few
    /// values that a prompt may seem to hold, and lines in the wrong place make many a program hang.
    const IS_STEP: bool = false;

    fn input(&self) -> RunInput;

    /// The standard input as a program with another harmless habit of reading wants it.
    fn other_layout(&self) -> Option<String> {
        None
    }

    fn grade(&self, run: &Run) -> Grade;

    /// Whether a program that does nothing with the input may pass it.
    fn needs_no_work(&self) -> bool {
        false
    }
}

impl Grade {
    pub fn of<M>(answer: &Result<Answer<M>, Message>) -> Grade {
        match answer.as_ref().map(|answer| &answer.judgement) {
            Ok(Judgement::Right { .. }) => Grade::Right,
            Ok(Judgement::Unfinished { length, shortfall }) => {
                let fault = msg!(cli::UNFINISHED, *length, shortfall.clone());
                // A prompt alone reads as a label with no moves after it.
                if *length == 0 { Grade::Unanswered(fault) } else { Grade::Wrong(fault) }
            }
            Ok(Judgement::Wrong(fault)) => Grade::Wrong(fault.clone().into()),
            Err(cause) => Grade::Unanswered(cause.clone()),
        }
    }

    pub fn is_answer(&self) -> bool {
        matches!(self, Grade::Right | Grade::Wrong(_))
    }

    pub fn fault(self) -> Option<Message> {
        match self {
            Grade::Right => None,
            Grade::Wrong(fault) | Grade::Denied(fault) | Grade::Unanswered(fault) => Some(fault),
        }
    }

    /// Why the run fails, if it does. A crash or a limit goes before a fault in what it has printed.
    pub fn cause_of_failure(self, run: &Run) -> Option<Message> {
        match self {
            _ if !run.has_ended_harmlessly() => run.failure(),
            Grade::Unanswered(_) if run.has_window() => Some(msg!(judge::WINDOW_FIRST)),
            Grade::Unanswered(_) if run.output.trim().is_empty() => Some(msg!(judge::PRINTED_NOTHING)),
            grade => grade.fault(),
        }
    }
}

/// How far a run has got, to tell which of two is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Headway {
    Misread,
    Unanswered,
    Wrong,
    Right,
}

pub fn headway(case: &impl Case, run: &Run) -> Headway {
    match case.grade(run) {
        Grade::Right => Headway::Right,
        Grade::Wrong(_) => Headway::Wrong,
        _ if run.has_misread() => Headway::Misread,
        _ => Headway::Unanswered,
    }
}

pub fn replay_of<P: PuzzleState>(level: String, answer: &Result<Answer<P::Move>, Message>) -> Replay {
    let moves = answer.iter().flat_map(|answer| answer.moves.iter().chain(&answer.wrong_move));
    Replay::new::<P>(level, &moves.copied().collect::<Vec<_>>())
}

/// A check that silence or a fixed sentence passes counts only beside one that they fail.
pub fn withhold(result: &mut CheckResult, cause: impl Into<Message>) {
    if result.is_passed {
        result.is_passed = false;
        result.detail = cause.into();
    }
}
