//! The [`Runner`] of a desktop computer.

use super::command_line::{Build, Workspace, without_folder};
use super::copying::{self, STAND_INS};
use super::launch::{Launch, machine_fault};
use super::sandbox::{Mechanism, Sandbox};
use super::scratch::Scratch;
use super::tools::{self, Tools};
use super::{compiling, watch};
use crate::host::{CODE_FILE, Limits, NotRunnable, Program, RunInput, RunOutput, Runnable, Runner};
use crate::judge::programs::{Executable, PYTHON_COMMANDS, ProgramFiles, Start, is_archive, why_not_source};
use crate::msg;
use crate::native::Disk;
use crate::puzzles::SolveControl;
use crate::store::download::Unpacked;
use crate::text::{Message, course, running};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};
use std::{fs, thread};

pub struct NativeRunner {
    limits: Limits,
    /// The first that works is used.
    mechanisms: Vec<Mechanism>,
    /// Probed when it is first needed.
    sandbox: OnceLock<Option<Arc<Sandbox>>>,
    tools: Tools,
}

struct Prepared {
    launch: Launch,
    limits: Limits,
    sandbox: Option<Arc<Sandbox>>,
    /// Holds the copy and what was built from it.
    folder: Scratch,
    python_code: Option<String>,
}

impl NativeRunner {
    /// With no mechanism, programs are not confined.
    pub fn new(limits: Limits, mechanisms: &[Mechanism]) -> NativeRunner {
        NativeRunner {
            limits,
            mechanisms: mechanisms.to_vec(),
            sandbox: OnceLock::new(),
            tools: Tools::default(),
        }
    }

    /// With a sandbox, unless the user has turned that off.
    pub fn of_user(limits: Limits) -> NativeRunner {
        let is_off = std::env::var_os("QUADRILLE_SANDBOX").is_some_and(|choice| choice == "off");
        NativeRunner::new(limits, if is_off { &[] } else { &Mechanism::ALL })
    }

    /// The one that the window uses.
    pub fn shared() -> &'static NativeRunner {
        static SHARED: LazyLock<NativeRunner> = LazyLock::new(|| NativeRunner::of_user(Limits::PROGRAM));
        &SHARED
    }

    pub fn is_sandbox_turned_off(&self) -> bool {
        self.mechanisms.is_empty()
    }

    fn sandbox(&self) -> Option<&Arc<Sandbox>> {
        let probe =
            |&mechanism| Sandbox::probe(mechanism, tools::on_path("bwrap"), Scratch::new().ok()?.path());
        self.sandbox.get_or_init(|| self.mechanisms.iter().find_map(probe).map(Arc::new)).as_ref()
    }

    fn prepare_within(
        &self,
        limits: Limits,
        program: &Program,
        control: &SolveControl,
    ) -> Result<Box<dyn Runnable>, NotRunnable> {
        let storage = Unpacked::new(&Disk);
        let program_files = ProgramFiles::read(&storage, program)?;
        let folder = Scratch::new().map_err(machine_fault)?;
        let copied = copying::copy(&storage, &program_files, folder.path(), program.command.is_none())?;
        let workspace = Workspace { copied, program_files: &program_files, folder: folder.path() };
        let built = self.build(program, &workspace, control);
        let mut launch = built
            .map_err(|refusal| NotRunnable { needs_window: workspace.copied.needs_window, ..refusal })?;
        launch.view.readable.push(folder.path().to_owned());
        let python_code = workspace.copied.python_code;
        Ok(Box::new(Prepared { launch, limits, sandbox: self.sandbox().cloned(), folder, python_code }))
    }

    /// Compiles if need be, and gives the command that runs the program.
    fn build(
        &self,
        program: &Program,
        workspace: &Workspace,
        control: &SolveControl,
    ) -> Result<Launch, NotRunnable> {
        let mut launch = Launch::default();
        launch.view.class = program
            .path
            .ancestors()
            .skip(1)
            .find(|class| class.is_dir())
            .and_then(|class| class.canonicalize().ok());
        let start = workspace.program_files.start.as_ref().map_err(Message::clone);
        if let Ok(Start::Source { language, .. }) = start
            && let Some(name) = language.search_variable
        {
            launch.variables.push((name.to_owned(), workspace.folder.join(STAND_INS).into()));
        }
        if matches!(start, Ok(Start::Unknown(file)) if is_archive(file)) {
            return Err(msg!(running::ARCHIVE).into());
        } else if let Some(line) = &program.command {
            return Ok(workspace.commanded(line, &self.tools, launch)?);
        }
        match start? {
            Start::Source { language, .. } => {
                let Build { toolchain, compile, run } = workspace.build(language, &self.tools, &launch)?;
                let compiled =
                    compiling::compile(&compile, workspace, self.sandbox().map(Arc::as_ref), control);
                compiled.map_err(|refusal| match toolchain.shortcoming {
                    Some(note) => NotRunnable { cause: refusal.cause.then(note), ..refusal },
                    None => refusal,
                })?;
                let built = Path::new(&run.words[0]);
                if built.exists() { Ok(run) } else { Err(msg!(running::NO_PROGRAM).into()) }
            }
            Start::Executable(_, Executable::Native) => {
                launch.words.push(workspace.main().into());
                Ok(launch)
            }
            Start::Executable(_, Executable::Interpreted(line)) => {
                Ok(workspace.interpreted(line, &self.tools, launch)?)
            }
            Start::Executable(_, Executable::Foreign(system)) => {
                Err(msg!(running::OTHER_SYSTEM, *system).into())
            }
            Start::Unknown(file) => Err(why_not_source(file).into()),
        }
    }
}

impl Runner for NativeRunner {
    fn is_sandboxed(&self) -> bool {
        self.sandbox().is_some()
    }

    fn use_tools_in(&self, folder: Option<&Path>) {
        self.tools.use_folder(folder);
    }

    fn prepare(&self, program: &Program, control: &SolveControl) -> Result<Box<dyn Runnable>, NotRunnable> {
        self.prepare_within(self.limits, program, control)
    }

    fn prepare_code(
        &self,
        code: &str,
        limits: Limits,
        control: &SolveControl,
    ) -> Result<Box<dyn Runnable>, Message> {
        self.tools.find(PYTHON_COMMANDS).ok_or(course::NO_PYTHON)?;
        let folder = Scratch::new().map_err(machine_fault)?;
        let path = folder.path().join(CODE_FILE);
        fs::write(&path, code).map_err(machine_fault)?;
        let program =
            Program { name: CODE_FILE.into(), path, entry: None, command: None, is_among_classmates: true };
        self.prepare_within(limits, &program, control).map_err(|refusal| refusal.cause)
    }

    fn for_each_in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        let next = AtomicUsize::new(0);
        let take_turns = || {
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&index| index < count)
                .for_each(work)
        };
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(count) {
                // With fewer threads it only takes longer.
                let _ = thread::Builder::new().name("judge".to_owned()).spawn_scoped(scope, take_turns);
            }
            take_turns();
        });
    }
}

impl Runnable for Prepared {
    fn run(&self, input: &RunInput, control: &SolveControl) -> Result<RunOutput, Message> {
        let scratch = Scratch::new().map_err(machine_fault)?;
        for (name, text) in &input.files {
            fs::write(scratch.path().join(name), text).map_err(machine_fault)?;
        }
        let mut confined = self.launch.command(self.sandbox.as_deref(), scratch.path(), scratch.path())?;
        confined.command.args(&input.arguments);
        let output = watch::run(confined, &input.stdin, scratch.path(), &self.limits, control)?;
        Ok(RunOutput { stderr: without_folder(output.stderr, self.folder.path()), ..output })
    }

    fn python_code(&self) -> Option<&str> {
        self.python_code.as_deref()
    }
}
