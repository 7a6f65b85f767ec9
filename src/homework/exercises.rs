//! The exercises of worksheets: generated, or read from a teacher's levels.

use super::dealer::Dealer;
use super::level_file;
use crate::host::Storage;
use crate::msg;
use crate::puzzles::tracing::{Given, Traced, Tracing, Tracings};
use crate::puzzles::{
    Difficulty, Level, LevelKind, PuzzleKind, PuzzleState, SeededRng, SolveControl, Verdict,
};
use crate::render::tracing::TracingExercise;
use crate::render::worksheet::{Exercise, Printable};
use crate::store::files;
use crate::text::{Lang, Message, files as file_text, tracing};
use rustc_hash::FxHashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The exercises of one group or pupil.
pub type Sheet = Vec<Rc<dyn Printable>>;

const SEEDS_TRIED: u64 = 1000;
/// So many repeats in a row show that a kind of tracing is used up.
const PATIENCE: usize = 200;

pub struct SheetGenerator {
    kind: LevelKind,
    difficulty: Difficulty,
    /// Those whose levels come first, as `generate` prints them.
    seeds: Vec<u64>,
    dealer: Dealer,
    rng: SeededRng,
    traced_before: FxHashSet<Given>,
}

impl SheetGenerator {
    pub fn new(kind: LevelKind, difficulty: Difficulty, seed: u64, is_only_sheet: bool) -> SheetGenerator {
        let count = if is_only_sheet { SEEDS_TRIED } else { 0 };
        SheetGenerator {
            kind,
            difficulty,
            seeds: (0..count).rev().map(|step| seed.wrapping_add(step)).collect(),
            dealer: Dealer::new(seed),
            rng: SeededRng::for_level(seed, difficulty),
            traced_before: FxHashSet::default(),
        }
    }

    pub fn sheet(&mut self, traced: Option<Traced>, count: usize) -> Result<Sheet, Message> {
        let puzzle = self.kind.puzzle;
        let Some(traced) = traced else {
            let control = SolveControl::default();
            return (0..count)
                .map(|_| exercise(puzzle, &self.level()?, Default::default(), &control))
                .collect();
        };
        let tracings = if self.kind.is_program { None } else { with_puzzle!(puzzle, P => P::TRACINGS) };
        let tracings = tracings.ok_or_else(|| msg!(tracing::NOTHING_TO_TRACE, self.kind.id()))?;
        let exercises = self.tracings(tracings, traced, count).into_iter();
        Ok(exercises.map(|tracing| Rc::new(TracingExercise { puzzle, tracing }) as _).collect())
    }

    fn level(&mut self) -> Result<Level, Message> {
        while let Some(seed) = self.seeds.pop() {
            let text = self.kind.generate(seed, self.difficulty);
            if let Some(level) = self.dealer.reserve(self.kind.puzzle, &text)? {
                return Ok(level);
            }
        }
        self.dealer.deal(self.kind, self.difficulty)
    }

    /// There are only so many short programs. When a class has used them up, they come round again.
    fn tracings(&mut self, tracings: Tracings, traced: Traced, count: usize) -> Vec<Tracing> {
        let mut sheet: Vec<Tracing> = Vec::new();
        let mut repeats = 0;
        while sheet.len() < count {
            let tracing = tracings.make(traced, &mut self.rng, self.difficulty);
            if self.traced_before.insert(tracing.given.clone()) {
                sheet.push(tracing);
                repeats = 0;
            } else if repeats < PATIENCE {
                repeats += 1;
            } else {
                self.traced_before = sheet.iter().map(|tracing| tracing.given.clone()).collect();
            }
        }
        sheet
    }
}

fn exercise(
    puzzle: PuzzleKind,
    level: &Level,
    [title, hint]: [String; 2],
    control: &SolveControl,
) -> Result<Rc<dyn Printable>, Message> {
    with_puzzle!(puzzle, P => {
        let start = P::from_level(level)?;
        match level_file::solve(&start, control)? {
            Verdict::Solved { moves, optimal } => Ok(Rc::new(Exercise { start, title, hint, solution: moves, is_shortest: optimal })),
            Verdict::Impossible(reason) | Verdict::Unknown(reason) => Err(reason),
        }
    })
}

/// Exercises with the same instructions come together, in the order of the first of each kind.
pub fn read_levels(
    storage: &dyn Storage,
    paths: &[PathBuf],
    shown: Option<PuzzleKind>,
    lang: Lang,
    control: &SolveControl,
) -> Result<Sheet, Message> {
    let read = |path: &Path| {
        let (puzzle, level) = level_file::read(storage, path, shown)?;
        let captions =
            ["title", "hint"].map(|key| level.localised(key, lang).unwrap_or_default().into_owned());
        exercise(puzzle, &level, captions, control)
    };
    let mut sheet = Sheet::new();
    for path in paths {
        let mut level_files = vec![path.clone()];
        if storage.is_folder(path) {
            level_files = files::list(storage, path)?;
            level_files.retain(|file| files::has_extension(file, "txt"));
        }
        if level_files.is_empty() {
            return Err(files::in_file(path, file_text::EMPTY_PACK));
        }
        for file in level_files {
            let exercise = read(&file).map_err(|cause| files::in_file(&file, cause))?;
            let last_alike = sheet.iter().rposition(|other| other.instructions() == exercise.instructions());
            sheet.insert(last_alike.map_or(sheet.len(), |last| last + 1), exercise);
        }
    }
    if sheet.is_empty() { Err(msg!(file_text::EMPTY_PACK)) } else { Ok(sheet) }
}
