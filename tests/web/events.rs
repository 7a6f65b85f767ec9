//! Keys, links, jobs and pixels.

use crate::tab::{Tab, key_event};
use quadrille::web::{Effect, Event, KeyEvent, Setup};

fn playing(level: &str) -> Tab {
    let mut tab = Tab::open(&Default::default());
    tab.follow_link(level).wait(100);
    tab
}

fn is_kept(key: KeyEvent) -> bool {
    playing("5x5").send(Event::Key(key)).effects.contains(&Effect::KeepKey)
}

fn chord(key: &str, code: &str, [ctrl, alt, shift]: [bool; 3]) -> KeyEvent {
    KeyEvent { code: code.into(), ctrl, alt, shift, ..key_event(key) }
}

const CTRL: [bool; 3] = [true, false, false];
const ALT: [bool; 3] = [false, true, false];

#[test]
fn typing_and_the_browsers_own_keys_are_left_to_it() {
    for key in ["h", "F", "ő", " ", "Dead", "Shift", "F11", "F12", "Find", "Unidentified", ""] {
        assert!(!is_kept(key_event(key)), "{key}");
    }
    for (key, modifiers) in [
        ("v", CTRL),
        ("+", CTRL),
        ("0", CTRL),
        ("F5", CTRL),
        ("Tab", CTRL),
        ("PageDown", CTRL),
        ("R", [true, false, true]),
        ("d", ALT),
        ("ArrowLeft", ALT),
        ("}", [true, true, false]),
    ] {
        assert!(!is_kept(chord(key, "", modifiers)), "{key}");
    }
    for key in ["F1", "F5", "F10", "Tab", "Backspace", "ArrowDown", "Escape"] {
        assert!(is_kept(key_event(key)), "{key}");
    }
}

#[test]
fn shortcuts_follow_latin_letters_and_otherwise_places() {
    for (key, code, undoes) in
        [("z", "KeyY", true), ("я", "KeyZ", true), ("y", "KeyZ", false), (";", "KeyZ", false)]
    {
        let mut tab = playing("5x5");
        tab.write("a1").send(Event::Key(chord(key, code, CTRL)));
        assert_eq!(tab.words().contains("Moves 0 "), undoes, "{key}: {}", tab.words());
    }
}

#[test]
fn alt_stands_in_for_the_keys_that_a_browser_keeps() {
    for key in ["n", "Dead"] {
        playing("5x5").send(Event::Key(chord(key, "KeyN", ALT))).shows("A random level");
    }
    let mut tab = playing("5x5");
    tab.send(Event::Key(chord("p", "KeyP", ALT)));
    assert!(matches!(tab.effects.last(), Some(Effect::Tab(tab)) if tab.title.ends_with("Snail")));
}

#[test]
fn a_link_that_is_followed_again_resumes_and_a_bad_one_names_its_fault() {
    let mut tab = playing("title: <b>Mine</b>\n5x5");
    tab.write("a1b3").key("F1").follow_link("title: <b>Mine</b>\n5x5").shows("<b>Mine</b>").shows("Moves 2 ");
    tab.follow_link("puzzle: knight\n0x0").shows("The level in the link cannot be opened.").shows("Moves 2 ");
    tab.send(Event::Link { level: "3x4".into(), puzzle: Some("Gymnasts".into()) });
    assert!(!tab.words().contains("cannot be opened"));
    assert!(matches!(tab.effects.last(), Some(Effect::Tab(tab)) if tab.title.ends_with("Gymnasts")));
}

#[test]
fn a_worker_that_panics_or_cannot_start_ends_only_its_job() {
    for has_started in [true, false] {
        let mut tab = Tab::open(&Default::default());
        tab.follow_link("5x5").wait(100).ctrl("n").press("1");
        let (id, ..) = tab.jobs.pop().unwrap();
        match has_started {
            true => {
                tab.send(Event::JobEnded { id, reply: None, written: vec![] }).shows("a fault in Quadrille")
            }
            false => tab.send(Event::JobNotStarted(id)).shows("no room to start"),
        };
        tab.key("Escape").ctrl("h").wait(100).shows("Hint:");
    }
}

#[test]
fn a_job_that_nobody_waits_for_is_cancelled_and_its_late_reply_ignored() {
    let mut tab = playing("5x5");
    let job = tab.ctrl("n").press("1").jobs.last().unwrap().clone();
    assert!(!tab.key("Escape").jobs.contains(&job));
    let before = tab.wait(100).words();
    tab.jobs.push(job);
    assert_eq!(tab.run_job().words(), before);
}

#[test]
fn the_full_screen_follows_the_browser() {
    let mut tab = playing("5x5");
    let toggle = || Event::Key(chord("Enter", "", ALT));
    let asked = |tab: &mut Tab| {
        tab.effects.extract_if(.., |effect| matches!(effect, Effect::FullScreen(_))).collect::<Vec<_>>()
    };
    assert_eq!(asked(tab.send(toggle())), [Effect::FullScreen(true)]);
    assert_eq!(asked(tab.send(Event::FullScreen(true)).send(Event::FullScreen(false))), []);
    assert_eq!(asked(tab.send(toggle())), [Effect::FullScreen(true)]);
}

#[test]
fn buttons_are_as_large_as_a_fingertip_at_any_density() {
    for (width, height, fingertip) in [(360, 640, 44), (945, 1680, 116), (1920, 960, 132), (2732, 2048, 88)] {
        let mut tab = playing("5x5");
        tab.send(Event::Resize { width, height, fingertip: Some(fingertip) });
        let answer = tab.game.handle(Event::Describe, 0);
        let [Effect::Screen { controls, .. }] = &answer.effects[..] else { panic!() };
        let least = controls.iter().map(|(_, [_, _, w, h])| *w.min(h)).min().unwrap();
        assert!((fingertip..fingertip * 5 / 4).contains(&least), "{least} at {width}x{height}");
    }
}

#[test]
fn each_tab_keeps_its_player_and_the_map_names_them() {
    let kept = Default::default();
    let players = ["Pupil A", "Pupil B"].map(|name| {
        let mut tab = Tab::open(&kept);
        tab.follow_link("5x5").key("Escape").press("Players").write(name).key("Enter").wait(1000);
        let told =
            |effect: &Effect| if let Effect::Tab(tab) = effect { Some(tab.player.clone()) } else { None };
        tab.effects.iter().rev().find_map(told)
    });
    for (player, name) in players.into_iter().zip(["Pupil A", "Pupil B"]) {
        let mut tab = Tab::with(&kept, &Setup { player, ..Setup::default() });
        tab.follow_link("5x5").wait(100).key("F6").shows(name);
    }
}

#[test]
fn the_language_comes_from_the_address_or_else_from_the_browser() {
    let setup = |lang: Option<&str>| Setup {
        locales: vec!["xx".into(), "hu-HU".into()],
        lang: lang.map(Into::into),
        ..Setup::default()
    };
    Tab::with(&Default::default(), &setup(None)).shows("Tornászok");
    Tab::with(&Default::default(), &setup(Some("nonsense"))).shows("Tornászok");
    Tab::with(&Default::default(), &setup(Some("en"))).shows("Gymnasts");
}

#[test]
fn every_pixel_is_painted_after_a_resize_and_none_when_nothing_has_changed() {
    let mut tab = playing("5x5");
    for (width, height) in [(640, 480), (640, 480), (300, 200), (1, 1), (2561, 1923)] {
        let mut painted = 0;
        tab.send(Event::Resize { width, height, fingertip: None }).game.paint(|rect, pixels| {
            assert!(
                pixels.len() as i32 == 4 * rect.w * rect.h && pixels.chunks(4).all(|pixel| pixel[3] == 255)
            );
            painted += rect.w * rect.h;
        });
        assert_eq!(painted, width * height);
        tab.send(Event::Tick).game.paint(|rect, _| panic!("{rect:?}"));
    }
}
