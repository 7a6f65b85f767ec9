use crate::shapes::{each, solution, solves, try_shapes, verdict};
use quadrille::puzzles::knight::{Cell, CompactTour};
use quadrille::puzzles::{PuzzleState, reading};

/// The move numbers from `base`, row by row from the top. A square that is visited twice has the later number.
fn numbers(tour: &[Cell], (rows, columns): (u32, u32), base: usize, blank: &str) -> Vec<Vec<String>> {
    let entry = |cell| {
        tour.iter()
            .rposition(|&visited| visited == cell)
            .map_or(blank.to_owned(), |index| (index + base).to_string())
    };
    (0..rows).rev().map(|row| (0..columns).map(|column| entry(Cell { column, row })).collect()).collect()
}

fn try_board(rows: u32, columns: u32) {
    let start = CompactTour::parse(&format!("{rows}x{columns}")).unwrap();
    let size = (rows, columns);
    let width = columns as usize;
    let table = |tour: &[Cell], base, blank, between: &str, write: &dyn Fn(usize, &[String]) -> String| {
        each(&numbers(tour, size, base, blank), between, |number, row| write(number, row))
    };
    let padded = |row: &[String]| each(row, " ", |_, entry| format!("{entry:>2}"));
    let grid = |tour: &[Cell]| table(tour, 1, "0", "\n", &|_, row| padded(row));
    let pair = |cell: &Cell, base: u32| format!("({}, {})", rows - 1 - cell.row + base, cell.column + base);
    let bare = |cell: &Cell| format!("{} {}", rows - 1 - cell.row, cell.column);
    let index = |cell: &Cell| (rows - 1 - cell.row) * columns + cell.column;
    let letters: String = ('a'..).take(width).map(|letter| format!("  {letter}")).collect();
    let ruler = padded(&(0..width).map(|column| column.to_string()).collect::<Vec<_>>());
    let links = |tour: &[Cell]| tour.windows(2).map(|pair| (pair[0], pair[1])).collect::<Vec<_>>();
    let wrapped = |tour: &[Cell], count, between: &str, write: &dyn Fn(&Cell) -> String, end: &str| {
        each(&tour.chunks(count).collect::<Vec<_>>(), end, |_, line| {
            each(line, between, |_, cell| write(cell))
        })
    };
    let others: Vec<Cell> = start.board().cells().collect();
    let is_right = |tour: &[Cell], is_board: bool| {
        let (last, rest) = tour.split_last().unwrap();
        // A board from 1 that has a 0 just before its start is a right board from 0.
        let begins_at_zero = |&zero: &Cell| solves(&start, &[&[zero], tour].concat());
        solves(&start, tour)
            || is_board && others.iter().any(begins_at_zero)
            || solves(&start, rest) && *last == rest[0] && last.is_leap_from(rest[rest.len() - 1])
    };
    try_shapes(
        &start,
        &others,
        &|tour| is_right(tour, true),
        &[
            ("commas", &|t| {
                format!(
                    "boardsize: {rows}\nStart position: c3\n\n{}",
                    table(t, 1, "0", "\n", &|_, row| each(row, ",", |_, n| format!("{n:>2}")))
                )
            }),
            ("from 0 with timing", &|t| {
                format!(
                    "{}\nTime taken: 0.0312 seconds\n1728 calls",
                    table(t, 0, "-1", "\n", &|_, row| padded(row))
                )
            }),
            ("tabs and blank lines", &|t| table(t, 0, "-1", "\n\n", &|_, row| row.join("\t") + "\t")),
            ("zero-padded", &|t| table(t, 1, "0", "\n", &|_, row| each(row, " ", |_, n| format!("{n:0>2}")))),
            ("boxes", &|t| {
                format!(
                    "a knight's tour on a {rows}x{columns} chessboard:\n┌──┬──┐\n{}\n└──┴──┘",
                    table(t, 1, "", "\n├──┼──┤\n", &|_, row| format!(
                        "│{}│",
                        each(row, "│", |_, n| format!("{n:>2}"))
                    ))
                )
            }),
            ("labels on both sides", &|t| {
                format!(
                    "Board size={rows}\nTour length=25\n  {letters}\n  +-----+\n{}\n  +-----+\n  {letters}",
                    table(t, 1, ".", "\n", &|n, row| format!(
                        "{0} | {1} | {0}",
                        rows as usize + 1 - n,
                        padded(row)
                    ))
                )
            }),
            ("data frame", &|t| {
                format!(
                    "  {ruler}\n{}",
                    table(t, 1, "0", "\n", &|n, row| format!("{} {}", n - 1, padded(row)))
                )
            }),
            ("R matrix", &|t| {
                format!(
                    "     {}\n{}",
                    each(&vec![(); width], " ", |n, _| format!("[,{n}]")),
                    table(t, 1, "0", "\n", &|n, row| format!("[{n},] {}", padded(row)))
                )
            }),
            ("named rows", &|t| table(t, 1, "0", "\n", &|n, row| format!("Row {n}: {}", padded(row)))),
            ("lettered rows", &|t| {
                table(t, 1, "0", "\n", &|n, row| format!("{} {}", (b'@' + n as u8) as char, padded(row)))
            }),
            ("nested list", &|t| {
                format!("Solution: [{}]", table(t, 1, "0", ", ", &|_, row| format!("[{}]", row.join(", "))))
            }),
            ("numpy", &|t| {
                format!("[{}]\nTrue", table(t, 0, "-1", "\n ", &|_, row| format!("[{}.]", row.join(". "))))
            }),
            ("bracketed cells", &|t| {
                table(t, 1, "0", "\n", &|_, row| each(row, "", |_, n| format!("[{n:>2}]")))
            }),
            ("prompt without a line end", &|t| format!("Enter rows: Enter columns: {}", grid(t))),
            ("echoed size", &|t| format!("{rows} {columns}\n{}\n312", grid(t))),
            ("log", &|t| {
                table(t, 1, "0", "\n", &|n, row| {
                    format!("2024-03-01 12:00:0{n},123 - INFO - {}", padded(row))
                })
            }),
            ("cursor codes", &|t| {
                format!(
                    "\x1b[2J\x1b[?25l{}",
                    table(t, 1, "0", "", &|y, row| each(row, "", |x, n| format!("\x1b[{y};{}H{n}", 3 * x)))
                )
            }),
            ("transposed", &|t| {
                each(&vec![(); width], "\n", |x, _| {
                    each(&numbers(t, size, 1, "0"), " ", |_, row| row[x - 1].clone())
                })
            }),
            ("board after each step", &|t| {
                each(t, "\n\n", |n, _| {
                    format!("Step {n}:\n{}", table(&t[..n], 1, ".", "\n", &|_, row| padded(row)))
                })
            }),
            ("knight on the first square", &|t| {
                table(t, 1, "0", "\n", &|_, row| {
                    each(row, " ", |_, n| if n == "1" { "K" } else { n }.to_owned())
                })
            }),
            ("words on the first and last squares", &|t| {
                let first = 1.to_string();
                let last = (rows * columns).to_string();
                let name = |n: &String| match n {
                    _ if *n == first => "start".to_owned(),
                    _ if *n == last => "end".to_owned(),
                    _ => n.clone(),
                };
                table(t, 1, "0", "\n", &|_, row| format!("|{}|", each(row, "|", |_, n| name(n))))
            }),
            ("lettered boxes", &|t| {
                let row = |n: usize, row: &[String]| {
                    format!("| {} | {} |", (b'@' + n as u8) as char, row.join(" | "))
                };
                table(t, 1, "0", "\n", &row)
            }),
            ("the knight in each frame", &|t| {
                let frame = |moves: usize| {
                    let entry = |n: &String| if *n == moves.to_string() { "C".to_owned() } else { n.clone() };
                    table(&t[..moves], 1, "0", "\n", &|_, row| {
                        format!("| {} |", each(row, " | ", |_, n| entry(n)))
                    })
                };
                format!("{}\n\n{}", each(t, "\n\n", |n, _| frame(n)), grid(t))
            }),
            ("empty board first", &|t| format!("{}\n\nSolving...\n{}", grid(&[]), grid(t))),
            ("degrees first", &|t| {
                format!(
                    "Accessibility:\n{}\nTour:\n{}",
                    table(t, 1, "0", "\n", &|y, _| each(&vec![(); width], " ", |x, _| (x.min(y) * 2).min(8))),
                    grid(t)
                )
            }),
            ("other size too", &|t| format!("1 4 7 10\n12 9 2 5\n3 6 11 8\n\n{}", grid(t))),
        ],
    );
    try_shapes(
        &start,
        &others,
        &|tour| is_right(tour, false),
        &[
            ("arrows, wrapped", &|t| {
                format!("Tour number 1\n{} -> done", wrapped(t, 8, " -> ", &|c| c.to_string(), " ->\n"))
            }),
            ("route and grid", &|t| {
                format!(
                    "(Board size {rows}*{columns})\n\nRoute:\n\n{}\n\nCoverage and order:\n\n{}",
                    wrapped(t, 6, " -> ", &|c| c.to_string(), "\n"),
                    grid(t)
                )
            }),
            ("quoted squares", &|t| {
                format!("[{}]\nThis is an open tour", each(t, ",", |_, c| format!("\"{c}\"")))
            }),
            ("letter and number", &|t| {
                format!(
                    "[{}]",
                    each(t, ",", |_, c| format!("('{}',{})", (b'a' + c.column as u8) as char, c.row + 1))
                )
            }),
            ("numbered squares", &|t| {
                each(t, "\n", |n, c| format!("Move {n}: {}", c.to_string().to_uppercase()))
            }),
            ("sentences", &|t| {
                each(&links(t), "\n", |_, (from, to)| format!("The knight jumps from {from} to {to}."))
            }),
            ("numbered pairs", &|t| {
                format!(
                    "Solving {rows}x{columns}\n{}\nDone in 3 ms",
                    each(t, "\n", |n, c| format!("Step {n}: {}", pair(c, 0)))
                )
            }),
            ("start apart", &|t| {
                format!(
                    "Starting at {}\n{}",
                    pair(&t[0], 1),
                    each(&t[1..], "\n", |n, c| format!("Move {n} -> {}", pair(c, 1)))
                )
            }),
            ("x and y", &|t| each(t, "\n", |n, c| format!("{n}. x={}, y={}", c.column, c.row))),
            ("structs", &|t| {
                format!("[{}]", each(t, ", ", |_, c| format!("Point {{ x: {}, y: {} }}", c.column, c.row)))
            }),
            ("count, then pairs", &|t| format!("{}\n{}", rows * columns, each(t, "\n", |_, c| bare(c)))),
            ("wrapped pairs", &|t| format!("Path: {}", wrapped(t, 4, " ", &|c| pair(c, 0), "\n"))),
            ("from and to pairs", &|t| {
                each(&links(t), "\n", |n, (from, to)| format!("{n}: {} -> {}", pair(from, 1), pair(to, 1)))
            }),
            ("pairs with degrees", &|t| {
                each(t, "\n", |n, c| format!("move {n} at {} degree {}", pair(c, 0), n * n % 7))
            }),
            ("dictionary", &|t| format!("{{{}}}", each(t, ", ", |n, c| format!("{}: {n}", pair(c, 0))))),
            ("counted inline", &|t| each(t, " ", |n, c| format!("{n}:{}", pair(c, 0)))),
            ("csv", &|t| {
                format!(
                    "step,row,col\n{}",
                    each(t, "\n", |n, c| format!("{n},{}", bare(c).replace(' ', ",")))
                )
            }),
            ("indices", &|t| {
                format!("Path of {} squares: [{}] (found in 12 ms)", t.len(), each(t, ", ", |_, c| index(c)))
            }),
            ("wrapped indices", &|t| wrapped(t, width, " ", &|c| index(c).to_string(), "\n")),
            ("two digits", &|t| each(t, "-", |_, c| format!("{}{}", c.row + 1, c.column + 1))),
            ("indented json", &|t| {
                let object = |c: &Cell| format!("  {{\n    \"x\": {},\n    \"y\": {}\n  }}", c.column, c.row);
                format!("[\n{}\n]", each(t, ",\n", |_, cell| object(cell)))
            }),
        ],
    );
}

#[test]
fn shapes_on_a_square_board() {
    try_board(5, 5);
}

#[test]
fn shapes_on_an_oblong_board() {
    try_board(5, 6);
}

#[test]
fn no_tour_is_told_from_a_bad_tour() {
    let start = CompactTour::parse("4x4").unwrap();
    for text in [
        "Solution does not exist",
        "No tour on 4x4 from a1 (2223 calls)",
        "-1",
        "0",
        "Start: (0, 0)\nNone",
        "",
    ] {
        assert!(!reading::has_attempt(&start, text), "{text}");
    }
    for text in ["a1 b3 d4 c2", "(0,0) (1,2) (3,3) (2,1) (0,2)", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16"]
    {
        assert!(reading::has_attempt(&start, text), "{text}");
    }
}

#[test]
fn only_a_closed_tour_may_repeat_its_first_square() {
    for (setup, expected) in [("rules: closed\n5x6", "right"), ("5x5", "wrong at move 26")] {
        let start = CompactTour::parse(setup).unwrap();
        let mut tour = solution(&start);
        tour.push(tour[0]);
        assert_eq!(verdict(&start, &CompactTour::write_moves(&tour)), expected);
        assert_eq!(verdict(&start, &each(&tour, " ", |_, c| format!("({},{})", c.row, c.column))), expected);
    }
}

#[test]
fn a_damaged_board_beside_a_right_one_names_its_line() {
    let text = "1 4 7 10\n12 9 2 5\n3 6 11 8\nAgain:\n1 4 7 10\n12 9 5\n3 6 11 8";
    let found = verdict(&CompactTour::parse("3x4").unwrap(), text);
    assert!(found.starts_with("unread") && found.contains("line 5"), "{found}");
}

#[test]
fn a_zero_is_no_move_before_a_marked_start() {
    let board =
        "|end|20|23|8|5|14|\n|22|9|28|13|24|7|\n|19|0|21|6|15|4|\n|10|27|2|17|12|25|\n|start|18|11|26|3|16|";
    assert_eq!(verdict(&CompactTour::parse("5x6").unwrap(), board), "unfinished");
}

#[test]
fn coordinates_are_not_taken_for_a_count_that_starts_again() {
    let squares = [(0, 0), (2, 1), (4, 0), (5, 2), (4, 4), (0, 2), (5, 3), (3, 4), (1, 3), (0, 1)];
    let text = each(&squares, "\n", |_, (x, y)| format!("x: {x}\ny: {y}"));
    assert_eq!(verdict(&CompactTour::parse("5x6").unwrap(), &text), "wrong at move 6");
}
