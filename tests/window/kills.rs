//! The game is killed at random moments, and must resume a position that was really played.

use crate::common::desktop::Desktop;
use crate::common::rounds;
use quadrille::puzzles::gymnasts::{Corridor, Move};
use quadrille::puzzles::{PuzzleState, SeededRng};
use quadrille::store::save;
use std::time::{Duration, Instant};

fn saved_moves(desktop: &Desktop) -> Vec<Move> {
    let text = std::fs::read_to_string(desktop.saved("gymnasts")).ok();
    text.map_or(Vec::new(), |text| save::read::<Corridor>(&text).unwrap().history.played().to_vec())
}

#[test]
fn a_kill_loses_at_most_the_last_second() {
    let (desktop, mut rng) = (Desktop::new(640, 480), SeededRng::new(4));
    let (mut kept, mut oldest_lost, kills) =
        (Vec::<Move>::new(), Duration::ZERO, rounds("QUADRILLE_KILLS", 8));
    for _ in 0..kills {
        let game = desktop.play("");
        let mut corridor = Corridor::parse("4").unwrap();
        kept.iter().for_each(|&mv| corridor.make(mv).unwrap());
        // The panel's line, with the count of moves at its right end.
        let count = kept.len().to_string();
        desktop.find_text("Moves");
        assert!(desktop.screen().text(&count).is_some(), "the window does not show move {count}");
        let (mut played, mut times) = (kept.clone(), Vec::new());
        let end = Instant::now() + Duration::from_millis(rng.within(20..=1400) as u64);
        while Instant::now() < end {
            let goes_on = |&mv: &Move| {
                Some(corridor.clone()).is_some_and(|mut next| next.make(mv).is_ok() && !next.is_solved())
            };
            let mv = *rng.pick(&corridor.legal_moves().filter(goes_on).collect::<Vec<_>>()).unwrap();
            desktop.xdotool(&format!("type --delay 1 {}{}", mv.from, mv.to));
            corridor.make(mv).unwrap();
            played.push(mv);
            times.push(Instant::now());
            std::thread::sleep(Duration::from_millis(rng.below(60) as u64));
        }
        let killed_at = Instant::now();
        drop(game);
        let saved = saved_moves(&desktop);
        assert!(played.starts_with(&saved) && saved.len() >= kept.len(), "a position that was never played");
        oldest_lost = oldest_lost
            .max(times.get(saved.len() - kept.len()).map_or(Duration::ZERO, |&lost| killed_at - lost));
        kept = saved;
    }
    println!(
        "{kills} kills, {} moves kept; the oldest lost move was made {oldest_lost:?} before its kill",
        kept.len()
    );
    assert!(oldest_lost < Duration::from_secs(1) && !kept.is_empty());
}
