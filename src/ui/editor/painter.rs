//! Painting a board's cells, with the mouse or with the keys.

use super::SetupEditor;
use crate::gfx::{Pt, pt};
use crate::ui::outbox::Outbox;
use crate::ui::{Input, Key, KeyPress};

#[derive(Default)]
pub struct Painter {
    pub brush: usize,
    pub cursor: Pt,
    /// Whether the button is down on the board. The stroke has then reached the cursor.
    pub is_painting: bool,
}

impl Painter {
    /// The board may have shrunk, or have become one with fewer brushes.
    pub fn keep_within(&mut self, board: &dyn SetupEditor) {
        let size = board.size();
        self.cursor = pt(self.cursor.x.clamp(0, size.x - 1), self.cursor.y.clamp(0, size.y - 1));
        self.brush = self.brush.min(board.toolbox().brushes.len().saturating_sub(1));
    }

    fn paint_at_cursor(&mut self, board: &mut dyn SetupEditor, outbox: &mut Outbox) {
        self.keep_within(board);
        if let Err(cause) = board.paint(self.cursor, self.brush, false) {
            outbox.refuse(cause);
        }
    }

    /// Paints every cell on the way, since a fast mouse skips some. It passes over what refuses it.
    fn drag_to(&mut self, to: Pt, board: &mut dyn SetupEditor) {
        let from = std::mem::replace(&mut self.cursor, to);
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
        for step in 1..=steps {
            let _ = board.paint(from.towards(to, step as f32 / steps as f32), self.brush, true);
        }
    }

    /// Says whether the input meant anything.
    pub fn input(&mut self, input: &Input, board: &mut dyn SetupEditor, outbox: &mut Outbox) -> bool {
        let brushes = board.toolbox().brushes;
        match *input {
            _ if brushes.is_empty() => return false,
            Input::Click(at) | Input::Swipe { from: at, .. } => {
                let cell = board.cell_at(at);
                self.cursor = cell.unwrap_or(self.cursor);
                self.is_painting = cell.is_some();
                if self.is_painting {
                    self.paint_at_cursor(board, outbox);
                }
            }
            Input::Drag(at) if self.is_painting => {
                // The place is that of the last drawing, and an undo may have shrunk the board since.
                let size = board.size();
                if let Some(cell) = board.cell_at(at).filter(|cell| cell.x < size.x && cell.y < size.y) {
                    self.drag_to(cell, board);
                }
            }
            Input::Release => self.is_painting = false,
            _ if input.confirms() => self.paint_at_cursor(board, outbox),
            Input::Text(c) => {
                let Some(brush) = brushes.iter().position(|brush| brush.sign.eq_ignore_ascii_case(&c)) else {
                    return false;
                };
                self.brush = brush;
                self.paint_at_cursor(board, outbox);
                self.cursor.x += i32::from(board.is_typed_as_line());
            }
            Input::Key(KeyPress { key: Key::Arrow(direction), shift, .. }) => {
                let (dx, dy) = direction.offset();
                self.cursor = self.cursor + pt(dx, dy);
                if shift {
                    self.paint_at_cursor(board, outbox);
                }
            }
            _ => return false,
        }
        true
    }
}
