//! The public sets, as a folder for each problem, with files whose names say nothing of it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::xxh3_64;

use crate::disguise;

const SOLUTIONS_OF_EACH: usize = 5;
const JAVA_AND_PYTHON: &[(&str, &str)] = &[("java", "python"), ("python", "java")];
const WITH_HASKELL: &[(&str, &str)] = &[
    ("haskell", "java"),
    ("haskell", "python"),
    ("java", "haskell"),
    ("python", "haskell"),
];

pub struct Set {
    members: Vec<Member>,
    /// The language of the queries, and that of the results.
    pub directions: &'static [(&'static str, &'static str)],
}

struct Member {
    problem: String,
    file: String,
    code: Vec<u8>,
}

impl Member {
    fn read(problem: &str, path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let original = format!("{problem}/{}", name_of(path));
        Ok(Self {
            problem: problem.to_owned(),
            file: format!("f{:016x}.{extension}", xxh3_64(original.as_bytes())),
            code: fs::read(path)?,
        })
    }
}

impl Set {
    fn new(
        problems: Vec<Vec<Member>>,
        most: usize,
        directions: &'static [(&str, &str)],
    ) -> Result<Self> {
        let (all, kept) = (problems.len(), problems.len().min(most));
        ensure!(all > 0, "that folder is not laid out as the set's is");
        println!("{kept} of {all} problems");
        let is_kept = |(place, _): &(usize, _)| place * kept % all < kept;
        let problems = problems.into_iter().enumerate().filter(is_kept);
        Ok(Self {
            members: problems.flat_map(|(_, members)| members).collect(),
            directions,
        })
    }

    /// Leaves alone the files that are there already, so that they stay fresh in a kept index.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for member in &self.members {
            let problem = folder.join(&member.problem);
            fs::create_dir_all(&problem)?;
            let path = problem.join(&member.file);
            if !fs::read(&path).is_ok_and(|code| code == member.code) {
                fs::write(path, &member.code)?;
            }
        }
        Ok(())
    }
}

/// Of the even `abc` contests, the problems with five solutions in each language: the first five.
pub fn atcoder(folder: &Path, most: usize) -> Result<Set> {
    let is_even = |contest: &PathBuf| {
        let number = name_of(contest).strip_prefix("abc").map(str::parse::<u32>);
        matches!(number, Some(Ok(number)) if number % 2 == 0)
    };
    let mut problems = Vec::new();
    for contest in entries(folder)?.into_iter().filter(is_even) {
        for problem in entries(&contest)? {
            let solutions = ["java", "py"].map(|extension| {
                let mut files = files(&problem, extension);
                files.sort_by_key(|file| name_of(file).len());
                files.truncate(SOLUTIONS_OF_EACH);
                files
            });
            if solutions.iter().all(|some| some.len() == SOLUTIONS_OF_EACH) {
                let name = format!("{}/{}", name_of(&contest), name_of(&problem));
                problems.push(members(&name, &solutions.concat())?);
            }
        }
    }
    Set::new(problems, most, JAVA_AND_PYTHON)
}

/// The first solution in each language of the tasks that all three solve.
pub fn rosetta(folder: &Path, most: usize) -> Result<Set> {
    let mut problems = Vec::new();
    for task in entries(folder)? {
        let first = |(language, ending)| files(&task.join(language), ending).into_iter().next();
        let languages = [("Java", "java"), ("Python", "py"), ("Haskell", "hs")];
        if let Some(solutions) = languages.into_iter().map(first).collect::<Option<Vec<_>>>() {
            problems.push(members(&name_of(&task), &solutions)?);
        }
    }
    Set::new(problems, most, WITH_HASKELL)
}

/// Each pair's two functions, without their names.
pub fn transcoder(folder: &Path, most: usize) -> Result<Set> {
    let mut problems = Vec::new();
    for java in files(&folder.join("java"), "java") {
        let name = name_of(&java.with_extension(""));
        let python = folder.join("python").join(format!("{name}.py"));
        if python.is_file() {
            let mut pair = members(&name, &[java, python])?;
            for member in &mut pair {
                let code = String::from_utf8_lossy(&member.code);
                member.code = disguise::disguise(&code, &member.file).into();
            }
            problems.push(pair);
        }
    }
    Set::new(problems, most, JAVA_AND_PYTHON)
}

fn members(problem: &str, files: &[PathBuf]) -> Result<Vec<Member>> {
    let members = files.iter().map(|file| Member::read(problem, file));
    members.collect()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = entries(folder).unwrap_or_default();
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
