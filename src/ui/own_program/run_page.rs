//! The page that waits for a program, and then shows its answer. Closing it stops the program.

use super::outcome::{self, AwaitedOutcome, Outcome};
use crate::game::help::{HelpRule, board_of_text};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE};
use crate::host::{Millis, Program, RunningJob};
use crate::judge::{Assignment, ClassResults, JudgePath, Unrun};
use crate::msg;
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::store::Profile;
use crate::text::{Message, own_program as text, ui as ui_text};
use crate::ui::answers::{ChecksPage, Control, Playback, draw_side_panel, program_buttons};
use crate::ui::command::{ProgramCommand, UiCommand};
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, Ui, draw_progress, draw_well};
use crate::ui::{Input, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Command(UiCommand),
    Stop,
    ToggleAccount,
    Scroll(bool),
    Playback(Control),
}

enum Stage {
    Running(AwaitedOutcome),
    Checking(RunningJob<Result<ClassResults, Message>>),
    /// By the pupil, or by a fault that is not the program's.
    Stopped(Message),
    Ended(Box<Outcome>),
}

pub struct RunPage {
    puzzle: PuzzleKind,
    program: Program,
    /// Whether the open level was unfit, so that the assignment's sample has taken its place.
    is_on_sample: bool,
    since: Millis,
    stage: Stage,
}

/// Whether the level has the board of a task or an exercise that is still unsolved.
fn is_guarded(puzzle: PuzzleKind, level: &str, rule: &HelpRule) -> bool {
    rule.guards(|| board_of_text(puzzle, level))
}

impl RunPage {
    pub fn on_level(puzzle: PuzzleKind, program: Program, level: Level, cx: &PageContext) -> RunPage {
        let stage = Stage::Running(outcome::start(puzzle, program.clone(), level, None, cx.host));
        RunPage { puzzle, program, is_on_sample: false, since: cx.frame.now, stage }
    }

    pub fn checking(puzzle: PuzzleKind, program: Program, cx: &PageContext) -> RunPage {
        let stage = Stage::Checking(cx.host.start(JudgePath {
            puzzle,
            path: program.path.clone(),
            class: None,
            handed_out: Vec::new(),
        }));
        RunPage { puzzle, program, is_on_sample: false, since: cx.frame.now, stage }
    }

    /// The open game stays as it is. `reason` says why no program can be given its level.
    fn run_on_sample(&mut self, reason: Message, cx: &PageContext) {
        let why = Message::from(text::UNFIT).then(reason);
        let sample = with_puzzle!(self.puzzle, P => P::sample_level());
        let may_run = !self.is_on_sample && !is_guarded(self.puzzle, &sample, &cx.profile.help());
        self.is_on_sample = true;
        self.stage = match with_puzzle!(self.puzzle, P => P::parse_level(&sample)) {
            Ok(level) if may_run => {
                Stage::Running(outcome::start(self.puzzle, self.program.clone(), level, Some(why), cx.host))
            }
            _ => Stage::Stopped(why),
        };
    }

    fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Running(_) | Stage::Checking(_))
    }

    fn outcome(&mut self) -> Option<&mut Outcome> {
        if let Stage::Ended(outcome) = &mut self.stage { Some(outcome) } else { None }
    }

    /// The answer, while it is in view.
    fn playback(&mut self) -> Option<&mut Playback> {
        self.outcome().filter(|outcome| !outcome.shows_account)?.playback.as_mut()
    }

    fn show_checks(&mut self, reports: Result<ClassResults, Message>, cx: &mut PageContext) {
        match reports.map(|results| results.pupils.into_iter().next().map(|pupil| pupil.report)) {
            Ok(Some(mut report)) => {
                let rule = cx.profile.help();
                for check in &mut report.checks {
                    check.evidence.take_if(|evidence| is_guarded(self.puzzle, &evidence.replay.level, &rule));
                }
                self.stage = Stage::Stopped(text::STOPPED.into());
                cx.close();
                cx.push(ChecksPage::new(report).of_own_program());
            }
            other => self.stage = Stage::Stopped(other.err().unwrap_or_else(|| text::STOPPED.into())),
        }
    }

    /// A picture, a few words and the one thing to do, in place of the board.
    fn draw_notice(&self, ui: &mut Ui<Action>, area: Rect) {
        let stop = || Button::new(Action::Stop, Icon::Stop, ui_text::STOP);
        let seconds = (ui.now - self.since) / 1000;
        let (icon, words, button) = match &self.stage {
            Stage::Running(_) => (Icon::Hourglass, msg!(text::RUNNING, seconds), Some(stop())),
            Stage::Checking(_) => (Icon::Hourglass, msg!(text::CHECKING, seconds), Some(stop())),
            Stage::Stopped(cause) => (Icon::Stop, cause.clone(), None),
            Stage::Ended(_) => return,
        };
        draw_well(ui.picture, area, NIGHT);
        let mut inside = Rect::around(area.centre(), (area.w - 24).min(400), 240);
        ui.picture.sprite_centred(inside.cut_top(4 * TILE).centre(), icon, 3);
        let words = ui.words(words);
        if Font::Normal.measure(&words) <= inside.w {
            ui.picture.label_centred(inside.cut_top(ROW), &words, Font::Normal, PAPER);
        } else {
            let height =
                ui.picture.paragraph(Rect { h: inside.h - 44, ..inside }, &words, Font::Normal, PAPER);
            inside.cut_top(height + 8);
        }
        if let Stage::Checking(job) = &self.stage {
            draw_progress(ui.picture, inside.cut_top(ROW).pad(30, 5), job.permille());
        }
        if let Some(button) = button {
            ui.button(inside.cut_top(ROW + 8).pad(90, 0), button);
        }
    }
}

impl Page for RunPage {
    type Action = Action;

    const IS_OPAQUE: bool = true;
    const GIVES_HELP: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let area = Rect { w: ui.layout.body.w - ui.layout.panel.w, ..ui.layout.body };
        let mut column = draw_side_panel(ui, Message::text(&*self.program.name));
        let back = column.cut_bottom(ROW);
        self.draw_notice(ui, area);
        if let Some(playback) = self.playback() {
            playback.draw_board(ui);
        } else if let Some(outcome) = self.outcome() {
            outcome.account.draw(ui, area, Action::Scroll);
        }
        let [run, check] = program_buttons(Action::Command);
        ui.button(column.cut_top(ROW + 6), run);
        ui.button(column.cut_top(ROW), check);
        column.cut_top(6);
        if let Some(outcome) = self.outcome().filter(|outcome| outcome.playback.is_some()) {
            let (icon, label) = match outcome.shows_account {
                true => (Icon::Play, text::WATCH_IT),
                false => (Icon::File, text::ITS_OUTPUT),
            };
            ui.button(
                column.cut_top(ROW),
                Button::new(Action::ToggleAccount, icon, label).tip(text::OUTPUT_TIP),
            );
        }
        if let Some(playback) = self.playback() {
            playback.draw_controls(ui, &mut column, Action::Playback);
        }
        let other =
            Button::new(Action::Command(ProgramCommand::Choose.into()), Icon::Folder, text::OTHER_FILE);
        ui.button(column.cut_bottom(ROW), other.emphasis(Emphasis::Quiet));
        ui.button(
            back,
            Button::new(Action::Close, Icon::Left, ui_text::BACK_TO_GAME).emphasis(Emphasis::Quiet),
        );
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Command(command) => cx.outbox.run(command),
            Action::Stop => self.stage = Stage::Stopped(text::STOPPED.into()),
            Action::ToggleAccount => {
                if let Some(outcome) = self.outcome().filter(|outcome| outcome.playback.is_some()) {
                    outcome.shows_account ^= true;
                }
            }
            Action::Scroll(down) => {
                self.outcome().into_iter().for_each(|outcome| outcome.account.bar.step(down))
            }
            Action::Playback(control) => {
                self.playback().into_iter().for_each(|playback| playback.act(control, cx))
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let action = match (&mut self.stage, Control::of(input)) {
            (Stage::Ended(_), _) if matches!(input, Input::Text('o' | 'O')) => Action::ToggleAccount,
            (Stage::Ended(outcome), _) if outcome.shows_account => return outcome.account.bar.input(input),
            (Stage::Ended(_), Some(control)) => Action::Playback(control),
            _ if input.key() == Some(Key::Ctrl('o')) => Action::Command(ProgramCommand::Choose.into()),
            _ => return false,
        };
        self.act(action, cx);
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        match &mut self.stage {
            Stage::Running(awaited) => match awaited(cx.frame.now) {
                Some(Ok(outcome)) => self.stage = Stage::Ended(Box::new(outcome)),
                Some(Err(Unrun::Unfit(reason))) => self.run_on_sample(reason, cx),
                Some(Err(Unrun::Failed(cause))) => self.stage = Stage::Stopped(cause),
                None => {}
            },
            Stage::Checking(job) => {
                if let Some(reports) = job.poll() {
                    self.show_checks(reports.unwrap_or_else(|failure| Err(failure.into())), cx);
                }
            }
            _ => self.playback().into_iter().for_each(|playback| playback.update(cx)),
        }
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        match &self.stage {
            Stage::Ended(outcome) => {
                outcome.playback.as_ref().filter(|_| !outcome.shows_account)?.deadline(frame)
            }
            _ => self.is_waiting().then(|| frame.next_beat(PROGRESS_TIME)),
        }
    }

    fn status(&self) -> Message {
        match &self.stage {
            Stage::Running(_) | Stage::Checking(_) => text::WAITING_KEYS,
            Stage::Ended(_) if self.is_on_sample => text::SAMPLE_USED,
            _ => text::AFTER_RUN_KEYS,
        }
        .into()
    }
}
