//! Leaving out what is no answer: Pepe's own walk, the steps in a prompt, and other walks.

use super::end_point::point_in;
use super::steps::{MOST_WALKS, StepReader};
use super::wording::{Label, Wording};
use crate::puzzles::reading::letters::fold;
use crate::puzzles::reading::{Output, Row, Span};
use crate::puzzles::snail::Walk;

pub fn without_echoes(walk: &Walk, output: &Output) -> Output {
    let reader = StepReader::new(output);
    let rows: Vec<Row> = output.lines().iter().map(|&line| reader.row(line)).collect();
    let label = |row: &Row| {
        let before = output.before(row.values.first()?.span);
        Some(fold(before).replace(|c: char| !c.is_alphabetic() && c != ' ', "").trim().to_owned())
    };
    let states = |row: &Row| {
        let wording = Wording::of(output.text(row.line.span));
        wording.says_verdict() || point_in(output, row.line, wording.says_end()).is_some()
    };
    let last_said = rows.iter().rposition(|row| !row.values.is_empty() || states(row));
    let has_shorter =
        rows.iter().filter_map(label).any(|label| Wording::of(&label).label() == Label::ShorterWalk);
    let mut taken = traces(walk, &reader, &rows[..last_said.unwrap_or(0)]);
    let mut echo_lines = Vec::new();
    let mut echo_label = None;
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| !row.values.is_empty()).take(4 * MOST_WALKS)
    {
        let label = label(row).unwrap_or_default();
        let wording = Wording::of(&label);
        let is_answer = wording.label() == if has_shorter { Label::ShorterWalk } else { Label::Walk };
        if is_answer && !wording.says_input() {
            continue;
        }
        let line = output.text(row.line.span);
        let colon = line.find(':').unwrap_or(0);
        let (prompt, said) = row.values.split_at(
            row.values.partition_point(|value| value.span.start < row.line.span.start + colon as u32),
        );
        let is_prompt = reader.is_legend(prompt) || Wording::of(&line[..colon]).says_example();
        let values = if is_prompt && !label.is_empty() { said } else { &row.values[..] };
        taken.extend(row.values[..row.values.len() - values.len()].iter().map(|value| value.span));
        // Where Pepe's walk has no loops it is the answer too, unless more is said.
        let is_more_said = Some(index) != last_said || has_shorter && !is_answer;
        let is_before_verdict =
            |span: Span| Wording::of(output.text(Span { start: span.end, ..row.line.span })).says_verdict();
        let echo = match values {
            [_, ..] if is_more_said && reader.spells(values, walk.steps()) => values,
            [first, rest @ ..]
                if reader.spells(&[*first], walk.steps())
                    && (!rest.is_empty() || is_before_verdict(first.span)) =>
            {
                &values[..1]
            }
            _ => continue,
        };
        // Its colon goes too, or the line would seem to give an empty walk.
        let before = output.before(echo[0].span);
        let start = row.line.span.start + before.trim_end_matches(|c| " :\"'[".contains(c)).len() as u32;
        taken.push(Span { start, end: echo[echo.len() - 1].span.end });
        echo_lines.push(index);
        echo_label = echo_label.or(Some(label).filter(|label| !label.is_empty()));
    }
    // A program that tries several walks introduces each in the same words.
    let mut is_other = false;
    if echo_label.is_some() {
        for (index, row) in rows.iter().enumerate() {
            if label(row) == echo_label {
                is_other = echo_lines.binary_search(&index).is_err();
            }
            taken.extend(is_other.then_some(row.line.span));
        }
    }
    output.without(&taken)
}

/// Where Pepe's walk is followed with one step a line, if it has loops and so cannot be the answer.
fn traces(walk: &Walk, reader: &StepReader, rows: &[Row]) -> Vec<Span> {
    let wanted = walk.steps();
    let mut whole = Vec::new();
    let mut begun = Vec::new();
    for row in rows.iter().filter(|row| !row.values.is_empty()) {
        let is_step =
            |index: usize| wanted.get(index).is_some_and(|&step| reader.spells(&row.values, &[step]));
        if !is_step(begun.len()) {
            begun.clear();
        }
        begun.extend(is_step(begun.len()).then(|| row.values[0].span));
        if begun.len() == wanted.len() {
            whole.append(&mut begun);
        }
    }
    if !whole.is_empty() && walk.has_loop() { whole } else { Vec::new() }
}
