//! A last resort under glide rules: fill one pad at a time, with all but a few boxes as walls.
//!
//! Each stage is a small search however many boxes the maze has. A slide cannot always be undone,
//! so an early stage may spoil a later one; failure proves nothing.

use super::board::Cell;
use super::meter::{Limit, MILLISECOND, Meter, Metered};
use super::search::{EXACT, search};
use super::task::{Scene, Step, Task};
use crate::puzzles::robot::Rules;

const STAGE_WORK: u64 = 1000 * MILLISECOND;
/// How many boxes a stage may move, and the greed of its search. More boxes are tried only when
/// fewer fill no pad.
const TEAMS: [(usize, usize); 4] = [(1, EXACT), (2, 3), (4, 3), (8, 6)];

pub fn solve_in_stages(task: &Task, meter: &mut Meter) -> Metered<Option<Vec<Step>>> {
    let mut scene = Scene::new(task, meter)?;
    let mut steps = Vec::new();
    let mut bare = meter.with_capacity(task.pads.len())?;
    loop {
        meter.spend(32 * task.pads.len())?;
        bare.clear();
        bare.extend(task.pads.iter().filter(|&&pad| !scene.board.has_box(pad)));
        if bare.is_empty() {
            if scene.grip.is_some() {
                meter.push(&mut steps, Step::Drop)?;
            }
            return Ok(Some(steps));
        }
        bare.sort_unstable_by_key(|&pad| (distance(task, pad, scene.robot), pad));
        let Some(stage) = next_stage(task, &scene, &bare, meter)? else { return Ok(None) };
        meter.claim::<Step>(stage.capacity())?;
        for &step in &stage {
            scene.play(step);
            meter.push(&mut steps, step)?;
        }
        meter.free(stage);
    }
}

fn distance(task: &Task, one: Cell, other: Cell) -> u32 {
    let (one, other) = (task.board.place(one), task.board.place(other));
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

fn next_stage(task: &Task, scene: &Scene, bare: &[Cell], meter: &mut Meter) -> Metered<Option<Vec<Step>>> {
    for (team, greed) in TEAMS {
        for &pad in bare {
            let outcome = meter.attempt(STAGE_WORK, |meter| {
                let stage = stage(task, scene, pad, team, meter)?;
                search(&stage, Rules::Glide, greed, meter)
            });
            match outcome.map(|outcome| outcome.steps) {
                Ok(Some(steps)) => return Ok(Some(steps)),
                Ok(None) | Err(Limit::Memory) => {}
                // Ends the whole run if it was more than the stage's share that ran out.
                Err(Limit::Work | Limit::Cancelled) => meter.spend(0)?,
            }
        }
    }
    Ok(None)
}

/// The task of filling `pad` with the `team` boxes nearest to it, those on no pad first.
fn stage(task: &Task, scene: &Scene, pad: Cell, team: usize, meter: &mut Meter) -> Metered<Task> {
    let mut board = scene.board.copy(meter)?;
    let mut boxes = meter.with_capacity(task.box_count())?;
    for cell in 0..board.len() as Cell {
        let has_box = board.has_box(cell);
        meter.spend(if has_box { 32 } else { 1 })?;
        if has_box {
            boxes.push((task.is_pad(cell), distance(task, cell, pad), cell));
        }
    }
    let team = team.min(boxes.len());
    if team < boxes.len() {
        boxes.select_nth_unstable(team);
    }
    let mut movable: Vec<Cell> = boxes[..team].iter().map(|&(.., cell)| cell).collect();
    movable.sort_unstable();
    movable.iter().for_each(|&cell| board.lift(cell));
    boxes[team..].iter().for_each(|&(.., cell)| board.freeze(cell));
    // A box may leave its pad to serve as a stopper, but the pad must be covered again.
    let mut pads: Vec<Cell> =
        movable.iter().copied().filter(|&cell| task.is_pad(cell)).chain([pad]).collect();
    pads.sort_unstable();
    Ok(Task { board, robot: scene.robot, grip: scene.grip, boxes: movable, pads })
}
