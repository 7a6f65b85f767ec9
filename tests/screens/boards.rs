//! How the gymnasts' and the knight's boards look, large and small.

use crate::common::after;
use crate::playing;
use quadrille::gfx::palette::*;
use quadrille::gfx::{Colour, FrameBuffer, Picture, Rect};
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::knight::{Cell, TurtleTour};
use quadrille::puzzles::{PuzzleKind, PuzzleState, Verdict, answer};
use quadrille::render::gymnasts::CorridorView;
use quadrille::render::knight::BoardView;
use quadrille::render::{BoardGeometry, ColourMode, Illustrate};

const CARD: Rect = Rect::new(0, 0, 120, 70);

fn pixels(area: Rect, draw: impl FnOnce(&mut Picture)) -> Vec<Colour> {
    let mut picture = Picture::new(area.right(), area.bottom(), NIGHT);
    draw(&mut picture);
    let frame = FrameBuffer::of(&picture);
    (area.y..area.bottom()).flat_map(|y| &frame.row(y)[area.x as usize..]).map(|&rgb| Colour(rgb)).collect()
}

fn card(position: &impl Illustrate) -> Vec<Colour> {
    pixels(CARD, |picture| position.draw_position(picture, CARD, ColourMode::Colour))
}

fn count(pixels: &[Colour], colour: Colour) -> usize {
    pixels.iter().filter(|&&pixel| pixel == colour).count()
}

/// A board of 3x3 squares of that size.
fn board_view(size: i32) -> BoardView {
    let geometry = BoardGeometry::centred(Rect::new(0, 0, 3 * size, 3 * size), size, 3, 3);
    BoardView { geometry, mode: ColourMode::Colour }
}

#[test]
fn a_turtle_has_limbs_and_a_shell_of_its_colour_at_every_size() {
    let tour: TurtleTour = after("3x3", "a1 c2");
    for size in 20..=120 {
        let view = board_view(size);
        let square = |column, row| {
            pixels(view.square(Cell { column, row }), |picture| {
                view.draw_all(picture, &tour, view.geometry.view)
            })
        };
        let free = square(0, 2);
        let area = (size * size) as usize;
        assert!(count(&free, TAN) > area / 20 && count(&free, GREY) > area / 20, "{size}");
        assert!(count(&square(0, 0), GREEN) > 0 && count(&square(2, 1), RED) > area / 30, "{size}");
    }
}

#[test]
fn a_legal_move_shows_without_colour() {
    let tour = after::<TurtleTour>("3x3", "a1");
    let cell = Cell { column: 1, row: 2 };
    let grey = |colour: &Colour| {
        colour.rgb().into_iter().zip([30, 59, 11]).map(|(part, weight)| i32::from(part) * weight).sum::<i32>()
            / 100
    };
    for view in [20, 28, 40, 64].map(board_view) {
        let plain = pixels(view.square(cell), |picture| view.draw_board(picture, &tour));
        let marked = pixels(view.square(cell), |picture| {
            view.draw_board(picture, &tour);
            view.draw_legal_move(picture, cell);
        });
        let changed =
            plain.iter().zip(&marked).filter(|(plain, marked)| (grey(plain) - grey(marked)).abs() > 100);
        assert!(changed.count() > plain.len() / 16, "{}", view.geometry.size);
    }
}

#[test]
fn a_board_of_any_size_has_a_thumbnail_that_shows_its_holes() {
    for setup in ["1x1", "23x40", "24x24", "100x100", "3x500", "500x1", "500x500"] {
        assert!(count(&card(&TurtleTour::parse(setup).unwrap()), GREY) > 50, "{setup}");
    }
    let rows = |middle: &str| format!("{0}{1}{0}\n", ".".repeat(100), middle.repeat(100)).repeat(100);
    let ring = TurtleTour::parse(&[rows("."), rows("x"), rows(".")].concat()).unwrap();
    let at = |x: i32, y: i32| card(&ring)[(y * CARD.w + x) as usize];
    assert!(at(60, 29) == NIGHT && at(40, 29) != NIGHT && at(60, 8) != NIGHT);
}

#[test]
fn a_finished_tour_is_a_line_drawing_on_its_card() {
    for setup in ["5x5", "8x8", "12x12"] {
        let start = TurtleTour::parse(setup).unwrap();
        let Verdict::Solved { moves, .. } = crate::common::solve_and_replay(&start) else {
            panic!("{setup}")
        };
        let won = card(&answer::after(&start, &moves));
        assert!(count(&won, LIME) > 5 * moves.len() && count(&won, INK) > count(&won, LIME), "{setup}");
        assert_eq!(count(&won, GREY), 0);
    }
}

#[test]
fn a_hundred_a_side_are_all_in_view_and_each_is_found_where_it_stands() {
    for (area, least_zooms) in [(Rect::new(2, 32, 480, 384), [2, 1]), (Rect::new(2, 32, 864, 672), [3, 2])] {
        for team in 1..=100 {
            let view = CorridorView::fit(area, 2 * team + 1);
            assert!(view.zoom >= least_zooms[usize::from(team > 20)], "{team} in {area:?}");
            for field in 0..view.fields {
                let place = view.body(field).union(view.plate(field));
                assert_eq!(place.intersect(area), place, "{field} of {team} in {area:?}");
                for point in
                    [view.body(field).corner(), view.body(field).centre(), view.plate(field).centre()]
                {
                    assert_eq!(view.field_at(point), Some(field), "{team} in {area:?}");
                }
            }
        }
    }
}

#[test]
fn a_click_moves_a_gymnast_from_one_row_to_the_next() {
    let mut game = playing(PuzzleKind::Gymnasts, &format!("{}_{}", "H".repeat(14), "S".repeat(26)));
    let end = game.place_of("13").centre();
    let start = game.place_of("14").centre();
    assert!(end.y < start.y && start.x < end.x);
    game.click(end).has_played("13-14", 1);
}

#[test]
fn both_of_the_largest_teams_are_on_their_card() {
    let card = card(&Corridor::facing(1000, 1000));
    assert!(count(&card, RED) > 20 && count(&card, YELLOW) > 20);
}
