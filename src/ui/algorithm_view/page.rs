//! The page that runs a demo: its buttons, counters and speed.

use super::Demo;
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::host::Millis;
use crate::msg;
use crate::puzzles::Direction;
use crate::store::Profile;
use crate::text::{Message, ui, watch as text};
use crate::ui::frame_info::{FRAME_TIME, FrameInfo};
use crate::ui::layout::BORDER;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui, draw_well};
use crate::ui::{Input, Key};

/// Steps a second.
const RATES: [u64; 7] = [1, 3, 10, 50, 250, 2_000, 20_000];
/// A slow machine falls behind rather than stop answering.
const MOST_STEPS_AT_ONCE: u64 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Run,
    Step,
    Again,
    Speed { faster: bool },
}

type DemoFactory = Box<dyn Fn() -> Option<Box<dyn Demo>>>;

pub struct AlgorithmPage {
    start: DemoFactory,
    demo: Option<Box<dyn Demo>>,
    rate: usize,
    /// While it runs: since when, and how many steps it has taken since then.
    running: Option<(Millis, u64)>,
}

impl AlgorithmPage {
    pub fn new(start: DemoFactory) -> AlgorithmPage {
        AlgorithmPage { demo: start(), start, rate: 1, running: None }
    }

    fn is_finished(&self) -> bool {
        self.demo.as_ref().is_none_or(|demo| demo.is_finished())
    }
}

impl Page for AlgorithmPage {
    type Action = Action;

    const IS_DIALOG: bool = false;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let (layout, can_step) = (ui.layout, !self.is_finished());
        let Some(demo) = &mut self.demo else { return };
        ui.picture.bevel(layout.board.inset(-BORDER), BORDER, INK, SLATE);
        let lang = ui.lang;
        ui.picture.clipped(layout.board, |picture| demo.draw(picture, layout.board, lang));
        ui.panel(layout.coach);
        ui.label(layout.coach.pad(6, 0), text::KEYS, SILVER);
        ui.panel(layout.panel);
        let mut column = layout.panel.inset(3);
        let well = column.cut_top(184).inset(1);
        draw_well(ui.picture, well, NIGHT);
        let mut lines = well.pad(6, 3);
        ui.paragraph(lines.cut_top(50), demo.name(), YELLOW);
        for (name, count) in demo.counters() {
            ui.picture.label(lines.cut_top(13), name.get(ui.lang), Font::Small, SILVER);
            ui.picture.label(lines.cut_top(18), &count.to_string(), Font::Normal, WHITE);
        }
        let (icon, label) =
            if self.running.is_some() { (Icon::Pause, text::PAUSE) } else { (Icon::Play, text::RUN) };
        ui.button(column.cut_top(ROW), Button::new(Action::Run, icon, label).enabled(can_step));
        ui.button(
            column.cut_top(ROW),
            Button::new(Action::Step, Icon::Step, text::STEP).enabled(can_step).repeating(),
        );
        ui.button(column.cut_top(ROW), Button::new(Action::Again, Icon::Restart, ui::RESTART));
        ui.picture.label_centred(
            column.cut_top(ROW),
            &ui.words(msg!(text::RATE, RATES[self.rate])),
            Font::Normal,
            PAPER,
        );
        let speed = |faster, icon, tip| Button::icon(Action::Speed { faster }, icon, tip);
        ui.buttons(
            column.cut_top(ROW),
            [speed(false, Icon::Minus, text::SLOWER), speed(true, Icon::Plus, text::FASTER)],
        );
        ui.button(column.cut_bottom(ROW), Button::new(Action::Close, Icon::Left, ui::BACK_TO_GAME));
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        let was_running = self.running.take().is_some();
        match action {
            Action::Close => cx.close(),
            Action::Run => self.running = (!was_running).then_some((cx.frame.now, 0)),
            Action::Step => self.demo.iter_mut().for_each(|demo| demo.step()),
            Action::Again => self.demo = (self.start)(),
            Action::Speed { faster } => {
                self.rate =
                    if faster { (self.rate + 1).min(RATES.len() - 1) } else { self.rate.saturating_sub(1) };
                self.running = was_running.then_some((cx.frame.now, 0));
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let action = match (input, input.key()) {
            _ if input.confirms() => Action::Run,
            (_, Some(Key::Arrow(Direction::Right))) => Action::Step,
            (_, Some(Key::Home | Key::Ctrl('r'))) => Action::Again,
            (Input::Text('+'), _) | (_, Some(Key::Arrow(Direction::Up))) => Action::Speed { faster: true },
            (Input::Text('-'), _) | (_, Some(Key::Arrow(Direction::Down))) => Action::Speed { faster: false },
            _ => return false,
        };
        self.act(action, cx);
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        if let (Some((since, taken)), Some(demo)) = (&mut self.running, &mut self.demo) {
            // The first step comes at once, so that pressing Run is seen to do something.
            let due = 1 + (cx.frame.now - *since) * RATES[self.rate] / 1000;
            (0..(due - *taken).min(MOST_STEPS_AT_ONCE)).for_each(|_| demo.step());
            *taken = due;
        }
        self.running = self.running.filter(|_| !self.is_finished());
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        let (since, taken) = self.running?;
        Some((since + (taken * 1000).div_ceil(RATES[self.rate])).max(frame.next_beat(FRAME_TIME)))
    }

    fn status(&self) -> Message {
        self.demo.as_ref().map_or(text::KEYS.into(), |demo| demo.explanation())
    }
}
