//! Two windows of one player lose nothing of each other's. `QUADRILLE_WINDOWS` sets how many seeds.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::common::rounds;
use crate::homework::{FILE, disk_with_homework, opened, solve, solved_in};
use crate::{MAZE, window, window_on};
use quadrille::game::records::{Player, Records};
use quadrille::game::{Game, History};
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::{PuzzleKind, SeededRng};
use quadrille::store::save;
use quadrille::store::stored::Stored;
use quadrille::ui::{Input, Key, Options};
use std::rc::Rc;

#[test]
fn a_hint_in_one_window_leaves_the_others_game() {
    let disk = MemoryDisk::default();
    let mut first = window(&disk);
    let mut second = window(&disk);
    first.write("3453654624").rest();
    second.ctrl('h').sees("Hint: ").rest();
    drop((first, second));
    window(&disk).has_played("3-4 5-3 6-5 4-6 2-4", 5).sees("Hints used 1 ");
}

#[test]
fn the_later_game_resumes_and_undo_reaches_the_other() {
    let disk = MemoryDisk::default();
    let mut first = window(&disk);
    let mut second = window(&disk);
    first.write("34").rest();
    second.write("54").rest();
    first.write("53").rest();
    window(&disk.copy()).has_played("3-4 5-3", 2).ctrl('z').ctrl('z').ctrl('z').has_played("5-4", 1);
}

#[test]
fn saving_a_maze_in_one_window_leaves_the_others_draft() {
    let disk = MemoryDisk::default();
    let mut first = window(&disk);
    let mut second = window(&disk);
    first.key(Key::Function(2)).ctrl('e').press("Title (optional)").enter("First").wait(200);
    second.key(Key::Function(2)).ctrl('e').write("k").wait(200).ctrl('s').enter("second").wait(200);
    window(&disk.copy()).ctrl('e').sees("not saved yet").sees("First");
    // With work left in both, the next visit offers one after the other.
    second.press("Title (optional)").enter("Second").wait(200);
    drop((first, second));
    let mut game = window(&disk);
    game.ctrl('e')
        .sees("First")
        .ctrl('s')
        .enter("first")
        .key(Key::Escape)
        .ctrl('e')
        .sees("Second")
        .sees("not saved yet");
}

#[test]
fn a_draft_that_a_later_window_gave_up_is_kept_by_its_own() {
    let disk = MemoryDisk::default();
    let mut first = window(&disk);
    first.key(Key::Function(2)).ctrl('e').press("Title (optional)").enter("First").wait(200);
    window(&disk).ctrl('e').sees("First").press("New maze").press("Yes");
    assert!(first.send(Input::Quit).has_quit);
    window(&disk).ctrl('e').sees("First");
}

#[test]
fn each_windows_settings_are_kept() {
    let disk = MemoryDisk::default();
    let mut first = window(&disk);
    let mut second = window(&disk);
    first.key(Key::Function(11)).wait(200);
    second.key(Key::Escape).press("Settings").press("5").wait(200);
    let settings = window(&disk).app.settings().clone();
    assert_eq!((settings.full_screen, settings.speed.number()), (true, 5));
}

#[test]
fn two_windows_keep_each_others_records() {
    let disk = MemoryDisk::default();
    let mut windows = [window(&disk), window(&disk)];
    for teams in 1..=4 {
        windows[teams % 2].open(PuzzleKind::Gymnasts, &format!("1x{teams}")).ctrl('g').sees("Solved in");
    }
    drop(windows);
    let mut game = window(&disk);
    for teams in 1..=4 {
        game.open(PuzzleKind::Gymnasts, &format!("1x{teams}"))
            .sees(&format!("Hints used {} ", 2 * teams + 1));
    }
}

#[test]
fn two_windows_on_one_homework_keep_each_others_wins_and_games() {
    let disk = disk_with_homework();
    let mut first = opened(&disk);
    let mut second = opened(&disk);
    solve(&mut first, 0).wait(500);
    solve(&mut second, 2).press("1. Gymnasts").write("21").wait(500);
    solve(&mut first, 3).press("Hand in").sees("3 of 5 done");
    drop((first, second));
    assert_eq!(solved_in(&disk, FILE), [1, 3, 4]);
    assert!(disk.text(FILE).unwrap().contains("moves: 2-1\n"));
}

fn history(game: &Driver) -> History<Corridor> {
    save::read(&game.app.save_of(PuzzleKind::Gymnasts)).unwrap().history
}

fn games(history: &History<Corridor>) -> impl Iterator<Item = &Game<Corridor>> {
    history.levels().flat_map(|level| &level.games)
}

fn hints(history: &History<Corridor>) -> u32 {
    history.all_hints().values().sum()
}

/// One window at random play.
struct RandomWindow {
    host: Rc<MemoryHost>,
    game: Driver,
    /// The mark on its maze, while that is unsaved.
    draft: Option<String>,
}

impl RandomWindow {
    fn new(disk: &MemoryDisk) -> RandomWindow {
        let host = Rc::new(MemoryHost::new(disk));
        RandomWindow { game: window_on(&host, Options::default()), host, draft: None }
    }

    fn act(&mut self, rng: &mut SeededRng, mark: &str) {
        let game = self.game.key(Key::Function(1));
        match rng.below(16) {
            0..=4 => {
                let moves: Vec<_> = history(game).position().legal_moves().collect();
                let mv = rng.pick(&moves).unwrap();
                game.write(&format!("{}{}", mv.from, mv.to));
            }
            5 | 6 => _ = game.ctrl(*rng.pick(&['z', 'z', 'y', 'r']).unwrap()),
            7 => _ = game.ctrl('h').finish_jobs(),
            8 => _ = game.open(PuzzleKind::Gymnasts, ["1", "1x2", "3"][rng.below(3)]),
            9 => {
                game.open(PuzzleKind::Robot, MAZE).ctrl('e');
                let title =
                    game.app.picture().targets().iter().position(|target| target.name == "Hint (optional)");
                let title = game.app.picture().targets()[title.unwrap() - 1].whole;
                game.now += 500;
                game.click(title.centre()).ctrl('a').enter(mark);
                self.draft = Some(mark.to_owned());
            }
            10 if self.draft.take().is_some() => {
                _ = game.key(Key::Function(2)).ctrl('e').ctrl('s').enter(mark)
            }
            11 | 12 => _ = self.host.run_jobs_where(|| rng.below(2) == 0),
            _ => game.now += rng.below(300) as u64,
        }
    }
}

#[test]
fn random_actions_of_two_windows_interleave() {
    for seed in 0..rounds("QUADRILLE_WINDOWS", 100) {
        let disk = MemoryDisk::default();
        let mut rng = SeededRng::new(seed);
        for visit in 0..3 {
            let mut windows = [RandomWindow::new(&disk), RandomWindow::new(&disk)];
            let before = history(&windows[0].game);
            for step in 0..40 {
                windows[rng.below(2)].act(&mut rng, &format!("maze-{visit}-{step}"));
            }
            rng.shuffle(&mut windows);
            assert!(windows.iter_mut().all(|random| random.game.send(Input::Quit).has_quit), "seed {seed}");

            let stored = history(&window(&disk.copy()));
            let mut unclaimed: Vec<&Game<Corridor>> = games(&stored).collect();
            let mut all_hints = hints(&before);
            for random in &windows {
                let shown = history(&random.game);
                all_hints += hints(&shown) - hints(&before);
                // A game that both windows began with is either one's to change.
                for game in games(&shown)
                    .filter(|game| !game.moves.is_empty() && games(&before).all(|known| known != *game))
                {
                    let place = unclaimed.iter().position(|stored| *stored == game);
                    unclaimed.remove(place.unwrap_or_else(|| panic!("seed {seed}: {game:?} is lost")));
                }
                if let Some(mark) = &random.draft {
                    let holds = |file: &String| {
                        file.contains("draft") && disk.text(file).unwrap().contains(&format!("{mark}\n"))
                    };
                    assert!(disk.files().iter().any(holds), "seed {seed}: {mark} is lost");
                }
            }
            let records = disk
                .text("data/records.txt")
                .map_or_else(Records::default, |text| Records::read(&text).unwrap());
            let recorded = records
                .iter()
                .filter(|(player, ..)| **player == Player::default())
                .map(|(.., record)| record.hints)
                .sum();
            assert_eq!((hints(&stored), recorded), (all_hints, all_hints), "seed {seed}");
        }
    }
}
