//! What a confined command may reach.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What every program may read.
pub const SYSTEM: [&str; 10] =
    ["/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store", "/snap"];

pub fn is_system_path(path: &Path) -> bool {
    SYSTEM.iter().any(|folder| path.starts_with(folder))
}

/// What a command sees besides the system.
#[derive(Clone, Default)]
pub struct View {
    pub readable: Vec<PathBuf>,
    /// The class's folder, which stays out of sight even if it lies in a readable one.
    pub class: Option<PathBuf>,
    /// A linker marks its result as executable, which takes a right that programs do not get.
    pub may_compile: bool,
}

impl View {
    /// The class's folder, if it would be in sight and no tool needs it.
    pub fn folder_to_hide(&self) -> Option<&Path> {
        let class = self.class.as_deref()?;
        let is_in_sight = is_system_path(class) || self.readable.iter().any(|other| class.starts_with(other));
        let holds_tools = self.readable.iter().any(|other| other.starts_with(class))
            || is_system_path(class) && class.iter().count() <= 3;
        (is_in_sight && !holds_tools).then_some(class)
    }
}

/// Runs between `fork` and `exec`, so it may neither allocate nor take a lock.
pub type Restriction = Box<dyn FnMut() -> io::Result<()> + Send + Sync>;

pub struct Confined {
    pub command: Command,
    /// How the new process confines itself, unless the command does that.
    pub restriction: Option<Restriction>,
}

impl Confined {
    /// The restriction comes after whatever else the command has been told to do before `exec`.
    #[allow(unsafe_code, reason = "the standard library cannot confine a process")]
    pub fn into_command(self) -> Command {
        match self.restriction {
            #[cfg(unix)]
            Some(restriction) => {
                let mut command = self.command;
                // SAFETY: a `Restriction` makes only system calls, on memory of its own.
                unsafe { std::os::unix::process::CommandExt::pre_exec(&mut command, restriction) };
                command
            }
            _ => self.command,
        }
    }
}
