//! A puzzle's programming assignment, to read and to save for printing.

use super::FileRequest;
use crate::gfx::art::Icon;
use crate::gfx::export::Format;
use crate::puzzles::PuzzleKind;
use crate::render::assignment::{statement_of, statement_pdf};
use crate::render::statement::{Block, Statement};
use crate::store::load::Load;
use crate::store::{Profile, files, levels};
use crate::text::{Message, assignment as text, own_program, ui as ui_text};
use crate::ui::command::ProgramCommand;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Document, Emphasis, ROW, Ui};
use crate::ui::{Input, Key};

const WIDEST: i32 = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Scroll { down: bool },
    Play,
    RunProgram,
    SavePdf,
}

pub struct AssignmentPage {
    kind: PuzzleKind,
    title: Message,
    statement: Document,
    can_run_programs: bool,
}

impl AssignmentPage {
    pub fn new(kind: PuzzleKind, can_run_programs: bool) -> AssignmentPage {
        let Statement { title, mut blocks } = statement_of(kind);
        for block in blocks.iter_mut().filter(|_| !can_run_programs) {
            if matches!(block, Block::Text(words) if words.says(text::TRYING_TEXT)) {
                *block = Block::text(text::TRYING_ELSEWHERE);
            }
        }
        AssignmentPage { kind, title, statement: Document::new(blocks), can_run_programs }
    }
}

impl Page for AssignmentPage {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let mut inside = ui.dialog((WIDEST, ui.dialog_room().1), self.title.clone(), Action::Close);
        let play = Button::new(Action::Play, Icon::Play, text::PLAY)
            .tip(ui_text::ASSIGNMENT_TIP)
            .emphasis(Emphasis::Next);
        let save = Button::new(Action::SavePdf, Icon::Disk, text::SAVE_PDF).tip(text::SAVE_PDF_TIP);
        let run =
            Button::new(Action::RunProgram, Icon::Solve, own_program::MY_PROGRAM).tip(own_program::RUN_TIP);
        ui.buttons(
            inside.cut_bottom(ROW),
            [play, save].into_iter().chain(self.can_run_programs.then_some(run)),
        );
        inside.cut_bottom(4);
        self.statement.draw(ui, inside, |down| Action::Scroll { down });
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        let kind = self.kind;
        match action {
            Action::Close => cx.close(),
            Action::Scroll { down } => self.statement.bar.step(down),
            Action::Play => cx.outbox.open(Load::chosen(kind, levels::default_level(kind))),
            Action::RunProgram => cx.outbox.run(ProgramCommand::Run),
            Action::SavePdf => {
                let name = files::slug(&self.title.render(cx.frame.lang));
                let request = FileRequest::save(&name, vec![Format::Pdf.extension()], move |path, cx| {
                    cx.write(path, &statement_pdf(kind, cx.frame.lang))
                });
                request.ask(cx);
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        match (input, input.key()) {
            _ if self.statement.bar.input(input) => {}
            (Input::Key(press), Some(key)) if !press.repeat => match key {
                Key::Enter => self.act(Action::Play, cx),
                Key::Ctrl('s' | 'p') => self.act(Action::SavePdf, cx),
                Key::Function(7) => self.act(Action::Close, cx),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    fn status(&self) -> Message {
        text::STATUS.into()
    }
}
