//! The real program in a real window, with real clicks and keys.
#![cfg(all(feature = "window", target_os = "linux"))]

mod clipboard;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod displays;
mod keys;
mod kills;
mod own_program;
mod process;
mod text_size;

use common::desktop::{Desktop, eventually};
use quadrille::gfx::palette::{BLACK, GREEN, LIME, RED};
use quadrille::gfx::{Pt, pt};
use quadrille::puzzles::Direction;
use quadrille::render::robot::art;

/// A place on the gymnast of a field, at 640x480.
fn gymnast(field: i32) -> Pt {
    pt(30 + 53 * field, 240)
}

/// The middle of a square of the 5x7 board, at 640x480.
fn turtle(name: &str) -> Pt {
    let [column, row] = name.as_bytes() else { panic!() };
    pt(58 + 64 * i32::from(column - b'a'), 347 - 64 * i32::from(row - b'1'))
}

fn robot_at(desktop: &Desktop, facing: Direction, zoom: i32) -> Option<Pt> {
    desktop.screen().bitmap(&art::robot()[facing as usize], zoom)
}

#[test]
fn a_new_player_wins_a_level_with_two_keys_and_comes_back_to_it() {
    let desktop = Desktop::new(800, 600);
    let game = desktop.play("");
    desktop.find_text("Play");
    desktop.xdotool("key Return Down").find_text("Solved in 1 move!");
    eventually("the save", || {
        std::fs::read_to_string(desktop.saved("robot")).ok().filter(|save| save.contains("at: 1"))
    });
    drop(game);
    let _game = desktop.play("");
    desktop.find_text("Next level");
    desktop.xdotool("key F6").find_text("3/");
}

#[test]
fn gymnasts_are_played_by_clicks_numbers_and_auto() {
    let desktop = Desktop::new(800, 600);
    let _game = desktop.play("");
    desktop.find_text("Play");
    desktop.xdotool("key F1").find_text("in 24 moves");
    desktop.click(gymnast(0)).find_text("Too far from the gap");
    desktop.click(gymnast(3)).click(gymnast(4)).find_text("in 23 moves");
    desktop.xdotool("type 53").find_text("in 22 moves");
    desktop.xdotool("key ctrl+z").find_text("in 23 moves");
    desktop.xdotool(&format!("type {}", "a".repeat(23))).find_text("Solved in 24 moves!");
}

#[test]
fn the_robot_slides_grabs_carries_and_drops() {
    let desktop = Desktop::new(800, 600);
    std::fs::write(desktop.home().join("robot.txt"), "xxxxxxxx\nx+...k.x\nx......x\nx....o.x\nxxxxxxxx\n")
        .unwrap();
    let _game = desktop.play("");
    desktop.xdotool("key F2");
    let zoom = 3;
    let tile = 48;
    let start = eventually("the robot", || robot_at(&desktop, Direction::Down, zoom));
    let arrives = |facing, columns: i32, rows: i32| {
        eventually("the robot to arrive", || {
            robot_at(&desktop, facing, zoom).filter(|&at| at == start + pt(columns * tile, rows * tile))
        });
        desktop.xdotool("mousemove 9999 9999");
    };
    desktop.click(start + pt(2 * tile, 5));
    arrives(Direction::Right, 3, 0);
    desktop.click(start + pt(4 * tile + 20, 20)).find_text("The robot holds a box");
    desktop.click(start + pt(3 * tile + 5, 2 * tile));
    arrives(Direction::Down, 3, 2);
    desktop.xdotool("key KP_Enter").find_text("Solved in 4 moves!");
}

#[test]
fn the_knight_leaves_green_turtles_gets_stuck_and_finishes() {
    let desktop = Desktop::new(800, 600);
    let _game = desktop.play("play knight");
    desktop.find_text("no tour starts from 17");
    let has_shell = |square: &str, colour: u32| {
        let ring = |at: Pt| (0..360).step_by(5).map(move |degrees| at.polar(18.0, degrees as f32));
        eventually(square, || {
            Some(desktop.screen())
                .filter(|screen| ring(turtle(square)).filter(|&at| screen.pixel(at) == colour).count() > 12)
        });
    };
    desktop.click(turtle("b3")).click(turtle("d4")).xdotool("mousemove 9999 9999");
    has_shell("b3", GREEN.0);
    has_shell("d4", RED.0);
    assert_eq!(desktop.screen().pixel(turtle("b3").towards(turtle("d4"), 0.5)), LIME.0);
    desktop.click(turtle("d3")).find_text("not a knight's move");
    desktop.click(turtle("c2")).click(turtle("a1")).find_text("The knight is stuck");
    desktop.click(desktop.find_text("Go back")).find_text("Went back 4 moves");
    desktop.click(desktop.find_text("Coach")).find_text("Ask the coach");
    desktop.click(desktop.find_text("Solve")).find_text("The tour is complete!");
}

#[test]
fn the_snail_points_at_bad_input_and_draws_both_walks() {
    let desktop = Desktop::new(800, 600);
    let _game = desktop.play("play snail --lang sl");
    desktop.find_text("na primer LU2");
    let red_before = desktop.screen().count(RED.0);
    desktop.xdotool("type LUx2LDR3").xdotool("key Return").find_text("Napačen znak na 3-tem mestu.");
    desktop
        .xdotool("key BackSpace")
        .click(desktop.find_text("Na pot!"))
        .find_text("Pepe bo prišel v točko: (1,1)");
    desktop.find_text("Krajša pot je: LURR.");
    eventually("the red line", || {
        Some(desktop.screen()).filter(|screen| screen.count(RED.0) > red_before + 1200)
    });
    let black_with_walk = desktop.screen().count(BLACK.0);
    desktop.click(pt(200, 46)).find_text("na primer LU2");
    assert!(desktop.screen().count(BLACK.0) < black_with_walk - 2000);
    assert_eq!(desktop.screen().text("Krajša pot je"), None);
}

#[test]
fn tabs_name_their_puzzle_and_keep_its_game() {
    let desktop = Desktop::new(800, 600);
    let _game = desktop.play("play gymnasts");
    let is_titled = |name: &str| {
        eventually(name, || {
            desktop.window().filter(|window| window.contains(&format!("\"Quadrille - {name}\"")))
        })
    };
    desktop.xdotool("type 34").find_text("in 23 moves");
    for (keys, name) in
        [("F2", "Robot"), ("F4", "Snail"), ("ctrl+shift+Tab", "Knight"), ("ctrl+Tab", "Snail")]
    {
        desktop.xdotool(&format!("key {keys}"));
        is_titled(name);
    }
    desktop.click(desktop.find_text("Gymnasts")).find_text("in 23 moves");
    is_titled("Gymnasts");
}

#[test]
fn clicks_land_at_every_size() {
    let desktop = Desktop::new(1500, 1100);
    let _game = desktop.play("play gymnasts");
    assert!(desktop.window().unwrap().contains("1484x1020"));
    desktop.xdotool("key ctrl+h");
    for (size, left) in [("1484 1020", 23), ("1024 768", 22), ("1333 1001", 21), ("700 500", 20)] {
        let before = desktop.find_text("Auto move");
        desktop.xdotool(&format!("windowsize --sync {} {size}", desktop.window_id()));
        let button = eventually("the new layout", || {
            desktop.screen().text("Auto move").filter(|&at| left == 23 || at != before)
        });
        desktop.click(button).find_text(&format!("in {left} moves"));
    }
}

#[test]
fn the_locale_sets_the_language_and_qwertz_keys_work() {
    let desktop = Desktop::new(800, 600);
    desktop.run("setxkbmap", "sk");
    let mut game = desktop.game("play gymnasts");
    game.env("LC_ALL", "sk_SK.UTF-8");
    let _game = desktop.launch(game);
    desktop.find_text("na 24 ťahov");
    // By their places: 3 and 4 in the number row, then Ctrl with the key that QWERTY calls Y.
    desktop.xdotool("key 12 13").find_text("na 23 ťahov");
    desktop.xdotool("keydown ctrl key 29 keyup ctrl").find_text("na 24 ťahov");
}

#[test]
fn without_a_display_it_says_so() {
    let desktop = Desktop::new(64, 64);
    let output = desktop.game("").env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("quadrille console"));
    assert!(!desktop.home().join("data").exists());
}
