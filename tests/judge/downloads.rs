//! `judge` on what school platforms deliver.

use crate::command::judge_in;
use crate::common::zips::zip_of;
use crate::common::{case_rows, project_path};
use serde_json::Value;
use std::fs;
use std::path::Path;

/// Right on 3x4, and the pupil's own.
const OWN: &str = "\
def go(path, rows, cols):  # depth first
    if len(path) == rows * cols:
        return path
    r, c = path[-1]
    for a, b in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
        if 0 <= r + a < rows and 0 <= c + b < cols and (r + a, c + b) not in path:
            found = go(path + [(r + a, c + b)], rows, cols)
            if found:
                return found
rows, cols = map(int, input().split())
print(*[chr(97 + c) + str(r + 1) for r, c in go([(0, 0)], rows, cols)])
";

fn model() -> Vec<u8> {
    fs::read(project_path("examples/knight.py")).unwrap()
}

fn programs(folder: &Path, arguments: &[&str]) -> Vec<Value> {
    let (_, out, err) = judge_in(folder, &[&["knight", "--setup", "3x4", "--json"], arguments].concat());
    let json: Value = serde_json::from_str(&out).unwrap_or_else(|_| panic!("{arguments:?}: {err}"));
    json["programs"].as_array().unwrap().clone()
}

/// Each row's name and points.
fn scores(programs: &[Value]) -> Vec<String> {
    programs.iter().map(|row| format!("{}={}", row["program"].as_str().unwrap(), row["passed"])).collect()
}

fn with_download(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.zip"), zip_of(files)).unwrap();
    folder
}

#[test]
fn every_sample_gives_its_rows() {
    for case in case_rows("downloads/index.tsv").iter().filter(|case| case[0] == "judge knight") {
        let found = scores(&programs(&project_path("tests/cases/downloads"), &[&case[1]]));
        assert_eq!(found.len(), case[2].split('|').count(), "{found:?}");
        for row in case[2].split('|') {
            let wanted = row.replace("=all", "=1").replace("=less", "=0").replace("=any", "=");
            assert!(found.iter().any(|found| found.starts_with(&wanted)), "{row}: {found:?}");
        }
    }
}

#[test]
fn the_latest_version_counts_even_if_it_is_worse_and_is_named() {
    let folder = with_download(&[
        ("Student Work/Submitted files/Ada/Knight/Version 9/k.py", &model()),
        ("Student Work/Submitted files/Ada/Knight/Version 10/k.py", b"print('oops')"),
        ("Student Work/Submitted files/Ben/Knight/Version 1/k.py.txt", &model()),
        ("Student Work/Working files/Ada/Knight/k.py", &model()),
        ("Student Work/Working files/Cleo/Knight/k.py", &model()),
    ]);
    let found = programs(folder.path(), &["in.zip"]);
    assert_eq!(
        (scores(&found).join(" "), found[0]["file"].as_str()),
        ("Ada=0 Ben=1".into(), Some("Knight/Version 10/k.py"))
    );
    assert!(
        judge_in(folder.path(), &["knight", "in.zip", "--setup", "3x4"])
            .2
            .contains("turned nothing in: Cleo")
    );
}

#[test]
fn two_projects_of_one_pupil_keep_their_own_modules() {
    let main = b"#include <stdio.h>\nconst char *tour(void);\nint main(void) { puts(tour()); }";
    let tour = |squares: &str| format!("const char *tour(void) {{ return \"{squares}\"; }}").into_bytes();
    let folder = with_download(&[
        ("Ada/a/main.c", main),
        ("Ada/a/tour.c", &tour("a1 b3")),
        ("Ada/b/main.c", main),
        ("Ada/b/tour.c", &tour("a1 a2")),
        ("Ben/k.py", &model()),
    ]);
    let found = programs(folder.path(), &["in.zip"]);
    assert!(
        !found[0].to_string().contains("compile") && found[0]["flags"][0].to_string().contains("best of 2"),
        "{}",
        found[0]
    );
}

#[test]
fn a_class_list_gives_every_pupil_a_row_with_their_ids() {
    let folder = with_download(&[
        ("Anna Kos_11_assignsubmission_file_/k.py", &model()),
        ("Anna Kos_12_assignsubmission_file_/k.py", b"print()"),
        ("Eva Nagy_13_assignsubmission_file_/k.py", &model()),
        ("Guest Pupil_14_assignsubmission_onlinetext_/onlinetext.html", b"<p>ill"),
    ]);
    let csv = |list: &str| {
        fs::write(folder.path().join("class.csv"), list).unwrap();
        let (_, out, _) = judge_in(
            folder.path(),
            &["knight", "in.zip", "--setup", "3x4", "--class", "class.csv", "--semicolons"],
        );
        let cells = |line: &str| {
            let cells: Vec<&str> = line.split(';').collect();
            let problem = if cells[4] == "missing" { "missing" } else { "" };
            [cells[0], cells[1], cells[3], problem, cells[6].split(':').next().unwrap()].join(",")
        };
        out.lines().skip(1).map(cells).collect::<Vec<_>>()
    };
    assert_eq!(
        csv(
            "Identifier,Full name\nParticipant 12,Anna Kos\nParticipant 11,Anna Kos\nParticipant 13,Nagy Éva\nParticipant 15,Ben Bor"
        ),
        [
            "Anna Kos,0,Participant 12,,",
            "Anna Kos,1,Participant 11,,",
            "Nagy Éva,1,Participant 13,,",
            "Ben Bor,0,Participant 15,missing,",
            "Guest Pupil,0,,,not on the class list"
        ]
    );
    let doubtful = csv("Name,Email\nAnna Kos,a@example.org\nAnna Kos,b@example.org");
    assert_eq!(doubtful[0], "Anna Kos (11),1,,,several pupils on the list fit this name");
}

#[test]
fn loose_files_are_matched_to_the_list_whatever_is_around_the_name() {
    let folder = with_download(&[
        ("7B/alderada_501_77_knight.py", &model()),
        ("7B/Birch_Ben.py", b"print()"),
        ("7B/Ben Birch (1).py", &model()),
        ("7B/Cleo Cedar.class", b"\xca\xfe\xba\xbe"),
        ("dora.py", &model()),
    ]);
    fs::write(folder.path().join("class.txt"), "Ada Alder\nBen Birch\nCleo Cedar\nDora Damson").unwrap();
    let found = programs(folder.path(), &["in.zip", "--class", "class.txt"]);
    assert_eq!(scores(&found), ["Ada Alder=1", "Ben Birch=1", "Cleo Cedar=0", "Dora Damson=1"]);
    assert!(found.iter().all(|row| row["missing"].is_null()));
}

#[test]
fn copies_are_flagged_for_the_teacher_alone_but_not_code_that_was_handed_out() {
    let disguised =
        OWN.replace("path", "way").replace("# depth first", "").replace(", ", ",").replace("go(", "walk(");
    let other = OWN.replace("if found:", "if found is not None:");
    let folder = with_download(&[
        ("Ada_1_assignsubmission_file_/k.py", OWN.as_bytes()),
        ("Ben_2_assignsubmission_file/k.py", format!("'''Mine <b>'''\n{disguised}").as_bytes()),
        ("Cleo_3_assignsubmission_file_k.py", other.as_bytes()),
        ("Dora_4_assignsubmission_file_/k.py", &model()),
        ("Emil_5_assignsubmission_file_/k.py", &model()),
    ]);
    let flagged = |arguments: &[&str]| {
        let found = programs(folder.path(), &[&["in.zip"], arguments].concat());
        found
            .iter()
            .map(|row| {
                row["flags"][0].as_str().map_or("", |flag| &flag[flag.find('(').unwrap()..]).to_owned()
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(flagged(&["--feedback", "back"]), ["(Ben)", "(Ada)", "", "", ""]);
    let page = fs::read_to_string(folder.path().join("back/Ben_2_assignsubmission_file/Ben.html")).unwrap();
    assert!(page.contains("Mine &lt;b&gt;") && page.contains("def walk(") && !page.contains("Ada"));
    assert!(folder.path().join("back/Cleo_3_assignsubmission_file_/Cleo.html").is_file());
    fs::write(folder.path().join("start.py"), OWN).unwrap();
    assert_eq!(flagged(&["--starter", "start.py"]), [""; 5]);
}

#[test]
fn a_zip_writes_nothing_outside_and_a_broken_one_has_its_row() {
    let folder = with_download(&[
        ("Ada/w.zip", &zip_of(&[("../../../k.py", &model()), ("/tmp/quadrille-escaped.txt", b"x")])),
        ("Ben.zip", b"PK"),
    ]);
    let found = programs(folder.path(), &["in.zip"]);
    assert_eq!(scores(&found), ["Ada=1", "Ben.zip=0"]);
    assert!(found[1]["checks"][0]["detail"].to_string().contains("damaged"));
    assert!(
        fs::read_dir(folder.path()).unwrap().count() == 1
            && !Path::new("/tmp/quadrille-escaped.txt").exists()
    );
}
