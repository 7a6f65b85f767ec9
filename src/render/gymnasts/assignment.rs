//! The statement of the gymnasts' assignment.

use crate::puzzles::gymnasts::Corridor;
use crate::render::Illustrate;
use crate::render::statement::{Block, Criteria};
use crate::text::gymnasts::assignment;
use crate::text::marking_sheet;
use crate::text::{Message, assignment as shared};

/// The dialogue is Hungarian in every language. A test plays it against the console game.
const DIALOGUE: &str = "\
Lépésszám: 0
------------------
|H|H|H|H| |S|S|S|S|
------------------
Melyik mezővel lépsz? (0-8)
» 9
Melyik mezőre lépsz? (0-8)
» 4
Érvénytelen lépés!
Melyik mezővel lépsz? (0-8)
» 3
Melyik mezőre lépsz? (0-8)
» 4
Lépésszám: 1
------------------
|H|H|H| |H|S|S|S|S|
------------------
Melyik mezővel lépsz? (0-8)
» a
a5
Melyik mezőre lépsz? (0-8)
a3
Lépésszám: 2
------------------
|H|H|H|S|H| |S|S|S|
------------------
Melyik mezővel lépsz? (0-8)
» -1";

pub const CRITERIA: Criteria = Criteria {
    behaviour: &[
        (marking_sheet::INSTRUCTIONS, 1),
        (marking_sheet::CORRIDOR, 2),
        (marking_sheet::MOVES, 3),
        (marking_sheet::REFUSING, 3),
        (marking_sheet::ENDING, 2),
        (marking_sheet::AUTO, 3),
    ],
    code: &[(marking_sheet::GAME_CLASSES, 4)],
};

pub fn blocks() -> Vec<Block> {
    vec![
        Block::text(assignment::STORY),
        Block::figure((400, 128), "HHHH_SSSS", Corridor::draw_position),
        Block::Heading(shared::RULES),
        Block::text(assignment::RULES),
        Block::Heading(shared::INPUT),
        Block::text(assignment::INPUT),
        Block::Heading(shared::OUTPUT),
        Block::text(assignment::OUTPUT),
        Block::text(assignment::ILLEGAL),
        Block::text(assignment::AUTO),
        Block::text(assignment::ENDING),
        Block::Listing(Message::text("Gratulálok, vége a játéknak!")),
        Block::Heading(shared::EXAMPLE),
        Block::Listing(Message::text(DIALOGUE)),
        Block::text(assignment::EXAMPLE),
        Block::Heading(shared::HINT),
        Block::text(assignment::HINT),
    ]
}
