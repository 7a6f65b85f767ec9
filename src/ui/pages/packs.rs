//! The packs that were opened last, and the ways to another.

use crate::gfx::art::Icon;
use crate::msg;
use crate::profile::Packs;
use crate::profile::load::Load;
use crate::store::files;
use crate::text::{Message, editor, fit, packs, ui};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::AppAction;
use crate::ui::page::{Context, Page};

/// The most characters of a path in a tip.
const PATH_SHOWN: usize = 100;

/// A pack is named by its place among the recent ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Open(usize),
    Forget(usize),
}

pub struct PackList;

impl Page for PackList {
    type Action = Action;
    type Choice = ();
    type Reads = Packs;

    fn view<'a>(&'a mut self, packs: &Packs, _: &FrameInfo) -> View<'a, Action> {
        let rows = packs.recent().iter().enumerate().map(|(index, folder)| {
            let open =
                Button::new(Action::Open(index), Icon::Levels, Message::text(files::name_of(&folder.path)));
            let tip = msg!(packs::OPEN_TIP, fit::ending(&folder.path.to_string_lossy(), PATH_SHOWN));
            row![
                open.showing_end().tip(tip),
                Button::icon(Action::Forget(index), Icon::Cross, packs::FORGET_TIP)
            ]
        });
        let others = [
            Button::command(UiCommand::OpenPack, Icon::Folder, ui::OPEN_PACK),
            Button::command(UiCommand::Editor, Icon::Pencil, editor::EDITOR).tip(editor::EDITOR_TIP),
        ];
        dialog(ui::OWN_LEVELS, 400, column_of(0, rows), others)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let (Action::Open(index) | Action::Forget(index)) = action;
        let Some(folder) = cx.reads.recent().get(index).cloned() else { return };
        match action {
            Action::Open(_) => cx.outbox.open(Load::Path { path: folder.path, shown: Some(folder.usual) }),
            Action::Forget(_) => cx.outbox.ask(AppAction::ForgetPack(folder.path)),
        }
    }

    fn status(&self) -> Message {
        packs::STATUS.into()
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Open(0))
    }
}
