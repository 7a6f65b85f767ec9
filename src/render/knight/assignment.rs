//! The statement of the knight's assignment.

use crate::puzzles::answer::play_all;
use crate::puzzles::knight::TurtleTour;
use crate::render::Illustrate;
use crate::render::statement::{Block, Criteria};
use crate::text::knight::assignment;
use crate::text::marking_sheet;
use crate::text::{Message, assignment as shared};

/// No built-in level has this board, so the example gives none away.
pub const EXAMPLE: &str = "4x6";
const TOUR: &str = "a1 b3 d4 f3 e1 c2 b4 a2 c1 e2 f4 d3 f2 e4 c3 a4 b2 d1 e3 f1 d2 c4 a3 b1";

pub const CRITERIA: Criteria = Criteria {
    behaviour: &[
        (marking_sheet::HEXAGONS, 2),
        (marking_sheet::PLACING, 1),
        (marking_sheet::LEAPING, 4),
        (marking_sheet::COLOURS, 2),
        (marking_sheet::LINE, 2),
    ],
    code: &[
        (marking_sheet::CONSTANTS, 1),
        (marking_sheet::TURTLE_CLASSES, 3),
        (marking_sheet::SQUARE_CLASS, 3),
    ],
};

pub fn blocks() -> Vec<Block> {
    let figure = Block::figure((320, 208), EXAMPLE, |start: &TurtleTour, picture, area, mode| {
        let mut tour = start.clone();
        let _ = play_all(&mut tour, TOUR);
        tour.draw_position(picture, area, mode);
    });
    vec![
        Block::text(assignment::STORY),
        figure,
        Block::Heading(shared::RULES),
        Block::text(assignment::RULES),
        Block::Heading(shared::INPUT),
        Block::text(assignment::INPUT),
        Block::Heading(shared::OUTPUT),
        Block::text(assignment::OUTPUT),
        Block::Heading(shared::EXAMPLE),
        Block::Example { input: "4 6".to_owned(), output: Message::text(TOUR) },
        Block::Example { input: "3 3".to_owned(), output: assignment::NO_TOUR.into() },
        Block::Heading(shared::HINT),
        Block::text(assignment::HINT),
    ]
}
