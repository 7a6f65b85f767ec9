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
    assert_eq!(doubtful[0], "Anna Kos (11),1,,,this name could be another pupil's");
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

/// Each row's name, points and flags.
fn flagged(folder: &Path, list: Option<&str>) -> Vec<String> {
    fs::write(folder.join("class.csv"), list.unwrap_or_default()).unwrap();
    let found = programs(folder, &["in.zip", "--class", "class.csv"][..if list.is_some() { 3 } else { 1 }]);
    let flags = |row: &Value| {
        let all = row["flags"].as_array().into_iter().flatten().filter_map(Value::as_str);
        all.filter(|flag| !flag.starts_with("counted")).map(|flag| format!(" {flag}")).collect::<String>()
    };
    scores(&found).into_iter().zip(&found).map(|(score, row)| score + &flags(row)).collect()
}

#[test]
fn a_second_hand_in_joins_a_pupil_only_if_it_fits_as_well() {
    let good = &model()[..];
    let bad = &b"print()"[..];
    let doubt = "this name could be another pupil's: match it by hand";
    let folder = with_download(&[
        ("Anna Kos.py", bad),
        ("Anna Kos Novak.py", good),
        ("Ben Bor.py", bad),
        ("Ben Bor (1).py", good),
        ("Cleo Cedar_7_assignsubmission_file_/k.py", bad),
        ("Cleo Cedar.py", good),
        ("Dan Wu_8_assignsubmission_file_/k.py", good),
        ("Dan Wu_9_assignsubmission_file_/k.py", bad),
        ("Sean OBrien_10_assignsubmission_file_/k.py", good),
        ("knight_900123.py", good),
        ("Gyïzï Sz√cs.py", good),
    ]);
    let list = "Name,ID\nAnna Kos,900001\nBen Bor,900002\nCleo Cedar,900003\nDan Wu,900004\n\
                Seán O'Brien,900005\nEva Nagy,900123\nGyőző Szűcs,900007\n";
    let wanted = [
        "Anna Kos=0",
        "Ben Bor=1",
        "Cleo Cedar=1",
        &format!("Dan Wu (8)=1 {doubt}"),
        "Seán O'Brien=1 handed in as Sean OBrien",
        "Eva Nagy=1",
        "Győző Szűcs=1 handed in as Gyïzï Sz√cs.py",
        &format!("Anna Kos Novak.py=1 {doubt}"),
        &format!("Dan Wu (9)=0 {doubt}"),
    ];
    assert_eq!(flagged(folder.path(), Some(list)), wanted);
}

#[test]
fn what_lies_beside_a_class_costs_nobody_their_row() {
    let good = &model()[..];
    let bad = &b"print()"[..];
    let later = zip_of(&[
        ("Submitted files/Ada/K/Version 1/k.py", good),
        ("Submitted files/Ada/K/Version 2/k.py", bad),
        ("Submitted files/Ben/K/Version 1/k.py", good),
    ]);
    let cases: [(&[_], &str); 5] = [
        (
            &[("7a/Ada A/k.py", bad), ("7a/Ben B/k.py", good), ("7a/Cleo C/k.py", bad), ("Dan D/k.py", good)],
            "Ada A=0 Ben B=1 Cleo C=0 Dan D=1",
        ),
        (&[("work/Submitted files/Ada/K/Version 1/k.py", good), ("work.zip", &later)], "Ada=0 Ben=1"),
        (&[("Submitted files/Ada/K/k.py", bad), ("Ben/k.py", good)], "Ben=1 Ada=0"),
        (
            &[("7b/Ada/k.py", bad), ("7b/Ben/k.py", good), ("7b/Cleo/k.py", bad), ("Dan.py", good)],
            "Ada=0 Ben=1 Cleo=0 Dan.py=1",
        ),
        (&[("Ada/k.py", bad), ("Ada.zip", &zip_of(&[("k.py", good)])), ("Ben/k.py", bad)], "Ada=1 Ben=0"),
    ];
    for (files, wanted) in cases {
        assert_eq!(flagged(with_download(files).path(), None).join(" "), wanted);
    }
    let working = with_download(&[("Student Work/Working files/Ada/K/k.py", good)]);
    assert!(judge_in(working.path(), &["knight", "in.zip"]).2.contains("turned nothing in: Ada"));
}

#[test]
fn a_copy_of_a_module_or_a_crowd_of_files_does_not_fail_a_program() {
    let main = b"#include <stdio.h>\nconst char *tour(void);\nint main(void) { puts(tour()); }";
    let tour = br#"const char *tour(void) { return "a1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2"; }"#;
    let model = model();
    let crowd = (0..300).map(|number| format!("Ben/lib/{number}.py")).collect::<Vec<_>>();
    let mut files: Vec<(&str, &[u8])> = vec![
        ("Ada/src/main.c", main),
        ("Ada/src/tour.c", tour),
        ("Ada/src/tour - Copy.c", tour),
        ("Ada/old/tour.c", tour),
        ("Ada/later.rar", b"Rar!"),
        ("Ben/knight.py", &model),
    ];
    files.extend(crowd.iter().map(|name| (&**name, &b"x = 1"[..])));
    let found = flagged(with_download(&files).path(), None);
    assert!(found[0].starts_with("Ada=1 later.rar: ") && found[1].starts_with("Ben=1"), "{found:?}");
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
