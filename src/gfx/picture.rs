//! The display list: one description of a picture for the window, thumbnails and files.

use super::bitmap::CLEAR;
use super::geometry::straight_stroke;
use super::palette::WHITE;
use super::{Bitmap, Colour, Font, Pt, Rect, TILE, Trace, font, pt};
use std::sync::Arc;

#[derive(Clone, Debug, Hash)]
pub struct Sprite {
    pub(super) image: Arc<Bitmap>,
    pub(super) source: Rect,
    pub(super) zoom: i32,
    mirrored: bool,
    quarter_turns: u8,
    tint: Colour,
    ghostly: bool,
}

impl Sprite {
    /// FrameBuffer number `index` of a strip.
    pub fn frame(image: &Arc<Bitmap>, index: i32) -> Sprite {
        let source = Rect::new(index * TILE, 0, TILE, image.height);
        Sprite {
            image: image.clone(),
            source,
            zoom: 1,
            mirrored: false,
            quarter_turns: 0,
            tint: WHITE,
            ghostly: false,
        }
    }

    pub fn zoom(self, zoom: i32) -> Sprite {
        Sprite { zoom: zoom.max(1), ..self }
    }

    pub fn mirrored(self, mirrored: bool) -> Sprite {
        Sprite { mirrored, ..self }
    }

    /// The square at the foot of the frame, turned clockwise.
    pub fn turned(self, quarter_turns: u8) -> Sprite {
        let source = Rect { y: self.source.h - TILE, h: TILE, ..self.source };
        Sprite { source, quarter_turns: quarter_turns % 4, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Sprite {
        Sprite { tint, ..self }
    }

    /// With every other pixel left out.
    pub fn ghostly(self, ghostly: bool) -> Sprite {
        Sprite { ghostly, ..self }
    }

    /// Row `y` as it is shown, before zooming.
    pub(super) fn row(&self, y: i32) -> [u32; TILE as usize] {
        let is_plain = !self.mirrored && !self.ghostly && self.quarter_turns == 0 && self.tint == WHITE;
        let copied = is_plain.then(|| self.image.strip(self.source.x, self.source.y + y)).flatten();
        copied.unwrap_or_else(|| {
            std::array::from_fn(|x| self.pixel(x as i32, y).map_or(CLEAR, |colour| colour.0))
        })
    }

    /// The colour at (x, y) as it is shown, before zooming.
    pub(super) fn pixel(&self, x: i32, y: i32) -> Option<Colour> {
        let last = TILE - 1;
        let x = if self.mirrored { last - x } else { x };
        let (u, v) =
            [(x, y), (y, last - x), (last - x, last - y), (last - y, x)][usize::from(self.quarter_turns)];
        let colour = self.image.pixel(self.source.x + u, self.source.y + v)?;
        let colour = if self.tint == WHITE { colour } else { colour.tinted(self.tint) };
        (!self.ghostly || (x + y) % 2 == 0).then_some(colour)
    }
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Shape {
    Fill(Rect),
    /// Halves the brightness of what is under it.
    Shade(Rect),
    Sprite(Pt, Sprite),
    Text(Pt, Font, String),
    /// Convex.
    Polygon(Vec<Pt>),
    Line {
        from: Pt,
        to: Pt,
        width: i32,
    },
    Disc {
        centre: Pt,
        radius: i32,
    },
    Trace {
        trace: Arc<Trace>,
        steps: u32,
    },
}

impl Shape {
    fn extent(&self) -> Rect {
        match self {
            Shape::Fill(rect) | Shape::Shade(rect) => *rect,
            Shape::Sprite(at, sprite) => {
                Rect::at(*at, sprite.source.w * sprite.zoom, sprite.source.h * sprite.zoom)
            }
            Shape::Text(at, font, text) => Rect::at(*at, font.measure(text), font.height() + 1),
            Shape::Polygon(corners) => {
                corners.iter().map(|&corner| Rect::at(corner, 1, 1)).reduce(Rect::union).unwrap_or_default()
            }
            Shape::Line { from, to, width } => Rect::spanning(*from, *to).inset(-width),
            Shape::Disc { centre, radius } => Rect::at(*centre, 1, 1).inset(-radius),
            Shape::Trace { trace, .. } => trace.area,
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Op {
    pub shape: Shape,
    pub colour: Colour,
    /// Nothing outside this is touched.
    pub bounds: Rect,
}

#[derive(Clone, Debug)]
pub struct Picture {
    area: Rect,
    clip: Rect,
    pub(super) ops: Vec<Op>,
    shortened: Vec<String>,
}

impl Picture {
    pub fn new(width: i32, height: i32, background: Colour) -> Picture {
        let area = Rect::new(0, 0, width, height);
        let mut picture = Picture { area, clip: area, ops: Vec::new(), shortened: Vec::new() };
        picture.fill(area, background);
        picture
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The part that drawing can reach just now.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    pub fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Picture) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        let result = draw(self);
        self.clip = outer;
        result
    }

    fn push(&mut self, shape: Shape, colour: Colour) {
        let bounds = shape.extent().intersect(self.clip);
        if !bounds.is_empty() {
            self.ops.push(Op { shape, colour, bounds });
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.push(Shape::Fill(rect), colour);
    }

    pub fn shade(&mut self, rect: Rect) {
        self.push(Shape::Shade(rect), WHITE);
    }

    /// A border just inside `rect`: `light` at the top and left, `dark` at the bottom and right.
    pub fn bevel(&mut self, mut rect: Rect, width: i32, light: Colour, dark: Colour) {
        self.fill(rect.cut_bottom(width), dark);
        self.fill(rect.cut_right(width), dark);
        self.fill(rect.cut_top(width), light);
        self.fill(rect.cut_left(width), light);
    }

    pub fn outline(&mut self, rect: Rect, width: i32, colour: Colour) {
        self.bevel(rect, width, colour, colour);
    }

    pub fn sprite(&mut self, at: Pt, sprite: impl Into<Sprite>) {
        self.push(Shape::Sprite(at, sprite.into()), WHITE);
    }

    pub fn sprite_centred(&mut self, centre: Pt, sprite: impl Into<Sprite>, zoom: i32) {
        let sprite = sprite.into().zoom(zoom);
        self.sprite(
            centre - pt(sprite.source.w * sprite.zoom / 2, sprite.source.h * sprite.zoom / 2),
            sprite,
        );
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Pt>, colour: Colour) {
        self.push(Shape::Polygon(corners.into_iter().collect()), colour);
    }

    pub fn line(&mut self, from: Pt, to: Pt, width: i32, colour: Colour) {
        match from.x == to.x || from.y == to.y {
            true => self.fill(straight_stroke(from, to, width), colour),
            false => self.push(Shape::Line { from, to, width }, colour),
        }
    }

    pub fn disc(&mut self, centre: Pt, radius: i32, colour: Colour) {
        self.push(Shape::Disc { centre, radius }, colour);
    }

    /// A triangle around `centre` that points the way from `from` to `to`.
    pub fn arrowhead(&mut self, centre: Pt, (from, to): (Pt, Pt), size: i32, colour: Colour) {
        let heading = ((to.x - from.x) as f32).atan2((from.y - to.y) as f32).to_degrees();
        self.polygon([0.0, 130.0, 230.0].map(|turn| centre.polar(size as f32, heading + turn)), colour);
    }

    pub fn trace(&mut self, trace: &Arc<Trace>, steps: usize, colour: Colour) {
        self.push(Shape::Trace { trace: trace.clone(), steps: steps as u32 }, colour);
    }

    pub fn text(&mut self, at: Pt, text: impl Into<String>, font: Font, colour: Colour) {
        self.push(Shape::Text(at, font, text.into()), colour);
    }

    pub fn text_centred(&mut self, centre: Pt, text: &str, font: Font, colour: Colour) {
        self.text(centre - pt(font.measure(text) / 2, font.height() / 2), text, font, colour);
    }

    fn fit(&mut self, text: &str, columns: usize) -> String {
        let fitted = font::shorten(text, columns);
        if fitted != text {
            self.shortened.push(font::shorten(text, 200));
        }
        fitted
    }

    /// One line at the left of `area`, cut short if it must be.
    pub fn label(&mut self, area: Rect, text: &str, font: Font, colour: Colour) {
        let fitted = self.fit(text, font.columns(area.w));
        self.text(pt(area.x, area.centre().y - font.height() / 2), fitted, font, colour);
    }

    pub fn label_centred(&mut self, area: Rect, text: &str, font: Font, colour: Colour) {
        let fitted = self.fit(text, font.columns(area.w));
        self.text_centred(area.centre(), &fitted, font, colour);
    }

    /// Wraps text into `area`, in the small font if `font` does not fit. Returns the height used.
    pub fn paragraph(&mut self, area: Rect, text: &str, font: Font, colour: Colour) -> i32 {
        let (columns, rows) = (font.columns(area.w), (area.h / font.height()).max(1) as usize);
        let lines: Vec<&str> = font::wrap(text, columns).take(rows + 1).collect();
        if lines.len() > rows && font != Font::Small {
            return self.paragraph(area, text, Font::Small, colour);
        }
        for (row, &line) in lines.iter().take(rows).enumerate() {
            let is_cut = row + 1 == rows && lines.len() > rows;
            let line =
                if is_cut { self.fit(&format!("{line} {}", lines[rows]), columns) } else { line.to_owned() };
            self.text(area.corner() + pt(0, row as i32 * font.height()), line, font, colour);
        }
        lines.len().min(rows) as i32 * font.height()
    }

    /// Every line of text, with its place, in the order of drawing.
    pub fn texts(&self) -> impl Iterator<Item = (Rect, &str)> {
        self.ops.iter().filter_map(|op| match &op.shape {
            Shape::Text(_, _, text) => Some((op.bounds, text.as_str())),
            _ => None,
        })
    }

    /// The texts that did not fit their space.
    pub fn shortened(&self) -> &[String] {
        &self.shortened
    }
}
