//! Asking for a file in a browser, whose own dialog does the choosing. This page waits under it.

use super::file_request::{FileRequest, Purpose};
use crate::gfx::art::Icon;
use crate::text::browser;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::{HostRequest, Selection};
use crate::ui::page::{Context, Page};
use crate::ui::reading::Disk;
use std::path::{Path, PathBuf};

pub struct BrowserChooser {
    request: FileRequest,
    has_begun: bool,
}

impl BrowserChooser {
    pub fn new(request: FileRequest) -> BrowserChooser {
        BrowserChooser { request, has_begun: false }
    }
}

impl Page for BrowserChooser {
    type Action = Selection;
    type Choice = PathBuf;
    type Reads = Disk<'static>;

    fn view<'a>(&'a mut self, _: Disk, _: &FrameInfo) -> View<'a, Selection> {
        let (words, ways) = match self.request.purpose {
            Purpose::OpenFolder => {
                let folder = Button::new(Selection::Folder, Icon::Folder, browser::CHOOSE_FOLDER);
                (
                    browser::WHICH_FOLDER,
                    vec![folder, Button::new(Selection::Files, Icon::File, browser::CHOOSE_FILES)],
                )
            }
            _ => (browser::WHICH_FILE, vec![Button::new(Selection::File, Icon::File, browser::CHOOSE_FILE)]),
        };
        dialog(self.request.title, 420, padded(0, 8, paragraph(words)), ways)
    }

    fn act(&mut self, selection: Selection, cx: &mut Context<Self>) {
        cx.outbox.request(HostRequest::Choose(selection));
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        if std::mem::replace(&mut self.has_begun, true) {
            return;
        }
        match self.request.purpose {
            Purpose::Open => self.act(Selection::File, cx),
            // Not every browser lets a folder be chosen, so there the player picks the way.
            Purpose::OpenFolder => {}
            // It is downloaded at once, since the browser asks for its place if the user wants that.
            Purpose::Save => {
                if !self.request.answer(cx.reads.folders.working.join(&self.request.name), cx) {
                    cx.close();
                }
            }
        }
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        self.request.answer(path.to_owned(), cx);
        true
    }

    fn first_focus(&self) -> Option<Selection> {
        Some(if self.request.purpose == Purpose::OpenFolder { Selection::Folder } else { Selection::File })
    }
}
