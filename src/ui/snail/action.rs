//! The snail's own buttons.

use crate::gfx::art::Icon;
use crate::puzzles::Direction;
use crate::puzzles::snail::program::Symbol;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Go,
    Sketch,
    Shortest,
    TryIt,
    OwnWalk,
    /// In a challenge, of the ring or of Pepe.
    Step(Direction),
    ChooseRinged,
    Write(Symbol),
    Erase,
    Run,
}

pub fn arrow_icon(direction: Direction) -> Icon {
    [Icon::Up, Icon::Right, Icon::Down, Icon::Left][direction as usize]
}
