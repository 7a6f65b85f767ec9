//! Hints, solving and replaying: the moves that the player does not choose.

use super::screen::MoveOf;
use super::{Screen, Table};
use crate::game::Advice;
use crate::game::records::Record;
use crate::msg;
use crate::screens::desk::{Desk, Effect, Millis};
use crate::text::{input, ui as text};

/// What the player has asked of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Idle,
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
}

impl Errand {
    pub fn is_playing(self) -> bool {
        matches!(self, Errand::Solve(_) | Errand::Replay(_))
    }

    pub fn next_move_at(self) -> Option<Millis> {
        match self {
            Errand::Solve(due) | Errand::Replay(due) => due,
            _ => None,
        }
    }
}

impl<S: Screen> Table<S> {
    pub(super) fn hint(&self) -> Option<MoveOf<S>> {
        let is_asked = self.errand == Errand::Hint { revision: self.history.revision(), is_given: true };
        self.best_move().filter(|_| is_asked)
    }

    fn best_move(&self) -> Option<MoveOf<S>> {
        match self.coach.advice() {
            Advice::Winnable { moves, .. } => moves.first().copied(),
            _ => None,
        }
    }

    pub(super) fn allows_coach(&self) -> bool {
        self.history.setup().level.allows_coach()
    }

    /// Keeps the coach at work on the position, and carries out its errand as far as it can.
    pub(super) fn consult(&mut self, desk: &mut Desk) {
        if matches!(self.errand, Errand::Hint { revision, .. } if revision != self.history.revision()) {
            self.errand = Errand::Idle;
        }
        match self.coach.take_retreat() {
            Some(Ok(kept)) => {
                let taken_back = self.history.played().len() - kept;
                self.history.seek(kept);
                self.interrupt(desk);
                desk.say(msg!(text::WENT_BACK, taken_back));
            }
            Some(Err(reason)) => desk.refuse(msg!(input::TWO_SENTENCES, text::NO_WAY_BACK, reason)),
            None => {}
        }
        self.ask_coach(desk);
        while self.run_errand(desk) {
            self.settle(desk);
            self.ask_coach(desk);
        }
    }

    fn ask_coach(&mut self, desk: &Desk) {
        let is_wanted = desk.settings.coach || !matches!(self.errand, Errand::Idle | Errand::Replay(_));
        let position = self.history.position();
        if is_wanted && self.allows_coach() && !self.is_won() && S::contest(position).is_ok() {
            self.coach.ask(&self.history, &desk.waker);
        } else {
            self.coach.rest();
        }
        if let (Advice::Winnable { moves, optimal: true }, []) = (self.coach.advice(), self.history.played())
        {
            self.found_par = Some((self.history.setup().id, moves.len()));
        }
    }

    /// Says whether it made a move.
    fn run_errand(&mut self, desk: &mut Desk) -> bool {
        if let Errand::Solve(due) | Errand::Replay(due) = &mut self.errand {
            if self.screen.deadline(desk).is_some() {
                return false;
            }
            if desk.now < *due.get_or_insert(desk.now + desk.settings.speed.pick([600, 320, 160, 60, 1])) {
                return false;
            }
        }
        let (errand, best) = (self.errand, self.best_move());
        match (errand, best, self.coach.advice()) {
            (Errand::Idle | Errand::Hint { is_given: true, .. }, ..) => return false,
            (Errand::Replay(_), ..) if self.history.undone().is_empty() => self.errand = Errand::Idle,
            (Errand::Replay(_), ..) => {
                self.errand = Errand::Replay(None);
                self.history.redo();
                self.with_screen(desk, S::animate);
                return true;
            }
            (_, _, Advice::Thinking { .. }) => {}
            (Errand::Hint { revision, .. }, Some(_), _) => {
                self.errand = Errand::Hint { revision, is_given: true };
                self.count_hint(desk);
                self.settle(desk);
                desk.sound(Effect::Hint);
            }
            (_, Some(mv), _) => {
                self.errand = match errand {
                    Errand::Auto { moves: 1 } => Errand::Idle,
                    Errand::Auto { moves } => Errand::Auto { moves: moves - 1 },
                    _ => Errand::Solve(None),
                };
                self.count_hint(desk);
                match self.with_screen(desk, |_, play| play.make(mv)) {
                    true => self.with_screen(desk, S::animate),
                    false => self.errand = Errand::Idle,
                }
                return true;
            }
            (_, _, advice) => {
                if let Advice::Lost(reason) | Advice::Unknown(reason) = advice {
                    desk.refuse(reason.clone());
                }
                self.errand = Errand::Idle;
            }
        }
        false
    }

    fn count_hint(&mut self, desk: &mut Desk) {
        self.history.count_hint();
        desk.add_record(self.history.setup().id, Record { hints: 1, ..Record::default() });
    }
}
