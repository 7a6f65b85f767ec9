//! Who gets which level, and which files are written.

use crate::common::memory_disk::{Call, MemoryDisk};
use crate::{Set, assignment, generated, run_on};
use quadrille::homework::{Assign, Dealer, Places, TaskSource};
use quadrille::host::Storage;
use quadrille::native::Disk;
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::puzzles::{Difficulty, PuzzleState, SolveControl};
use quadrille::with_puzzle;
use std::collections::HashSet;
use std::fs;

#[test]
fn a_level_is_taken_with_its_images_and_spellings() {
    let alike: [(PuzzleKind, &[&str], &str); 4] = [
        (Gymnasts, &["HHS_S", "S_SHH", "SSH_H", "h_hss"], "HSH_S"),
        (Robot, &["+k.\n..o", ".k+\no..", "+.\nk.\n.o", "o.\n.K\n.+"], "+k.\n.o."),
        (Knight, &["x...\n....\n....", "...\n...\n...\n..x", "xx...\nx....\nx...."], ".x..\n....\n...."),
        (Snail, &["R2UL", "rrul", "L2UR", "D2RU", "(U)2 L D"], "R2UR"),
    ];
    for (puzzle, images, other) in alike {
        let mut dealer = Dealer::new(0);
        let new: Vec<_> = images
            .iter()
            .chain([&other])
            .filter(|text| dealer.reserve(puzzle, text).unwrap().is_some())
            .collect();
        assert_eq!(new, [&images[0], &other]);
    }
    let mut dealer = Dealer::new(0);
    let colliding =
        [15, 21].map(|seed| quadrille::puzzles::knight::State::generate(seed, Difficulty::ALL[0]));
    assert_eq!(colliding.map(|text| dealer.reserve(Knight, &text).unwrap().is_some()), [true, false]);
}

/// Deals so many levels, and returns their least and greatest par.
fn pars_of_class(puzzle: PuzzleKind, difficulty: Difficulty, count: usize) -> (usize, usize) {
    let mut dealer = Dealer::new(5);
    let mut setups = HashSet::new();
    let mut pars = Vec::new();
    for index in 0..count {
        let level = dealer.deal(puzzle.into(), difficulty).unwrap();
        assert!(!level.get("title").unwrap().contains(char::is_numeric) && setups.insert(level.to_text()));
        if index % 10 == 0 {
            let fewest = with_puzzle!(puzzle, P => P::from_level(&level).unwrap().fewest_moves(&SolveControl::default()));
            assert_eq!(level.par(), fewest);
        }
        pars.extend(level.par());
    }
    (*pars.iter().min().unwrap(), *pars.iter().max().unwrap())
}

#[test]
fn thirty_pupils_get_close_pars_at_every_difficulty() {
    for (puzzle, difficulty) in
        PuzzleKind::ALL.into_iter().flat_map(|puzzle| Difficulty::ALL.map(|each| (puzzle, each)))
    {
        let (least, most) = pars_of_class(puzzle, difficulty, 30);
        assert!(most - least <= (least / 4).max(2), "{puzzle:?} {difficulty:?}: {least} to {most}");
    }
}

#[test]
fn the_easiest_levels_last_for_three_hundred_pupils() {
    for puzzle in PuzzleKind::ALL {
        let (least, most) = pars_of_class(puzzle, Difficulty::ALL[0], 300);
        assert!(most - least <= 4, "{puzzle:?}: {least} to {most}");
    }
}

#[test]
fn running_out_of_levels_is_an_error() {
    let mut dealer = Dealer::new(1);
    let cause = (0..10_000).find_map(|_| dealer.deal(Gymnasts.into(), Difficulty::ALL[0]).err()).unwrap();
    assert!(cause.to_string().starts_with("gymnasts:1 has run out"), "{cause}");
}

#[test]
fn a_seed_gives_the_same_files_which_hold_no_seed_and_no_solution() {
    let tasks = PuzzleKind::ALL.map(|puzzle| generated(puzzle, 1));
    let level = quadrille::puzzles::snail::State::generate(987_654, Difficulty::ALL[0]);
    let [first, second] = [(); 2].map(|()| Set::new(&["A", "B"], &tasks, &[&level]));
    let text = first.text("B");
    assert!(text == second.text("B") && !text.contains("987654") && !text.contains("seed"));
    assert_eq!(["moves:\n", "| coach: off\n"].map(|line| text.matches(line).count()), [5, 5]);
}

#[test]
fn file_names_are_safe_and_unique_on_any_disk() {
    let folder = tempfile::tempdir().unwrap();
    let pupils = ["Ő Ž", "ő ž", "Ő Ž", "con", "LPT1", "../a\\b:c?", "...", "Ő Ž 2"];
    let assigned = run_on(&Disk, assignment(folder.path(), &pupils, vec![generated(Snail, 1)])).unwrap();
    let stems: Vec<_> =
        assigned.key.pupils.iter().map(|pupil| pupil.file.trim_end_matches(".qwork")).collect();
    assert_eq!(stems, ["Ő-Ž", "ő-ž-3", "Ő-Ž-4", "con-1", "LPT1-1", "a-b-c", "1", "Ő-Ž-2"]);
    assert_eq!(
        [0, 1, 2, 7].map(|index| &assigned.key.pupils[index].name),
        ["Ő Ž", "ő ž 3", "Ő Ž 4", "Ő Ž 2"]
    );
    assert_eq!((fs::read_dir(folder.path().join("work")).unwrap().count(), assigned.warnings.len()), (8, 2));
}

#[test]
fn nothing_is_replaced_and_a_key_among_the_pupils_files_is_warned_of() {
    let set = Set::new(&["A", "B"], &[generated(Snail, 1)], &[]);
    let root = set.0.path();
    let solved = set.solve("B");
    let again = assignment(root, &["A", "B"], vec![generated(Snail, 1)]);
    let places = |key: &str, folder: &str| Places {
        key: root.join(key),
        folder: root.join(folder),
        is_one_file: false,
    };
    let refusal = |job: Assign| run_on(&Disk, job).unwrap_err().to_string();
    assert!(
        refusal(Assign { places: places("new.qkey", "work"), ..again.clone() })
            .contains("B.qwork: This file is there")
    );
    assert!(
        refusal(Assign { seed: 2, places: places("key.qkey", "new"), ..again.clone() })
            .contains("key.qkey: This file is there")
    );
    assert!(set.text("B") == solved && fs::read_dir(root).unwrap().count() == 2);
    let inside = Assign { places: places("work/../new/k.qkey", "new"), ..again };
    assert!(run_on(&Disk, inside).unwrap().warnings[0].to_string().starts_with("The key lies in"));
}

#[test]
fn a_disk_that_fills_up_is_left_with_no_file() {
    let disk = MemoryDisk::default();
    let root = MemoryDisk::path("set");
    disk.fail(|_, call, path| {
        (call == Call::Write && path.ends_with("C.qwork")).then_some(std::io::ErrorKind::StorageFull)
    });
    let cause = run_on(&disk, assignment(&root, &["A", "B", "C"], vec![generated(Snail, 1)])).unwrap_err();
    assert!(cause.to_string().ends_with("The disk is full."));
    assert!(
        disk.list(&root.join("work"), 9).unwrap().is_empty() && disk.stat(&root.join("key.qkey")).is_err()
    );
}

#[test]
fn a_level_that_cannot_be_won_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.txt");
    for (level, cause) in [
        ("xxxx\nx+kx\nxxxx", "pad"),
        ("puzzle: knight\n4x4", "cannot be solved"),
        ("rules: show\nLU2", "nothing to solve"),
        ("SS_HH", "nothing to solve"),
        ("quadrille save 2\nend", "not a level"),
    ] {
        fs::write(&path, level).unwrap();
        let said = run_on(&Disk, assignment(folder.path(), &["A"], vec![TaskSource::File(path.clone())]))
            .unwrap_err();
        assert!(said.to_string().contains(cause), "{said}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
