//! How a step's page is laid out.

use super::action::{Action, Pane};
use super::panes;
use super::run_player::RunPlayer;
use super::workbench::{Tone, Workbench};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, pt};
use crate::msg;
use crate::puzzles::Direction;
use crate::text::{Message, course, own_program, ui, watch};
use crate::ui::answers::Control;
use crate::ui::code::{LineMarks, TouchKey};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::CodePlace;

/// In the order in which a narrow row keeps them.
const TOUCH_KEYS: [TouchKey; 16] = [
    TouchKey::Indent,
    TouchKey::Sign('('),
    TouchKey::Sign(')'),
    TouchKey::Sign('"'),
    TouchKey::Sign(':'),
    TouchKey::Sign('='),
    TouchKey::Sign('['),
    TouchKey::Sign(']'),
    TouchKey::Arrow(Direction::Left),
    TouchKey::Arrow(Direction::Right),
    TouchKey::Undo,
    TouchKey::Sign('+'),
    TouchKey::Sign('*'),
    TouchKey::Sign('_'),
    TouchKey::Sign('<'),
    TouchKey::Sign('>'),
];

/// A phone's keyboard is to hide none of them.
fn touch_keys<'a>(frame: &FrameInfo) -> View<'a, Action> {
    let key = |key| match key {
        TouchKey::Indent => Button::text(Action::Key(key), Message::text("Tab")),
        TouchKey::Sign(sign) => Button::text(Action::Key(key), Message::text(sign.to_string())),
        TouchKey::Arrow(Direction::Left) => Button::icon(Action::Key(key), Icon::Left, course::CARET_LEFT),
        TouchKey::Arrow(_) => Button::icon(Action::Key(key), Icon::Right, course::CARET_RIGHT),
        TouchKey::Undo => Button::icon(Action::Key(key), Icon::Undo, ui::UNDO),
    };
    let in_a_row = (frame.layout.body.w / frame.layout.target) as usize;
    let count = if frame.layout.is_upright() { 2 * in_a_row } else { in_a_row };
    let edge = canvas(|ui, rect| ui.picture.keep_above_keyboard(rect)).height(1);
    column![buttons(TOUCH_KEYS.into_iter().take(count).map(key)), edge]
}

impl Workbench {
    fn head<'a>(&self, frame: &FrameInfo) -> View<'a, Action> {
        let back = match self.place {
            CodePlace::Course(_) => course::BACK_TO_STEPS,
            CodePlace::Task(_) => course::BACK_TO_TASKS,
        };
        let tab =
            |pane, icon, name| Button::new(Action::Show(pane), icon, name).on(self.pane == pane).quiet();
        let tools = toolbar([
            tab(Pane::Task, Icon::File, course::TASK).tip(course::TASK_TIP),
            tab(Pane::Board, Icon::Watch, course::BOARD).tip(course::BOARD_TIP),
            Button::new(Action::Hint, Icon::Hint, course::HINT).tip(course::HINT_TIP).quiet(),
        ]);
        let is_upright = frame.layout.is_upright();
        let target = frame.layout.target;
        let tools_width = if is_upright { 3 * target } else { pane_width(frame.layout.body) - target };
        row![
            Button::close(Icon::Left, back).unlabelled().quiet(),
            padded(4, 0, label(self.step.title.clone(), Font::Normal, YELLOW)).width(0).wide(),
            (self.stars > 0 && !is_upright).then(|| padded(4, 0, stars(self.stars))),
            tools.width(tools_width),
            Button::icon(Action::More, Icon::Menu, course::MORE),
        ]
    }

    fn controls<'a>(&self, frame: &FrameInfo) -> View<'a, Action> {
        let player = self.fresh_player();
        let is_passed = self.report.as_ref().is_some_and(|report| report.is_sound()) && !self.is_report_due;
        let run =
            match self.is_running() || self.check.is_some() && player.is_none_or(|player| player.is_over()) {
                true => Button::new(Action::Stop, Icon::Stop, ui::STOP),
                false => {
                    Button::new(Action::Run, Icon::Play, course::RUN).tip(course::RUN_TIP).next_if(!is_passed)
                }
            };
        let second = match is_passed {
            true => Button::new(Action::Next, Icon::Right, course::NEXT).tip(course::NEXT_TIP).next_if(true),
            false => Button::new(Action::Check, Icon::Tick, course::CHECK).tip(course::CHECK_TIP),
        };
        let small = |control, icon, tip| Button::icon(Action::Playback(control), icon, tip);
        let is_playing = player.is_some_and(|player| player.is_playing());
        let mut playback = vec![
            small(Control::StepBack, Icon::Left, course::LINE_BACK).repeating(),
            match is_playing {
                true => small(Control::Play, Icon::Pause, watch::PAUSE),
                false => small(Control::Play, Icon::Replay, course::GO_ON),
            },
            small(Control::Step, Icon::Right, course::LINE_FORWARD).repeating(),
            small(Control::End, Icon::Step, course::TO_THE_END),
        ];
        let target = frame.layout.target;
        if frame.layout.body.w >= 9 * target {
            playback.insert(0, small(Control::Again, Icon::Restart, course::TO_THE_START));
        }
        let width = match frame.layout.is_upright() {
            true => playback.len() as i32 * target,
            false => pane_width(frame.layout.body).max(playback.len() as i32 * target),
        };
        row![toolbar([run, second]).width(0).wide(), toolbar(playback).width(width)]
    }

    fn advice_view<'a>(&self, frame: &FrameInfo) -> Option<View<'a, Action>> {
        let is_shown = self.fresh_player().is_none_or(|player| player.is_over());
        let (tone, badge, words) = match &self.advice {
            _ if self.is_running() && self.python.is_some() => {
                (Tone::Plain, Icon::Hourglass, course::STARTING.into())
            }
            _ if self.check.is_some() && is_shown => (Tone::Plain, Icon::Hourglass, course::CHECKING.into()),
            None if self.is_running() => (Tone::Plain, Icon::Hourglass, course::RUNNING.into()),
            None => return None,
            Some(advice) => {
                let badge = [Icon::Coach, Icon::Tick, Icon::Warning][advice.tone as usize];
                (advice.tone, badge, advice.words.clone())
            }
        };
        let body = frame.layout.body;
        let is_long = Font::Normal.measure(&frame.words(&words)) > 3 * body.w;
        let font = if is_long || frame.layout.is_cramped() { Font::Small } else { Font::Normal };
        let progress =
            self.check.as_ref().and_then(|(job, _)| is_shown.then(|| progress_bar(job.permille())));
        let checks =
            self.report.as_ref().filter(|report| report.checks.len() > 1 && !self.is_report_due).map(
                |report| {
                    let score = msg!(course::SCORE, report.passed(), report.total());
                    Button::text(Action::AllChecks, score).tip(own_program::CHECK_ALL).quiet()
                },
            );
        let words = scroll(text(words, font, WHITE)).width(0).wide().most_height(body.h / 4);
        let ground = [NIGHT, FOREST, WINE][tone as usize];
        Some(well(ground, pt(3, 3), row![2 => icon(badge, 1), words, progress, checks]))
    }

    /// The editor with the variables under it, and the statement or the board.
    fn panes<'a>(&'a mut self, frame: &FrameInfo) -> (View<'a, Action>, View<'a, Action>) {
        let is_asking = self.is_asking();
        let has_run = self.run.is_some();
        let Workbench { editor, player, typed_line, advice, celebration, example, statement, .. } = self;
        let fresh = if has_run { player.as_ref() } else { None };
        let running = fresh.filter(|player| is_asking || !player.is_over());
        let marks = LineMarks {
            lit: running.and_then(|player| player.recording.line(player.at)),
            faulty: advice.as_ref().and_then(|advice| advice.line),
        };
        let body = frame.layout.body;
        let has_variables = |player: &&RunPlayer| {
            let is_paused = !player.is_over() && !player.is_playing();
            !self.is_editing && player.has_each_line && (player.watched().is_some() || is_paused)
        };
        let variables = fresh.filter(has_variables).map(panes::variables);
        let variables =
            variables.map(|view| view.height(body.h / if frame.layout.is_upright() { 7 } else { 4 }));
        let code =
            column![framed_board(INK, SLATE, editor.view(marks, self.is_editing || !is_asking)), variables];
        if self.pane == Pane::Task {
            return (code, document(0, statement));
        }
        let stars = Some(self.stars);
        let player = player.as_ref();
        let board = canvas(move |ui, area| {
            ui.picture.fill(area, INK);
            match player {
                Some(player) => player.draw(ui.picture, area),
                None => example.draw_end(ui.picture, area),
            }
            ui.picture.clipped(area, |picture| celebration.draw(picture, area, stars, ui.frame.now));
        });
        let typing = is_asking.then(|| {
            row![
                typed_line.view_if(!self.is_editing, course::TYPE_HERE).width(0).wide(),
                Button::icon(Action::SendLine, Icon::Tick, course::SEND_LINE),
                Button::icon(Action::EndInput, Icon::Stop, course::END_INPUT).quiet(),
            ]
        });
        let source = (!self.case.0.is_empty()).then(|| {
            let tip = if self.types_input { course::USE_GIVEN_INPUT } else { course::TYPE_INPUT };
            column![Button::icon(Action::TypeInput, Icon::Pencil, tip).on(self.types_input).quiet()]
        });
        let console = player.map(|player| {
            let expected = if player.is_over() && !self.types_input { self.case.1.clone() } else { None };
            let height = (body.h / if is_asking { 4 } else { 6 }).max(frame.layout.target);
            row![panes::console(player, expected).width(0).wide(), source].height(height)
        });
        (code, column![framed_board(INK, SLATE, board), console, typing])
    }

    pub(super) fn whole_view<'a>(&'a mut self, frame: &'a FrameInfo) -> View<'a, Action> {
        let body = frame.layout.body;
        let has_keyboard = frame.layout.is_touched() && self.is_editing;
        let head = self.head(frame);
        let controls = self.controls(frame);
        let advice = if has_keyboard && !frame.layout.is_upright() { None } else { self.advice_view(frame) };
        let keys = has_keyboard.then(|| touch_keys(frame));
        let is_stepping =
            self.pane == Pane::Board && self.fresh_player().is_some_and(|player| player.has_each_line);
        let (code, pane) = self.panes(frame);
        let page = match frame.layout.is_upright() {
            true => {
                let height = if has_keyboard || is_stepping { body.h * 3 / 10 } else { body.h / 5 };
                column![head, code.height(height), keys, controls, advice, pane.height(0).tall()]
            }
            false => {
                let panes = row![code.width(0).wide(), pane.width(pane_width(body))].height(0).tall();
                column![head, panes, advice, keys, controls]
            }
        };
        panel(pt(1, 1), page)
    }
}

fn pane_width(body: Rect) -> i32 {
    body.w * 12 / 25
}
