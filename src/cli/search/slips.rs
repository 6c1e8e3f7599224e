//! Examples that were probably not meant as they are written.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::CommandFactory;
use rustc_hash::FxHashMap;

use crate::cli::{Cli, Common};
use crate::value::{Agreement, Example, Expected};

/// Refuses a lone word, and a misspelt command before a file. The other slips may be meant, and get only a hint.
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
        let is_code = |word: &String| Path::new(word.split(':').next().unwrap_or(word)).exists();
        ensure!(
            !is_code(&words[1]),
            "there is no command `{}`; {hint} To search for it, give it with -e",
            words[0]
        );
        common.warn(format_args!("`{}` is taken as an input; {hint}", words[0]));
    }
    if matches!(words, [.., arrow, _] if arrow == "->") {
        common.warn("`->` is taken as an input; leave it out, or write the example with -e");
    }
    Ok(())
}

/// Warns of the first two examples that no function could both satisfy.
pub fn check_consistency(examples: &[Example], common: &Common) {
    let mut seen = FxHashMap::default();
    for example in examples {
        let earlier = *seen
            .entry(format!("{:?}", example.inputs))
            .or_insert(example);
        if let (Expected::Value(one), Expected::Value(other)) = (&earlier.output, &example.output)
            && one.agreement(other, true) == Agreement::Different
        {
            let (earlier, example) = (earlier.abridged(), example.abridged());
            return common.warn(format_args!(
                "`{earlier}` and `{example}` contradict each other"
            ));
        }
    }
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
