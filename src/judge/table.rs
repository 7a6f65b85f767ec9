//! A class's reports as rows of text.

use super::report::ProgramReport;
use crate::store::table::Row;
use crate::text::{Lang, Message, cli, judge as text, ui};

/// The failure to mend first on one line, or nothing.
pub fn first_problem(report: &ProgramReport, lang: Lang) -> String {
    if report.is_by_hand() {
        return text::BY_HAND.get(lang).to_owned();
    }
    let problem = report.first_failure().map(|check| match check.evidence {
        Some(_) => Message::labelled(check.name.clone(), check.detail.clone()).render(lang),
        None => check.detail.render(lang),
    });
    problem.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A header, and each program's score and first problem.
pub fn summary(reports: &[ProgramReport], lang: Lang) -> Vec<Row> {
    let header = [text::COLUMN_PROGRAM, text::COLUMN_PASSED, text::COLUMN_TOTAL, cli::COLUMN_PROBLEM];
    let row = |report: &ProgramReport| {
        let counts = report.score().map(|(passed, total)| (passed.to_string(), total.to_string()));
        let (passed, total) = counts.unwrap_or_default();
        vec![report.program.clone(), passed, total, first_problem(report, lang)]
    };
    let header = header.map(|heading| heading.get(lang).to_owned()).into();
    [header].into_iter().chain(reports.iter().map(row)).collect()
}

/// Of the checks, which are the same for every program that has any.
pub fn check_names(reports: &[ProgramReport], lang: Lang) -> Vec<String> {
    let scored = reports.iter().find(|report| !report.is_by_hand());
    scored.iter().flat_map(|report| &report.checks).map(|check| check.name.render(lang)).collect()
}

/// The summary, and a column for each check.
pub fn csv_rows(reports: &[ProgramReport], lang: Lang) -> Vec<Row> {
    let mut rows = summary(reports, lang);
    rows[0].extend(check_names(reports, lang));
    let width = rows[0].len();
    for (row, report) in rows[1..].iter_mut().zip(reports) {
        let word = |is_passed| if is_passed { ui::YES } else { ui::NO }.get(lang).to_lowercase();
        row.extend(report.checks.iter().map(|check| word(check.is_passed)));
        row.resize(width, String::new());
    }
    rows
}
