//! Random events through the web front end. `QUADRILLE_MONKEY` sets how many.

use crate::common::rounds;
use crate::tab::{LocalStorage, Tab, key_event};
use quadrille::puzzles::SeededRng;
use quadrille::ui::Touch;
use quadrille::web::{Event, FileMap, KeyEvent, WriteFailure};
use std::rc::Rc;

const SITTING: u64 = 1000;
const HOMEWORK: &[u8] = include_bytes!("../cases/formats/1/homework/half-done.qwork");
const LEVELS: [&str; 6] =
    ["puzzle: knight\n5x5", "puzzle: gymnasts\n2", "rules: glide\n+k.\n..o", "(RU)2L", "ő\0", ""];

fn random_event(rng: &mut SeededRng) -> Event {
    let x = rng.below(680) as i32 - 20;
    let y = rng.below(520) as i32 - 20;
    let mut pick = |words: &str| rng.pick(&words.split(' ').collect::<Vec<_>>()).unwrap().to_string();
    let key = pick("Enter Enter Escape Tab ArrowUp ArrowLeft ArrowDown Backspace F1 F2 F3 F4 F7 F8 F9 F10");
    let letter = pick("a b c e g h k l n o p q r s t w z 1 ő");
    let path = pick("pack pack/a.txt a.qwork gone  /Downloads");
    match rng.below(40) {
        0..=5 => Event::Press(x, y),
        6..=7 => Event::Release,
        8..=13 => Event::Touch(Touch::Down, x, y),
        14..=15 => Event::Touch(Touch::Move, x, y),
        16..=20 => Event::Touch(Touch::Up, x, y),
        21..=26 => Event::Key(key_event(&key)),
        27..=30 => Event::Key(KeyEvent { ctrl: x % 3 != 0, alt: x % 3 == 0, ..key_event(&letter) }),
        31..=33 => Event::Text { text: letter, repeat: false },
        34 => Event::Opened(vec![path.into()]),
        35 => Event::Link { level: rng.pick(&LEVELS).unwrap().to_string(), puzzle: None },
        36 => [Event::Hide, Event::Tick, Event::FullScreen(x > y), Event::NotCopied][rng.below(4)].clone(),
        _ => Event::Tick,
    }
}

#[test]
fn nothing_panics_and_nothing_is_damaged_in_two_tabs_whose_storage_fills() {
    let first = rounds("QUADRILLE_SEED", 0);
    for seed in first..first + rounds("QUADRILLE_MONKEY", 20_000) / SITTING / 2 {
        println!("seed {seed}");
        let kept = Rc::<LocalStorage>::default();
        let mut rng = SeededRng::new(seed);
        let mut tabs = [(); 2].map(|()| Tab::open(&kept));
        for tab in &tabs {
            tab.files.write("pack/a.txt", LEVELS[2].as_bytes()).unwrap();
            tab.files.write("a.qwork", HOMEWORK).unwrap();
        }
        for event in 0..SITTING {
            kept.failure.set((event % 300 > 250).then_some(WriteFailure::Full));
            let tab = &mut tabs[usize::from(event % 100 > 70)];
            tab.now += *rng.pick(&[0, 20, 300, 2000]).unwrap();
            tab.send(random_event(&mut rng)).game.paint(|_, _| ());
            if !tab.jobs.is_empty() && rng.below(3) == 0 {
                tab.run_job();
            }
        }
        drop((tabs, Tab::open(&kept)));
        let paths: Vec<String> = kept.contents.take().into_keys().collect();
        assert!(!paths.is_empty() && !paths.iter().any(|path| path.contains("damaged")), "{paths:?}");
    }
}
