//! The built-in levels: each needs its lesson, none repeats another, and they get harder.

use crate::common::solve_and_replay;
use quadrille::puzzles::snail::program::search::{Completion, Groups, Limits, shortest_finish};
use quadrille::puzzles::snail::program::{Cell, Cells, Program, WORK_LIMIT};
use quadrille::puzzles::snail::solve::shortest;
use quadrille::puzzles::snail::turned_upright;
use quadrille::puzzles::snail::{Point, SnailGame, Walk, abbreviate};
use quadrille::puzzles::{Direction, Level, PuzzleKind, PuzzleState, SolveControl, Verdict, built_in};
use std::collections::HashSet;

fn chapters() -> Vec<Vec<(Level, SnailGame)>> {
    let read = |level: &built_in::BuiltInLevel| SnailGame::read_level(level.text).unwrap();
    built_in::chapters(PuzzleKind::Snail).map(|chapter| chapter.levels.iter().map(read).collect()).collect()
}

fn title(level: &Level) -> &str {
    level.get("title").unwrap()
}

fn search(program: &Program, start: &str, groups: Groups, symbols: usize) -> Completion {
    let limits = Limits { groups, symbols, work: WORK_LIMIT };
    shortest_finish(program.garden(), start, limits, &SolveControl::default())
}

#[test]
fn every_garden_has_a_proven_par_that_needs_its_lesson_and_a_program_of_its_own() {
    let mut shapes = HashSet::new();
    for (chapter, levels) in chapters()[..3].iter().enumerate() {
        assert_eq!(levels.len(), 12);
        for (index, (level, game)) in levels.iter().enumerate() {
            let name = title(level);
            let program = game.as_program().unwrap();
            let Verdict::Solved { moves, optimal: true } = solve_and_replay(game) else { panic!("{name}") };
            let best = SnailGame::write_moves(&moves);
            let par = moves.len();
            assert_eq!(level.par(), Some(par), "{name}");
            let is_beyond = |groups| search(program, "", groups, par) == Completion::NoFinish;
            let needs_lesson = match (chapter, index) {
                (0, 0..3) => true,
                (0, 3..6) => fewest_steps(program) > par,
                (1, 5) => best.contains("14"),
                (0 | 1, _) => is_beyond(Groups::None),
                _ => is_beyond(Groups::Flat),
            };
            assert!(needs_lesson, "{name}: {best}");
            let shape = turned_upright(&best).replace(|c: char| c.is_ascii_digit(), "n");
            assert!(shapes.insert(shape), "{name} repeats another level: {best}");
        }
    }
}

/// A lower bound on the symbols of a program with no counts: the way to the farthest lettuce.
fn fewest_steps(program: &Program) -> usize {
    let garden = program.garden();
    let mut reached = Cells::default().with(garden.home);
    let mut steps = 0;
    while !reached.includes(garden.lettuces) {
        let is_near = |cell: &Cell| Direction::ALL.iter().any(|&step| reached.contains(cell.step(step)));
        (reached, steps) =
            (reached | garden.cells().filter(is_near).collect::<Cells>() & garden.safe, steps + 1);
    }
    steps
}

#[test]
fn the_coach_stays_exact_all_along_a_shortest_program() {
    for (level, game) in chapters()[..3].concat() {
        let program = game.as_program().unwrap();
        let par = level.par().unwrap();
        let Completion::Shortest(best) = search(program, "", Groups::Nested, par) else { panic!() };
        for written in 1..par {
            let rest = search(program, &best[..written], Groups::Nested, par - written);
            let is_exact = matches!(&rest, Completion::Shortest(rest) if written + rest.len() == par);
            assert!(is_exact, "{} after {}: {rest:?}", title(&level), &best[..written]);
        }
    }
}

#[test]
fn gardens_get_harder_by_par_with_some_short_ones_between() {
    let mut easier = 0;
    for levels in &chapters()[..3] {
        let pars: Vec<usize> = levels.iter().map(|(level, _)| level.par().unwrap()).collect();
        let total = pars.iter().sum();
        let (early, late) = pars.split_at(6);
        assert!(
            total > std::mem::replace(&mut easier, total) && early.iter().sum::<usize>() < late.iter().sum()
        );
        assert_eq!((pars.iter().max(), pars.is_sorted()), (pars.last(), false));
    }
    assert_eq!(chapters()[0][0].0.par(), Some(1));
}

/// Every loop-free way to the walk's end over the steps that `allows` lets through.
fn routes(walk: &Walk, allows: &impl Fn(Point, Direction) -> bool, path: &mut Vec<Point>) -> Vec<usize> {
    let at = path[path.len() - 1];
    if at == walk.end() {
        return vec![path.len() - 1];
    }
    let mut lengths = Vec::new();
    for step in Direction::ALL {
        if allows(at, step) && !path.contains(&at.step(step)) {
            path.push(at.step(step));
            lengths.extend(routes(walk, allows, path));
            path.pop();
        }
    }
    lengths
}

/// The runs to add up to find the end, and the forks to pass on the shorter walk.
fn effort(walk: &Walk) -> usize {
    let is_fork =
        |&at: &Point| Direction::ALL.iter().filter(|&&step| walk.trail().took(at, step)).count() > 1;
    let forks = Point::along(walk.shorter()).take(walk.shorter().len()).filter(is_fork).count();
    walk.steps().chunk_by(|a, b| a == b).count() + forks
}

#[test]
fn walk_challenges_offer_a_choice_need_their_lessons_and_get_harder() {
    let mut efforts = Vec::new();
    let mut answers = HashSet::new();
    for (index, (level, game)) in chapters()[3..].concat().iter().enumerate() {
        let name = title(level);
        let walk = game.as_walk().unwrap().walk();
        let par = level.par().unwrap();
        let took = |at, step| walk.trail().took(at, step);
        let lengths = routes(walk, &took, &mut vec![Point::HOME]);
        // The first three teach what a loop is, with nothing to choose.
        assert!(par < walk.steps().len() && (index < 3 || lengths.len() > 1), "{name}");
        let needs_lesson = match name {
            "Flag" => Point::along(walk.steps()).filter(|&point| point == walk.end()).count() > 1,
            "False start" => shortest(walk)[0] != walk.steps()[0],
            "Second thoughts" | "Snail shell" => par < walk.shorter().len(),
            "Window" => {
                let either_way =
                    |at: Point, step: Direction| took(at, step) || took(at.step(step), step.opposite());
                routes(walk, &either_way, &mut vec![Point::HOME]).iter().any(|&length| length < par)
            }
            "Telephone cord" => level.lines()[0].text.contains(")3"),
            "Ladder" | "Comb" | "Weaving" | "Cottage" => lengths.iter().any(|&length| length > par),
            // Their lesson is the method of first arrivals, so it must earn par.
            _ => walk.shorter().len() == par,
        };
        assert!(needs_lesson, "{name}");
        assert!(answers.insert(turned_upright(&abbreviate(&shortest(walk)))), "{name} repeats another level");
        efforts.push(effort(walk));
    }
    assert!(efforts.is_sorted() && efforts.len() > 12, "{efforts:?}");
}
