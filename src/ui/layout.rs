//! How the window is divided, and how the canvas lies on it.

use crate::gfx::{FrameBuffer, Pt, Rect, pt};

pub const MIN_WIDTH: i32 = 640;
pub const MIN_HEIGHT: i32 = 480;
/// The frame around the board.
pub const BORDER: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub tabs: Rect,
    /// Everything between the tabs and the status bar.
    pub body: Rect,
    /// Inside its frame. On the smallest canvas it holds 15 by 12 tiles at double size.
    pub board: Rect,
    pub panel: Rect,
    pub coach: Rect,
    pub status: Rect,
}

impl Layout {
    pub fn new(width: i32, height: i32) -> Layout {
        let mut body = Rect::new(0, 0, width.max(MIN_WIDTH), height.max(MIN_HEIGHT));
        let (tabs, status) = (body.cut_top(30), body.cut_bottom(38));
        let mut rest = body;
        let (coach, panel) = (rest.cut_bottom(24), rest.cut_right(156));
        Layout { tabs, body, board: rest.inset(BORDER), panel, coach, status }
    }

    pub fn canvas(&self) -> Rect {
        self.tabs.union(self.status)
    }
}

/// The canvas is magnified by a whole number, so that pixels stay crisp, and grows to fill the
/// window. A window below the minimum, which not every system prevents, shows it shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: Rect,
    pub canvas: Rect,
    zoom: i32,
}

impl Viewport {
    pub fn new(width: i32, height: i32) -> Viewport {
        let window = Rect::new(0, 0, width.max(1), height.max(1));
        let zoom = (width / MIN_WIDTH).min(height / MIN_HEIGHT).max(1);
        let side = |length: i32, least: i32| ((length + zoom - 1) / zoom).max(least);
        Viewport { window, canvas: Rect::new(0, 0, side(width, MIN_WIDTH), side(height, MIN_HEIGHT)), zoom }
    }

    /// A size to open at on a desktop with that much room.
    pub fn opening_size(room: (i32, i32)) -> (i32, i32) {
        let zoom = (room.0 * 9 / 10 / MIN_WIDTH).min(room.1 * 9 / 10 / MIN_HEIGHT).clamp(1, 3);
        (MIN_WIDTH * zoom, MIN_HEIGHT * zoom)
    }

    fn is_shrunk(&self) -> bool {
        self.window.w < MIN_WIDTH || self.window.h < MIN_HEIGHT
    }

    pub fn to_canvas(&self, at: Pt) -> Pt {
        let scaled = |at: i32, canvas: i32, window: i32| {
            (i64::from(at) * i64::from(canvas) / i64::from(window)) as i32
        };
        match self.is_shrunk() {
            true => {
                pt(scaled(at.x, self.canvas.w, self.window.w), scaled(at.y, self.canvas.h, self.window.h))
            }
            false => pt(at.x.div_euclid(self.zoom), at.y.div_euclid(self.zoom)),
        }
    }

    /// The part of the window that shows a part of the canvas.
    pub fn to_window(&self, Rect { x, y, w, h }: Rect) -> Rect {
        let zoom = self.zoom;
        if self.is_shrunk() {
            self.window
        } else {
            Rect::new(x * zoom, y * zoom, w * zoom, h * zoom).intersect(self.window)
        }
    }

    /// Gives `put` each row of a rectangle from [`Viewport::to_window`].
    pub fn magnify(&self, frame: &FrameBuffer, rect: Rect, mut put: impl FnMut(i32, &[u32])) {
        let (mut row, mut made) = (vec![0; rect.w as usize], None);
        for y in rect.y..rect.bottom() {
            let from = self.to_canvas(pt(rect.x, y));
            let source = &frame.row(from.y)[from.x as usize..];
            if self.is_shrunk() {
                row.iter_mut()
                    .zip(0..)
                    .for_each(|(pixel, x)| *pixel = source[self.to_canvas(pt(x, y)).x as usize]);
            } else if self.zoom == 1 {
                put(y, &source[..row.len()]);
                continue;
            } else if made.replace(from.y) != Some(from.y) {
                row.chunks_mut(self.zoom as usize)
                    .zip(source)
                    .for_each(|(pixels, &colour)| pixels.fill(colour));
            }
            put(y, &row);
        }
    }
}
