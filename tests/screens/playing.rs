//! Each puzzle's own input, and the history that they share.

use crate::{MAZE, playing};
use quadrille::gfx::{FrameBuffer, pt};
use quadrille::puzzles::PuzzleKind;
use quadrille::ui::{Input, Key, Viewport};

#[test]
fn clicking_the_gap_after_a_gymnast_is_optional() {
    let mut game = playing(PuzzleKind::Gymnasts, "HHHH_SSSS");
    let field = |number: i32| pt(30 + 53 * number, 240);
    game.click(field(3)).click(field(4)).has_played("3-4", 1);
    game.click(field(5)).click(field(6)).has_played("3-4 5-3 6-5", 3);
    game.click(field(5)).click(field(5)).has_played("3-4 5-3 6-5 5-6", 4);
}

#[test]
fn fields_above_nine_are_typed_with_two_digits() {
    let mut game = playing(PuzzleKind::Gymnasts, "10");
    game.write("910").write("119").has_played("9-10 11-9", 2);
    game.write("1 11").sees("Too far").has_played("9-10 11-9", 2);
}

#[test]
fn the_robot_takes_a_step_a_tick_and_is_steered_on_half_tiles() {
    let mut game = playing(PuzzleKind::Robot, MAZE);
    game.arrows("R").wait(160).arrows("D").has_played("R3", 1);
    game.wait(1000).has_played("R3D", 2).arrows("U").wait(50).write(" ").has_played("R3DU1", 3);
}

#[test]
fn a_box_dropped_in_motion_stays_and_the_robot_goes_on() {
    let mut game = playing(PuzzleKind::Robot, MAZE);
    game.arrows("R").rest().arrows("RL").wait(100).key(Key::Enter).rest().has_played("RrL2.L", 5);
}

#[test]
fn a_gliding_robot_is_neither_steered_nor_stopped() {
    let mut game = playing(PuzzleKind::Robot, &format!("rules: glide\n{MAZE}"));
    game.arrows("R").wait(100).arrows("D").write(" ").rest().has_played("RD", 2);
}

#[test]
fn undo_during_a_slide_lands_on_the_position_before_it() {
    for (rules, redoable) in [("free", "DR2"), ("glide", "DR")] {
        let mut game = playing(PuzzleKind::Robot, &format!("rules: {rules}\n{MAZE}"));
        game.arrows("D").rest().arrows("R").wait(100).ctrl('z').rest().has_played(redoable, 1);
        game.arrows("U").ctrl('z').rest();
        assert_eq!(game.moves().1, 1);
    }
}

#[test]
fn restarts_are_undone_and_redone() {
    let mut game = playing(PuzzleKind::Gymnasts, "4");
    game.write("3453").ctrl('r').has_played("", 0).write("54").ctrl('r').has_played("", 0);
    game.ctrl('z').has_played("5-4", 1).ctrl('z').ctrl('z').has_played("3-4 5-3", 2);
    game.ctrl('y').ctrl('y').has_played("5-4", 1).ctrl('y').sees("in 24 moves");
}

#[test]
fn a_held_undo_button_repeats_until_it_is_let_go() {
    let mut game = playing(PuzzleKind::Gymnasts, "4");
    let undo = game.write(&"3443".repeat(10)).rest().place_of("Undo").centre();
    game.send(Input::Click(undo)).wait(530).send(Input::Release).wait(1000);
    assert_eq!(game.moves().1, 16);
}

#[test]
fn a_replay_can_be_stopped_and_loses_no_move() {
    let mut game = playing(PuzzleKind::Robot, MAZE);
    game.arrows("R")
        .wait(160)
        .arrows("D")
        .rest()
        .menu(&[quadrille::text::ui::SAVE_AND_SHARE, quadrille::text::ui::REPLAY])
        .has_played("R3D", 0);
    game.wait(220).write("x").rest().has_played("R3D", 1);
}

#[test]
fn the_knight_is_played_by_keys_alone() {
    let mut game = playing(PuzzleKind::Knight, "5x7");
    game.key(Key::Enter).key(Key::Enter).arrows("UUR").key(Key::Enter).has_played("a1 b3", 2);
}

#[test]
fn the_snail_gives_each_verdict_and_recalls_walks() {
    let mut game = playing(PuzzleKind::Snail, "rules: show");
    game.enter("LRUD")
        .sees("not to set out at all")
        .rest()
        .enter("u12")
        .sees("(0,12)")
        .sees("There is no shorter walk.")
        .rest();
    game.enter("RULDUR").sees("The shorter walk is: RU.").rest().arrows("U").place_of("u12");
    game.arrows("U").place_of("LRUD");
    game.ctrl('a').enter("UR0").sees("position 3").place_of("UR0");
}

#[test]
fn a_drawn_walk_appears_as_text() {
    let mut game = playing(PuzzleKind::Snail, "rules: show");
    game.ctrl('d').arrows("UUURLD").key(Key::Backspace).place_of("U3RL");
    game.key(Key::Enter).sees("The shorter walk is: UUU.");
}

#[test]
fn a_snail_challenge_asks_for_the_end_before_the_trace() {
    let mut game = playing(PuzzleKind::Snail, "par: 4\nLU2LDR3");
    game.arrows("U")
        .key(Key::Enter)
        .sees("does not end at (0,1)")
        .arrows("R")
        .key(Key::Enter)
        .sees("Yes, (1,1)");
    game.arrows("U").sees("never took that step").arrows("LURR").sees("Solved in 4 moves!");
}

#[test]
fn every_puzzle_is_copied_and_pasted_as_text() {
    for (kind, level) in [
        (PuzzleKind::Gymnasts, "3x5\n"),
        (PuzzleKind::Robot, MAZE),
        (PuzzleKind::Knight, "...\n.x.\n...\n"),
        (PuzzleKind::Snail, "par: 1\nUDU\n"),
    ] {
        let mut game = playing(kind, level);
        game.ctrl('c').key(Key::Function(if kind == PuzzleKind::Robot { 1 } else { 2 })).ctrl('v');
        assert!(game.clipboard.ends_with(level));
        assert_eq!(game.app.showing(), kind);
    }
}

#[test]
fn every_window_pixel_shows_the_canvas_pixel_that_a_click_on_it_hits() {
    for (width, height) in [(1, 1), (320, 700), (640, 480), (1281, 961), (2561, 1921)] {
        let viewport = Viewport::new(width, height);
        let mut game = playing(PuzzleKind::Knight, "5x7");
        let frame =
            FrameBuffer::of(game.send(Input::resize(viewport.canvas.w, viewport.canvas.h)).app.picture());
        let mut rows = 0;
        viewport.magnify(&frame, viewport.to_window(frame.area()), |y, row| {
            let clicked = (0..width).map(|x| viewport.to_canvas(pt(x, y)));
            assert!(clicked.map(|at| frame.row(at.y)[at.x as usize]).eq(row.iter().copied()));
            rows += 1;
        });
        assert_eq!(rows, height);
    }
}

#[test]
fn holding_undo_stops_at_the_start_of_the_game() {
    let mut game = playing(PuzzleKind::Gymnasts, "4");
    game.write("54").ctrl('r').write("34");
    for _ in 0..5 {
        game.send(Input::Key(quadrille::ui::KeyPress { key: Key::Ctrl('z'), shift: false, repeat: true }));
    }
    game.has_played("3-4", 0).ctrl('z').has_played("5-4", 1);
}

#[test]
fn a_double_click_on_a_level_does_not_reach_its_board() {
    let mut game = playing(PuzzleKind::Knight, "5x7");
    let card = game.ctrl('l').place_of("The well").centre();
    game.click(card).wait(100).click(card).has_played("", 0).wait(500).click(card);
    assert_eq!(game.moves().1, 1);
}
