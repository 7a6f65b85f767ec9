//! The game is killed at random moments, and must resume a position that was really played.

use crate::common::desktop::{Desktop, eventually};
use crate::common::rounds;
use quadrille::gfx::{Font, Pt};
use quadrille::puzzles::answer;
use quadrille::puzzles::gymnasts::{Corridor, Move};
use quadrille::puzzles::{PuzzleState, SeededRng};
use quadrille::store::save;

/// Where the panel's figures end, at 640x480.
const FIGURES_END: i32 = 633;

fn saved_moves(desktop: &Desktop) -> Vec<Move> {
    let text = std::fs::read_to_string(desktop.saved("gymnasts")).ok();
    text.map_or(Vec::new(), |text| save::read::<Corridor>(&text).unwrap().history.played().to_vec())
}

/// Whether the panel's line "Moves" ends in just this number. The space rules out a longer one.
fn shows_moves(desktop: &Desktop, count: usize) -> bool {
    let text = format!(" {count}");
    let label = desktop.find_text("Moves");
    let is_beside = |corner: Pt| {
        corner.x > label.x
            && corner.x + Font::Normal.measure(&text) == FIGURES_END
            && corner.y + Font::Normal.height() / 2 == label.y
    };
    desktop.screen().text_where(&text, is_beside).is_some()
}

#[test]
fn a_kill_leaves_a_played_position_and_all_that_had_reached_the_disk() {
    let desktop = Desktop::new(800, 600);
    let mut rng = SeededRng::new(4);
    let mut kept = Vec::<Move>::new();
    for _ in 0..rounds("QUADRILLE_KILLS", 8) {
        let game = desktop.play("play gymnasts");
        assert!(
            shows_moves(&desktop, kept.len()) && !shows_moves(&desktop, kept.len() + 1),
            "{kept:?} was not resumed"
        );
        let mut corridor = answer::after(&Corridor::parse("4").unwrap(), &kept);
        let mut played = kept;
        let mut play_some = |played: &mut Vec<Move>| {
            for _ in 0..rng.within(1..=15) {
                let goes_on = |&mv: &Move| !answer::after(&corridor, &[mv]).is_solved();
                let mv = *rng.pick(&corridor.legal_moves().filter(goes_on).collect::<Vec<_>>()).unwrap();
                desktop.xdotool(&format!("type --delay 1 {}{}", mv.from, mv.to));
                corridor.make(mv).unwrap();
                played.push(mv);
            }
        };
        play_some(&mut played);
        let stored =
            eventually("the moves to be saved", || (saved_moves(&desktop) == played).then_some(played.len()));
        play_some(&mut played);
        drop(game);
        kept = saved_moves(&desktop);
        assert!(played.starts_with(&kept) && kept.len() >= stored, "{kept:?} is not a start of {played:?}");
    }
}
