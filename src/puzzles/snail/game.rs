//! A snail level of either kind, with symbols for its moves.

use super::Snail;
use super::program::{self, Garden, Program, Symbol};
use crate::puzzles::grid::plain_tiles;
use crate::puzzles::reading::{Offer, Output, offer_own_lines};
use crate::puzzles::tokens::unreadable;
use crate::puzzles::tracing::Tracings;
use crate::puzzles::variety::shape_of_rows;
use crate::puzzles::{
    Difficulty, Level, Moves, ProgramLevels, PuzzleKind, PuzzleState, SolveControl, Verdict,
};
use crate::text::{Message, snail};

#[derive(Clone, Debug)]
pub enum SnailGame {
    /// A move is a letter: one step of the shorter walk.
    Walk(Snail),
    /// A move adds one symbol to the end of the program.
    Program(Program),
}

impl SnailGame {
    pub fn as_walk(&self) -> Option<&Snail> {
        if let SnailGame::Walk(snail) = self { Some(snail) } else { None }
    }

    pub fn as_program(&self) -> Option<&Program> {
        if let SnailGame::Program(program) = self { Some(program) } else { None }
    }
}

pub fn is_program(level: &Level) -> bool {
    level.get("rules").is_some_and(|rules| rules.eq_ignore_ascii_case("program"))
}

impl PuzzleState for SnailGame {
    const KIND: PuzzleKind = Snail::KIND;
    const SEPARATOR: &'static str = Snail::SEPARATOR;
    const MOVE_LIMIT: usize = Snail::MOVE_LIMIT;
    const PROGRAM_LEVELS: Option<ProgramLevels> = Some(ProgramLevels {
        id: "garden",
        name: snail::program::GENERATED_TITLE,
        generate: program::generate,
    });

    type Move = Symbol;
    type Undo = ();
    type Refusal = Message;
    type Headless = Self;

    fn is_setup_char(c: char) -> bool {
        Snail::is_setup_char(c)
    }

    /// Which lines are prose depends on the rules: a garden's rows have none of a walk's characters.
    fn parse_level(text: &str) -> Result<Level, Message> {
        let is_tile = |c| plain_tiles(c).all(|tile| program::TILES.contains(tile));
        let level = Snail::parse_level(text)?;
        if is_program(&level) { Level::parse(text, Self::KIND, is_tile) } else { Ok(level) }
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        level.choice("rules", &["trace", "show", "program"])?;
        if is_program(level) {
            Garden::read(level).map(Program::new).map(SnailGame::Program)
        } else {
            Snail::from_level(level).map(SnailGame::Walk)
        }
    }

    fn to_headless(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Symbol> {
        match self {
            SnailGame::Walk(snail) => Box::new(snail.read_moves(text).map(|step| step.map(Symbol::from))),
            SnailGame::Program(_) => program::read_symbols(text),
        }
    }

    fn find_answers(&self, output: &Output, offer: Offer<Symbol>) {
        match self {
            SnailGame::Walk(snail) => snail.find_answers(output, &mut |run| offer(run.map(Symbol::from))),
            SnailGame::Program(_) => offer_own_lines(output, &|line| program::read_symbols(line), offer),
        }
    }

    fn write_move(symbol: Symbol, out: &mut String) {
        out.push(symbol.to_char());
    }

    fn play(&mut self, symbol: Symbol) -> Result<(), Message> {
        match (self, symbol.direction()) {
            (SnailGame::Program(program), _) => program.push(symbol),
            (SnailGame::Walk(snail), Some(step)) => Ok(snail.play(step)?),
            (SnailGame::Walk(_), None) => {
                Err(unreadable(&symbol.to_char().to_string(), "LURR").reason().clone())
            }
        }
    }

    fn take_back(&mut self, (): ()) {
        match self {
            SnailGame::Walk(snail) => snail.take_back(()),
            SnailGame::Program(program) => program.pop(),
        }
    }

    fn shows_answer(&self) -> bool {
        !self.is_challenge()
    }

    fn is_solved(&self) -> bool {
        match self {
            SnailGame::Walk(snail) => snail.is_solved(),
            SnailGame::Program(program) => program.works(),
        }
    }

    fn shortfall(&self) -> Message {
        match self {
            SnailGame::Walk(snail) => snail.shortfall(),
            SnailGame::Program(program) => program.shortfall(),
        }
    }

    fn flawed_move(&self) -> Option<(usize, Symbol)> {
        let program = self.as_program()?;
        let position = program.run().fault?.position();
        let symbols = Symbol::all_in(program.text());
        Some((symbols.len() - position, symbols[position - 1]))
    }

    fn is_challenge(&self) -> bool {
        self.as_walk().is_none_or(Snail::is_challenge)
    }

    fn solve(&self, control: &SolveControl) -> Verdict<Symbol> {
        match self {
            SnailGame::Program(program) => program::solve(program, control),
            SnailGame::Walk(snail) => match snail.solve(control) {
                Verdict::Solved { moves, optimal } => {
                    Verdict::Solved { moves: moves.into_iter().map(Symbol::from).collect(), optimal }
                }
                Verdict::Impossible(reason) => Verdict::Impossible(reason),
                Verdict::Unknown(reason) => Verdict::Unknown(reason),
            },
        }
    }

    fn may_prove_more(&self) -> bool {
        self.as_program().is_some()
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        Snail::generate(seed, difficulty)
    }

    const TRACINGS: Option<Tracings> =
        Some(Tracings { algorithm: super::tracing::algorithm, program: super::tracing::program });

    fn generate_for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
        Snail::generate_for_class(seed, difficulty, leeway)
    }

    fn shape(&self, level: &Level) -> String {
        match self {
            SnailGame::Walk(snail) => snail.shape(level),
            SnailGame::Program(_) => shape_of_rows(level.lines().iter().map(|line| line.text.as_str())),
        }
    }
}
