//! Redrawing only what changed between two display lists.

use super::{FrameBuffer, Picture, Rect};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

const CELL: i32 = 32;

/// A frame that follows a changing picture.
#[derive(Debug, Default)]
pub struct DamageTracker {
    frame: FrameBuffer,
    cells: CellHashes,
}

impl DamageTracker {
    pub fn frame(&self) -> &FrameBuffer {
        &self.frame
    }

    /// Brings the frame up to date, and returns the rectangles that were redrawn.
    pub fn show(&mut self, picture: &Picture) -> Vec<Rect> {
        let area = picture.area();
        if area != self.frame.area() {
            self.frame = FrameBuffer::new(area.w, area.h);
        }
        let damaged = self.cells.update(picture);
        damaged.iter().for_each(|&rect| self.frame.draw(picture, rect));
        damaged
    }
}

/// For each cell of the last picture, a hash of the shapes that touch it, in order.
#[derive(Debug, Default)]
pub struct CellHashes {
    area: Rect,
    hashes: Vec<u64>,
}

impl CellHashes {
    /// Returns the rectangles in which this picture differs from the last.
    pub fn update(&mut self, picture: &Picture) -> Vec<Rect> {
        let area = picture.area();
        if std::mem::replace(&mut self.area, area) != area {
            self.hashes.clear();
        }
        let columns = (area.w + CELL - 1) / CELL;
        let hashes = cell_hashes(picture, columns);
        let mut damaged: Vec<Rect> = Vec::new();
        for index in (0..hashes.len()).filter(|&index| self.hashes.get(index) != Some(&hashes[index])) {
            let cell = Rect::new(index as i32 % columns * CELL, index as i32 / columns * CELL, CELL, CELL);
            match damaged.last_mut() {
                Some(run) if (run.right(), run.y) == (cell.x, cell.y) => run.w += CELL,
                _ => damaged.push(cell),
            }
        }
        self.hashes = hashes;
        stack(damaged).iter().map(|rect| rect.intersect(area)).collect()
    }
}

fn cell_hashes(picture: &Picture, columns: i32) -> Vec<u64> {
    let mut hashes = vec![0u64; (columns * ((picture.area().h + CELL - 1) / CELL)) as usize];
    for op in &picture.ops {
        let hash = FxBuildHasher.hash_one(op);
        let bounds = op.bounds;
        for row in bounds.y / CELL..=(bounds.bottom() - 1) / CELL {
            for column in bounds.x / CELL..=(bounds.right() - 1) / CELL {
                let cell = &mut hashes[(row * columns + column) as usize];
                *cell = (cell.rotate_left(29) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
    }
    hashes
}

/// Joins runs that lie exactly on top of each other. Each rectangle costs a pass over the whole
/// display list, so a scatter of them becomes one.
fn stack(runs: Vec<Rect>) -> Vec<Rect> {
    const SCATTER: usize = 16;
    let mut stacks: Vec<Rect> = Vec::new();
    for run in runs {
        match stacks.iter_mut().find(|above| (above.x, above.w, above.bottom()) == (run.x, run.w, run.y)) {
            Some(above) => above.h += run.h,
            None => stacks.push(run),
        }
    }
    if stacks.len() > SCATTER { stacks.into_iter().reduce(Rect::union).into_iter().collect() } else { stacks }
}
