//! Worksheets to print: which puzzles go on whose page, and the files that hold the pages.

use super::exercises::{Sheet, SheetGenerator, read_levels};
use crate::gfx::export::Format;
use crate::gfx::font::legible_names;
use crate::gfx::pdf;
use crate::host::{Job, Worker};
use crate::msg;
use crate::puzzles::tracing::Traced;
use crate::puzzles::{Difficulty, LevelKind, PuzzleKind};
use crate::render::worksheet::Page;
use crate::store::class::{NAME_LIMIT, told_apart};
use crate::store::files;
use crate::text::{Lang, Message, files as file_text, input, worksheet};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// The most pages for pupils. A picture file for each of more would be of no use.
const PAGE_LIMIT: usize = 2000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SheetLevels {
    /// Levels to solve, unless something is to be `traced`.
    Generated { kind: LevelKind, traced: Option<Traced>, difficulty: Difficulty, seed: u64 },
    /// Level files, and folders of them. A level that fits several puzzles is for `puzzle`.
    Own { paths: Vec<PathBuf>, puzzle: Option<PuzzleKind> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Copies {
    One,
    /// From A on, at most 26. No two groups share a puzzle.
    Groups(u8),
    /// A sheet with each name. Generated puzzles differ from pupil to pupil.
    Pupils(Vec<String>),
}

/// Which pages are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Both,
    Pupils,
    Keys,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WriteWorksheets {
    pub levels: SheetLevels,
    pub copies: Copies,
    /// From 1 to 12. A page takes fewer if they need more room.
    pub per_page: usize,
    pub side: Side,
    /// Without one, a page is named after its puzzle and its task.
    pub title: Option<String>,
    pub lang: Lang,
    /// A `.pdf` for all pages, with the keys last; or else the first `.svg` or `.png`.
    pub output: PathBuf,
}

impl Job for WriteWorksheets {
    /// The files that were written.
    type Reply = Result<Vec<PathBuf>, Message>;

    fn run(mut self, &Worker { storage, control, .. }: &Worker) -> Self::Reply {
        if let Copies::Pupils(names) = &mut self.copies {
            *names = legible_names(told_apart(names, NAME_LIMIT).into_iter());
        }
        if let SheetLevels::Generated { kind, traced, .. } = self.levels {
            let heading =
                traced.map_or(kind.name().into(), |traced| Message::labelled(kind.name(), traced.name()));
            self.title.get_or_insert(heading.render(self.lang));
        }
        let format = Format::of(&self.output, &[Format::Pdf, Format::Svg, Format::Png]).ok_or_else(|| {
            files::in_file(&self.output, msg!(file_text::WRONG_EXTENSION, ".pdf / .svg / .png"))
        })?;
        let sheets = match &self.levels {
            &SheetLevels::Generated { kind, traced, difficulty, seed } => {
                let mut source =
                    SheetGenerator::new(kind, difficulty, seed, matches!(self.copies, Copies::One));
                let mut sheets = Vec::new();
                while sheets.len() < self.sheet_count() {
                    control
                        .poll(sheets.len() as u64, self.sheet_count() as u64)
                        .map_err(|_| input::CANCELLED)?;
                    sheets.push(source.sheet(traced, self.per_page())?);
                }
                sheets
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
            pages.extend(self.pages(sheet, Some(index), &footers[0], false)?);
            if index == 0 || !has_one_key {
                keys.extend(self.pages(sheet, (!has_one_key).then_some(index), &footers[1], true)?);
            }
            if pages.len() > PAGE_LIMIT {
                return Err(msg!(worksheet::TOO_MANY_PAGES, PAGE_LIMIT));
            }
        }
        let title = pages.first().map_or("", |page| page.title);
        match self.side {
            Side::Both => {}
            Side::Pupils => keys.clear(),
            Side::Keys => pages.clear(),
        }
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
    ) -> Result<Vec<Page<'a>>, Message> {
        let (pupil, group) = match (&self.copies, copy) {
            (Copies::Pupils(names), Some(index)) => (Some(names[index].as_str()), None),
            (Copies::Groups(_), Some(index)) => (None, Some(char::from(b'A' + index as u8))),
            _ => (None, None),
        };
        let mut pages = Vec::new();
        let mut first_number = 1;
        for mut rest in sheet.chunk_by(|first, next| first.instructions() == next.instructions()) {
            while let Some(first) = rest.first() {
                let title = self.title.as_deref().unwrap_or(first.puzzle().name().get(self.lang));
                let page_of = |count: usize| Page {
                    exercises: &rest[..count],
                    first_number,
                    title,
                    pupil,
                    group,
                    footer,
                    is_key,
                };
                let mut fullest_first = (1..=rest.len().min(self.per_page())).rev().map(page_of);
                let page = fullest_first
                    .find(|page| page.has_room(self.lang))
                    .ok_or_else(|| msg!(worksheet::TOO_LARGE, first_number, first.caption(self.lang).0))?;
                rest = &rest[page.exercises.len()..];
                first_number += page.exercises.len();
                pages.push(page);
            }
        }
        Ok(pages)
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
