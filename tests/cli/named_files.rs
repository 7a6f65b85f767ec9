//! The files that a command reads or writes because the user has named them.

use crate::run_in;
use std::fs;

#[test]
fn moves_are_read_from_a_file_with_no_extension_unless_its_name_is_moves() {
    let folder = tempfile::tempdir().unwrap();
    let tour = run_in(folder.path(), &["solve", "knight", "5x5", "--grid"], "").out;
    for name in ["answer", "a1"] {
        fs::write(folder.path().join(name), &tour).unwrap();
    }
    let status = |moves| run_in(folder.path(), &["check", "knight", "5x5", moves], "").status;
    assert_eq!([status("answer"), status("a1"), status("missing")], [0, 1, 2]);
}

#[test]
fn generate_writes_to_a_file_what_it_would_print() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["generate", "robot", "--seed", "3"];
    assert_eq!(run_in(folder.path(), &[&arguments[..], &["-o", "maze.txt"]].concat(), "").status, 0);
    let written = fs::read_to_string(folder.path().join("maze.txt")).unwrap();
    assert_eq!(written, run_in(folder.path(), &arguments, "").out);
}

#[test]
fn a_sokoban_file_is_named_for_what_it_is_at_its_first_wall() {
    let ran = crate::run("solve robot -", "; Cellar\n\n#####\n#@$.#\n#####\n\n; Loft\n####\n");
    assert_eq!(ran.status, 2);
    assert!(["line 3:", "Sokoban", "push"].iter().all(|part| ran.err.contains(part)), "{}", ran.err);
}

#[test]
fn a_level_with_no_solution_is_marked_with_no_par() {
    let folder = tempfile::tempdir().unwrap();
    let save = "quadrille save 1\npuzzle: knight\ngame: new\n| par: 16\n| 4x4\nmoves: a1\nat: 1\nend\n";
    fs::write(folder.path().join("game.qsave"), save).unwrap();
    let marks = run_in(folder.path(), &["mark", ".", "--csv"], "").out;
    assert!(marks.contains("Guest,knight,no,1,,0,"), "{marks}");
}

#[cfg(unix)]
mod permissions {
    use super::*;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;

    const NOBODY: u32 = 65534;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    fn generate_to(folder: &Path, name: &str) -> crate::Ran {
        run_in(folder, &["generate", "knight", "--seed", "1", "-o", name], "")
    }

    #[test]
    fn a_write_protected_file_is_refused_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("key.txt");
        fs::write(&file, "kept").unwrap();
        set_mode(&file, 0o444);
        let ran = generate_to(folder.path(), "key.txt");
        assert_eq!((ran.status, fs::read_to_string(&file).unwrap().as_str()), (2, "kept"));
        assert!(ran.err.contains("key.txt"), "{}", ran.err);
    }

    #[test]
    fn a_dangling_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        for (link, target, status) in [("near.txt", "target.txt", 0), ("far.txt", "unplugged/target.txt", 2)]
        {
            symlink(target, folder.path().join(link)).unwrap();
            assert_eq!(generate_to(folder.path(), link).status, status);
            assert!(folder.path().join(link).is_symlink());
            assert_eq!(folder.path().join(target).exists(), status == 0);
        }
    }

    #[test]
    fn a_writable_file_in_an_unwritable_folder_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("level.txt");
        let program = folder.path().join("quadrille");
        fs::write(&file, "old ".repeat(100)).unwrap();
        set_mode(&file, 0o666);
        // The administrator may write anywhere, so somebody else runs a copy that they can reach.
        let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_quadrille")).arg(&program).status();
        assert!(copied.unwrap().success());
        let mut command = Command::new(&program);
        if file.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        set_mode(folder.path(), 0o555);
        let output = command.args(["generate", "knight", "--seed", "1", "-o"]).arg(&file).output().unwrap();
        set_mode(folder.path(), 0o755);
        assert!(output.status.success(), "{output:?}");
        let printed = crate::run("generate knight --seed 1", "").out;
        assert_eq!(fs::read_to_string(&file).unwrap(), printed);
    }
}
