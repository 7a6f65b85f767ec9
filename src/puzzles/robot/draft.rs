//! A maze being edited. Unlike a level, it may be unfinished: without a robot, say.

use super::{Feature, Rules, Warehouse, notation};
use crate::puzzles::Level;
use crate::puzzles::grid::{GRID_LIMIT, Grid};
use crate::text::{Lang, Message};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::Arc;

/// What the editor paints with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Floor,
    Crate,
    Pad,
    Robot,
    Feature(Feature),
}

impl Brush {
    /// Its character in a maze file.
    pub fn sign(self) -> u8 {
        match self {
            Brush::Wall => b'x',
            Brush::Floor => b'.',
            Brush::Crate => b'k',
            Brush::Pad => b'o',
            Brush::Robot => b'+',
            Brush::Feature(feature) => feature.sign(),
        }
    }
}

/// Every step of the editor's undo has its own copy of the title and the other keys.
const HEADER_BYTES_LIMIT: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    width: usize,
    /// In the maze's notation, row by row.
    tiles: Vec<u8>,
    pub rules: Rules,
    title: String,
    is_retitled: bool,
    /// The other `key: value` lines, which the editor keeps as they are.
    headers: Vec<(String, String)>,
    /// The level that it was read from, whose par and translated title hold until they are outdated.
    origin: Arc<Level>,
}

impl Default for Draft {
    /// An empty room with the robot in it.
    fn default() -> Draft {
        let mut draft = Draft {
            width: 1,
            tiles: vec![b'x'],
            rules: Rules::Free,
            title: String::new(),
            is_retitled: false,
            headers: Vec::new(),
            origin: Arc::default(),
        };
        let (width, height) = (12, 9);
        draft.resize(width, height);
        (1..height - 1).for_each(|row| draft.tiles[row * width..][1..width - 1].fill(b'.'));
        draft.paint(1, 1, Brush::Robot);
        draft
    }
}

impl Draft {
    pub fn read(text: &str) -> Result<Draft, Message> {
        Draft::from_level(&notation::parse_level(text)?)
    }

    pub fn from_level(level: &Level) -> Result<Draft, Message> {
        if level.headers().iter().map(|header| header.key.len() + header.value.len()).sum::<usize>()
            > HEADER_BYTES_LIMIT
        {
            return Err(crate::msg!(crate::text::editor::KEYS_TOO_LONG, HEADER_BYTES_LIMIT >> 10));
        }
        let Grid { width, tiles, .. } = notation::read_grid(level)?;
        let others = level
            .headers()
            .iter()
            .filter(|header| !["title", "rules", "par", "puzzle"].contains(&header.key.as_str()));
        Ok(Draft {
            width,
            tiles,
            rules: notation::read_rules(level)?,
            title: level.get("title").unwrap_or_default().to_owned(),
            is_retitled: false,
            headers: others.map(|header| (header.key.clone(), header.value.clone())).collect(),
            origin: Arc::new(level.clone()),
        })
    }

    /// The maze to play, or what it still lacks.
    pub fn to_warehouse(&self) -> Result<Warehouse, Message> {
        let grid = Grid { width: self.width, height: self.height(), tiles: self.tiles.clone() };
        notation::build_warehouse(&grid, self.rules, |row| row + 1).map_err(|error| error.cause)
    }

    pub fn allows_coach(&self) -> bool {
        self.origin.allows_coach()
    }

    /// The par that its level stated, if the maze and the rules are still that level's.
    fn stated_par(&self) -> Option<usize> {
        self.origin
            .par()
            .filter(|_| Draft::from_level(&self.origin).is_ok_and(|origin| origin.plays_like(self)))
    }

    /// A maze with no title, no pads and free rules comes out as plain `x+k.` text. An unchanged
    /// level keeps its own par, and any other gets the `proven` one.
    pub fn to_text(&self, proven: Option<usize>) -> String {
        let par = self.stated_par().or(proven);
        let own = [
            ("title", self.title.trim().to_owned()),
            ("rules", if self.rules == Rules::Glide { "glide".to_owned() } else { String::new() }),
            ("par", par.map(|par| par.to_string()).unwrap_or_default()),
        ];
        let headers = own
            .iter()
            .map(|(key, value)| (*key, value))
            .chain(self.headers.iter().map(|(key, value)| (key.as_str(), value)));
        let mut text: String = headers
            .filter(|(_, value)| !value.is_empty())
            .map(|(key, value)| format!("{key}: {value}\n"))
            .collect();
        for row in self.tiles.chunks(self.width) {
            text.extend(row.iter().map(|&tile| char::from(tile)).chain(['\n']));
        }
        text
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    pub fn title(&self, lang: Lang) -> Cow<'_, str> {
        self.origin
            .localised("title", lang)
            .filter(|_| !self.is_retitled)
            .unwrap_or(Cow::Borrowed(&self.title))
    }

    /// Translations of the old title go with it.
    pub fn set_title(&mut self, title: String) {
        self.headers.retain(|(key, _)| !key.starts_with("title."));
        (self.title, self.is_retitled) = (title, true);
    }

    /// Whether the two are the same puzzle, whatever they are called.
    pub fn plays_like(&self, other: &Draft) -> bool {
        (self.width, self.rules, &self.tiles) == (other.width, other.rules, &other.tiles)
    }

    pub fn has(&self, column: usize, row: usize, brush: Brush) -> bool {
        let signs: &[u8] = match brush {
            Brush::Crate => b"k*",
            Brush::Pad => b"o*@",
            Brush::Robot => b"+@",
            Brush::Wall | Brush::Floor | Brush::Feature(_) => &[brush.sign()],
        };
        signs.contains(&self.tiles[row * self.width + column])
    }

    pub fn feature(&self, column: usize, row: usize) -> Option<Feature> {
        Feature::from_sign(self.tiles[row * self.width + column])
    }

    /// A pad can lie under a box or the robot. There is one robot, so painting it moves it.
    pub fn paint(&mut self, column: usize, row: usize, brush: Brush) {
        if brush == Brush::Robot {
            for tile in self.tiles.iter_mut().filter(|tile| b"+@".contains(tile)) {
                *tile = if *tile == b'+' { b'.' } else { b'o' };
            }
        }
        let tile = &mut self.tiles[row * self.width + column];
        *tile = match (brush, *tile) {
            (Brush::Crate, b'o' | b'*' | b'@') | (Brush::Pad, b'k' | b'*') => b'*',
            (Brush::Robot, b'o' | b'*') | (Brush::Pad, b'+' | b'@') => b'@',
            _ => brush.sign(),
        };
    }

    /// The last row and column stay last, so that an outer wall moves with the edge.
    pub fn resize(&mut self, width: usize, height: usize) {
        let (width, height) = (width.clamp(1, GRID_LIMIT), height.clamp(1, GRID_LIMIT));
        // The old place of a new one, and whether it is new in truth.
        let source = |at: usize, old: usize, new: usize| {
            if at + 1 == new { (old - 1, false) } else { (at.min(old - 1), at + 1 >= old) }
        };
        let tile = |index: usize| {
            let (column, is_new_column) = source(index % width, self.width, width);
            let (row, is_new_row) = source(index / width, self.height(), height);
            let is_edge =
                [0, width - 1].contains(&(index % width)) || [0, height - 1].contains(&(index / width));
            match self.tiles[row * self.width + column] {
                old if !is_new_column && !is_new_row => old,
                b'x' if is_edge => b'x',
                _ => b'.',
            }
        };
        (self.tiles, self.width) = ((0..width * height).map(tile).collect(), width);
    }
}
