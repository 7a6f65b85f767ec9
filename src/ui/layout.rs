//! How the window is divided, and how the canvas lies on it.

use crate::gfx::{FrameBuffer, Pt, Rect, Scale, pt};
use crate::store::settings::TextSize;

/// A desktop's window is at least this large, which is 1024 by 768 at double scale.
pub const MIN_WIDTH: i32 = 512;
pub const MIN_HEIGHT: i32 = 384;
/// The window's size where there is no room for larger text.
pub const USUAL_SIZE: (i32, i32) = (640, 480);
/// A screen that is smaller still shows only a part of the canvas.
const LEAST_CANVAS: (i32, i32) = (280, 240);
/// The least canvas for each of [`Scale::ALL`] at the normal text size. The second is what remains of
/// a screen 720 high, and the fourth leaves a step for large text on one 1080 high.
const NORMAL_FROM: [(i32, i32); 6] =
    [(0, 0), (900, 600), (1200, 860), (1500, 1100), (1920, 1300), (2560, 1800)];
/// The least side of a button for a mouse, and for a finger at a phone's own scale.
const MOUSE_TARGET: i32 = 26;
pub const TOUCH_TARGET: i32 = 44;

/// What the game is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub canvas: Rect,
    /// The side of a fingertip in the canvas's pixels, if that is what points.
    pub fingertip: Option<i32>,
    pub text_size: TextSize,
}

impl Display {
    pub fn of_size(width: i32, height: i32) -> Display {
        Display { canvas: Rect::new(0, 0, width, height), fingertip: None, text_size: TextSize::Normal }
    }

    /// On a phone, text is as large as the device's own, however few letters then fit.
    pub fn scale(self) -> Scale {
        let suits = |&(scale, normal_from): &(Scale, (i32, i32))| {
            let (least_width, least_height) = match self.text_size {
                TextSize::Normal => normal_from,
                TextSize::Large => (scale.apply(MIN_WIDTH), scale.apply(MIN_HEIGHT)),
            };
            self.canvas.w >= least_width && self.canvas.h >= least_height
                || self.fingertip.is_some_and(|fingertip| scale.apply(TOUCH_TARGET) <= fingertip)
        };
        Scale::ALL.into_iter().zip(NORMAL_FROM).rfind(suits).map_or(Scale::ONE, |(scale, _)| scale)
    }
}

/// Everything but the display is in pixels of the layout, which are larger by `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub display: Display,
    pub scale: Scale,
    /// The least side of what can be pressed.
    pub target: i32,
    /// Along the top, or down the left of a low screen.
    pub tabs: Rect,
    /// Everything beside the tabs and the status bar.
    pub body: Rect,
    pub status: Rect,
}

impl Layout {
    pub fn new(display: Display) -> Layout {
        let scale = display.scale();
        let mut body = scale.undo_rect(display.canvas.union(Rect::new(0, 0, LEAST_CANVAS.0, LEAST_CANVAS.1)));
        let covers_finger =
            |side: &i32| display.fingertip.is_none_or(|fingertip| scale.apply(*side) >= fingertip);
        let target = (MOUSE_TARGET..2 * TOUCH_TARGET).find(covers_finger).unwrap_or(2 * TOUCH_TARGET);
        let is_low = body.w > body.h && body.h < (9 * target).max(MIN_HEIGHT) + target - MOUSE_TARGET;
        let tabs = if is_low { body.cut_left(target + 4) } else { body.cut_top(target.max(30)) };
        let status = body.cut_bottom(if body.w >= MIN_WIDTH { 36 } else { 52 });
        Layout { display, scale, target, tabs, body, status }
    }

    pub fn is_touched(&self) -> bool {
        self.display.fingertip.is_some()
    }

    /// Whether a board has more room above its panel than beside it.
    pub fn is_upright(&self) -> bool {
        self.body.h > self.body.w
    }

    /// Whether a panel has to put several buttons on a line.
    pub fn is_cramped(&self) -> bool {
        self.is_upright() || self.body.h < 12 * self.target
    }
}

/// The canvas has the window's own pixels, except that a very large window magnifies it by a whole
/// number, to save time and memory.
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
        let side = |length: i32| (length + zoom - 1) / zoom;
        Viewport { window, canvas: Rect::new(0, 0, side(window.w), side(window.h)), zoom }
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
            _ if Display::of_size(width, height).scale() > Scale::ONE => (width, height),
            _ => (
                (room.0 - BORDERS).clamp(MIN_WIDTH, USUAL_SIZE.0),
                (room.1 - BAR).clamp(MIN_HEIGHT, USUAL_SIZE.1),
            ),
        }
    }

    /// A length of the window, in the canvas's pixels.
    pub fn length_in_canvas(&self, length: i32) -> i32 {
        (length + self.zoom - 1) / self.zoom
    }

    pub fn to_canvas(&self, at: Pt) -> Pt {
        pt(at.x.div_euclid(self.zoom), at.y.div_euclid(self.zoom))
    }

    /// The part of the window that shows a part of the canvas.
    pub fn to_window(&self, Rect { x, y, w, h }: Rect) -> Rect {
        let zoom = self.zoom;
        Rect::new(x * zoom, y * zoom, w * zoom, h * zoom).intersect(self.window)
    }

    /// Gives `put` each row of a rectangle from [`Viewport::to_window`].
    pub fn magnify(&self, frame: &FrameBuffer, rect: Rect, mut put: impl FnMut(i32, &[u32])) {
        let mut row = vec![0; rect.w as usize];
        let mut made = None;
        for y in rect.y..rect.bottom() {
            let from = self.to_canvas(pt(rect.x, y));
            let source = &frame.row(from.y)[from.x as usize..];
            if self.zoom == 1 {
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
