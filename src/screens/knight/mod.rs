//! The knight's screen.

mod view;
mod watch;

use super::command::{Command, GameCommand};
use super::desk::{Desk, FRAME_TIME, Millis};
use super::pages::{Demo, Dial};
use super::portrait::Ink;
use super::table::{Play, Scene, Screen};
use super::widgets::{Button, Camera, Lattice, Ui};
use super::{Input, Key};
use crate::game::{History, Task};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Picture, Rect, pt};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::puzzles::knight::solve::{self, StartVerdict};
use crate::puzzles::knight::{Cell, TurtleTour};
use crate::text::{Message, Phrase, input, knight::screen as text};
use view::Meadow;

/// Squares shrink to this size, and then the board scrolls.
const LEAST_SIZE: i32 = 20;
/// The most rows and columns that can be dialled.
const DIAL_LIMIT: u32 = 100;

pub struct KnightScreen {
    camera: Camera,
    meadow: Meadow,
    /// The keyboard's square, once an arrow key has been pressed.
    cursor: Option<Cell>,
    /// The square that the knight is leaping from, and when the leap began and ends.
    leap: Option<(Cell, Millis, Millis)>,
    marks_starts: bool,
    /// By `Board::index`; empty until it is known.
    starts: Vec<StartVerdict>,
    seeking_starts: Option<Task<Vec<StartVerdict>>>,
}

impl Default for KnightScreen {
    fn default() -> Self {
        let meadow = Meadow { lattice: Lattice::default(), ink: Ink::Colour };
        KnightScreen {
            camera: Camera::default(),
            meadow,
            cursor: None,
            leap: None,
            marks_starts: false,
            starts: Vec::new(),
            seeking_starts: None,
        }
    }
}

fn can_mark(history: &History<TurtleTour>) -> bool {
    history.position().knight().is_none() && history.setup().level.allows_coach()
}

impl KnightScreen {
    fn leap_to(&mut self, cell: Cell, play: &mut Play<TurtleTour>) {
        if !play.position().is_solved() && play.make(cell) {
            self.animate(play);
        }
    }

    /// The square that a click or Enter would choose.
    fn pointed(&self, desk: &Desk) -> Option<Cell> {
        self.cursor.or_else(|| self.meadow.cell_at(desk.pointer?))
    }

    fn start_at(&self, cell: Cell, scene: &Scene<TurtleTour>) -> Option<&StartVerdict> {
        let board = scene.position().board();
        self.starts
            .get(board.index(cell))
            .filter(|_| self.marks_starts && can_mark(scene.history) && board.has_square(cell))
    }

    fn draw_marks(&self, picture: &mut Picture, scene: &Scene<TurtleTour>, is_on_top: bool) {
        let (meadow, tour, size) = (&self.meadow, scene.position(), self.meadow.lattice.size);
        let (zoom, width) = (size / 48, 2 + size / 64);
        for cell in meadow.squares(tour).map(|square| square.cell).filter(|_| self.marks_starts) {
            let icon = self.start_at(cell, scene).map(|start| match start {
                StartVerdict::Yes => Icon::Tick,
                StartVerdict::No(_) => Icon::Cross,
                StartVerdict::Unknown => Icon::Help,
            });
            icon.into_iter()
                .for_each(|icon| picture.sprite_centred(meadow.square(cell).centre(), icon, zoom));
        }
        for cell in
            tour.knight().into_iter().flat_map(|knight| tour.onward(knight)).filter(|_| self.leap.is_none())
        {
            picture.disc(meadow.square(cell).centre(), size / 12 + 2, INK);
            picture.disc(meadow.square(cell).centre(), size / 12 + 1, YELLOW);
        }
        if let Some(cell) = self.pointed(scene.desk).filter(|_| is_on_top && !tour.is_solved()) {
            let is_legal = tour.check(cell).is_ok();
            picture.outline(
                meadow.square(cell),
                if is_legal || self.cursor.is_some() { width } else { 1 },
                if is_legal { SKY } else { STEEL },
            );
            if is_legal && self.start_at(cell, scene).is_none() {
                meadow.draw_knight(picture, meadow.square(cell).centre(), true);
            }
        }
        if let Some(cell) = scene.hint {
            picture.outline(meadow.square(cell), width + 1, ORANGE);
            picture.sprite_centred(meadow.square(cell).centre(), Icon::Hint, (size + 4) / 28);
        }
    }
}

impl Screen for KnightScreen {
    type Puzzle = TurtleTour;

    const ICON: Icon = Icon::Knight;
    const HELP: [&'static Phrase; 2] = [text::RULES, text::KEYS];

    fn reset(&mut self, _: &History<TurtleTour>, _: &mut Desk) {
        *self = KnightScreen { marks_starts: self.marks_starts, ..KnightScreen::default() };
    }

    fn input(&mut self, input: &Input, play: &mut Play<TurtleTour>) -> bool {
        let board = play.position().board();
        let home = self.cursor.or(play.position().knight()).unwrap_or(Cell { column: 0, row: 0 });
        match (input, input.key()) {
            _ if self.camera.input(input) => {}
            (Input::Click(at), _) => {
                self.cursor = None;
                self.meadow.cell_at(*at).into_iter().for_each(|cell| self.leap_to(cell, play));
            }
            (Input::Hover(Some(at)), _) if self.meadow.cell_at(*at).is_some() => self.cursor = None,
            (_, Some(Key::Arrow(direction))) => {
                let (dx, down) = direction.offset();
                let next = Cell {
                    column: home.column.wrapping_add_signed(dx),
                    row: home.row.wrapping_add_signed(-down),
                };
                self.cursor = Some(if board.spans(next) { next } else { home });
            }
            (Input::Text('m' | 'M'), _) => self.press(0, play),
            _ if input.confirms() && self.cursor.replace(home).is_some() => self.leap_to(home, play),
            _ => return input.confirms(),
        }
        true
    }

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, scene: &Scene<TurtleTour>) {
        let (tour, inner) = (scene.position(), Meadow::inside_margins(area));
        let (columns, rows) = (tour.board().columns() as i32, tour.board().rows() as i32);
        let size = Lattice::fitting_size(inner, columns, rows).max(LEAST_SIZE);
        let followed = scene.hint.or(self.cursor).or(tour.knight());
        let focus = followed.map(|cell| pt(cell.column as i32 * size, (rows - 1 - cell.row as i32) * size));
        let focus = focus.unwrap_or_else(|| {
            if self.meadow.lattice.size == 0 { pt(0, (rows - 1) * size) } else { self.camera.followed() }
        });
        self.meadow.lattice = self.camera.lattice(inner, size, (columns, rows), focus);
        ui.picture.fill(area, INK);
        let is_on_top = ui.pointer.is_some() || self.cursor.is_some();
        ui.picture.clipped(
            self.meadow.lattice.view.inset(if columns * size > inner.w || rows * size > inner.h {
                0
            } else {
                -4
            }),
            |picture| {
                self.meadow.draw_board(picture, tour);
                self.draw_marks(picture, scene, is_on_top);
                let Some(landing) = tour.knight().map(|cell| self.meadow.square(cell).centre()) else {
                    return;
                };
                let centre = self.leap.map_or(landing, |(from, start, end)| {
                    let share = (scene.desk.now - start) as f32 / (end - start) as f32;
                    self.meadow.square(from).centre().towards(landing, share)
                        - pt(0, (2.0 * share * (1.0 - share) * size as f32) as i32)
                });
                self.meadow.draw_knight(picture, centre, false);
            },
        );
        self.camera.draw_bars(ui.picture);
        let bar = inner.h - self.meadow.lattice.view.h;
        ui.picture.clipped(area, |picture| self.meadow.draw_names(picture, bar));
    }

    fn status(&self, scene: &Scene<TurtleTour>) -> Message {
        let tour = scene.position();
        let mut barred = self.starts.iter().filter(|start| matches!(start, StartVerdict::No(_))).count();
        barred = barred.saturating_sub(self.starts.len().saturating_sub(tour.board().squares()));
        match self.pointed(scene.desk).and_then(|cell| Some((cell, self.start_at(cell, scene)?))) {
            _ if tour.is_solved() => {
                msg!(if tour.can_close() { text::COMPLETE_CLOSED } else { text::COMPLETE })
            }
            _ if tour.is_stuck() => msg!(text::STUCK, tour.squares_left()),
            _ if tour.squares_left() == 0 => tour.shortfall(),
            Some((cell, StartVerdict::No(reason))) => msg!(input::LABELLED, cell.to_string(), reason.clone()),
            _ if can_mark(scene.history) && barred > 0 => {
                msg!(text::PLACE_WISELY, barred, tour.board().squares())
            }
            _ if tour.knight().is_none() => msg!(text::PLACE),
            _ => msg!(
                input::TWO_SENTENCES,
                if tour.must_close() { text::STATUS_CLOSED } else { text::STATUS },
                tour.shortfall()
            ),
        }
    }

    fn describe_hint(&self, cell: Cell, tour: &TurtleTour) -> Message {
        msg!(if tour.knight().is_some() { text::HINT_LEAP } else { text::HINT_START }, cell.to_string())
    }

    fn buttons(&self, scene: &Scene<TurtleTour>) -> Vec<Button<Command>> {
        let marks =
            Button::new(GameCommand::Own(0).into(), Icon::Tick, text::MARK_STARTS).tip(text::MARK_TIP);
        vec![marks.on(self.marks_starts).enabled(can_mark(scene.history))]
    }

    fn press(&mut self, _: u8, play: &mut Play<TurtleTour>) {
        self.marks_starts ^= can_mark(play.history);
    }

    fn animate(&mut self, play: &mut Play<TurtleTour>) {
        let (now, length) = (play.desk.now, play.desk.settings.speed.pick([500, 320, 200, 120, 40]));
        let from = play.history.played().iter().rev().nth(1).copied().or(play.history.start().knight());
        self.leap = from.map(|from| (from, now, now + length));
        self.cursor = self.cursor.and(play.position().knight());
    }

    fn advance(&mut self, play: &mut Play<TurtleTour>) {
        self.leap = self.leap.filter(|(.., end)| play.desk.now < *end);
        let is_wanted = can_mark(play.history) && (self.marks_starts || play.desk.settings.coach);
        if !is_wanted {
            self.seeking_starts = None;
        } else if self.seeking_starts.is_some() {
            self.starts = Task::poll(&mut self.seeking_starts).unwrap_or_default();
        } else if self.starts.is_empty() {
            let (board, closed) = (play.position().board().clone(), play.position().must_close());
            self.seeking_starts =
                Some(Task::spawn(&play.desk.waker, move |control| solve::starts(&board, closed, control)));
        }
    }

    fn halt(&mut self, _: &mut Play<TurtleTour>) {
        (self.leap, self.seeking_starts) = (None, None);
    }

    fn deadline(&self, desk: &Desk) -> Option<Millis> {
        self.leap.map(|_| desk.next_beat(FRAME_TIME))
    }

    fn is_stuck(tour: &TurtleTour) -> bool {
        tour.is_stuck()
    }

    fn variant(tour: &TurtleTour) -> Option<&'static Phrase> {
        tour.must_close().then_some(text::CLOSED_TOUR)
    }

    fn dials(tour: &TurtleTour) -> Vec<Dial> {
        let side = |name, length: u32| Dial { name, value: length.min(DIAL_LIMIT), range: 1..=DIAL_LIMIT };
        let closed = Dial { name: text::CLOSED_TOUR, value: tour.must_close().into(), range: 0..=1 };
        vec![side(text::ROWS, tour.board().rows()), side(text::COLUMNS, tour.board().columns()), closed]
    }

    fn dialled_level(values: &[u32]) -> String {
        let (size, rules) =
            (format!("{}x{}", values[0], values[1]), if values[2] == 1 { "rules: closed\n" } else { "" });
        format!("title: {size}\n{rules}{size}\n")
    }

    fn demo(tour: &TurtleTour) -> Result<Box<dyn Demo>, Message> {
        Ok(Box::new(watch::Race::new(tour)))
    }
}
