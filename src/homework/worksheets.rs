//! Worksheets to print: which puzzles go on whose page, and the files that hold the pages.

use super::dealer::Dealer;
use super::level_file;
use crate::gfx::export::Format;
use crate::gfx::font::legible_names;
use crate::gfx::pdf;
use crate::host::{Job, Storage, Worker};
use crate::msg;
use crate::puzzles::{Difficulty, Level, PuzzleKind, PuzzleState, SolveControl, Verdict};
use crate::render::worksheet::{Exercise, Page, Printable};
use crate::store::class::{NAME_LIMIT, told_apart};
use crate::store::files;
use crate::text::{Lang, Message, files as file_text, input, worksheet};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The most pages for pupils. A picture file for each of more would be of no use.
const PAGE_LIMIT: usize = 2000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SheetLevels {
    Generated {
        puzzle: PuzzleKind,
        difficulty: Difficulty,
        seed: u64,
    },
    /// Level files, and folders of them. A level that fits several puzzles is for `puzzle`.
    Own {
        paths: Vec<PathBuf>,
        puzzle: Option<PuzzleKind>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Copies {
    One,
    /// From A on, at most 26. No two groups share a puzzle.
    Groups(u8),
    /// A sheet with each name. Generated puzzles differ from pupil to pupil.
    Pupils(Vec<String>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WriteWorksheets {
    pub levels: SheetLevels,
    pub copies: Copies,
    /// From 1 to 12.
    pub per_page: usize,
    /// Without one, a page has its puzzle's name.
    pub title: Option<String>,
    pub lang: Lang,
    /// A `.pdf` for all pages, with the keys last; or else the first `.svg` or `.png`.
    pub output: PathBuf,
}

/// The exercises of one group or pupil.
type Sheet = Vec<Rc<dyn Printable>>;

impl Job for WriteWorksheets {
    /// The files that were written.
    type Reply = Result<Vec<PathBuf>, Message>;

    fn run(mut self, &Worker { storage, control, .. }: &Worker) -> Self::Reply {
        if let Copies::Pupils(names) = &mut self.copies {
            *names = legible_names(told_apart(names, NAME_LIMIT).into_iter());
        }
        let format = Format::of(&self.output, &[Format::Pdf, Format::Svg, Format::Png]).ok_or_else(|| {
            files::in_file(&self.output, msg!(file_text::WRONG_EXTENSION, ".pdf / .svg / .png"))
        })?;
        let sheets = match &self.levels {
            &SheetLevels::Generated { puzzle, difficulty, seed } => {
                self.generate(puzzle, difficulty, seed, control)?
            }
            SheetLevels::Own { paths, puzzle } => {
                self.share_out(read_levels(storage, paths, *puzzle, self.lang, control)?)?
            }
        };
        // Pupils who all have the same levels need one key.
        let has_one_key =
            matches!((&self.levels, &self.copies), (SheetLevels::Own { .. }, Copies::Pupils(_)));
        let footers = [false, true].map(|is_key| self.footer(is_key));
        let mut pages = Vec::new();
        let mut keys = Vec::new();
        for (index, sheet) in sheets.iter().enumerate() {
            pages.extend(self.pages(sheet, Some(index), &footers[0], false));
            if index == 0 || !has_one_key {
                keys.extend(self.pages(sheet, (!has_one_key).then_some(index), &footers[1], true));
            }
            if pages.len() > PAGE_LIMIT {
                return Err(msg!(worksheet::TOO_MANY_PAGES, PAGE_LIMIT));
            }
        }
        let title = pages.first().map_or("", |page| page.title);
        // A class's pictures together would not fit into memory, so each is drawn when it is written.
        if format == Format::Pdf {
            let bytes = pdf::encode(pages.iter().chain(&keys).map(|page| page.draw(self.lang)), title);
            files::write_named(storage, &self.output, &bytes)?;
            return Ok(vec![self.output.clone()]);
        }
        let mut written = Vec::new();
        for (ending, pages) in [("", &pages), ("-key", &keys)] {
            for (page, number) in pages.iter().zip(1..) {
                let bytes = format
                    .encode_page(&page.draw(self.lang), title)
                    .map_err(|error| files::explain(&error))?;
                let path = self.path(ending, number, format);
                files::write_named(storage, &path, &bytes)?;
                written.push(path);
            }
        }
        Ok(written)
    }
}

impl WriteWorksheets {
    fn sheet_count(&self) -> usize {
        match &self.copies {
            Copies::One => 1,
            Copies::Groups(count) => usize::from(*count).clamp(1, 26),
            Copies::Pupils(names) => names.len(),
        }
    }

    fn per_page(&self) -> usize {
        self.per_page.clamp(1, 12)
    }

    fn generate(
        &self,
        puzzle: PuzzleKind,
        difficulty: Difficulty,
        seed: u64,
        control: &SolveControl,
    ) -> Result<Vec<Sheet>, Message> {
        const SEEDS_TRIED: u64 = 1000;
        let mut dealer = Dealer::new(seed);
        let mut seeds = (0..SEEDS_TRIED).map(|step| seed.wrapping_add(step));
        let mut next_level = || {
            // A single sheet has the levels that `generate` prints, without those that repeat.
            for seed in seeds.by_ref().take_while(|_| matches!(self.copies, Copies::One)) {
                let text = with_puzzle!(puzzle, headless P => P::generate(seed, difficulty));
                if let Some(level) = dealer.reserve(puzzle, &text)? {
                    return Ok(level);
                }
            }
            dealer.deal(puzzle.into(), difficulty)
        };
        let mut exercises = Vec::new();
        let count = self.sheet_count() * self.per_page();
        while exercises.len() < count {
            control.poll(exercises.len() as u64, count as u64).map_err(|_| input::CANCELLED)?;
            exercises.push(exercise(puzzle, &next_level()?, Default::default(), &SolveControl::default())?);
        }
        Ok(exercises.chunks(self.per_page()).map(<[_]>::to_vec).collect())
    }

    /// Groups take the levels in turn, so that each gets some of the early and of the late ones.
    fn share_out(&self, all: Sheet) -> Result<Vec<Sheet>, Message> {
        let count = self.sheet_count();
        match self.copies {
            Copies::Groups(_) if all.len() < count => Err(msg!(worksheet::TOO_FEW_LEVELS, all.len(), count)),
            Copies::Groups(_) => {
                Ok((0..count).map(|group| all.iter().skip(group).step_by(count).cloned().collect()).collect())
            }
            _ => Ok(vec![all; count]),
        }
    }

    fn footer(&self, is_key: bool) -> Message {
        match self.levels {
            SheetLevels::Generated { difficulty, seed, .. } if is_key => {
                msg!(worksheet::FOOTER, seed, u32::from(difficulty.number()))
            }
            SheetLevels::Generated { difficulty, .. } => {
                msg!(worksheet::PUPIL_FOOTER, u32::from(difficulty.number()))
            }
            SheetLevels::Own { .. } => Message::text("Quadrille"),
        }
    }

    /// A page holds exercises with the same instructions only.
    fn pages<'a>(
        &'a self,
        sheet: &'a Sheet,
        copy: Option<usize>,
        footer: &'a Message,
        is_key: bool,
    ) -> Vec<Page<'a>> {
        let (pupil, group) = match (&self.copies, copy) {
            (Copies::Pupils(names), Some(index)) => (Some(names[index].as_str()), None),
            (Copies::Groups(_), Some(index)) => (None, Some(char::from(b'A' + index as u8))),
            _ => (None, None),
        };
        let mut pages = Vec::new();
        let mut first_number = 1;
        for alike in sheet.chunk_by(|first, next| first.instructions() == next.instructions()) {
            for exercises in alike.chunks(self.per_page()) {
                let title = self.title.as_deref().unwrap_or(exercises[0].puzzle().name().get(self.lang));
                pages.push(Page { exercises, first_number, title, pupil, group, footer, is_key });
                first_number += exercises.len();
            }
        }
        pages
    }

    /// `sheet.svg`, `sheet-2.svg`, `sheet-key.svg`, `sheet-key-2.svg` and so on.
    fn path(&self, ending: &str, number: usize, format: Format) -> PathBuf {
        if ending.is_empty() && number == 1 {
            return self.output.clone();
        }
        let mut name = self.output.file_stem().unwrap_or_default().to_owned();
        let number = if number > 1 { format!("-{number}") } else { String::new() };
        name.push(format!("{ending}{number}.{}", format.extension()));
        self.output.with_file_name(name)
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
fn read_levels(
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
