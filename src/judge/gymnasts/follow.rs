//! Follows one run through its script, and notes which rules it keeps and which it breaks.

use super::follower::{Display, Fault, Findings, Follower, Parted, board_line, is_line, quote};
use super::rule::{Rule, as_move};
use super::script::{AUTO_MOVES, LAST_FIELD, Script, Turn, after_enter, solution, start};
use super::transcript::{Kind, Part, Sentence, counter_line, parts};
use crate::host::{Ending, RunInput};
use crate::judge::case::{Case, Grade};
use crate::judge::run::Run;
use crate::msg;
use crate::puzzles::answer::after;
use crate::puzzles::gymnasts::Move;
use crate::puzzles::reading::letters::fold;
use crate::text::{Message, gymnasts, gymnasts::judge as judge_text, judge};

/// Fewer words are a title at most.
const LEAST_INSTRUCTIONS: usize = 4;
/// Parts of the words by which a program asks for a key, in the four languages and without accents.
const KEY_WORDS: [&str; 6] = ["enter", "key", "billenty", "gomb", "klaves", "tipk"];

fn asks_for_key(part: &Part) -> bool {
    KEY_WORDS.iter().any(|word| fold(part.text).contains(word))
}

/// A single letter may be a gymnast, and a short line about a key is only a pause.
fn words_of_instruction(part: &Part) -> usize {
    const LONGEST_PAUSE: usize = 6;
    let words =
        part.text.split_whitespace().filter(|word| word.matches(char::is_alphabetic).count() > 1).count();
    let is_pause = asks_for_key(part) && words <= LONGEST_PAUSE && !part.text.contains(char::is_numeric);
    if is_pause { 0 } else { words }
}

/// How many boards the instructions show, from a run that makes one move.
pub fn boards_in_instructions(run: &Run) -> usize {
    let parts = parts(&run.output);
    let start = start().to_string();
    let boards: Vec<bool> = (parts.iter())
        .filter_map(
            |part| if let Kind::Board(fields, _) = &part.kind { Some(*fields == start) } else { None },
        )
        .collect();
    // The start is shown twice if the move was not made.
    let last = boards.iter().rposition(|&is_start| is_start).unwrap_or(0);
    last - usize::from(last > 0 && last + 1 == boards.len() && boards[last - 1] && run.failure().is_none())
}

pub fn follow(script: &Script, run: &Run, boards_in_instructions: usize) -> Findings {
    let mut parts = parts(&run.output);
    let was_stopped = !matches!(run.ending, Ending::Exited(_));
    if was_stopped && parts.last().is_some_and(|part| !matches!(part.kind, Kind::Said(_))) {
        // It may have been cut short.
        parts.pop();
    }
    let mut follower = Follower {
        script,
        run,
        rest: &parts,
        corridor: start(),
        played: Vec::new(),
        turns: 0,
        before_turn: 0,
        tried: None,
        rule: Rule::Start,
        findings: Findings::default(),
    };
    let _ = follower.game(boards_in_instructions);
    follower.findings
}

impl Follower<'_> {
    fn game(&mut self, boards_in_instructions: usize) -> Result<(), Parted> {
        self.opening(boards_in_instructions)?;
        let mut auto_began = None;
        for &turn in &self.script.turns {
            self.turns += 1;
            self.before_turn = self.played.len();
            self.tried = None;
            match (turn, auto_began) {
                (Turn::Pair(from, to), _) => self.pair(from, to)?,
                (Turn::Auto, _) => {
                    auto_began.get_or_insert(self.played.len());
                    self.auto()?;
                }
                (Turn::Quit, Some(began)) if self.played.len() - began == AUTO_MOVES => {
                    self.auto_has_not_finished(began);
                    break;
                }
                (Turn::Quit, _) => self.exit(Rule::QuitAtFirst),
                (Turn::QuitAfter(_), _) => {
                    self.rule = Rule::QuitAtSecond;
                    self.second_prompt()?;
                    self.exit(Rule::QuitAtSecond);
                }
            }
            if self.corridor.is_swapped() {
                auto_began.inspect(|&began| self.auto_has_finished(began));
                return self.ending();
            } else if matches!(turn, Turn::Pair(..) | Turn::Auto) {
                self.first_prompt()?;
            }
        }
        Ok(())
    }

    fn first_prompt(&mut self) -> Result<(), Parted> {
        let has_moved = self.played.len() > self.before_turn;
        let is_end = |part: &Part| part.kind == Kind::Said(Sentence::Congratulations);
        let is_over = match self.rest {
            [] | [Part { kind: Kind::Other, .. }] => self.run.failure().is_none(),
            parts => is_end(&parts[0]),
        };
        if has_moved {
            self.test(Rule::NoEarlyEnd);
        }
        // Before a quit, the last line may be the prompt in other words.
        let quits_next = self.script.turns.get(self.turns) == Some(&Turn::Quit);
        if has_moved && is_over && !(quits_next && self.next() == Some(&Kind::Other)) {
            let cause = msg!(judge_text::NOT_OVER, self.corridor.to_string());
            self.fault(Rule::NoEarlyEnd, cause, Message::text(Sentence::From.text()));
            return Err(Parted);
        }
        if self.take(Sentence::From) {
            Ok(())
        } else {
            Err(self.lacks(Rule::Wording, &Sentence::From.text()))
        }
    }

    fn second_prompt(&mut self) -> Result<(), Parted> {
        let first = self.next();
        let second = self.rest.get(1).map(|part| &part.kind);
        let asks_again = |kind| kind == Some(&Kind::Said(Sentence::From));
        if first == Some(&Kind::Said(Sentence::Illegal))
            || asks_again(first)
            || first == Some(&Kind::Other) && asks_again(second)
        {
            let cause = self.in_turn(msg!(judge_text::CHECKED_EARLY));
            self.fault(Rule::BothFields, cause, Message::text(Sentence::To.text()));
            return Err(Parted);
        }
        if self.take(Sentence::To) { Ok(()) } else { Err(self.lacks(Rule::Wording, &Sentence::To.text())) }
    }

    fn opening(&mut self, boards_in_instructions: usize) -> Result<(), Parted> {
        self.test(Rule::Start);
        let mut boards =
            (0..self.rest.len()).filter(|&index| matches!(self.rest[index].kind, Kind::Board(..)));
        let Some(board) = boards.nth(boards_in_instructions) else {
            let silence = self.run.output.trim().is_empty().then(|| msg!(judge::PRINTED_NOTHING));
            if let Some(cause) = self.run.failure().or(silence) {
                let was_stopped = !matches!(self.run.ending, Ending::Exited(_));
                let rule = if was_stopped { self.script.purpose } else { Rule::Start };
                self.fault(rule, cause, self.display_text());
            } else {
                self.fault(
                    Rule::Start,
                    msg!(judge_text::NO_BOARD, board_line(&self.corridor)),
                    self.display_text(),
                );
            }
            return Err(Parted);
        };
        // The instructions end at the counter, or else a line before the line above the board.
        let lines = self.rest[..board].iter().rev().take_while(|part| is_line(part)).count().min(1);
        let is_before_counter =
            |index: usize| matches!(self.rest[index].kind, Kind::Counter(_) | Kind::Other);
        let begin = (board - lines).checked_sub(1).filter(|&index| is_before_counter(index));
        let begin = begin.unwrap_or(board - lines);
        self.test(Rule::Instructions);
        if self.rest[..begin].iter().map(words_of_instruction).sum::<usize>() < LEAST_INSTRUCTIONS {
            self.fault(
                Rule::Instructions,
                msg!(judge_text::NO_INSTRUCTIONS),
                msg!(judge_text::EXPECTED_INSTRUCTIONS),
            );
        }
        self.skip(begin);
        let display = self.display().ok_or(Parted)?;
        self.take_board(&display)?;
        self.first_prompt()
    }

    fn pair(&mut self, from: i32, to: i32) -> Result<(), Parted> {
        self.rule = Rule::of_pair(&self.corridor, from, to);
        self.tried = as_move(from, to);
        self.test(self.rule);
        if [Rule::FromGap, Rule::OutOfRange, Rule::Negative].contains(&self.rule) {
            self.test(Rule::BothFields);
        }
        self.second_prompt()?;
        match self.tried.map(|mv| (mv, self.corridor.check(mv))) {
            Some((mv, Ok(()))) => self.legal(mv),
            Some((_, Err(refusal))) => self.illegal(refusal.into()),
            None => self.illegal(msg!(gymnasts::NO_SUCH_FIELD, from.min(to).to_string(), LAST_FIELD)),
        }
    }

    fn legal(&mut self, mv: Move) -> Result<(), Parted> {
        self.corridor = after(&self.corridor, &[mv]);
        self.played.push(mv);
        match (self.display().filter(|display| !display.says_illegal()), self.next()) {
            (Some(display), _) => self.take_board(&display),
            (None, Some(Kind::Said(Sentence::Illegal))) => {
                self.fault(self.rule, self.in_turn(msg!(judge_text::LEGAL_REFUSED)), self.display_text());
                Err(Parted)
            }
            (None, _) if self.corridor.is_swapped() && !self.rest.is_empty() => {
                self.fault(
                    Rule::Ending,
                    msg!(judge_text::NO_BOARD, board_line(&self.corridor)),
                    self.display_text(),
                );
                self.rest = &self.rest[..self.rest.len().min(1)];
                Ok(())
            }
            (None, _) => Err(self.lacks(self.rule, &counter_line(self.played.len()))),
        }
    }

    fn illegal(&mut self, reason: Message) -> Result<(), Parted> {
        let expected = Sentence::Illegal.text();
        self.test(Rule::AfterIllegal);
        // More lines than a refusal and a counter must hold prompts in other words: a later board.
        let is_reply = |display: &Display| display.before.iter().filter(|part| !is_line(part)).count() <= 2;
        let Some(display) = self.display().filter(is_reply) else {
            if self.take(Sentence::Illegal) {
                return Ok(());
            }
            let is_silent = self.next() == Some(&Kind::Said(Sentence::From));
            let parted = self.lacks(Rule::AfterIllegal, &expected);
            return if is_silent { Ok(()) } else { Err(parted) };
        };
        let has_counted = display.counter().is_some_and(|(_, moves)| moves > self.played.len());
        if display.fields != self.corridor.to_string() || has_counted && !display.says_illegal() {
            self.fault(
                self.rule,
                self.in_turn(msg!(judge_text::ILLEGAL_ALLOWED, reason)),
                Message::text(expected),
            );
            return Err(Parted);
        }
        let expected = Message::text(expected).then_line(Sentence::From.text());
        self.fault(Rule::AfterIllegal, self.in_turn(msg!(judge_text::BOARD_AFTER_ILLEGAL)), expected);
        self.skip_display(&display);
        Ok(())
    }

    /// The move is what the board shows, so that one which is printed wrongly breaks only that rule.
    fn auto(&mut self) -> Result<(), Parted> {
        self.rule = Rule::AutoLegal;
        let begin = self.rest;
        let is_announcement =
            |part: &&Part| matches!(part.kind, Kind::AutoField(_) | Kind::Said(Sentence::To));
        let announced = begin.iter().take(3).enumerate().rfind(|(_, part)| is_announcement(part));
        self.skip(announced.map_or(0, |(index, _)| index + 1));
        let printed = match begin {
            [Part { kind: Kind::AutoField(from), .. }, _, Part { kind: Kind::AutoField(to), .. }, ..] => {
                Some(Move { from: *from, to: *to })
            }
            _ => None,
        };
        let display = self.display().filter(|display| !display.says_illegal());
        let is_shown = |mv: &Move| {
            display
                .as_ref()
                .is_some_and(|display| after(&self.corridor, &[*mv]).to_string() == display.fields)
        };
        let shown = self.corridor.legal_moves().find(is_shown);
        self.tried = shown.or(printed);
        self.test(Rule::AutoLegal);
        let (Some(mv), Some(display)) = (shown, &display) else {
            let cause = match (printed.map(|mv| (mv, self.corridor.check(mv))), display) {
                (Some((mv, Err(refusal))), _) => {
                    msg!(judge_text::AUTO_ILLEGAL, mv.to_string(), Message::from(refusal))
                }
                (_, Some(display)) => {
                    msg!(judge_text::AUTO_NO_MOVE, quote(self.rest[display.before.len()].text))
                }
                (_, None) if self.rest.is_empty() => {
                    return Err(self.lacks(self.rule, &counter_line(self.played.len() + 1)));
                }
                (_, None) => msg!(judge_text::AUTO_NO_MOVE, quote(self.rest[0].text)),
            };
            self.fault(Rule::AutoLegal, self.in_turn(cause), msg!(judge_text::ANY_LEGAL_MOVE));
            return Err(Parted);
        };
        self.corridor = after(&self.corridor, &[mv]);
        self.played.push(mv);
        self.findings.has_moved = true;
        self.test(Rule::AutoPrinted);
        if printed == Some(mv) {
            if begin[1].kind != Kind::Said(Sentence::To) {
                self.differs(Rule::Wording, &Sentence::To.text(), begin[1].text);
            }
            self.take_display(display);
            return Ok(());
        }
        let expected = format!("a{}\n{}\na{}", mv.from, Sentence::To.text(), mv.to);
        let cause = self.in_turn(msg!(judge_text::AUTO_MISPRINTED, mv.from, mv.to));
        self.fault(Rule::AutoPrinted, cause, Message::text(expected));
        self.skip_display(display);
        Ok(())
    }

    /// Blames a whole game of auto, which began after so many moves, and shows so many of its moves.
    fn auto_fault(&mut self, rule: Rule, cause: Message, began: usize, shown: usize) {
        let position = after(&start(), &self.played[..began]);
        let expected = msg!(judge_text::AUTO_EXPECTED, solution(&position).len());
        let played = self.played.clone();
        let shown = (position, self.played[began..began + shown].to_vec());
        self.findings.faults.push(Fault {
            rule,
            cause,
            expected,
            turns: self.script.turns.len(),
            played,
            shown,
        });
    }

    /// Auto has made as many moves as there are positions. Unless it repeats itself, it chooses by chance.
    fn auto_has_not_finished(&mut self, began: usize) {
        let mut positions = vec![after(&start(), &self.played[..began])];
        for &mv in &self.played[began..] {
            positions.push(after(&positions[positions.len() - 1], &[mv]));
        }
        let from = positions[0].to_string();
        let late = &self.played[began + AUTO_MOVES / 2..];
        if (1..=late.len() / 2).any(|period| late[period..].iter().zip(late).all(|(mv, before)| mv == before))
        {
            let is_repeat = |&moves: &usize| positions[..moves].contains(&positions[moves]);
            let moves = (1..positions.len()).find(is_repeat).unwrap_or(positions.len() - 1);
            let cause = msg!(judge_text::AUTO_CIRCLES, from, positions[moves].to_string());
            return self.auto_fault(self.script.purpose, cause, began, moves);
        }
        self.findings.wandered.extend(positions.drain(1..));
        self.auto_fault(self.script.purpose, msg!(judge_text::AUTO_WANDERS, from), began, AUTO_MOVES);
        self.test(Rule::AutoShortest);
        self.auto_fault(Rule::AutoShortest, msg!(judge_text::AUTO_BY_CHANCE, AUTO_MOVES), began, AUTO_MOVES);
    }

    fn auto_has_finished(&mut self, began: usize) {
        self.test(self.script.purpose);
        self.test(Rule::AutoShortest);
        let position = after(&start(), &self.played[..began]);
        let taken = self.played.len() - began;
        let fewest = solution(&position).len();
        if taken > fewest {
            let cause = msg!(judge_text::AUTO_LONG, position.to_string(), taken, fewest);
            self.auto_fault(Rule::AutoShortest, cause, began, taken);
        }
    }

    fn ending(&mut self) -> Result<(), Parted> {
        self.rule = Rule::Ending;
        if !self.take(Sentence::Congratulations) {
            return Err(self.lacks(Rule::Ending, &Sentence::Congratulations.text()));
        }
        self.exit(Rule::Ending);
        Ok(())
    }

    /// The program must exit with status 0. It may wait for a key first, but after -1 print nothing else.
    fn exit(&mut self, rule: Rule) {
        self.test(rule);
        let is_own_text = self.rest.iter().all(|part| matches!(part.kind, Kind::Other | Kind::Dashes(_)));
        let is_allowed = is_own_text && (rule == Rule::Ending || self.rest.iter().all(asks_for_key));
        match (self.rest.first(), self.run.failure()) {
            (Some(part), _) if !is_allowed => self.extra(rule, part),
            (_, Some(cause)) => self.fault(rule, cause, msg!(judge_text::CLEAN_EXIT)),
            _ => {}
        }
    }
}

impl Case for Script {
    const IS_DIALOGUE: bool = true;

    fn input(&self) -> RunInput {
        Script::input(self)
    }

    fn other_layout(&self) -> Option<String> {
        Some(after_enter(&self.input().stdin))
    }

    /// Only the opening tells a game from a program that has not begun one.
    fn grade(&self, run: &Run) -> Grade {
        if self.purpose == Rule::Start && follow(self, run, boards_in_instructions(run)).has_moved {
            Grade::Right
        } else {
            Grade::Unanswered(msg!(judge_text::NOT_REACHED))
        }
    }
}
