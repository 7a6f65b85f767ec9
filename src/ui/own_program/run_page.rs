//! The page that waits for a program, and then shows its answer. Closing it stops the program.

use super::run_result::{self, AwaitedRunResult, RunResult};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::pt;
use crate::host::{Jobs, Millis, Program, RunningJob};
use crate::judge::{Assignment, ClassResults, JudgePath, Unrun};
use crate::msg;
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::store::settings::Settings;
use crate::text::{Message, own_program, ui};
use crate::ui::answers::{ChecksPage, Control, Playback, program_buttons, title_well};
use crate::ui::command::ProgramCommand;
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::{Input, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Stop,
    ToggleAccount,
    Playback(Control),
}

enum Stage {
    Running(AwaitedRunResult),
    Checking(RunningJob<Result<ClassResults, Message>>),
    /// By the pupil, or by a fault that is not the program's.
    Stopped(Message),
    Ended(Box<RunResult>),
}

pub struct RunPage {
    puzzle: PuzzleKind,
    program: Program,
    /// Whether the open level was unfit, so that the assignment's sample has taken its place.
    is_on_sample: bool,
    since: Millis,
    stage: Stage,
}

/// A picture, a few words and what there is to do, in place of the board.
fn notice<'a>(badge: Icon, words: Message, extras: Vec<View<'a, Action>>) -> View<'a, Action> {
    let words = row![space(), paragraph(words).width(280), space()].height(112);
    well(
        NIGHT,
        pt(12, 4),
        column![8 => space(), icon(badge, 3), words, padded(40, 0, column_of(8, extras)), space()],
    )
}

impl RunPage {
    pub fn on_level(puzzle: PuzzleKind, program: Program, level: Level, jobs: Jobs, now: Millis) -> RunPage {
        let stage = Stage::Running(run_result::start(puzzle, program.clone(), level, None, jobs));
        RunPage { puzzle, program, is_on_sample: false, since: now, stage }
    }

    pub fn checking(puzzle: PuzzleKind, program: Program, jobs: Jobs, now: Millis) -> RunPage {
        let job =
            JudgePath { puzzle, step: None, path: program.path.clone(), class: None, handed_out: Vec::new() };
        RunPage { puzzle, program, is_on_sample: false, since: now, stage: Stage::Checking(jobs.start(job)) }
    }

    /// The open game stays as it is. `reason` says why no program can be given its level.
    fn run_on_sample(&mut self, reason: Message, jobs: Jobs) {
        let why = Message::from(own_program::UNFIT).then(reason);
        self.stage = match with_puzzle!(self.puzzle, P => P::parse_level(&P::sample_level())) {
            Ok(level) if !self.is_on_sample => {
                Stage::Running(run_result::start(self.puzzle, self.program.clone(), level, Some(why), jobs))
            }
            _ => Stage::Stopped(why),
        };
        self.is_on_sample = true;
    }

    /// The answer, while it is in view.
    fn playback(&mut self) -> Option<&mut Playback> {
        match &mut self.stage {
            Stage::Ended(result) if !result.shows_account => result.playback.as_mut(),
            _ => None,
        }
    }

    fn show_checks(&mut self, results: Result<ClassResults, Message>, cx: &mut Context<Self>) {
        self.stage = Stage::Stopped(own_program::STOPPED.into());
        match results.map(|results| results.pupils.into_iter().next()) {
            Ok(Some(pupil)) => {
                cx.close();
                cx.open(ChecksPage::new(pupil.report, cx.frame.lang).of_own_program());
            }
            Ok(None) => {}
            Err(cause) => self.stage = Stage::Stopped(cause),
        }
    }
}

impl Page for RunPage {
    type Action = Action;
    type Choice = ();
    type Reads = Settings;

    const LAYER: Layer = Layer::Sheet;
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: &Settings, frame: &FrameInfo) -> View<'a, Action> {
        let switch = match &self.stage {
            Stage::Ended(result) if result.playback.is_none() => None,
            Stage::Ended(result) if result.shows_account => {
                Some(Button::new(Action::ToggleAccount, Icon::Play, own_program::WATCH_IT))
            }
            Stage::Ended(_) => Some(Button::new(Action::ToggleAccount, Icon::File, own_program::ITS_OUTPUT)),
            _ => None,
        };
        let tiles = |all: Vec<Button<Action>>| {
            row_of(0, all.into_iter().map(|button| button.view().width(140).wide()))
        };
        let other = Button::command(ProgramCommand::Choose, Icon::Folder, own_program::OTHER_FILE).quiet();
        let panel = column![
            title_well(Message::text(&*self.program.name)),
            tiles(
                program_buttons()
                    .into_iter()
                    .chain(switch.map(|switch| switch.tip(own_program::OUTPUT_TIP)))
                    .collect()
            ),
            self.playback().map(|playback| playback.controls(Action::Playback)),
            space(),
            tiles(vec![other, Button::close(Icon::Left, ui::BACK_TO_GAME).quiet()]),
        ];
        let line = column![self.playback().map(|playback| playback.line())];
        let stop = Button::new(Action::Stop, Icon::Stop, ui::STOP).view();
        let seconds = (frame.now - self.since) / 1000;
        let board = match &mut self.stage {
            Stage::Running(_) => notice(Icon::Hourglass, msg!(own_program::RUNNING, seconds), vec![stop]),
            Stage::Checking(job) => notice(
                Icon::Hourglass,
                msg!(own_program::CHECKING, seconds),
                vec![progress_bar(job.permille()), stop],
            ),
            Stage::Stopped(cause) => notice(Icon::Stop, cause.clone(), Vec::new()),
            Stage::Ended(result) => match &mut **result {
                RunResult { playback: Some(playback), shows_account: false, .. } => playback.board(),
                RunResult { account, .. } => document(0, account),
            },
        };
        stage(&frame.layout, board, line, panel)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, &mut self.stage) {
            (Action::Stop, _) => self.stage = Stage::Stopped(own_program::STOPPED.into()),
            (Action::ToggleAccount, Stage::Ended(result)) => {
                result.shows_account ^= result.playback.is_some()
            }
            (Action::ToggleAccount, _) => {}
            (Action::Playback(control), _) => {
                if let Some(playback) = self.playback() {
                    playback.act(control, cx.frame.now, cx.outbox);
                }
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        match Control::of(input) {
            Some(control) if self.playback().is_some() => self.act(Action::Playback(control), cx),
            _ if matches!(input, Input::Text('o' | 'O')) => self.act(Action::ToggleAccount, cx),
            _ if input.key() == Some(Key::Ctrl('o')) => cx.outbox.run(ProgramCommand::Choose),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        match &mut self.stage {
            Stage::Running(awaited) => match awaited(cx.frame.now) {
                Some(Ok(result)) => self.stage = Stage::Ended(Box::new(result)),
                Some(Err(Unrun::Unfit(reason))) => self.run_on_sample(reason, cx.jobs),
                Some(Err(Unrun::Failed(cause))) => self.stage = Stage::Stopped(cause),
                None => {}
            },
            Stage::Checking(job) => {
                if let Some(results) = job.poll() {
                    self.show_checks(results.unwrap_or_else(|failure| Err(failure.into())), cx);
                }
            }
            _ => {
                if let Some(playback) = self.playback() {
                    playback.update(cx.reads.speed, cx.frame.now, cx.outbox);
                }
            }
        }
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        match &self.stage {
            Stage::Running(_) | Stage::Checking(_) => Some(frame.next_beat(PROGRESS_TIME)),
            Stage::Ended(result) if !result.shows_account => result.playback.as_ref()?.deadline(frame),
            _ => None,
        }
    }

    fn status(&self) -> Message {
        Message::from(match &self.stage {
            Stage::Running(_) | Stage::Checking(_) => own_program::WAITING_KEYS,
            Stage::Ended(_) if self.is_on_sample => own_program::SAMPLE_USED,
            _ => own_program::AFTER_RUN_KEYS,
        })
    }
}
