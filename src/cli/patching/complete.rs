//! `satsy complete`.

use std::cell::OnceCell;

use anyhow::Result;
use clap::Args;

use super::{Flags, Outcome};
use crate::cli::progress::waiting;
use crate::cli::{Common, Exit};
use crate::index::Depth;
use crate::jobs::complete::complete;
use crate::jobs::patching::stubs;

const EXAMPLES: &str = r#"Examples:
  satsy complete text.py --tests test_text.py --also ~/code
  satsy complete src/main/java/Acronym.java --write
  satsy complete text.py::user_of -e '"susie@mail.com" -> "susie"' | git apply

Exit status: 0 a result passes every test, 1 none does, 2 an error, 3 could not tell."#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    flags: Flags,
}

pub fn run(Arguments { flags }: Arguments, common: &Common) -> Result<Exit> {
    let opened = flags.open(stubs, common)?;
    opened.require_tests()?;
    let snapshot = common.snapshot(&opened.task.scope, Depth::Entries)?;
    let installed = OnceCell::new();
    let load_installed = || match installed.get() {
        None => Ok(common.installed()?.map(|one| installed.get_or_init(|| one))),
        loaded => Ok(loaded),
    };
    let report = waiting("Trying donors", common.quiet, |line| {
        let installed = || line.suspend(load_installed);
        let tell = |detail| line.suspend(|| common.detail(detail));
        complete(&opened.task, &snapshot, &installed, &tell)
    })?;
    flags.finish(Outcome::new(opened, report, common)?, common)
}
