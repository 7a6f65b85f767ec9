//! The keys of the sheets that are traced on paper. Each is worked out again, as its instructions say.

use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::puzzles::tracing::{Given, Row, Traced, Tracing};
use quadrille::puzzles::{Difficulty, PuzzleState, SeededRng};
use quadrille::text::Lang;
use quadrille::with_puzzle;
use std::collections::{HashMap, VecDeque};
use std::process::Command;

type Place = (i32, i32);

const STEPS: [(char, Place); 4] = [('U', (0, 1)), ('R', (1, 0)), ('D', (0, -1)), ('L', (-1, 0))];

fn tracings(puzzle: PuzzleKind, traced: Traced) -> Vec<Tracing> {
    let tracings = with_puzzle!(puzzle, P => P::TRACINGS).unwrap();
    let mut rng = SeededRng::new(1);
    Difficulty::ALL.iter().cycle().take(100).map(|&each| tracings.make(traced, &mut rng, each)).collect()
}

/// `follow` gets the pupil's level, and gives at least as many rows as the table has.
fn check_algorithm(puzzle: PuzzleKind, follow: impl Fn(&str) -> Vec<Row>) {
    for Tracing { given, rows, .. } in tracings(puzzle, Traced::Algorithm) {
        let Given::Level { task, .. } = given else { panic!("{given:?}") };
        assert!(rows.len() >= 3, "{task}");
        assert_eq!(rows, follow(&task)[..rows.len()], "{task}");
    }
}

/// `onward` gives each next position with its name.
fn search<T: Clone + PartialEq>(
    start: (T, String),
    onward: impl Fn(&T, &str) -> Vec<(T, String)>,
) -> Vec<Row> {
    let mut seen = vec![start.0.clone()];
    let mut queue = VecDeque::from([start]);
    let mut rows = Vec::new();
    while let Some((position, name)) = queue.pop_front() {
        let mut joining = Vec::new();
        for (next, name) in onward(&position, &name) {
            if !seen.contains(&next) {
                seen.push(next.clone());
                joining.push(name.clone());
                queue.push_back((next, name));
            }
        }
        rows.push(vec![name, if joining.is_empty() { "-".to_owned() } else { joining.join(" ") }]);
    }
    rows
}

#[test]
fn python_does_what_each_programs_key_says() {
    const FOLLOW: &str = "
import json, sys
for code, names in json.loads(sys.argv[1]):
    rows = []
    def record(*printed):
        variables = sys._getframe(1).f_locals
        values = [str(variables[name]) for name in names]
        rows.append(values + [' '.join(map(str, printed))])
    exec(code, {'print': record})
    print(json.dumps(rows))
";
    for puzzle in PuzzleKind::ALL {
        let tracings = tracings(puzzle, Traced::Program);
        let programs = Vec::from_iter(tracings.iter().map(|Tracing { given, headings, .. }| {
            let Given::Python(code) = given else { panic!("{given:?}") };
            let variables = headings[..headings.len() - 1].iter().map(|name| name.render(Lang::ENGLISH));
            (code, Vec::from_iter(variables))
        }));
        let programs = serde_json::to_string(&programs).unwrap();
        let ran = Command::new("python3").args(["-c", FOLLOW, &programs]).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        let printed = String::from_utf8(ran.stdout).unwrap();
        assert_eq!(printed.lines().count(), tracings.len());
        for (tracing, rows) in tracings.iter().zip(printed.lines()) {
            assert_eq!(tracing.rows, serde_json::from_str::<Vec<Row>>(rows).unwrap(), "{:?}", tracing.given);
        }
    }
}

#[test]
fn the_gymnasts_are_tried_from_the_left() {
    let onward = |corridor: &String, _: &str| {
        let gap = corridor.find('_').unwrap();
        let fields = corridor.as_bytes();
        let can_move = |&from: &usize| {
            from.abs_diff(gap) == 1 || from.abs_diff(gap) == 2 && fields[(from + gap) / 2] != fields[from]
        };
        let moved = |from| {
            let mut fields = fields.to_vec();
            fields.swap(from, gap);
            let corridor = String::from_utf8(fields).unwrap();
            (corridor.clone(), corridor)
        };
        (0..fields.len()).filter(can_move).map(moved).collect()
    };
    check_algorithm(Gymnasts, |corridor| search((corridor.to_owned(), corridor.to_owned()), onward));
}

#[test]
fn the_robot_slides_up_right_down_and_left() {
    check_algorithm(Robot, |level| {
        let rows = level.lines().rev().take_while(|row| row.starts_with('x')).zip(0..);
        let tiles: HashMap<Place, char> =
            rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(tile, x)| ((x, y), tile))).collect();
        let start = *tiles.iter().find(|(_, tile)| **tile == '+').unwrap().0;
        search((start, "*".to_owned()), |&from, name| {
            let slide = |(letter, (right, up)): (char, Place)| {
                let mut at = from;
                while tiles[&(at.0 + right, at.1 + up)] != 'x' {
                    at = (at.0 + right, at.1 + up);
                }
                (at, format!("{}{letter}", name.trim_matches('*')))
            };
            STEPS.map(slide).to_vec()
        })
    });
}

#[test]
fn the_knight_takes_the_fewest_ways_on_and_then_the_lowest_row() {
    let name = |(column, row): Place| format!("{}{}", char::from(b'a' + column as u8), row + 1);
    check_algorithm(Knight, |level| {
        let (start, size) = level.strip_prefix("given: ").unwrap().split_once('\n').unwrap();
        let [rows, columns] = [&size[..1], &size[2..]].map(|side| side.parse().unwrap());
        let mut free =
            Vec::from_iter((0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))));
        let mut at = *free.iter().find(|&&square| name(square) == start).unwrap();
        let mut table = Vec::new();
        loop {
            free.retain(|&square| square != at);
            let onward = |from: Place| {
                free.iter().copied().filter(move |to| ((to.0 - from.0) * (to.1 - from.1)).abs() == 2)
            };
            let Some(next) = onward(at).min_by_key(|&to| (onward(to).count(), to.1, to.0)) else {
                return table;
            };
            let counts = Vec::from_iter(onward(at).map(|to| format!("{}:{}", name(to), onward(to).count())));
            table.push(vec![name(at), counts.join(" "), name(next)]);
            at = next;
        }
    });
}

#[test]
fn the_snail_goes_back_by_first_arrivals() {
    let name = |(x, y): Place| format!("({x},{y})");
    check_algorithm(Snail, |level| {
        let mut letters = Vec::new();
        for sign in level.lines().last().unwrap().chars() {
            match sign.to_digit(10) {
                Some(count) => letters.extend(vec![letters[letters.len() - 1]; count as usize - 1]),
                None => letters.push(sign),
            }
        }
        let mut at = (0, 0);
        let mut arrivals = HashMap::new();
        for letter in letters {
            let step = HashMap::from(STEPS)[&letter];
            let next = (at.0 + step.0, at.1 + step.1);
            arrivals.entry(next).or_insert((letter, at));
            at = next;
        }
        let mut table = Vec::new();
        while at != (0, 0) {
            let (letter, from) = arrivals[&at];
            table.push(vec![name(at), letter.to_string(), name(from)]);
            at = from;
        }
        table
    });
}
