//! Running one command: feeding it, keeping what it prints, and stopping it at a limit.
//!
//! It prints into nameless files, so that no thread has to read along. Its end is acted on at once.
//! The rest is looked at now and then, which costs a short run nothing.

use super::launch::machine_fault;
use super::process_tree::{ProcessTree, nameless_file};
use super::sandbox::Confined;
use super::usage::Usage;
use super::{ending, scratch};
use crate::host::{Ending, Limits, RunOutput};
use crate::msg;
use crate::puzzles::SolveControl;
use crate::text::{Message, running};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::sync::RwLock;
use std::time::{Duration, Instant};

/// How often the size of the output is looked at.
const GLANCE_EVERY: Duration = Duration::from_millis(25);
/// How often the other limits are, which takes a walk through all processes.
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// However loaded the machine is, a run ends after so many time limits by the clock.
const MOST_TIME_LIMITS: u32 = 12;
/// How long to wait for a killed program.
const PATIENCE: Duration = Duration::from_secs(5);
/// Every system's pipes hold this much.
const PIPE_BYTES: usize = 4096;

/// A fork briefly holds every open file, and a file that is open for writing cannot be run. So whoever
/// writes an executable holds this for writing.
pub static FORKING: RwLock<()> = RwLock::new(());

/// A pipe and not a file, in which `rewind(stdin)` would bring back what has been read.
fn pipe_of(text: &str) -> io::Result<io::PipeReader> {
    let (reader, mut writer) = io::pipe()?;
    if text.len() <= PIPE_BYTES {
        writer.write_all(text.as_bytes())?;
    } else {
        let text = text.to_owned();
        // A program need not read its input.
        std::thread::Builder::new().spawn(move || _ = writer.write_all(text.as_bytes()))?;
    }
    Ok(reader)
}

fn beginning_of(mut file: &File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The time that counts against a program: all but what it spends waiting for its turn on a core.
struct Stopwatch {
    started: Instant,
    last_look: Instant,
    processor_time: Duration,
    counted: Duration,
}

impl Stopwatch {
    fn start() -> Stopwatch {
        let now = Instant::now();
        Stopwatch { started: now, last_look: now, processor_time: Duration::ZERO, counted: Duration::ZERO }
    }

    fn is_past(&mut self, limit: Duration, usage: &Usage) -> bool {
        let passed = std::mem::replace(&mut self.last_look, Instant::now()).elapsed();
        let computed = usage.processor_time.saturating_sub(self.processor_time);
        self.processor_time = usage.processor_time;
        self.counted += if usage.is_busy { computed.min(passed) } else { passed };
        self.counted > limit || self.started.elapsed() > limit * MOST_TIME_LIMITS
    }

    /// Never where the system tells nothing of the processes.
    fn has_mostly_waited(&self, usage: &Usage) -> bool {
        usage.processes > 0 && self.processor_time < self.counted / 2
    }
}

fn broken_limit(usage: &Usage, stopwatch: &mut Stopwatch, folder: &Path, limits: &Limits) -> Option<Ending> {
    if usage.processes > limits.processes {
        Some(Ending::Crashed(msg!(running::PROCESS_LIMIT, limits.processes)))
    } else if usage.memory_bytes > limits.memory_bytes() {
        Some(Ending::MemoryLimit(limits.memory_mib))
    } else if scratch::holds_more_than(folder, limits.disk_bytes()) {
        Some(ending::disk_limit(limits))
    } else if !stopwatch.is_past(Duration::from_secs(limits.seconds.into()), usage) {
        None
    } else if stopwatch.has_mostly_waited(usage) {
        Some(Ending::Waited(limits.seconds))
    } else {
        Some(Ending::TimeLimit(limits.seconds))
    }
}

/// `folder` is where the command may write.
pub fn run(
    confined: Confined,
    stdin: &str,
    folder: &Path,
    limits: &Limits,
    control: &SolveControl,
) -> Result<RunOutput, Message> {
    watch(confined, stdin, folder, limits, control)
        .map_err(machine_fault)?
        .ok_or_else(|| msg!(running::CANCELLED))
}

/// `None` if it is cancelled.
fn watch(
    mut confined: Confined,
    stdin: &str,
    folder: &Path,
    limits: &Limits,
    control: &SolveControl,
) -> io::Result<Option<RunOutput>> {
    if control.is_cancelled() {
        return Ok(None);
    }
    let stdout = nameless_file()?;
    let stderr = nameless_file()?;
    confined.command.stdin(pipe_of(stdin)?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let forking = FORKING.read();
    let mut tree = ProcessTree::spawn(confined, *limits)?;
    drop(forking);

    let is_flooded = || {
        [&stdout, &stderr]
            .iter()
            .any(|file| file.metadata().is_ok_and(|file| file.len() > limits.output_bytes()))
    };
    let mut stopwatch = Stopwatch::start();
    let mut broken = None;
    let mut exit = tree.wait(GLANCE_EVERY)?;
    while exit.is_none() && broken.is_none() && !is_flooded() && !control.is_cancelled() {
        if stopwatch.last_look.elapsed() >= LOOK_EVERY {
            broken = broken_limit(&tree.usage(), &mut stopwatch, folder, limits);
        }
        exit = tree.wait(GLANCE_EVERY)?;
    }
    tree.kill();
    if exit.is_none() {
        tree.wait(PATIENCE)?;
    }
    let errors = beginning_of(&stderr, limits.output_bytes())?;
    let ending = match (broken, exit) {
        _ if is_flooded() => Ending::OutputLimit(limits.output_kib),
        (Some(limit), _) => limit,
        (None, Some(exit)) => ending::of_exit(exit, &errors, limits),
        (None, None) => return Ok(None),
    };
    Ok(Some(RunOutput { stdout: beginning_of(&stdout, limits.output_bytes())?, stderr: errors, ending }))
}
