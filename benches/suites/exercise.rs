//! Exercism's practice exercises, and which of them take and return plain values.
//!
//! That is decided from the text of the stub, and never from what satsy makes of it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value as Json;

const JAVA_TYPES: &str = "boolean byte char double float int long short Boolean Byte Character \
    Double Float Integer Long Short String BigInteger List Collection Map Set Optional";
const HASKELL_TYPES: &str = "Bool Char Double Float Int Integer Word Word8 Word32 Word64 String \
    Text Maybe Either Map Set Integral Num Eq Ord";

pub struct Exercise {
    pub name: String,
    pub folder: PathBuf,
    /// These are relative to the folder.
    pub stub: PathBuf,
    pub tests: Vec<PathBuf>,
    pub references: Vec<PathBuf>,
}

impl Exercise {
    pub fn all_in(repository: &Path) -> Result<Vec<Self>> {
        let practice = repository.join("exercises/practice");
        let entries =
            fs::read_dir(&practice).with_context(|| format!("cannot read {practice:?}"))?;
        let mut folders: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        folders.sort();
        Ok(folders.into_iter().filter_map(Self::read).collect())
    }

    fn read(folder: PathBuf) -> Option<Self> {
        let config = fs::read(folder.join(".meta/config.json")).ok()?;
        let config: Json = serde_json::from_slice(&config).ok()?;
        let sources = |kind: &str| -> Vec<PathBuf> {
            let names = config["files"][kind].as_array().into_iter().flatten();
            let names = names
                .filter_map(Json::as_str)
                .filter(|name| !name.ends_with(".yaml"));
            names.map(PathBuf::from).collect()
        };
        Some(Self {
            name: folder.file_name()?.to_string_lossy().into_owned(),
            stub: sources("solution").into_iter().next()?,
            tests: sources("test"),
            references: sources("example"),
            folder,
        })
    }

    pub fn is_plain(&self) -> bool {
        let text = |file: &PathBuf| fs::read_to_string(self.folder.join(file)).unwrap_or_default();
        match self.stub.extension().and_then(|ending| ending.to_str()) {
            Some("java") => is_plain_java(&text(&self.stub)),
            Some("hs") => is_plain_haskell(&text(&self.stub)),
            _ => is_plain_python(
                &text(&self.stub),
                &String::from_iter(self.tests.iter().map(text)),
            ),
        }
    }
}

/// It has a method, and all its constructors and methods name only plain types. So none is `void`.
fn is_plain_java(stub: &str) -> bool {
    let is_header = |line: &&str| line.contains('(') && line.trim_end().ends_with('{');
    let headers: Vec<_> = stub.lines().filter(is_header).map(java_types).collect();
    let is_plain = |name: &&str| JAVA_TYPES.split_whitespace().any(|plain| plain == *name);
    let has_method = headers.iter().any(|(result, _)| !result.is_empty());
    has_method
        && headers
            .iter()
            .all(|(result, parameters)| result.iter().chain(parameters).all(is_plain))
}

/// The words in the types of the result, and of the parameters.
fn java_types(header: &str) -> (Vec<&str>, Vec<&str>) {
    let (before, after) = header.split_once('(').unwrap_or_default();
    let is_modifier = |word: &&str| ["public", "private", "static", "final"].contains(word);
    let mut result: Vec<_> = words(before).filter(|word| !is_modifier(word)).collect();
    result.pop();
    let parameters = words(after.split(')').next().unwrap_or_default());
    (
        result,
        parameters
            .filter(|word| word.starts_with(char::is_uppercase))
            .collect(),
    )
}

/// It has a signature, and all of them name only plain types and take no function.
fn is_plain_haskell(stub: &str) -> bool {
    let declarations = stub
        .lines()
        .filter(|line| line.starts_with(char::is_lowercase));
    let signatures: Vec<_> = declarations
        .filter_map(|line| Some(line.split_once("::")?.1))
        .collect();
    let is_plain = |word: &str| {
        !word.starts_with(char::is_uppercase)
            || HASKELL_TYPES.split_whitespace().any(|it| it == word)
    };
    let takes_function = |signature: &str| {
        signature
            .split('(')
            .skip(1)
            .any(|rest| rest.split(')').next().is_some_and(|it| it.contains("->")))
    };
    !signatures.is_empty()
        && signatures
            .iter()
            .all(|it| words(it).all(is_plain) && !takes_function(it))
}

/// It has only functions, or a class with one method beside its constructor. Its tests make no
/// function or date.
fn is_plain_python(stub: &str, tests: &str) -> bool {
    let count = |start: &str| stub.lines().filter(|line| line.starts_with(start)).count();
    let exceptions = stub
        .lines()
        .filter(|it| it.starts_with("class ") && it.contains("Error"))
        .count();
    let has_plain_shape = match count("class ") - exceptions {
        0 => count("def ") > 0,
        1 => {
            count("    def ") - count("    def __init__") == 1
                && count("    def __") == count("    def __init__")
        }
        _ => false,
    };
    has_plain_shape && !words(tests).any(|word| ["lambda", "datetime"].contains(&word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
}
