//! What a puzzle has to bring to the window. Undo, saving, hints and the rest come with the play view.

use crate::game::{History, Session};
use crate::gfx::{Rect, Sprite};
use crate::host::{Host, JobVisitor, Millis};
use crate::puzzles::PuzzleState;
use crate::render::Illustrate;
use crate::store::Drafts;
use crate::store::settings::{Settings, Speed};
use crate::text::{Message, Phrase};
use crate::ui::Input;
use crate::ui::algorithm_view::Demo;
use crate::ui::editor::SetupEditor;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::{Button, View};
use crate::ui::outbox::Outbox;
use crate::ui::page::Shared;
use crate::ui::pages::NewGameForm;

pub type MoveOf<S> = <<S as PuzzleScreen>::Puzzle as PuzzleState>::Move;

/// What a screen may change.
pub struct PlayMut<'a, P: PuzzleState> {
    session: &'a mut Session<P>,
    pub frame: &'a FrameInfo,
    pub speed: Speed,
    /// Whether the player wants to be told about positions unasked.
    pub coach_is_on: bool,
    pub outbox: &'a mut Outbox,
    pub host: &'a dyn Host,
}

impl<'a, P: PuzzleState> PlayMut<'a, P> {
    pub(super) fn new(
        session: &'a mut Session<P>,
        Shared { frame, outbox, profile, .. }: &'a mut Shared,
    ) -> Self {
        let Settings { speed, coach, .. } = *profile.settings;
        PlayMut { session, frame, speed, coach_is_on: coach, outbox, host: &*profile.host }
    }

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

    /// Makes a move, or tells the player why not.
    pub fn make(&mut self, mv: P::Move) -> bool {
        self.session.make(mv, self.host)
    }

    /// See [`Session::edit`].
    pub fn edit(&mut self, moves: &[P::Move]) {
        self.session.edit(moves, self.host);
    }
}

/// What a screen may look at.
pub struct PlayRef<'a, P: PuzzleState> {
    session: &'a Session<P>,
    pub frame: &'a FrameInfo,
    pub speed: Speed,
}

impl<'a, P: PuzzleState> PlayRef<'a, P> {
    pub(super) fn new(session: &'a Session<P>, shared: &'a Shared) -> Self {
        PlayRef { session, frame: &shared.frame, speed: shared.profile.settings.speed }
    }

    pub fn history(&self) -> &'a History<P> {
        self.session.history()
    }

    pub fn position(&self) -> &'a P {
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
    type Action: Copy + PartialEq + 'static;

    /// The rules, then the keys.
    const RULES: [&'static Phrase; 2];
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

    /// Its board, which fills the room that it is given.
    fn view<'a>(&'a mut self, play: PlayRef<'a, Self::Puzzle>) -> View<'a, Self::Action>;

    /// What can be done next.
    fn status(&self, play: &PlayRef<Self::Puzzle>) -> Message;

    fn describe_hint(&self, mv: MoveOf<Self>, position: &Self::Puzzle) -> Message;

    /// The textbook algorithm, ready to start on this position, or why it has none.
    fn demo(position: &Self::Puzzle) -> Result<Box<dyn Demo>, Message>;

    /// Its own buttons for the panel; three at most.
    fn buttons(&self, _play: &PlayRef<Self::Puzzle>) -> Vec<Button<Self::Action>> {
        Vec::new()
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
    fn can_shrink(_play: &PlayRef<Self::Puzzle>, _area: Rect, _smaller: Rect) -> bool {
        true
    }

    /// How a game like this position's can be set up, besides by the puzzle's usual generator.
    fn new_game(_position: &Self::Puzzle) -> NewGameForm {
        NewGameForm::default()
    }

    /// Its part of the editor, if it has one, and the name of the file for that editor's unsaved level.
    fn editor() -> Option<(Box<dyn SetupEditor>, &'static str)> {
        None
    }

    /// The player is leaving. Stores any unfinished work once more, and returns the question to ask
    /// about it where nothing is stored.
    fn store_draft(&mut self) -> Option<&'static Phrase> {
        None
    }

    /// Shows `visitor` each type of job that it starts.
    fn visit_jobs(_visitor: &mut impl JobVisitor) {}
}
