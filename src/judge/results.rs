//! A class's results: for each pupil the best of their programs, with what the teacher should look at.

use super::checks::Checks;
use super::class::{judge_programs, report_on_nothing};
use super::copies;
use super::entrants::{Entrant, Entrants};
use super::programs::{Language, ProgramFiles, Source, Start};
use super::report::ProgramReport;
use crate::course::Step;
use crate::host::{Program, Runner, Storage};
use crate::msg;
use crate::puzzles::SolveControl;
use crate::store::download::{Unpacked, platforms};
use crate::store::files;
use crate::store::table::first_few;
use crate::text::{Message, download, gradebook, running};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// How much of one pupil's code is kept for reading.
const SHOWN_BYTES: usize = 256 << 10;
/// How many other pupils one flag names.
const NAMES_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub file: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilResult {
    /// Of the program that counts, under the pupil's name.
    pub report: ProgramReport,
    pub ids: Vec<String>,
    /// Each program's file, with its score. The first counts. None was handed in if
    /// there are none.
    pub judged: Vec<(String, Option<(usize, usize)>)>,
    /// The code of the program that counts.
    pub listings: Vec<Listing>,
    /// They may name other pupils, so they are for the teacher alone.
    pub flags: Vec<Message>,
    /// The folder in which Moodle expects the feedback.
    pub feedback_folder: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassResults {
    pub id_headings: Vec<String>,
    pub pupils: Vec<PupilResult>,
    /// What else was there.
    pub notes: Vec<Message>,
}

/// The code that pupils were given: in these files and folders, and with the step.
pub fn read_handed_out(
    storage: &dyn Storage,
    paths: &[PathBuf],
    step: Option<&Step>,
) -> Result<Vec<Source>, Message> {
    const DEPTH: usize = 6;
    let storage: &dyn Storage = &Unpacked::new(storage);
    let of_step = step.into_iter().flat_map(|step| [&step.files.starter, &step.files.model]);
    let mut sources: Vec<Source> = of_step.map(|code| Source::python(code)).collect();
    for path in paths {
        let before = sources.len();
        for file in files::files_at(storage, path, DEPTH) {
            sources.extend(
                Language::of(&file).map(|language| Source::read(storage, &file, language)).transpose()?,
            );
        }
        if sources.len() == before {
            return Err(files::in_file(path, running::NO_PROGRAM));
        }
    }
    Ok(sources)
}

impl Entrants {
    /// It fails only if it is cancelled.
    pub fn judge(
        self,
        checks: &dyn Checks,
        handed_out: &[Source],
        (storage, runner): (&dyn Storage, &dyn Runner),
        control: &SolveControl,
    ) -> Result<ClassResults, Message> {
        let programs: Vec<Program> = self.rows.iter().flat_map(|row| row.programs.clone()).collect();
        let mut reports = judge_programs(checks, &programs, runner, control)?.into_iter();
        let storage: &dyn Storage = &Unpacked::new(storage);
        let best_of = |row: Entrant| {
            let own = reports.by_ref().take(row.programs.len()).collect();
            result(row, own, checks, storage)
        };
        let (mut pupils, sources): (Vec<PupilResult>, Vec<Vec<Source>>) =
            self.rows.into_iter().map(best_of).unzip();
        for group in copies::find(&sources, handed_out) {
            for &pupil in &group {
                let others =
                    group.iter().filter(|&&other| other != pupil).map(|&other| &pupils[other].report.program);
                let names = first_few(others, group.len() - 1, NAMES_SHOWN);
                pupils[pupil].flags.push(msg!(download::SAME_PROGRAM, names));
            }
        }
        Ok(ClassResults { id_headings: self.id_headings, pupils, notes: self.notes })
    }
}

/// With the sources of the program that counts.
fn result(
    row: Entrant,
    reports: Vec<ProgramReport>,
    checks: &dyn Checks,
    storage: &dyn Storage,
) -> (PupilResult, Vec<Source>) {
    let mut ranked: Vec<(&Program, ProgramReport)> = row.programs.iter().zip(reports).collect();
    // A program with a window may be the real work, beside one that earns nothing.
    ranked.sort_by_key(|(_, report)| std::cmp::Reverse((report.passed(), report.is_by_hand())));
    let judged = ranked.iter().map(|(program, report)| (program.name.clone(), report.score()));
    let mut result = PupilResult {
        judged: judged.collect(),
        report: ranked
            .first()
            .map_or_else(|| report_on_nothing(checks, gradebook::MISSING.into()), |(_, best)| best.clone()),
        ids: row.ids,
        listings: Vec::new(),
        flags: row.flags,
        feedback_folder: row.feedback_folder,
    };
    result.report.program = row.name;
    let Some((best, _)) = ranked.first() else { return (result, Vec::new()) };
    let is_later_version =
        Path::new(&best.name).ancestors().any(|folder| platforms::version(folder) > Some(1));
    if ranked.len() > 1 {
        result.flags.insert(0, msg!(download::BEST_OF, best.name.as_str(), ranked.len()));
    } else if is_later_version {
        result.flags.insert(0, msg!(download::FILE_COUNTED, best.name.as_str()));
    }
    let sources = read_code(best, storage, &mut result.listings);
    (result, sources)
}

/// Adds all that can be read as text to `listings`, and returns what is in a known language.
fn read_code(program: &Program, storage: &dyn Storage, listings: &mut Vec<Listing>) -> Vec<Source> {
    let Ok(ProgramFiles { folder, start: Ok(start), files: all }) = ProgramFiles::read(storage, program)
    else {
        return Vec::new();
    };
    let mut code = vec![start.file()];
    if let Start::Source { language, others, .. } = &start {
        code.extend(
            others.iter().chain(all.iter().filter(|file| language.is_header(file))).map(PathBuf::as_path),
        );
    }
    let mut sources = Vec::new();
    let mut room = SHOWN_BYTES;
    for file in code {
        let Ok(text) = files::read_plain_file(storage, &folder.join(file), room) else { continue };
        room = room.saturating_sub(text.len());
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        listings.push(Listing { file: file.display().to_string(), text: text.replace('\t', "    ") });
        sources.extend(Language::of(file).map(|language| Source { language, text }));
    }
    sources
}
