//! Choosing the player's own program, and starting its runs.
//!
//! A program that plays a level is help, so all this follows the rule of [`crate::game::help`].

use super::App;
use crate::host::Program;
use crate::judge::own_program_at;
use crate::judge::programs::LANGUAGES;
use crate::puzzles::{Level, PuzzleKind};
use crate::store::files;
use crate::text::{judge, own_program as text};
use crate::ui::Input;
use crate::ui::command::ProgramCommand;
use crate::ui::outbox::AppAction;
use crate::ui::own_program::{PermissionPage, RunPage};
use crate::ui::pages::FileRequest;
use std::path::Path;

fn source_extensions() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().flat_map(|language| language.extensions).copied()
}

fn is_source(path: &Path) -> bool {
    source_extensions().any(|extension| files::has_extension(path, extension))
}

impl App {
    /// Asks whether to run what the command line has named.
    pub fn start_with_program(&mut self, program: Program, puzzle: Option<PuzzleKind>) {
        self.offer_program(program, puzzle);
        self.handle(Input::Tick, self.shared.frame.now);
    }

    /// Says whether the path is a program's, which is then dealt with.
    pub(super) fn open_program(&mut self, path: &Path) -> bool {
        let host = &self.shared.host;
        match host.runner().and_then(|_| own_program_at(host.storage(), path)) {
            Some(program) => self.offer_program(program, None),
            None if host.runner().is_none() && is_source(path) => {
                self.shared.outbox.refuse(judge::CANNOT_RUN_HERE)
            }
            None => return false,
        }
        true
    }

    fn require_help(&mut self) -> bool {
        let ban = self.shared.profile.help().ban();
        ban.map(|ban| self.shared.outbox.refuse(ban.explanation())).is_none()
    }

    /// Unless the puzzle is given, it is the one that the program is named after, or else the shown one.
    pub(super) fn offer_program(&mut self, program: Program, puzzle: Option<PuzzleKind>) {
        if let Some(question) = &mut self.question {
            (question.program, question.puzzle) = (Some(program), puzzle.or(question.puzzle));
            return;
        }
        let Some(is_sandboxed) = self.shared.host.runner().map(|runner| runner.is_sandboxed()) else {
            return;
        };
        if !self.require_help() {
            return;
        }
        let name = program.name.to_lowercase();
        let named = PuzzleKind::ALL.into_iter().find(|kind| name.contains(kind.id()));
        let puzzle = puzzle.or(named).unwrap_or(self.showing);
        let (tab, mut cx) = self.tab_mut();
        tab.close_dialogs();
        cx.push(PermissionPage::new(program, puzzle, is_sandboxed, cx.frame.now));
    }

    pub(super) fn trust_program(&mut self, puzzle: PuzzleKind, program: Program) {
        self.show(puzzle);
        self.tabs[puzzle as usize].program = Some(program);
        self.command_program(ProgramCommand::Run);
    }

    fn choose_program(&mut self) {
        let (tab, mut cx) = self.tab_mut();
        tab.close_dialogs();
        cx.outbox.say(text::CHOOSE_TIP);
        let sources: Vec<_> = source_extensions().collect();
        let request = FileRequest::about(text::CHOOSE_MINE, Some(&sources), |path, cx| {
            match own_program_at(cx.host.storage(), path) {
                Some(program) => cx.outbox.ask(AppAction::OfferProgram(program)),
                None => cx.outbox.refuse(files::in_file(path, text::NO_PROGRAM)),
            }
            false
        });
        request.with_programs(&cx).ask(&mut cx);
    }

    pub(super) fn command_program(&mut self, command: ProgramCommand) {
        if self.shared.host.runner().is_none() || self.question.is_some() || !self.require_help() {
            return;
        }
        let Some(program) = self.tab().program.clone().filter(|_| command != ProgramCommand::Choose) else {
            return self.choose_program();
        };
        let (puzzle, (tab, mut cx)) = (self.showing, self.tab_mut());
        if let Some(ban) = tab.view.help_ban().filter(|_| command == ProgramCommand::Run) {
            return cx.outbox.refuse(ban.explanation());
        }
        // An earlier run ends with its page, so no result of it can come late.
        tab.pages.clear();
        let page = match command {
            ProgramCommand::Check => RunPage::checking(puzzle, program, &cx),
            _ => RunPage::on_level(puzzle, program, Level::clone(tab.view.level()), &cx),
        };
        cx.push(page);
    }
}
