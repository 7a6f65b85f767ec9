//! A polyline with far more points than there are pixels.

use super::{Pt, Rect};
use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

/// For each pixel, the first step that covers it. Any stretch from the start can then be drawn
/// at a cost that does not depend on the number of steps.
#[derive(Debug, Serialize, Deserialize)]
pub struct Trace {
    pub(super) area: Rect,
    first_step: Vec<u32>,
    /// Stands for the pixels in a hash. Only the side that draws can keep it unique.
    #[serde(skip, default = "next_serial")]
    serial: u64,
}

fn next_serial() -> u64 {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    SERIAL.fetch_add(1, Ordering::Relaxed)
}

impl Hash for Trace {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.serial);
    }
}

impl Trace {
    /// Each step between the `points` must be horizontal or vertical.
    pub fn new(area: Rect, width: i32, mut points: impl Iterator<Item = Pt>) -> Trace {
        let mut first_step = vec![u32::MAX; (area.w * area.h) as usize];
        let mut from = points.next().unwrap_or_default();
        if !area.is_empty() {
            for (to, step) in points.zip(0..) {
                if to != from || step == 0 {
                    let stroke = super::geometry::straight_stroke(from, to, width).intersect(area);
                    if stroke.w > 0 {
                        for y in stroke.y..stroke.bottom() {
                            let row = ((y - area.y) * area.w + stroke.x - area.x) as usize;
                            first_step[row..][..stroke.w as usize]
                                .iter_mut()
                                .for_each(|first| *first = step.min(*first));
                        }
                    }
                }
                from = to;
            }
        }
        Trace { area, first_step, serial: next_serial() }
    }

    /// The first steps of row `y`, from column `x` on.
    pub(super) fn row(&self, x: i32, y: i32) -> &[u32] {
        let row = &self.first_step[((y - self.area.y) * self.area.w) as usize..][..self.area.w as usize];
        &row[(x - self.area.x) as usize..]
    }

    /// The pixels of the first `steps`, as horizontal runs.
    pub(super) fn runs(&self, steps: u32) -> impl Iterator<Item = Rect> {
        (self.area.y..self.area.bottom()).flat_map(move |y| {
            let mut x = self.area.x;
            self.row(x, y).chunk_by(move |a, b| (*a < steps) == (*b < steps)).filter_map(move |run| {
                x += run.len() as i32;
                (run[0] < steps).then(|| Rect::new(x - run.len() as i32, y, run.len() as i32, 1))
            })
        })
    }
}
