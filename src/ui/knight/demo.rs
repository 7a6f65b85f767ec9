//! Plain backtracking beside Warnsdorff's rule, as a picture.

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pt};
use crate::msg;
use crate::puzzles::knight::TurtleTour;
use crate::puzzles::knight::watch::{Backtracker, MoveOrdering, Progress};
use crate::render::BoardGeometry;
use crate::render::ColourMode;
use crate::render::knight::BoardView;
use crate::text::{Lang, Message, Phrase, watch as text};
use crate::ui::algorithm_view::Demo;
use crate::ui::widgets::Camera;

const NAMES: [&Phrase; 2] = [text::PLAIN, text::WARNSDORFF];
/// The least size at which a count fits on a hexagon.
const LEAST_SIZE: i32 = 16;

/// Both take one step at a time, so the one with less to do finishes first.
pub struct KnightDemo {
    searches: [Backtracker; 2],
    cameras: [Camera; 2],
}

impl KnightDemo {
    pub fn new(tour: &TurtleTour) -> KnightDemo {
        let searches = [MoveOrdering::Clockwise, MoveOrdering::FewestOnward]
            .map(|order| Backtracker::new(tour.clone(), order));
        KnightDemo { searches, cameras: Default::default() }
    }
}

fn describe(search: &Backtracker, name: &'static Phrase) -> Message {
    let event = match search.progress {
        Progress::Ready => msg!(text::RACE_READY),
        Progress::Placed { cell, onward } => msg!(text::PLACED, cell.to_string(), onward),
        Progress::Retreated { from } => msg!(text::RETREATED, from.to_string()),
        Progress::Found => msg!(text::TOUR_FOUND),
        Progress::Exhausted => msg!(text::NO_TOUR),
    };
    Message::labelled(name, event)
}

fn draw_search(picture: &mut Picture, area: Rect, search: &Backtracker, camera: &mut Camera) {
    let tour = &search.tour;
    let (columns, rows) = (tour.board().columns() as i32, tour.board().rows() as i32);
    let size = BoardGeometry::fitting_size(area, columns, rows).max(LEAST_SIZE);
    let focus =
        tour.knight().map_or(pt(0, rows - 1), |cell| pt(cell.column as i32, rows - 1 - cell.row as i32));
    let board_view = BoardView {
        geometry: camera.geometry(area, size, (columns, rows), pt(focus.x * size, focus.y * size)),
        mode: ColourMode::Colour,
    };
    picture.clipped(board_view.geometry.view, |picture| {
        board_view.draw_all(picture, tour, board_view.geometry.view);
        for cell in board_view.squares(tour).filter(|square| square.visit.is_none()).map(|square| square.cell)
        {
            let (square, font) =
                (board_view.square(cell), if size >= 24 { Font::Normal } else { Font::Small });
            if tour.knight().is_some_and(|knight| cell.is_leap_from(knight)) {
                picture.disc(square.centre(), font.height() / 2 + 1, YELLOW);
            }
            picture.text_centred(
                square.centre() + pt(1, 1),
                &tour.onward(cell).count().to_string(),
                font,
                INK,
            );
        }
    });
}

impl Demo for KnightDemo {
    fn name(&self) -> &'static Phrase {
        text::BACKTRACKING
    }

    fn step(&mut self) {
        self.searches.iter_mut().for_each(Backtracker::step);
    }

    fn is_finished(&self) -> bool {
        self.searches.iter().all(Backtracker::is_finished)
    }

    fn explanation(&self) -> Message {
        match self.searches[0].progress {
            Progress::Ready => msg!(text::RACE_READY),
            _ => describe(&self.searches[0], NAMES[0]).then_line(describe(&self.searches[1], NAMES[1])),
        }
    }

    fn counters(&self) -> Vec<(&'static Phrase, u64)> {
        let [plain, ruled] = &self.searches;
        vec![
            (text::PLAIN_LEAPS, plain.placements),
            (text::PLAIN_RETREATS, plain.retreats),
            (text::RULED_LEAPS, ruled.placements),
            (text::RULED_RETREATS, ruled.retreats),
        ]
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, lang: Lang) {
        picture.fill(area, INK);
        let board = self.searches[0].tour.board();
        let fit = |columns, rows| {
            BoardGeometry::fitting_size(
                area.cell(columns, rows, 0).pad(8, 20),
                board.columns() as i32,
                board.rows() as i32,
            )
        };
        let (columns, rows) = if fit(1, 2) > fit(2, 1) { (1, 2) } else { (2, 1) };
        for (index, (search, camera)) in self.searches.iter().zip(&mut self.cameras).enumerate() {
            let mut half = area.cell(columns, rows, index).inset(3);
            half = Rect::around(
                half.centre(),
                half.w,
                half.h.min(fit(columns, rows).max(LEAST_SIZE) * board.rows() as i32 + 32),
            );
            picture.outline(half, 1, STEEL);
            half = half.inset(4);
            picture.label_centred(half.cut_top(20), NAMES[index].get(lang), Font::Normal, YELLOW);
            draw_search(picture, half, search, camera);
        }
    }
}
