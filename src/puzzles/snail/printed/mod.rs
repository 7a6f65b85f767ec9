//! Answers as programs print them: an end point, and a shorter walk or one of two other verdicts.

mod echoes;
mod end_point;
mod steps;
mod wording;

use super::{Point, Walk};
use crate::msg;
use crate::puzzles::reading::{Fit, Form, Line, Offer, Output, Reading, Run, Series, Span, Unfit};
use crate::puzzles::{Direction, MoveError};
use crate::text::reading as reading_text;
use crate::text::snail::printed;
use echoes::without_echoes;
use end_point::EndPoints;
use steps::{MOST_WALKS, StepReader, is_spelled};
use wording::{Label, Wording};

/// Which of the assignment's three verdicts an output gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedVerdict {
    /// It gives a walk, which may be empty.
    Shorter,
    NoShorter,
    StayHome,
}

/// What an output says about a walk, rightly or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub end: Option<Point>,
    pub verdict: Option<StatedVerdict>,
}

pub fn stated(walk: &Walk, printed: &str) -> Stated {
    let Some(output) = Output::new(printed) else { return Stated::default() };
    let found = Statements::of(walk, &output);
    let verdict = found.verdicts.last().map(|&(verdict, _)| verdict);
    let has_walk = found.walks.iter().any(|(walk, _)| walk.fit.is_plain());
    Stated {
        end: found.ends.stated.last().map(|&(end, _)| end),
        verdict: verdict.or(has_walk.then_some(StatedVerdict::Shorter)),
    }
}

pub fn find_answers(walk: &Walk, output: &Output, offer: Offer<Direction>) {
    let Statements { ends, mut verdicts, walks, unread } = Statements::of(walk, output);
    let sentences = Form::new("sentences", printed::SENTENCES);
    if let Some(&(end, span)) = ends.stated.iter().find(|(end, _)| *end != walk.end()) {
        let reason = msg!(printed::WRONG_END, end.to_string(), walk.end().to_string());
        return offer(Run::false_statement(span, sentences, reason));
    }
    if let [only] = output.lines()
        && let wording = Wording::of(output.text(only.span))
        && wording.says_input()
        && wording.label() == Label::None
        && ends.stated.is_empty()
        && verdicts.is_empty()
    {
        return offer(Run::false_statement(only.span, sentences, msg!(printed::ONLY_INPUT)));
    }
    verdicts.sort_by_key(|&(verdict, _)| verdict as u8);
    verdicts.dedup_by_key(|&mut (verdict, _)| verdict);
    for (verdict, span) in verdicts {
        let steps = if verdict == StatedVerdict::NoShorter { walk.steps() } else { &[] };
        let moves = steps.iter().map(|&step| (step, span)).collect();
        let has_loop = verdict == StatedVerdict::NoShorter && walk.has_loop();
        let fault = has_loop.then(|| (MoveError::FalseStatement(msg!(printed::HAS_LOOP)), span));
        offer(Run::single(span, Reading { form: sentences.clone(), moves, fault, fit: Fit::CERTAIN }));
    }
    for (reading, unfit) in walks {
        let form = if ends.stated.is_empty() { reading.form } else { sentences.clone() };
        offer(Run { span: reading.moves[0].1, readings: vec![Reading { form, ..reading }], unfit });
    }
    for span in unread.into_iter().chain(ends.unread) {
        offer(Run { span, readings: Vec::new(), unfit: Unfit::Doubtful });
    }
}

struct Statements {
    ends: EndPoints,
    /// Those that spell no steps.
    verdicts: Vec<(StatedVerdict, Span)>,
    walks: Vec<(Reading<Direction>, Unfit)>,
    unread: Option<Span>,
}

/// A line that says in words that it gives the answer.
struct Announcement {
    span: Span,
    label: Label,
    verdict: Option<StatedVerdict>,
}

impl Statements {
    fn of(walk: &Walk, output: &Output) -> Statements {
        let output = &without_echoes(walk, output);
        let ends = EndPoints::of(output, walk.end());
        let announced = announcements(output);
        let start = answer_start(&announced, &ends);
        let kept = announced.iter().filter(|line| line.span.end > start);
        let verdicts: Vec<_> = kept.filter_map(|line| Some((line.verdict?, line.span))).collect();
        let preamble = output.lines().iter().map(|line| line.span).take_while(|span| span.start < start);
        let preamble = preamble.map(|span| Span { end: span.end.min(start), ..span });
        let taken: Vec<Span> = preamble.chain(verdicts.iter().map(|&(_, span)| span)).collect();
        let mut found = Statements { ends, verdicts, walks: Vec::new(), unread: None };
        let has_steps = found.read_walks(walk, &output.without(&taken));
        // A blank line under the end point is the empty walk.
        if !has_steps && found.verdicts.is_empty() && output.ends_with_blank() {
            found.verdicts.extend(found.ends.stated.last().map(|&(_, span)| (StatedVerdict::Shorter, span)));
        }
        found
    }

    /// Says whether the output has any steps.
    fn read_walks(&mut self, walk: &Walk, output: &Output) -> bool {
        let reader = StepReader::new(output);
        let all = reader.series();
        self.unread = all.get(MOST_WALKS).map(Series::span);
        let read = &all[..all.len().min(MOST_WALKS)];
        let introduction = |series: &Series| output.before(series.span());
        for series in read {
            let Some(moves) = reader.steps(&series.values, (walk.steps().len() + 1).max(8)) else {
                self.unread = Some(series.span());
                continue;
            };
            let wording = Wording::of(output.text(output.line_of(series.span()).span));
            // The four letters are a prompt's list of them, unless a walk is introduced in the same words.
            let is_prose = reader.is_legend(&series.values)
                && (read.iter()).all(|other| {
                    introduction(other) != introduction(series) || reader.is_legend(&other.values)
                });
            let is_labelled = wording.label() != Label::None && reader.is_walk(&series.values);
            let fit = match series.has_bare_line || is_labelled {
                true => Fit::CERTAIN,
                false => Fit { fitting: if is_prose { 0 } else { moves.len() }, misfits: 0 },
            };
            let form = match series.values.iter().all(is_spelled) {
                true => Form::embedded(),
                false => Form::new("words", reading_text::WORDS),
            };
            // Two steps after a colon are too few to be called wrong, and too many to be passed over.
            let is_given = moves.len() > 1 && introduction(series).trim_end().ends_with([':', '=']);
            // A letter in a sentence is no walk, even where one step would do.
            if fit.is_plain() || wording.ends_in_steps() && !is_prose {
                let unfit = if is_given { Unfit::Doubtful } else { Unfit::Noise };
                self.walks.push((Reading::new(form, moves, fit), unfit));
            }
        }
        !all.is_empty()
    }
}

fn announcements(output: &Output) -> Vec<Announcement> {
    let reader = StepReader::new(output);
    let lines = output.lines();
    let has_steps = |&line: &Line| !reader.row(line).values.is_empty();
    let has_letters = |&line: &Line| reader.row(line).values.iter().any(is_spelled);
    let announcement = |(index, line): (usize, &Line)| {
        let wording = Wording::of(output.text(line.span));
        let below = if wording.is_left_empty() { lines.get(index + 1) } else { None };
        let (label, verdict) = match wording.label() {
            _ if wording.says_stay_home() => (Label::ShorterWalk, Some(StatedVerdict::StayHome)),
            _ if wording.says_no_shorter() => (Label::ShorterWalk, Some(StatedVerdict::NoShorter)),
            _ if wording.says_no_loops() => {
                let is_label = has_letters(line) || below.is_some_and(has_letters);
                let verdict =
                    if wording.is_left_empty() { StatedVerdict::Shorter } else { StatedVerdict::NoShorter };
                (Label::ShorterWalk, (!is_label).then_some(verdict))
            }
            Label::None => return None,
            label if wording.is_left_empty() && !below.is_some_and(has_steps) => {
                (label, Some(StatedVerdict::Shorter))
            }
            label if reader.is_walk(&reader.row(*line).values) || below.is_some() => (label, None),
            _ => return None,
        };
        Some(Announcement { span: line.span, label, verdict })
    };
    lines.iter().enumerate().filter_map(announcement).collect()
}

/// Where the answer begins, if words mark it. What comes before is instructions, examples or working.
fn answer_start(announced: &[Announcement], ends: &EndPoints) -> u32 {
    let is_after = |end: Span| announced.iter().any(|line| line.span.end > end.end);
    // The assignment has the end point first. Where the last one is followed, the program keeps to that.
    let first_end = match (ends.stated.first(), ends.stated.last()) {
        (Some(&(_, first)), Some(&(_, last))) if ends.are_named && is_after(last) => first.start,
        _ => 0,
    };
    let rest = announced.iter().filter(|line| line.span.end > first_end);
    let plainest = rest.min_by_key(|line| std::cmp::Reverse(line.label));
    plainest.map_or(0, |line| line.span.start.max(first_end))
}
