//! Large texts through X11's clipboard.

use crate::common::desktop::{Desktop, Running, eventually};
use std::process::Stdio;

/// A knight's level with a long key that means nothing.
fn level(bytes: usize) -> String {
    format!("puzzle: knight\ntitle: Far travelled\nnote: {}\n5x5\n", "x".repeat(bytes))
}

fn offer(desktop: &Desktop, text: &str) -> Running {
    std::fs::write(desktop.home().join("offer.txt"), text).unwrap();
    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "offer.txt"]).stderr(Stdio::null());
    let owner = Running(xclip.spawn().unwrap());
    eventually("the offer", || (contents(desktop) == text).then_some(()));
    owner
}

fn contents(desktop: &Desktop) -> String {
    desktop.run("xclip", "-out -selection clipboard")
}

#[test]
fn a_text_that_comes_in_pieces_is_refused_aloud_and_a_smaller_one_opens() {
    let desktop = Desktop::new(800, 600);
    let _game = desktop.play("play gymnasts 4");
    let large = offer(&desktop, &level(2 << 20));
    desktop.xdotool("key ctrl+v").find_text("No text came from the clipboard");
    drop(large);
    let _small = offer(&desktop, &level(1_000_000));
    desktop.xdotool("key ctrl+v").find_text("Far travelled");
}

#[test]
fn a_level_is_copied_whole_up_to_the_limit_and_refused_beyond_it() {
    let desktop = Desktop::new(800, 600);
    for (bytes, answer) in [(4_000_000, "is on the clipboard"), (17_000_000, "too large for the clipboard")] {
        std::fs::write(desktop.home().join("large.txt"), level(bytes)).unwrap();
        let mut game = desktop.play("large.txt --fresh");
        desktop.xdotool("key ctrl+c").find_text(answer);
        assert_eq!(contents(&desktop).contains(&"x".repeat(bytes)), bytes < 4 << 20);
        assert!(game.0.try_wait().unwrap().is_none());
    }
}
