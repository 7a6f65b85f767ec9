//! What happens when Pepe follows a program.

use super::cells::{Cell, Cells};
use super::garden::Garden;
use crate::msg;
use crate::puzzles::Direction;
use crate::puzzles::snail::expand::{Expansion, OpenGroup, Step, WalkError};
use crate::text::{Message, snail::program};

/// The most steps of a run.
pub const STEP_LIMIT: usize = 5000;

/// A step, and the symbols that it comes from, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunStep {
    pub direction: Direction,
    pub letter: usize,
    /// The outermost count that repeats it, or else its letter.
    pub cause: usize,
}

impl Step for RunStep {
    fn written(direction: Direction, position: usize) -> RunStep {
        RunStep { direction, letter: position, cause: position }
    }

    fn repeated(self, position: usize) -> RunStep {
        RunStep { cause: position, ..self }
    }
}

/// Why a run stops before the end of its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Salt(RunStep),
    Edge(RunStep),
    Text(WalkError),
}

impl Fault {
    /// The symbol to blame, counted from 1.
    pub fn position(self) -> usize {
        match self {
            Fault::Salt(step) | Fault::Edge(step) => step.cause,
            Fault::Text(error) => error.position(),
        }
    }

    /// The step that Pepe could not take.
    pub fn step(self) -> Option<RunStep> {
        if let Fault::Salt(step) | Fault::Edge(step) = self { Some(step) } else { None }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Message {
        match fault {
            Fault::Salt(step) => msg!(program::INTO_SALT, step.cause),
            Fault::Edge(step) => msg!(program::OVER_EDGE, step.cause),
            Fault::Text(WalkError::WrongCharacter { position }) => msg!(program::BAD_COUNT, position),
            Fault::Text(error) => error.into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    /// Those that Pepe took. A group that is still open is walked once.
    pub steps: Vec<RunStep>,
    /// Home, and the square after each step.
    pub cells: Vec<Cell>,
    pub fault: Option<Fault>,
    pub(super) open: Vec<OpenGroup>,
}

impl Run {
    pub fn new(garden: &Garden, program: &str) -> Run {
        let mut expansion = Expansion::<RunStep>::new(STEP_LIMIT);
        let mut fault = expansion.read(program, 0).err().map(Fault::Text);
        let mut at = garden.home;
        let mut cells = vec![garden.home];
        for &step in &expansion.steps {
            at = at.step(step.direction);
            if !garden.safe.contains(at) {
                fault = Some(if garden.salt.contains(at) { Fault::Salt(step) } else { Fault::Edge(step) });
                break;
            }
            cells.push(at);
        }
        expansion.steps.truncate(cells.len() - 1);
        Run { steps: expansion.steps, cells, fault, open: expansion.open }
    }

    pub fn end(&self) -> Cell {
        self.cells[self.steps.len()]
    }

    /// The squares that the first `steps` steps touch.
    pub fn visited(&self, steps: usize) -> Cells {
        self.cells[..=steps.min(self.steps.len())].iter().copied().collect()
    }

    pub fn lettuces_left(&self, garden: &Garden) -> usize {
        garden.lettuces.count() - (self.visited(usize::MAX) & garden.lettuces).count()
    }

    pub fn succeeds(&self, garden: &Garden) -> bool {
        self.fault.is_none() && self.open.is_empty() && self.lettuces_left(garden) == 0
    }
}
