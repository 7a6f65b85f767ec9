//! Breadth-first search in the corridor, as a picture.

use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, pt};
use crate::puzzles::answer::after;
use crate::puzzles::bfs::SteppedBfs;
use crate::puzzles::gymnasts::{Corridor, Move};
use crate::render::gymnasts::{CorridorView, draw_strip};
use crate::render::{ColourMode, Illustrate};
use crate::text::{Lang, watch};
use crate::ui::algorithm_view::{BfsView, LegendEntry, ReplayView};
use crate::ui::move_queue::Moving;

const LINE: i32 = 20;
/// The fields' numbers, the position being examined, and the four moves that it can have.
const LIST_HEIGHT: i32 = 6 * LINE;
/// The gym is left out where it would be lower than this.
const LEAST_GYM: i32 = 5 * TILE;

/// The position being examined, and under it where each of its moves leads.
#[derive(Clone)]
pub struct GymnastsDemo;

/// Numbers the fields above their strip: all of them, or every fifth or tenth if they are narrow.
fn draw_field_numbers(picture: &mut Picture, strip: Rect, fields: usize) {
    let side = strip.w / fields as i32;
    let widest = Font::Small.measure(&(fields - 1).to_string()) + 2;
    let every = [1, 2, 5, 10, 20].into_iter().find(|every| every * side >= widest).unwrap_or(50);
    for field in (0..fields as i32).step_by(every as usize) {
        let centre = pt(strip.x + field * side + side / 2, strip.y - Font::Small.height() / 2);
        picture.text_centred(centre, &field.to_string(), Font::Small, SILVER);
    }
}

impl BfsView<Corridor> for GymnastsDemo {
    const LEGEND: &'static [LegendEntry] = &[
        LegendEntry {
            sample: |picture, at| picture.outline(at.inset(2), 2, YELLOW),
            meaning: watch::MEANS_EXAMINED,
        },
        LegendEntry {
            sample: |picture, at| picture.sprite_centred(at.centre(), Icon::Plus, 1),
            meaning: watch::MEANS_NEW,
        },
        LegendEntry {
            sample: |picture, at| picture.sprite_centred(at.centre(), Icon::Cross, 1),
            meaning: watch::MEANS_KNOWN,
        },
    ];

    const MODEL_STEP: &'static str = "fewest-moves";
    const AIM_TEST: &'static str = "== AIM:";

    fn queue_entry(start: &Corridor, route: &[Move]) -> String {
        after(start, route).to_string()
    }

    fn needed_height(&self, _: &Corridor, _: Rect) -> i32 {
        LIST_HEIGHT
    }

    fn draw(&mut self, picture: &mut Picture, mut area: Rect, search: &SteppedBfs<Corridor>, lang: Lang) {
        let corridor = search.position();
        picture.fill(area, NIGHT);
        let mut list = Rect::around(area.centre(), area.w, LIST_HEIGHT);
        if area.h - LIST_HEIGHT >= LEAST_GYM {
            list = area.cut_bottom(LIST_HEIGHT);
            picture.clipped(area, |picture| corridor.draw_position(picture, area, ColourMode::Colour));
        }
        list = list.pad(8, 2);
        list.cut_top(Font::Small.height() + 2);
        let longest_move = format!("{0}-{0} ", corridor.fields().len() - 1);
        let words = [watch::NEW, watch::KNOWN].map(|word| Font::Normal.measure(word.get(lang)));
        let left = Font::Normal.measure(&longest_move);
        let right = words[0].max(words[1]) + 28;
        let width = left + LINE * corridor.fields().len() as i32 + right;
        list = Rect::around(list.centre(), width.min(list.w), list.h);
        let mut moves = list.cut_left(left);
        let mut verdicts = list.cut_right(right);
        let mut next_line = || (moves.cut_top(LINE), list.cut_top(LINE).inset(2), verdicts.cut_top(LINE));
        let strip = draw_strip(picture, corridor, next_line().1, ColourMode::Colour);
        picture.outline(strip.inset(-2), 2, YELLOW);
        draw_field_numbers(picture, strip.pad(0, -2), corridor.fields().len());
        for &(mv, is_new) in search.tried() {
            let (name, strip, mut verdict) = next_line();
            let (icon, word, colour) =
                if is_new { (Icon::Plus, watch::NEW, LIME) } else { (Icon::Cross, watch::KNOWN, STEEL) };
            picture.label(name, &mv.to_string(), Font::Normal, PAPER);
            picture.sprite_centred(verdict.cut_left(28).centre(), icon, 1);
            picture.label(verdict, word.get(lang), Font::Normal, colour);
            draw_strip(picture, &after(corridor, &[mv]), strip, ColourMode::Colour);
        }
    }
}

impl ReplayView<Corridor> for GymnastsDemo {
    fn draw_replay(
        &mut self,
        picture: &mut Picture,
        area: Rect,
        corridor: &Corridor,
        moving: Option<Moving<Corridor>>,
    ) {
        let corridor_view = CorridorView::fit(area, corridor.fields().len());
        if corridor_view.left < area.x {
            return corridor.draw_position(picture, area, ColourMode::Colour);
        }
        corridor_view.draw_gym(picture);
        corridor_view.draw_numbers(picture);
        corridor_view.draw_gymnasts(picture, corridor, moving.map(|moving| (moving.mv, moving.share)));
    }
}
