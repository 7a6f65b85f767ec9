//! How the window is divided, and how the canvas lies on it.

use crate::gfx::{FrameBuffer, Pt, Rect, Scale, pt};
use crate::store::settings::TextSize;

/// Every screen fits a layout of this size, which is 1024 by 768 at double scale.
pub const MIN_WIDTH: i32 = 512;
pub const MIN_HEIGHT: i32 = 384;
/// The window's size where there is no room for larger text.
pub const USUAL_SIZE: (i32, i32) = (640, 480);
/// The least canvas for each of [`Scale::ALL`] at the normal text size. The second is what remains of
/// a screen 720 high, and the fourth leaves a step for large text on one 1080 high.
const NORMAL_FROM: [(i32, i32); 6] =
    [(0, 0), (900, 600), (1200, 860), (1500, 1100), (1920, 1300), (2560, 1800)];
/// The frame around the board.
pub const BORDER: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The canvas in the window's pixels. Everything else here is smaller by `scale`.
    pub pixels: Rect,
    pub scale: Scale,
    pub tabs: Rect,
    /// Everything between the tabs and the status bar.
    pub body: Rect,
    /// Inside its frame. At the usual size it holds 15 by 12 tiles at double size.
    pub board: Rect,
    pub panel: Rect,
    pub coach: Rect,
    pub status: Rect,
}

impl Layout {
    pub fn new(width: i32, height: i32, text_size: TextSize) -> Layout {
        let pixels = Rect::new(0, 0, width.max(MIN_WIDTH), height.max(MIN_HEIGHT));
        let fits = |&(scale, normal_from): &(Scale, (i32, i32))| {
            let (least_width, least_height) = match text_size {
                TextSize::Normal => normal_from,
                TextSize::Large => (scale.apply(MIN_WIDTH), scale.apply(MIN_HEIGHT)),
            };
            width >= least_width && height >= least_height
        };
        let scale =
            Scale::ALL.into_iter().zip(NORMAL_FROM).rfind(fits).map_or(Scale::ONE, |(scale, _)| scale);
        let mut body = scale.undo_rect(pixels);
        let (tabs, status) = (body.cut_top(30), body.cut_bottom(38));
        let mut rest = body;
        let (coach, panel) = (rest.cut_bottom(24), rest.cut_right(156));
        Layout { pixels, scale, tabs, body, board: rest.inset(BORDER), panel, coach, status }
    }

    /// The same window with text of that size.
    pub fn with_text_size(&self, text_size: TextSize) -> Layout {
        Layout::new(self.pixels.w, self.pixels.h, text_size)
    }
}

/// The canvas has the window's own pixels, except that a very large window magnifies it by a whole
/// number, to save time and memory. A window below the minimum, which not every system prevents,
/// shows it shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: Rect,
    pub canvas: Rect,
    zoom: i32,
}

impl Viewport {
    pub fn new(width: i32, height: i32) -> Viewport {
        let window = Rect::new(0, 0, width.max(1), height.max(1));
        let zoom = (width / (2 * USUAL_SIZE.0)).min(height / (2 * USUAL_SIZE.1)).max(1);
        let side = |length: i32, least: i32| ((length + zoom - 1) / zoom).max(least);
        Viewport { window, canvas: Rect::new(0, 0, side(width, MIN_WIDTH), side(height, MIN_HEIGHT)), zoom }
    }

    /// A size to open at on a desktop with that much room.
    pub fn opening_size(room: (i32, i32)) -> (i32, i32) {
        const BORDERS: i32 = 16;
        const BAR: i32 = 40;
        // Not every desktop tells of its task bar, so a large window allows for one beside its title bar.
        let height = room.1 - 2 * BAR;
        let width = (room.0 - BORDERS).min(height * 3 / 2);
        match room {
            (..=0, _) | (_, ..=0) => USUAL_SIZE,
            _ if Layout::new(width, height, TextSize::Normal).scale > Scale::ONE => (width, height),
            _ => (
                (room.0 - BORDERS).clamp(MIN_WIDTH, USUAL_SIZE.0),
                (room.1 - BAR).clamp(MIN_HEIGHT, USUAL_SIZE.1),
            ),
        }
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
