//! The console game, to the letter.

use crate::run;

fn dialogue(line: &str, input: &str) -> String {
    let ran = run(line, input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    let (instructions, rest) = ran.out.split_once("\n\n").unwrap();
    assert!(instructions.contains("--lang en"));
    rest.to_owned()
}

const FROM: &str = "Melyik mezővel lépsz? (0-8)\n";
const TO: &str = "Melyik mezőre lépsz? (0-8)\n";

fn board(moves: usize, fields: &str) -> String {
    format!("Lépésszám: {moves}\n------------------\n{fields}\n------------------\n")
}

#[test]
fn the_assignments_dialogue_is_exact() {
    let start = board(0, "|H|H|H|H| |S|S|S|S|");
    let first = board(1, "|H|H|H|H|S| |S|S|S|");
    let second = board(2, "|H|H|H| |S|H|S|S|S|");
    let expected =
        format!("{start}{FROM}{TO}Érvénytelen lépés!\n{FROM}{TO}{first}{FROM}a3\n{TO}a5\n{second}{FROM}");
    assert_eq!(dialogue("console", "0\n12\n5\n4\na\n-1\n"), expected);
    assert_eq!(dialogue("console", " 0 \r\n12\r\n5\r\n\t4\r\nA\r\n"), expected);
}

#[test]
fn both_fields_are_read_before_either_is_checked() {
    for pair in ["four\n4", "4\n3", "3\na", "\n4", "-2\n4", "99999999999999999999\n4"] {
        assert!(
            dialogue("console", &format!("{pair}\n3\n-1\n5\n"))
                .ends_with(&format!("-\n{FROM}{TO}Érvénytelen lépés!\n{FROM}{TO}")),
            "{pair}"
        );
    }
}

#[test]
fn auto_finishes_in_the_fewest_moves() {
    assert!(
        dialogue("console", &"a\n".repeat(30))
            .ends_with(&(board(24, "|S|S|S|S| |H|H|H|H|") + "Gratulálok, vége a játéknak!\n"))
    );
    assert!(
        dialogue("console 1x2 --lang en", &"a\n".repeat(9))
            .ends_with("Moves: 5\n--------\n|S|S| |H|\n--------\nCongratulations, the game is over!\n")
    );
}
