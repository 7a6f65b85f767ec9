//! A program's answer as something to look at.

use crate::gfx::palette::NIGHT;
use crate::gfx::{Picture, Rect};
use crate::puzzles::answer::after;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::render::sketch::{Progress, Sketch, Watched};
use crate::render::{ColourMode, Illustrate, LatestMove, illustrate, illustrate_answer};
use serde::{Deserialize, Serialize};

const SKETCH_SIZE: (i32, i32) = (420, 280);

/// A program's answer in the puzzle's own notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub puzzle: PuzzleKind,
    /// The text of the level.
    pub level: String,
    /// The moves up to and including the first wrong one.
    pub moves: String,
}

impl Replay {
    pub(super) fn new<P: PuzzleState>(level: String, moves: &[P::Move]) -> Replay {
        Replay { puzzle: P::KIND, level, moves: P::write_moves(moves) }
    }

    /// The answer, played from the level's `start`. There is none if the program made no move.
    pub fn answer<P: PuzzleState>(&self, start: &P) -> Option<Answer<P::Move>> {
        reading::read_own_notation(start, &self.moves).ok()
    }

    fn picture<P: Illustrate>(&self) -> Option<Picture> {
        let start = P::parse(&self.level).ok()?;
        Some(match self.answer(&start) {
            Some(answer) => illustrate_answer(&start, &answer, None),
            None => illustrate(&start, None, None),
        })
    }

    fn draw<P: Illustrate>(&self, progress: Progress, picture: &mut Picture, area: Rect) {
        let Ok(start) = P::parse(&self.level) else { return };
        let begun = progress.shown.ceil() as usize;
        let mut moves: Vec<P::Move> =
            start.read_moves(&self.moves).map_while(Result::ok).take(begun).collect();
        let share = 1.0 - (moves.len() as f32 - progress.shown).max(0.0);
        let last = moves.pop();
        let mut position = after(&start, &moves);
        let latest = match last.map(|mv| (mv, position.play(mv))) {
            Some((mv, Ok(undo))) if share < 1.0 => LatestMove::Underway { mv, undo, share },
            Some((mv, Err(_))) => LatestMove::Refused(mv),
            _ => LatestMove::Done,
        };
        position.draw_playing(latest, picture, area);
        progress.watched.draw(&|place| position.locate(place, area), picture);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scene {
    Moves(Replay),
    Sketch(Sketch),
}

impl From<Replay> for Scene {
    fn from(replay: Replay) -> Scene {
        Scene::Moves(replay)
    }
}

impl Scene {
    pub fn replay(&self) -> Option<&Replay> {
        if let Scene::Moves(replay) = self { Some(replay) } else { None }
    }

    pub fn draw(&self, progress: Progress, picture: &mut Picture, area: Rect) {
        let puzzle = match self {
            Scene::Moves(replay) => replay.puzzle,
            Scene::Sketch(sketch) => sketch.puzzle,
        };
        let has_paper = with_puzzle!(puzzle, P => P::HAS_PAPER) && self.replay().is_none();
        if let (Some(drawing), false) = (progress.drawing, has_paper) {
            return picture.clipped(area, |picture| drawing.draw(picture, area));
        }
        picture.clipped(area, |picture| match self {
            Scene::Moves(replay) => {
                with_puzzle!(replay.puzzle, P => replay.draw::<P>(progress, picture, area))
            }
            Scene::Sketch(sketch) => {
                with_puzzle!(sketch.puzzle, P => P::draw_sketch(sketch, progress, picture, area))
            }
        });
    }

    /// With all of the answer shown.
    pub fn draw_end(&self, picture: &mut Picture, area: Rect) {
        self.draw(Progress { shown: f32::MAX, watched: &Watched::default(), drawing: None }, picture, area);
    }

    /// Paper takes no bitmaps, so it has only the level, unless that is paper too.
    pub fn draw_in_print(&self, picture: &mut Picture, area: Rect) {
        let (puzzle, level) = match self {
            Scene::Moves(replay) => (replay.puzzle, replay.level.clone()),
            Scene::Sketch(sketch) if with_puzzle!(sketch.puzzle, P => P::HAS_PAPER) => {
                return self.draw_end(picture, area);
            }
            Scene::Sketch(sketch) => {
                (sketch.puzzle, with_puzzle!(sketch.puzzle, P => P::level_of_input(&sketch.input)))
            }
        };
        with_puzzle!(puzzle, P => P::parse(&level).iter().for_each(|start| start.draw_position(picture, area, ColourMode::Print)));
    }

    pub fn picture(&self) -> Option<Picture> {
        if let Scene::Moves(replay) = self {
            return with_puzzle!(replay.puzzle, P => replay.picture::<P>());
        }
        let mut picture = Picture::new(SKETCH_SIZE.0, SKETCH_SIZE.1, NIGHT);
        let area = picture.area();
        self.draw_end(&mut picture, area);
        Some(picture)
    }
}
