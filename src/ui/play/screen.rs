//! What a puzzle has to bring to the window. Undo, saving, hints and the rest come with the play view.

use crate::game::{History, Session};
use crate::gfx::{Rect, Sprite};
use crate::host::{Host, JobVisitor, Millis};
use crate::puzzles::PuzzleState;
use crate::render::Illustrate;
use crate::store::Drafts;
use crate::store::settings::Speed;
use crate::text::{Message, Phrase};
use crate::ui::Input;
use crate::ui::algorithm_view::Demo;
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::editor::SetupEditor;
use crate::ui::frame_info::FrameInfo;
use crate::ui::outbox::Outbox;
use crate::ui::pages::{Generator, NumberOption};
use crate::ui::widgets::{Button, Ui};

pub type MoveOf<S> = <<S as PuzzleScreen>::Puzzle as PuzzleState>::Move;

/// What a button of the play view does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelAction<A> {
    Shared(UiCommand),
    /// One of the screen's own.
    Own(A),
}

impl<A> From<GameCommand> for PanelAction<A> {
    fn from(command: GameCommand) -> Self {
        PanelAction::Shared(command.into())
    }
}

/// What a screen may change.
pub struct PlayMut<'a, P: PuzzleState> {
    pub(super) session: &'a mut Session<P>,
    pub frame: &'a FrameInfo,
    pub speed: Speed,
    /// Whether the player wants to be told about positions unasked.
    pub coach_is_on: bool,
    pub outbox: &'a mut Outbox,
    pub host: &'a dyn Host,
}

impl<P: PuzzleState> PlayMut<'_, P> {
    pub fn history(&self) -> &History<P> {
        self.session.history()
    }

    pub fn position(&self) -> &P {
        self.history().position()
    }

    /// Whether anything may be shown that the solver has found out.
    pub fn allows_coach(&self) -> bool {
        self.session.allows_coach()
    }

    /// Makes a move, or tells the player why not.
    pub fn make(&mut self, mv: P::Move) -> bool {
        self.session.make(mv, self.host)
    }

    /// Takes back all but the first `kept` moves of this game.
    pub fn take_back_to(&mut self, kept: usize) {
        (kept..self.history().played().len()).for_each(|_| self.session.undo());
    }
}

/// What a screen may look at.
pub struct PlayRef<'a, P: PuzzleState> {
    pub(super) session: &'a Session<P>,
    pub frame: &'a FrameInfo,
    pub speed: Speed,
}

impl<P: PuzzleState> PlayRef<'_, P> {
    pub fn history(&self) -> &History<P> {
        self.session.history()
    }

    pub fn position(&self) -> &P {
        self.history().position()
    }

    /// Whether anything may be shown that the solver has found out.
    pub fn allows_coach(&self) -> bool {
        self.session.allows_coach()
    }

    /// The move that the coach is showing.
    pub fn hint(&self) -> Option<P::Move> {
        self.session.hint()
    }
}

pub trait PuzzleScreen: 'static {
    type Puzzle: Illustrate;
    /// What its own buttons do.
    type Action: Copy + PartialEq;

    /// The rules, then the keys.
    const HELP: [&'static Phrase; 2];
    /// The coach's line where there is nothing to win.
    const NO_CHALLENGE: Option<&'static Phrase> = None;
    /// The name of the file for its unfinished work, if it has any.
    const DRAFT_NAME: Option<&'static str> = None;
    /// A level of this name in the working folder opens by itself, when it is new or has changed.
    const WORKING_FOLDER_LEVEL: Option<&'static str> = None;

    /// `drafts` keep nothing unless there is a [`PuzzleScreen::DRAFT_NAME`].
    fn new(drafts: Drafts) -> Self;

    /// For its tab.
    fn icon() -> Sprite;

    /// Another game has become the current one.
    fn reset(&mut self, play: &mut PlayMut<Self::Puzzle>);

    /// Takes the player's input for the board, and says whether it meant anything.
    fn input(&mut self, input: &Input, play: &mut PlayMut<Self::Puzzle>) -> bool;

    fn draw(&mut self, ui: &mut Ui<PanelAction<Self::Action>>, area: Rect, play: &PlayRef<Self::Puzzle>);

    /// What can be done next.
    fn status(&self, play: &PlayRef<Self::Puzzle>) -> Message;

    fn describe_hint(&self, mv: MoveOf<Self>, position: &Self::Puzzle) -> Message;

    /// The textbook algorithm, ready to start on this position.
    fn demo(position: &Self::Puzzle) -> Result<Box<dyn Demo>, Message>;

    /// Whether the position is of a kind that has such an algorithm at all.
    fn has_demo(_position: &Self::Puzzle) -> bool {
        true
    }

    /// Its own buttons for the side panel; three at most. The editor's follows, if there are fewer.
    fn buttons(&self, _play: &PlayRef<Self::Puzzle>) -> Vec<Button<PanelAction<Self::Action>>> {
        Vec::new()
    }

    /// Leads to another board while this one is hidden, where that is otherwise done on the board itself.
    fn way_out_of_cover() -> Option<Button<PanelAction<Self::Action>>> {
        None
    }

    /// One of its own buttons was pressed.
    fn press(&mut self, _action: Self::Action, _play: &mut PlayMut<Self::Puzzle>) {}

    /// Starts showing the latest move, which the history has already.
    fn animate(&mut self, _play: &mut PlayMut<Self::Puzzle>) {}

    /// Moves animations on to the present, and looks after its jobs.
    fn advance(&mut self, _play: &mut PlayMut<Self::Puzzle>) {}

    /// Ends all motion now, on a whole position.
    fn halt(&mut self, _play: &mut PlayMut<Self::Puzzle>) {}

    /// When the picture next changes by itself.
    fn deadline(&self, _frame: &FrameInfo) -> Option<Millis> {
        None
    }

    /// Enter was pressed while a win is being shown. Says whether that asks for the very motion that has
    /// begun by itself, which then goes on. It does so only once.
    fn accept_own_start(&mut self) -> bool {
        false
    }

    /// Gives up a move that has begun but changed nothing yet. Undo does only that, if it can.
    fn abort(&mut self) -> bool {
        false
    }

    /// Whether [`PuzzleScreen::abort`] has something to take back, though nothing moves.
    fn can_abort(&self) -> bool {
        false
    }

    /// Writes the level to begin when the coach is asked about a position that is no challenge.
    fn challenge_level(&self, _history: &History<Self::Puzzle>) -> Option<impl FnOnce() -> String> {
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

    /// Whether the board looks as good in `smaller`, which leaves room for the level's lesson.
    /// Both areas are in the window's pixels.
    fn can_shrink(_position: &Self::Puzzle, _area: Rect, _smaller: Rect) -> bool {
        true
    }

    /// The numbers that a new game can be set up by, if any.
    fn options(_position: &Self::Puzzle) -> Vec<NumberOption> {
        Vec::new()
    }

    /// The level for those numbers.
    fn level_from_options(_values: &[u32]) -> String {
        String::new()
    }

    /// What makes a random level like this position's, where the puzzle's usual generator does not.
    fn generator(_position: &Self::Puzzle) -> Option<Generator> {
        None
    }

    /// Its part of the editor, if it has one, and the name of the file for that editor's unsaved level.
    fn editor() -> Option<(Box<dyn SetupEditor>, &'static str)> {
        None
    }

    /// The player is leaving. Stores any unfinished work once more, and returns the question to ask
    /// about it where nothing is stored.
    fn keep_unfinished_work(&mut self) -> Option<&'static Phrase> {
        None
    }

    /// Shows `visitor` each type of job that it starts.
    fn visit_jobs(_visitor: &mut impl JobVisitor) {}
}
