//! What a search can tell when nobody has asked for it.

mod common;

use quadrille::game::Depth;
use quadrille::native::Disk;
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::knight::TurtleTour;
use quadrille::puzzles::robot::Warehouse;
use quadrille::puzzles::snail::SnailGame;
use quadrille::puzzles::{PuzzleState, SeededRng, SolveControl, Verdict};
use quadrille::store::levels;

fn solve<P: PuzzleState>(position: &P, depth: Depth) -> Verdict<P::Move> {
    position.solve(&depth.control(&SolveControl::default()))
}

/// Plays each level as a pupil might: in part well, and in part at random among `moves`. A brief search
/// must tell all that a full one does, but for so many proofs of the fewest moves in a thousand.
fn play_built_in_levels<P: PuzzleState>(missed_permille: usize, moves: impl Fn(&P) -> Vec<P::Move>) {
    let mut rng = SeededRng::new(1);
    let mut positions = 0;
    let mut unproven = Vec::new();
    for source in levels::campaign(P::KIND).iter().flat_map(|chapter| &chapter.levels) {
        let start = P::parse(&source.text(&Disk).unwrap()).unwrap();
        for _ in (0..common::rounds("QUADRILLE_PLAYS", 2)).filter(|_| start.is_challenge()) {
            let mut position = start.clone();
            let mut played = Vec::new();
            for _ in 0..5 {
                let verdict = solve(&position, Depth::Brief);
                let place = || format!("{} after {:?}", source.name(), P::write_moves(&played));
                assert!(!matches!(verdict, Verdict::Unknown(_)), "{}", place());
                if matches!(verdict, Verdict::Solved { optimal: false, .. })
                    && matches!(solve(&position, Depth::Proof), Verdict::Solved { optimal: true, .. })
                {
                    assert!(!played.is_empty(), "{}", place());
                    unproven.push(place());
                }
                positions += 1;
                let Verdict::Solved { moves: finish, .. } = verdict else { break };
                for &mv in &finish[..rng.below(finish.len() / 2 + 1)] {
                    played.extend(position.play(mv).ok().map(|_| mv));
                }
                for _ in 0..=rng.below(3) {
                    let mut choice = moves(&position);
                    rng.shuffle(&mut choice);
                    played.extend(choice.into_iter().find(|&mv| position.play(mv).is_ok()));
                }
            }
        }
    }
    assert!(1000 * unproven.len() <= missed_permille * positions, "of {positions}: {unproven:?}");
}

#[test]
fn built_in_corridors_get_their_exact_verdict() {
    play_built_in_levels::<Corridor>(0, |corridor| corridor.legal_moves().collect());
}

#[test]
fn built_in_mazes_get_their_exact_verdict() {
    play_built_in_levels::<Warehouse>(0, |warehouse| warehouse.legal_moves().collect());
}

#[test]
fn built_in_boards_get_their_exact_verdict() {
    play_built_in_levels::<TurtleTour>(0, |tour| tour.board().cells().collect());
}

#[test]
fn built_in_walks_and_gardens_get_their_exact_verdict() {
    // A program that has gone astray can need just more than a brief search's memory.
    play_built_in_levels::<SnailGame>(1, |game| {
        game.read_moves("LRUD").chain(game.read_moves("(23)")).flatten().collect()
    });
}

#[test]
fn the_first_squares_of_built_in_boards_are_all_told() {
    use quadrille::puzzles::knight::solve::{StartVerdict, starts};
    for source in levels::campaign(TurtleTour::KIND).iter().flat_map(|chapter| &chapter.levels) {
        let tour = TurtleTour::parse(&source.text(&Disk).unwrap()).unwrap();
        let starts = starts(tour.board(), tour.must_close(), &Depth::Brief.control(&SolveControl::default()));
        assert!(!starts.contains(&StartVerdict::Unknown), "{}", source.name());
    }
}

#[test]
fn a_huge_walk_or_board_is_left_to_a_full_search() {
    let walk = SnailGame::parse("rules: trace\n(R999UL999U)1100").unwrap();
    assert!(matches!(solve(&walk, Depth::Brief), Verdict::Unknown(_)));
    assert!(matches!(solve(&walk, Depth::AnyFinish), Verdict::Solved { .. }));
    let board = format!("{}\n", ".".repeat(230)).repeat(230).replacen('.', "x", 2);
    let tour = TurtleTour::parse(&board).unwrap();
    assert!(matches!(solve(&tour, Depth::Brief), Verdict::Unknown(_)));
    assert!(matches!(solve(&tour, Depth::AnyFinish), Verdict::Solved { .. }));
}
