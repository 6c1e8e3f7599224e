//! Landlock for files, seccomp for everything else, and resource limits.

mod files;
mod system_calls;

use std::ffi::{CString, OsStr, c_char, c_long};
use std::hash::{BuildHasher, RandomState};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{io, ptr};

use seccompiler::BpfProgram;

/// Private writable memory, the stacks of threads included. Address space cannot be limited,
/// because the JVM and GHC reserve far more than they use.
const MEMORY: u64 = 1536 << 20;
const LARGEST_FILE: u64 = 64 << 20;
const OPEN_FILES: u64 = 512;

pub fn describe() -> Result<String, String> {
    const ASK_FOR_VERSION: c_long = 1;
    // SAFETY: with no attributes and this flag, the call only gives a number.
    let version = unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            ptr::null::<u8>(),
            0_usize,
            ASK_FOR_VERSION,
        )
    };
    // SAFETY: it takes no pointers.
    let seccomp = unsafe { libc::prctl(libc::PR_GET_SECCOMP) };
    match (version, seccomp) {
        (1.., 0..) => Ok(format!("Landlock {version} and seccomp")),
        _ => Err("there is no sandbox, as this kernel offers no Landlock or no seccomp".to_owned()),
    }
}

pub fn confine(command: &mut Command, readable: &[PathBuf], scratch: &Path) -> io::Result<()> {
    let password = RandomState::new().hash_one(scratch);
    let cell = Cell {
        parent: std::process::id(),
        files: files::rules(Path::new(command.get_program()), readable, scratch)?,
        filters: system_calls::filters(password).map_err(io::Error::other)?,
        password,
        arguments: Strings::of(std::iter::once(command.get_program()).chain(command.get_args()))?,
        environment: Strings::of(
            command
                .get_envs()
                .filter_map(|(name, value)| Some([name, value?].join(OsStr::new("=")))),
        )?,
    };
    // SAFETY: between fork and exec, `enter` only makes system calls. It takes no lock and
    // allocates nothing.
    unsafe { command.pre_exec(move || cell.enter()) };
    Ok(())
}

/// All that the child needs, made ready before the fork.
struct Cell {
    parent: u32,
    files: OwnedFd,
    filters: [BpfProgram; 2],
    /// Given to the one `execve` that the filters allow. The new program never learns it.
    password: u64,
    arguments: Strings,
    environment: Strings,
}

impl Cell {
    /// Returns only if it fails.
    fn enter(&self) -> io::Result<()> {
        self.detach()?;
        let limits = [
            (libc::RLIMIT_DATA, MEMORY),
            (libc::RLIMIT_FSIZE, LARGEST_FILE),
            (libc::RLIMIT_NOFILE, OPEN_FILES),
            (libc::RLIMIT_CORE, 0),
        ];
        for (resource, most) in limits {
            let limit = libc::rlimit {
                rlim_cur: most,
                rlim_max: most,
            };
            // SAFETY: the pointer is to a live value. It fails only if the limit is lower already.
            unsafe { libc::setrlimit(resource, &limit) };
        }
        // SAFETY: neither call takes a pointer.
        unsafe {
            check(libc::prctl(
                libc::PR_SET_NO_NEW_PRIVS,
                1_usize,
                0_usize,
                0_usize,
                0_usize,
            ))?;
            check(libc::syscall(
                libc::SYS_landlock_restrict_self,
                self.files.as_raw_fd(),
                0,
            ))?;
        }
        for filter in &self.filters {
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        let (arguments, environment) = (self.arguments.pointers(), self.environment.pointers());
        // SAFETY: both lists end in null and point to live C strings, and the program is first.
        check(unsafe {
            libc::syscall(
                libc::SYS_execve,
                *arguments,
                arguments,
                environment,
                self.password,
            )
        })
    }

    /// Leaves the terminal and the inherited files behind, and arranges to die with the parent.
    fn detach(&self) -> io::Result<()> {
        // SAFETY: none of these takes a pointer.
        unsafe {
            check(libc::setsid())?;
            check(libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            ))?;
            check(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as usize))?;
            if libc::getppid().cast_unsigned() != self.parent {
                libc::_exit(1);
            }
        }
        Ok(())
    }
}

fn check(result: impl Into<c_long>) -> io::Result<()> {
    if result.into() < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// A list of C strings, as `execve` takes it.
struct Strings {
    _owned: Vec<CString>,
    /// Addresses, because a closure that holds pointers cannot be sent.
    addresses: Vec<usize>,
}

impl Strings {
    fn of(strings: impl Iterator<Item = impl AsRef<OsStr>>) -> io::Result<Self> {
        let owned = strings.map(|string| CString::new(string.as_ref().as_bytes()));
        let owned = owned.collect::<Result<Vec<_>, _>>()?;
        let addresses = owned
            .iter()
            .map(|string| string.as_ptr().expose_provenance());
        Ok(Self {
            addresses: addresses.chain([0]).collect(),
            _owned: owned,
        })
    }

    fn pointers(&self) -> *const *const c_char {
        self.addresses.as_ptr().cast()
    }
}
