//! Keys that SDL reports in ways of its own. Numbers name keys by their places.

use crate::common::desktop::Desktop;

#[test]
fn the_keypad_moves_the_caret_and_types_digits_under_num_lock() {
    let desktop = Desktop::new(800, 600);
    let _game = desktop.play("play snail");
    // Home, Right and Delete; then End, NumLock, 4 and 7.
    desktop.xdotool("type ULDR").xdotool("key 79 85 91 87 77 83 79").xdotool("type U").find_text("UDR47");
}

#[test]
fn shortcuts_work_on_a_keyboard_with_only_cyrillic_letters() {
    let desktop = Desktop::new(800, 600);
    desktop.run("setxkbmap", "ru");
    let _game = desktop.play("play gymnasts 4");
    desktop.xdotool("key 12 13").find_text("in 23 moves");
    desktop.xdotool("keydown ctrl key 52 keyup ctrl").find_text("in 24 moves");
}

#[test]
fn alt_types_nothing_and_alt_gr_does() {
    for (layout, typed) in [("us", "ulr"), ("hu", "u&lr")] {
        let desktop = Desktop::new(800, 600);
        desktop.run("setxkbmap", layout);
        let _game = desktop.play("play snail");
        // U, the left Alt with H, the right one with C, and then L, R and D.
        desktop.xdotool("key 30 keydown 64 key 43 keyup 64 keydown 108 key 54 keyup 108 key 46 27 40");
        desktop.find_text(typed);
    }
}

#[test]
fn a_held_letter_repeats_in_a_field_but_gives_no_command() {
    let desktop = Desktop::new(800, 600);
    let _game = desktop.play("play gymnasts 4");
    let gymnasts = desktop.find_text("Gymnasts");
    desktop.run("xset", "r rate 100 100");
    desktop.xdotool("key F4 keydown a").find_text("aaaa");
    // The key is still down, and here it is the one for Auto.
    desktop.click(gymnasts).find_text("in 24 moves");
    desktop.xdotool("keyup a");
    desktop.run("xset", "r off");
    desktop.xdotool("type 34").find_text("in 23 moves");
}
