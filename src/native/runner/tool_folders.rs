//! The folders in which compilers and interpreters may lie.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Lazarus has its compiler this far down, in `fpc/3.2.2/bin/x86_64-win64`, and a lab adds one level.
const DEPTH: usize = 5;
/// These are large, and hold at most a copy of a tool that does not work there.
const SKIPPED: [&str; 9] =
    ["lib", "libexec", "include", "share", "doc", "source", "units", "components", "examples"];

const C_COMPILERS: &[&str] = &["gcc", "g++"];
/// What pupils' editors install on Windows without telling `PATH`, and the tools that work there.
const INSTALLATIONS: [(&str, &[&str]); 7] = [
    ("Python", &["python"]),
    ("Thonny", &["python"]),
    ("CodeBlocks", C_COMPILERS),
    ("Dev-Cpp", C_COMPILERS),
    ("Embarcadero/Dev-Cpp", C_COMPILERS),
    ("lazarus/fpc", &["fpc"]),
    ("FPC", &["fpc"]),
];
/// A variable, and the way from its folder to where programs are installed.
const BASES: [(&str, &str); 5] = [
    ("LOCALAPPDATA", "/Programs"),
    ("ProgramW6432", ""),
    ("ProgramFiles", ""),
    ("ProgramFiles(x86)", ""),
    ("SystemDrive", "/"),
];

/// `root` and the folders inside it: the nearest first, and of those the latest version.
pub fn within(root: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut level = vec![root.to_owned()];
    for _ in 0..DEPTH {
        let below = level.iter().flat_map(|folder| subfolders(folder)).filter(|folder| {
            !SKIPPED.iter().any(|name| folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
        });
        let below = below.collect();
        found.append(&mut level);
        level = below;
    }
    found.append(&mut level);
    found
}

/// The latest version first.
pub fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut folders: Vec<PathBuf> = entries.filter(|path| path.is_dir()).collect();
    folders.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let numbers: Vec<u64> =
            name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
        (std::cmp::Reverse(numbers), name)
    });
    folders
}

pub fn of_path() -> Vec<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).filter(|folder| folder.is_absolute()).collect()
}

/// Where an editor may have brought this tool. Only Windows has these variables.
pub fn of_editors(tool: &str) -> Vec<PathBuf> {
    let bases = BASES.iter().filter_map(|(variable, rest)| {
        let mut base = env::var_os(variable)?;
        base.push(rest);
        Some(PathBuf::from(base))
    });
    let bases = bases.collect::<Vec<_>>();
    let mut folders = Vec::new();
    for (name, _) in INSTALLATIONS.iter().filter(|(_, tools)| tools.contains(&tool)) {
        folders.extend(bases.iter().flat_map(|base| within(&base.join(name))));
    }
    folders.extend(
        env::var_os("SystemRoot").map(|root| Path::new(&root).join("Microsoft.NET/Framework/v4.0.30319")),
    );
    // Old compilers take a slash in their own path for an option.
    folders.into_iter().map(|folder| folder.components().collect()).collect()
}
