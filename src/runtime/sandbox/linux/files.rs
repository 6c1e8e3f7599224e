//! The files that a confined process may open.

use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};

/// What older kernels lack of it, the filter on system calls makes up for.
const VERSION: ABI = ABI::V5;

/// What any runtime needs to start. Those that do not exist are left out.
const SYSTEM: &[&str] = &[
    "/dev/random",
    "/dev/urandom",
    "/etc/ld.so.cache",
    "/lib",
    "/lib64",
    "/nix/store",
    "/sys/devices/system/cpu",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/zoneinfo",
];

pub fn rules(program: &Path, readable: &[PathBuf], scratch: &Path) -> io::Result<OwnedFd> {
    let system = SYSTEM.iter().map(Path::new).chain([program]);
    let readable = system.chain(readable.iter().map(PathBuf::as_path));
    let rules = ruleset(readable, scratch).map_err(io::Error::other)?;
    rules.ok_or(io::ErrorKind::Unsupported.into())
}

fn ruleset<'a>(
    readable: impl Iterator<Item = &'a Path>,
    scratch: &Path,
) -> Result<Option<OwnedFd>, RulesetError> {
    use AccessFs::{
        MakeDir, MakeReg, ReadDir, ReadFile, Refer, RemoveDir, RemoveFile, Truncate, WriteFile,
    };
    let writing = ReadFile | WriteFile | Truncate;
    let keeping = writing | ReadDir | MakeDir | MakeReg | RemoveDir | RemoveFile | Refer;
    let created = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(["/dev/null"], writing))?
        .add_rules(path_beneath_rules([scratch], keeping))?;
    Ok(created.into())
}
