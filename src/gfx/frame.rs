//! The software renderer: a display list into pixels.

use super::bitmap::CLEAR;
use super::picture::{Op, Shape};
use super::{Colour, Font, Picture, Pt, Rect, Scale, Sprite, TILE, Trace};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrameBuffer {
    width: i32,
    height: i32,
    /// `0xRRGGBB`, row by row from the top.
    pixels: Vec<u32>,
}

impl FrameBuffer {
    pub fn new(width: i32, height: i32) -> FrameBuffer {
        FrameBuffer { width, height, pixels: vec![0; width as usize * height as usize] }
    }

    pub fn of(picture: &Picture) -> FrameBuffer {
        let mut frame = FrameBuffer::new(picture.area().w, picture.area().h);
        frame.draw(picture, picture.area());
        frame
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn row(&self, y: i32) -> &[u32] {
        &self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    /// Draws the part of the picture that is inside `region`.
    pub fn draw(&mut self, picture: &Picture, region: Rect) {
        Pixels { area: self.area(), pitch: self.width as usize, rows: &mut self.pixels }
            .draw(picture, region);
    }
}

/// Pixels that someone else owns, such as a window.
pub struct Pixels<'a> {
    /// `0xRRGGBB`, row by row from the top.
    pub rows: &'a mut [u32],
    /// How many pixels after one row's start the next row starts.
    pub pitch: usize,
    pub area: Rect,
}

impl Pixels<'_> {
    /// Draws the part of the picture that is inside `region`.
    pub fn draw(&mut self, picture: &Picture, region: Rect) {
        let region = region.intersect(self.area);
        let covers = |op: &Op| matches!(op.shape, Shape::Fill(_)) && op.bounds.intersect(region) == region;
        let first_seen = picture.ops.iter().rposition(covers).unwrap_or(0);
        let mut scratch = Vec::new();
        for op in &picture.ops[first_seen..] {
            let clip = op.bounds.intersect(region);
            if !clip.is_empty() {
                Brush { rows: self.rows, pitch: self.pitch, clip, colour: op.colour, scratch: &mut scratch }
                    .paint(&op.shape, op.scale);
            }
        }
    }
}

/// Paints inside `clip`. What a pixel gets never depends on the clip, so that a partial redraw
/// equals a full one.
struct Brush<'a> {
    rows: &'a mut [u32],
    pitch: usize,
    clip: Rect,
    colour: Colour,
    /// Room for a zoomed row of a sprite.
    scratch: &'a mut Vec<u32>,
}

impl Brush<'_> {
    fn paint(&mut self, shape: &Shape, scale: Scale) {
        let clip = self.clip;
        let colour = self.colour.0;
        let rows = clip.y..clip.bottom();
        match shape {
            Shape::Fill(_) => self.fill(),
            Shape::Shade(_) => {
                rows.for_each(|y| self.row(y).iter_mut().for_each(|p| *p = (*p >> 1) & 0x7f7f7f))
            }
            Shape::Sprite(at, sprite) if scale == Scale::ONE => self.sprite(*at, sprite),
            Shape::Sprite(at, sprite) => self.sprite_and_a_half(*at, sprite, scale.apply(sprite.zoom)),
            Shape::Text(at, font, text) => self.text(*at, *font, scale, text),
            Shape::Polygon(corners) => self.polygon(corners.iter().map(|c| (c.x as f32, c.y as f32))),
            Shape::Line { from, to, width } => self.line(*from, *to, *width),
            Shape::Disc { centre, radius } => rows.for_each(|y| {
                let reach = (radius * radius + radius - (y - centre.y).pow(2)).max(0).isqrt();
                self.span(y, centre.x - reach, centre.x + reach + 1);
            }),
            Shape::Trace { trace, steps } if scale != Scale::ONE => self.scaled_trace(trace, *steps, scale),
            Shape::Trace { trace, steps } => rows.for_each(|y| {
                for (pixel, first) in self.row(y).iter_mut().zip(trace.row(clip.x, y)) {
                    *pixel = if first < steps { colour } else { *pixel };
                }
            }),
        }
    }

    /// The clipped part of a row.
    fn row(&mut self, y: i32) -> &mut [u32] {
        let start = y as usize * self.pitch + self.clip.x as usize;
        &mut self.rows[start..][..self.clip.w as usize]
    }

    /// Copies the first row to the others, which is fast even in a build that is optimised for size.
    fn fill(&mut self) {
        let clip = self.clip;
        let colour = self.colour.0;
        self.row(clip.y).fill(colour);
        let first = clip.y as usize * self.pitch + clip.x as usize;
        for row in 1..clip.h as usize {
            self.rows.copy_within(first..first + clip.w as usize, first + row * self.pitch);
        }
    }

    fn span(&mut self, y: i32, left: i32, right: i32) {
        let left = (left - self.clip.x).max(0);
        let right = (right - self.clip.x).min(self.clip.w);
        if left < right && (self.clip.y..self.clip.bottom()).contains(&y) {
            let colour = self.colour.0;
            self.row(y)[left as usize..right as usize].fill(colour);
        }
    }

    fn sprite(&mut self, at: Pt, sprite: &Sprite) {
        let clip = self.clip;
        let zoom = sprite.zoom;
        let hidden = (clip.x - at.x) as usize;
        let mut zoomed = std::mem::take(self.scratch);
        if zoom > 1 {
            zoomed.resize((TILE * zoom) as usize, CLEAR);
        }
        for source_y in (clip.y - at.y) / zoom..=(clip.bottom() - 1 - at.y) / zoom {
            let source = sprite.row(source_y);
            if zoom > 1 {
                zoomed
                    .chunks_exact_mut(zoom as usize)
                    .zip(source)
                    .for_each(|(pixels, colour)| pixels.fill(colour));
            }
            let new = if zoom > 1 { &zoomed[hidden..] } else { &source[hidden..] };
            let top = at.y + source_y * zoom;
            let is_opaque = source.iter().fold(true, |is_opaque, &pixel| is_opaque & (pixel != CLEAR));
            for y in top.max(clip.y)..(top + zoom).min(clip.bottom()) {
                let row = self.row(y);
                if is_opaque {
                    row.copy_from_slice(&new[..row.len()]);
                } else {
                    row.iter_mut()
                        .zip(new)
                        .for_each(|(pixel, &new)| *pixel = if new == CLEAR { *pixel } else { new });
                }
            }
        }
        *self.scratch = zoomed;
    }

    /// Draws at `zoom` and a half: one more pixel goes between the two of each pair, in the darker
    /// one's colour. So every outline is unbroken and equally thick, and tiles still meet.
    fn sprite_and_a_half(&mut self, at: Pt, sprite: &Sprite, zoom: i32) {
        let lightness = |pixel: u32| Colour(pixel).rgb().map(u32::from).iter().sum::<u32>() + (pixel >> 24);
        let darker = |a: u32, b: u32| if lightness(b) < lightness(a) { b } else { a };
        let clip = self.clip;
        let pitch = 2 * zoom + 1;
        let solid = sprite.clone().ghostly(false);
        let bands = [(0, zoom), (zoom, 1), (zoom + 1, zoom)];
        let mut zoomed = std::mem::take(self.scratch);
        for pair in (clip.y - at.y) / pitch..=(clip.bottom() - 1 - at.y) / pitch {
            let upper = solid.row(2 * pair);
            let lower = solid.row(2 * pair + 1);
            let between = std::array::from_fn(|x| darker(upper[x], lower[x]));
            for (source, (offset, height)) in [upper, between, lower].iter().zip(bands) {
                zoomed.clear();
                for two in source.chunks_exact(2) {
                    for (colour, (_, width)) in
                        [two[0], darker(two[0], two[1]), two[1]].into_iter().zip(bands)
                    {
                        zoomed.extend(std::iter::repeat_n(colour, width as usize));
                    }
                }
                let top = at.y + pair * pitch + offset;
                let hidden = clip.x - at.x;
                for y in top.max(clip.y)..(top + height).min(clip.bottom()) {
                    for ((pixel, &new), x) in
                        self.row(y).iter_mut().zip(&zoomed[hidden as usize..]).zip(hidden..)
                    {
                        let is_left_out = new == CLEAR || sprite.ghostly && (x + y - at.y) % 2 != 0;
                        *pixel = if is_left_out { *pixel } else { new };
                    }
                }
            }
        }
        *self.scratch = zoomed;
    }

    fn scaled_trace(&mut self, trace: &Trace, steps: u32, scale: Scale) {
        let clip = self.clip;
        let shown = scale.undo_rect(self.clip);
        for y in clip.y..clip.bottom() {
            let mut x = shown.x;
            for run in
                trace.row(x, scale.undo(y))[..shown.w as usize].chunk_by(|a, b| (*a < steps) == (*b < steps))
            {
                let left = x;
                x += run.len() as i32;
                if run[0] < steps {
                    self.span(y, scale.apply(left), scale.apply(x));
                }
            }
        }
    }

    fn text(&mut self, at: Pt, font: Font, scale: Scale, text: &str) {
        let clip = self.clip;
        let glyphs = font.scaled(scale);
        let zoom = glyphs.zoom;
        let placed = text.chars().zip((at.x..clip.right()).step_by(scale.apply(font.width()) as usize));
        for (c, left) in placed.filter(|(_, left)| left + 16 * zoom > clip.x) {
            for (mut bits, top) in
                glyphs.rows(c).zip((at.y + glyphs.top..clip.bottom()).step_by(zoom as usize))
            {
                let mut x = left;
                while bits != 0 {
                    let blank = bits.leading_zeros();
                    let inked = (bits << blank).leading_ones();
                    let start = x + blank as i32 * zoom;
                    let end = x + (blank + inked) as i32 * zoom;
                    (top..top + zoom).for_each(|y| self.span(y, start, end));
                    x = end;
                    bits = bits.checked_shl(blank + inked).unwrap_or(0);
                }
            }
        }
    }

    /// Fills the pixels whose centres are inside a convex polygon.
    fn polygon(&mut self, corners: impl Iterator<Item = (f32, f32)> + Clone) {
        const BAND: i32 = 64;
        for top in (self.clip.y..self.clip.bottom()).step_by(BAND as usize) {
            let rows = BAND.min(self.clip.bottom() - top);
            let mut spans = [(i32::MAX, i32::MIN); BAND as usize];
            for (a, b) in corners.clone().zip(corners.clone().cycle().skip(1)) {
                let ((x0, y0), (x1, y1)) = if a.1 < b.1 { (a, b) } else { (b, a) };
                let slope = (x1 - x0) / (y1 - y0);
                for y in nearest(y0).max(top)..nearest(y1).min(top + rows) {
                    let x = nearest(x0 + (y as f32 + 0.5 - y0) * slope);
                    let (left, right) = &mut spans[(y - top) as usize];
                    *left = x.min(*left);
                    *right = x.max(*right);
                }
            }
            for (y, &(left, right)) in (top..top + rows).zip(&spans).filter(|(_, (left, right))| left < right)
            {
                self.span(y, left, right);
            }
        }
    }

    fn line(&mut self, from: Pt, to: Pt, width: i32) {
        let dx = (to.x - from.x) as f32;
        let dy = (to.y - from.y) as f32;
        // `hypot` would need a newer glibc.
        let half = width as f32 / 2.0 / (dx * dx + dy * dy).sqrt();
        let side = |end: Pt, sign: f32| {
            (end.x as f32 + 0.5 - sign * dy * half, end.y as f32 + 0.5 + sign * dx * half)
        };
        self.polygon([side(from, 1.0), side(to, 1.0), side(to, -1.0), side(from, -1.0)].into_iter());
    }
}

/// Rounds without a library call, which `round` is on processors older than SSE 4.1.
fn nearest(value: f32) -> i32 {
    const BIAS: f64 = 1048576.0;
    (f64::from(value) + BIAS + 0.5) as i32 - BIAS as i32
}
