//! The knight's screen.

mod demo;
mod editor;
mod starts;
mod typing;

use super::algorithm_view::Demo;
use super::editor::SetupEditor;
use super::frame_info::FRAME_TIME;
use super::frame_info::FrameInfo;
use super::kit::*;
use super::move_queue::MoveQueue;
use super::pages::{NewGameForm, NumberOption};
use super::play::{PlayMut, PlayRef, PuzzleScreen};
use super::{Input, Key};
use crate::gfx::Sprite;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pt};
use crate::host::JobVisitor;
use crate::host::Millis;
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::puzzles::knight::solve::StartVerdict;
use crate::puzzles::knight::{Cell, TurtleTour, column_name};
use crate::render::BoardGeometry;
use crate::render::ColourMode;
use crate::render::knight::{BoardView, LEAST_PLAYED_SIZE, art};
use crate::store::Drafts;
use crate::text::{Message, Phrase, knight::screen};
use starts::{FindStarts, Starts};
use typing::{SquareName, Typed};

/// The most rows and columns of a new game.
const SIDE_LIMIT: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    MarkStarts,
}

pub struct KnightScreen {
    scroller: Scroller,
    board_view: BoardView,
    /// The keyboard's square, once an arrow key has been pressed.
    cursor: Option<Cell>,
    typed: SquareName,
    leaps: MoveQueue<TurtleTour>,
    marks_starts: bool,
    starts: Starts,
}

impl Default for KnightScreen {
    fn default() -> Self {
        let board_view = BoardView { geometry: BoardGeometry::default(), mode: ColourMode::Colour };
        KnightScreen {
            scroller: Scroller::default(),
            board_view,
            cursor: None,
            typed: SquareName::default(),
            leaps: MoveQueue::default(),
            marks_starts: false,
            starts: Starts::default(),
        }
    }
}

fn can_mark(tour: &TurtleTour, allows_coach: bool) -> bool {
    tour.knight().is_none() && allows_coach
}

impl KnightScreen {
    fn leap_to(&mut self, cell: Cell, play: &mut PlayMut<TurtleTour>) {
        if !play.position().is_solved() && play.make(cell) {
            self.animate(play);
        }
    }

    /// Says whether the input belonged to a square's name. Every letter does, so none is a shortcut here.
    fn type_square(&mut self, input: &Input, play: &mut PlayMut<TurtleTour>) -> bool {
        match self.typed.input(input, play.position()) {
            Typed::Ignored => return false,
            Typed::Handled => {}
            Typed::NoColumn => play.outbox.refuse(screen::LETTER_FIRST),
            Typed::Square(cell) => {
                self.cursor = None;
                self.leap_to(cell, play);
            }
        }
        if let Some(column) = self.typed.column() {
            if column < play.position().board().columns() {
                play.outbox.say(msg!(screen::TYPING, self.typed.to_string()));
            } else {
                play.outbox.refuse(msg!(screen::NO_SUCH_COLUMN, column_name(column)));
            }
        }
        true
    }

    /// Frames the column being typed, and shows the name so far in a corner.
    fn draw_typing(&self, picture: &mut Picture, area: Rect) {
        let Some(column) = self.typed.column() else { return };
        let geometry = self.board_view.geometry;
        let strip = Rect { h: geometry.bounds().h, ..geometry.rect(pt(column as i32, 0)) };
        picture.clipped(geometry.bounds().intersect(geometry.view), |picture| picture.outline(strip, 2, SKY));
        let name = self.typed.to_string();
        let width = Font::Large.measure(&name) + 12;
        let height = Font::Large.height() + 4;
        let x = if strip.centre().x < area.centre().x { area.right() - width - 4 } else { area.x + 4 };
        let plate = Rect::new(x, area.y + 4, width, height);
        picture.fill(plate, INK);
        picture.outline(plate, 2, SKY);
        picture.text_centred(plate.centre(), &name, Font::Large, WHITE);
    }

    /// The square that the knight is leaping from, and how much of the leap is done.
    fn leap(&self, play: &PlayRef<TurtleTour>) -> Option<(Cell, f32)> {
        let history = play.history();
        let share = self.leaps.moving(play.frame.now)?.share;
        let from = history.played().iter().rev().nth(self.leaps.len()).copied();
        Some((from.or(history.start().knight())?, share))
    }

    /// The square that a click or Enter would choose.
    fn pointed(&self, frame: &FrameInfo) -> Option<Cell> {
        self.cursor.or_else(|| self.board_view.cell_at(frame.pointer?))
    }

    fn start_at(&self, cell: Cell, play: &PlayRef<TurtleTour>) -> Option<&StartVerdict> {
        let board = play.position().board();
        if self.marks_starts && can_mark(play.position(), play.allows_coach()) && board.has_square(cell) {
            self.starts.verdicts.get(board.index(cell))
        } else {
            None
        }
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, play: &PlayRef<TurtleTour>) {
        let tour = self.leaps.position(play.history());
        let inner = BoardView::inside_margins(area);
        let columns = tour.board().columns() as i32;
        let rows = tour.board().rows() as i32;
        let size = BoardGeometry::fitting_size(inner, columns, rows).max(LEAST_PLAYED_SIZE);
        let followed = play.hint().or(self.cursor).or(tour.knight());
        let focus = followed.map(|cell| pt(cell.column as i32 * size, (rows - 1 - cell.row as i32) * size));
        let focus = focus.unwrap_or_else(|| {
            if self.board_view.geometry.size == 0 {
                pt(0, (rows - 1) * size)
            } else {
                self.scroller.followed()
            }
        });
        self.board_view.geometry = self.scroller.geometry(inner, size, (columns, rows), focus);
        ui.picture.fill(area, INK);
        let is_on_top = ui.pointer.is_some() || self.cursor.is_some();
        ui.picture.clipped(
            self.board_view.geometry.view.inset(if columns * size > inner.w || rows * size > inner.h {
                0
            } else {
                -4
            }),
            |picture| {
                self.board_view.draw_board(picture, tour);
                self.draw_marks(picture, play, is_on_top);
                let Some(landing) = tour.knight().map(|cell| self.board_view.square(cell).centre()) else {
                    return;
                };
                let centre = self.leap(play).map_or(landing, |(from, share)| {
                    self.board_view.leaping(self.board_view.square(from).centre(), landing, share)
                });
                self.board_view.draw_knight(picture, centre, false);
            },
        );
        self.scroller.draw_bars(ui.picture);
        let bar = inner.h - self.board_view.geometry.view.h;
        ui.picture.clipped(area, |picture| self.board_view.draw_names(picture, bar));
        self.draw_typing(ui.picture, area);
    }

    fn draw_marks(&self, picture: &mut Picture, play: &PlayRef<TurtleTour>, is_on_top: bool) {
        let board_view = &self.board_view;
        let tour = play.position();
        let size = self.board_view.geometry.size;
        let zoom = size / 48;
        let width = 2 + size / 64;
        if self.marks_starts {
            for cell in board_view.squares(tour).map(|square| square.cell) {
                let icon = self.start_at(cell, play).map(|start| match start {
                    StartVerdict::Yes => Icon::Tick,
                    StartVerdict::No(_) => Icon::Cross,
                    StartVerdict::Unknown => Icon::Help,
                });
                if let Some(icon) = icon {
                    picture.sprite_centred(board_view.square(cell).centre(), icon, zoom);
                }
            }
        }
        if self.leaps.is_empty() {
            for cell in tour.knight().into_iter().flat_map(|knight| tour.onward(knight)) {
                board_view.draw_legal_move(picture, cell);
            }
        }
        if is_on_top
            && !tour.is_solved()
            && let Some(cell) = self.pointed(play.frame)
        {
            let is_legal = tour.check(cell).is_ok();
            picture.outline(
                board_view.square(cell),
                if is_legal || self.cursor.is_some() { width } else { 1 },
                if is_legal { SKY } else { STEEL },
            );
            if is_legal && self.start_at(cell, play).is_none() {
                board_view.draw_knight(picture, board_view.square(cell).centre(), true);
            }
        }
        if let Some(cell) = play.hint() {
            picture.outline(board_view.square(cell), width + 1, ORANGE);
            picture.sprite_centred(board_view.square(cell).centre(), Icon::Hint, (size + 4) / 28);
        }
    }
}

pub type Screen = KnightScreen;

impl PuzzleScreen for KnightScreen {
    type Puzzle = TurtleTour;
    type Action = Action;

    const RULES: [&'static Phrase; 2] = [screen::RULES, screen::KEYS];

    fn new(_: Drafts) -> Self {
        KnightScreen::default()
    }

    fn editor() -> Option<(Box<dyn SetupEditor>, &'static str)> {
        Some((Box::new(editor::BoardEditor::default()), "knight-editor"))
    }

    fn icon() -> Sprite {
        art::icon()
    }

    fn reset(&mut self, play: &mut PlayMut<TurtleTour>) {
        let starts = std::mem::take(&mut self.starts).for_level(play.history().level().id);
        *self = KnightScreen { marks_starts: self.marks_starts, starts, ..KnightScreen::default() };
    }

    fn input(&mut self, input: &Input, play: &mut PlayMut<TurtleTour>) -> bool {
        if self.type_square(input, play) {
            return true;
        }
        let board = play.position().board();
        let home = self.cursor.or(play.position().knight()).unwrap_or(Cell { column: 0, row: 0 });
        match (input, input.key()) {
            _ if self.scroller.input(input) => {}
            (Input::Click(at), _) => {
                self.cursor = None;
                if let Some(cell) = self.board_view.cell_at(*at) {
                    self.leap_to(cell, play);
                }
            }
            (Input::Hover(Some(at)), _) if self.board_view.cell_at(*at).is_some() => self.cursor = None,
            (_, Some(Key::Arrow(direction))) => {
                let (dx, down) = direction.offset();
                let next = Cell {
                    column: home.column.wrapping_add_signed(dx),
                    row: home.row.wrapping_add_signed(-down),
                };
                self.cursor = Some(if board.spans(next) { next } else { home });
            }
            (_, Some(Key::Ctrl('m'))) if !play.frame.input_is_repeat => self.press(Action::MarkStarts, play),
            _ if input.confirms() && self.cursor.replace(home).is_some() => self.leap_to(home, play),
            _ => return input.confirms(),
        }
        true
    }

    fn view<'a>(&'a mut self, play: PlayRef<'a, TurtleTour>) -> View<'a, Action> {
        canvas(move |ui, area| self.draw(ui, area, &play))
    }

    fn status(&self, play: &PlayRef<TurtleTour>) -> Message {
        let tour = play.position();
        let can_mark = can_mark(tour, play.allows_coach());
        let barred = can_mark.then(|| self.starts.barred(tour)).flatten().unwrap_or(0);
        match self.pointed(play.frame).and_then(|cell| Some((cell, self.start_at(cell, play)?))) {
            _ if tour.is_solved() => {
                msg!(if tour.can_close() { screen::COMPLETE_CLOSED } else { screen::COMPLETE })
            }
            _ if tour.is_stuck() => msg!(screen::STUCK, tour.squares_left()),
            _ if tour.squares_left() == 0 => tour.shortfall(),
            Some((cell, StartVerdict::No(reason))) => Message::labelled(cell.to_string(), reason.clone()),
            _ if barred > 0 => {
                msg!(screen::PLACE_WISELY, barred, tour.board().squares())
            }
            _ if tour.knight().is_none() => msg!(screen::PLACE),
            _ => Message::from(if tour.must_close() { screen::STATUS_CLOSED } else { screen::STATUS })
                .then(tour.shortfall()),
        }
    }

    fn describe_hint(&self, cell: Cell, tour: &TurtleTour) -> Message {
        msg!(if tour.knight().is_some() { screen::HINT_LEAP } else { screen::HINT_START }, cell.to_string())
    }

    /// It is of use only on a board whose first square is the player's to choose.
    fn buttons(&self, play: &PlayRef<TurtleTour>) -> Vec<Button<Action>> {
        let marks =
            Button::new(Action::MarkStarts, Icon::Tick, screen::MARK_STARTS).tip(screen::MARK_TIP).quiet();
        let marks = marks.on(self.marks_starts).enabled(play.position().knight().is_none());
        Vec::from_iter(can_mark(play.history().start(), play.allows_coach()).then_some(marks))
    }

    fn press(&mut self, Action::MarkStarts: Action, play: &mut PlayMut<TurtleTour>) {
        self.marks_starts ^= can_mark(play.position(), play.allows_coach());
    }

    fn animate(&mut self, play: &mut PlayMut<TurtleTour>) {
        let is_first = play.position().first() == play.position().knight();
        let length = if is_first { 0 } else { play.speed.pick([500, 320, 200, 120, 40]) };
        self.leaps.push(play.history(), length, play.frame.now);
        self.cursor = self.cursor.and(play.position().knight());
    }

    fn advance(&mut self, play: &mut PlayMut<TurtleTour>) {
        self.leaps.advance(play.frame.now);
        if can_mark(play.position(), play.allows_coach()) {
            self.starts.seek(self.marks_starts, play);
        } else {
            self.starts.cancel();
        }
    }

    fn halt(&mut self, _: &mut PlayMut<TurtleTour>) {
        self.leaps.clear();
        self.typed = SquareName::default();
        self.starts.cancel();
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.leaps.deadline(frame, FRAME_TIME)
    }

    fn is_stuck(tour: &TurtleTour) -> bool {
        tour.is_stuck()
    }

    fn variant(tour: &TurtleTour) -> Option<&'static Phrase> {
        tour.must_close().then_some(screen::CLOSED_TOUR)
    }

    fn new_game(tour: &TurtleTour) -> NewGameForm {
        let side =
            |name, length: u32| NumberOption { name, value: length.min(SIDE_LIMIT), range: 1..=SIDE_LIMIT };
        let closed =
            NumberOption { name: screen::CLOSED_TOUR, value: tour.must_close().into(), range: 0..=1 };
        NewGameForm {
            options: vec![
                side(screen::ROWS, tour.board().rows()),
                side(screen::COLUMNS, tour.board().columns()),
                closed,
            ],
            level: |values| {
                let rules = if values[2] == 1 { "rules: closed\n" } else { "" };
                format!("title: {0}x{1}\n{rules}{0}x{1}\n", values[0], values[1])
            },
            generator: None,
        }
    }

    fn visit_jobs(visitor: &mut impl JobVisitor) {
        visitor.visit::<FindStarts>();
    }

    fn demo(tour: &TurtleTour) -> Result<Box<dyn Demo>, Message> {
        Ok(Box::new(demo::KnightDemo::new(tour)))
    }
}
