//! From the findings of all runs to a result for each rule.

use super::follow::{boards_in_instructions, follow};
use super::follower::{Fault, Findings};
use super::rule::{Rule, as_move};
use super::script::{Script, Turn, start};
use super::wandering::pursue;
use crate::host::RunInput;
use crate::judge::case::withhold;
use crate::judge::checks::Checks;
use crate::judge::report::CheckResult;
use crate::judge::run::Run;
use crate::judge::scene::Replay;
use crate::judge::subject::{Attempt, Subject, has_hung};
use crate::msg;
use crate::puzzles::answer::after;
use crate::puzzles::gymnasts::{Corridor, Move};
use crate::text::gymnasts::judge;

pub struct DialogueChecks {
    scripts: Vec<Script>,
    /// Those that the scripts put to the test.
    rules: Vec<Rule>,
}

impl DialogueChecks {
    pub fn new(scripts: Vec<Script>) -> DialogueChecks {
        let mut decided = Vec::new();
        for script in &scripts {
            let mut corridor = start();
            for turn in &script.turns {
                if let Turn::Pair(from, to) = *turn {
                    decided.push(Rule::of_pair(&corridor, from, to));
                    let _ = as_move(from, to).map(|mv| corridor.make(mv));
                }
            }
            decided.push(script.purpose);
        }
        // The user's own positions may offer no move of some kind.
        let needs_script = |rule: &Rule| {
            Rule::REFUSING.contains(rule)
                || [Rule::StepBack, Rule::JumpBack, Rule::AutoFromStart, Rule::AutoFromAnywhere]
                    .contains(rule)
        };
        let has_auto = scripts.iter().any(|script| script.turns.contains(&Turn::Auto));
        let is_of_auto =
            |rule: &Rule| [Rule::AutoPrinted, Rule::AutoLegal, Rule::AutoShortest].contains(rule);
        let rules = Rule::ALL.iter().copied().filter(|rule| !needs_script(rule) || decided.contains(rule));
        let rules = rules.filter(|rule| has_auto || !is_of_auto(rule));
        DialogueChecks { rules: rules.collect(), scripts }
    }
}

/// The same moves, without any that lead back to an earlier position.
fn without_detours(moves: &[Move]) -> Vec<Move> {
    let mut positions = vec![start()];
    let mut route = Vec::new();
    for &mv in moves {
        let next = after(&positions[route.len()], &[mv]);
        route.push(mv);
        positions.push(next.clone());
        let first = positions.iter().position(|position| *position == next).unwrap_or(route.len());
        positions.truncate(first + 1);
        route.truncate(first);
    }
    route
}

/// Scripts that may show a fault of a long one with less to read, the shortest first.
fn shorter_scripts(script: &Script, fault: &Fault) -> Vec<Script> {
    let turns = &script.turns[..fault.turns];
    let direct = Script::new(script.purpose, &without_detours(&fault.played), turns.last().copied());
    let cut = Script::new(script.purpose, &[], turns.iter().copied());
    let mut scripts = vec![direct, cut];
    scripts.retain(|shorter| shorter.turns.len() < script.turns.len() && fault.turns < script.turns.len());
    scripts.dedup();
    scripts
}

fn failed(fault: &Fault, run: &Run) -> CheckResult {
    let replay = Replay::new::<Corridor>(fault.shown.0.to_string(), &fault.shown.1);
    let evidence = run.evidence(fault.expected.clone(), replay);
    CheckResult::failed(fault.rule.name().into(), fault.cause.clone(), Some(evidence))
}

impl Checks for DialogueChecks {
    fn inputs(&self) -> Vec<RunInput> {
        self.scripts.iter().map(Script::input).collect()
    }

    fn results(&self, subject: &mut Subject) -> Vec<CheckResult> {
        let groups: Vec<&[Script]> =
            self.scripts.chunk_by(|script, next| script.purpose == next.purpose).collect();
        let attempts: Vec<Attempt> = subject.run_all(&groups, &[0, 1, 2]).into_iter().flatten().collect();
        let boards = attempts[0].as_ref().map_or(0, boards_in_instructions);
        let mut followed: Vec<(Script, Run, Findings)> = Vec::new();
        let mut is_lost = false;
        for (script, attempt) in self.scripts.iter().zip(&attempts) {
            let Ok(run) = attempt else { continue };
            let mut found = follow(script, run, boards);
            if !found.wandered.is_empty() && !is_lost {
                let decisive = pursue(script, &found.wandered, boards, subject);
                is_lost = decisive.is_none() && script.purpose == Rule::AutoFromAnywhere;
                if let Some(decisive) = decisive {
                    found.faults.retain(|fault| fault.rule != script.purpose);
                    found.tested.push(script.purpose);
                    followed.extend([(script.clone(), run.clone(), found), decisive]);
                    continue;
                }
            }
            followed.push((script.clone(), run.clone(), found));
        }
        let faults = || {
            let runs = followed.iter();
            runs.flat_map(|(script, run, found)| found.faults.iter().map(move |fault| (script, run, fault)))
        };
        let mut may_run = !attempts.iter().any(has_hung);
        let mut result = |rule: Rule| {
            let name = rule.name().into();
            if let Some((script, run, fault)) = faults().find(|(.., fault)| fault.rule == rule) {
                for shorter in shorter_scripts(script, fault) {
                    let Some(attempt) = may_run.then(|| subject.run(&shorter)) else { break };
                    may_run = !has_hung(&attempt);
                    let Ok(run) = attempt else { break };
                    if let Some(same) =
                        follow(&shorter, &run, boards).faults.iter().find(|same| same.rule == rule)
                    {
                        return failed(same, &run);
                    }
                }
                return failed(fault, run);
            }
            let is_tested = followed.iter().any(|(.., found)| found.tested.contains(&rule));
            let not_run = (self.scripts.iter().zip(&attempts)).find_map(|(script, attempt)| {
                if script.purpose == rule || !is_tested { attempt.as_ref().err() } else { None }
            });
            // Auto has reached the end from anywhere only if it has done so from every position.
            let is_cut_short = |(script, _, found): &(Script, Run, Findings)| {
                script.purpose == rule && script.turns.contains(&Turn::Auto) && !found.tested.contains(&rule)
            };
            match not_run {
                Some(cause) => CheckResult::failed(name, cause.clone(), None),
                None if is_tested && !followed.iter().any(is_cut_short) => CheckResult::passed(name),
                None => CheckResult::failed(name, msg!(judge::NOT_REACHED), None),
            }
        };
        let has_moved = followed.iter().any(|(.., found)| found.has_moved);
        let mut results = Vec::new();
        for &rule in &self.rules {
            let mut result = CheckResult { is_required: rule.is_required(), ..result(rule) };
            if !has_moved && rule.is_kept_by_idling() {
                withhold(&mut result, judge::NEEDS_A_MOVE);
            }
            results.push(result);
        }
        results
    }
}
