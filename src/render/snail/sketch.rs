//! A step of the course on Pepe's paper.

use super::art::Garden;
use super::paper::{LONG, Line, Pen, WalkView};
use crate::gfx::palette::RED;
use crate::gfx::{Picture, Rect, pt};
use crate::puzzles::Direction;
use crate::puzzles::snail::{Bounds, Point, WALK_LIMIT, read_walk};
use crate::render::ColourMode;
use crate::render::drawing::STEP_LENGTH;
use crate::render::mistake::draw_cross;
use crate::render::sketch::{Progress, Sketch, Value};

/// The paper grows no further than this from home, so that one wild point does not hide the rest.
const FARTHEST: i64 = 100_000;

fn steps_in(values: &[Value]) -> Vec<Direction> {
    values
        .iter()
        .filter_map(|value| if let Value::Letter(step) = value { Some(*step) } else { None })
        .collect()
}

fn point_of(value: &Value) -> Option<Point> {
    let &Value::Point(x, y) = value else { return None };
    (x.unsigned_abs().max(y.unsigned_abs()) <= FARTHEST as u64).then_some(Point { x: x as i32, y: y as i32 })
}

fn bounds_of(points: impl Iterator<Item = Point>) -> Bounds {
    points.fold(Bounds::default(), |Bounds { min, max }, Point { x, y }| Bounds {
        min: Point { x: min.x.min(x), y: min.y.min(y) },
        max: Point { x: max.x.max(x), y: max.y.max(y) },
    })
}

pub fn locate(walk_view: &WalkView, value: &Value) -> Option<Rect> {
    let point = point_of(value).filter(|&point| walk_view.contains(point))?;
    let side = walk_view.spacing().clamp(10, 28);
    Some(Rect::around(walk_view.place(point), side, side))
}

/// The black line is the walk that is asked for, or else the one in the input. Pepe follows the printed one.
pub fn draw(sketch: &Sketch, progress: Progress, picture: &mut Picture, area: Rect) {
    let expected = sketch.expected.as_deref().unwrap_or_default();
    let asked = steps_in(expected);
    let given = || read_walk(sketch.input.lines().next().unwrap_or_default(), WALK_LIMIT).unwrap_or_default();
    let black = if asked.is_empty() { given() } else { asked.clone() };
    let red = steps_in(&sketch.printed);
    let in_squares = |length: f64| (length / STEP_LENGTH).round().clamp(-1e5, 1e5) as i32;
    let drawn = progress.drawing.iter().flat_map(|drawing| drawing.points());
    let points = (Point::along(&black).chain(Point::along(&red)))
        .chain(expected.iter().chain(&sketch.printed).filter_map(point_of))
        .chain(drawn.map(|(x, y)| Point { x: in_squares(x), y: in_squares(y) }));
    let walk_view = WalkView::fit(bounds_of(points.chain([Point { x: 3, y: 2 }])), area);
    let mode = ColourMode::Colour;
    walk_view.draw_grid(picture, mode);
    walk_view.draw_home(picture, mode);
    walk_view.draw_all(picture, &black, Pen::Whole, mode);
    sketch.draw_marks(progress, &|value| locate(&walk_view, value), picture);
    if let Some(drawing) = progress.drawing {
        let home = walk_view.place(Point::HOME);
        let zoom = walk_view.scale / STEP_LENGTH;
        let pixels = |length: f64| (length * zoom).clamp(-1e4, 1e4).round() as i32;
        // A black line would be lost on the walk's.
        drawing.draw_shapes(picture, &|(x, y)| home + pt(pixels(x), -pixels(y)), zoom, Some(RED));
        return;
    }
    let shown = f64::from(progress.shown).min(red.len() as f64);
    let trace = (red.len() > LONG).then(|| walk_view.trace(&red, Pen::Shorter));
    if shown > 0.0 {
        walk_view.draw_line(
            picture,
            &Line { steps: &red, pen: Pen::Shorter, trace: trace.as_ref() },
            shown,
            mode,
        );
    }
    let after = |steps: usize| walk_view.place(Point::along(&red[..steps]).last().unwrap_or_default());
    let first_wrong = (0..red.len()).find(|&at| sketch.expected.is_some() && asked.get(at) != red.get(at));
    if let Some(wrong) = first_wrong.filter(|&wrong| (wrong as f64) < shown) {
        draw_cross(picture, after(wrong).towards(after(wrong + 1), 0.5), walk_view.ring_radius() + 3);
    }
    let pepe = match sketch.shown(progress).last().and_then(point_of) {
        Some(printed) => walk_view.place(printed),
        None => after(shown as usize).towards(after(shown.ceil() as usize), shown.fract() as f32),
    };
    let has_arrived = !red.is_empty() && red == asked && shown as usize == red.len();
    walk_view.stand(picture, pepe, if has_arrived { Garden::Happy } else { Garden::Crawl });
}
