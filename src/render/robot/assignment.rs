//! The statement of the robot's assignment.

use crate::puzzles::robot::Warehouse;
use crate::render::Illustrate;
use crate::render::statement::{Block, Criteria};
use crate::text::marking_sheet;
use crate::text::robot::assignment;
use crate::text::{Message, assignment as shared};

pub const EXAMPLE: &str = "rules: glide\nxxxxxxx\nx+...kx\nx.x...x\nx....ox\nxxxxxxx";

pub const CRITERIA: Criteria = Criteria {
    behaviour: &[
        (marking_sheet::MAZE_FILE, 2),
        (marking_sheet::TILES, 2),
        (marking_sheet::BITMAPS, 1),
        (marking_sheet::STEERING, 3),
        (marking_sheet::STOPPING, 2),
        (marking_sheet::GRABBING, 3),
        (marking_sheet::DROPPING, 1),
    ],
    code: &[(marking_sheet::ROBOT_CLASSES, 4)],
};

pub fn blocks() -> Vec<Block> {
    vec![
        Block::text(assignment::STORY),
        Block::figure((224, 160), EXAMPLE, Warehouse::draw_position),
        Block::Heading(shared::RULES),
        Block::text(assignment::RULES),
        Block::Heading(shared::INPUT),
        Block::text(assignment::INPUT),
        Block::Heading(shared::OUTPUT),
        Block::text(assignment::OUTPUT),
        Block::Heading(shared::EXAMPLE),
        Block::Example { input: EXAMPLE.to_owned(), output: Message::text("RrD.") },
        Block::text(assignment::EXAMPLE),
        Block::Heading(shared::HINT),
        Block::text(assignment::HINT),
    ]
}
