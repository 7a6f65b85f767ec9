//! One program's checks in a list, beside all that is known of the chosen one.

use super::answer_page::AnswerPage;
use super::playback::Playback;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE, font};
use crate::judge::drawing::{self, Drawing};
use crate::judge::{CheckResult, ProgramReport, PupilResult, Replay, feedback};
use crate::msg;
use crate::puzzles::Direction;
use crate::render::statement::Block;
use crate::store::Profile;
use crate::text::{Lang, Message, download, judge, own_program as text};
use crate::ui::command::{ProgramCommand, UiCommand};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Document, Emphasis, ROW, ScrollBar, Ui, draw_well};
use crate::ui::{Input, Key};
use std::ops::Range;

const WIDEST: i32 = 900;
const ICON_WIDTH: i32 = TILE + 6;
const ROW_MARGIN: i32 = 4;
/// From this width, the names of the checks are in the normal font.
const ROOMY_NAMES: i32 = 190;
const FIGURE_SIZE: (i32, i32) = (400, 160);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    ScrollList(bool),
    ScrollDetails(bool),
    Watch,
    Code,
    Command(UiCommand),
}

/// The buttons that run the player's own program again: on the level, and on all the checks.
pub fn program_buttons<A>(action: fn(UiCommand) -> A) -> [Button<A>; 2] {
    [
        Button::new(action(ProgramCommand::Run.into()), Icon::Solve, text::RUN_AGAIN).tip(text::RUN_TIP),
        Button::new(action(ProgramCommand::Check.into()), Icon::Tick, text::CHECK_ALL).tip(text::CHECK_TIP),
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
    /// Of the chosen check, once it has been drawn.
    details: Option<Document>,
    bar: ScrollBar,
    /// Where the list was last drawn.
    list: Rect,
    /// The heights between which each check lay, from the top of the whole list.
    rows: Vec<Range<i32>>,
    is_own_program: bool,
    /// For the teacher: the pupil's flags, programs and code.
    code: Option<Document>,
    shows_code: bool,
}

impl ChecksPage {
    /// It opens at the failure to mend first.
    pub fn new(report: ProgramReport) -> ChecksPage {
        let first = report.first_failure();
        let chosen = report.checks.iter().position(|check| Some(check) == first).unwrap_or(0);
        ChecksPage {
            report,
            chosen,
            details: None,
            bar: ScrollBar::default(),
            list: Rect::default(),
            rows: Vec::new(),
            is_own_program: false,
            code: None,
            shows_code: false,
        }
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
        let code = (!blocks.is_empty()).then(|| Document::new(blocks));
        ChecksPage { code, ..ChecksPage::new(pupil.report.clone()) }
    }

    /// With the buttons that run it again.
    pub fn of_own_program(self) -> ChecksPage {
        ChecksPage { is_own_program: true, ..self }
    }

    fn check(&self) -> Option<&CheckResult> {
        self.report.checks.get(self.chosen)
    }

    /// The chosen check's answer, if it has any move.
    fn replay(&self) -> Option<&Replay> {
        Some(&self.check()?.evidence.as_ref()?.replay).filter(|replay| !replay.moves.is_empty())
    }

    fn choose(&mut self, index: usize) {
        if index < self.report.checks.len() {
            (self.chosen, self.details) = (index, None);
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
            blocks.extend([Block::Heading(text::PASSED), Block::text(check.detail.clone())]);
            return blocks;
        }
        blocks.extend([Block::Heading(text::WHAT_IS_WRONG), Block::text(check.detail.clone())]);
        if let Some(Ok(playback)) =
            check.evidence.as_ref().map(|evidence| Playback::of_written(&evidence.replay, 0))
        {
            let draw = Box::new(move |picture: &mut _, area, _| playback.draw_end(picture, area));
            blocks.push(Block::Figure { size: FIGURE_SIZE, draw });
        }
        for (heading, body) in feedback::exhibits_of(check, &self.report, lang) {
            blocks.extend([Block::Heading(heading), Block::Listing(Message::text(body))]);
        }
        blocks
    }

    /// The document that is in view.
    fn document(&mut self) -> Option<&mut Document> {
        if self.shows_code { self.code.as_mut() } else { self.details.as_mut() }
    }

    fn draw_checks(&mut self, ui: &mut Ui<Action>, mut area: Rect) {
        if !self.report.is_by_hand() {
            self.draw_list(ui, area.cut_left(area.w * 2 / 5));
            area.cut_left(4);
        }
        let mut details = self.details.take().unwrap_or_else(|| Document::new(self.blocks(ui.lang)));
        details.draw(ui, area, Action::ScrollDetails);
        self.details = Some(details);
    }

    fn draw_list(&mut self, ui: &mut Ui<Action>, mut area: Rect) {
        let bar = area.cut_right(ROW);
        draw_well(ui.picture, area, NIGHT);
        self.list = area.inset(2);
        let width = self.list.w - ICON_WIDTH - 2;
        let font = if width >= ROOMY_NAMES { Font::Normal } else { Font::Small };
        let names: Vec<String> =
            self.report.checks.iter().map(|check| ui.words(feedback::heading(check))).collect();
        let mut whole = 0;
        self.rows = names
            .iter()
            .map(|name| {
                let top = whole;
                whole +=
                    font::wrap(name, font.columns(width)).count() as i32 * font.height() + 2 * ROW_MARGIN;
                top..whole
            })
            .collect();
        if let Some(row) = self.rows.get(self.chosen).filter(|_| self.details.is_none()) {
            self.bar.reveal(row.clone(), self.list.h);
        }
        self.bar.draw(ui, bar, (whole, self.list.h), Action::ScrollList);
        for (index, (check, row)) in self.report.checks.iter().zip(&self.rows).enumerate() {
            let mut line =
                Rect { y: self.list.y + row.start - self.bar.top(), h: row.end - row.start, ..self.list };
            let is_pointed = ui.pointer.is_some_and(|at| line.intersect(self.list).contains(at));
            let icon = match check {
                CheckResult { is_passed: true, .. } => Icon::Tick,
                CheckResult { is_required: true, .. } => Icon::Cross,
                _ => Icon::Warning,
            };
            ui.picture.clipped(self.list, |picture| {
                if index == self.chosen {
                    picture.fill(line, NAVY);
                }
                if index == self.chosen || is_pointed {
                    picture.outline(line, 1, SKY);
                }
                picture.sprite_centred(line.cut_left(ICON_WIDTH).centre(), icon, 1);
                picture.paragraph(Rect { w: width, ..line.pad(0, ROW_MARGIN) }, &names[index], font, PAPER);
            });
        }
    }
}

impl Page for ChecksPage {
    type Action = Action;

    const GIVES_HELP: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let title = Message::text(&*self.report.program);
        let mut inside = ui.dialog((WIDEST, ui.dialog_room().1), title, Action::Close);
        let (mut head, is_sound) = (inside.cut_top(ROW), self.report.is_sound());
        inside.cut_top(4);
        if self.is_own_program {
            ui.buttons(inside.cut_bottom(ROW), program_buttons(Action::Command));
            inside.cut_bottom(4);
        }
        if let Some(code) = &mut self.code {
            let button = Button::new(Action::Code, Icon::File, text::CODE).tip(text::CODE_TIP);
            ui.button(head.cut_right(130), button.on(self.shows_code));
            if self.shows_code {
                code.draw(ui, inside, Action::ScrollDetails);
            }
        }
        if !self.shows_code {
            self.draw_checks(ui, inside);
        }
        if self.replay().is_some() && !self.shows_code {
            let watch = Button::new(Action::Watch, Icon::Play, text::WATCH_IT).tip(text::WATCH_IT_TIP);
            ui.button(head.cut_right(130), watch.emphasis(Emphasis::Next));
        }
        let score = feedback::score(&self.report);
        let (icon, score, colour) = match is_sound {
            true => (Icon::Trophy, score.then(judge::WELL_DONE), LIME),
            false => (Icon::Warning, score, YELLOW),
        };
        ui.picture.sprite_centred(head.cut_left(TILE + 8).centre(), icon, 1);
        ui.paragraph(Rect { y: head.y + 3, h: 24, ..head }, score, colour);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Command(command) => cx.outbox.run(command),
            Action::ScrollList(down) => self.bar.step(down),
            Action::ScrollDetails(down) => self.document().into_iter().for_each(|shown| shown.bar.step(down)),
            Action::Code => self.shows_code ^= true,
            Action::Watch => {
                if let Some((check, replay)) = self.check().zip(self.replay()) {
                    AnswerPage::open(check.name.clone(), replay, Some(check.detail.clone()), cx);
                }
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let is_at_list = cx.frame.pointer.is_some_and(|at| at.x < self.list.right() + ROW);
        match (input, input.key()) {
            _ if self.shows_code => return self.document().is_some_and(|code| code.bar.input(input)),
            (Input::Click(at), _) if self.list.contains(*at) => {
                self.choose(self.rows.partition_point(|row| row.end <= at.y - self.list.y + self.bar.top()))
            }
            (Input::Wheel(_), _) if is_at_list => return self.bar.input(input),
            (_, Some(Key::Arrow(Direction::Up))) => self.choose(self.chosen.wrapping_sub(1)),
            (_, Some(Key::Arrow(Direction::Down))) => self.choose(self.chosen + 1),
            (_, Some(Key::Enter)) if input.confirms() => self.act(Action::Watch, cx),
            _ if self.bar.drag(input) => {}
            _ => return self.details.as_mut().is_some_and(|details| details.bar.input(input)),
        }
        true
    }

    fn status(&self) -> Message {
        text::CHECKS_KEYS.into()
    }
}
