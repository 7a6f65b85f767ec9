//! `judge`: runs pupils' programs through an assignment's checks.

use super::args::Judge;
use super::assign::read_class;
use super::context::{CommandResult, Failure, Status, Terminal};
use super::source;
use crate::course::folder;
use crate::host::{FileKind, Host, Limits, Runner, Storage};
use crate::judge::table::{add_flags, csv_rows, summary};
use crate::judge::{self, ClassResults, PupilResult, Search, Setup, feedback, steps};
use crate::msg;
use crate::native::progress::with_bar;
use crate::native::{NativeRunner, interrupt, process};
use crate::puzzles::reading::letters::fold;
use crate::store::files;
use crate::store::lab::{Lab, switch};
use crate::store::table::{to_csv, to_text};
use crate::text::fit::shorten;
use crate::text::{self as texts, Lang, Message, judge as judge_text};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

/// The most characters of a problem in the terminal's table.
const PROBLEM_WIDTH: usize = 150;
/// The most characters of a setup in its check's name.
const NAME_WIDTH: usize = 60;

pub fn judge(args: &Judge, lab: &Lab, out: &mut Terminal) -> CommandResult {
    let storage = out.storage();
    if let Some(path) = args.output.as_ref().filter(|path| !files::has_extension(path, "csv")) {
        return Err(files::in_file(path, msg!(texts::files::WRONG_EXTENSION, ".csv")).into());
    }
    let seconds = args.time_limit.unwrap_or(Limits::PROGRAM.seconds);
    let runner = NativeRunner::of_user(Limits { seconds, ..Limits::PROGRAM });
    runner.use_tools_in(lab.tools_folder.as_deref());
    let setups = args.setups.iter().map(|setup| read_setup(args, setup, out.host));
    let setups = setups.collect::<Result<Vec<_>, _>>()?;
    let step = args.step.as_ref().map(|name| folder::named(storage, args.puzzle, name)).transpose()?;
    let checks = match &step {
        Some(step) => steps::checks_of(step)?,
        None => with_bar(|control| judge::checks_for(args.puzzle, setups, control))?,
    };
    let class = args.class.as_ref().map(|path| read_class(path, &args.class_columns, out)).transpose()?;
    let handed_out = judge::read_handed_out(storage, &args.starters, step.as_ref())?;
    let search =
        Search { puzzle: args.puzzle, path: &args.path, command: args.run.as_deref(), class: class.as_ref() };
    let entrants = search.run(storage)?;
    require_sandbox_or_consent(&runner, out)?;
    args.output.iter().try_for_each(|path| require_writable(storage, path))?;
    args.feedback.iter().try_for_each(|folder| require_writable_folder(storage, folder))?;
    let results = with_bar(|control| {
        interrupt::deferring(control, || entrants.judge(&*checks, &handed_out, (storage, &runner), control))
    })?;
    results.notes.iter().for_each(|note| out.note(note.clone()));
    // The files come first, since whoever reads the standard output may stop reading.
    let saved = save(args, &results, out);
    print(args, &results, out)?;
    saved?;
    if !args.json && !prints_csv(args) {
        for path in args.output.iter().chain(&args.feedback) {
            out.say(msg!(texts::files::WRITTEN, path.display().to_string()))?;
        }
    }
    Ok(if results.pupils.iter().all(|pupil| pupil.report.is_sound()) { Status::Yes } else { Status::No })
}

pub fn require_sandbox_or_consent(runner: &NativeRunner, out: &Terminal) -> Result<(), Message> {
    if runner.is_sandboxed() {
        return Ok(());
    }
    out.note(judge_text::NO_SANDBOX.into());
    let says_yes = || {
        let typed = fold(&process::ask(judge_text::RUN_ANYWAY.get(out.lang))?);
        let yes = fold(texts::ui::YES.get(out.lang));
        Some(!typed.is_empty() && yes.starts_with(&typed) || switch(&typed) == Some(true))
    };
    if runner.is_sandbox_turned_off() || says_yes() == Some(true) {
        Ok(())
    } else {
        Err(judge_text::NONE_RUN.into())
    }
}

fn read_setup(args: &Judge, argument: &OsStr, host: &dyn Host) -> Result<Setup, Message> {
    let level = with_puzzle!(args.puzzle, headless P => source::level::<P>(argument, host)?.0);
    let name = shorten(&argument.to_string_lossy().replace(char::is_control, " "), NAME_WIDTH);
    Ok(Setup { name: Message::text(name), level })
}

/// Finds out now, not after the long work, by writing what the file holds already.
fn require_writable(storage: &dyn Storage, path: &Path) -> Result<(), Message> {
    let held = match storage.stat(path) {
        Ok(stat) if stat.kind == FileKind::Other => return Ok(()),
        Ok(_) => files::read_bytes(storage, path, usize::MAX).map_err(|cause| files::in_file(path, cause))?,
        Err(_) => Vec::new(),
    };
    files::write_named(storage, path, &held)
}

fn require_writable_folder(storage: &dyn Storage, folder: &Path) -> Result<(), Message> {
    let trial = folder.join(".quadrille-trial");
    let tried = storage.prepare_folder(folder).and_then(|()| storage.write(&trial, b""));
    tried
        .and_then(|()| storage.remove(&trial))
        .map_err(|error| files::in_file(folder, files::explain(&error)))
}

fn save(args: &Judge, results: &ClassResults, out: &Terminal) -> Result<(), Failure> {
    if let Some(path) = &args.output {
        files::write_named(out.storage(), path, &to_csv(&csv_rows(results, out.lang), args.semicolons)?)?;
    }
    if let Some(folder) = &args.feedback {
        feedback::write_pages(out.storage(), folder, (results, args.puzzle), out.lang)?;
    }
    Ok(())
}

fn prints_csv(args: &Judge) -> bool {
    args.semicolons && args.output.is_none()
}

fn print(args: &Judge, results: &ClassResults, out: &mut Terminal) -> io::Result<()> {
    let lang = out.lang;
    if args.json {
        return writeln!(out.stream, "{}", to_json(results, lang)?);
    } else if prints_csv(args) {
        return out.stream.write_all(&to_csv(&csv_rows(results, lang), true)?);
    }
    let mut rows = summary(results, lang);
    for problem in rows.iter_mut().filter_map(|row| row.last_mut()) {
        *problem = shorten(problem, PROBLEM_WIDTH);
    }
    add_flags(&mut rows, results, lang);
    if let [PupilResult { report, .. }] = &results.pupils[..] {
        writeln!(out.stream, "{}", feedback::to_text(report, lang))?;
    }
    out.stream.write_all(to_text(&rows).as_bytes())
}

fn to_json(results: &ClassResults, lang: Lang) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Check {
        name: String,
        required: bool,
        ok: bool,
        detail: String,
    }
    #[derive(Serialize)]
    struct Scored<'a> {
        program: &'a str,
        passed: Option<usize>,
        total: Option<usize>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        by_hand: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        missing: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<&'a String>,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        ids: BTreeMap<&'a String, &'a String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        flags: Vec<String>,
        checks: Vec<Check>,
    }
    let check = |check: &judge::CheckResult| Check {
        name: check.name.render(lang),
        required: check.is_required,
        ok: check.is_passed,
        detail: check.detail.render(lang),
    };
    let programs = results.pupils.iter().map(|PupilResult { report, judged, ids, flags, .. }| Scored {
        program: &report.program,
        passed: report.score().map(|(passed, _)| passed),
        total: report.score().map(|(_, total)| total),
        by_hand: report.is_by_hand(),
        missing: judged.is_empty(),
        file: judged.first().map(|(file, _)| file).filter(|file| **file != report.program),
        ids: results.id_headings.iter().zip(ids).collect(),
        flags: flags.iter().map(|flag| flag.render(lang)).collect(),
        checks: report.checks.iter().map(check).collect(),
    });
    Ok(format!("{{\"programs\":{}}}", serde_json::to_string(&programs.collect::<Vec<_>>())?))
}
