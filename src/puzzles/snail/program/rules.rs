//! A garden, and the program that is being written for it.

use super::garden::Garden;
use super::run::Run;
use super::symbol::Symbol;
use crate::msg;
use crate::puzzles::tokens::{answer_lines, is_invisible, unreadable};
use crate::puzzles::{MoveError, Moves};
use crate::text::{Message, snail::program};

/// The most symbols of a program.
pub const SYMBOL_LIMIT: usize = 500;

/// Any symbol may follow any other, since a program passes through nonsense while it is edited.
/// Its faults show in its [`Run`].
#[derive(Clone, Debug)]
pub struct Program {
    garden: Garden,
    text: String,
}

impl Program {
    pub fn new(garden: Garden) -> Program {
        Program { garden, text: String::new() }
    }

    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    /// One character for each symbol.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, symbol: Symbol) -> Result<(), Message> {
        if self.text.len() == SYMBOL_LIMIT {
            return Err(msg!(program::TOO_MANY_SYMBOLS, SYMBOL_LIMIT));
        }
        self.text.push(symbol.to_char());
        Ok(())
    }

    pub fn pop(&mut self) {
        self.text.pop();
    }

    pub fn run(&self) -> Run {
        Run::new(&self.garden, &self.text)
    }

    /// Whether it runs to its end, and Pepe eats every lettuce on the way.
    pub fn works(&self) -> bool {
        self.run().succeeds(&self.garden)
    }

    /// Why it does not work.
    pub fn shortfall(&self) -> Message {
        let run = self.run();
        match (run.fault, run.open.last()) {
            (Some(fault), _) => fault.into(),
            (_, Some(group)) => group.error().into(),
            _ => msg!(program::LETTUCES_LEFT, run.lettuces_left(&self.garden)),
        }
    }
}

/// Spaces, commas, full stops and headings mean nothing.
pub fn read_symbols(text: &str) -> Moves<'_, Symbol> {
    let read = |c: char| -> Result<Symbol, MoveError> {
        Symbol::from_char(c).ok_or_else(|| unreadable(&c.to_string(), "(R2U)3"))
    };
    let is_filler = |c: char| c.is_whitespace() || is_invisible(c) || ",.".contains(c);
    Box::new(answer_lines(text).flat_map(str::chars).filter(move |&c| !is_filler(c)).map(read))
}
