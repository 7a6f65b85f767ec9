//! A program with all its children, on Unix.
//!
//! Between Quadrille and the program stands a supervisor: a fork that never calls `exec`. It waits until
//! the program ends or a socket from Quadrille closes, which happens however Quadrille dies, and then
//! kills all that is left. On Linux it adopts orphans, so that `setsid` hides nobody from it.
//!
//! A fork of a process with threads may make system calls, but must not allocate or take a lock.

use super::process_list;
use crate::host::Limits;
use crate::native::runner::sandbox::Confined;
use crate::native::runner::usage::{Exit, Fault, Usage};
use libc::{c_int, pid_t};
use std::fs::File;
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{self, Read};
use std::mem::zeroed;
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::Duration;

/// How many more threads than now the user may have. It stops what forks too fast to be counted.
const SPARE_THREADS: u64 = 1024;
/// Threads' stacks count as data, though they stay nearly empty. This is for 250 of Java's.
const STACK_BYTES: u64 = 4 << 30;

/// In memory where the system allows it. A program may open such a file again, as `/dev/stdout`.
pub fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    // SAFETY: the name ends in a zero, and the new descriptor has no other owner.
    unsafe {
        // Old C libraries have no function for this call.
        if let descriptor @ 0.. = libc::syscall(libc::SYS_memfd_create, c"output".as_ptr(), libc::MFD_CLOEXEC)
        {
            return Ok(std::os::fd::FromRawFd::from_raw_fd(descriptor as c_int));
        }
    }
    tempfile::tempfile()
}

pub struct ProcessTree {
    supervisor: Child,
    socket: UnixStream,
}

impl ProcessTree {
    pub fn spawn(mut confined: Confined, limits: Limits) -> io::Result<ProcessTree> {
        let (socket, far_end) = UnixStream::pair()?;
        let descriptor = far_end.as_raw_fd();
        let threads = process_list::count_all_threads().map(|count| count + SPARE_THREADS);
        // SAFETY: `split` makes only system calls, on memory of its own.
        unsafe { confined.command.pre_exec(move || split(descriptor, &limits, threads)) };
        // The supervisor has split off by then, and so stays outside the sandbox.
        Ok(ProcessTree { supervisor: confined.into_command().spawn()?, socket })
    }

    pub fn usage(&self) -> Usage {
        // SAFETY: these only read constants of the system.
        let (ticks, page) = unsafe { (libc::sysconf(libc::_SC_CLK_TCK), libc::sysconf(libc::_SC_PAGESIZE)) };
        process_list::usage_below(self.supervisor.id(), ticks.max(1) as u64, page as u64)
    }

    pub fn kill(&self) {
        let _ = self.socket.shutdown(Shutdown::Write);
    }

    /// How the program has ended, if it and all that it started do so within this time.
    pub fn wait(&mut self, time: Duration) -> io::Result<Option<Exit>> {
        let mut report = [0; 5];
        self.socket.set_read_timeout(Some(time))?;
        let is_reported = match self.socket.read(&mut report) {
            Err(error) if matches!(error.kind(), WouldBlock | Interrupted) => return Ok(None),
            length => length? == report.len(),
        };
        self.supervisor.wait()?;
        let [status @ .., is_over_memory] = report;
        let status = if is_reported { c_int::from_ne_bytes(status) } else { libc::SIGKILL };
        let code = libc::WIFEXITED(status).then(|| libc::WEXITSTATUS(status));
        // A shell or the sandbox passes a signal on as 128 and its number.
        let signal = code.map_or(libc::WTERMSIG(status), |code| code - 128);
        Ok(Some(match (signal, code) {
            _ if status != 0 && is_over_memory != 0 => Exit::OutOfMemory,
            (libc::SIGSEGV | libc::SIGBUS, _) => Exit::Fault(Fault::BadAddress),
            (libc::SIGFPE, _) => Exit::Fault(Fault::Arithmetic),
            (libc::SIGABRT | libc::SIGILL | libc::SIGTRAP, _) => Exit::Fault(Fault::Aborted),
            (libc::SIGXFSZ, _) => Exit::Fault(Fault::FileTooLarge),
            (libc::SIGKILL | libc::SIGTERM, _) | (_, None) => Exit::Fault(Fault::Other(signal as u32)),
            (_, Some(code)) => Exit::Status(code),
        }))
    }
}

/// Forks. The new process returns, to become the program; this one stays as its supervisor.
fn split(socket: c_int, limits: &Limits, threads: Option<u64>) -> io::Result<()> {
    extern "C" fn interrupt(_: c_int) {}
    // SAFETY: all are system calls that are allowed after a fork, with pointers to local values.
    unsafe {
        let mut all = zeroed();
        let mut none = zeroed();
        let mut action = zeroed::<libc::sigaction>();
        libc::sigfillset(&mut all);
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &all, null_mut());
        action.sa_sigaction = interrupt as extern "C" fn(c_int) as usize;
        libc::sigaction(libc::SIGCHLD, &action, null_mut());
        // Away from the terminal: its Ctrl+C must not kill the supervisor, nor the program read from it.
        libc::setsid();
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        match libc::fork() {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                libc::setpgid(0, 0);
                #[cfg(target_os = "linux")]
                {
                    libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                    libc::syscall(libc::SYS_close_range, 3, c_int::MAX, libc::CLOSE_RANGE_CLOEXEC);
                }
                libc::umask(0o077);
                set_limits(limits, threads);
                libc::sigprocmask(libc::SIG_SETMASK, &none, null_mut());
                Ok(())
            }
            program => supervise(program, socket, limits),
        }
    }
}

fn set_limits(limits: &Limits, threads: Option<u64>) {
    // Memory in use is watched from outside. This is for what grows between two looks, and it leaves out
    // address space that is only reserved, of which Java and Mono take gigabytes.
    let data = 2 * limits.memory_bytes() + STACK_BYTES;
    for (resource, most) in [
        (libc::RLIMIT_CORE, Some(0)),
        (libc::RLIMIT_FSIZE, Some(limits.disk_bytes())),
        (libc::RLIMIT_DATA, Some(data)),
        (libc::RLIMIT_NPROC, threads),
    ] {
        if let Some(most) = most.and_then(|most| libc::rlim_t::try_from(most).ok()) {
            // SAFETY: the pointer is to a local value. It fails only where the limit is lower already.
            unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most }) };
        }
    }
}

fn supervise(program: pid_t, socket: c_int, limits: &Limits) -> ! {
    // SAFETY: as in `split`. No descriptor that is closed here is used again, since this never returns.
    unsafe {
        libc::setpgid(program, program);
        libc::dup2(socket, 0);
        close_all_but_first();
        let mut status = libc::SIGKILL;
        let mut ended = 0;
        let mut all_but_child = zeroed();
        libc::sigfillset(&mut all_but_child);
        libc::sigdelset(&mut all_but_child, libc::SIGCHLD);
        loop {
            match libc::waitpid(-1, &mut ended, libc::WNOHANG) {
                0 => {}
                orphan if orphan > 0 && orphan != program => continue,
                _ => {
                    status = ended;
                    break;
                }
            }
            let mut readable = zeroed();
            libc::FD_SET(0, &mut readable);
            if libc::pselect(1, &mut readable, null_mut(), null_mut(), null(), &all_but_child) > 0 {
                break;
            }
        }
        libc::kill(-program, libc::SIGKILL);
        // What is in the group dies by itself, so the list of processes is read only after a wait in vain.
        loop {
            match libc::waitpid(-1, &mut ended, libc::WNOHANG) {
                -1 => break,
                0 => {
                    let patience = libc::timespec { tv_sec: 0, tv_nsec: 10_000_000 };
                    if libc::pselect(0, null_mut(), null_mut(), null_mut(), &patience, &all_but_child) == 0 {
                        kill_children();
                    }
                }
                _ => {}
            }
        }
        // The program began as a copy of this process, whose size therefore proves nothing.
        let is_over_memory = peak_bytes(libc::RUSAGE_CHILDREN)
            > limits.memory_bytes().max(peak_bytes(libc::RUSAGE_SELF) + (8 << 20));
        let [a, b, c, d] = status.to_ne_bytes();
        libc::write(0, [a, b, c, d, u8::from(is_over_memory)].as_ptr().cast(), 5);
        libc::_exit(0)
    }
}

fn peak_bytes(whose: c_int) -> u64 {
    // SAFETY: zeros are a valid `rusage`, and the pointer is to a local value.
    let usage = unsafe {
        let mut usage: libc::rusage = zeroed();
        libc::getrusage(whose, &mut usage);
        usage
    };
    usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 }
}

/// The supervisor must not hold the pipes and sockets of this run or of any other.
///
/// # Safety
/// Nothing may use those descriptors afterwards.
unsafe fn close_all_but_first() {
    // SAFETY: the caller's promise.
    unsafe {
        #[cfg(target_os = "linux")]
        if libc::syscall(libc::SYS_close_range, 1, c_int::MAX, 0) == 0 {
            return;
        }
        (1..4096).for_each(|descriptor| _ = libc::close(descriptor));
    }
}

/// Kills this process's own children. Theirs then become its children, for the next round.
#[cfg(target_os = "linux")]
fn kill_children() {
    // SAFETY: every buffer is local, and is given with its true length; each path ends in a zero.
    unsafe {
        let all = libc::open(c"/proc".as_ptr(), libc::O_RDONLY | libc::O_DIRECTORY);
        let mut buffer = [0_u8; 4096];
        while let filled @ 1.. = libc::syscall(libc::SYS_getdents64, all, buffer.as_mut_ptr(), buffer.len()) {
            let mut entries = &buffer[..filled as usize];
            // An entry has its length at byte 16, and its name from byte 19.
            while let Some(&[low, high]) = entries.get(16..18) {
                let (entry, rest) = entries.split_at(u16::from_ne_bytes([low, high]).into());
                entries = rest;
                let name = std::ffi::CStr::from_bytes_until_nul(&entry[19..]).ok();
                let Some(id) = name.and_then(|name| name.to_str().ok()?.parse::<pid_t>().ok()) else {
                    continue;
                };
                // Only for a child that still runs is the answer 0.
                if libc::waitpid(id, null_mut(), libc::WNOHANG) == 0 {
                    libc::kill(id, libc::SIGKILL);
                }
            }
        }
        libc::close(all);
    }
}

/// Elsewhere no orphans are adopted, so the only child is the program.
#[cfg(not(target_os = "linux"))]
fn kill_children() {}
