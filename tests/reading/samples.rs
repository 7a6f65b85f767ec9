use crate::common::project_path;
use crate::shapes::verdict;
use quadrille::puzzles::{PuzzleKind, PuzzleState};
use quadrille::with_puzzle;

#[test]
fn each_sample_has_the_verdict_in_its_index() {
    let read = |name: &str| std::fs::read_to_string(project_path("tests/cases/answers").join(name));
    for line in read("index.tsv").unwrap().lines().skip(1) {
        let [file, puzzle, setup, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let setup = match setup.strip_suffix(" --closed") {
            Some(board) => format!("rules: closed\n{board}"),
            None => read(setup).unwrap_or(setup.to_owned()),
        };
        let kind = PuzzleKind::from_id(puzzle).unwrap();
        let text = read(file).unwrap();
        let found = with_puzzle!(kind, P => verdict(&P::parse(&setup).unwrap(), &text));
        assert!(
            found == expected || ["wrong", "unread"].contains(&expected) && found.starts_with(expected),
            "{file}: {found}"
        );
    }
}
