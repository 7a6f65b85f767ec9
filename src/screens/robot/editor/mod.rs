//! The maze editor.

mod drawing;

use super::Workshop;
use crate::game::{Setup, Task};
use crate::gfx::palette::{INK, SLATE};
use crate::gfx::{Pt, pt};
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::robot::draft::{Brush, Draft};
use crate::puzzles::robot::{Move, Rules, Warehouse};
use crate::puzzles::{PuzzleKind, PuzzleState, Verdict};
use crate::screens::desk::{Desk, Millis, PROGRESS_TIME};
use crate::screens::layout::BORDER;
use crate::screens::page::Page;
use crate::screens::pages::{Confirm, FileChooser};
use crate::screens::widgets::{Button, Camera, Lattice, ROW, TextField, Ui};
use crate::screens::{Input, Key, Opening};
use crate::store::files;
use crate::text::{Message, Phrase, editor as text, ui};
use std::path::Path;

/// Each brush with its key, which is its sign in a maze file, and its name.
const BRUSHES: [(Brush, char, &Phrase); 5] = [
    (Brush::Wall, 'x', text::WALL),
    (Brush::Floor, '.', text::FLOOR),
    (Brush::Crate, 'k', text::BOX),
    (Brush::Pad, 'o', text::PAD),
    (Brush::Robot, '+', text::ROBOT),
];
const TITLE_LIMIT: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Choose(Brush),
    Resize { columns: isize, rows: isize },
    ToggleRules,
    Title,
    Undo,
    Redo,
    Play,
    Save,
    Open,
    New,
    Close,
}

pub struct Editor {
    brush: Brush,
    cursor: Pt,
    /// Where the stroke being painted last was, and whether it has changed anything yet.
    stroke: Option<(Pt, bool)>,
    title: TextField,
    is_titling: bool,
    camera: Camera,
    lattice: Lattice,
    /// The draft as it was last stored, and sent to the solver.
    seen: Draft,
    verdict: Option<Result<Verdict<Move>, Message>>,
    solving: Option<Task<Result<Verdict<Move>, Message>>>,
}

impl Editor {
    /// Opens on unsaved work if there is any, or else on the level being played.
    pub fn new(playing: &Setup, desk: &mut Desk) -> Editor {
        if desk.workshop.is_unsaved() {
            desk.say(text::RESUMED);
        } else {
            desk.workshop
                .load(Draft::read(&playing.level.to_text()).unwrap_or_default(), playing.source.clone());
        }
        let (camera, lattice, seen) = (Camera::default(), Lattice::default(), desk.workshop.draft.clone());
        let title = TextField::new(TITLE_LIMIT);
        Editor {
            brush: Brush::Wall,
            cursor: pt(1, 1),
            stroke: None,
            title,
            is_titling: false,
            camera,
            lattice,
            seen,
            verdict: None,
            solving: None,
        }
    }

    /// Paints every tile on the way, since a fast mouse skips some.
    fn paint_to(&mut self, to: Pt, desk: &mut Desk) {
        let (from, mut has_changed) = self.stroke.unwrap_or((to, false));
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        for Pt { x, y } in (1..=steps).map(|step| from.towards(to, step as f32 / steps as f32)) {
            let (column, row, draft) = (x as usize, y as usize, &desk.workshop.draft);
            if column < draft.width() && row < draft.height() && !draft.has(column, row, self.brush) {
                if !std::mem::replace(&mut has_changed, true) {
                    desk.workshop.remember();
                }
                desk.workshop.draft.paint(column, row, self.brush);
            }
        }
        (self.stroke, self.cursor) = (Some((to, has_changed)), to);
    }

    fn dab(&mut self, desk: &mut Desk) {
        self.paint_to(self.cursor, desk);
        self.stroke = None;
    }

    /// The draft as a file. Only a proven minimum becomes its par.
    fn text(&self, desk: &Desk) -> String {
        let par = match &self.verdict {
            Some(Ok(Verdict::Solved { moves, optimal: true })) if self.seen.rules == Rules::Glide => {
                Some(moves.len())
            }
            _ => None,
        };
        desk.workshop.draft.to_text(par)
    }

    fn save(&self, desk: &mut Desk) {
        let (text, mut name) = (self.text(desk), files::slug(desk.workshop.draft.title()));
        if let Some((folder, stem)) =
            desk.workshop.file.as_ref().and_then(|file| file.parent().zip(file.file_stem()))
        {
            (desk.folder, name) = (folder.to_owned(), stem.to_string_lossy().into_owned());
        }
        let chooser = FileChooser::save(
            desk,
            if name.is_empty() { "maze" } else { &name },
            vec!["txt"],
            move |path, desk| {
                let is_written = desk.write(path, text.as_bytes());
                if is_written {
                    desk.workshop.mark_saved(path);
                    Workshop::store(desk);
                }
                is_written
            },
        );
        desk.push(chooser);
    }

    fn shortcut(&self, input: &Input) -> Option<Action> {
        let Input::Key(press) = input else { return None };
        Some(match press.key {
            Key::Ctrl('z') if !press.shift => Action::Undo,
            Key::Ctrl('y' | 'z') => Action::Redo,
            Key::Ctrl('s') => Action::Save,
            Key::Ctrl('o') => Action::Open,
            Key::Ctrl('n') => Action::New,
            Key::Ctrl('p') => Action::Play,
            _ => return None,
        })
    }
}

/// Does something that replaces the draft, after asking if that is unsaved.
fn guard(desk: &mut Desk, deed: impl FnOnce(&mut Desk) + 'static) {
    if desk.workshop.is_unsaved() { desk.push(Confirm::new(text::DISCARD, deed)) } else { deed(desk) }
}

fn open_draft(path: &Path, desk: &mut Desk) -> bool {
    match files::read_plain_file(path, LEVEL_LIMIT).and_then(|text| Draft::read(&text)) {
        Ok(draft) => desk.workshop.load(draft, Some(path.to_owned())),
        Err(cause) => desk.refuse(files::in_file(path, cause)),
    }
    desk.notice.is_none()
}

impl Page for Editor {
    type Action = Action;

    const IS_DIALOG: bool = false;

    fn draw(&mut self, ui: &mut Ui<Action>, desk: &Desk) {
        let mut area = desk.layout.board;
        ui.picture.bevel(area.inset(-BORDER), BORDER, INK, SLATE);
        let (field, placeholder) = (area.cut_top(ROW), text::TITLE.get(ui.lang));
        ui.control(field, Button::area(Action::Title), |picture, _| {
            self.title.draw(picture, field, placeholder, self.is_titling)
        });
        self.draw_maze(ui.picture, area, &desk.workshop.draft, ui.pointer);
        self.draw_panel(ui, desk);
        self.draw_verdict(ui, desk.layout.coach);
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        self.is_titling = action == Action::Title;
        let workshop = &mut desk.workshop;
        match action {
            Action::Choose(brush) => self.brush = brush,
            Action::Resize { columns, rows } => {
                workshop.remember();
                let draft = &mut workshop.draft;
                draft.resize(
                    draft.width().saturating_add_signed(columns),
                    draft.height().saturating_add_signed(rows),
                );
            }
            Action::ToggleRules => {
                workshop.remember();
                workshop.draft.rules =
                    if workshop.draft.rules == Rules::Glide { Rules::Free } else { Rules::Glide };
            }
            Action::Title => self.title.select_all(),
            Action::Undo => workshop.undo(),
            Action::Redo => workshop.redo(),
            Action::Play => {
                desk.open(Opening::level(PuzzleKind::Robot, self.text(desk), desk.workshop.file.clone()))
            }
            Action::Save => self.save(desk),
            Action::Open => guard(desk, |desk| desk.push(FileChooser::open(desk, false, open_draft))),
            Action::New => guard(desk, |desk| desk.workshop.load(Draft::default(), None)),
            Action::Close => desk.close(),
        }
    }

    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool {
        if self.is_titling && !matches!(input, Input::Click(_)) && self.title.input(input, desk) {
            if self.title.text() != desk.workshop.draft.title() {
                desk.workshop.remember();
                desk.workshop.draft.set_title(self.title.text());
            }
            return true;
        }
        let typed = |c: char| {
            BRUSHES.into_iter().find(|(_, key, _)| *key == c.to_ascii_lowercase()).map(|(brush, ..)| brush)
        };
        match *input {
            _ if self.camera.input(input) => {}
            Input::Key(press) if self.is_titling && matches!(press.key, Key::Enter | Key::Escape) => {
                self.is_titling = false
            }
            Input::Click(at) => {
                (self.is_titling, self.stroke) = (false, None);
                self.lattice.cell_at(at).into_iter().for_each(|cell| self.paint_to(cell, desk));
            }
            Input::Drag(at) if self.stroke.is_some() => {
                self.lattice.cell_at(at).into_iter().for_each(|cell| self.paint_to(cell, desk))
            }
            Input::Release => self.stroke = None,
            Input::Text(c) if typed(c).is_some() => {
                self.brush = typed(c).unwrap_or(self.brush);
                self.dab(desk);
            }
            _ if input.confirms() => self.dab(desk),
            Input::Key(crate::screens::KeyPress { key: Key::Arrow(direction), shift, .. }) => {
                let (dx, dy) = direction.offset();
                self.cursor = self.cursor + pt(dx, dy);
                if shift {
                    self.dab(desk);
                }
            }
            _ => return self.shortcut(input).map(|action| self.act(action, desk)).is_some(),
        }
        true
    }

    fn update(&mut self, desk: &mut Desk) {
        let draft = &desk.workshop.draft;
        self.cursor = pt(
            self.cursor.x.clamp(0, draft.width() as i32 - 1),
            self.cursor.y.clamp(0, draft.height() as i32 - 1),
        );
        if self.title.text() != draft.title() {
            self.title.set(draft.title());
        }
        if *draft != self.seen {
            Workshop::store(desk);
            if !draft.plays_like(&self.seen) {
                (self.verdict, self.solving) = (None, None);
            }
            self.seen = draft.clone();
        }
        if self.verdict.is_none() && self.solving.is_none() {
            let draft = draft.clone();
            self.solving = Some(Task::spawn(&desk.waker, move |control| {
                let (level, warehouse) =
                    Warehouse::read_level(&draft.to_text(None)).map_err(Message::into_cause)?;
                if !level.allows_coach() {
                    return Err(ui::EXERCISE.into());
                }
                warehouse.require_goal().map(|()| warehouse.solve(control))
            }));
        }
        self.verdict = self.verdict.take().or_else(|| Task::poll(&mut self.solving));
    }

    fn deadline(&self, desk: &Desk) -> Option<Millis> {
        self.solving.as_ref().map(|_| desk.next_beat(PROGRESS_TIME))
    }

    fn status(&self, _: &Desk) -> Message {
        if self.is_titling { text::TITLING } else { text::STATUS }.into()
    }

    fn wants_keys(&self) -> bool {
        self.is_titling
    }
}
