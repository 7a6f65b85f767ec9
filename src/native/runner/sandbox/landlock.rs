//! The kernel's own sandbox: Landlock for the files, and seccomp for what Landlock leaves open.

use super::system_calls::{Filter, Guarded};
use super::view::{Restriction, SYSTEM, View};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, io, net, thread};

/// Virtual machines size themselves by these. Of other processes `/proc` shows what any user sees:
/// Landlock itself keeps their memory, variables and open files out of reach.
const MACHINE: [&str; 3] = ["/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup"];
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

pub struct Landlock {
    abi: ABI,
    for_programs: Filter,
    for_compilers: Filter,
}

/// Landlock can only allow. So a folder that holds the hidden one gives way to its other entries.
fn without(path: PathBuf, hidden: &Path) -> Vec<PathBuf> {
    let Some(path) = path.canonicalize().ok().filter(|path| !path.starts_with(hidden)) else {
        return Vec::new();
    };
    if !hidden.starts_with(&path) {
        return vec![path];
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    entries.filter(|entry| !entry.is_symlink()).flat_map(|entry| without(entry, hidden)).collect()
}

/// Root would otherwise keep rights that no sandbox takes, such as setting the clock.
fn drop_capabilities() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    let header = [VERSION_3, 0];
    let no_rights = [0_u32; 6];
    // SAFETY: these are the two structures of that version, and both are local.
    checked(unsafe { libc::syscall(libc::SYS_capset, header.as_ptr(), no_rights.as_ptr()) })
}

fn checked(result: libc::c_long) -> io::Result<()> {
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

impl Landlock {
    /// `None` unless a thread that may write in `home` is refused the network and changes to `outside`.
    pub fn probe(version: u8, home: &Path, outside: &Path) -> Option<Landlock> {
        let abi = ABI::from(i32::from(version));
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let has = |access: AccessFs| {
            AccessFs::from_all(abi).contains(access) && strict().handle_access(access).is_ok()
        };
        let guarded = Guarded {
            truncation: has(AccessFs::Truncate),
            signals: Scope::from_all(abi).contains(Scope::Signal) && strict().scope(Scope::Signal).is_ok(),
            local_sockets: has(AccessFs::ResolveUnix),
        };
        let for_programs = Filter::new(guarded, false)?;
        let for_compilers = Filter::new(guarded, true)?;
        let landlock = Landlock { abi, for_programs, for_compilers };
        let mut restrict = landlock.restriction(&View::default(), home).ok()?;
        // Both mechanisms bind one thread only, so the trial needs no process.
        let trial = || {
            restrict().is_ok()
                && net::UdpSocket::bind((net::Ipv4Addr::LOCALHOST, 0)).is_err()
                && fs::set_permissions(outside, fs::Permissions::from_mode(0o600)).is_err()
                && fs::remove_file(outside).is_err()
        };
        let holds =
            thread::scope(|scope| thread::Builder::new().spawn_scoped(scope, trial).ok()?.join().ok());
        holds?.then_some(landlock)
    }

    fn ruleset(&self, view: &View, writable: &Path) -> Result<Option<OwnedFd>, RulesetError> {
        let mut readable: Vec<PathBuf> = SYSTEM.iter().chain(&MACHINE).map(PathBuf::from).collect();
        readable.extend_from_slice(&view.readable);
        if let Some(hidden) = view.folder_to_hide() {
            readable = readable.into_iter().flat_map(|path| without(path, hidden)).collect();
        }
        let all = AccessFs::from_all(self.abi);
        let scopes: BitFlags<Scope> = Scope::from_all(self.abi);
        let mut ruleset = Ruleset::default().handle_access(all)?;
        if !scopes.is_empty() {
            ruleset = ruleset.scope(scopes)?;
        }
        let ruleset = ruleset
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(self.abi)))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules([writable], all))?;
        Ok(ruleset.into())
    }

    pub fn restriction(&self, view: &View, writable: &Path) -> io::Result<Restriction> {
        let ruleset = self.ruleset(view, writable).map_err(io::Error::other)?;
        let ruleset = ruleset.ok_or(io::ErrorKind::Unsupported)?;
        let mut filter = if view.may_compile { &self.for_compilers } else { &self.for_programs }.clone();
        Ok(Box::new(move || {
            drop_capabilities()?;
            // The filter also forbids gaining rights, which Landlock requires first.
            filter.apply()?;
            // SAFETY: the descriptor is open. The crate's own call is not promised to be free of allocation.
            checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) })
        }))
    }
}
