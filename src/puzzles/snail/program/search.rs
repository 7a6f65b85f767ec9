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

use super::cells::{Cell, Cells, MOST_COLUMNS};
use super::garden::Garden;
use super::run::Run;
use crate::puzzles::{Direction, SolveControl};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The counts worth trying, after how many digits they take.
const COUNTS: [(usize, RangeInclusive<u8>); 2] = [(1, 2..=9), (2, 10..=MOST_COLUMNS as u8)];
/// What a kept effect takes in its layer, its hash table and the texts, with their room to grow.
const BYTES_PER_EFFECT: usize = 256;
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
pub enum Outcome {
    /// What to add. Nothing shorter will do.
    Shortest(String),
    /// Proven: no finish is within the limits on groups and symbols.
    NoFinish,
    /// Out of work or memory, or cancelled. Of what was tried, adding this eats the most.
    Stopped { best: Option<String> },
}

/// An index into [`Search::texts`].
type TextId = u32;

#[derive(Clone, Copy)]
enum Text {
    Empty,
    Letter(Direction),
    Digit(TextId, u8),
    Open(TextId),
    Close(TextId),
    Counted(TextId, u8),
    Joined(TextId, TextId),
}

const EMPTY: TextId = 0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Effect {
    /// With the first square and the last.
    touched: Cells,
    end: Cell,
}

impl Effect {
    fn along(cells: &[Cell]) -> Effect {
        Effect { touched: cells.iter().copied().collect(), end: cells[cells.len() - 1] }
    }

    fn then(self, next: Effect) -> Effect {
        Effect { touched: self.touched | next.touched, end: next.end }
    }

    /// The effects of those of these counts that are safe, for a body that begins at `start`.
    fn repeated(
        self,
        start: Cell,
        counts: RangeInclusive<u8>,
        safe: Cells,
    ) -> impl Iterator<Item = (u8, Effect)> {
        let (shift, mut round, mut whole) = (start.shift_to(self.end), self, self);
        let rounds = (2..=*counts.end()).map_while(move |count| {
            round = Effect { touched: round.touched.shifted(shift), end: round.end.shifted(shift) };
            whole = whole.then(round);
            (shift != 0 && safe.includes(round.touched)).then_some((count, whole))
        });
        rounds.filter(move |(count, _)| counts.contains(count))
    }
}

/// The pieces of one length.
type Layer = Rc<Vec<(Effect, TextId)>>;

#[derive(Default)]
struct Table {
    /// By length.
    layers: Vec<Layer>,
    seen: FxHashSet<Effect>,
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
    Found(TextId),
    Limit,
}

struct Search<'a> {
    garden: &'a Garden,
    limits: Limits,
    control: &'a SolveControl,
    /// For each given open bracket, what lies between it and the one before.
    before_open: Vec<Effect>,
    /// What lies after the last of them, with so many digits added to its last count.
    beginnings: Vec<(usize, Effect, TextId)>,
    tables: Vec<Table>,
    texts: Vec<Text>,
    work: usize,
    kept: usize,
    /// The most lettuces that a whole program has eaten so far.
    best: Option<(usize, TextId)>,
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
pub fn shortest_finish(garden: &Garden, program: &str, limits: Limits, control: &SolveControl) -> Outcome {
    let mut search = Search::new(garden, program, limits, control);
    match search.layer(TableId::Inside(0), limits.symbols) {
        Ok(_) => Outcome::NoFinish,
        Err(Halt::Found(text)) => Outcome::Shortest(search.spell(text)),
        Err(Halt::Limit) => Outcome::Stopped { best: search.best.map(|(_, text)| search.spell(text)) },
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
            texts: vec![Text::Empty],
            work: 0,
            kept: 0,
            best: None,
        };
        for (digits, run) in sound_beginnings(garden, program) {
            let mut from = 0;
            let before = |to: usize| Effect::along(&run.cells[std::mem::replace(&mut from, to)..=to]);
            search.before_open = run.open.iter().map(|group| group.start).map(before).collect();
            let text = digits.bytes().fold(EMPTY, |text, digit| search.note(Text::Digit(text, digit)));
            search.beginnings.push((digits.len(), Effect::along(&run.cells[from..]), text));
        }
        search.tables.resize_with(TableId::Inside(search.before_open.len()).index() + 1, Table::default);
        search
    }

    fn note(&mut self, text: Text) -> TextId {
        self.texts.push(text);
        (self.texts.len() - 1) as TextId
    }

    fn spell(&self, text: TextId) -> String {
        match self.texts[text as usize] {
            Text::Empty => String::new(),
            Text::Letter(direction) => direction.letter().to_string(),
            Text::Digit(before, digit) => format!("{}{}", self.spell(before), char::from(digit)),
            Text::Open(body) => format!("({}", self.spell(body)),
            Text::Close(body) => format!("{})", self.spell(body)),
            Text::Counted(item, count) => format!("{}{count}", self.spell(item)),
            Text::Joined(first, second) => self.spell(first) + &self.spell(second),
        }
    }

    fn spend(&mut self) -> Result<(), Halt> {
        self.work += 1;
        self.control.poll_every(POLL_INTERVAL, self.work, self.limits.work).map_err(|_| Halt::Limit)?;
        let is_spent = self.work > self.limits.work || self.kept * BYTES_PER_EFFECT > self.control.memory();
        if is_spent { Err(Halt::Limit) } else { Ok(()) }
    }

    /// A table's pieces of that length. Those that are shorter are worked out first.
    fn layer(&mut self, id: TableId, length: usize) -> Result<Layer, Halt> {
        while let next = self.tables[id.index()].layers.len()
            && next <= length
        {
            let layer = match id {
                TableId::Items(start) => self.items(start, next)?,
                TableId::Bodies(start) if next == 0 => {
                    self.keep_all(id, vec![(Effect::along(&[start]), EMPTY)])?
                }
                TableId::Bodies(_) => self.sequences(id, next, Vec::new())?,
                TableId::Inside(depth) => {
                    let entries = self.entries(depth, next)?;
                    let kept = self.keep_all(id, entries)?;
                    self.sequences(id, next, kept)?
                }
            };
            self.tables[id.index()].layers.push(Rc::new(layer));
        }
        Ok(self.tables[id.index()].layers[length].clone())
    }

    /// The piece, unless its table has one as short with the same effect.
    fn keep(
        &mut self,
        id: TableId,
        mut effect: Effect,
        write: impl FnOnce(&mut Self) -> TextId,
    ) -> Result<Option<(Effect, TextId)>, Halt> {
        self.spend()?;
        let is_whole = id == TableId::Inside(0);
        effect.touched = effect.touched & if is_whole { self.garden.lettuces } else { Cells::ALL };
        if !self.tables[id.index()].seen.insert(effect) {
            return Ok(None);
        }
        self.kept += 1;
        let text = write(self);
        if is_whole && effect.touched == self.garden.lettuces {
            return Err(Halt::Found(text));
        }
        if is_whole && self.best.is_none_or(|(eaten, _)| eaten < effect.touched.count()) {
            self.best = Some((effect.touched.count(), text));
        }
        Ok(Some((effect, text)))
    }

    fn keep_all(
        &mut self,
        id: TableId,
        pieces: Vec<(Effect, TextId)>,
    ) -> Result<Vec<(Effect, TextId)>, Halt> {
        pieces.into_iter().filter_map(|(effect, text)| self.keep(id, effect, |_| text).transpose()).collect()
    }

    fn items(&mut self, start: Cell, length: usize) -> Result<Vec<(Effect, TextId)>, Halt> {
        let (id, safe, mut items) = (TableId::Items(start), self.garden.safe, Vec::new());
        for direction in Direction::ALL.into_iter().filter(|&direction| safe.contains(start.step(direction)))
        {
            let step = Effect::along(&[start, start.step(direction)]);
            if length == 1 {
                items.extend(self.keep(id, step, |search| search.note(Text::Letter(direction)))?);
            }
            for (_, counts) in COUNTS.into_iter().filter(|(digits, _)| 1 + digits == length) {
                let letter = self.note(Text::Letter(direction));
                for (count, effect) in step.repeated(start, counts, safe) {
                    items.extend(self.keep(id, effect, |search| search.note(Text::Counted(letter, count)))?);
                }
            }
        }
        // A body of one symbol needs no brackets.
        for (digits, counts) in COUNTS.into_iter().filter(|(digits, _)| length >= 4 + digits) {
            for &(body, text) in self.layer(TableId::Bodies(start), length - 2 - digits)?.iter() {
                for (count, effect) in body.repeated(start, counts.clone(), safe) {
                    items.extend(self.keep(id, effect, |search| {
                        let opened = search.note(Text::Open(text));
                        search.close(opened, count)
                    })?);
                }
            }
        }
        Ok(items)
    }

    fn close(&mut self, body: TextId, count: u8) -> TextId {
        let closed = self.note(Text::Close(body));
        if count == 1 { closed } else { self.note(Text::Counted(closed, count)) }
    }

    /// Adds to `found` each shorter sequence of the table, followed by an item that makes up the length.
    fn sequences(
        &mut self,
        id: TableId,
        length: usize,
        mut found: Vec<(Effect, TextId)>,
    ) -> Result<Vec<(Effect, TextId)>, Halt> {
        let allows_groups = match id {
            TableId::Inside(0) => self.limits.groups != Groups::None,
            _ => self.limits.groups == Groups::Nested,
        };
        // Without brackets, an item is a letter and at most two digits.
        for shorter in if allows_groups { 0 } else { length.saturating_sub(3) }..length {
            for &(first, first_text) in self.layer(id, shorter)?.iter() {
                self.spend()?;
                for &(item, text) in self.layer(TableId::Items(first.end), length - shorter)?.iter() {
                    let write = |search: &mut Self| search.note(Text::Joined(first_text, text));
                    found.extend(self.keep(id, first.then(item), write)?);
                }
            }
        }
        Ok(found)
    }

    /// The ways to be inside `depth` of the given brackets after adding `length` symbols, with no
    /// item added at that depth yet: at the start, or just after closing the next bracket.
    fn entries(&mut self, depth: usize, length: usize) -> Result<Vec<(Effect, TextId)>, Halt> {
        let Some(&before) = self.before_open.get(depth) else {
            let fitting = self.beginnings.iter().filter(|(digits, ..)| *digits == length);
            return Ok(fitting.map(|&(_, effect, text)| (effect, text)).collect());
        };
        let mut entries = Vec::new();
        // `(AB)` does what `(A)B` does, so a bracket with no count may as well be closed at once.
        if let Some(rest) = length.checked_sub(1) {
            for (body, text) in self.entries(depth + 1, rest)? {
                self.spend()?;
                entries.push((before.then(body), self.close(text, 1)));
            }
        }
        for (digits, counts) in COUNTS.into_iter().filter(|(digits, _)| length > *digits) {
            for &(body, text) in self.layer(TableId::Inside(depth + 1), length - 1 - digits)?.iter() {
                for (count, effect) in body.repeated(before.end, counts.clone(), self.garden.safe) {
                    self.spend()?;
                    entries.push((before.then(effect), self.close(text, count)));
                }
            }
        }
        Ok(entries)
    }
}
