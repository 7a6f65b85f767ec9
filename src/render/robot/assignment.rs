//! The statement of the robot's assignment.

use crate::puzzles::robot::Warehouse;
use crate::render::Illustrate;
use crate::render::statement::Block;
use crate::text::robot::assignment;
use crate::text::{Message, assignment as shared};

pub const EXAMPLE: &str = "rules: glide\nxxxxxxx\nx+...kx\nx.x...x\nx....ox\nxxxxxxx";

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
