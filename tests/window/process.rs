//! How the window's program starts and ends.

use crate::common::desktop::{Desktop, Running, eventually};
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};

const SIGTERM: i32 = 15;

fn terminate(desktop: &Desktop, game: &Running) {
    let kill = format!("kill -TERM {}", game.0.id());
    assert!(desktop.command("sh").args(["-c", &kill]).status().unwrap().success());
}

fn end_of(mut game: Running) -> ExitStatus {
    eventually("the program to end", || game.0.try_wait().unwrap())
}

#[test]
fn sigterm_saves_and_quits() {
    let desktop = Desktop::new(800, 600);
    let game = desktop.play("play gymnasts 4");
    desktop.xdotool("type 34").find_text("in 23 moves");
    terminate(&desktop, &game);
    assert_eq!(end_of(game).code(), Some(0));
    assert!(std::fs::read_to_string(desktop.saved("gymnasts")).unwrap().contains("moves: 3-4"));
}

#[test]
fn a_second_sigterm_does_not_wait_for_an_answer() {
    let desktop = Desktop::new(800, 600);
    std::fs::write(desktop.home().join("data"), "A file is in the way of the saves.").unwrap();
    let game = desktop.play("play gymnasts 4");
    desktop.xdotool("type 34").find_text("in 23 moves");
    terminate(&desktop, &game);
    desktop.find_text("Not all of your work");
    terminate(&desktop, &game);
    assert_eq!(end_of(game).signal(), Some(SIGTERM));
}

#[test]
fn a_bad_file_is_shown_in_the_window_only_if_nobody_reads_the_error() {
    let desktop = Desktop::new(800, 600);
    std::fs::write(desktop.home().join("bad.qsave"), "quadrille save 1\npuzzle: gymnasts\n").unwrap();
    let piped = desktop.game("bad.qsave").stdin(Stdio::null()).output().unwrap();
    assert_eq!(piped.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&piped.stderr).contains("bad.qsave"));

    let mut double_clicked = desktop.game("bad.qsave");
    double_clicked.stdin(Stdio::null()).stderr(Stdio::null());
    let game = desktop.launch(double_clicked);
    desktop.find_text("bad.qsave");
    terminate(&desktop, &game);
    assert_eq!(end_of(game).code(), Some(2));
}

#[test]
fn x11_stands_in_for_a_wayland_that_is_not_there() {
    let desktop = Desktop::new(800, 600);
    let mut game = desktop.game("play gymnasts 4");
    game.env("SDL_VIDEODRIVER", "wayland").env("XDG_RUNTIME_DIR", desktop.home());
    let _game = desktop.launch(game);
    desktop.find_text("in 24 moves");
}
