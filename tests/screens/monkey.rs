//! Random events through the real screens. `QUADRILLE_MONKEY` sets how many.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::common::rounds;
use crate::course::{F9, model, open_step, put_code};
use crate::homework::{handed_out, solved_in};
use crate::teacher::{F10, with_homework};
use crate::teacher_tools::{disk_with_programs, judging_window};
use crate::{MAZE, window, window_on};
use quadrille::course::built_in;
use quadrille::gfx::damage::DamageTracker;
use quadrille::gfx::{FrameBuffer, pt};
use quadrille::puzzles::{Direction, PuzzleKind, PuzzleState, SeededRng};
use quadrille::store::save;
use quadrille::store::stored::Stored;
use quadrille::text::Languages;
use quadrille::ui::{Input, Key, KeyPress, Options, Touch, Viewport};
use quadrille::with_puzzle;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::rc::Rc;

/// The window is closed and opened again after this many events.
const SITTING: u64 = 2500;

fn pastes() -> Vec<String> {
    let wide = format!("+k{}\n{}", ".".repeat(58), format!("{}\n", "....k.x...".repeat(6)).repeat(40));
    let short = [
        "LU2LDR3",
        "R900U700L2",
        "40x45",
        "1x1",
        "puzzle: gymnasts\n30x2",
        "HS_",
        "par: 2\nRURDLD",
        "rules: closed\n3x10",
        "+",
        "@k",
        "ő\0\n\t😀",
        "",
    ];
    short
        .into_iter()
        .map(str::to_owned)
        .chain([MAZE.to_owned(), format!("coach: off\nrules: glide\n{MAZE}"), wide, "RULDDRUR".repeat(900)])
        .collect()
}

fn random_input(rng: &mut SeededRng, game: &mut Driver, pastes: &[String], folder: &Path) -> Input {
    let area = game.app.picture().area();
    let anywhere =
        pt(rng.below(area.w as usize + 40) as i32 - 20, rng.below(area.h as usize + 40) as i32 - 20);
    let letter =
        |rng: &mut SeededRng, letters: &str| *rng.pick(&letters.chars().collect::<Vec<_>>()).unwrap();
    let key = match rng.below(100) {
        0..=13 => return Input::Click(anywhere),
        14..=17 => {
            let touches =
                [Touch::Down, Touch::Down, Touch::Move, Touch::Move, Touch::Up, Touch::Up, Touch::Cancel];
            return Input::Touch(*rng.pick(&touches).unwrap(), anywhere);
        }
        18..=23 => return Input::Release,
        24..=28 => return Input::Hover(Some(anywhere).filter(|at| at.x >= 0)),
        29..=31 => return Input::Drag(anywhere),
        32..=43 => return Input::Tick,
        44..=54 => return Input::Text(letter(rng, "0123456789aLRUDlrudxko+.-HS_()  mhgbő?")),
        55 => return Input::Wheel(pt(rng.below(3) as i32 - 1, rng.below(7) as i32 - 3)),
        56 => return Input::Paste(rng.pick(pastes).unwrap().clone()),
        57 if rng.below(4) == 0 => {
            return Input::Dropped(vec![
                folder.join(rng.pick(&["", "maze.txt", "missing.txt", "a.qwork"]).unwrap()),
            ]);
        }
        57 => {
            let side = |rng: &mut SeededRng, most| if rng.below(2) == 0 { rng.within(1..=3) } else { rng.within(1..=most) } as i32;
            let canvas = Viewport::new(side(rng, 1400), side(rng, 1000)).canvas;
            return Input::resize(canvas.w, canvas.h);
        }
        58 if rng.below(2) == 0 => Key::Function(8),
        58..=72 => Key::Arrow(*rng.pick(&Direction::ALL).unwrap()),
        73..=78 => Key::Enter,
        79..=80 => Key::Function(rng.within(1..=7) as u8),
        81..=89 => Key::Ctrl(letter(rng, "zzzzyyrhhggbfftlnecvaxdspomw")),
        90..=94 => Key::Escape,
        _ => *rng
            .pick(&[
                Key::Tab,
                Key::Tab,
                Key::CtrlTab,
                Key::Backspace,
                Key::Delete,
                Key::Home,
                Key::End,
                Key::PageUp,
                Key::PageDown,
            ])
            .unwrap(),
    };
    Input::Key(KeyPress { key, shift: rng.below(8) == 0, repeat: rng.below(10) == 0 })
}

/// Every move of the history is legal, and it survives saving unchanged.
fn check_history(game: &Driver) {
    let text = game.app.save_of(game.app.showing());
    with_puzzle!(game.app.showing(), P => {
        let saved = save::read::<P>(&text).unwrap_or_else(|fault| panic!("{fault:?} in {text}"));
        assert_eq!(quadrille::store::Snapshot::whole(&saved.history, &saved.player).to_text(), text, "{:?}", P::KIND);
    });
}

/// One sitting. Returns a hash of everything that was written on the screen, and of the disk.
fn sit(seed: u64) -> u64 {
    let disk = MemoryDisk::default();
    let pastes = pastes();
    let mut rng = SeededRng::new(seed);
    let mut canvas = DamageTracker::default();
    let mut seen = DefaultHasher::new();
    disk.put("work/maze.txt", MAZE);
    disk.put("work/garden.txt", "rules: program\n+.o");
    let homework = disk.put("work/a.qwork", handed_out("Pupil A", 1).to_text());
    let host = Rc::new(MemoryHost::new(&disk));
    let mut game = window_on(
        &host,
        Options { lang: Languages::built_in().iter().nth(seed as usize % 4), ..Options::default() },
    );
    if seed % 3 == 1 {
        game.send(Input::Dropped(vec![homework]));
    }
    for event in 0..SITTING {
        let input = random_input(&mut rng, &mut game, &pastes, &MemoryDisk::path("work"));
        game.now += *rng.pick(&[0, 0, 7, 20, 50, 50, 300, 2000]).unwrap();
        // Jobs end at any moment, and in any order.
        host.run_jobs_where(|| rng.below(3) == 0);
        game.send(input.clone());
        assert!(
            input != Input::Tick || game.app.deadline().is_none_or(|deadline| deadline > game.now),
            "a tick leaves the window spinning"
        );
        let picture = game.app.picture();
        canvas.show(picture);
        assert!(*canvas.frame() == FrameBuffer::of(picture), "event {event}, {input:?}, left a stale pixel");
        picture.texts().for_each(|text| text.hash(&mut seen));
        if event % 50 == 0 {
            check_history(&game);
        }
    }
    game.key(Key::CtrlTab);
    let before = PuzzleKind::ALL.map(|kind| game.app.save_of(kind));
    drop(game);
    solved_in(&disk, "work/a.qwork").hash(&mut seen);
    let resumed = window(&disk);
    assert!(PuzzleKind::ALL.map(|kind| resumed.app.save_of(kind)) == before, "another game was resumed");
    disk.files()
        .iter()
        .filter(|file| file.starts_with("data/"))
        .for_each(|file| disk.text(file).hash(&mut seen));
    seen.finish()
}

#[test]
fn nothing_panics_and_a_partial_redraw_always_equals_a_full_one() {
    let first = rounds("QUADRILLE_SEED", 0);
    for seed in first..first + rounds("QUADRILLE_MONKEY", 20_000) / SITTING {
        println!("seed {seed}");
        sit(seed);
    }
}

/// It is kept near the list of players, which the other sittings seldom reach.
#[test]
fn nothing_panics_among_a_labs_players() {
    const PLAYERS_BUTTON: quadrille::gfx::Pt = pt(556, 15);
    let disk = MemoryDisk::default();
    let pastes = pastes();
    let mut rng = SeededRng::new(5);
    let names: String = (0..40).map(|number| format!("Pupil {number}\n")).collect();
    disk.put("program/quadrille-lab.txt", format!("data folder: shared\nnames:\n{names}"));
    let mut game = window(&disk);
    for event in 0..rounds("QUADRILLE_MONKEY", 20_000) / 10 {
        if event % 12 == 0 {
            game.send(Input::resize(640, 480)).click(PLAYERS_BUTTON);
        }
        let input = random_input(&mut rng, &mut game, &pastes, &MemoryDisk::path("work"));
        game.send(input).wait(*rng.pick(&[0, 50, 800]).unwrap());
    }
    assert!(disk.files().iter().any(|file| file.contains("shared/players/Pupil-")));
    assert!(!disk.files().iter().any(|file| file.contains("damaged")));
}

/// The monkey above seldom stays long in an editor.
#[test]
fn nothing_panics_in_the_editors() {
    let levels = [
        (PuzzleKind::Gymnasts, "2"),
        (PuzzleKind::Robot, "rules: glide\n+k\n.o"),
        (PuzzleKind::Knight, "given: a1\n3x4"),
        (PuzzleKind::Snail, "(RU)2L"),
        (PuzzleKind::Snail, "rules: program\n+.o"),
    ];
    let pastes = pastes();
    let mut rng = SeededRng::new(rounds("QUADRILLE_SEED", 0));
    for (kind, level) in levels {
        let mut game = crate::playing(kind, level);
        game.ctrl('e');
        for _ in 0..rounds("QUADRILLE_MONKEY", 20_000) / 10 {
            let input = random_input(&mut rng, &mut game, &pastes, &MemoryDisk::path("work"));
            let leaves = matches!(input, Input::Paste(_) | Input::Dropped(_) | Input::Resize { .. })
                || matches!(input.key(), Some(Key::Function(_) | Key::CtrlTab | Key::Ctrl('s' | 'o' | 'v')));
            if !leaves && !game.send(input).words().contains("Exercise: ") {
                game.key(Key::Function(kind as u8 + 1)).ctrl('e');
            }
        }
    }
}

/// The program's text changes under it, as in an editor beside the window.
#[test]
fn nothing_panics_around_a_pupils_program() {
    let sources =
        ["print\nRrD.", "print\na1 c2 a3 z9", "print\n3 4\n5 3\n9 0", "hang\nRULD", "crash\n\0ő", "reject"];
    let disk = MemoryDisk::default();
    let pastes = pastes();
    let mut rng = SeededRng::new(rounds("QUADRILLE_SEED", 0));
    let host = crate::own_program::host_with_runner(&disk);
    let mut game = window_on(&host, Options::default());
    let mut answers = 0;
    let pastes: Vec<_> = pastes.into_iter().filter(|paste| !paste.contains("coach")).collect();
    for event in 0..rounds("QUADRILLE_MONKEY", 20_000) / 10 {
        let program = disk.put("work/mine.py", *rng.pick(&sources).unwrap());
        match event % 40 {
            0 => {
                _ = game
                    .key(Key::CtrlTab)
                    .send(Input::Dropped(vec![program]))
                    .wait(800)
                    .key(Key::Enter)
                    .finish_jobs()
                    .key(Key::Enter)
            }
            10 | 20 => _ = game.key(Key::Function(9)),
            30 => _ = game.ctrl('k'),
            _ => {}
        }
        let input = random_input(&mut rng, &mut game, &pastes, &MemoryDisk::path("work"));
        game.now += *rng.pick(&[0, 20, 300, 2000]).unwrap();
        host.run_jobs_where(|| rng.below(2) == 0);
        answers += usize::from(game.send(input).words().contains("Its output"));
    }
    assert!(answers > 0);
}

/// It is taken to each of the teacher's pages in turn.
#[test]
fn nothing_panics_on_the_teachers_pages() {
    let disk = disk_with_programs();
    let pastes = pastes();
    let mut rng = SeededRng::new(9);
    drop(with_homework(&disk));
    let mut game = judging_window(&disk, true, None);
    let mut canvas = DamageTracker::default();
    let pages = ["Set homework", "Week 1 (Week-1.qkey)", "Print worksheets", "Judge programs"];
    let mut visits = 0;
    for event in 0..rounds("QUADRILLE_MONKEY", 20_000) as usize / 20 {
        if event % 25 == 0 {
            let page = pages[event / 25 % pages.len()];
            if game.send(Input::resize(640, 480)).key(F10).wait(500).words().contains(page) {
                game.press(page).finish_jobs();
                visits += 1;
            }
        }
        let dropped =
            *rng.pick(&["work", "work/class.csv", "work/maze.txt", "Week-1", "Week-1.qkey", "gone"]).unwrap();
        match random_input(&mut rng, &mut game, &pastes[..12], &MemoryDisk::path("work")) {
            Input::Key(KeyPress { key: Key::Function(_), .. }) => {
                game.send(Input::Dropped(vec![MemoryDisk::path(dropped)]))
            }
            input => game.send(input).wait(*rng.pick(&[0, 50, 800]).unwrap()),
        };
        let picture = game.app.picture();
        canvas.show(picture);
        assert!(*canvas.frame() == FrameBuffer::of(picture), "event {event} left a stale pixel");
    }
    assert!(visits >= 20, "{visits}");
}

/// It is put into step after step, with a program that the real Python runs.
#[test]
fn nothing_panics_in_the_course() {
    let mut rng = SeededRng::new(rounds("QUADRILLE_SEED", 0));
    let steps = PuzzleKind::ALL.map(|puzzle| built_in::steps(puzzle).map(move |step| (puzzle, step.id)));
    let steps = Vec::from_iter(steps.into_iter().flatten());
    let pastes = ["print(1 // 0)", "input()\n", "if x:\n\ty = [\n", "ő\0\n\t😀", "print('R' * 9999)\n"]
        .map(String::from);
    for _ in 0..rounds("QUADRILLE_MONKEY", 20_000) / 2000 {
        let &(puzzle, id) = rng.pick(&steps).unwrap();
        let disk = MemoryDisk::default();
        let mut game = window(&disk);
        let mut canvas = DamageTracker::default();
        put_code(open_step(&mut game, puzzle, id), &model(puzzle, id));
        for event in 0..250 {
            let input = random_input(&mut rng, &mut game, &pastes, &MemoryDisk::path("work"));
            if event % 50 == 0 {
                game.key(F9).wait(300);
            } else if !matches!(input.key(), Some(Key::Function(_) | Key::CtrlTab | Key::Escape)) {
                game.send(input).wait(*rng.pick(&[0, 0, 50, 300]).unwrap());
            }
            let picture = game.app.picture();
            canvas.show(picture);
            assert!(*canvas.frame() == FrameBuffer::of(picture), "{id}: event {event} left a stale pixel");
        }
        drop(game);
        assert!(disk.files().iter().any(|file| file.ends_with("course.txt")), "{id}");
        open_step(&mut window(&disk), puzzle, id);
        assert!(!disk.files().iter().any(|file| file.contains("damaged")), "{id}");
    }
}

#[test]
fn a_seed_replays_exactly() {
    let first = sit(100);
    assert!(first == sit(100) && first != sit(101));
}
