//! `mark`: the gradebook of a homework, or the results of a folder of saved games.

use super::args::Mark;
use super::context::{CommandResult, Status, Terminal};
use super::judge::require_sandbox_or_consent;
use crate::game::LevelId;
use crate::homework::key::HomeworkKey;
use crate::homework::{FOLDER_DEPTH, MarkHandIns};
use crate::homework::{key, work};
use crate::host::{Runner, Storage};
use crate::msg;
use crate::native::NativeRunner;
use crate::native::progress::with_bar;
use crate::puzzles::Verdict;
use crate::puzzles::{PuzzleState, SolveControl};
use crate::store::document;
use crate::store::download::Unpacked;
use crate::store::files;
use crate::store::files::ReadError;
use crate::store::lab::Lab;
use crate::store::save::{self, Saved};
use crate::store::stored::STORED_LIMIT;
use crate::store::table::{Row, to_csv, to_text};
use crate::text::fit::shorten;
use crate::text::{Lang, Message, cli, gradebook, ui};
use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

/// What is known of one file, in the order of the columns.
#[derive(Default)]
struct Marked {
    player: String,
    puzzle: String,
    solved: String,
    moves: String,
    par: String,
    hints: String,
    level: String,
    fingerprint: String,
    file: String,
    problem: String,
    coach: String,
}

impl Marked {
    fn into_row(self) -> Row {
        let Marked { player, puzzle, solved, moves, par, hints, level, fingerprint, file, problem, coach } =
            self;
        vec![player, puzzle, solved, moves, par, hints, level, fingerprint, file, problem, coach]
    }
}

/// What the solver says of a level's start.
#[derive(Clone, Copy)]
enum Par {
    Proven(usize),
    NoSolution,
    Unproven,
}

/// What the solver has said so far. `None` in test mode, where it is not asked.
type Pars = Option<HashMap<LevelId, Par>>;

pub fn mark(args: &Mark, lab: &Lab, out: &mut Terminal) -> CommandResult {
    if let Some(path) = args.output.as_ref().filter(|path| !files::has_extension(path, "csv")) {
        return Err(files::in_file(path, msg!(crate::text::files::WRONG_EXTENSION, ".csv")).into());
    }
    let rows = match &args.key {
        Some(key) => {
            let sources = vec![args.folder.clone()];
            if HomeworkKey::open(out.storage(), key)?.has_steps() {
                NativeRunner::shared().use_tools_in(lab.tools_folder.as_deref());
                require_sandbox_or_consent(NativeRunner::shared(), out)?;
            }
            let job = MarkHandIns {
                sources,
                key: key.clone(),
                remembered: Default::default(),
                may_run_unconfined: true,
            };
            let gradebook = out.run(job)?.gradebook;
            out.note(msg!(gradebook::MOST_POINTS, gradebook.most_points()));
            gradebook.notes().into_iter().for_each(|note| out.note(note));
            gradebook.table(out.lang)
        }
        None => mark_saves(args, lab, out)?,
    };
    match &args.output {
        Some(path) => out.save(path, &to_csv(&rows, args.semicolons)?)?,
        None if args.csv || args.semicolons => out.stream.write_all(&to_csv(&rows, args.semicolons)?)?,
        None => out.stream.write_all(to_text(&rows).as_bytes())?,
    }
    Ok(Status::Yes)
}

/// A row for each file.
fn mark_saves(args: &Mark, lab: &Lab, out: &Terminal) -> Result<Vec<Row>, Message> {
    let lang = out.lang;
    let storage: &dyn Storage = &Unpacked::new(out.storage());
    files::list(storage, &args.folder)?;
    let mut paths = files::files_at(storage, &args.folder, FOLDER_DEPTH);
    paths.retain(|path| !files::has_extension(path, "csv"));
    if paths.is_empty() {
        return Err(files::in_file(&args.folder, cli::NOTHING_TO_MARK));
    }
    let mut rows: Vec<Row> = vec![cli::MARK_COLUMNS.map(|heading| heading.get(lang).to_owned()).into()];
    let mut pars = (!lab.is_test_mode).then(HashMap::new);
    with_bar(|progress| {
        for (index, path) in paths.iter().enumerate() {
            progress.report(index as u64, paths.len() as u64);
            let marked = mark_file(storage, path, &mut pars, lang).unwrap_or_else(|cause| Marked {
                problem: msg!(cli::UNREADABLE, cause).render(lang),
                ..Marked::default()
            });
            let file = path.strip_prefix(&args.folder).unwrap_or(path).display().to_string();
            rows.push(Marked { file, ..marked }.into_row());
        }
    });
    Ok(rows)
}

fn mark_file(storage: &dyn Storage, path: &Path, pars: &mut Pars, lang: Lang) -> Result<Marked, Message> {
    if storage.is_folder(path) {
        storage.list(path, 1).map_err(|error| files::explain(&error))?;
    }
    let text = match files::read_plain_file(storage, path, STORED_LIMIT) {
        // "Save it as plain text" would be no help here. Like any text, it is told to be no save.
        Err(ReadError::NotText) => String::new(),
        read => read?,
    };
    if work::is_work(&text) {
        let pupil = document::entries(&text).find(|entry| entry.key == "pupil");
        let player = pupil.map(|entry| shorten(entry.value, 100)).unwrap_or_default();
        return Ok(Marked {
            player,
            problem: gradebook::NEEDS_KEY.get(lang).to_owned(),
            ..Marked::default()
        });
    } else if key::is_key(&text) {
        return Ok(Marked { problem: gradebook::IS_KEY.get(lang).to_owned(), ..Marked::default() });
    }
    with_puzzle!(save::kind_of(&text)?, P => {
        let saved = save::read::<P>(&text)?;
        drop(text);
        Ok(mark_game(&saved, pars, lang))
    })
}

fn mark_game<P: PuzzleState>(Saved { player, history }: &Saved<P>, pars: &mut Pars, lang: Lang) -> Marked {
    let level = history.level();
    let solve = || match history.start().solve(&SolveControl::default()) {
        Verdict::Solved { moves, optimal: true } => Par::Proven(moves.len()),
        Verdict::Impossible(_) => Par::NoSolution,
        _ => Par::Unproven,
    };
    // The solver's word goes before the file's, which a pupil can edit.
    let par = match pars.as_mut().map_or(Par::Unproven, |pars| *pars.entry(level.id).or_insert_with(solve)) {
        Par::Proven(par) => Some(par),
        Par::NoSolution => None,
        Par::Unproven => level.par(),
    };
    let file = level.source.as_deref().map(files::name_of);
    let now = Some(history.played().len()).filter(|&moves| moves > 0 && history.position().is_solved());
    let best = history.open_level().solution.iter().map(|moves| moves.len()).chain(now).min();
    Marked {
        player: if player.is_guest() { ui::GUEST.get(lang) } else { player.name() }.to_owned(),
        puzzle: P::KIND.id().to_owned(),
        solved: if best.is_some() { ui::YES } else { ui::NO }.get(lang).to_lowercase(),
        moves: best.unwrap_or(history.played().len()).to_string(),
        coach: if level.allows_coach() { gradebook::COACH_ON } else { gradebook::COACH_OFF }
            .get(lang)
            .to_owned(),
        par: par.map(|par| par.to_string()).unwrap_or_default(),
        hints: history.hints().to_string(),
        level: shorten(level.localised("title", lang).as_deref().or(file.as_deref()).unwrap_or_default(), 60),
        // The letter keeps a spreadsheet from reading it as a number.
        fingerprint: format!("q{}", &level.id.to_string()[..8]),
        ..Marked::default()
    }
}
