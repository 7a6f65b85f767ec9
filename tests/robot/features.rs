//! The rules of flags, sand, arrows, plates and doors, and how they are written.

use crate::mazes::maze;
use quadrille::puzzles::PuzzleState;
use quadrille::puzzles::robot::draft::{Brush, MazeDraft};
use quadrille::puzzles::robot::{Feature, Refusal, Warehouse};

fn play(rules: &str, rows: &str, moves: &str) -> Result<Warehouse, Refusal> {
    let mut warehouse = maze(rules, rows);
    for mv in maze(rules, rows).read_moves(moves) {
        warehouse.play(mv.unwrap())?;
    }
    Ok(warehouse)
}

/// Where the robot ends, in half tiles.
fn end(rules: &str, rows: &str, moves: &str) -> Result<(i32, i32), Refusal> {
    play(rules, rows, moves).map(|warehouse| (warehouse.robot().at.x, warehouse.robot().at.y))
}

fn draft_of(text: &str) -> MazeDraft {
    MazeDraft::from_level(&Warehouse::parse_level(text).unwrap()).unwrap()
}

#[test]
fn a_flag_is_won_by_ending_on_it_with_empty_hands_and_no_bare_pad() {
    for (rules, rows, moves, is_won) in [
        ("glide", "+..!", "R", true),
        ("glide", "+.!.", "R", false),
        ("glide", "!.+.!", "L", true),
        ("free", "+.!.", "R4", true),
        ("free", "+.!.", "R3", false),
        ("glide", "k+.!", "lR", false),
        ("glide", "k+.!", "lR.", true),
        ("glide", "!+k.o", "L", false),
        ("glide", "!+k.o", "rR.", false),
        ("glide", "!+k.o", "rR.L", true),
    ] {
        assert_eq!(play(rules, rows, moves).unwrap().is_solved(), is_won, "{rows} {moves}");
    }
    assert_eq!(maze("glide", "+.!").shortfall().to_string(), "The robot is not on a flag yet.");
    assert!(maze("free", "+k~>_=").require_goal().is_err());
}

#[test]
fn sand_ends_a_slide_of_the_robot_or_of_its_box() {
    for rules in ["free", "glide"] {
        assert_eq!(end(rules, "+.~..", "R"), Ok((4, 0)));
        assert_eq!(end(rules, "+.~..", "RR"), Ok((8, 0)));
        assert_eq!(end(rules, "+k.~...", "rR"), Ok((4, 0)));
        assert_eq!(end(rules, "+k.~...", "rRR"), Ok((6, 0)));
        assert_eq!(end(rules, "+.... k.~..", "dR"), Ok((4, 0)));
    }
    assert_eq!(end("free", "+.~..", "R7"), Ok((4, 0)));
    assert_eq!(end("free", "+.~..", "R3R"), Ok((4, 0)));
    assert_eq!(end("free", "+.~.. ..~..", "D1R"), Ok((8, 1)), "between two rows it covers no tile");
}

#[test]
fn nothing_moves_against_an_arrow() {
    for rules in ["free", "glide"] {
        assert_eq!(end(rules, "+.>..", "RL"), Ok((6, 0)));
        assert_eq!(end(rules, "+.^v.", "R"), Ok((8, 0)));
        assert_eq!(end(rules, "+<.", "R"), Err(Refusal::AgainstArrow));
        assert_eq!(end(rules, ".+ .>", "DL"), Err(Refusal::AgainstArrow));
        assert_eq!(end(rules, "+.... k..<.", "dR"), Ok((4, 0)));
        assert_eq!(end(rules, "+k.>", "rRL"), Err(Refusal::LoadAgainstArrow));
    }
    assert_eq!(end("free", "+.>..", "R3L"), Err(Refusal::AgainstArrow));
    assert_eq!(end("free", "+.... ...<.", "D1R"), Ok((4, 1)));
}

#[test]
fn doors_are_open_while_every_plate_has_a_loose_box() {
    for rules in ["free", "glide"] {
        assert_eq!(end(rules, "_k+.=.", "R"), Ok((6, 0)));
        assert_eq!(end(rules, "_k+=.", "R"), Err(Refusal::DoorShut));
        assert_eq!(end(rules, "_k+.=.", "lL.R"), Ok((10, 0)));
        assert_eq!(end(rules, "_k+.=.", "lLR"), Ok((6, 0)));
        assert_eq!(end(rules, "_k+.=.", "lL.lR"), Ok((6, 0)));
        assert_eq!(end(rules, "_k+.=._", "lL.R"), Ok((6, 0)));
        assert_eq!(end(rules, "_+k=.", "rR"), Err(Refusal::DoorShut));
    }
    assert_eq!(end("free", "_k+.=.", "lL1.R"), Ok((6, 0)), "the box is half on the plate");
    assert_eq!(end("free", "_k+... ....=.", "D1R"), Ok((6, 1)));
}

#[test]
fn what_is_in_a_door_when_it_shuts_can_leave_but_not_return() {
    let rows = "_k+ =.. ...";
    let shut_in = "lL.DLU";
    assert_eq!(end("glide", rows, shut_in), Ok((0, 2)));
    assert_eq!(end("glide", rows, &format!("{shut_in}uR")), Ok((4, 2)));
    assert_eq!(end("glide", rows, &format!("{shut_in}uRL")), Ok((2, 2)));
    assert_eq!(end("glide", rows, &format!("{shut_in}uD")), Err(Refusal::DoorShut));
}

#[test]
fn taking_a_drop_back_shuts_the_doors() {
    let mut warehouse = play("glide", "_k+=", "lL").unwrap();
    let undo = warehouse.play(quadrille::puzzles::robot::Move::Drop).unwrap();
    assert!(warehouse.floor().are_doors_open());
    warehouse.take_back(undo);
    assert_eq!(Ok(warehouse), play("glide", "_k+=", "lL"));
}

#[test]
fn features_are_read_in_any_case_and_in_the_first_row() {
    let grid = ">>v~\n+!_=\n^<ko\n";
    assert_eq!(Warehouse::parse(&grid.to_uppercase()).unwrap().to_grid(), grid);
    let refusal = Warehouse::parse("+..\n.=.").unwrap_err().to_string();
    assert_eq!(refusal, "line 2: A door (=) needs a plate (_) that opens it.");
}

#[test]
fn a_title_made_of_their_signs_is_still_a_title() {
    for top in ["Box!", "Kov", "OK!", "<<Box>>", "Kov\n===", "Maze\n~~~~~~~~"] {
        let text = format!("{top}\nxxxxx\nx+kox\nxxxxx");
        let (level, warehouse) = Warehouse::read_level(&text).unwrap();
        assert_eq!((level.get("title"), warehouse.maze().height()), (top.lines().next(), 3));
        assert_eq!(draft_of(&text).height(), 3);
    }
}

#[test]
fn a_feature_takes_a_tile_of_a_draft_for_itself() {
    let mut draft = draft_of("+*xo....\n........");
    for (column, feature) in Feature::ALL.into_iter().enumerate() {
        draft.paint(column, 0, Brush::Feature(feature));
    }
    draft.paint(1, 0, Brush::Robot);
    assert_eq!(draft.to_level().to_text(), "!+_=^>v<\n........\n");
}
