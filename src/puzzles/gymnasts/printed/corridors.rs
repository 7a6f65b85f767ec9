//! Solutions as a picture of the corridor after each move.

use super::alphabet::{Alphabet, Field, Spacing, likely_alphabets};
use crate::msg;
use crate::puzzles::MoveError;
use crate::puzzles::gymnasts::{Corridor, Move, Team};
use crate::puzzles::reading::letters::fold;
use crate::puzzles::reading::{Fit, Form, Offer, Output, Reading, Run, Span, Unfit};
use crate::text::gymnasts::printed;
use rustc_hash::FxHashSet;

// How words begin, without accents.
const GOAL: [&str; 8] = ["goal", "target", "expect", "want", "cel", "cilj", "ciel", "elvart"];
const REACHED: [&str; 8] = ["reach", "achiev", "found", "solved", "eler", "doseg", "dosez", "dosiah"];

type Shown = (Vec<Field>, Span);

/// Offers the corridors as one run, and returns where they stand.
pub fn offer_corridors(start: &Corridor, output: &Output, offer: Offer<Move>) -> Vec<Span> {
    let swedes = std::iter::repeat_n(Team::Swedish, start.count(Team::Swedish));
    let hungarians = std::iter::repeat_n(Team::Hungarian, start.count(Team::Hungarian));
    let goal = Corridor::new(swedes.chain(hungarians), start.count(Team::Swedish));
    let candidates = likely_alphabets(start, output).into_iter().map(|alphabet| {
        let shown = find_shown(&alphabet, start, output);
        let spans: Vec<Span> = shown.iter().map(|&(_, span)| span).collect();
        let reaches_goal = shown.last().is_some_and(|(fields, _)| fields == goal.fields());
        (read(start.fields(), goal.fields(), shown), spans, reaches_goal)
    });
    let candidates: Vec<_> = candidates.collect();
    let best = candidates.iter().rev().max_by_key(|(reading, ..)| reading.fit.fitting);
    // The goal, named after an answer that lacks only its last move, would pass for that move.
    let ends_by_a_move = best.is_some_and(|(reading, spans, reaches_goal)| {
        *reaches_goal && reading.moves.last().map(|(_, span)| span) == spans.last()
    });
    let Some((fit, spans)) =
        best.map(|(reading, spans, _)| (reading.fit, spans.clone())).filter(|(fit, _)| fit.fitting > 0)
    else {
        return Vec::new();
    };
    // Seven symbols in the right order are no accident, even if few moves follow.
    let is_certain = start.fields().len() >= 7 && spans.len() > fit.fitting && fit.misfits <= fit.fitting;
    let is_answer = is_certain || fit.fitting >= 3;
    // An alphabet that sees fewer of the pictures might miss the wrong one.
    let complete = candidates.into_iter().filter(|(_, seen, _)| seen.len() >= spans.len());
    let readings = complete.map(|(reading, _, reaches_goal)| {
        let fit = match reading.fit {
            // A search that prints all that it tries leaps about on its way to the goal.
            own if reaches_goal && own.misfits > Fit::SLIP => Fit::default(),
            own if is_certain && own.misfits <= fit.misfits => Fit { misfits: own.misfits, ..Fit::CERTAIN },
            own => own,
        };
        Reading { fit, ..reading }
    });
    let unfit = if is_answer { Unfit::Doubtful } else { Unfit::Noise };
    offer(Run { span: spans[0].to(spans[spans.len() - 1]), readings: readings.collect(), unfit });
    if !is_answer {
        return Vec::new();
    }
    if let [.., before, last] = spans[..]
        && is_called_goal(output, last)
        && !is_called_goal(output, before)
        && ends_by_a_move
    {
        offer(Run { span: last, readings: Vec::new(), unfit: Unfit::Doubtful });
    }
    spans
}

/// Whether the corridor is shown as what was wanted, and not as what was reached.
fn is_called_goal(output: &Output, corridor: Span) -> bool {
    let line = fold(output.text(output.line_of(corridor).span));
    let says = |stems: &[&str]| {
        line.split(|c: char| !c.is_alphabetic()).any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    };
    says(&GOAL) && !says(&REACHED)
}

/// Each stretch of the alphabet's symbols that has both teams and is about as long as the corridor.
fn find_shown(alphabet: &Alphabet, start: &Corridor, output: &Output) -> Vec<Shown> {
    let length = start.fields().len();
    let mut shown = Vec::<Shown>::new();
    let mut gap = start.gap();
    for &line in output.lines() {
        let first_of_line = shown.len();
        for cells in alphabet.spacing.cells(output, line) {
            let is_symbol = |cell: Span| alphabet.symbols.contains_key(output.text(cell));
            let is_shaft = |cell: Span| ["-", "="].contains(&output.text(cell)) && !is_symbol(cell);
            let arrows = cells.windows(2).filter(|pair| is_shaft(pair[0]) && output.text(pair[1]) == ">");
            let arrow_heads: FxHashSet<u32> = arrows.map(|pair| pair[1].start).collect();
            let runs = cells.split(|&cell| !is_symbol(cell) || arrow_heads.contains(&cell.start));
            // A list of lists has its corridors end to end.
            let is_nested =
                |run: &[Span]| alphabet.spacing == Spacing::Words && run.len().is_multiple_of(length);
            for run in runs.flat_map(|run| run.chunks(if is_nested(run) { length } else { usize::MAX })) {
                let is_gap_early = (gap < length / 2) != alphabet.is_mirrored;
                let Some((mut fields, span)) = corridor_in(run, alphabet, length, is_gap_early, output)
                else {
                    continue;
                };
                if alphabet.is_mirrored {
                    fields.reverse();
                }
                gap = fields.iter().position(Option::is_none).unwrap_or(gap);
                shown.push((fields, span));
            }
        }
        shown[first_of_line..].sort_by_key(|&(_, span)| span);
    }
    shown
}

fn corridor_in(
    run: &[Span],
    alphabet: &Alphabet,
    length: usize,
    is_gap_early: bool,
    output: &Output,
) -> Option<Shown> {
    let is_drawn = |cell: &Span| output.text(*cell) != " ";
    let first = run.iter().position(is_drawn)?;
    let last = run.iter().rposition(is_drawn)?;
    let mut cells = &run[first..=last];
    // A move's number may be one of the symbols.
    if cells.len() == length + 1 && output.text(cells[0]).bytes().all(|byte| byte.is_ascii_digit()) {
        cells = &cells[1..];
    }
    let mut fields: Vec<Field> = cells.iter().map(|&cell| alphabet.symbols[output.text(cell)]).collect();
    // A gap that is drawn as a space cannot be seen at either end.
    if fields.len() == length - 1 && alphabet.symbols.contains_key(" ") && !fields.contains(&None) {
        fields.insert(if first > 0 && is_gap_early { 0 } else { length - 1 }, None);
    }
    let has_both = fields.contains(&Some(Team::Hungarian)) && fields.contains(&Some(Team::Swedish));
    let is_near = fields.len().abs_diff(length) <= usize::from(length > 5);
    (has_both && is_near).then(|| (fields, cells[0].to(cells[cells.len() - 1])))
}

fn read(start: &[Field], goal: &[Field], mut shown: Vec<Shown>) -> Reading<Move> {
    shown.dedup_by(|next, before| next.0 == before.0);
    let mut reading = Reading::new(Form::new("corridors", printed::CORRIDORS), Vec::new(), Fit::default());
    let mut before = start;
    let mut is_between_answers = true;
    for (index, (fields, span)) in shown.iter().enumerate() {
        let is_followed = index + 1 < shown.len();
        let mv = move_between(before, fields);
        // Around an answer, the start and the goal are often shown as the task.
        let is_task = fields == start && (index == 0 || is_followed) || fields == goal && mv.is_none();
        if is_between_answers && is_task {
            before = if fields == start { start } else { before };
            continue;
        }
        let restart = || if before == goal && is_followed { move_between(start, fields) } else { None };
        let mv = mv.or_else(restart);
        let fits = fields.len() == start.len() && mv.is_some_and(|mv| mv.from.abs_diff(mv.to) <= 2);
        *(if fits { &mut reading.fit.fitting } else { &mut reading.fit.misfits }) += 1;
        match mv {
            _ if reading.fault.is_some() => {}
            Some(mv) => reading.moves.push((mv, *span)),
            None => reading.fault = Some((MoveError::Illegal(msg!(printed::NOT_ONE_MOVE)), *span)),
        }
        before = fields;
        is_between_answers = fields == goal;
    }
    reading
}

/// The move of one gymnast into the gap, legal or not, that makes `after` of `before`.
fn move_between(before: &[Field], after: &[Field]) -> Option<Move> {
    let to = before.iter().position(Option::is_none)?;
    let from = after.iter().position(Option::is_none)?;
    let mut moved = before.to_vec();
    (from < moved.len() && from != to).then(|| moved.swap(from, to))?;
    (moved == after).then_some(Move { from, to })
}
