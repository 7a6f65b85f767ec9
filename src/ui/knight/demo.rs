//! Plain backtracking beside Warnsdorff's rule, as a picture.

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, pt};
use crate::msg;
use crate::puzzles::knight::watch::{Backtracker, MoveOrdering, Progress};
use crate::puzzles::knight::{Cell, TurtleTour};
use crate::render::BoardGeometry;
use crate::render::ColourMode;
use crate::render::knight::{BoardView, MARGIN};
use crate::text::{Lang, Message, Phrase, watch};
use crate::ui::algorithm_view::{Demo, LegendEntry, Replay, ReplayView, move_replay, written_replay};
use crate::ui::kit::Scroller;
use crate::ui::move_queue::Moving;

const NAMES: [&Phrase; 2] = [watch::PLAIN, watch::WARNSDORFF];
/// The least size at which a count fits on a hexagon.
const LEAST_SIZE: i32 = 16;
/// Above each board, for the name of its search.
const TITLE: i32 = 20;
/// Around each search: a gap, its frame and another gap.
const FRAME: i32 = 4;

const LEGEND: &[LegendEntry] = &[
    LegendEntry {
        sample: |picture, at| {
            picture.fill(at.pad(3, 0), FOREST);
            picture.text_centred(at.centre(), "12", Font::Small, WHITE);
        },
        meaning: watch::MEANS_MOVE_NUMBER,
    },
    LegendEntry {
        sample: |picture, at| draw_count(picture, at.centre(), 3, Font::Small),
        meaning: watch::MEANS_ONWARD,
    },
];

/// Both take one step at a time, so the one with less to do finishes first.
pub struct KnightDemo {
    start: TurtleTour,
    searches: [Backtracker; 2],
    boards: [FollowedBoard; 2],
}

impl KnightDemo {
    pub fn new(tour: &TurtleTour) -> KnightDemo {
        let searches = [MoveOrdering::Clockwise, MoveOrdering::FewestOnward]
            .map(|order| Backtracker::new(tour.clone(), order));
        KnightDemo { start: tour.clone(), searches, boards: Default::default() }
    }
}

fn describe(search: &Backtracker, name: &'static Phrase) -> Message {
    let event = match search.progress {
        Progress::Ready => msg!(watch::RACE_READY),
        Progress::Placed { cell, onward } => msg!(watch::PLACED, cell.to_string(), onward),
        Progress::Retreated { from } => msg!(watch::RETREATED, from.to_string()),
        Progress::Found => msg!(watch::TOUR_FOUND),
        Progress::Exhausted => msg!(watch::NO_TOUR),
    };
    Message::labelled(name, event)
}

/// A board with its coordinates, which keeps the knight in view.
#[derive(Default)]
struct FollowedBoard(Scroller);

impl FollowedBoard {
    fn draw(&mut self, picture: &mut Picture, area: Rect, tour: &TurtleTour) -> BoardView {
        let inner = BoardView::inside_margins(area);
        let board = tour.board();
        let columns = board.columns() as i32;
        let rows = board.rows() as i32;
        let size = BoardGeometry::fitting_size(inner, columns, rows).max(LEAST_SIZE);
        let Cell { column, row } = tour.knight().unwrap_or(Cell { column: 0, row: 0 });
        let focus = pt(column as i32 * size, (rows - 1 - row as i32) * size);
        let geometry = self.0.geometry(inner, size, (columns, rows), focus);
        let board_view = BoardView { geometry, mode: ColourMode::Colour };
        picture.clipped(geometry.view, |picture| board_view.draw_all(picture, tour, geometry.view));
        board_view.draw_names(picture, 0);
        board_view
    }
}

impl ReplayView<TurtleTour> for FollowedBoard {
    fn draw_replay(
        &mut self,
        picture: &mut Picture,
        area: Rect,
        tour: &TurtleTour,
        _: Option<Moving<TurtleTour>>,
    ) {
        picture.fill(area, INK);
        self.draw(picture, area, tour);
    }
}

/// Dark on a light diamond, where a move's number is light on a dark plate.
fn draw_count(picture: &mut Picture, centre: Pt, count: usize, font: Font) {
    let radius = font.height() * 3 / 4;
    for (radius, colour) in [(radius + 1, INK), (radius, YELLOW)] {
        picture.polygon(
            [pt(-radius, 0), pt(0, -radius), pt(radius, 0), pt(0, radius)].map(|to| centre + to),
            colour,
        );
    }
    picture.text_centred(centre, &count.to_string(), font, INK);
}

/// Only the squares that the knight can go to next have a count, since only those are compared.
fn draw_counts(picture: &mut Picture, board_view: BoardView, tour: &TurtleTour) {
    let font = match board_view.geometry.size {
        52.. => Font::Large,
        26.. => Font::Normal,
        _ => Font::Small,
    };
    picture.clipped(board_view.geometry.view.inset(-2), |picture| {
        for cell in
            board_view.squares(tour).map(|square| square.cell).filter(|&cell| tour.check(cell).is_ok())
        {
            draw_count(picture, board_view.square(cell).centre(), tour.onward(cell).count(), font);
        }
    });
}

impl Demo for KnightDemo {
    fn name(&self) -> &'static Phrase {
        watch::BACKTRACKING
    }

    fn step(&mut self) {
        self.searches.iter_mut().for_each(Backtracker::step);
    }

    fn step_back(&mut self) {
        let steps = self.searches.iter().map(Backtracker::steps).max();
        self.searches
            .iter_mut()
            .filter(|search| Some(search.steps()) == steps)
            .for_each(Backtracker::step_back);
    }

    fn steps_per_frame(&self) -> u64 {
        2_000
    }

    fn is_finished(&self) -> bool {
        self.searches.iter().all(Backtracker::is_finished)
    }

    fn explanation(&self) -> Message {
        match self.searches[0].progress {
            Progress::Ready => msg!(watch::RACE_READY),
            _ => describe(&self.searches[0], NAMES[0]).then_line(describe(&self.searches[1], NAMES[1])),
        }
    }

    fn stop_explanation(&self, steps: u64) -> Message {
        let [plain, ruled] = [0, 1].map(|index| match &self.searches[index] {
            search if search.is_finished() => describe(search, NAMES[index]),
            _ => Message::labelled(NAMES[index], msg!(watch::RACE_STOPPED, steps)),
        });
        plain.then_line(ruled)
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn model_step(&self) -> &'static str {
        "backtracking"
    }

    /// The model is the plain search.
    fn model_line(&self) -> &'static str {
        match self.searches[0].progress {
            Progress::Ready => "tour = []",
            Progress::Placed { .. } => "tour.append(square)",
            Progress::Retreated { .. } => "tour.pop()",
            Progress::Found => "if len(tour) == rows * columns:",
            Progress::Exhausted => "There is no tour",
        }
    }

    fn store(&self, most: usize) -> (&'static Phrase, Vec<String>) {
        let route = self.searches[0].route();
        let entry = |(index, cell): (usize, &Cell)| format!("{}. {cell}", index + 1);
        (watch::STACK, route.iter().enumerate().rev().take(most).map(entry).collect())
    }

    fn legend(&self) -> &'static [LegendEntry] {
        LEGEND
    }

    fn replay(&self) -> Option<Box<dyn Replay>> {
        let search = self.searches.iter().rfind(|search| search.progress == Progress::Found)?;
        Some(move_replay(self.start.clone(), search.route(), FollowedBoard::default()))
    }

    fn replay_written(&self, moves: &str) -> Option<Box<dyn Replay>> {
        written_replay(&self.start, moves, FollowedBoard::default())
    }

    fn counters(&self) -> Vec<(&'static Phrase, u64)> {
        let [plain, ruled] = &self.searches;
        vec![
            (watch::PLAIN_LEAPS, plain.placements),
            (watch::PLAIN_RETREATS, plain.retreats),
            (watch::RULED_LEAPS, ruled.placements),
            (watch::RULED_RETREATS, ruled.retreats),
        ]
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, lang: Lang) {
        picture.fill(area, INK);
        let board = self.start.board();
        let fit = |columns, rows| {
            let mut half = area.cell(columns, rows, 0).inset(FRAME);
            half.cut_top(TITLE);
            BoardGeometry::fitting_size(
                BoardView::inside_margins(half),
                board.columns() as i32,
                board.rows() as i32,
            )
        };
        let (columns, rows) = if fit(1, 2) > fit(2, 1) { (1, 2) } else { (2, 1) };
        let height =
            fit(columns, rows).max(LEAST_SIZE) * board.rows() as i32 + TITLE + 2 * (MARGIN.y + FRAME);
        for (index, (search, board)) in self.searches.iter().zip(&mut self.boards).enumerate() {
            let half = area.cell(columns, rows, index);
            let mut half = Rect::around(half.centre(), half.w, half.h.min(height));
            picture.outline(half.inset(FRAME / 2), 1, STEEL);
            half = half.inset(FRAME);
            picture.label_centred(half.cut_top(TITLE), NAMES[index].get(lang), Font::Normal, YELLOW);
            let board_view = board.draw(picture, half, &search.tour);
            draw_counts(picture, board_view, &search.tour);
        }
    }
}
