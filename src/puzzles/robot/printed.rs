//! Solutions as programs print them: in letters, or in words such as `grab left`.

use super::notation::read_move;
use super::{Move, Warehouse};
use crate::puzzles::reading::letters::{Speller, fold, is_legend, named_direction};
use crate::puzzles::reading::{
    Fit, Form, Offer, Output, Reading, Run, Series, Span, Token, TokenKind, Unfit, ValueKind,
};
use crate::puzzles::{Direction, PuzzleState};
use crate::text::reading;

// How words begin, without accents.
const SLIDE: [&str; 8] = ["move", "moving", "slid", "glid", "go", "menj", "chod", "pojdi"];
const GRAB: [&str; 8] = ["grab", "pick", "take", "fog", "megfog", "chyt", "uchop", "prim"];
const DROP: [&str; 8] = ["drop", "release", "put", "letesz", "elenged", "pust", "poloz", "spust"];
const FILLERS: [&str; 9] = ["the", "a", "box", "crate", "on", "to", "its", "from", "at"];

// The kinds of value. A slide is its direction's index, and a grab that names its side is `SIDE` more.
const SIDE: i32 = 4;
const ANY_GRAB: i32 = 8;
const LET_GO: i32 = 9;
const LETTERS: i32 = 10;

pub fn find_answers(start: &Warehouse, output: &Output, offer: Offer<Move>) {
    let speller = Speller::new(output, ".");
    let lexer = |tokens: &[Token], at| {
        phrase_at(output, tokens, at).or_else(|| Some((LETTERS, speller.length_at(tokens, at)?)))
    };
    let mut warehouse = start.clone();
    for series in Series::all_in(output, &lexer, ValueKind::Spelled) {
        let mut moves: Vec<(Option<Move>, Span)> = Vec::new();
        let mut is_readable = true;
        for value in &series.values {
            let side = Direction::ALL[value.number as usize % 4];
            match value.number {
                LETTERS => moves.extend(speller.moves(value.span).map(|(letter, count, span)| {
                    let mv = read_move(letter, count).ok();
                    is_readable &= mv.is_some();
                    (mv, span)
                })),
                LET_GO => moves.push((Some(Move::Drop), value.span)),
                ANY_GRAB => moves.push((None, value.span)),
                SIDE.. => moves.push((Some(Move::Grab { side, second: false }), value.span)),
                _ => moves.push((Some(Move::Slide { direction: side, steps: None }), value.span)),
            }
        }
        if !is_readable || ends_in_full_stop(output, &series) {
            offer(Run { span: series.span(), readings: Vec::new(), unfit: Unfit::Doubtful });
            continue;
        }
        let directions = moves.iter().filter_map(|&(mv, _)| match mv? {
            Move::Slide { direction, .. } | Move::Grab { side: direction, .. } => Some(direction),
            Move::Drop => None,
        });
        let is_prose = is_legend(directions) || moves.iter().all(|&(mv, _)| mv == Some(Move::Drop));
        let moves = with_sides(&mut warehouse, moves);
        let fit = Fit { fitting: if is_prose { 0 } else { moves.len() }, misfits: 0 };
        let is_spelled = series.values.iter().all(|value| value.number == LETTERS);
        let form = if is_spelled { Form::embedded() } else { Form::new("words", reading::WORDS) };
        offer(Run::single(series.span(), Reading::new(form, moves, fit)));
    }
}

/// Whether two full stops end a sentence. The last may be a drop too many, or may only end it.
fn ends_in_full_stop(output: &Output, series: &Series) -> bool {
    let span = series.span();
    let line = output.line_of(series.span()).span;
    let words = output.before(span).split_whitespace().count();
    words > 1 && span.end == line.end && output.text(span).ends_with("..")
}

/// A move in words: `left`, `move left`, `grab the box on the left`, `drop`.
fn phrase_at(output: &Output, tokens: &[Token], at: usize) -> Option<(i32, usize)> {
    let word = |index: usize| {
        tokens
            .get(index)
            .filter(|token| token.kind == TokenKind::Word)
            .map(|token| fold(output.text(token.span)))
    };
    let first = word(at)?;
    if let Some(direction) = named_direction(&first) {
        return Some((direction as i32, 1));
    }
    let is_among =
        |stems: &[&str]| stems.iter().any(|stem| first.starts_with(stem) && first.len() <= stem.len() + 4);
    // The `up` of `pick up` and the `down` of `put down` are no directions.
    let has_particle = |verb: &str, particle: &str| {
        first.starts_with(verb) && word(at + 1).is_some_and(|next| next == particle)
    };
    let verb_end = at + 1 + usize::from(has_particle("pick", "up") || has_particle("put", "down"));
    let is_filler = |&index: &usize| {
        tokens[index].is_one_of("_(:") || word(index).is_some_and(|word| FILLERS.contains(&&*word))
    };
    let next = verb_end + (verb_end..tokens.len()).take(5).take_while(is_filler).count();
    let direction = word(next).and_then(|word| match word.chars().collect::<Vec<_>>()[..] {
        [letter] if is_among(&GRAB) => Direction::from_letter(letter),
        _ => named_direction(&word),
    });
    match direction {
        _ if is_among(&DROP) => Some((LET_GO, verb_end - at)),
        Some(side) if is_among(&GRAB) => Some((SIDE + side as i32, next + 1 - at)),
        None if is_among(&GRAB) && !first.starts_with("take") => Some((ANY_GRAB, verb_end - at)),
        Some(direction) if is_among(&SLIDE) && !tokens[verb_end].is_one_of(":") => {
            Some((direction as i32, next + 1 - at))
        }
        _ => None,
    }
}

/// Gives each grab that names no side the one on which a box can be grabbed by then.
fn with_sides(warehouse: &mut Warehouse, moves: Vec<(Option<Move>, Span)>) -> Vec<(Move, Span)> {
    let grabs = Direction::ALL.map(|side| Move::Grab { side, second: false });
    let mut undos = Vec::new();
    let complete = |(mv, span): (Option<Move>, Span)| {
        let mv = mv
            .or_else(|| grabs.into_iter().find(|&grab| warehouse.robot_after(grab).is_ok()))
            .unwrap_or(grabs[0]);
        undos.extend(warehouse.play(mv));
        (mv, span)
    };
    let moves = moves.into_iter().map(complete).collect();
    undos.into_iter().rev().for_each(|undo| warehouse.take_back(undo));
    moves
}
