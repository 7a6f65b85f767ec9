//! The course in the real window.

use crate::common::desktop::{Desktop, eventually};
use quadrille::gfx::Font;

#[test]
fn a_wrong_program_is_explained_stepped_through_mended_and_kept() {
    let desktop = Desktop::new(800, 600);
    let open_step = || {
        desktop.click(desktop.find_text("Python")).find_text("Programming course");
        desktop.xdotool("key Left").xdotool("key Return");
    };
    let game = desktop.play("");
    open_step();
    desktop.find_text("Pepe crawls");
    desktop.xdotool("type way='D'").xdotool("key Return").xdotool("type print(way)").xdotool("key F9");
    desktop.find_text("Step 2 is D, but should be U");
    desktop.xdotool("key ctrl+b");
    eventually("the variable", || desktop.screen().text_box_in(Font::Small, "way = 'D'", |_| true));
    desktop.xdotool("key Up End BackSpace BackSpace").xdotool("type U'").xdotool("key F9");
    desktop.find_text("passes all the checks");
    desktop.xdotool("key ctrl+q");
    eventually("the window closes", || desktop.window().is_none().then_some(()));
    drop(game);
    let _game = desktop.play("");
    desktop.find_text("3/129");
    open_step();
    desktop.find_text("'U'");
}
