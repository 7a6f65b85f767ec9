//! Answers as pupils and their programs write them, judged through the public interface.

use quadrille::{Check, Position, Puzzle};

const MAZE: &str = "rules: glide\nxxxxxxxx\nx+...k.x\nx......x\nx....o.x\nxxxxxxxx\n";

fn check(puzzle: Puzzle, setup: &str, answer: &str) -> String {
    match Position::new(puzzle, setup).unwrap().check(answer) {
        Ok(Check::Wrong { number, reason, .. }) => format!("{number}: {reason}"),
        Ok(other) => format!("{other:?}"),
        Err(error) => format!("error: {error}"),
    }
}

#[test]
fn separators_capitals_and_numbering_do_not_matter() {
    let answers: [(Puzzle, &str, usize, &[&str]); 4] = [
        (
            Puzzle::Gymnasts,
            "1",
            3,
            &[
                "0-1 2-0 1-2",
                "0 to 1, 2 to 0, 1 to 2",
                "0->1, 2→0,\t1 – 2.",
                "[(0, 1), (2, 0), (1, 2)]",
                "Solution:\r\n1. 0 1\r\n2. 2 0\r\n3) 1 2\r\n",
            ],
        ),
        (
            Puzzle::Robot,
            MAZE,
            4,
            &["RrD.", "→ r ↓ .", "R, r, D, .", "R -> r -> D -> .", "1. R\n2. r\n3. D\n4. .\n"],
        ),
        (
            Puzzle::Snail,
            "LU2LDR3",
            4,
            &["LURR", "lur2", "L, U, R, R", "←↑→→", "L → U → R → R", "Krajša pot je: LURR."],
        ),
        (
            Puzzle::Knight,
            "...\n.x.\n...",
            8,
            &[
                "A1,C2;A3\tB1 -> C3 → A2 C1 B3",
                "3 8 5\n6 x 2\n1 4 7",
                "2,7,4\n5,-1,1\n0,3,6",
                "Found one!\n  a b c\n3 3 8 5\n2 6 . 2\n1 1 4 7\nTime: 0.02 s",
                "```\n[[3. 8. 5.]\n [6. 0. 2.]\n [1. 4. 7.]]\n```",
                "My tour\nNa1 Nc2 Na3 Nb1 Nc3 Na2 Nc1 Nb3",
                "3 8 5\n6 0 2\n1 4 7",
                "+--+--+--+\n|03|08|05|\n+--+--+--+\n|06|  |02|\n|01|04|07|\n+--+--+--+",
                "[[3, 8, 5], [6, 0, 2], [1, 4, 7]]",
            ],
        ),
    ];
    for (puzzle, setup, length, spellings) in answers {
        for answer in spellings {
            assert_eq!(check(puzzle, setup, answer), format!("Right({length})"), "{answer}");
        }
    }
}

#[test]
fn the_first_wrong_move_is_named_with_its_rule() {
    let cases = [
        (Puzzle::Gymnasts, "4", "3-4 5-3 3-9", "3: There is no field 9"),
        (Puzzle::Gymnasts, "4", "2-4", "1: Nobody may jump over a member of their own team"),
        (Puzzle::Gymnasts, "4", "3-4 5", "error: move 2: '5' is not a move"),
        (Puzzle::Robot, MAZE, "RR", "2: The robot cannot move that way"),
        (Puzzle::Robot, MAZE, "R3", "1: Under glide rules"),
        (Puzzle::Robot, MAZE, "RrD", "Unfinished(3)"),
        (Puzzle::Knight, "5x7", "a1 b3 a1", "3: The knight has already visited"),
        (Puzzle::Knight, "5x7", "a1 aa2", "2: That square is not on the board"),
        (Puzzle::Knight, "3x4", "1 4 7 10\n12 9 2 5\n3 6 11 8", "Right(12)"),
        (Puzzle::Knight, "3x4", "1 4 7 10\n12 9 2 5\n3 6 11 7", "7: The number 7 stands twice"),
        (Puzzle::Knight, "3x4", "1 4 7 10\n12 9 2 5\n3 6 8 11", "8: That is not a knight's move"),
        (Puzzle::Knight, "3x4", "1 0 0 0\n0 0 2 0\n3 0 0 0", "Unfinished(3)"),
        (Puzzle::Knight, "3x4", "1 4 7\n10 12 9\n2 5 3\n6 11 8", "error: move 1: A grid of move numbers"),
        (Puzzle::Knight, "given: a3 c2\n3x4", "1 4 7 10\n12 9 2 5\n3 6 11 8", "Right(10)"),
        (Puzzle::Knight, "rules: closed\n3x4", "1 4 7 10\n12 9 2 5\n3 6 11 8", "Unfinished(12)"),
        (Puzzle::Snail, "LU2LDR3", "UR", "1: Pepe never took that step"),
        (Puzzle::Snail, "LU2LDR3", "LU2LDR3", "6: That step makes a loop"),
        (Puzzle::Snail, "LRUD", "", "Right(0)"),
        (Puzzle::Snail, "LRUD", "Krajša pot je, če se Pepe na pot ne odpravi.", "Right(0)"),
        (Puzzle::Snail, "RRU", "Pepe bo prišel v točko: (2, 1)\nKrajša pot ne obstaja.", "Right(3)"),
        (Puzzle::Snail, "RLR", "There is no shorter walk.", "2: That step makes a loop"),
        (
            Puzzle::Snail,
            "RRU",
            "Pepe bo prišel v točko: (1,2)\nKrajša pot je: RRU.",
            "1: The walk stops at (1,2)",
        ),
        (Puzzle::Knight, "5x7", "1: a1, 2: b3", "error: move 1"),
    ];
    for (puzzle, setup, answer, expected) in cases {
        let found = check(puzzle, setup, answer);
        assert!(found.starts_with(expected), "{answer}: {found}");
    }
}

#[test]
fn the_library_plays_all_moves_or_none_generates_and_counts() {
    let mut position = Position::new(Puzzle::Gymnasts, "1").unwrap();
    assert!(position.play("0-1 0-1").is_err());
    position.play("0-1 2-0 1-2").unwrap();
    assert!(position.is_solved());
    assert!(Position::new(Puzzle::Robot, &quadrille::generate(Puzzle::Robot, 1, 1).unwrap()).is_ok());
    assert!(quadrille::generate(Puzzle::Robot, 1, 6).is_err());
    assert_eq!(quadrille::count_tours("5x5", ""), Ok(1728));
}
