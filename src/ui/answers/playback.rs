//! An answer played on its board, up to its first wrong move.

use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE};
use crate::host::Millis;
use crate::judge::{self, Grade};
use crate::msg;
use crate::puzzles::answer::after;
use crate::puzzles::reading::{Answer, read_own_notation};
use crate::puzzles::{Direction, PuzzleState};
use crate::render::{Illustrate, LatestMove};
use crate::text::{Message, own_program as text, reading, watch};
use crate::ui::algorithm_view::{Replay, ReplayView, move_replay};
use crate::ui::frame_info::{FRAME_TIME, FrameInfo, LONGEST_GAP};
use crate::ui::layout::BORDER;
use crate::ui::move_queue::Moving;
use crate::ui::outbox::Sound;
use crate::ui::page::PageContext;
use crate::ui::play::Celebration;
use crate::ui::widgets::{Button, ROW, Ui, draw_well};
use crate::ui::{Input, Key};

/// A long answer is played faster, so that it takes no longer than this.
const LONGEST_PLAY: f32 = 15_000.0;
const VERDICT_HEIGHT: i32 = 76;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// Pauses if it is playing.
    Play,
    Step,
    StepBack,
    Again,
    End,
}

impl Control {
    pub fn of(input: &Input) -> Option<Control> {
        Some(match input.key() {
            _ if input.confirms() => Control::Play,
            Some(Key::Arrow(Direction::Right)) => Control::Step,
            Some(Key::Arrow(Direction::Left) | Key::Backspace | Key::Ctrl('z')) => Control::StepBack,
            Some(Key::Home | Key::Ctrl('r')) => Control::Again,
            Some(Key::End) => Control::End,
            _ => return None,
        })
    }
}

struct Illustrated;

impl<P: Illustrate> ReplayView<P> for Illustrated {
    fn draw_replay(&mut self, picture: &mut Picture, area: Rect, position: &P, moving: Option<Moving<P>>) {
        let underway = |Moving { mv, undo, share }| LatestMove::Underway { mv, undo, share };
        position.draw_playing(moving.map_or(LatestMove::Done, underway), picture, area);
    }
}

type DrawEnd = Box<dyn Fn(&mut Picture, Rect)>;

pub struct Playback {
    replay: Box<dyn Replay>,
    draw_end: DrawEnd,
    /// What is said once all is played.
    verdict: Message,
    is_right: bool,
    /// While it plays, the time of the last update.
    playing: Option<Millis>,
    /// How much of the latest move's time has passed.
    share: f32,
    celebration: Celebration,
}

impl Playback {
    /// It begins to play at once.
    pub fn new<P: Illustrate>(start: P, answer: Result<Answer<P::Move>, Message>, now: Millis) -> Playback {
        let fault = Grade::of(&answer).fault();
        let is_right = fault.is_none();
        let mut verdict = fault.unwrap_or_else(|| text::RIGHT.into());
        let (mut moves, mut wrong) = (Vec::new(), None);
        if let Ok(answer) = answer {
            if let Some(place) = answer.wrong_place {
                verdict = verdict.then(msg!(reading::WRONG_PLACE, place.line, place.printed));
            }
            (moves, wrong) = (answer.moves, answer.wrong_move);
        }
        let end = after(&start, &moves);
        Playback {
            replay: move_replay(start, moves, Illustrated),
            draw_end: Box::new(move |picture, area| {
                end.draw_playing(wrong.map_or(LatestMove::Done, LatestMove::Refused), picture, area)
            }),
            verdict,
            is_right,
            playing: Some(now),
            share: 0.0,
            celebration: Celebration::None,
        }
    }

    /// Fails if the level cannot be read.
    pub fn of_written(written: &judge::Replay, now: Millis) -> Result<Playback, Message> {
        with_puzzle!(written.puzzle, P => {
            let start = P::parse(&written.level)?;
            let answer = read_own_notation(&start, &written.moves);
            Ok(Playback::new(start, answer, now))
        })
    }

    /// With this verdict, whatever its moves are worth.
    pub fn judged(self, verdict: Message, is_right: bool) -> Playback {
        Playback { verdict, is_right, ..self }
    }

    /// Draws where it ends, with its wrong move marked.
    pub fn draw_end(&self, picture: &mut Picture, area: Rect) {
        picture.clipped(area, |picture| (self.draw_end)(picture, area));
    }

    fn is_all_played(&self) -> bool {
        self.replay.played() == self.replay.length()
    }

    fn is_over(&self) -> bool {
        self.is_all_played() && self.playing.is_none()
    }

    fn finish(&mut self, cx: &mut PageContext) {
        self.playing = None;
        if self.is_right {
            self.celebration = Celebration::Since(cx.frame.now);
        }
        cx.outbox.sound(if self.is_right { Sound::Win } else { Sound::Refuse });
    }

    pub fn act(&mut self, control: Control, cx: &mut PageContext) {
        let (was_over, was_playing) = (self.is_over(), self.playing.take().is_some());
        (self.celebration, self.share) = (Celebration::None, 1.0);
        match control {
            Control::Play if was_playing => {}
            Control::Play if !was_over => self.playing = Some(cx.frame.now),
            Control::Play | Control::Again => {
                (0..self.replay.played()).for_each(|_| self.replay.step_back());
                (self.playing, self.share) = (Some(cx.frame.now), 0.0);
            }
            Control::Step => self.replay.step(),
            Control::StepBack => self.replay.step_back(),
            Control::End => (self.replay.played()..self.replay.length()).for_each(|_| self.replay.step()),
        }
        if self.is_over() && !was_over {
            self.finish(cx);
        }
    }

    pub fn update(&mut self, cx: &mut PageContext) {
        let Some(before) = self.playing else { return };
        let usual = cx.profile.settings().speed.pick([1200, 750, 450, 250, 100]) as f32;
        let move_time = usual.min(LONGEST_PLAY / self.replay.length().max(1) as f32);
        self.share += (cx.frame.now - before).min(LONGEST_GAP) as f32 / move_time;
        self.playing = Some(cx.frame.now);
        while self.share >= 1.0 {
            if self.is_all_played() {
                return self.finish(cx);
            }
            self.replay.step();
            self.share -= 1.0;
        }
    }

    pub fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.playing.map(|_| frame.next_beat(FRAME_TIME)).or(self.celebration.deadline(frame))
    }

    /// The board, and under it the verdict once there is one.
    pub fn draw_board<A: Copy + PartialEq>(&mut self, ui: &mut Ui<A>) {
        let mut area = ui.layout.board.inset(-BORDER);
        let foot = area.cut_bottom(VERDICT_HEIGHT - ui.layout.coach.h).union(ui.layout.coach);
        let foot = Rect { w: area.w, ..foot };
        ui.picture.bevel(area, BORDER, INK, SLATE);
        let (area, now) = (area.inset(BORDER), ui.now);
        ui.picture.fill(area, INK);
        // A move takes four fifths of its time, and the rest sets it off from the next.
        let share = self.playing.map_or(1.0, |_| 1.25 * self.share);
        match self.is_over() {
            true => self.draw_end(ui.picture, area),
            false => ui.picture.clipped(area, |picture| self.replay.draw(picture, area, share)),
        }
        ui.picture.clipped(area, |picture| self.celebration.draw(picture, area, 0, now));

        let (ground, icon, words) = match (self.is_over(), self.is_right) {
            (true, true) => (FOREST, Icon::Tick, self.verdict.clone()),
            (true, false) => (WINE, Icon::Warning, self.verdict.clone()),
            _ if self.playing.is_some() => (NIGHT, Icon::Play, text::PLAYING.into()),
            _ => (NIGHT, Icon::Pause, text::PAUSED.into()),
        };
        draw_well(ui.picture, foot, ground);
        let mut inside = foot.pad(6, 2);
        ui.picture.sprite_centred(inside.cut_left(2 * TILE).centre(), icon, 2);
        inside.cut_left(6);
        let rows = crate::gfx::font::wrap(&ui.words(words.clone()), Font::Normal.columns(inside.w)).count();
        inside.cut_top((inside.h - rows.min(5) as i32 * Font::Normal.height()).max(0) / 2);
        ui.paragraph(inside, words, WHITE);
    }

    /// The count of moves and the buttons, at the top of `column`.
    pub fn draw_controls<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<A>,
        column: &mut Rect,
        action: fn(Control) -> A,
    ) {
        let (played, is_playing) = (self.replay.played(), self.playing.is_some());
        let count = ui.words(msg!(text::MOVE_OF, played, self.replay.length()));
        let font = if Font::Normal.measure(&count) <= column.w { Font::Normal } else { Font::Small };
        ui.picture.label_centred(column.cut_top(22), &count, font, WHITE);
        let (icon, label) = match is_playing {
            true => (Icon::Pause, watch::PAUSE),
            false if self.is_over() => (Icon::Replay, text::WATCH_AGAIN),
            false => (Icon::Play, text::GO_ON),
        };
        ui.button(column.cut_top(ROW), Button::new(action(Control::Play), icon, label));
        let small =
            |control, icon, tip, is_enabled| Button::icon(action(control), icon, tip).enabled(is_enabled);
        let buttons = [
            small(Control::Again, Icon::Restart, watch::AGAIN, true),
            small(Control::StepBack, Icon::Left, watch::STEP_BACK, played > 0).repeating(),
            small(Control::Step, Icon::Right, watch::STEP, !self.is_over()).repeating(),
            small(Control::End, Icon::Step, text::TO_THE_END, !self.is_over()),
        ];
        ui.buttons(column.cut_top(ROW), buttons);
    }
}

/// The side panel with a title, down to the status bar. Returns the room under the title.
pub fn draw_side_panel<A: Copy + PartialEq>(ui: &mut Ui<A>, title: Message) -> Rect {
    let panel = Rect { h: ui.layout.body.h, ..ui.layout.panel };
    ui.panel(panel);
    let mut column = panel.inset(3);
    let well = column.cut_top(3 * Font::Normal.height() + 8).inset(1);
    draw_well(ui.picture, well, NIGHT);
    ui.paragraph(well.pad(5, 3), title, YELLOW);
    column
}
