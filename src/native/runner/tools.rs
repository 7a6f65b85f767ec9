//! Finding compilers and interpreters, and the folders that each needs.

use super::sandbox::is_system_path;
use super::tool_folders;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// Tools that are often a shim or a launcher, and the arguments that make each say where it really is.
///
/// The answer's first line is the tool, or the folder above its `bin`. Each further line is a folder
/// that it needs, or a variable as `NAME=VALUE`.
const QUESTIONS: [(&[&str], &[&str]); 3] = [
    (
        &["python", "pypy", "py"],
        &[
            "-Xutf8",
            "-c",
            "import sys, site; print(sys.executable, sys.prefix, sys.base_prefix, site.getusersitepackages(), \
             'PYTHONUSERBASE=' + site.getuserbase(), sep='\\n')",
        ],
    ),
    (&["rustc"], &["--print", "sysroot"]),
    // Its lines read `8.0.408 [FOLDER/sdk]`. A .NET without its SDK lists none, and counts as missing.
    (&["dotnet"], &["--list-sdks"]),
];

#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    /// What it must be able to read.
    pub readable: Vec<PathBuf>,
    pub variables: Vec<(String, OsString)>,
}

/// Each tool is looked for once.
#[derive(Default)]
pub struct Tools(Mutex<Known>);

#[derive(Default)]
struct Known {
    /// The lab's folder, which goes before `PATH`.
    root: Option<PathBuf>,
    found: BTreeMap<String, Tool>,
}

impl Tools {
    pub fn use_folder(&self, root: Option<&Path>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) =
            Known { root: root.map(Path::to_owned), ..Known::default() };
    }

    /// `names` is one name, or several as `this|or-this`.
    pub fn find(&self, names: &str) -> Option<Tool> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // What is missing may be installed while the window is open.
        if !known.found.contains_key(names) {
            let tool = (known.root.as_deref().and_then(|root| in_root(names, root)))
                .or_else(|| first_among(names, |_| tool_folders::of_path()))
                .or_else(|| first_among(names, tool_folders::of_editors))?;
            known.found.insert(names.to_owned(), tool);
        }
        known.found.get(names).cloned()
    }
}

fn first_among(names: &str, folders: impl Fn(&str) -> Vec<PathBuf>) -> Option<Tool> {
    names
        .split('|')
        .find_map(|name| folders(name).iter().find_map(|folder| resolve(name, in_folder(folder, name)?)))
}

/// A tool in the lab's folder may need any part of it.
fn in_root(names: &str, root: &Path) -> Option<Tool> {
    let folders = tool_folders::within(root);
    let mut tool = first_among(names, |_| folders.clone())?;
    if !is_private(root) {
        tool.readable.push(root.to_owned());
    }
    Some(tool)
}

fn is_executable(path: &Path) -> bool {
    which::which(path).is_ok()
}

fn in_folder(folder: &Path, name: &str) -> Option<PathBuf> {
    let suffix = if name.ends_with(env::consts::EXE_SUFFIX) { "" } else { env::consts::EXE_SUFFIX };
    Some(folder.join(format!("{name}{suffix}"))).filter(|path| is_executable(path))
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    tool_folders::of_path().iter().find_map(|folder| in_folder(folder, name))
}

/// What the user's own tool prints, in the user's environment.
fn ask(tool: &Path, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(tool);
    // In the working folder, a pupil's file could stand in for a module or choose a toolchain.
    command.args(arguments).current_dir(tool.parent()?).stdin(Stdio::null()).stderr(Stdio::null());
    #[cfg(windows)]
    super::process_tree::without_console(&mut command);
    let output = command.output().ok().filter(|output| output.status.success())?;
    String::from_utf8(output.stdout).ok().filter(|answer| !answer.trim().is_empty())
}

/// Where a version manager, such as jenv or asdf, would send this shim.
fn behind_shim(name: &str, shim: &Path) -> Option<PathBuf> {
    let root = shim.parent().filter(|folder| folder.ends_with("shims"))?.parent()?;
    let manager = root.file_name()?.to_str()?.trim_start_matches('.');
    let manager = in_folder(&root.join("bin"), manager).or_else(|| on_path(manager))?;
    Some(PathBuf::from(ask(&manager, &["which", name])?.trim_end())).filter(|path| is_executable(path))
}

fn resolve(name: &str, path: PathBuf) -> Option<Tool> {
    let family = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let Some((_, question)) = QUESTIONS.iter().find(|(names, _)| names.contains(&family)) else {
        return Some(Tool::at(behind_shim(name, &path).unwrap_or(path)));
    };
    let answer = ask(&path, question)?;
    let mut lines = answer.lines();
    let first = lines.next()?;
    if let Some((_, sdks)) = first.strip_suffix(']').and_then(|line| line.split_once(" [")) {
        let root = Path::new(sdks).parent().filter(|root| !is_private(root))?;
        return Some(Tool {
            path: in_folder(root, name)?,
            readable: vec![root.to_owned()],
            variables: Vec::new(),
        });
    }
    let first = Path::new(first);
    let mut tool = Tool::at(if is_executable(first) {
        first.to_owned()
    } else {
        in_folder(&first.join("bin"), name).unwrap_or(path)
    });
    for line in lines {
        match line.split_once('=') {
            _ if Path::new(line).is_absolute() => tool
                .readable
                .extend(Some(line.into()).filter(|folder: &PathBuf| folder.exists() && !is_private(folder))),
            Some((name, value)) => tool.variables.push((name.to_owned(), value.into())),
            None => {}
        }
    }
    Some(tool)
}

/// Whether a folder holds more than a toolchain.
fn is_private(folder: &Path) -> bool {
    let own = [dirs::home_dir(), dirs::data_dir(), env::current_dir().ok(), Some(env::temp_dir())];
    folder.ends_with(".cargo") || own.iter().flatten().any(|own| own.starts_with(folder))
}

/// The installation that an executable belongs to.
fn installation(file: &Path) -> Vec<PathBuf> {
    if is_system_path(file) {
        return Vec::new();
    }
    let Some(folder) = file.parent() else { return Vec::new() };
    let root = if folder.ends_with("bin") || folder.ends_with("shims") { folder.parent() } else { None };
    match root {
        Some(root) if is_private(root) => vec![folder.to_owned(), root.join("lib")],
        Some(root) => vec![root.to_owned()],
        None if is_private(folder)
            || on_path(&file.file_name().unwrap_or_default().to_string_lossy()).is_none() =>
        {
            vec![file.to_owned()]
        }
        None => vec![folder.to_owned()],
    }
}

impl Tool {
    /// The path stays as it is, since a tool may act by the name that it is called by.
    pub fn at(path: PathBuf) -> Tool {
        let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let links = std::iter::successors(Some(path.clone()), next).take(40);
        let steps =
            links.filter(|link| !link.iter().any(|part| part == "..")).chain(path.canonicalize().ok());
        Tool { readable: steps.flat_map(|file| installation(&file)).collect(), path, variables: Vec::new() }
    }

    /// The folder that the tool really lies in.
    pub fn home(&self) -> Option<PathBuf> {
        let real = if cfg!(windows) { self.path.clone() } else { self.path.canonicalize().ok()? };
        real.parent().map(Path::to_owned)
    }

    /// The tool of that name in the same installation, so that `java` is as new as `javac`.
    pub fn sibling(&self, name: &str) -> Option<Tool> {
        in_folder(&self.home()?, name).map(Tool::at)
    }
}
