//! A place in a run's output, with the game so far, and the faults that have been met on the way.

use super::rule::Rule;
use super::script::{LAST_FIELD, Script, Turn, start};
use super::transcript::{Kind, Part, Sentence, counter_line};
use crate::host::Ending;
use crate::judge::run::Run;
use crate::msg;
use crate::puzzles::answer::after;
use crate::puzzles::gymnasts::{Corridor, Move, Team};
use crate::text::{Message, gymnasts::judge};

const DASHES: usize = 2 * (LAST_FIELD + 1);
/// The most characters of the output that a message quotes.
const QUOTED: usize = 60;

#[derive(Clone, Debug)]
pub struct Fault {
    pub rule: Rule,
    pub cause: Message,
    /// What the program should have printed there.
    pub expected: Message,
    /// How many of the script's turns had been begun.
    pub turns: usize,
    /// The legal moves before the last of those turns.
    pub played: Vec<Move>,
    /// A position and moves from it that show the fault.
    pub shown: (Corridor, Vec<Move>),
}

#[derive(Default)]
pub struct Findings {
    /// The rules that the run has put to the test.
    pub tested: Vec<Rule>,
    /// The first fault against each rule.
    pub faults: Vec<Fault>,
    /// Whether the program has shown the right board after a move.
    pub has_moved: bool,
    /// The positions that auto has gone through, if it has used up its moves without going in circles.
    pub wandered: Vec<Corridor>,
}

/// The program and the script have parted, so that the rest of the run says nothing.
pub struct Parted;

pub struct Follower<'a> {
    pub script: &'a Script,
    pub run: &'a Run,
    pub rest: &'a [Part<'a>],
    pub corridor: Corridor,
    pub played: Vec<Move>,
    /// How many turns have been begun.
    pub turns: usize,
    /// How many moves had been played when this turn began.
    pub before_turn: usize,
    /// This turn's move, legal or not.
    pub tried: Option<Move>,
    /// The rule that this turn tests.
    pub rule: Rule,
    pub findings: Findings,
}

/// The counter, a line of dashes and the board, with anything that stands between them.
pub struct Display<'a> {
    pub before: &'a [Part<'a>],
    pub fields: &'a str,
}

impl Display<'_> {
    pub fn says_illegal(&self) -> bool {
        self.before.iter().any(|part| part.kind == Kind::Said(Sentence::Illegal))
    }

    /// The part that counts the moves, even if in other words, and its count.
    pub fn counter(&self) -> Option<(&Part<'_>, usize)> {
        self.before.iter().rev().find_map(|part| match part.kind {
            Kind::Counter(moves) => Some((part, moves)),
            Kind::Other => {
                let mut numbers = part.text.split(|c: char| !c.is_ascii_digit());
                numbers.find_map(|digits| digits.parse().ok()).map(|moves| (part, moves))
            }
            _ => None,
        })
    }
}

pub fn quote(text: &str) -> String {
    text.chars().take(QUOTED).collect::<String>().replace(char::is_control, " ")
}

pub fn board_line(corridor: &Corridor) -> String {
    let cells = corridor.fields().iter().flat_map(|field| ['|', field.map_or(' ', Team::letter)]);
    cells.chain(['|']).collect()
}

/// Whether a part is a line above or below the board, of whatever sign.
pub fn is_line(part: &Part) -> bool {
    matches!(part.kind, Kind::Dashes(_) | Kind::Other) && !part.text.contains(char::is_alphanumeric)
}

impl<'a> Follower<'a> {
    pub fn next(&self) -> Option<&'a Kind> {
        self.rest.first().map(|part| &part.kind)
    }

    pub fn skip(&mut self, parts: usize) {
        self.rest = &self.rest[parts..];
    }

    pub fn test(&mut self, rule: Rule) {
        if !self.findings.tested.contains(&rule) {
            self.findings.tested.push(rule);
        }
    }

    fn position_before_turn(&self) -> Corridor {
        after(&start(), &self.played[..self.before_turn])
    }

    pub fn fault(&mut self, rule: Rule, cause: Message, expected: Message) {
        if self.findings.faults.iter().all(|fault| fault.rule != rule) {
            let played = self.played[..self.before_turn].to_vec();
            let turns = self.turns;
            let shown = (self.position_before_turn(), Vec::from_iter(self.tried));
            self.findings.faults.push(Fault { rule, cause, expected, turns, played, shown });
        }
    }

    /// Says in which position the player typed what.
    pub fn in_turn(&self, cause: Message) -> Message {
        let position = self.position_before_turn().to_string();
        match self.turns.checked_sub(1).map(|index| self.script.turns[index]) {
            Some(Turn::Pair(from, to)) => msg!(judge::AFTER_TYPING, position, format!("{from}, {to}"), cause),
            Some(Turn::Auto) => msg!(judge::AFTER_TYPING, position, "a", cause),
            _ => cause,
        }
    }

    pub fn differs(&mut self, rule: Rule, expected: &str, came: &str) {
        if self.findings.faults.iter().all(|fault| fault.rule != rule) {
            let cause = self.in_turn(msg!(judge::DIFFERS, expected, quote(came)));
            self.fault(rule, cause, Message::text(expected));
        }
    }

    /// Blames `rule` because the next part is not `expected`. If the output has ended, the fault is
    /// whatever ended it.
    pub fn lacks(&mut self, rule: Rule, expected: &str) -> Parted {
        let (rule, cause) = match (self.rest.first(), self.run.failure()) {
            (Some(part), _) => (rule, self.in_turn(msg!(judge::DIFFERS, expected, quote(part.text)))),
            // What it had printed last may be lost, so nothing tells which turn it was in.
            (None, Some(cause)) if !matches!(self.run.ending, Ending::Exited(_)) => {
                (self.script.purpose, cause)
            }
            (None, Some(cause)) => {
                (self.rule, self.run.failure_told(|cause| self.in_turn(cause)).unwrap_or(cause))
            }
            (None, None) => (self.rule, self.in_turn(msg!(judge::ENDS_EARLY, expected))),
        };
        self.fault(rule, cause, Message::text(expected));
        Parted
    }

    pub fn extra(&mut self, rule: Rule, part: &Part) {
        self.fault(rule, msg!(judge::EXTRA, quote(part.text)), msg!(judge::NOTHING_MORE));
    }

    /// Takes a sentence, or other words in its place. Those break only the rule of wording.
    pub fn take(&mut self, sentence: Sentence) -> bool {
        let rest = self.rest;
        let others = self.rest.iter().take_while(|part| part.kind == Kind::Other).count();
        if rest.get(others).is_some_and(|part| part.kind == Kind::Said(sentence)) {
            rest[..others].first().inspect(|part| self.extra(Rule::Wording, part));
            self.skip(others + 1);
        } else if others > 0 {
            self.differs(Rule::Wording, &sentence.text(), rest[0].text);
            self.skip(1);
        } else {
            return false;
        }
        self.test(Rule::Wording);
        true
    }

    /// The board that comes before the next prompt, if one does.
    pub fn display(&self) -> Option<Display<'a>> {
        let may_precede = |part: &&Part| {
            matches!(
                part.kind,
                Kind::Other | Kind::Counter(_) | Kind::Dashes(_) | Kind::Said(Sentence::Illegal)
            )
        };
        let (before, rest) = self.rest.split_at(self.rest.iter().take_while(may_precede).count());
        let Kind::Board(fields, _) = &rest.first()?.kind else { return None };
        Some(Display { before, fields })
    }

    /// Takes a display of the present position, and checks all that surrounds its fields.
    pub fn take_display(&mut self, display: &Display<'a>) {
        let moves = self.played.len();
        let dashes = "-".repeat(DASHES);
        let above = display.before.last();
        let board = &self.rest[display.before.len()];
        let counter = display.counter();
        match counter {
            Some((part, counted)) if counted != moves => {
                self.differs(Rule::Counter, &counter_line(moves), part.text)
            }
            Some((part, _)) if part.kind == Kind::Other => {
                self.differs(Rule::Wording, &counter_line(moves), part.text)
            }
            Some(_) => {}
            None => self.differs(Rule::Counter, &counter_line(moves), self.rest[0].text),
        }
        if moves > 0 {
            self.test(Rule::Counter);
        }
        self.test(Rule::BoardLines);
        if !matches!(board.kind, Kind::Board(_, true)) {
            self.differs(Rule::BoardLines, &board_line(&self.corridor), board.text);
        }
        let is_line = |part: &&Part| is_line(part) && counter.is_none_or(|(counter, _)| counter != *part);
        let is_extra = |part: &&Part| !is_line(part) && counter.is_none_or(|(counter, _)| counter != *part);
        display.before.iter().find(is_extra).inspect(|part| self.extra(Rule::Wording, part));
        self.skip(display.before.len() + 1);
        let below = self.rest.first();
        for part in [above.unwrap_or(board)].into_iter().chain(below) {
            match part.kind {
                Kind::Dashes(DASHES) => {}
                Kind::Dashes(count) => self.fault(
                    Rule::BoardLines,
                    msg!(judge::DASH_COUNT, DASHES, count),
                    Message::text(&*dashes),
                ),
                _ => self.differs(Rule::BoardLines, &dashes, part.text),
            }
        }
        self.skip(usize::from(below.is_some_and(|part| is_line(&part))));
    }

    pub fn display_text(&self) -> Message {
        let dashes = "-".repeat(DASHES);
        let counter = counter_line(self.played.len());
        let board = board_line(&self.corridor);
        Message::text(format!("{counter}\n{dashes}\n{board}\n{dashes}"))
    }

    /// Takes a display, unless its fields are not the present position.
    pub fn take_board(&mut self, display: &Display<'a>) -> Result<(), Parted> {
        if display.fields != self.corridor.to_string() {
            let came = self.rest[display.before.len()].text;
            self.differs(self.rule, &board_line(&self.corridor), came);
            return Err(Parted);
        }
        self.findings.has_moved |= !self.played.is_empty();
        self.take_display(display);
        Ok(())
    }

    /// Passes over a display unchecked, after a fault that leaves no sense in checking it.
    pub fn skip_display(&mut self, display: &Display) {
        self.skip(display.before.len() + 1);
        self.skip(usize::from(self.rest.first().is_some_and(is_line)));
    }
}
