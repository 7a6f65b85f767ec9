//! Finding a name in a long list, by typing a part of it.

use crate::gfx::palette::SILVER;
use crate::gfx::{Font, pt};
use crate::store::plain_words;
use crate::text::lab;
use crate::ui::kit::*;

const NAME_WIDTH: i32 = 168;

/// Whether each typed word begins another word of the name, in any order.
pub fn begins_words_of(typed: &str, name: &str) -> bool {
    let mut left = plain_words(name);
    let mut typed = plain_words(typed);
    typed.sort_by_key(|word| std::cmp::Reverse(word.len()));
    typed
        .iter()
        .all(|part| left.iter().position(|word| word.starts_with(part)).map(|at| left.remove(at)).is_some())
}

/// The `found` names. Its height follows `all` that there are, so that nothing jumps while one is typed.
pub fn name_grid<'a, A: 'a>(
    found: usize,
    all: usize,
    target: i32,
    button: impl Fn(usize) -> Button<A> + 'a,
) -> View<'a, A> {
    let names = match found {
        0 if all > 0 => column![text(lab::NO_SUCH_NAME, Font::Normal, SILVER)],
        _ => grid(found, pt(NAME_WIDTH, 0), None, move |index| button(index).showing_start().view()),
    };
    scroll_of(found, names).height(all.div_ceil(2).clamp(4, 100) as i32 * target).tall()
}
