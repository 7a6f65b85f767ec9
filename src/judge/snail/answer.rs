//! What a program's output says about one walk.

use crate::judge::case::Grade;
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::snail::program::Symbol;
use crate::puzzles::snail::{Point, Snail, SnailGame, StatedVerdict, Walk, spell, stated};
use crate::text::{Message, snail, snail::judge};

const LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

/// Which of the assignment's three verdicts is the right one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Shorter,
    NoLoop,
    Home,
}

impl Kind {
    pub fn of(walk: &Walk) -> Kind {
        match walk.shorter().len() {
            0 => Kind::Home,
            _ if walk.has_loop() => Kind::Shorter,
            _ => Kind::NoLoop,
        }
    }
}

fn game(walk: &Walk) -> SnailGame {
    SnailGame::Walk(Snail::new(Walk::new(walk.steps().to_vec()), false))
}

/// On a console the typed line ends a prompt. Here the answer follows it, and a bare point would be lost.
fn stated_end(walk: &Walk, output: &str) -> Option<Point> {
    let below_prompts = || output.replace(": ", ":\n").replace("? ", "?\n").replace("> ", ">\n");
    let on_two_lines = || {
        let numbers: Vec<i32> = output.lines().filter_map(|line| line.trim().parse().ok()).collect();
        let [x, y] = numbers[..] else { return None };
        Some(Point { x, y })
    };
    stated(walk, output).end.or_else(|| stated(walk, &below_prompts()).end).or_else(on_two_lines)
}

fn gives_end_only(walk: &Walk, output: &str) -> bool {
    stated_end(walk, output) == Some(walk.end()) && !reading::has_attempt(&game(walk), output)
}

/// The words that are nothing but steps with counts up to 9, each with its place.
fn words_of_steps(output: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = output.split(|c: char| !c.is_alphanumeric());
    let is_steps = |word: &&str| {
        word.starts_with(LETTERS)
            && word.split(LETTERS).all(|count| matches!(count.as_bytes(), [] | [b'1'..=b'9']))
    };
    words.filter(is_steps).map(move |word| (word.as_ptr().addr() - output.as_ptr().addr(), word))
}

/// The reader trusts no short word in a sentence. Here it is known that one is due.
fn only_word_of_steps(walk: &Walk, output: &str) -> Option<Answer<Symbol>> {
    let [(_, only)] = words_of_steps(output).collect::<Vec<_>>()[..] else { return None };
    reading::read_own_notation(&game(walk), only).ok().filter(|answer| answer.judgement.is_right())
}

/// Blanks Pepe's own walk wherever it cannot be meant as the shorter one. At home it may be, after the
/// end point, unless the verdict is there too.
fn without_own_walk(walk: &Walk, output: &str) -> String {
    const MOST_MENTIONS: usize = 4;
    let has_other_answer =
        Kind::of(walk) == Kind::Shorter || stated(walk, output).verdict == Some(StatedVerdict::StayHome);
    let is_own = |word: &str| {
        SnailGame::parse(word)
            .is_ok_and(|game| game.as_walk().is_some_and(|own| own.walk().steps() == walk.steps()))
    };
    let mut rest = output.to_owned();
    for (at, word) in words_of_steps(output).filter(|(_, word)| is_own(word)).take(MOST_MENTIONS) {
        if has_other_answer || stated_end(walk, &output[..at]).is_none() {
            rest.replace_range(at..at + word.len(), &"~".repeat(word.len()));
        }
    }
    rest
}

/// A program may mention the walk that it was given, beside its answer.
pub fn read(walk: &Walk, output: &str) -> Result<Answer<Symbol>, Message> {
    let is_right = |answer: &Answer<Symbol>| answer.judgement.is_right();
    match read_words(walk, output) {
        answer if !walk.has_loop() || answer.as_ref().is_ok_and(is_right) => answer,
        answer => read_words(walk, &without_own_walk(walk, output)).ok().filter(is_right).map_or(answer, Ok),
    }
}

/// Where there is no shorter walk to print, any words will do beside the end point. At home so will none.
fn read_words(walk: &Walk, output: &str) -> Result<Answer<Symbol>, Message> {
    reading::read(&game(walk), output).or_else(|cause| {
        let says_more = || {
            let after_point = output.rsplit(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
            after_point.contains(char::is_alphabetic) || output.trim().contains('\n')
        };
        match Kind::of(walk) {
            Kind::Shorter if stated_end(walk, output).is_some() => {
                only_word_of_steps(walk, output).ok_or(cause)
            }
            Kind::Home if gives_end_only(walk, output) => reading::read_own_notation(&game(walk), "\n"),
            Kind::NoLoop if gives_end_only(walk, output) && says_more() => {
                reading::read_own_notation(&game(walk), &spell(walk.steps()))
            }
            _ => Err(cause),
        }
    })
}

pub fn grade(walk: &Walk, output: &str) -> Grade {
    match Grade::of(&read(walk, output)) {
        Grade::Right => end_point_fault(walk, output).map_or(Grade::Right, Grade::Wrong),
        Grade::Unanswered(_) if gives_end_only(walk, output) => Grade::Wrong(match Kind::of(walk) {
            Kind::Shorter => msg!(judge::END_POINT_ONLY),
            _ => msg!(judge::NO_VERDICT),
        }),
        grade => grade,
    }
}

pub fn end_point_fault(walk: &Walk, output: &str) -> Option<Message> {
    match stated_end(walk, output) {
        Some(end) if end == walk.end() => None,
        Some(end) => Some(msg!(snail::printed::WRONG_END, end.to_string(), walk.end().to_string())),
        None => Some(msg!(judge::NO_END_POINT)),
    }
}

/// Whether it has a right shorter walk, whatever it says of the end point.
pub fn has_shorter_walk(walk: &Walk, output: &str) -> bool {
    let others: Vec<&str> = output.lines().filter(|line| stated_end(walk, line).is_none()).collect();
    reading::read(&game(walk), &others.join("\n")).is_ok_and(|answer| answer.judgement.is_right())
}
