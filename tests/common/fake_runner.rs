//! Runs programs that are only a description of what they do.
//!
//! The first line of such a file is `print`, `crash`, `hang` or `reject`, for a compiler that refuses it.
//! The rest is what is printed. The code of the course's editor is run by the real Python.

use quadrille::host::{Ending, Limits, NotRunnable, Program, RunInput, RunOutput, Runnable, Runner, Storage};
use quadrille::native::NativeRunner;
use quadrille::puzzles::SolveControl;
use quadrille::text::Message;
use std::collections::HashMap;
use std::io::read_to_string;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct FakeRunner {
    pub is_sandboxed: bool,
    pub lacks_python: bool,
    /// A runner is shared between threads, which the disk in memory cannot be.
    files: HashMap<PathBuf, String>,
}

impl FakeRunner {
    pub fn sandboxed() -> FakeRunner {
        FakeRunner { is_sandboxed: true, ..FakeRunner::default() }
    }

    /// With the files of that folder as they are now.
    pub fn reading(&self, storage: &dyn Storage, folder: &Path) -> FakeRunner {
        let read = |path: PathBuf| Some((path.clone(), read_to_string(storage.open(&path).ok()?).ok()?));
        let files = storage.list(folder, 100).unwrap_or_default().into_iter().filter_map(read).collect();
        FakeRunner { files, ..*self }
    }
}

struct Described(RunOutput);

impl Runnable for Described {
    fn run(&self, _: &RunInput, _: &SolveControl) -> Result<RunOutput, Message> {
        Ok(self.0.clone())
    }
}

impl Runner for FakeRunner {
    fn is_sandboxed(&self) -> bool {
        self.is_sandboxed
    }

    fn prepare(&self, program: &Program, _: &SolveControl) -> Result<Box<dyn Runnable>, NotRunnable> {
        let text = self.files.get(&program.path).ok_or_else(|| Message::text("It is gone."))?;
        let (verb, printed) = text.split_once('\n').unwrap_or((text, ""));
        let (stdout, stderr, ending) = match verb {
            "print" => (printed, "", Ending::Exited(0)),
            "crash" => ("", printed, Ending::Exited(1)),
            "hang" => (printed, "", Ending::TimeLimit(5)),
            _ => {
                let cause = Message::text("It does not compile.");
                return Err(NotRunnable { compiler_output: printed.to_owned(), ..cause.into() });
            }
        };
        Ok(Box::new(Described(RunOutput { stdout: stdout.into(), stderr: stderr.into(), ending })))
    }

    fn prepare_code(
        &self,
        code: &str,
        limits: Limits,
        control: &SolveControl,
    ) -> Result<Box<dyn Runnable>, Message> {
        if self.lacks_python {
            return Err(quadrille::text::course::NO_PYTHON.into());
        }
        NativeRunner::shared().prepare_code(code, limits, control)
    }

    fn for_each_in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }
}
