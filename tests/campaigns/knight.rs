//! The knight's lessons. Each chapter teaches a rule that wins its levels with no take-back,
//! however its ties are broken, while the rule of the chapter before can lose them.

use crate::{Stage, assert_paced, chapters};
use quadrille::puzzles::knight::{Cell, CompactTour};
use quadrille::puzzles::{Level, PuzzleState};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// The leaps that a player who follows it may choose among.
type Rule = fn(&CompactTour) -> Vec<Cell>;

/// What a newcomer does, and then the lesson of each chapter.
const RULES: [Rule; 6] =
    [any_leap, now_or_never, warnsdorff, keep_to_the_edge, keep_a_way_home, forced_first];

fn any_leap(tour: &CompactTour) -> Vec<Cell> {
    tour.onward(tour.knight().unwrap()).collect()
}

fn least<K: Ord>(mut leaps: Vec<Cell>, key: impl Fn(Cell) -> K) -> Vec<Cell> {
    let best = leaps.iter().map(|&cell| key(cell)).min();
    leaps.retain(|&cell| Some(key(cell)) == best);
    leaps
}

/// A square with one way on is taken at once, and one with none only if there is nothing else.
fn now_or_never(tour: &CompactTour) -> Vec<Cell> {
    least(any_leap(tour), |cell| {
        let onward = tour.onward(cell).count();
        (onward == 0, onward > 1)
    })
}

fn warnsdorff(tour: &CompactTour) -> Vec<Cell> {
    least(any_leap(tour), |cell| tour.onward(cell).count())
}

/// Of these leaps, those with the fewest onward moves, and of those the farthest from the centre.
fn outermost_of_fewest(tour: &CompactTour, leaps: Vec<Cell>) -> Vec<Cell> {
    let off_centre = |at: u32, length: u32| i64::from((2 * at + 1).abs_diff(length)).pow(2);
    let columns = tour.board().columns();
    let rows = tour.board().rows();
    least(leaps, |cell| {
        (tour.onward(cell).count(), -off_centre(cell.column, columns) - off_centre(cell.row, rows))
    })
}

fn keep_to_the_edge(tour: &CompactTour) -> Vec<Cell> {
    outermost_of_fewest(tour, any_leap(tour))
}

fn keep_a_way_home(tour: &CompactTour) -> Vec<Cell> {
    let ways_home: Vec<Cell> = tour.onward(tour.first().unwrap()).collect();
    let is_kept = |cell: Cell| tour.must_close() && tour.squares_left() > 1 && ways_home == [cell];
    outermost_of_fewest(tour, any_leap(tour).into_iter().filter(|&cell| !is_kept(cell)).collect())
}

fn free_squares(tour: &CompactTour) -> impl Iterator<Item = Cell> {
    let path = tour.path();
    tour.board().cells().filter(move |cell| !path.contains(cell))
}

/// For each square, those that the rest of the tour may join it to. `None` is the tour's end.
type Ways = BTreeMap<Option<Cell>, BTreeSet<Option<Cell>>>;

fn open_ways(tour: &CompactTour) -> Ways {
    let knight = tour.knight().unwrap();
    let mut ways = Ways::new();
    let colour = |cell: Cell| (cell.column + cell.row) as usize;
    for cell in free_squares(tour).chain([knight]) {
        let can_end = cell != knight
            && (colour(cell) + colour(knight) + tour.squares_left()).is_multiple_of(2)
            && (!tour.must_close() || cell.is_leap_from(tour.first().unwrap()));
        for other in tour.onward(cell).map(Some).chain(can_end.then_some(None)) {
            ways.entry(Some(cell)).or_default().insert(other);
            ways.entry(other).or_default().insert(Some(cell));
        }
    }
    ways
}

/// A way that the forced ways rule out: a square's third, or one that would close a loop.
fn needless_way(ways: &Ways, knight: Cell) -> Option<(Option<Cell>, Option<Cell>)> {
    let needed = |at: Option<Cell>| if at.is_none_or(|cell| cell == knight) { 1 } else { 2 };
    let is_tight = |at| ways[&at].len() == needed(at);
    let forced = |at| ways[&at].iter().copied().filter(move |&other| is_tight(at) || is_tight(other));
    let far_end = |from| {
        let mut chain = vec![from];
        while let Some(next) = forced(chain[chain.len() - 1]).find(|next| !chain.contains(next)) {
            chain.push(next);
        }
        chain[chain.len() - 1]
    };
    ways.iter().filter(|(at, _)| !is_tight(**at)).find_map(|(&at, others)| {
        let is_full = forced(at).count() == needed(at);
        let end = far_end(at);
        let needless = others.iter().find(|&&other| !is_tight(other) && (is_full || other == end))?;
        Some((at, *needless))
    })
}

/// The leaps that are left when every forced way has been followed up, with no trial and error.
fn not_ruled_out(tour: &CompactTour) -> Vec<Cell> {
    let knight = tour.knight().unwrap();
    let mut ways = open_ways(tour);
    while let Some((a, b)) = needless_way(&ways, knight) {
        ways.get_mut(&a).unwrap().remove(&b);
        ways.get_mut(&b).unwrap().remove(&a);
    }
    ways.remove(&Some(knight)).into_iter().flatten().flatten().collect()
}

fn forced_first(tour: &CompactTour) -> Vec<Cell> {
    outermost_of_fewest(tour, not_ruled_out(tour))
}

/// `won` has the positions already shown to be safe, as the knight and the visited squares.
fn wins_from(tour: &mut CompactTour, rule: Rule, won: &mut HashSet<(Option<Cell>, BTreeSet<Cell>)>) -> bool {
    if tour.is_solved() || !won.insert((tour.knight(), tour.path().into_iter().collect())) {
        return true;
    }
    let leaps = rule(tour);
    !leaps.is_empty()
        && leaps.into_iter().all(|cell| {
            tour.play(cell).unwrap();
            let wins = wins_from(tour, rule, won);
            tour.take_back(());
            wins
        })
}

/// The player starts on the square that the hint names, or anywhere if it names none.
fn always_wins(stage: &Stage<CompactTour>, rule: Rule) -> bool {
    let wins = |mut tour: CompactTour| wins_from(&mut tour, rule, &mut HashSet::new());
    if stage.start.knight().is_some() {
        return wins(stage.start.clone());
    }
    let hint = stage.level.get("hint").unwrap();
    let board = stage.start.board();
    let named = board.cells().find(|cell| hint.starts_with(&format!("Start on {cell}.")));
    board.cells().filter(|&cell| named.is_none_or(|named| named == cell)).all(|cell| {
        let mut tour = stage.start.clone();
        tour.play(cell).unwrap();
        wins(tour)
    })
}

#[test]
fn each_chapters_rule_wins_its_levels_with_any_tie_break() {
    let chapters = chapters::<CompactTour>();
    assert_eq!(chapters.len() + 1, RULES.len());
    for (chapter, &rule) in chapters.iter().zip(&RULES[1..]) {
        chapter.iter().for_each(|stage| assert!(always_wins(stage, rule), "{}", stage.path));
    }
}

#[test]
fn the_first_two_levels_cannot_be_lost_and_every_other_needs_its_chapters_rule() {
    let chapters = chapters::<CompactTour>();
    let stages = chapters.iter().zip(RULES).flat_map(|(chapter, rule)| chapter.iter().zip([rule; 12]));
    for (index, (stage, earlier_rule)) in stages.enumerate() {
        assert_eq!(always_wins(stage, earlier_rule), index < 2, "{}", stage.path);
    }
}

#[test]
fn forced_moves_alone_win_the_last_chapter_up_to_its_two_large_boards() {
    let chapter = chapters::<CompactTour>().pop().unwrap();
    for stage in &chapter[..chapter.len() - 2] {
        assert!(always_wins(stage, not_ruled_out), "{}", stage.path);
    }
}

#[test]
fn no_level_leaves_the_same_squares_as_another_however_it_is_turned() {
    let mut seen = HashSet::new();
    for Stage { path, start, .. } in chapters::<CompactTour>().iter().flatten() {
        assert!(seen.insert(start.shape(&Level::default())), "{path}");
    }
}

/// Difficulty is the number of leaps that a player has to weigh on the way. It is the same for every
/// tour: a leap between two free squares is on offer once, when the knight is on the first of them.
#[test]
fn levels_are_in_order_of_the_leaps_to_weigh() {
    assert_paced(&chapters::<CompactTour>(), |tour| {
        let between: usize = free_squares(tour).map(|cell| tour.onward(cell).count()).sum();
        (between / 2 + tour.knight().map_or(0, |knight| tour.onward(knight).count())) as f64
    });
}
