//! Rewrites a command line so that clap reads it as it was meant: `search` is the default command,
//! and a negative number is a value wherever it stands.

use std::ffi::OsString;

use clap::{Arg, Command};

use crate::value::Value;

const DEFAULT_COMMAND: &str = "search";

/// Gives the program, the command, the flags with their values, `--`, and the other words.
pub fn arrange(mut cli: Command, words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    cli.build();
    let mut words = words.into_iter();
    let program = words.next();
    let (mut command, mut flags, mut values) = (None, Vec::new(), Vec::new());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if text == "--" {
            values.extend(&mut words);
        } else if is_flag(&text) {
            let in_force =
                cli.find_subcommand(command.as_deref().unwrap_or(DEFAULT_COMMAND.as_ref()));
            let takes_next = takes_next_word(in_force.unwrap_or(&cli), &text);
            flags.push(word);
            if takes_next {
                let Some(value) = words.next() else {
                    // Clap will say that the value is missing, unless `--` seems to be it.
                    values.clear();
                    break;
                };
                flags.push(value);
            }
        } else if command.is_none() && values.is_empty() && cli.find_subcommand(&word).is_some() {
            command = Some(word);
        } else {
            values.push(word);
        }
    }
    let is_about_satsy = |flag: &OsString| {
        ["-h", "--help", "-V", "--version"]
            .iter()
            .any(|one| flag == one)
    };
    if command.is_none() && !flags.iter().any(is_about_satsy) && flags.len() + values.len() > 0 {
        command = Some(DEFAULT_COMMAND.into());
    }
    let separator = (!values.is_empty() && command.as_ref().is_some_and(|name| name != "help"))
        .then(|| "--".into());
    program
        .into_iter()
        .chain(command)
        .chain(flags)
        .chain(separator)
        .chain(values)
        .collect()
}

fn is_flag(word: &str) -> bool {
    let name = word.strip_prefix("--").or(word.strip_prefix('-'));
    name.is_some_and(|name| name.starts_with(char::is_alphabetic)) && Value::parse(word).is_err()
}

fn takes_next_word(command: &Command, flag: &str) -> bool {
    let takes_value = |is_it: &dyn Fn(&Arg) -> bool| {
        command
            .get_arguments()
            .any(|argument| is_it(argument) && argument.get_action().takes_values())
    };
    if let Some(long) = flag.strip_prefix("--") {
        return takes_value(&|argument| argument.get_long() == Some(long));
    }
    // In a run of short flags, what follows the first that takes a value is that value.
    let mut letters = flag.chars().skip(1);
    letters.any(|letter| takes_value(&|argument| argument.get_short() == Some(letter)))
        && letters.next().is_none()
}

#[cfg(test)]
mod tests {
    use clap::arg;

    use super::*;

    fn arranged(line: &str) -> String {
        let cli = Command::new("satsy")
            .args([
                arg!(--db <FILE>).global(true),
                arg!(-q - -quiet).global(true),
            ])
            .subcommand(Command::new("search").arg(arg!(-e --example <EXAMPLE>)))
            .subcommand(Command::new("index").arg(arg!(--remove <PATH>)));
        let words = ["satsy"]
            .into_iter()
            .chain(line.split_whitespace())
            .map(OsString::from);
        arrange(cli, words)[1..]
            .join(" ".as_ref())
            .into_string()
            .unwrap()
    }

    #[test]
    fn search_is_the_default() {
        assert_eq!(arranged("a --db index b"), "search --db index -- a b");
        assert_eq!(arranged("-qe index"), "search -qe index");
        assert_eq!(arranged("5 index"), "search -- 5 index");
        assert_eq!(arranged("-- index -q"), "search -- index -q");
        assert_eq!(arranged("search index 5"), "search -- index 5");
    }

    #[test]
    fn a_command_may_follow_flags() {
        assert_eq!(
            arranged("--db x -q index --remove y"),
            "index --db x -q --remove y"
        );
        assert_eq!(arranged("--db=x index y"), "index --db=x -- y");
    }

    #[test]
    fn negative_numbers_and_dashes_are_values() {
        assert_eq!(
            arranged("-7 -5L -q -Infinity - ->"),
            "search -q -- -7 -5L -Infinity - ->"
        );
    }

    #[test]
    fn help_is_left_to_clap() {
        for line in ["", "--help", "-V", "help index", "index --help"] {
            assert_eq!(arranged(line), line);
        }
    }
}
