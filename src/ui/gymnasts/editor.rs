//! The gymnasts' part of the editor.

use crate::gfx::{Pt, Rect, pt};
use crate::puzzles::Level;
use crate::puzzles::gymnasts::Team;
use crate::puzzles::gymnasts::draft::CorridorDraft;
use crate::render::gymnasts::CorridorView;
use crate::render::gymnasts::art::{self, Gym, Pose};
use crate::text::{Message, gymnasts::editor};
use crate::ui::Input;
use crate::ui::editor::{Brush, Counter, Marks, SetupEditor, Tool, Toolbox};
use crate::ui::kit::{Scroller, Ui};
use crate::ui::outbox::Outbox;

/// In the order of the brushes and the counters. The gap's brush comes after them.
const TEAMS: [Team; 2] = [Team::Hungarian, Team::Swedish];

#[derive(Default)]
pub struct CorridorEditor {
    draft: CorridorDraft,
    scroller: Scroller,
    corridor_view: CorridorView,
}

impl SetupEditor for CorridorEditor {
    fn load(&mut self, level: &Level) -> Result<(), Message> {
        CorridorDraft::from_level(level).map(|draft| self.draft = draft)
    }

    fn reset(&mut self) {
        self.draft = CorridorDraft::default();
    }

    fn setup(&self) -> Level {
        self.draft.to_level()
    }

    fn toolbox(&self) -> Toolbox {
        let counter = |name, team| Counter { name, value: self.draft.corridor().count(team) };
        Toolbox {
            brushes: vec![
                Brush { name: editor::HUNGARIANS, sign: 'H', sprites: vec![art::hungarian(Pose::Stand)] },
                Brush { name: editor::SWEDES, sign: 'S', sprites: vec![art::swede(Pose::Stand)] },
                Brush { name: editor::GAP, sign: '_', sprites: vec![Gym::Floor.into(), Gym::Mat.into()] },
            ],
            counters: vec![counter(editor::HUNGARIANS, TEAMS[0]), counter(editor::SWEDES, TEAMS[1])],
            buttons: Vec::new(),
            new: editor::NEW,
            file_stem: "corridor",
            status: editor::STATUS,
        }
    }

    fn apply(&mut self, tool: Tool) -> Result<(), Message> {
        if let Tool::Count { counter, by } = tool {
            self.draft.resize(TEAMS[counter], by > 0);
        }
        Ok(())
    }

    fn size(&self) -> Pt {
        pt(self.draft.corridor().fields().len() as i32, 1)
    }

    fn is_typed_as_line(&self) -> bool {
        true
    }

    fn cell_at(&self, at: Pt) -> Option<Pt> {
        self.corridor_view.field_at(at).map(|field| pt(field as i32, 0))
    }

    fn paint(&mut self, cell: Pt, brush: usize, is_dragged: bool) -> Result<(), Message> {
        let field = cell.x as usize;
        match TEAMS.get(brush) {
            Some(_) if is_dragged && field == self.draft.corridor().gap() => {}
            Some(&team) => self.draft.put(field, team),
            None => self.draft.move_gap(field),
        }
        Ok(())
    }

    fn input(&mut self, input: &Input, _: &mut Outbox) -> bool {
        self.scroller.input(input)
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, marks: &Marks) {
        let picture = &mut *ui.picture;
        let corridor = self.draft.corridor();
        let fitted = CorridorView::fit(area, corridor.fields().len());
        let cursor = pt(fitted.pitch * (marks.cursor.x % fitted.columns as i32), 0);
        let focus = if marks.is_painting { self.scroller.followed() } else { cursor };
        let (origin, view) =
            self.scroller.follow(area, pt(fitted.width(), 1), Rect::at(focus, fitted.pitch, 1));
        self.corridor_view = CorridorView { view, left: origin.x, ..fitted };
        picture.clipped(view, |picture| {
            self.corridor_view.draw_gym(picture);
            self.corridor_view.draw_numbers(picture);
            self.corridor_view.draw_gymnasts(picture, corridor, None);
            marks.draw(picture, |cell| self.corridor_view.body(cell.x as usize));
        });
        self.scroller.draw_bars(picture);
    }
}
