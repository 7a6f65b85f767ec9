//! `--run COMMAND`.

use crate::says::Says;
use crate::{USUAL, folder_of, prepare, printed};
use quadrille::host::RunInput;
use quadrille::text::running;

#[test]
fn the_file_takes_the_place_of_the_braces_or_follows_and_the_arguments_come_last() {
    let class = folder_of(&[("-a b;$(c).unknown", b"echo ran \"$@\"")]);
    let project = folder_of(&[("a/one.x", b"echo ran \"$@\""), ("a/two.x", b"exit 1")]);
    let source = folder_of(&[("a.c", b"#include <stdio.h>\nint main() { puts(\"built\"); }")]);
    let teachers = folder_of(&[("wrap.sh", b"exec sh \"$@\"")]);
    let wrapped = format!("sh '{}'", teachers.path().join("wrap.sh").display());
    let input = RunInput { arguments: vec!["U2".to_owned()], ..RunInput::default() };
    for (folder, command, expected) in [
        (&class, "sh", "ran U2\n"),
        (&class, "/bin/sh {} \"x  y\"", "ran x  y U2\n"),
        (&class, "sh -c 'sh {} $0 && echo more'", "ran U2\nmore\n"),
        (&source, "sh -c 'gcc {} && ./a.out'", "built\n"),
        (&class, &wrapped, "ran U2\n"),
        (&project, "sh one.x", "ran U2\n"),
    ] {
        for runner in &*USUAL {
            assert_eq!(
                printed(&*prepare(runner, folder.path(), Some(command)).unwrap(), &input),
                expected,
                "{command}"
            );
        }
    }
}

#[test]
fn a_relative_path_is_taken_from_where_quadrille_was_started() {
    let folder = folder_of(&[("a.x", b"")]);
    for runner in &*USUAL {
        let program = prepare(runner, folder.path(), Some("cat Cargo.toml")).unwrap();
        assert!(printed(&*program, &RunInput::default()).starts_with("[package]"));
    }
}

#[test]
fn a_faulty_command_is_explained() {
    let folder = folder_of(&[("a.x", b"")]);
    for (command, cause) in [
        (" ", running::BAD_COMMAND),
        ("sh 'a", running::BAD_COMMAND),
        ("cc {} && ./a.out", running::NO_SHELL),
        ("quadrille-absent-tool", running::NO_TOOL),
        ("./absent {}", running::NO_TOOL),
    ] {
        assert!(
            prepare(&USUAL[0], folder.path(), Some(command)).err().unwrap().cause.says(cause),
            "{command}"
        );
    }
}
