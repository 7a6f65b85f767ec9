//! A program with all its children, on Windows: a job object, which kills them when it is closed.

use crate::host::Limits;
use crate::native::runner::sandbox::Confined;
use crate::native::runner::usage::{Exit, Fault, Usage};
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED, WaitForSingleObject};

pub use tempfile::tempfile as nameless_file;

type JobLimits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION;
const SIZE: u32 = size_of::<JobLimits>() as u32;

// `Child` has no handle of the main thread, and windows-sys lacks this one.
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
            BasicLimitInformation: JOBOBJECT_BASIC_LIMIT_INFORMATION {
                LimitFlags: JOB_OBJECT_LIMIT_ACTIVE_PROCESS
                    | JOB_OBJECT_LIMIT_JOB_MEMORY
                    | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
                    | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
                ActiveProcessLimit: limits.processes,
                ..Default::default()
            },
            // Memory is watched from outside. This is for what grows between two looks.
            JobMemoryLimit: usize::try_from(2 * limits.memory_bytes()).unwrap_or(usize::MAX),
            ..JobLimits::default()
        };
        // SAFETY: the new handle has no other owner, and the structure is given with its true size.
        let job = unsafe {
            let job = CreateJobObjectW(null(), null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let job = OwnedHandle::from_raw_handle(job);
            if SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const wanted).cast(),
                SIZE,
            ) == 0
            {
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
                JobObjectExtendedLimitInformation,
                (&raw mut found).cast(),
                SIZE,
                null_mut(),
            )
        };
        Usage { memory_bytes: found.PeakJobMemoryUsed as u64, ..Usage::default() }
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
