//! The Spider tasks of CUBES: some tables, a statement and its result.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rand::RngExt;
use rand::rngs::StdRng;

pub struct Task {
    /// As in `aircraft/0010`.
    pub name: String,
    pub inputs: Vec<PathBuf>,
    pub output: PathBuf,
    pub sql: String,
}

pub fn all(spider: &Path) -> Result<Vec<Task>> {
    let mut files = Vec::new();
    for database in fs::read_dir(spider).context("give the folder tests-examples/spider")? {
        let entries = fs::read_dir(database?.path())
            .into_iter()
            .flatten()
            .flatten();
        files.extend(entries.map(|entry| entry.path()));
    }
    files.retain(|file| file.extension().is_some_and(|ending| ending == "yaml"));
    files.sort();
    files.iter().map(|file| Task::read(spider, file)).collect()
}

impl Task {
    fn read(spider: &Path, file: &Path) -> Result<Self> {
        let text = fs::read_to_string(file)?;
        let (fields, sql) = text
            .split_once("\nsql:")
            .context("a task has no statement")?;
        let table = |line: &str| Some(spider.join(line.split_once("/spider/")?.1));
        let starting = |start| fields.lines().filter(move |line| line.starts_with(start));
        let lines = sql.trim_start().trim_start_matches(['|', '-']).lines();
        let sql = Vec::from_iter(lines.map(|line| line.strip_prefix("  ").unwrap_or(line)));
        Ok(Self {
            name: file
                .strip_prefix(spider)?
                .with_extension("")
                .display()
                .to_string(),
            inputs: starting("- ").filter_map(table).collect(),
            output: starting("output:")
                .find_map(table)
                .context("a task has no output")?,
            sql: sql.join("\n").trim().trim_end_matches(';').to_owned(),
        })
    }

    pub fn database(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }

    pub fn missing_file(&self) -> Option<&PathBuf> {
        (self.inputs.iter().chain([&self.output])).find(|file| !file.is_file())
    }

    /// Where its numbers and texts are, the latter without their quotes.
    pub fn literals(&self) -> Vec<Range<usize>> {
        let (sql, mut literals, mut at) = (&self.sql, Vec::new(), 0);
        while let Some(first) = sql[at..].chars().next() {
            let rest = &sql[at + first.len_utf8()..];
            let is_past_word = |one: char| !one.is_alphanumeric() && !"_.".contains(one);
            let start = at;
            at += first.len_utf8();
            if matches!(first, '"' | '\'') {
                let length = rest.find(first).unwrap_or(rest.len());
                literals.push(at..at + length);
                at = sql.len().min(at + length + 1);
            } else if !is_past_word(first) {
                at += rest.find(is_past_word).unwrap_or(rest.len());
                literals.extend(sql[start..at].parse::<f64>().ok().map(|_| start..at));
            }
        }
        literals
    }

    /// With one number moved, or one text exchanged for another of the same database.
    pub fn changed(&self, tasks: &[Task], random: &mut StdRng) -> String {
        let literals = self.literals();
        let place = literals[random.random_range(0..literals.len())].clone();
        let old = &self.sql[place.clone()];
        let new = match old.parse::<f64>() {
            Ok(number) => {
                (number + random.random_range(1..=(number as i64).abs().max(5)) as f64).to_string()
            }
            Err(_) => self.other_text(old, tasks, random),
        };
        [&self.sql[..place.start], &new, &self.sql[place.end..]].concat()
    }

    fn other_text(&self, old: &str, tasks: &[Task], random: &mut StdRng) -> String {
        let peers = tasks
            .iter()
            .filter(|task| task.database() == self.database());
        let texts =
            peers.flat_map(|task| task.literals().into_iter().map(|place| &task.sql[place]));
        let is_other = |text: &&str| {
            *text != old && text.parse::<f64>().is_err() && !text.contains(['\'', '"', '%'])
        };
        let texts: Vec<_> = texts.filter(is_other).chain(["other"]).collect();
        let wildcard = |is_there| if is_there { "%" } else { "" };
        let text = texts[random.random_range(0..texts.len())];
        [
            wildcard(old.starts_with('%')),
            text,
            wildcard(old.ends_with('%')),
        ]
        .concat()
    }
}
