//! Hints, solving, going back and stars.

use crate::{MAZE, playing};
use quadrille::game::records::stars;
use quadrille::gfx::Target;
use quadrille::puzzles::PuzzleKind;
use quadrille::ui::Key;

const LEVELS: [(PuzzleKind, &str, usize); 4] = [
    (PuzzleKind::Gymnasts, "2", 8),
    (PuzzleKind::Robot, MAZE, 4),
    (PuzzleKind::Knight, "3x4", 12),
    (PuzzleKind::Snail, "title: t\nLU2LDR3", 4),
];

#[test]
fn solve_finishes_every_puzzle_and_counts_as_hints() {
    for (kind, level, length) in LEVELS {
        let mut game = playing(kind, level);
        game.sees(&format!("in {length} moves"))
            .press("Coach")
            .wait(500)
            .press("Solve")
            .sees(&format!("Solved in {length} moves!"))
            .sees(&format!("Hints used {length} "));
    }
}

#[test]
fn a_hint_shows_a_move_without_making_it_and_undo_does_not_erase_it() {
    for (kind, level, _) in LEVELS {
        let mut game = playing(kind, level);
        game.press("Coach")
            .wait(500)
            .press("Hint")
            .sees("Hint: ")
            .rest()
            .press("Hint")
            .has_played("", 0)
            .ctrl('z')
            .ctrl('y')
            .sees("Hints used 1 ");
    }
}

#[test]
fn solve_is_interrupted_and_undone() {
    let mut game = playing(PuzzleKind::Gymnasts, "4");
    game.ctrl('g').until("at move 3", |game| game.moves().1 == 3).key(Key::Escape).rest();
    assert_eq!(game.moves().1, 3);
    assert_eq!(game.ctrl('z').moves().1, 2);
}

#[test]
fn going_back_finds_the_last_position_that_could_be_won() {
    let mut game = playing(PuzzleKind::Snail, "title: t\nRURDLD");
    game.arrows("RD")
        .key(Key::Enter)
        .arrows("RUR")
        .sees("no longer possible")
        .press("Go back")
        .sees("Went back 2 moves")
        .has_played("RUR", 1);
}

#[test]
fn an_exercise_has_no_hints_solving_or_algorithm_view() {
    let mut game = playing(PuzzleKind::Gymnasts, "coach: off\n4");
    for letter in ['h', 'g', 't', 'b'] {
        game.ctrl(letter).rest().sees("This level is an exercise").has_played("", 0);
    }
    assert!(!game.write("a").rest().has_played("", 0).words().contains("Can still"));
}

#[test]
fn the_coach_line_is_switched_off_but_hints_stay() {
    let mut game = playing(PuzzleKind::Gymnasts, "4");
    let coach = game.key(Key::Escape).press("Settings").wait(500).place_of("Coach").centre();
    let is_beside =
        |target: &&Target| target.name == "Off" && (target.whole.y..target.whole.bottom()).contains(&coach.y);
    let off = game.app.picture().targets().iter().find(is_beside).unwrap().whole;
    game.click(off.centre()).key(Key::Escape).sees("The coach is off").ctrl('h').sees("Hint: step");
}

#[test]
fn stars_are_given_against_par() {
    assert_eq!([24, 25, 36, 37].map(|moves| stars(moves, 24)), [3, 2, 2, 1]);
}

#[test]
fn enter_after_a_win_opens_the_next_level() {
    let mut game = playing(PuzzleKind::Robot, MAZE);
    game.ctrl('l')
        .key(Key::Enter)
        .sees("Go!")
        .ctrl('g')
        .sees("Solved in")
        .rest()
        .key(Key::Enter)
        .place_of("Zigzag");
}

#[test]
fn the_generator_has_a_button_for_every_puzzle() {
    for (kind, level, _) in LEVELS {
        let mut game = playing(kind, level);
        game.ctrl('n')
            .press("2")
            .until("in a new level", |game| game.app.save_of(kind).matches("game: new").count() == 3)
            .sees("Can still be finished");
    }
}
