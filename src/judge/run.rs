//! One finished run of a program, with its output as text.

use super::error_causes::{
    explanation, explanation_by_line, is_misreading, says_input_ended, says_no_display,
};
use super::error_message::gist;
use super::report::Evidence;
use super::scene::Scene;
use crate::host::{Ending, NotRunnable, RunInput, RunOutput};
use crate::msg;
use crate::puzzles::reading::push_visible;
use crate::puzzles::tokens::lines;
use crate::render::drawing::{self, Drawing};
use crate::store::files;
use crate::text::{Message, judge};

/// How many lines of an error message a check's detail quotes.
const QUOTED_LINES: usize = 3;
const COMPILE_ERROR_MARKS: [&str; 3] = ["error", "fatal", "undefined reference"];
/// How many lines are kept at each end of a long text.
const END_LINES: usize = 25;
/// How many characters are kept of a line.
const LINE_WIDTH: usize = 400;

/// What has come of reading past the end of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overread {
    Never,
    /// The run has failed there, in what was only a wait for a key or a second round.
    AtEnd,
    /// The program wanted more to work with, so that its output says nothing.
    ForMore,
}

#[derive(Clone)]
pub struct Run {
    pub input: RunInput,
    pub printed: String,
    /// The same, without whatever hides the answer, such as prompts.
    pub output: String,
    pub errors: String,
    pub ending: Ending,
    pub overread: Overread,
    /// What was in its window, if it has opened one with a stand-in.
    window: Option<Drawing>,
}

impl Run {
    pub fn new(input: RunInput, RunOutput { stdout, stderr, mut ending }: RunOutput) -> Run {
        let (errors, window) = drawing::split_off(plain_text(stderr));
        let has_failed = is_failure(&ending);
        let overread =
            if has_failed && says_input_ended(&errors) { Overread::AtEnd } else { Overread::Never };
        if has_failed && says_no_display(&errors) {
            ending = Ending::Exited(0);
        }
        let printed = plain_text(stdout);
        Run { input, output: printed.clone(), printed, errors, ending, overread, window }
    }

    pub fn with_output(&self, output: String) -> Run {
        Run { output, ..self.clone() }
    }

    pub fn has_window(&self) -> bool {
        self.window.is_some() || says_no_display(&self.errors)
    }

    /// Whether it has opened a window, and no error of its own has kept it from answering.
    pub fn has_worked_in_window(&self) -> bool {
        self.has_window() && (!is_failure(&self.ending) || self.has_ended_harmlessly())
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        self.window.as_ref().filter(|drawing| !drawing.is_empty())
    }

    pub fn has_reached_limit(&self) -> bool {
        matches!(self.ending, Ending::TimeLimit(_) | Ending::Waited(_) | Ending::OutputLimit(_))
    }

    pub fn has_hung(&self) -> bool {
        matches!(self.ending, Ending::TimeLimit(_) | Ending::Waited(_)) && self.overread == Overread::Never
    }

    /// Whether it has crashed in making sense of a line.
    pub fn has_misread(&self) -> bool {
        gist(&self.errors).is_some_and(|error| is_misreading(&error))
    }

    /// Why it did not end well, led by the language's own error. Other standard error is quoted after it.
    pub fn failure(&self) -> Option<Message> {
        self.failure_told(|cause| cause)
    }

    /// The same, where `tell` adds the circumstances. The error stays first, since a table cuts the end off.
    pub fn failure_told(&self, tell: impl FnOnce(Message) -> Message) -> Option<Message> {
        let cause = match &self.ending {
            _ if self.overread == Overread::AtEnd => return None,
            Ending::OutputLimit(_) if self.overread == Overread::ForMore => {
                return Some(tell(msg!(judge::KEPT_ASKING)));
            }
            _ if self.overread == Overread::ForMore => return Some(tell(msg!(judge::ASKED_FOR_MORE))),
            Ending::Exited(0) => return None,
            Ending::Exited(status) => msg!(judge::EXIT_STATUS, status.to_string()),
            Ending::Crashed(cause) => Message::labelled(judge::CRASHED, cause.clone()),
            Ending::TimeLimit(seconds) => msg!(judge::TIME_LIMIT, *seconds),
            Ending::Waited(seconds) => msg!(judge::WAITED, *seconds),
            Ending::MemoryLimit(mebibytes) => msg!(judge::MEMORY_LIMIT, *mebibytes),
            Ending::OutputLimit(kibibytes) => msg!(judge::OUTPUT_LIMIT, *kibibytes),
        };
        if matches!(self.ending, Ending::Exited(_) | Ending::Crashed(_))
            && let Some(error) = gist(&self.errors)
        {
            let cause =
                explanation_by_line(&self.errors).or(explanation(&error)).map_or(cause, Message::from);
            return Some(Message::text(abridge(&error)).then_line(tell(cause)));
        }
        let lines: Vec<&str> = self.errors.lines().filter(|line| is_error(line)).collect();
        Some(quoting(tell(cause), &lines[lines.len().saturating_sub(QUOTED_LINES)..]))
    }

    /// Whether its end takes nothing from a right answer. Any exit status will do after some output and
    /// no error message, since `void main` in C leaves any number there.
    pub fn has_ended_harmlessly(&self) -> bool {
        match (self.overread, &self.ending) {
            (Overread::AtEnd, _) | (Overread::Never, Ending::Exited(0)) => true,
            (Overread::Never, Ending::Exited(_)) => {
                !self.printed.trim().is_empty() && !self.errors.lines().any(is_error)
            }
            _ => false,
        }
    }

    pub fn evidence(&self, expected: Message, scene: impl Into<Scene>) -> Evidence {
        let output = abridge(&self.printed);
        let errors = abridge(&self.errors);
        Evidence { input: self.input.clone(), expected, output, errors, scene: scene.into() }
    }
}

/// Whether the program has ended badly by itself, and not at a limit.
fn is_failure(ending: &Ending) -> bool {
    matches!(ending, Ending::Exited(1..) | Ending::Crashed(_))
}

/// A shell also complains of Windows' own commands, as in `system("pause")`.
fn is_error(line: &str) -> bool {
    !line.trim().is_empty() && !line.starts_with("sh: ")
}

pub fn why_not_runnable(refusal: &NotRunnable) -> Message {
    let lines = refusal.compiler_output.lines().filter(|line| !line.trim().is_empty());
    let is_error = |line: &str| COMPILE_ERROR_MARKS.iter().any(|mark| line.to_lowercase().contains(mark));
    let first_error = lines.clone().position(is_error).unwrap_or(0);
    quoting(refusal.cause.clone(), &lines.skip(first_error).take(QUOTED_LINES).collect::<Vec<_>>())
}

/// A cause, with lines of an error message under it.
fn quoting(cause: Message, lines: &[&str]) -> Message {
    if lines.is_empty() { cause } else { cause.then_line(abridge(&lines.join("\n"))) }
}

/// What a terminal would show of the text, in whatever encoding it is.
fn plain_text(bytes: Vec<u8>) -> String {
    let decoded =
        files::decode(bytes.clone()).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
    let mut plain = String::with_capacity(decoded.len());
    for line in lines(&decoded) {
        push_visible(line, &mut plain);
        plain.push('\n');
    }
    plain.pop();
    plain
}

/// Both ends of a text, with nothing in them that could steer a terminal.
pub fn abridge(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > 2 * END_LINES + 1 {
        lines.splice(END_LINES..lines.len() - END_LINES, ["[...]"]);
    }
    let shorten = |line: &&str| {
        let cut = line.char_indices().nth(LINE_WIDTH).map_or(line.len(), |(index, _)| index);
        line[..cut].replace(char::is_control, " ") + if cut < line.len() { "[...]" } else { "" }
    };
    lines.iter().map(shorten).collect::<Vec<_>>().join("\n")
}
