//! What each command does to a game.

use super::coaching::Errand;
use super::{AnyTable, Screen, Table};
use crate::game::Advice;
use crate::gfx::export::Format;
use crate::puzzles::PuzzleState;
use crate::screens::command::GameCommand;
use crate::screens::desk::Desk;
use crate::screens::pages::{self, FileChooser, NewGame, Watch};
use crate::screens::portrait;
use crate::store::files;
use crate::store::save::{self, Snapshot};
use crate::text::ui as text;

impl<S: Screen> Table<S> {
    pub(super) fn obey(&mut self, command: GameCommand, desk: &mut Desk) {
        let before = self.errand;
        match command {
            GameCommand::Own(button) => {
                self.errand = if before.is_playing() { Errand::Idle } else { before };
                return self.with_screen(desk, |screen, play| screen.press(button, play));
            }
            GameCommand::Undo if self.screen.abort() => return,
            GameCommand::Hint if self.hint().is_some() && self.screen.deadline(desk).is_none() => return,
            _ => self.interrupt(desk),
        }
        match command {
            // Holding stops at a game's end, so that nobody rewinds into earlier games unawares.
            GameCommand::Undo if desk.is_repeat && self.history.played().is_empty() => {}
            GameCommand::Redo if desk.is_repeat && self.history.undone().is_empty() => {}
            GameCommand::Undo if self.history.played().is_empty() && self.history.can_undo() => {
                self.history.undo();
                desk.say(text::EARLIER_GAME);
            }
            GameCommand::Undo => self.history.undo(),
            GameCommand::Redo => self.history.redo(),
            GameCommand::Restart => self.history.restart(),
            GameCommand::Solve | GameCommand::Replay if before.is_playing() => {}
            GameCommand::Replay => {
                self.history.seek(0);
                self.errand = Errand::Replay(None);
            }
            GameCommand::Hint
            | GameCommand::Auto
            | GameCommand::Solve
            | GameCommand::Retreat
            | GameCommand::Watch
                if !self.allows_coach() =>
            {
                desk.refuse(text::COACH_FORBIDDEN);
            }
            GameCommand::Hint | GameCommand::Auto | GameCommand::Solve => {
                self.send_coach(command, before, desk)
            }
            GameCommand::Retreat => match self.coach.advice() {
                Advice::Lost(reason) if self.history.played().is_empty() => desk.refuse(reason.clone()),
                Advice::Lost(_) => self.coach.seek_retreat(&self.history, &desk.waker),
                _ => {}
            },
            GameCommand::Watch => match S::demo(self.watched()) {
                Ok(_) => {
                    let position = self.watched().clone();
                    desk.push(Watch::new(Box::new(move || S::demo(&position).ok())));
                }
                Err(reason) => desk.refuse(reason),
            },
            GameCommand::NewGame => {
                desk.push(NewGame::new::<S::Puzzle>(S::dials(self.history.position()), S::dialled_level));
            }
            GameCommand::NextLevel => pages::open_next_level(S::Puzzle::KIND, self.history.setup(), desk),
            GameCommand::Save => self.save_game(desk),
            GameCommand::Picture(format) => self.save_picture(format, desk),
            GameCommand::Own(_) => {}
        }
    }

    /// A finished game leaves nothing to think about, so it is watched from its start.
    fn watched(&self) -> &S::Puzzle {
        if self.is_won() { self.history.start() } else { self.history.position() }
    }

    fn send_coach(&mut self, command: GameCommand, before: Errand, desk: &mut Desk) {
        let opened = S::contest(self.history.position()).or_else(|reason| {
            let level = self.screen.contest_of(&self.history).ok_or(reason)?();
            self.begin(&level, None, desk)
        });
        match (opened, command, before) {
            (Err(reason), ..) => desk.refuse(reason),
            (_, GameCommand::Hint, _) => {
                self.errand = Errand::Hint { revision: self.history.revision(), is_given: false }
            }
            (_, GameCommand::Solve, _) => self.errand = Errand::Solve(Some(desk.now)),
            (.., Errand::Auto { moves }) => self.errand = Errand::Auto { moves: moves + 1 },
            _ => self.errand = Errand::Auto { moves: 1 },
        }
    }

    /// A file name that says whose game of what this is.
    fn suggest_name(&self, desk: &Desk) -> String {
        let title = self.history.setup().level.get("title").unwrap_or(S::Puzzle::KIND.id());
        let name = files::slug(&format!("{} {title}", desk.player.name()));
        if name.is_empty() { S::Puzzle::KIND.id().to_owned() } else { name }
    }

    fn save_game(&self, desk: &mut Desk) {
        let snapshot = Snapshot::current(&self.history, &desk.player);
        let name = self.suggest_name(desk);
        let chooser = FileChooser::save(desk, &name, vec![save::EXTENSION], move |path, desk| {
            desk.write(path, snapshot.to_text().as_bytes())
        });
        desk.push(chooser);
    }

    /// A won game is pictured as its solution, any other as its position.
    fn save_picture(&self, format: Format, desk: &mut Desk) {
        let title = self.history.setup().level.localised("title", desk.lang);
        let title = title.as_deref();
        let picture = match self.is_won() {
            true => portrait::picture(self.history.start(), Some(self.history.played()), title),
            false => portrait::picture(self.history.position(), None, title),
        };
        let title = title.unwrap_or(S::Puzzle::KIND.name().get(desk.lang)).to_owned();
        let formats =
            if format == Format::Png { [Format::Png, Format::Svg] } else { [Format::Svg, Format::Png] };
        let extensions = formats.map(Format::extension).to_vec();
        let chooser =
            FileChooser::save(
                desk,
                &self.suggest_name(desk),
                extensions,
                move |path, desk| match Format::of(path, &formats).unwrap_or(format).encode(&picture, &title)
                {
                    Ok(bytes) => desk.write(path, &bytes),
                    Err(error) => {
                        desk.refuse(files::in_file(path, files::explain(&error)));
                        false
                    }
                },
            );
        desk.push(chooser);
    }
}
