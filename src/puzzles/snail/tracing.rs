//! The way back by first arrivals, and programs that print a walk, to follow on paper.

use super::{Point, Snail, abbreviate};
use crate::puzzles::tracing::{Given, Row, Tracing, row_count};
use crate::puzzles::{Difficulty, Direction, PuzzleState, SeededRng};
use crate::text::tracing;

pub fn algorithm(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    // Harder walks than those of difficulty 2 would not fit.
    let level = Snail::generate(rng.next_u64(), Difficulty::ALL[usize::from(difficulty.number() > 2)]);
    let snail = Snail::parse(&level).ok()?;
    let shorter = snail.walk().shorter();
    if shorter.len().abs_diff(row_count(difficulty)) > 1 {
        return None;
    }
    let points: Vec<Point> = Point::along(shorter).collect();
    let steps = points.windows(2).zip(shorter).rev();
    let rows =
        steps.map(|(pair, step)| vec![pair[1].to_string(), step.letter().to_string(), pair[0].to_string()]);
    let walk = abbreviate(snail.walk().steps());
    Some(Tracing {
        instructions: tracing::SNAIL,
        given: Given::Level { task: format!("rules: trace\n{walk}"), key: format!("rules: show\n{walk}") },
        headings: [tracing::POINT, tracing::FIRST_STEP, tracing::FROM].map(Into::into).to_vec(),
        rows: rows.collect(),
    })
}

/// Three different steps, for a program to print.
type Letters = [String; 3];

/// Each difficulty has its own idea, in the order of the course.
pub fn program(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    let mut directions = Direction::ALL;
    rng.shuffle(&mut directions);
    let letters = [0, 1, 2].map(|index| directions[index].letter().to_string());
    Some([plain_loop, variable, nested_loops, choice, recursion][difficulty.index()](rng, letters))
}

fn row(numbers: &[usize], printed: String) -> Row {
    numbers.iter().map(usize::to_string).chain([printed]).collect()
}

fn plain_loop(rng: &mut SeededRng, [first, second, third]: Letters) -> Tracing {
    let rounds = rng.within(2..=3);
    let length = rng.within(2..=4);
    let code = format!(
        r#"for i in range({rounds}):
    print("{first}" * {length})
    print("{second}")
print("{third}")"#
    );
    let mut rows = Vec::new();
    for round in 0..rounds {
        rows.push(row(&[round], first.repeat(length)));
        rows.push(row(&[round], second.clone()));
    }
    rows.push(row(&[rounds - 1], third));
    Tracing::of_program(code, &["i"], rows)
}

fn variable(rng: &mut SeededRng, [first, second, _]: Letters) -> Tracing {
    let mut length = rng.within(1..=3);
    let growth = rng.within(1..=2);
    let code = format!(
        r#"n = {length}
for i in range(3):
    print("{first}" * n)
    n = n + {growth}
    print("{second}" * n)"#
    );
    let mut rows = Vec::new();
    for round in 0..3 {
        rows.push(row(&[round, length], first.repeat(length)));
        length += growth;
        rows.push(row(&[round, length], second.repeat(length)));
    }
    Tracing::of_program(code, &["i", "n"], rows)
}

fn nested_loops(rng: &mut SeededRng, [first, second, third]: Letters) -> Tracing {
    let outer_rounds = rng.within(2..=3);
    let inner_rounds = 5 - outer_rounds;
    let least = rng.within(1..=3);
    let code = format!(
        r#"for i in range({outer_rounds}):
    for j in range({inner_rounds}):
        print("{first}" * (j + 1) + "{second}")
    print("{third}" * (i + {least}))"#
    );
    let mut rows = Vec::new();
    for outer in 0..outer_rounds {
        rows.extend((0..inner_rounds).map(|inner| row(&[outer, inner], first.repeat(inner + 1) + &second)));
        rows.push(row(&[outer, inner_rounds - 1], third.repeat(outer + least)));
    }
    Tracing::of_program(code, &["i", "j"], rows)
}

fn choice(rng: &mut SeededRng, [first, second, third]: Letters) -> Tracing {
    let mut steps = [&first, &first, &first, &first, &second, &third, &third];
    rng.shuffle(&mut steps);
    let walk: String = steps.map(String::as_str).concat();
    let code = format!(
        r#"n = 1
for step in "{walk}":
    if step == "{first}":
        n = n + 1
    elif step == "{second}":
        n = 1
    print(step * n)"#
    );
    let mut length = 1;
    let mut rows = Vec::new();
    for step in steps {
        if *step == first {
            length += 1;
        } else if *step == second {
            length = 1;
        }
        rows.push(vec![step.clone(), length.to_string(), step.repeat(length)]);
    }
    Tracing::of_program(code, &["step", "n"], rows)
}

fn recursion(rng: &mut SeededRng, [first, second, _]: Letters) -> Tracing {
    let fall = rng.within(1..=2);
    let start = rng.within(3 * fall..=4 * fall);
    let code = format!(
        r#"def go(n):
    if n > 0:
        print("{first}" * n)
        go(n - {fall})
        print("{second}" * (n + 1))

go({start})"#
    );
    let calls = (1..=start).rev().step_by(fall).collect::<Vec<_>>();
    let going = calls.iter().map(|&length| row(&[length], first.repeat(length)));
    let returning = calls.iter().rev().map(|&length| row(&[length], second.repeat(length + 1)));
    Tracing::of_program(code, &["n"], going.chain(returning).collect())
}
