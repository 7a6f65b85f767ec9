//! A puzzle's whole statement: its own part, and what all assignments share.

use super::Illustrate;
use super::statement::{Block, Statement};
use crate::gfx::pdf;
use crate::host::Limits;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::text::{Lang, Message, assignment};

/// How to try a program depends on whether one can be run where it is read.
pub fn statement_of(kind: PuzzleKind, can_run_programs: bool) -> Statement {
    let Limits { seconds, memory_mib, output_kib, .. } = Limits::PROGRAM;
    let mut blocks = with_puzzle!(kind, P => P::assignment());
    blocks.extend([
        Block::Heading(assignment::LIMITS),
        Block::text(msg!(assignment::LIMITS_TEXT, seconds, memory_mib, output_kib)),
        Block::Heading(assignment::TRYING),
        Block::text(if can_run_programs { assignment::TRYING_TEXT } else { assignment::TRYING_ELSEWHERE }),
        Block::Listing(Message::text(format!("quadrille judge {} program.py", kind.id()))),
    ]);
    Statement { title: Message::labelled(assignment::TITLE, kind.name()), blocks }
}

pub fn statement_pdf(kind: PuzzleKind, lang: Lang) -> Vec<u8> {
    let statement = statement_of(kind, true);
    pdf::encode(statement.pages(lang), &statement.title.render(lang))
}
