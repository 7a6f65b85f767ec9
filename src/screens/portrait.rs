//! Still pictures of positions: for thumbnails, picture files and worksheets.

use crate::gfx::palette::{NIGHT, PAPER};
use crate::gfx::{Font, Picture, Rect};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::text::{Message, Phrase, worksheet};

/// An area no higher than this is a thumbnail, with no room for labels.
pub const THUMBNAIL: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Colour,
    /// Black line art on white.
    Print,
}

pub trait Portrait: PuzzleState {
    /// What a worksheet asks.
    const INSTRUCTIONS: &'static Phrase;
    /// How many lines a worksheet leaves for each answer.
    const WRITING_LINES: i32;

    /// What a worksheet says of a puzzle whose best solution has that many moves.
    fn remark(&self, moves: usize) -> Message {
        msg!(worksheet::FEWEST, moves)
    }

    /// The width and height at which the position looks its best.
    fn natural_size(&self) -> (i32, i32);

    /// Draws the whole position, fitted into `area`.
    fn portray(&self, picture: &mut Picture, area: Rect, ink: Ink);

    /// The size of [`Portrait::portray_solution`] at its best.
    fn solution_size(&self, _moves: &[Self::Move]) -> (i32, i32) {
        self.natural_size()
    }

    /// Draws how `moves` finish the position. Unless a puzzle knows better, that is their result.
    fn portray_solution(&self, moves: &[Self::Move], picture: &mut Picture, area: Rect, ink: Ink) {
        after(self, moves).portray(picture, area, ink);
    }
}

/// The position after as many of the moves as are legal.
pub fn after<P: PuzzleState>(start: &P, moves: &[P::Move]) -> P {
    let mut position = start.clone();
    let _ = moves.iter().try_for_each(|&mv| position.play(mv).map(drop));
    position
}

/// A picture of a position, or of its `solution`, under its title.
pub fn picture<P: Portrait>(position: &P, solution: Option<&[P::Move]>, title: Option<&str>) -> Picture {
    let (width, height) =
        solution.map_or_else(|| position.natural_size(), |moves| position.solution_size(moves));
    let (width, heading) =
        title.map_or((width, 0), |title| (width.max(Font::Normal.measure(title).min(960) + 16), 28));
    let mut picture = Picture::new(width, height + heading, NIGHT);
    let mut area = picture.area();
    picture.label_centred(area.cut_top(heading), title.unwrap_or_default(), Font::Normal, PAPER);
    picture.clipped(area, |picture| match solution {
        Some(moves) => position.portray_solution(moves, picture, area, Ink::Colour),
        None => position.portray(picture, area, Ink::Colour),
    });
    picture
}
