//! The flags that give examples.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueHint};

use crate::index;
use crate::value::{Example, read_examples};

const LARGEST_FILE: u64 = 16 << 20;

#[derive(Args)]
pub struct Examples {
    /// An example with exact types, such as '"abc", 2 -> "ab"' or '0 -> throws' (repeatable)
    #[arg(short, long, allow_hyphen_values = true)]
    example: Vec<String>,

    /// Read examples from a .jsonl, .json, .csv or .tsv file, or from - for stdin (repeatable)
    #[arg(long = "examples", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
}

impl Examples {
    pub fn read(&self) -> Result<Vec<Example>> {
        let written = self.example.iter().map(|text| Example::parse(text));
        let mut examples = written.collect::<Result<Vec<_>, _>>()?;
        for path in &self.files {
            examples.extend(read_file(path)?);
        }
        Ok(examples)
    }
}

fn read_file(path: &Path) -> Result<Vec<Example>> {
    let name = path.to_string_lossy();
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
    let outcome = match &*name {
        "-" => read(&mut io::stdin()),
        _ => fs::File::open(path).and_then(|mut file| read(&mut file)),
    };
    if let Err(error) = outcome {
        bail!(
            "cannot read the examples in {name}: {}; name a readable file, or - for standard input",
            index::cause(&error)
        );
    }
    ensure!(
        bytes.len() as u64 <= LARGEST_FILE,
        "{name} is larger than {} MB; a few examples are enough",
        LARGEST_FILE >> 20
    );
    Ok(read_examples(&name, &bytes)?)
}
