//! The statement of a programming assignment: for the window, for paper and as plain text.

use super::colour_mode::ColourMode;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pdf, pt};
use crate::puzzles::PuzzleState;
use crate::text::{Lang, Message, Phrase, assignment, fit};

/// A4, at 4.5 pixels to the millimetre: the text is then of 10 points, and an assignment fits one page.
const PAGE: (i32, i32) = (945, 1337);
const MARGIN: i32 = 54;
const LINE: i32 = 18;
/// Under each block, and inside a listing's frame.
const GAP: i32 = 8;
/// What a line that the user types begins with, in a dialogue.
pub const TYPED: &str = "» ";

type DrawFigure = Box<dyn Fn(&mut Picture, Rect, ColourMode)>;

pub enum Block {
    Heading(&'static Phrase),
    /// Its lines that begin with `- ` are a list.
    Text(Message),
    /// Lines as a program reads or prints them.
    Listing(Message),
    Example {
        input: String,
        output: Message,
    },
    Figure {
        size: (i32, i32),
        draw: DrawFigure,
    },
    /// With a box for the points that it earns.
    Criterion {
        text: &'static Phrase,
        points: u32,
    },
}

/// What a marking sheet asks of a program, each with its points.
pub struct Criteria {
    pub behaviour: &'static [(&'static Phrase, u32)],
    pub code: &'static [(&'static Phrase, u32)],
}

/// Wrapped lines, those of a list's item under its first word.
fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let (mark, rest) = line.strip_prefix("- ").map_or(("", line), |item| ("- ", item));
        let parts = fit::wrap(rest, columns.saturating_sub(mark.len())).enumerate();
        lines.extend(
            parts.map(|(index, part)| format!("{:1$}{part}", if index == 0 { mark } else { "" }, mark.len())),
        );
    }
    lines
}

fn listed(text: &str, width: i32) -> Vec<String> {
    fit::wrap(text, Font::Normal.columns(width - 2 * GAP)).map(str::to_owned).collect()
}

fn listing_height(text: &str, width: i32) -> i32 {
    listed(text, width).len() as i32 * LINE + GAP
}

fn draw_lines(picture: &mut Picture, area: Rect, lines: Vec<String>, mode: ColourMode, colour: Colour) {
    for (line, row) in lines.into_iter().zip(0..) {
        let colour = if line.starts_with(TYPED) { YELLOW } else { colour };
        let colour = if mode == ColourMode::Print { BLACK } else { colour };
        picture.text(area.corner() + pt(0, row * LINE), line, Font::Normal, colour);
    }
}

fn draw_listing(picture: &mut Picture, area: Rect, text: &str, mode: ColourMode) {
    match mode {
        ColourMode::Print => picture.outline(area, 1, BLACK),
        ColourMode::Colour => picture.fill(area, INK),
    }
    draw_lines(picture, area.pad(GAP, GAP / 2 + 1), listed(text, area.w), mode, LIME);
}

/// How much of an example's width its input takes.
const INPUT_WIDTH: i32 = 128;
/// Of the box for a criterion's points, and of the most points beside it.
const POINTS_WIDTH: i32 = 56;
const LEAST_CRITERION: i32 = 2 * LINE + GAP;

/// A wrapped line of an example looks like two, so its output goes under its input before that happens.
fn fit_side_by_side(input: &str, output: &str, width: i32) -> bool {
    let fits = |text: &str, width| text.lines().all(|line| Font::Normal.measure(line) <= width - 2 * GAP);
    fits(input, INPUT_WIDTH) && fits(output, width - INPUT_WIDTH - GAP)
}

fn criterion_lines(text: &Phrase, width: i32, lang: Lang) -> Vec<String> {
    wrapped(text.get(lang), Font::Normal.columns(width - 2 * POINTS_WIDTH - 2 * GAP))
}

impl Block {
    pub fn text(message: impl Into<Message>) -> Block {
        Block::Text(message.into())
    }

    /// A picture of the position that `setup` describes. The tests read every statement's setups.
    pub fn figure<P: PuzzleState>(
        size: (i32, i32),
        setup: &str,
        draw: impl Fn(&P, &mut Picture, Rect, ColourMode) + 'static,
    ) -> Block {
        let position = P::parse(setup).expect("a statement's setup is sound");
        Block::Figure {
            size,
            draw: Box::new(move |picture, area, mode| draw(&position, picture, area, mode)),
        }
    }

    /// With the gap under it.
    pub fn height(&self, width: i32, lang: Lang) -> i32 {
        GAP + match self {
            Block::Heading(_) => LINE + GAP,
            Block::Text(message) => {
                wrapped(&message.render(lang), Font::Normal.columns(width)).len() as i32 * LINE
            }
            Block::Listing(message) => listing_height(&message.render(lang), width),
            Block::Example { input, output } => {
                let output = output.render(lang);
                if fit_side_by_side(input, &output, width) {
                    LINE + listing_height(input, width).max(listing_height(&output, width))
                } else {
                    2 * LINE + listing_height(input, width) + listing_height(&output, width)
                }
            }
            Block::Figure { size, .. } => size.1,
            Block::Criterion { text, .. } => {
                (criterion_lines(text, width, lang).len() as i32 * LINE).max(LEAST_CRITERION)
            }
        }
    }

    /// `area` has the block's [`Block::height`].
    pub fn draw(&self, picture: &mut Picture, mut area: Rect, mode: ColourMode, lang: Lang) {
        area.cut_bottom(GAP);
        let label = |picture: &mut Picture, area, phrase: &Phrase, colour| {
            draw_lines(picture, area, vec![phrase.get(lang).to_owned()], mode, colour)
        };
        match self {
            Block::Heading(phrase) => {
                picture.fill(area.cut_bottom(1), if mode == ColourMode::Print { BLACK } else { STEEL });
                label(picture, area.cut_bottom(LINE), phrase, YELLOW);
            }
            Block::Text(message) => draw_lines(
                picture,
                area,
                wrapped(&message.render(lang), Font::Normal.columns(area.w)),
                mode,
                PAPER,
            ),
            Block::Listing(message) => draw_listing(picture, area, &message.render(lang), mode),
            Block::Example { input, output } => {
                let output = output.render(lang);
                let first = if fit_side_by_side(input, &output, area.w) {
                    let left = area.cut_left(INPUT_WIDTH);
                    area.cut_left(GAP);
                    left
                } else {
                    area.cut_top(LINE + listing_height(input, area.w))
                };
                for (mut side, name, text) in
                    [(first, assignment::INPUT, input), (area, assignment::OUTPUT, &output)]
                {
                    label(picture, side.cut_top(LINE), name, SILVER);
                    draw_listing(picture, side, text, mode);
                }
            }
            Block::Figure { size, draw } => {
                let place = Rect::around(area.centre(), size.0.min(area.w), size.1);
                picture.clipped(place, |picture| draw(picture, place, mode));
            }
            Block::Criterion { text, points } => {
                draw_lines(picture, area, criterion_lines(text, area.w, lang), mode, PAPER);
                let most = area.cut_right(POINTS_WIDTH).inset(GAP);
                draw_lines(picture, most, vec![format!("/ {points}")], mode, PAPER);
                draw_listing(picture, area.cut_right(POINTS_WIDTH).cut_top(2 * LINE), "", mode);
            }
        }
    }

    fn to_text(&self, lang: Lang) -> Option<String> {
        let indented =
            |text: &str| text.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n");
        Some(match self {
            Block::Heading(phrase) => {
                format!("{}\n{}", phrase.get(lang), "-".repeat(phrase.get(lang).chars().count()))
            }
            Block::Text(message) => wrapped(&message.render(lang), 79).join("\n"),
            Block::Listing(message) => indented(&message.render(lang)),
            Block::Example { input, output } => {
                let given = indented(input);
                let printed = indented(&output.render(lang));
                format!(
                    "{}:\n{given}\n{}:\n{printed}",
                    assignment::INPUT.get(lang),
                    assignment::OUTPUT.get(lang)
                )
            }
            Block::Figure { .. } => return None,
            Block::Criterion { text, points } => {
                wrapped(&format!("- {} (__ / {points})", text.get(lang)), 79).join("\n")
            }
        })
    }
}

pub struct Statement {
    pub title: Message,
    pub blocks: Vec<Block>,
}

impl Statement {
    /// Without the figures.
    pub fn to_text(&self, lang: Lang) -> String {
        let blocks = self.blocks.iter().filter_map(|block| block.to_text(lang));
        std::iter::once(self.title.render(lang)).chain(blocks).collect::<Vec<_>>().join("\n\n")
    }

    pub fn to_pdf(&self, lang: Lang) -> Vec<u8> {
        pdf::encode(self.pages(lang), &self.title.render(lang))
    }

    /// No block is split between pages, or parted from its heading, or a listing from what introduces it.
    pub fn pages(&self, lang: Lang) -> Vec<Picture> {
        let mut pages = Vec::new();
        let title = self.title.render(lang);
        let mut page = Picture::new(PAGE.0, PAGE.1, WHITE);
        let whole = page.area().inset(MARGIN);
        let mut area = whole;
        page.label(area.cut_top(48), &title, Font::Large, BLACK);
        for together in self
            .blocks
            .chunk_by(|block, next| matches!((block, next), (Block::Heading(_), _) | (_, Block::Listing(_))))
        {
            if together.iter().map(|block| block.height(whole.w, lang)).sum::<i32>() > area.h {
                pages.push(std::mem::replace(&mut page, Picture::new(PAGE.0, PAGE.1, WHITE)));
                area = whole;
            }
            for block in together {
                block.draw(&mut page, area.cut_top(block.height(whole.w, lang)), ColourMode::Print, lang);
            }
        }
        pages.push(page);
        let count = pages.len();
        for (page, number) in pages.iter_mut().zip(1..) {
            page.text(
                pt(MARGIN, whole.bottom() + GAP),
                format!("Quadrille - {title} - {number}/{count}"),
                Font::Small,
                BLACK,
            );
        }
        pages
    }
}
