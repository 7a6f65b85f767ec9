//! Which files of a folder are programs.

use crate::says::Says;
use crate::zips::zip_of;
use crate::{USUAL, folder_of, prepare};
use quadrille::judge::{Entrants, Search, looks_like_program};
use quadrille::native::Disk;
use quadrille::puzzles::PuzzleKind;
use quadrille::text::{Message, download, running};
use std::path::Path;

const C: &[u8] = b"int main(void) { return 0; }";
const ELF: &[u8] = b"\x7fELF\0\0";

fn find(path: &Path) -> Result<Entrants, Message> {
    Search { puzzle: PuzzleKind::default(), path, command: None, class: None }.run(&Disk)
}

fn names(files: &[(&str, &[u8])]) -> Vec<String> {
    let folder = folder_of(files);
    let rows = find(folder.path()).unwrap().rows.into_iter();
    rows.map(|row| if row.programs[0].path == folder.path() { ".".to_owned() } else { row.name }).collect()
}

#[test]
fn stray_files_are_left_out_and_no_pupil_is() {
    let found = names(&[
        ("-a b.PY", b"print(1)"),
        ("c.c", C),
        ("c", ELF),
        ("c.o", ELF),
        ("c.pdf", b"%PDF"),
        ("a.out", ELF),
        ("d.zip", b"PK"),
        ("e/", b""),
        ("f.rb", b"puts 1"),
        ("g.docx", b"PK"),
        ("h.txt", b"print('moves')"),
        ("i", ELF),
        ("j/index.html", b"<p>mine"),
        ("notes.py", b"print(1)"),
        ("Main.class", b"\xca\xfe\xba\xbe"),
        (".DS_Store", b""),
        ("Thumbs.db", b""),
        ("README", b"hello"),
        ("assignment.pdf", b"%PDF"),
        ("late.txt", b"Pupil A was ill."),
        ("marks.csv", b""),
        ("c.c~", C),
        ("__pycache__/x.pyc", b""),
        ("pages/c.html", br#"<meta name="generator" content="Quadrille">"#),
    ]);
    assert_eq!(
        found,
        ["-a b.PY", "c.c", "d.zip", "e", "f.rb", "g.docx", "h.txt", "i", "j", "late.txt", "notes.py"]
    );
}

#[test]
fn one_pupils_project_is_not_taken_for_a_class() {
    assert_eq!(
        names(&[("Cargo.toml", b""), ("src/main.rs", b"fn main() {}"), ("target/debug/x", ELF)]),
        ["."]
    );
    assert_eq!(names(&[("main.py", b"import board"), ("board.py", b"N = 1")]), ["."]);
    assert_eq!(
        names(&[
            ("x.csproj", b""),
            ("Program.cs", b"Go();"),
            ("Board.cs", b"class Board {}"),
            ("obj/a.cs", b"")
        ]),
        ["."]
    );
    assert_eq!(
        names(&[("a.c", b"#include \"b.h\"\nint main() {}"), ("b.h", b""), ("b.c", b"int b;")]),
        ["."]
    );
    assert_eq!(names(&[("main.py", b"print(1)"), ("b.py", b"print(2)")]), ["b.py", "main.py"]);
    assert_eq!(names(&[("a.c", C), ("b.c", b"int mian() {}")]), ["a.c", "b.c"]);
    assert_eq!(names(&[("x.csproj", b""), ("a/a.cs", b""), ("b/b.cs", b"")]), ["a", "b"]);
}

#[test]
fn folders_around_a_class_are_passed_through_and_one_pupils_are_not() {
    assert_eq!(names(&[("x/7B/a/m.c", C), ("x/7B/b/m.c", C), ("task.pdf", b"")]), ["task.pdf", "a", "b"]);
    let later = zip_of(&[("a.c", C), ("b.c", C), ("c.c", C)]);
    assert_eq!(names(&[("7B/a.c", C), ("7B/b.c", C), ("7B.zip", &later)]), ["a.c", "b.c", "c.c"]);
    assert_eq!(names(&[("7B/a.c", C), ("7B/b.c", C), ("7B.zip", b"PK")]), ["a.c", "b.c", "7B.zip"]);
    assert_eq!(names(&[("a/project/main.py", b"import board"), ("a/project/board.py", b"N = 1")]), ["a"]);
    assert_eq!(names(&[("a/m.c", C), ("a/photo.png", b"")]), ["a"]);
    assert_eq!(names(&[("Submitted files/a/t/m.c", C), ("Submitted files/a/t/n.c", C)]), ["a"]);
    assert_eq!(
        names(&[("Beküldött/a/t/1. verzió/m.c", C), ("Munka/a/t/m.c", C), ("Munka/b/t/m.c", C)]),
        ["a"]
    );
    assert_eq!(
        names(&[("7A/a_1_assignsubmission_file_m.c", C), ("7B/b_2_assignsubmission_file/m.c", C)]),
        ["a", "b"]
    );
}

#[test]
fn a_folder_without_programs_is_an_error() {
    let folder = folder_of(&[("marks.csv", b"")]);
    assert!(find(folder.path()).err().unwrap().says(running::NO_PROGRAM));
    assert!(find(&folder.path().join("absent")).is_err());
}

#[test]
fn an_unusable_hand_in_has_its_cause() {
    for (files, cause) in [
        (&[("a.ZIP", &b"PK"[..])][..], download::DAMAGED),
        (&[("a/work.rar", b"Rar!"), ("a/photo.png", b"")], running::ARCHIVE),
        (&[("a/", b"")], running::NO_PROGRAM),
        (&[("a.rb", b"puts 1")], running::UNKNOWN_LANGUAGE),
        (&[("a.docx", b"PK")], running::DOCUMENT),
        (&[("a.exe", b"MZ\0\0")], running::OTHER_SYSTEM),
        (&[("a", b"#!/usr/bin/env quadrille-absent-tool\n")], running::NO_TOOL),
        (&[("a.py", b"\0\0\0\0\x01\x02\0\0\0")], quadrille::text::input::NOT_TEXT),
    ] {
        let found = prepare(&USUAL[0], folder_of(files).path(), None).err().unwrap().cause;
        assert!(found.says(cause), "{}: {found}", files[0].0);
    }
}

#[test]
fn programs_are_told_from_levels_and_saves() {
    let files = [
        ("a.PAS", &b""[..]),
        ("b", b"#!/bin/sh"),
        ("c", ELF),
        ("d/main.py", b""),
        ("robot.txt", b"x+k"),
        ("f.qsave", b""),
        ("g/01.txt", b""),
    ];
    let folder = folder_of(&files);
    let looks = files
        .map(|(name, _)| looks_like_program(&Disk, &folder.path().join(name.split('/').next().unwrap())));
    assert_eq!(looks, [true, true, true, true, false, false, false]);
}
