//! Exercises on paper, in which a pupil follows an algorithm or a short program and fills in a table.

use super::{Difficulty, SeededRng};
use crate::text::{Message, Phrase, tracing};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Traced {
    Algorithm,
    Program,
}

impl Traced {
    pub const ALL: [Traced; 2] = [Traced::Algorithm, Traced::Program];

    /// In commands and in the names of files.
    pub fn id(self) -> &'static str {
        match self {
            Traced::Algorithm => "algorithm",
            Traced::Program => "program",
        }
    }

    pub fn name(self) -> &'static Phrase {
        match self {
            Traced::Algorithm => tracing::TRACE_ALGORITHM,
            Traced::Program => tracing::TRACE_PROGRAM,
        }
    }
}

/// `None` if what it has drawn at random makes no good exercise, and it should be asked again.
pub type MakeTracing = fn(&mut SeededRng, Difficulty) -> Option<Tracing>;

/// A puzzle's two kinds of exercise.
#[derive(Clone, Copy)]
pub struct Tracings {
    pub algorithm: MakeTracing,
    pub program: MakeTracing,
}

impl Tracings {
    pub fn make(self, traced: Traced, rng: &mut SeededRng, difficulty: Difficulty) -> Tracing {
        let attempt = if traced == Traced::Algorithm { self.algorithm } else { self.program };
        loop {
            if let Some(tracing) = attempt(rng, difficulty) {
                return tracing;
            }
        }
    }
}

/// What stands above the table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Given {
    /// The texts of the levels that the pupil's page and the key show.
    Level {
        task: String,
        key: String,
    },
    Python(String),
}

/// The cells of one step.
pub type Row = Vec<String>;

#[derive(Clone, Debug)]
pub struct Tracing {
    pub instructions: &'static Phrase,
    pub given: Given,
    pub headings: Vec<Message>,
    /// The first is the pupil's example.
    pub rows: Vec<Row>,
}

/// How many rows a table should have.
pub fn row_count(difficulty: Difficulty) -> usize {
    4 + difficulty.index()
}

/// Several things in one cell, or a dash for none.
pub fn listed(items: impl Iterator<Item = String>) -> String {
    let cell = items.collect::<Vec<_>>().join(" ");
    if cell.is_empty() { "-".to_owned() } else { cell }
}

impl Tracing {
    /// Each of the `rows` is for one `print`: the values of the `variables` then, and what it prints.
    pub fn of_program(code: String, variables: &[&str], rows: Vec<Row>) -> Tracing {
        let names = variables.iter().map(|&name| Message::text(name));
        let headings = names.chain([tracing::PRINTS.into()]).collect();
        Tracing { instructions: tracing::PROGRAM, given: Given::Python(code), headings, rows }
    }
}
