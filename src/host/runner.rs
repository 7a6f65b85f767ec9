//! Compiling and running other people's programs.

use crate::puzzles::SolveControl;
use crate::text::Message;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

pub const CODE_FILE: &str = "program.py";
/// Running it shows whether there is a Python.
pub const EMPTY_PROGRAM: &str = "pass\n";

/// One pupil's program: a source file, an executable, or a folder that holds one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    pub name: String,
    pub path: PathBuf,
    /// In a folder, the file where it starts. Without one, the folder must hold just one program.
    pub entry: Option<PathBuf>,
    /// How to run it, if the user has said so.
    pub command: Option<String>,
    /// Whether the files beside it are other pupils' work, and not its own modules.
    pub is_among_classmates: bool,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    /// Time spent waiting for a free core does not count, where the system tells.
    pub seconds: u32,
    pub memory_mib: u32,
    /// For standard output and for standard error, each.
    pub output_kib: u32,
    pub disk_mib: u32,
    pub processes: u32,
}

impl Limits {
    pub const PROGRAM: Limits =
        Limits { seconds: 5, memory_mib: 512, output_kib: 1024, disk_mib: 64, processes: 64 };
    pub const COMPILER: Limits = Limits { seconds: 60, memory_mib: 1536, disk_mib: 512, ..Limits::PROGRAM };

    pub fn memory_bytes(&self) -> u64 {
        u64::from(self.memory_mib) << 20
    }

    pub fn output_bytes(&self) -> u64 {
        u64::from(self.output_kib) << 10
    }

    pub fn disk_bytes(&self) -> u64 {
        u64::from(self.disk_mib) << 20
    }
}

/// All that one run is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunInput {
    pub arguments: Vec<String>,
    pub stdin: String,
    /// The name and text of each file in its working folder.
    pub files: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// With this exit status.
    Exited(i32),
    /// The system ended it, for this cause.
    Crashed(Message),
    /// It was stopped after this many seconds.
    TimeLimit(u32),
    /// The same, and it spent most of them asleep.
    Waited(u32),
    /// It wanted more than this many MiB.
    MemoryLimit(u32),
    /// It printed more than this many KiB.
    OutputLimit(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunOutput {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
}

/// Why a program cannot be run at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotRunnable {
    pub cause: Message,
    /// What the compiler printed, if one ran.
    pub compiler_output: String,
    /// It is written for a library that opens windows, which is the likely cause.
    pub needs_window: bool,
    /// This browser cannot run it, though the desktop could.
    pub is_foreign: bool,
}

impl NotRunnable {
    pub fn foreign(cause: Message) -> NotRunnable {
        NotRunnable { is_foreign: true, ..cause.into() }
    }
}

impl From<Message> for NotRunnable {
    fn from(cause: Message) -> NotRunnable {
        NotRunnable { cause, compiler_output: String::new(), needs_window: false, is_foreign: false }
    }
}

/// A program that is ready to run. Dropping it removes what was built.
pub trait Runnable: Sync {
    /// An error is the machine's fault or a cancellation, never the program's.
    fn run(&self, input: &RunInput, control: &SolveControl) -> Result<RunOutput, Message>;

    /// All of its code, if it is written in Python.
    fn python_code(&self) -> Option<&str> {
        None
    }
}

pub trait Runner: Sync {
    /// Whether programs are kept from the network and from the user's files.
    fn is_sandboxed(&self) -> bool;

    /// Compilers and interpreters are looked for in this folder first, and in those inside it.
    fn use_tools_in(&self, _folder: Option<&Path>) {}

    fn prepare(&self, program: &Program, control: &SolveControl) -> Result<Box<dyn Runnable>, NotRunnable>;

    /// A Python program that lies in no file. Its errors call it [`CODE_FILE`].
    fn prepare_code(
        &self,
        code: &str,
        limits: Limits,
        control: &SolveControl,
    ) -> Result<Box<dyn Runnable>, Message>;

    /// Calls `work` once with each number below `count`, on all cores.
    fn for_each_in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync));
}
