//! Saving a game, or a picture of it, where the player says.

use crate::game::History;
use crate::gfx::export::Format;
use crate::render::{Illustrate, illustrate};
use crate::store::stored::Stored;
use crate::store::{Snapshot, files, save};
use crate::ui::page::Shared;
use crate::ui::pages::FileRequest;

/// A file name that says whose game of what this is.
fn suggested_name<P: Illustrate>(history: &History<P>, shared: &Shared) -> String {
    let title = history.level().get("title").unwrap_or(P::KIND.id());
    let name = files::slug(&format!("{} {title}", shared.profile.player.name().name()));
    if name.is_empty() { P::KIND.id().to_owned() } else { name }
}

pub fn save_game<P: Illustrate>(history: &History<P>, shared: &mut Shared) {
    let snapshot = Snapshot::current(history, shared.profile.player.name());
    let request = FileRequest::save(&suggested_name(history, shared), &[save::EXTENSION]);
    shared.open(request.writing(move |_| Ok(snapshot.to_text().into_bytes())));
}

/// A won game is pictured as its solution, any other as its position.
pub fn save_picture<P: Illustrate>(history: &History<P>, format: Format, shared: &mut Shared) {
    let lang = shared.frame.lang;
    let title = history.level().localised("title", lang);
    let picture = match history.is_won() {
        true => illustrate(history.start(), Some(history.played()), title.as_deref()),
        false => illustrate(history.position(), None, title.as_deref()),
    };
    let title = title.as_deref().unwrap_or(P::KIND.name().get(lang)).to_owned();
    let formats = if format == Format::Png { [Format::Png, Format::Svg] } else { [Format::Svg, Format::Png] };
    let request = FileRequest::save(&suggested_name(history, shared), &formats.map(Format::extension));
    shared.open(request.writing(move |path| {
        let encoded = Format::of(path, &formats).unwrap_or(format).encode(&picture, &title);
        encoded.map_err(|error| files::in_file(path, files::explain(&error)))
    }));
}
