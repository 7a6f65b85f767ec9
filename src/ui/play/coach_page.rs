//! The ways to be helped, with what each costs. It stands between a slip of the hand and the stars.

use crate::gfx::art::Icon;
use crate::text::ui;
use crate::ui::command::{GameCommand, HelpKind};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};

pub struct CoachPage {
    pub suggested: HelpKind,
    /// Whether there is something to win, and it has not been won yet.
    pub has_moves_left: bool,
}

impl Page for CoachPage {
    type Action = HelpKind;
    type Choice = GameCommand;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, HelpKind> {
        let ways = [
            (HelpKind::Hint, Icon::Hint, ui::HINT, ui::HINT_TIP),
            (HelpKind::Auto, Icon::Step, ui::AUTO, ui::AUTO_TIP),
            (HelpKind::Solve, Icon::Solve, ui::SOLVE, ui::SOLVE_TIP),
            (HelpKind::Watch, Icon::Watch, ui::WATCH, ui::WATCH_TIP),
        ];
        let rows = ways.map(|(kind, icon, name, about)| {
            let button =
                Button::new(kind, icon, name).enabled(self.has_moves_left || kind == HelpKind::Watch);
            row![6 => button.view().width(152), small_print(about)]
        });
        dialog(ui::ASK_COACH, 460, column_of(6, rows), [])
    }

    fn act(&mut self, kind: HelpKind, cx: &mut Context<Self>) {
        cx.finish(GameCommand::Help(kind));
    }

    fn first_focus(&self) -> Option<HelpKind> {
        Some(if self.has_moves_left { self.suggested } else { HelpKind::Watch })
    }
}
