//! The course on the command line, and as homework.

use crate::common::project_path;
use crate::files::{DISTANCE, description};
use crate::step;
use quadrille::homework::key::HomeworkKey;
use quadrille::homework::work::Work;
use quadrille::homework::{StepTask, Task};
use quadrille::store::code::{Best, Code, CodeChange};
use quadrille::store::course_file::CourseFile;
use quadrille::store::stored::Stored;
use std::fs;
use std::path::Path;
use std::process::Command;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn put(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The status, and all that is printed.
    fn run(&self, line: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        command.args(line.split(' ')).current_dir(self.0.path()).env("XDG_CONFIG_DIRS", self.0.path());
        let output = command.output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    fn write_code(&self, file: &str, task: usize, changes: &[CodeChange]) {
        let mut work = Work::read(&self.text(file)).unwrap();
        let Task::Step(step) = &work.tasks[task] else { panic!("a level") };
        let mut code = Code::clone(&step.code);
        changes.iter().for_each(|change| code.change(change.clone()));
        work.tasks[task] = Task::Step(StepTask { code: code.into(), ..step.clone() });
        self.put(file, &work.to_text());
    }
}

fn typed(code: &str) -> CodeChange {
    CodeChange::Edited { before: String::new(), after: code.to_owned() }
}

#[test]
fn steps_are_listed_printed_and_judged() {
    let folder = Folder::new();
    let listed: serde_json::Value =
        serde_json::from_str(&folder.run("steps knight --json --lang sk").1).unwrap();
    let title = step("knight/leaps").title.render(crate::common::lang("sk"));
    assert_eq!(listed["steps"][1], serde_json::json!({"puzzle": "knight", "id": "leaps", "title": title}));
    assert!(folder.run("steps").1.starts_with("snail "));
    assert!(folder.run("assignment snail --step end-point").1.contains("Input:"));
    assert_eq!(
        folder.run("assignment snail --step end-point --model").1,
        step("snail/end-point").files.model
    );
    assert_eq!(folder.run("assignment robot --step slide -o slide.pdf").0, 0);
    for (code, status) in [("model", 0), ("starter", 1)] {
        assert_eq!(folder.run(&format!("assignment robot --step slide --{code} -o {code}.py")).0, 0);
        assert_eq!(folder.run(&format!("judge robot {code}.py --step slide")).0, status);
    }
    for (line, said) in [
        ("assignment robot --step slide --starter -o model.py", "holds other code"),
        ("assignment snail --step leaps", "Its steps are: first-steps,"),
        ("assignment snail --model", "--step"),
        ("judge snail model.py --step end-point --setup LU", "cannot be used with"),
    ] {
        let (status, out) = folder.run(line);
        assert!(status == 2 && out.contains(said), "{line}: {out}");
    }
    folder.put("quadrille/quadrille-lab.txt", "test mode: on");
    assert!(folder.run("assignment snail --step end-point --model").1.contains("test mode"));
    assert_eq!(folder.run("assignment snail --step end-point --starter").0, 0);
}

#[test]
fn a_class_is_judged_on_a_teachers_step_in_any_language() {
    let folder = Folder::new();
    folder.put("far/step.txt", &description().replace("answer:", "uses: abs\nanswer:"));
    folder.put("class/a.py", DISTANCE);
    folder.put("class/b.c", "#include <stdio.h>\nint main() { int c, x = 0, y = 0;\nwhile ((c = getchar()) > 10) { x += (c == 'R') - (c == 'L'); y += (c == 'U') - (c == 'D'); }\nprintf(\"Far: %d\", (x < 0 ? -x : x) + (y < 0 ? -y : y)); }");
    folder.put("class/c.py", "# abs\nprint(len(input()))");
    assert_eq!(folder.run("judge snail class --step far -o marks.csv --feedback pages").0, 1);
    let marks = folder.text("marks.csv");
    assert!(["a.py,3,3", "b.c,3,3", "c.py,1,3"].iter().all(|row| marks.contains(row)), "{marks}");
    assert!(folder.text("pages/c-py.html").contains("<svg"));
    assert!(folder.run("judge robot class --step far").1.contains("another puzzle: snail"));
}

#[test]
fn homework_carries_the_code_and_marking_runs_it_again() {
    let folder = Folder::new();
    folder.put("far/step.txt", &description());
    folder.put("far/model.py", "# the secret\n");
    folder.put("class.txt", "Pupil A\nPupil B\nPupil C\nPupil D\n");
    let (status, out) =
        folder.run("assign class.txt --task snail/end-point knight:1 far --key k.qkey -o work");
    assert!(status == 0 && !folder.text("work/Pupil-A.qwork").contains("secret"), "{out}");
    fs::remove_dir_all(folder.0.path().join("far")).unwrap();
    let claim = |text: &str| CodeChange::Checked(Best { text: text.to_owned(), passed: 9, total: 9 });
    folder.write_code("work/Pupil-A.qwork", 0, &[typed(&step("snail/end-point").files.model)]);
    folder.write_code("work/Pupil-A.qwork", 2, &[typed(&DISTANCE.replace("abs", ""))]);
    folder.write_code("work/Pupil-B.qwork", 2, &[claim(DISTANCE), typed("print(")]);
    folder.write_code("work/Pupil-C.qwork", 2, &[claim("print(3)"), typed("print(3)")]);
    folder.put("work/Pupil-C.qwork", &folder.text("work/Pupil-C.qwork").replace("output: 2", "output: 3"));
    let (status, out) = folder.run("mark work --key k.qkey --csv");
    let rows =
        ["3. How far from home?", "Pupil A,2,,1,3,", "Pupil B,,,2,2,", "Pupil C,,,0,0,", "Pupil D,,,,0,"];
    assert!(status == 0 && rows.iter().all(|row| out.contains(row)), "{out}");
    assert!(out.lines().any(|row| row.starts_with("Pupil C") && row.contains("task 3")), "{out}");
    folder.put("class.txt", "Pupil A\nPupil E\n");
    assert_eq!(folder.run("assign class.txt --add --key k.qkey -o work").0, 0);
    assert!(folder.text("work/Pupil-E.qwork").contains("step: far"));
}

#[test]
fn the_samples_of_the_formats_are_read_written_again_and_marked() {
    let sample = |name: &str| fs::read_to_string(project_path("tests/cases/formats").join(name)).unwrap();
    let work = sample("3/homework/Pupil-A.qwork");
    assert_eq!(Work::read(&work.replace('\n', " \r\n")).unwrap().to_text(), work);
    assert_eq!(
        HomeworkKey::read(&sample("3/homework/steps.qkey")).unwrap().to_text(),
        sample("3/homework/steps.qkey")
    );
    assert!(HomeworkKey::read_class_file(&sample("2/class-homework/Steps.qwork")).unwrap().has_steps());
    let course = CourseFile::read(&sample("1/course/course.txt")).unwrap();
    assert_eq!(course.to_text(), sample("1/course/course.txt"));
    assert_eq!(
        course.get("snail/repeat").unwrap().text.as_deref(),
        Some("for i in range(12):\n    print(\"RU\")  \n")
    );
    let folder = project_path("tests/cases/formats/3/homework");
    let line =
        format!("mark {0} --key {1} --csv", folder.display(), folder.join(Path::new("steps.qkey")).display());
    assert!(Folder::new().run(&line).1.contains("Pupil A,2,2,"));
}

#[test]
fn two_copies_of_code_are_joined_with_nothing_lost() {
    let mut base = Code::default();
    base.change(typed("a"));
    let edited = |after: &str, times: usize| {
        let mut code = base.clone();
        for _ in 0..times {
            code.change(CodeChange::Edited { before: code.text.clone().unwrap(), after: after.to_owned() });
        }
        code
    };
    let texts = |code: Code| (code.text.unwrap(), code.earlier.join(","));
    let mine = edited("mine", 1);
    let theirs = edited("theirs", 2);
    assert_eq!(texts(mine.merge(&base, &theirs)), ("mine".into(), "theirs".into()));
    assert_eq!(texts(base.merge(&base, &theirs)), ("theirs".into(), String::new()));
    assert_eq!(texts(mine.merge(&mine, &Code::default())), ("mine".into(), String::new()));
    assert_eq!(texts(mine.join(&theirs)), ("theirs".into(), "mine".into()));
    assert_eq!(mine.join(&theirs).join(&theirs).join(&mine), mine.join(&theirs));
}
