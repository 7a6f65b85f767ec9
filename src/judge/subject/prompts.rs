//! Telling a program's answer from its prompts.
//!
//! What it prints before it has all its input is a prompt, whatever numbers or examples it holds. A run
//! on half of the input shows those words. Where they come again, a second round has begun.

use super::launcher::Launcher;
use crate::host::RunInput;
use crate::judge::case::{Case, Grade, Headway, headway};
use crate::judge::denial::denies;
use crate::judge::run::{Overread, Run};
use std::cmp::Ordering;
use std::sync::OnceLock;

/// Of a program that was stopped only so many bytes are read, since reading a flood takes long.
const READ_OF_FLOOD: usize = 16 << 10;

pub struct Prompts<'a> {
    launcher: Launcher<'a>,
    half_input: String,
    /// For that input, once it is needed.
    asked: OnceLock<Asked>,
}

#[derive(Default)]
struct Asked {
    printed: String,
    /// Whether the program has failed for want of the rest, so that none of this is its answer.
    is_cut_off: bool,
}

/// How many bytes at the start of `text` are words with which `other` begins too.
pub fn shared_length(text: &str, other: &str) -> usize {
    let pairs = text.split_inclusive(char::is_whitespace).zip(other.split_inclusive(char::is_whitespace));
    pairs.take_while(|(own, other)| own.trim_end() == other.trim_end()).map(|(own, _)| own.len()).sum()
}

/// The output up to where the last line of the prompts comes again, if it does.
fn first_round(output: &str, prompts_length: usize) -> Option<&str> {
    let (prompts, rest) = output.split_at(prompts_length);
    let question = prompts.lines().rfind(|line| line.contains(char::is_alphabetic))?;
    Some(&output[..prompts_length + rest.find(question.trim())?])
}

impl<'a> Prompts<'a> {
    pub fn new(launcher: Launcher<'a>) -> Self {
        Prompts { launcher, half_input: String::new(), asked: OnceLock::new() }
    }

    pub fn learn_from(&mut self, case: &impl Case) {
        let lines = case.other_layout().unwrap_or_else(|| case.input().stdin);
        self.half_input = lines.split_inclusive('\n').take(lines.lines().count() / 2).collect();
    }

    fn asked(&self) -> &Asked {
        self.asked.get_or_init(|| {
            let input = RunInput { stdin: self.half_input.clone(), ..RunInput::default() };
            let Ok(output) = self.launcher.run(&input) else { return Asked::default() };
            let run = Run::new(input, output);
            Asked { is_cut_off: run.overread == Overread::AtEnd, printed: run.printed }
        })
    }

    fn prompts_length(&self, output: &str) -> usize {
        let Asked { printed: prompts, is_cut_off } = self.asked();
        // A prompt with no space at its end runs into the answer's first word.
        let whole = if (*is_cut_off || prompts.ends_with(char::is_lowercase)) && output.starts_with(prompts) {
            prompts.len()
        } else {
            0
        };
        shared_length(output, prompts).max(whole)
    }

    pub fn has_only_asked<C: Case>(&self, case: &C, run: &Run) -> bool {
        !C::IS_DIALOGUE
            && !run.has_window()
            && matches!(case.grade(run), Grade::Unanswered(_))
            && run.printed[self.prompts_length(&run.printed)..].trim().is_empty()
    }

    /// Leaves the prompts and any later rounds out of the run's `output`, where they hide its answer.
    pub fn narrow_to_answer<C: Case>(&self, case: &C, mut run: Run) -> Run {
        if C::IS_DIALOGUE {
            return run;
        } else if run.has_reached_limit() {
            let end = (0..=READ_OF_FLOOD).rfind(|&end| run.output.is_char_boundary(end));
            run.output.truncate(end.unwrap_or(0));
        }
        if run.has_hung()
            || !C::IS_STEP && run.has_ended_harmlessly() && headway(case, &run) == Headway::Right
        {
            return run;
        }
        let length = self.prompts_length(&run.output);
        let without_prompts = |run: Run| {
            let (prompts, rest) = run.output.split_at(length);
            // A program that goes on without its input may print its whole answer there too.
            let is_apart = !rest.trim().is_empty() || denies(prompts);
            // The lines keep their numbers.
            let bare = run.with_output(prompts.replace(|c| c != '\n', "") + rest);
            let is_better = match headway(case, &bare).cmp(&headway(case, &run)) {
                Ordering::Equal => C::IS_STEP && self.asked().is_cut_off,
                order => order.is_gt(),
            };
            if is_apart && is_better { bare } else { run }
        };
        let round =
            first_round(&run.output, length).map(|round| without_prompts(run.with_output(round.to_owned())));
        match round.filter(|round| case.grade(round).is_answer()) {
            Some(mut round) => {
                round.overread = Overread::AtEnd;
                round
            }
            None => without_prompts(run),
        }
    }
}
