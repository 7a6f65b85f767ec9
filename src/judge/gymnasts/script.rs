//! What the player types in each run.

use super::rule::{Rule, is_forward};
use crate::host::RunInput;
use crate::puzzles::answer::after;
use crate::puzzles::gymnasts::{Corridor, Move};
use crate::puzzles::{PuzzleState, SolveControl, Verdict};
use crate::text::{Message, gymnasts::judge};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

const TEAM: usize = 4;
pub const LAST_FIELD: usize = 2 * TEAM;
/// There are as many positions, so an auto that needs more moves has come back to one.
pub const AUTO_MOVES: usize = 630;

/// Dead ends for an auto that only goes forward; then positions that only backward moves lead to.
const AWKWARD: [&str; 4] = ["_HHHHSSSS", "HHHSS_HSS", "HSHSHSHS_", "SSSSHHHH_"];

/// In each the teams have passed each other, but the gap is not between them.
const NEARLY_DONE: [&str; 2] = ["_SSSSHHHH", "SSSSHHHH_"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Pair(i32, i32),
    Auto,
    /// `-1` at the first prompt.
    Quit,
    /// This field, and `-1` at the second prompt.
    QuitAfter(i32),
}

impl From<Move> for Turn {
    fn from(mv: Move) -> Turn {
        Turn::Pair(mv.from as i32, mv.to as i32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// The rule that it is there to check. It checks others on the way.
    pub purpose: Rule,
    /// The last one quits.
    pub turns: Vec<Turn>,
}

impl Script {
    /// Plays `route`, then `turns`, and then quits.
    pub fn new(purpose: Rule, route: &[Move], turns: impl IntoIterator<Item = Turn>) -> Script {
        let mut turns: Vec<Turn> = route.iter().map(|&mv| mv.into()).chain(turns).collect();
        if !matches!(turns.last(), Some(Turn::Quit | Turn::QuitAfter(_))) {
            turns.push(Turn::Quit);
        }
        Script { purpose, turns }
    }

    pub fn auto(purpose: Rule, route: &[Move]) -> Script {
        Script::new(purpose, route, [Turn::Auto; AUTO_MOVES])
    }

    pub fn input(&self) -> RunInput {
        let typed = |turn: &Turn| match turn {
            Turn::Pair(from, to) => format!("{from}\n{to}\n"),
            Turn::Auto => "a\n".to_owned(),
            Turn::Quit => "-1\n".to_owned(),
            Turn::QuitAfter(from) => format!("{from}\n-1\n"),
        };
        // With one more, a program that takes -1 at only one prompt still never meets the end of
        // its input, which the assignment says nothing of.
        RunInput { stdin: self.turns.iter().chain([&Turn::Quit]).map(typed).collect(), ..RunInput::default() }
    }
}

/// The input for a program that waits for Enter after its instructions.
pub fn after_enter(stdin: &str) -> String {
    format!("\n{stdin}")
}

pub fn start() -> Corridor {
    Corridor::facing(TEAM, TEAM)
}

/// Moves from the start to a position, with as few backward ones as may be. A program always begins
/// at the start, and stops at the aim.
pub fn route_to(target: &Corridor) -> Result<Vec<Move>, Message> {
    let mut queue = VecDeque::from([(start(), Vec::new())]);
    let mut seen = FxHashSet::default();
    while let Some((corridor, route)) = queue.pop_front() {
        if corridor.is_swapped() || !seen.insert(corridor.clone()) {
            continue;
        } else if corridor == *target {
            return Ok(route);
        }
        for mv in corridor.legal_moves() {
            let next = (after(&corridor, &[mv]), [&route[..], &[mv]].concat());
            if is_forward(&corridor, mv) { queue.push_front(next) } else { queue.push_back(next) }
        }
    }
    Err(judge::ONLY_USUAL_TEAMS.into())
}

/// A shortest way to the aim.
pub fn solution(from: &Corridor) -> Vec<Move> {
    match from.solve(&SolveControl::default()) {
        Verdict::Solved { moves, .. } => moves,
        _ => Vec::new(),
    }
}

/// Every pair of fields that `rule` decides, each legal one followed by its way back.
fn pairs(corridor: &Corridor, rule: Rule) -> Vec<Turn> {
    let fields = || 0..=LAST_FIELD as i32;
    let gap = corridor.gap() as i32;
    let mut pairs: Vec<(i32, i32)> = fields().flat_map(|from| fields().map(move |to| (from, to))).collect();
    // Some would be legal moves if the corridor were longer, or wrapped round, or had no minus signs.
    for outside in [9, 10, 12, 100, -2, -3, -4, -5, -6, -7, -8, -9, -12] {
        pairs.extend([(outside, gap), (if gap == 0 { 1 } else { gap - 1 }, outside)]);
    }
    pairs.extend([(9, 9), (gap - 12, gap - 11)]);
    let mut turns = Vec::new();
    for (from, to) in pairs.into_iter().filter(|&(from, to)| Rule::of_pair(corridor, from, to) == rule) {
        match corridor.legal_moves().find(|&mv| Turn::from(mv) == Turn::Pair(from, to)) {
            Some(mv) if after(corridor, &[mv]).is_swapped() => {}
            Some(_) => turns.extend([Turn::Pair(from, to), Turn::Pair(to, from)]),
            None => turns.push(Turn::Pair(from, to)),
        }
    }
    turns
}

/// Tries the pairs of `rule` in every so many positions of the shortest game, all of whose moves
/// are forward. Each rule has a run of its own, since a wrong verdict spoils the rest of a run.
fn along_shortest_game(rule: Rule, every: usize) -> Script {
    let moves = solution(&start());
    let mut turns = Vec::new();
    for (played, &mv) in moves.iter().enumerate() {
        if played % every == 0 {
            turns.extend(pairs(&after(&start(), &moves[..played]), rule));
        }
        turns.extend((played + 1 < moves.len()).then_some(Turn::from(mv)));
    }
    Script::new(rule, &[], turns)
}

/// Tries every pair of fields at the end of `route`.
fn all_pairs(route: &[Move]) -> Script {
    let corridor = after(&start(), route);
    let turns = Rule::ALL.iter().flat_map(|&rule| pairs(&corridor, rule));
    Script::new(Rule::AfterIllegal, route, turns)
}

/// The first script's one move tells the game's first board from any in the instructions.
fn opening() -> Script {
    Script::new(Rule::Start, &[], [Turn::Pair(3, 4)])
}

/// Scripts for what no position changes.
fn dialogue() -> [Script; 5] {
    [
        Script::new(Rule::Counter, &[], [Turn::Pair(3, 0), Turn::Pair(5, 4), Turn::Pair(3, 5)]),
        Script::new(Rule::QuitAtFirst, &[], []),
        Script::new(Rule::QuitAtSecond, &[], [Turn::QuitAfter(3)]),
        Script::new(Rule::QuitAtSecond, &[], [Turn::Pair(5, 4), Turn::Pair(3, 0), Turn::QuitAfter(0)]),
        Script::new(Rule::Ending, &solution(&start()), []),
    ]
}

pub fn built_in() -> Result<Vec<Script>, Message> {
    let route = |position: &str| route_to(&Corridor::parse(position)?);
    let mut scripts = vec![opening()];
    scripts.extend(dialogue());
    scripts.extend([Rule::StepBack, Rule::JumpBack].map(|rule| along_shortest_game(rule, 1)));
    scripts.extend(
        Rule::REFUSING.map(|rule| along_shortest_game(rule, if rule == Rule::OntoGymnast { 4 } else { 1 })),
    );
    for position in NEARLY_DONE {
        scripts.push(Script { purpose: Rule::NoEarlyEnd, ..all_pairs(&route(position)?) });
    }
    scripts.push(Script::auto(Rule::AutoFromStart, &[]));
    for position in AWKWARD {
        scripts.push(Script::auto(Rule::AutoFromAnywhere, &route(position)?));
    }
    Ok(scripts)
}

/// Every pair of fields, and auto, at the end of each route.
pub fn for_routes(routes: &[Vec<Move>]) -> Vec<Script> {
    let mut scripts = vec![opening()];
    scripts.extend(dialogue());
    scripts.extend(routes.iter().map(|route| all_pairs(route)));
    let purpose =
        |route: &[Move]| if route.is_empty() { Rule::AutoFromStart } else { Rule::AutoFromAnywhere };
    scripts.extend(routes.iter().map(|route| Script::auto(purpose(route), route)));
    scripts
}
