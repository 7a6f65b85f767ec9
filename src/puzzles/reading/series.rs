//! Gathering the lines that belong together: a list that runs over several lines, or lines that one
//! statement of the program has printed, whatever stands between them.

use super::output::{Output, Span};
use super::row::{LIST_LENGTH, Lexer, Row, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// A value is a move or a part of one, and may as well be a statistic.
    Part,
    /// A value may spell a whole answer.
    Spelled,
}

#[derive(Debug, Default)]
pub struct Series {
    pub values: Vec<Value>,
    /// How many of the values each line has.
    pub widths: Vec<usize>,
    /// The few values right before, which may be the first move in other words, or after a prompt.
    pub lead: Vec<Value>,
    /// Whether any of its lines has nothing but values.
    pub has_bare_line: bool,
}

impl Series {
    pub fn all_in(output: &Output, lexer: Lexer, kind: ValueKind) -> Vec<Series> {
        let rows: Vec<Row> = output.lines().iter().map(|&line| Row::read(output, line, lexer)).collect();
        let census = Census::of(&rows, kind);
        let mut all = Vec::<Series>::new();
        let mut by_statement = FxHashMap::default();
        // The list that a bare line would continue, with its label.
        let mut open: Option<(usize, u64)> = None;
        let mut section = 0;
        let mut previous: &[Value] = &[];
        let mut previous_index = None;
        for (row, below) in rows.iter().zip(rows.iter().skip(1).map(Some).chain([None])) {
            let label = label_of(row);
            let next = all.len();
            let is_spelled_list = kind == ValueKind::Spelled
                && row.is_introduced
                && (census.commonest_word(row).is_none()
                    || below.is_some_and(|below| !below.has_words() && below.is_bare()));
            let is_list =
                row.is_bare() || row.list.len() >= LIST_LENGTH || is_spelled_list && !row.list.is_empty();
            if !is_list && row.has_words() && census.labels[&label] < 3 {
                open = None;
            }
            // A heading that is printed once begins another answer.
            let is_heading = row.values.is_empty() && output.text(row.line.span).trim_end().ends_with(':');
            section += usize::from(is_heading && row.has_words() && census.labels[&label] == 1);
            let (index, values) = if is_list {
                let continued =
                    open.filter(|&(_, head)| row.is_bare() || head == label && row.list.start == 0);
                (open.insert(continued.unwrap_or((next, label))).0, row.listed())
            } else if row.values.is_empty() {
                continue;
            } else {
                let index = by_statement.entry((section, census.statement(row))).or_insert(next);
                if kind == ValueKind::Part
                    && all.get(*index).is_some_and(|series| series.is_restarted_by(row))
                {
                    *index = next;
                }
                (*index, &row.values[..])
            };
            if index == next {
                let lead =
                    if is_list && row.list.start > 0 { &row.values[..row.list.start] } else { previous };
                all.push(Series { lead: lead[lead.len().saturating_sub(4)..].to_vec(), ..Series::default() });
            }
            all[index].values.extend(values);
            all[index].widths.push(values.len());
            all[index].has_bare_line |= !row.has_words();
            // The end of one answer does not lead into the next.
            let stands_alone =
                previous_index.replace(index) != Some(index) && values.len() <= LIST_LENGTH + 1;
            previous = if stands_alone { values } else { &[] };
        }
        all
    }

    /// Whether the lines have counted themselves so far, and `row` counts from the start again.
    fn is_restarted_by(&self, row: &Row) -> bool {
        const LEAST_LINES: usize = 5;
        let count = self.widths.len();
        let mut start = self.values.len();
        // Only the last lines are looked at, which keeps the time linear.
        let mut last_lines = self.widths.iter().enumerate().rev().take(LEAST_LINES);
        count >= LEAST_LINES
            && row.values[0].number == self.values[0].number
            && last_lines.all(|(index, width)| {
                start -= width;
                i64::from(self.values[start].number) - i64::from(self.values[0].number) == index as i64
            })
    }

    /// From its first value to its last.
    pub fn span(&self) -> Span {
        self.values[0].span.to(self.values[self.values.len() - 1].span)
    }
}

fn label_of(row: &Row) -> u64 {
    row.label().fold(0, |hash, word| FxBuildHasher.hash_one((hash, word)))
}

/// How often labels and their words occur, which tells the lines of a loop from those printed once.
struct Census {
    kind: ValueKind,
    labels: FxHashMap<u64, usize>,
    /// By the shape of a line: how many lines have it.
    shapes: FxHashMap<u64, usize>,
    /// By shape and word.
    words: FxHashMap<(u64, u64), usize>,
}

impl Census {
    fn of(rows: &[Row], kind: ValueKind) -> Census {
        let mut census =
            Census { kind, labels: <_>::default(), shapes: <_>::default(), words: <_>::default() };
        for row in rows.iter().filter(|row| row.has_words()) {
            *census.labels.entry(label_of(row)).or_default() += 1;
            if !row.values.is_empty() {
                let shape = census.shape(row);
                let mut words = row.label().collect::<Vec<_>>();
                words.sort_unstable();
                words.dedup();
                *census.shapes.entry(shape).or_default() += 1;
                words.into_iter().for_each(|word| *census.words.entry((shape, word)).or_default() += 1);
            }
        }
        census
    }

    fn shape(&self, row: &Row) -> u64 {
        if self.kind == ValueKind::Part { row.skeleton } else { 0 }
    }

    /// How many lines of this shape have the word, or 0 if it is rare among them.
    fn uses(&self, row: &Row, word: u64) -> usize {
        let shape = self.shape(row);
        let uses = self.words.get(&(shape, word)).copied().unwrap_or(0);
        if uses >= 2 && uses * 16 >= self.shapes[&shape].min(64) { uses } else { 0 }
    }

    fn commonest_word(&self, row: &Row) -> Option<u64> {
        let common = row.label().map(|word| (self.uses(row, word), word)).filter(|&(uses, _)| uses > 0);
        common.min_by_key(|&(uses, _)| std::cmp::Reverse(uses)).map(|(_, word)| word)
    }

    /// A key that is the same for lines that say the same kind of thing, such as `Red jumps from 2 to
    /// 4` and `Blue steps from 3 to 2`.
    fn statement(&self, row: &Row) -> (u64, u64) {
        let words = row.label().count();
        let common = row.label().filter(|&word| self.uses(row, word) > 0).count();
        let is_usual = common * 2 > words || words == 0 || row.has_arrow && words <= 2;
        let wording = match self.commonest_word(row) {
            Some(word) if self.kind == ValueKind::Spelled => word,
            _ if is_usual && self.kind == ValueKind::Part && row.values.len() > 1 => 0,
            Some(word) if is_usual => word,
            _ => label_of(row),
        };
        (self.shape(row), wording)
    }
}
