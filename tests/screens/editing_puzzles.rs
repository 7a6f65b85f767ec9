//! The editors of the gymnasts, the knight and the snail, and what all editors share.

use crate::common::driver::Driver;
use crate::common::lang;
use crate::common::memory_disk::MemoryDisk;
use crate::{MAZE, fresh_window, window, window_with};
use quadrille::gfx::pt;
use quadrille::puzzles::PuzzleKind;
use quadrille::store::levels;
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, Options};

struct Editing {
    disk: MemoryDisk,
    game: Driver,
}

impl Editing {
    fn of(kind: PuzzleKind, level: &str) -> Editing {
        Editing::in_language("en", kind, level)
    }

    fn in_language(code: &str, kind: PuzzleKind, level: &str) -> Editing {
        let disk = MemoryDisk::default();
        let mut game = window_with(&disk, Options { lang: Some(lang(code)), ..Options::default() });
        game.open(kind, level).ctrl('e');
        Editing { disk, game }
    }

    /// The text of the draft's file, saved under a new name.
    fn saved(&mut self) -> String {
        let name = self.disk.files().iter().filter(|file| file.starts_with("work/")).count();
        self.game.rest().ctrl('s').enter(&name.to_string());
        self.disk.text(&format!("work/{name}.txt")).unwrap()
    }

    /// Clicks the minus or the plus beside a counter.
    fn count(&mut self, label: &str, is_plus: bool) {
        let y = self.game.place_of(label).centre().y;
        self.game.click(pt(if is_plus { 623 } else { 595 }, y));
    }
}

#[test]
fn teams_are_counted_and_any_corridor_is_typed() {
    let mut editing = Editing::of(PuzzleKind::Gymnasts, "2");
    editing.count("Swedes 2", true);
    editing.game.sees("Solvable in 11 moves.").sees("Par: 11");
    assert_eq!(editing.saved(), "par: 11\npuzzle: gymnasts\n2x3\n");
    editing.game.write("hhSH_S");
    assert!(editing.saved().ends_with("gymnasts\nHHSH_S\n"));
    editing.game.arrows("LLLLL").write("sss_hh").sees("nothing to do");
    editing.game.arrows("LLLLL").write("HHH").sees("Each team needs").press("Play it").sees("Hungarians 5");
}

#[test]
fn a_board_gets_holes_rules_and_given_moves() {
    let mut editing = Editing::of(PuzzleKind::Knight, "3x3");
    editing
        .game
        .sees("Not solvable.")
        .arrows("UR")
        .write("x")
        .sees("Solvable in 8 moves.")
        .press("Open tour");
    editing.game.arrows("DL").write("k").arrows("R").write("k").sees("not a knight's move");
    editing.game.arrows("UU").write("k").arrows("DDR").write("k");
    assert_eq!(editing.saved(), "rules: closed\ngiven: a1 b3 c1\npar: 5\npuzzle: knight\n...\n.x.\n...\n");
    // The given moves end where the board does, and come back with it.
    editing.count("Columns 3", false);
    assert_eq!(editing.saved(), "rules: closed\ngiven: a1 b3\npuzzle: knight\n..\n.x\n..\n");
    editing.game.ctrl('z').press("Play it").sees("Closed tour").ctrl('g').rest().sees("complete");
}

#[test]
fn the_last_square_cannot_be_made_a_hole() {
    let mut editing = Editing::of(PuzzleKind::Knight, "1x2");
    editing.game.write("x").arrows("R").write("x").sees("A board needs");
    assert!(editing.saved().ends_with("knight\nx.\n"));
}

#[test]
fn a_walk_is_typed_and_drawn_and_becomes_a_challenge() {
    let mut editing = Editing::of(PuzzleKind::Snail, levels::default_level(PuzzleKind::Snail));
    editing.game.write("(RU").sees("is not closed").write(")2?").sees("Wrong character").arrows("LLDDD");
    editing.game.press("Erase a step").sees("nothing to do").arrows("D");
    assert_eq!(editing.saved(), "rules: trace\npar: 1\npuzzle: snail\n(RU)2L2D3\n");
    editing.game.press("Play it").sees("(RU)2L2D3").lacks(phrases::snail::SHORTER_IS);
}

#[test]
fn a_garden_is_painted_and_its_walk_waits() {
    let mut editing = Editing::of(PuzzleKind::Snail, "par: 1\nUDU");
    editing.game.press("Kind: walk").sees("at least one lettuce").write("x").sees("Pepe stands there");
    editing.game.arrows("RRR").write("o").arrows("D").write("x").sees("Solvable in 2 moves.");
    for height in [5, 4, 3] {
        editing.count(&format!("Height {height}"), false);
    }
    assert_eq!(editing.saved(), "rules: program\npar: 2\npuzzle: snail\n+..o...\n...x...\n");
    editing.game.press("Kind: garden");
    assert_eq!(editing.saved(), "par: 1\npuzzle: snail\nUDU\n");
}

#[test]
fn a_fast_stroke_paints_every_square_and_is_undone_at_once() {
    let mut editing = Editing::of(PuzzleKind::Knight, "5x7");
    let y = editing.game.place_of("3").centre().y;
    let [from, to] = ["a", "g"].map(|column| pt(editing.game.place_of(column).centre().x, y));
    editing.game.send(Input::Click(from)).send(Input::Drag(to)).send(Input::Release);
    assert!(editing.saved().ends_with("\n.......\nxxxxxxx\n.......\n.......\n"));
    editing.game.ctrl('z');
    assert!(editing.saved().ends_with("\n5x7\n"));
}

#[test]
fn new_words_replace_their_translations_and_other_keys_stay() {
    let level = "title: Well\ntitle.hu: Kút\nhint: Jump\nhint.sk: Skoč\nauthor: Teacher A\nroom: 12\n1";
    let mut editing = Editing::in_language("hu", PuzzleKind::Gymnasts, level);
    editing.game.press("Kút").enter("Őrült ťava: č");
    let rest = "par: 3\nauthor: Teacher A\nroom: 12\npuzzle: gymnasts\n1\n";
    assert_eq!(editing.saved(), format!("title: Őrült ťava: č\nhint: Jump\nhint.sk: Skoč\n{rest}"));
    editing.game.wait(500).press("Őrült ťava: č").enter("Új").wait(500).press("Jump").enter("Sss_h");
    assert_eq!(editing.saved(), format!("title: Új\nhint: Sss_h\n{rest}"));
    editing.game.ctrl('z').ctrl('z').ctrl('z').sees("Kút");
}

#[test]
fn a_changed_built_in_level_keeps_its_translated_title() {
    let disk = MemoryDisk::default();
    let level = levels::campaign(PuzzleKind::Knight)[0].levels[0].text(&disk).unwrap();
    let mut editing = Editing::of(PuzzleKind::Knight, &level);
    assert!(!editing.saved().contains("title.hu"));
    editing.game.press("Open tour");
    assert!(editing.saved().contains("\ntitle.hu: "));
}

#[test]
fn the_exercise_switch_keeps_the_verdict_and_the_par() {
    let mut editing = Editing::of(PuzzleKind::Gymnasts, "2");
    editing.game.press("Exercise: no").sees("Solvable in 8 moves.");
    assert_eq!(editing.saved(), "par: 8\ncoach: off\npuzzle: gymnasts\n2\n");
    editing.game.ctrl('z').press("Title (optional)").enter("Two").press("Exercise: no").press("Play it");
    editing.game.ctrl('e').press("Exercise: yes");
    assert_eq!(editing.saved(), "title: Two\npar: 8\npuzzle: gymnasts\n2\n");
}

#[test]
fn an_exercise_gets_no_verdict_while_it_is_one() {
    let mut editing = Editing::of(PuzzleKind::Robot, &format!("coach: off\n{MAZE}"));
    editing
        .game
        .rest()
        .lacks(phrases::editor::SOLVABLE)
        .arrows("D")
        .write("x")
        .rest()
        .lacks(phrases::editor::SOLVABLE)
        .press("Exercise: yes")
        .sees("Solvable");
}

#[test]
fn an_exercises_walk_is_not_drawn_even_after_a_change() {
    let mut editing = Editing::of(PuzzleKind::Snail, "coach: off\nR3U2");
    editing.game.sees("not drawn").write("L").click(pt(200, 200)).sees("not drawn").place_of("R3U2L");
}

#[test]
fn an_editor_left_open_in_another_tab_closes_for_homework_and_keeps_its_draft() {
    let disk = crate::homework::disk_with_homework();
    let mut game = window(&disk);
    for kind in PuzzleKind::ALL {
        game.key(Key::Function(kind as u8 + 1))
            .ctrl('e')
            .ctrl('n')
            .push(phrases::editor::TITLE)
            .enter("Mine")
            .wait(500)
            .place_of("Play it");
    }
    crate::homework::drop_file(&mut game, crate::homework::FILE);
    for kind in PuzzleKind::ALL {
        game.key(Key::Function(kind as u8 + 1))
            .rest()
            .lacks(phrases::editor::PLAY)
            .lacks(phrases::editor::SOLVABLE);
    }
    drop(game);
    assert!(disk.text("data/players/guest/knight-editor.txt").unwrap().contains("title: Mine"));
}

#[test]
fn every_built_in_level_is_saved_as_the_level_that_it_was() {
    for kind in PuzzleKind::ALL {
        let disk = MemoryDisk::default();
        let mut game = fresh_window(&disk);
        for (index, level) in levels::campaign(kind).iter().flat_map(|chapter| &chapter.levels).enumerate() {
            let text = level.text(&disk).unwrap();
            game.open(kind, &text).ctrl('e').ctrl('s').enter(&index.to_string());
            let saved = disk.text(&format!("work/{index}.txt")).unwrap();
            let lost: Vec<_> = text.lines().filter(|line| !saved.lines().any(|kept| kept == *line)).collect();
            assert!(lost.iter().all(|line| ["", "rules: show"].contains(line)), "{lost:?}");
        }
    }
}

#[test]
fn each_puzzles_unfinished_draft_outlives_the_window() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.open(PuzzleKind::Gymnasts, "1").ctrl('e').write("S");
    game.open(PuzzleKind::Knight, "4x5").ctrl('e').press("Hint (optional)").enter("Sarok");
    assert!(
        game.open(PuzzleKind::Snail, "room: 12\nU")
            .ctrl('e')
            .key(Key::Backspace)
            .write("(R")
            .send(Input::Quit)
            .has_quit
    );
    let mut game = window(&disk);
    game.ctrl('e').sees("(R").sees("not saved yet").key(Key::Function(1)).ctrl('e').sees("Swedes 2");
    game.key(Key::Function(3))
        .ctrl('e')
        .sees("Sarok")
        .press("Level in play")
        .press("Yes")
        .lacks_text("Sarok");
    game.ctrl('z').sees("Sarok");
}

#[test]
fn a_file_that_the_editor_cannot_use_is_refused_and_the_draft_stays() {
    let mut editing = Editing::of(PuzzleKind::Knight, "4x5");
    editing.disk.put("work/corridor.txt", "puzzle: gymnasts\n3x5");
    editing.disk.put("work/game.qsave", editing.game.app.save_of(PuzzleKind::Knight));
    editing
        .game
        .ctrl('o')
        .press("corridor.txt")
        .sees("gymnasts")
        .ctrl('o')
        .enter("game.qsave")
        .sees("no level file");
    editing.game.sees("Rows 4");
}
