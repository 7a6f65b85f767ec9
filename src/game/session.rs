//! One puzzle in play: its moves, the coach's hints and autoplay, par, wins, and when to save.
//!
//! A front end calls a method for each thing that the player does, calls [`Session::advance`] as
//! time passes, and acts on the [`Event`]s that come of it.

use super::HelpBan;
use super::coach::Coach;
use super::jobs::Rewind;
use super::ratings::Ratings;
use super::records::Record;
use super::{Advice, CheckedLevel, Depth, Event, History, Reopening};
use crate::host::{Host, Millis};
use crate::puzzles::PuzzleState;
use crate::text::ui;
use std::sync::Arc;

/// What the coach's timing depends on.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub now: Millis,
    /// Between two moves that play by themselves.
    pub pause: Millis,
    /// Autoplay waits until the latest move has been shown.
    pub board_is_moving: bool,
    /// Whether the coach judges every position, or only when it is asked for something.
    pub coach_is_on: bool,
}

/// What the player has asked of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CoachRequest {
    None,
    /// A hint for this revision of the history, and whether it has been given yet.
    Hint {
        revision: u64,
        is_given: bool,
    },
    /// That many moves, each as soon as it is known.
    Auto {
        moves: u32,
    },
    /// The next move is due at that time, or a pause after the board comes to rest.
    Solve(Option<Millis>),
    Replay(Option<Millis>),
    /// A long search of this revision of the history.
    Think {
        revision: u64,
        depth: Depth,
    },
    /// A long search for the par of the level that is won.
    Rate,
}

/// Differs whenever a save of the history would.
fn stored_state<P: PuzzleState>(history: &History<P>) -> (u64, u32, bool) {
    (history.revision(), history.hints(), history.game().is_helped)
}

pub struct Session<P: PuzzleState> {
    history: History<P>,
    coach: Coach<P>,
    request: CoachRequest,
    /// What withholds help, apart from the level itself.
    ban: Option<HelpBan>,
    /// [`stored_state`] at the last [`Event::NeedsSaving`].
    saved: (u64, u32, bool),
    ratings: Ratings<P>,
    events: Vec<Event>,
}

impl<P: PuzzleState> Session<P> {
    pub fn new(history: History<P>) -> Self {
        Session {
            coach: Coach::new(&history),
            request: CoachRequest::None,
            ban: None,
            saved: stored_state(&history),
            ratings: Ratings::new(),
            events: Vec::new(),
            history,
        }
    }

    pub fn history(&self) -> &History<P> {
        &self.history
    }

    pub fn advice(&self) -> Advice<'_, P::Move> {
        let rating = self.ratings.permille(Depth::Proof);
        rating.map_or_else(|| self.coach.advice(), |permille| Advice::Thinking { permille })
    }

    /// Whether a long search is running.
    pub fn is_thinking_hard(&self) -> bool {
        self.coach.depth() > Some(Depth::Brief) || self.ratings.permille(Depth::Proof).is_some()
    }

    /// Whether a long search could tell more about the position, or rate the win.
    pub fn can_think_harder(&self) -> bool {
        if !self.history.is_won() {
            return self.coach.deeper(&self.history).is_some();
        }
        self.ban.is_none() && self.ratings.needs_long_search(&self.history)
    }

    /// Why no help is given in this game.
    pub fn help_ban(&self) -> Option<HelpBan> {
        self.ban.or((!self.history.level().allows_coach()).then_some(HelpBan::Exercise))
    }

    pub fn allows_coach(&self) -> bool {
        self.ban.is_none() && self.history.level().allows_coach()
    }

    /// Under a ban the coach forgets what it knew, and what it was asked for.
    pub fn set_help_ban(&mut self, ban: Option<HelpBan>) {
        self.ban = ban;
        if !self.allows_coach() {
            self.coach = Coach::new(&self.history);
            if !matches!(self.request, CoachRequest::Replay(_))
                && (self.request != CoachRequest::Rate || self.ban.is_some())
            {
                self.stop();
            }
        }
    }

    /// As it is shown. One that has been found is help, unless the level states one anyway.
    pub fn par(&self) -> Option<usize> {
        let level = self.history.level();
        let may_tell = self.allows_coach() || self.history.is_won() || level.par().is_some();
        if may_tell && self.ban.is_none() { self.ratings.checked_par(level) } else { level.par() }
    }

    /// The stars of the won game, which are 0 if it was helped. `None` until its par is known.
    pub fn stars(&self) -> Option<u8> {
        self.ratings.stars(&self.history)
    }

    /// The move that has been asked for and is to be shown.
    pub fn hint(&self) -> Option<P::Move> {
        let given = CoachRequest::Hint { revision: self.history.revision(), is_given: true };
        if self.request == given { self.best_move() } else { None }
    }

    /// Whether moves are being played by themselves: by Solve, or in a replay.
    pub fn is_autoplaying(&self) -> bool {
        matches!(self.request, CoachRequest::Solve(_) | CoachRequest::Replay(_))
    }

    pub fn has_request(&self) -> bool {
        self.request != CoachRequest::None
    }

    /// When autoplay's next move is due, once the board has come to rest.
    pub fn next_move_at(&self) -> Option<Millis> {
        match self.request {
            CoachRequest::Solve(due) | CoachRequest::Replay(due) => due,
            _ => None,
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        let state = stored_state(&self.history);
        if std::mem::replace(&mut self.saved, state) != state {
            self.events.push(Event::NeedsSaving);
        }
        std::mem::take(&mut self.events)
    }

    /// Makes a move, or refuses it with an event that says why.
    pub fn make(&mut self, mv: P::Move, host: &dyn Host) -> bool {
        if let Err(reason) = self.history.play(mv) {
            self.events.push(Event::Refused(reason));
            return false;
        }
        self.coach.sync(&self.history);
        // A trace of many steps is one thing that happened.
        if self.events.last() != Some(&Event::Moved) {
            self.events.push(Event::Moved);
        }
        if self.history.is_won() {
            self.record_win(host);
        }
        true
    }

    /// Puts other moves in the place of the game's, as one step to undo. It stops at a win or a refusal.
    pub fn edit(&mut self, moves: &[P::Move], host: &dyn Host) {
        self.navigate(History::begin_edit);
        for &mv in moves {
            if !self.make(mv, host) || self.history.is_won() {
                break;
            }
        }
        self.history.end_edit();
    }

    pub fn undo(&mut self) {
        self.navigate(History::undo);
    }

    pub fn redo(&mut self) {
        self.navigate(History::redo);
    }

    pub fn restart(&mut self) {
        self.navigate(History::restart);
    }

    pub fn open(&mut self, level: Arc<CheckedLevel>, start: P, reopening: Reopening) {
        self.navigate(|history| history.open(level, start, reopening));
    }

    /// The algorithm is being watched. A game that is won already needs no help.
    pub fn note_watching(&mut self) {
        if !self.history.is_won() && self.history.position().is_challenge() {
            self.history.note_help();
        }
    }

    /// Goes on with somebody's saved game, as a new game here.
    pub fn adopt(&mut self, other: History<P>) {
        self.navigate(|history| history.adopt(other));
    }

    /// Turns to the stored history, which could not be read at the start.
    pub fn resume(&mut self, stored: History<P>) {
        self.navigate(|history| history.replace(stored));
        self.saved = stored_state(&self.history);
    }

    /// Plays the current game again from its start.
    pub fn replay(&mut self) {
        self.navigate(|history| history.seek(0));
        self.request = CoachRequest::Replay(None);
    }

    pub fn ask_hint(&mut self) {
        self.ask(CoachRequest::Hint { revision: self.history.revision(), is_given: false });
    }

    /// Has the coach make one move more, after those that it still owes.
    pub fn ask_move(&mut self) {
        let owed = if let CoachRequest::Auto { moves } = self.request { moves } else { 0 };
        self.ask(CoachRequest::Auto { moves: owed + 1 });
    }

    pub fn ask_solution(&mut self, now: Millis) {
        self.ask(CoachRequest::Solve(Some(now)));
    }

    /// Starts the long search that [`Session::can_think_harder`] offers. It counts as no hint.
    pub fn think_harder(&mut self, host: &dyn Host) {
        if self.history.is_won() && self.can_think_harder() {
            self.ratings.search(&self.history, Depth::Proof, host);
            self.request = CoachRequest::Rate;
            return;
        }
        if !self.require_coach() {
            return;
        }
        let deeper = self.coach.deeper(&self.history);
        if deeper.is_some() || self.coach.depth().is_some() {
            let depth = deeper.unwrap_or(Depth::AnyFinish);
            self.request = CoachRequest::Think { revision: self.history.revision(), depth };
        } else {
            self.events.push(Event::Refused(ui::NO_MORE_TO_FIND.into()));
        }
    }

    /// Takes back the moves that are proven lost.
    pub fn go_back(&mut self, host: &dyn Host) {
        match self.coach.advice() {
            Advice::Lost(reason) if self.history.played().is_empty() => {
                self.events.push(Event::Refused(reason.clone()))
            }
            Advice::Lost(_) => {
                let known = self.coach.seek_rewind(&self.history, host);
                known.into_iter().for_each(|rewind| self.rewind(rewind));
            }
            _ => _ = self.require_coach(),
        }
    }

    /// Whether the coach may help. If not, that is refused with an event.
    pub fn require_coach(&mut self) -> bool {
        self.events.extend(self.help_ban().map(|ban| Event::Refused(ban.explanation().into())));
        self.allows_coach()
    }

    /// Ends autoplay and any long search, and withdraws a hint.
    pub fn stop(&mut self) {
        self.ratings.cancel_long_search();
        self.request = CoachRequest::None;
    }

    /// The game goes out of sight, so the coach stops working on it.
    pub fn suspend(&mut self) {
        self.stop();
        self.coach.cancel();
    }

    /// Gives each win its stars once its par is known. This goes on out of sight too.
    pub fn rate_wins(&mut self) {
        self.ratings.poll(&mut self.events);
    }

    /// Gives an earlier win its stars, if the par has been found since it was `recorded`.
    pub fn rate_earlier_win(&mut self, recorded: Record) {
        self.events.extend(self.ratings.rate_earlier_win(self.history.level().id, recorded));
    }

    /// Keeps the coach at work, and does what is due of its request. It stops after one move and
    /// says so, for that move to be shown; then it is to be called again.
    pub fn advance(&mut self, pace: Pace, host: &dyn Host) -> bool {
        match self.request {
            CoachRequest::Hint { revision, .. } | CoachRequest::Think { revision, .. }
                if revision != self.history.revision() =>
            {
                self.stop()
            }
            CoachRequest::Rate if !self.history.is_won() => self.stop(),
            CoachRequest::Rate if !self.is_thinking_hard() => {
                self.events.extend(self.stars().is_none().then(|| Event::Refused(ui::NOT_PROVEN.into())));
                self.stop();
            }
            _ => {}
        }
        match self.coach.take_rewind() {
            Some(Ok(rewind)) => self.rewind(rewind),
            Some(Err(failure)) => self.events.push(Event::Refused(failure.into())),
            None => {}
        }
        self.update_coach(pace, host);
        self.check_par(host);
        if let CoachRequest::Solve(due) | CoachRequest::Replay(due) = &mut self.request
            && (pace.board_is_moving || pace.now < *due.get_or_insert(pace.now + pace.pause))
        {
            return false;
        }
        self.serve_request(host)
    }

    fn navigate(&mut self, change: impl FnOnce(&mut History<P>)) {
        self.stop();
        change(&mut self.history);
        self.coach.sync(&self.history);
    }

    fn ask(&mut self, request: CoachRequest) {
        if self.require_coach() {
            self.request = request;
        }
    }

    fn best_move(&self) -> Option<P::Move> {
        match self.coach.advice() {
            Advice::Winnable { moves, .. } => moves.first().copied(),
            _ => None,
        }
    }

    fn record_win(&mut self, host: &dyn Host) {
        self.check_par(host);
        let record = Record::of_win(self.history.played().len(), self.stars());
        self.events.extend([Event::Record(self.history.level().id, record), Event::Won]);
    }

    /// Par gets a brief search once a win needs it, or when the level states one and the coach is idle.
    fn check_par(&mut self, host: &dyn Host) {
        let level = self.history.level();
        if let Advice::Winnable { moves, optimal: true } = self.coach.advice()
            && self.history.played().is_empty()
        {
            self.ratings.note_proven(level.id, moves.len());
        }
        let is_claimed = level.par().is_some() && self.ban.is_none() && self.coach.depth().is_none();
        self.ratings.search_if_needed(&self.history, is_claimed, host);
    }

    fn rewind(&mut self, rewind: Rewind) {
        let event = match rewind {
            Rewind::To { kept, is_winnable } => {
                let moves = self.history.played().len() - kept;
                self.navigate(|history| history.seek(kept));
                Event::WentBack { moves, is_winnable }
            }
            Rewind::Never(reason) => Event::NoWayBack(reason),
        };
        self.events.push(event);
    }

    fn update_coach(&mut self, pace: Pace, host: &dyn Host) {
        let depth = match self.request {
            CoachRequest::Think { depth, .. } => Some(depth),
            CoachRequest::Hint { .. } | CoachRequest::Auto { .. } | CoachRequest::Solve(_) => {
                Some(Depth::AnyFinish)
            }
            // Two brief searches at once would take twice the memory.
            _ => (pace.coach_is_on && self.ratings.permille(Depth::Brief).is_none()).then_some(Depth::Brief),
        };
        let has_work =
            self.allows_coach() && !self.history.is_won() && self.history.position().is_challenge();
        match depth {
            Some(depth) if has_work => self.coach.ask(&self.history, depth, host),
            _ => self.coach.cancel(),
        }
    }

    fn serve_request(&mut self, host: &dyn Host) -> bool {
        match (self.request, self.best_move(), self.coach.advice()) {
            (CoachRequest::None | CoachRequest::Rate | CoachRequest::Hint { is_given: true, .. }, ..) => {}
            (CoachRequest::Replay(_), ..) if self.history.undone().is_empty() => self.stop(),
            (CoachRequest::Replay(_), ..) => {
                self.redo();
                self.request = CoachRequest::Replay(None);
                return true;
            }
            (_, _, Advice::Thinking { .. }) => {}
            (CoachRequest::Think { depth: Depth::Proof, .. }, _, Advice::Winnable { optimal: false, .. }) => {
                self.events.push(Event::Refused(ui::NOT_PROVEN.into()));
                self.stop();
            }
            (CoachRequest::Think { .. }, ..) => self.stop(),
            (CoachRequest::Hint { revision, .. }, Some(_), _) => {
                self.request = CoachRequest::Hint { revision, is_given: true };
                self.count_hint();
                self.events.push(Event::HintGiven);
            }
            (request, Some(mv), _) => {
                self.count_hint();
                let is_made = self.make(mv, host);
                self.request = match request {
                    CoachRequest::Auto { moves: moves @ 2.. } if is_made => {
                        CoachRequest::Auto { moves: moves - 1 }
                    }
                    CoachRequest::Solve(_) if is_made => CoachRequest::Solve(None),
                    _ => CoachRequest::None,
                };
                return is_made;
            }
            (_, _, advice) => {
                if let Advice::Lost(reason) | Advice::Unknown(reason) = advice {
                    self.events.push(Event::Refused(reason.clone()));
                }
                self.stop();
            }
        }
        false
    }

    fn count_hint(&mut self) {
        self.history.count_hint();
        self.events.push(Event::Record(self.history.level().id, Record { hints: 1, ..Record::default() }));
    }
}
