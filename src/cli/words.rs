//! Rewrites a command line so that clap reads it as it was meant: `search` is the default command,
//! and a negative number is a value wherever it stands.

use std::ffi::OsString;

use clap::{Arg, Command};

use crate::value::Value;

const DEFAULT_COMMAND: &str = "search";

/// Gives the program, the commands, the flags with their values, `--`, and the other words.
pub fn arrange(mut cli: Command, words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    cli.build();
    let mut words = words.into_iter();
    let program = words.next();
    let (mut commands, mut flags, mut values) = (Vec::new(), Vec::new(), Vec::new());
    let mut chosen = &cli;
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if text == "--" {
            values.extend(&mut words);
        } else if is_flag(&text) {
            let default = cli.find_subcommand(DEFAULT_COMMAND);
            let in_force = default.filter(|_| commands.is_empty()).unwrap_or(chosen);
            let takes_next = takes_next_word(in_force, &text);
            flags.push(word);
            if takes_next {
                let Some(value) = words.next() else {
                    // Clap will say that the value is missing, unless `--` seems to be it.
                    values.clear();
                    break;
                };
                flags.push(value);
            }
        } else if let Some(command) = chosen.find_subcommand(&word).filter(|_| values.is_empty()) {
            chosen = command;
            commands.push(word);
        } else {
            values.push(word);
        }
    }
    let is_about_satsy = |flag: &OsString| {
        ["-h", "--help", "-V", "--version"]
            .iter()
            .any(|one| flag == one)
    };
    let is_default = commands.is_empty() && !flags.iter().any(is_about_satsy);
    match flags.len() + values.len() {
        0 if is_default => flags.push("-h".into()),
        _ if is_default => commands.push(DEFAULT_COMMAND.into()),
        _ => {}
    }
    // Where a command is still expected, clap is to say that the word is none.
    let takes_values = !commands.is_empty() && (is_default || !chosen.has_subcommands());
    let separator =
        (takes_values && !values.is_empty() && commands[0] != "help").then(|| "--".into());
    program
        .into_iter()
        .chain(commands)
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
        assert_eq!(arranged(""), "-h");
        for line in ["--help", "-V", "help index", "index --help"] {
            assert_eq!(arranged(line), line);
        }
    }
}
