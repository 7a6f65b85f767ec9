//! How the program was started.

use std::ffi::OsString;
use std::io::{IsTerminal, Write};

pub use std::process::ExitCode;

pub fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// What the user types in answer, if there is one at a terminal.
pub fn ask(question: &str) -> Option<String> {
    if !std::io::stdin().is_terminal() || !std::io::stderr().is_terminal() {
        return None;
    }
    write!(std::io::stderr(), "{question} ").ok()?;
    Some(std::io::stdin().lines().next()?.ok()?.trim().to_owned())
}

/// Whether a menu or a file manager started the program, so that nobody reads its standard error.
/// A terminal has a person behind it and a pipe a program; desktops give a log or nothing.
#[cfg(unix)]
pub fn is_started_from_desktop() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    let stderr = std::io::stderr();
    let kind = stderr.as_fd().try_clone_to_owned().and_then(|copy| std::fs::File::from(copy).metadata());
    // With `2>log` at a prompt, the input is still the terminal.
    let has_terminal = stderr.is_terminal() || std::io::stdin().is_terminal();
    let is_read = has_terminal || kind.is_ok_and(|metadata| metadata.file_type().is_fifo());
    // GLib's launchers say so. Their children inherit the variable, hence the process id.
    let launched = std::env::var("GIO_LAUNCHED_DESKTOP_FILE_PID");
    !is_read || launched.is_ok_and(|id| id == std::process::id().to_string())
}

/// A double click gives a console program a console of its own, which closes with it.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library cannot ask who shares the console")]
pub fn is_started_from_desktop() -> bool {
    use windows_sys::Win32::System::Console::GetConsoleProcessList;
    // SAFETY: the list is given with its true length.
    unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 }
}
