//! A puzzle's whole statement and its marking sheet: its own parts, and what all assignments share.

use super::Illustrate;
use super::statement::{Block, Statement};
use crate::host::Limits;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::text::{Message, assignment, marking_sheet, worksheet};

/// It is printed for pupils at any kind of computer, so it names no key and no command.
pub fn statement_of(kind: PuzzleKind) -> Statement {
    let mut blocks = with_puzzle!(kind, P => P::assignment());
    blocks.push(Block::Heading(assignment::YOUR_PROGRAM));
    blocks.push(Block::text(msg!(assignment::YOUR_PROGRAM_TEXT, Limits::PROGRAM.seconds)));
    Statement { title: Message::labelled(assignment::TITLE, kind.name()), blocks }
}

/// For the assignment as the school set it, which asks for more than printed output can show.
pub fn marking_sheet_of(kind: PuzzleKind) -> Statement {
    let criteria = with_puzzle!(kind, P => P::CRITERIA);
    let code = [criteria.code, &[(marking_sheet::READABLE, 2)]].concat();
    let total = criteria.behaviour.iter().chain(&code).map(|(_, points)| points).sum();
    let mut blocks = vec![Block::Listing(worksheet::NAME.into()), Block::text(marking_sheet::HOW)];
    for (heading, lines) in [(marking_sheet::BEHAVIOUR, criteria.behaviour), (marking_sheet::CODE, &code)] {
        blocks.push(Block::Heading(heading));
        blocks.extend(lines.iter().map(|&(text, points)| Block::Criterion { text, points }));
    }
    blocks.push(Block::Criterion { text: marking_sheet::TOTAL, points: total });
    Statement { title: Message::labelled(marking_sheet::TITLE, kind.name()), blocks }
}
