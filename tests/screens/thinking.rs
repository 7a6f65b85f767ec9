//! What the coach searches for unasked, what it remembers, and thinking harder.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::window_on;
use quadrille::game::Depth::{self, AnyFinish, Brief, Proof};
use quadrille::game::records::{Player, Records};
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::store::stored::Stored;
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, Options};
use std::rc::Rc;

/// Its one shortest solution is `RrD.`, and no slide without the box loses it.
const MAZE: &str = "rules: glide\nxxxxxxxx\nx+...k.x\nx......x\nx....o.x\nxxxxxxxx\n";
const UNSETTLED: &str = "Too hard to tell";

struct Game {
    window: Driver,
    host: Rc<MemoryHost>,
}

impl Game {
    /// With `is_hard`, a brief search has too little memory to find anything.
    fn new(kind: PuzzleKind, level: &str, is_hard: bool) -> Game {
        let host = Rc::new(MemoryHost::new(&MemoryDisk::default()));
        host.starves_brief_searches.set(is_hard);
        let mut window = window_on(&host, Options { is_ephemeral: true, ..Options::default() });
        window.rest();
        host.take_searches();
        window.open(kind, level);
        Game { window, host }
    }

    /// Does something, which has to start just these searches and end with those words.
    #[track_caller]
    fn does(
        &mut self,
        act: impl FnOnce(&mut Driver) -> &mut Driver,
        searches: &[Depth],
        words: &str,
    ) -> &mut Game {
        let shown = act(&mut self.window).rest().words();
        assert!(shown.contains(words), "no {words:?} in: {shown}");
        assert_eq!(self.host.take_searches(), searches, "{shown}");
        self
    }

    fn hard_maze() -> Game {
        let mut game = Game::new(Robot, MAZE, true);
        game.does(|it| it, &[Brief], UNSETTLED);
        game
    }
}

fn win(window: &mut Driver) -> &mut Driver {
    window.arrows("R").rest().arrows("R").rest().arrows("D").rest().key(Key::Enter)
}

#[test]
fn an_unsettled_position_is_searched_once_however_it_is_reached() {
    Game::hard_maze()
        .does(|it| it.arrows("D"), &[Brief], UNSETTLED)
        .does(|it| it.ctrl('z'), &[], UNSETTLED)
        .does(|it| it.ctrl('y'), &[], UNSETTLED)
        .does(|it| it.arrows("U"), &[], UNSETTLED)
        .does(|it| it.ctrl('r'), &[], UNSETTLED)
        .does(|it| it.key(Key::Escape).key(Key::Escape), &[], UNSETTLED);
}

#[test]
fn undo_redo_and_restart_cost_no_search_in_any_puzzle() {
    let mut game = Game::new(Gymnasts, "3", false);
    game.does(|it| it, &[Brief], "in 15 moves").does(|it| it.ctrl('g'), &[], "Solved in 15");
    game.does(|it| it.ctrl('z').ctrl('z'), &[], "in 2 moves").does(|it| it.ctrl('r'), &[], "in 15 moves");
    let mut game = Game::new(Knight, "5x5", false);
    game.does(|it| it, &[Brief, Brief], "in 25 moves").does(|it| it.write("b1"), &[Brief], "no longer");
    game.does(|it| it.ctrl('z'), &[], "in 25 moves").does(|it| it.ctrl('y'), &[], "no longer");
    game.does(|it| it.ctrl('r'), &[], "in 25 moves");
    let mut game = Game::new(Snail, "title: t\nRURDLD", false);
    game.does(|it| it.arrows("RD").key(Key::Enter), &[Brief], "in 2 moves").does(
        |it| it.arrows("R"),
        &[],
        "in 1 move",
    );
    game.does(|it| it.arrows("U"), &[Brief], "no longer").does(|it| it.ctrl('z'), &[], "in 1 move");
}

#[test]
fn a_position_after_a_lost_one_is_lost_and_the_way_back_is_known() {
    let mut game = Game::new(Knight, "5x5", false);
    game.does(|it| it, &[Brief, Brief], "in 25 moves").does(|it| it.write("b1"), &[Brief], "no longer").does(
        |it| it.write("c3").rest().write("d5"),
        &[],
        "Lost earlier: ",
    );
    assert!(!game.window.ctrl('b').send(Input::Tick).has_played("b1 c3 d5", 0).words().contains("Thinking"));
}

#[test]
fn going_back_searches_the_positions_that_were_played_too_fast_to_be_judged() {
    let mut game = Game::new(Snail, "title: t\nR2URDLD", false);
    game.window
        .rest()
        .arrows("RRD")
        .key(Key::Enter)
        .arrows("RRUR")
        .sees("no longer")
        .press("Go back")
        .sees("Went back 2 moves");
}

#[test]
fn thinking_harder_finds_a_finish_and_then_proves_it_and_is_no_hint() {
    let mut game = Game::hard_maze();
    game.does(|it| it.press("Think harder"), &[AnyFinish], "Can still be finished");
    if game.window.words().contains("at most") {
        game.window.sees("Par (fewest) -");
        game.does(|it| it.ctrl('f'), &[Proof], "finished, in 4 moves");
    }
    game.window.lacks(phrases::ui::THINK_HARDER).sees("Par (fewest) 4 ").sees("Hints used 0 ");
    game.does(|it| it.ctrl('f'), &[], "would tell no more");
}

#[test]
fn a_long_search_is_stopped_by_its_button_its_key_escape_or_a_move() {
    let mut game = Game::hard_maze();
    let stops: [fn(&mut Driver) -> &mut Driver; 3] =
        [|it| it.press("Stop"), |it| it.ctrl('f'), |it| it.key(Key::Escape)];
    for (start, stop) in ['f', 'h', 'f'].into_iter().zip(stops) {
        assert!(game.window.ctrl(start).words().contains("Thinking harder"));
        game.does(stop, &[AnyFinish], UNSETTLED).window.sees("Hints used 0 ");
    }
    game.does(|it| it.ctrl('f').arrows("D"), &[AnyFinish, Brief], UNSETTLED);
}

#[test]
fn a_hint_asks_for_any_finish_which_is_then_rejoined_without_a_long_search() {
    Game::hard_maze()
        .does(|it| it.ctrl('h'), &[AnyFinish], "Hint: ")
        .does(|it| it.arrows("D"), &[Brief], "in at most 5 moves")
        .does(|it| it.arrows("R"), &[Brief], "in at most")
        .does(|it| it.ctrl('g'), &[], "Solved in");
}

#[test]
fn a_finish_that_is_found_later_holds_for_the_undone_positions() {
    Game::hard_maze()
        .does(|it| it.arrows("D"), &[Brief], UNSETTLED)
        .does(|it| it.arrows("R"), &[Brief], UNSETTLED)
        .does(|it| it.ctrl('f'), &[AnyFinish], "Can still")
        .does(|it| it.ctrl('z').ctrl('z'), &[], "Can still")
        .does(|it| it.ctrl('g'), &[], "Solved in");
}

#[test]
fn a_win_has_no_rating_until_thinking_harder_has_proven_the_par() {
    let mut game = Game::hard_maze();
    game.does(win, &[Brief; 4], "Par is not known yet").window.sees("Par (fewest) -");
    game.does(|it| it.ctrl('f').press("Stop"), &[Proof], "Par is not known yet");
    game.does(|it| it.press("Think harder"), &[Proof], "Par (fewest) 4 ");
    game.window
        .lacks(phrases::ui::THINK_HARDER)
        .lacks(phrases::campaign::MORE_STARS)
        .sees("Enter for the next level");
}

#[test]
fn nothing_is_searched_or_offered_while_help_is_withheld() {
    let mut game = Game::new(Robot, &format!("coach: off\n{MAZE}"), true);
    game.does(|it| it.ctrl('f'), &[], "This level is an exercise").window.lacks(phrases::ui::THINK_HARDER);
    game.window
        .ctrl('e')
        .rest()
        .ctrl('f')
        .rest()
        .lacks(phrases::ui::THINK_HARDER)
        .lacks(phrases::editor::SOLVABLE);
    assert_eq!(game.host.take_searches(), []);
}

#[test]
fn the_editor_is_brief_remembers_and_thinks_harder_when_asked() {
    let mut game = Game::hard_maze();
    game.does(|it| it.ctrl('e'), &[Brief], UNSETTLED)
        .does(|it| it.ctrl('f').key(Key::Escape), &[AnyFinish], UNSETTLED)
        .does(|it| it.press("Think harder"), &[AnyFinish], "Solvable in");
    if game.window.words().contains("at most") {
        game.window.lacks(phrases::editor::PAR);
        game.does(|it| it.ctrl('f'), &[Proof], "Solvable in 4 moves");
    }
    game.does(|it| it.press("Rules: glide"), &[Brief], UNSETTLED).does(|it| it.ctrl('z'), &[], "Par: 4");
}

#[test]
fn an_earlier_win_gets_its_stars_when_the_par_is_proven_after_a_restart() {
    let host = Rc::new(MemoryHost::new(&MemoryDisk::default()));
    host.starves_brief_searches.set(true);
    let stars =
        || Records::read(&host.disk.text("data/records.txt").unwrap()).unwrap().stars(&Player::default());
    let mut window = window_on(&host, Options::default());
    win(window.open(Robot, MAZE)).sees("Par is not known yet").wait(1000);
    assert_eq!(stars(), 0);
    window.ctrl('r').rest().ctrl('f').sees("in 4 moves").wait(1000);
    assert_eq!(stars(), 3);
}

#[test]
fn the_editors_long_search_ends_when_another_puzzle_is_shown() {
    let mut game = Game::hard_maze();
    game.window.ctrl('e').rest().ctrl('f').key(Key::Function(1)).rest().key(Key::Function(2)).rest();
    game.window.sees("Play it").sees(UNSETTLED);
}
