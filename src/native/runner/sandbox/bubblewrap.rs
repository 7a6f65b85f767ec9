//! Bubblewrap's sandbox, for kernels without Landlock: namespaces of its own for each command.

use super::view::{SYSTEM, View, is_system_path};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn command(bubblewrap: &Path, program: &OsStr, view: &View, writable: &Path, working: &Path) -> Command {
    let mut command = Command::new(bubblewrap);
    command.args("--unshare-all --die-with-parent --cap-drop ALL --dev /dev --proc /proc".split(' '));
    for path in SYSTEM.iter().filter(|path| Path::new(path).exists()) {
        match fs::read_link(path) {
            Ok(target) => command.arg("--symlink").arg(target).arg(path),
            Err(_) => command.args(["--ro-bind", path, path]),
        };
    }
    let is_needed = |path: &&PathBuf| {
        !is_system_path(path) && !view.readable.iter().any(|other| other != *path && path.starts_with(other))
    };
    for path in view.readable.iter().filter(is_needed) {
        command.arg("--ro-bind-try").args([path, path]);
    }
    if let Some(hidden) = view.folder_to_hide() {
        command.arg("--tmpfs").arg(hidden).arg("--remount-ro").arg(hidden);
    }
    command.arg("--bind").args([writable, writable]);
    command
        .args(["--remount-ro", "/dev", "--remount-ro", "/", "--chdir"])
        .arg(working)
        .arg("--")
        .arg(program);
    command
}

/// Whether a command in it has a network of its own, which leads nowhere.
pub fn blocks_network(bubblewrap: &Path, folder: &Path) -> bool {
    const NETWORK: &str = "/proc/self/ns/net";
    let asked =
        command(bubblewrap, "readlink".as_ref(), &View::default(), folder, folder).arg(NETWORK).output();
    let (Ok(inside), Ok(outside)) = (asked, fs::read_link(NETWORK)) else { return false };
    inside.status.success() && inside.stdout.trim_ascii() != outside.as_os_str().as_encoded_bytes()
}
