//! Positional words that were probably not meant as an example.

use anyhow::{Result, bail};
use clap::CommandFactory;

use crate::cli::{Cli, Common};
use crate::value::Example;

/// Refuses a lone word. The other slips may be meant, and get only a hint.
pub fn check(words: &[String], common: &Common) -> Result<()> {
    let command = words.first().and_then(|first| resembled_command(first));
    let hint = command.map(|name| format!("did you mean `satsy {name}`?"));
    if let [only] = words {
        if Example::parse(only).is_ok() {
            bail!("an example with an arrow needs -e before it, as in: satsy -e '\"a\" -> \"A\"'");
        }
        let advice = "give the inputs and then the output, as in: satsy \"susie@mail.com\" \"susie\". \
                      For a function with no inputs, write -e '-> 42'";
        bail!(
            "`{only}` is only half of an example; {}",
            hint.as_deref().unwrap_or(advice)
        );
    }
    if let Some(hint) = hint {
        common.warn(format_args!("`{}` is taken as an input; {hint}", words[0]));
    }
    if matches!(words, [.., arrow, _] if arrow == "->") {
        common.warn("`->` is taken as an input; leave it out, or write the example with -e");
    }
    Ok(())
}

/// Short names are left out, as too many ordinary words are one letter away from `call`.
fn resembled_command(word: &str) -> Option<String> {
    let cli = Cli::command();
    let mut names = cli.get_subcommands().map(clap::Command::get_name);
    let is_near = |name: &&str| {
        name.len() > 4 && word.len() <= name.len() + 1 && strsim::osa_distance(name, word) == 1
    };
    names.find(is_near).map(str::to_owned)
}
