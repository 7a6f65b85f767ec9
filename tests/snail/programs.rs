//! Program levels: their rules, the search against brute force, and the generator.

use crate::common::{after, seeded, solve_and_replay};
use proptest::prelude::*;
use quadrille::puzzles::answer::{Judgement, judge};
use quadrille::puzzles::snail::program::{SYMBOL_LIMIT, generate};
use quadrille::puzzles::snail::{Point, SnailGame, read_walk};
use quadrille::puzzles::{Difficulty, PuzzleState, SolveControl, Verdict};

fn level(rows: &str) -> String {
    format!("rules: program\n{}", rows.replace(' ', "\n"))
}

fn finish(rows: &str, start: &str) -> String {
    match solve_and_replay(&after::<SnailGame>(&level(rows), start)) {
        Verdict::Solved { moves, optimal } => SnailGame::write_moves(&moves) + if optimal { "" } else { "?" },
        Verdict::Impossible(reason) => format!("lost: {reason}"),
        Verdict::Unknown(reason) => format!("unknown: {reason}"),
    }
}

/// The rules, word for word, on the rows as text. `None` for a program that can never come to work.
fn works(rows: &[&str], program: &str) -> Option<bool> {
    let open = program.matches('(').count().checked_sub(program.matches(')').count())?;
    let steps = read_walk(&(program.to_owned() + &")".repeat(open)), 5000).ok()?;
    let (top, left) = rows.iter().enumerate().find_map(|(y, row)| Some((y as i32, row.find('+')? as i32)))?;
    let mut eaten = Vec::new();
    for point in Point::along(&steps) {
        match rows.get((top - point.y) as usize)?.as_bytes().get((left + point.x) as usize)? {
            b'x' => return None,
            b'o' if !eaten.contains(&point) => eaten.push(point),
            _ => {}
        }
    }
    Some(open == 0 && eaten.len() == rows.concat().matches('o').count())
}

/// Whether any text of at most `more` symbols finishes the program. Counts are below 10 and above 1.
fn brute_force(rows: &[&str], program: &str, more: usize) -> bool {
    let symbols = if program.ends_with(|c: char| c.is_ascii_digit()) { "UDLR()" } else { "UDLR()23456789" };
    works(rows, program).is_some_and(|works| {
        works || more > 0 && symbols.chars().any(|c| brute_force(rows, &format!("{program}{c}"), more - 1))
    })
}

/// A garden in which this program works, with salt wherever it does not go and `salt` says so.
fn garden_for(program: &str, salt: u64) -> String {
    let points: Vec<Point> = Point::along(&read_walk(program, 5000).unwrap()).collect();
    let span =
        |of: fn(&Point) -> i32| points.iter().map(of).min().unwrap()..=points.iter().map(of).max().unwrap();
    let tile = |point: Point| match points.iter().rposition(|&other| other == point) {
        _ if point == Point::HOME => '+',
        Some(index) if index % 3 != 2 || index + 1 == points.len() => 'o',
        None if salt >> (point.x + 7 * point.y).rem_euclid(64) & 3 != 0 => 'x',
        _ => '.',
    };
    let row = |y| span(|point| point.x).map(|x| tile(Point { x, y })).collect::<String>();
    span(|point| point.y).rev().map(row).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn finishes_agree_with_brute_force(
        program in r"[RL]?\([RL]2?[UD]2?\)[234][UDLR]?|\(\([RL][UD]\)[23][UDLR]\)2|([UDLR][23]?){2,4}",
        missing in 1..8usize,
        stray in "[UDLR()2]?",
        salt: u64,
    ) {
        let garden = garden_for(&program, salt);
        prop_assume!(garden.contains('o'));
        let rows: Vec<&str> = garden.split(' ').collect();
        let start = program[..program.len().saturating_sub(missing)].to_owned() + &stray;
        match solve_and_replay(&after::<SnailGame>(&level(&garden), &start)) {
            Verdict::Solved { moves, optimal } => {
                prop_assert_eq!(works(&rows, &(start.clone() + &SnailGame::write_moves(&moves))), Some(true));
                prop_assert!(optimal && (moves.is_empty() || !brute_force(&rows, &start, (moves.len() - 1).min(7))));
            }
            verdict => prop_assert!(matches!(verdict, Verdict::Impossible(_)) && works(&rows, &start).is_none()),
        }
    }

    #[test]
    fn any_symbols_get_a_true_verdict(start in "[UDLR()()0-3]{0,12}") {
        let rows = ["o..o", ".x..", ".+.o"];
        let game: SnailGame = after(&level(&rows.join(" ")), &start);
        prop_assert_eq!(game.is_solved(), works(&rows, &start) == Some(true));
        let is_alive = [start.clone(), start + "1"].iter().any(|start| works(&rows, start).is_some());
        prop_assert_eq!(matches!(solve_and_replay(&game), Verdict::Solved { .. }), is_alive);
    }
}

#[test]
fn a_finish_can_go_on_with_a_count_or_close_what_is_open() {
    let row = "+.............o";
    for (start, rest) in
        [("", "R14"), ("R", "14"), ("R1", "4"), ("R0", "14"), ("(R2", ")7"), ("((R7)", "2)"), ("((R14", "))")]
    {
        assert_eq!(finish(row, start), rest, "{start}");
    }
}

#[test]
fn only_proven_losses_are_called_lost() {
    assert_eq!(finish("+xo ...", "R"), "lost: Symbol 1 sends Pepe into the salt.");
    assert_eq!(finish("+.o", "(R3"), "lost: Symbol 3 sends Pepe out of the garden.");
    assert_eq!(finish("+xo", ""), "lost: Salt cuts Pepe off from a lettuce.");
    let nearly_full = "RL".repeat(SYMBOL_LIMIT / 2 - 1);
    assert_eq!(finish("+.o ...", &nearly_full), "R2");
    assert_eq!(finish("+.. ..o", &nearly_full), "lost: A program can have at most 500 symbols.");
    assert!(finish("+.o", "((RL)50)50").starts_with("unknown"));
    assert_eq!(finish("+.o", &"(".repeat(200)).len(), 202);
}

#[test]
fn a_search_that_runs_out_of_memory_still_gives_a_finish() {
    let game = SnailGame::parse(&level("o..o...o .o...o.. ...+..o. o.o..o.o")).unwrap();
    let Verdict::Solved { moves, optimal: false } = game.solve(&SolveControl::with_memory(1 << 15)) else {
        panic!("no finish, or one that is called the shortest")
    };
    assert_eq!(judge(game, &SnailGame::write_moves(&moves)), Ok(Judgement::Right { length: moves.len() }));
}

#[test]
fn check_counts_symbols_and_names_the_one_to_blame() {
    let check = |answer| match judge(SnailGame::parse(&level("..ox .oo. +o..")).unwrap(), answer) {
        Ok(Judgement::Right { length }) => format!("right {length}"),
        Ok(Judgement::Unfinished { shortfall, .. }) => shortfall.to_string(),
        Ok(Judgement::Wrong(fault)) => format!("wrong {} {}", fault.number, fault.written.unwrap()),
        Err(_) => "unreadable".to_owned(),
    };
    for (answer, verdict) in [
        ("Program: ( r u ) 2", "right 5"),
        ("RURU", "right 4"),
        ("(RU)3L", "wrong 5 3"),
        ("RURUR", "wrong 5 R"),
        ("RU)2", "wrong 3 )"),
        ("R0U", "wrong 2 0"),
        ("RU", "Lettuces still to eat: 2."),
        ("(RURU", "The group that opens at position 1"),
        ("RUX", "unreadable"),
    ] {
        assert!(check(answer).starts_with(verdict), "{answer}: {}", check(answer));
    }
}

#[test]
fn a_bad_garden_is_refused_with_its_cause() {
    for (rows, cause) in [
        ("+..", "at least one lettuce"),
        ("+o+", "exactly one Pepe"),
        ("+o.. ..k.", "line 3: Unknown tile 'k'"),
        ("+o..............", "15 columns"),
    ] {
        assert!(SnailGame::parse(&level(rows)).unwrap_err().to_string().contains(cause), "{rows}");
    }
}

#[test]
fn generated_gardens_have_their_par_and_get_harder() {
    let mut easier = 0;
    for difficulty in Difficulty::ALL {
        let mut total = 0;
        for seed in [0, 1, u64::MAX] {
            let (level, game) = SnailGame::read_level(&generate(seed, difficulty)).unwrap();
            let Verdict::Solved { moves, optimal: true } = solve_and_replay(&game) else {
                panic!("{level:?}")
            };
            assert_eq!(level.par(), Some(moves.len()));
            assert!(difficulty.number() == 1 || SnailGame::write_moves(&moves).contains('('));
            total += moves.len();
        }
        assert!(total > std::mem::replace(&mut easier, total));
    }
}

#[test]
fn a_seed_always_gives_the_same_garden() {
    let prints = Difficulty::ALL.map(|difficulty| {
        let text = generate(0, difficulty);
        text[text.find("par").unwrap()..].trim().replace('\n', " ")
    });
    assert_eq!(
        prints,
        [
            "par: 5 o.o ..+ o..",
            "par: 6 +o.x. ....x .oox. ..... ..oo. ..x.. .xxoo .xx.. ...xo",
            "par: 10 o..o. xx..x .x..x xo.ox .o..o ..xx. x..x. xxo.o x.+.x",
            "par: 11 x.xoo x...x .x..x xoo+x xoox. ooxxx ooxx.",
            "par: 14 +xxo..ox.x o.o.xxo..o xxoooooxx. xxxxoooox. .x.xxxxo.o",
        ]
    );
}
