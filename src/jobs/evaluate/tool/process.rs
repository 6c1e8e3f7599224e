//! Runs another program, within limits on its time and on what it prints.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};

use super::Task;
use crate::index::cause;
use crate::jobs::patching::{tail, wait};
use crate::languages::tools::find_program;

const MOST_MEGABYTES: u64 = 64;

/// A peer that is on the user's path.
pub fn peer(name: &str, remedy: &str) -> Result<Command> {
    let program = find_program(name).ok_or_else(|| anyhow!("{name} is not on your PATH; {remedy}"));
    // Only a shell starts a script without `#!`, which is how conda installs PMD.
    let mut command = Command::new("sh");
    command.args(["-c", r#"exec "$0" "$@""#]).arg(program?);
    Ok(command)
}

/// What it prints, if it ends well. `name` is for errors.
pub fn output(command: &mut Command, name: &str, task: &Task) -> Result<Vec<u8>> {
    let unusable = |error| anyhow!("cannot run {name}: {}", cause(&error));
    let (child, [mut out, mut log]) = start(command).map_err(unusable)?;
    let (start, timeout) = (Instant::now(), task.settings.timeout);
    let is_brief = || is_small(&out) && is_small(&log);
    let status = wait(child, || {
        start.elapsed() < timeout && !task.is_late() && is_brief()
    });
    ensure!(
        is_brief(),
        "{name} printed more than {MOST_MEGABYTES} MB; make it report fewer pairs"
    );
    let Some(status) = status.map_err(unusable)? else {
        bail!(
            "{name} did not end within {} s; allow more with --timeout",
            timeout.as_secs_f64()
        );
    };
    if !status.success() {
        let last = Some(tail(&mut log).map_err(unusable)?).filter(|last| !last.is_empty());
        let last = last.unwrap_or_else(|| "It printed no reason.".into());
        bail!("{name} failed ({status}); check that it works from this folder:\n{last}");
    }
    let mut bytes = Vec::new();
    (out.rewind().and_then(|()| out.read_to_end(&mut bytes))).map_err(unusable)?;
    Ok(bytes)
}

/// With the files that get its two streams.
fn start(command: &mut Command) -> io::Result<(Child, [File; 2])> {
    let [out, log] = [tempfile::tempfile()?, tempfile::tempfile()?];
    (command.stdin(Stdio::null()).stdout(out.try_clone()?)).stderr(log.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    Ok((command.spawn()?, [out, log]))
}

fn is_small(file: &File) -> bool {
    (file.metadata()).is_ok_and(|about| about.len() <= MOST_MEGABYTES << 20)
}
