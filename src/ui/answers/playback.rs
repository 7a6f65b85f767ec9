//! An answer played on its board, up to its first wrong move.

use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pt};
use crate::host::Millis;
use crate::judge::{self, Grade};
use crate::msg;
use crate::puzzles::answer::after;
use crate::puzzles::reading::{Answer, read_own_notation};
use crate::puzzles::{Direction, PuzzleState};
use crate::render::{Illustrate, LatestMove};
use crate::store::settings::Speed;
use crate::text::{Message, own_program, reading, watch};
use crate::ui::algorithm_view::{Replay, ReplayView, move_replay};
use crate::ui::frame_info::{FRAME_TIME, FrameInfo, LONGEST_GAP};
use crate::ui::kit::{self, *};
use crate::ui::move_queue::Moving;
use crate::ui::outbox::{Outbox, Sound};
use crate::ui::play::Celebration;
use crate::ui::{Input, Key};

/// A long answer is played faster, so that it takes no longer than this.
const LONGEST_PLAY: f32 = 15_000.0;
const VERDICT_HEIGHT: i32 = 64;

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
        let mut verdict = fault.unwrap_or_else(|| own_program::RIGHT.into());
        let mut moves = Vec::new();
        let mut wrong = None;
        if let Ok(answer) = answer {
            if let Some(place) = answer.wrong_place {
                verdict = verdict.then(msg!(reading::WRONG_PLACE, place.line, place.printed));
            }
            moves = answer.moves;
            wrong = answer.wrong_move;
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
    fn draw_end(&self, picture: &mut Picture, area: Rect) {
        picture.clipped(area, |picture| (self.draw_end)(picture, area));
    }

    fn is_all_played(&self) -> bool {
        self.replay.played() == self.replay.length()
    }

    fn is_over(&self) -> bool {
        self.is_all_played() && self.playing.is_none()
    }

    fn finish(&mut self, now: Millis, outbox: &mut Outbox) {
        self.playing = None;
        if self.is_right {
            self.celebration = Celebration::Since(now);
        }
        outbox.sound(if self.is_right { Sound::Win } else { Sound::Refuse });
    }

    pub fn act(&mut self, control: Control, now: Millis, outbox: &mut Outbox) {
        let was_over = self.is_over();
        let was_playing = self.playing.take().is_some();
        self.celebration = Celebration::None;
        self.share = 1.0;
        match control {
            Control::Play if was_playing => {}
            Control::Play if !was_over => self.playing = Some(now),
            Control::Play | Control::Again => {
                for _ in 0..self.replay.played() {
                    self.replay.step_back();
                }
                self.playing = Some(now);
                self.share = 0.0;
            }
            Control::Step => self.replay.step(),
            Control::StepBack => self.replay.step_back(),
            Control::End => {
                for _ in self.replay.played()..self.replay.length() {
                    self.replay.step();
                }
            }
        }
        if self.is_over() && !was_over {
            self.finish(now, outbox);
        }
    }

    pub fn update(&mut self, speed: Speed, now: Millis, outbox: &mut Outbox) {
        let Some(before) = self.playing else { return };
        let usual = speed.pick([1200, 750, 450, 250, 100]) as f32;
        let move_time = usual.min(LONGEST_PLAY / self.replay.length().max(1) as f32);
        self.share += (now - before).min(LONGEST_GAP) as f32 / move_time;
        self.playing = Some(now);
        while self.share >= 1.0 {
            if self.is_all_played() {
                return self.finish(now, outbox);
            }
            self.replay.step();
            self.share -= 1.0;
        }
    }

    pub fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.playing.map(|_| frame.next_beat(FRAME_TIME)).or(self.celebration.deadline(frame))
    }

    pub fn board<A>(&mut self) -> View<'_, A> {
        // A move takes four fifths of its time, and the rest sets it off from the next.
        let share = self.playing.map_or(1.0, |_| 1.25 * self.share);
        let board = canvas(move |ui, area| {
            ui.picture.fill(area, INK);
            ui.picture.clipped(area, |picture| {
                if self.is_over() {
                    self.draw_end(picture, area)
                } else {
                    self.replay.draw(picture, area, share)
                }
                self.celebration.draw(picture, area, None, ui.frame.now);
            });
        });
        framed_board(INK, SLATE, board)
    }

    /// For under the board. It has the verdict once all is played.
    pub fn line<'a, A>(&self) -> View<'a, A> {
        let (ground, badge, words) = match (self.is_over(), self.is_right) {
            (true, true) => (FOREST, Icon::Tick, self.verdict.clone()),
            (true, false) => (WINE, Icon::Warning, self.verdict.clone()),
            _ if self.playing.is_some() => (NIGHT, Icon::Play, own_program::PLAYING.into()),
            _ => (NIGHT, Icon::Pause, own_program::PAUSED.into()),
        };
        well(ground, pt(4, 1), row![4 => icon(badge, 2), kit::text(words, Font::Normal, WHITE)])
            .height(VERDICT_HEIGHT)
    }

    /// The count of moves, and the buttons.
    pub fn controls<'a, A: PartialEq + 'static>(&self, action: fn(Control) -> A) -> View<'a, A> {
        let played = self.replay.played();
        let (badge, name) = match self.playing {
            Some(_) => (Icon::Pause, watch::PAUSE),
            None if self.is_over() => (Icon::Replay, own_program::WATCH_AGAIN),
            None => (Icon::Play, own_program::GO_ON),
        };
        let small =
            |control, icon, tip, is_enabled| Button::icon(action(control), icon, tip).enabled(is_enabled);
        let count =
            centred_label(msg!(own_program::MOVE_OF, played, self.replay.length()), Font::Normal, WHITE);
        column![
            row![
                count.width(120).height(22).wide(),
                Button::new(action(Control::Play), badge, name).view().width(140).wide()
            ],
            toolbar([
                small(Control::Again, Icon::Restart, watch::AGAIN, true),
                small(Control::StepBack, Icon::Left, watch::STEP_BACK, played > 0).repeating(),
                small(Control::Step, Icon::Right, watch::STEP, !self.is_over()).repeating(),
                small(Control::End, Icon::Step, own_program::TO_THE_END, !self.is_over()),
            ]),
        ]
    }
}

/// Says whose answer it is, at the top of the panel.
pub fn title_well<'a, A>(title: Message) -> View<'a, A> {
    well(NIGHT, pt(5, 3), kit::text(title, Font::Normal, YELLOW))
}
