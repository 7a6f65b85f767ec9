//! What one input of a step asks for, and what a program's output is worth there.

use super::comparison::compare;
use super::moves::{self, MovesGoal};
use crate::course::{AnswerKind, Mistake, Printed, Reading, Step, Symptom, ValueKind};
use crate::judge::assignment::Assignment;
use crate::judge::case::Grade;
use crate::judge::scene::Scene;
use crate::puzzles::PuzzleKind;
use crate::render::Illustrate;
use crate::render::drawing::Drawing;
use crate::render::sketch::{Sketch, Value};
use crate::text::{Message, step_checks};

/// What a program has shown so far.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub output: &'a str,
    pub drawing: Option<&'a Drawing>,
}

impl Shown<'_> {
    pub fn printed(output: &str) -> Shown<'_> {
        Shown { output, drawing: None }
    }
}

enum Wanted {
    /// None are known for a dialogue, or for an input that is no case of the step.
    Values(ValueKind, Option<Vec<Value>>),
    Moves(Box<dyn MovesGoal>),
}

pub struct Goal {
    puzzle: PuzzleKind,
    pub input: String,
    wanted: Wanted,
    is_drawn: bool,
    is_any_order: bool,
    /// The input's own squares, which a program may repeat.
    echoes: Vec<Value>,
    mistakes: Vec<Mistake>,
}

/// Whether its program is a game, which the pupil plays by typing.
pub fn is_played(step: &Step) -> bool {
    let is_whole = matches!(step.answer, AnswerKind::Dialogue | AnswerKind::Assignment);
    is_whole && with_puzzle!(step.puzzle, P => P::DIALOGUE_CHECKS.is_some())
}

fn moves_goal(step: &Step, input: &str, output: Option<&str>) -> Result<Box<dyn MovesGoal>, Message> {
    let rules = step.rules.as_ref().map_or(String::new(), |rules| format!("rules: {rules}\n"));
    let shortest = if step.answer == AnswerKind::Shortest { output } else { None };
    with_puzzle!(step.puzzle, P => moves::goal_of::<P>(rules + &P::level_of_input(input), shortest))
}

impl Goal {
    /// Fails if the answer is moves, and the input is no level for them.
    pub fn new(step: &Step, input: &str) -> Result<Goal, Message> {
        // What is typed in a game sets up no board.
        let input = if is_played(step) { "" } else { input };
        let case = step.cases().find(|case| case.input == input);
        let output = case.map(|case| case.output.as_str());
        let wanted = match step.answer.values() {
            Some(kind) => Wanted::Values(kind, output.map(|output| kind.values(output))),
            None if is_played(step) => Wanted::Values(ValueKind::Line, None),
            None => Wanted::Moves(moves_goal(step, input, output)?),
        };
        let echoes = match &wanted {
            Wanted::Values(kind @ ValueKind::Square, Some(expected)) => {
                kind.values(input).into_iter().filter(|given| !expected.contains(given)).collect()
            }
            _ => Vec::new(),
        };
        // An error is the same mistake on any input.
        let errors = step.cases().flat_map(|case| &case.mistakes);
        let errors = errors.filter(|mistake| matches!(mistake.symptom, Symptom::Error(_)));
        Ok(Goal {
            puzzle: step.puzzle,
            input: input.to_owned(),
            wanted,
            is_drawn: step.answer == AnswerKind::Drawing,
            is_any_order: step.is_any_order,
            echoes,
            mistakes: case.into_iter().flat_map(|case| &case.mistakes).chain(errors).cloned().collect(),
        })
    }

    /// Where the input is no level, it judges nothing, and shows what it can.
    pub fn of_any_input(step: &Step, input: &str) -> Goal {
        Goal::new(step, input).unwrap_or_else(|_| Goal {
            puzzle: step.puzzle,
            input: input.to_owned(),
            wanted: Wanted::Values(step.answer.values().unwrap_or(ValueKind::Line), None),
            is_drawn: false,
            is_any_order: step.is_any_order,
            echoes: Vec::new(),
            mistakes: Vec::new(),
        })
    }

    /// A program without input has no cause to print anything but its answer.
    pub fn readings(&self) -> &'static [Reading] {
        match self.wanted {
            Wanted::Values(..) if !self.input.is_empty() && !self.is_drawn => &Reading::ALL,
            _ => &[Reading::Whole],
        }
    }

    /// One under which the answer is right, if there is any.
    pub fn best_reading(&self, shown: Shown) -> Reading {
        let is_right = |reading: &Reading| self.grade(shown, *reading) == Some(Grade::Right);
        self.readings().iter().copied().find(is_right).unwrap_or(Reading::Whole)
    }

    /// Whether a program that prints nothing passes.
    pub fn needs_no_work(&self) -> bool {
        match &self.wanted {
            Wanted::Values(_, expected) => expected.as_ref().is_some_and(Vec::is_empty),
            Wanted::Moves(goal) => goal.is_impossible(),
        }
    }

    fn printed(&self, kind: ValueKind, shown: Shown, reading: Reading) -> Vec<Printed> {
        match shown.drawing {
            Some(drawing) if self.is_drawn => {
                let steps = drawing.steps().unwrap_or_else(|before| before);
                steps.into_iter().map(|step| Printed { value: Value::Letter(step), end: 0 }).collect()
            }
            None if self.is_drawn => Vec::new(),
            _ => reading.read(kind, shown.output, &self.echoes),
        }
    }

    fn values(&self, kind: ValueKind, shown: Shown, reading: Reading) -> Vec<Value> {
        self.printed(kind, shown, reading).into_iter().map(|printed| printed.value).collect()
    }

    /// `None` if the right answer is not known.
    pub fn grade(&self, shown: Shown, reading: Reading) -> Option<Grade> {
        let (kind, expected) = match &self.wanted {
            Wanted::Moves(goal) => return Some(goal.grade(shown.output)),
            Wanted::Values(kind, expected) => (*kind, expected.as_ref()?),
        };
        Some(match shown.drawing.map(Drawing::steps) {
            None if self.is_drawn => Grade::Wrong(step_checks::NOTHING_DRAWN.into()),
            Some(Err(_)) if self.is_drawn => Grade::Wrong(step_checks::OFF_THE_GRID.into()),
            _ => compare(kind, self.is_any_order, expected, &self.values(kind, shown, reading)).0,
        })
    }

    /// The index of the first value or move that is wrong or loses the game. For one that loses, with why.
    pub fn first_bad(&self, shown: Shown, reading: Reading) -> Option<(usize, Option<Message>)> {
        match &self.wanted {
            Wanted::Moves(goal) => goal.first_bad_move(shown.output),
            Wanted::Values(kind, expected) => {
                let printed = self.values(*kind, shown, reading);
                Some((compare(*kind, self.is_any_order, expected.as_ref()?, &printed).1?, None))
            }
        }
    }

    /// How many values or moves of the `whole` answer are in its beginning.
    pub fn count(&self, beginning: Shown, whole: Shown, reading: Reading) -> usize {
        match &self.wanted {
            Wanted::Moves(goal) => goal.count_moves(beginning.output),
            Wanted::Values(kind, _) if self.is_drawn => self.printed(*kind, beginning, reading).len(),
            Wanted::Values(kind, _) => self
                .printed(*kind, whole, reading)
                .partition_point(|value| value.end <= beginning.output.len()),
        }
    }

    pub fn scene(&self, shown: Shown, reading: Reading) -> Scene {
        match &self.wanted {
            Wanted::Moves(goal) => goal.replay(shown.output).into(),
            Wanted::Values(kind, _) => self.sketch(self.values(*kind, shown, reading)),
        }
    }

    /// The board with the answer that the step gives as `output`.
    pub fn scene_of_example(&self, output: &str) -> Scene {
        match &self.wanted {
            Wanted::Moves(goal) => goal.replay(output).into(),
            // Pepe waits at home, and the black line shows where he is to go.
            Wanted::Values(ValueKind::Letter, _) | Wanted::Values(_, None) => self.sketch(Vec::new()),
            Wanted::Values(_, Some(expected)) => self.sketch(expected.clone()),
        }
    }

    fn sketch(&self, printed: Vec<Value>) -> Scene {
        let expected = if let Wanted::Values(_, expected) = &self.wanted { expected.clone() } else { None };
        let input = self.input.clone();
        Scene::Sketch(Sketch {
            puzzle: self.puzzle,
            input,
            expected,
            printed,
            is_any_order: self.is_any_order,
        })
    }

    fn in_order(&self, mut values: Vec<Value>) -> Vec<Value> {
        if self.is_any_order {
            values.sort();
        }
        values
    }

    /// For the usual mistake that the run shows, if any.
    pub fn advice(&self, shown: Shown, errors: &str) -> Option<Message> {
        let is_shown = |mistake: &&Mistake| match (&mistake.symptom, &self.wanted) {
            (Symptom::Error(words), _) => errors.contains(words),
            (Symptom::Output(_), _) if !errors.trim().is_empty() => false,
            (Symptom::Output(wrong), Wanted::Values(kind, _)) => {
                let wrong = self.in_order(kind.values(wrong));
                // Some part of an output would fit many a mistake, and most have one that is empty.
                let readings = if wrong.is_empty() { &[Reading::Whole][..] } else { self.readings() };
                let mut readings = readings.iter().filter(|reading| !reading.splits_lists());
                readings.any(|&reading| self.in_order(self.values(*kind, shown, reading)) == wrong)
            }
            (Symptom::Output(wrong), Wanted::Moves(_)) => {
                wrong.split_whitespace().eq(shown.output.split_whitespace())
            }
        };
        self.mistakes.iter().find(is_shown).map(|mistake| mistake.advice.clone())
    }
}
