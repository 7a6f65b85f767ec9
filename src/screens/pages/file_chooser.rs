//! Choosing a file to open or to write, or a folder.

use super::Confirm;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE};
use crate::msg;
use crate::puzzles::Direction;
use crate::screens::desk::Desk;
use crate::screens::page::Page;
use crate::screens::widgets::{Button, ROW, TextField, Ui, draw_well};
use crate::screens::{Input, Key};
use crate::store::{files, save};
use crate::text::{self as texts, Message, ui as text};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

const LINES: usize = 12;
const LINE_HEIGHT: i32 = 20;
const PATH_LIMIT: usize = 4096;

/// Does something with the chosen path, and says whether it worked. If not, the chooser stays.
type Deed = Rc<dyn Fn(&Path, &mut Desk) -> bool>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Open,
    OpenFolder,
    Save,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Parent,
    Home,
    Scroll { down: bool },
    Accept,
}

struct Entry {
    path: PathBuf,
    is_folder: bool,
}

pub struct FileChooser {
    purpose: Purpose,
    /// The files to list. The first is added to a name that has none of them.
    extensions: Vec<&'static str>,
    deed: Deed,
    folder: PathBuf,
    entries: Vec<Entry>,
    top: usize,
    selected: Option<usize>,
    name: TextField,
    list: Rect,
}

impl FileChooser {
    pub fn open(
        desk: &Desk,
        folders_only: bool,
        deed: impl Fn(&Path, &mut Desk) -> bool + 'static,
    ) -> FileChooser {
        let purpose = if folders_only { Purpose::OpenFolder } else { Purpose::Open };
        FileChooser::new(desk, purpose, vec!["txt", save::EXTENSION], Rc::new(deed))
    }

    pub fn save(
        desk: &Desk,
        name: &str,
        extensions: Vec<&'static str>,
        deed: impl Fn(&Path, &mut Desk) -> bool + 'static,
    ) -> FileChooser {
        let name = format!("{name}.{}", extensions[0]);
        let mut chooser = FileChooser::new(desk, Purpose::Save, extensions, Rc::new(deed));
        chooser.name.set(&name);
        chooser.name.select_all();
        chooser
    }

    fn new(desk: &Desk, purpose: Purpose, extensions: Vec<&'static str>, deed: Deed) -> FileChooser {
        let (folder, name, list) = (desk.folder.clone(), TextField::new(PATH_LIMIT), Rect::default());
        let mut chooser = FileChooser {
            purpose,
            extensions,
            deed,
            folder,
            entries: Vec::new(),
            top: 0,
            selected: None,
            name,
            list,
        };
        // A folder that cannot be read still leaves the way up, and the field for a path.
        let _ = chooser.list_folder(desk.folder.clone());
        chooser
    }

    fn is_listed(&self, path: &Path) -> bool {
        self.extensions.iter().any(|extension| files::has_extension(path, extension))
    }

    fn list_folder(&mut self, folder: PathBuf) -> Result<(), Message> {
        let entries = files::list(&folder)?.into_iter().map(|path| Entry { is_folder: path.is_dir(), path });
        self.entries = entries.filter(|entry| entry.is_folder || self.is_listed(&entry.path)).collect();
        self.entries.sort_by_key(|entry| !entry.is_folder);
        (self.folder, self.top, self.selected) = (folder, 0, None);
        Ok(())
    }

    /// Where a typed path leads, if that is inside the fence.
    fn resolve(&self, typed: &Path, desk: &mut Desk) -> Option<PathBuf> {
        let base = typed.strip_prefix("~").ok().zip(dirs::home_dir()).map(|(rest, home)| home.join(rest));
        let mut path = PathBuf::new();
        for component in base.unwrap_or_else(|| self.folder.join(typed)).components() {
            match component {
                Component::ParentDir => drop(path.pop()),
                _ => path.push(component),
            }
        }
        let is_inside = desk.vault.folders.fence.as_ref().is_none_or(|fence| path.starts_with(fence));
        if !is_inside {
            desk.refuse(texts::files::NOT_PERMITTED);
        }
        is_inside.then_some(path)
    }

    fn enter(&mut self, folder: &Path, desk: &mut Desk) {
        let Some(folder) = self.resolve(folder, desk) else { return };
        match self.list_folder(folder) {
            Ok(()) => desk.folder = self.folder.clone(),
            Err(cause) => desk.refuse(cause),
        }
    }

    fn pick(&mut self, index: usize, desk: &mut Desk) {
        let Entry { path, is_folder } = &self.entries[index];
        match (is_folder, self.purpose) {
            (true, _) => self.enter(&path.clone(), desk),
            (false, Purpose::Save) => {
                self.name.set(&files::name_of(path));
                self.selected = None;
            }
            (false, _) => self.finish(path.clone(), desk),
        }
    }

    fn accept(&mut self, desk: &mut Desk) {
        let typed = self.name.text();
        let Some(mut path) = self.resolve(Path::new(typed.trim().trim_matches('"')), desk) else { return };
        if path.is_dir() && self.purpose != Purpose::OpenFolder {
            self.name.set("");
            return self.enter(&path, desk);
        }
        if self.purpose == Purpose::Save && !self.is_listed(&path) {
            path.as_mut_os_string().push(format!(".{}", self.extensions[0]));
        }
        self.finish(path, desk);
    }

    fn finish(&self, path: PathBuf, desk: &mut Desk) {
        let (deed, name, replaces) =
            (self.deed.clone(), files::name_of(&path), self.purpose == Purpose::Save && path.exists());
        let finish = move |desk: &mut Desk| {
            // The chooser has to be gone before whatever the deed opens.
            let place = desk.orders.len();
            if deed(&path, desk) {
                desk.orders.insert(place, crate::screens::desk::Order::Close);
            }
        };
        if replaces { desk.push(Confirm::new(msg!(text::OVERWRITE, name), finish)) } else { finish(desk) }
    }

    fn scroll(&mut self, by: isize) {
        self.top = self.top.saturating_add_signed(by).min(self.entries.len().saturating_sub(LINES));
    }

    fn select(&mut self, by: isize) {
        let next = self.selected.map_or(self.top, |selected| selected.saturating_add_signed(by));
        self.selected = self.entries.len().checked_sub(1).map(|last| next.min(last));
        let selected = self.selected.unwrap_or(0);
        self.top = self.top.clamp(selected.saturating_sub(LINES - 1), selected);
    }

    fn line(&self, index: usize) -> Rect {
        self.list.cell(1, LINES, index - self.top)
    }

    fn shown(&self) -> std::ops::Range<usize> {
        self.top..self.entries.len().min(self.top + LINES)
    }
}

impl Page for FileChooser {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, desk: &Desk) {
        let (title, verb, icon) = match self.purpose {
            Purpose::Open => (text::OPEN_FILE, text::OPEN, Icon::File),
            Purpose::OpenFolder => (text::OPEN_PACK, text::THIS_FOLDER, Icon::Folder),
            Purpose::Save => (text::SAVE, text::SAVE, Icon::Disk),
        };
        let list_height = LINES as i32 * LINE_HEIGHT + 4;
        let mut inside = ui.dialog(desk.layout.body, (540, list_height + 2 * ROW + 8), title, Action::Close);
        let (mut head, mut foot) = (inside.cut_top(ROW), inside.cut_bottom(ROW));
        let ways = [
            Button::icon(Action::Parent, Icon::Up, text::PARENT_FOLDER),
            Button::icon(Action::Home, Icon::Player, text::HOME_FOLDER),
        ];
        ui.buttons(head.cut_left(72), ways);
        let place: Vec<char> = self.folder.to_string_lossy().chars().collect();
        let end: String =
            place[place.len().saturating_sub(Font::Normal.columns(head.w - 12))..].iter().collect();
        ui.picture.label(head.pad(6, 0), &end, Font::Normal, YELLOW);
        inside = inside.pad(0, 4);
        let mut bar = inside.cut_right(ROW + 4);
        let scroll = |down, icon, tip, is_enabled| {
            Button::icon(Action::Scroll { down }, icon, tip).repeating().enabled(is_enabled)
        };
        ui.button(bar.cut_top(ROW), scroll(false, Icon::Up, text::PREVIOUS_PAGE, self.top > 0));
        ui.button(
            bar.cut_bottom(ROW),
            scroll(true, Icon::Down, text::NEXT_PAGE, self.shown().end < self.entries.len()),
        );
        draw_well(ui.picture, inside, NIGHT);
        self.list = inside.inset(2);
        for index in self.shown() {
            let (Entry { path, is_folder }, mut line) = (&self.entries[index], self.line(index));
            if self.selected == Some(index) || ui.pointer.is_some_and(|at| line.contains(at)) {
                ui.picture.fill(line, BLUE);
                ui.picture.outline(line, 1, SKY);
            }
            ui.picture.sprite_centred(
                line.cut_left(TILE + 8).centre(),
                if *is_folder { Icon::Folder } else { Icon::File },
                1,
            );
            ui.picture.label(line, &files::name_of(path), Font::Normal, PAPER);
        }
        ui.button(foot.cut_right(150), Button::new(Action::Accept, icon, verb));
        self.name.draw(ui.picture, foot, text::FILE_NAME.get(ui.lang), self.selected.is_none());
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Close => desk.close(),
            Action::Parent => self.enter(Path::new(".."), desk),
            Action::Home => self.enter(Path::new("~"), desk),
            Action::Scroll { down } => self.scroll(if down { 4 } else { -4 }),
            Action::Accept => match self.selected.filter(|_| self.purpose == Purpose::Open) {
                Some(index) => self.pick(index, desk),
                None => self.accept(desk),
            },
        }
    }

    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool {
        let clicked = |at| self.shown().find(|&index| self.line(index).contains(at));
        match (input, input.key(), self.selected) {
            (Input::Wheel(by), ..) => self.scroll(3 * by.y as isize),
            (Input::Click(at), ..) if clicked(*at).is_some() => {
                clicked(*at).into_iter().for_each(|index| self.pick(index, desk))
            }
            (_, Some(Key::Arrow(Direction::Up)), _) => self.select(-1),
            (_, Some(Key::Arrow(Direction::Down)), _) => self.select(1),
            (_, Some(Key::PageUp), _) => self.select(-(LINES as isize)),
            (_, Some(Key::PageDown), _) => self.select(LINES as isize),
            (_, Some(Key::Enter), Some(index)) => self.pick(index, desk),
            (_, Some(Key::Enter), None) => self.accept(desk),
            _ if self.name.input(input, desk) => self.selected = None,
            _ => return false,
        }
        true
    }

    fn status(&self, _: &Desk) -> Message {
        text::CHOOSER_STATUS.into()
    }
}
