//! The checks of one step.

use super::goal::{Goal, Shown};
use crate::course::{AnswerKind, Check, Reading, Step};
use crate::host::{Ending, RunInput};
use crate::judge::assignment::Assignment;
use crate::judge::case::{Case, Grade, withhold};
use crate::judge::checks::Checks;
use crate::judge::class::checks_for;
use crate::judge::programs::PYTHON;
use crate::judge::report::CheckResult;
use crate::judge::run::{Run, abridge};
use crate::judge::subject::{Attempt, Subject};
use crate::msg;
use crate::puzzles::tokens::excerpt;
use crate::puzzles::{PuzzleKind, SolveControl};
use crate::text::{Message, judge, step_checks, step_file};

struct StepCase {
    puzzle: PuzzleKind,
    goal: Goal,
    expected: Message,
}

fn shown_by(run: &Run) -> Shown<'_> {
    Shown { output: &run.output, drawing: run.drawing() }
}

impl StepCase {
    /// Fails if no program could pass it.
    fn new(step: &Step, input: &str, output: &str) -> Result<StepCase, Message> {
        let goal = Goal::new(step, input)?;
        let expected = match step.answer.values() {
            Some(_) if output.is_empty() => judge::NOTHING.into(),
            Some(kind) if kind.values(output).is_empty() => return Err(step_file::NO_VALUES.into()),
            Some(_) if step.is_any_order => msg!(step_checks::IN_ANY_ORDER, abridge(output)),
            Some(_) => Message::text(abridge(output)),
            None if goal.needs_no_work() => step_checks::NO_SOLUTION.into(),
            None if output.is_empty() => judge::ANY_SOLUTION.into(),
            None => match goal.grade(Shown::printed(output), Reading::Whole).and_then(Grade::fault) {
                Some(fault) => return Err(Message::from(step_file::OUTPUT_IS_WRONG).then(fault)),
                None => msg!(judge::SOLUTION_SUCH_AS, abridge(output)),
            },
        };
        Ok(StepCase { puzzle: step.puzzle, goal, expected })
    }

    fn grade_as(&self, run: &Run, reading: Reading) -> Grade {
        self.goal.grade(shown_by(run), reading).unwrap_or(Grade::Right)
    }
}

impl Case for StepCase {
    const IS_STEP: bool = true;

    fn input(&self) -> RunInput {
        RunInput { stdin: self.goal.input.clone(), ..RunInput::default() }
    }

    fn other_layout(&self) -> Option<String> {
        // A game's other layout is for its instructions, which a step has none of.
        let other = with_puzzle!(self.puzzle, P => match P::DIALOGUE_CHECKS {
            Some(_) => None,
            None => P::other_layout(&self.goal.input),
        });
        other.filter(|other| !self.goal.input.is_empty() && *other != self.goal.input)
    }

    fn grade(&self, run: &Run) -> Grade {
        self.grade_as(run, self.goal.best_reading(shown_by(run)))
    }

    fn needs_no_work(&self) -> bool {
        self.goal.needs_no_work()
    }
}

/// A step's own checks, each with its cases.
struct CaseChecks(Vec<(Check, Vec<StepCase>)>);

impl CaseChecks {
    fn new(step: &Step) -> Result<CaseChecks, Message> {
        let mut checks = Vec::new();
        for check in &step.checks {
            let mut cases = Vec::new();
            for case in &check.cases {
                let refusal =
                    |cause| msg!(step_file::BAD_CASE, check.name.clone(), excerpt(&case.input), cause);
                cases.push(StepCase::new(step, &case.input, &case.output).map_err(refusal)?);
            }
            checks.push((check.clone(), cases));
        }
        Ok(CaseChecks(checks))
    }

    fn cases(&self) -> impl Iterator<Item = &StepCase> + Clone {
        self.0.iter().flat_map(|(_, cases)| cases)
    }
}

/// A check shows its first failing case, unless a later one shows a usual mistake.
fn result(
    check: &Check,
    cases: &[StepCase],
    attempts: &[Attempt],
    reading: Reading,
    earlier: &[CheckResult],
) -> CheckResult {
    let is_next = earlier.iter().all(|earlier| earlier.is_passed);
    let name = check.name.clone();
    let failures = cases.iter().zip(attempts).filter_map(|(case, attempt)| {
        let run = attempt.as_ref().ok()?;
        let cause = match run.ending {
            Ending::TimeLimit(seconds) if is_next && !earlier.is_empty() && check.advice.is_some() => {
                msg!(judge::TOO_SLOW, seconds)
            }
            _ => case.grade_as(run, reading).cause_of_failure(run)?,
        };
        Some((case, run, cause, case.goal.advice(shown_by(run), &run.errors)))
    });
    let Some((case, run, cause, advice)) = failures.min_by_key(|(.., advice)| advice.is_none()) else {
        return match attempts.iter().find_map(|attempt| attempt.as_ref().err()) {
            Some(cause) => CheckResult::failed(name, cause.clone(), None),
            None => CheckResult::passed(name),
        };
    };
    let detail = match advice.or_else(|| if is_next { check.advice.clone() } else { None }) {
        Some(advice) => cause.then_line(advice),
        None => cause,
    };
    let evidence = run.evidence(case.expected.clone(), case.goal.scene(shown_by(run), reading));
    CheckResult::failed(name, detail, Some(evidence))
}

impl Checks for CaseChecks {
    fn inputs(&self) -> Vec<RunInput> {
        self.cases().map(Case::input).collect()
    }

    fn results(&self, subject: &mut Subject) -> Vec<CheckResult> {
        let groups: Vec<&[StepCase]> = self.0.iter().map(|(_, cases)| &cases[..]).collect();
        let scouts: Vec<usize> =
            (0..groups.len()).filter(|&at| !groups[at][0].needs_no_work()).take(3).collect();
        let attempts = subject.run_all(&groups, &scouts);
        let all = self.cases().zip(attempts.iter().flatten());
        let runs = all.filter_map(|(case, attempt)| Some((case, attempt.as_ref().ok()?)));
        let right_under = |reading: Reading| {
            runs.clone().filter(move |(case, run)| case.grade_as(run, reading) == Grade::Right)
        };
        // Of readings that suit the program equally well, this finds the plainest.
        let readings = groups[0][0].goal.readings().iter().copied().rev();
        let reading = readings.max_by_key(|&reading| right_under(reading).count()).unwrap_or(Reading::Whole);
        let mut results: Vec<CheckResult> = Vec::new();
        for ((check, cases), attempts) in self.0.iter().zip(&attempts) {
            results.push(result(check, cases, attempts, reading, &results));
        }
        let mut right = right_under(reading).filter(|(case, _)| !case.needs_no_work());
        let fixed_answer = match right.next() {
            None => Some(step_checks::NEEDS_AN_ANSWER),
            Some(_) if results.iter().all(|result| result.is_passed) => None,
            Some((first, _)) => {
                let is_other = |(_, run): (&StepCase, &Run)| first.grade_as(run, reading) != Grade::Right;
                (!right.any(is_other)).then_some(step_checks::NEEDS_OTHER_ANSWERS)
            }
        };
        if let Some(cause) = fixed_answer {
            results.iter_mut().for_each(|result| withhold(result, cause));
        }
        results
    }
}

/// Other checks, and then that the program uses what the step teaches.
struct WithWords {
    checks: Box<dyn Checks>,
    words: Vec<String>,
}

impl Checks for WithWords {
    fn inputs(&self) -> Vec<RunInput> {
        self.checks.inputs()
    }

    fn results(&self, subject: &mut Subject) -> Vec<CheckResult> {
        let mut results = self.checks.results(subject);
        let listed = self.words.join(" / ");
        let name = msg!(step_checks::USES, listed.as_str());
        let has_word =
            |code| PYTHON.syntax.tokens(code).iter().any(|token| self.words.iter().any(|word| word == token));
        let mut result = match subject.python_code().is_none_or(has_word) {
            true => CheckResult::passed(name),
            false => CheckResult::failed(name, msg!(step_checks::DOES_NOT_USE, listed), None),
        };
        if results.iter().all(|other| !other.is_passed) {
            withhold(&mut result, step_checks::NEEDS_ANOTHER_CHECK);
        }
        results.push(result);
        results
    }
}

/// Fails if the step has a case that no program could pass.
pub fn checks_of(step: &Step) -> Result<Box<dyn Checks>, Message> {
    let checks = match step.answer {
        AnswerKind::Assignment => checks_for(step.puzzle, Vec::new(), &SolveControl::default())?,
        AnswerKind::Dialogue => {
            with_puzzle!(step.puzzle, P => P::DIALOGUE_CHECKS).ok_or(step_file::NO_DIALOGUE)?()?
        }
        _ => Box::new(CaseChecks::new(step)?),
    };
    Ok(if step.uses.is_empty() { checks } else { Box::new(WithWords { checks, words: step.uses.clone() }) })
}
