//! The setup script among other systems' commands, and the files that a desktop reads.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const HAS_XRANDR: &str = "#define SDL_VIDEO_DRIVER_X11 1\n#define SDL_VIDEO_DRIVER_X11_XRANDR 1\n";

fn output(command: &mut Command) -> String {
    let output = command.output().expect("a tool that scripts/test installs");
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?}: {text}");
    text
}

/// Runs `scripts/setup` where every command that could change something only prints its words.
/// Each manager is given with the version that it reports. `missing` is a header or a tool.
fn setup(managers: &[(&str, &str)], missing: &str, sdl_config: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let bin = home.path().join("bin");
    let sdl = home.path().join("quick/build/sdl2-sys-0/out/include/SDL2");
    [&bin, &sdl].map(fs::create_dir_all).into_iter().for_each(Result::unwrap);
    fs::write(sdl.join("SDL_config.h"), sdl_config).unwrap();
    // A shell writes the scripts: one that this process had open could be busy when it is run.
    let fake = |name: &str, body: &str| {
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#;
        output(Command::new("sh").args(["-c", write]).arg(bin.join(name)).arg(body));
        fs::set_permissions(bin.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    for (name, version) in managers.iter().chain(&[("cargo", "cargo 1.999.0"), ("c++", ""), ("make", "")]) {
        fake(
            name,
            &format!(r#"if [ "$1" = --version ]; then echo '{version}'; else echo "ran {name} $*"; fi"#),
        );
    }
    ["cmake", "python3"].into_iter().filter(|&tool| tool != missing).for_each(|tool| fake(tool, ""));
    fake("id", "echo 0");
    fake("cc", &format!("! grep -q {missing}"));
    let link =
        r#"for tool in dirname basename sed cut grep uname env; do ln -s "$(command -v $tool)" .; done"#;
    output(Command::new("sh").args(["-c", link]).current_dir(&bin));
    let mut script = Command::new(Path::new(ROOT).join("scripts/setup"));
    output(script.env("PATH", &bin).env("CARGO_HOME", home.path()).env("CARGO_TARGET_DIR", home.path()))
}

#[test]
fn setup_asks_the_systems_own_manager_for_xrandr() {
    let apt = ("apt-get", "apt 2.6.1 (amd64)");
    let zypper = ("zypper", "zypper 1.14.77");
    let debian = "ran apt-get install -y -qq --no-install-recommends libxrandr-dev";
    let suse = "ran zypper --non-interactive install libXrandr-devel";
    for (managers, expected) in [
        (&[apt][..], debian),
        (&[apt, zypper], debian),
        (&[("apt-get", "zypper 1.14.77"), zypper], suse),
        (&[("dnf", "4.18"), zypper], suse),
        (&[("dnf", "4.18")], "ran dnf install -y libXrandr-devel"),
        (&[("pacman", "6.0")], "ran pacman -S --needed --noconfirm libxrandr"),
    ] {
        let said = setup(managers, "Xrandr.h", HAS_XRANDR);
        assert!(said.lines().any(|line| line == expected), "{managers:?}: {said}");
    }
}

#[test]
fn setup_installs_python_for_the_course() {
    let said = setup(&[("dnf", "4.18")], "python3", HAS_XRANDR);
    assert!(said.ends_with("ran dnf install -y python3\n"), "{said}");
}

#[test]
fn setup_rebuilds_only_an_sdl_that_lacks_xrandr() {
    assert_eq!(setup(&[], "none", HAS_XRANDR), "");
    let said = setup(&[], "none", "#define SDL_VIDEO_DRIVER_X11 1\n");
    assert!(said.contains("clean --quiet --profile quick --package sdl2-sys"), "{said}");
}

/// Runs a script of the project that must fail, and returns its complaint.
fn refusal(script: &str, arguments: &[&str]) -> String {
    let output = Command::new(Path::new(ROOT).join(script)).args(arguments).output().unwrap();
    assert!(!output.status.success(), "{script} {arguments:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_misspelt_target_is_refused_with_the_list_of_targets() {
    for (script, arguments) in [
        ("scripts/release", &["linux-i686", "linux-arm"][..]),
        ("scripts/setup", &["linux-arm"]),
        ("scripts/cross", &["linux-arm", "test"]),
    ] {
        let said = refusal(script, arguments);
        assert!(said.contains("no target 'linux-arm'") && said.contains("linux-armv7"), "{script}: {said}");
    }
}

#[test]
fn a_release_refuses_a_program_that_is_large_or_needs_a_newer_glibc_or_another_library() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let compile = |name: &str, source: &str, flags: &[&str]| {
        fs::write(path("source.c"), source).unwrap();
        output(
            Command::new("cc").args(["-shared", "-fPIC", &path("source.c"), "-o", &path(name)]).args(flags),
        );
    };
    let check = |name: &str| refusal("packaging/check-program", &["linux-x86_64", &path(name)]);

    compile("plain", "int f(void) { return 1; }", &["-nostdlib", "-Wl,-soname,libplain.so"]);
    let mut accept = Command::new(Path::new(ROOT).join("packaging/check-program"));
    assert!(output(accept.args(["linux-x86_64", &path("plain")])).starts_with("linux-x86_64: "));
    compile("large", "char bytes[9000000] = {1};", &["-nostdlib"]);
    assert!(check("large").contains("must stay under 9000000"));
    compile("linked", "int f(void); int g(void) { return f(); }", &["-nostdlib", &path("plain")]);
    assert!(check("linked").contains("links libplain.so"));
    compile("new", "int gettid(void); int f(void) { return gettid(); }", &[]);
    assert!(check("new").contains("and must run on 2.17"));
    fs::write(path("source.c"), "extern char **environ; int _start(void) { return !environ; }").unwrap();
    output(Command::new("cc").args([
        "-fno-pic",
        "-no-pie",
        "-nostartfiles",
        &path("source.c"),
        "-o",
        &path("copy"),
    ]));
    assert!(check("copy").contains("its own copy of environ"));
}

#[test]
fn the_menu_entry_opens_saves_and_homework_and_leaves_plain_text_alone() {
    let [save, homework, key] =
        ["save", "homework", "key"].map(|kind| format!("application/x-quadrille-{kind}"));
    let entry = Path::new(ROOT).join("packaging/quadrille.desktop");
    assert_eq!(output(Command::new("desktop-file-validate").arg(&entry)), "");
    assert!(fs::read_to_string(entry).unwrap().contains(&format!("\nMimeType={save};{homework};{key};\n")));

    let share = tempfile::tempdir().unwrap();
    let mime = share.path().join("mime");
    fs::create_dir_all(mime.join("packages")).unwrap();
    fs::copy(Path::new(ROOT).join("packaging/quadrille.xml"), mime.join("packages/quadrille.xml")).unwrap();
    assert_eq!(
        output(Command::new("update-mime-database").arg(&mime).env("XDG_DATA_HOME", share.path())),
        ""
    );
    let names = fs::read_to_string(mime.join("globs")).unwrap();
    let mut names = Vec::from_iter(names.lines().filter(|line| !line.starts_with('#')));
    names.sort();
    assert_eq!(names, [format!("{homework}:*.qwork"), format!("{key}:*.qkey"), format!("{save}:*.qsave")]);
    let magic = String::from_utf8_lossy(&fs::read(mime.join("magic")).unwrap()).into_owned();
    assert!(magic.contains("quadrille save ") && magic.contains("quadrille homework "));
}

/// With a later one it imports combase.dll, which Windows 7 lacks. Adding a crate can lift it unnoticed.
#[test]
fn dirs_is_held_to_an_old_windows_sys() {
    let lock = fs::read_to_string(Path::new(ROOT).join("Cargo.lock")).unwrap();
    let package = lock.split("[[package]]").find(|package| package.contains("name = \"dirs-sys\""));
    assert!(package.unwrap().contains("\"windows-sys 0.60."));
}
