//! Every built-in level is solved and replayed.

mod common;

use common::solve_and_replay;
use quadrille::game::LevelId;
use quadrille::native::Disk;
use quadrille::puzzles::{PuzzleKind, PuzzleState, Verdict};
use quadrille::store::levels;
use quadrille::with_puzzle;
use std::collections::BTreeSet;

/// Returns how many levels have a proven par.
fn verify<P: PuzzleState>() -> usize {
    let mut ids = BTreeSet::new();
    let mut proven = 0;
    for source in levels::campaign(P::KIND).iter().flat_map(|chapter| &chapter.levels) {
        let name = source.name();
        let (level, start) = P::read_level(&source.text(&Disk).unwrap()).unwrap();
        assert!(ids.insert(LevelId::of::<P>(&level)), "{name} is there twice");
        assert!(level.get("title").is_some(), "{name} has no title");
        assert!(
            level.headers().iter().all(|header| !header.key.contains('.')),
            "{name}: translate in locales/"
        );
        if start.require_goal().is_ok() {
            let Verdict::Solved { moves, optimal } = solve_and_replay(&start) else {
                panic!("{name} is not solved")
            };
            assert!(
                !moves.is_empty() && level.par().is_none_or(|par| optimal && par == moves.len()),
                "{name}: {} moves",
                moves.len()
            );
            proven += usize::from(level.par().is_some());
        }
    }
    proven
}

#[test]
fn every_level_is_solvable_in_its_par() {
    for kind in PuzzleKind::ALL {
        let least = if kind == PuzzleKind::Robot { 60 } else { 20 };
        assert!(with_puzzle!(kind, P => verify::<P>()) >= least, "{kind:?}");
    }
}

#[test]
fn each_first_screen_is_the_assignment() {
    use quadrille::puzzles::knight::{COLUMNS, ROWS, TurtleTour};
    use quadrille::puzzles::{gymnasts::Corridor, robot::Warehouse, snail::Snail};
    assert_eq!(Corridor::parse(levels::default_level(PuzzleKind::Gymnasts)), Ok(Corridor::facing(4, 4)));
    assert!(levels::default_level(PuzzleKind::Robot).chars().all(|c| "x+k.\n".contains(c)));
    assert!(Warehouse::parse(levels::default_level(PuzzleKind::Robot)).unwrap().require_goal().is_err());
    assert_eq!(
        TurtleTour::parse(levels::default_level(PuzzleKind::Knight)),
        TurtleTour::parse(&format!("{ROWS}x{COLUMNS}"))
    );
    assert!(Snail::parse(levels::default_level(PuzzleKind::Snail)).unwrap().walk().steps().is_empty());
}
