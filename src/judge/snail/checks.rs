//! The walks that a program is checked on.

use super::answer::{self, Kind};
use super::shrink::shrink;
use super::written::{Leg, MOST_COUNT, WrittenWalk};
use crate::host::RunInput;
use crate::judge::case::{Case, Setup, replay_of, withhold};
use crate::judge::checks::Checks;
use crate::judge::report::{CheckResult, Evidence};
use crate::judge::run::Run;
use crate::judge::subject::{Attempt, Subject, has_hung};
use crate::msg;
use crate::puzzles::snail::{SnailGame, StatedVerdict, stated};
use crate::puzzles::{Direction, PuzzleState, SeededRng};
use crate::text::{Message, Phrase, judge, snail, snail::judge as judge_text};
use rustc_hash::FxHashMap;

const ASSIGNMENT_WALKS: [&str; 5] = ["LU2LDR3", "ULDRULDR", "LRUD", "L2U4", "L9U4L3D1R5D7"];

const SIMPLE_LOOPS: &[&str] = &["RLU", "U3D", "RURDLD2UL", "URDLD2"];
const KINDS_OF_WALK: [(&Phrase, &[&str]); 4] = [
    (judge_text::NO_LOOPS, &["D", "R3U2L5D9"]),
    (judge_text::BACK_HOME, &["UD", "R2U3L2D3"]),
    (judge_text::SEPARATE_LOOPS, SIMPLE_LOOPS),
    // The assignment's published solution is wrong on the first of these.
    (judge_text::OVERLAPPING_LOOPS, &["RULDUR", "RLURD", "LRULD", "LURDU", "D2L2U2R2L2D2", "R3U2L2D4R2U5"]),
];

const SEED: u64 = 1;
const RANDOM_WALKS: usize = 12;
/// The most runs that are spent on shrinking one program's failures.
const SHRINK_RUNS: usize = 300;
/// The most letters of a walk in a message.
const SHOWN_STEPS: usize = 200;

/// A program passes it if it is right on all the walks.
struct WalkCheck {
    name: Message,
    /// A failure is shrunk if there are several. A single walk is the check's name, and so stays.
    walks: Vec<WrittenWalk>,
    /// What its name says of the walks, and so of a shrunk one.
    kind: Option<Kind>,
}

impl WalkCheck {
    fn of(name: Message, walks: &[&str]) -> Result<WalkCheck, Message> {
        let walks = walks.iter().map(|walk| WrittenWalk::of_level(&SnailGame::parse_level(walk)?));
        let walks: Vec<WrittenWalk> = walks.collect::<Result<_, _>>()?;
        Ok(WalkCheck { name, kind: walks.first().map(|first| Kind::of(&first.walk())), walks })
    }

    fn has(&self, kind: Kind) -> bool {
        self.walks.iter().any(|walk| Kind::of(&walk.walk()) == kind)
    }
}

pub struct WalkChecks {
    checks: Vec<WalkCheck>,
    /// How many of them are shown. One more may be there only to tell work from a fixed sentence.
    shown: usize,
    is_built_in: bool,
}

impl WalkChecks {
    /// On these setups, or on the built-in walks if there are none.
    pub fn new(setups: &[Setup]) -> Result<WalkChecks, Message> {
        let named = |walk: &str| WalkCheck::of(Message::text(walk), &[walk]);
        let mut checks = Vec::new();
        for Setup { name, level } in setups {
            let walk =
                WrittenWalk::of_level(level).map_err(|cause| Message::labelled(name.clone(), cause))?;
            checks.push(WalkCheck { name: name.clone(), walks: vec![walk], kind: None });
        }
        if setups.is_empty() {
            for walk in ASSIGNMENT_WALKS {
                checks.push(named(walk)?);
            }
            for (name, walks) in KINDS_OF_WALK {
                checks.push(WalkCheck::of(name.into(), walks)?);
            }
            let mut rng = SeededRng::new(SEED);
            let walks = (0..RANDOM_WALKS).map(|number| random_walk(&mut rng, number % 2 == 0)).collect();
            checks.push(WalkCheck { name: judge_text::RANDOM_WALKS.into(), walks, kind: None });
        }
        let shown = checks.len();
        if !checks.iter().any(|check| check.has(Kind::Shorter)) {
            checks.push(named(ASSIGNMENT_WALKS[0])?);
        }
        Ok(WalkChecks { checks, shown, is_built_in: setups.is_empty() })
    }
}

/// Short legs make a walk that often crosses itself.
fn random_walk(rng: &mut SeededRng, has_short_legs: bool) -> WrittenWalk {
    let (legs, most_steps) = if has_short_legs { (16, 2) } else { (10, MOST_COUNT) };
    WrittenWalk(
        (0..legs).map(|_| Leg::new(Direction::ALL[rng.below(4)], rng.within(1..=most_steps))).collect(),
    )
}

#[derive(Clone)]
struct Failure {
    cause: Message,
    evidence: Evidence,
}

fn failure_on(written: &WrittenWalk, run: &Run) -> Option<Failure> {
    Some(Failure { cause: written.grade(run).cause_of_failure(run)?, evidence: evidence(written, run) })
}

fn evidence(written: &WrittenWalk, run: &Run) -> Evidence {
    let walk = written.walk();
    let expected = msg!(snail::ENDS_AT, walk.end().to_string()).then_line(walk.verdict(SHOWN_STEPS));
    run.evidence(expected, replay_of::<SnailGame>(written.to_string(), &answer::read(&walk, &run.output)))
}

/// A walk, with the program's attempt at it and what is wrong with that.
struct Tried<'a> {
    written: &'a WrittenWalk,
    attempt: &'a Attempt,
    failure: Option<Failure>,
}

impl Tried<'_> {
    fn is_right(&self) -> bool {
        self.attempt.is_ok() && self.failure.is_none()
    }

    fn kind(&self) -> Kind {
        Kind::of(&self.written.walk())
    }
}

/// The check of one part of the answer, which counts however the run has gone on.
fn part<'a>(
    name: &'static Phrase,
    tried: impl Iterator<Item = &'a Tried<'a>> + Clone,
    is_done: impl Fn(&WrittenWalk, &Run) -> bool,
) -> CheckResult {
    let runs = tried.clone().filter_map(|tried| Some((tried, tried.attempt.as_ref().ok()?)));
    // A fixed sentence could be right on one walk.
    if runs.clone().count() < 2 {
        let cause = tried.filter_map(|tried| tried.attempt.clone().err()).next();
        return CheckResult::failed(name.into(), cause.unwrap_or_else(|| msg!(judge::NOT_RUN)), None);
    }
    match runs
        .filter(|(tried, run)| !is_done(tried.written, run))
        .find_map(|(tried, _)| tried.failure.clone())
    {
        Some(Failure { cause, evidence }) => CheckResult::failed(name.into(), cause, Some(evidence)),
        None => CheckResult::passed(name.into()),
    }
}

fn parts(tried: &[Tried]) -> [CheckResult; 3] {
    let has_end =
        |walk: &WrittenWalk, run: &Run| answer::end_point_fault(&walk.walk(), &run.output).is_none();
    let has_walk = |walk: &WrittenWalk, run: &Run| answer::has_shorter_walk(&walk.walk(), &run.output);
    let is_simple = |tried: &&Tried| SIMPLE_LOOPS.contains(&&*tried.written.to_string());
    [
        part(
            judge_text::END_OF_PLAIN_WALKS,
            tried.iter().filter(|tried| !tried.written.has_counts()),
            has_end,
        ),
        part(
            judge_text::END_OF_COUNTED_WALKS,
            tried.iter().filter(|tried| tried.written.has_counts()),
            has_end,
        ),
        part(judge_text::SHORTER_WALK_ALONE, tried.iter().filter(is_simple), has_walk),
    ]
}

/// Words of the pupil's own cannot be understood, but the two verdicts cannot have the same ones.
fn refuse_same_words(tried: &mut [Tried]) {
    let words = |run: &Run| run.output.replace(|c: char| !c.is_alphabetic(), "");
    let home = tried.iter().find(|tried| tried.kind() == Kind::Home && tried.is_right());
    let Some(home) = home.and_then(|home| home.attempt.as_ref().ok()).map(words) else { return };
    for tried in tried.iter_mut().filter(|tried| tried.kind() == Kind::NoLoop && tried.is_right()) {
        if let Ok(run) = tried.attempt
            && words(run) == home
        {
            tried.failure =
                Some(Failure { cause: msg!(judge_text::NO_VERDICT), evidence: evidence(tried.written, run) });
        }
    }
}

/// The check, which is not required, that a program says in words when Pepe's walk has no loops and
/// when he ends at home. The walk itself and the empty walk are right answers too.
fn verdicts_in_words(tried: &[Tried]) -> CheckResult {
    let name = || Message::from(judge_text::VERDICTS_IN_WORDS);
    let mut failures = tried.iter().filter_map(|&Tried { written, attempt, .. }| {
        let walk = written.walk();
        let wanted = match Kind::of(&walk) {
            Kind::Home => StatedVerdict::StayHome,
            Kind::NoLoop => StatedVerdict::NoShorter,
            Kind::Shorter => return None,
        };
        match attempt {
            Ok(run) if stated(&walk, &run.output).verdict == Some(wanted) => None,
            Ok(run) => {
                let cause = msg!(judge_text::VERDICT_UNSAID, written.to_string(), walk.verdict(SHOWN_STEPS));
                Some(CheckResult::failed(name(), cause, Some(evidence(written, run))))
            }
            Err(cause) => Some(CheckResult::failed(name(), cause.clone(), None)),
        }
    });
    CheckResult { is_required: false, ..failures.next().unwrap_or_else(|| CheckResult::passed(name())) }
}

/// Runs a program on further walks, each only once.
struct Shrinker<'a> {
    subject: &'a Subject<'a>,
    known: FxHashMap<WrittenWalk, Option<Failure>>,
    runs_left: usize,
}

impl Shrinker<'_> {
    fn fails(&mut self, walk: &WrittenWalk) -> bool {
        if !self.known.contains_key(walk) && self.runs_left > 0 {
            let attempt = self.subject.run(walk);
            self.runs_left = if has_hung(&attempt) { 0 } else { self.runs_left - 1 };
            self.known.insert(walk.clone(), attempt.ok().and_then(|run| failure_on(walk, &run)));
        }
        self.known.get(walk).is_some_and(Option::is_some)
    }

    fn result(&mut self, check: &WalkCheck, not_run: Option<Message>) -> CheckResult {
        let name = check.name.clone();
        let has_failed = |walk: &&WrittenWalk| self.known.get(walk).is_some_and(Option::is_some);
        let failed = check.walks.iter().filter(has_failed).min_by_key(|walk| walk.steps()).cloned();
        let is_named = check.walks.len() == 1;
        let mut fails = |walk: &WrittenWalk| {
            check.kind.is_none_or(|kind| kind == Kind::of(&walk.walk())) && self.fails(walk)
        };
        let shown = failed.map(|walk| if is_named { walk } else { shrink(walk, &mut fails) });
        match (shown.and_then(|walk| Some((self.known.get(&walk)?.clone()?, walk))), not_run) {
            (Some((Failure { cause, evidence }, walk)), _) => {
                let detail = if is_named {
                    cause
                } else {
                    msg!(judge_text::SHORTEST_FAILURE, walk.to_string(), cause)
                };
                CheckResult::failed(name, detail, Some(evidence))
            }
            (None, Some(cause)) => CheckResult::failed(name, cause, None),
            (None, None) => CheckResult::passed(name),
        }
    }
}

impl Checks for WalkChecks {
    fn inputs(&self) -> Vec<RunInput> {
        self.checks.iter().flat_map(|check| &check.walks).map(WrittenWalk::input).collect()
    }

    fn results(&self, subject: &mut Subject) -> Vec<CheckResult> {
        let groups: Vec<&[WrittenWalk]> = self.checks.iter().map(|check| &check.walks[..]).collect();
        let first_of = |kind| self.checks.iter().position(|check| Kind::of(&check.walks[0].walk()) == kind);
        let scouts: Vec<usize> =
            [Kind::Shorter, Kind::NoLoop, Kind::Home].into_iter().filter_map(first_of).collect();
        let attempts = subject.run_all(&groups, &scouts);
        let mut tried = Vec::new();
        for (written, attempt) in groups.iter().copied().flatten().zip(attempts.iter().flatten()) {
            let failure = attempt.as_ref().ok().and_then(|run| failure_on(written, run));
            tried.push(Tried { written, attempt, failure });
        }
        refuse_same_words(&mut tried);

        let ran = tried.iter().filter(|tried| tried.attempt.is_ok());
        let known = ran.map(|tried| (tried.written.clone(), tried.failure.clone())).collect();
        let runs_left = if attempts.iter().flatten().any(has_hung) { 0 } else { SHRINK_RUNS };
        let mut shrinker = Shrinker { subject, known, runs_left };
        let mut results = Vec::new();
        for (check, attempts) in self.checks.iter().zip(&attempts).take(self.shown) {
            results.push(shrinker.result(check, attempts.iter().find_map(|attempt| attempt.clone().err())));
        }

        let shortened: Vec<_> =
            tried.iter().filter(|tried| tried.kind() == Kind::Shorter && tried.is_right()).collect();
        // One example's answer may be fixed in the program.
        let has_shortened = shortened.iter().any(|other| {
            !self.is_built_in || other.written.walk().end() != shortened[0].written.walk().end()
        });
        if !has_shortened {
            results.iter_mut().for_each(|result| withhold(result, judge_text::NEEDS_SHORTER_WALKS));
        }
        if self.is_built_in {
            results.extend(parts(&tried));
            results.push(verdicts_in_words(&tried));
        }
        results
    }
}
