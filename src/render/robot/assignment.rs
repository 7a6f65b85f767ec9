//! The statement of the robot's assignment.

use crate::puzzles::robot::Warehouse;
use crate::render::Illustrate;
use crate::render::statement::Block;
use crate::text::robot::assignment as text;
use crate::text::{Message, assignment as shared};

pub const EXAMPLE: &str = "rules: glide\nxxxxxxx\nx+...kx\nx.x...x\nx....ox\nxxxxxxx";

pub fn blocks() -> Vec<Block> {
    vec![
        Block::text(text::STORY),
        Block::figure((224, 160), EXAMPLE, Warehouse::draw_position),
        Block::Heading(shared::RULES),
        Block::text(text::RULES),
        Block::Heading(shared::INPUT),
        Block::text(text::INPUT),
        Block::Heading(shared::OUTPUT),
        Block::text(text::OUTPUT),
        Block::Heading(shared::EXAMPLE),
        Block::Example { input: EXAMPLE, output: Message::text("RrD.") },
        Block::text(text::EXAMPLE),
        Block::Heading(shared::HINT),
        Block::text(text::HINT),
    ]
}
