//! Random glide mazes like those that a child draws in the editor.

use quadrille::puzzles::SeededRng;

const WIDTH: usize = 15;
const HEIGHT: usize = 12;

/// A walled room with a few straight walls in it, and four to eight boxes and as many pads anywhere.
pub fn scribbled(seed: u64) -> String {
    let rng = &mut SeededRng::new(seed);
    let mut rows = [['x'; WIDTH]; HEIGHT];
    rows[1..HEIGHT - 1].iter_mut().for_each(|row| row[1..WIDTH - 1].fill('.'));
    for _ in 0..rng.within(3..=8) {
        let x = rng.within(1..=WIDTH - 2);
        let y = rng.within(1..=HEIGHT - 2);
        let (dx, dy) = [(1, 0), (0, 1)][rng.below(2)];
        for along in 0..rng.within(1..=6) {
            rows[(y + along * dy).min(HEIGHT - 1)][(x + along * dx).min(WIDTH - 1)] = 'x';
        }
    }
    let pieces = format!("+{}", "ko".repeat(rng.within(4..=8)));
    let mut floor: Vec<&mut char> = rows.iter_mut().flatten().filter(|tile| **tile == '.').collect();
    rng.shuffle(&mut floor);
    floor.into_iter().zip(pieces.chars()).for_each(|(tile, piece)| *tile = piece);
    "rules: glide\n".chars().chain(rows.into_iter().flat_map(|row| row.into_iter().chain(['\n']))).collect()
}
