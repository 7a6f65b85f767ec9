//! `worksheet`: a page of puzzles to print, and its answer key.

use super::args::Worksheet;
use super::context::{Failure, Outcome, Status, Terminal};
use super::draw::format_of;
use crate::gfx::Picture;
use crate::gfx::export::Format;
use crate::msg;
use crate::native::progress::with_bar;
use crate::puzzles::{SolveControl, Verdict};
use crate::render::Illustrate;
use crate::render::worksheet::{Exercise, page};
use crate::text::{Lang, worksheet as text};

pub fn write(args: &Worksheet, out: &mut Terminal) -> Outcome {
    let (path, lang) = (&args.output, out.lang);
    let format = format_of(path, &[Format::Pdf, Format::Svg, Format::Png])?;
    let title = args.title.as_deref().unwrap_or(args.generator.puzzle.name().get(lang));
    let seed = args.generator.seed(out.host);
    let pages = with_puzzle!(args.generator.puzzle, P => with_bar(|control| compose::<P>(args, seed, title, lang, control))?);
    let mut key = path.file_stem().unwrap_or_default().to_owned();
    key.push(format!("-key.{}", format.extension()));
    for (path, bytes) in
        [path.clone(), path.with_file_name(key)].iter().zip(format.encode_pages(&pages, title)?)
    {
        out.save(path, &bytes)?;
    }
    Ok(Status::Yes)
}

fn compose<P: Illustrate>(
    args: &Worksheet,
    seed: u64,
    title: &str,
    lang: Lang,
    progress: &SolveControl,
) -> Result<[Picture; 2], Failure> {
    let difficulty = args.generator.difficulty;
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
