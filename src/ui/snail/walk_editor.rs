//! Typing and drawing a walk in the editor.

use crate::gfx::palette::{NIGHT, ORANGE, PAPER};
use crate::gfx::{Font, Pt, Rect, pt};
use crate::puzzles::snail::Point;
use crate::puzzles::snail::draft::{DRAFT_LIMIT, WalkDraft};
use crate::render::ColourMode;
use crate::render::snail::{Pen, WalkView, art};
use crate::text::{Message, snail::editor, snail::screen};
use crate::ui::editor::Marks;
use crate::ui::kit::{TextField, Ui, panel};
use crate::ui::outbox::Outbox;
use crate::ui::{Input, Key, KeyPress};

pub struct WalkEditor {
    pub draft: WalkDraft,
    /// It follows the draft when it is drawn.
    field: TextField,
    walk_view: WalkView,
    /// The paper is not fitted anew under a stroke, which would smear it.
    is_dragging: bool,
}

impl Default for WalkEditor {
    fn default() -> WalkEditor {
        let field = TextField::new(DRAFT_LIMIT);
        WalkEditor { draft: WalkDraft::default(), field, walk_view: WalkView::default(), is_dragging: false }
    }
}

impl WalkEditor {
    fn point_at(&self, at: Pt) -> Point {
        self.walk_view.point_at(at).unwrap_or(self.draft.walk().end())
    }

    /// `None` if the input means nothing. The arrows draw, so it takes Shift to move the caret.
    fn edit(&mut self, input: &Input, outbox: &mut Outbox) -> Option<Result<(), Message>> {
        self.is_dragging &= !input.is_deliberate() && *input != Input::Release;
        let input = match *input {
            Input::Key(KeyPress { key: Key::Arrow(step), shift: false, .. }) => {
                return Some(self.draft.extend_to(self.draft.walk().end().step(step)));
            }
            Input::Key(KeyPress { key: key @ Key::Arrow(_), .. }) => &Input::press(key),
            Input::Click(at) | Input::Swipe { from: at, .. } if self.walk_view.view.contains(at) => {
                self.is_dragging = true;
                return Some(self.draft.extend_to(self.point_at(at)));
            }
            Input::Drag(at) if self.is_dragging => return Some(self.draft.extend_to(self.point_at(at))),
            _ => input,
        };
        let before = self.field.clone();
        let written = self.field.input(input, outbox).then(|| self.draft.write(self.field.text()))?;
        if written.is_err() {
            self.field = before;
        }
        Some(written)
    }

    pub fn input(&mut self, input: &Input, outbox: &mut Outbox) -> bool {
        self.edit(input, outbox).map(|edited| edited.unwrap_or_else(|cause| outbox.refuse(cause))).is_some()
    }

    pub fn draw(&mut self, ui: &mut Ui, mut area: Rect, marks: &Marks) {
        if self.field.text() != self.draft.text() {
            self.field.set(self.draft.text());
        }
        let bar = area.cut_top(ui.frame.layout.target + 6);
        panel::<()>(pt(3, 3), self.field.view(screen::PLACEHOLDER)).draw(ui, bar);
        let picture = &mut *ui.picture;
        let walk = self.draft.walk();
        if !marks.may_show_answer {
            // A click on the paper would write the way from the walk's end, so there is no paper.
            self.walk_view = WalkView::default();
            self.is_dragging = false;
            picture.fill(area, NIGHT);
            picture.paragraph(area.inset(12), editor::NOT_DRAWN.get(ui.frame.lang), Font::Normal, PAPER);
            return;
        } else if !self.is_dragging || self.walk_view.view != area {
            self.walk_view = WalkView::spacious(walk.bounds(), area);
        }
        let view = self.walk_view;
        let end = self.walk_view.place(walk.end());
        picture.clipped(area, |picture| {
            view.draw_grid(picture, ColourMode::Colour);
            view.draw_home(picture, ColourMode::Colour);
            view.draw_all(picture, walk.steps(), Pen::Whole, ColourMode::Colour);
            picture.disc(end, view.ring_radius(), ORANGE);
            view.stand(picture, end, art::Garden::Crawl);
        });
    }
}
