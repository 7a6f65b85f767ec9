//! Looking a page over for cut text, overlap, and targets that are too small.

use crate::common::driver::Driver;
use quadrille::gfx::{Picture, Rect, Target};
use quadrille::text::course;
use quadrille::ui::Key;
use std::collections::BTreeSet;

const LEAST_MOUSE_TARGET: i32 = 24;
const NO_WORDS_FOR_A_FINGER: [&str; 9] =
    ["Click", "click", "Enter", "Esc", "Ctrl", "Backspace", "mouse", "arrow key", " wheel"];

pub struct Inspection {
    pub fingertip: Option<i32>,
    /// Each with the place where it was first seen.
    pub faults: BTreeSet<(String, String)>,
}

fn overlap(first: Rect, second: Rect) -> bool {
    !first.intersect(second).is_empty()
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.intersect(inner) == inner
}

impl Inspection {
    fn note(&mut self, fault: String, place: &str) {
        if self.faults.iter().all(|(known, _)| *known != fault) {
            self.faults.insert((fault, place.to_owned()));
        }
    }

    fn faults_in(&self, picture: &Picture) -> Vec<String> {
        // A line's place has a spare row below it, and sizes are rounded.
        let texts = picture.texts().map(|(place, text)| (Rect { h: place.h - 2, ..place }, text));
        let texts: Vec<_> =
            texts.filter(|(place, text)| !place.is_empty() && !text.trim().is_empty()).collect();
        let targets = picture.targets();
        let mut faults: Vec<_> =
            picture.shortened().iter().map(|text| format!("shortened: {text}")).collect();
        for (index, &(place, text)) in texts.iter().enumerate() {
            // A shadow is the same text again.
            let under =
                texts[..index].iter().filter(|(other, words)| overlap(place, *other) && *words != text);
            faults.extend(under.map(|(_, words)| format!("text on text: {text} | {words}")));
            let crossed =
                targets.iter().filter(|target| overlap(target.shown, place) && !holds(target.shown, place));
            faults.extend(crossed.map(|target| format!("text on an edge: {text} | {}", target.name)));
            if self.fingertip.is_some() && NO_WORDS_FOR_A_FINGER.iter().any(|word| text.contains(word)) {
                faults.push(format!("not for a finger: {text}"));
            }
        }
        for (index, target) in targets.iter().enumerate() {
            if target.whole.w.min(target.whole.h) < self.fingertip.unwrap_or(LEAST_MOUSE_TARGET) {
                faults.push(format!("too small: {}", target.name));
            }
            let under = targets[..index].iter().filter(|other| overlap(other.shown, target.shown));
            faults.extend(under.map(|other| format!("target on target: {} | {}", target.name, other.name)));
        }
        faults
    }

    /// Looks at the page from its top to its end. What is partly hidden must come wholly into view on the way.
    pub fn look_over(&mut self, game: &mut Driver, place: &str) {
        let mut hidden = BTreeSet::new();
        let mut whole = BTreeSet::new();
        // Code scrolls both ways by itself, and its long lines need not fit.
        let listings = [course::CODE, course::MODEL].map(|name| name.get(game.app.lang()));
        while game.scroll(-20) {}
        loop {
            let picture = game.app.picture();
            self.faults_in(picture).into_iter().for_each(|fault| self.note(fault, place));
            let clipped: BTreeSet<&str> = picture.clipped_texts().collect();
            let is_code = |place| {
                let is_listing = |target: &&Target| listings.contains(&&*target.name);
                picture.targets().iter().filter(is_listing).any(|target| overlap(target.shown, place))
            };
            let texts =
                picture.texts().map(|(place, text)| (text, !clipped.contains(text) || is_code(place)));
            let targets =
                picture.targets().iter().map(|target| (&*target.name, target.shown == target.whole));
            for (name, is_whole) in texts.chain(targets) {
                if is_whole { &mut whole } else { &mut hidden }.insert(name.to_owned());
            }
            if !game.scroll(1) {
                break;
            }
        }
        hidden.difference(&whole).for_each(|name| self.note(format!("never wholly in view: {name}"), place));
        while game.scroll(-20) {}
    }

    /// For a button that must be there without scrolling.
    pub fn require_in_view(&mut self, game: &mut Driver, name: &str, place: &str) {
        if !game.shows_whole(name) {
            self.note(format!("scrolled away: {name}"), place);
        }
    }

    /// Tab goes over every control, which brings up its tip.
    pub fn read_tips(&mut self, game: &mut Driver, place: &str) {
        let stops = game.app.picture().targets().len().min(30);
        for _ in 0..stops {
            for fault in self.faults_in(game.key(Key::Tab).app.picture()) {
                self.note(fault, place);
            }
        }
    }
}
