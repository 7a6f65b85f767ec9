//! The program that is being judged, as its checks see it.

mod habits;
mod launcher;
mod prompts;

use super::case::{Case, Grade};
use super::run::Overread;
use crate::host::{NotRunnable, Runnable, Runner};
use crate::msg;
use crate::puzzles::SolveControl;
use crate::render::drawing::Drawing;
use crate::text::judge;
use habits::Trials;
use launcher::Launcher;
pub use launcher::{Attempt, has_hung};
use std::sync::OnceLock;

pub struct Subject<'a> {
    trials: Trials<'a>,
    /// What spreads its runs over the cores, unless other programs keep them busy.
    parallel: Option<&'a dyn Runner>,
    asks_for_more: bool,
    python_code: Option<&'a str>,
    pub notes: Notes,
}

/// What the runs have shown besides their answers.
#[derive(Default)]
pub struct Notes {
    /// Whether it has done its work in a window.
    pub has_window: bool,
    /// Whether any run has an answer, right or wrong.
    pub has_answer: bool,
    /// The first that is not empty.
    pub drawing: Option<Drawing>,
}

impl<'a> Subject<'a> {
    pub fn new(
        program: &'a Result<Box<dyn Runnable>, NotRunnable>,
        control: &'a SolveControl,
        parallel: Option<&'a dyn Runner>,
        on_run: &'a (dyn Fn() + Sync),
    ) -> Self {
        let trials = Trials::new(Launcher { program, control, on_run });
        let python_code = program.as_ref().ok().and_then(|program| program.python_code());
        Subject { trials, parallel, asks_for_more: false, python_code, notes: Notes::default() }
    }

    /// `None` if it is in another language.
    pub fn python_code(&self) -> Option<&'a str> {
        self.python_code
    }

    /// One more run, with the habits that [`Subject::run_all`] has found.
    pub fn run(&self, case: &impl Case) -> Attempt {
        let mut run = self.trials.run(case)?;
        match self.asks_for_more {
            true => run.overread = Overread::ForMore,
            false => self.trials.explain_ending(case, &mut run),
        }
        Ok(run)
    }

    /// An attempt for each case. A hang fails its own group, whose later cases are not run. `scouts`
    /// are the numbers of a few unlike groups. The first of them needs work.
    pub fn run_all<C: Case>(&mut self, groups: &[&[C]], scouts: &[usize]) -> Vec<Vec<Attempt>> {
        let firsts: Vec<&C> = scouts.iter().map(|&group| &groups[group][0]).collect();
        self.trials.prompts.learn_from(&groups[0][0]);
        let (scouted, is_given_up) = self.trials.scout(&firsts);
        let done: Vec<OnceLock<Vec<Attempt>>> = groups.iter().map(|_| OnceLock::new()).collect();
        let work = |group: usize| {
            let known = scouts.iter().zip(&scouted).filter(|(scout, _)| **scout == group);
            let mut attempts: Vec<Attempt> = known.map(|(_, run)| Ok(run.clone())).take(1).collect();
            for case in &groups[group][attempts.len()..] {
                let is_spared = is_given_up || attempts.iter().any(has_hung);
                attempts.push(if is_spared { Err(msg!(judge::NOT_RUN)) } else { self.run(case) });
            }
            let _ = done[group].set(attempts);
        };
        match self.parallel {
            Some(runner) => runner.for_each_in_parallel(groups.len(), &work),
            None => (0..groups.len()).for_each(work),
        }
        let mut attempts: Vec<Vec<Attempt>> = done.into_iter().filter_map(OnceLock::into_inner).collect();

        let runs = || {
            let all = groups.iter().copied().flatten().zip(attempts.iter().flatten());
            all.filter_map(|(case, attempt)| Some((case, attempt.as_ref().ok()?)))
        };
        let grades = || runs().filter(|(case, _)| !case.needs_no_work()).map(|(case, run)| case.grade(run));
        let is_ever_right = grades().any(|grade| grade == Grade::Right);
        let first = scouted.first().filter(|run| !is_ever_right && !run.has_hung());
        let asks_first = !C::IS_STEP && first.is_some() && self.trials.asks_first(&firsts);
        self.asks_for_more =
            asks_first || first.is_some_and(|run| self.trials.asks_afterwards(firsts[0], run));
        self.notes = Notes {
            has_window: !asks_first && runs().any(|(_, run)| run.has_worked_in_window()),
            has_answer: grades().any(|grade| grade.is_answer()),
            drawing: runs().find_map(|(_, run)| run.drawing()).cloned(),
        };
        if self.asks_for_more {
            attempts.iter_mut().flatten().flatten().for_each(|run| run.overread = Overread::ForMore);
        }
        attempts
    }
}
