//! What each command does to a game.

use super::PuzzleScreen;
use super::view::PlayView;
use crate::game::CheckedLevel;
use crate::game::Reopening;
use crate::gfx::export::Format;
use crate::puzzles::PuzzleState;
use crate::render::illustrate;
use crate::store::files;
use crate::store::stored::Stored;
use crate::store::{Snapshot, save};
use crate::text::ui as text;
use crate::ui::algorithm_view::AlgorithmPage;
use crate::ui::command::GameCommand;
use crate::ui::page::PageContext;
use crate::ui::pages::{FileRequest, NewGame};

impl<S: PuzzleScreen> PlayView<S> {
    pub(super) fn execute(&mut self, command: GameCommand, cx: &mut PageContext) {
        if let (GameCommand::Replay | GameCommand::Save | GameCommand::Picture(_), Some(reason)) =
            (command, self.cover())
        {
            return cx.outbox.refuse(reason);
        }
        let (was_autoplaying, was_thinking) =
            (self.session.is_autoplaying(), self.session.is_thinking_hard());
        match command {
            GameCommand::Undo if self.screen.abort() => return,
            GameCommand::Hint
                if self.session.hint().is_some() && self.screen.deadline(cx.frame).is_none() =>
            {
                return;
            }
            // The moves that the coach still owes are kept.
            GameCommand::Auto => self.halt(cx),
            _ => self.interrupt(cx),
        }
        let (history, is_held) = (self.history(), cx.frame.input_is_repeat);
        match command {
            // Holding stops at a game's end, so that nobody rewinds into earlier games unawares.
            GameCommand::Undo if is_held && history.played().is_empty() => {}
            GameCommand::Redo if is_held && history.undone().is_empty() => {}
            GameCommand::Undo => {
                if history.played().is_empty() && history.can_undo() {
                    cx.outbox.say(text::EARLIER_GAME);
                }
                self.session.undo();
            }
            GameCommand::Redo => self.session.redo(),
            GameCommand::Restart => self.session.restart(),
            GameCommand::Solve | GameCommand::Replay if was_autoplaying => {}
            GameCommand::Replay => self.session.replay(),
            GameCommand::Hint | GameCommand::Auto | GameCommand::Solve => self.ask_coach(command, cx),
            GameCommand::Why => self.why_asked_at = Some(history.revision()),
            GameCommand::ThinkHarder if was_thinking => {}
            GameCommand::ThinkHarder
                if !cx.profile.settings().coach && self.session.allows_coach() && !self.session.is_won() =>
            {
                cx.outbox.refuse(text::COACH_OFF)
            }
            GameCommand::ThinkHarder => self.session.think_harder(self.rated_record(cx.profile), cx.host),
            GameCommand::GoBack => self.session.go_back(cx.host),
            GameCommand::Watch => self.watch(cx),
            GameCommand::NewGame => {
                let page =
                    NewGame::new(S::Puzzle::KIND, S::options(history.position()), S::level_from_options);
                cx.push(page.with_generator(S::generator(history.position())))
            }
            GameCommand::Save => self.save_game(cx),
            GameCommand::Picture(format) => self.save_picture(format, cx),
        }
    }

    fn watch(&mut self, cx: &mut PageContext) {
        if !self.session.require_coach() {
            return;
        }
        match AlgorithmPage::new(self.history(), self.session.is_won(), S::demo) {
            Ok(page) => {
                self.session.note_watching();
                cx.push(page);
            }
            Err(reason) => cx.outbox.refuse(reason),
        }
    }

    fn ask_coach(&mut self, command: GameCommand, cx: &mut PageContext) {
        if !self.session.require_coach() {
            return;
        }
        if !self.history().position().is_challenge() {
            let level = self.screen.challenge_level(self.history()).map(|write| write());
            match level.map(|text| CheckedLevel::read(&text, None)) {
                Some(Ok((level, start))) => self.session.open(level, start, Reopening::Restart),
                Some(Err(reason)) => return cx.outbox.refuse(reason),
                None => return cx.outbox.refuse(S::NO_CHALLENGE.unwrap_or(text::TRY_ANOTHER)),
            }
        }
        match command {
            GameCommand::Hint => self.session.ask_hint(),
            GameCommand::Solve => self.session.ask_solution(cx.frame.now),
            _ => self.session.ask_move(),
        }
    }

    /// A file name that says whose game of what this is.
    fn suggest_name(&self, cx: &PageContext) -> String {
        let title = self.history().level().get("title").unwrap_or(S::Puzzle::KIND.id());
        let name = files::slug(&format!("{} {title}", cx.profile.player().name()));
        if name.is_empty() { S::Puzzle::KIND.id().to_owned() } else { name }
    }

    fn save_game(&self, cx: &mut PageContext) {
        let snapshot = Snapshot::current(self.history(), cx.profile.player());
        let name = self.suggest_name(cx);
        let request = FileRequest::save(&name, vec![save::EXTENSION], move |path, cx| {
            cx.write(path, snapshot.to_text().as_bytes())
        });
        request.ask(cx);
    }

    /// A won game is pictured as its solution, any other as its position.
    fn save_picture(&self, format: Format, cx: &mut PageContext) {
        let title = self.history().level().localised("title", cx.frame.lang);
        let title = title.as_deref();
        let picture = if self.session.is_won() {
            illustrate(self.history().start(), Some(self.history().played()), title)
        } else {
            illustrate(self.history().position(), None, title)
        };
        let title = title.unwrap_or(S::Puzzle::KIND.name().get(cx.frame.lang)).to_owned();
        let formats =
            if format == Format::Png { [Format::Png, Format::Svg] } else { [Format::Svg, Format::Png] };
        let extensions = formats.map(Format::extension).to_vec();
        let request =
            FileRequest::save(&self.suggest_name(cx), extensions, move |path, cx| {
                match Format::of(path, &formats).unwrap_or(format).encode(&picture, &title) {
                    Ok(bytes) => cx.write(path, &bytes),
                    Err(error) => {
                        cx.outbox.refuse(files::in_file(path, files::explain(&error)));
                        false
                    }
                }
            });
        request.ask(cx);
    }
}
