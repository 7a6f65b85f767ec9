//! Finding the disks that a pupil may keep files on.

use std::path::PathBuf;

/// The drive letters in use. Asking each drive instead would wait for empty and absent ones.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library cannot list drives")]
pub fn find() -> Vec<PathBuf> {
    // SAFETY: it takes no argument.
    let in_use = unsafe { windows_sys::Win32::Storage::FileSystem::GetLogicalDrives() };
    let letters = ('A'..='Z').zip(0..).filter(|(_, bit)| in_use >> bit & 1 == 1);
    letters.map(|(letter, _)| PathBuf::from(format!("{letter}:\\"))).collect()
}

/// The root, and what desktops and administrators mount for users.
#[cfg(not(windows))]
pub fn find() -> Vec<PathBuf> {
    use std::fs;
    let inside = |folder: PathBuf| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())).map(|entry| entry.path())
    };
    let mut drives = vec![PathBuf::from("/")];
    drives.extend(user_mounts(&String::from_utf8_lossy(&fs::read("/proc/self/mounts").unwrap_or_default())));
    // Sticks, as udisks mounts them for each user; macOS's disks; and GNOME's network drives.
    let user = std::env::var_os("USER").filter(|name| !name.is_empty());
    let sticks =
        user.iter().flat_map(|name| ["/media", "/run/media"].map(|base| PathBuf::from(base).join(name)));
    let shares = dirs::runtime_dir().map(|folder| folder.join("gvfs"));
    drives.extend(sticks.chain([PathBuf::from("/Volumes")]).chain(shares).flat_map(inside));
    drives.sort();
    drives.dedup();
    drives
}

/// The sticks and network drives in a Linux table of mounts.
#[cfg(not(windows))]
fn user_mounts(table: &str) -> Vec<PathBuf> {
    const PLACES: [&str; 3] = ["/media", "/run/media", "/mnt"];
    const SYSTEMS: [&str; 8] = ["vfat", "exfat", "fuseblk", "ntfs3", "cifs", "smb3", "nfs", "nfs4"];
    let mount = |(place, system): (PathBuf, &str)| {
        let is_for_users = PLACES.iter().any(|base| place.starts_with(base))
            || SYSTEMS.contains(&system) && !place.starts_with("/boot") && !place.starts_with("/efi");
        is_for_users.then_some(place)
    };
    mounts(table).filter_map(mount).collect()
}

/// Each place in `/proc/self/mounts` or `/etc/fstab`, with its file system.
#[cfg(not(windows))]
fn mounts(table: &str) -> impl Iterator<Item = (PathBuf, &str)> {
    table.lines().filter(|line| !line.trim_start().starts_with('#')).filter_map(|line| {
        let [_, place, system] = line.split_whitespace().take(3).collect::<Vec<_>>()[..] else { return None };
        Some((PathBuf::from(place.replace("\\040", " ").replace("\\134", "\\")), system))
    })
}

#[cfg(target_os = "linux")]
pub fn is_unmounted(path: &std::path::Path) -> bool {
    match ["/etc/fstab", "/proc/self/mounts"].map(std::fs::read_to_string) {
        [Ok(wanted), Ok(mounted)] => awaits_mount(path, &wanted, &mounted),
        _ => false,
    }
}

#[cfg(target_os = "linux")]
fn awaits_mount(path: &std::path::Path, wanted: &str, mounted: &str) -> bool {
    // The table of what is mounted has no links in it.
    let is_mounted = |place: &PathBuf| {
        let real = place.canonicalize().unwrap_or_else(|_| place.clone());
        mounts(mounted).any(|(other, _)| other == real)
    };
    mounts(wanted)
        .any(|(place, _)| place.parent().is_some() && path.starts_with(&place) && !is_mounted(&place))
}

#[cfg(all(test, not(windows)))]
mod tests {
    use super::*;

    #[test]
    fn sticks_and_shares_are_told_from_the_systems_own_mounts() {
        let table = "/dev/sda2 / ext4 rw 0 0\nproc /proc proc rw 0 0\n/dev/sda1 /boot/efi vfat rw 0 0\n\
                     /dev/sdb1 /media/desk7/MY\\040STICK ext4 rw 0 0\n//lab/work /srv/work cifs rw 0 0\n";
        assert_eq!(user_mounts(table), ["/media/desk7/MY STICK", "/srv/work"].map(PathBuf::from));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_drive_that_should_be_mounted_is_missed() {
        let wanted = "# /srv/old\nUUID=1 / ext4 defaults 0 1\n//lab/a\t/srv/a\tcifs x 0 0\n//lab/b /srv/b cifs x 0 0\n";
        let awaits = |path: &str| awaits_mount(path.as_ref(), wanted, "//lab/a /srv/a cifs rw 0 0\n");
        assert_eq!(["/srv/a/in", "/srv/b", "/srv/b/in", "/srv/bb"].map(awaits), [false, true, true, false]);
    }
}
