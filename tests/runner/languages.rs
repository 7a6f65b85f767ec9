//! Each language, in the shapes in which pupils hand it in.

use crate::says::Says;
use crate::{USUAL, folder_of, outputs, prepare, printed, text};
use quadrille::host::{Ending, RunInput};
use quadrille::text::running;
use std::path::{Path, PathBuf};

fn all_files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut found: Vec<PathBuf> = paths.flat_map(|path| [all_files(&path), vec![path]].concat()).collect();
    found.sort();
    found
}

fn windows_1250(source: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1250.encode(&source.replace('\n', "\r\n")).0.into_owned()
}

/// The program at `path` must print an accented word, its argument and its line of input.
#[track_caller]
fn assert_echoes(path: &str, files: &[(&str, &[u8])]) {
    let folder = folder_of(files);
    let before = all_files(folder.path());
    let input = RunInput { arguments: vec!["U2".to_owned()], stdin: "5 7\n".to_owned(), files: Vec::new() };
    for runner in &*USUAL {
        let program = prepare(runner, &folder.path().join(path), None).unwrap();
        assert_eq!(printed(&*program, &input).trim_end(), "mezőč U2 5 7");
    }
    assert_eq!(all_files(folder.path()), before);
}

const PYTHON: &str = "import sys\nprint('mezőč', sys.argv[1], input())\n";

#[test]
fn python_in_any_encoding_and_under_any_name() {
    assert_echoes("", &[("-Á b;$(c) 'd'.PY", &windows_1250(PYTHON))]);
    assert_echoes("", &[("a.py", &windows_1250(&format!("# -*- coding: cp1250 -*-\n{PYTHON}")))]);
    assert_echoes("", &[("a.py", format!("\u{feff}# coding: cp1250\n{PYTHON}").as_bytes())]);
    assert_echoes("", &[("a.py", format!("\u{feff}{PYTHON}\x1a").as_bytes())]);
    let wide: Vec<u8> = format!("\u{feff}{PYTHON}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_echoes("", &[("a.py", &wide)]);
}

#[test]
fn python_with_its_modules() {
    let files = [
        ("a/game.py", &b"from board import go\ngo()"[..]),
        ("a/board.py", b"def go():\n    import parts.echo"),
        ("a/parts/echo.py", PYTHON.as_bytes()),
        ("a/test_game.py", b"import game"),
        ("a/venv/lib/main.py", b""),
    ];
    assert_echoes("", &files);
    assert_echoes("a/game.py", &files);
}

#[test]
fn scripts_need_no_executable_bit() {
    assert_echoes("", &[("a", "#!/bin/sh\r\nread line\r\necho mezőč $1 $line\r\n".as_bytes())]);
    assert_echoes("", &[("a", format!("#!/opt/elsewhere/python3.99\n{PYTHON}").as_bytes())]);
}

#[test]
fn an_executable_needs_no_executable_bit() {
    let folder = folder_of(&[("a/echo", &std::fs::read("/bin/echo").unwrap()), ("a/notes.txt", b"")]);
    for runner in &*USUAL {
        let input = RunInput { arguments: vec!["-n".to_owned(), "a b".to_owned()], ..RunInput::default() };
        assert_eq!(printed(&*prepare(runner, folder.path(), None).unwrap(), &input), "a b");
    }
}

#[test]
fn c_in_several_files() {
    let files = [
        ("a/MAIN.C", &b"#include \"echo.h\"\n#include \"more.c\"\nint main(int n, char **v) { echo(v[1]); }"[..]),
        ("a/echo.h", b"void echo(char *);"),
        ("a/more.c", b"int more = 1;"),
        ("a/echo.c", "\u{feff}#include <stdio.h>\n// no main() here\nvoid echo(char *a) { char s[9]; printf(\"mezőč %s %s\", a, fgets(s, 9, stdin)); }".as_bytes()),
        ("a/old.c", b"int main() { return 1; }"),
        ("a/cmake-build-debug/id.c", b"nonsense"),
    ];
    assert_echoes("", &files);
    assert_echoes("a/MAIN.C", &files);
}

#[test]
fn cpp() {
    let source = "#include <iostream>\nint main(int, char **v) { std::string s; getline(std::cin, s); std::cout << \"mezőč \" << v[1] << ' ' << s; }";
    assert_echoes("", &[("-o x.cpp", source.as_bytes())]);
}

#[test]
fn a_cargo_project() {
    let echo = "pub fn go() { let s = std::io::stdin().lines().next().unwrap().unwrap();\n\
                println!(\"mezőč {} {s}\", std::env::args().nth(1).unwrap()) }";
    assert_echoes(
        "",
        &[
            ("a/Cargo.toml", b""),
            ("a/src/main.rs", b"mod echo; fn main() { echo::go() }"),
            ("a/src/echo.rs", &windows_1250(echo)),
        ],
    );
}

#[test]
fn a_compile_error_comes_with_the_compilers_words() {
    let folder = folder_of(&[("a.c", b"int main() {\n return missing; }")]);
    for runner in &*USUAL {
        let refusal = prepare(runner, folder.path(), None).err().unwrap();
        assert!(refusal.cause.says(running::COMPILE_ERROR));
        assert!(
            refusal.compiler_output.contains("a.c:2") && !refusal.compiler_output.contains("quadrille"),
            "{refusal:?}"
        );
    }
}

#[test]
fn pascal_with_a_unit() {
    let unit = "\u{feff}unit Echo; interface procedure Go; implementation\n\
                procedure Go; var s: string; begin readln(s); writeln('mezőč ', ParamStr(1), ' ', s) end; end.";
    assert_echoes("", &[("a/Ján K.PAS", b"uses Echo; begin Go end."), ("a/ECHO.PAS", unit.as_bytes())]);
}

#[test]
fn a_csharp_project() {
    let main = "using System; class P { static void Main(string[] a) { Console.WriteLine(Words.First + a[0] + \" \" + Console.ReadLine()); } }";
    let words = windows_1250("class Words { public const string First = \"mezőč \"; }");
    assert_echoes(
        "",
        &[
            ("a/x/x.csproj", b""),
            ("a/x/Program.cs", main.as_bytes()),
            ("a/x/Words.cs", &words),
            ("a/x/obj/Info.cs", b"nonsense"),
        ],
    );
}

#[test]
fn java_with_a_package_and_another_class_name() {
    let source = "// class Wrong\npackage school.work;\nclass Other { char c = '{'; }\npublic class Echo {\nstatic class Inner {}\n\
                  public static void main(String[] a) { System.out.println(\"mezőč \" + a[0] + \" \" + new java.util.Scanner(System.in).nextLine()); } }";
    assert_echoes("", &[("pupil a.java", &windows_1250(source))]);
}

#[test]
fn a_virtual_machine_that_runs_out_of_memory_is_at_the_limit() {
    for (name, source) in [
        (
            "A.java",
            "class A { public static void main(String[] a) { byte[][] all = new byte[200][10 << 20]; } }",
        ),
        (
            "A.cs",
            "class A { static void Main() { var all = new byte[200][]; for (int i = 0; i < 200; i++) all[i] = System.Text.Encoding.ASCII.GetBytes(new string('x', 10 << 20)); } }",
        ),
    ] {
        for output in outputs(&USUAL, name, source, &RunInput::default()) {
            assert_eq!(output.ending, Ending::MemoryLimit(512), "{}", text(&output.stderr));
        }
    }
}

#[test]
fn python_with_several_processes() {
    let source = "import multiprocessing as m, time
def count(shared, lock):
    with lock, shared.get_lock(): shared.value += 1
if __name__ == '__main__':
    with m.Pool(2) as pool: print(pool.map(abs, [-1, -2]))
    for context in m, m.get_context('spawn'):
        shared, lock = context.Value('i', 0), context.Lock()
        workers = [context.Process(target=count, args=(shared, lock)) for _ in range(3)]
        [worker.start() for worker in workers]; [worker.join() for worker in workers]
        print(shared.value)
    sleeper = m.Process(target=time.sleep, args=[60]); sleeper.start(); sleeper.terminate(); sleeper.join()
";
    for output in outputs(&USUAL, "a.py", source, &RunInput::default()) {
        assert_eq!(
            (text(&output.stdout), text(&output.stderr)),
            ("[1, 2]\n3\n3\n".to_owned(), String::new())
        );
    }
}
