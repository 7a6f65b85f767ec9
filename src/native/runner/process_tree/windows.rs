//! A program with all its children, on Windows: a job object, which kills them when it is closed.

use crate::host::Limits;
use crate::native::runner::sandbox::Confined;
use crate::native::runner::usage::{Exit, Fault, Usage};
use std::ffi::c_void;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;

pub use tempfile::tempfile as nameless_file;

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const LIMIT_ACTIVE_PROCESS: u32 = 0x8;
const LIMIT_JOB_MEMORY: u32 = 0x200;
const LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;

/// `JOBOBJECT_BASIC_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    user_times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    process_memory: usize,
    job_memory: usize,
    peak_process_memory: usize,
    peak_job_memory: usize,
}

const SIZE: u32 = size_of::<JobLimits>() as u32;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: i32, limits: *const JobLimits, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        limits: *mut JobLimits,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    fn WaitForSingleObject(handle: RawHandle, milliseconds: u32) -> u32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// Otherwise a console would flash up over the window.
pub fn without_console(command: &mut Command) {
    command.creation_flags(CREATE_NO_WINDOW);
}

pub struct ProcessTree {
    job: OwnedHandle,
    child: Child,
    memory_limit: u64,
}

impl ProcessTree {
    pub fn spawn(confined: Confined, limits: Limits) -> io::Result<ProcessTree> {
        let wanted = JobLimits {
            basic: BasicLimits {
                flags: LIMIT_ACTIVE_PROCESS
                    | LIMIT_JOB_MEMORY
                    | LIMIT_DIE_ON_UNHANDLED_EXCEPTION
                    | LIMIT_KILL_ON_JOB_CLOSE,
                active_processes: limits.processes,
                ..BasicLimits::default()
            },
            // Memory is watched from outside. This is for what grows between two looks.
            job_memory: usize::try_from(2 * limits.memory_bytes()).unwrap_or(usize::MAX),
            ..JobLimits::default()
        };
        // SAFETY: the new handle has no other owner, and the structure is given with its true size.
        let job = unsafe {
            let job = CreateJobObjectW(null(), null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let job = OwnedHandle::from_raw_handle(job);
            if SetInformationJobObject(job.as_raw_handle(), EXTENDED_LIMIT_INFORMATION, &wanted, SIZE) == 0 {
                return Err(io::Error::last_os_error());
            }
            job
        };
        // It must not start a child before it is in the job.
        let mut child =
            confined.into_command().creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open.
        let is_running = unsafe {
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
                && NtResumeProcess(child.as_raw_handle()) >= 0
        };
        if !is_running {
            let error = io::Error::last_os_error();
            let _ = child.kill();
            return Err(error);
        }
        Ok(ProcessTree { job, child, memory_limit: limits.memory_bytes() })
    }

    pub fn usage(&self) -> Usage {
        let mut found = JobLimits::default();
        // SAFETY: the handle is open, and the structure is given with its true size.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                EXTENDED_LIMIT_INFORMATION,
                &mut found,
                SIZE,
                null_mut(),
            )
        };
        Usage { memory_bytes: found.peak_job_memory as u64, ..Usage::default() }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// How the program has ended, if it does so within this time.
    pub fn wait(&mut self, time: Duration) -> io::Result<Option<Exit>> {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), time.as_millis() as u32) };
        Ok(self.child.try_wait()?.map(|status| self.exit(status)))
    }

    fn exit(&self, status: ExitStatus) -> Exit {
        let code = status.code().unwrap_or(1);
        match code as u32 {
            1.. if self.usage().memory_bytes > self.memory_limit => Exit::OutOfMemory,
            0xC000_0005 | 0xC000_00FD => Exit::Fault(Fault::BadAddress),
            0xC000_008E | 0xC000_0094 | 0xC000_0095 => Exit::Fault(Fault::Arithmetic),
            0xC000_001D | 0xC000_0409 => Exit::Fault(Fault::Aborted),
            exception @ 0xC000_0000..0xD000_0000 => Exit::Fault(Fault::Other(exception)),
            _ => Exit::Status(code),
        }
    }
}
