//! A puzzle's whole statement: its own part, and what all assignments share.

use super::Illustrate;
use super::statement::{Block, Statement};
use crate::host::Limits;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::text::{Message, assignment};

pub fn statement_of(kind: PuzzleKind) -> Statement {
    let Limits { seconds, memory_mib, output_kib, .. } = Limits::PROGRAM;
    let mut blocks = with_puzzle!(kind, P => P::assignment());
    blocks.extend([
        Block::Heading(assignment::LIMITS),
        Block::text(msg!(assignment::LIMITS_TEXT, seconds, memory_mib, output_kib)),
        Block::Heading(assignment::TRYING),
        Block::text(assignment::TRYING_TEXT),
        Block::Listing(Message::text(format!("quadrille judge {} program.py", kind.id()))),
    ]);
    Statement { title: Message::labelled(assignment::TITLE, kind.name()), blocks }
}
