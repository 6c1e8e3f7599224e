//! The system calls that a confined process may make. Any other fails with `EPERM`.
//!
//! So it has no sockets, starts no process, sends no signal, and changes no file's mode, owner or
//! times, none of which Landlock would prevent on every kernel.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

#[rustfmt::skip]
const FREE: &[c_long] = &[
    // Files, as far as Landlock lets them be opened or changed.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close, SYS_dup,
    SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2,
    SYS_ftruncate, SYS_fsync, SYS_umask,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_membarrier,
    // Threads, and waiting. `clone3` is refused by the second filter.
    SYS_clone3, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_pipe2, SYS_eventfd2, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_ppoll,
    SYS_pselect6, SYS_nanosleep, SYS_clock_nanosleep, SYS_timerfd_create, SYS_timerfd_settime, SYS_exit,
    SYS_exit_group,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer,
    // Questions.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrandom, SYS_getpid,
    SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getcpu, SYS_uname, SYS_sysinfo,
];

/// The older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_time,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

type Rules = Result<Vec<SeccompRule>, BackendError>;

/// In the order in which to install them. `execve` needs the password as its fourth argument.
pub fn filters(password: u64) -> Result<[BpfProgram; 2], BackendError> {
    let free = FREE.iter().chain(OLDER).map(|&call| (call, Vec::new()));
    let allowed = free.chain(guarded(password)?).collect();
    // A filter cannot read the arguments of `clone3`. Told that there is no such call, libc uses
    // `clone`.
    let absent = BTreeMap::from([(SYS_clone3, Vec::new())]);
    let error = |number: c_int| SeccompAction::Errno(number.cast_unsigned());
    Ok([
        compile(absent, error(ENOSYS), SeccompAction::Allow)?,
        compile(allowed, SeccompAction::Allow, error(EPERM))?,
    ])
}

/// The calls that are allowed with some arguments.
fn guarded(password: u64) -> Result<Vec<(c_long, Vec<SeccompRule>)>, BackendError> {
    let commands = [F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC];
    let requests = [TCGETS, FIOCLEX, FIONCLEX, FIONBIO, FIONREAD].map(|request| request as c_int);
    Ok(vec![
        (SYS_execve, exactly(3, password)?),
        (SYS_clone, masked(0, CLONE_THREAD, &[CLONE_THREAD])?),
        // Shared anonymous memory and a stack that grows would escape the limit on memory.
        (
            SYS_mmap,
            masked(
                3,
                MAP_SHARED | MAP_ANONYMOUS | MAP_GROWSDOWN,
                &[0, MAP_SHARED, MAP_ANONYMOUS],
            )?,
        ),
        (SYS_openat, opening(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)?),
        // The JVM makes a pair when it first opens a file. Neither end can be connected to anything else.
        (SYS_socketpair, masked(0, -1, &[AF_UNIX])?),
        (SYS_fcntl, masked(1, -1, &commands)?),
        (SYS_ioctl, masked(1, -1, &requests)?),
        (SYS_prctl, masked(0, -1, &[PR_SET_NAME, PR_GET_NAME])?),
        // Limits may be read but not set.
        (SYS_prlimit64, exactly(2, 0)?),
    ])
}

/// Before its third version, Landlock let a file be emptied by opening it for reading.
fn opening(flags: u8) -> Rules {
    let safe = [
        O_RDONLY,
        O_WRONLY,
        O_RDWR,
        O_WRONLY | O_TRUNC,
        O_RDWR | O_TRUNC,
    ];
    masked(flags, O_WRONLY | O_RDWR | O_TRUNC, &safe)
}

fn exactly(argument: u8, value: u64) -> Rules {
    let condition =
        SeccompCondition::new(argument, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, value)?;
    Ok(vec![SeccompRule::new(vec![condition])?])
}

/// The bits of `mask` in an argument must be one of these values.
fn masked(argument: u8, mask: c_int, values: &[c_int]) -> Rules {
    let bits = |value: c_int| u64::from(value.cast_unsigned());
    let rule = |&value: &c_int| {
        let comparison = SeccompCmpOp::MaskedEq(bits(mask));
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            comparison,
            bits(value),
        )?])
    };
    values.iter().map(rule).collect()
}

fn compile(
    rules: BTreeMap<c_long, Vec<SeccompRule>>,
    listed: SeccompAction,
    otherwise: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    SeccompFilter::new(rules, otherwise, listed, std::env::consts::ARCH.try_into()?)?.try_into()
}
