//! Finding a name by typing a part of it.

use crate::game::records::Player;
use crate::store::plain_words;

/// Whether each typed word begins another word of the name, in any order.
pub fn begins_words_of(typed: &str, name: &str) -> bool {
    let (mut left, mut typed) = (plain_words(name), plain_words(typed));
    typed.sort_by_key(|word| std::cmp::Reverse(word.len()));
    typed
        .iter()
        .all(|part| left.iter().position(|word| word.starts_with(part)).map(|at| left.remove(at)).is_some())
}

/// The player with the typed name, in whatever case.
pub fn same_name<'a>(players: impl Iterator<Item = &'a Player>, typed: &Player) -> Option<&'a Player> {
    let name = typed.name().to_lowercase();
    players.filter(|known| known.name().to_lowercase() == name).min_by_key(|known| *known != typed)
}
