//! Still pictures of positions: for thumbnails, picture files and worksheets.

use super::colour_mode::ColourMode;
use super::mistake::draw_cross;
use super::sketch::{Progress, Sketch, Value};
use super::statement::{Block, Criteria};
use crate::gfx::palette::{INK, NIGHT, PAPER};
use crate::gfx::{Font, Picture, Rect};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::puzzles::answer::{Judgement, after};
use crate::puzzles::reading::Answer;
use crate::text::fit::wrap;
use crate::text::{Message, Phrase, assignment, worksheet};

/// An area no higher than this is a thumbnail, with no room for labels.
pub const THUMBNAIL: i32 = 100;

/// The move that has led to a position, or that is tried there, while an answer is played.
pub enum LatestMove<P: PuzzleState> {
    Done,
    /// `share` of it is done, from 0 to 1.
    Underway {
        mv: P::Move,
        undo: P::Undo,
        share: f32,
    },
    /// It breaks a rule, and has changed nothing.
    Refused(P::Move),
}

pub trait Illustrate: PuzzleState {
    /// What a worksheet asks.
    const INSTRUCTIONS: &'static Phrase;
    /// How many lines a worksheet leaves for each answer.
    const WRITING_LINES: i32;
    /// Whether its sketches show what a turtle draws.
    const HAS_PAPER: bool = false;
    /// The puzzle's own part of its marking sheet.
    const CRITERIA: Criteria = Criteria { behaviour: &[(assignment::ANY_PUZZLE, 18)], code: &[] };

    /// What a worksheet asks of this level, whose rules may differ from the usual ones.
    fn instructions(&self) -> Message {
        Self::INSTRUCTIONS.into()
    }

    /// The puzzle's own part of the statement of its programming assignment.
    fn assignment() -> Vec<Block> {
        vec![Block::text(Self::INSTRUCTIONS), Block::text(assignment::ANY_PUZZLE)]
    }

    /// What a worksheet says of a puzzle whose best solution has that many moves.
    fn remark(&self, moves: usize) -> Message {
        msg!(worksheet::FEWEST, moves)
    }

    /// The width and height at which the position looks its best.
    fn natural_size(&self) -> (i32, i32);

    /// Draws the whole position, fitted into `area`.
    fn draw_position(&self, picture: &mut Picture, area: Rect, mode: ColourMode);

    /// The size of [`Illustrate::draw_solution`] at its best.
    fn solution_size(&self, _moves: &[Self::Move]) -> (i32, i32) {
        self.natural_size()
    }

    /// Draws how `moves` finish the position. Unless a puzzle knows better, that is their result.
    fn draw_solution(&self, moves: &[Self::Move], picture: &mut Picture, area: Rect, mode: ColourMode) {
        after(self, moves).draw_position(picture, area, mode);
    }

    /// The size of [`Illustrate::draw_mistake`] at its best.
    fn mistake_size(&self, moves: &[Self::Move]) -> (i32, i32) {
        self.solution_size(moves)
    }

    /// Draws the legal `moves` of an answer, and marks the `wrong` one after them.
    fn draw_mistake(&self, moves: &[Self::Move], _wrong: Self::Move, picture: &mut Picture, area: Rect) {
        self.draw_solution(moves, picture, area, ColourMode::Colour);
    }

    /// Draws the position while an answer is played. Unless a puzzle knows better, nothing glides.
    fn draw_playing(&self, latest: LatestMove<Self>, picture: &mut Picture, area: Rect) {
        match latest {
            LatestMove::Refused(wrong) => self.draw_mistake(&[], wrong, picture, area),
            _ => self.draw_position(picture, area, ColourMode::Colour),
        }
    }

    /// The text of the level that the input of a step of the course describes.
    fn level_of_input(input: &str) -> String {
        input.to_owned()
    }

    /// Where the place that a value names lies, once the position is drawn into `area`.
    fn locate(&self, _place: &Value, _area: Rect) -> Option<Rect> {
        None
    }

    fn draw_sketch(sketch: &Sketch, progress: Progress, picture: &mut Picture, area: Rect) {
        if let Ok(position) = Self::parse(&Self::level_of_input(&sketch.input)) {
            position.draw_playing(LatestMove::Done, picture, area);
            sketch.draw_marks(progress, &|place| position.locate(place, area), picture);
        }
    }
}

/// A picture of a position, or of its `solution`, under its title.
pub fn illustrate<P: Illustrate>(position: &P, solution: Option<&[P::Move]>, title: Option<&str>) -> Picture {
    let size = solution.map_or_else(|| position.natural_size(), |moves| position.solution_size(moves));
    framed(size, title, None, &|picture, area| match solution {
        Some(moves) => position.draw_solution(moves, picture, area, ColourMode::Colour),
        None => position.draw_position(picture, area, ColourMode::Colour),
    })
}

/// A picture of an answer up to its first wrong move, which is marked, and named under it.
pub fn illustrate_answer<P: Illustrate>(start: &P, answer: &Answer<P::Move>, title: Option<&str>) -> Picture {
    let named = match &answer.judgement {
        Judgement::Wrong(fault) if !fault.is_false_statement() => {
            Some(format!("{}. {}", fault.number, fault.written.as_deref().unwrap_or("?")))
        }
        _ => None,
    };
    illustrate_verdict(start, answer, title, named.as_deref())
}

/// As [`illustrate_answer`], with what is wrong in the caller's words.
pub fn illustrate_verdict<P: Illustrate>(
    start: &P,
    answer: &Answer<P::Move>,
    title: Option<&str>,
    mistake: Option<&str>,
) -> Picture {
    let moves = &answer.moves;
    let size =
        if answer.wrong_move.is_some() { start.mistake_size(moves) } else { start.solution_size(moves) };
    framed(size, title, mistake, &|picture, area| match answer.wrong_move {
        Some(wrong) => start.draw_mistake(moves, wrong, picture, area),
        None => start.draw_solution(moves, picture, area, ColourMode::Colour),
    })
}

/// A drawing of this size, with a title above it and a mistake's description below.
fn framed(
    (width, height): (i32, i32),
    title: Option<&str>,
    mistake: Option<&str>,
    draw: &dyn Fn(&mut Picture, Rect),
) -> Picture {
    const CROSS_WIDTH: i32 = 36;
    let font = Font::Normal;
    let (whole, heading) =
        title.map_or((width, 0), |title| (width.max(font.measure(title).min(960) + 16), 28));
    let whole = mistake.map_or(whole, |text| whole.max((font.measure(text) + CROSS_WIDTH + 8).min(360)));
    let footing = mistake.map_or(0, |text| {
        wrap(text, font.columns(whole - CROSS_WIDTH - 8)).count() as i32 * font.height() + 16
    });
    let mut picture = Picture::new(whole, height + heading + footing, NIGHT);
    let mut area = picture.area();
    picture.label_centred(area.cut_top(heading), title.unwrap_or_default(), font, PAPER);
    if let Some(text) = mistake {
        let mut foot = area.cut_bottom(footing);
        picture.fill(foot, INK);
        draw_cross(&mut picture, foot.cut_left(CROSS_WIDTH).centre(), 10);
        foot.cut_right(8);
        picture.paragraph(foot.pad(0, 8), text, font, PAPER);
    }
    picture.clipped(area, |picture| draw(picture, area));
    picture
}
