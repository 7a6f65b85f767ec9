//! The robot's assignment: solve a glide level.

use super::assignment::Assignment;
use super::case::Grade;
use super::denial::denies;
use crate::host::RunInput;
use crate::puzzles::Level;
use crate::puzzles::answer::Judgement;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::robot::{Rules, Warehouse};
use crate::render::robot::EXAMPLE;
use crate::text::{Message, Phrase, robot::judge};

const HEADER: &str = "rules: glide\n";

/// A plain breadth-first search solves each within a few thousand positions.
const MAZES: [&str; 6] = [
    "xxxxxxxx x+k...ox xxxxxxxx",
    // The robot starts on the pad.
    "xxxxxx x@...x x.xx.x x..k.x xxxxxx",
    "xxxxxxx xxx.+.x x.....x xk....x x.o...x xxxxxxx",
    "xxxxxxx xk..+ox x..x.xx x..x..x x.....x xxxxxxx",
    // One box is to spare.
    "xxxxxxxxx x.......x x..x....x xxk+x...x x.....k.x xo......x x...x..xx xxxxxxxxx",
    // One of two boxes starts on its pad.
    "xxxxxxx x+...*x x.x...x x..k..x xo...xx xxxxxxx",
];

/// The built-in mazes have at most so many tiles.
const SMALL_MAZE: usize = 72;

impl Assignment for Warehouse {
    const PART: Option<&'static Phrase> = Some(judge::LEGAL_MOVES);

    fn built_in_levels() -> Vec<String> {
        MAZES.map(|rows| HEADER.to_owned() + &rows.replace(' ', "\n")).into()
    }

    fn sample_level() -> String {
        EXAMPLE.to_owned()
    }

    fn require_stated(&self) -> Result<(), Message> {
        if self.maze().features().is_empty() { Ok(()) } else { Err(judge::ONLY_BOXES.into()) }
    }

    /// With an empty line to end the maze.
    fn other_layout(stdin: &str) -> Option<String> {
        Some(format!("{stdin}\n"))
    }

    /// A full stop after the last drop ends a sentence, and is not a second drop.
    fn answer(&self, output: &str) -> Result<Answer<Self::Move>, Message> {
        let without_stop = |line| match str::trim_end(line) {
            sentence if sentence.contains(' ') && sentence.ends_with("..") => &sentence[..sentence.len() - 1],
            _ => line,
        };
        let shortened = output.split('\n').map(without_stop).collect::<Vec<_>>().join("\n");
        (reading::read(self, &shortened).ok().filter(|answer| answer.judgement.is_right()))
            .map_or_else(|| reading::read(self, output), Ok)
    }

    fn grade(&self, output: &str) -> Grade {
        match Grade::of(&self.answer(output)) {
            Grade::Unanswered(_) if denies(output) => Grade::Denied(judge::MISSED_SOLUTION.into()),
            grade => grade,
        }
    }

    /// One list of moves could be a fixed one.
    fn has_done_part(outputs: &[(&Self, &str)]) -> bool {
        let answers = outputs.iter().filter_map(|(start, output)| start.answer(output).ok());
        let legal = answers.filter(|answer| !matches!(answer.judgement, Judgement::Wrong(_)));
        let lists: Vec<_> = legal.map(|answer| answer.moves).filter(|moves| !moves.is_empty()).collect();
        lists.windows(2).any(|pair| pair[0] != pair[1])
    }

    fn advice_if_slow(&self) -> Option<Message> {
        (self.maze().width() * self.maze().height() > SMALL_MAZE).then(|| judge::WHAT_IS_FASTER.into())
    }

    /// Titles and hints are left out, so that every level has the same one line above its maze.
    fn input(&self, _: &Level) -> Result<RunInput, Message> {
        if self.maze().rules() != Rules::Glide {
            return Err(judge::ONLY_GLIDE.into());
        }
        let level = HEADER.to_owned() + &self.to_grid();
        Ok(RunInput { arguments: Vec::new(), stdin: level.clone(), files: vec![("robot.txt".into(), level)] })
    }
}
