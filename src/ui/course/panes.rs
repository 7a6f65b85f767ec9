//! What a run shows besides the board: its terminal and its variables.

use super::action::Action;
use super::run_player::RunPlayer;
use crate::course::{Binding, places_in};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Rect, pt};
use crate::msg;
use crate::render::sketch::Value;
use crate::text::fit::shorten;
use crate::text::{Message, course, judge};
use crate::ui::kit::*;

/// Of a longer output only the end is shown.
const CONSOLE_BYTES: usize = 16 << 10;
const SHOWN_VALUE: usize = 48;
const WATCHED_VALUE: usize = 400;

/// Lines of at most `columns` characters, in runs of one colour. What the program has read is yellow.
fn console_lines(player: &RunPlayer, columns: usize) -> Vec<Vec<(String, Colour)>> {
    let console = player.recording.console(player.at).trim_end_matches('\n');
    let skipped = console.len().saturating_sub(CONSOLE_BYTES);
    let mut lines: Vec<Vec<(String, Colour)>> = vec![Vec::new()];
    let mut column = 0;
    for (at, c) in console.char_indices().skip_while(|(at, _)| *at < skipped) {
        if c == '\n' || column == columns {
            lines.push(Vec::new());
            column = 0;
        }
        let (Some(line), false) = (lines.last_mut(), c == '\n') else { continue };
        let colour = if player.recording.was_read(at) { YELLOW } else { LIME };
        let c = if c.is_control() { ' ' } else { c };
        match line.last_mut() {
            Some((run, own)) if *own == colour => run.push(c),
            _ => line.push((c.into(), colour)),
        }
        column += 1;
    }
    lines
}

/// It scrolls to its end whenever that is elsewhere.
pub fn console<'a>(player: &'a RunPlayer, expected: Option<Message>) -> View<'a, Action> {
    let view = with_area(move |area| {
        let font = if area.h >= 6 * Font::Normal.height() { Font::Normal } else { Font::Small };
        let lines = console_lines(player, font.columns(area.w - Scroller::BAR).max(1));
        let count = lines.len();
        let printed = canvas(move |ui, rect| {
            for (line, row) in lines.into_iter().zip(0..) {
                let mut corner = rect.corner() + pt(0, row * font.height());
                if Rect::at(corner, rect.w, font.height()).intersect(ui.picture.clip()).is_empty() {
                    continue;
                }
                for (run, colour) in line {
                    let width = font.measure(&run);
                    ui.picture.text(corner, run, font, colour);
                    corner.x += width;
                }
            }
        });
        let printed = printed.height(count as i32 * font.height());
        let expected =
            expected.map(|expected| text(Message::labelled(judge::EXPECTED, expected), Font::Small, SKY));
        let end = mark_of(
            player.recording.console(player.at).len() + usize::from(expected.is_some()),
            space().height(1),
        );
        scroll(column![printed, expected, end])
    });
    well(INK, pt(3, 2), view)
}

/// A number is only ever a gymnasts' field, which is too seldom meant to point it out.
fn is_on_board(value: &str) -> bool {
    places_in(value).places.iter().any(|(place, _)| match place {
        Value::Line(line) => line.contains('_'),
        Value::Number(_) => false,
        _ => true,
    })
}

fn variable<'a>(index: usize, binding: Binding, is_watched: bool) -> View<'a, Action> {
    let most = if is_watched { WATCHED_VALUE } else { SHOWN_VALUE };
    let words = format!("{} = {}", binding.name, shorten(binding.value, most));
    let edge = if is_on_board(binding.value) { PINK } else { SLATE };
    let ground = move |picture: &mut Picture, rect: Rect, is_lit| {
        picture.fill(rect.inset(1), if is_watched { PURPLE } else { NIGHT });
        picture.outline(rect.inset(1), 1, if is_lit { WHITE } else { edge });
    };
    let width = Font::Small.measure(&words) + 10;
    let shown = text(Message::text(words), Font::Small, if binding.is_new { YELLOW } else { WHITE });
    let button = Button::text(Action::Watch(index), Message::text(binding.name)).tip(course::VARIABLE_TIP);
    button.around(ground, padded(4, 2, shown)).width(width.max(44))
}

pub fn variables<'a>(player: &RunPlayer) -> View<'a, Action> {
    let recording = &player.recording;
    let heading = match recording.function(player.at) {
        _ if !recording.has_variables(player.at) => course::NOT_RECORDED.into(),
        Some((name, depth)) => msg!(course::IN_FUNCTION, name, depth),
        None => course::VARIABLES.into(),
    };
    let mut bindings: Vec<_> = recording.variables(player.at).into_iter().enumerate().collect();
    bindings.sort_by_key(|(_, binding)| player.watched() != Some(binding.name));
    let all = bindings
        .into_iter()
        .map(|(index, binding)| variable(index, binding, player.watched() == Some(binding.name)));
    well(INK, pt(2, 2), scroll(column![text(heading, Font::Small, SKY), row_of(0, all)]))
}
