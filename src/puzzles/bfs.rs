//! Textbook breadth-first search, one position at a time, so that it can be watched.

use super::PuzzleState;
use super::seen_keys::SeenKeys;

/// The search stops when its positions take this many bytes.
const MEMORY: usize = 48 << 20;
/// Room for this many is set aside at the start, since moving them all would take several frames.
/// It costs nothing until it is used.
const RESERVED_POSITIONS: usize = 1 << 20;

pub trait Searchable: PuzzleState {
    /// The legal ones.
    fn moves(&self) -> Vec<Self::Move>;
    /// Equal for two positions exactly when they are the same to the search.
    fn key(&self) -> Box<[u8]>;
}

/// What the latest step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Ready,
    /// It tried every move of a position: so many led somewhere new, and so many did not.
    Expanded {
        new: usize,
        known: usize,
    },
    Found,
    Exhausted,
    Full,
}

#[derive(Debug)]
pub struct SteppedBfs<P: Searchable> {
    /// In the order of discovery, each with the position before it and the move from there.
    found: Vec<Option<(usize, P::Move)>>,
    seen: SeenKeys,
    examined: usize,
    layers: Vec<usize>,
    repeats: usize,
    progress: Progress,
    /// The position being examined, the moves to it, and the way back.
    position: P,
    route: Vec<P::Move>,
    undos: Vec<P::Undo>,
    /// Its moves, each with whether it led somewhere new.
    tried: Vec<(P::Move, bool)>,
}

impl<P: Searchable> SteppedBfs<P> {
    pub fn new(position: P) -> Self {
        let key = position.key();
        let mut seen =
            SeenKeys::with_capacity(RESERVED_POSITIONS, MEMORY.min(key.len() * RESERVED_POSITIONS));
        let mut found = Vec::with_capacity(RESERVED_POSITIONS);
        seen.insert(&key);
        found.push(None);
        SteppedBfs {
            found,
            seen,
            examined: 0,
            layers: vec![1],
            repeats: 0,
            progress: Progress::Ready,
            position,
            route: Vec::new(),
            undos: Vec::new(),
            tried: Vec::new(),
        }
    }

    /// Takes the oldest position off the queue and puts its new neighbours on.
    pub fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        self.tried.clear();
        if self.waiting() == 0 || self.seen.memory() + size_of_val(self.found.as_slice()) > MEMORY {
            self.progress = if self.waiting() == 0 { Progress::Exhausted } else { Progress::Full };
            return;
        }
        self.go_to(self.examined);
        self.examined += 1;
        if self.position.is_solved() {
            self.progress = Progress::Found;
            return;
        }
        for mv in self.position.moves() {
            let Ok(undo) = self.position.play(mv) else { continue };
            let is_new = self.seen.insert(&self.position.key());
            self.position.take_back(undo);
            if is_new {
                self.found.push(Some((self.examined - 1, mv)));
                self.layers.resize(self.layers.len().max(self.route.len() + 2), 0);
                self.layers[self.route.len() + 1] += 1;
            }
            self.tried.push((mv, is_new));
        }
        self.progress = self.expansion();
        self.repeats += self.known_moves();
    }

    /// Reverses the latest step. What a step found is at the queue's end, so no log is needed.
    pub fn step_back(&mut self) {
        match self.progress {
            Progress::Ready => return,
            Progress::Exhausted | Progress::Full => {}
            Progress::Found => self.examined -= 1,
            Progress::Expanded { new, known } => {
                for _ in 0..new {
                    self.seen.forget_latest();
                }
                self.found.truncate(self.found.len() - new);
                if let Some(next_layer) = self.layers.get_mut(self.route.len() + 1) {
                    *next_layer -= new;
                }
                self.layers.retain(|&size| size > 0);
                self.repeats -= known;
                self.examined -= 1;
            }
        }
        self.tried.clear();
        self.progress = Progress::Ready;
        let Some(latest) = self.examined.checked_sub(1) else { return };
        self.go_to(latest);
        let children = self.found.iter().rev().flatten().take_while(|(before, _)| *before == latest);
        let is_new = |mv| children.clone().any(|&(_, new)| new == mv);
        self.tried.extend(self.position.moves().into_iter().map(|mv| (mv, is_new(mv))));
        self.progress = self.expansion();
    }

    fn known_moves(&self) -> usize {
        self.tried.iter().filter(|(_, is_new)| !is_new).count()
    }

    fn expansion(&self) -> Progress {
        let known = self.known_moves();
        Progress::Expanded { new: self.tried.len() - known, known }
    }

    fn route_to(&self, index: usize) -> Vec<P::Move> {
        let links = std::iter::successors(self.found[index], |&(before, _)| self.found[before]);
        let mut route: Vec<P::Move> = links.map(|(_, mv)| mv).collect();
        route.reverse();
        route
    }

    /// The moves to each waiting position, from the oldest.
    pub fn queue(&self) -> impl Iterator<Item = Vec<P::Move>> {
        (self.examined..self.found.len()).map(|index| self.route_to(index))
    }

    /// Only moves are stored, so a position is reached again by way of the nearest common one.
    fn go_to(&mut self, index: usize) {
        let route = self.route_to(index);
        let shared = route.iter().zip(&self.route).take_while(|(new, old)| new == old).count();
        self.undos.drain(shared..).rev().for_each(|undo| self.position.take_back(undo));
        self.undos.extend(route[shared..].iter().filter_map(|&mv| self.position.play(mv).ok()));
        self.route = route;
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.progress, Progress::Found | Progress::Exhausted | Progress::Full)
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub fn route(&self) -> &[P::Move] {
        &self.route
    }

    pub fn tried(&self) -> &[(P::Move, bool)] {
        &self.tried
    }

    /// How many moves from the start the position being examined is.
    pub fn depth(&self) -> usize {
        self.route.len()
    }

    /// How many positions have been found at each depth.
    pub fn layers(&self) -> &[usize] {
        &self.layers
    }

    pub fn examined(&self) -> usize {
        self.examined
    }

    pub fn waiting(&self) -> usize {
        self.found.len() - self.examined
    }

    /// How many moves led to a position that was known already.
    pub fn repeats(&self) -> usize {
        self.repeats
    }
}
