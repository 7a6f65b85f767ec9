//! The system calls that would lead out of Landlock's sandbox, and the seccomp filter that refuses them.

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule, sock_filter,
};
use std::collections::BTreeMap;
use std::io;

/// Later calls, and the same ones by their x32 numbers, are unknown here and so do not exist.
const LAST_KNOWN: u32 = SYS_set_mempolicy_home_node as u32;
/// Stands for the process's own number until it has one. Linux's numbers stay below 2^22.
const OWN_ID: u32 = 0x7fff_1d1d;
/// Linkers ask for this mode, under the mask that programs run with.
const EXECUTABLE: u64 = 0o700;
const F_SETOWN_EX: u64 = 15;
/// Name the receiver of a descriptor's signals: `FIOSETOWN`, `SIOCSPGRP`. Change a file's attributes:
/// `FS_IOC_SETFLAGS`, `FS_IOC_FSSETXATTR`.
const IOCTLS: [u64; 4] = [0x8901, 0x8902, 0x4008_6602, 0x401c_5820];

const ALWAYS: &[c_long] = &[
    // Landlock guards what is in a file, but neither its owner, times and attributes nor news of it.
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    SYS_getxattr,
    SYS_lgetxattr,
    SYS_inotify_add_watch,
    SYS_fanotify_init,
    // These are shared with the user's other programs, and outlast a run.
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    // A ring makes its calls past the filter.
    SYS_io_uring_setup,
];
#[cfg(target_arch = "x86_64")]
const ALWAYS_ON_X86: &[c_long] = &[SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const ALWAYS_ON_X86: &[c_long] = &[];

/// Each with the number of the argument that holds the mode.
const MODE_CHANGES: &[(c_long, u8)] = &[
    #[cfg(target_arch = "x86_64")]
    (SYS_chmod, 1),
    (SYS_fchmod, 1),
    (SYS_fchmodat, 2),
];
/// Each with the number of the argument that holds the flags.
const OPENINGS: &[(c_long, u8)] = &[
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
    (SYS_openat, 2),
];

/// What this kernel's Landlock keeps inside the sandbox by itself. The filter refuses the rest outright.
#[derive(Clone, Copy)]
pub struct Guarded {
    /// From Linux 6.2.
    pub truncation: bool,
    /// From Linux 6.12.
    pub signals: bool,
    /// From Linux 7.1. The desktop's own sockets would run any command for a program.
    pub local_sockets: bool,
}

/// An argument's number, and what it is compared with.
type Condition = (u8, SeccompCmpOp, u64);

/// A call is refused if all the conditions hold in any one of its entries.
fn refusals(guarded: Guarded, may_compile: bool) -> Vec<(c_long, Vec<Condition>)> {
    let mut refused: Vec<_> = ALWAYS.iter().chain(ALWAYS_ON_X86).map(|&call| (call, Vec::new())).collect();
    for &(call, mode) in MODE_CHANGES {
        refused.push((call, if may_compile { vec![(mode, Ne, EXECUTABLE)] } else { Vec::new() }));
    }
    refused.push((SYS_prlimit64, vec![(0, Ne, 0)]));
    refused.extend(IOCTLS.map(|request| (SYS_ioctl, vec![(1, Eq, request)])));
    if guarded.local_sockets {
        refused.extend([SYS_socket, SYS_socketpair].map(|call| (call, vec![(0, Ne, AF_UNIX as u64)])));
    } else {
        refused.push((SYS_socket, Vec::new()));
        // One of a pair of datagram sockets could still send to any address.
        refused.extend(
            [SOCK_DGRAM, SOCK_RAW].map(|kind| (SYS_socketpair, vec![(1, MaskedEq(0xf), kind as u64)])),
        );
        refused.push((SYS_socketpair, vec![(0, Ne, AF_UNIX as u64)]));
    }
    if !guarded.truncation {
        refused.extend([(SYS_truncate, Vec::new()), (SYS_openat2, Vec::new())]);
        // These two ways to open a file empty it without the right to write.
        for (&(call, flags), access) in OPENINGS.iter().flat_map(|call| [(call, O_RDONLY), (call, O_ACCMODE)])
        {
            let mask = (O_TRUNC | O_ACCMODE) as u64;
            refused.push((call, vec![(flags, MaskedEq(mask), (O_TRUNC | access) as u64)]));
        }
    }
    if !guarded.signals {
        let to_others = [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];
        refused.extend(to_others.map(|call| (call, vec![(0, Ne, OWN_ID.into())])));
        refused.extend([F_SETOWN as u64, F_SETOWN_EX].map(|command| (SYS_fcntl, vec![(1, Eq, command)])));
        refused.push((SYS_pidfd_send_signal, Vec::new()));
    }
    refused
}

#[derive(Clone)]
pub struct Filter(BpfProgram);

impl Filter {
    pub fn new(guarded: Guarded, may_compile: bool) -> Option<Filter> {
        let condition =
            |(index, test, value)| SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value).ok();
        let mut rules = BTreeMap::<_, Vec<_>>::new();
        for (call, conditions) in refusals(guarded, may_compile) {
            let rules = rules.entry(call).or_default();
            if !conditions.is_empty() {
                rules.push(
                    SeccompRule::new(conditions.into_iter().map(condition).collect::<Option<_>>()?).ok()?,
                );
            }
        }
        let refusal = SeccompAction::Errno(EPERM as u32);
        let processor = std::env::consts::ARCH.try_into().ok()?;
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor).ok()?;
        // The crate has no rule for a range of calls.
        let instruction = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
        let mut program = vec![
            instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
            instruction(BPF_JMP | BPF_JGT | BPF_K, LAST_KNOWN, 1),
            instruction(BPF_RET | BPF_K, SeccompAction::Errno(ENOSYS as u32).into(), 0),
        ];
        program.extend(BpfProgram::try_from(filter).ok()?);
        Some(Filter(program))
    }

    /// Binds this thread, and all that it starts. It does not allocate.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}
