//! Confines a process before it starts. `docs/security.md` says what that promises.
//!
//! These two functions are all that the rest of satsy knows of the operating system's means.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#[path = "linux/mod.rs"]
mod system;

#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod system {
    use super::*;

    pub fn describe() -> Result<String, String> {
        Err("there is no sandbox on this system".to_owned())
    }

    pub fn confine(_: &mut Command, _: &[PathBuf], _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What the sandbox is made of here, or why there is none.
pub fn describe() -> Result<String, String> {
    system::describe()
}

/// Lets the command read only `readable` and the system's shared libraries, and write only below
/// `scratch`. It must have been given all its arguments and its whole environment.
pub fn confine(command: &mut Command, readable: &[PathBuf], scratch: &Path) -> io::Result<()> {
    system::confine(command, readable, scratch)
}
