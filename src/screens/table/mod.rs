//! One puzzle in play: its history, its coach and its screen.

mod celebration;
mod coaching;
mod commands;
mod panel;
mod screen;

pub use screen::{Play, Scene, Screen};

use super::command::{Command, GameCommand};
use super::desk::{Desk, Effect, Millis, PROGRESS_TIME};
use super::layout::BORDER;
use super::widgets::{Controls, Reaction};
use super::{Input, Key};
use crate::game::records::{self, Record};
use crate::game::{Advice, Coach, History, LevelId, Setup, Task};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, font};
use crate::puzzles::PuzzleState;
use crate::store::{levels, save};
use crate::text::{Message, Phrase, input, ui as text};
use celebration::Celebration;
use coaching::Errand;
use std::path::PathBuf;

/// A table, whichever puzzle is on it.
pub trait AnyTable {
    fn icon(&self) -> Icon;
    fn help(&self) -> [&'static Phrase; 2];
    fn setup(&self) -> &Setup;
    /// Whether the player has ever had anything but the first screen's untouched game here.
    fn has_past(&self) -> bool;
    /// Begins a level. If it cannot be read, the game in progress stays.
    fn begin(&mut self, text: &str, source: Option<PathBuf>, desk: &mut Desk) -> Result<(), Message>;
    /// Begins a saved game, where it was left.
    fn adopt(&mut self, text: &str, desk: &mut Desk) -> Result<(), Message>;
    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool;
    fn command(&mut self, command: GameCommand, desk: &mut Desk);
    /// Called after every event, and before it to let time pass.
    fn update(&mut self, desk: &mut Desk);
    /// The table goes out of sight: everything stops, and is saved.
    fn suspend(&mut self, desk: &mut Desk);
    fn deadline(&self, desk: &Desk) -> Option<Millis>;
    fn draw(&mut self, picture: &mut Picture, desk: &Desk, is_on_top: bool);
    fn tip(&self, desk: &Desk) -> Option<Message>;
    fn status(&self, desk: &Desk) -> Message;
    /// The whole history as a save.
    fn to_save(&self, desk: &Desk) -> String;
}

/// The player's saved game, or else the puzzle's first screen.
pub fn open<S: Screen>(desk: &mut Desk) -> Box<dyn AnyTable> {
    let history = desk.vault.load_history(&desk.player).unwrap_or_else(|| {
        let first = Setup::read(levels::assignment(S::Puzzle::KIND), None);
        let (setup, start) = first.expect("the built-in levels are tested");
        History::new(setup, start)
    });
    Box::new(Table::<S> {
        saved: (history.revision(), history.hints()),
        history,
        visit: None,
        coach: Coach::default(),
        screen: S::default(),
        controls: Controls::default(),
        errand: Errand::Idle,
        changed_at: desk.now,
        has_moved: false,
        found_par: None,
        par_task: None,
        celebration: Celebration::None,
        is_hint_shown: false,
    })
}

struct Table<S: Screen> {
    history: History<S::Puzzle>,
    /// The revision and the number of hints that were last sent to disk.
    saved: (u64, u32),
    /// The game that the screen was last reset to.
    visit: Option<u64>,
    coach: Coach<S::Puzzle>,
    screen: S,
    controls: Controls<Command>,
    errand: Errand,
    changed_at: Millis,
    has_moved: bool,
    /// The proven minimum of a level that states none.
    found_par: Option<(LevelId, usize)>,
    /// Seeks it for a game that has been won already, whose stars depend on it.
    par_task: Option<Task<Win>>,
    celebration: Celebration,
    /// Whether the level's own hint had room above the board.
    is_hint_shown: bool,
}

struct Win {
    level: LevelId,
    moves: usize,
    par: Option<usize>,
}

impl<S: Screen> Table<S> {
    fn with_screen<T>(&mut self, desk: &mut Desk, act: impl FnOnce(&mut S, &mut Play<S::Puzzle>) -> T) -> T {
        act(&mut self.screen, &mut Play { history: &mut self.history, desk, has_moved: &mut self.has_moved })
    }

    fn scene<'a>(&'a self, desk: &'a Desk) -> Scene<'a, S::Puzzle> {
        Scene { history: &self.history, desk, hint: self.hint() }
    }

    fn is_won(&self) -> bool {
        self.history.position().is_solved() && S::contest(self.history.position()).is_ok()
    }

    fn par(&self) -> Option<usize> {
        let setup = self.history.setup();
        setup.level.par().or(self.found_par.filter(|(level, _)| *level == setup.id).map(|(_, par)| par))
    }

    fn stars(&self) -> u8 {
        records::stars(self.history.played().len(), self.par())
    }

    /// Stops the coach's play and any motion, before the history is changed from outside.
    fn interrupt(&mut self, desk: &mut Desk) {
        self.errand = Errand::Idle;
        self.with_screen(desk, S::halt);
        self.settle(desk);
    }

    /// Draws the consequences of whatever has happened to the history.
    fn settle(&mut self, desk: &mut Desk) {
        if self.visit.replace(self.history.visit()) != Some(self.history.visit()) {
            self.screen.reset(&self.history, desk);
        }
        let state = (self.history.revision(), self.history.hints());
        if state.0 != self.saved.0 {
            (self.changed_at, self.celebration) = (desk.now, Celebration::None);
        }
        if std::mem::replace(&mut self.saved, state) != state {
            desk.vault.store_history(&desk.player, &self.history);
        }
        if std::mem::take(&mut self.has_moved) && self.is_won() {
            self.record_win(desk);
        }
        if let Some(Win { level, moves, par }) = Task::poll(&mut self.par_task) {
            self.found_par = par.map(|par| (level, par));
            desk.add_record(level, Record { best: Some(moves), stars: records::stars(moves, par), hints: 0 });
        }
        self.coach.follow(&self.history);
    }

    fn record_win(&mut self, desk: &mut Desk) {
        let (level, moves) = (self.history.setup().id, self.history.played().len());
        let stars = if self.par().is_some() { self.stars() } else { 1 };
        desk.add_record(level, Record { best: Some(moves), stars, hints: 0 });
        self.celebration = Celebration::Due;
        if self.par().is_none() {
            let start = self.history.start().clone();
            self.par_task = Some(Task::spawn(&desk.waker, move |control| Win {
                level,
                moves,
                par: start.fewest_moves(control),
            }));
        }
    }

    fn level_hint(&self, desk: &Desk) -> Option<String> {
        self.history.setup().level.localised("hint", desk.lang).map(String::from)
    }

    /// Draws the level's line of teaching above the board, and returns what is left for the board.
    fn draw_level_hint(&mut self, picture: &mut Picture, desk: &Desk) -> Rect {
        let (area, mut smaller) = (desk.layout.board, desk.layout.board);
        let columns = Font::Normal.columns(area.w - 12);
        let lines = font::wrap(&self.level_hint(desk).unwrap_or_default(), columns).take(3).count();
        let strip = smaller.cut_top(lines as i32 * Font::Normal.height() + 6);
        let hint = self.level_hint(desk).filter(|_| S::can_shrink(self.history.position(), area, smaller));
        if let Some(hint) = &hint {
            picture.fill(strip, PAPER);
            picture.bevel(strip, 1, WHITE, TAN);
            picture.paragraph(strip.pad(6, 3), hint, Font::Normal, BROWN);
        }
        self.is_hint_shown = hint.is_some();
        if self.is_hint_shown { smaller } else { area }
    }
}

impl<S: Screen> AnyTable for Table<S> {
    fn icon(&self) -> Icon {
        S::ICON
    }

    fn help(&self) -> [&'static Phrase; 2] {
        S::HELP
    }

    fn setup(&self) -> &Setup {
        self.history.setup()
    }

    fn has_past(&self) -> bool {
        self.history.can_undo() || self.history.can_redo()
    }

    fn begin(&mut self, text: &str, source: Option<PathBuf>, desk: &mut Desk) -> Result<(), Message> {
        let (setup, start) = Setup::read(text, source)?;
        self.interrupt(desk);
        self.history.begin(setup, start);
        self.settle(desk);
        Ok(())
    }

    fn adopt(&mut self, text: &str, desk: &mut Desk) -> Result<(), Message> {
        let saved = save::read::<S::Puzzle>(text)?;
        self.interrupt(desk);
        self.history.adopt(saved.history);
        self.settle(desk);
        match saved.player.is_guest() {
            true => desk.say(text::OPENED_GAME),
            false => desk.say(crate::msg!(input::LABELLED, saved.player.name(), text::OPENED_GAME)),
        }
        Ok(())
    }

    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool {
        let reaction = self.controls.input(input, desk);
        let is_for_board = input.is_deliberate() && matches!(reaction, Reaction::Ignored);
        match reaction {
            Reaction::Chosen(command) => desk.run(command),
            Reaction::Handled => {}
            _ if input.key() == Some(Key::Escape) && self.controls.has_focus() => self.controls.focus(None),
            // A shortcut is left to its command, which stops the errand itself.
            _ if is_for_board && self.errand.is_playing() => match Command::in_play(input) {
                Some(Command::Menu) | None if Command::anywhere(input).is_none() => self.interrupt(desk),
                Some(command) => desk.run(command),
                None => return false,
            },
            _ if input.confirms() && self.is_won() => {
                // The Enter that won the game, pressed twice, should not skip the celebration.
                if desk.now > self.changed_at + celebration::GRACE {
                    desk.run(GameCommand::NextLevel);
                }
            }
            _ => {
                // A hint that the input has turned into another one has not been asked for.
                let worded = |table: &Self| {
                    table.hint().map(|mv| table.screen.describe_hint(mv, table.history.position()))
                };
                let (hint, is_taken) =
                    (worded(self), self.with_screen(desk, |screen, play| screen.input(input, play)));
                if hint != worded(self) {
                    self.errand = Errand::Idle;
                }
                return is_taken;
            }
        }
        true
    }

    fn command(&mut self, command: GameCommand, desk: &mut Desk) {
        self.obey(command, desk);
    }

    fn update(&mut self, desk: &mut Desk) {
        self.settle(desk);
        self.with_screen(desk, S::advance);
        self.settle(desk);
        self.consult(desk);
        if self.celebration == Celebration::Due && self.screen.deadline(desk).is_none() {
            self.celebration = Celebration::Since(desk.now);
            desk.sound(Effect::Win);
        }
    }

    fn suspend(&mut self, desk: &mut Desk) {
        self.interrupt(desk);
        self.coach.rest();
        self.celebration = Celebration::None;
    }

    fn deadline(&self, desk: &Desk) -> Option<Millis> {
        let progress =
            matches!(self.coach.advice(), Advice::Thinking { .. }).then(|| desk.next_beat(PROGRESS_TIME));
        let moving = self.screen.deadline(desk).or(self.errand.next_move_at().filter(|_| progress.is_none()));
        [moving, progress, self.celebration.deadline(desk)].into_iter().flatten().min()
    }

    fn draw(&mut self, picture: &mut Picture, desk: &Desk, is_on_top: bool) {
        picture.bevel(desk.layout.board.inset(-BORDER), BORDER, INK, SLATE);
        let area = self.draw_level_hint(picture, desk);
        let mut controls = std::mem::take(&mut self.controls);
        let mut ui = controls.ui(picture, desk, is_on_top);
        self.draw_panel(&mut ui, desk);
        self.draw_coach(&mut ui, desk);
        let scene = Scene { history: &self.history, desk, hint: self.hint() };
        self.screen.draw(&mut ui, area, &scene);
        self.controls = controls;
        picture.clipped(area, |picture| self.celebration.draw(picture, area, self.stars(), desk.now));
    }

    fn tip(&self, desk: &Desk) -> Option<Message> {
        // The pointer is still on the button that asked for these.
        let is_answering = self.hint().is_some() || self.errand.is_playing();
        self.controls.tip(desk.pointer).filter(|_| !is_answering)
    }

    fn status(&self, desk: &Desk) -> Message {
        if let (Advice::Lost(reason), true) =
            (self.coach.advice(), desk.settings.coach && !S::is_stuck(self.history.position()))
        {
            let way_out = if self.history.played().is_empty() { text::TRY_ANOTHER } else { text::WAY_OUT };
            return crate::msg!(input::TWO_SENTENCES, reason.clone(), way_out);
        }
        let unseen_hint =
            self.level_hint(desk).filter(|_| !self.is_hint_shown && self.history.played().is_empty());
        match (self.hint(), unseen_hint) {
            _ if self.errand.is_playing() => text::PLAYING.into(),
            (Some(mv), _) => self.screen.describe_hint(mv, self.history.position()),

            (None, Some(hint)) => crate::msg!(input::VERBATIM, hint),
            _ if self.is_won() => {
                crate::msg!(input::TWO_SENTENCES, self.screen.status(&self.scene(desk)), text::AFTER_WIN)
            }
            _ => self.screen.status(&self.scene(desk)),
        }
    }

    fn to_save(&self, desk: &Desk) -> String {
        save::Snapshot::whole(&self.history, &desk.player).to_text()
    }
}
