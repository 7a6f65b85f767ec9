//! What a puzzle has to bring to the window. Undo, saving, hints and the rest come with the table.

use crate::game::History;
use crate::gfx::Rect;
use crate::gfx::art::Icon;
use crate::puzzles::PuzzleState;
use crate::screens::Input;
use crate::screens::command::Command;
use crate::screens::desk::{Desk, Effect, Millis};
use crate::screens::pages::{Demo, Dial};
use crate::screens::portrait::Portrait;
use crate::screens::widgets::{Button, Ui};
use crate::text::{Message, Phrase};

pub type MoveOf<S> = <<S as Screen>::Puzzle as PuzzleState>::Move;

/// What a screen may change.
pub struct Play<'a, P: PuzzleState> {
    pub history: &'a mut History<P>,
    pub desk: &'a mut Desk,
    /// Set when the player, not a redo or a replay, has made a move.
    pub(super) has_moved: &'a mut bool,
}

impl<P: PuzzleState> Play<'_, P> {
    pub fn position(&self) -> &P {
        self.history.position()
    }

    /// Makes a move, or tells the player why not.
    pub fn make(&mut self, mv: P::Move) -> bool {
        let played = self.history.play(mv);
        match &played {
            Ok(()) => self.desk.sound(Effect::Move),
            Err(reason) => self.desk.refuse(reason.clone()),
        }
        *self.has_moved |= played.is_ok();
        played.is_ok()
    }
}

/// What a screen may look at.
pub struct Scene<'a, P: PuzzleState> {
    pub history: &'a History<P>,
    pub desk: &'a Desk,
    /// The move that the coach is showing.
    pub hint: Option<P::Move>,
}

impl<P: PuzzleState> Scene<'_, P> {
    pub fn position(&self) -> &P {
        self.history.position()
    }
}

pub trait Screen: Default + 'static {
    type Puzzle: Portrait;

    const ICON: Icon;
    /// The rules, then the keys.
    const HELP: [&'static Phrase; 2];

    /// Another game is on the table.
    fn reset(&mut self, history: &History<Self::Puzzle>, desk: &mut Desk);

    /// Takes the player's input for the board, and says whether it meant anything.
    fn input(&mut self, input: &Input, play: &mut Play<Self::Puzzle>) -> bool;

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, scene: &Scene<Self::Puzzle>);

    /// What can be done next.
    fn status(&self, scene: &Scene<Self::Puzzle>) -> Message;

    fn describe_hint(&self, mv: MoveOf<Self>, position: &Self::Puzzle) -> Message;

    /// Its own buttons for the side panel; three at most.
    fn buttons(&self, scene: &Scene<Self::Puzzle>) -> Vec<Button<Command>>;

    /// One of those buttons was pressed.
    fn press(&mut self, _button: u8, _play: &mut Play<Self::Puzzle>) {}

    /// Starts showing the latest move, which the history has already.
    fn animate(&mut self, play: &mut Play<Self::Puzzle>);

    /// Moves animations on to the present.
    fn advance(&mut self, play: &mut Play<Self::Puzzle>);

    /// Ends all motion now, on a whole position.
    fn halt(&mut self, play: &mut Play<Self::Puzzle>);

    /// When the picture next changes by itself.
    fn deadline(&self, desk: &Desk) -> Option<Millis>;

    /// Gives up a move that has begun but changed nothing yet. Undo does only that, if it can.
    fn abort(&mut self) -> bool {
        false
    }

    /// Refuses a position that there is nothing to win in, in words for the coach's line.
    fn contest(position: &Self::Puzzle) -> Result<(), Message> {
        position.require_goal()
    }

    /// Writes the level to begin when the coach is asked about a position that is no contest.
    fn contest_of(&self, _history: &History<Self::Puzzle>) -> Option<impl FnOnce() -> String> {
        None::<fn() -> String>
    }

    /// Whether no move is left at all. The screen's own status then says more than the coach would.
    fn is_stuck(_position: &Self::Puzzle) -> bool {
        false
    }

    /// Which of the puzzle's rules apply, where it has more than one set.
    fn variant(_position: &Self::Puzzle) -> Option<&'static Phrase> {
        None
    }

    /// Whether the board looks as good in `smaller`, which leaves room for the level's hint.
    fn can_shrink(_position: &Self::Puzzle, _area: Rect, _smaller: Rect) -> bool {
        true
    }

    /// The numbers that a new game can be set up by, if any.
    fn dials(_position: &Self::Puzzle) -> Vec<Dial> {
        Vec::new()
    }

    /// The level for those numbers.
    fn dialled_level(_values: &[u32]) -> String {
        String::new()
    }

    /// The textbook algorithm, ready to start on this position.
    fn demo(position: &Self::Puzzle) -> Result<Box<dyn Demo>, Message>;
}
