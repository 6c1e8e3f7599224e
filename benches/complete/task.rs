//! The tasks: a project with stubs and tests, and the solution that is published with it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value as Json;

/// Texts, by their paths in the project.
pub type Files = Vec<(PathBuf, String)>;

/// The capitalised words of signatures that take and return plain values.
const PLAIN_TYPES: &str = "String Integer Int Long Double Float Boolean Bool Character Char List \
    Set Map Optional Maybe Either BigInteger Collection Text Word32 Word8 Word64 Eq Ord Num Integral";

pub struct Task {
    pub name: String,
    pub language: &'static str,
    pub project: Files,
    pub stubs: Vec<PathBuf>,
    pub tests: Vec<PathBuf>,
    pub solution: Files,
    /// Whether its subject takes and returns plain values, as far as its stubs' text tells.
    pub is_plain: bool,
}

pub fn write_files(folder: &Path, files: &Files) -> Result<()> {
    for (path, text) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().context("a file has no folder")?)?;
        fs::write(path, text)?;
    }
    Ok(())
}

pub fn read(path: &Path) -> Result<Vec<Task>> {
    if path.is_file() {
        return fs::read_to_string(path)?.lines().map(mbpp).collect();
    }
    let practice = path.join("exercises/practice");
    let folders =
        fs::read_dir(&practice).with_context(|| format!("cannot read {}", practice.display()))?;
    let mut folders = Vec::from_iter(folders.flatten().map(|folder| folder.path()));
    folders.sort();
    Ok(folders
        .iter()
        .filter_map(|folder| exercise(folder))
        .collect())
}

/// The solution loses the docstring, which would give it away.
fn mbpp(line: &str) -> Result<Task> {
    let json: Json = serde_json::from_str(line)?;
    let text = |key: &str| {
        json[key]
            .as_str()
            .with_context(|| format!("a task has no {key}"))
    };
    let (prompt, name) = (text("prompt")?, text("entry_point")?);
    let header = prompt.split("\"\"\"").next().unwrap_or(prompt);
    let (header, margin) = header
        .rsplit_once('\n')
        .context("a task has no docstring")?;
    let mut tests = String::from("from task import *\n");
    let checks = text("test")?
        .lines()
        .filter(|line| line.trim_start().starts_with("assert"));
    for (number, check) in checks.enumerate() {
        tests += &format!(
            "\n\ndef test_{number}():\n{}\n",
            check.replace("candidate", name)
        );
    }
    Ok(Task {
        name: text("task_id")?.replace("MBPP/", ""),
        language: "python",
        project: vec![
            ("task.py".into(), format!("{prompt}{margin}pass\n")),
            ("test_task.py".into(), tests),
        ],
        stubs: vec!["task.py".into()],
        tests: vec!["test_task.py".into()],
        solution: vec![(
            "task.py".into(),
            format!("{header}\n{}\n", text("canonical_solution")?),
        )],
        is_plain: true,
    })
}

/// `None` if it lacks a stub, tests or a solution.
fn exercise(folder: &Path) -> Option<Task> {
    let config: Json =
        serde_json::from_slice(&fs::read(folder.join(".meta/config.json")).ok()?).ok()?;
    let listed = |key: &str| {
        let paths = config["files"][key].as_array().into_iter().flatten();
        let paths = paths.filter_map(Json::as_str).map(PathBuf::from);
        Vec::from_iter(paths.filter(|path| language_of(path).is_some()))
    };
    let (stubs, tests, examples) = (listed("solution"), listed("test"), listed("example"));
    let language = language_of(stubs.first()?)?;
    let solution = match language {
        "java" => sources(
            &folder.join(".meta/src/reference/java"),
            Path::new("src/main/java"),
        ),
        _ => vec![(
            stubs[0].clone(),
            fs::read_to_string(folder.join(examples.first()?)).ok()?,
        )],
    };
    let project = sources(folder, Path::new(""));
    let mut texts = project.iter().filter(|file| stubs.contains(&file.0));
    Some(Task {
        name: folder.file_name()?.to_string_lossy().into(),
        is_plain: stubs.len() == 1 && texts.all(|file| is_plain(language, &file.1)),
        language,
        project,
        stubs,
        tests,
        solution,
    })
}

fn language_of(path: &Path) -> Option<&'static str> {
    Some(match path.extension()?.to_str()? {
        "py" => "python",
        "java" => "java",
        "hs" => "haskell",
        _ => return None,
    })
}

/// The source files in a folder that are not hidden, with their paths below `home`.
fn sources(folder: &Path, home: &Path) -> Files {
    let walk = ignore::WalkBuilder::new(folder)
        .standard_filters(false)
        .hidden(true)
        .build();
    let read = |file: ignore::DirEntry| {
        language_of(file.path())?;
        let path = home.join(file.path().strip_prefix(folder).ok()?);
        Some((path, fs::read_to_string(file.path()).ok()?))
    };
    let mut files = Files::from_iter(walk.flatten().filter_map(read));
    files.sort();
    files
}

/// Python's stubs have no types, so one counts unless it has several classes or special methods.
fn is_plain(language: &str, stub: &str) -> bool {
    if language == "python" {
        return stub.matches("class ").count() <= 1
            && stub.matches("def __").count() == stub.matches("def __init__").count();
    }
    let is_signature =
        |line: &&str| line.contains("::") || line.contains('(') && line.ends_with('{');
    let signatures = stub.lines().map(str::trim_end).filter(is_signature);
    let is_plain = |line: &str| {
        let declared = line.split(" throws ").next().unwrap_or(line);
        let words = declared.split(|next: char| !next.is_alphanumeric());
        let is_known = |word: &str| {
            PLAIN_TYPES.split(' ').any(|one| one == word)
                || declared.contains(&format!("{word}("))
                || stub.contains(&format!("enum {word} "))
        };
        let takes_function = line.contains("::")
            && line
                .split('(')
                .skip(1)
                .any(|inside| inside.split(')').next().is_some_and(|ty| ty.contains("->")));
        !takes_function
            && words
                .filter(|word| word.starts_with(char::is_uppercase))
                .all(is_known)
    };
    signatures.clone().count() > 0 && signatures.into_iter().all(is_plain)
}
