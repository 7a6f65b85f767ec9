//! From a text to its verdict: Quadrille's own notation first, and then whatever fits plainly better.

use super::answer::{Answer, Place, Summary};
use super::choice::{Choice, Worth, choose, is_credible, rank};
use super::output::{Output, Span};
use super::replay::replay;
use super::run::{Form, Unfit};
use crate::msg;
use crate::puzzles::answer::{self, BadMove, Judgement};
use crate::puzzles::tokens::answer_lines;
use crate::puzzles::{MoveError, PuzzleState};
use crate::text::{Message, reading};

/// Finds and judges the answer in `text`. A text with no answer is an error.
pub fn read<P: PuzzleState>(start: &P, text: &str) -> Result<Answer<P::Move>, Message> {
    Ok(match decide(start, text)? {
        (summary, Some(moves)) => Answer::new(summary, moves.into_iter()),
        (summary, None) => Answer::new(summary, start.read_moves(text).map_while(Result::ok)),
    })
}

/// As [`read`], but an answer in Quadrille's own notation is never held in memory.
pub fn summarise<P: PuzzleState>(start: &P, text: &str) -> Result<Summary, Message> {
    decide(start, text).map(|(summary, _)| summary)
}

/// As [`summarise`], for Quadrille's own notation only.
pub fn read_strictly<P: PuzzleState>(start: &P, text: &str) -> Result<Summary, Message> {
    if text.is_empty() {
        return Err(msg!(reading::NO_OUTPUT));
    }
    answer::judge(start.clone(), text).map(|judgement| Summary {
        judgement,
        form: Form::own(),
        wrong_place: None,
    })
}

/// As [`read`], for moves that Quadrille has written itself.
pub fn read_own_notation<P: PuzzleState>(start: &P, text: &str) -> Result<Answer<P::Move>, Message> {
    Ok(Answer::new(read_strictly(start, text)?, start.read_moves(text).map_while(Result::ok)))
}

/// Whether the text tries to give an answer, however bad. Prose and statistics do not, and nor does
/// a board on which no more than the start is marked.
pub fn has_attempt<P: PuzzleState>(start: &P, text: &str) -> bool {
    let own = answer::judge(start.clone(), text).is_ok_and(|judgement| match judgement {
        Judgement::Right { length } => length > 0,
        Judgement::Unfinished { length, .. } => length > 1,
        Judgement::Wrong(fault) => fault.number > 1,
    });
    own || Output::new(text).is_none_or(|output| {
        let found = Found::search(start, &output);
        found.has_other_setup || !found.runs.is_empty()
    })
}

/// A verdict, with its moves unless they are in Quadrille's own notation.
type Decided<M> = (Summary, Option<Vec<M>>);

fn decide<P: PuzzleState>(start: &P, text: &str) -> Result<Decided<P::Move>, Message> {
    start.require_goal()?;
    let own = read_strictly(start, text);
    let is_settled = text.is_empty() || own.as_ref().is_ok_and(|own| fills_the_text(&own.judgement, text));
    let Some(output) = (!is_settled).then(|| Output::new(text)).flatten() else {
        return own.map(|own| (own, None));
    };
    let mut found = Found::search(start, &output);
    let worths: Vec<(Worth, Span)> = found.runs.iter().map(|run| (run.worth, run.span)).collect();
    let choice = match choose(&worths) {
        Choice::Run(index) if found.is_chance(index, &output) => Choice::Unplaced(worths[index].1),
        choice => choice,
    };
    let (summary, moves) = match choice {
        Choice::Run(index) => found.runs.swap_remove(index).answer.unzip(),
        _ => (None, None),
    };
    let has_right = worths.iter().any(|(worth, _)| *worth == Worth::Right);
    // A move or two among more lines of text are likely a statistic.
    let lines = output.lines().len();
    let is_statistic = || {
        lines > 1
            && text.contains(char::is_alphabetic)
            && start.read_moves(text).take(3).count() < lines.min(3)
    };
    // The notation stops at the first wrong move, and so has not seen whether the rest is its own.
    let is_other_text = |own: &Summary| {
        own.judgement.legal_moves() < 2
            && start.read_moves(text).take(text.len()).any(|mv| matches!(mv, Err(MoveError::Unreadable(_))))
    };
    // Many lines with more moves than the level can have, most of them past the mistake, are a table.
    let is_table = |own: &Summary| {
        found.has_other_setup
            && lines > 2
            && start.read_moves(text).nth(2 * own.judgement.legal_moves()).is_some()
    };
    let is_stray = |own: &Summary| {
        choice == Choice::Nothing
            && !own.judgement.is_right()
            && (is_statistic() || is_other_text(own) || is_table(own))
    };
    let own = own.and_then(|own| if is_stray(&own) { Err(msg!(reading::NO_ANSWER)) } else { Ok(own) });
    let (summary, is_own) = weigh(own, summary, choice, has_right, text, &output)?;
    Ok((summary, if is_own { None } else { moves }))
}

/// Whether a long answer in Quadrille's own notation leaves no room for another, so that a search
/// would only cost time.
fn fills_the_text(judgement: &Judgement, text: &str) -> bool {
    judgement.legal_moves() >= (text.len() / 10).max(10_000)
}

/// Chooses between Quadrille's own notation and what the search has found, and says whether it is the former.
fn weigh(
    own: Result<Summary, Message>,
    found: Option<Summary>,
    choice: Choice,
    has_right: bool,
    text: &str,
    output: &Output,
) -> Result<(Summary, bool), Message> {
    let unplaced = |span: Span| {
        let line = output.line_of(span);
        msg!(reading::UNPLACED, line.number, output.quote(line.span))
    };
    let outcome = |summary: &Summary| (Worth::of(&summary.judgement), summary.judgement.legal_moves());
    // The notation may skip a false statement, such as a wrong end point.
    let is_claim = |found: &Option<Summary>| matches!(found, Some(Summary { judgement: Judgement::Wrong(fault), .. }) if fault.is_false_statement());
    match (own, found, choice) {
        (Ok(own), Some(found), _) if outcome(&own) == outcome(&found) => {
            let form = if found.form == Form::embedded() { own.form } else { found.form };
            let judgement = match (own.judgement, found.judgement) {
                (Judgement::Wrong(own), Judgement::Wrong(claim)) if claim.is_false_statement() => {
                    Judgement::Wrong(BadMove { cause: claim.cause, ..own })
                }
                (own, _) => own,
            };
            Ok((Summary { judgement, form, wrong_place: found.wrong_place }, true))
        }
        // On a single line the notation knows best, since it also has groups and counts that stand apart.
        (Ok(own), Some(found), _)
            if found.form == Form::embedded()
                && answer_lines(text).filter(|line| !line.is_empty()).count() == 1 =>
        {
            Ok((own, true))
        }
        // A label alone, such as the start of an error message, reads as no moves.
        (Ok(own), None, _) if outcome(&own) == (Worth::Right, 0) && !is_empty_answer(text, output) => {
            Err(msg!(reading::NO_ANSWER))
        }
        // A search that has missed the right answer has misread it.
        (Ok(own), found, _) if own.judgement.is_right() && !has_right && !is_claim(&found) => Ok((own, true)),
        (_, Some(found), _) => Ok((found, false)),
        (_, None, Choice::Unplaced(span)) => Err(unplaced(span)),
        (Ok(own), None, _) => Ok((own, true)),
        (Err(cause), None, _) => Err(match likeliest_line(output) {
            Some(span) if output.lines().len() > 1 => unplaced(span).then(reading::NO_ANSWER),
            Some(span) => unplaced(span).then_line(cause),
            None => cause,
        }),
    }
}

/// Whether the text has no words, or ends in a blank line or an empty list under a heading.
fn is_empty_answer(text: &str, output: &Output) -> bool {
    !text.contains(char::is_alphanumeric) || output.ends_with_blank() || text.trim_end().ends_with("[]")
}

/// The first of the lines with the most digits.
fn likeliest_line(output: &Output) -> Option<Span> {
    let digits = |span: &Span| output.text(*span).bytes().filter(u8::is_ascii_digit).count();
    output.lines().iter().rev().map(|line| line.span).max_by_key(digits)
}

/// A run that is not noise.
struct Judged<M> {
    worth: Worth,
    span: Span,
    /// How many moves it has, legal or not, if they could all be read.
    length: Option<usize>,
    answer: Option<(Summary, Vec<M>)>,
    /// Whether it can be nothing but an answer.
    is_certain: bool,
}

struct Found<M> {
    /// In the output's order.
    runs: Vec<Judged<M>>,
    has_other_setup: bool,
    /// How much of the text the runs explain: the numbers on their moves' lines, and at least one a move.
    explained: usize,
}

pub fn count_numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}

impl<M: Copy> Found<M> {
    fn search<P: PuzzleState<Move = M>>(start: &P, output: &Output) -> Self {
        let mut position = start.clone();
        let mut found = Found { runs: Vec::new(), has_other_setup: false, explained: 0 };
        start.find_answers(output, &mut |run| {
            let replays =
                run.readings.iter().rev().map(|reading| (replay(&mut position, reading, output), reading));
            let best = replays.max_by_key(|(replay, reading)| rank(&replay.judgement, reading.fit));
            let is_doubtful = run.unfit == Unfit::Doubtful
                || best.as_ref().is_some_and(|(_, reading)| reading.fit.is_plain());
            match best.filter(|(replay, reading)| is_credible(&replay.judgement, reading.fit)) {
                Some((replay, reading)) => {
                    let place =
                        |span| Place { line: output.line_of(span).number, printed: output.quote(span) };
                    let worth = Worth::of(&replay.judgement);
                    let summary = Summary {
                        judgement: replay.judgement,
                        form: reading.form.clone(),
                        wrong_place: replay.wrong_span.map(place),
                    };
                    let moves = reading.moves[replay.first..].iter().map(|&(mv, _)| mv).collect();
                    let mut lines: Vec<Span> =
                        reading.moves.iter().map(|&(_, span)| output.line_of(span).span).collect();
                    lines.dedup();
                    let numbers: usize = lines.iter().map(|&line| count_numbers(output.text(line))).sum();
                    found.explained += numbers.max(reading.moves.len());
                    found.runs.push(Judged {
                        worth,
                        is_certain: reading.fit.is_certain(),
                        span: run.span,
                        length: reading.fault.is_none().then_some(reading.moves.len()),
                        answer: Some((summary, moves)),
                    });
                }
                None if is_doubtful => {
                    found.runs.push(Judged {
                        worth: Worth::Doubtful,
                        is_certain: false,
                        span: run.span,
                        length: None,
                        answer: None,
                    });
                }
                None => found.has_other_setup |= run.unfit == Unfit::OtherSetup,
            }
        });
        found.runs.sort_by_key(|run| run.span);
        found.set_remarks_aside();
        found
    }

    /// Whether a run that is not right may be a chance match, since most of the text is left unexplained.
    fn is_chance(&self, index: usize, output: &Output) -> bool {
        /// Statistics, and a board that is shown before the search, have up to so many numbers.
        const REMARKS: usize = 64;
        let numbers =
            || output.lines().iter().map(|line| count_numbers(output.text(line.span))).sum::<usize>();
        let run = &self.runs[index];
        run.worth != Worth::Right && !run.is_certain && numbers() > 2 * self.explained + REMARKS
    }

    /// The same answer in a second form has about as many moves. A run of another length that lies among
    /// a right answer's lines remarks on its steps, as with the moves that were possible. Elsewhere, and
    /// in another form, it may be such a remark or a second answer, so it cannot be called wrong.
    fn set_remarks_aside(&mut self) {
        let form = |run: &Judged<M>| run.answer.as_ref().map(|(summary, _)| summary.form.id.clone());
        let Some(right) = self.runs.iter().find(|run| run.worth == Worth::Right) else { return };
        let span = right.span;
        let length = right.length.unwrap_or(0);
        let right_form = form(right);
        self.runs.retain_mut(|run| {
            let is_as_long = run.length.map(|own| own.abs_diff(length) <= 2);
            if is_as_long != Some(true) && matches!(run.worth, Worth::Wrong(_)) && form(run) != right_form {
                run.worth = Worth::Doubtful;
            }
            run.worth == Worth::Right || is_as_long != Some(false) || !run.span.overlaps(span)
        });
    }
}
