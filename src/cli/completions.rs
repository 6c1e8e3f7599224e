//! `satsy completions`.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

use super::output::{print, print_json};
use super::{Cli, Common, Exit};

const EXAMPLES: &str = "Examples:
  satsy completions bash > ~/.local/share/bash-completion/completions/satsy
  satsy completions fish > ~/.config/fish/completions/satsy.fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Cli::command(), "satsy", &mut script);
    let script = String::from_utf8_lossy(&script);
    if common.json {
        print_json(&json!({ "text": script }))?;
    } else {
        print(script)?;
    }
    Ok(Exit::Yes)
}
