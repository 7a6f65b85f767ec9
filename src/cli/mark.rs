//! `mark`: the results of a folder of saved games.

use super::args::Mark;
use super::progress::with_bar;
use super::{Outcome, Output, Status};
use crate::game::LevelId;
use crate::msg;
use crate::puzzles::{PuzzleState, SolveControl};
use crate::store::files;
use crate::store::save::{self, SAVE_LIMIT, Saved};
use crate::text::{Lang, Message, cli as text, ui};
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How deep folders within the folder are searched.
const DEPTH: usize = 3;
const COLUMNS: usize = 10;

/// Player, puzzle, solved, moves, par, hints, level, its fingerprint, file, and what is wrong with the file.
type Row = [String; COLUMNS];

pub fn mark(args: &Mark, out: &mut Output) -> Outcome {
    if let Some(path) = args.output.as_ref().filter(|path| !files::has_extension(path, "csv")) {
        return Err(files::in_file(path, msg!(crate::text::files::WRONG_EXTENSION, ".csv")).into());
    }
    let (mut paths, lang) = (Vec::new(), out.lang);
    collect(files::list(&args.folder)?, DEPTH, &mut paths);
    paths.retain(|path| !files::has_extension(path, "csv"));
    if paths.is_empty() {
        return Err(files::in_file(&args.folder, text::NOTHING_TO_MARK).into());
    }
    let mut rows: Vec<Row> = vec![text::MARK_COLUMNS.map(|heading| heading.get(lang).to_owned())];
    let mut pars = HashMap::new();
    with_bar(|progress| {
        for (index, path) in paths.iter().enumerate() {
            progress.report(index as u64, paths.len() as u64);
            let mut row = mark_file(path, &mut pars, lang).unwrap_or_else(|cause| {
                std::array::from_fn(|column| {
                    if column + 1 == COLUMNS {
                        msg!(text::UNREADABLE, cause.clone()).render(lang)
                    } else {
                        String::new()
                    }
                })
            });
            row[COLUMNS - 2] = path.strip_prefix(&args.folder).unwrap_or(path).display().to_string();
            rows.push(row.map(|cell| cell.replace(char::is_control, " ")));
        }
    });
    match &args.output {
        Some(path) => {
            files::write_named(path, &to_csv(&rows, args.semicolons)?)?;
            out.say(msg!(crate::text::files::WRITTEN, path.display().to_string()))?;
        }
        None if args.csv || args.semicolons => out.stream.write_all(&to_csv(&rows, args.semicolons)?)?,
        None => print_table(&rows, &mut out.stream)?,
    }
    Ok(Status::Yes)
}

/// A folder that cannot be searched stays in the list, and gets a row that says so.
fn collect(entries: Vec<PathBuf>, depth: usize, found: &mut Vec<PathBuf>) {
    for path in entries {
        match (depth > 0 && path.is_dir() && !path.is_symlink()).then(|| files::list(&path)) {
            Some(Ok(inner)) => collect(inner, depth - 1, found),
            _ => found.push(path),
        }
    }
}

fn mark_file(path: &Path, pars: &mut HashMap<LevelId, Option<usize>>, lang: Lang) -> Result<Row, Message> {
    let is_binary = |cause: &Message| cause.says(crate::text::input::NOT_TEXT);
    let text = files::read_plain_file(path, SAVE_LIMIT)
        .or_else(|cause| if is_binary(&cause) { Ok(String::new()) } else { Err(cause) })?;
    with_puzzle!(save::kind_of(&text)?, P => Ok(mark_game(&save::read::<P>(&text)?, pars, lang)))
}

fn mark_game<P: PuzzleState>(
    Saved { player, history }: &Saved<P>,
    pars: &mut HashMap<LevelId, Option<usize>>,
    lang: Lang,
) -> Row {
    let setup = history.setup();
    // The solver's word goes before the file's, which a pupil can edit.
    let par = pars
        .entry(setup.id)
        .or_insert_with(|| history.start().fewest_moves(&SolveControl::default()))
        .or(setup.level.par());
    let file = setup.source.as_deref().map(files::name_of);
    let is_solved = history.position().is_solved() && !history.played().is_empty();
    [
        if player.is_guest() { ui::GUEST.get(lang) } else { player.name() }.to_owned(),
        P::KIND.id().to_owned(),
        if is_solved { ui::YES } else { ui::NO }.get(lang).to_lowercase(),
        history.played().len().to_string(),
        par.map(|par| par.to_string()).unwrap_or_default(),
        history.hints().to_string(),
        crate::gfx::font::shorten(
            setup.level.localised("title", lang).as_deref().or(file.as_deref()).unwrap_or_default(),
            60,
        ),
        // The letter keeps a spreadsheet from reading it as a number.
        format!("q{}", &setup.id.to_string()[..8]),
        String::new(),
        String::new(),
    ]
}

fn print_table(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let line: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        writeln!(out, "{}", line.trim_end())
    })
}

/// With a byte order mark, without which Excel garbles accents.
fn to_csv(rows: &[Row], semicolons: bool) -> io::Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new()
        .delimiter(if semicolons { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    rows.iter().try_for_each(|row| csv.write_record(row.iter().map(|cell| defuse(cell))))?;
    csv.into_inner().map_err(|error| error.into_error())
}

/// Puts an apostrophe before whatever could begin a formula: at the cell's start, and after any
/// separator that a spreadsheet set to another one would split the cell at.
fn defuse(cell: &str) -> String {
    let (mut safe, mut may_begin) = (String::new(), true);
    for c in cell.chars() {
        if may_begin && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        may_begin = ",;".contains(c) || may_begin && (c.is_whitespace() || c == '"');
        safe.push(c);
    }
    safe
}
