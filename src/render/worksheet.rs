//! An A4 page of puzzles to print, or its answer key.

use super::{ColourMode, Illustrate};
use crate::gfx::palette::{BLACK, WHITE};
use crate::gfx::{Font, Picture, Rect};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::text::fit::wrap;
use crate::text::{Lang, Message, worksheet};
use std::rc::Rc;

/// A4, at five pixels to the millimetre.
const PAGE: (i32, i32) = (1050, 1485);
const MARGIN: i32 = 65;
const WRITING_LINE: i32 = 36;

pub struct Exercise<P: Illustrate> {
    pub start: P,
    /// It may be empty.
    pub title: String,
    /// For the pupil's page. It may be empty.
    pub hint: String,
    pub solution: Vec<P::Move>,
    pub is_shortest: bool,
}

/// One numbered task of a page.
pub trait Printable {
    fn puzzle(&self) -> PuzzleKind;
    fn instructions(&self) -> Message;
    /// The line above it.
    fn caption(&self, lang: Lang) -> (&str, String);
    /// The width and height that it needs, besides what its texts do.
    fn least_size(&self) -> (i32, i32) {
        (0, 0)
    }
    fn draw(&self, picture: &mut Picture, area: Rect, is_key: bool, lang: Lang);
}

impl<P: Illustrate> Printable for Exercise<P> {
    fn puzzle(&self) -> PuzzleKind {
        P::KIND
    }

    fn instructions(&self) -> Message {
        self.start.instructions()
    }

    fn caption(&self, lang: Lang) -> (&str, String) {
        let remark = self.is_shortest.then(|| self.start.remark(self.solution.len()).render(lang));
        (&self.title, remark.unwrap_or_default())
    }

    fn draw(&self, picture: &mut Picture, mut area: Rect, is_key: bool, _: Lang) {
        if is_key {
            return self.start.draw_solution(&self.solution, picture, area, ColourMode::Print);
        }
        if !self.hint.is_empty() {
            let font = if wrap(&self.hint, Font::Normal.columns(area.w)).count() > 3 {
                Font::Small
            } else {
                Font::Normal
            };
            let lines = wrap(&self.hint, font.columns(area.w)).count() as i32;
            picture.paragraph(
                area.cut_top((lines * font.height() + 6).min(area.h / 3)),
                &self.hint,
                font,
                BLACK,
            );
        }
        for _ in 0..P::WRITING_LINES.min(area.h / 2 / WRITING_LINE) {
            picture.fill(area.cut_bottom(WRITING_LINE).cut_bottom(1), BLACK);
        }
        self.start.draw_position(picture, area, ColourMode::Print);
    }
}

pub struct Page<'a> {
    /// From 1 to 12, with the same instructions.
    pub exercises: &'a [Rc<dyn Printable>],
    pub first_number: usize,
    pub title: &'a str,
    pub pupil: Option<&'a str>,
    pub group: Option<char>,
    pub footer: &'a Message,
    pub is_key: bool,
}

impl Page<'_> {
    pub fn draw(&self, lang: Lang) -> Picture {
        let (mut picture, places) = self.frames(lang);
        for (exercise, place) in self.exercises.iter().zip(places) {
            exercise.draw(&mut picture, place, self.is_key, lang);
        }
        picture
    }

    /// Whether each exercise has the room that it needs, with no text cut short.
    pub fn has_room(&self, lang: Lang) -> bool {
        let (mut picture, places) = self.frames(lang);
        let cut_captions = picture.shortened().len();
        self.exercises.iter().zip(places).all(|(exercise, place)| {
            let (width, height) = exercise.least_size();
            exercise.draw(&mut picture, place, self.is_key, lang);
            width <= place.w && height <= place.h && picture.shortened().len() == cut_captions
        })
    }

    /// The page without its exercises, and the place for each.
    fn frames(&self, lang: Lang) -> (Picture, Vec<Rect>) {
        let mut picture = Picture::new(PAGE.0, PAGE.1, WHITE);
        let mut places = Vec::new();
        let mut area = picture.area().inset(MARGIN);
        picture.label(area.cut_bottom(20), &self.footer.render(lang), Font::Small, BLACK);
        self.draw_heading(&mut picture, &mut area, lang);
        let count = self.exercises.len();
        let columns = [1, 1, 2, 2, 2, 2, 2, 2].get(count - 1).copied().unwrap_or(3);
        for (index, exercise) in self.exercises.iter().enumerate() {
            let frame = area.cell(columns, count.div_ceil(columns), index).inset(4);
            picture.outline(frame, 1, BLACK);
            let mut inside = frame.inset(8);
            let (title, remark) = exercise.caption(lang);
            let mut head = inside.cut_top(24);
            picture.label(head.cut_left(32), &format!("{}.", self.first_number + index), Font::Normal, BLACK);
            if !title.is_empty() {
                picture.label(head, title, Font::Normal, BLACK);
                head = Rect { y: inside.cut_top(24).y, ..head };
            }
            picture.label(head, &remark, Font::Normal, BLACK);
            places.push(inside);
        }
        (picture, places)
    }

    fn draw_heading(&self, picture: &mut Picture, area: &mut Rect, lang: Lang) {
        let mut top = area.cut_top(40);
        if let Some(letter) = self.group {
            let group = msg!(worksheet::GROUP, letter.to_string()).render(lang);
            picture.paragraph(top.cut_right(Font::Large.measure(&group)), &group, Font::Large, BLACK);
            top.cut_right(16);
        }
        picture.paragraph(top, self.title, Font::Large, BLACK);
        let mut line = area.cut_top(44);
        if self.is_key {
            let key =
                self.pupil.map_or(worksheet::KEY.into(), |pupil| Message::labelled(worksheet::KEY, pupil));
            return picture.label(line, &key.render(lang), Font::Large, BLACK);
        }
        for (label, width, filled) in
            [(worksheet::NAME, 560, self.pupil), (worksheet::DATE, line.w - 560, None)]
        {
            let mut blank = line.cut_left(width);
            let label = label.get(lang);
            picture.label(blank.cut_left(Font::Normal.measure(label) + 8), label, Font::Normal, BLACK);
            match filled {
                Some(name) => picture.label(blank, name, Font::Normal, BLACK),
                None => picture.fill(Rect::new(blank.x, blank.centre().y + 8, blank.w - 20, 1), BLACK),
            }
        }
        let height =
            picture.paragraph(*area, &self.exercises[0].instructions().render(lang), Font::Normal, BLACK);
        area.cut_top(height + 12);
    }
}
