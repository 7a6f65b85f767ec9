//! The controls of a long search, at the end of the coach's line or the editor's.

use super::button::Button;
use super::view::{View, progress_bar};
use crate::gfx::art::Icon;
use crate::text::{Phrase, ui};

/// Gives the button that starts the search, or stops it, that icon and label.
type MakeButton<A> = fn(Icon, &'static Phrase) -> Button<A>;

/// The search `is_for_proof` if a finish is known already, which matters less.
pub fn long_search_offer<'a, A>(button: MakeButton<A>, is_for_proof: bool) -> View<'a, A> {
    let button = button(Icon::Hourglass, ui::THINK_HARDER);
    if is_for_proof { button.tip(ui::PROVE_TIP).quiet() } else { button.tip(ui::THINK_HARDER_TIP) }.view()
}

pub fn long_search<'a, A>(button: MakeButton<A>, permille: u32) -> Vec<View<'a, A>> {
    vec![progress_bar(permille), button(Icon::Pause, ui::STOP).tip(ui::STOP_THINKING_TIP).view()]
}
