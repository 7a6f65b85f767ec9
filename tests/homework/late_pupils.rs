//! Adding pupils to a key, IDs in the gradebook, and one file for a whole class.

use crate::{Set, assignment, generated, run_on};
use quadrille::homework::key::HomeworkKey;
use quadrille::homework::{AddPupils, Assign, Assigned, ClassList, Places, TaskSource};
use quadrille::native::Disk;
use quadrille::puzzles::PuzzleKind::Gymnasts;
use quadrille::puzzles::{Difficulty, LevelKind};
use quadrille::text::Lang;
use std::collections::BTreeSet;
use std::fs;

const LIST: &str =
    "Name,ID,Email\nAnna Kos,501,anna1@example.org\nAnna Kos,502,anna2@example.org\nBen Bor,503,\n";

fn set_for(list: &str, task: TaskSource, is_one_file: bool) -> (Set, Assigned) {
    let folder = tempfile::tempdir().unwrap();
    let usual = assignment(folder.path(), &[], vec![task]);
    let class = ClassList::read(list.into(), &[]).unwrap().class().unwrap();
    let assigned =
        run_on(&Disk, Assign { class, places: Places { is_one_file, ..usual.places }, ..usual }).unwrap();
    (Set(folder), assigned)
}

/// The names of those who are added.
fn add(set: &Set, list: &str) -> Vec<String> {
    let class = ClassList::read(list.into(), &[]).unwrap().class().unwrap();
    let added =
        run_on(&Disk, AddPupils { class, places: assignment(set.0.path(), &[], Vec::new()).places }).unwrap();
    added.iter().flat_map(Assigned::new_names).map(str::to_owned).collect()
}

#[test]
fn ids_come_back_between_the_total_and_the_flags() {
    let (set, assigned) = set_for(LIST, generated(Gymnasts, 1), false);
    set.solve("Anna-Kos-2");
    assert_eq!(set.gradebook().table(Lang::ENGLISH)[0][2..], ["total", "ID", "Email", "flags"]);
    assert_eq!(set.rows()[1..], ["Anna Kos 2,2,2,502,anna2@example.org,", "Ben Bor,,0,503,,untouched file"]);
    assert!(assigned.warnings[0].to_string().contains("Anna Kos 2 (502)"));
    assert!(!set.text("Anna-Kos").contains("example.org"));
}

#[test]
fn a_late_pupil_gets_the_same_homework_and_nothing_else_changes() {
    let (set, assigned) = set_for(LIST, generated(Gymnasts, 1), false);
    let solved = set.solve("Ben-Bor");
    let old_key = fs::read(set.job().key).unwrap();
    let renamed = LIST.replace("Ben Bor", "Benjamin Bor");
    let longer = renamed.replace("Email\n", "Email\nAnna Kos,499,\n") + "Cleo Cedar,504,\n";
    assert_eq!(add(&set, &longer), ["Anna Kos 3", "Cleo Cedar"]);
    for same in [&longer, "kos anna\nAnna Kos\nAnna Kos\nBen Bor"] {
        assert_eq!(add(&set, same), [""; 0]);
    }
    set.solve("Anna-Kos-3");
    assert_eq!(
        (set.text("Ben-Bor"), &set.rows()[2..4]),
        (solved, &["Ben Bor,2,2,503,,", "Anna Kos 3,2,2,499,,"].map(String::from)[..])
    );
    let key = set.gradebook().key;
    assert_eq!(key.pupils[..3], assigned.key.pupils);
    assert_eq!(key.pupils.iter().map(|pupil| &pupil.levels[0].text).collect::<BTreeSet<_>>().len(), 5);

    fs::write(set.job().key, old_key).unwrap();
    assert_eq!(set.gradebook().not_in_key, ["Anna Kos 3", "Cleo Cedar"]);
}

#[test]
fn neither_a_parents_address_nor_a_shifted_number_hides_a_late_pupil() {
    for (first, later, added) in [
        (
            "Name,Email\nAda Bor,home@example.org\nBen Kos,b@example.org",
            "Name,Email\nBea Bor,home@example.org",
            "Bea Bor",
        ),
        ("ID,Name\n1,Ada Bor\n2,Cleo Kos", "ID,Name\n1,Ada Bor\n2,Ben Kos\n3,Cleo Kos", "Ben Kos"),
        ("ID,Name\n501,Ada Bor\n502,Cleo Kos", "ID,Name\n501,Ada Bor\n502,Dan Wu", "Dan Wu"),
        ("Ada Bor\nCleo Kos", "Ada Bor 2", "Ada Bor 2"),
    ] {
        let (set, _) = set_for(first, generated(Gymnasts, 1), false);
        assert_eq!(add(&set, later), [added]);
    }
}

#[test]
fn a_short_id_still_tells_a_late_namesake_from_the_first() {
    let (set, _) = set_for("ID,Name\n7,Ada Bor\n8,Cleo Kos", generated(Gymnasts, 1), false);
    assert_eq!(add(&set, "ID,Name\n6,Ada Bor\n7,Ada Bor\n8,Cleo Kos"), ["Ada Bor 2"]);
    assert_eq!(set.rows()[2], "Ada Bor 2,,0,6,untouched file");
}

#[test]
fn a_key_without_ids_gains_them_from_the_later_list() {
    let set = Set::new(&["Anna Kos", "Anna Kos"], &[generated(Gymnasts, 1)], &[]);
    assert_eq!(add(&set, LIST), ["Ben Bor"]);
    assert_eq!(set.gradebook().key.pupils[1].ids, ["502", "anna2@example.org"]);
}

#[test]
fn one_file_has_everybodys_gardens_and_no_seed_or_id() {
    let garden = TaskSource::Generated(LevelKind::from_id("garden").unwrap(), Difficulty::ALL[1]);
    let (set, assigned) = set_for(LIST, garden, true);
    assert_eq!(fs::read_dir(set.0.path().join("work")).unwrap().count(), 1);
    let text = set.text("Week-3");
    assert!(!text.contains("example.org") && !text.contains(": 503") && text.contains("seed: 0\n"), "{text}");
    let class = HomeworkKey::read_class_file(&text).unwrap();
    assert_eq!(class.pupils.iter().map(|pupil| &*pupil.ids[0]).collect::<Vec<_>>(), ["anna1@", "anna2@", ""]);
    let work = class.work_of(&class.pupils[2]).unwrap();
    assert_eq!(
        (&work, work.tasks[0].as_level().unwrap().level().get("rules")),
        (&assigned.key.work_of(&assigned.key.pupils[2]).unwrap(), Some("program"))
    );
    set.write("own", quadrille::store::stored::Stored::to_text(&work));
    set.solve("own");
    let table = set.gradebook().table(Lang::ENGLISH);
    assert_eq!([&table[0][1], &table[1][5], &table[3][2]], ["1. Garden (difficulty 2)", "missing", "2"]);
}
