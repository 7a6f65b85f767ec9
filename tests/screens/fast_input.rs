//! No order is lost, however fast it comes.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::{MAZE, playing, window};
use quadrille::gfx::{FrameBuffer, Pt, pt};
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::knight::TurtleTour;
use quadrille::puzzles::robot::{HalfTilePos, Move, Rules, Warehouse};
use quadrille::puzzles::{PuzzleKind, PuzzleState, SolveControl, Verdict, built_in};
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, KeyPress};

/// Milliseconds between two keys or clicks.
const GAPS: [u64; 4] = [0, 30, 120, 300];

/// Some levels from all over a puzzle's chapters, each with its start and a solution.
fn solved_levels<P: PuzzleState>() -> Vec<(&'static str, P, Vec<P::Move>)> {
    let levels: Vec<_> = built_in::chapters(P::KIND).flat_map(|chapter| chapter.levels).collect();
    let solve = |text: &'static str| {
        let start = P::parse(text).unwrap();
        let Verdict::Solved { moves, .. } = start.solve(&SolveControl::default()) else { return None };
        Some((text, start, moves))
    };
    levels.iter().step_by(levels.len().div_ceil(10)).filter_map(|level| solve(level.text)).collect()
}

fn glide_levels() -> Vec<(&'static str, Warehouse, Vec<Move>)> {
    let mut levels = solved_levels::<Warehouse>();
    levels.retain(|(_, start, _)| start.maze().rules() == Rules::Glide);
    assert!(levels.len() >= 4);
    levels
}

/// Gives the inputs at every speed. The game must be the solution, and be shown soon after.
fn play_at_every_speed<P: PuzzleState>(level: &str, moves: &[P::Move], inputs: &[Input]) {
    for gap in GAPS {
        let mut game = playing(P::KIND, level);
        inputs.iter().for_each(|input| _ = game.wait(gap).send(input.clone()));
        game.has_played(&P::write_moves(moves), moves.len()).wait(1000);
        assert!(game.words().contains("Solved in"), "at {gap} ms: {level}");
    }
}

fn typed(text: &str) -> Vec<Input> {
    text.chars().map(Input::Text).collect()
}

/// Where a place of the maze is on the smallest canvas. The coach's line lies under the board.
fn pixel_of(warehouse: &Warehouse, place: HalfTilePos) -> Pt {
    let board = quadrille::gfx::Rect::new(2, 32, 480, 384);
    let columns = warehouse.maze().width();
    let rows = warehouse.maze().height();
    let size = quadrille::render::robot::tile_size(board, columns, rows);
    let corner = board.centre() - pt(columns as i32 * size / 2, rows as i32 * size / 2);
    corner + pt((place.x + 1) * size / 2, (place.y + 1) * size / 2)
}

fn pixel_in_maze(column: usize, row: usize) -> Pt {
    pixel_of(&Warehouse::parse(MAZE).unwrap(), HalfTilePos::of_tile(column, row))
}

fn pixels(game: &mut Driver) -> Vec<u32> {
    let frame = FrameBuffer::of(game.app.picture());
    (32..416).flat_map(|y| frame.row(y)[2..482].to_vec()).collect()
}

fn gliding() -> Driver {
    playing(PuzzleKind::Robot, &format!("rules: glide\n{MAZE}"))
}

#[test]
fn a_glide_solution_is_typed_at_any_speed() {
    for (level, _, moves) in glide_levels() {
        let key = |&mv: &Move| match mv {
            Move::Slide { direction, .. } => Input::press(Key::Arrow(direction)),
            Move::Grab { side, second } => {
                Input::Key(KeyPress { key: Key::Arrow(side), shift: second, repeat: false })
            }
            Move::Drop => Input::press(Key::Enter),
        };
        play_at_every_speed::<Warehouse>(level, &moves, &moves.iter().map(key).collect::<Vec<_>>());
    }
}

#[test]
fn a_glide_solution_is_clicked_at_any_speed() {
    for (level, mut warehouse, moves) in glide_levels() {
        let mut clicks = Vec::new();
        for &mv in &moves {
            let place = match mv {
                // The maze's outer wall, in that direction.
                Move::Slide { direction, .. } => {
                    let at = warehouse.robot().at.moved(direction, 1000);
                    let maze = warehouse.maze();
                    let far = HalfTilePos::of_tile(maze.width() - 1, maze.height() - 1);
                    HalfTilePos { x: at.x.clamp(0, far.x), y: at.y.clamp(0, far.y) }
                }
                Move::Grab { side, second } => warehouse.touching(side).nth(second.into()).unwrap().at,
                Move::Drop => warehouse.held().unwrap().at,
            };
            clicks.push(Input::Click(pixel_of(&warehouse, place)));
            warehouse.play(mv).unwrap();
        }
        // Without its lesson, the maze has the whole board to itself.
        let bare: Vec<&str> = level.lines().filter(|line| !line.starts_with("hint")).collect();
        play_at_every_speed::<Warehouse>(&bare.join("\n"), &moves, &clicks);
    }
}

#[test]
fn gymnasts_and_knight_are_typed_at_any_speed() {
    for (level, _, moves) in solved_levels::<Corridor>().into_iter().filter(|(.., moves)| moves.len() < 50) {
        play_at_every_speed::<Corridor>(
            level,
            &moves,
            &typed(&(Corridor::write_moves(&moves).replace(' ', ",") + ",")),
        );
    }
    for (level, _, moves) in solved_levels::<TurtleTour>().into_iter().filter(|(.., moves)| moves.len() < 50)
    {
        play_at_every_speed::<TurtleTour>(level, &moves, &typed(&TurtleTour::write_moves(&moves)));
    }
}

#[test]
fn an_unhurried_glide_goes_half_a_tile_a_tick_and_a_hurried_one_is_still_shown() {
    let mut game = gliding();
    let mut seen = vec![pixels(game.finish_jobs().arrows("R"))];
    for _ in 0..5 {
        assert!(seen.last() == Some(&pixels(game.wait(49))));
        seen.push(pixels(game.wait(1)));
        assert!(seen[seen.len() - 2] != seen[seen.len() - 1]);
    }
    assert_eq!(game.wait(50).app.next_frame_at(), None);

    let mut game = gliding();
    let mut frames = vec![pixels(game.arrows("DRUL"))];
    while game.finish_jobs().app.next_frame_at().is_some() {
        frames.push(pixels(game.wait(20)));
    }
    frames.dedup();
    // The first three slides take 360 ms together, and the last one its own 100.
    assert!(frames.len() >= 12 && game.now <= 480, "{} frames in {} ms", frames.len(), game.now);
}

#[test]
fn waiting_orders_outlast_undo_another_tab_and_quitting() {
    gliding().arrows("DRU").ctrl('z').has_played("DRU", 2).ctrl('y').rest().has_played("DRU", 3);
    gliding().arrows("DRU").key(Key::Function(1)).key(Key::Function(2)).rest().has_played("DRU", 3);
    let disk = MemoryDisk::default();
    window(&disk).open(PuzzleKind::Robot, &format!("rules: glide\n{MAZE}")).arrows("DRU").send(Input::Quit);
    window(&disk).key(Key::Function(2)).has_played("DRU", 3);
}

#[test]
fn a_click_beside_the_gliding_robot_sends_it_that_way_on_arrival() {
    gliding().arrows("DR").wait(320).click(pixel_in_maze(3, 0)).has_played("DRU", 3);
}

#[test]
fn a_click_on_the_held_box_drops_it() {
    let mut game = playing(PuzzleKind::Robot, MAZE);
    game.arrows("R").rest().arrows("R").click(pixel_in_maze(5, 1)).has_played("Rr.", 3);
    game.arrows("RL").wait(100).click(pixel_in_maze(4, 1)).rest().has_played("Rr.rL2.L", 7);
    gliding().arrows("RR").rest().arrows("L").wait(100).click(pixel_in_maze(4, 1)).has_played("RrL.", 4);
}

#[test]
fn boxes_keep_their_colours_between_visits() {
    let mut game = playing(PuzzleKind::Robot, MAZE);
    let first = pixels(game.rest());
    for _ in 0..4 {
        assert!(first == pixels(game.open(PuzzleKind::Robot, "+kk\n").open(PuzzleKind::Robot, MAZE).rest()));
    }
}

#[test]
fn a_square_is_typed_in_either_case_with_or_without_separators() {
    let mut game = playing(PuzzleKind::Knight, "5x7");
    game.write("g1E2").enter("c1").write("b3, d4 ").rest().has_played("g1 e2 c1 b3 d4", 5);
    game.lacks(phrases::knight::VISITED);
}

#[test]
fn long_names_wait_only_while_they_can_mean_two_legal_squares() {
    let mut game = playing(PuzzleKind::Knight, "12x30");
    game.write("AB1").has_played("", 0).sees("ab1_").key(Key::Enter).has_played("ab1", 1);
    game.write("z2ab3ad2").enter("ab1").sees("visited").has_played("ab1 z2 ab3 ad2", 4);
    playing(PuzzleKind::Knight, "12x30").write("m12n10").has_played("m12 n10", 2);
    playing(PuzzleKind::Knight, "12x30").write("a1b3c1").has_played("a1 b3 c1", 3);
}

#[test]
fn typing_is_shown_and_can_be_taken_back() {
    let mut game = playing(PuzzleKind::Knight, "5x7");
    game.write("a1").write("c").place_of("c_");
    game.key(Key::Escape).lacks_text("c_").write("2").sees("letter first");
    game.write("c").key(Key::Backspace).lacks_text("c_").has_played("a1", 1);
    game.write("cb3").has_played("a1 b3", 2).write("c9").has_played("a1 b3", 2).lacks_text("c9_");
}

#[test]
fn no_letter_is_a_shortcut_on_the_knights_board() {
    let mut game = playing(PuzzleKind::Knight, "5x7");
    for letter in "hgblntem".chars() {
        game.write(&letter.to_string()).rest().has_played("", 0).place_of(&format!("{letter}_"));
    }
    game.sees("no column m").key(Key::Escape).rest();
    let unmarked = pixels(&mut game);
    assert!(unmarked != pixels(game.ctrl('m').rest()));
    game.ctrl('g').wait(500).write("e").rest().place_of("Good starts");
}
