//! A window manager, and a resolution that changes as it does when a projector is plugged in.

use crate::common::desktop::{Desktop, Running, eventually};

/// The game at twice its least size, with Openbox.
fn start(desktop: &Desktop) -> [Running; 2] {
    let mut openbox = desktop.command("openbox");
    openbox.env("XDG_CACHE_HOME", desktop.home()).stdout(std::process::Stdio::null());
    let manager = Running(openbox.spawn().unwrap());
    eventually("Openbox", || desktop.run("xprop", "-root _NET_WORKAREA").contains('=').then_some(()));
    let game = Running(desktop.game("play gymnasts 4").spawn().unwrap());
    desktop.find_text("in 24 moves");
    [game, manager]
}

fn lower_resolution(desktop: &Desktop) {
    desktop.run("xrandr", "--newmode small 40 800 840 968 1056 600 601 605 628");
    desktop.run("xrandr", "--addmode screen small");
    desktop.run("xrandr", "--output screen --mode small");
    assert!(desktop.run("xrandr", "").contains("current 800 x 600"));
}

fn wait_for_size(desktop: &Desktop, size: &str) {
    eventually(size, || desktop.window().filter(|window| window.contains(size)));
}

/// The coach's line is at the bottom and the buttons are on the right, so seeing both is seeing all.
fn make_a_move(desktop: &Desktop, left: u32) {
    desktop.xdotool("key a").find_text(&format!("in {left} moves"));
    desktop.find_text("Undo");
}

#[test]
fn a_window_that_no_longer_fits_is_made_smaller() {
    let desktop = Desktop::new(1500, 1100);
    let _running = start(&desktop);
    lower_resolution(&desktop);
    make_a_move(&desktop, 23);
}

#[test]
fn full_screen_is_restored_at_the_new_resolution() {
    let desktop = Desktop::new(1500, 1100);
    let _running = start(&desktop);
    desktop.xdotool("key F11");
    wait_for_size(&desktop, "1500x1100");
    lower_resolution(&desktop);
    wait_for_size(&desktop, "800x600");
    make_a_move(&desktop, 23);
    let id = desktop.window_id();
    desktop.xdotool(&format!("windowminimize --sync {id} windowactivate --sync {id}"));
    make_a_move(&desktop, 22);
    desktop.xdotool("key F11");
    eventually("a window", || desktop.window().filter(|window| !window.contains("800x600+0+0")));
    make_a_move(&desktop, 21);
}
