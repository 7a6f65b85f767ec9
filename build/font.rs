//! Packs `assets/font-*.hex`, so that the game does not decode glyphs.

use crate::BuildResult;
use std::fs;
use std::path::Path;

/// Writes each size's glyphs one after another, and the runs of code points that they stand for.
pub fn write_tables(assets: &Path, out: &Path) -> BuildResult {
    let code_points = write_glyphs(assets, out, "normal")?;
    for size in ["small", "18", "24"] {
        if write_glyphs(assets, out, size)? != code_points {
            return Err(format!("font-{size}.hex must list the same characters as font-normal.hex").into());
        }
    }
    let runs: Vec<_> = code_points.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run.len())).collect();
    Ok(fs::write(out.join("font_runs.rs"), format!("&{runs:?}"))?)
}

fn write_glyphs(assets: &Path, out: &Path, size: &str) -> BuildResult<Vec<u32>> {
    let mut code_points = Vec::new();
    let mut glyphs = Vec::new();
    let source = fs::read_to_string(assets.join(format!("font-{size}.hex")))?;
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let (code_point, rows) = line.split_once(':').ok_or_else(|| format!("not a glyph: {line}"))?;
        code_points.push(u32::from_str_radix(code_point, 16)?);
        for byte in rows.as_bytes().chunks(2) {
            glyphs.push(u8::from_str_radix(str::from_utf8(byte)?, 16)?);
        }
    }
    fs::write(out.join(format!("{size}.font")), glyphs)?;
    Ok(code_points)
}
