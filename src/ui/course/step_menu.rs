//! What a step's page needs less often.

use super::action::Action;
use crate::gfx::art::Icon;
use crate::text::course;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};

pub struct StepMenu {
    pub has_model: bool,
}

impl Page for StepMenu {
    type Action = Action;
    type Choice = Action;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, Action> {
        let items = column![
            Button::new(Action::SaveFile, Icon::Disk, course::SAVE_FILE).shortcut("Ctrl+S"),
            Button::new(Action::OpenFile, Icon::Folder, course::OPEN_FILE).shortcut("Ctrl+O"),
            Button::new(Action::CopyAll, Icon::Copy, course::COPY_ALL),
            Button::new(Action::Paste, Icon::Paste, course::PASTE).shortcut("Ctrl+V"),
            Button::new(Action::StartAgain, Icon::Restart, course::START_AGAIN).tip(course::START_AGAIN_TIP),
            self.has_model.then(|| Button::new(Action::Model, Icon::Solve, course::MODEL)),
        ];
        dialog(course::MORE, 330, items, [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        cx.finish(action);
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::SaveFile)
    }
}
