//! What every command works with, and how it ends.

use crate::host::{Host, Job, Storage, Worker};
use crate::msg;
use crate::native::progress::with_bar;
use crate::store::files;
use crate::text::{self, Lang, Message};
use std::io::{self, Write};
use std::path::Path;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
    GaveUp = 3,
}

/// Why a command has no answer to print.
#[derive(Debug)]
pub enum Failure {
    Said(Status, Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Failure {
        Failure::Said(Status::BadInput, cause)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

pub type CommandResult = Result<Status, Failure>;

/// The machine, standard output, and the language to write to it in.
pub struct Terminal<'a> {
    pub host: &'a dyn Host,
    pub stream: io::BufWriter<io::StdoutLock<'static>>,
    pub lang: Lang,
}

impl<'a> Terminal<'a> {
    pub fn storage(&self) -> &'a dyn Storage {
        self.host.storage()
    }

    pub fn say(&mut self, message: impl Into<Message>) -> io::Result<()> {
        writeln!(self.stream, "{}", message.into().render(self.lang))
    }

    /// Tells the user something on standard error, where it does not get into a table.
    pub fn note(&self, message: Message) {
        let _ = writeln!(io::stderr(), "quadrille: {}", message.render(self.lang));
    }

    /// Runs a job, under a progress bar if it takes long.
    pub fn run<J: Job>(&self, job: J) -> J::Reply {
        with_bar(|control| job.run(&Worker { control, storage: self.storage(), runner: self.host.runner() }))
    }

    /// Writes a file that the user has named, and says so.
    pub fn save(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        files::write_named(self.storage(), path, bytes)?;
        Ok(self.say(msg!(text::files::WRITTEN, path.display().to_string()))?)
    }
}
