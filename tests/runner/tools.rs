//! Where compilers are found, and what is said of old ones. The tools here are scripts that stand for them.

use crate::{folder_of, text};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

fn install(path: &Path, script: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, format!("#!/bin/sh\n{script}\n")).unwrap();
    std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
}

/// What `judge` says of the source on a computer whose every folder is `root`, with nothing on `PATH`.
fn judged(root: &Path, name: &str, source: &str) -> String {
    let class = folder_of(&[(name, source.as_bytes())]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.args(["judge", "knight", "--setup", "3x4"]).arg(class.path().join(name)).env("PATH", root);
    for variable in ["LOCALAPPDATA", "ProgramFiles(x86)", "SystemDrive", "SystemRoot", "XDG_CONFIG_DIRS"] {
        command.env(variable, root);
    }
    // The editors' folders are Windows', which has no sandbox.
    text(&command.env("QUADRILLE_SANDBOX", "off").output().unwrap().stdout)
}

#[test]
fn the_tools_that_editors_bring_are_found() {
    for (tool, name) in [
        ("CodeBlocks/MinGW/bin/g++", "a.cpp"),
        ("Dev-Cpp/MinGW64/bin/gcc", "a.c"),
        ("Embarcadero/Dev-Cpp/TDM-GCC-64/bin/g++", "a.cpp"),
        ("lazarus/fpc/3.2.2/bin/x86_64-win64/fpc", "a.pas"),
        ("Programs/Thonny/python", "a.py"),
    ] {
        let root = folder_of(&[]);
        assert!(judged(root.path(), name, "").contains("is not installed"), "{tool}");
        install(
            &root.path().join(tool),
            "[ \"$1\" = -Xutf8 ] && echo \"$0\" && exit; echo error from the editor >&2; exit 1",
        );
        assert!(judged(root.path(), name, "").contains("error from the editor"), "{tool}");
    }
}

#[test]
fn the_labs_folder_of_tools_goes_before_the_path() {
    let root = folder_of(&[("quadrille/quadrille-lab.txt", b"Tools folder: ../lab tools\r\n")]);
    install(&root.path().join("gcc"), "echo error from the path; exit 1");
    assert!(judged(root.path(), "a.c", "").contains("error from the path"));
    install(&root.path().join("lab tools/llvm/bin/clang"), "echo error from the lab; exit 1");
    assert!(judged(root.path(), "a.c", "").contains("error from the lab"));
}

#[test]
fn an_old_compiler_that_lacks_a_dialect_is_not_blamed_on_the_pupil() {
    let root = folder_of(&[]);
    let gcc_7 = "case $1 in *2a) echo \"g++: error: unrecognized command line option '$1'\";; *) echo a.cpp:1:1: error: typo;; esac";
    install(&root.path().join("g++"), &format!("{gcc_7}; exit 1"));
    let said = judged(root.path(), "a.cpp", "");
    assert!(said.contains("typo") && !said.contains("unrecognized"), "{said}");
}

#[test]
fn windows_own_csharp_compiler_asks_for_the_sdk() {
    let root = folder_of(&[]);
    install(
        &root.path().join("Microsoft.NET/Framework/v4.0.30319/csc"),
        "echo 'a.cs(1,9): error CS1056'; exit 1",
    );
    install(&root.path().join("mono"), "");
    assert!(judged(root.path(), "a.cs", "class A { string a = $\"\"; }").contains("the .NET SDK is needed"));
}
