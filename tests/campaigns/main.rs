//! The gymnasts' and the knight's campaigns teach what they say, in a sensible order.

mod gymnasts;
mod knight;

use quadrille::puzzles::{Level, PuzzleState, built_in};

struct Stage<P> {
    path: &'static str,
    level: Level,
    start: P,
}

impl<P> Stage<P> {
    fn par(&self) -> usize {
        self.level.par().unwrap()
    }
}

fn chapters<P: PuzzleState>() -> Vec<Vec<Stage<P>>> {
    let read = |source: &built_in::BuiltInLevel| {
        let (level, start) = P::read_level(source.text).unwrap();
        Stage { path: source.path, level, start }
    };
    built_in::chapters(P::KIND).map(|chapter| chapter.levels.iter().map(read).collect()).collect()
}

/// Each level is its chapter's hardest so far, or else a rest: a shorter level just after such a
/// peak. Every chapter has a rest, ends on a peak, and opens with a shorter level than the last.
fn assert_paced<P>(chapters: &[Vec<Stage<P>>], difficulty: impl Fn(&P) -> f64) {
    assert!(chapters.iter().flatten().count() >= 24);
    assert!(chapters[0][0].par() <= 4, "the first level takes a few clicks");
    for chapter in chapters {
        assert!(chapter.len() <= 12);
        let mut peak = difficulty(&chapter[0].start);
        let mut rests = 0;
        let mut is_resting = false;
        for (before, stage) in chapter.iter().zip(&chapter[1..]) {
            let measured = difficulty(&stage.start);
            if measured > peak {
                (peak, is_resting) = (measured, false);
            } else {
                assert!(!is_resting && stage.par() < before.par(), "{}: {measured} after {peak}", stage.path);
                (rests, is_resting) = (rests + 1, true);
            }
        }
        assert!(rests > 0 && !is_resting, "the chapter of {}", chapter[0].path);
    }
    for (before, chapter) in chapters.iter().zip(&chapters[1..]) {
        assert!(3 * chapter[0].par() <= 2 * before.last().unwrap().par(), "{}", chapter[0].path);
    }
}
