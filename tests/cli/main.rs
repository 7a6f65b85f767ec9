//! The commands, run as the real program with no display.

#[path = "../common/mod.rs"]
mod common;

mod assignment;
mod classroom;
mod console;
mod lab;
mod named_files;
mod output;
mod programs;
mod solving;
mod worksheets;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.args(arguments).current_dir(folder).env_remove("DISPLAY").env("LC_ALL", "sk_SK.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let mut child = command(folder, arguments).spawn().unwrap();
    // A command that has no use for its input may have closed it already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs a command line, whose arguments have no spaces, among the test cases.
fn run(line: &str, input: &str) -> Ran {
    run_in(&common::project_path("tests/cases"), &line.split(' ').collect::<Vec<_>>(), input)
}
