//! What a program's output says about one walk.

use crate::judge::case::Grade;
use crate::msg;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::snail::program::Symbol;
use crate::puzzles::snail::{Point, Snail, SnailGame, Walk, spell, stated};
use crate::text::{Message, snail, snail::judge as text};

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
    stated(walk, output).end.or_else(|| stated(walk, &below_prompts()).end)
}

fn gives_end_only(walk: &Walk, output: &str) -> bool {
    stated_end(walk, output) == Some(walk.end()) && !reading::has_attempt(&game(walk), output)
}

/// The reader trusts no short word in a sentence. Here it is known that one is due: the only word of
/// steps that is not Pepe's own walk.
fn only_other_walk(walk: &Walk, output: &str) -> Option<Answer<Symbol>> {
    let (letters, own) = (['L', 'R', 'U', 'D'], spell(walk.steps()));
    let words = output.split(|c: char| !c.is_alphanumeric());
    let mut others =
        words.filter(|word| !word.is_empty() && word.trim_matches(letters).is_empty() && *word != own);
    let only = others.next().filter(|_| others.next().is_none())?;
    reading::read_own_notation(&game(walk), only).ok().filter(|answer| answer.judgement.is_right())
}

/// Where there is no shorter walk to print, any words will do beside the end point. At home so will none.
pub fn read(walk: &Walk, output: &str) -> Result<Answer<Symbol>, Message> {
    reading::read(&game(walk), output).or_else(|cause| {
        let says_more = || {
            let after_point = output.rsplit(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
            after_point.contains(char::is_alphabetic) || output.trim().contains('\n')
        };
        match Kind::of(walk) {
            Kind::Shorter if stated_end(walk, output).is_some() => only_other_walk(walk, output).ok_or(cause),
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
            Kind::Shorter => msg!(text::END_POINT_ONLY),
            _ => msg!(text::NO_VERDICT),
        }),
        grade => grade,
    }
}

pub fn end_point_fault(walk: &Walk, output: &str) -> Option<Message> {
    match stated_end(walk, output) {
        Some(end) if end == walk.end() => None,
        Some(end) => Some(msg!(snail::printed::WRONG_END, end.to_string(), walk.end().to_string())),
        None => Some(msg!(text::NO_END_POINT)),
    }
}

/// Whether it has a right shorter walk, whatever it says of the end point.
pub fn has_shorter_walk(walk: &Walk, output: &str) -> bool {
    let others: Vec<&str> = output.lines().filter(|line| stated_end(walk, line).is_none()).collect();
    reading::read(&game(walk), &others.join("\n")).is_ok_and(|answer| answer.judgement.is_right())
}
