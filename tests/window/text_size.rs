//! The height of capitals, measured on the screen.

use crate::common::desktop::{Desktop, eventually};
use quadrille::gfx::{Rect, pt};

/// The rows in which the H of the Hint button has ink, once the window has settled at `window`.
fn capital_height(desktop: &Desktop, window: Rect) -> usize {
    eventually("the count of moves", || {
        let screen = desktop.screen();
        let line = screen.text_box("Moves", |at| at.x > window.right() - 8 * window.h / 15)?;
        let face = screen.pixel(line.corner());
        let has_ink = |y: &i32| (line.x..line.x + line.w / 5).any(|x| screen.pixel(pt(x, *y)) != face);
        Some((line.y..line.bottom()).filter(has_ink).count())
    })
}

fn window_size(desktop: &Desktop) -> Rect {
    let report = desktop.run("xwininfo", &format!("-id {}", desktop.window_id()));
    let field =
        |name: &str| report.lines().find_map(|line| line.trim().strip_prefix(name)?.parse().ok()).unwrap();
    Rect::new(0, 0, field("Width: "), field("Height: "))
}

#[test]
fn capitals_grow_with_the_screen() {
    // Normal and large text as the window opens, then with the whole screen.
    for (width, height, expected) in [
        (640, 480, [[10, 10], [10, 10]]),
        (800, 600, [[10, 10], [10, 15]]),
        (1024, 768, [[15, 15], [15, 20]]),
        (1366, 768, [[15, 15], [15, 20]]),
        (1920, 1080, [[20, 24], [20, 24]]),
    ] {
        let desktop = Desktop::new(width, height);
        let folder = desktop.home().join("config/quadrille");
        std::fs::create_dir_all(&folder).unwrap();
        for (index, size) in ["normal", "large"].into_iter().enumerate() {
            for theme in ["dark", "light"] {
                let settings = format!("quadrille settings 2\ntext-size: {size}\ntheme: {theme}\nend\n");
                std::fs::write(folder.join("settings.txt"), settings).unwrap();
                let _game = desktop.play("play gymnasts");
                let opened = window_size(&desktop);
                let case = format!("{width}x{height}, {size}, {theme}");
                assert!(opened.w < width as i32 && opened.h + 40 <= height as i32, "{case}: {opened:?}");
                assert_eq!(capital_height(&desktop, opened), expected[0][index], "{case}");
                desktop.xdotool(&format!("windowsize --sync {} {width} {height}", desktop.window_id()));
                let corner = pt(width as i32 - 9, height as i32 - 9);
                eventually("the new layout", || (desktop.screen().pixel(corner) != 0).then_some(()));
                assert_eq!(capital_height(&desktop, window_size(&desktop)), expected[1][index], "{case}");
            }
        }
    }
}
