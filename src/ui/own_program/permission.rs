//! The one question before a program runs: for which puzzle, and whether to trust it.

use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::host::Millis;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::text::{Message, own_program};
use crate::ui::frame_info::{FrameInfo, SLIP_TIME};
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Puzzle(PuzzleKind),
    Run,
    Decline,
}

pub struct PermissionPage {
    program_name: String,
    puzzle: PuzzleKind,
    is_sandboxed: bool,
    /// Before this, a click or Enter is the second half of what has opened the page.
    ready_at: Millis,
}

impl PermissionPage {
    pub fn new(program_name: String, puzzle: PuzzleKind, is_sandboxed: bool, now: Millis) -> PermissionPage {
        PermissionPage { program_name, puzzle, is_sandboxed, ready_at: now + SLIP_TIME }
    }
}

impl Page for PermissionPage {
    type Action = Action;
    /// The puzzle to run it on.
    type Choice = PuzzleKind;
    type Reads = ();

    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, Action> {
        let contents = column![8 =>
            row![icon(Icon::File, 1), label(Message::text(&*self.program_name), Font::Normal, YELLOW).width(0).wide()],
            paragraph(msg!(own_program::WILL_RUN_ON, self.puzzle.name())),
            buttons(PuzzleKind::ALL.map(|kind| Button::text(Action::Puzzle(kind), kind.name()).on(kind == self.puzzle))),
            if self.is_sandboxed { note(Icon::Tick, NIGHT, own_program::SANDBOXED) } else { note(Icon::Warning, WINE, own_program::NOT_SANDBOXED) },
        ];
        let answers = [
            Button::new(Action::Run, Icon::Play, own_program::RUN_IT).emphasis(Emphasis::Next),
            Button::new(Action::Decline, Icon::Cross, own_program::DO_NOT_RUN),
        ];
        dialog(own_program::RUN_MINE, 460, contents, answers)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            _ if cx.frame.now < self.ready_at => {}
            Action::Puzzle(kind) => self.puzzle = kind,
            Action::Run => cx.finish(self.puzzle),
            Action::Decline => cx.close(),
        }
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Run)
    }
}
