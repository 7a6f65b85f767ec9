//! Repeated groups in walks and in answers.

use crate::common::seeded;
use proptest::prelude::*;
use quadrille::puzzles::PuzzleState;
use quadrille::puzzles::answer::{Judgement, judge};
use quadrille::puzzles::snail::{Snail, SnailGame, WALK_LIMIT, WalkError, read_walk, spell};
use quadrille::render::snail::wrap_walk;

/// A text, and the letters that it stands for.
fn nested_walks() -> impl Strategy<Value = (String, String)> {
    "[UDLR]".prop_map(|letter| (letter.clone(), letter)).prop_recursive(4, 30, 4, |inner| {
        (prop::collection::vec(inner, 0..4), 1..12usize).prop_map(|(parts, count)| {
            let (text, letters): (String, String) = parts.into_iter().unzip();
            (format!("({text}){count}"), letters.repeat(count))
        })
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_group_reads_as_its_letters((text, letters) in nested_walks()) {
        prop_assert_eq!(spell(&read_walk(&text, letters.len()).unwrap()), &*letters);
        prop_assert!(letters.is_empty() || read_walk(&text, letters.len() - 1).is_err());
    }
}

#[test]
fn errors_in_groups_point_at_their_character() {
    for (walk, error) in [
        ("R(U(L)2", WalkError::Unclosed { position: 2 }),
        ("(U)2)", WalkError::Unopened { position: 5 }),
        ("R(2U)", WalkError::WrongCharacter { position: 3 }),
        ("(RU)0", WalkError::WrongCharacter { position: 5 }),
        ("((RU)9999)99999999999", WalkError::TooLong { position: 11, limit: WALK_LIMIT }),
    ] {
        assert_eq!(read_walk(walk, WALK_LIMIT), Err(error), "{walk}");
    }
    let message = SnailGame::parse("title: t\nR(U\nL").unwrap_err().to_string();
    assert!(message.starts_with("line 2: The group that opens at position 2"), "{message}");
}

#[test]
fn deep_nesting_and_huge_counts_of_nothing_are_cheap() {
    let depth = 500_000;
    let read = |body: &str, end: &str| {
        read_walk(&["(".repeat(depth), body.into(), end.repeat(depth)].concat(), 9999)
    };
    assert_eq!(read("U9999", ")1").map(|steps| steps.len()), Ok(9999));
    assert_eq!(read("", ")4000000000"), Ok(Vec::new()));
    assert!(matches!(read("U", ")2"), Err(WalkError::TooLong { .. })));
}

#[test]
fn a_group_may_span_lines_and_a_title_may_look_like_a_garden() {
    assert_eq!(spell(Snail::parse("(R\nU)2").unwrap().walk().steps()), "RURU");
    assert_eq!(SnailGame::read_level("Loop\nRULD").unwrap().0.get("title"), Some("Loop"));
}

#[test]
fn brackets_in_an_answer_are_a_group_only_before_a_count() {
    let check = |answer| judge(SnailGame::parse("(RU)2").unwrap(), answer);
    for answer in ["(RU)2", "Answer: (r, u)2.", "(R, U), (R, U)", "(RURU", "1) R\n2) U\n3) (RU)"] {
        assert_eq!(check(answer), Ok(Judgement::Right { length: 4 }), "{answer}");
    }
    assert!(check("(RU)0").unwrap_err().to_string().contains("position 5"));
    assert!(matches!(check("(UR)0"), Ok(Judgement::Wrong(fault)) if fault.number == 1));
}

#[test]
fn a_count_stays_on_the_line_of_its_letter() {
    assert_eq!(wrap_walk("R4U9L12", 3, 3), "R4\nU9\nL12");
    assert_eq!(wrap_walk("R4(UL)12D", 6, 2), "R4(U\nL)12D");
    assert_eq!(wrap_walk("R4U9L12D3R7", 5, 2), "R4U9\nL12..");
}
