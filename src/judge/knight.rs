//! The knight's assignment: print a tour of a board, or none where none exists.

use super::assignment::Assignment;
use super::case::Grade;
use super::denial::{denies, has_denying_word};
use crate::host::RunInput;
use crate::msg;
use crate::puzzles::Level;
use crate::puzzles::answer::Judgement;
use crate::puzzles::knight::{Board, TurtleTour};
use crate::puzzles::reading::{count_numbers, has_attempt};
use crate::render::knight::EXAMPLE;
use crate::text::{Message, Phrase, knight::judge};

/// The last two have no tour. The others have one from a corner, and plain backtracking finishes each
/// in about 100,000 steps at most.
const BOARDS: [&str; 7] = ["3x4", "7x3", "4x5", "5x4", "5x5", "3x5", "4x4"];

/// Up to this many squares, plain backtracking is quick.
const SMALL_BOARD: usize = 25;
/// A program's own board is looked for among the oblongs and the squares up to these sides, and in an
/// output of at most so many bytes.
const LONGEST_SIDE: u32 = 12;
const LARGEST_SQUARE: u32 = 30;
const LONGEST_OUTPUT: usize = 40_000;

/// The board, other than `asked`, of which the output has a right tour.
fn other_board(asked: &Board, output: &str) -> Option<(u32, u32)> {
    let numbers = if output.len() <= LONGEST_OUTPUT { count_numbers(output) } else { 0 };
    let oblongs = (3..=LONGEST_SIDE).flat_map(|rows| (3..=LONGEST_SIDE).map(move |columns| (rows, columns)));
    let mut sizes = oblongs.chain((LONGEST_SIDE + 1..=LARGEST_SQUARE).map(|side| (side, side)));
    sizes.find(|&(rows, columns)| {
        let tour = || TurtleTour::new(Board::rectangle(rows, columns)?, false)?.answer(output);
        (rows, columns) != (asked.rows(), asked.columns())
            // A mark may stand for the first square and for the last.
            && (rows * columns) as usize <= numbers + 2
            && tour().is_ok_and(|answer| answer.judgement.is_right())
    })
}

fn wrong_board(asked: &Board, output: &str) -> Option<Message> {
    let size = |(rows, columns): (u32, u32)| format!("{rows}x{columns}");
    let other = other_board(asked, output)?;
    let asked = (asked.rows(), asked.columns());
    Some(msg!(
        if other == (asked.1, asked.0) { judge::SWAPPED } else { judge::OTHER_SIZE },
        size(other),
        size(asked)
    ))
}

impl Assignment for TurtleTour {
    const PART: Option<&'static Phrase> = Some(judge::SOME_TOUR);

    fn built_in_levels() -> Vec<String> {
        BOARDS.map(str::to_owned).into()
    }

    fn sample_level() -> String {
        EXAMPLE.to_owned()
    }

    fn level_name(&self, _: usize) -> Message {
        Message::text(format!("{}x{}", self.board().rows(), self.board().columns()))
    }

    fn input(&self, _: &Level) -> Result<RunInput, Message> {
        let board = self.board();
        if board.has_holes() || self.must_close() || self.knight().is_some() {
            return Err(judge::ONLY_PLAIN_BOARD.into());
        }
        Ok(RunInput { stdin: format!("{} {}\n", board.rows(), board.columns()), ..RunInput::default() })
    }

    /// The rows and the columns each on a line of its own.
    fn other_layout(stdin: &str) -> Option<String> {
        Some(stdin.replacen(' ', "\n", 1))
    }

    fn grade(&self, output: &str) -> Grade {
        let grade = Grade::of(&self.answer(output));
        if grade == Grade::Right {
            return grade;
        } else if let Some(fault) = wrong_board(self.board(), output) {
            return Grade::Wrong(fault);
        }
        // So many numbers are a tour that could not be read, whatever the words are.
        let is_unread = || count_numbers(output) >= self.board().squares() && has_attempt(self, output);
        match grade {
            Grade::Unanswered(_) if denies(output) && !is_unread() => {
                Grade::Denied(judge::TOUR_MISSED.into())
            }
            _ => grade,
        }
    }

    fn has_done_part(outputs: &[(&Self, &str)]) -> bool {
        outputs.iter().any(|(start, output)| {
            Grade::of(&start.answer(output)) == Grade::Right || other_board(start.board(), output).is_some()
        })
    }

    fn advice_if_slow(&self) -> Option<Message> {
        (self.board().squares() > SMALL_BOARD).then(|| judge::WHAT_IS_FASTER.into())
    }

    fn expected_if_impossible() -> Option<Message> {
        Some(judge::EXPECTED_NO_TOUR.into())
    }

    /// Any words will do, or none. Squares are a claim to a tour, unless words deny it and they are
    /// no more than a legal attempt.
    fn fault_if_impossible(&self, output: &str) -> Option<Message> {
        let is_denied = has_denying_word(output);
        let numbers = count_numbers(output);
        let is_square = |word: &&str| matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9']);
        let squares = output.split(|c: char| !c.is_alphanumeric()).filter(is_square);
        let claims_tour = match self.answer(output).map(|answer| answer.judgement) {
            // A fault at the second square may be no more than a list of the starts that were tried.
            Ok(Judgement::Wrong(fault)) if fault.number > 2 => true,
            _ if is_denied => false,
            _ => has_attempt(self, output) || squares.count() > 1 || numbers >= self.board().squares().max(5),
        };
        claims_tour.then(|| wrong_board(self.board(), output).unwrap_or_else(|| judge::TOUR_CLAIMED.into()))
    }
}
