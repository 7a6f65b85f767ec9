//! A class's reports as rows of text.

use super::feedback;
use super::report::ProgramReport;
use super::results::{ClassResults, PupilResult};
use crate::store::table::Row;
use crate::text::{Lang, Message, cli, gradebook, judge, ui};

/// The failure to mend first on one line, or nothing.
pub fn first_problem(report: &ProgramReport, lang: Lang) -> String {
    if report.is_by_hand() {
        return feedback::score(report).render(lang);
    }
    let problem = report.first_failure().map(|check| match check.evidence {
        Some(_) => Message::labelled(check.name.clone(), check.detail.clone()).render(lang),
        None => check.detail.render(lang),
    });
    problem.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn flags(pupil: &PupilResult, lang: Lang) -> String {
    pupil.flags.iter().map(|flag| flag.render(lang)).collect::<Vec<_>>().join(" / ")
}

/// A header, and each pupil's score, IDs and first problem.
pub fn summary(results: &ClassResults, lang: Lang) -> Vec<Row> {
    let line = |start: [String; 3], ids: &[String], problem: String| [&start, ids, &[problem]].concat();
    let row = |PupilResult { report, ids, .. }: &PupilResult| {
        let counts = report.score().map(|(passed, total)| (passed.to_string(), total.to_string()));
        let (passed, total) = counts.unwrap_or_default();
        line([report.program.clone(), passed, total], ids, first_problem(report, lang))
    };
    let start = [judge::COLUMN_PROGRAM, judge::COLUMN_PASSED, judge::COLUMN_TOTAL]
        .map(|heading| heading.get(lang).to_owned());
    let header = line(start, &results.id_headings, cli::COLUMN_PROBLEM.get(lang).to_owned());
    [header].into_iter().chain(results.pupils.iter().map(row)).collect()
}

/// Adds a last column, if any pupil has a flag.
pub fn add_flags(rows: &mut [Row], results: &ClassResults, lang: Lang) {
    if results.pupils.iter().any(|pupil| !pupil.flags.is_empty()) {
        rows[0].push(gradebook::COLUMN_FLAGS.get(lang).to_owned());
        rows[1..].iter_mut().zip(&results.pupils).for_each(|(row, pupil)| row.push(flags(pupil, lang)));
    }
}

/// Of the checks, which are the same for every program that has any.
pub fn check_names(results: &ClassResults, lang: Lang) -> Vec<String> {
    let scored = results.pupils.iter().map(|pupil| &pupil.report).find(|report| !report.is_by_hand());
    scored.iter().flat_map(|report| &report.checks).map(|check| check.name.render(lang)).collect()
}

/// The summary, a column for each check, and the flags.
pub fn csv_rows(results: &ClassResults, lang: Lang) -> Vec<Row> {
    let mut rows = summary(results, lang);
    rows[0].extend(check_names(results, lang));
    let width = rows[0].len();
    for (row, pupil) in rows[1..].iter_mut().zip(&results.pupils) {
        let word = |is_passed| if is_passed { ui::YES } else { ui::NO }.get(lang).to_lowercase();
        row.extend(pupil.report.checks.iter().map(|check| word(check.is_passed)));
        row.resize(width, String::new());
    }
    add_flags(&mut rows, results, lang);
    rows
}
