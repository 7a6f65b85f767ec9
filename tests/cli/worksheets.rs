//! `worksheet`.

use crate::classroom::{pixels, succeeds};
use crate::run_in;
use std::fs;
use std::path::Path;

/// The texts on the page that is written as `name.svg`.
fn texts(folder: &Path, name: &str) -> Vec<String> {
    let page = fs::read_to_string(folder.join(format!("{name}.svg"))).unwrap();
    page.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1.to_owned())).collect()
}

fn run(folder: &Path, line: &str) -> String {
    succeeds(folder, &Vec::from_iter(line.split(' ')))
}

#[test]
fn a_worksheet_is_a4_black_and_white_with_its_key_apart() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for puzzle in ["gymnasts", "robot", "knight", "snail"] {
        succeeds(folder, &["worksheet", puzzle, "--seed", "1", "-n", "12", "-o", "sheet.png"]);
        for (width, height, bytes) in ["sheet.png", "sheet-key.png"].map(|name| pixels(&folder.join(name))) {
            assert!(
                width * 297 == height * 210
                    && bytes.chunks(3).all(|pixel| pixel == [0; 3] || pixel == [255; 3]),
                "{puzzle}"
            );
        }
    }
    let level = succeeds(folder, &["generate", "robot", "--seed", "9", "--difficulty", "1"]);
    let answer = run_in(folder, &["solve", "robot", "-"], &level).out.lines().last().unwrap()[..5].to_owned();
    for name in ["sheet.svg", "sheet.pdf"] {
        succeeds(
            folder,
            &["worksheet", "robot", "--seed", "9", "--difficulty", "1", "--lang", "hu", "-o", name],
        );
    }
    let [sheet, key] =
        ["sheet.svg", "sheet-key.svg"].map(|name| fs::read_to_string(folder.join(name)).unwrap());
    assert!(sheet.contains("Név:") && !sheet.contains(&answer) && key.contains(&answer));
    assert!(!sheet.contains("crispEdges"), "a viewer would lose thin lines");
    assert!(String::from_utf8_lossy(&fs::read(folder.join("sheet.pdf")).unwrap()).contains("/Count 2"));
}

#[test]
fn worksheets_differ_by_group_or_pupil_and_only_keys_name_the_seed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let page = |name: &str| fs::read_to_string(folder.join(format!("{name}.svg"))).unwrap();
    let walks = |name: &str| -> Vec<String> {
        let is_walk =
            |text: &&str| text.len() > 4 && text.chars().all(|c| "LRUD".contains(c) || c.is_ascii_digit());
        page(name).split(['<', '>']).filter(is_walk).map(str::to_owned).collect()
    };
    fs::write(folder.join("class.txt"), "Pupil One\nPupil <Two>\n").unwrap();
    for (copies, mark) in [("--groups 2", "Group B"), ("--class class.txt", "Pupil &lt;Two&gt;")] {
        assert_eq!(
            run(folder, &format!("worksheet snail --seed 987654 {copies} -o s.svg")).lines().count(),
            4
        );
        assert!(walks("s").len() == 6 && walks("s-2").iter().all(|walk| !walks("s").contains(walk)));
        assert!(page("s-2").contains(mark) && page("s-key-2").contains(mark) && !page("s").contains(mark));
        assert!(!page("s-2").contains("987654") && page("s-key-2").contains("seed 987654"));
    }
    fs::create_dir(folder.join("own")).unwrap();
    for (name, level) in [("1", "LU2LDR3"), ("2", "title: Beds\nrules: program\n+.o.o"), ("3", "R3U2LD3")] {
        fs::write(folder.join(format!("own/{name}.txt")), level).unwrap();
    }
    run(folder, "worksheet --levels own -o own.svg");
    assert_eq!(walks("own"), ["LU2LDR3", "R3U2LD3"]);
    assert!(
        page("own-2").contains("Beds")
            && page("own-2").contains("lettuce")
            && page("own-key").contains("LURR")
    );
}

#[test]
fn four_tracings_fit_a_page_in_every_language_and_only_the_key_has_their_tables_filled() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for puzzle in ["gymnasts", "robot", "knight", "snail"] {
        for traced in ["algorithm", "program"] {
            for (difficulty, lang) in (1..=5).zip(["en", "en", "sk", "sl", "hu"]) {
                let options = format!("{puzzle} --trace {traced} --difficulty {difficulty} --lang {lang}");
                let written = run(folder, &format!("worksheet {options} --seed 5 -o t.svg"));
                assert_eq!(written.lines().count(), 2, "{options}");
                let [sheet, key] = ["t", "t-key"].map(|name| texts(folder, name));
                assert!(sheet.contains(&"4.".to_owned()) && key.len() > sheet.len() + 8, "{options}");
            }
        }
    }
}

#[test]
fn tracings_that_need_more_room_go_on_to_another_page_and_come_round_again_in_a_large_class() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let pages = run(folder, "worksheet knight --trace program --count 12 --seed 1 -o t.svg").lines().count();
    assert!(pages > 2 && texts(folder, &format!("t-{}", pages / 2)).contains(&"12.".to_owned()));
    run(folder, "worksheet snail --trace program --difficulty 5 --groups 26 --count 12 -o t.pdf");
    let refused = run_in(folder, &["worksheet", "garden", "--trace", "program", "-o", "t.pdf"], "");
    assert!(refused.status == 2 && refused.err.contains("garden"), "{}", refused.err);
}

#[test]
fn a_gardens_key_solves_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run(folder, "worksheet garden --seed 7 --difficulty 3 --count 1 -o g.svg");
    run(folder, "generate snail --program --seed 7 --difficulty 3 -o garden.txt");
    let is_program = |text: &String| text.starts_with(['(', 'L', 'R', 'U', 'D']) && !text.contains(' ');
    let program = texts(folder, "g-key").into_iter().find(is_program).unwrap();
    run(folder, &format!("check snail garden.txt {program} --strict"));
    assert!(!texts(folder, "g").contains(&program));
}

#[test]
fn a_long_walk_is_printed_whole_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let walk = "RURDRULU".repeat(20);
    fs::write(folder.join("long.txt"), &walk).unwrap();
    run(folder, "worksheet snail --levels long.txt -o w.svg");
    assert!(texts(folder, "w").concat().contains(&walk));
    fs::write(folder.join("long.txt"), walk.repeat(200)).unwrap();
    let refused = run_in(folder, &["worksheet", "snail", "--levels", "long.txt", "-o", "x.svg"], "");
    assert!(refused.status == 2 && refused.err.contains("does not fit"), "{}", refused.err);
    assert!(!folder.join("x.svg").exists());
}
