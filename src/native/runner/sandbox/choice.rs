//! Finding a sandbox that works. Only a trial tells: systems and containers forbid or lack each of them.

use super::bubblewrap;
#[cfg(has_landlock)]
use super::landlock::Landlock;
use super::view::{Confined, View};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

/// Gets a file outside its folder. It must be able to write at home, and do nothing with that file.
const TRIAL: &str = r#"echo in > inside || exit 1
(read line < "$0") && exit 1
(echo out >> "$0") && exit 1
exit 0"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanism {
    /// With seccomp, and with no more of Landlock than this version of its interface has.
    Landlock(u8),
    Bubblewrap,
}

impl Mechanism {
    /// Landlock comes first: it needs nothing installed, and costs a tenth of what namespaces do.
    pub const ALL: [Mechanism; 2] = [Mechanism::Landlock(9), Mechanism::Bubblewrap];
}

pub enum Sandbox {
    #[cfg(has_landlock)]
    Landlock(Landlock),
    Bubblewrap(PathBuf),
}

impl Sandbox {
    /// `None` unless a command has run in it, and was kept from a file and from the network.
    /// `folder` is empty, and `bubblewrap` is where that tool is installed.
    pub fn probe(mechanism: Mechanism, bubblewrap: Option<PathBuf>, folder: &Path) -> Option<Sandbox> {
        let home = folder.join("home");
        let outside = folder.join("outside");
        fs::create_dir(&home).and_then(|()| fs::write(&outside, "private\n")).ok()?;
        let sandbox = match mechanism {
            #[cfg(has_landlock)]
            Mechanism::Landlock(version) => Sandbox::Landlock(Landlock::probe(version, &home, &outside)?),
            #[cfg(not(has_landlock))]
            Mechanism::Landlock(_) => return None,
            Mechanism::Bubblewrap => {
                Sandbox::Bubblewrap(bubblewrap.filter(|tool| bubblewrap::blocks_network(tool, &home))?)
            }
        };
        let mut trial = sandbox.confine("/bin/sh".as_ref(), &View::default(), &home, &home).ok()?;
        trial.command.args(["-c", TRIAL]).arg(&outside).current_dir(&home);
        trial.command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        trial.into_command().status().is_ok_and(|status| status.success()).then_some(sandbox)
    }

    /// The command that runs `program`, whose arguments may follow.
    pub fn confine(
        &self,
        program: &OsStr,
        view: &View,
        writable: &Path,
        working: &Path,
    ) -> io::Result<Confined> {
        let (command, restriction): (Command, _) = match self {
            #[cfg(has_landlock)]
            Sandbox::Landlock(landlock) => {
                (Command::new(program), Some(landlock.restriction(view, writable)?))
            }
            Sandbox::Bubblewrap(tool) => (bubblewrap::command(tool, program, view, writable, working), None),
        };
        Ok(Confined { command, restriction })
    }
}
