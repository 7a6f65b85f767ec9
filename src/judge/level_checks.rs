//! The checks of an assignment in which a program solves levels: one for each, and one for a part of the work.

use super::assignment::Assignment;
use super::case::{Case, Grade, Setup, replay_of, withhold};
use super::checks::Checks;
use super::denial::leaves_unsaid;
use super::report::CheckResult;
use super::run::Run;
use super::scene::Replay;
use super::subject::{Attempt, Subject};
use crate::host::{Ending, RunInput};
use crate::msg;
use crate::puzzles::{Level, SolveControl, Verdict};
use crate::text::{Message, cli, judge};
use std::slice;

/// The most moves of a solution that is shown as an example.
const EXAMPLE_MOVES: usize = 100;

pub struct LevelCase<P> {
    pub start: P,
    input: RunInput,
    pub is_impossible: bool,
}

impl<P: Assignment> LevelCase<P> {
    pub fn new(start: P, input: RunInput, is_impossible: bool) -> Self {
        LevelCase { start, input, is_impossible }
    }

    /// Why the run fails, if it does.
    pub fn cause_of_failure(&self, run: &Run) -> Option<Message> {
        match (&run.ending, self.start.advice_if_slow()) {
            (Ending::TimeLimit(seconds), Some(advice)) if run.has_hung() => {
                Some(msg!(judge::TOO_SLOW, *seconds).then(advice))
            }
            _ => self.grade(run).cause_of_failure(run),
        }
    }
}

impl<P: Assignment> Case for LevelCase<P> {
    fn input(&self) -> RunInput {
        self.input.clone()
    }

    fn other_layout(&self) -> Option<String> {
        P::other_layout(&self.input.stdin)
    }

    fn grade(&self, run: &Run) -> Grade {
        match self.is_impossible {
            true => self.start.fault_if_impossible(&run.output).map_or(Grade::Right, Grade::Wrong),
            false => self.start.grade(&run.output),
        }
    }

    fn needs_no_work(&self) -> bool {
        self.is_impossible
    }
}

/// The check that a program solves one level.
struct LevelCheck<P> {
    setup: Setup,
    case: LevelCase<P>,
    expected: Message,
}

impl<P: Assignment> LevelCheck<P> {
    fn new(setup: Setup, control: &SolveControl) -> Result<Self, Message> {
        let start = P::from_level(&setup.level)?;
        start.require_goal()?;
        let input = start.input(&setup.level)?;
        let verdict = start.solve(control);
        let is_impossible = matches!(verdict, Verdict::Impossible(_));
        let expected = match verdict {
            Verdict::Solved { moves, .. } if moves.len() <= EXAMPLE_MOVES => {
                msg!(judge::SOLUTION_SUCH_AS, P::write_moves(&moves))
            }
            Verdict::Impossible(reason) => {
                P::expected_if_impossible().ok_or_else(|| Message::labelled(cli::IMPOSSIBLE, reason))?
            }
            _ => msg!(judge::ANY_SOLUTION),
        };
        Ok(LevelCheck { setup, case: LevelCase::new(start, input, is_impossible), expected })
    }

    fn result(&self, attempt: &Attempt) -> CheckResult {
        let name = self.setup.name.clone();
        let run = match attempt {
            Ok(run) => run,
            Err(cause) => return CheckResult::failed(name, cause.clone(), None),
        };
        match self.case.cause_of_failure(run) {
            None => CheckResult::passed(name),
            Some(cause) => {
                let replay = replay_of::<P>(self.setup.level.to_text(), &self.case.start.answer(&run.output));
                CheckResult::failed(name, cause, Some(run.evidence(self.expected.clone(), replay)))
            }
        }
    }
}

pub struct LevelChecks<P> {
    levels: Vec<LevelCheck<P>>,
    /// How many of them are shown. One more may be there only to tell work from silence.
    shown: usize,
    is_built_in: bool,
}

impl<P: Assignment> LevelChecks<P> {
    /// On these setups, or on the built-in levels if there are none.
    pub fn new(mut setups: Vec<Setup>, control: &SolveControl) -> Result<Self, Message> {
        let built_in = |(index, text): (usize, String)| {
            let (level, start): (Level, P) = P::read_level(&text)?;
            Ok::<_, Message>(Setup { name: start.level_name(index + 1), level })
        };
        let check = |setup: Setup| {
            let name = setup.name.clone();
            LevelCheck::new(setup, control).map_err(|cause| Message::labelled(name, cause))
        };
        let is_built_in = setups.is_empty();
        let mut all_built_in = P::built_in_levels().into_iter().enumerate();
        if is_built_in {
            setups = all_built_in.by_ref().map(built_in).collect::<Result<_, _>>()?;
        }
        let mut levels = setups.into_iter().map(check).collect::<Result<Vec<LevelCheck<P>>, _>>()?;
        let shown = levels.len();
        if levels.iter().all(|level| level.case.is_impossible)
            && let Some(first) = all_built_in.next()
        {
            levels.push(check(built_in(first)?)?);
        }
        Ok(LevelChecks { levels, shown, is_built_in })
    }

    /// The check, which is not required, that a program says so where a level has no solution. Printing
    /// no solution is a right answer too.
    fn says_none(&self, attempts: &[Attempt], results: &[CheckResult]) -> CheckResult {
        let name = || Message::from(judge::SAYS_NONE);
        let all = || self.levels.iter().zip(attempts).zip(results);
        let solved = all().filter(|((level, _), result)| !level.case.is_impossible && result.is_passed);
        let outputs = solved.filter_map(|((_, attempt), _)| Some(&*attempt.as_ref().ok()?.output));
        let usual = outputs.collect::<Vec<_>>().join("\n");
        let mut impossible = all().filter(|((level, _), _)| level.case.is_impossible);
        let failure = impossible.find_map(|((level, attempt), result)| {
            let run = match attempt {
                Ok(run) if result.is_passed => run,
                _ => return Some(CheckResult { name: name(), ..result.clone() }),
            };
            leaves_unsaid(&run.output, &usual).then(|| {
                let replay = Replay::new::<P>(level.setup.level.to_text(), &[]);
                let evidence = run.evidence(level.expected.clone(), replay);
                CheckResult::failed(
                    name(),
                    msg!(judge::NONE_UNSAID, level.setup.name.clone()),
                    Some(evidence),
                )
            })
        });
        CheckResult { is_required: false, ..failure.unwrap_or_else(|| CheckResult::passed(name())) }
    }
}

impl<P: Assignment> Checks for LevelChecks<P> {
    fn inputs(&self) -> Vec<RunInput> {
        self.levels.iter().map(|level| level.case.input()).collect()
    }

    fn results(&self, subject: &mut Subject) -> Vec<CheckResult> {
        let groups: Vec<_> = self.levels.iter().map(|level| slice::from_ref(&level.case)).collect();
        let solvable: Vec<usize> =
            (0..groups.len()).filter(|&at| !self.levels[at].case.is_impossible).collect();
        // The first and the last are the least alike.
        let scouts: Vec<usize> =
            solvable.iter().take(1).chain(solvable.iter().skip(1).rev().take(2)).copied().collect();
        let attempts: Vec<Attempt> = subject.run_all(&groups, &scouts).into_iter().flatten().collect();
        let mut results: Vec<_> =
            self.levels.iter().zip(&attempts).map(|(level, attempt)| level.result(attempt)).collect();

        let outputs: Vec<(&P, &str)> = (self.levels.iter().zip(&attempts))
            .filter_map(|(level, attempt)| Some((&level.case.start, &*attempt.as_ref().ok()?.output)))
            .collect();
        if self.is_built_in && outputs.windows(2).all(|pair| pair[0].1 == pair[1].1) {
            solvable.iter().for_each(|&at| withhold(&mut results[at], judge::SAME_OUTPUT));
        }
        if !solvable.iter().any(|&at| results[at].is_passed) {
            results.iter_mut().for_each(|result| withhold(result, judge::NEEDS_A_SOLUTION));
        }
        results.truncate(self.shown);
        if !self.is_built_in {
            return results;
        }
        let has_impossible = solvable.len() < self.levels.len();
        let says_none = has_impossible.then(|| self.says_none(&attempts, &results));
        if let Some(name) = P::PART {
            // Whatever keeps a program from the part has failed a level too.
            let failure = if P::has_done_part(&outputs) {
                None
            } else {
                results.iter().find(|result| !result.is_passed)
            };
            results.push(match failure {
                Some(failure) => CheckResult { name: name.into(), ..failure.clone() },
                None => CheckResult::passed(name.into()),
            });
        }
        results.extend(says_none);
        results
    }
}
