//! The statement of the snail's assignment.

use crate::msg;
use crate::puzzles::PuzzleState;
use crate::puzzles::snail::Snail;
use crate::render::Illustrate;
use crate::render::statement::{Block, Criteria};
use crate::text::assignment as shared;
use crate::text::marking_sheet;
use crate::text::snail::{self, assignment};

/// One for each of the three verdicts, and one whose loops overlap.
const WALKS: [&str; 4] = ["LU2LDR3", "RULDUR", "L2U4", "LRUD"];

fn example(input: &'static str) -> Option<Block> {
    let snail = Snail::parse(input).ok()?;
    let output =
        msg!(snail::ENDS_AT, snail.walk().end().to_string()).then_line(snail.walk().verdict(usize::MAX));
    Some(Block::Example { input: input.to_owned(), output })
}

pub const CRITERIA: Criteria = Criteria {
    behaviour: &[
        (marking_sheet::FIELD, 2),
        (marking_sheet::END_POINT, 2),
        (marking_sheet::WRONG_SIGN, 1),
        (marking_sheet::SHORTER, 4),
        (marking_sheet::VERDICTS, 1),
        (marking_sheet::GRID, 2),
        (marking_sheet::WALKS, 3),
        (marking_sheet::ANIMATION, 1),
    ],
    code: &[(marking_sheet::FUNCTIONS, 2)],
};

pub fn blocks() -> Vec<Block> {
    let figure = Block::figure((300, 196), WALKS[0], |snail: &Snail, picture, area, mode| {
        snail.draw_solution(snail.walk().shorter(), picture, area, mode)
    });
    let mut blocks = vec![
        Block::text(assignment::STORY),
        figure,
        Block::Heading(shared::RULES),
        Block::text(assignment::RULES),
        Block::Heading(shared::INPUT),
        Block::text(assignment::INPUT),
        Block::Heading(shared::OUTPUT),
        Block::text(assignment::OUTPUT),
        Block::Heading(shared::EXAMPLE),
    ];
    blocks.extend(WALKS.into_iter().filter_map(example));
    blocks.extend([Block::Heading(shared::HINT), Block::text(assignment::HINT)]);
    blocks
}
