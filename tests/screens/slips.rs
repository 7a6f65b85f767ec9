//! What a quick or unsteady hand does, and what must not be lost by it.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::{MAZE, playing, window};
use quadrille::game::campaign;
use quadrille::gfx::{Pt, pt};
use quadrille::puzzles::PuzzleKind::{Gymnasts, Robot, Snail};
use quadrille::text::{self as phrases, ui};
use quadrille::ui::{HostRequest, Key};

const GARDEN: &str = "rules: program\n.....o\n......\n+.....\n";

fn double_click(game: &mut Driver, at: Pt) -> &mut Driver {
    game.click(at).wait(120).click(at + pt(2, 1)).rest()
}

#[test]
fn a_double_click_on_any_card_only_opens_its_level() {
    let mut game = playing(Gymnasts, "3");
    let cards: Vec<_> = game.ctrl('l').app.picture().targets().iter().map(|target| target.shown).collect();
    let cards: Vec<_> = cards.into_iter().filter(|card| card.h > 60).collect();
    assert!(cards.len() >= 8);
    for card in cards {
        for at in [card.centre(), card.corner() + pt(8, 8), pt(card.right() - 8, card.bottom() - 8)] {
            let mut game = playing(Gymnasts, "3");
            double_click(game.ctrl('l'), at).has_played("", 0).lacks(ui::ASK_COACH).lacks(ui::NEXT_UNSOLVED);
        }
    }
}

#[test]
fn no_single_press_in_the_panel_and_no_bare_letter_costs_the_stars() {
    let places: Vec<_> =
        playing(Robot, MAZE).app.picture().targets().iter().map(|target| target.shown.centre()).collect();
    for at in places {
        double_click(&mut playing(Robot, MAZE), at).lacks(phrases::campaign::HELPED);
    }
    for letter in ["h", "g", "t"] {
        let mut game = playing(Robot, MAZE);
        game.write(letter).rest().key(Key::Escape).has_played("", 0).sees("for a win in");
    }
}

#[test]
fn a_double_click_on_a_box_grabs_it_and_another_drops_it() {
    let mut game = playing(Robot, "xxxxx\nx...x\nx+kox\nx...x\nxxxxx\n");
    // The box is on the middle tile.
    double_click(&mut game, pt(242, 223)).has_played("r", 1).wait(500);
    double_click(&mut game, pt(242, 223)).has_played("r.", 2);
}

#[test]
fn typing_after_an_arrow_makes_just_the_typed_moves() {
    playing(Gymnasts, "4").arrows("L").write("34 53 ").rest().has_played("3-4 5-3", 2);
}

#[test]
fn an_edit_in_the_middle_of_a_program_is_undone_and_redone_whole_even_after_a_restart() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.open(Snail, GARDEN).write("RURU").key(Key::Home).key(Key::Delete).has_played("URU", 3);
    game.ctrl('z').has_played("RURU", 4).ctrl('y').has_played("URU", 3).write("R");
    drop(game);
    let mut game = window(&disk);
    game.has_played("URUR", 4).ctrl('z').has_played("URUR", 3).ctrl('z').has_played("RURU", 4);
    game.ctrl('z').has_played("RURU", 3).ctrl('y').ctrl('y').has_played("URUR", 3);
}

#[test]
fn an_edit_does_not_wash_a_hint_out_of_a_program() {
    let mut game = playing(Snail, GARDEN);
    game.write("RU")
        .ctrl('h')
        .sees("Hint: ")
        .key(Key::Home)
        .key(Key::Delete)
        .has_played("U", 1)
        .sees("Helped");
}

#[test]
fn a_garden_outlasts_a_change_of_kind_and_a_restart() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.open(Snail, GARDEN).ctrl('e').arrows("DR").write("x").press("Kind: garden");
    drop(game);
    let mut game = window(&disk);
    game.ctrl('e').press("Kind: walk").ctrl('c');
    assert!(game.clipboard.contains(".....o\n.x....\n+....."), "{}", game.clipboard);
}

#[test]
fn an_editor_copies_the_level_on_the_screen() {
    let mut game = playing(Robot, MAZE);
    game.ctrl('e').arrows("D").write("x").ctrl('c');
    assert!(game.clipboard.contains("x+...k.x\nxx.....x"), "{}", game.clipboard);
}

#[test]
fn an_editor_links_to_and_saves_the_level_on_the_screen() {
    let disk = MemoryDisk::default();
    let mut game = crate::browser::page(&disk);
    game.open(Robot, MAZE).ctrl('e').arrows("D").write("x");
    for item in [phrases::browser::COPY_LINK, ui::SAVE_GAME] {
        game.wait(500).push(ui::MENU).wait(500).push(ui::SAVE_AND_SHARE).wait(500).push(item);
    }
    let [HostRequest::CopyLink(level)] = &game.requests[..] else { panic!("{:?}", game.requests) };
    assert!(level.contains("x+...k.x\nxx.....x"), "{level}");
    let saved = disk.text("work/robot.qsave").unwrap_or_else(|| panic!("{:?}", disk.files()));
    assert!(saved.contains("| x+...k.x\n| xx.....x"), "{saved}");
}

#[test]
fn a_level_with_a_new_title_is_offered_a_new_file() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.open(Robot, &format!("title: First\n{MAZE}")).ctrl('e').ctrl('s').key(Key::Enter).wait(500);
    game.press("First").enter("Second").ctrl('s').key(Key::Enter);
    assert!(disk.text("work/First.txt").unwrap().contains("First"));
    assert!(disk.text("work/Second.txt").unwrap().contains("Second"));
}

#[test]
fn a_chapter_that_was_finished_before_a_restart_still_has_its_ending() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    for level in campaign::chapters(Gymnasts)[0].challenges() {
        game.open(Gymnasts, level.text).ctrl('g').rest();
    }
    drop(game);
    window(&disk).rest().push(ui::NEXT_LEVEL).rest().sees("Chapter finished!");
}

#[test]
fn escape_and_the_maps_own_button_lead_back_to_the_game() {
    let mut game = playing(Robot, MAZE);
    game.key(Key::Function(6)).lacks(ui::RESTART).key(Key::Escape).place_of("Restart");
    game.push(phrases::campaign::MAP)
        .lacks(ui::RESTART)
        .wait(500)
        .push(phrases::campaign::MAP)
        .place_of("Restart");
}

#[test]
fn a_mouse_that_rests_on_the_map_does_not_take_enter_from_a_new_player() {
    let host = std::rc::Rc::new(crate::MemoryHost::new(&MemoryDisk::default()));
    let mut game = crate::launch(&host, Default::default());
    game.app.picture();
    game.send(quadrille::ui::Input::Hover(Some(pt(330, 200))))
        .key(Key::Enter)
        .arrows("D")
        .sees("Solved in 1 move!");
}

#[test]
fn there_is_only_one_guest() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    for name in ["Guest", "vendég"] {
        game.wait(500).menu(&[ui::PLAYERS]).enter(name);
        assert!(game.app.player().is_guest(), "{name}");
    }
}

#[test]
fn a_maze_without_pads_is_lost_without_a_word_of_them() {
    let mut game = playing(Robot, "rules: glide\n+..\n.!.\n...\n");
    game.sees("No sequence of moves ends on a flag.").lacks_text("pad");
}

#[test]
fn a_title_that_ends_in_a_mark_gets_no_second_one() {
    let options = quadrille::ui::Options { lang: Some(crate::common::lang("hu")), ..Default::default() };
    let mut game = crate::window_with(&MemoryDisk::default(), options);
    game.open(Robot, campaign::chapters(Robot)[0].levels[0].text)
        .ctrl('l')
        .sees("Rajt!: ")
        .lacks_text("Rajt!.");
}
