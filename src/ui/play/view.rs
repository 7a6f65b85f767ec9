//! Passing input to a puzzle's screen and its session, and what comes of it to the player and the disk.

use super::celebration::Celebration;
use super::{PanelAction, PlayMut, PlayRef, PuzzleScreen};
use crate::game::campaign::{CampaignChapter, locate};
use crate::game::help::HelpBan;
use crate::game::records::{MOST_STARS, Record};
use crate::game::{Advice, CheckedLevel, Event, History, Pace, Session};
use crate::game::{LevelId, Reopening};
use crate::gfx::palette::{INK, SLATE};
use crate::gfx::{Picture, Sprite};
use crate::host::Millis;
use crate::msg;
use crate::puzzles::BoardId;
use crate::puzzles::PuzzleState;

use crate::render::scenery::ChapterLook;
use crate::store::Snapshot;
use crate::store::load::{AnyLoadedGame, LoadedGame};
use crate::store::stored::Stored;

use crate::store::{Profile, StoredFile};
use crate::text::campaign;
use crate::text::homework;
use crate::text::{Message, Phrase, ui as text};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::editor::{Editor, SharedEditorState};
use crate::ui::frame_info::SLIP_TIME;
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::layout::BORDER;
use crate::ui::outbox::Sound;
use crate::ui::page::PageContext;
use crate::ui::pages::SolvedPictures;
use crate::ui::widgets::Ui;
use crate::ui::widgets::{Controls, Reaction};
use crate::ui::{Input, Key};
use std::any::Any;
use std::borrow::Cow;
use std::cell::OnceCell;

use std::sync::Arc;

/// A play view, whichever its puzzle.
pub trait AnyPlayView {
    fn icon(&self) -> Sprite;
    fn help(&self) -> [&'static Phrase; 2];
    fn level(&self) -> &CheckedLevel;
    /// Why this level gets no help, if it gets none.
    fn help_ban(&self) -> Option<HelpBan>;
    /// Every level that has games, the latest first.
    fn played_levels(&self) -> Vec<Arc<CheckedLevel>>;
    fn add_solutions(&self, solved: &mut SolvedPictures);
    /// Whether the player had no saved game of this puzzle when the view was opened.
    fn is_first_visit(&self) -> bool;
    /// Whether the level was unsolved until this visit to it.
    fn is_first_win(&self) -> bool;
    /// Turns to a level, or to a saved game where it was left.
    fn open(&mut self, game: AnyLoadedGame, reopening: Reopening, cx: &mut PageContext);
    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool;
    fn command(&mut self, command: GameCommand, cx: &mut PageContext);
    /// Called after every event, and before it to let time pass.
    fn update(&mut self, cx: &mut PageContext);
    /// Called instead of `update` while another puzzle or a page is shown.
    fn update_hidden(&mut self, cx: &mut PageContext);
    /// The view goes out of sight: everything stops, and is saved.
    fn suspend(&mut self, cx: &mut PageContext);
    /// See [`Session::note_given_up`].
    fn note_given_up(&mut self, level: LevelId, cx: &mut PageContext);
    fn has_editor(&self) -> bool;
    fn open_editor(&mut self, cx: &mut PageContext);
    /// See [`PuzzleScreen::keep_unfinished_work`].
    fn keep_unfinished_work(&mut self) -> Option<&'static Phrase>;
    fn deadline(&self, frame: &FrameInfo) -> Option<Millis>;
    fn draw(&mut self, picture: &mut Picture, frame: &FrameInfo, profile: &Profile, is_on_top: bool);
    fn tip(&self, frame: &FrameInfo) -> Option<Message>;
    fn status(&self, frame: &FrameInfo, profile: &Profile) -> Message;
    /// What has been played since the view was opened, for [`AnyPlayView::add_games`] of the same puzzle.
    fn games_of_sitting(&self, with_open: bool) -> Option<Box<dyn Any>>;
    fn add_games(&mut self, games: Box<dyn Any>, cx: &mut PageContext);
    /// The whole history as a save.
    fn to_save(&self, profile: &Profile) -> String;
}

pub(super) struct PlayView<S: PuzzleScreen> {
    pub session: Session<S::Puzzle>,
    pub file: StoredFile<Snapshot<S::Puzzle>>,
    pub opened_with: Snapshot<S::Puzzle>,
    /// The index of the homework's task that it plays. That goes into no file or record of the player's.
    pub task: Option<usize>,
    pub screen: S,
    pub editor: Option<SharedEditorState>,
    pub controls: Controls<PanelAction<S::Action>>,
    /// The history's game epoch and revision that the screen has been brought up to.
    pub shown: Option<(u64, u64)>,
    pub changed_at: Millis,
    pub celebration: Celebration,
    /// Whether the level's lesson had room above the board.
    pub is_lesson_shown: bool,
    pub is_first_visit: bool,
    pub first_won: Option<LevelId>,
    /// The history's revision at which the coach was last asked for its reason.
    pub why_asked_at: Option<u64>,
    /// Of the current game, once it has been needed.
    pub board_id: OnceCell<Option<BoardId>>,
    /// Whether the board is hidden, because it would give an answer away.
    pub is_covered: bool,
    /// Whether the level has been won under a ban on help, since it was opened.
    pub has_won_here: bool,
}

pub(super) type PanelUi<'a, S> = Ui<'a, PanelAction<<S as PuzzleScreen>::Action>>;

impl<S: PuzzleScreen> PlayView<S> {
    pub fn history(&self) -> &History<S::Puzzle> {
        self.session.history()
    }

    pub fn is_task(&self) -> bool {
        self.task.is_some()
    }

    pub fn play_ref<'a>(&'a self, frame: &'a FrameInfo, profile: &Profile) -> PlayRef<'a, S::Puzzle> {
        PlayRef { session: &self.session, frame, speed: profile.settings().speed }
    }

    /// A task earns none.
    pub fn stars(&self, profile: &Profile) -> u8 {
        if self.is_task() { 0 } else { self.session.stars(self.record(profile)) }
    }

    /// The record that a long search for par could improve. A task has none.
    pub fn rated_record(&self, profile: &Profile) -> Record {
        if self.is_task() { Record::default() } else { self.record(profile) }
    }

    pub fn chapter(&self) -> Option<&'static CampaignChapter> {
        locate(S::Puzzle::KIND, self.history().level().id)
            .map(|(chapter, _)| chapter)
            .filter(|_| !self.is_task())
    }

    /// The level's `hint:` line, which teaches its idea.
    pub fn lesson(&self, frame: &FrameInfo) -> Option<Cow<'_, str>> {
        self.history().level().localised("hint", frame.lang)
    }

    /// Why the position is lost, if it is and the coach is to say so.
    pub fn lost_reason(&self, profile: &Profile) -> Option<&Message> {
        match self.session.advice() {
            Advice::Lost(reason) if profile.settings().coach || self.session.has_request() => Some(reason),
            _ => None,
        }
    }

    /// Whether the coach leaves it to the player to find out why the position is lost.
    pub fn keeps_reason(&self, profile: &Profile) -> bool {
        profile.settings().keeps_reason && self.why_asked_at != Some(self.history().revision())
    }

    pub fn with_screen<T>(
        &mut self,
        cx: &mut PageContext,
        act: impl FnOnce(&mut S, &mut PlayMut<S::Puzzle>) -> T,
    ) -> T {
        let (settings, session) = (cx.profile.settings(), &mut self.session);
        let (speed, coach_is_on) = (settings.speed, settings.coach);
        act(
            &mut self.screen,
            &mut PlayMut { session, frame: cx.frame, speed, coach_is_on, outbox: cx.outbox, host: cx.host },
        )
    }

    /// Ends any motion on the board, which may make the move that was under way.
    pub fn halt(&mut self, cx: &mut PageContext) {
        self.with_screen(cx, S::halt);
        self.sync_with_session(cx);
    }

    /// Stops autoplay and any motion, before the history is changed from outside.
    pub fn interrupt(&mut self, cx: &mut PageContext) {
        self.session.stop();
        self.halt(cx);
    }

    /// Brings the screen, the player and the disk up to date with whatever has happened.
    pub fn sync_with_session(&mut self, cx: &mut PageContext) {
        let (epoch, revision) = (self.history().game_epoch(), self.history().revision());
        let before = self.shown.replace((epoch, revision));
        if before.is_none_or(|(before, _)| before != epoch) {
            self.board_id.take();
            self.with_screen(cx, S::reset);
        }
        if before.is_some_and(|(_, before)| before != revision) {
            (self.changed_at, self.celebration) = (cx.frame.now, Celebration::None);
        }
        if before != self.shown {
            self.note_exercise(cx);
        }
        self.report_events(cx);
        self.follow_help_rule(cx);
    }

    fn report_events(&mut self, cx: &mut PageContext) {
        for event in self.session.take_events() {
            match event {
                Event::Moved => cx.outbox.sound(Sound::Move),
                Event::Won => {
                    self.celebration = Celebration::Due;
                    self.note_win(cx);
                }
                Event::HintGiven => cx.outbox.sound(Sound::Hint),
                Event::WentBack { moves, is_winnable } => {
                    self.with_screen(cx, S::halt);
                    cx.outbox.say(msg!(
                        if is_winnable { text::WENT_BACK } else { text::WENT_BACK_UNKNOWN },
                        moves
                    ));
                }
                Event::NoWayBack(reason) => cx.outbox.refuse(Message::from(text::NO_WAY_BACK).then(reason)),
                Event::Refused(reason) => cx.outbox.refuse(reason),
                Event::Record(..) if self.is_task() => {}
                Event::NeedsSaving if self.is_task() => self.save_task(cx),
                Event::Record(level, news) => {
                    if news.is_solved() && !cx.profile.record(level).is_solved() {
                        self.first_won = Some(level);
                    }
                    cx.profile.add_record(level, news);
                }
                Event::NeedsSaving => self.file.store(Snapshot::whole(self.history(), cx.profile.player())),
            }
        }
    }

    fn board_input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if self.is_covered {
            return false;
        }
        // A hint that the input has turned into another one has not been asked for.
        let hint = self.describe_hint();
        let is_taken = self.with_screen(cx, |screen, play| screen.input(input, play));
        if hint.is_some() && hint != self.describe_hint() {
            self.session.stop();
        }
        is_taken
    }

    /// Enter ends the showing of the winning moves, and then goes on to the next level.
    fn confirm_win(&mut self, cx: &mut PageContext) {
        let is_slip = |since: Millis| cx.frame.now <= since + SLIP_TIME;
        match self.celebration {
            Celebration::Due if self.screen.accept_own_start() || is_slip(self.changed_at) => {}
            Celebration::Due => self.halt(cx),
            Celebration::Since(start) if is_slip(start) => {}
            _ => cx.outbox.run(UiCommand::NextLevel),
        }
    }

    fn describe_hint(&self) -> Option<Message> {
        self.session.hint().map(|mv| self.screen.describe_hint(mv, self.history().position()))
    }
}

impl<S: PuzzleScreen> AnyPlayView for PlayView<S> {
    fn icon(&self) -> Sprite {
        S::icon()
    }

    fn help(&self) -> [&'static Phrase; 2] {
        S::HELP
    }

    fn level(&self) -> &CheckedLevel {
        self.history().level()
    }

    fn help_ban(&self) -> Option<HelpBan> {
        self.session.help_ban()
    }

    fn played_levels(&self) -> Vec<Arc<CheckedLevel>> {
        self.history().levels().map(|games| games.level().clone()).collect()
    }

    fn add_solutions(&self, solved: &mut SolvedPictures) {
        solved.add(self.history());
    }

    fn is_first_visit(&self) -> bool {
        self.is_first_visit
    }

    fn is_first_win(&self) -> bool {
        self.first_won == Some(self.history().level().id)
    }

    fn open(&mut self, game: AnyLoadedGame, reopening: Reopening, cx: &mut PageContext) {
        self.interrupt(cx);
        (self.first_won, self.has_won_here) = (None, false);
        match game.into_game() {
            Some(LoadedGame::Level(level, start)) => self.session.open(level, start, reopening),
            Some(LoadedGame::Save(saved)) => {
                self.session.adopt(saved.history);
                if saved.player.is_guest() {
                    cx.outbox.say(text::OPENED_GAME);
                } else {
                    cx.outbox.say(Message::labelled(saved.player.name(), text::OPENED_GAME));
                }
            }
            None => {}
        }
        self.sync_with_session(cx);
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let is_autoplaying = self.session.is_autoplaying();
        match self.controls.input(input, cx.outbox) {
            Reaction::Chosen(PanelAction::Shared(command)) => cx.outbox.run(command),
            Reaction::Chosen(PanelAction::Own(action)) => {
                if is_autoplaying {
                    self.session.stop();
                }
                self.with_screen(cx, |screen, play| screen.press(action, play));
            }
            Reaction::Handled => {}
            _ if input.key() == Some(Key::Escape) && self.controls.has_focus() => self.controls.focus(None),
            _ if input.key() == Some(Key::Escape) && self.session.is_thinking_hard() => self.session.stop(),
            // A bare letter is no shortcut on a screen where moves are typed.
            _ if matches!(input, Input::Text(c) if c.is_alphabetic()) && is_autoplaying => self.interrupt(cx),
            // A shortcut is left to its command, which stops autoplay itself.
            _ if input.is_deliberate() && is_autoplaying => match UiCommand::in_play(input) {
                Some(UiCommand::Menu) | None if UiCommand::anywhere(input).is_none() => self.interrupt(cx),
                Some(command) => cx.outbox.run(command),
                None => return false,
            },
            _ if input.confirms() && self.session.is_won() => self.confirm_win(cx),
            _ => {
                let is_taken = self.board_input(input, cx);
                self.sync_with_session(cx);
                return is_taken;
            }
        }
        self.sync_with_session(cx);
        true
    }

    fn command(&mut self, command: GameCommand, cx: &mut PageContext) {
        self.follow_help_rule(cx);
        self.execute(command, cx);
        self.sync_with_session(cx);
    }

    fn update(&mut self, cx: &mut PageContext) {
        if self.screen.deadline(cx.frame).is_none() && !self.session.is_autoplaying() {
            self.update_hidden(cx);
        }
        self.sync_with_session(cx);
        self.with_screen(cx, S::advance);
        loop {
            let settings = cx.profile.settings();
            let pace = Pace {
                now: cx.frame.now,
                pause: settings.speed.pick([600, 320, 160, 60, 1]),
                board_is_moving: self.screen.deadline(cx.frame).is_some(),
                coach_is_on: settings.coach,
            };
            self.session.rate_wins();
            let has_moved = self.session.advance(pace, cx.host);
            self.session.rate_earlier_win(self.rated_record(cx.profile));
            self.sync_with_session(cx);
            if !has_moved {
                break;
            }
            self.with_screen(cx, S::animate);
        }
        if self.celebration == Celebration::Due && self.screen.deadline(cx.frame).is_none() {
            self.celebration = Celebration::Since(cx.frame.now);
            cx.outbox.sound(Sound::Win);
        }
    }

    fn update_hidden(&mut self, cx: &mut PageContext) {
        self.session.rate_wins();
        self.report_events(cx);
        self.follow_help_rule(cx);
        // Games that are read late would cancel what the coach has been asked for, so they wait for it.
        if (!self.session.has_request() || self.session.hint().is_some())
            && let Some(saved) = self.file.take_loaded()
        {
            self.session.resume(saved.history);
            self.board_id.take();
        }
    }

    fn suspend(&mut self, cx: &mut PageContext) {
        self.interrupt(cx);
        self.session.suspend();
        self.celebration = Celebration::None;
    }

    fn note_given_up(&mut self, level: LevelId, cx: &mut PageContext) {
        self.session.note_given_up(level);
        self.report_events(cx);
    }

    fn has_editor(&self) -> bool {
        self.editor.is_some()
    }

    fn open_editor(&mut self, cx: &mut PageContext) {
        if let Some(state) = self.editor.clone() {
            let editor = Editor::new(state, self.history().level().clone(), cx.outbox);
            cx.push(editor);
        }
    }

    fn keep_unfinished_work(&mut self) -> Option<&'static Phrase> {
        let is_unsaved = self.editor.as_ref().is_some_and(|state| state.borrow().keep());
        self.screen.keep_unfinished_work().or(is_unsaved.then_some(crate::text::editor::DISCARD))
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        let progress =
            matches!(self.session.advice(), Advice::Thinking { .. }).then(|| frame.next_beat(PROGRESS_TIME));
        let moving =
            self.screen.deadline(frame).or(self.session.next_move_at().filter(|_| progress.is_none()));
        [moving, progress, self.celebration.deadline(frame)].into_iter().flatten().min()
    }

    fn draw(&mut self, picture: &mut Picture, frame: &FrameInfo, profile: &Profile, is_on_top: bool) {
        let (upper, lower) =
            self.chapter().map(ChapterLook::of).map_or((INK, SLATE), |look| (look.edge, look.ground));
        picture.bevel(frame.layout.board.inset(-BORDER), BORDER, upper, lower);
        let area = self.draw_lesson(picture, frame);
        let mut controls = std::mem::take(&mut self.controls);
        let mut ui = controls.ui(picture, frame, is_on_top);
        self.draw_panel(&mut ui, frame, profile);
        self.draw_coach(&mut ui, frame, profile);
        let play = PlayRef { session: &self.session, frame, speed: profile.settings().speed };
        match self.cover() {
            Some(reason) => self.draw_cover(&mut ui, area, reason, profile),
            None => self.screen.draw(&mut ui, area, &play),
        }
        self.controls = controls;
        picture.clipped(area, |picture| self.celebration.draw(picture, area, self.stars(profile), frame.now));
    }

    fn tip(&self, frame: &FrameInfo) -> Option<Message> {
        // The pointer is still on the button that asked for these.
        let is_answering = self.session.hint().is_some() || self.session.is_autoplaying();
        self.controls.tip(frame.pointer).filter(|_| !is_answering)
    }

    fn status(&self, frame: &FrameInfo, profile: &Profile) -> Message {
        if self.is_covered {
            return homework::COVERED_STATUS.into();
        }
        let is_at_start = self.history().played().is_empty();
        if let Some(reason) = self.lost_reason(profile)
            && !S::is_stuck(self.history().position())
        {
            let way_out = if is_at_start { text::TRY_ANOTHER } else { text::WAY_OUT };
            let reason = if self.keeps_reason(profile) { campaign::FIND_WHY.into() } else { reason.clone() };
            return reason.then(way_out);
        }
        let own = || self.screen.status(&self.play_ref(frame, profile));
        match (self.describe_hint(), self.lesson(frame).filter(|_| !self.is_lesson_shown && is_at_start)) {
            _ if self.session.is_autoplaying() => text::PLAYING.into(),
            (Some(hint), _) => hint,
            (None, Some(lesson)) => Message::text(&*lesson),
            _ if self.session.is_won() && self.is_task() => self.after_task(profile),
            _ if self.session.is_won() && self.history().game().is_helped => {
                own().then(campaign::WON_WITH_HELP)
            }
            _ if self.session.is_won()
                && self.session.par().is_some()
                && self.stars(profile) < MOST_STARS =>
            {
                own().then(campaign::MORE_STARS)
            }
            _ if self.session.is_won() && self.session.can_think_harder(self.rated_record(profile)) => {
                own().then(text::UNRATED)
            }
            _ if self.session.is_won() => own().then(text::AFTER_WIN),
            _ => own(),
        }
    }

    fn games_of_sitting(&self, with_open: bool) -> Option<Box<dyn Any>> {
        Some(Box::new(self.guest_snapshot().played_since(&self.opened_with, with_open)?))
    }

    fn add_games(&mut self, games: Box<dyn Any>, cx: &mut PageContext) {
        games.downcast().into_iter().for_each(|games| self.join(&games, cx));
    }

    fn to_save(&self, profile: &Profile) -> String {
        Snapshot::whole(self.history(), profile.player()).to_text()
    }
}
