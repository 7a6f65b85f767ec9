//! Asking for a file in a browser, whose own dialog does the choosing. This page waits under it.

use super::file_request::{FileRequest, Purpose};
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::palette::PAPER;
use crate::store::Profile;
use crate::text::{Message, browser as text, ui as ui_text};
use crate::ui::outbox::{HostRequest, Selection};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui};
use std::path::Path;

const WIDTH: i32 = 420;

pub struct BrowserChooser(FileRequest);

impl BrowserChooser {
    /// A file to save is downloaded at once, since the browser asks for its place if the user wants that.
    pub fn ask(request: FileRequest, cx: &mut PageContext) {
        if request.purpose == Purpose::Save {
            request.on_chosen.call(&cx.host.folders().working.join(&request.name), cx);
            return;
        }
        let page = BrowserChooser(request);
        // Not every browser lets a folder be chosen, so there the player picks the way.
        if page.0.purpose == Purpose::Open {
            cx.outbox.request(HostRequest::Choose(Selection::File));
        }
        cx.push(page);
    }
}

impl Page for BrowserChooser {
    /// `None` closes it.
    type Action = Option<Selection>;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, _: &Profile) {
        let mut inside = ui.dialog((WIDTH, 3 * Font::Normal.height() + 6 + ROW), self.0.title(), None);
        let (row, button) =
            (inside.cut_bottom(ROW), |what, icon, label| Button::new(Some(what), icon, label));
        if self.0.purpose == Purpose::OpenFolder {
            let ways = [
                button(Selection::Folder, Icon::Folder, text::CHOOSE_FOLDER),
                button(Selection::Files, Icon::File, text::CHOOSE_FILES),
            ];
            ui.buttons(row, ways);
            ui.paragraph(inside, text::WHICH_FOLDER, PAPER);
        } else {
            ui.button(row, button(Selection::File, Icon::File, text::CHOOSE_FILE));
            ui.paragraph(inside, text::WHICH_FILE, PAPER);
        }
    }

    fn act(&mut self, action: Self::Action, cx: &mut PageContext) {
        match action {
            Some(selection) => cx.outbox.request(HostRequest::Choose(selection)),
            None => cx.close(),
        }
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        self.0.on_chosen.call_and_close(path, cx);
        true
    }

    fn status(&self) -> Message {
        ui_text::CHOOSE.into()
    }

    fn first_focus(&self) -> Option<Self::Action> {
        Some(Some(if self.0.purpose == Purpose::OpenFolder { Selection::Folder } else { Selection::File }))
    }
}
