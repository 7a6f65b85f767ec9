//! The source keeps the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each may import only those before it.
const LAYERS: [&str; 17] = [
    "hash", "text", "puzzles", "api", "host", "game", "store", "gfx", "render", "course", "judge",
    "homework", "profile", "ui", "web", "native", "cli",
];

/// A module's path below the crate, such as `["ui", "page"]`.
type Module = Vec<String>;

/// Every module's code, without its comments and its unit tests.
fn sources() -> BTreeMap<Module, String> {
    fn collect(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            let own = [module.clone(), Vec::from_iter((name != "mod").then_some(name))].concat();
            if path.is_dir() {
                collect(&path, &own, found);
            } else {
                let text = std::fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
                found.insert(
                    own,
                    lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
                );
            }
        }
    }
    let mut found = BTreeMap::new();
    collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut found);
    found.retain(|module, _| !["lib", "main", "puzzle_list"].contains(&&*module[0]));
    found
}

/// The paths of a `use` tree such as `a::{b, c::{d as e}}`.
fn expand(tree: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    let mut prefixes = vec![Vec::new()];
    let mut path = Vec::new();
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let names = piece.trim_end_matches(['{', '}', ',']).split(" as ").next().unwrap();
        path.extend(names.split("::").map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned));
        let is_empty = path.is_empty();
        let whole = [prefixes.last().unwrap().clone(), std::mem::take(&mut path)].concat();
        if piece.ends_with('{') {
            prefixes.push(whole);
            continue;
        }
        paths.extend((!is_empty).then_some(whole));
        prefixes.truncate(prefixes.len() - usize::from(piece.ends_with('}')));
    }
    paths
}

/// The paths that the code imports or spells out from the crate's root.
fn named_paths(code: &str) -> Vec<Module> {
    let imports = code.split(';').filter_map(|statement| {
        let before = |(start, _): &(usize, &str)| statement[..*start].ends_with([' ', '\n']) || *start == 0;
        let (start, _) = statement.match_indices("use ").filter(before).last()?;
        Some(&statement[start + 4..]).filter(|tree| !tree.contains('"'))
    });
    let spelled =
        ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root)).map(|(start, _)| {
            code[start..].split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).next().unwrap()
        });
    imports.chain(spelled.filter(|path| !path.ends_with(':'))).flat_map(expand).collect()
}

/// The module that defines what `path` names when it is written in `from`.
fn resolve(sources: &BTreeMap<Module, String>, from: &Module, path: &[String]) -> Option<Module> {
    let mut module = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [module.clone(), vec![name.clone()]].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if sources.contains_key(&child) => module = child,
            _ if index == 0 || module == *from => return None,
            _ => {
                let exports = sources
                    .get(&module)?
                    .split(';')
                    .filter_map(|line| line.trim().strip_prefix("pub")?.split_once(" use "));
                let export =
                    exports.flat_map(|(_, tree)| expand(tree)).find(|export| export.last() == Some(name));
                return export.and_then(|export| resolve(sources, &module, &export)).or(Some(module));
            }
        }
    }
    // Naming a parent module is only the way to its items.
    Some(module).filter(|module| !from.starts_with(module))
}

fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources();
    let of = |(module, code): (&Module, &String)| {
        (
            module.clone(),
            named_paths(code)
                .iter()
                .filter_map(|path| resolve(&sources, module, path))
                .filter(|other| other != module)
                .collect(),
        )
    };
    sources.iter().map(of).collect()
}

#[test]
fn imports_are_followed_through_re_exports() {
    let module = |path: &str| path.split("::").map(str::to_owned).collect::<Module>();
    let found = &imports()[&module("game::session")];
    assert!(
        ["game::history", "game::coach", "host::machine", "puzzles::state"]
            .iter()
            .all(|path| found.contains(&module(path))),
        "{found:?}"
    );
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // What imports nothing that is left, or is imported by nothing, lies on no circle.
    loop {
        let (names, imported): (BTreeSet<_>, BTreeSet<_>) =
            (left.keys().cloned().collect(), left.values().flatten().cloned().collect());
        left.retain(|module, imports| imported.contains(module) && !imports.is_disjoint(&names));
        if left.len() == names.len() {
            break;
        }
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_layer_imports_only_those_below_it() {
    let height = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]).unwrap();
    for (module, imports) in imports() {
        assert!(
            imports.iter().all(|other| height(other) <= height(&module)),
            "{module:?} imports {imports:?}"
        );
    }
}

#[test]
fn shared_code_names_no_single_puzzle() {
    let puzzle_of = |module: &Module| {
        quadrille::puzzles::PuzzleKind::ALL
            .into_iter()
            .find(|kind| module.iter().any(|name| name == kind.id()))
    };
    // The console game is the gymnasts' alone, and the library promises `count_tours`.
    for (module, imports) in
        imports().iter().filter(|(module, _)| !["cli::console", "api"].contains(&&*module.join("::")))
    {
        let foreign =
            imports.iter().find(|other| puzzle_of(other).is_some_and(|kind| Some(kind) != puzzle_of(module)));
        assert_eq!(foreign, None, "in {module:?}");
    }
    for (module, code) in sources() {
        for kind in
            quadrille::puzzles::PuzzleKind::ALL.into_iter().filter(|&kind| Some(kind) != puzzle_of(&module))
        {
            assert!(!code.contains(&format!("PuzzleKind::{kind:?}")), "{module:?} names {kind:?}");
        }
    }
}

#[test]
fn only_native_touches_the_machine() {
    let ways = [
        "std::fs",
        "std::thread",
        "std::process",
        "std::env",
        "std::time",
        "dirs::",
        "sys_locale",
        "sdl2",
        "SysRng",
        "tempfile",
        ".exists()",
        ".is_dir()",
        ".is_file()",
        "path::absolute",
        ".canonicalize()",
    ];
    for (module, code) in sources().iter().filter(|(module, _)| module[0] != "native") {
        assert_eq!(ways.iter().find(|way| code.contains(*way)), None, "in {module:?}");
    }
}
