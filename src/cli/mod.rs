//! The command line: arguments and printing, one file per command.
//!
//! Results go to stdout, and everything else to stderr. The work itself is done in `jobs`.

mod call;
mod clones;
mod common;
mod compare;
mod completions;
mod doctor;
mod embedding;
mod evaluate;
mod examples;
mod explain;
mod index;
mod output;
mod patching;
mod progress;
mod running;
mod search;
mod similar;
mod sql;
mod train;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::jobs::threads;
use common::Common;

const EXAMPLES: &str = r#"Examples:
  satsy "susie@mail.com" "susie"         Inputs, then the output
  satsy "[3,1,2]" "[1,2,3]" --in src     Look in your own code
  satsy -e '3 -> 9' -e '-4 -> 16'        Several examples, with exact types
  satsy index ~/code                     Include this folder from now on

Exit status: 0 found, 1 nothing found, 2 an error, 3 could not tell."#;

/// Find Java, Python and Haskell code by what it does: give an example, and get the functions that
/// fit it
#[derive(Parser)]
#[command(name = "satsy", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(override_usage = "satsy [OPTIONS] <INPUT>... <OUTPUT>\n       satsy [OPTIONS] <COMMAND>")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Find functions that fit examples; the default command
    Search(search::Arguments),
    /// Find code like a file, a function or a snippet, in any language
    Similar(similar::Arguments),
    /// Add sources to what is searched by default, or bring them all up to date
    Index(index::Arguments),
    /// Call one function, and print what it gives
    Call(call::Arguments),
    /// Check whether two functions behave alike, or find an input on which they differ
    Compare(compare::Arguments),
    /// Show a function as paths, pseudocode, a flowchart, a decision table or a comment
    Explain(explain::Arguments),
    /// Find groups of functions and blocks that are copies, or that behave alike
    Clones(clones::Arguments),
    /// Fill stubs with code that makes their tests pass
    Complete(patching::complete::Arguments),
    /// Propose small changes that make failing tests pass
    Repair(patching::repair::Arguments),
    /// Find SELECT statements that turn some tables into another
    Sql(sql::Arguments),
    /// Measure satsy, or another tool, on known answers
    #[command(subcommand)]
    Evaluate(evaluate::Command),
    /// Learn an embedding for `similar` and `clones` from folders of equivalent code
    Train(train::Arguments),
    /// Check that the solver, the index and the library models work
    Doctor,
    /// Print a script that completes satsy's commands and flags in a shell
    Completions(completions::Arguments),
}

impl Command {
    fn run(self, common: &Common) -> Result<Exit> {
        match self {
            Self::Search(arguments) => search::run(arguments, common),
            Self::Similar(arguments) => similar::run(arguments, common),
            Self::Index(arguments) => index::run(arguments, common),
            Self::Call(arguments) => call::run(arguments, common),
            Self::Compare(arguments) => compare::run(arguments, common),
            Self::Explain(arguments) => explain::run(arguments, common),
            Self::Clones(arguments) => clones::run(arguments, common),
            Self::Complete(arguments) => patching::complete::run(arguments, common),
            Self::Repair(arguments) => patching::repair::run(arguments, common),
            Self::Evaluate(command) => evaluate::run(command, common),
            Self::Train(arguments) => train::run(arguments, common),
            Self::Sql(arguments) => sql::run(arguments, common),
            Self::Doctor => doctor::run(common),
            Self::Completions(arguments) => completions::run(arguments, common),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Exit {
    Yes = 0,
    No = 1,
    Error = 2,
    Unsure = 3,
}

/// Runs the `satsy` command with the arguments of this process.
pub fn main() -> ExitCode {
    if let Some(code) = crate::solver::serve_if_asked().or_else(crate::runtime::serve_if_asked) {
        return code;
    }
    let words = words::arrange(Cli::command(), std::env::args_os());
    let Cli { command, common } = Cli::parse_from(words);
    common.choose_colour();
    let exit = threads::run(common.jobs, || command.run(&common)).flatten();
    let exit = exit.unwrap_or_else(|error| {
        output::tell(format_args!("{0}error:{0:#} {error:#}", output::BAD));
        Exit::Error
    });
    ExitCode::from(exit as u8)
}
