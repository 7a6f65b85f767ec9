//! Text sizes and themes.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::project_path;
use crate::{MAZE, window, window_with};
use quadrille::gfx::damage::DamageTracker;
use quadrille::gfx::palette::{BLACK, INK, PAPER, WHITE};
use quadrille::gfx::{Colour, Font, FrameBuffer, Picture, Pt, Rect, Scale, Sprite, TILE, Theme, pt};
use quadrille::puzzles::{Direction, PuzzleKind};
use quadrille::render::robot::art::{self, MazeTile};
use quadrille::store::settings::{Settings, TextSize};
use quadrille::store::stored::Stored;
use quadrille::text::{Lang, ui};
use quadrille::ui::{Input, Key, Options, Viewport};

/// A window for each scale.
const WINDOWS: [(i32, i32); 6] =
    [(512, 384), (801, 601), (1024, 768), (1333, 1001), (1600, 1200), (2048, 1536)];

fn large_window((width, height): (i32, i32), light_theme: bool, lang: Option<Lang>) -> Driver {
    let disk = MemoryDisk::default();
    let settings = Settings { text_size: TextSize::Large, light_theme, ..Settings::default() };
    disk.put("config/settings.txt", settings.to_text());
    let mut game = window_with(&disk, Options { lang, ..Options::default() });
    game.send(Input::resize(width, height)).key(Key::Function(1));
    game
}

/// Opens each dialog over each puzzle that changes it.
fn visit_dialogs(game: &mut Driver, lang: Lang, mut look: impl FnMut(&mut Driver)) {
    for tab in 1..=PuzzleKind::ALL.len() as u8 {
        look(game.key(Key::Function(tab)).ctrl('n'));
        game.key(Key::Function(5));
        (0..4).for_each(|_| look(game.key(Key::PageDown)));
    }
    let paths: [&[_]; 5] = [
        &[ui::SETTINGS],
        &[ui::PLAYERS],
        &[ui::OPEN_OR_PASTE, ui::OPEN_FILE],
        &[ui::OPEN_OR_PASTE, ui::OPEN_PACK],
        &[ui::SAVE_AND_SHARE, ui::SAVE_GAME],
    ];
    for path in paths {
        look(game.key(Key::Function(1)).key(Key::Escape));
        look(game.key(Key::Escape).wait(500).menu(path));
    }
    // Saving under the same name again asks first.
    look(game.enter("game").rest().ctrl('s').enter("game").sees(ui::ARE_YOU_SURE.get(lang)));
}

fn pixels(frame: &FrameBuffer, rect: Rect) -> impl Iterator<Item = u32> {
    (rect.y..rect.bottom())
        .flat_map(move |y| frame.row(y)[rect.x as usize..rect.right() as usize].iter().copied())
}

/// The ratio that WCAG 2 defines.
fn contrast(a: u32, b: u32) -> f64 {
    let luminance = |colour: u32| {
        let linear = |x: f64| if x <= 0.04045 { x / 12.92 } else { ((x + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = Colour(colour).rgb().map(|level| linear(f64::from(level) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

/// The contrast of each text that nothing covers or dims, between its ink and the commonest other colour.
fn contrasts(picture: &Picture) -> Vec<(f64, String)> {
    let frame = FrameBuffer::of(picture);
    let measure = |(place, text): (Rect, &str)| {
        let font = [Font::Small, Font::Normal, Font::Large]
            .into_iter()
            .find(|font| font.measure(text) == place.w)?;
        let mut model = Picture::new(place.w, place.h, WHITE);
        model.text(pt(0, 0), text, font, BLACK);
        let model = FrameBuffer::of(&model);
        let (ink, mut ground): (Vec<_>, Vec<_>) =
            pixels(&model, model.area()).zip(pixels(&frame, place)).partition(|(model, _)| *model == BLACK.0);
        ground.sort_unstable();
        let (_, ground) = ground.chunk_by(|a, b| a == b).max_by_key(|run| run.len())?[0];
        let (_, colour) = *ink.first()?;
        let is_dimmed = (ground | colour) & 0x80_8080 == 0;
        let is_whole = colour != ground && ink.iter().all(|&(_, pixel)| pixel == colour);
        (is_whole && !is_dimmed).then(|| (contrast(colour, ground), text.to_owned()))
    };
    picture.texts().filter_map(measure).collect()
}

#[test]
fn text_has_strong_contrast_in_the_light_theme() {
    let english = crate::common::lang("en");
    let mut game = large_window((640, 480), true, Some(english));
    let mut found = Vec::new();
    let mut look = |game: &mut Driver| found.extend(contrasts(game.app.picture()));
    for tab in 1..=PuzzleKind::ALL.len() as u8 {
        look(game.key(Key::Function(tab)).rest());
        look(game.ctrl('t').key(Key::Arrow(Direction::Right)).key(Key::Arrow(Direction::Right)));
        look(game.key(Key::Escape).ctrl('l'));
        look(game.key(Key::Enter).rest().ctrl('h').rest());
        look(game.ctrl('g').rest());
    }
    visit_dialogs(&mut game, english, &mut look);
    for tab in 1..=PuzzleKind::ALL.len() as u8 {
        look(game.key(Key::Function(tab)).ctrl('e').rest());
    }
    assert!(found.len() > 500, "{}", found.len());
    // No colour reaches 7 on the middle tones of the art, where only letters and numbers stand.
    found.retain(|(ratio, text)| *ratio < if text.chars().count() > 3 { 7.0 } else { 4.5 });
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn art_keeps_its_colours_in_the_light_theme() {
    let mut picture = Picture::styled(20, 10, INK, Scale::ONE, Theme::Light);
    picture.as_art(|picture| picture.fill(Rect::new(0, 0, 10, 10), INK));
    assert_eq!(FrameBuffer::of(&picture).row(5)[9..11], [INK.0, PAPER.0]);
}

#[test]
fn tiles_leave_no_seam_at_any_scale() {
    const UNUSED: Colour = Colour(0x010203);
    for (scale, zoom) in Scale::ALL.into_iter().flat_map(|scale| (1..=3).map(move |zoom| (scale, zoom))) {
        let side = scale.apply(40 * zoom);
        let size = TILE * zoom;
        let mut picture = Picture::styled(side, side, UNUSED, scale, Theme::Dark);
        for index in 0..9 {
            picture.sprite(
                pt(index % 3 * size - 3, index / 3 * size - 5),
                Sprite::from(MazeTile::Wall).zoom(zoom),
            );
        }
        assert!(
            pixels(&FrameBuffer::of(&picture), picture.area()).all(|pixel| pixel != UNUSED.0),
            "{scale:?}"
        );
    }
}

#[test]
fn a_partial_redraw_equals_a_full_one_at_every_scale() {
    for (index, size) in WINDOWS.into_iter().enumerate().take(4) {
        let mut game = large_window(size, index % 2 == 1, None);
        let mut canvas = DamageTracker::default();
        let long_walk = "R7U5L3D2".repeat(30);
        for (kind, level) in PuzzleKind::ALL.into_iter().zip(["12", MAZE, "5x5", &long_walk]) {
            game.open(kind, level).ctrl('g');
            for _ in 0..3 {
                let picture = game.wait(130).app.picture();
                canvas.show(picture);
                assert!(*canvas.frame() == FrameBuffer::of(picture), "{kind:?} at {size:?}");
            }
        }
    }
}

/// The robot's square, which is found only if its bitmap is shown at a whole zoom.
fn robot_square(picture: &Picture) -> Option<Rect> {
    let frame = FrameBuffer::of(picture);
    let image = &art::robot()[Direction::Down as usize];
    let dots: Vec<(Pt, Colour)> = (0..TILE * TILE)
        .filter_map(|index| Some((pt(index % TILE, index / TILE), image.pixel(index % TILE, index / TILE)?)))
        .collect();
    // The robot is in the second of the maze's eight columns, and under the tab bar.
    let Rect { w, h, .. } = picture.area();
    let top = picture.scale().apply(30);
    let corners = (top..h / 2).flat_map(|y| (0..w / 4).map(move |x| pt(x, y)));
    let largest = w / 8 / TILE;
    (largest / 2..=largest).rev().find_map(|zoom| {
        let has = |at: Pt, colour: Colour| frame.row(at.y)[at.x as usize] == colour.0;
        let matches = |&corner: &Pt| {
            let spots = dots.iter().map(|&(dot, colour)| (corner + pt(dot.x * zoom, dot.y * zoom), colour));
            spots.into_iter().all(|(at, colour)| has(at, colour) && has(at + pt(zoom - 1, zoom - 1), colour))
        };
        corners.clone().find(matches).map(|corner| Rect::at(corner, TILE * zoom, TILE * zoom))
    })
}

#[test]
fn clicks_land_on_buttons_and_boards_at_every_scale() {
    for (size, scale) in WINDOWS.into_iter().zip(Scale::ALL) {
        let mut game = large_window(size, false, None);
        assert_eq!(game.app.picture().scale(), scale);
        let field = game.open(PuzzleKind::Gymnasts, "4").place_of("3").centre();
        game.click(field).rest().has_played("3-4", 1).press("Undo").has_played("3-4", 0);
        game.open(PuzzleKind::Knight, "5x7");
        let square = pt(game.place_of("c").centre().x, game.place_of("5").centre().y);
        game.click(square).has_played("c5", 1);
        let robot = robot_square(game.open(PuzzleKind::Robot, MAZE).app.picture()).expect("a whole zoom");
        let past_the_row = pt(robot.right() + robot.w, robot.bottom() + 3);
        game.click(past_the_row).rest().has_played("", 0);
        game.click(past_the_row - pt(0, 6)).rest().has_played("R", 1);
    }
}

#[test]
fn large_text_takes_the_whole_screen_only_if_the_window_lacks_room() {
    for (room, fills_the_screen) in [((1024, 728), true), ((1920, 1040), false)] {
        let (width, height) = Viewport::opening_size(room);
        let disk = MemoryDisk::default();
        let mut game = window(&disk);
        game.send(Input::resize(width, height)).key(Key::Function(1)).key(Key::Escape).press("Settings");
        game.press("Large").press("Light").send(Input::Quit);
        drop(game);
        let kept = window(&disk).app.settings().clone();
        assert_eq!(
            (kept.text_size, kept.light_theme, kept.full_screen),
            (TextSize::Large, true, fills_the_screen)
        );
    }
}

#[test]
fn both_versions_of_the_settings_are_read_and_two_windows_keep_each_others() {
    let sample = |version| {
        std::fs::read_to_string(project_path(&format!("tests/cases/formats/{version}/config/settings.txt")))
            .unwrap()
    };
    let old = Settings::read(&sample(1)).unwrap();
    let new = Settings::read(&sample(2)).unwrap();
    assert_eq!((old.text_size, old.light_theme, new.to_text()), (TextSize::Normal, false, sample(2)));
    let mine = Settings { text_size: TextSize::Large, ..old.clone() };
    let theirs = Settings { light_theme: true, ..old.clone() };
    assert_eq!(mine.merge(&old, theirs), Some(new));
}

#[test]
fn large_text_gives_the_knights_two_boards_larger_squares() {
    let square = |mut game: Driver| {
        game.send(Input::resize(1024, 768)).open(PuzzleKind::Knight, "5x7").ctrl('t');
        game.place_of("b").x - game.place_of("a").x
    };
    assert!(square(large_window((1024, 768), false, None)) > square(window(&MemoryDisk::default())));
}
