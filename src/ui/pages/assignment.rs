//! A puzzle's programming assignment, to read and to save for printing.

use super::FileRequest;
use crate::gfx::art::Icon;
use crate::gfx::export::Format;
use crate::profile::load::Load;
use crate::puzzles::PuzzleKind;
use crate::render::assignment::statement_of;
use crate::render::statement::Statement;
use crate::store::{files, levels};
use crate::text::{Message, assignment, own_program, ui};
use crate::ui::command::ProgramCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};
use crate::ui::{Input, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play,
    SavePdf,
}

pub struct AssignmentPage {
    kind: PuzzleKind,
    statement: Statement,
}

impl AssignmentPage {
    pub fn new(kind: PuzzleKind) -> AssignmentPage {
        AssignmentPage { kind, statement: statement_of(kind) }
    }
}

impl Page for AssignmentPage {
    type Action = Action;
    type Choice = ();
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, Action> {
        let play = Button::new(Action::Play, Icon::Play, assignment::PLAY)
            .tip(ui::ASSIGNMENT_TIP)
            .emphasis(Emphasis::Next);
        let save =
            Button::new(Action::SavePdf, Icon::Disk, assignment::SAVE_PDF).tip(assignment::SAVE_PDF_TIP);
        let run = Button::command(ProgramCommand::Run, Icon::Solve, own_program::MY_PROGRAM)
            .tip(own_program::RUN_TIP);
        let foot = [play, save, run];
        dialog(self.statement.title.clone(), 700, document(0, &self.statement.blocks), foot)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let kind = self.kind;
        let lang = cx.frame.lang;
        match action {
            Action::Play => cx.outbox.open(Load::chosen(kind, levels::default_level(kind))),
            Action::SavePdf => {
                let name = files::slug(&self.statement.title.render(lang));
                cx.open(
                    FileRequest::save(&name, &[Format::Pdf.extension()])
                        .writing(move |_| Ok(statement_of(kind).to_pdf(lang))),
                );
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        match input.key() {
            _ if cx.frame.input_is_repeat => return false,
            Some(Key::Ctrl('s' | 'p')) => self.act(Action::SavePdf, cx),
            Some(Key::Function(7)) => cx.close(),
            _ => return false,
        }
        true
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Play)
    }

    fn status(&self) -> Message {
        assignment::STATUS.into()
    }
}
