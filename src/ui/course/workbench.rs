//! All that a step's page holds, and what comes of running and checking its code.

use super::action::Pane;
use super::run_player::RunPlayer;
use crate::course::{Step, stars_for};
use crate::game::HelpBan;
use crate::game::records::Record;
use crate::host::{Jobs, Millis, RunningJob};
use crate::judge::steps::{
    self, CheckCode, CodeRun, Goal, Outcome, RecordLines, StartPython, Trial, TryCode,
};
use crate::judge::{ProgramReport, Scene, feedback};
use crate::msg;
use crate::render::statement::Block;
use crate::store::code::{Best, Code, CodeChange};
use crate::store::settings::Speed;
use crate::text::{Message, course};
use crate::ui::answers::Control;
use crate::ui::code::CodeEditor;
use crate::ui::kit::TextField;
use crate::ui::outbox::{AppAction, CodePlace, Outbox, Sound};
use crate::ui::play::Celebration;
use std::path::PathBuf;

const LONGEST_TYPED_LINE: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Good,
    Bad,
}

/// What the coach says under the code.
pub(super) struct Advice {
    pub tone: Tone,
    pub words: Message,
    /// The line that it is about.
    pub line: Option<usize>,
}

impl Advice {
    pub fn new(tone: Tone, words: impl Into<Message>) -> Advice {
        Advice { tone, words: words.into(), line: None }
    }
}

/// A file that the code was saved as, or came from. The pupil's own editor may change it.
pub(super) struct LinkedFile {
    pub path: PathBuf,
    /// What it held when it was last looked at.
    pub text: String,
}

pub struct Workbench {
    pub(super) step: Step,
    pub(super) place: CodePlace,
    /// A test has neither hints nor advice. Homework has both.
    pub(super) is_test: bool,
    pub(super) editor: CodeEditor,
    /// As it is stored.
    pub(super) code: Code,
    /// What the editor held at its last change.
    text: String,
    pub(super) stars: u8,
    pub(super) statement: Vec<Block>,
    /// The board before any run.
    pub(super) example: Scene,
    pub(super) pane: Pane,
    pub(super) advice: Option<Advice>,
    /// The example's input, or that of the check to mend, with what is expected for it.
    pub(super) case: (String, Option<Message>),
    /// Whether the pupil types the input instead.
    pub(super) types_input: bool,
    pub(super) typed_line: TextField,
    /// Whether the keys are the editor's, and not that line's. On a phone its keyboard is up.
    pub(super) is_editing: bool,
    /// The latest run, until the code changes.
    pub(super) run: Option<CodeRun>,
    /// It stays on the board after that.
    pub(super) player: Option<RunPlayer>,
    /// With what the player is to do once it has the run.
    trial: Option<(RunningJob<Result<Trial, Message>>, Control)>,
    lines: Option<RunningJob<Result<String, Message>>>,
    /// A step that waits for those lines.
    wanted_step: Option<Control>,
    /// With the code that it checks.
    pub(super) check: Option<(RunningJob<Result<ProgramReport, Message>>, String)>,
    pub(super) report: Option<ProgramReport>,
    /// Whether the report is told once the board has played the run.
    pub(super) is_report_due: bool,
    /// Whether the run only illustrates the checks' verdict, whose words stay.
    is_showing_check: bool,
    was_over: bool,
    pub(super) python: Option<RunningJob<Result<(), Message>>>,
    pub(super) file: Option<LinkedFile>,
    pub(super) celebration: Celebration,
}

impl Workbench {
    /// `first_text` is for a step that the pupil has not begun.
    pub fn new(
        step: Step,
        place: CodePlace,
        code: Code,
        first_text: &str,
        stars: u8,
        jobs: Jobs,
    ) -> Workbench {
        let editor = CodeEditor::new(code.text.as_deref().unwrap_or(first_text), &code.earlier);
        let mut bench = Workbench {
            text: editor.text(),
            editor,
            place,
            is_test: false,
            code,
            stars,
            statement: Vec::new(),
            example: steps::example_scene(&step),
            pane: Pane::Task,
            advice: None,
            case: (String::new(), None),
            types_input: steps::is_played(&step),
            typed_line: TextField::new(LONGEST_TYPED_LINE),
            is_editing: false,
            run: None,
            player: None,
            trial: None,
            lines: None,
            wanted_step: None,
            check: None,
            report: None,
            is_report_due: false,
            is_showing_check: false,
            was_over: false,
            python: Some(jobs.start(StartPython)),
            file: None,
            celebration: Celebration::None,
            step,
        };
        bench.turn_to_example();
        bench.renew_statement();
        bench
    }

    pub fn under(self, ban: Option<HelpBan>) -> Workbench {
        Workbench { is_test: ban == Some(HelpBan::TestMode), ..self }
    }

    fn turn_to_example(&mut self) {
        self.case = (self.step.example().input.clone(), None);
        self.types_input = steps::is_played(&self.step);
    }

    /// The hints that have been shown stay under it.
    pub(super) fn renew_statement(&mut self) {
        self.statement = steps::statement_of(&self.step).blocks;
        for hint in self.step.hints.iter().take(self.code.hints) {
            self.statement.extend([Block::Heading(course::HINT), Block::Text(hint.clone())]);
        }
    }

    pub(super) fn change(&mut self, change: CodeChange, outbox: &mut Outbox) {
        self.code.change(change.clone());
        outbox.ask(AppAction::ChangeCode(self.place.clone(), change));
    }

    /// Stores the code if the editor has changed it. What was found out about it then no longer holds.
    pub(super) fn note_edit(&mut self, outbox: &mut Outbox) {
        let after = self.editor.text();
        if after == self.text {
            return;
        }
        let before = std::mem::replace(&mut self.text, after.clone());
        self.change(CodeChange::Edited { before, after }, outbox);
        self.stop();
        self.run = None;
        self.report = None;
        self.advice.take_if(|advice| advice.tone == Tone::Good);
        self.advice.iter_mut().for_each(|advice| advice.line = None);
    }

    /// Undo brings the old code back, also in a later sitting.
    pub(super) fn replace_code(&mut self, text: &str, outbox: &mut Outbox) -> bool {
        let fits = self.editor.set(text, outbox);
        if self.editor.text() != self.text {
            self.change(CodeChange::SetAside, outbox);
            self.note_edit(outbox);
        }
        fits
    }

    pub(super) fn is_running(&self) -> bool {
        self.trial.is_some() || self.wanted_step.is_some()
    }

    /// The player, unless the code has changed since its run.
    pub(super) fn fresh_player(&self) -> Option<&RunPlayer> {
        self.run.as_ref().and(self.player.as_ref())
    }

    /// Whether the program waits for a line, or is being given the last one.
    pub(super) fn is_asking(&self) -> bool {
        self.fresh_player().is_some_and(|player| player.outcome == Outcome::Waiting && player.is_over())
    }

    pub(super) fn stop(&mut self) {
        if self.trial.take().is_some() {
            self.run = None;
        }
        self.lines = None;
        self.wanted_step = None;
        self.check = None;
        self.is_report_due = false;
        if let Some(player) = self.player.as_mut().filter(|player| player.is_playing()) {
            player.act(Control::Play, 0);
        }
    }

    /// `then` is what the player does with the run.
    pub(super) fn start_run(&mut self, then: Control, jobs: Jobs) {
        self.stop();
        self.advice = None;
        self.is_showing_check = false;
        let input = if self.types_input { String::new() } else { self.case.0.clone() };
        let run =
            CodeRun { code: self.text.clone(), input, may_wait: self.types_input, seed: jobs.short_seed() };
        self.try_run(run, then, jobs);
    }

    fn try_run(&mut self, run: CodeRun, then: Control, jobs: Jobs) {
        self.trial = Some((
            jobs.start(TryCode {
                step: self.step.files.clone(),
                gives_advice: !self.is_test,
                run: run.clone(),
            }),
            then,
        ));
        self.run = Some(run);
        self.lines = None;
        self.pane = Pane::Board;
    }

    /// Makes the run again with one more line, or with the end of the input. So a line that is typed before
    /// the program has caught up is not lost.
    pub(super) fn answer(&mut self, has_line: bool, jobs: Jobs) {
        let Some(mut run) = self.run.clone() else { return };
        run.may_wait = has_line;
        if has_line {
            run.input += &(self.typed_line.text() + "\n");
            self.typed_line.set("");
        }
        self.try_run(run, Control::End, jobs);
    }

    pub(super) fn control(&mut self, control: Control, now: Millis, jobs: Jobs) {
        self.pane = Pane::Board;
        let is_step = matches!(control, Control::Step | Control::StepBack);
        match (&self.run, &mut self.player) {
            _ if self.trial.is_some() => self.wanted_step = is_step.then_some(control),
            (Some(run), Some(player)) if is_step && !player.has_each_line => {
                self.lines.get_or_insert_with(|| jobs.start(RecordLines(run.clone())));
                self.wanted_step = Some(control);
            }
            (Some(_), Some(player)) => player.act(control, now),
            _ => {
                let first = match control {
                    Control::Step => Control::Again,
                    Control::StepBack => Control::End,
                    other => other,
                };
                self.start_run(first, jobs);
                self.wanted_step = is_step.then_some(control);
            }
        }
    }

    pub(super) fn start_check(&mut self, jobs: Jobs) {
        let code = self.text.clone();
        self.check = Some((
            jobs.start(CheckCode {
                step: self.step.files.clone(),
                gives_advice: !self.is_test,
                code: code.clone(),
            }),
            code,
        ));
    }

    fn take_trial(&mut self, trial: Trial, then: Control, now: Millis, jobs: Jobs) {
        let Some(run) = self.run.clone() else { return };
        // A right run is checked at once, so that a beginner needs only one button.
        let is_checked = trial.outcome == Outcome::Right && !self.types_input && !self.is_showing_check;
        let watched = self.player.as_ref().and_then(RunPlayer::watched).map(str::to_owned);
        let is_game = steps::is_played(&self.step);
        let then = match (then, &trial.outcome) {
            (Control::Play, Outcome::Waiting) => Control::End,
            (Control::Play, _) if is_game => Control::End,
            // The typed lines have given a level, and now comes its answer.
            (Control::End, Outcome::Right | Outcome::Wrong(..))
                if self.types_input && !is_game && self.wanted_step.is_none() =>
            {
                Control::Play
            }
            _ => then,
        };
        let player =
            self.player.insert(RunPlayer::new(trial, Goal::of_any_input(&self.step, &run.input), watched));
        player.act(then, now);
        self.was_over = false;
        // Most runs are not stepped through, and a wrong one is.
        let needs_lines = matches!(player.outcome, Outcome::Wrong(..)) || player.watched().is_some();
        if needs_lines || self.wanted_step.is_some() {
            self.lines = Some(jobs.start(RecordLines(run)));
        }
        if is_checked && self.report.is_none() {
            self.start_check(jobs);
        }
        self.is_report_due = is_checked && self.report.is_some();
    }

    fn tell_outcome(&mut self, outcome: Outcome, outbox: &mut Outbox) {
        let advice = match outcome {
            Outcome::Wrong(_, line) if self.is_showing_check => {
                return self.advice.iter_mut().for_each(|advice| advice.line = line);
            }
            _ if self.is_showing_check => return,
            Outcome::Waiting => {
                self.is_editing = false;
                Advice::new(Tone::Plain, course::WAITING_FOR_LINE)
            }
            Outcome::Ended => Advice::new(Tone::Plain, course::ENDED),
            Outcome::Right => Advice::new(Tone::Good, course::RIGHT_HERE),
            Outcome::Wrong(words, line) => {
                outbox.sound(Sound::Refuse);
                Advice { tone: Tone::Bad, words, line }
            }
        };
        self.advice = Some(advice);
    }

    /// The marks count at once, whether or not the pupil waits to be told.
    fn take_report(&mut self, report: ProgramReport, text: String, outbox: &mut Outbox) {
        if let Some((passed, total)) = report.score() {
            self.change(CodeChange::Checked(Best { text, passed, total }), outbox);
        }
        if let (true, CodePlace::Course(key)) = (report.is_sound(), &self.place) {
            outbox.ask(AppAction::AddRecord(key.record_id(), Record::of_win(0, Some(stars_for(&self.code)))));
        }
        self.report = Some(report);
        self.is_report_due = true;
    }

    /// Plays the program on the input that the checks' verdict is about.
    fn show_check(&mut self, jobs: Jobs) {
        self.start_run(Control::Play, jobs);
        self.is_showing_check = true;
    }

    fn tell_report(&mut self, now: Millis, jobs: Jobs, outbox: &mut Outbox) {
        let Some(report) = &self.report else { return };
        if report.is_sound() {
            if matches!(self.place, CodePlace::Course(_)) {
                self.stars = self.stars.max(stars_for(&self.code));
            }
            self.turn_to_example();
            if self.run.is_none() && !self.types_input {
                self.show_check(jobs);
            }
            self.advice = Some(Advice::new(Tone::Good, course::PASSED));
            self.celebration = Celebration::Since(now);
            return outbox.sound(Sound::Win);
        }
        outbox.sound(Sound::Refuse);
        let Some(failure) = report.first_failure().cloned() else {
            return self.advice = Some(Advice::new(Tone::Bad, course::OPENS_WINDOW));
        };
        let head = feedback::score(report).then(msg!(course::FIRST_FAILURE, failure.name));
        if let Some(evidence) = failure.evidence {
            self.case = (evidence.input.stdin, Some(evidence.expected));
            self.types_input = false;
            self.show_check(jobs);
        }
        self.advice = Some(Advice::new(Tone::Bad, head.then_line(failure.detail)));
    }

    fn fail(&mut self, cause: Message) {
        self.stop();
        self.advice = Some(Advice::new(Tone::Bad, cause));
    }

    fn poll_jobs(&mut self, now: Millis, jobs: Jobs, outbox: &mut Outbox) -> Result<(), Message> {
        RunningJob::take_flat(&mut self.python).transpose()?;
        if let Some((trial, then)) = self.trial.as_mut().and_then(|(job, then)| Some((job.poll()?, *then))) {
            let trial = trial??;
            self.trial = None;
            self.take_trial(trial, then, now, jobs);
        }
        if let (Some(log), Some(player)) =
            (RunningJob::take_flat(&mut self.lines).transpose()?, &mut self.player)
        {
            player.refine(log);
            self.wanted_step.take().into_iter().for_each(|step| player.act(step, now));
        }
        if let Some((report, text)) =
            self.check.as_mut().and_then(|(job, text)| Some((job.poll()?, text.clone())))
        {
            self.check = None;
            self.take_report(report??, text, outbox);
        }
        Ok(())
    }

    /// Catches up with the clock and with its jobs.
    pub(super) fn catch_up(&mut self, speed: Speed, now: Millis, jobs: Jobs, outbox: &mut Outbox) {
        if let Err(cause) = self.poll_jobs(now, jobs, outbox) {
            self.fail(cause);
        }
        if let Some(player) = &mut self.player {
            player.update(speed, now);
        }
        let player = if self.trial.is_none() { self.fresh_player() } else { None };
        let is_shown = player.is_none_or(RunPlayer::is_over);
        if let Some(outcome) =
            player.filter(|player| player.is_over() && !self.was_over).map(|player| player.outcome.clone())
        {
            self.was_over = true;
            self.tell_outcome(outcome, outbox);
        }
        if is_shown && std::mem::take(&mut self.is_report_due) {
            self.tell_report(now, jobs, outbox);
        }
    }
}
