//! Marking homework as school platforms deliver it.

use crate::common::memory_disk::{Call, MemoryDisk};
use crate::common::zips::zip_of;
use crate::{Set, generated, run_on};
use quadrille::homework::{Gradebook, MarkHandIns};
use quadrille::host::Storage;
use quadrille::puzzles::PuzzleKind::Knight;
use quadrille::text::Lang;
use std::io::ErrorKind;

const PUPILS: [&str; 3] = ["Ada Alder", "Ben Birch", "Éva Nagy"];

/// The homework, with the pupils' files untouched and solved.
fn homework() -> (Set, [[Vec<u8>; 2]; 3]) {
    let set = Set::new(&PUPILS, &[generated(Knight, 1)], &[]);
    let files = PUPILS
        .map(|name| name.replace(' ', "-"))
        .map(|stem| [set.text(&stem), set.solve(&stem)].map(Vec::from));
    (set, files)
}

fn mark_on(disk: &MemoryDisk, set: &Set, source: &str) -> Result<Gradebook, String> {
    let key = disk.put("key.qkey", std::fs::read(set.job().key).unwrap());
    let job = MarkHandIns {
        sources: vec![MemoryDisk::path(source)],
        key,
        remembered: Default::default(),
        may_run_unconfined: false,
    };
    run_on(disk as &dyn Storage, job).map(|marked| marked.gradebook).map_err(|cause| cause.to_string())
}

fn rows(book: &Gradebook) -> Vec<String> {
    book.table(Lang::ENGLISH)[1..].iter().map(|row| row[2..].join(",")).collect()
}

/// Each pupil's total and flags, which are the same from a folder and from a ZIP.
fn mark(set: &Set, files: &[(&str, &[u8])]) -> Vec<String> {
    let disk = MemoryDisk::default();
    files.iter().for_each(|(name, bytes)| _ = disk.put(&format!("in/{name}"), *bytes));
    disk.put("in.zip", zip_of(files));
    let [folder, zip] = ["in", "in.zip"].map(|source| rows(&mark_on(&disk, set, source).unwrap()));
    assert_eq!(folder, zip);
    folder
}

#[test]
fn teams_latest_version_counts_and_working_files_only_where_nothing_is_turned_in() {
    let (set, [ada, ben, eva]) = homework();
    let found = mark(
        &set,
        &[
            ("7B/Student Work/Submitted files/Ada Alder/Week/Version 9/w.qwork", &ada[1]),
            ("7B/Student Work/Submitted files/Ada Alder/Week/Version 10/w.qwork", &ada[0]),
            ("7B/Student Work/Working files/Ada Alder/Week/w.qwork", &ada[1]),
            (
                "7B/Student Work/Submitted files/Ben Birch/Week/Version 1/w.zip",
                &zip_of(&[("a/w.qwork", &ben[1])]),
            ),
            ("7B/Student Work/Submitted files/Ben Birch/Week/Version 2/photo.png", b"?"),
            ("7B/Student Work/Working files/Éva Nagy/Week/w.qwork", &eva[1]),
        ],
    );
    let working = "not turned in, but among the working files";
    assert_eq!(found, [&format!("0,{working} / untouched file"), "2,", &format!("2,{working}")]);
}

#[test]
fn a_namesake_with_a_wrong_file_is_not_missing() {
    let set = Set::new(&["Anna Kos", "Anna Kos"], &[generated(Knight, 1)], &[]);
    let solved = set.solve("Anna-Kos");
    let files: [(&str, &[u8]); 2] = [
        ("Anna Kos_11_assignsubmission_file_/w.qwork", solved.as_bytes()),
        ("Anna Kos_12_assignsubmission_file_/photo.png", b"?"),
    ];
    let found = mark(&set, &files);
    assert!(found[0] == "2," && found[1].contains("photo.png"), "{found:?}");
}

#[test]
fn nobody_is_missing_who_has_something_under_their_name() {
    let (set, [ada, ..]) = homework();
    let found = mark(
        &set,
        &[
            ("Ada Alder_1_assignsubmission_file_/photo.png", b"?"),
            ("Ben Birch_2_assignsubmission_file_w.zip", b"PK\x03\x04 cut short"),
            ("__MACOSX/Éva Nagy/x", b"?"),
        ],
    );
    assert_eq!(
        found,
        [
            "0,handed in something else (photo.png)",
            "0,file cannot be read (w.zip: The ZIP file is damaged, or is no ZIP file.)",
            "0,missing"
        ]
    );
    let copied = mark(&set, &[("Nagy E\u{301}va_3_assignsubmission_file/w.qwork", &ada[1])]);
    assert_eq!(copied, ["2,", "0,missing", "0,another pupil's tasks (Ada Alder)"]);
}

#[test]
fn a_file_that_cannot_be_read_is_called_that() {
    let (set, [ada, ..]) = homework();
    let disk = MemoryDisk::default();
    disk.put("in/Ada-Alder-1a2b3c4d.qwork", &*ada[1]);
    disk.fail(|_, call, path| {
        (call == Call::Open && path.starts_with("/home/in")).then_some(ErrorKind::PermissionDenied)
    });
    let book = mark_on(&disk, &set, "in").unwrap();
    assert!(
        rows(&book)[0].starts_with("0,file cannot be read (Ada-Alder-1a2b3c4d.qwork: "),
        "{:?}",
        rows(&book)
    );
    assert!(
        book.nobodys.is_empty() && book.notes()[0].to_string().starts_with("Files that cannot be read: 1")
    );
}

#[test]
fn a_hostile_zip_costs_only_its_own_pupil() {
    let (set, [ada, ben, eva]) = homework();
    let nested = (0..3).fold(zip_of(&[("w.qwork", &ben[1])]), |inner, _| zip_of(&[("w.zip", &inner)]));
    let zeros = vec![0; 15 << 20];
    let names: Vec<String> = (0..20).map(|number| format!("{number}.bin")).collect();
    let bomb = zip_of(&names.iter().map(|name| (&**name, &zeros[..])).collect::<Vec<_>>());
    let disk = MemoryDisk::default();
    let files: [(&str, &[u8]); 3] =
        [("Ada Alder.zip", &bomb), ("Ben Birch.zip", &nested), ("../../C:\\x\\w.qwork", &eva[1])];
    disk.put("in.zip", zip_of(&files));
    let found = rows(&mark_on(&disk, &set, "in.zip").unwrap());
    assert!(
        found[0].contains("unpacks to more than 256 MiB") && found[1].contains("More than 3 ZIP"),
        "{found:?}"
    );
    assert_eq!((&*found[2], disk.files().len()), ("2,", 2));
    disk.put("cut.zip", &zip_of(&[("w.qwork", &ada[1])])[..100]);
    assert!(mark_on(&disk, &set, "cut.zip").unwrap_err().contains("cut.zip: The ZIP file is damaged"));
}
