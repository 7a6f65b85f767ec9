//! Learning the symbols in which a program draws the corridor, from its first picture of it.

use crate::puzzles::gymnasts::{Corridor, Team};
use crate::puzzles::reading::{Line, Output, Span};
use rustc_hash::FxHashMap;

/// The first corridor is looked for in this many lines, and this far into each.
const SEARCHED_LINES: usize = 200;
const SEARCHED_CELLS: usize = 120;
const MOST_ALPHABETS: usize = 8;

pub type Field = Option<Team>;

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// At spaces, commas, bars, quotes and brackets.
    Words,
    /// One character in so many, so that a space can be a cell.
    Every(usize),
}

impl Spacing {
    /// Each way to cut the line.
    pub fn cells(self, output: &Output, line: Line) -> Vec<Vec<Span>> {
        let chars = output.text(line.span).char_indices().map(|(at, c)| {
            let start = line.span.start + at as u32;
            (c, Span { start, end: start + c.len_utf8() as u32 })
        });
        let Spacing::Every(step) = self else {
            let mut words: Vec<Span> = Vec::new();
            let text = output.text(line.span).as_bytes();
            // The space in `' '` is a cell.
            let is_quoted_space = |span: Span| {
                let at = (span.start - line.span.start) as usize;
                matches!(
                    text.get(at.wrapping_sub(1)..at + 3),
                    Some([b'\'' | b'"', b' ', b'\'' | b'"', b',' | b']' | b')'])
                )
            };
            for (_, span) in
                chars.filter(|&(c, span)| !" ,;:|│║'\"[](){}".contains(c) || is_quoted_space(span))
            {
                match words.last_mut().filter(|word| word.touches(span)) {
                    Some(word) => word.end = span.end,
                    None => words.push(span),
                }
            }
            return vec![words];
        };
        (0..step)
            .map(|first| chars.clone().skip(first).step_by(step).map(|(_, span)| span).collect())
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet<'a> {
    pub spacing: Spacing,
    pub symbols: FxHashMap<&'a str, Field>,
    /// Whether the corridor is drawn from right to left.
    pub is_mirrored: bool,
}

/// The alphabets in which some line shows the start, or else a corridor one move from it.
pub fn likely_alphabets<'a>(start: &Corridor, output: &'a Output) -> Vec<Alphabet<'a>> {
    let length = start.fields().len();
    let after = |mv| {
        let mut next = start.clone();
        next.make(mv).ok().map(|()| next)
    };
    let firsts: Vec<Corridor> =
        [start.clone()].into_iter().chain(start.legal_moves().filter_map(after)).collect();
    let mut found = Vec::new();
    let mut named = Vec::new();
    let searched: Vec<Line> = output
        .lines()
        .iter()
        .take(SEARCHED_LINES)
        .map(|&line| {
            let end = output.text(line.span).char_indices().nth(SEARCHED_CELLS + 8 * length);
            Line {
                span: Span {
                    end: end.map_or(line.span.end, |(at, _)| line.span.start + at as u32),
                    ..line.span
                },
                ..line
            }
        })
        .collect();
    for &line in &searched {
        for spacing in [Spacing::Words].into_iter().chain((1..=6).map(Spacing::Every)) {
            for cells in spacing.cells(output, line) {
                let cells: Vec<&str> =
                    cells.iter().take(SEARCHED_CELLS + length).map(|&cell| output.text(cell)).collect();
                for (at, window) in cells.windows(length).enumerate() {
                    // Gymnasts with names of their own could be any words, so they must end the line.
                    let may_be_named = spacing == Spacing::Words && at + length == cells.len();
                    if !may_be_named && !has_three_symbols(window) {
                        continue;
                    }
                    for (index, first) in firsts.iter().enumerate() {
                        for is_mirrored in [false, true] {
                            let Some(symbols) = symbols_of(window, first, is_mirrored) else {
                                continue;
                            };
                            let list = match symbols.len() {
                                3 => &mut found,
                                _ if index == 0 && symbols.keys().all(|name| name.len() <= 4) => &mut named,
                                _ => continue,
                            };
                            let alphabet = Alphabet { spacing, symbols, is_mirrored };
                            if list.len() < 8 * MOST_ALPHABETS && !list.contains(&alphabet) {
                                list.push(alphabet);
                            }
                        }
                    }
                }
            }
        }
    }
    // Prose has chance matches, but they do not recur.
    let recurrences = |alphabet: &Alphabet| {
        let lines = searched.iter();
        let shown = |cells: &Vec<Span>| {
            let runs = cells.split(|&cell| !alphabet.symbols.contains_key(output.text(cell)));
            let varied = runs.filter(|run| run.iter().any(|&cell| output.text(cell) != output.text(run[0])));
            varied.map(|run| run.len() / length).sum::<usize>()
        };
        lines
            .map(|&line| alphabet.spacing.cells(output, line).iter().map(shown).max().unwrap_or(0))
            .sum::<usize>()
    };
    found.append(&mut named);
    found.sort_by_cached_key(|alphabet| std::cmp::Reverse(recurrences(alphabet)));
    found.truncate(MOST_ALPHABETS);
    found
}

fn has_three_symbols(cells: &[&str]) -> bool {
    let mut others = cells.iter().filter(|&&cell| cell != cells[0]);
    let Some(second) = others.next() else { return false };
    let mut others = others.filter(|&cell| cell != second);
    others.next().is_some_and(|third| others.all(|cell| cell == third))
}

/// What each cell means if together they show `corridor`.
fn symbols_of<'a>(
    cells: &[&'a str],
    corridor: &Corridor,
    is_mirrored: bool,
) -> Option<FxHashMap<&'a str, Field>> {
    let mut symbols = FxHashMap::default();
    for (index, &cell) in cells.iter().enumerate() {
        let field = corridor.fields()[if is_mirrored { cells.len() - 1 - index } else { index }];
        if *symbols.entry(cell).or_insert(field) != field || cell == " " && field.is_some() {
            return None;
        }
    }
    Some(symbols)
}
