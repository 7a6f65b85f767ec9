//! Embeds `course/`, each step compressed by itself.

use crate::{BuildResult, deflate, files_in};
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// Source for the slice that `course::built_in` includes. A step lies in `PUZZLE/NUMBER-ID/`.
pub fn steps(folder: &Path) -> BuildResult<String> {
    let mut source = String::from("&[\n");
    for (name, path) in files_in(folder)? {
        let [puzzle, numbered, "step.txt"] = name.split('/').collect::<Vec<_>>()[..] else { continue };
        let (_, id) = numbered.split_once('-').ok_or_else(|| format!("course/{name} has no number"))?;
        let mut texts = Vec::new();
        for file in ["step.txt", "starter.py", "model.py"] {
            let text = fs::read_to_string(path.with_file_name(file));
            texts.push(text.map_err(|error| format!("course/{puzzle}/{numbered}/{file}: {error}"))?);
        }
        let deflated = deflate(texts.join("\0").as_bytes());
        let deflated = deflated.escape_ascii();
        writeln!(source, "BuiltInStep {{ puzzle: {puzzle:?}, id: {id:?}, deflated: b\"{deflated}\" }},")?;
    }
    Ok(source + "]\n")
}
