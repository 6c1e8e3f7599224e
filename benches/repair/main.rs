//! Measures `satsy repair` on public sets of bugs, and judges its patches without it.

mod quixbugs;
mod refactory;
#[path = "../support/mod.rs"]
mod support;

use anyhow::Result;

#[derive(clap::Parser)]
enum Mode {
    Quixbugs(quixbugs::QuixBugs),
    Refactory(refactory::Refactory),
}

fn main() -> Result<()> {
    match support::arguments() {
        Some(Mode::Quixbugs(mode)) => mode.run(),
        Some(Mode::Refactory(mode)) => mode.run(),
        None => Ok(()),
    }
}
