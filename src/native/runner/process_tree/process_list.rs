//! What Linux's `/proc` tells of running processes. Without it, nothing is known.

use crate::native::runner::usage::Usage;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

struct Process {
    id: u32,
    parent: u32,
    is_busy: bool,
    /// Its own processor time, and that of its children that have ended.
    ticks: u64,
    pages: u64,
}

fn read(folder: &Path) -> Option<Process> {
    let id = folder.file_name()?.to_str()?.parse().ok()?;
    let bytes = fs::read(folder.join("stat")).ok()?;
    let line = String::from_utf8_lossy(&bytes);
    // The program's name, in brackets, may hold anything.
    let fields: Vec<&str> = line.rsplit_once(") ")?.1.split(' ').collect();
    let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
    Some(Process {
        id,
        parent: number(1)? as u32,
        is_busy: ["R", "D"].contains(fields.first()?),
        ticks: (11..15).filter_map(number).sum(),
        pages: number(21)?,
    })
}

fn read_all(folder: PathBuf) -> impl Iterator<Item = Process> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| read(&entry.path()))
}

/// Of all descendants of `root`.
pub fn usage_below(root: u32, ticks_a_second: u64, page_bytes: u64) -> Usage {
    let mut others: Vec<Process> = read_all("/proc".into()).collect();
    let mut usage = Usage::default();
    let mut parents = vec![root];
    while let Some(parent) = parents.pop() {
        for process in others.extract_if(.., |process| process.parent == parent) {
            let mut threads = read_all(format!("/proc/{}/task", process.id).into());
            usage.is_busy = usage.is_busy || threads.any(|thread| thread.is_busy);
            usage.processor_time += Duration::from_millis(process.ticks * 1000 / ticks_a_second);
            usage.memory_bytes += process.pages * page_bytes;
            usage.processes += 1;
            parents.push(process.id);
        }
    }
    usage
}

/// On the whole machine.
pub fn count_all_threads() -> Option<u64> {
    fs::read_to_string("/proc/loadavg").ok()?.split_once('/')?.1.split(' ').next()?.parse().ok()
}
