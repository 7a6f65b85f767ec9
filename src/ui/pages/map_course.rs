//! The programming course on the map: a jetty with a computer for each puzzle's ladder.

use crate::course::{built_in, progress_of};
use crate::game::campaign::Progress;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, Sprite, TILE, pt};
use crate::msg;
use crate::profile::CurrentPlayer;
use crate::puzzles::PuzzleKind;
use crate::text::{Phrase, course};
use crate::ui::command::UiCommand;
use crate::ui::kit::*;
use crate::ui::layout::Layout;

pub const SIGN_WIDTH: i32 = 104;
const PLANK: i32 = 10;

pub fn signboard<'a, A>(button: Button<A>, name: &'static Phrase, progress: Progress) -> View<'a, A> {
    let ground = |picture: &mut Picture, rect, is_lit| {
        picture.fill(rect, if is_lit { YELLOW } else { PAPER });
        picture.bevel(rect, 2, WHITE, STEEL);
    };
    let words = column![centred_label(name, Font::Normal, INK), star_count(progress, Font::Normal, BROWN)];
    button.around(ground, padded(2, 2, words))
}

fn draw_jetty(picture: &mut Picture, rect: Rect) {
    picture.as_art(|picture| {
        picture.fill(rect.pad(0, 2), INK);
        for x in (rect.x..rect.right()).step_by(PLANK as usize) {
            picture.fill(Rect::new(x, rect.y + 3, (PLANK - 1).min(rect.right() - x), rect.h - 7), BROWN);
        }
    });
}

/// The puzzle's figure is on its screen.
fn computer<'a, A>(kind: PuzzleKind, figure: Sprite, player: &CurrentPlayer) -> View<'a, A> {
    let progress = progress_of([kind], |id| player.record(id));
    let Progress { challenges, solved, stars } = progress;
    let tip = msg!(course::ISLAND_TIP, kind.name(), solved, challenges, stars, progress.most_stars());
    let ground = move |picture: &mut Picture, rect: Rect, is_lit| {
        let case = Rect::around(rect.centre(), (rect.w - 6).min(96), rect.h - 8);
        picture.as_art(|picture| {
            picture.fill(case, if is_lit { YELLOW } else { SILVER });
            picture.bevel(case, 1, WHITE, INK);
            picture.fill(case.inset(3), if progress.is_complete() { FOREST } else { INK });
        });
        picture.sprite_centred(case.centre() - pt(0, 7), figure, 1);
        let count = format!("{stars}/{}", progress.most_stars());
        picture.as_art(|picture| picture.text_centred(case.centre() + pt(0, 8), &count, Font::Small, YELLOW));
    };
    let name = msg!(course::LADDER_OF, kind.name());
    let button = Button::command(UiCommand::Course(kind), Icon::Pencil, name).tip(tip);
    button.around(ground, space().height(2 * TILE + 14))
}

/// `figures` are by puzzle.
pub fn course_row<'a, A>(figures: &[Sprite], player: &CurrentPlayer, layout: &Layout) -> View<'a, A> {
    let sign = Button::command(UiCommand::NextLadder, Icon::Pencil, course::COURSE).tip(course::SIGN_TIP);
    let sign = signboard(sign, course::SIGN, progress_of(built_in::puzzles(), |id| player.record(id)));
    let computers = built_in::puzzles().map(|kind| computer(kind, figures[kind as usize].clone(), player));
    let sign = padded(4, 2, sign).width(if layout.is_upright() { layout.body.w } else { SIGN_WIDTH });
    row![sign, grounded(draw_jetty, pt(0, 0), row_of(0, computers))]
}
