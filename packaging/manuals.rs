//! Writes the manual pages and shell completions into a folder, for `scripts/release`.

use clap_complete::Shell;
use quadrille::cli::help;
use quadrille::text::{Lang, Languages};
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: manuals FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    let grammar = || help::command(Lang::ENGLISH, &Languages::built_in());
    clap_mangen::generate_to(grammar(), &folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut grammar(), "quadrille", &folder)?;
    }
    Ok(())
}
