//! One program's checks in a list, beside all that is known of the chosen one.

use super::answer_page::AnswerPage;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::judge::{CheckResult, ProgramReport, PupilResult, Replay, feedback};
use crate::msg;
use crate::puzzles::Direction;
use crate::render::drawing::{self, Drawing};
use crate::render::statement::Block;
use crate::text::{Lang, Message, download, judge, own_program};
use crate::ui::command::ProgramCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::{Input, Key};

const CHECK_HEIGHT: i32 = 40;
const FIGURE_SIZE: (i32, i32) = (400, 160);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Choose(usize),
    Watch,
    Code,
}

/// The buttons that run the player's own program again: on the level, and on all the checks.
pub fn program_buttons<A>() -> [Button<A>; 2] {
    [
        Button::command(ProgramCommand::Run, Icon::Solve, own_program::RUN_AGAIN).tip(own_program::RUN_TIP),
        Button::command(ProgramCommand::Check, Icon::Tick, own_program::CHECK_ALL)
            .tip(own_program::CHECK_TIP),
    ]
}

pub fn drawing_blocks(drawing: &Drawing) -> [Block; 2] {
    let drawing = drawing.clone();
    let draw = Box::new(move |picture: &mut _, area, _| drawing.draw(picture, area));
    [Block::Heading(judge::DRAWING), Block::Figure { size: drawing::SIZE, draw }]
}

pub struct ChecksPage {
    report: ProgramReport,
    chosen: usize,
    /// Of the chosen check.
    details: Vec<Block>,
    is_own_program: bool,
    /// The title of the step that the pupil is working on, if the checks are its.
    step: Option<Message>,
    /// For the teacher: the pupil's flags, programs and code.
    code: Vec<Block>,
    shows_code: bool,
}

impl ChecksPage {
    /// It opens at the failure to mend first.
    pub fn new(report: ProgramReport, lang: Lang) -> ChecksPage {
        let first = report.first_failure();
        let chosen = report.checks.iter().position(|check| Some(check) == first).unwrap_or(0);
        let mut page = ChecksPage {
            report,
            chosen,
            details: Vec::new(),
            is_own_program: false,
            step: None,
            code: Vec::new(),
            shows_code: false,
        };
        page.details = page.blocks(lang);
        page
    }

    pub fn of_pupil(pupil: &PupilResult, lang: Lang) -> ChecksPage {
        let mut blocks: Vec<Block> = pupil.flags.iter().cloned().map(Block::Text).collect();
        if pupil.judged.len() > 1 {
            let lines = feedback::judged_lines(pupil, lang).collect::<Vec<_>>().join("\n");
            blocks.extend([Block::Heading(download::PROGRAMS_JUDGED), Block::Text(Message::text(lines))]);
        }
        for listing in &pupil.listings {
            blocks.push(Block::text(msg!(download::SOURCE_OF, listing.file.as_str())));
            blocks.push(Block::Listing(Message::text(listing.text.trim_end())));
        }
        ChecksPage { code: blocks, ..ChecksPage::new(pupil.report.clone(), lang) }
    }

    /// With the buttons that run it again.
    pub fn of_own_program(self) -> ChecksPage {
        ChecksPage { is_own_program: true, ..self }
    }

    pub fn with_code(self, code: &str) -> ChecksPage {
        ChecksPage { code: vec![Block::Listing(Message::text(code.trim_end()))], ..self }
    }

    pub fn of_step(self, title: Message) -> ChecksPage {
        ChecksPage { step: Some(title), ..self }
    }

    fn check(&self) -> Option<&CheckResult> {
        self.report.checks.get(self.chosen)
    }

    /// The chosen check's answer, if it has any move.
    fn replay(&self) -> Option<&Replay> {
        self.check()?.evidence.as_ref()?.scene.replay().filter(|replay| !replay.moves.is_empty())
    }

    fn choose(&mut self, index: usize, lang: Lang) {
        if index < self.report.checks.len() {
            self.chosen = index;
            self.details = self.blocks(lang);
        }
    }

    fn blocks(&self, lang: Lang) -> Vec<Block> {
        let mut blocks = match self.check() {
            Some(check) => self.blocks_of(check, lang),
            None => vec![Block::text(judge::WHY_BY_HAND)],
        };
        blocks.extend(self.report.drawing.iter().flat_map(drawing_blocks));
        blocks
    }

    fn blocks_of(&self, check: &CheckResult, lang: Lang) -> Vec<Block> {
        let mut blocks = vec![Block::text(feedback::heading(check))];
        if check.is_passed {
            blocks.extend([Block::Heading(own_program::PASSED), Block::text(check.detail.clone())]);
            return blocks;
        }
        blocks.extend([Block::Heading(own_program::WHAT_IS_WRONG), Block::text(check.detail.clone())]);
        if let Some(scene) = check.evidence.as_ref().map(|evidence| evidence.scene.clone()) {
            let draw = Box::new(move |picture: &mut _, area, _| scene.draw_end(picture, area));
            blocks.push(Block::Figure { size: FIGURE_SIZE, draw });
        }
        for (heading, body) in feedback::exhibits_of(check, &self.report, lang) {
            blocks.extend([Block::Heading(heading), Block::Listing(Message::text(body))]);
        }
        blocks
    }

    fn list<'a>(&'a self) -> View<'a, Action> {
        let checks = grid(self.report.checks.len(), pt(i32::MAX, CHECK_HEIGHT), Some(self.chosen), |index| {
            let check = &self.report.checks[index];
            let badge = match check {
                CheckResult { is_passed: true, .. } => Icon::Tick,
                CheckResult { is_required: true, .. } => Icon::Cross,
                _ => Icon::Warning,
            };
            let contents =
                row![icon(badge, 1), label(feedback::heading(check), Font::Normal, PAPER).width(0).wide()];
            list_item(
                Button::text(Action::Choose(index), feedback::heading(check)),
                index == self.chosen,
                contents,
            )
        });
        well(NIGHT, pt(1, 1), scroll(checks))
    }

    fn head<'a>(&self) -> View<'a, Action> {
        let score = feedback::score(&self.report);
        let (badge, score, colour) = match self.report.is_sound() {
            true => (Icon::Trophy, score.then(judge::WELL_DONE), LIME),
            false => (Icon::Warning, score, YELLOW),
        };
        let watch = Button::new(Action::Watch, Icon::Play, own_program::WATCH_IT)
            .tip(own_program::WATCH_IT_TIP)
            .emphasis(Emphasis::Next);
        let code = Button::new(Action::Code, Icon::File, own_program::CODE)
            .tip(own_program::CODE_TIP)
            .on(self.shows_code);
        row![
            row![icon(badge, 1), label(score, Font::Normal, colour).width(0).wide()]
                .width(200)
                .height(26)
                .wide(),
            (self.replay().is_some() && !self.shows_code && self.step.is_none()).then_some(watch),
            (!self.code.is_empty()).then_some(code),
        ]
    }
}

impl Page for ChecksPage {
    type Action = Action;
    type Choice = ();
    type Reads = ();

    const LAYER: Layer = Layer::Sheet;

    /// A step's checks are part of it, in homework too.
    fn gives_help(&self) -> bool {
        self.step.is_none()
    }

    fn view<'a>(&'a mut self, _: (), frame: &FrameInfo) -> View<'a, Action> {
        let body = frame.layout.body;
        let details = document(self.chosen, &self.details);
        let contents = match self.shows_code {
            true => document(usize::MAX, &self.code),
            false if self.report.is_by_hand() => details,
            false if frame.layout.is_upright() => column![4 => self.list().height(body.h / 4), details],
            false => row![4 => self.list().width(body.w * 2 / 5), details],
        };
        let foot = self.is_own_program.then(program_buttons).into_iter().flatten();
        let title = self.step.clone().unwrap_or_else(|| Message::text(&*self.report.program));
        sheet(title, column![4 => self.head(), contents], foot)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Choose(index) => self.choose(index, cx.frame.lang),
            Action::Code => self.shows_code ^= true,
            Action::Watch => {
                if let Some((check, replay)) = self.check().zip(self.replay()) {
                    AnswerPage::open(check.name.clone(), replay, Some(check.detail.clone()), cx);
                }
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        match input.key() {
            _ if self.shows_code => return false,
            // These are the step's own keys, and not those of a program from a file.
            Some(Key::Function(9) | Key::Ctrl('k')) if self.step.is_some() => cx.close(),
            Some(Key::Arrow(Direction::Up)) => self.choose(self.chosen.wrapping_sub(1), cx.frame.lang),
            Some(Key::Arrow(Direction::Down)) => self.choose(self.chosen + 1, cx.frame.lang),
            _ => return false,
        }
        true
    }

    fn default_action(&self) -> Option<Action> {
        (!self.shows_code).then_some(Action::Watch)
    }

    fn status(&self) -> Message {
        own_program::CHECKS_KEYS.into()
    }
}
