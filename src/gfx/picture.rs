//! The display list: one description of a picture for the window, thumbnails and files.
//!
//! Screens lay out in pixels of their own and name the dark theme's colours. A picture maps both as
//! each shape is added, so the list itself is in the window's pixels and colours.

use super::bitmap::CLEAR;
use super::geometry::straight_stroke;
use super::palette::WHITE;
use super::{Bitmap, Colour, Font, Pt, Rect, Scale, TILE, Theme, Trace, font, pt, theme};
use crate::text::fit;
use std::sync::Arc;

#[derive(Clone, Debug, Hash)]
pub struct Sprite {
    pub(super) image: Arc<Bitmap>,
    pub(super) source: Rect,
    pub(super) zoom: i32,
    mirrored: bool,
    quarter_turns: u8,
    tint: Colour,
    pub(super) ghostly: bool,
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

    /// Before it is zoomed.
    pub fn height(&self) -> i32 {
        self.source.h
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
    fn extent(&self, scale: Scale) -> Rect {
        match self {
            Shape::Fill(rect) | Shape::Shade(rect) => *rect,
            Shape::Sprite(at, Sprite { source, zoom, .. }) => {
                Rect::at(*at, scale.apply(source.w * zoom), scale.apply(source.h * zoom))
            }
            Shape::Text(at, font, text) => {
                Rect::at(*at, scale.apply(font.measure(text)), scale.apply(font.height() + 1))
            }
            Shape::Polygon(corners) => {
                corners.iter().map(|&corner| Rect::at(corner, 1, 1)).reduce(Rect::union).unwrap_or_default()
            }
            Shape::Line { from, to, width } => Rect::spanning(*from, *to).inset(-width),
            Shape::Disc { centre, radius } => Rect::at(*centre, 1, 1).inset(-radius),
            Shape::Trace { trace, .. } => scale.rect(trace.area),
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Op {
    pub shape: Shape,
    pub colour: Colour,
    /// Nothing outside this is touched.
    pub bounds: Rect,
    /// What still has to be applied to a sprite's pixels, a text's glyphs or a trace.
    pub scale: Scale,
}

impl Op {
    /// What it paints at a place within its bounds, near enough to choose a colour that shows on it.
    fn colour_at(&self, place: Pt) -> Option<Colour> {
        match &self.shape {
            Shape::Fill(_) | Shape::Polygon(_) | Shape::Disc { .. } => Some(self.colour),
            Shape::Sprite(at, sprite) => {
                let within = self.scale.undo_point(place - *at);
                sprite.pixel(within.x / sprite.zoom, within.y / sprite.zoom)
            }
            _ => None,
        }
    }
}

/// A rectangle no thicker than this is a line or a detail, which keeps its colour in every theme.
const DETAIL: i32 = 3;

#[derive(Clone, Debug)]
pub struct Picture {
    area: Rect,
    clip: Rect,
    scale: Scale,
    theme: Theme,
    pub(super) ops: Vec<Op>,
    shortened: Vec<String>,
    targets: Vec<Target>,
    field: Option<Rect>,
}

/// What can be pressed or typed into, in the window's pixels.
#[derive(Clone, Debug)]
pub struct Target {
    pub name: String,
    pub whole: Rect,
    /// The part of it that is not scrolled away.
    pub shown: Rect,
}

/// What to give back to [`Picture::restore_clip`].
pub struct OuterClip(Rect);

impl Picture {
    pub fn new(width: i32, height: i32, background: Colour) -> Picture {
        Picture::styled(width, height, background, Scale::ONE, Theme::Dark)
    }

    /// The width and height are in the window's pixels.
    pub fn styled(width: i32, height: i32, background: Colour, scale: Scale, theme: Theme) -> Picture {
        let area = Rect::new(0, 0, width, height);
        let mut picture = Picture {
            area,
            clip: area,
            scale,
            theme,
            ops: Vec::new(),
            shortened: Vec::new(),
            targets: Vec::new(),
            field: None,
        };
        picture.push(Shape::Fill(area), theme.surface(background));
        picture
    }

    /// In the window's pixels.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// The part that drawing can reach just now.
    pub fn clip(&self) -> Rect {
        self.scale.undo_rect(self.clip)
    }

    pub fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Picture) -> T) -> T {
        let outer = self.narrow_clip(area);
        let result = draw(self);
        self.restore_clip(outer);
        result
    }

    pub fn narrow_clip(&mut self, area: Rect) -> OuterClip {
        let inner = self.clip.intersect(self.scale.rect(area));
        OuterClip(std::mem::replace(&mut self.clip, inner))
    }

    pub fn restore_clip(&mut self, outer: OuterClip) {
        self.clip = outer.0;
    }

    /// Lets `draw` work in the window's pixels, where tiles can have any whole zoom, and gives it
    /// `area` in them. Text does not grow there.
    pub fn in_window_pixels<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Picture, Rect) -> T) -> T {
        let outer = std::mem::replace(&mut self.scale, Scale::ONE);
        let result = draw(self, outer.rect(area));
        self.scale = outer;
        result
    }

    /// What `draw` adds keeps its colours in every theme.
    pub fn as_art<T>(&mut self, draw: impl FnOnce(&mut Picture) -> T) -> T {
        let outer = std::mem::replace(&mut self.theme, Theme::Dark);
        let result = draw(self);
        self.theme = outer;
        result
    }

    fn push(&mut self, shape: Shape, colour: Colour) {
        self.push_scaled(shape, colour, Scale::ONE);
    }

    fn push_scaled(&mut self, shape: Shape, colour: Colour, scale: Scale) {
        let bounds = shape.extent(scale).intersect(self.clip);
        if !bounds.is_empty() {
            self.ops.push(Op { shape, colour, bounds, scale });
        }
    }

    /// In the light theme, what has been drawn so far at a place of the window.
    fn light_theme_ground(&self, place: Pt) -> Option<Colour> {
        let ops = if self.theme == Theme::Light { &self.ops[..] } else { &[] };
        ops.iter().rev().filter(|op| op.bounds.contains(place)).find_map(|op| op.colour_at(place))
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let placed = self.scale.rect(rect);
        let side =
            |length: i32, placed: i32| if length <= DETAIL { self.scale.stroke(length) } else { placed };
        let colour = if rect.w.min(rect.h) > DETAIL { self.theme.surface(colour) } else { colour };
        self.push(
            Shape::Fill(Rect { w: side(rect.w, placed.w), h: side(rect.h, placed.h), ..placed }),
            colour,
        );
    }

    /// Dims all that has been drawn so far, which then counts as out of sight.
    pub fn shade(&mut self, rect: Rect) {
        self.push(Shape::Shade(self.scale.rect(rect)), WHITE);
        self.shortened.clear();
        self.targets.clear();
        self.field = None;
    }

    /// A border just inside `rect`: `light` at the top and left, `dark` at the bottom and right.
    pub fn bevel(&mut self, rect: Rect, width: i32, light: Colour, dark: Colour) {
        let mut rect = self.scale.rect(rect);
        let width = self.scale.stroke(width);
        self.push(Shape::Fill(rect.cut_bottom(width)), dark);
        self.push(Shape::Fill(rect.cut_right(width)), dark);
        self.push(Shape::Fill(rect.cut_top(width)), light);
        self.push(Shape::Fill(rect.cut_left(width)), light);
    }

    pub fn outline(&mut self, rect: Rect, width: i32, colour: Colour) {
        let is_on_light =
            || self.light_theme_ground(self.scale.point(rect.corner())).is_some_and(theme::is_light);
        let colour = match theme::dark_counterpart(colour) {
            Some(dark) if is_on_light() => dark,
            _ => colour,
        };
        self.bevel(rect, width, colour, colour);
    }

    /// Fills exactly its place at every scale, so that tiles meet.
    pub fn sprite(&mut self, at: Pt, sprite: impl Into<Sprite>) {
        let at = self.scale.corner(at);
        let sprite = sprite.into();
        match (self.scale.apply(sprite.zoom), self.scale.stroke(sprite.zoom)) {
            (zoom, rounded_up) if zoom == rounded_up => {
                self.push(Shape::Sprite(at, sprite.zoom(zoom)), WHITE)
            }
            _ => self.push_scaled(Shape::Sprite(at, sprite), WHITE, self.scale),
        }
    }

    /// From double size up, the zoom in the window is rounded down to a whole number. A figure that is
    /// taller than a tile then keeps its feet where they were.
    pub fn sprite_centred(&mut self, centre: Pt, sprite: impl Into<Sprite>, zoom: i32) {
        let sprite = sprite.into().zoom(zoom);
        let Rect { w, h, .. } = sprite.source;
        let zoom = self.scale.apply(sprite.zoom);
        let place = Rect::around(centre, w * sprite.zoom, h * sprite.zoom);
        if zoom < 2 {
            return self.sprite(place.corner(), sprite);
        }
        let place = self.scale.rect(place);
        let spare = pt(place.w - w * zoom, place.h - h * zoom);
        let at = place.corner() + pt(spare.x / 2, if h > TILE { spare.y } else { spare.y / 2 });
        self.push(Shape::Sprite(at, sprite.zoom(zoom)), WHITE);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Pt>, colour: Colour) {
        self.push(Shape::Polygon(corners.into_iter().map(|at| self.scale.corner(at)).collect()), colour);
    }

    pub fn line(&mut self, from: Pt, to: Pt, width: i32, colour: Colour) {
        let from = self.scale.point(from);
        let to = self.scale.point(to);
        let width = self.scale.stroke(width);
        match from.x == to.x || from.y == to.y {
            true => self.push(Shape::Fill(straight_stroke(from, to, width)), colour),
            false => self.push(Shape::Line { from, to, width }, colour),
        }
    }

    pub fn disc(&mut self, centre: Pt, radius: i32, colour: Colour) {
        let centre = self.scale.point(centre);
        let radius = self.scale.apply(2 * radius + 1) >> 1;
        self.push(Shape::Disc { centre, radius }, colour);
    }

    /// A triangle around `centre` that points the way from `from` to `to`.
    pub fn arrowhead(&mut self, centre: Pt, (from, to): (Pt, Pt), size: i32, colour: Colour) {
        let heading = ((to.x - from.x) as f32).atan2((from.y - to.y) as f32).to_degrees();
        self.polygon([0.0, 130.0, 230.0].map(|turn| centre.polar(size as f32, heading + turn)), colour);
    }

    pub fn trace(&mut self, trace: &Arc<Trace>, steps: usize, colour: Colour) {
        self.push_scaled(Shape::Trace { trace: trace.clone(), steps: steps as u32 }, colour, self.scale);
    }

    pub fn text(&mut self, at: Pt, text: impl Into<String>, font: Font, colour: Colour) {
        let shape = Shape::Text(self.scale.corner(at), font, text.into());
        let ground = self.light_theme_ground(shape.extent(self.scale).intersect(self.clip).centre());
        self.push_scaled(shape, ground.map_or(colour, |ground| theme::legible(colour, ground)), self.scale);
    }

    pub fn text_centred(&mut self, centre: Pt, text: &str, font: Font, colour: Colour) {
        self.text(centre - pt(font.measure(text) / 2, font.height() / 2), text, font, colour);
    }

    fn fit(&mut self, text: &str, columns: usize) -> String {
        let text = &*font::legible(text);
        let fitted = fit::shorten(text, columns);
        if fitted != text {
            self.shortened.push(fit::shorten(text, 200));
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
        let text = &*font::legible(text);
        let columns = font.columns(area.w);
        let rows = (area.h / font.height()).max(1) as usize;
        let lines: Vec<&str> = fit::wrap(text, columns).take(rows + 1).collect();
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

    pub fn note_target(&mut self, rect: Rect, name: &str) {
        let whole = self.scale.rect(rect);
        self.targets.push(Target { name: name.to_owned(), whole, shown: whole.intersect(self.clip) });
    }

    pub fn note_field(&mut self, rect: Rect, name: &str) {
        self.note_target(rect, name);
        self.keep_above_keyboard(rect);
    }

    /// A keyboard on the screen is not to hide it.
    pub fn keep_above_keyboard(&mut self, rect: Rect) {
        self.field = Some(self.scale.rect(rect));
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// The place of the text field, which a keyboard on the screen must not hide.
    pub fn field(&self) -> Option<Rect> {
        self.field
    }

    /// Every line of text that is in sight, with its place in the window, in the order of drawing.
    pub fn texts(&self) -> impl Iterator<Item = (Rect, &str)> {
        self.undimmed().iter().filter_map(|op| match &op.shape {
            Shape::Text(_, _, text) => Some((op.bounds, text.as_str())),
            _ => None,
        })
    }

    /// The lines of text of which only a part is in sight.
    pub fn clipped_texts(&self) -> impl Iterator<Item = &str> {
        self.undimmed().iter().filter_map(|op| match &op.shape {
            Shape::Text(_, font, text)
                if op.bounds.w < op.shape.extent(self.scale).w
                    || op.bounds.h < self.scale.apply(font.height()) - 1 =>
            {
                Some(text.as_str())
            }
            _ => None,
        })
    }

    fn undimmed(&self) -> &[Op] {
        &self.ops[self.ops.iter().rposition(|op| matches!(op.shape, Shape::Shade(_))).unwrap_or(0)..]
    }

    /// The texts that did not fit their space.
    pub fn shortened(&self) -> &[String] {
        &self.shortened
    }
}
