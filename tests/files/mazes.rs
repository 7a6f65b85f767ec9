//! Level files as editors and word processors save them.

use crate::common::project_path;
use quadrille::native::Disk;
use quadrille::puzzles::recognise::recognise;
use quadrille::puzzles::robot::Warehouse;
use quadrille::puzzles::{PuzzleKind, PuzzleState};
use quadrille::store::files;
use quadrille::text::Message;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(project_path("tests/cases/robot-files").join(name)).unwrap()
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Warehouse, String> {
    files::decode(bytes.into())
        .map_err(Message::from)
        .and_then(|text| Warehouse::parse(&text))
        .map_err(|cause| cause.to_string())
}

#[test]
fn every_way_of_saving_gives_the_same_maze() {
    let clean = String::from_utf8(sample("clean.txt")).unwrap();
    let names = files::list(&Disk, &project_path("tests/cases/robot-files"))
        .unwrap()
        .into_iter()
        .map(|path| files::name_of(&path));
    let mut variants: Vec<Vec<u8>> =
        names.filter(|name| name.starts_with("same-")).map(|name| sample(&name)).collect();
    assert_eq!(variants.len(), 7);
    variants.extend(
        ["\r", "\r\r\n", "\n\n", "\t\n    ", "\u{a0}\n\u{feff}", "\u{2028}"]
            .map(|end| clean.replace('\n', end).into_bytes()),
    );
    variants.extend(
        ["Box", "Level 1: the start", "# my maze", "Colour: red", "Kráľ\nby 3.B"]
            .map(|top| format!("{top}\n{clean}").into_bytes()),
    );
    variants.extend(
        [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| format!("\u{feff}{clean}").encode_utf16().flat_map(order).collect()),
    );
    variants.push(clean.replace("rules: glide", "Rules : Glide ").trim_end().into());
    variants.extend(
        ["rules = glide", "RULES glide", "rules:glide"]
            .map(|line| clean.replace("rules: glide", line).into_bytes()),
    );
    for variant in variants {
        assert_eq!(
            read(variant.clone()),
            Ok(read(clean.clone()).unwrap()),
            "{:?}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn a_title_line_keeps_its_windows_1250_letters() {
    let text = files::decode(sample("same-windows-1250-title.txt")).unwrap();
    assert_eq!(Warehouse::read_level(&text).unwrap().0.get("title"), Some("Ťažké bludisko č. 1"));
}

#[test]
fn what_is_wrong_is_named_with_its_line() {
    let samples = [
        ("no-robot", "line 2: The maze has no robot"),
        ("two-robots", "line 6: A second robot: the first is on line 3"),
        ("short-row", "line 4: This row is too short"),
        ("unknown-tile", "line 4: Unknown tile 'q' in column 4"),
    ];
    let texts = [
        ("xxqxx\nx+..x", "line 1: Unknown tile 'q'"),
        ("xx:xx\nx+..x", "line 1: Unknown tile ':'"),
        ("#####\nx+..x", "line 1: Unknown tile '#'"),
        ("xxxx\nx+..x\nxxxxx", "line 1: This row is too short"),
        ("x+ .x\nxxxxx", "line 1: Unknown tile ' '"),
        ("+ko\n..o", "line 2: There are more pads (2) than boxes (1)"),
        ("\nrules: slide\n+ko", "line 2: Unknown value 'slide' for 'rules'"),
        ("rules: free\nrules: glide\n+ko", "line 2: 'rules' is given twice"),
        ("+ko\nrules: glide", "line 2: 'rules' belongs above"),
        ("par: few\n+ko", "line 1: 'par' must be a whole number"),
        ("coach: of\n+ko", "line 1: Unknown value 'of' for 'coach'"),
        ("", "There is no puzzle"),
        ("{\\rtf1 x+k}", "This is not a text file"),
        (&format!("+{}", ".".repeat(1000)), "line 1: The grid is too large"),
    ];
    let samples = samples.map(|(name, cause)| (sample(&format!("refuse-{name}.txt")), cause));
    for (bytes, cause) in samples.into_iter().chain(texts.map(|(text, cause)| (text.into(), cause))) {
        let refusal = read(bytes).unwrap_err();
        assert!(refusal.starts_with(cause), "{refusal}, not {cause}");
    }
}

#[test]
fn endless_input_is_refused() {
    assert!(
        files::read_limited(std::io::repeat(0), 1 << 30)
            .map_err(Message::from)
            .unwrap_err()
            .to_string()
            .contains("not a text file")
    );
    assert!(
        files::read_limited(std::io::repeat(b'x'), 1 << 20)
            .map_err(Message::from)
            .unwrap_err()
            .to_string()
            .contains("The limit is 1 MiB")
    );
}

#[test]
fn a_text_is_recognised_as_its_puzzle() {
    let texts = [
        ("HS_", PuzzleKind::Gymnasts),
        ("+ko", PuzzleKind::Robot),
        ("LU2", PuzzleKind::Snail),
        ("puzzle: knight\n5x7", PuzzleKind::Knight),
        ("x.x\n...", PuzzleKind::Robot),
    ];
    for (text, kind) in texts {
        assert_eq!(recognise(text, Some(PuzzleKind::Robot)), Ok(kind), "{text}");
    }
    assert_eq!(recognise("5x7", Some(PuzzleKind::Knight)), Ok(PuzzleKind::Knight));
    assert!(recognise("5x7", Some(PuzzleKind::Robot)).unwrap_err().to_string().contains("'puzzle: knight'"));
}
