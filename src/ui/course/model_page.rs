//! A step's model answer.

use crate::gfx::art::Icon;
use crate::text::course;
use crate::ui::Input;
use crate::ui::code::{LineMarks, Listing};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct UseModel;

pub struct ModelPage {
    code: Vec<char>,
    listing: Listing,
}

impl ModelPage {
    pub fn new(code: &str) -> ModelPage {
        ModelPage {
            code: code.trim_end().replace('\t', "    ").chars().collect(),
            listing: Listing::default(),
        }
    }
}

impl Page for ModelPage {
    type Action = UseModel;
    type Choice = UseModel;
    type Reads = ();

    const LAYER: Layer = Layer::Sheet;
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, UseModel> {
        let listing = canvas(|ui, area| {
            ui.picture.note_target(area, course::MODEL.get(ui.frame.lang));
            self.listing.draw(&self.code, LineMarks::default(), None, ui.picture, area)
        });
        let foot = [
            Button::new(UseModel, Icon::Pencil, course::USE_MODEL).tip(course::USE_MODEL_TIP),
            Button::close(Icon::Left, course::BACK_TO_CODE),
        ];
        sheet(course::MODEL, listing, foot)
    }

    fn act(&mut self, action: UseModel, cx: &mut Context<Self>) {
        cx.finish(action);
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        self.listing.scroll_by_keys(input) || self.listing.scroll(input, cx.frame.pointer)
    }
}
