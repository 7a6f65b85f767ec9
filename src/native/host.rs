//! The desktop's folders, locale and randomness.

use super::{Disk, NativeRunner, Waker, threads};
use crate::host::{AnyJob, Folders, Host, JobHandle, Runner, Storage};
use rand::TryRng;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct NativeHost {
    folders: Folders,
    waker: Waker,
}

impl NativeHost {
    /// `waker` is called, from any thread, whenever a job ends.
    pub fn new(folders: Folders, waker: Waker) -> NativeHost {
        NativeHost { folders, waker }
    }

    /// The host of whoever runs the program, with no window to wake.
    pub fn of_user() -> NativeHost {
        let own = |base: Option<PathBuf>| base.unwrap_or_else(std::env::temp_dir).join("quadrille");
        let folders = Folders {
            data: own(dirs::data_dir()),
            config: own(dirs::config_dir()),
            working: std::env::current_dir().unwrap_or_else(|_| PathBuf::from(".")),
            home: dirs::home_dir(),
            program: std::env::current_exe().ok().and_then(|file| file.parent().map(Path::to_owned)),
            system: system_folders(),
        };
        NativeHost::new(folders, Arc::new(|| ()))
    }
}

fn system_folders() -> Vec<PathBuf> {
    let variable =
        |name, usual: &str| std::env::var_os(name).filter(|value| !value.is_empty()).unwrap_or(usual.into());
    let bases: Vec<PathBuf> = if cfg!(windows) {
        vec![variable("ProgramData", r"C:\ProgramData").into()]
    } else {
        let apple = cfg!(target_os = "macos").then(|| "/Library/Application Support".into());
        let listed = variable("XDG_CONFIG_DIRS", "/etc/xdg");
        std::env::split_paths(&listed).chain(apple).chain(["/etc".into()]).collect()
    };
    bases.into_iter().filter(|base| base.is_absolute()).map(|base| base.join("quadrille")).collect()
}

impl Host for NativeHost {
    fn storage(&self) -> &dyn Storage {
        &Disk
    }

    fn folders(&self) -> &Folders {
        &self.folders
    }

    fn runner(&self) -> &dyn Runner {
        NativeRunner::shared()
    }

    fn locales(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn variable(&self, name: &str) -> Option<String> {
        std::env::var(name).ok()
    }

    #[cfg(windows)]
    fn can_register_file_types(&self) -> bool {
        !super::file_types::is_registered()
    }

    #[cfg(windows)]
    fn register_file_types(&self) -> std::io::Result<()> {
        super::file_types::register()
    }

    /// From the system, or else from the clock.
    fn seed(&self) -> u64 {
        let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_nanos() as u64);
        rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock())
    }

    fn start_any(&self, job: Box<dyn AnyJob>) -> Box<dyn JobHandle> {
        threads::start(job, self.waker.clone())
    }
}
