//! A command line with the clean environment and the view of the files that it runs in.

use super::sandbox::{Confined, Sandbox, View};
use super::tools::Tool;
use crate::msg;
use crate::store::files::explain;
use crate::text::{Message, running};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

const VARIABLES: [(&str, &str); 12] = [
    ("LANG", LOCALE),
    ("TERM", "dumb"),
    ("PYTHONUTF8", "1"),
    // What was printed before a limit must not be lost in a buffer.
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // The same program gives the same answer each time, whatever sets it walks through.
    ("PYTHONHASHSEED", "0"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_NOLOGO", "1"),
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    // It would map a file that is far larger than the limit on files.
    ("DOTNET_EnableWriteXorExecute", "0"),
];

/// Without these, hardly anything starts on Windows.
const KEPT_ON_WINDOWS: [&str; 8] = [
    "SystemRoot",
    "SystemDrive",
    "windir",
    "ComSpec",
    "PATHEXT",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "ProgramData",
];
const SET_TO_SCRATCH: &[&str] = if cfg!(windows) {
    &["USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP"]
} else {
    &["HOME", "TMPDIR"]
};

pub fn machine_fault(error: io::Error) -> Message {
    msg!(running::CANNOT_START, explain(&error))
}

#[derive(Clone, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub view: View,
    pub variables: Vec<(String, OsString)>,
    tool_folders: Vec<PathBuf>,
}

impl Launch {
    /// Lets the command start this tool.
    pub fn allow(&mut self, tool: &Tool) {
        self.tool_folders.extend(tool.path.parent().map(Path::to_owned));
        self.variables.extend_from_slice(&tool.variables);
        self.view.readable.extend_from_slice(&tool.readable);
        self.view.readable.sort();
        self.view.readable.dedup();
    }

    pub fn command(
        &self,
        sandbox: Option<&Sandbox>,
        writable: &Path,
        working: &Path,
    ) -> Result<Confined, Message> {
        let (program, words) = self.words.split_first().ok_or(running::NO_PROGRAM)?;
        let mut confined = match sandbox {
            Some(sandbox) => {
                sandbox.confine(program, &self.view, writable, working).map_err(machine_fault)?
            }
            None => Confined { command: Command::new(program), restriction: None },
        };
        let command = &mut confined.command;
        command
            .args(words)
            .current_dir(working)
            .env_clear()
            .envs(VARIABLES)
            .envs(self.variables.iter().cloned());
        command.envs(SET_TO_SCRATCH.iter().map(|name| (name, writable)));
        let mut system_path = OsString::from("/usr/local/bin:/usr/bin:/bin");
        if cfg!(windows) {
            command.envs(KEPT_ON_WINDOWS.iter().filter_map(|name| Some((name, env::var_os(name)?))));
            system_path = env::var_os("PATH").unwrap_or_default();
        }
        let folders = self.tool_folders.iter().cloned().chain(env::split_paths(&system_path));
        command.env("PATH", env::join_paths(folders).unwrap_or_else(|_| system_path.clone()));
        Ok(confined)
    }
}
