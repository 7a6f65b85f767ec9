//! The algorithm views step back exactly, end within a minute, and replay the solution.

use crate::common::driver::Driver;
use crate::{MAZE, playing};
use quadrille::gfx::FrameBuffer;
use quadrille::puzzles::{PuzzleKind, built_in};
use quadrille::ui::{Input, Key};

fn watching(kind: PuzzleKind, level: &str) -> Driver {
    let mut game = playing(kind, level);
    game.ctrl('t');
    game
}

/// Runs at the default speed until it stops by itself.
fn run_to_the_end(kind: PuzzleKind, level: &str) -> Driver {
    let mut game = watching(kind, level);
    game.write(" ").wait(2_900);
    assert!(game.words().contains(" 2 steps/s") || game.words().contains("Next:"), "{}", game.words());
    game.rest();
    assert!(game.now <= 60_000, "{} ms: {level}", game.now);
    game
}

/// The figure under a counter's name.
fn counter(game: &mut Driver, name: &str) -> usize {
    let words = game.words();
    let (_, after) = words.split_once(name).unwrap_or_else(|| panic!("no {name:?} in: {words}"));
    after.split_whitespace().next().unwrap().parse().unwrap()
}

fn assert_replayed(game: &mut Driver) {
    assert_eq!(counter(game, "Moves played"), counter(game, "Moves in all"));
}

#[test]
fn a_step_back_restores_the_very_picture() {
    let levels = [
        (PuzzleKind::Gymnasts, "2"),
        (PuzzleKind::Robot, MAZE),
        (PuzzleKind::Robot, "+.x!\n.xxx\n"),
        (PuzzleKind::Knight, "3x4"),
        (PuzzleKind::Knight, "given: a1\n3x3"),
        (PuzzleKind::Snail, "LU2LDR3"),
    ];
    let look = |game: &mut Driver| {
        let frame = FrameBuffer::of(game.finish_jobs().app.picture());
        let board: Vec<u32> = (32..416).step_by(2).flat_map(|y| frame.row(y)[..482].to_vec()).collect();
        (game.words(), board)
    };
    for (kind, level) in levels {
        let mut game = watching(kind, level);
        // The model's text scrolls no further than it must, so it stays where a step has brought it.
        game.write("p");
        let mut seen = vec![look(&mut game)];
        while let next = look(game.arrows("R"))
            && seen.last() != Some(&next)
        {
            assert!(look(game.arrows("L")) == seen[seen.len() - 1], "{level}, step {}", seen.len());
            assert!(look(game.arrows("R")) == next, "{level}, step {} again", seen.len());
            seen.push(next);
        }
        assert!(seen.len() > 4);
        for (step, before) in seen.iter().enumerate().rev() {
            assert!(look(&mut game) == *before, "{level}, back to step {step}");
            game.arrows("L");
        }
        assert!(look(&mut game) == seen[0]);
    }
}

#[test]
fn a_held_step_back_button_repeats() {
    let mut game = watching(PuzzleKind::Gymnasts, "4");
    let back = game.arrows(&"R".repeat(10)).place_of("Step back").centre();
    game.send(Input::Click(back)).wait(530).send(Input::Release).wait(1000);
    assert_eq!(counter(&mut game, "Positions examined"), 6);
}

#[test]
fn a_playground_is_not_searched() {
    watching(PuzzleKind::Robot, built_in::default_level(PuzzleKind::Robot))
        .sees("nothing to solve")
        .place_of("Restart");
}

#[test]

fn every_built_in_level_ends_within_a_minute() {
    for kind in PuzzleKind::ALL {
        let levels = built_in::chapters(kind).flat_map(|chapter| chapter.levels);
        // A garden has no algorithm view.
        for level in levels.filter(|level| !level.text.contains("rules: program")) {
            if !watching(kind, level.text).words().contains("nothing to solve") {
                assert_replayed(&mut run_to_the_end(kind, level.text));
            }
        }
    }
}

#[test]
fn a_search_that_is_too_long_says_so_and_gives_way_to_the_solver() {
    let mut game = run_to_the_end(PuzzleKind::Gymnasts, "14");
    game.sees("The search was stopped before").sees("The solver's solution");
    assert_eq!(counter(&mut game, "Moves played"), 14 * 14 + 14 + 14);
}

#[test]
fn warnsdorffs_tour_is_replayed_when_the_plain_search_is_stopped() {
    let mut game = run_to_the_end(PuzzleKind::Knight, "10x10");
    game.sees("Plain order: stopped with no tour yet").sees("Warnsdorff: has found").sees("The solution");
    assert_eq!(counter(&mut game, "Moves played"), 100);
}

#[test]
fn a_chosen_speed_is_steady_until_the_view_starts_again() {
    let mut game = watching(PuzzleKind::Gymnasts, "4");
    game.arrows("U").write(" ").wait(20_100);
    assert_eq!(counter(&mut game, "Positions examined"), 61);
    game.key(Key::Home).write(" ").wait(20_100).sees("The goal is in layer 24");
}

#[test]
fn the_views_have_coordinates_and_a_legend() {
    let views = [
        (PuzzleKind::Gymnasts, "4", ["7", "new: joins the queue"]),
        (PuzzleKind::Robot, MAZE, ["8", "layer of the first visit"]),
        (PuzzleKind::Knight, "5x7", ["g", "onward moves from there"]),
        (PuzzleKind::Snail, "LU2LDR3", ["-2", "first arrival"]),
    ];
    for (kind, level, texts) in views {
        let mut game = watching(kind, level);
        texts.into_iter().for_each(|text| _ = game.place_of(text));
    }
}
