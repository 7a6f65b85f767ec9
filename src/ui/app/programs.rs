//! Choosing the player's own program, and starting its runs. A program that plays a level is help.

use super::tabs::Tabs;
use crate::host::{Jobs, Program};
use crate::judge::programs::LANGUAGES;
use crate::puzzles::{Level, PuzzleKind};
use crate::text::own_program;
use crate::ui::command::ProgramCommand;
use crate::ui::outbox::AppAction;
use crate::ui::own_program::{PermissionPage, RunPage};
use crate::ui::page::Shared;
use crate::ui::pages::FileRequest;

fn source_extensions() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().flat_map(|language| language.extensions).copied()
}

/// Unless the puzzle is given, it is the one that the program is named after, or else the shown one.
pub fn offer(program: Program, puzzle: Option<PuzzleKind>, tabs: &mut Tabs, shared: &mut Shared) {
    let is_sandboxed = shared.profile.host.runner().is_sandboxed();
    if let Some(ban) = shared.frame.ban {
        return shared.outbox.refuse(ban.explanation());
    }
    let name = program.name.to_lowercase();
    let named = PuzzleKind::ALL.into_iter().find(|kind| name.contains(kind.id()));
    let puzzle = puzzle.or(named).unwrap_or(tabs.showing());
    tabs.pages().close_dialogs(shared);
    let page = PermissionPage::new(program.name.clone(), puzzle, is_sandboxed, shared.frame.now);
    shared.ask(page, |puzzle| AppAction::TrustProgram(puzzle, program));
}

pub fn trust(puzzle: PuzzleKind, program: Program, tabs: &mut Tabs, shared: &mut Shared) {
    tabs.show(puzzle, shared);
    tabs.shown_mut().program = Some(program);
    run(ProgramCommand::Run, tabs, shared);
}

fn choose(tabs: &mut Tabs, shared: &mut Shared) {
    tabs.pages().close_dialogs(shared);
    shared.outbox.say(own_program::CHOOSE_TIP);
    let request = FileRequest::file(own_program::CHOOSE_MINE, &Vec::from_iter(source_extensions()));
    shared.ask(request.with_programs(), AppAction::OfferProgram);
}

pub fn run(command: ProgramCommand, tabs: &mut Tabs, shared: &mut Shared) {
    if let Some(ban) = shared.frame.ban {
        return shared.outbox.refuse(ban.explanation());
    }
    let puzzle = tabs.showing();
    let tab = tabs.shown();
    let jobs = Jobs::of(&*shared.profile.host);
    let now = shared.frame.now;
    let page = match (command, tab.program.clone(), tab.view.help_ban()) {
        (ProgramCommand::Choose, ..) | (_, None, _) => return choose(tabs, shared),
        (ProgramCommand::Check, Some(program), _) => RunPage::checking(puzzle, program, jobs, now),
        (ProgramCommand::Run, _, Some(ban)) => return shared.outbox.refuse(ban.explanation()),
        (ProgramCommand::Run, Some(program), None) => {
            RunPage::on_level(puzzle, program, Level::clone(tab.view.level()), jobs, now)
        }
    };
    // An earlier run ends with its page, so no result of it can come late.
    tabs.pages().close_all(shared);
    shared.open(page);
}
