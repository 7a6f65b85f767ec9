//! The built-in glide levels: each needs its chapter's idea, none repeats another, and they are in order.

use crate::common::solve_and_replay;
use crate::mazes::{fewest_moves, maze};
use quadrille::puzzles::robot::solve::rate;
use quadrille::puzzles::robot::{Feature, HalfTilePos, Move, Rules, Warehouse};
use quadrille::puzzles::{PuzzleKind, PuzzleState, Verdict, built_in};
use std::collections::HashMap;

/// A level of at least this par is followed by a short one.
const HARD_PAR: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Idea {
    /// Moving a box.
    Carry,
    /// Stopping because a box that is held at the side, or behind, catches on something.
    Hook,
    Sand,
    /// Grabbing one box a second time.
    Regrip,
    Arrow,
    /// Stopping against a loose box while holding another.
    Stopper,
    Door,
}

/// Each idea, and the level that brings it. The levels that follow practise it, up to the next.
const LESSONS: [(Idea, &str); 7] = [
    (Idea::Carry, "Delivery"),
    (Idea::Hook, "The hook"),
    (Idea::Sand, "Sandpit"),
    (Idea::Regrip, "The other side"),
    (Idea::Arrow, "No entry"),
    (Idea::Stopper, "The stopper"),
    (Idea::Door, "Open sesame"),
];
/// The chapter that mixes them.
const MIXED: &str = "Master class";

struct Level {
    chapter: &'static str,
    title: String,
    par: usize,
    start: Warehouse,
}

fn levels() -> Vec<Level> {
    let mut levels = Vec::new();
    for chapter in built_in::chapters(PuzzleKind::Robot) {
        assert!(chapter.levels.len() <= 12);
        for (level, start) in chapter.levels.iter().map(|level| Warehouse::read_level(level.text).unwrap()) {
            if start.maze().rules() == Rules::Glide {
                let title = level.get("title").unwrap().to_owned();
                let par = level.par().unwrap();
                levels.push(Level { chapter: chapter.title.english, title, par, start });
            }
        }
    }
    levels
}

fn repainted(start: &Warehouse, signs: &str, sign: &str) -> Warehouse {
    maze("glide", &start.to_grid().replace(|tile| signs.contains(tile), sign))
}

fn is_impossible(start: &Warehouse) -> bool {
    matches!(solve_and_replay(start), Verdict::Impossible(_))
}

/// Where the robot and its box would be one step beyond the end of a slide. `None` if the move is no
/// slide with a box, or ends on sand.
fn beyond(after: &Warehouse, mv: Move) -> Option<[HalfTilePos; 2]> {
    let Move::Slide { direction, .. } = mv else { return None };
    let places = [after.robot().at, after.held()?.at];
    let is_on_sand = places.iter().any(|&place| after.maze().features().at(place) == Some(Feature::Sand));
    (!is_on_sand).then(|| places.map(|place| place.moved(direction, 2)))
}

fn is_hook(after: &Warehouse, mv: Move) -> bool {
    let is_ahead = |robot| after.held().is_some_and(|load| load.at == robot);
    beyond(after, mv).is_some_and(|[robot, _]| !is_ahead(robot) && after.robot().can_move(after.floor()))
}

fn is_stopper(after: &Warehouse, mv: Move) -> bool {
    let Some(places) = beyond(after, mv) else { return false };
    let maze = after.maze();
    let facing = after.robot().facing;
    let is_open = |place: HalfTilePos| {
        let features = maze.features();
        let from = place.moved(facing, -2);
        !maze.is_wall(place.x as usize / 2, place.y as usize / 2)
            && !features.is_against_arrow(from, facing)
            && (after.floor().are_doors_open() || !features.enters_door(from, facing))
    };
    places.into_iter().all(is_open)
}

/// Whether the level has no solution without the idea.
fn needs(start: &Warehouse, idea: Idea) -> bool {
    let has = |signs: &str| start.to_grid().contains(|tile| signs.contains(tile));
    let without = |is_use: fn(&Warehouse, Move) -> bool| {
        fewest_moves(start, |marks, after, mv| (!is_use(after, mv)).then_some(marks)).is_none()
    };
    match idea {
        Idea::Carry => without(|after, _| after.held().is_some()),
        Idea::Hook => without(is_hook),
        Idea::Stopper => without(is_stopper),
        Idea::Regrip => {
            // A bit for each box that has been grabbed.
            let grab_once = |grabbed: u32, after: &Warehouse, mv| match (mv, after.held()) {
                (Move::Grab { .. }, Some(load)) => {
                    Some(grabbed | 1 << load.number).filter(|&now| now != grabbed)
                }
                _ => Some(grabbed),
            };
            fewest_moves(start, grab_once).is_none()
        }
        Idea::Sand => has("~") && is_impossible(&repainted(start, "~", ".")),
        // They must be crossed, and they must be in the way too.
        Idea::Arrow => {
            let par = |start: &Warehouse| rate(start, 5000).map(|rating| rating.par);
            has("^>v<")
                && is_impossible(&repainted(start, "^>v<", "x"))
                && par(&repainted(start, "^>v<", ".")) != par(start)
        }
        Idea::Door => has("=") && is_impossible(&repainted(start, "=", "x")),
    }
}

#[test]
fn the_first_level_is_one_slide_to_the_flag_that_the_robot_faces() {
    let first = &levels()[0].start;
    let Verdict::Solved { moves, .. } = solve_and_replay(first) else { panic!() };
    assert_eq!(moves, [Move::Slide { direction: first.robot().facing, steps: None }]);
    assert!(first.legal_moves().eq(moves), "it has no wrong move");
}

#[test]
fn no_lesson_can_be_bypassed_and_no_idea_is_needed_before_its_lesson() {
    let mut taught = 0;
    for Level { chapter, title, start, .. } in levels() {
        taught += usize::from(LESSONS.get(taught).is_some_and(|(_, first)| *first == title));
        let (known, later) = LESSONS.split_at(taught);
        if chapter == MIXED {
            let ideas = [Idea::Sand, Idea::Arrow, Idea::Door, Idea::Regrip, Idea::Stopper];
            assert!(ideas.into_iter().filter(|&idea| needs(&start, idea)).nth(1).is_some(), "{title}");
        } else if let Some(&(idea, _)) = known.last() {
            assert!(needs(&start, idea), "{title} can be won without {idea:?}");
        }
        for &(idea, _) in later {
            assert!(!needs(&start, idea), "{title} needs {idea:?} too soon");
        }
    }
    assert_eq!(taught, LESSONS.len());
}

#[test]
fn a_level_that_can_do_without_an_idea_is_noticed() {
    for (rows, idea) in [
        ("!+k", Idea::Carry),
        ("+k.o", Idea::Hook),
        ("+k.o", Idea::Regrip),
        ("+k.o k...", Idea::Stopper),
        ("+~.!", Idea::Sand),
        ("+>.!", Idea::Arrow),
        ("_k+=. ....!", Idea::Door),
    ] {
        assert!(!needs(&maze("glide", rows), idea), "{rows}");
    }
}

/// The least of the eight ways to turn and mirror a grid, and of those to write its solution.
fn least_forms(grid: &str, solution: &str) -> [String; 2] {
    let swap = |text: &str, from: &str, to: &str| -> String {
        text.chars().map(|c| from.find(c).map_or(c, |index| to.as_bytes()[index].into())).collect()
    };
    let mut rows: Vec<String> = grid.lines().map(str::to_owned).collect();
    let mut solution = solution.to_owned();
    let mut forms = Vec::new();
    for step in 0..8 {
        let (from, to) = if step % 2 == 0 {
            rows.reverse();
            ("^vUDud", "v^DUdu")
        } else {
            let column = |index: usize| rows.iter().map(|row| &row[index..=index]).collect();
            rows = (0..rows[0].len()).map(column).collect();
            ("^<v>ULDRuldr", "<^>vLURDlurd")
        };
        rows = rows.iter().map(|row| swap(row, from, to)).collect();
        solution = swap(&solution, from, to);
        forms.push([rows.join("\n"), solution.clone()]);
    }
    [0, 1].map(|part| forms.iter().map(|form| form[part].clone()).min().unwrap())
}

#[test]
fn no_level_repeats_the_maze_or_the_solution_of_another() {
    assert_eq!(least_forms("+>.\nxx!", "RD"), least_forms("!.\nx^\nx+", "UL"));
    let mut seen = HashMap::new();
    for Level { title, start, .. } in levels() {
        let Verdict::Solved { moves, .. } = solve_and_replay(&start) else { panic!("{title}") };
        for form in least_forms(&start.to_grid(), &Warehouse::write_moves(&moves)) {
            assert_eq!(seen.insert(form, title.clone()), None, "{title}");
        }
    }
}

#[test]
fn difficulty_rises_through_each_chapter_and_a_short_level_follows_a_hard_one() {
    let levels = levels();
    for pair in levels.windows(2).filter(|pair| pair[0].par >= HARD_PAR) {
        assert!(2 * pair[1].par <= pair[0].par, "{} is too long", pair[1].title);
    }
    for chapter in levels.chunk_by(|one, other| one.chapter == other.chapter) {
        let mut hardest = 0;
        let mut has_rested = false;
        let mut rests = 0;
        for Level { title, par, start, .. } in chapter {
            // Half a second's worth of work must prove the par.
            let rating = rate(start, 500).unwrap_or_else(|| panic!("{title} is not proven"));
            assert_eq!(rating.par, *par, "{title}");
            // One move more weighs as much as four times the positions.
            let difficulty = 2 * par + (rating.positions + 1).ilog2() as usize;
            let is_rest = difficulty <= hardest;
            assert!(!(is_rest && has_rested), "{title} has {difficulty}, after {hardest}");
            (hardest, has_rested, rests) = (hardest.max(difficulty), is_rest, rests + usize::from(is_rest));
        }
        assert!(rests > 0 && !has_rested, "{} needs a rest, and must end on its hardest", chapter[0].chapter);
    }
}
