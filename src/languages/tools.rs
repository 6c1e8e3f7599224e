//! Finding installed programs, and keeping what is made with them in the user's cache.

use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

use include_dir::Dir;
use tempfile::TempDir;
use xxhash_rust::xxh3::Xxh3Default;

/// Of each kind, this many entries are kept beyond those that have been used lately.
const KEPT: usize = 16;
const LATELY: Duration = Duration::from_secs(3600);

/// The first program of this name on the user's path.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let folders = env::split_paths(&env::var_os("PATH")?).collect::<Vec<_>>();
    // A relative entry would let the folder that is being searched supply the runtime.
    let absolute = folders.into_iter().filter(|folder| folder.is_absolute());
    absolute
        .map(|folder| folder.join(&file))
        .find(|path| path.is_file())
}

/// What a trusted program prints. It runs outside the sandbox, so it must be given no indexed code.
pub fn output_of(command: &mut Command) -> Result<String, String> {
    let name = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot start {name}: {error}"))?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    let last = complaint.lines().rfind(|line| !line.trim().is_empty());
    Err(format!(
        "{name} failed: {}",
        last.unwrap_or("it gave no reason")
    ))
}

/// Stands in a cache key for a file that is too large to read, such as a runtime.
pub fn stamp(path: &Path) -> impl Hash + use<> {
    let metadata = fs::metadata(path).ok();
    let state = metadata.map(|metadata| (metadata.len(), metadata.modified().ok()));
    (path.canonicalize().ok(), state)
}

/// The folder that `make` filled for this key, now or earlier. It appears whole or not at all.
pub fn cached(
    kind: &str,
    key: impl Hash,
    make: impl FnOnce(&Path) -> Result<(), String>,
) -> Result<PathBuf, String> {
    let mut hasher = Xxh3Default::new();
    key.hash(&mut hasher);
    let entry = shelf(kind)?.join(format!("{:016x}", hasher.finish()));
    if let Ok(folder) = fs::File::open(&entry) {
        // Only the order of pruning depends on it.
        let _ = folder.set_modified(SystemTime::now());
    }
    if !entry.is_dir() {
        let draft = temporary(kind)?;
        make(draft.path())?;
        match fs::rename(draft.path(), &entry) {
            // Another process has made it meanwhile.
            Err(_) if entry.is_dir() => {}
            renamed => renamed.map_err(|error| unusable(&entry, &error))?,
        }
    }
    Ok(entry)
}

/// A folder with these embedded files in it.
pub fn unpacked(files: &Dir) -> Result<PathBuf, String> {
    cached("workers", contents(files), |folder| {
        files
            .extract(folder)
            .map_err(|error| unusable(folder, &error))
    })
}

fn contents<'a>(folder: &Dir<'a>) -> Vec<(&'a Path, &'a [u8])> {
    let own = folder.files().map(|file| (file.path(), file.contents()));
    own.chain(folder.dirs().flat_map(contents)).collect()
}

/// A private folder. If satsy is killed before it can remove it, a later run does.
pub fn temporary(kind: &str) -> Result<TempDir, String> {
    let shelf = shelf(kind)?;
    prune(&shelf);
    TempDir::new_in(&shelf).map_err(|error| unusable(&shelf, &error))
}

/// Waits until no other satsy holds the turn for this kind, so that slow work is not done twice.
/// Without one the work is merely repeated.
pub fn take_turn(kind: &str) -> Option<fs::File> {
    let file = fs::File::create(shelf(kind).ok()?.join("turn")).ok()?;
    file.lock().ok().map(|()| file)
}

fn shelf(kind: &str) -> Result<PathBuf, String> {
    let named = env::var_os("SATSY_CACHE").filter(|path| !path.is_empty());
    let cache = named
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("satsy")));
    let shelf = cache
        .ok_or("there is no cache folder; name one in SATSY_CACHE")?
        .join(kind);
    let made = fs::create_dir_all(&shelf).and_then(|()| shelf.canonicalize());
    made.map_err(|error| unusable(&shelf, &error))
}

/// Removes the entries that were used longest ago. Only what this module named is touched.
fn prune(shelf: &Path) {
    let aged = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_draft = name.starts_with(".tmp");
        let is_entry = name.len() == 16 && name.bytes().all(|digit| digit.is_ascii_hexdigit());
        let age = entry.metadata().ok()?.modified().ok()?.elapsed().ok()?;
        ((is_draft || is_entry) && age > LATELY).then(|| (is_draft, age, entry.path()))
    };
    let entries = fs::read_dir(shelf).into_iter().flatten().flatten();
    let mut old: Vec<_> = entries.filter_map(aged).collect();
    old.sort();
    for (position, (is_draft, _, path)) in old.into_iter().enumerate() {
        if is_draft || position >= KEPT {
            let _ = fs::remove_dir_all(path);
        }
    }
}

pub fn unusable(path: &Path, error: &io::Error) -> String {
    format!(
        "cannot write to {}: {error}; name another cache folder in SATSY_CACHE",
        path.display()
    )
}
