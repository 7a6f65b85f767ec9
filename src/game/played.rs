//! A game and a position in it, as data that can be sent to a worker.

use super::CheckedLevel;
use crate::puzzles::{PuzzleState, answer};
use crate::text::Message;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::path::PathBuf;
use std::sync::Arc;

/// A level and the legal moves made in it. Copies are cheap, so that saving can work on one.
#[derive(Clone, Debug)]
pub struct Game<P: PuzzleState> {
    pub level: Arc<CheckedLevel>,
    pub moves: Arc<Vec<P::Move>>,
    /// Whether a hint, the coach's moves or the algorithm view had a part in it.
    pub is_helped: bool,
    /// How often moves were undone, and then another was made in their place.
    pub corrections: u32,
    /// So many of its first moves are an edit of the game before, which is undone and redone whole.
    pub edited: Option<usize>,
}

impl<P: PuzzleState> Game<P> {
    pub fn new(level: Arc<CheckedLevel>) -> Self {
        Game { level, moves: Arc::default(), is_helped: false, corrections: 0, edited: None }
    }

    pub fn is_untouched(&self) -> bool {
        self.moves.is_empty() && !self.is_helped
    }

    /// Makes `mv` the move after the first `played`, and the last.
    pub(super) fn continue_after(&mut self, played: usize, mv: P::Move) {
        self.corrections = self.corrections.saturating_add(u32::from(played < self.moves.len()));
        self.edited.take_if(|edited| played < *edited);
        let moves = Arc::make_mut(&mut self.moves);
        moves.truncate(played);
        moves.push(mv);
    }

    /// Plays written moves on the level's first `position`, and keeps them if all are legal.
    /// `None` if they are more than a game may have.
    pub fn replay(
        level: Arc<CheckedLevel>,
        position: &mut P::Headless,
        written: &str,
    ) -> Result<Option<Self>, Message> {
        let mut moves = Vec::new();
        let keep = |mv, _| {
            if moves.len() < P::MOVE_LIMIT {
                moves.push(mv);
            }
        };
        if answer::play_each(position, written, keep)? > P::MOVE_LIMIT {
            return Ok(None);
        }
        moves.shrink_to_fit();
        Ok(Some(Game { moves: Arc::new(moves), ..Game::new(level) }))
    }
}

/// The same moves in the same level, however they were found.
impl<P: PuzzleState> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        self.moves == other.moves && self.level.is_saved_like(&other.level)
    }
}

impl<P: PuzzleState> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.level.to_text(), &self.level.source, &self.moves, self.is_helped, self.corrections, self.edited)
            .serialize(serializer)
    }
}

impl<'de, P: PuzzleState> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (text, source, moves, is_helped, corrections, edited): (String, Option<PathBuf>, _, _, _, _) =
            Deserialize::deserialize(deserializer)?;
        let (level, _) = CheckedLevel::read::<P>(&text, source).map_err(de::Error::custom)?;
        Ok(Game { level, moves, is_helped, corrections, edited })
    }
}

/// The position some moves into a game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct GamePosition<P: PuzzleState> {
    game: Game<P>,
    played: usize,
    /// Spares a thread the replay. It is not sent as text.
    #[serde(skip)]
    state: Option<P::Headless>,
}

impl<P: PuzzleState> GamePosition<P> {
    /// `state` is where the first `played` moves of `game` lead, if that is at hand.
    pub(super) fn new(game: Game<P>, played: usize, state: Option<P::Headless>) -> Self {
        GamePosition { game, played, state }
    }

    pub fn into_state(self) -> Result<P::Headless, Message> {
        let replayed = || {
            Ok(answer::after(&P::Headless::from_level(&self.game.level)?, &self.game.moves[..self.played]))
        };
        self.state.map_or_else(replayed, Ok)
    }
}
