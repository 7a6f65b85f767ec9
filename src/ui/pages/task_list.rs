//! The homework's list: whose it is, and which tasks are done and left.

use super::level_card::{SolvedPictures, Thumbnail};
use crate::game::help::HelpRule;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE, pt};
use crate::host::{Host, Platform};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::store::work::{Task, Work};
use crate::store::{HandInState, OpenHomework, Profile, files};
use crate::text::{Message, browser, homework as text, ui as ui_text};
use crate::ui::command::UiCommand;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, Ui, draw_well};
use crate::ui::{Input, Key};

const PER_PAGE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Card(usize),
    /// The large button for the next task.
    Next(usize),
    Turn {
        forwards: bool,
    },
    Run(UiCommand),
    Register,
}

pub struct TaskList {
    thumbnails: Vec<Option<Thumbnail>>,
    next: Option<usize>,
    page: usize,
    can_register: bool,
}

/// The pupil's own win, or else the start.
fn thumbnail(task: &Task) -> Option<Thumbnail> {
    with_puzzle!(task.puzzle(), P => {
        let (history, mut pictures) = (task.history::<P>().ok()?, SolvedPictures::new(HelpRule::default()));
        pictures.add(&history);
        let start = history.start().clone();
        (!start.shows_answer()).then(|| pictures.thumbnail(history.level().id, start))
    })
}

/// Where the work is saved, and why if that is not the pupil's own file.
fn whereabouts(homework: &OpenHomework, profile: &Profile, platform: Platform) -> Message {
    let place = homework.place().to_string_lossy().into_owned();
    let is_handed_in = profile.hand_in_state() == Some(HandInState::Current);
    match homework.trouble() {
        _ if platform == Platform::Browser && profile.unsaved().is_some() => {
            browser::HOMEWORK_NOT_KEPT.into()
        }
        _ if platform == Platform::Browser && homework.work().is_begun() && !is_handed_in => {
            browser::ONLY_COPY.into()
        }
        _ if platform == Platform::Browser => browser::HOMEWORK_KEPT.into(),
        Some(trouble) => trouble.then(msg!(text::KEPT_IN, place)),
        None => msg!(text::SAVED_IN, place),
    }
}

impl TaskList {
    pub fn new(work: &Work, host: &dyn Host) -> TaskList {
        let next = work.unsolved_from(work.open);
        TaskList {
            thumbnails: work.tasks.iter().map(thumbnail).collect(),
            next,
            page: next.unwrap_or(0) / PER_PAGE,
            can_register: host.can_register_file_types(),
        }
    }

    fn pages(&self) -> usize {
        self.thumbnails.len().div_ceil(PER_PAGE)
    }

    fn draw_heading(ui: &mut Ui<Action>, area: Rect, work: &Work) {
        ui.picture.fill(area, NAVY);
        ui.picture.bevel(area, 1, BLUE, INK);
        let mut inside = area.pad(8, 3);
        ui.picture.sprite_centred(inside.cut_left(2 * TILE + 8).centre() - pt(4, 0), Icon::Player, 2);
        let mut second = inside.cut_bottom(Font::Normal.height());
        let font = if Font::Large.measure(&work.pupil) <= inside.w { Font::Large } else { Font::Normal };
        ui.picture.label(inside, &work.pupil, font, YELLOW);
        let done = ui.words(msg!(text::DONE_OF, work.solved(), work.tasks.len()));
        let colour = if work.unsolved_from(0).is_none() { LIME } else { WHITE };
        ui.picture.label(second.cut_right(Font::Normal.measure(&done)), &done, Font::Normal, colour);
        second.cut_right(8);
        let title = Message::from(text::HOMEWORK);
        ui.label(
            second,
            if work.title.is_empty() { title } else { Message::labelled(title, Message::text(&*work.title)) },
            PAPER,
        );
    }

    fn draw_card(&self, ui: &mut Ui<Action>, rect: Rect, index: usize, task: &Task) {
        let (state, icon, ground) = match task.best() {
            Some(_) if task.is_perfect() => (text::DONE, Icon::Star, FOREST),
            Some(_) => (text::DONE, Icon::Tick, FOREST),
            None if task.is_begun() => (text::BEGUN, Icon::Pencil, BROWN),
            None => (text::TO_DO, Icon::Play, SLATE),
        };
        let (state, name) =
            (state.get(ui.lang), format!("{}. {}", index + 1, task.puzzle().name().get(ui.lang)));
        let tip = match (task.best(), task.level().par().filter(|_| !task.is_perfect())) {
            (Some(moves), Some(par)) => {
                msg!(ui_text::SOLVED_IN, moves).then(msg!(text::PAR_EARNS_MORE, par)).then(text::BEST_COUNTS)
            }
            (Some(moves), None) => msg!(ui_text::SOLVED_IN, moves),
            (None, _) => text::OPEN_TASK.into(),
        };
        let is_next = self.next == Some(index);
        ui.control(rect, Button::area(Action::Card(index)).tip(tip), |picture, is_lit| {
            let (light, dark) = if is_next { (YELLOW, YELLOW) } else { (STEEL, INK) };
            picture.fill(rect.inset(2), if is_lit { SLATE } else { NIGHT });
            picture.bevel(rect.inset(2), 1, light, dark);
            let mut inside = rect.inset(4);
            picture.label_centred(inside.cut_top(Font::Normal.height()), &name, Font::Normal, PAPER);
            let mut strip = inside.cut_bottom(TILE + 2);
            picture.as_art(|picture| {
                picture.fill(strip, ground);
                picture.sprite_centred(strip.cut_left(TILE + 6).centre(), icon, 1);
                picture.label(strip, state, Font::Normal, WHITE);
            });
            if let Some(thumbnail) = &self.thumbnails[index] {
                let area = inside.pad(0, 2);
                picture.clipped(area, |picture| thumbnail(picture, area));
            }
        });
    }
}

impl Page for TaskList {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let Some(homework) = profile.homework() else { return };
        let (work, body) = (homework.work(), ui.layout.body);
        ui.panel(body);
        let mut inside = body.inset(5);
        TaskList::draw_heading(ui, inside.cut_top(Font::Large.height() + Font::Normal.height() + 8), work);
        let foot = inside.cut_bottom(ROW + 4);
        if self.can_register {
            let register =
                Button::new(Action::Register, Icon::Settings, text::REGISTER).tip(text::REGISTER_TIP);
            ui.button(inside.cut_bottom(ROW), register.emphasis(Emphasis::Quiet));
        }
        let is_troubled = homework.trouble().is_some();
        let note = inside.cut_bottom((2 + i32::from(is_troubled)) * Font::Small.height() + 8).pad(0, 2);
        draw_well(ui.picture, note, if is_troubled { WINE } else { NIGHT });
        ui.picture.paragraph(
            note.pad(5, 2),
            &ui.words(whereabouts(homework, profile, ui.platform)),
            Font::Small,
            PAPER,
        );

        if let Some(state) = profile.hand_in_state() {
            let (words, ground) = match state {
                HandInState::Nothing => (text::NOTHING_HANDED_IN, BROWN),
                HandInState::Outdated => (text::LATEST_NOT_HANDED_IN, WINE),
                HandInState::Current if ui.platform == Platform::Browser => (browser::ALL_DOWNLOADED, FOREST),
                HandInState::Current => (text::ALL_HANDED_IN, FOREST),
            };
            let (strip, words) = (inside.cut_bottom(Font::Normal.height() + 4), words.get(ui.lang));
            ui.picture.as_art(|picture| {
                picture.fill(strip, ground);
                picture.label_centred(strip, words, Font::Normal, WHITE);
            });
        }

        let mut cards = inside.pad(0, 3);
        let turns = (self.pages() > 1).then(|| [cards.cut_left(ROW), cards.cut_right(ROW)]);
        let count = work.tasks.len().min(PER_PAGE);
        let rows = if count > 3 { 2 } else { 1 };
        let columns = count.div_ceil(rows);
        for (index, task) in work.tasks.iter().enumerate().skip(self.page * PER_PAGE).take(PER_PAGE) {
            self.draw_card(ui, cards.cell(columns, rows, index % PER_PAGE), index, task);
        }
        if let Some([left, right]) = turns {
            let turn = |forwards, icon, tip| Button::icon(Action::Turn { forwards }, icon, tip);
            ui.button(Rect::around(left.centre(), ROW, ROW), turn(false, Icon::Left, ui_text::PREVIOUS_PAGE));
            ui.button(Rect::around(right.centre(), ROW, ROW), turn(true, Icon::Right, ui_text::NEXT_PAGE));
        }

        let hand_in =
            Button::new(Action::Run(UiCommand::HandIn), Icon::Disk, text::HAND_IN).tip(text::HAND_IN_TIP);
        let close =
            Button::new(Action::Run(UiCommand::CloseHomework), Icon::Cross, text::CLOSE).tip(text::CLOSE_TIP);
        match self.next {
            Some(index) => {
                let next =
                    Button::new(Action::Next(index), Icon::Play, text::NEXT_TASK).emphasis(Emphasis::Next);
                ui.buttons(foot, [next, hand_in, close]);
            }
            None => ui.buttons(foot, [hand_in.emphasis(Emphasis::Next), close]),
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Card(index) | Action::Next(index) => cx.outbox.run(UiCommand::Task(index)),
            Action::Turn { forwards } => {
                self.page = (self.page + if forwards { 1 } else { self.pages() - 1 }) % self.pages()
            }
            Action::Run(command) => cx.outbox.run(command),
            Action::Register => match cx.host.register_file_types() {
                Ok(()) => {
                    self.can_register = false;
                    cx.outbox.say(text::REGISTERED);
                }
                Err(error) => cx.outbox.refuse(files::explain(&error)),
            },
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let action = match (input, input.key()) {
            (Input::Wheel(_) | Input::Swipe { .. }, _) => Action::Turn { forwards: input.leads_onward() },
            (_, Some(key @ (Key::PageUp | Key::PageDown))) => Action::Turn { forwards: key == Key::PageDown },
            _ if input.confirms() => self.next.map_or(Action::Run(UiCommand::HandIn), Action::Next),
            _ => return false,
        };
        self.act(action, cx);
        true
    }

    fn status(&self) -> Message {
        if self.next.is_some() { text::TASKS_STATUS } else { text::ALL_SOLVED }.into()
    }

    fn first_focus(&self) -> Option<Action> {
        Some(self.next.map_or(Action::Run(UiCommand::HandIn), Action::Next))
    }
}
