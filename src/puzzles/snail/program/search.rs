//! The shortest way to finish a program, by trying all lengths in turn.
//!
//! All that matters of a piece of program is its effect: the squares that it touches and the one
//! where it ends. So only the shortest text for each effect is kept, and longer texts are built from
//! shorter ones:
//!
//! - an *item* is a letter or a group, with its count;
//! - a *sequence* is a shorter sequence followed by an item;
//! - a group's body is a sequence from the square where the group begins.
//!
//! Sequences are kept in one table for each square where a group can begin, and one for each level
//! of brackets that the given start of the program leaves open. At the outermost level nothing is
//! repeated any more, so there only the lettuces among the touched squares count.
//!
//! A body that ends where it began gains nothing by being repeated, and any other leaves the garden
//! within 15 rounds. That bounds the counts, so the search leaves out no program that could be shorter.
//! Effects are told apart by 64-bit fingerprints, to save memory.

use super::cells::{Cell, Cells, MOST_COLUMNS};
use super::garden::Garden;
use super::pieces::{Effect, Layer, PieceId, Pieces, Text};
use super::run::Run;
use crate::puzzles::{Direction, SolveControl};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The counts worth trying, after how many digits they take.
const COUNTS: [(usize, RangeInclusive<u8>); 2] = [(1, 2..=9), (2, 10..=MOST_COLUMNS as u8)];
/// The most effects that are kept.
const MOST_KEPT: usize = 1 << 20;
/// What a hash table takes for each fingerprint that it has room for.
const BYTES_PER_PLACE: usize = 11;
const POLL_INTERVAL: usize = 1 << 12;

/// Which groups the added symbols may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Groups {
    None,
    /// None inside another.
    Flat,
    Nested,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub groups: Groups,
    /// The most symbols to add.
    pub symbols: usize,
    /// The most effects to try.
    pub work: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Completion {
    /// What to add. Nothing shorter will do.
    Shortest(String),
    /// Proven: no finish is within the limits on groups and symbols.
    NoFinish,
    /// Out of work or memory, or cancelled. Of what was tried, adding this eats the most.
    Stopped { best: Option<String> },
}

#[derive(Default)]
struct Table {
    /// By length.
    layers: Vec<Rc<Layer>>,
    /// Each [`Effect::fingerprint`].
    seen: FxHashSet<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TableId {
    /// Items that begin at this square.
    Items(Cell),
    /// Sequences that begin at this square.
    Bodies(Cell),
    /// What is inside so many of the given open brackets.
    Inside(usize),
}

impl TableId {
    fn index(self) -> usize {
        match self {
            TableId::Items(cell) => cell.index(),
            TableId::Bodies(cell) => Cell::COUNT + cell.index(),
            TableId::Inside(depth) => 2 * Cell::COUNT + depth,
        }
    }
}

enum Halt {
    Found(PieceId),
    Limit,
}

struct Search<'a> {
    garden: &'a Garden,
    limits: Limits,
    control: &'a SolveControl,
    /// For each given open bracket, what lies between it and the one before.
    before_open: Vec<Effect>,
    /// What lies after the last of them, with so many digits added to its last count.
    beginnings: Vec<(usize, PieceId)>,
    tables: Vec<Table>,
    pieces: Pieces,
    work: usize,
    kept: usize,
    /// Of the hash tables.
    table_bytes: usize,
    /// The most lettuces that a whole program has eaten so far.
    best: Option<(usize, PieceId)>,
}

/// The ways to go on with the last count of `program` that run without a fault: no digit, one or two.
/// Symbols that are added later cannot undo a fault, so without any of these a program is lost.
pub(super) fn sound_beginnings(garden: &Garden, program: &str) -> impl Iterator<Item = (String, Run)> {
    let digits = (0..10).map(|n| format!("{n}")).chain((0..=MOST_COLUMNS).map(|n| format!("{n:02}")));
    let runs = [String::new()].into_iter().chain(digits).map(move |digits| {
        let run = Run::new(garden, &format!("{program}{digits}"));
        (digits, run)
    });
    runs.filter(|(_, run)| run.fault.is_none())
}

/// The fewest symbols after `program` that eat every lettuce. The limit on a run's steps is ignored.
pub fn shortest_finish(garden: &Garden, program: &str, limits: Limits, control: &SolveControl) -> Completion {
    let mut search = Search::new(garden, program, limits, control);
    match search.layer(TableId::Inside(0), limits.symbols) {
        Ok(_) => Completion::NoFinish,
        Err(Halt::Found(piece)) => Completion::Shortest(search.pieces.spell(piece)),
        Err(Halt::Limit) => {
            Completion::Stopped { best: search.best.map(|(_, piece)| search.pieces.spell(piece)) }
        }
    }
}

impl<'a> Search<'a> {
    fn new(garden: &'a Garden, program: &str, limits: Limits, control: &'a SolveControl) -> Search<'a> {
        let mut search = Search {
            garden,
            limits,
            control,
            before_open: Vec::new(),
            beginnings: Vec::new(),
            tables: Vec::new(),
            pieces: Pieces::default(),
            work: 0,
            kept: 0,
            table_bytes: 0,
            best: None,
        };
        for (digits, run) in sound_beginnings(garden, program) {
            let mut from = 0;
            let before = |to: usize| Effect::along(&run.cells[std::mem::replace(&mut from, to)..=to]);
            search.before_open = run.open.iter().map(|group| group.start).map(before).collect();
            let text = Text::Digits { number: digits.parse().unwrap_or(0), width: digits.len() as u8 };
            let effect = Effect::along(&run.cells[from..]);
            search.beginnings.push((digits.len(), search.pieces.add(effect, text)));
        }
        search.tables.resize_with(TableId::Inside(search.before_open.len()).index() + 1, Table::default);
        search
    }

    fn spend(&mut self) -> Result<(), Halt> {
        self.work += 1;
        self.control.poll_every(POLL_INTERVAL, self.work, self.limits.work).map_err(|_| Halt::Limit)?;
        let is_spent = self.work > self.limits.work
            || self.kept > MOST_KEPT
            || self.pieces.bytes() + self.table_bytes > self.control.memory();
        if is_spent { Err(Halt::Limit) } else { Ok(()) }
    }

    /// A table's pieces of that length. Those that are shorter are worked out first.
    fn layer(&mut self, id: TableId, length: usize) -> Result<Rc<Layer>, Halt> {
        while let next = self.tables[id.index()].layers.len()
            && next <= length
        {
            let mut layer = Layer::default();
            match id {
                TableId::Items(start) => self.items(start, next, &mut layer)?,
                TableId::Bodies(start) if next == 0 => {
                    self.keep_text(id, Effect::along(&[start]), Text::EMPTY, &mut layer)?
                }
                TableId::Bodies(_) => self.sequences(id, next, &mut layer)?,
                TableId::Inside(depth) => {
                    for entry in self.entries(depth, next)?.iter() {
                        self.keep(id, self.pieces.effect(entry), &mut layer, |_| entry)?;
                    }
                    self.sequences(id, next, &mut layer)?
                }
            }
            self.tables[id.index()].layers.push(Rc::new(layer));
        }
        Ok(self.tables[id.index()].layers[length].clone())
    }

    /// Adds the piece to `layer`, unless its table has one as short with the same effect.
    fn keep(
        &mut self,
        id: TableId,
        mut effect: Effect,
        layer: &mut Layer,
        write: impl FnOnce(&mut Pieces) -> PieceId,
    ) -> Result<(), Halt> {
        self.spend()?;
        let is_whole = id == TableId::Inside(0);
        effect.touched = effect.touched & if is_whole { self.garden.lettuces } else { Cells::ALL };
        let seen = &mut self.tables[id.index()].seen;
        let places = seen.capacity();
        // A full table doubles, and its old places are still in use while it does.
        let growth = if seen.len() == places { 2 * places * BYTES_PER_PLACE } else { 0 };
        if self.pieces.bytes() + self.table_bytes + growth > self.control.memory() {
            return Err(Halt::Limit);
        }
        let is_new = seen.insert(effect.fingerprint());
        self.table_bytes += (seen.capacity() - places) * BYTES_PER_PLACE;
        if !is_new {
            return Ok(());
        }
        self.kept += 1;
        let piece = write(&mut self.pieces);
        if is_whole && effect.touched == self.garden.lettuces {
            return Err(Halt::Found(piece));
        }
        if is_whole && self.best.is_none_or(|(eaten, _)| eaten < effect.touched.count()) {
            self.best = Some((effect.touched.count(), piece));
        }
        layer.push(piece);
        Ok(())
    }

    fn keep_text(&mut self, id: TableId, effect: Effect, text: Text, layer: &mut Layer) -> Result<(), Halt> {
        self.keep(id, effect, layer, |pieces| pieces.add(effect, text))
    }

    fn items(&mut self, start: Cell, length: usize, items: &mut Layer) -> Result<(), Halt> {
        let id = TableId::Items(start);
        let safe = self.garden.safe;
        for direction in Direction::ALL.into_iter().filter(|&direction| safe.contains(start.step(direction)))
        {
            let step = Effect::along(&[start, start.step(direction)]);
            if length == 1 {
                self.keep_text(id, step, Text::Letter(direction, 1), items)?;
            }
            for (_, counts) in COUNTS.into_iter().filter(|(digits, _)| 1 + digits == length) {
                for (count, effect) in step.repeated(start, counts, safe) {
                    self.keep_text(id, effect, Text::Letter(direction, count), items)?;
                }
            }
        }
        // A body of one symbol needs no brackets.
        for (digits, counts) in COUNTS.into_iter().filter(|(digits, _)| length >= 4 + digits) {
            for body in self.layer(TableId::Bodies(start), length - 2 - digits)?.iter() {
                for (count, effect) in self.pieces.effect(body).repeated(start, counts.clone(), safe) {
                    self.keep_text(id, effect, Text::Group(body, count), items)?;
                }
            }
        }
        Ok(())
    }

    /// Adds to `found` each shorter sequence of the table, followed by an item that makes up the length.
    fn sequences(&mut self, id: TableId, length: usize, found: &mut Layer) -> Result<(), Halt> {
        let allows_groups = match id {
            TableId::Inside(0) => self.limits.groups != Groups::None,
            _ => self.limits.groups == Groups::Nested,
        };
        // Without brackets, an item is a letter and at most two digits.
        for shorter in if allows_groups { 0 } else { length.saturating_sub(3) }..length {
            for first in self.layer(id, shorter)?.iter() {
                self.spend()?;
                let before = self.pieces.effect(first);
                for item in self.layer(TableId::Items(before.end), length - shorter)?.iter() {
                    let effect = before.then(self.pieces.effect(item));
                    self.keep(id, effect, found, |pieces| pieces.join(first, item))?;
                }
            }
        }
        Ok(())
    }

    /// The ways to be inside `depth` of the given brackets after adding `length` symbols, with no
    /// item added at that depth yet: at the start, or just after closing the next bracket.
    fn entries(&mut self, depth: usize, length: usize) -> Result<Layer, Halt> {
        let mut entries = Layer::default();
        let Some(&before) = self.before_open.get(depth) else {
            let fitting = self.beginnings.iter().filter(|(digits, _)| *digits == length);
            fitting.for_each(|&(_, piece)| entries.push(piece));
            return Ok(entries);
        };
        // `(AB)` does what `(A)B` does, so a bracket with no count may as well be closed at once.
        if let Some(rest) = length.checked_sub(1) {
            for body in self.entries(depth + 1, rest)?.iter() {
                self.spend()?;
                entries.push(self.pieces.add(before.then(self.pieces.effect(body)), Text::Closed(body, 1)));
            }
        }
        for (digits, counts) in COUNTS.into_iter().filter(|(digits, _)| length > *digits) {
            for body in self.layer(TableId::Inside(depth + 1), length - 1 - digits)?.iter() {
                for (count, effect) in
                    self.pieces.effect(body).repeated(before.end, counts.clone(), self.garden.safe)
                {
                    self.spend()?;
                    entries.push(self.pieces.add(before.then(effect), Text::Closed(body, count)));
                }
            }
        }
        Ok(entries)
    }
}
