//! The parts that the teacher's pages are put together from.

use crate::gfx::art::Icon;
use crate::gfx::font::{ending, legible, shorten};
use crate::gfx::palette::PAPER;
use crate::gfx::{Colour, Font, Rect, TILE};
use crate::puzzles::{Difficulty, PuzzleKind};
use crate::text::{Message, Phrase, teacher as text};
use crate::ui::page::PageContext;
use crate::ui::pages::Confirm;
use crate::ui::widgets::{Button, ROW, TextField, Ui};
use crate::ui::{Input, Key};
use std::path::Path;

pub const TITLE_LIMIT: usize = 60;
const NAME_WIDTH: i32 = 88;

/// A dialog as large as the window allows. Returns its inside.
pub fn sheet<A: Copy + PartialEq>(ui: &mut Ui<A>, title: impl Into<Message>, close: A) -> Rect {
    let room = ui.dialog_room();
    let title = shorten(&legible(&ui.words(title)), Font::Normal.columns(room.0 - 2 * ROW));
    ui.dialog(room, Message::text(title), close)
}

/// Cuts a row off the top of `area`, writes its name, and returns the rest of it.
pub fn row<A: Copy + PartialEq>(ui: &mut Ui<A>, area: &mut Rect, name: &'static Phrase) -> Rect {
    let mut row = area.cut_top(ROW);
    area.cut_top(2);
    ui.label(row.cut_left(NAME_WIDTH), name, PAPER);
    row
}

/// The field has the keys whenever no control has them.
pub fn field<A: Copy + PartialEq>(ui: &mut Ui<A>, rect: Rect, field: &mut TextField, hint: &'static Phrase) {
    let is_active = ui.focused().is_none();
    field.draw(ui.picture, rect, hint.get(ui.lang), is_active);
}

/// Enter, and neither its repeat nor the space, which the field takes.
pub fn is_enter(input: &Input) -> bool {
    input.key() == Some(Key::Enter) && input.confirms()
}

/// Closes a form, after a question if that would lose what has been filled in.
pub fn leave(is_filled: bool, cx: &mut PageContext) {
    if is_filled { cx.push(Confirm::new(text::LEAVE_FORM, |cx| cx.close())) } else { cx.close() }
}

/// As much of a user's text as there is room for.
pub fn user_text<A>(ui: &mut Ui<A>, rect: Rect, text: &str, font: Font, colour: Colour) {
    let shown = shorten(&legible(text).replace(char::is_control, " "), font.columns(rect.w));
    ui.picture.label(rect, &shown, font, colour);
}

/// The characters of a label beside an icon.
pub fn label_room(button: Rect, font: Font) -> usize {
    font.columns(button.w - TILE - 12)
}

/// A button that shows the end of a path, or asks for one.
pub fn folder_button<A>(action: A, rect: Rect, folder: Option<&Path>) -> Button<A> {
    let shown = |path: &Path| Message::text(ending(&path.to_string_lossy(), label_room(rect, Font::Small)));
    Button::new(action, Icon::Folder, folder.map_or(text::CHOOSE_FOLDER.into(), shown))
}

pub fn puzzle_buttons<A>(
    action: fn(PuzzleKind) -> A,
    on: Option<PuzzleKind>,
) -> impl Iterator<Item = Button<A>> {
    PuzzleKind::ALL.into_iter().map(move |kind| Button::text(action(kind), kind.name()).on(on == Some(kind)))
}

pub fn number_button<A>(action: A, number: u8, on: u8) -> Button<A> {
    Button::text(action, Message::text(u32::from(number))).on(number == on)
}

pub fn difficulty_buttons<A>(action: impl Fn(Difficulty) -> A, on: Difficulty) -> [Button<A>; 5] {
    Difficulty::ALL
        .map(|each| number_button(action(each), each.number(), on.number()).tip(text::DIFFICULTY_TIP))
}

/// The second, as in the commands.
pub const USUAL_DIFFICULTY: Difficulty = Difficulty::ALL[1];
