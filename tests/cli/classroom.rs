//! `draw`, `assign` and `mark`.

use crate::run_in;
use quadrille::game::records::Player;
use quadrille::game::{CheckedLevel, History};
use quadrille::puzzles::PuzzleState;
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::store::Snapshot;
use quadrille::store::stored::Stored;
use std::fs;
use std::path::Path;

pub fn succeeds(folder: &Path, arguments: &[&str]) -> String {
    let ran = run_in(folder, arguments, "");
    assert_eq!(ran.status, 0, "{arguments:?}: {}", ran.err);
    ran.out
}

pub fn pixels(path: &Path) -> (u32, u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (frame.width, frame.height, bytes)
}

#[test]
fn draw_shows_the_position_and_keeps_titles_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("level.txt"), "title: <b>Ľ & ő</b>\n3x4").unwrap();
    succeeds(folder, &["draw", "knight", "level.txt", "--solution", "-o", "tour.SVG"]);
    let svg = fs::read_to_string(folder.join("tour.SVG")).unwrap();
    assert!(
        svg.contains(">&lt;b&gt;Ľ &amp; ő&lt;/b&gt;</text>")
            && svg.contains(">11</text>")
            && !svg.contains("<b>")
    );
    succeeds(folder, &["draw", "gymnasts", "4", "-o", "before.png"]);
    succeeds(folder, &["draw", "gymnasts", "4", "--after", "3-4", "-o", "after.png"]);
    assert!(pixels(&folder.join("before.png")) != pixels(&folder.join("after.png")));
    succeeds(folder, &["draw", "knight", "200x200", "--solution", "-o", "large.png"]);
    assert!(pixels(&folder.join("large.png")).0 >= 4000);
    assert!(run_in(folder, &["draw", "snail", "U", "-o", "walk.jpg"], "").err.contains(".png / .svg"));
}

#[test]
fn mark_replays_every_game_and_survives_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let save = |player: &str, moves: &str, at: usize| {
        format!(
            "quadrille save 1\npuzzle: gymnasts\nplayer: {player}\ngame: new\n| par: 99\n| 1\nmoves: {moves}\nat: {at}\nend\n"
        )
    };
    fs::create_dir(folder.join("late")).unwrap();
    fs::write(folder.join("1.qsave"), save("Első pad, 7.b", "0-1 2-0 1-2", 3)).unwrap();
    fs::write(folder.join("2.qsave"), save("Cheat", "0-2", 1)).unwrap();
    fs::write(folder.join("late/3.qsave"), save("=1+1;@x", "0-1", 1)).unwrap();
    let csv = succeeds(folder, &["mark", ".", "--csv"]).replace('\\', "/");
    let fingerprint = csv.split(',').find(|cell| cell.starts_with('q')).unwrap();
    let csv = csv.replace(fingerprint, "ID");
    assert!(run_in(folder, &["mark", ".", "-o", "1.qsave"], "").err.contains("must end in .csv"));
    let rows: Vec<&str> = csv.split("\r\n").collect();
    assert_eq!(
        rows[..2],
        [
            "\u{feff}player,puzzle,solved,moves,par,hints,level,fingerprint,file,problem,coach",
            "\"Első pad, 7.b\",gymnasts,yes,3,3,0,,ID,1.qsave,,on"
        ]
    );
    assert!(rows[2].starts_with(",,,,,,,,2.qsave,Cannot be marked: line 7: move 1"), "{}", rows[2]);
    assert_eq!(rows[3], "'=1+1;'@x,gymnasts,no,1,3,0,,ID,late/3.qsave,,on");
    assert!(succeeds(folder, &["mark", "."]).contains("Első pad, 7.b  gymnasts  yes"));
}

#[test]
fn plain_mark_counts_the_best_attempt_and_shows_the_coach() {
    let folder = tempfile::tempdir().unwrap();
    let level = CheckedLevel::read::<Corridor>("coach: off\nH_S", None).unwrap();
    let mut history = History::new(level.0, level.1);
    history.position().read_moves("0-1 2-0 1-2").for_each(|mv| history.play(mv.unwrap()).unwrap());
    history.restart();
    fs::write(folder.path().join("a.qsave"), Snapshot::current(&history, &Player::named("A")).to_text())
        .unwrap();
    let csv = succeeds(folder.path(), &["mark", ".", "--csv"]);
    assert!(csv.contains("\nA,gymnasts,yes,3,3,0,") && csv.ends_with(",a.qsave,,off\r\n"), "{csv}");
}

#[test]
fn homework_goes_from_a_class_list_to_a_gradebook() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    fs::write(folder.path().join("7b.csv"), "Surname;Name\r\nPupil;One\r\n=Pupil;Two\r\n").unwrap();
    for (task, cause) in [("robot:6", "1 to 5"), ("chess:1", "PUZZLE:DIFFICULTY"), ("no.txt", "no such file")]
    {
        let ran = run(&format!("assign 7b.csv --task {task} --key k.qkey -o out"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(run("assign 7b.csv --task snail:1 robot:1 --task Knight:2 --key k.qkey -o out").status, 0);
    fs::remove_file(folder.path().join("out/Pupil-Two.qwork")).unwrap();
    fs::write(folder.path().join("out/notes.txt"), "notes").unwrap();
    let ran = run("mark out --key k.qkey --semicolons");
    assert_eq!(
        ran.out,
        "\u{feff}pupil;1. Snail (difficulty 1);2. Robot (difficulty 1);3. Knight (difficulty 2);total;flags\r\nPupil One;;;;0;untouched file\r\n'=Pupil Two;;;;0;missing\r\n"
    );
    assert_eq!(
        (ran.status, &*ran.err),
        (0, "quadrille: Most points possible: 6\nquadrille: Stray files, which are not homework: 1\n")
    );
    assert!(run("mark out").out.lines().any(|row| row.starts_with("Pupil One") && row.contains("--key")));
    assert!(run("mark out --key out/Pupil-One.qwork").err.contains("ends in .qkey"));
}

#[test]
fn a_doubtful_list_is_refused_until_its_columns_are_named_and_a_late_pupil_is_added() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, list: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), list);
    let list = "García López;Ana;700001\nPérez Ruiz;Juan;700002\n";
    for line in ["assign - --task garden:1 --key k.qkey -o w", "worksheet snail --class - -o a.pdf"] {
        let refused = run(line, list);
        assert!(refused.status == 2 && refused.err.contains("--columns A,B"), "{}", refused.err);
        assert_eq!(run(&format!("{line} --columns b,a"), list).status, 0);
    }
    let added = run("assign - --add --columns A,B --key k.qkey -o w", &format!("{list}Kos Bor;Jan;700003"));
    assert!(added.out.starts_with("Added to the key: Kos Bor Jan."), "{}{}", added.out, added.err);
    let marked = run("mark w --key k.qkey --csv", "");
    assert!(marked.out.ends_with("Kos Bor Jan,,0,700003,untouched file\r\n"), "{}", marked.out);
    assert!(marked.err.contains("Most points possible: 2"));
}

#[test]
fn the_platforms_samples_are_marked() {
    for platform in ["moodle", "teams"] {
        let marked =
            crate::run(&format!("mark downloads/mark/{platform} --key downloads/mark/week.qkey --csv"), "");
        assert!(
            marked.out.ends_with("Ada Alder,2,2,\r\nBen Birch,2,2,\r\nCleo Cedar,2,2,\r\n"),
            "{}",
            marked.out
        );
    }
}

#[test]
fn draw_marks_a_program_that_leads_onto_salt() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("garden.txt"), "rules: program\n...o\n+.x.").unwrap();
    for (program, status) in [("R", 0), ("UR3", 0), ("R2", 1), ("L", 1)] {
        let ran =
            run_in(folder.path(), &["draw", "snail", "garden.txt", "--after", program, "-o", "g.svg"], "");
        assert_eq!(ran.status, status, "{program}: {}", ran.err);
    }
}
