//! The page that runs a demo: its buttons, counters and speed.

use super::Demo;
use super::legend::legend;
use super::model_pane::ModelPane;
use super::schedule::{PAUSE_BEFORE_REPLAY, Rate};
use super::timeline::Timeline;
use crate::game::jobs::{Found, Solve};
use crate::game::{Depth, GamePosition, History, LevelId};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::host::{Jobs, Millis, RunningJob};
use crate::msg;
use crate::puzzles::{Direction, PuzzleState, Verdict};
use crate::text::{Message, Phrase, ui, watch};
use crate::ui::frame_info::{FRAME_TIME, FrameInfo, LONGEST_GAP};
use crate::ui::kit::*;
use crate::ui::layout::{Layout, USUAL_SIZE};
use crate::ui::page::{Context, Layer, Page};
use crate::ui::{Input, Key};

const COUNTER_WIDTH: i32 = 120;
/// The steady speeds that can be chosen in place of the schedule.
const RATES: [Rate; 8] = [1, 3, 10, 50, 250, 2_000, 20_000, 100_000];
/// One step's worth of [`Running::progress`]: a rate times milliseconds.
const STEP: u64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run,
    Step,
    StepBack,
    Again,
    Model,
    Speed { faster: bool },
}

type DemoFactory<P> = fn(&P) -> Result<Box<dyn Demo>, Message>;

#[derive(Clone, Copy)]
struct Running {
    /// The time up to which steps have been taken. It lies ahead during the pause before the replay.
    until: Millis,
    /// Towards the next step.
    progress: u64,
}

/// The solver is asked only if the algorithm ends without a solution.
enum Solver<P: PuzzleState> {
    Unasked(GamePosition<P>),
    Working(RunningJob<Found<P::Move>>),
    Solved(String),
    Failed(Message),
}

pub struct AlgorithmPage<P: PuzzleState> {
    start: P,
    level: LevelId,
    make_demo: DemoFactory<P>,
    timeline: Timeline,
    solver: Solver<P>,
    /// With none, the speed follows the schedule.
    steady_rate: Option<Rate>,
    running: Option<Running>,
    model: Option<ModelPane>,
    /// Until the player chooses, it is shown where the board leaves room.
    shows_model: Option<bool>,
}

fn new_timeline<P>(make_demo: DemoFactory<P>, start: &P, level: LevelId) -> Result<Timeline, Message> {
    let mut demo = make_demo(start)?;
    demo.set_level(level);
    Ok(Timeline::new(demo))
}

impl<P: PuzzleState> AlgorithmPage<P> {
    /// A won game leaves nothing to think about, so it is watched from its start.
    pub fn new(history: &History<P>, make_demo: DemoFactory<P>) -> Result<Self, Message> {
        let (start, sent) = match history.is_won() {
            true => (history.start().clone(), history.sent_start()),
            false => (history.position().clone(), history.sent_position()),
        };
        let level = history.level().id;
        let timeline = new_timeline(make_demo, &start, level)?;
        let solver = Solver::Unasked(sent);
        let model = ModelPane::new(P::KIND, &*timeline.demo);
        Ok(AlgorithmPage {
            start,
            level,
            make_demo,
            timeline,
            solver,
            steady_rate: None,
            running: None,
            model,
            shows_model: None,
        })
    }

    fn shows_model(&self, layout: &Layout) -> bool {
        self.shows_model.unwrap_or(!layout.is_cramped() && layout.body.w >= USUAL_SIZE.0)
    }

    fn rate(&self) -> Rate {
        self.steady_rate.unwrap_or_else(|| self.timeline.scheduled_rate())
    }

    fn change_speed(&mut self, faster: bool) {
        let now = self.rate();
        let top = self.timeline.top_rate();
        let mut rates = RATES.into_iter().map(|rate| rate.min(top));
        let next = if faster { rates.find(|&rate| rate > now) } else { rates.rfind(|&rate| rate < now) };
        self.steady_rate = next.or(Some(now));
    }

    fn step(&mut self) {
        let was_at_search_end = self.timeline.is_at_search_end();
        self.timeline.step();
        // A speed that was chosen to get through the search would make the replay a flash.
        if was_at_search_end {
            self.steady_rate = self.steady_rate.filter(|&rate| rate < self.timeline.scheduled_rate());
        }
    }

    fn consult_solver(&mut self, jobs: Jobs) {
        self.solver = match std::mem::replace(&mut self.solver, Solver::Solved(String::new())) {
            Solver::Unasked(position) => {
                Solver::Working(jobs.start(Solve::new(position, &[Depth::Brief, Depth::AnyFinish])))
            }
            Solver::Working(mut job) => match job.poll().map(|outcome| outcome.map(|found| found.verdict)) {
                None => Solver::Working(job),
                Some(Ok(Verdict::Solved { moves, .. })) => Solver::Solved(P::write_moves(&moves)),
                Some(Ok(Verdict::Impossible(reason) | Verdict::Unknown(reason))) => Solver::Failed(reason),
                Some(Err(failure)) => Solver::Failed(failure.into()),
            },
            answered => answered,
        };
        if let Solver::Solved(moves) = &self.solver {
            self.timeline.use_solvers_solution(moves);
        }
    }

    fn waits_for_solver(&self) -> bool {
        self.timeline.needs_solver() && matches!(self.solver, Solver::Working(_))
    }

    /// Takes the steps that are due, and says how it goes on.
    fn run(&mut self, running: Running, now: Millis) -> Option<Running> {
        if now < running.until {
            return Some(running);
        }
        let progress = running.progress + (now - running.until).min(LONGEST_GAP) * self.rate();
        // A slow machine falls behind rather than stop answering.
        let most = 2 * self.timeline.top_rate() * FRAME_TIME / STEP;
        for _ in 0..(progress / STEP).min(most) {
            if !self.timeline.can_step() {
                return self.waits_for_solver().then_some(Running { until: now, progress: STEP });
            }
            let was_at_search_end = self.timeline.is_at_search_end();
            self.step();
            if self.timeline.is_at_search_end() {
                return Some(Running { until: now + PAUSE_BEFORE_REPLAY, progress: STEP });
            } else if was_at_search_end {
                return Some(Running { until: now, progress: 0 });
            }
        }
        Some(Running { until: now, progress: progress % STEP })
    }

    /// What comes after the algorithm's last step, or else the keys.
    fn note(&self) -> Message {
        match &self.solver {
            _ if !self.timeline.is_at_search_end() => watch::KEYS.into(),
            Solver::Failed(reason) if self.timeline.needs_solver() => reason.clone(),
            _ if self.timeline.needs_solver() => watch::ASKING_SOLVER.into(),
            _ if self.timeline.is_solvers_solution => watch::NEXT_SOLVERS.into(),
            _ => watch::NEXT_SOLUTION.into(),
        }
    }

    fn counters<'a>(&self, FrameInfo { layout, lang, .. }: &FrameInfo) -> View<'a, Action> {
        let (name, counters) = match self.timeline.replay() {
            Some(replay) => (
                if self.timeline.is_solvers_solution { watch::SOLVERS_SOLUTION } else { watch::SOLUTION },
                vec![(watch::PLAYED, replay.played() as u64), (watch::LENGTH, replay.length() as u64)],
            ),
            None => (self.timeline.demo.name(), self.timeline.demo.counters()),
        };
        let font = if layout.body.h >= 14 * layout.target && !layout.is_upright() {
            Font::Normal
        } else {
            Font::Small
        };
        let counter = |(name, count): (&'static Phrase, u64)| {
            let lines = column![label(name, Font::Small, SILVER), label(Message::text(count), font, WHITE)];
            lines.width(COUNTER_WIDTH.max(Font::Small.measure(name.get(*lang)))).wide()
        };
        let head = row![label(name, font, YELLOW).width(COUNTER_WIDTH).height(2 * font.height()).wide()];
        let rate = label(msg!(watch::RATE, self.rate()), font, SKY).width(COUNTER_WIDTH).wide();
        well(NIGHT, pt(4, 2), column![row![head, rate], row_of(0, counters.into_iter().map(counter))])
    }

    /// Beside a panel, larger text would leave two boards smaller than they were.
    fn needs_whole_width(&self, layout: &Layout) -> bool {
        self.timeline.demo.is_wide() && !layout.is_touched() && layout.body.w < USUAL_SIZE.0
    }

    fn panel<'a>(&self, frame: &FrameInfo) -> View<'a, Action> {
        let layout = &frame.layout;
        let can_step = self.timeline.can_step();
        let run = match self.running {
            Some(_) => Button::new(Action::Run, Icon::Pause, watch::PAUSE),
            None => Button::new(Action::Run, Icon::Play, watch::RUN).enabled(can_step),
        };
        let step = Button::new(Action::Step, Icon::Step, watch::STEP).enabled(can_step).repeating();
        let back = Button::new(Action::StepBack, Icon::Undo, watch::STEP_BACK)
            .enabled(self.timeline.can_step_back())
            .repeating();
        let small = toolbar([
            Button::icon(Action::Again, Icon::Restart, watch::AGAIN),
            Button::icon(Action::Speed { faster: false }, Icon::Minus, watch::SLOWER),
            Button::icon(Action::Speed { faster: true }, Icon::Plus, watch::FASTER),
            Button::icon(Action::Model, Icon::File, watch::MODEL_TIP).on(self.shows_model(layout)),
        ]);
        let close = Button::close(Icon::Left, ui::BACK_TO_GAME);
        if self.needs_whole_width(layout) {
            column![
                row![
                    toolbar([run, back, step]).width(0).wide(),
                    small.width(4 * layout.target),
                    close.unlabelled()
                ],
                self.counters(frame)
            ]
        } else if layout.is_cramped() {
            column![toolbar([run, back, step]), row![small, close.view().wide()], self.counters(frame)]
        } else {
            column![self.counters(frame), space(), run, step, back, small, close]
        }
    }
}

impl<P: PuzzleState> Page for AlgorithmPage<P> {
    type Action = Action;
    type Choice = ();
    type Reads = ();

    const LAYER: Layer = Layer::Workspace;
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: (), frame: &FrameInfo) -> View<'a, Action> {
        let colour = if self.timeline.is_at_search_end() { YELLOW } else { SILVER };
        let line = coach_line(&frame.layout, (Icon::Watch, colour), self.note(), Vec::new());
        let panel = self.panel(frame);
        let stage = if self.needs_whole_width(&frame.layout) { wide_stage } else { stage };
        // A move takes four fifths of its time, and the rest sets it off from the next.
        let share = self.running.map_or(1.0, |running| 1.25 * running.progress as f32 / STEP as f32);
        let has_model = self.shows_model(&frame.layout) && self.timeline.replay().is_none();
        let timeline = &mut self.timeline;
        let model = if has_model { self.model.as_mut() } else { None };
        let model = model.map(|model| model.view(&*timeline.demo, frame.layout.body.h / 4));
        let legend = timeline.replay().is_none().then(|| legend(timeline.demo.legend()));
        let board = canvas(move |ui, area| {
            ui.picture.clipped(area, |picture| match timeline.replay_mut() {
                Some(replay) => replay.draw(picture, area, share),
                None => timeline.demo.draw(picture, area, ui.frame.lang),
            })
        });
        stage(&frame.layout, framed_board(INK, SLATE, column![board, legend, model]), line, panel)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let was_running = self.running.take();
        match action {
            // The first step comes at once, so that pressing Run is seen to do something.
            Action::Run if was_running.is_none() => {
                self.running = Some(Running { until: cx.frame.now, progress: STEP })
            }
            Action::Run => {}
            Action::Step => self.step(),
            Action::StepBack => self.timeline.step_back(),
            Action::Again => match new_timeline(self.make_demo, &self.start, self.level) {
                Ok(timeline) => {
                    self.timeline = timeline;
                    self.steady_rate = None;
                }
                Err(reason) => cx.outbox.refuse(reason),
            },
            Action::Model => {
                self.shows_model = Some(!self.shows_model(&cx.frame.layout));
                self.running = was_running;
            }
            Action::Speed { faster } => {
                self.change_speed(faster);
                self.running = was_running;
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        let action = match (input, input.key()) {
            _ if input.confirms() => Action::Run,
            (_, Some(Key::Arrow(Direction::Right))) => Action::Step,
            (_, Some(Key::Arrow(Direction::Left) | Key::Backspace | Key::Ctrl('z'))) => Action::StepBack,
            (_, Some(Key::Home | Key::Ctrl('r'))) => Action::Again,
            (Input::Text('+') | Input::TextRepeat('+'), _) | (_, Some(Key::Arrow(Direction::Up))) => {
                Action::Speed { faster: true }
            }
            (Input::Text('-') | Input::TextRepeat('-'), _) | (_, Some(Key::Arrow(Direction::Down))) => {
                Action::Speed { faster: false }
            }
            (Input::Text('p' | 'P'), _) => Action::Model,
            _ => return self.model.as_mut().is_some_and(|model| model.scroll(input, cx.frame)),
        };
        self.act(action, cx);
        true
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        if self.timeline.needs_solver() {
            self.consult_solver(cx.jobs);
        }
        self.running = self.running.and_then(|running| self.run(running, cx.frame.now));
        if self.timeline.needs_solver() && matches!(self.solver, Solver::Unasked(_)) {
            self.consult_solver(cx.jobs);
        }
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        if self.waits_for_solver() {
            return None;
        }
        let Running { until, progress } = self.running?;
        let next_step = until + (STEP - progress).div_ceil(self.rate());
        let next_frame = frame.next_beat(FRAME_TIME);
        Some(if self.timeline.replay().is_some() { next_frame } else { next_step.max(next_frame) })
    }

    fn status(&self) -> Message {
        self.timeline.explanation()
    }
}
