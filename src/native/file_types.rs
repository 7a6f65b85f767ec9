//! Making a double click open homework on Windows, for this user alone. Elsewhere the package does it.

use crate::homework::{key, work};
use crate::store::save;
use std::io;
use std::path::Path;
use winreg::RegKey;
use winreg::enums::{HKEY_CLASSES_ROOT, HKEY_CURRENT_USER};

const CLASS: &str = "Quadrille.File";

/// Whether some program is there to open homework. The one that was registered may have been moved.
pub fn is_registered() -> bool {
    let value = |key: &str| RegKey::predef(HKEY_CLASSES_ROOT).open_subkey(key)?.get_value::<String, _>("");
    let class = value(&format!(".{}", work::EXTENSION));
    let command = class.and_then(|class| value(&format!(r"{class}\shell\open\command")));
    command.is_ok_and(|line| line.split('"').nth(1).is_some_and(|program| Path::new(program).is_file()))
}

pub fn register() -> io::Result<()> {
    let program = std::env::current_exe()?;
    let set = |key: &str, value: &str| {
        let (key, _) = RegKey::predef(HKEY_CURRENT_USER).create_subkey(format!(r"Software\Classes\{key}"))?;
        key.set_value("", &value)
    };
    set(CLASS, "Quadrille")?;
    set(&format!(r"{CLASS}\shell\open\command"), &format!(r#""{}" "%1""#, program.display()))?;
    [work::EXTENSION, key::EXTENSION, save::EXTENSION]
        .iter()
        .try_for_each(|ending| set(&format!(".{ending}"), CLASS))
}
