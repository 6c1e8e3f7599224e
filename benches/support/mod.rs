//! What the benchmarks share: their command line, timed processes and figures.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// Parses the benchmark's own arguments. With none it prints the usage and returns `None`, so
/// that a plain `cargo bench` passes on a machine that lacks the data.
pub fn arguments<T: clap::Parser>() -> Option<T> {
    let arguments: Vec<_> = env::args_os()
        .filter(|argument| argument != "--bench")
        .collect();
    if arguments.len() == 1 {
        println!("{}", T::command().render_long_help());
        return None;
    }
    Some(T::parse_from(arguments))
}

/// The binary to measure: the one that cargo built, unless `SATSY_BINARY` names another.
pub fn satsy_binary() -> PathBuf {
    let built = option_env!("CARGO_BIN_EXE_satsy").unwrap_or("satsy");
    env::var_os("SATSY_BINARY").map_or(built.into(), PathBuf::from)
}

/// Runs a whole process, which must end with one of `exit_codes`, and returns its standard
/// output and the time on the wall clock.
pub fn run_timed(command: &mut Command, exit_codes: &[i32]) -> Result<(String, Duration)> {
    let start = Instant::now();
    let Output {
        status,
        stdout,
        stderr,
    } = command
        .output()
        .with_context(|| format!("cannot start {command:?}"))?;
    let time = start.elapsed();
    ensure!(
        status.code().is_some_and(|code| exit_codes.contains(&code)),
        "{command:?} ended with {status}:\n{}",
        String::from_utf8_lossy(&stderr)
    );
    Ok((String::from_utf8(stdout)?, time))
}

/// Zero if there are no times.
pub fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    match times.len() {
        0 => Duration::ZERO,
        count => (times[(count - 1) / 2] + times[count / 2]) / 2,
    }
}

/// As in `41 of 48 (85.4%)`.
pub fn share(part: usize, whole: usize) -> String {
    format!(
        "{part} of {whole} ({:.1}%)",
        100.0 * part as f64 / whole.max(1) as f64
    )
}
