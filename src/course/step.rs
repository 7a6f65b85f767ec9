//! One step of the course. `docs/formats.md` describes its files.

use super::description::{self, Entry};
use super::values::ValueKind;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::puzzles::tokens::{excerpt, number};
use crate::text::{Message, step_file};
use serde::{Deserialize, Serialize};

/// The most bytes of one case's input, once it is repeated.
const INPUT_LIMIT: usize = 1 << 20;

const ANSWER_KINDS: [(&str, AnswerKind); 10] = [
    ("numbers", AnswerKind::Values(ValueKind::Number)),
    ("points", AnswerKind::Values(ValueKind::Point)),
    ("squares", AnswerKind::Values(ValueKind::Square)),
    ("letters", AnswerKind::Values(ValueKind::Letter)),
    ("lines", AnswerKind::Values(ValueKind::Line)),
    ("drawing", AnswerKind::Drawing),
    ("solution", AnswerKind::Solution),
    ("shortest", AnswerKind::Shortest),
    ("dialogue", AnswerKind::Dialogue),
    ("assignment", AnswerKind::Assignment),
];

/// The text of a step's folder. It is what jobs and homework carry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepFiles {
    pub id: String,
    pub description: String,
    pub starter: String,
    /// It is empty if there is none.
    pub model: String,
}

/// What a program is to print, and so how it is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// Those of the case's output.
    Values(ValueKind),
    /// A turtle's line along the letters of the case's output.
    Drawing,
    /// Any moves that solve the level in the input.
    Solution,
    /// The same, but no more of them than the case's output has.
    Shortest,
    /// The puzzle's console game without its automatic move. The cases are only examples.
    Dialogue,
    /// The puzzle's whole assignment. The cases are only examples.
    Assignment,
}

impl AnswerKind {
    /// What is looked for in the output, or in the drawing.
    pub fn values(self) -> Option<ValueKind> {
        match self {
            AnswerKind::Values(kind) => Some(kind),
            AnswerKind::Drawing => Some(ValueKind::Letter),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Paragraph {
    Text(Message),
    Code(String),
}

/// How a usual mistake shows.
#[derive(Clone, Debug)]
pub enum Symptom {
    Output(String),
    /// Words of the language's own error.
    Error(String),
}

#[derive(Clone, Debug)]
pub struct Mistake {
    pub symptom: Symptom,
    pub advice: Message,
}

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub input: String,
    pub output: String,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug)]
pub struct Check {
    pub name: Message,
    /// For a program that has passed the checks before it.
    pub advice: Option<Message>,
    /// Never empty. The smallest comes first.
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub files: StepFiles,
    pub puzzle: PuzzleKind,
    pub title: Message,
    pub answer: AnswerKind,
    pub is_any_order: bool,
    /// The `rules` line of the level that an input describes.
    pub rules: Option<String>,
    /// The id of the step whose code a pupil goes on with.
    pub builds_on: Option<String>,
    /// Python's words, of which a program in Python needs one.
    pub uses: Vec<String>,
    pub statement: Vec<Paragraph>,
    pub hints: Vec<Message>,
    /// Never empty.
    pub checks: Vec<Check>,
}

fn choice<T: Copy>(entry: &Entry, choices: &[(&str, T)]) -> Result<T, Message> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&entry.value));
    let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let refusal = || entry.fault(msg!(step_file::NOT_A_CHOICE, excerpt(&entry.value), names()));
    found.map(|&(_, chosen)| chosen).ok_or_else(refusal)
}

/// An output that is left out is not taken for an empty one.
fn require_outputs(entries: &[Entry]) -> Result<(), Message> {
    let mut cases = entries.chunk_by(|_, next| next.key != "input" && next.key != "check");
    match cases.find(|case| case[0].key == "input" && case.iter().all(|entry| entry.key != "output")) {
        Some(case) => Err(case[0].fault(msg!(step_file::LACKS, "output"))),
        None => Ok(()),
    }
}

fn read_check(head: &Entry, entries: &[Entry]) -> Result<Check, Message> {
    let mut check = Check { name: head.message()?, advice: None, cases: Vec::new() };
    let mut symptoms = Vec::new();
    let mut has_output = false;
    for entry in entries {
        let misplaced = |after: &str| entry.fault(msg!(step_file::MISPLACED, entry.key.as_str(), after));
        if entry.key == "input" || entry.key == "output" && check.cases.is_empty() {
            check.cases.push(Case::default());
            has_output = false;
        }
        match (entry.key.as_str(), check.cases.last_mut()) {
            ("input", Some(case)) => case.input = format!("{}\n", entry.value),
            ("output", Some(_)) if has_output => return Err(misplaced("input")),
            ("output", Some(case)) => {
                case.output = entry.value.clone();
                has_output = true;
            }
            ("repeat", Some(case)) => {
                let most = INPUT_LIMIT / case.input.len().max(1);
                let times = number(&entry.value).filter(|&times| (1..=most).contains(&(times as usize)));
                let times = times.ok_or_else(|| entry.fault(msg!(step_file::BAD_REPEAT, most)))?;
                case.input = case.input.trim_end().repeat(times as usize) + "\n";
            }
            ("wrong", Some(_)) => symptoms.push((entry, Symptom::Output(entry.value.clone()))),
            ("error", Some(_)) => symptoms.push((entry, Symptom::Error(entry.value.clone()))),
            ("advice", None) => check.advice = Some(entry.message()?),
            ("advice", Some(_)) if symptoms.is_empty() => return Err(misplaced("check, wrong, error")),
            ("advice", Some(case)) => {
                let advice = entry.message()?;
                let mistake = |(_, symptom)| Mistake { symptom, advice: advice.clone() };
                case.mistakes.extend(symptoms.drain(..).map(mistake));
            }
            ("repeat" | "wrong" | "error", None) => return Err(misplaced("input")),
            _ => return Err(entry.fault(msg!(step_file::UNKNOWN_KEY_IN_CHECK, entry.key.as_str()))),
        }
        if let ("input", Some((unadvised, _))) = (entry.key.as_str(), symptoms.first()) {
            return Err(unadvised.fault(msg!(step_file::LACKS, "advice")));
        }
    }
    match symptoms.first() {
        Some((unadvised, _)) => Err(unadvised.fault(msg!(step_file::LACKS, "advice"))),
        None if check.cases.is_empty() => Err(head.fault(msg!(step_file::LACKS, "output"))),
        None => Ok(check),
    }
}

impl Step {
    pub fn read(files: StepFiles) -> Result<Step, Message> {
        let entries = description::entries(&files.description)?;
        let first_check = entries.iter().position(|entry| entry.key == "check").unwrap_or(entries.len());
        let (head, checks) = entries.split_at(first_check);
        let required =
            |key: &str| head.iter().find(|entry| entry.key == key).ok_or_else(|| msg!(step_file::LACKS, key));
        let mut step = Step {
            puzzle: choice(required("puzzle")?, &PuzzleKind::ALL.map(|kind| (kind.id(), kind)))?,
            title: required("title")?.message()?,
            answer: choice(required("answer")?, &ANSWER_KINDS)?,
            is_any_order: false,
            rules: None,
            builds_on: None,
            uses: Vec::new(),
            statement: Vec::new(),
            hints: Vec::new(),
            checks: Vec::new(),
            files,
        };
        for entry in head {
            match entry.key.as_str() {
                "puzzle" | "title" | "answer" => {}
                "order" => step.is_any_order = choice(entry, &[("any", true), ("fixed", false)])?,
                "rules" => step.rules = Some(entry.value.clone()),
                "builds-on" => step.builds_on = Some(entry.value.clone()),
                "uses" => {
                    step.uses = entry.value.replace(',', " ").split_whitespace().map(Into::into).collect()
                }
                "text" => step.statement.push(Paragraph::Text(entry.message()?)),
                "code" => step.statement.push(Paragraph::Code(entry.value.clone())),
                "hint" => step.hints.push(entry.message()?),
                "input" | "output" => {
                    return Err(entry.fault(msg!(step_file::MISPLACED, entry.key.as_str(), "check")));
                }
                key => return Err(entry.fault(msg!(step_file::UNKNOWN_KEY, key))),
            }
        }
        for check in checks.chunk_by(|_, next| next.key != "check") {
            step.checks.push(read_check(&check[0], &check[1..])?);
        }
        if step.answer.values().is_some() {
            require_outputs(checks)?;
        }
        if step.checks.is_empty() { Err(msg!(step_file::LACKS, "check")) } else { Ok(step) }
    }

    pub fn example(&self) -> &Case {
        &self.checks[0].cases[0]
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.checks.iter().flat_map(|check| &check.cases)
    }

    pub fn takes_input(&self) -> bool {
        self.cases().any(|case| !case.input.is_empty())
    }
}
