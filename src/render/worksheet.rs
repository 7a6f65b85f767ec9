//! An A4 page of puzzles to print, or its answer key.

use super::{ColourMode, Illustrate};
use crate::gfx::palette::{BLACK, WHITE};
use crate::gfx::{Font, Picture, Rect};
use crate::text::{Lang, Message, worksheet as text};

/// A4, at five pixels to the millimetre.
const PAGE: (i32, i32) = (1050, 1485);
const MARGIN: i32 = 65;
const WRITING_LINE: i32 = 36;

pub struct Exercise<P: Illustrate> {
    pub start: P,
    pub solution: Vec<P::Move>,
}

pub fn page<P: Illustrate>(
    exercises: &[Exercise<P>],
    title: &str,
    footer: &str,
    is_key: bool,
    lang: Lang,
) -> Picture {
    let mut picture = Picture::new(PAGE.0, PAGE.1, WHITE);
    let mut area = picture.area().inset(MARGIN);
    picture.label(area.cut_bottom(20), footer, Font::Small, BLACK);
    picture.paragraph(area.cut_top(40), title, Font::Large, BLACK);
    if is_key {
        picture.label(area.cut_top(44), text::KEY.get(lang), Font::Large, BLACK);
    } else {
        let mut blanks = area.cut_top(44);
        for (name, width) in [(text::NAME, 560), (text::DATE, blanks.w - 560)] {
            let mut blank = blanks.cut_left(width);
            picture.label(
                blank.cut_left(Font::Normal.measure(name.get(lang)) + 8),
                name.get(lang),
                Font::Normal,
                BLACK,
            );
            picture.fill(Rect::new(blank.x, blank.centre().y + 8, blank.w - 20, 1), BLACK);
        }
        let height = picture.paragraph(area, P::INSTRUCTIONS.get(lang), Font::Normal, BLACK);
        area.cut_top(height + 12);
    }
    let columns = [1, 1, 2, 2, 2, 2, 2, 2].get(exercises.len() - 1).copied().unwrap_or(3);
    for (index, exercise) in exercises.iter().enumerate() {
        let frame = area.cell(columns, exercises.len().div_ceil(columns), index).inset(4);
        picture.outline(frame, 1, BLACK);
        let mut inside = frame.inset(8);
        let (mut head, remark) = (inside.cut_top(24), exercise.start.remark(exercise.solution.len()));
        picture.label(head.cut_left(32), &format!("{}.", index + 1), Font::Normal, BLACK);
        picture.label(head, &Message::render(&remark, lang), Font::Normal, BLACK);
        if is_key {
            exercise.start.draw_solution(&exercise.solution, &mut picture, inside, ColourMode::Print);
            continue;
        }
        for _ in 0..P::WRITING_LINES.min(inside.h / 2 / WRITING_LINE) {
            picture.fill(inside.cut_bottom(WRITING_LINE).cut_bottom(1), BLACK);
        }
        exercise.start.draw_position(&mut picture, inside, ColourMode::Print);
    }
    picture
}
