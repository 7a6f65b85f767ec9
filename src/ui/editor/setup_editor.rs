//! What a puzzle has to bring to the editor. Undo, the verdict, titles and files come with the page.

use crate::gfx::palette::{ORANGE, WHITE};
use crate::gfx::pt;
use crate::gfx::{Picture, Pt, Rect, Sprite};
use crate::puzzles::Level;
use crate::render::BoardGeometry;
use crate::text::{Message, Phrase};
use crate::ui::Input;
use crate::ui::kit::{Scroller, Ui};
use crate::ui::outbox::Outbox;

pub struct Brush {
    pub name: &'static Phrase,
    /// The key that paints with it.
    pub sign: char,
    /// Its picture, from the bottom up.
    pub sprites: Vec<Sprite>,
}

/// A number with a minus and a plus button.
pub struct Counter {
    pub name: &'static Phrase,
    pub value: usize,
}

/// What the panel offers for the setup as it is now.
pub struct Toolbox {
    pub brushes: Vec<Brush>,
    pub counters: Vec<Counter>,
    /// Each with its label and its tip.
    pub buttons: Vec<(Tool, &'static Phrase, &'static Phrase)>,
    /// The label of the button that begins another level.
    pub new: &'static Phrase,
    /// The file's name for a level without a title.
    pub file_stem: &'static str,
    /// How to edit.
    pub status: &'static Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// `counter` is an index into [`Toolbox::counters`].
    Count {
        counter: usize,
        by: isize,
    },
    SwitchRules,
    /// To another kind of level, with a setup of its own. The board keeps both.
    SwitchKind,
    Erase,
}

impl Tool {
    /// What the counters' `values` become, if this tool counts.
    pub fn counted(self, mut values: [usize; 2]) -> Option<[usize; 2]> {
        let Tool::Count { counter, by } = self else { return None };
        values[counter] = values[counter].saturating_add_signed(by);
        Some(values)
    }
}

/// Where the player is on the board.
pub struct Marks {
    /// The keyboard's cell.
    pub cursor: Pt,
    /// The cell under the pointer.
    pub pointed: Option<Pt>,
    /// An index into [`Toolbox::brushes`].
    pub brush: usize,
    /// The board must not scroll by itself under a stroke, which would smear it.
    pub is_painting: bool,
    /// Whether the picture may show what a player of the level has to work out.
    pub may_show_answer: bool,
}

impl Marks {
    /// Lays out so many `cells`, each `size` pixels wide, with the cursor in view.
    pub fn follow(&self, scroller: &mut Scroller, area: Rect, size: i32, cells: Pt) -> BoardGeometry {
        let focus = if self.is_painting {
            scroller.followed()
        } else {
            pt(self.cursor.x * size, self.cursor.y * size)
        };
        scroller.geometry(area, size, (cells.x, cells.y), focus)
    }

    pub fn draw(&self, picture: &mut Picture, rect_of: impl Fn(Pt) -> Rect) {
        if let Some(cell) = self.pointed {
            picture.outline(rect_of(cell), 1, WHITE);
        }
        picture.outline(rect_of(self.cursor), 2, ORANGE);
    }
}

/// Holds a setup and changes it. Cells are counted from the top left.
pub trait SetupEditor {
    /// Turns to a level's setup, which may be as unfinished as [`SetupEditor::setup`] can be. A
    /// refusal changes nothing.
    fn load(&mut self, level: &Level) -> Result<(), Message>;

    /// Turns to the setup that a new level begins with.
    fn reset(&mut self);

    /// The setup's lines, with its `rules` and `given`.
    fn setup(&self) -> Level;

    /// Whether the setup could be no other puzzle's, so that its file needs no `puzzle` line.
    fn is_unmistakable(&self) -> bool {
        false
    }

    /// Whether a proven minimum of moves is saved as the level's par.
    fn has_par(&self) -> bool {
        true
    }

    fn toolbox(&self) -> Toolbox;

    fn apply(&mut self, tool: Tool) -> Result<(), Message>;

    /// The columns and rows, both at least 1.
    fn size(&self) -> Pt;

    /// Where the keyboard's cell is at first.
    fn first_cursor(&self) -> Pt {
        Pt::default()
    }

    /// Whether the keyboard's cell moves on to the right after a brush's key, as in a line of text.
    fn is_typed_as_line(&self) -> bool {
        false
    }

    /// The cell at a place of the last drawing.
    fn cell_at(&self, at: Pt) -> Option<Pt>;

    /// `is_dragged` says that a stroke is passing over the cell, and did not begin there.
    fn paint(&mut self, cell: Pt, brush: usize, is_dragged: bool) -> Result<(), Message>;

    /// Takes input before the brushes do, and says whether it meant anything.
    fn input(&mut self, input: &Input, outbox: &mut Outbox) -> bool;

    fn draw(&mut self, ui: &mut Ui, area: Rect, marks: &Marks);
}
