//! `worksheet`: a page of puzzles to print, and its answer key.

use super::args::Worksheet;
use super::draw::format_of;
use super::progress::with_bar;
use super::{Failure, Outcome, Output, Status};
use crate::gfx::export::Format;
use crate::gfx::palette::{BLACK, WHITE};
use crate::gfx::{Font, Picture, Rect};
use crate::msg;
use crate::puzzles::{SolveControl, Verdict};
use crate::screens::portrait::{Ink, Portrait};
use crate::store::files;
use crate::text::{self as texts, Lang, Message, worksheet as text};

/// A4, at five pixels to the millimetre.
const PAGE: (i32, i32) = (1050, 1485);
const MARGIN: i32 = 65;
const WRITING_LINE: i32 = 36;

struct Exercise<P: Portrait> {
    start: P,
    solution: Vec<P::Move>,
}

pub fn write(args: &Worksheet, out: &mut Output) -> Outcome {
    let (path, lang) = (&args.output, out.lang);
    let format = format_of(path, &[Format::Pdf, Format::Svg, Format::Png])?;
    let title = args.title.as_deref().unwrap_or(args.recipe.puzzle.name().get(lang));
    let pages =
        with_puzzle!(args.recipe.puzzle, P => with_bar(|control| compose::<P>(args, title, lang, control))?);
    let mut key = path.file_stem().unwrap_or_default().to_owned();
    key.push(format!("-key.{}", format.extension()));
    for (path, bytes) in
        [path.clone(), path.with_file_name(key)].iter().zip(format.encode_pages(&pages, title)?)
    {
        files::write_named(path, &bytes)?;
        out.say(msg!(texts::files::WRITTEN, path.display().to_string()))?;
    }
    Ok(Status::Yes)
}

fn compose<P: Portrait>(
    args: &Worksheet,
    title: &str,
    lang: Lang,
    progress: &SolveControl,
) -> Result<[Picture; 2], Failure> {
    let (seed, difficulty) = (args.recipe.seed(), args.recipe.difficulty);
    let mut exercises = Vec::new();
    for number in 0..args.count.into() {
        progress.report(number, args.count.into());
        let start = P::parse(&P::generate(seed.wrapping_add(number), difficulty))?;
        match start.solve(&SolveControl::default()) {
            Verdict::Solved { moves, .. } => exercises.push(Exercise { start, solution: moves }),
            Verdict::Impossible(reason) | Verdict::Unknown(reason) => {
                return Err(Failure::Said(Status::GaveUp, reason));
            }
        }
    }
    let footer = msg!(text::FOOTER, seed, u32::from(difficulty.number())).render(lang);
    Ok([false, true].map(|is_key| page(&exercises, title, &footer, is_key, lang)))
}

fn page<P: Portrait>(
    exercises: &[Exercise<P>],
    title: &str,
    footer: &str,
    is_key: bool,
    lang: Lang,
) -> Picture {
    let mut picture = Picture::new(PAGE.0, PAGE.1, WHITE);
    let mut area = picture.area().inset(MARGIN);
    picture.label(area.cut_bottom(20), footer, Font::Small, BLACK);
    picture.paragraph(area.cut_top(40), title, Font::Large, BLACK);
    if is_key {
        picture.label(area.cut_top(44), text::KEY.get(lang), Font::Large, BLACK);
    } else {
        let mut blanks = area.cut_top(44);
        for (name, width) in [(text::NAME, 560), (text::DATE, blanks.w - 560)] {
            let mut blank = blanks.cut_left(width);
            picture.label(
                blank.cut_left(Font::Normal.measure(name.get(lang)) + 8),
                name.get(lang),
                Font::Normal,
                BLACK,
            );
            picture.fill(Rect::new(blank.x, blank.centre().y + 8, blank.w - 20, 1), BLACK);
        }
        let height = picture.paragraph(area, P::INSTRUCTIONS.get(lang), Font::Normal, BLACK);
        area.cut_top(height + 12);
    }
    let columns = [1, 1, 2, 2, 2, 2, 2, 2].get(exercises.len() - 1).copied().unwrap_or(3);
    for (index, exercise) in exercises.iter().enumerate() {
        let frame = area.cell(columns, exercises.len().div_ceil(columns), index).inset(4);
        picture.outline(frame, 1, BLACK);
        let mut inside = frame.inset(8);
        let (mut head, remark) = (inside.cut_top(24), exercise.start.remark(exercise.solution.len()));
        picture.label(head.cut_left(32), &format!("{}.", index + 1), Font::Normal, BLACK);
        picture.label(head, &Message::render(&remark, lang), Font::Normal, BLACK);
        if is_key {
            exercise.start.portray_solution(&exercise.solution, &mut picture, inside, Ink::Print);
            continue;
        }
        for _ in 0..P::WRITING_LINES.min(inside.h / 2 / WRITING_LINE) {
            picture.fill(inside.cut_bottom(WRITING_LINE).cut_bottom(1), BLACK);
        }
        exercise.start.portray(&mut picture, inside, Ink::Print);
    }
    picture
}
