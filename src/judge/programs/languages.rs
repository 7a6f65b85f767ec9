//! The programming languages, as a table.

use super::stand_ins::{self, Rewrites, StandIn};
use super::tokens::{self, Syntax};
use crate::store::files::has_extension;
use crate::text::{Phrase, running};
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    /// Of source files. The first is the usual one.
    pub extensions: &'static [&'static str],
    /// Of files that sources include.
    pub header_extensions: &'static [&'static str],
    pub entry: Entry,
    pub syntax: Syntax,
    /// Whether its compilers take text in a code page as it is. All other sources become UTF-8.
    pub keeps_code_page: bool,
    /// Whether a file must have the name of its public class.
    pub names_files_by_class: bool,
    /// Whether a module is found only if the name of its file is in small letters.
    pub needs_lower_case_names: bool,
    pub stand_ins: &'static [StandIn],
    /// The environment variable that shows its tools the stand-ins.
    pub search_variable: Option<&'static str>,
    pub rewrites: Rewrites,
    /// Words that only a program with a window has in its code. Such a program seldom compiles here.
    pub window_words: &'static [&'static str],
    /// The first whose tools are installed is used.
    pub toolchains: &'static [Toolchain],
}

/// How the source where a program starts is told from the others.
pub enum Entry {
    /// Its code has these tokens in a row.
    Has(&'static [&'static str]),
    /// It has `Main`, or statements outside all classes.
    MainOrStatements,
    /// Its text lacks one of these words, in any case.
    Lacks(&'static [&'static str]),
    /// No other source imports it.
    NotImported,
}

/// Two command lines, of words between spaces. The first word is a tool, as `this|or-this`, or `{exe}`.
///
/// `{main}` is the source where the program starts, `{sources}` all that are compiled, `{class}` the
/// class with `main`, `{out}` a folder for the compiler's results, and `{exe}` an executable in it.
/// `{ours}` is the folder of the stand-ins, and `{home}` the tool's own, in which `*` is the latest version.
pub struct Toolchain {
    pub compile: Option<&'static str>,
    /// Each takes the place of `{dialect}` in turn, until the program compiles.
    pub dialects: &'static [&'static str],
    pub run: &'static str,
    /// Why it may refuse a sound program.
    pub shortcoming: Option<&'static Phrase>,
}

const USUAL: Toolchain = Toolchain { compile: None, dialects: &[""], run: "{exe}", shortcoming: None };

/// The heap may grow to the memory limit, nearly all of it in one piece. Left to itself, Java takes a
/// share of the machine's memory at once, and keeps its temporary files outside the sandbox.
pub const JAVA_OPTIONS: &str = "-Xms48m -Xmn16m -Xmx512m -Xss16m -XX:+UseSerialGC -XX:-UsePerfData \
    -Djava.io.tmpdir=. -Duser.home=. -Djava.awt.headless=true";

const C_WINDOW_WORDS: &[&str] = &[
    "WinMain",
    "wWinMain",
    "CreateWindow",
    "CreateWindowEx",
    "initgraph",
    "initwindow",
    "SDL_CreateWindow",
    "SDL_CreateWindowAndRenderer",
    "SDL_SetVideoMode",
    "RenderWindow",
    "InitWindow",
    "glutCreateWindow",
    "glfwCreateWindow",
    "QApplication",
    "gtk_init",
    "gtk_application_new",
    "al_create_display",
    "wxApp",
    "XOpenDisplay",
    "TForm",
];

const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    header_extensions: &[],
    entry: Entry::Has(&["main", "("]),
    syntax: tokens::LIKE_C,
    keeps_code_page: false,
    names_files_by_class: false,
    needs_lower_case_names: false,
    stand_ins: &[],
    search_variable: None,
    rewrites: &[],
    window_words: &[],
    toolchains: &[],
};

pub const PYTHON_COMMANDS: &str = "python3|python|py";
pub static PYTHON: &Language = &LANGUAGES[0];

// C and C++ are not optimised, as in a pupil's editor: a slip that is harmless there stays so here.
pub static LANGUAGES: [Language; 7] = [
    Language {
        name: "Python",
        extensions: &["py", "pyw", "py3"],
        entry: Entry::NotImported,
        syntax: tokens::PYTHON,
        stand_ins: stand_ins::PYTHON,
        search_variable: Some("PYTHONPATH"),
        rewrites: stand_ins::PYTHON_REWRITES,
        toolchains: &[Toolchain { run: "python3|python|py {main}", ..USUAL }],
        ..PLAIN
    },
    Language {
        name: "C",
        extensions: &["c"],
        header_extensions: &["h"],
        keeps_code_page: true,
        stand_ins: stand_ins::C,
        search_variable: Some("CPATH"),
        rewrites: stand_ins::C_REWRITES,
        window_words: C_WINDOW_WORDS,
        toolchains: &[Toolchain {
            compile: Some("gcc|cc|clang {dialect} -w -I. -o {exe} {sources} {ours}/quadrille.c -lm"),
            dialects: &["", "-std=gnu99 -fpermissive -fcommon -DQUADRILLE_TURBO -include microsoft.h"],
            ..USUAL
        }],
        ..PLAIN
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        header_extensions: &["h", "hpp", "hh", "hxx"],
        keeps_code_page: true,
        stand_ins: stand_ins::C,
        search_variable: Some("CPATH"),
        rewrites: stand_ins::CPP_REWRITES,
        window_words: C_WINDOW_WORDS,
        toolchains: &[Toolchain {
            compile: Some("g++|c++|clang++ {dialect} -w -I. -pthread -o {exe} {sources} {ours}/quadrille.c"),
            // Each standard takes names that older programs use, such as `size`. Old compilers know the
            // newer ones only by these spellings.
            dialects: &[
                "",
                "-std=gnu++2a",
                "-std=gnu++1z -include microsoft.h",
                "-std=gnu++1y -DQUADRILLE_TURBO",
                "-std=gnu++98 -DQUADRILLE_TURBO -include microsoft.h",
            ],
            ..USUAL
        }],
        ..PLAIN
    },
    Language {
        name: "Pascal",
        extensions: &["pas", "pp", "lpr", "dpr"],
        header_extensions: &["inc"],
        needs_lower_case_names: true,
        entry: Entry::Lacks(&["unit", "interface", "implementation"]),
        syntax: tokens::PASCAL,
        keeps_code_page: true,
        stand_ins: stand_ins::PASCAL,
        rewrites: stand_ins::PASCAL_REWRITES,
        window_words: &["TForm", "CreateForm", "InitGraph"],
        toolchains: &[Toolchain {
            compile: Some("fpc {dialect} -l- -v0 -ve -gl -Sg -Fu{ours} -Faquadrille -FE{out} -o{exe} {main}"),
            // Lazarus chooses the second, and Delphi's programs do not name theirs.
            dialects: &["", "-Mobjfpc -Sh", "-Mdelphi"],
            ..USUAL
        }],
        ..PLAIN
    },
    Language {
        name: "C#",
        extensions: &["cs"],
        entry: Entry::MainOrStatements,
        stand_ins: stand_ins::CSHARP,
        rewrites: stand_ins::CSHARP_REWRITES,
        window_words: &[
            "InitializeComponent",
            "EnableVisualStyles",
            "ApplicationConfiguration",
            "Forms",
            "Xna",
        ],
        toolchains: &[
            // The SDK's compiler itself: `dotnet build` takes far longer, and insists on writing in `/tmp`.
            Toolchain {
                compile: Some(
                    "dotnet {home}/sdk/*/Roslyn/bincore/csc.dll -nologo -warn:0 -unsafe -debug:portable \
                     -r:{home}/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll -out:{out}/program.dll {sources} \
                     {ours}/QuadrilleConsole.cs {ours}/ImplicitUsings.cs",
                ),
                run: "dotnet exec --runtimeconfig {ours}/runtimeconfig.json {out}/program.dll",
                ..USUAL
            },
            Toolchain {
                compile: Some(
                    "mcs -debug -nologo -warn:0 -codepage:65001 -r:System.Numerics.dll -out:{out}/program.exe \
                     {sources} {ours}/QuadrilleConsole.cs",
                ),
                run: "mono --debug {out}/program.exe",
                shortcoming: Some(running::OLD_CSHARP),
                ..USUAL
            },
            Toolchain {
                compile: Some(
                    "csc -nologo -warn:0 -codepage:65001 -out:{exe} {sources} {ours}/QuadrilleConsole.cs",
                ),
                run: if cfg!(windows) { "{exe}" } else { "mono {exe}" },
                shortcoming: Some(running::OLD_CSHARP),
                ..USUAL
            },
        ],
        ..PLAIN
    },
    Language {
        name: "Java",
        extensions: &["java"],
        entry: Entry::Has(&["void", "main", "("]),
        names_files_by_class: true,
        stand_ins: stand_ins::JAVA,
        rewrites: stand_ins::JAVA_REWRITES,
        window_words: &["javafx", "PApplet", "greenfoot"],
        toolchains: &[Toolchain {
            compile: Some(
                "javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 \
                 -nowarn -proc:none -d {out} {sources} {ours}/Console.java",
            ),
            run: "java {java-options} -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
                  -Dstderr.encoding=UTF-8 -cp {out} {class}",
            ..USUAL
        }],
        ..PLAIN
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        entry: Entry::Has(&["fn", "main", "("]),
        window_words: &[
            "into_canvas",
            "macroquad",
            "ggez",
            "minifb",
            "eframe",
            "bevy",
            "piston_window",
            "winit",
        ],
        toolchains: &[Toolchain {
            compile: Some(
                "rustc --edition=2021 --crate-name=program -Copt-level=1 -Awarnings -o {exe} {main}",
            ),
            ..USUAL
        }],
        ..PLAIN
    },
];

/// A file's name without the `.txt` that Notepad adds unasked, as in `knight.py.txt`.
pub fn as_meant(path: &Path) -> &Path {
    let name = if has_extension(path, "txt") { path.file_stem() } else { path.file_name() };
    Path::new(name.unwrap_or_default())
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        LANGUAGES.iter().find(|language| language.is_source(path))
    }

    pub fn is_source(&self, path: &Path) -> bool {
        self.extensions.iter().any(|extension| has_extension(as_meant(path), extension))
    }

    pub fn is_header(&self, path: &Path) -> bool {
        self.header_extensions.iter().any(|extension| has_extension(path, extension))
    }
}
