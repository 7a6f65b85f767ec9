//! Finding out how a program reads its input.
//!
//! Pupils do it in their own ways, and no language says how. So the same case is given in another
//! layout or with lines to spare, and what comes of it is compared.

use super::launcher::{Attempt, Launcher, has_hung};
use super::prompts::{Prompts, shared_length};
use crate::host::RunInput;
use crate::judge::case::{Case, Grade, Headway, headway};
use crate::judge::run::{Overread, Run};

/// A program that has never ended is given up after so many time limits.
const MOST_HANGS: usize = 3;
/// Answers to whatever else a program may ask: a number, "again?", or a key. Each comes often enough
/// to meet that question in a round of up to three lines.
const SPARE_LINES: &str = "1\n1\n1\n1\n0\n0\n0\nn\nn\nn\nN\nN\nN\nq\nq\nq\n\n\n\n";
/// Answers to one or two questions that come before the input, such as a name or a menu.
const EARLY_LINES: [&str; 2] = ["1\n", "1\n1\n"];

/// How a program wants its input.
#[derive(Clone, Copy, Default)]
struct Habits {
    wants_other_layout: bool,
    /// It would wait or ask for ever at the end.
    wants_spare_lines: bool,
    early_lines: &'static str,
}

/// Runs a program by the habits that it has shown so far.
pub struct Trials<'a> {
    launcher: Launcher<'a>,
    pub prompts: Prompts<'a>,
    habits: Habits,
}

impl<'a> Trials<'a> {
    pub fn new(launcher: Launcher<'a>) -> Self {
        Trials { launcher, prompts: Prompts::new(launcher), habits: Habits::default() }
    }

    pub fn run(&self, case: &impl Case) -> Attempt {
        self.run_with(case, self.habits)
    }

    fn run_with(&self, case: &impl Case, habits: Habits) -> Attempt {
        let mut input = case.input();
        if habits.wants_other_layout {
            input.stdin = case.other_layout().unwrap_or(input.stdin);
        }
        let spare_lines = if habits.wants_spare_lines { SPARE_LINES } else { "" };
        let stdin = [habits.early_lines, &input.stdin, spare_lines].concat();
        let output = self.launcher.run(&RunInput { stdin, ..input.clone() })?;
        Ok(self.prompts.narrow_to_answer(case, Run::new(input, output)))
    }

    fn run_spared(&self, case: &impl Case) -> Attempt {
        self.run_with(case, Habits { wants_spare_lines: true, ..self.habits })
    }

    /// Finds out whether a run has failed only for want of a line, and what it wanted that for.
    pub fn explain_ending(&self, case: &impl Case, run: &mut Run) {
        if run.overread == Overread::AtEnd {
            let goes_on = |spared: Run| spared.printed.trim_end().len() > run.printed.trim_end().len();
            if !case.grade(run).is_answer()
                && (self.prompts.has_only_asked(case, run) || self.run_spared(case).is_ok_and(goes_on))
            {
                run.overread = Overread::ForMore;
            }
        } else if !run.has_ended_harmlessly()
            && !self.habits.wants_spare_lines
            && case.grade(run).is_answer()
            && self.run_spared(case).is_ok_and(|spared| self.has_only_waited(case, run, &spared))
        {
            run.overread = Overread::AtEnd;
        }
    }

    /// Whether spare lines have let the program end, and its answer came before it read them.
    fn has_only_waited(&self, case: &impl Case, run: &Run, spared: &Run) -> bool {
        if !spared.has_ended_harmlessly() {
            return false;
        }
        let before = run.printed[..shared_length(&run.printed, &spared.printed)].to_owned();
        let before = self.prompts.narrow_to_answer(case, spared.with_output(before));
        headway(case, &before) >= headway(case, spared)
    }

    /// Tries the other layout too, unless the run has shown that the program understands this one.
    /// It gives the better run, and whether that settles the matter.
    fn choose_layout<C: Case>(&mut self, case: &C, run: Run) -> (Run, bool) {
        let reached = headway(case, &run);
        if reached == Headway::Right || case.other_layout().is_none() {
            return (run, true);
        } else if run.has_hung() {
            return (run, false);
        }
        let habits = Habits { wants_other_layout: true, ..self.habits };
        let Ok(other) = self.run_with(case, habits) else { return (run, true) };
        let other_reached = headway(case, &other);
        if other_reached > reached && (!C::IS_STEP || other_reached >= Headway::Wrong) {
            self.habits = habits;
            return (other, true);
        }
        (run, other_reached < reached || other.has_hung())
    }

    /// Runs the cases one by one, until they have shown the program's habits. It gives their runs, and
    /// whether the program is given up.
    pub fn scout<C: Case>(&mut self, cases: &[&C]) -> (Vec<Run>, bool) {
        let mut runs = Vec::new();
        let mut hangs = 0;
        let mut is_layout_known = false;
        for &case in cases {
            let Ok(mut run) = self.run(case) else { break };
            if !is_layout_known {
                (run, is_layout_known) = self.choose_layout(case, run);
            }
            if hangs == 0 && run.has_reached_limit() && case.grade(&run).is_answer() {
                match self.run_spared(case) {
                    Ok(spared)
                        if !spared.has_reached_limit() && self.has_only_waited(case, &run, &spared) =>
                    {
                        run = spared;
                        self.habits.wants_spare_lines = true;
                    }
                    spared => hangs += usize::from(has_hung(&spared)),
                }
            }
            match run.has_hung() {
                true => hangs += 1,
                false => self.explain_ending(case, &mut run),
            }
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

    /// Whether a program that is never right gets further with more input. Many languages let it go
    /// on with a 0 or a null when there is none, so that its error says nothing of the cause.
    pub fn asks_afterwards(&self, case: &impl Case, run: &Run) -> bool {
        let state = |run: &Run| (headway(case, run).max(Headway::Unanswered), run.has_ended_harmlessly());
        let state_of = |attempt: Attempt| attempt.ok().map(|run| state(&run));
        let plain = Some(state(run));
        // The second plain run rules out a program that only has luck.
        run.overread == Overread::Never
            && state_of(self.run_spared(case)) > plain
            && state_of(self.run(case)) == plain
    }

    /// Whether a program that is never right is so once some questions have been answered first.
    pub fn asks_first<C: Case>(&self, cases: &[&C]) -> bool {
        // The answer to one case may stand in the program's own example.
        let cases = &cases[..cases.len().min(if C::IS_DIALOGUE { 1 } else { 2 })];
        let is_right = |habits| {
            cases
                .iter()
                .all(|&case| self.run_with(case, habits).is_ok_and(|run| case.grade(&run) == Grade::Right))
        };
        EARLY_LINES.into_iter().any(|early_lines| is_right(Habits { early_lines, ..Habits::default() }))
            && !is_right(self.habits)
    }
}
