//! A report as a pupil reads it: text for a terminal, or a page that needs no other file.

use super::report::{CheckResult, Evidence, ProgramReport};
use super::results::{ClassResults, Listing, PupilResult};
use super::run::abridge;
use crate::gfx::Picture;
use crate::gfx::svg::{self, escape};
use crate::host::Storage;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::files;
use crate::text::{Lang, Message, Phrase, download, judge};
use rustc_hash::FxHashSet;
use std::path::Path;

/// Nothing in a page can run, or load anything.
const HEAD: &str = r#"<meta charset="utf-8">
<meta name="generator" content="Quadrille">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 16px/1.45 sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; color: #222; background: #fff }
h1, h2, li, .rule { overflow-wrap: anywhere }
h2 { font-size: 1.15em; margin: .7em 0 .3em }
h3 { font-size: .9em; margin: .8em 0 .2em; color: #555 }
section { border-left: 5px solid #b3261e; background: #fbf4f3; padding: .1em 1em 1em; margin: 1.2em 0 }
section.optional { border-color: #9a6700; background: #fdf9ec }
pre { background: #fff; border: 1px solid #ccc; padding: .5em; margin: 0; white-space: pre-wrap;
      overflow-wrap: anywhere }
svg { max-width: 100%; height: auto; margin-top: 1em }
ul { list-style: none; padding: 0 }
.rule { white-space: pre-wrap; margin: 0 }
.passed { color: #1a6b2e }
.failed { color: #b3261e }
</style>"#;

pub fn score(report: &ProgramReport) -> Message {
    report.not_run.clone().unwrap_or_else(|| score_line(report.score()))
}

fn score_line(score: Option<(usize, usize)>) -> Message {
    score.map_or(msg!(judge::BY_HAND), |(passed, total)| msg!(judge::SCORE, passed, total))
}

pub fn heading(check: &CheckResult) -> Message {
    if check.is_required { check.name.clone() } else { msg!(judge::NOT_REQUIRED, check.name.clone()) }
}

/// The failures that need explaining. Checks that failed for the very same cause, such as a compile
/// error, are explained once.
fn failures(report: &ProgramReport) -> Vec<&CheckResult> {
    let mut failures: Vec<&CheckResult> = Vec::new();
    for check in report.checks.iter().filter(|check| !check.is_passed) {
        if failures.iter().all(|earlier| earlier.detail != check.detail || earlier.evidence != check.evidence)
        {
            failures.push(check);
        }
    }
    failures.sort_by_key(|check| (!check.is_required, check.evidence.is_none()));
    failures
}

/// What the program was given, what was expected, and what came: each under its heading.
pub fn exhibits(evidence: &Evidence, lang: Lang) -> Vec<(&'static Phrase, String)> {
    let Evidence { input, expected, output, errors, .. } = evidence;
    let output = if output.trim().is_empty() { judge::NOTHING.get(lang) } else { output };
    let all = [
        (judge::INPUT, abridge(&input.stdin)),
        (judge::EXPECTED, expected.render(lang)),
        (judge::OUTPUT, output.to_owned()),
        (judge::ERRORS, errors.clone()),
    ];
    all.into_iter().filter(|(_, body)| !body.is_empty()).collect()
}

pub fn exhibits_of(
    check: &CheckResult,
    report: &ProgramReport,
    lang: Lang,
) -> Vec<(&'static Phrase, String)> {
    match &check.evidence {
        Some(evidence) => exhibits(evidence, lang),
        None if report.compiler_output.is_empty() => Vec::new(),
        None => vec![(judge::COMPILER_OUTPUT, report.compiler_output.clone())],
    }
}

/// Every check in a list, then the cause of each failure, with the run that shows the first.
pub fn to_text(report: &ProgramReport, lang: Lang) -> String {
    let indented = |body: &str, depth: usize| -> String {
        body.lines().map(|line| format!("{:depth$}{}\n", "", line.replace(char::is_control, " "))).collect()
    };
    let mut out = String::new();
    for check in &report.checks {
        out += &indented(
            &format!("[{}] {}", if check.is_passed { '+' } else { '-' }, heading(check).render(lang)),
            0,
        );
    }
    for (index, check) in failures(report).into_iter().enumerate() {
        out += &format!(
            "\n{}{}",
            indented(&heading(check).render(lang), 0),
            indented(&check.detail.render(lang), 2)
        );
        if index == 0 {
            for (title, body) in exhibits_of(check, report, lang).iter() {
                out += &format!("  {}:\n{}", title.get(lang), indented(body, 4));
            }
        }
    }
    if report.drawing.is_some() {
        out += &format!("\n{}\n", judge::DRAWING_ON_PAGE.get(lang));
    }
    out
}

fn escape_lines(text: &str) -> String {
    text.lines().map(escape).collect::<Vec<_>>().join("\n")
}

fn inline_svg(picture: &Picture, title: &str) -> String {
    let mut file = svg::encode(picture, title, None);
    file.split_off(file.find("<svg").unwrap_or(0))
}

fn section(check: &CheckResult, report: &ProgramReport, lang: Lang) -> String {
    let heading = heading(check).render(lang);
    let mut html = format!(
        "<section{}>\n<h2>{}</h2>\n<p class=\"rule\">{}</p>\n",
        if check.is_required { "" } else { " class=\"optional\"" },
        escape(&heading),
        escape_lines(&check.detail.render(lang))
    );
    if let Some(picture) = check.evidence.as_ref().and_then(|evidence| evidence.scene.picture()) {
        html += &inline_svg(&picture, &heading);
    }
    for (title, body) in exhibits_of(check, report, lang) {
        html += &format!("<h3>{}</h3>\n<pre>\n{}</pre>\n", escape(title.get(lang)), escape_lines(&body));
    }
    html + "</section>\n"
}

/// The pupil's programs if there are several, and the code of the one that counts.
fn programs(pupil: &PupilResult, lang: Lang) -> String {
    let mut html = String::new();
    if pupil.judged.len() > 1 {
        html += &format!("<h2>{}</h2>\n<ul>\n", escape(download::PROGRAMS_JUDGED.get(lang)));
        for line in judged_lines(pupil, lang) {
            html += &format!("<li>{}</li>\n", escape(&line));
        }
        html += "</ul>\n";
    }
    for Listing { file, text } in &pupil.listings {
        let heading = msg!(download::SOURCE_OF, file.as_str()).render(lang);
        html += &format!("<h2>{}</h2>\n<pre>\n{}</pre>\n", escape(&heading), escape_lines(text));
    }
    html
}

/// Each program's file, with the checks that it has passed.
pub fn judged_lines(pupil: &PupilResult, lang: Lang) -> impl Iterator<Item = String> {
    pupil
        .judged
        .iter()
        .map(move |(file, score)| Message::labelled(file.as_str(), score_line(*score)).render(lang))
}

/// The flags are left out, since the pupil reads the page.
pub fn to_html(pupil: &PupilResult, puzzle: PuzzleKind, lang: Lang) -> String {
    let report = &pupil.report;
    let title = escape(&Message::labelled(puzzle.name(), &*report.program).render(lang));
    let code = lang.code().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let (verdict, advice) = match report.first_failure() {
        Some(_) => ("failed", judge::MEND_FIRST),
        None if report.is_by_hand() => ("unmarked", judge::WHY_BY_HAND),
        None => ("passed", judge::WELL_DONE),
    };
    let class = |is_passed: bool| if is_passed { "passed" } else { "failed" };
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"{code}\">\n<head>\n{HEAD}\n<title>{title}</title>\n</head>\n<body>\n\
         <h1>{title}</h1>\n<p><strong class=\"{verdict}\">{}</strong> {}</p>\n",
        escape(&score(report).render(lang)),
        escape(advice.get(lang))
    );
    html.extend(failures(report).into_iter().map(|check| section(check, report, lang)));
    if let Some(drawing) = &report.drawing {
        let heading = judge::DRAWING.get(lang);
        html += &format!("<h2>{}</h2>\n{}", escape(heading), inline_svg(&drawing.picture(), heading));
    }
    if !report.is_by_hand() {
        html += &format!("<h2>{}</h2>\n", escape(judge::ALL_CHECKS.get(lang)));
    }
    html += "<ul>\n";
    for check in &report.checks {
        let class = class(check.is_passed);
        let mark = if check.is_passed { '✓' } else { '✗' };
        html += &format!("<li class=\"{class}\">{mark} {}</li>\n", escape(&heading(check).render(lang)));
    }
    html + "</ul>\n" + &programs(pupil, lang) + "</body>\n</html>\n"
}

/// Writes a page into `folder` for each pupil who has handed something in. From a download of Moodle's,
/// each goes into a folder of the name that it came in, which is how Moodle takes feedback.
pub fn write_pages(
    storage: &dyn Storage,
    folder: &Path,
    (results, puzzle): (&ClassResults, PuzzleKind),
    lang: Lang,
) -> Result<(), Message> {
    let mut taken = FxHashSet::default();
    for pupil in results.pupils.iter().filter(|pupil| !pupil.judged.is_empty()) {
        let own = pupil.feedback_folder.as_ref().map_or(folder.to_owned(), |name| folder.join(name));
        storage.prepare_folder(&own).map_err(|error| files::in_file(&own, files::explain(&error)))?;
        let path = own.join(files::unique_name(&pupil.report.program, "html", &mut taken));
        files::write_named(storage, &path, to_html(pupil, puzzle, lang).as_bytes())?;
    }
    Ok(())
}
