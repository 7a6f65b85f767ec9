//! Playing with a finger alone.

use crate::common::driver::Driver;
use crate::{MAZE, playing};
use quadrille::game::campaign;
use quadrille::gfx::{FrameBuffer, Picture, Pt, Rect, palette, pt};
use quadrille::puzzles::PuzzleKind::{Gymnasts, Knight, Robot, Snail};
use quadrille::puzzles::snail::{Walk, read_walk};
use quadrille::render::ColourMode;
use quadrille::render::snail::{Pen, WalkView};
use quadrille::text as phrases;
use quadrille::ui::{HostRequest, Input, Key, TOUCH_TARGET, Touch};

/// The middle of the board in a window of the usual size.
const BOARD: Pt = pt(242, 224);

fn touch(game: &mut Driver, touch: Touch, at: Pt) -> &mut Driver {
    game.send(Input::Touch(touch, at))
}

/// The finger slips a little, as fingers do.
fn tap_at(game: &mut Driver, at: Pt) -> &mut Driver {
    touch(game, Touch::Down, at).wait(60);
    touch(game, Touch::Move, at + pt(5, -4));
    touch(game, Touch::Up, at + pt(5, -4))
}

fn tap<'a>(game: &'a mut Driver, label: &str) -> &'a mut Driver {
    let place = game.place_of(label).centre();
    tap_at(game, place)
}

fn swipe(game: &mut Driver, from: Pt, by: Pt) -> &mut Driver {
    touch(game, Touch::Down, from);
    for tenth in 1..=10 {
        touch(game.wait(10), Touch::Move, from + pt(by.x * tenth / 10, by.y * tenth / 10));
    }
    touch(game, Touch::Up, from + by)
}

/// On its side.
pub fn on_a_phone(game: &mut Driver) -> &mut Driver {
    game.send(Input::Resize { width: 640, height: 320, fingertip: Some(TOUCH_TARGET) })
}

#[test]
fn a_resting_finger_shows_the_tip_and_clicks_only_if_it_is_lifted_soon() {
    let mut game = playing(Knight, "5x5");
    let restart = game.write("a1b3").place_of("Restart").centre();
    touch(&mut game, Touch::Down, restart).wait(1500).sees("Begin this level again").has_played("a1 b3", 2);
    touch(&mut game, Touch::Up, restart).has_played("a1 b3", 2).lacks(phrases::ui::RESTART_TIP);
    touch(touch(&mut game, Touch::Down, restart).wait(700), Touch::Up, restart).has_played("", 0);
}

#[test]
fn a_finger_that_the_system_takes_or_that_slides_off_clicks_nothing() {
    let mut game = playing(Knight, "5x5");
    let undo = game.write("a1b3").place_of("Undo").centre();
    touch(touch(&mut game, Touch::Down, undo), Touch::Cancel, undo).wait(1000).has_played("a1 b3", 2);
    swipe(&mut game, undo, pt(0, 90)).wait(1000).has_played("a1 b3", 2);
    tap(&mut game, "Undo").wait(1000).has_played("a1 b3", 1);
}

#[test]
fn a_held_button_repeats_and_does_not_act_once_more_at_the_end() {
    let mut game = playing(Knight, "5x5");
    let undo = game.write("a1b3c5e4d2b1").place_of("Undo").centre();
    touch(&mut game, Touch::Down, undo).wait(530);
    assert_eq!(game.moves().1, 3);
    assert_eq!(touch(&mut game, Touch::Up, undo).wait(1000).moves().1, 3);
}

#[test]
fn a_double_tap_does_not_reach_the_page_that_it_opens() {
    for (pause, aside) in [(0, pt(-6, 7)), (360, pt(0, 0)), (100, pt(-30, -25))] {
        let mut game = playing(Gymnasts, "2");
        let levels = game.place_of("Levels").centre();
        tap_at(&mut game, levels).wait(pause);
        tap_at(&mut game, levels + aside).sees("Levels: Gymnasts").has_played("", 0);
    }
}

#[test]
fn swipes_send_the_robot_and_grab_its_box() {
    let mut game = playing(Robot, &format!("rules: glide\n{MAZE}"));
    for by in [pt(80, 9), pt(60, -20), pt(-15, 70)] {
        swipe(&mut game, BOARD, by).rest();
    }
    tap(&mut game, "Drop the box").sees("Solved in 4");
}

#[test]
fn a_swipe_scrolls_a_board_that_does_not_fit_and_makes_no_move() {
    let wide = format!("+{}\n", ".".repeat(89)) + &format!("{}\n", "..x".repeat(30)).repeat(60);
    for (kind, level) in [(Robot, &*wide), (Knight, "60x60")] {
        let mut game = playing(kind, level);
        let before = FrameBuffer::of(game.rest().app.picture());
        swipe(&mut game, BOARD, pt(-150, -100)).rest().has_played("", 0);
        assert!(FrameBuffer::of(game.app.picture()) != before, "{kind:?}");
    }
}

#[test]
fn the_levels_follow_a_finger_and_none_of_them_opens() {
    let mut game = playing(Robot, MAZE);
    let before = game.ctrl('l').place_of("Delivery");
    let after = swipe(&mut game, pt(300, 300), pt(0, -60)).sees("Levels: Robot").place_of("Delivery");
    assert_eq!(after.bottom(), before.bottom() - 60);
}

#[test]
fn a_finger_draws_what_a_mouse_would() {
    let from = BOARD - pt(70, 0);
    let by = pt(100, 0);
    let maze = "........\n".repeat(7).replacen('.', "+", 1);
    for (kind, level, is_in_editor) in
        [(Robot, &*maze, true), (Snail, "title: t\nRURD", true), (Snail, "", false)]
    {
        let [mut mouse, mut finger, mut untouched] = [(); 3].map(|()| {
            let mut game = crate::fresh_window(&Default::default());
            match is_in_editor {
                true => game.open(kind, level).ctrl('e'),
                false => game.key(Key::Function(4)),
            };
            game.rest();
            game
        });
        mouse
            .send(Input::Click(from))
            .send(Input::Drag(from + by))
            .send(Input::Release)
            .send(Input::Hover(None));
        swipe(&mut finger, from, by);
        let [mouse, finger, untouched] = [&mut mouse, &mut finger, &mut untouched]
            .map(|game| if is_in_editor { game.ctrl('p').ctrl('c').clipboard.clone() } else { game.words() });
        assert_eq!(finger, mouse);
        assert_ne!(finger, untouched);
    }
}

#[test]
fn a_tap_on_a_text_field_asks_for_a_keyboard() {
    let mut game = playing(Gymnasts, "2");
    tap(game.key(Key::Escape), "Players").wait(500);
    assert_eq!(game.requests, []);
    assert_eq!(tap(&mut game, "Type your name").requests, [HostRequest::Keyboard]);
}

#[test]
fn undo_takes_a_step_off_the_snails_sketch() {
    let mut game = crate::fresh_window(&Default::default());
    game.key(Key::Function(4)).ctrl('d').arrows("RRRU").sees("R3U");
    tap(tap(&mut game, "Undo"), "Undo").place_of("R2");
}

#[test]
fn undo_in_a_challenge_leaves_a_waiting_sketch_alone() {
    let disk = Default::default();
    let mut game = crate::window(&disk);
    game.key(Key::Function(4))
        .ctrl('d')
        .arrows("RRRU")
        .open(Snail, "rules: program\n+..o")
        .write("RR")
        .wait(500);
    drop(game);
    assert_eq!(tap(&mut crate::window(&disk), "Undo").moves().1, 1);
}

#[test]
fn a_tap_on_a_hints_mark_stops_the_robot_there() {
    let mut game = playing(Robot, "rules: free\n+.!..\n");
    tap_at(game.ctrl('h').sees("stop at the marked place"), BOARD)
        .rest()
        .has_played("R4", 1)
        .sees("Solved in 1 move");
}

#[test]
fn pepe_follows_a_finger_along_his_path() {
    let mut game = playing(Snail, "title: t\nR4");
    game.arrows("RRRR").key(Key::Enter).sees("Now trace");
    // The columns' numbers come first, and then the rows'.
    let mut places = |number: &str| -> Vec<Pt> {
        game.app
            .picture()
            .texts()
            .filter(|(_, text)| *text == number)
            .map(|(place, _)| place.centre())
            .collect()
    };
    let zeros = places("0");
    let fours = places("4");
    swipe(&mut game, pt(zeros[0].x, zeros[1].y), pt(fours[0].x - zeros[0].x, 0)).sees("Solved in 4 moves");
}

#[test]
fn buttons_lead_pepe_where_the_points_are_too_close_for_a_finger() {
    let mut game = playing(Snail, "title: t\nU4RD3");
    let choose = phrases::snail::screen::CHOOSE_RINGED.english;
    on_a_phone(&mut game);
    for button in ["up", choose, "right", choose, "up", "up", "up", "up", "right", "down", "down", "down"] {
        tap(&mut game, button).wait(100);
    }
    game.rest().sees("Solved in 8 moves");
    let has_buttons =
        |game: &mut Driver| game.app.picture().targets().iter().any(|target| target.name == choose);
    assert!(!has_buttons(on_a_phone(&mut playing(Snail, "title: t\nR"))));
    assert!(!has_buttons(&mut playing(Snail, "title: t\nU4RD3")));
}

#[test]
fn a_long_program_follows_a_finger_and_its_cursor_stays() {
    let program = format!("U{}", "RL".repeat(20));
    let mut game = playing(Snail, "rules: program\n..o\n+..");
    on_a_phone(&mut game).write(&program).lacks_text("URL");
    let field = game.place_of("Pepe's program");
    swipe(&mut game, field.corner() + pt(20, 20), pt(180, 0)).sees("URL").has_played(&program, program.len());
    game.write("D").lacks_text("URL").has_played(&format!("{program}D"), program.len() + 1);
}

#[test]
fn the_list_of_levels_opens_with_the_current_one_wholly_in_view() {
    for (width, height) in [(360, 640), (640, 320)] {
        let mut game = crate::fresh_window(&Default::default());
        game.send(Input::Resize { width, height, fingertip: Some(TOUCH_TARGET) });
        for level in campaign::chapters(Snail).iter().flat_map(|chapter| &chapter.levels) {
            let title = level.text.lines().find_map(|line| line.strip_prefix("title: ")).unwrap();
            assert!(game.open(Snail, level.text).ctrl('l').shows_whole(title), "{title} at {width}x{height}");
        }
    }
}

#[test]
fn the_current_level_and_puzzle_stay_in_view_on_a_phone_that_is_turned() {
    let chapter = campaign::chapters(Snail).last().unwrap();
    let level = chapter.levels[0].text;
    let title = level.lines().find_map(|line| line.strip_prefix("title: ")).unwrap();
    let mut game = playing(Snail, level);
    assert!(on_a_phone(&mut game).ctrl('l').shows_whole(title));
    game.send(Input::Resize { width: 360, height: 640, fingertip: Some(TOUCH_TARGET) });
    assert!(game.shows_whole(title));
    assert!(on_a_phone(&mut game).key(Key::Function(6)).shows_whole(chapter.title.english));
}

#[test]
fn every_straight_run_of_a_challenge_shows_its_direction_on_a_small_paper() {
    let paper = Rect::new(0, 0, 330, 150);
    let pictured = |walk: &str| {
        let steps = read_walk(walk, 100).unwrap();
        let view = WalkView::fit(Walk::new(steps.clone()).bounds(), paper);
        let mut picture = Picture::new(paper.w, paper.h, palette::PAPER);
        view.draw_all(&mut picture, &steps, Pen::Whole, ColourMode::Colour);
        FrameBuffer::of(&picture)
    };
    assert!(pictured("R12U12L12D12") != pictured("U12R12D12L12"));
}
