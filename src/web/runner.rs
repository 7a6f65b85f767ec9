//! Running Python from a job, in a worker of its own that `web/python.js` keeps.
//!
//! A job cannot wait for that worker. So a run that has not been made yet fails, and is noted. The page
//! makes those runs and then has the job done again, until it asks for none that is new.

use super::storage::{BrowserStorage, FileMap};
use crate::host::{
    CODE_FILE, EMPTY_PROGRAM, Ending, Limits, NotRunnable, Program, RunInput, RunOutput, Runnable, Runner,
};
use crate::judge::programs::{PYTHON, ProgramFiles, Source, Start, rewritten, why_not_source};
use crate::msg;
use crate::puzzles::SolveControl;
use crate::store::download::Unpacked;
use crate::store::files;
use crate::text::{Message, course, input};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::rc::Rc;

/// The files that are not code go along until they come to this much.
const MOST_DATA_BYTES: usize = 1 << 20;

/// Gives the reply to a request, if the page has made that run.
pub type AskPage = fn(&str) -> Option<String>;

#[derive(Serialize)]
struct PythonProgram {
    main: String,
    files: Vec<(String, String)>,
    stand_ins: Vec<(&'static str, &'static str)>,
}

#[derive(Serialize)]
struct Request<'a> {
    program: &'a PythonProgram,
    input: &'a RunInput,
    limits: Limits,
}

#[derive(Deserialize)]
struct Reply {
    stdout: String,
    stderr: String,
    ending: Ending,
}

struct Prepared {
    program: PythonProgram,
    code: String,
    limits: Limits,
    ask_page: AskPage,
}

impl Runnable for Prepared {
    fn run(&self, input: &RunInput, _: &SolveControl) -> Result<RunOutput, Message> {
        let request = serde_json::to_string(&Request { program: &self.program, input, limits: self.limits });
        let reply = request.ok().and_then(|request| (self.ask_page)(&request)).ok_or(input::CANCELLED)?;
        let Reply { stdout, stderr, ending } =
            serde_json::from_str(&reply).map_err(|_| course::OLD_BROWSER)?;
        Ok(RunOutput { stdout: stdout.into(), stderr: stderr.into(), ending })
    }

    fn python_code(&self) -> Option<&str> {
        Some(&self.code)
    }
}

pub struct BrowserRunner {
    pub ask_page: AskPage,
    /// A runner is shared between threads, which the files cannot be.
    pub files: fn() -> Option<Rc<dyn FileMap>>,
}

impl BrowserRunner {
    /// For the page's own thread, whose jobs run no program.
    pub const IDLE: BrowserRunner = BrowserRunner { ask_page: |_| None, files: || None };

    fn prepared(
        &self,
        main: String,
        sources: Vec<(String, Source)>,
        data: Vec<(String, String)>,
        limits: Limits,
    ) -> Prepared {
        let small: Vec<String> = sources.iter().map(|(_, source)| source.text.to_lowercase()).collect();
        let needed = PYTHON.stand_ins.iter().filter(|stand_in| stand_in.is_needed_by(&small));
        let stand_ins = needed.map(|stand_in| (stand_in.name, stand_in.text)).collect();
        let code = sources.iter().map(|(_, source)| &*source.text).collect::<Vec<_>>().join("\n");
        let copy = |(name, source): (String, Source)| {
            let bytes = rewritten(source.without_declared_encoding().into_bytes(), PYTHON.rewrites);
            (name, String::from_utf8_lossy(&bytes).into_owned())
        };
        let files = sources.into_iter().map(copy).chain(data).collect();
        Prepared { program: PythonProgram { main, files, stand_ins }, code, limits, ask_page: self.ask_page }
    }
}

impl Runner for BrowserRunner {
    fn is_sandboxed(&self) -> bool {
        true
    }

    fn prepare(&self, program: &Program, control: &SolveControl) -> Result<Box<dyn Runnable>, NotRunnable> {
        // A browser that is too old must cost nobody their marks.
        let started =
            self.prepare_code(EMPTY_PROGRAM, Limits::PROGRAM, control)?.run(&RunInput::default(), control);
        started.map_err(NotRunnable::foreign)?;
        let storage = BrowserStorage::new((self.files)().ok_or(msg!(input::CANCELLED))?);
        let storage = Unpacked::new(&storage);
        let ProgramFiles { folder, files, start } = ProgramFiles::read(&storage, program)?;
        let main = match start? {
            Start::Source { language, main, .. } if std::ptr::eq(language, PYTHON) => main,
            Start::Source { language, .. } => {
                return Err(NotRunnable::foreign(msg!(course::ONLY_PYTHON, language.name)));
            }
            Start::Executable(file, _) => {
                return Err(NotRunnable::foreign(msg!(course::ONLY_PYTHON, files::name_of(&file))));
            }
            Start::Unknown(file) => return Err(why_not_source(&file).into()),
        };
        let name = |file: &Path| file.to_string_lossy().into_owned();
        let mut sources = Vec::new();
        let mut data = Vec::new();
        let mut room = MOST_DATA_BYTES;
        for file in &files {
            if *file == main || PYTHON.is_source(file) {
                sources.push((name(file), Source::read(&storage, &folder.join(file), PYTHON)?));
            } else if let Ok(text) = files::read_plain_file(&storage, &folder.join(file), room) {
                room = room.saturating_sub(text.len());
                data.push((name(file), text));
            }
        }
        Ok(Box::new(self.prepared(name(&main), sources, data, Limits::PROGRAM)))
    }

    fn prepare_code(
        &self,
        code: &str,
        limits: Limits,
        _: &SolveControl,
    ) -> Result<Box<dyn Runnable>, Message> {
        let sources = vec![(CODE_FILE.to_owned(), Source::python(code))];
        Ok(Box::new(self.prepared(CODE_FILE.to_owned(), sources, Vec::new(), limits)))
    }

    fn for_each_in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }
}
