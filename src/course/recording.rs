//! A recorded run, through which one can step either way.
//!
//! `stand-ins/python/quadrille_record.py` writes the log. Each record is a separator, a letter and a text:
//!
//! | Letter | Text |
//! |---|---|
//! | `l` | the number of a line, which begins a moment |
//! | `o`, `e` | what is written to standard output and to standard error |
//! | `p`, `i` | a prompt, and a line that is read |
//! | `c`, `r` | the name of a function that is called; nothing, for its return |
//! | `v`, `g` | a local or a global variable's name, a space and its value, which is empty once it is gone |
//! | `w`, `f`, `x` | nothing, for a [`Halt`] |

use std::ops::Range;

const SEPARATOR: char = '\x1e';
const MODULE: u32 = 0;
/// The call of a moment whose variables were not recorded.
const UNKNOWN: u32 = u32::MAX;

/// Why the recorder has ended the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// For a line that has yet to be typed.
    Waiting,
    Flood,
    Full,
}

/// How things stand when a line has run, or has come as far as a call. The others are lengths of the texts.
#[derive(Clone, Copy, Debug, Default)]
struct Moment {
    line: u32,
    call: u32,
    console: u32,
    printed: u32,
    errors: u32,
}

struct Variable {
    name: Range<u32>,
    /// Each with its moment.
    values: Vec<(u32, Range<u32>)>,
}

#[derive(Default)]
struct Call {
    name: Range<u32>,
    caller: u32,
    variables: Vec<Variable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// Whether this moment has given it that value.
    pub is_new: bool,
}

pub struct Recording {
    /// The ranges above are in it.
    log: String,
    /// The first is before the program starts.
    moments: Vec<Moment>,
    calls: Vec<Call>,
    /// What a terminal would show, with the prompts and what was read.
    console: String,
    /// The parts of that which were read.
    read: Vec<Range<usize>>,
    printed: String,
    errors: String,
    pub halt: Option<Halt>,
}

impl Recording {
    /// The program could have written anything into the log, so no record is trusted.
    pub fn read(log: String) -> Recording {
        let mut recording = Recording {
            log: String::new(),
            moments: vec![Moment::default()],
            calls: vec![Call::default()],
            console: String::new(),
            read: Vec::new(),
            printed: String::new(),
            errors: String::new(),
            halt: None,
        };
        let mut call = MODULE;
        let mut start = 0;
        for record in log.split(SEPARATOR) {
            if let Some((kind, text)) = record.split_at_checked(1) {
                recording.add(kind, text, start + 1, &mut call, &log);
            }
            start += record.len() as u32 + 1;
        }
        Recording { log, ..recording }
    }

    fn add(&mut self, kind: &str, text: &str, start: u32, call: &mut u32, log: &str) {
        match kind {
            "l" => self.moments.push(Moment {
                line: text.parse().unwrap_or(0),
                call: *call,
                ..Moment::default()
            }),
            "o" => {
                self.console += text;
                self.printed += text;
            }
            "p" => self.console += text,
            "i" => {
                self.read.push(self.console.len()..self.console.len() + text.len());
                self.console += text;
            }
            "e" => self.errors += text,
            "c" => {
                self.calls.push(Call {
                    name: start..start + text.len() as u32,
                    caller: *call,
                    variables: Vec::new(),
                });
                *call = self.calls.len() as u32 - 1;
            }
            "r" => *call = self.calls[*call as usize].caller,
            "v" | "g" => {
                let Some((name, _)) = text.split_once(' ') else { return };
                let name_end = start + name.len() as u32;
                let value = (self.moments.len() as u32 - 1, name_end + 1..start + text.len() as u32);
                let variables = &mut self.calls[if kind == "g" { MODULE } else { *call } as usize].variables;
                match variables.iter_mut().find(|variable| part(log, &variable.name) == name) {
                    Some(variable) => variable.values.push(value),
                    None => variables.push(Variable { name: start..name_end, values: vec![value] }),
                }
            }
            "w" => self.halt = Some(Halt::Waiting),
            "f" => self.halt = Some(Halt::Flood),
            "x" => self.halt = Some(Halt::Full),
            _ => {}
        }
        if let Some(last) = self.moments.last_mut() {
            last.console = self.console.len() as u32;
            last.printed = self.printed.len() as u32;
            last.errors = self.errors.len() as u32;
        }
    }

    /// This recording of each line, and then the moments of the `whole` run that lie beyond it. `None`
    /// if the two runs have not gone the same way.
    pub fn continued_by(mut self, whole: &Recording) -> Option<Recording> {
        let texts =
            [(&whole.console, &self.console), (&whole.printed, &self.printed), (&whole.errors, &self.errors)];
        if !texts.iter().all(|(whole, own)| whole.starts_with(*own)) {
            return None;
        }
        let is_beyond = |moment: &&Moment| {
            moment.console as usize > self.console.len() || moment.errors as usize > self.errors.len()
        };
        let beyond: Vec<Moment> = whole.moments.iter().filter(is_beyond).copied().collect();
        self.moments.extend(beyond.into_iter().map(|moment| Moment { call: UNKNOWN, ..moment }));
        self.console.clone_from(&whole.console);
        self.read.clone_from(&whole.read);
        self.printed.clone_from(&whole.printed);
        self.errors.clone_from(&whole.errors);
        Some(self)
    }

    pub fn last(&self) -> usize {
        self.moments.len() - 1
    }

    /// The first moment that has shown as much as the `other` recording has at that one.
    pub fn moment_like(&self, other: &Recording, moment: usize) -> usize {
        let wanted = other.moments[moment];
        let is_before = |own: &Moment| {
            let lacks_words = self.console.get(own.console as usize..wanted.console as usize);
            lacks_words.is_some_and(|lacking| !lacking.trim().is_empty()) || own.errors < wanted.errors
        };
        self.moments.partition_point(is_before).min(self.last())
    }

    /// Counted from 1.
    pub fn line(&self, moment: usize) -> Option<usize> {
        Some(self.moments[moment].line as usize).filter(|&line| line > 0)
    }

    pub fn printed(&self, moment: usize) -> &str {
        part(&self.printed, &(0..self.moments[moment].printed))
    }

    pub fn errors(&self, moment: usize) -> &str {
        part(&self.errors, &(0..self.moments[moment].errors))
    }

    pub fn console(&self, moment: usize) -> &str {
        part(&self.console, &(0..self.moments[moment].console))
    }

    /// Whether that byte of the console is of a line that the program has read.
    pub fn was_read(&self, at: usize) -> bool {
        self.read
            .get(self.read.partition_point(|range| range.end <= at))
            .is_some_and(|range| range.contains(&at))
    }

    /// Whether the program prints, reads or draws in that moment.
    pub fn shows_something(&self, moment: usize) -> bool {
        let before = self.moments[moment.saturating_sub(1)];
        (before.console, before.errors) != (self.moments[moment].console, self.moments[moment].errors)
    }

    pub fn has_variables(&self, moment: usize) -> bool {
        self.moments[moment].call != UNKNOWN
    }

    /// From the innermost call to the module.
    fn calls_at(&self, moment: usize) -> impl Iterator<Item = &Call> + Clone {
        let innermost = Some(self.moments[moment].call).filter(|&call| call != UNKNOWN);
        let caller = |&call: &u32| (call != MODULE).then(|| self.calls[call as usize].caller);
        std::iter::successors(innermost, caller).map(|call| &self.calls[call as usize])
    }

    /// The function that is running, and how many calls deep that is.
    pub fn function(&self, moment: usize) -> Option<(&str, usize)> {
        let depth = self.calls_at(moment).count().checked_sub(1).filter(|&depth| depth > 0)?;
        Some((part(&self.log, &self.calls_at(moment).next()?.name), depth))
    }

    fn binding(&self, variable: &Variable, moment: usize) -> Option<Binding<'_>> {
        let known = variable.values.partition_point(|(since, _)| *since as usize <= moment);
        let (since, value) = variable.values[..known].last().filter(|(_, value)| !value.is_empty())?;
        let name = part(&self.log, &variable.name);
        Some(Binding { name, value: part(&self.log, value), is_new: *since as usize == moment })
    }

    /// The running function's, and then the global ones that those do not hide.
    pub fn variables(&self, moment: usize) -> Vec<Binding<'_>> {
        let mut calls = self.calls_at(moment);
        let scopes = calls.next().into_iter().chain(calls.last());
        let mut bindings: Vec<Binding> = Vec::new();
        for binding in
            scopes.flat_map(|call| &call.variables).filter_map(|variable| self.binding(variable, moment))
        {
            if bindings.iter().all(|inner| inner.name != binding.name) {
                bindings.push(binding);
            }
        }
        bindings
    }

    /// It may be a caller's.
    pub fn value_of(&self, name: &str, moment: usize) -> Option<&str> {
        let variables = self.calls_at(moment).flat_map(|call| &call.variables);
        let mut named = variables.filter(|variable| part(&self.log, &variable.name) == name);
        named.find_map(|variable| Some(self.binding(variable, moment)?.value))
    }

    /// The moments in which any variable of that name gets a value, in order.
    pub fn changes_of(&self, name: &str) -> Vec<usize> {
        let variables = self.calls.iter().flat_map(|call| &call.variables);
        let named = variables.filter(|variable| part(&self.log, &variable.name) == name);
        let mut moments: Vec<usize> =
            named.flat_map(|variable| &variable.values).map(|(moment, _)| *moment as usize).collect();
        moments.sort_unstable();
        moments
    }
}

fn part<'a>(text: &'a str, range: &Range<u32>) -> &'a str {
    text.get(range.start as usize..range.end as usize).unwrap_or_default()
}
