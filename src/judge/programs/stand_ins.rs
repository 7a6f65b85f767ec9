//! What takes the place of a pupil's console and screen. The files are in `stand-ins/`.
//!
//! A run has neither: no key is ever pressed, and no window can open. So waiting for a key returns at
//! once, clearing the screen is a line break, and a drawing is recorded.

/// A file that is put where the language's tools find it.
pub struct StandIn {
    pub name: &'static str,
    pub text: &'static str,
    /// It is written only if a source holds one of these, in any case. With none it always is.
    pub needed_for: &'static [&'static str],
}

impl StandIn {
    /// `sources` are in small letters.
    pub fn is_needed_by(&self, sources: &[String]) -> bool {
        let is_named = |word: &&str| sources.iter().any(|text| text.contains(word));
        self.needed_for.is_empty() || self.needed_for.iter().any(is_named)
    }
}

macro_rules! stand_in {
    ($folder:literal, $name:literal, $needed_for:expr) => {
        StandIn {
            name: $name,
            text: include_str!(concat!("../../../stand-ins/", $folder, "/", $name)),
            needed_for: $needed_for,
        }
    };
}

/// Starting Python with a `sitecustomize` takes longer, so it is kept from programs that need none.
/// These are in the names of all the modules that it replaces.
const REPLACED_MODULES: &[&str] = &[
    "turtle",
    "tkinter",
    "pygame",
    "pgzrun",
    "pyglet",
    "arcade",
    "pyqt",
    "pyside",
    "wx",
    "kivy",
    "gui",
    "matplotlib",
    "multiprocessing",
    "concurrent",
];

pub const PYTHON: &[StandIn] = &[
    stand_in!("python", "sitecustomize.py", REPLACED_MODULES),
    stand_in!("python", "quadrille_window.py", REPLACED_MODULES),
    stand_in!("python", "quadrille_locks.py", &["multiprocessing", "concurrent"]),
    stand_in!("python", "turtle.py", &["turtle"]),
    stand_in!("python", "quadrille_keys.py", &["msvcrt"]),
    stand_in!("python", "quadrille_record.py", &["quadrille_record"]),
    stand_in!("python", "quadrille_lines.py", &["quadrille_record"]),
];

/// For C++ too.
pub const C: &[StandIn] = &[
    stand_in!("c", "quadrille.c", &[]),
    stand_in!("c", "microsoft.h", &[]),
    stand_in!("c", "conio.h", &["conio.h"]),
    stand_in!("c", "stdafx.h", &["stdafx.h"]),
    StandIn { name: "pch.h", text: "", needed_for: &["pch.h"] },
    #[cfg(not(windows))]
    stand_in!("c", "windows.h", &["windows.h"]),
    #[cfg(not(windows))]
    StandIn { name: "Windows.h", ..stand_in!("c", "windows.h", &["windows.h"]) },
    #[cfg(not(windows))]
    stand_in!("c", "tchar.h", &["tchar.h", "stdafx.h"]),
    #[cfg(not(windows))]
    StandIn { name: "SDKDDKVer.h", text: "", needed_for: &["sdkddkver.h"] },
];

pub const PASCAL: &[StandIn] = &[
    stand_in!("pascal", "quadrille.pas", &[]),
    stand_in!("pascal", "crt.pas", &["crt"]),
    #[cfg(not(windows))]
    stand_in!("pascal", "windows.pas", &["windows"]),
];

pub const CSHARP: &[StandIn] = &[
    stand_in!("csharp", "QuadrilleConsole.cs", &[]),
    stand_in!("csharp", "ImplicitUsings.cs", &[]),
    stand_in!("csharp", "runtimeconfig.json", &[]),
];

pub const JAVA: &[StandIn] = &[stand_in!("java", "Console.java", &[])];

/// Whole words in a source, each with what the copy has in their place. This is for what no file can
/// stand in for.
pub type Rewrites = &'static [(&'static str, &'static str)];

/// On Windows the module is built in, and elsewhere the library takes it for a sign of Windows.
pub const PYTHON_REWRITES: Rewrites = &[("msvcrt", "quadrille_keys")];

/// Visual Studio's dialect.
pub const C_REWRITES: Rewrites = &[("scanf_s", "scanf"), ("printf_s", "printf")];
pub const CPP_REWRITES: Rewrites = &[C_REWRITES[0], C_REWRITES[1], ("void main", "int main")];

/// Delphi's dialect, a project's resources, which are not handed in, and the console in a window.
pub const PASCAL_REWRITES: Rewrites = &[
    ("System.SysUtils", "SysUtils"),
    ("System.Classes", "Classes"),
    ("System.Math", "Math"),
    ("{$R *.res}", ""),
    ("WinCrt", "crt"),
    ("wincrt", "crt"),
];

pub const JAVA_REWRITES: Rewrites = &[
    ("java.lang.System.in", "System.in"),
    ("System.in", "quadrille.Console.in"),
    // Java clears the screen by running `cmd /c cls`.
    #[cfg(not(windows))]
    ("\"cmd\"", "\"true\""),
];

macro_rules! console_members {
    ($($member:literal)*) => { &[$((concat!("Console.", $member), concat!("QuadrilleConsole.", $member))),*] };
}

/// These throw where the input or the output is no console.
pub const CSHARP_REWRITES: Rewrites = console_members!(
    "ReadKey" "KeyAvailable" "Clear" "Beep" "SetCursorPosition" "CursorLeft" "CursorTop" "CursorVisible"
    "SetWindowSize" "SetBufferSize" "WindowWidth" "WindowHeight" "Title" "InputEncoding" "OutputEncoding"
);

/// It works on bytes, since a source in a code page stays in it.
pub fn rewritten(mut source: Vec<u8>, rewrites: Rewrites) -> Vec<u8> {
    let is_in_word =
        |byte: Option<&u8>| byte.is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    for (old, new) in rewrites {
        let mut copy = Vec::with_capacity(source.len());
        let mut rest = &source[..];
        while let [first, others @ ..] = rest {
            match rest.strip_prefix(old.as_bytes()) {
                Some(after) if !is_in_word(copy.last()) && !is_in_word(after.first()) => {
                    copy.extend(new.as_bytes());
                    rest = after;
                }
                _ => {
                    copy.push(*first);
                    rest = others;
                }
            }
        }
        source = copy;
    }
    source
}
