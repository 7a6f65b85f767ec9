//! The program that is being judged, as its checks see it.
//!
//! Pupils read the input in their own ways, and no language says how. So the first runs find out, by
//! giving the same case in another layout, cut short or with lines to spare, and comparing what comes of it.

use super::case::{Case, Grade};
use super::denial::denies;
use super::drawing::Drawing;
use super::run::{Overread, Run, why_not_runnable};
use crate::host::{NotRunnable, RunInput, RunOutput, Runnable, Runner};
use crate::msg;
use crate::puzzles::SolveControl;
use crate::text::{Message, input, judge as text};
use std::sync::OnceLock;

/// A run, or why there was none.
pub type Attempt = Result<Run, Message>;

/// A program that has never ended is given up after so many time limits.
const MOST_HANGS: usize = 3;
/// Answers to whatever else a program may ask: a number, "again?", or a key.
const SPARE_LINES: &str = "1\n1\n1\n1\nn\n0\nq\n\n";
/// Answers to one or two questions that come before the input, such as a name or a menu.
const EARLY_LINES: [&str; 2] = ["1\n", "1\n1\n"];

/// How a program wants its input.
#[derive(Clone, Copy, Default)]
struct Habits {
    wants_other_layout: bool,
    /// It would wait for ever at the end.
    wants_spare_lines: bool,
    early_lines: &'static str,
}

pub struct Subject<'a> {
    program: &'a Result<Box<dyn Runnable>, NotRunnable>,
    control: &'a SolveControl,
    /// What spreads its runs over the cores, unless other programs keep them busy.
    parallel: Option<&'a dyn Runner>,
    /// Is told of each run.
    on_run: &'a (dyn Fn() + Sync),
    habits: Habits,
    /// The first half of the first case's lines, and what the program prints for them.
    half_input: String,
    prompts: OnceLock<String>,
    asks_for_more: bool,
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

/// How far a run has got, to tell which of two layouts the program has understood.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Headway {
    Misread,
    Unanswered,
    Wrong,
    Right,
}

fn headway(case: &impl Case, run: &Run) -> Headway {
    match case.grade(run) {
        Grade::Right => Headway::Right,
        Grade::Wrong(_) => Headway::Wrong,
        _ if run.has_misread() => Headway::Misread,
        _ => Headway::Unanswered,
    }
}

impl<'a> Subject<'a> {
    pub fn new(
        program: &'a Result<Box<dyn Runnable>, NotRunnable>,
        control: &'a SolveControl,
        parallel: Option<&'a dyn Runner>,
        on_run: &'a (dyn Fn() + Sync),
    ) -> Self {
        let (habits, half_input, prompts, notes) = Default::default();
        Subject {
            program,
            control,
            parallel,
            on_run,
            habits,
            half_input,
            prompts,
            asks_for_more: false,
            notes,
        }
    }

    fn run_on(&self, input: &RunInput) -> Result<RunOutput, Message> {
        let program = self.program.as_ref().map_err(why_not_runnable)?;
        if self.control.is_cancelled() {
            return Err(input::CANCELLED.into());
        }
        let output = program.run(input, self.control)?;
        (self.on_run)();
        Ok(output)
    }

    /// What a program prints before it has all its input is no answer, whatever numbers or examples it has.
    fn without_prompts(&self, run: &Run) -> Run {
        let input = RunInput { stdin: self.half_input.clone(), ..RunInput::default() };
        let prompts = || self.run_on(&input).map(|output| Run::new(input.clone(), output).printed);
        run.without_prompts(self.prompts.get_or_init(|| prompts().unwrap_or_default()))
    }

    fn run_with<C: Case>(&self, case: &C, habits: Habits) -> Attempt {
        let mut input = case.input();
        if habits.wants_other_layout {
            input.stdin = case.other_layout().unwrap_or(input.stdin);
        }
        let spare_lines = if habits.wants_spare_lines { SPARE_LINES } else { "" };
        let stdin = [habits.early_lines, &input.stdin, spare_lines].concat();
        let run = Run::new(input.clone(), self.run_on(&RunInput { stdin, ..input })?);
        if C::IS_DIALOGUE || run.has_hung() || headway(case, &run) == Headway::Right {
            return Ok(run);
        }
        let bare = self.without_prompts(&run);
        // A program that goes on without its input may print its whole answer there too.
        let is_apart = !bare.output.trim().is_empty() || denies(&run.printed);
        Ok(if is_apart && headway(case, &bare) > headway(case, &run) { bare } else { run })
    }

    /// Finds out whether a run has failed only for want of a line, and what it wanted that for.
    fn explain_ending<C: Case>(&self, case: &C, run: &mut Run) {
        let spared = || self.run_with(case, Habits { wants_spare_lines: true, ..self.habits });
        if run.overread == Overread::AtEnd {
            let goes_on = |spared: Run| spared.printed.trim_end().len() > run.printed.trim_end().len();
            let only_asks = || !C::IS_DIALOGUE && self.without_prompts(run).output.trim().is_empty();
            let is_unanswered = matches!(case.grade(run), Grade::Unanswered(_));
            if !case.grade(run).is_answer() && spared().is_ok_and(goes_on)
                || is_unanswered && !run.has_window() && only_asks()
            {
                run.overread = Overread::ForMore;
            }
        } else if !run.has_ended_harmlessly()
            && !self.habits.wants_spare_lines
            && case.grade(run).is_answer()
            && spared().is_ok_and(|spared| spared.has_ended_harmlessly())
        {
            run.overread = Overread::AtEnd;
        }
    }

    /// One more run, with the habits that [`Subject::run_all`] has found.
    pub fn run(&self, case: &impl Case) -> Attempt {
        let mut run = self.run_with(case, self.habits)?;
        match self.asks_for_more {
            true => run.overread = Overread::ForMore,
            false => self.explain_ending(case, &mut run),
        }
        Ok(run)
    }

    /// Tries the other layout too, unless the run has shown that the program understands this one.
    /// It gives the better run, and whether that settles the matter.
    fn choose_layout(&mut self, case: &impl Case, run: Run) -> (Run, bool) {
        let reached = headway(case, &run);
        if reached == Headway::Right || case.other_layout().is_none() {
            return (run, true);
        } else if run.has_hung() {
            return (run, false);
        }
        let habits = Habits { wants_other_layout: true, ..self.habits };
        let Ok(other) = self.run_with(case, habits) else { return (run, true) };
        let other_reached = headway(case, &other);
        if other_reached > reached {
            self.habits = habits;
            return (other, true);
        }
        (run, other_reached < reached || other.has_hung())
    }

    /// Runs the cases one by one, until they have shown the program's habits. It gives their runs, and
    /// whether the program is given up.
    fn scout<C: Case>(&mut self, cases: &[&C]) -> (Vec<Run>, bool) {
        let (mut runs, mut hangs, mut is_layout_known) = (Vec::new(), 0, false);
        for &case in cases {
            let Ok(mut run) = self.run_with(case, self.habits) else { break };
            if !is_layout_known {
                (run, is_layout_known) = self.choose_layout(case, run);
            }
            if !run.has_hung() {
                self.explain_ending(case, &mut run);
            } else if hangs == 0 && case.grade(&run).is_answer() {
                self.explain_ending(case, &mut run);
                self.habits.wants_spare_lines = !run.has_hung();
                // The run with spare lines has had its time limit too.
                hangs += usize::from(run.has_hung());
            }
            hangs += usize::from(run.has_hung());
            runs.push(run);
            if runs.iter().all(Run::has_hung) {
                if hangs >= MOST_HANGS {
                    return (runs, true);
                }
            } else if is_layout_known {
                break;
            }
        }
        (runs, false)
    }

    /// Whether a program that has answered nothing gets further with more input. Many languages let
    /// it go on with a 0 or a null when there is none, so that its error says nothing of the cause.
    fn needs_more_input(&self, case: &impl Case, run: &Run) -> bool {
        let state = |run: &Run| (case.grade(run).is_answer(), run.has_ended_harmlessly());
        let state_with = |wants_spare_lines| {
            self.run_with(case, Habits { wants_spare_lines, ..self.habits }).ok().map(|run| state(&run))
        };
        let plain = Some(state(run));
        // The second plain run rules out a program that only has luck.
        !run.has_hung()
            && run.overread == Overread::Never
            && state_with(true) > plain
            && state_with(false) == plain
    }

    /// Whether a program that is never right is so once some questions have been answered first.
    fn asks_first(&self, case: &impl Case, run: &Run) -> bool {
        let is_right = |habits| self.run_with(case, habits).is_ok_and(|run| case.grade(&run) == Grade::Right);
        let is_right_after = |early_lines| is_right(Habits { early_lines, ..Habits::default() });
        !run.has_hung() && EARLY_LINES.into_iter().any(is_right_after) && !is_right(self.habits)
    }

    /// An attempt for each case. A hang fails its own group, whose later cases are not run. `scouts`
    /// are the numbers of a few unlike groups, whose first cases cannot be passed by silence.
    pub fn run_all<C: Case>(&mut self, groups: &[&[C]], scouts: &[usize]) -> Vec<Vec<Attempt>> {
        let firsts: Vec<&C> = scouts.iter().map(|&group| &groups[group][0]).collect();
        let spread = groups[0][0].other_layout().unwrap_or_else(|| groups[0][0].input().stdin);
        self.half_input = spread.split_inclusive('\n').take(spread.lines().count() / 2).collect();
        let (scouted, is_given_up) = self.scout(&firsts);
        let done: Vec<OnceLock<Vec<Attempt>>> = groups.iter().map(|_| OnceLock::new()).collect();
        let work = |group: usize| {
            let known = scouts.iter().zip(&scouted).filter(|(scout, _)| **scout == group);
            let mut attempts: Vec<Attempt> = known.map(|(_, run)| Ok(run.clone())).take(1).collect();
            for case in &groups[group][attempts.len()..] {
                let is_spared = is_given_up || attempts.iter().any(has_hung);
                attempts.push(if is_spared { Err(msg!(text::NOT_RUN)) } else { self.run(case) });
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
        let grades =
            || runs().filter(|(case, _)| !case.is_passed_by_silence()).map(|(case, run)| case.grade(run));
        let has_answer = grades().any(|grade| grade.is_answer());
        let is_ever_right = grades().any(|grade| grade == Grade::Right);
        let first = firsts.first().copied().zip(scouted.first());
        let asks_first = !is_ever_right && first.is_some_and(|(case, run)| self.asks_first(case, run));
        self.asks_for_more =
            asks_first || !has_answer && first.is_some_and(|(case, run)| self.needs_more_input(case, run));
        let has_window = !asks_first && runs().any(|(_, run)| run.has_worked_in_window());
        let drawing = runs().find_map(|(_, run)| run.drawing()).cloned();
        self.notes = Notes { has_window, has_answer, drawing };
        if self.asks_for_more {
            attempts.iter_mut().flatten().flatten().for_each(|run| run.overread = Overread::ForMore);
        }
        attempts
    }
}

pub fn has_hung(attempt: &Attempt) -> bool {
    attempt.as_ref().is_ok_and(Run::has_hung)
}
