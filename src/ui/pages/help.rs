//! A puzzle's rules and keys on one page.

use crate::gfx::Font;
use crate::gfx::palette::*;
use crate::puzzles::PuzzleKind;
use crate::store::Profile;
use crate::text::{Message, Phrase, ui as text};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Ui, draw_well};
use crate::ui::{Input, Key};

pub struct Help {
    kind: PuzzleKind,
    paragraphs: [&'static Phrase; 2],
}

impl Help {
    pub fn new(kind: PuzzleKind, paragraphs: [&'static Phrase; 2]) -> Help {
        Help { kind, paragraphs }
    }
}

impl Page for Help {
    type Action = ();

    fn draw(&mut self, ui: &mut Ui<()>, _: &Profile) {
        let title = Message::labelled(text::HELP, self.kind.name());
        let mut inside = ui.dialog((612, 360), title, ());
        for (paragraph, colour) in self.paragraphs.into_iter().zip([PAPER, YELLOW]) {
            for part in paragraph.get(ui.lang).lines() {
                let height = ui.picture.paragraph(inside, part, Font::Normal, colour);
                inside.cut_top(height + 8);
            }
        }
        let shortcuts: Vec<&str> = text::SHARED_KEYS.get(ui.lang).lines().collect();
        let rows = shortcuts.len().div_ceil(3);
        let well = inside.cut_bottom(rows as i32 * (Font::Small.height() + 1) + 8);
        draw_well(ui.picture, well, NIGHT);
        for (index, shortcut) in shortcuts.into_iter().enumerate() {
            let mut cell = well.pad(6, 4).cell(3, rows, index % rows * 3 + index / rows);
            let (key, meaning) = shortcut.split_once(' ').unwrap_or_default();
            ui.picture.label(cell.cut_left(54), key, Font::Small, YELLOW);
            ui.picture.label(cell, meaning, Font::Small, PAPER);
        }
    }

    fn act(&mut self, (): (), cx: &mut PageContext) {
        cx.close();
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let closes =
            input.confirms() || *input == Input::press(Key::Function(5)) || matches!(input, Input::Click(_));
        if closes {
            cx.close();
        }
        closes
    }

    fn status(&self) -> Message {
        text::HELP_STATUS.into()
    }
}
