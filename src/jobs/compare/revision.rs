//! Takes a function from git, as `REV:FILE::NAME`, with its source root as it was then.

use std::fs;
use std::io::{BufRead, Read, Seek, Write};
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempDir;

use crate::index::{BUILT_IN, INSIDE};
use crate::languages::{self, LARGEST_FILE, Language};

/// In bytes, for all the files of a source root.
const LARGEST_ROOT: u64 = 500 << 20;

/// A copy of a source root, which lasts as long as this does.
pub struct Checkout {
    _folder: TempDir,
    /// The copy of the file that was named.
    pub file: PathBuf,
}

struct Revision {
    top: PathBuf,
    blobs: Vec<Blob>,
}

/// A regular file.
struct Blob {
    /// Below the top of the repository.
    path: PathBuf,
    hash: String,
    size: u64,
}

impl Checkout {
    /// `None` if `name` is no `REV:FILE`. A file that exists is never taken for one.
    pub fn of(name: &str) -> Result<Option<Self>> {
        let is_plain =
            name.starts_with(BUILT_IN) || name.contains(INSIDE) || Path::new(name).exists();
        match name.rsplit_once(':').filter(|_| !is_plain) {
            Some((revision, file)) => Self::make(revision, Path::new(file))
                .with_context(|| format!("cannot take {name} from git"))
                .map(Some),
            None => Ok(None),
        }
    }

    fn make(name: &str, file: &Path) -> Result<Self> {
        let language = languages::of_file(file).context("it is no source file that satsy reads")?;
        let real = crate::index::resolve_what_exists(file);
        let revision = Revision::read(name, &real)?;
        let as_git_names_it = || revision.blob(file);
        let own = real
            .strip_prefix(&revision.top)
            .ok()
            .and_then(|path| revision.blob(path));
        let own = own.or_else(as_git_names_it).ok_or_else(|| {
            anyhow!(
                "{name} has no such file; name it as it was called then, from here or from the top"
            )
        })?;
        let root = revision.source_root(own, language)?;
        let is_wanted = |blob: &&Blob| blob.path.starts_with(root) && language.claims(&blob.path);
        let wanted: Vec<_> = revision.blobs.iter().filter(is_wanted).collect();
        let folder = tempfile::Builder::new().prefix("satsy-").tempdir()?;
        // The top may itself be a package, whose name is that of its folder.
        let top = folder
            .path()
            .join(revision.top.file_name().unwrap_or_default());
        revision.copy(&wanted, &top)?;
        Ok(Self {
            file: top.join(&own.path),
            _folder: folder,
        })
    }
}

impl Revision {
    /// Of the repository that holds `file`, or that held it.
    fn read(name: &str, file: &Path) -> Result<Self> {
        let folder = file
            .ancestors()
            .find(|folder| folder.is_dir())
            .unwrap_or(file);
        let top = PathBuf::from(line(git(folder, &["rev-parse", "--show-toplevel"], "")?));
        let tree = format!("{name}^{{tree}}");
        let verify = [
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            &tree,
        ];
        let tree = git(&top, &verify, "").map(line).map_err(|_| {
            anyhow!("there is no revision `{name}`; give a commit, a branch or a tag, as in HEAD~1")
        })?;
        let listing = git(
            &top,
            &["ls-tree", "-r", "-l", "-z", "--full-tree", &tree],
            "",
        )?;
        Ok(Self {
            top: path::absolute(&top)?.canonicalize()?,
            blobs: listing
                .split(|&byte| byte == 0)
                .filter_map(Blob::read)
                .collect(),
        })
    }

    fn blob(&self, path: &Path) -> Option<&Blob> {
        self.blobs.iter().find(|blob| blob.path == path)
    }

    /// By the same signs as on disk: the marks of packages, or the folders that the file expects.
    fn source_root<'b>(&self, file: &'b Blob, language: &dyn Language) -> Result<&'b Path> {
        let own = file.path.parent().unwrap_or(&file.path);
        let root = match language.package_marker() {
            Some(marker) => own
                .ancestors()
                .find(|folder| self.blob(&folder.join(marker)).is_none()),
            None => {
                let text = language.decode(&self.contents(&[file])?.concat());
                let depth = language
                    .read(&file.path, &text)
                    .map_or(0, |unit| unit.folders.len());
                own.ancestors().nth(depth)
            }
        };
        Ok(root.unwrap_or(Path::new("")))
    }

    fn copy(&self, blobs: &[&Blob], top: &Path) -> Result<()> {
        ensure!(
            blobs.iter().map(|blob| blob.size).sum::<u64>() <= LARGEST_ROOT,
            "its source root is larger than {} MB; check it out with `git worktree add`",
            LARGEST_ROOT >> 20
        );
        for (blob, bytes) in blobs.iter().zip(self.contents(blobs)?) {
            let path = top.join(&blob.path);
            fs::create_dir_all(path.parent().unwrap_or(top))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    fn contents(&self, blobs: &[&Blob]) -> Result<Vec<Vec<u8>>> {
        let request = String::from_iter(blobs.iter().map(|blob| format!("{}\n", blob.hash)));
        let reply = git(&self.top, &["cat-file", "--batch"], &request)?;
        let mut reply = reply.as_slice();
        let next = |blob: &&Blob| {
            let mut bytes = vec![0; blob.size as usize];
            reply.skip_until(b'\n')?;
            reply.read_exact(&mut bytes)?;
            reply.skip_until(b'\n')?;
            Ok(bytes)
        };
        blobs.iter().map(next).collect()
    }
}

impl Blob {
    /// From `MODE TYPE HASH SIZE<tab>PATH`. A link, or a path that leads out of its tree, is none.
    fn read(entry: &[u8]) -> Option<Self> {
        let (fields, path) = str::from_utf8(entry).ok()?.split_once('\t')?;
        let ["100644" | "100755", _, hash, size] = Vec::from_iter(fields.split_whitespace())[..]
        else {
            return None;
        };
        let mut parts = Path::new(path).components();
        let is_inside = parts.all(|part| matches!(part, Component::Normal(_)));
        let size = size
            .parse()
            .ok()
            .filter(|&size| is_inside && size <= LARGEST_FILE)?;
        Some(Self {
            path: path.into(),
            hash: hash.to_owned(),
            size,
        })
    }
}

/// The input comes from a file, as git may fill its output before it has read all of a pipe.
fn git(folder: &Path, arguments: &[&str], input: &str) -> Result<Vec<u8>> {
    let mut request = tempfile::tempfile()?;
    request.write_all(input.as_bytes())?;
    request.rewind()?;
    let mut command = Command::new("git");
    command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::from(request));
    let output = command.output().context("git does not start; install it")?;
    if !output.status.success() {
        bail!("{}", line(output.stderr).trim_start_matches("fatal: "));
    }
    Ok(output.stdout)
}

fn line(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes)
        .trim_end_matches(['\r', '\n'])
        .to_owned()
}
