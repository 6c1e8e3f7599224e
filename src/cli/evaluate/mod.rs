//! `satsy evaluate`.

mod clones;
mod detector;
mod mutants;
mod search;

use anyhow::Result;
use clap::Subcommand;

use super::{Common, Exit};

#[derive(Subcommand)]
pub enum Command {
    /// Grade a clone detector on edited copies that are injected into your code
    Mutants(mutants::Arguments),
    /// Grade a clone detector against pairs that are known
    Clones(clones::Arguments),
    /// Grade `similar` on folders of equivalent code
    Search(search::Arguments),
}

pub fn run(command: Command, common: &Common) -> Result<Exit> {
    match command {
        Command::Mutants(arguments) => mutants::run(arguments, common),
        Command::Clones(arguments) => clones::run(arguments, common),
        Command::Search(arguments) => search::run(arguments, common),
    }
}

/// "97.5%", or a dash for a share of nothing.
fn percent(share: Option<f64>) -> String {
    share.map_or_else(|| "-".to_owned(), |share| format!("{:.1}%", share * 100.0))
}
