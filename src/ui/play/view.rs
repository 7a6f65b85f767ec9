//! A game on the screen: its board, line and panel, and the input for them.

use super::celebration::Celebration;
use super::game::{Keeping, LiveGame};
use super::panel::{Standing, Step};
use super::{PlayRef, PuzzleScreen, advice, commands, export};
use crate::game::campaign::locate;
use crate::game::records::Player;
use crate::game::{Advice, CheckedLevel, HelpBan, History, Reopening};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, Sprite, pt};
use crate::host::Millis;
use crate::profile::load::{AnyLoadedGame, LoadedGame};
use crate::puzzles::PuzzleState;
use crate::render::scenery::ChapterLook;
use crate::store::Snapshot;
use crate::store::stored::Stored;
use crate::text::{Message, Phrase, campaign, fit, homework, ui};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::editor::{Editor, SharedEditorState};
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME, SLIP_TIME};
use crate::ui::kit::*;
use crate::ui::page::Shared;
use crate::ui::pages::SolvedPictures;
use crate::ui::{Input, Key};
use std::any::Any;
use std::sync::Arc;

/// A lesson of more lines takes the small font.
const LESSON_LINES: usize = 3;

/// A play view, whichever its puzzle.
pub trait AnyPlayView: Any {
    fn icon(&self) -> Sprite;
    /// See [`PuzzleScreen::RULES`].
    fn rules(&self) -> [&'static Phrase; 2];
    fn level(&self) -> &CheckedLevel;
    /// Why this level gets no help, if it gets none.
    fn help_ban(&self) -> Option<HelpBan>;
    /// Every level that has games, the latest first.
    fn played_levels(&self) -> Vec<Arc<CheckedLevel>>;
    fn add_solutions(&self, solved: &mut SolvedPictures);
    /// Whether the player had no saved game of this puzzle when the view was opened.
    fn is_first_visit(&self) -> bool;
    /// Whether the level may have been unsolved until this visit to it.
    fn is_fresh_win(&self) -> bool;
    /// Turns to a level, or to a saved game where it was left.
    fn open(&mut self, game: AnyLoadedGame, reopening: Reopening, shared: &mut Shared);
    fn input(&mut self, input: &Input, shared: &mut Shared) -> bool;
    fn command(&mut self, command: GameCommand, shared: &mut Shared);
    /// Saves or pictures another level of this puzzle, with no move made.
    fn export_level(&self, level: &str, command: GameCommand, shared: &mut Shared);
    /// Called after every event.
    fn update(&mut self, shared: &mut Shared);
    /// Called instead while another puzzle or a page is shown.
    fn update_hidden(&mut self, shared: &mut Shared);
    /// The view goes out of sight: everything stops, and is saved.
    fn suspend(&mut self, shared: &mut Shared);
    fn has_editor(&self) -> bool;
    fn open_editor(&mut self, shared: &mut Shared);
    /// See [`PuzzleScreen::store_draft`].
    fn store_drafts(&mut self) -> Option<&'static Phrase>;
    fn deadline(&self, frame: &FrameInfo) -> Option<Millis>;
    /// See [`Controls::draw`].
    fn draw(&mut self, picture: &mut Picture, shared: &Shared, is_on_top: bool) -> bool;
    fn status(&self, shared: &Shared) -> Message;
    /// Whether a move has been made in any level.
    fn has_games(&self) -> bool;
    /// Whether the level has only just been opened, and has no move yet.
    fn is_level_untried(&self) -> bool;
    /// Adds those of another player's view of the same puzzle, and goes on where that was.
    fn take_over_games(&mut self, other: &dyn AnyPlayView, shared: &mut Shared);
    /// Empties its file, before the view is dropped.
    fn forget_games(&mut self);
    /// The whole history as a save.
    fn to_save(&self, player: &Player) -> String;
}

pub(super) struct PlayView<S: PuzzleScreen> {
    game: LiveGame<S>,
    editor: Option<SharedEditorState>,
    controls: Controls<S::Action>,
    /// Whether the level's lesson had room above the board.
    is_lesson_shown: bool,
    is_first_visit: bool,
}

/// The level's `hint:` line, which teaches its idea.
fn lesson<P: PuzzleState>(history: &History<P>, frame: &FrameInfo) -> Option<String> {
    history.level().localised("hint", frame.lang).map(String::from)
}

/// The lesson goes above the board, unless the board would suffer by it.
fn board_with_lesson<'a, S: PuzzleScreen>(
    screen: &'a mut S,
    play: PlayRef<'a, S::Puzzle>,
    is_shown: &'a mut bool,
) -> View<'a, S::Action> {
    with_area(move |area| {
        *is_shown = false;
        let Some(lesson) = lesson(play.history(), play.frame) else { return screen.view(play) };
        let lines = |font: Font| fit::wrap(&lesson, font.columns(area.w - 12)).count();
        let font = if lines(Font::Normal) <= LESSON_LINES { Font::Normal } else { Font::Small };
        let height = (lines(font) as i32 * font.height() + 6).min(area.h / 3);
        if !S::can_shrink(&play, area, Rect { h: area.h - height, ..area }) {
            return screen.view(play);
        }
        *is_shown = true;
        let paper = |picture: &mut Picture, rect| {
            picture.fill(rect, PAPER);
            picture.bevel(rect, 1, WHITE, TAN);
        };
        let strip = grounded(paper, pt(6, 3), text(Message::text(lesson), font, BROWN));
        column![strip.height(height), screen.view(play)]
    })
}

impl<S: PuzzleScreen> PlayView<S> {
    pub fn new(game: LiveGame<S>, editor: Option<SharedEditorState>, is_first_visit: bool) -> Self {
        PlayView { game, editor, controls: Controls::default(), is_lesson_shown: false, is_first_visit }
    }

    fn step(&self, Shared { profile, .. }: &Shared) -> Step {
        let game = &self.game;
        let history = self.game.history();
        match profile.homework.work().zip(game.task()) {
            _ if game.session.is_autoplaying() => Step::Stop,
            Some((work, _)) if history.is_won() && work.unsolved_from(0).is_none() => Step::HandIn,
            Some(_) if history.is_won() => Step::NextTask,
            Some((work, index)) => Step::Task {
                number: index + 1,
                count: work.tasks.len(),
                is_solved: work.tasks[index].is_solved(),
            },
            None if history.is_won() => Step::NextLevel,
            None if advice::lost_reason(game, &profile.settings).is_some()
                && !history.played().is_empty() =>
            {
                Step::GoBack
            }
            None if !history.position().is_challenge() => Step::NothingToWin,
            None if history.game().is_helped => Step::Helped,
            None if S::Puzzle::IS_RATED_BY_CORRECTIONS => Step::NoCorrection,
            None => Step::FewestMoves(game.session.par()),
        }
    }

    fn figures(&self, shared: &Shared) -> Vec<(&'static Phrase, Option<usize>)> {
        let game = &self.game;
        let history = self.game.history();
        let record = game.record(&shared.profile);
        let moves = (ui::MOVES, Some(history.played().len()));
        let par = (ui::PAR, game.session.par());
        let hints = (ui::HINTS, Some(record.hints.max(history.hints()) as usize));
        match game.task() {
            _ if game.is_covered(&shared.frame) => Vec::new(),
            _ if !history.position().is_challenge() => vec![moves],
            Some(_) => vec![moves, par, (ui::BEST, record.best)],
            None if S::Puzzle::IS_RATED_BY_CORRECTIONS => {
                vec![moves, (campaign::CORRECTIONS, Some(history.game().corrections as usize)), par, hints]
            }
            None => vec![moves, par, (ui::BEST, record.unaided_best()), hints],
        }
    }

    fn standing(&self, shared: &Shared) -> Standing {
        let game = &self.game;
        let history = self.game.history();
        let Shared { frame, profile, .. } = shared;
        let is_task = game.task().is_some();
        let has_coach = game.session.allows_coach();
        let player = match profile.homework.work() {
            Some(work) if is_task => &work.pupil,
            _ => profile.player.name().shown(frame.lang),
        };
        let title = history.level().localised("title", frame.lang);
        let is_stuck = S::is_stuck(history.position()) && !history.is_won();
        Standing {
            title: title.as_deref().unwrap_or(S::Puzzle::KIND.name().get(frame.lang)).to_owned(),
            variant: S::variant(history.position()),
            player: player.to_owned(),
            figures: self.figures(shared),
            record: (history.position().is_challenge() && !is_task).then(|| game.record(profile)),
            step: self.step(shared),
            chapter: if is_task {
                None
            } else {
                locate(S::Puzzle::KIND, history.level().id).map(|(chapter, _)| chapter)
            },
            can_undo: history.can_undo() || game.screen.can_abort() || !game.is_at_rest(frame),
            can_redo: history.can_redo(),
            can_restart: history.can_restart(),
            is_dead_end: is_stuck && advice::lost_reason(game, &profile.settings).is_none(),
            is_task,
            has_coach,
            offers_hint: has_coach && history.game().is_helped && !history.is_won(),
            offers_editor: frame.ban.is_none()
                && self.editor.as_ref().is_some_and(|state| state.borrow().holds(history.level())),
        }
    }

    fn board_input(&mut self, input: &Input, shared: &mut Shared) -> bool {
        let game = &mut self.game;
        if game.is_covered(&shared.frame) {
            return false;
        }
        // A hint that the input has turned into another one has not been asked for.
        let hint = advice::describe_hint(game);
        let is_taken = game.with_screen(shared, |screen, play| screen.input(input, play));
        if hint.is_some() && hint != advice::describe_hint(game) {
            game.session.stop();
        }
        is_taken
    }

    /// Enter ends the showing of the winning moves, and then goes on to the next level.
    fn confirm_win(&mut self, shared: &mut Shared) {
        let game = &mut self.game;
        let is_slip = |since: Millis| shared.frame.now <= since + SLIP_TIME;
        match game.celebration {
            Celebration::Due if game.screen.accept_own_start() || is_slip(game.changed_at) => {}
            Celebration::Due => game.halt(shared),
            Celebration::Since(start) if is_slip(start) => {}
            _ => shared.outbox.run(UiCommand::NextLevel),
        }
    }

    /// Input that no control has taken.
    fn other_input(&mut self, input: &Input, shared: &mut Shared) -> bool {
        let session = &mut self.game.session;
        match input.key() {
            Some(Key::Escape) if self.controls.has_focus() => self.controls.focus(None),
            Some(Key::Escape) if session.is_thinking_hard() => session.stop(),
            // A bare letter is no shortcut on a screen where moves are typed.
            _ if matches!(input, Input::Text(c) if c.is_alphabetic()) && session.is_autoplaying() => {
                self.game.interrupt(shared)
            }
            // A shortcut is left to its command, which stops autoplay itself.
            _ if input.is_deliberate() && session.is_autoplaying() => match UiCommand::in_play(input) {
                Some(UiCommand::Menu) | None if UiCommand::anywhere(input).is_none() => {
                    self.game.interrupt(shared)
                }
                _ => return false,
            },
            _ if input.confirms() && session.history().is_won() => self.confirm_win(shared),
            _ => {
                // Whoever types is back at the board, and means the next Enter for that.
                if matches!(input, Input::Text(_)) {
                    self.controls.focus(None);
                }
                return self.board_input(input, shared);
            }
        }
        true
    }
}

impl<S: PuzzleScreen> AnyPlayView for PlayView<S> {
    fn icon(&self) -> Sprite {
        S::icon()
    }

    fn rules(&self) -> [&'static Phrase; 2] {
        S::RULES
    }

    fn level(&self) -> &CheckedLevel {
        self.game.history().level()
    }

    fn help_ban(&self) -> Option<HelpBan> {
        self.game.session.help_ban()
    }

    fn played_levels(&self) -> Vec<Arc<CheckedLevel>> {
        self.game.history().levels().map(|games| games.level().clone()).collect()
    }

    fn add_solutions(&self, solved: &mut SolvedPictures) {
        solved.add(self.game.history());
    }

    fn is_first_visit(&self) -> bool {
        self.is_first_visit
    }

    fn is_fresh_win(&self) -> bool {
        self.game.fresh_win == Some(self.level().id)
    }

    fn open(&mut self, loaded: AnyLoadedGame, reopening: Reopening, shared: &mut Shared) {
        let game = &mut self.game;
        game.interrupt(shared);
        game.fresh_win = None;
        match loaded.into_game() {
            Some(LoadedGame::Level(level, start)) => game.session.open(level, start, reopening),
            Some(LoadedGame::Save(saved)) => {
                game.session.adopt(saved.history);
                if saved.player.is_guest() {
                    shared.outbox.say(ui::OPENED_GAME);
                } else {
                    shared.outbox.say(Message::labelled(saved.player.name(), ui::OPENED_GAME));
                }
            }
            None => {}
        }
        game.sync(shared);
    }

    fn input(&mut self, input: &Input, shared: &mut Shared) -> bool {
        let is_taken = match self.controls.input(input, &shared.frame, &mut shared.outbox) {
            Reaction::Chosen(action) => {
                if self.game.session.is_autoplaying() {
                    self.game.session.stop();
                }
                self.game.with_screen(shared, |screen, play| screen.press(action, play));
                true
            }
            Reaction::Handled | Reaction::Close => true,
            Reaction::Ignored => self.other_input(input, shared),
        };
        self.game.sync(shared);
        is_taken
    }

    fn command(&mut self, command: GameCommand, shared: &mut Shared) {
        self.game.sync(shared);
        commands::execute(command, &mut self.game, shared);
        self.game.sync(shared);
    }

    fn export_level(&self, level: &str, command: GameCommand, shared: &mut Shared) {
        match (CheckedLevel::read::<S::Puzzle>(level, None), command) {
            (Ok((level, start)), GameCommand::Picture(format)) => {
                export::save_picture(&History::new(level, start), format, shared)
            }
            (Ok((level, start)), _) => export::save_game(&History::new(level, start), shared),
            (Err(cause), _) => shared.outbox.refuse(cause),
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        self.game.update(shared);
    }

    fn update_hidden(&mut self, shared: &mut Shared) {
        self.game.update_hidden(shared);
    }

    fn suspend(&mut self, shared: &mut Shared) {
        self.controls.focus(None);
        self.game.interrupt(shared);
        self.game.session.suspend();
        self.game.celebration = Celebration::None;
    }

    fn has_editor(&self) -> bool {
        self.editor.is_some()
    }

    fn open_editor(&mut self, shared: &mut Shared) {
        if let Some(state) = self.editor.clone() {
            let editor = Editor::new(state, self.game.history().level().clone(), &mut shared.outbox);
            shared.open(editor);
        }
    }

    fn store_drafts(&mut self) -> Option<&'static Phrase> {
        let is_unsaved = self.editor.as_ref().is_some_and(|state| state.borrow().keep());
        self.game.screen.store_draft().or(is_unsaved.then_some(crate::text::editor::DISCARD))
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        let game = &self.game;
        let is_thinking = matches!(game.session.advice(), Advice::Thinking { .. });
        let progress = is_thinking.then(|| frame.next_beat(PROGRESS_TIME));
        let next_move = if is_thinking { None } else { game.session.next_move_at() };
        [game.screen.deadline(frame).or(next_move), progress, game.celebration.deadline(frame)]
            .into_iter()
            .flatten()
            .min()
    }

    fn draw(&mut self, picture: &mut Picture, shared: &Shared, is_on_top: bool) -> bool {
        let frame = &shared.frame;
        let standing = self.standing(shared);
        let cover = if self.game.is_covered(frame) { frame.ban } else { None };
        let own =
            if cover.is_some() { Vec::new() } else { self.game.screen.buttons(&self.game.play_ref(shared)) };
        let panel = standing.view(own, &shared.profile.player, &frame.layout);
        let line = advice::line(&self.game, shared);
        let LiveGame { session, screen, celebration, .. } = &mut self.game;
        let earned = if standing.is_task { None } else { session.stars() };
        let board = match cover {
            Some(ban) => {
                let words = paragraph(Message::from(homework::COVERED).then(ban.explanation()));
                well(NIGHT, pt(24, 8), column![8 => space(), icon(Icon::Coach, 3), words, space()])
            }
            None => board_with_lesson(screen, PlayRef::new(session, shared), &mut self.is_lesson_shown),
        };
        let board = overlaid(board, |picture, area| celebration.draw(picture, area, earned, frame.now));
        let (upper, lower) =
            standing.chapter.map(ChapterLook::of).map_or((INK, SLATE), |look| (look.edge, look.ground));
        let view = stage(&frame.layout, framed_board(upper, lower, board), line, panel);
        self.controls.draw(view, picture, frame, frame.layout.body, is_on_top)
    }

    fn status(&self, shared: &Shared) -> Message {
        let game = &self.game;
        // The pointer is still on the button that asked for these.
        let is_answering = game.session.hint().is_some() || game.session.is_autoplaying();
        match self.controls.tip(shared.frame.pointer) {
            Some(tip) if !is_answering => tip,
            _ if self.is_lesson_shown => advice::status(game, None, shared),
            _ => advice::status(game, lesson(game.history(), &shared.frame).map(Message::text), shared),
        }
    }

    fn has_games(&self) -> bool {
        self.game.history().levels().any(|games| !games.is_blank())
    }

    fn is_level_untried(&self) -> bool {
        self.game.history().is_newly_begun() && self.game.history().open_level().is_blank()
    }

    fn take_over_games(&mut self, other: &dyn AnyPlayView, shared: &mut Shared) {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>().filter(|other| other.has_games()) else {
            return;
        };
        let [own, brought] = [&self.game, &other.game]
            .map(|game| Snapshot::whole(game.history(), shared.profile.player.name()));
        match own.joined_by(&brought).into_history() {
            Ok(history) => self.game.session.resume(history),
            Err(cause) => return shared.outbox.refuse(cause),
        }
        self.game.store(shared);
        self.game.sync(shared);
    }

    fn forget_games(&mut self) {
        if let (Keeping::Own(file), true) = (&self.game.keeping, self.has_games()) {
            file.store(Snapshot::whole(self.game.history(), &Player::default()).unplayed());
        }
    }

    fn to_save(&self, player: &Player) -> String {
        Snapshot::whole(self.game.history(), player).to_text()
    }
}
