//! Finds the source files at and below a path.

use std::fs;
use std::path::{self, Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};
use rustc_hash::FxHashSet;

use super::error::cause;
use super::file::Source;
use super::queries::is_script;
use super::{Error, Result};
use crate::languages::{self, LANGUAGES};

#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    pub path: PathBuf,
    pub reason: String,
}

/// The real, absolute path of a readable folder or source file.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    let failed = |error| Error::of_source(path, &error);
    let resolved = path.canonicalize().map_err(failed)?;
    let language = languages::of_file(&resolved).or(languages::of_archive(&resolved));
    if resolved.is_dir() {
        fs::read_dir(&resolved).map_err(failed)?;
    } else if resolved.is_file() && (language.is_some() || is_script(&resolved)) {
        fs::File::open(&resolved).map_err(failed)?;
    } else if path.extension().is_some_and(|ending| ending == "zip") {
        return Err(Error::Archive(path.to_owned()));
    } else {
        let known: Vec<_> = LANGUAGES.iter().map(|language| language.name()).collect();
        return Err(Error::NotSource {
            path: path.to_owned(),
            known: known.join(", "),
        });
    }
    Ok(resolved)
}

/// What [`resolve`] gave for a path whose last parts may since have been deleted.
pub fn resolve_what_exists(path: &Path) -> PathBuf {
    let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = absolute.ancestors().find_map(|existing| {
        let mut resolved = existing.canonicalize().ok()?;
        resolved.extend(absolute.strip_prefix(existing).ok()?);
        Some(resolved)
    });
    resolved.unwrap_or(absolute)
}

pub fn source_at(path: PathBuf) -> Option<Source> {
    let language = languages::of_file(&path)?;
    Some(Source {
        path,
        language,
        embedded: None,
    })
}

/// Each source file at or below a resolved path, once, but for hidden and ignored ones.
pub fn walk(top: &Path) -> (Vec<Source>, Vec<Skipped>) {
    let (paths, skipped) = walk_for(top, &is_source);
    (paths.into_iter().filter_map(source_at).collect(), skipped)
}

/// The same for any kind of file.
pub fn walk_for(top: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> (Vec<PathBuf>, Vec<Skipped>) {
    match walk_with(walker(top).build(), is_wanted) {
        // Rules from above that hide a whole folder give way to the user who names it.
        (paths, _) if paths.is_empty() => walk_with(walker(top).parents(false).build(), is_wanted),
        found => found,
    }
}

/// The source files in a folder of satsy's own, to which no rule of the user's applies.
pub fn walk_plainly(top: &Path) -> Vec<Source> {
    let walker = WalkBuilder::new(top).standard_filters(false).build();
    let (paths, _) = walk_with(walker, &is_source);
    paths.into_iter().filter_map(source_at).collect()
}

fn is_source(path: &Path) -> bool {
    languages::of_file(path).is_some()
}

fn walk_with(
    walker: ignore::Walk,
    is_wanted: &dyn Fn(&Path) -> bool,
) -> (Vec<PathBuf>, Vec<Skipped>) {
    let (mut paths, mut skipped, mut has_links) = (Vec::new(), Vec::new(), false);
    for entry in walker {
        match entry {
            Ok(entry) => {
                has_links |= entry.path_is_symlink();
                if !entry.file_type().is_some_and(|kind| kind.is_dir()) && is_wanted(entry.path()) {
                    paths.push(entry.into_path());
                }
            }
            Err(error) => skipped.extend(obstacle(&error)),
        }
    }
    paths.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    if has_links {
        drop_aliases(&mut paths);
    }
    (paths, skipped)
}

fn walker(top: &Path) -> WalkBuilder {
    let in_repository = top.ancestors().any(|folder| folder.join(".git").exists());
    let start = top.to_owned();
    let leads_up = move |entry: &DirEntry| {
        entry.path_is_symlink()
            && entry
                .path()
                .canonicalize()
                .is_ok_and(|target| start.starts_with(target))
    };
    let mut walker = WalkBuilder::new(top);
    walker
        // Requiring git is what keeps the ignore files above a repository from applying to it.
        .require_git(in_repository)
        .git_global(false)
        .follow_links(true)
        .filter_entry(move |entry| !leads_up(entry));
    walker
}

/// Loops, dangling links and faulty ignore patterns hide no source, so they are not worth telling.
fn obstacle(error: &ignore::Error) -> Option<Skipped> {
    match error {
        ignore::Error::WithDepth { err, .. } => obstacle(err),
        ignore::Error::WithPath { path, err } if path.is_dir() || is_source(path) => {
            Some(Skipped {
                path: path.clone(),
                reason: cause(err.io_error()?),
            })
        }
        _ => None,
    }
}

/// Of several ways to one file, keeps the direct one, or else the first.
fn drop_aliases(paths: &mut Vec<PathBuf>) {
    let mut seen: FxHashSet<_> = paths.iter().cloned().collect();
    paths.retain(|path| match path.canonicalize() {
        Ok(real) => real == *path || seen.insert(real),
        Err(_) => true,
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::testing::Project;

    fn found(top: &Path) -> Vec<String> {
        let (sources, skipped) = walk(top);
        assert_eq!(skipped, []);
        let relative =
            |source: &Source| source.path.strip_prefix(top).unwrap().display().to_string();
        sources.iter().map(relative).collect()
    }

    #[test]
    fn ignore_files_hold_outside_a_repository() {
        let project = Project::of(&[
            (".gitignore", "out/\n[\n"),
            ("out/A.java", ""),
            (".old/B.java", ""),
            ("C.java", ""),
            ("C.txt", ""),
        ]);
        assert_eq!(found(&project.path("")), ["C.java"]);
        assert_eq!(found(&project.path("out")), ["A.java"]);
    }

    #[test]
    fn ignore_files_above_a_repository_do_not_hold_in_it() {
        let project = Project::of(&[
            (".gitignore", "*"),
            ("clone/.git/HEAD", ""),
            ("clone/A.java", ""),
        ]);
        assert_eq!(found(&project.path("clone")), ["A.java"]);
    }

    #[test]
    fn a_named_folder_is_read_even_if_all_in_it_is_ignored() {
        let project = Project::of(&[(".gitignore", "vendor/**"), ("vendor/lib/A.java", "")]);
        assert!(found(&project.path("")).is_empty());
        assert_eq!(found(&project.path("vendor/lib")), ["A.java"]);
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_but_give_no_file_twice() {
        let project = Project::of(&[
            ("top/real/A.java", ""),
            ("shared/B.java", ""),
            ("Outside.java", ""),
        ]);
        let links = [
            ("alias", "real"),
            ("real/again", "."),
            ("up", ".."),
            ("lib", "../shared"),
            ("dangling", "nowhere"),
        ];
        for (link, target) in links {
            std::os::unix::fs::symlink(target, project.path("top").join(link)).unwrap();
        }
        assert_eq!(found(&project.path("top")), ["lib/B.java", "real/A.java"]);
    }

    #[test]
    fn only_folders_and_source_files_can_be_named() {
        let project = Project::of(&[("a.jar", ""), ("a.zip", ""), ("a.txt", "")]);
        assert!(resolve(&project.path("a.jar")).is_ok());
        assert!(matches!(
            resolve(&project.path("a.zip")),
            Err(Error::Archive(_))
        ));
        assert!(matches!(
            resolve(&project.path("a.txt")),
            Err(Error::NotSource { .. })
        ));
        assert!(matches!(
            resolve(&project.path("a.java")),
            Err(Error::Missing(_))
        ));
    }
}
